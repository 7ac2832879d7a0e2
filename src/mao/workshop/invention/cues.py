"""What can set a made-up rule off, and what it can let fit or bar, by difficulty."""

from collections.abc import Iterable
from itertools import combinations, permutations
from typing import Final, NamedTuple, TypeVar

from mao.language import tree as t
from mao.language.cardsets import COLOURS, EVENS, FACES, ODDS
from mao.model.cards import ACE, RANKS, SUITS
from mao.model.settings import Difficulty
from mao.workshop.dice import Dice

T = TypeVar("T")


class Cue(NamedTuple):
    trigger: t.Plays | t.Draws
    condition: t.Condition | None = None
    theme: str = ""  # of the phrases that would suit it


# Each family has a weight, and its members are equally likely.
Families = list[tuple[float, list[T]]]

ANY: Final = t.Cards()
_FACE: Final = t.Cards(FACES)
_RANKS: Final = [t.Cards((rank,)) for rank in RANKS]
_SUITS: Final = [t.Cards((), (suit,)) for suit in SUITS]
_COLOURS: Final = [t.Cards((), suits) for suits in COLOURS.values()]
_PARITIES: Final = [t.Cards(EVENS), t.Cards(ODDS)]
# A range ends where a player would end it, so none has the ace, which may be high or low.
_LOW: Final = [t.Cards(RANKS[1:top]) for top in (4, 5)]
_HIGH: Final = [t.Cards(RANKS[7:10]), t.Cards(RANKS[9:])]
_PAIRS: Final = [t.Cards(pair) for pair in combinations(RANKS, 2) if pair[1] - pair[0] > 1]
_ROYAL_PAIRS: Final = [t.Cards(pair) for pair in combinations((ACE, *FACES), 2)]

_HIGHER: Final = t.Compare(t.Rise(), ">", 0)
_LOWER: Final = t.Compare(t.Rise(), "<", 0)


def _plays(kinds: Iterable[t.Cards], theme: str = "") -> list[Cue]:
    return [Cue(t.Plays(kind), None, theme) for kind in kinds]


def _when(conditions: Iterable[t.Condition], theme: str = "") -> list[Cue]:
    return [Cue(t.Plays(), condition, theme) for condition in conditions]


def _on(pairs: Iterable[Iterable[t.Cards]], theme: str = "") -> list[Cue]:
    return [Cue(t.Plays(kind), t.Beneath(under), theme) for kind, under in pairs]


def _both(ranks: Iterable[t.Cards], suits: Iterable[t.Cards]) -> list[t.Cards]:
    return [t.Cards(one.ranks, other.suits) for one in ranks for other in suits]


CUES: Final[dict[Difficulty, Families[Cue]]] = {
    "easy": [
        (6, _plays(_RANKS)),
        (4, [Cue(t.Plays(suit), None, suit.suits[0]) for suit in _SUITS]),
        (1.2, _plays([_FACE], "royal")),
        (1, _plays(_ROYAL_PAIRS, "royal")),
        (1.5, _plays(_PAIRS)),
        (1.2, _plays(_LOW, "small") + _plays(_HIGH, "big")),
        (0.7, _plays(_COLOURS + _PARITIES)),
        (1, [Cue(t.Draws(), None, "draw")]),
    ],
    "medium": [
        (1.2, _when([t.Same("rank")], "twin")),
        (1, _when([t.Different("suit"), t.Different("colour")], "change")),
        (1.2, _on(permutations(_COLOURS), "change")),
        (1.5, _when(map(t.Beneath, _SUITS))),
        (1, _when([t.Beneath(_FACE)], "royal")),
        (1, _when(map(t.Beneath, _RANKS))),
        (1, _on((one, one) for one in _SUITS)),
        (1.2, _plays(_both([_FACE], _COLOURS), "royal")),
        (2, _plays(_both(_PARITIES, _COLOURS + _SUITS) + _both(_LOW[1:], _COLOURS))),
        (2, _when((t.Compare(t.HandSize(), "=", left) for left in (2, 3, 4, 5)), "close")),
        (1, [Cue(t.Draws(), t.Beneath(kind), "draw") for kind in (*_COLOURS, *_SUITS, _FACE)]),
    ],
    "hard": [
        (1.5, _when([t.Compare(t.InARow("suit"), "=", 3)], "run")),
        (1, _when((t.Compare(t.InARow("suit"), ">=", length) for length in (3, 4)), "run")),
        (0.7, _when([t.Compare(t.InARow("colour"), "=", 3)], "run")),
        (1.2, _when((t.Compare(t.Total(), ">=", total) for total in (18, 20)), "big")),
        (1.2, _when((t.Compare(t.Total(), "<=", total) for total in (8, 10)), "small")),
        (1.5, _when((t.Compare(t.Gap(), "=", gap) for gap in (1, 2)), "step")),
        (1, _when((t.Compare(t.Gap(), ">=", gap) for gap in (5, 7)), "leap")),
        (1.2, [Cue(t.Plays(kind), _HIGHER, "up") for kind in _COLOURS + _SUITS]),
        (1.2, [Cue(t.Plays(kind), _LOWER, "down") for kind in _COLOURS + _SUITS]),
        (1.2, _on([*permutations(_PARITIES), *((one, one) for one in _PARITIES)])),
        (1, _on(pair for colour in _COLOURS for pair in permutations((colour, _FACE)))),
        (0.7, [Cue(t.Plays(kind), t.Compare(t.HandSize(), "<=", 3)) for kind in _COLOURS]),
    ],
}

FITS: Final[dict[Difficulty, Families[t.Fit]]] = {
    "easy": [(1, [t.Fit("can", kind) for kind in (*_RANKS, *_ROYAL_PAIRS, _FACE)])],
    "medium": [
        (1, [t.Fit("can", one, t.Beneath(other)) for one, other in permutations(_SUITS, 2)]),
        (1, [t.Fit("can", ANY, t.Beneath(kind)) for kind in (*_RANKS, _FACE)]),
        (1, [t.Fit("cannot", kind, t.Beneath(kind)) for kind in (_FACE, *_PARITIES)]),
        (1, [t.Fit("cannot", one, t.Beneath(other)) for one, other in permutations(_COLOURS)]),
    ],
    "hard": [
        (1, [t.Fit("can", ANY, t.Compare(t.Rise(), "=", step)) for step in (1, -1)]),
        (1, [t.Fit("cannot", ANY, t.Compare(t.Gap(), "=", 1))]),
        (1, [t.Fit("cannot", ANY, t.Compare(t.Gap(), ">=", gap)) for gap in (7, 8)]),
        (1, [t.Fit("cannot", ANY, t.Compare(t.Total(), ">=", total)) for total in (20, 22)]),
        (1, [t.Fit("cannot", suit, way) for suit in _SUITS for way in (_HIGHER, _LOWER)]),
    ],
}


def drawn_from(families: Families[T], dice: Dice) -> list[T]:
    """A member of each family, and then a second of each, in a random order."""
    hands = [dice.shuffled(members)[:2] for members in dice.by_weight(families)]
    return [hand[at] for at in range(2) for hand in hands if at < len(hand)]
