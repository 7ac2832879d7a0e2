"""What the parts of a rule mean in one scene."""

import operator
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from itertools import islice, pairwise, takewhile
from typing import Final, assert_never

from mao.language import tree as t
from mao.language.cardsets import is_kind as is_kind
from mao.language.scene import Scene as Scene
from mao.language.seating import Seating
from mao.language.words import Message, is_same_gesture, number_name, words_of
from mao.model.cards import COLOUR, EVERY_CARD, RANK, RANK_NAMES, SUIT, SUIT_NAMES, Card, card_name

Test = Callable[[Scene], bool]
Gauge = Callable[[Scene], int | None]

# So that a worked-out phrase still fits in one message.
LARGEST_SPOKEN: Final = 999_999
LONGEST_GROWTH: Final = 100

_FEATURE: Final[dict[t.Feature, Callable[[Card], object]]] = {
    "rank": RANK.__getitem__,
    "suit": SUIT.__getitem__,
    "colour": COLOUR.__getitem__,
    "card": str,
}
_SIGN: Final = {
    "=": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_ARITHMETIC: Final[dict[str, Callable[[int, int], int | None]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else None,
    "%": lambda left, right: left % right if right else None,
    "apart": lambda left, right: abs(left - right),
}

# Kinds of card


@lru_cache(maxsize=1024)
def cards_of(kind: t.Kind) -> tuple[Card, ...]:
    return tuple(card for card in EVERY_CARD if is_kind(kind, card, card))


def _of_kind(kind: t.Kind, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if is_kind(kind, card, card)]


# Numbers


def measure(quantity: t.Amount, scene: Scene) -> int | None:
    """None when a card that it needs is not there."""
    return quantity if isinstance(quantity, int) else _compile_gauge(quantity)(scene)


@lru_cache(maxsize=2048)
def _compile_gauge(quantity: t.Amount) -> Gauge:
    match quantity:
        case int():
            return lambda scene: quantity
        case t.HandSize():
            return lambda scene: scene.hand
        case t.Value(depth):
            return lambda scene: RANK[card] if (card := scene.at(depth)) else None
        case t.Total(count):
            return lambda scene: _total(count, scene)
        case t.Rise():
            return _compile_gauge(t.Sum(t.Value(0), "-", t.Value(1)))
        case t.Gap():
            return _compile_gauge(t.Sum(t.Value(0), "apart", t.Value(1)))
        case t.InARow(feature):
            return partial(_in_a_row, _FEATURE[feature])
        case t.Straight(way):
            steps = {"up": (1,), "down": (-1,), "either": (1, -1)}[way]
            return lambda scene: max(_straight(step, scene) for step in steps)
        case t.SoFar():
            return lambda scene: _so_far(quantity, scene)
        case t.Holding(kind):
            return lambda scene: _holding(kind, scene)
        case t.HeldBy(who):
            return lambda scene: next(map(scene.size_of, Seating.of(scene).seats(who)), None)
        case t.Unbroken(kind):
            return lambda scene: _run(is_kind(kind, card, card) for card in scene.downwards()) - 1
        case t.NameLength():
            return lambda scene: sum(map(str.isalpha, scene.name_of(scene.seat)))
        case t.Players():
            return lambda scene: scene.players
        case t.Laps():
            return lambda scene: scene.turns // scene.players
        case t.Owing():
            return lambda scene: scene.owing
        case t.Counter(name):
            return lambda scene: note.value if (note := scene.note(name)) else 0
        case t.Sum(left, sign, right):
            first, work_out, second = _compile_gauge(left), _ARITHMETIC[sign], _compile_gauge(right)
            return lambda scene: (
                None
                if (a := first(scene)) is None or (b := second(scene)) is None
                else work_out(a, b)
            )
        case _:
            assert_never(quantity)


def _total(count: int, scene: Scene) -> int | None:
    ranks = [RANK[card] for card in islice(scene.downwards(), count)]
    return sum(ranks) if len(ranks) == count else None


def _in_a_row(of: Callable[[Card], object], scene: Scene) -> int:
    first = scene.card or scene.at(1)
    if first is None:
        return 1
    shared, count = of(first), int(scene.card is not None)
    for laid in reversed(scene.pile):
        if of(laid.follows_as) != shared:
            break
        count += 1
    return count


def _straight(step: int, scene: Scene) -> int:
    return _run(RANK[card] - RANK[under] == step for card, under in pairwise(scene.downwards()))


def _so_far(tally: t.SoFar, scene: Scene) -> int:
    past = _own_cards(scene) if tally.own else scene.played
    cards = _of_kind(tally.kind, (*past, scene.card) if scene.card else past)
    return sum(RANK[card] for card in cards) if tally.summed else len(cards)


def _holding(kind: t.Kind, scene: Scene) -> int | None:
    if scene.held is None:
        return None
    gone = _of_kind(kind, (scene.printed,) if scene.printed else ())
    return len(_of_kind(kind, scene.held)) - len(gone)


def _run(goes_on: Iterable[bool]) -> int:
    return 1 + len(list(takewhile(bool, goes_on)))


def how_many(amount: t.Amount, scene: Scene, most: int) -> int:
    number = amount if isinstance(amount, int) else measure(amount, scene) or 0
    return 0 if number < 0 else most if number > most else number


# Conditions


def compile_test(condition: t.Condition | None) -> Test:
    match condition:
        case None:
            return lambda scene: True
        case t.Beneath(kind, 0):
            return lambda scene: (
                scene.card is not None and is_kind(kind, scene.card, scene.printed or scene.card)
            )
        case t.Beneath(kind, depth):
            return lambda scene: (
                depth <= len(scene.pile)
                and is_kind(kind, scene.pile[-depth].follows_as, scene.pile[-depth].card)
            )
        case t.Same(feature, depth) | t.Different(feature, depth):
            is_same = isinstance(condition, t.Same)
            return _compare_cards(feature, lambda scene: scene.at(depth), is_same)
        case t.SameAs(feature, state):
            return _compare_cards(feature, lambda scene: _remembered(state, scene), True)
        case t.Compare(quantity, sign, int(number)):
            gauge, holds = _compile_gauge(quantity), _SIGN[sign]
            return lambda scene: (found := gauge(scene)) is not None and holds(found, number)
        case t.Compare(quantity, sign, other):
            return compile_test(t.Compare(t.Sum(quantity, "-", other), sign, 0))
        case t.Pattern(feature, letters):
            return lambda scene: _makes_pattern(feature, letters, scene)
        case t.SameAsOwn(feature):
            return _compare_cards(feature, _own_last_card, True)
        case t.Newest():
            return lambda scene: scene.is_newest or scene.hand == 0
        case t.AfterDraw(own):
            return lambda scene: next(
                (not card for seat, card in reversed(scene.moves) if not own or seat == scene.seat),
                False,
            )
        case t.YouAre(who):
            return lambda scene: scene.seat in Seating.of(scene).seats(who)
        case t.Said(words, place):
            return lambda scene: Message(scene.words).has(words.texts, place)
        case t.During(name):
            return lambda scene: scene.note(name) is not None
        case t.InTurn():
            return lambda scene: scene.in_turn
        case t.Challenged():
            return lambda scene: scene.challenged
        case t.Going(clockwise):
            return lambda scene: (scene.direction == 1) == clockwise
        case t.InPointOfOrder():
            return lambda scene: scene.in_point_of_order
        case t.Not(inner):
            test = compile_test(inner)
            return lambda scene: not test(scene)
        case t.AllOf(parts):
            return _join(parts, settled_by=False)
        case t.AnyOf(parts):
            return _join(parts, settled_by=True)
        case _:
            assert_never(condition)


def _join(parts: Iterable[t.Condition], settled_by: bool) -> Test:
    tests = [compile_test(part) for part in parts]

    def test(scene: Scene) -> bool:
        for part in tests:
            if part(scene) == settled_by:
                return settled_by
        return not settled_by

    return test


def _compare_cards(feature: t.Feature, find: Callable[[Scene], Card | None], same: bool) -> Test:
    of = _FEATURE[feature]

    def test(scene: Scene) -> bool:
        card, other = scene.card, find(scene)
        return card is not None and other is not None and (of(card) == of(other)) == same

    return test


def _remembered(state: str | None, scene: Scene) -> Card | None:
    if state is None:
        return scene.pile[0].follows_as if scene.pile else None
    note = scene.note(state)
    return note.card if note else None


def _own_cards(scene: Scene) -> tuple[Card, ...]:
    return tuple(card for seat, card in scene.moves if card and seat == scene.seat)


def _own_last_card(scene: Scene) -> Card | None:
    return next(reversed(_own_cards(scene)), None)


def _makes_pattern(feature: t.Feature, letters: str, scene: Scene) -> bool:
    features = list(map(_FEATURE[feature], islice(scene.downwards(), len(letters))))
    pairs = set(zip(features, reversed(letters), strict=False))
    return len(features) == len(letters) and len(pairs) == len(set(features)) == len(set(letters))


# Words


def phrases_for(words: t.Words, scene: Scene) -> tuple[str, ...]:
    """The set phrases that meet a duty. None where a card is missing, or any words may do."""
    match words:
        case t.Phrases(texts):
            return texts
        case t.NameOf(feature, depth):
            card = scene.at(depth)
            return _names(feature, card) if card else ()
        case t.PlayerName(who):
            return names_of(scene, Seating.of(scene).seats(who))
        case t.NumberOf(quantity, then):
            number = measure(quantity, scene)
            if number is None or abs(number) > LARGEST_SPOKEN:
                return ()
            return (f"{number_name(number)} {then}".strip(),)
        case t.Growing(start, extra, end, count):
            count = count or t.Sum(t.InARow("rank"), "-", 1)
            extras = [extra] * how_many(count, scene, LONGEST_GROWTH // (len(extra) + 1))
            phrase = " ".join(filter(None, (start, *extras, end)))
            return (phrase,) if phrase else ()
        case t.Fresh(inner):
            return phrases_for(inner, scene)
        case t.WordWith() | t.Something():
            return ()
        case _:
            assert_never(words)


def names_of(scene: Scene, seats: Iterable[int]) -> tuple[str, ...]:
    """Those that can be said: a name may be all emoji."""
    return tuple(filter(words_of, map(scene.name_of, seats)))


@cache
def _names(feature: t.Feature, card: Card) -> tuple[str, ...]:
    suit, colour = SUIT[card], COLOUR[card]
    if suit is None or colour is None or (feature in ("card", "rank") and not RANK[card]):
        return ("joker",)
    if feature == "suit":
        return SUIT_NAMES[suit], SUIT_NAMES[suit].removesuffix("s")
    if feature == "colour":
        return (colour,)
    return (card_name(card) if feature == "card" else RANK_NAMES[RANK[card]],)


def waives(waived: t.Duty | t.Effect | t.All, outcome: t.Outcome) -> bool:
    match waived, outcome:
        case t.All("effects"), _:
            return isinstance(outcome, t.Effect)
        case t.All(sort), _:
            return isinstance(outcome, t.MustSay if sort == "words" else t.Duty)
        case t.MustSay(t.Phrases(these)), t.MustSay(t.Phrases(those)):
            return not set(map(words_of, these)).isdisjoint(map(words_of, those))
        case t.MustSay(), t.MustSay():
            return waived.words == outcome.words
        case t.MustDo(), t.MustDo():
            return is_same_gesture(waived.gesture, outcome.gesture)
        # To a player, a seven that can be answered still "makes you draw".
        case t.PickUp(), t.Challenge():
            return outcome.cards > 0
        case t.Skip(), t.Challenge():
            return outcome.cards == 0
    return type(waived) is type(outcome)
