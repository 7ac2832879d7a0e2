"""A line of text, in parts that can be spoken or drawn. No part is ever read as markup."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from mao.model.cards import EVERY_CARD, RANK, SUIT, Card, card_name, parse_card
from mao.views.view import View

Tone = Literal["heading", "muted", "alarm", "good", "said", "key"]


class Face(Struct, frozen=True):
    card: Card


class Who(Struct, frozen=True):
    seat: int
    name: str


class Toned(Struct, frozen=True):
    text: str
    tone: Tone


Part = str | Face | Who | Toned
Line = tuple[Part, ...]


def line(*pieces: Part | Line) -> Line:
    return tuple(
        part for piece in pieces for part in (piece if isinstance(piece, tuple) else (piece,))
    )


def toned(text: str, tone: Tone) -> Line:
    return (Toned(text, tone),)


def with_cards(text: str) -> Line:
    """One of the table's own sentences, with the cards that it names as cards."""
    pieces = re.split(r"\b((?:10|[2-9JQKA])[♠♥♦♣])", text)
    return tuple(Face(parse_card(one)) if at % 2 else one for at, one in enumerate(pieces))


def harmless(text: str) -> str:
    """Without what a terminal would obey, or what cannot be seen. All output goes through here."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " * c.isspace() for c in text)


def words_of(part: Part) -> str:
    match part:
        case Face(card):
            return card_name(card)
        case Who(_, text) | Toned(text, _):
            return harmless(text)
    return harmless(part)


def spoken(parts: Line) -> str:
    return "".join(map(words_of, parts))


def listed(items: Iterable[Part | Line], last: str = " and ") -> Line:
    pieces: list[Part | Line] = [piece for item in items for piece in (", ", item)][1:]
    if len(pieces) > 1:
        pieces[-2] = last
    return line(*pieces)


def faces(cards: Iterable[Card]) -> Line:
    return listed(map(Face, cards))


def in_order(cards: Iterable[Card], by_rank: bool = False) -> list[Card]:
    """Aces high, and with red and black suits by turns."""

    def place(card: Card) -> tuple[int, ...]:
        suit, rank = "SHCD?".index(SUIT[card] or "?"), (RANK[card] - 2) % len(EVERY_CARD)
        return (rank, suit) if by_rank else (suit, rank)

    return sorted(cards, key=place)


def some(count: float, thing: str) -> str:
    return f"{count:g} {thing}{'s' * (abs(count) != 1)}"


def way(direction: int) -> str:
    return "clockwise" if direction == 1 else "counterclockwise"


def named(view: View, seat: int) -> Who:
    return Who(seat, view.seats[seat].name)


def who(view: View, seat: int, you: str = "you") -> Who:
    return Who(seat, you) if seat == view.you else named(view, seat)


def whose(view: View, seat: int, your: str = "Your") -> Line:
    return (Who(seat, your),) if seat == view.you else (named(view, seat), "’s")


def does(view: View, seat: int, deed: str) -> Line:
    """ "Anna plays" or "You play". The deed is given as Anna's."""
    verb, space, rest = deed.partition(" ")
    if seat == view.you:
        odd = {"is": "are", "has": "have", "touches": "touch", "misses": "miss"}
        verb = odd.get(verb, verb.removesuffix("s"))
    return who(view, seat, "You"), f" {verb}{space}{rest}"
