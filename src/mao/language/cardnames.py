"""The shortest plain name for a kind of card."""

import re
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from mao.language.cardsets import (
    COLOURS,
    EVENS,
    FACES,
    ODDS,
    PACK,
    PRIMES,
    CardSet,
    disguises,
    has_joker,
    members,
    names_joker,
)
from mao.language.tree import Cards, Kind
from mao.model.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Suit

_GROUPS = {(): "", FACES: "face ", EVENS: "even ", ODDS: "odd ", PRIMES: "prime "}
_COLOUR_NAMES = {suits: f"{colour} " for colour, suits in COLOURS.items()}
_NAME = re.compile(r"\b(?:an?|the) ((?:(?:red|black|face|even|odd|prime) )*\w+)")


class _Name(NamedTuple):
    text: str
    cards: CardSet
    is_range: bool

    @property
    def cost(self) -> float:
        """A range is harder on the ear than two names, but easier than three."""
        return 2.5 if self.is_range else 0.5 if self.cards == PACK else 1


@lru_cache(maxsize=1024)
def write_kind(kind: Kind) -> str:
    """As in "a red three", "the nine of diamonds" or "a club that is not a face card"."""
    plain, disguised = members(kind), disguises(kind)
    jokers = ["a joker"] if names_joker(kind) else []
    if jokers and not has_joker(kind) and not disguised:
        left_out = [name.text for name in _cover(PACK - plain, PACK - plain)]
        return _without("a card", left_out + jokers)
    if disguised or jokers:
        names = [name.text for name in _cover(plain, plain)]
        names += [f"{name.text} in disguise" for name in _cover(disguised, disguised)]
        return " or ".join(names + jokers * has_joker(kind))
    listed = _cover(plain, plain)
    choices = [(_cost(listed), " or ".join(name.text for name in listed))]
    for base in _names():
        if plain < base.cards and not base.is_range:
            but = _cover(base.cards - plain, PACK - plain)
            text = _without(base.text, [name.text for name in but])
            choices.append((base.cost + _cost(but) + 0.1, text))
    return min(choices, key=lambda choice: (choice[0], len(choice[1])))[1]


def write_kinds(kind: Kind) -> str:
    """In the plural, as in "red threes" or "clubs that are not face cards"."""
    text = _NAME.sub(_plural, write_kind(kind))
    return text.replace("that is", "that are")


def _plural(name: re.Match[str]) -> str:
    return name[1] + ("es" if name[1].endswith("six") else "s")


def _without(whole: str, left_out: list[str]) -> str:
    return f"{whole} that is {'not' if len(left_out) == 1 else 'neither'} {' nor '.join(left_out)}"


def _cost(names: list[_Name]) -> float:
    return sum(name.cost for name in names)


def _cover(wanted: CardSet, allowed: CardSet) -> list[_Name]:
    """Few names that between them take in all that is wanted and only what is allowed."""
    usable = [name for name in _names() if name.cards <= allowed and name.cards & wanted]
    covers = []
    for pool in ([name for name in usable if not name.is_range], usable):
        left, chosen = wanted, []
        while left:
            scores = [(len(n.cards & left) / n.cost, -len(n.text)) for n in pool]
            chosen.append(pool[scores.index(max(scores))])
            left -= chosen[-1].cards
        covers.append(sorted(chosen, key=lambda name: min(name.cards)))
    return min(covers, key=_cost)


@cache
def _names() -> tuple[_Name, ...]:
    ranges = [RANKS[low:high] for low in range(11) for high in range(low + 3, 14)]
    ranks = [*_GROUPS, *((rank,) for rank in RANKS)]
    ranks += [span for span in ranges if span not in (RANKS, FACES)]
    suits: list[tuple[Suit, ...]] = [(), *_COLOUR_NAMES, *((suit,) for suit in SUITS)]
    return tuple(
        _Name(_text(r, s), members(Cards(r, s)), len(r) > 1 and r not in _GROUPS)
        for r, s in product(ranks, suits)
    )


def _text(ranks: tuple[int, ...], suits: tuple[Suit, ...]) -> str:
    colour = _COLOUR_NAMES.get(suits, "")
    suit = SUIT_NAMES[suits[0]] if len(suits) == 1 else ""
    if len(ranks) == 1:
        if suit:
            return f"the {RANK_NAMES[ranks[0]]} of {suit}"
        noun = colour + RANK_NAMES[ranks[0]]
    elif ranks == FACES:
        noun = f"{colour}face card" + (f" of {suit}" if suit else "")
    else:
        noun = colour + _GROUPS.get(ranks, "") + (suit[:-1] or "card")
        if ranks not in _GROUPS:
            noun += f" from {RANK_NAMES[ranks[0]]} to {RANK_NAMES[ranks[-1]]}"
    return f"an {noun}" if noun[0] in "aeo" else f"a {noun}"
