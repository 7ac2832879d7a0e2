"""Typed commands, such as `play JS as 7H say spade`, read as actions."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Final

from mao.model import actions as a
from mao.model.cards import Card, find_card, parse_card, parse_suit
from mao.model.errors import Malformed

_PARTS: Final = {"play": ("as", "suit", "pick", "do"), "draw": ("do",)}
_WAYS: Final[dict[str, a.Direction]] = {"clockwise": 1, "counterclockwise": -1, "anticlockwise": -1}
_VERBS: Final = "play, draw, say, do, give, touch, call and resume"
_LONGEST_CARD: Final = 4  # in words: "the seven of hearts"


class UnknownCommand(Malformed):
    """Not the shape of any command, as against a command with a bad card or suit in it."""


def parse_command(text: str, names: Mapping[str, int] | None = None) -> a.RoundAction:
    """With `names`, a player can be named as well as numbered."""
    action = _action(text, names or {})
    gestures = (action.name,) if isinstance(action, a.Gesture) else getattr(action, "gestures", ())
    if len(gestures) > a.MOST_GESTURES:
        raise Malformed(f"At most {a.MOST_GESTURES} gestures go with a move.")
    if any(len(name) > a.MAX_GESTURE for name in gestures):
        raise Malformed(f"A gesture is at most {a.MAX_GESTURE} characters long.")
    return action


def _action(text: str, seats: Mapping[str, int]) -> a.RoundAction:
    def seat_of(*words: str) -> int:
        return find_seat(" ".join(words), seats)

    # `say` takes the rest of the line, whatever words are in it.
    head, *said = re.split(r"(?:^|\s)say(?:\s|$)", text.strip(), maxsplit=1, flags=re.IGNORECASE)
    words = said[0].strip() if said else ""
    if len(words) > a.MAX_SPEECH:
        raise Malformed(f"A message is at most {a.MAX_SPEECH} characters long.")
    head = re.sub(r"\b(counter|anti)[- ](?=clockwise\b)", r"\1", head.lower())
    verb, *rest = head.split() or ["say"]
    match verb, rest:
        case "say", [] if words:
            return a.Say(words)
        case "play", [_, *_]:
            card, more = _card_first(rest)
            parts = _parts(verb, more)
            return a.Play(
                card,
                declare=parse_card(parts["as"][-1]) if parts["as"] else None,
                suit=parse_suit(parts["suit"][-1]) if parts["suit"] else None,
                pick=seat_of(parts["pick"][-1]) if parts["pick"] else None,
                words=words,
                gestures=tuple(parts["do"]),
            )
        case "draw", _:
            return a.Draw(words, tuple(_parts(verb, rest)["do"]))
        case "do", [_, *_] if not said:
            return a.Gesture(" ".join(rest))
        case "give", ["none"] if not said:
            return a.Give(None)
        case "give", [_, *_] if not said:
            match _card_first(rest):
                case card, []:
                    return a.Give(card)
                case card, ["to", *who] if who:
                    return a.Give(card, seat_of(*who))
        case "touch", [] if not said:
            return a.Touch()
        case "call", [_, *_] if not said:
            return a.Call(seat_of(*rest))
        case "resume", [*who, way] if who and way in _WAYS and not said:
            return a.Resume(seat_of(*who), _WAYS[way])
    raise UnknownCommand(f"{text!r} is not a whole command. The commands are {_VERBS}.")


def _card_first(words: Sequence[str]) -> tuple[Card, list[str]]:
    """The card that some words begin with, and the words after it."""
    for length in range(min(len(words), _LONGEST_CARD), 0, -1):
        if card := find_card(" ".join(words[:length])):
            return card, list(words[length:])
    ends = (at for at, word in enumerate(words) if at and word in (*_PARTS["play"], "to"))
    return parse_card(" ".join(words[: next(ends, None)])), []


def find_seat(text: str, names: Mapping[str, int]) -> int:
    """By name, by number, or by the start of a name or of one of its words, if that tells."""
    if named := [seat for name, seat in names.items() if name.casefold() == text.casefold()]:
        return named[0]
    if text.isdecimal() or not names:
        return parse_seat(text)
    sought, bare = _bare(text), {seat: _bare(name) for name, seat in names.items()}
    whole = [seat for seat, name in bare.items() if name == sought]
    begun = [seat for seat, name in bare.items() if f" {sought}" in f" {name}"]
    if not (sought and begun):
        raise Malformed(f"Nobody here is called {text!r}.")
    if len(whole or begun) > 1:
        raise Malformed(f"{text!r} could be more than one player. Type more of the name.")
    return (whole or begun)[0]


def _bare(name: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if c.isalnum() or c.isspace()).split())


def parse_seat(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4):
        raise Malformed(f"{text!r} is not a seat. Seats count from 0.")
    return int(text)


def _parts(verb: str, words: list[str]) -> dict[str, list[str]]:
    """What follows each keyword, each time that it is used."""
    parts: dict[str, list[str]] = {keyword: [] for keyword in _PARTS[verb]}
    keyword = ""
    for word in words:
        # Straight after "as", "as" is the ace of spades.
        if word in parts and not (word == keyword == "as" and not parts["as"][-1]):
            keyword = word
            parts[keyword].append("")
        elif not keyword:
            raise UnknownCommand(f"After {verb}, expected {', '.join(parts)} or say, not {word!r}.")
        else:
            parts[keyword][-1] = f"{parts[keyword][-1]} {word}".strip()
    for keyword, values in parts.items():
        if "" in values:
            raise UnknownCommand(f"Something must follow {keyword!r}.")
    return parts
