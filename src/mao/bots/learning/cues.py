"""What a learner can suspect of setting a rule off. A cue is a trigger and a few clues.

Each has a cost in bits: how surprising it would be in a rule that somebody made up.
"""

import operator
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.cardsets import COLOURS, EVENS, FACES, ODDS, PACK, PRIMES, kind_of, members
from mao.language.meaning import compile_test, is_kind, measure
from mao.model.cards import RANK, RANKS, SUIT, SUITS, Card

# The trigger, then clues. A clue that must not hold is given as ~clue.
Cue = tuple[int, ...]

PLAY, DRAW, PENALTY, JUMP, ANYTHING = TRIGGERS = range(5)
TRIGGER_COSTS: Final = (0.0, 4.0, 5.0, 4.0, 2.0)
EVERY_PLAY: Final = 5.5  # the cost of a rule about plays that has no clue at all
_SIGNS: Final = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}
_TRIGGERS: Final = (t.Plays(), t.Draws(), t.IsPenalised(), t.JumpsIn(), t.HandChanges())


class Clue(NamedTuple):
    cost: float
    test: t.Condition


def _kinds() -> Iterator[tuple[float, t.Kind]]:
    yield from ((4.4, t.Cards((rank,))) for rank in RANKS)
    yield from ((4.6, t.Cards((), (suit,))) for suit in SUITS)
    yield from ((4.8, t.Cards((), pair)) for pair in COLOURS.values())
    yield from ((4.8, t.Cards(FACES)), (5.5, t.Cards(EVENS)), (5.5, t.Cards(ODDS)))
    yield from ((7.0, t.Cards(RANKS[:10])), (7.5, t.Cards(RANKS[1:10])), (7.5, t.Cards(PRIMES)))
    yield from ((7.0, t.Cards(EVENS[:5])), (7.5, t.Cards(ODDS[:5])), (8.0, t.Cards((1, *FACES))))
    yield from ((8.5, t.Cards(RANKS[:top])) for top in range(2, 10))
    yield from ((8.5, t.Cards(RANKS[low:])) for low in (*range(3, 10), 11))


def _own_kinds() -> Iterator[tuple[float, t.Kind]]:
    yield from _kinds()
    yield from ((8.0, t.Cards((rank,), pair)) for rank in RANKS for pair in COLOURS.values())
    yield from ((7.5, t.Cards(FACES, pair)) for pair in COLOURS.values())
    yield from ((8.7, t.Cards((rank,), (suit,))) for rank in RANKS for suit in SUITS)
    for suit in SUITS:
        kind = t.Cards((), (suit,))
        yield 8.0, t.Either((kind, t.Disguised(kind)))


def _numbers() -> Iterator[tuple[float, t.Compare]]:
    def compare(
        cost: float, quantity: t.Quantity, sign: Literal["=", ">=", "<="], numbers: Sequence[int]
    ) -> Iterator[tuple[float, t.Compare]]:
        return ((cost, t.Compare(quantity, sign, number)) for number in numbers)

    yield from compare(4.5, t.HandSize(), "=", (0, 1))
    yield from compare(6.5, t.HandSize(), "=", (2, 3, 4, 5))
    yield from compare(8.5, t.HandSize(), "=", (6, 7, 8, 9, 10))
    yield from compare(8.0, t.HandSize(), "<=", (1, 2, 3, 4, 5))
    yield from compare(8.5, t.HandSize(), ">=", (4, 5, 6, 7, 8, 10))
    yield from compare(8.5, t.Sum(t.HandSize(), "%", 2), "=", (0, 1))
    yield from compare(6.0, t.Rise(), "=", (1, -1))
    yield from compare(9.0, t.Rise(), "=", (2, -2, 3, -3))
    yield from compare(6.0, t.Rise(), ">=", (1,))
    yield from compare(6.0, t.Rise(), "<=", (-1,))
    yield from compare(9.0, t.Rise(), ">=", (0, 2, 3, 4, 5, 6, 7))
    yield from compare(9.0, t.Rise(), "<=", (0, -2, -3, -4, -5, -6, -7))
    yield from compare(6.5, t.Gap(), "=", (1,))
    yield from compare(8.5, t.Gap(), "=", (2, 3, 4, 5))
    yield from compare(8.0, t.Gap(), ">=", range(2, 10))
    yield from compare(8.0, t.Gap(), "<=", (1, 2, 3))
    yield from compare(7.0, t.Total(), "=", (10,))
    yield from compare(8.5, t.Total(), "=", [total for total in range(3, 26) if total != 10])
    yield from compare(9.5, t.Total(), ">=", range(10, 24))
    yield from compare(9.5, t.Total(), "<=", range(4, 14))
    yield from compare(10.5, t.Total(3), "=", range(10, 31))
    yield from compare(10.5, t.Total(3), ">=", (20, 21, 22, 25, 30))
    yield from compare(8.0, t.Sum(t.Total(), "%", 2), "=", (0, 1))
    runs: dict[t.Feature, float] = {"suit": 6.0, "rank": 8.0, "colour": 7.5}
    for feature, cost in runs.items():
        yield from compare(cost, t.InARow(feature), "=", (3,))
        yield from compare(cost + 0.5, t.InARow(feature), ">=", (3,))
        yield from compare(cost + 1.5, t.InARow(feature), "=", (2, 4, 5))
        yield from compare(cost + 2, t.InARow(feature), ">=", (4, 5))
    yield from compare(8.5, t.Straight(), ">=", (3,))
    for step in (3, 4, 5):
        yield from compare(9.0, t.Sum(t.Total(), "%", step), "=", (0,))
    for step in (2, 3, 4, 5, 7, 10):
        yield from compare(9.0, t.Sum(t.SoFar(), "%", step), "=", (0,))
    yield from compare(10.0, t.SoFar(), "=", (2, 3, 5, 10))
    yield from compare(9.5, t.HeldBy("next"), "<=", (1, 2, 3))
    yield from compare(9.0, t.Sum(t.Value(), "-", t.HandSize()), "=", (0,))
    yield from compare(11.0, t.Sum(t.Value(), "-", t.NameLength()), "=", (0,))


def _likenesses() -> Iterator[tuple[float, t.Condition]]:
    yield from ((4.5, t.Same("rank")), (5.0, t.Different("suit")), (5.5, t.Different("colour")))
    yield from ((5.5, t.Same("suit")), (6.0, t.Same("colour")), (6.5, t.Same("card")))
    yield from ((7.0, t.Different("rank")), (8.0, t.Same("rank", 2)), (8.5, t.Same("suit", 2)))
    yield from ((9.0, t.Different("suit", 2)), (9.0, t.Different("rank", 2)))
    yield from ((8.0, t.SameAs("rank")), (8.0, t.SameAs("suit")))
    yield from ((8.5, t.SameAsOwn("rank")), (8.0, t.SameAsOwn("suit")))
    yield from ((8.5, t.Pattern("colour", "ABA")), (8.5, t.Pattern("rank", "ABA")))
    yield from ((9.0, t.Pattern("suit", "ABA")), (9.0, t.Pattern("suit", "ABC")))
    yield 11.0, t.Pattern("rank", "ABAC")


def _circumstances() -> Iterator[tuple[float, t.Condition]]:
    yield from ((7.5, t.AfterDraw()), (7.5, t.AfterDraw(own=False)), (8.0, t.Challenged()))
    yield from ((7.5, t.Going(True)), (7.5, t.Going(False)))


_CLUES: Final[list[Clue]] = [Clue(cost, t.AllOf(())) for cost in TRIGGER_COSTS]


def _add(clues: Iterator[tuple[float, t.Condition]]) -> range:
    start = len(_CLUES)
    _CLUES.extend(Clue(*clue) for clue in clues)
    return range(start, len(_CLUES))


OF_THE_CARD: Final = _add((cost, t.Beneath(kind, 0)) for cost, kind in _own_kinds())
_BENEATH: Final = _add((cost + 2, t.Beneath(kind)) for cost, kind in _kinds())
_DEEPER: Final = _add((cost + 5, t.Beneath(kind, 2)) for cost, kind in _kinds() if cost < 6)
_NUMBERS: Final = _add(_numbers())
_LIKENESSES: Final = _add(_likenesses())
_CIRCUMSTANCES: Final = _add(_circumstances())
_FEWEST, _MOST, _DEALER = _add((9.0, t.YouAre(who)) for who in ("fewest", "most", "dealer"))
# "The second six of the round", by rank and count.
_NTH: Final = {
    (rank, nth): _add(iter([(10.5, t.Compare(t.SoFar(t.Cards((rank,))), "=", nth))]))[0]
    for rank in RANKS
    for nth in (1, 2, 3)
}
CLUES: Final = tuple(_CLUES)
ALL: Final = range(len(TRIGGERS), len(CLUES))
# What can be made an exception: "a club that is not a face card".
EXCEPTIONS: Final = [at for at in (*OF_THE_CARD, *_BENEATH) if CLUES[at].cost <= 7]


def _by_quantity() -> dict[t.Quantity, list[tuple[int, int, t.Compare]]]:
    """So that each is measured once. A remainder is filed under what is divided, with by what."""
    found: dict[t.Quantity, list[tuple[int, int, t.Compare]]] = {t.HandSize(): []}
    for at in _NUMBERS:
        test = CLUES[at].test
        assert isinstance(test, t.Compare)
        match test.quantity:
            case t.Sum(divided, "%", int(by)) if not isinstance(divided, int):
                found.setdefault(divided, []).append((at, by, test))
            case quantity:
                found.setdefault(quantity, []).append((at, 0, test))
    return found


_QUANTITIES, _COMPARISONS = zip(*_by_quantity().items(), strict=True)
OF_THE_HAND: Final = [at for at, by, test in _COMPARISONS[0] if test.sign == "=" and not by]
_TESTS: Final = {at: compile_test(CLUES[at].test) for at in (*_LIKENESSES, *_CIRCUMSTANCES)}


@lru_cache(maxsize=4096)
def _of_card(among: range, card: Card, printed: Card) -> list[int]:
    tests = ((at, CLUES[at].test) for at in among)
    return [
        at for at, one in tests if isinstance(one, t.Beneath) and is_kind(one.kind, card, printed)
    ]


@lru_cache(maxsize=4096)
def _of_number(which: int, number: int | None) -> list[int]:
    return [
        at
        for at, by, test in _COMPARISONS[which]
        if number is not None and _SIGNS[test.sign](number % by if by else number, test.number)
    ]


def clues_in(occasion: Occasion) -> list[int]:
    """The triggers and clues that hold."""
    scene, held = occasion.scene, [ANYTHING]
    card, pile = scene.card, scene.pile
    if pile:
        held += _of_card(_BENEATH, pile[-1].follows_as, pile[-1].card)
    held += [at for at in _CIRCUMSTANCES if _TESTS[at](scene)]
    # As `YouAre` would have it, without seating everybody three times.
    others = [scene.size_of(seat) or 0 for seat in scene.order if seat != scene.seat] or [0]
    held += [_FEWEST] * (scene.hand <= min(others)) + [_MOST] * (scene.hand >= max(others))
    held += [_DEALER] * (scene.seat == scene.dealer)
    if card is None:
        held += _of_number(0, scene.hand)
        return [*held, DRAW if occasion.trigger is t.Draws else PENALTY]
    held += [PLAY, JUMP] if occasion.jump else [PLAY]
    held += _of_card(OF_THE_CARD, card, scene.printed or card)
    if len(pile) > 1:
        held += _of_card(_DEEPER, pile[-2].follows_as, pile[-2].card)
    for which, quantity in enumerate(_QUANTITIES):
        is_count = isinstance(quantity, t.SoFar)  # which would look at every card
        held += _of_number(which, len(scene.played) + 1 if is_count else measure(quantity, scene))
    held += [at for at in _LIKENESSES if _TESTS[at](scene)]
    nth = RANK[card], 1 + list(map(RANK.get, scene.played)).count(RANK[card])
    return [*held, _NTH[nth]] if nth in _NTH and SUIT[card] else held


def holds(cue: Cue, clues: frozenset[int]) -> bool:
    return all(clue in clues if clue >= 0 else ~clue not in clues for clue in cue)


def spell(cue: Cue) -> tuple[t.Trigger, t.Condition | None]:
    """The cue in the rule language."""
    trigger, kinds, cards, tests = _TRIGGERS[cue[0]], [], PACK, []
    for clue in cue[1:]:
        test = CLUES[clue if clue >= 0 else ~clue].test
        if cue[0] == PLAY and isinstance(test, t.Beneath) and test.depth == 0:
            kinds.append(test.kind if clue >= 0 else t.Except(t.Cards(), test.kind))
            cards &= members(kinds[-1])
            continue
        tests.append(test if clue >= 0 else t.Not(test))
        if clue in _NTH.values():
            assert isinstance(test, t.Compare) and isinstance(test.quantity, t.SoFar)
            kinds.append(test.quantity.kind)
            cards &= members(kinds[-1])
    if kinds and cue[0] == PLAY:
        trigger = t.Plays(kind_of(cards) if len(kinds) > 1 and cards else kinds[0])
    return trigger, t.AllOf(tuple(tests)) if len(tests) > 1 else next(iter(tests), None)
