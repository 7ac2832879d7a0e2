"""What the parts of a rule mean for one card on one pile."""

import operator
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import Final, assert_never

from msgspec import Struct

from mao.language import tree as t
from mao.language.words import is_same_gesture, number_name, words_of
from mao.model.cards import COLOUR, RANK, RANK_NAMES, SUIT, SUIT_NAMES, Card, Laid, card_name


class Scene(Struct):
    """All that a rule can look at. Every bit of it is in plain sight."""

    card: Card | None  # the card being played, as the card that it acts as
    printed: Card | None
    pile: tuple[Laid, ...]  # beneath it, bottom card first
    hand: int  # the player's cards once the action is done
    direction: int = 1
    in_point_of_order: bool = False

    def at(self, depth: int) -> Card | None:
        if depth == 0:
            return self.card
        return self.pile[-depth].follows_as if depth <= len(self.pile) else None

    def top_down(self) -> list[Card]:
        cards = [laid.follows_as for laid in reversed(self.pile)]
        return cards if self.card is None else [self.card, *cards]


Test = Callable[[Scene], bool]

_FEATURE: Final[dict[t.Feature, Callable[[Card], object]]] = {
    "rank": RANK.__getitem__,
    "suit": SUIT.__getitem__,
    "colour": COLOUR.__getitem__,
    "card": str,
}
_SIGN: Final = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}


def is_kind(kind: t.Kind, card: Card, printed: Card) -> bool:
    match kind:
        case t.Cards(ranks, suits):
            return (not ranks or RANK[card] in ranks) and (not suits or SUIT[card] in suits)
        case t.Either(kinds):
            return any(is_kind(one, card, printed) for one in kinds)
        case t.Except(wanted, but):
            return is_kind(wanted, card, printed) and not is_kind(but, card, printed)
        case t.Disguised(face):
            return card != printed and is_kind(face, printed, printed)
        case _:
            assert_never(kind)


@lru_cache(maxsize=1024)
def cards_of(kind: t.Kind) -> tuple[Card, ...]:
    return tuple(card for card in RANK if is_kind(kind, card, card))


def measure(quantity: t.Quantity, scene: Scene) -> int | None:
    """None when a card that it needs is not there."""
    match quantity:
        case t.HandSize():
            return scene.hand
        case t.Value(depth):
            card = scene.at(depth)
            return RANK[card] if card else None
        case t.Total(count):
            cards = scene.top_down()[:count]
            return sum(RANK[card] for card in cards) if len(cards) == count else None
        case t.Rise() | t.Gap():
            card, previous = scene.card, scene.at(1)
            if card is None or previous is None:
                return None
            rise = RANK[card] - RANK[previous]
            return rise if isinstance(quantity, t.Rise) else abs(rise)
        case t.InARow(feature):
            features = map(_FEATURE[feature], cards := scene.top_down())
            breaks = (at for at, (a, b) in enumerate(pairwise(features), 1) if a != b)
            return next(breaks, len(cards))
        case _:
            assert_never(quantity)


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
            return _compare_cards(_FEATURE[feature], depth, isinstance(condition, t.Same))
        case t.Compare(quantity, sign, number):
            holds = _SIGN[sign]
            return lambda scene: (n := measure(quantity, scene)) is not None and holds(n, number)
        case t.Going(clockwise):
            return lambda scene: (scene.direction == 1) == clockwise
        case t.InPointOfOrder():
            return lambda scene: scene.in_point_of_order
        case t.Not(inner):
            test = compile_test(inner)
            return lambda scene: not test(scene)
        case t.AllOf(parts) | t.AnyOf(parts):
            tests = [compile_test(part) for part in parts]
            join = all if isinstance(condition, t.AllOf) else any
            return lambda scene: join(test(scene) for test in tests)
        case _:
            assert_never(condition)


def _compare_cards(feature: Callable[[Card], object], depth: int, same: bool) -> Test:
    def test(scene: Scene) -> bool:
        card, other = scene.card, scene.at(depth)
        return card is not None and other is not None and (feature(card) == feature(other)) == same

    return test


def phrases_for(words: t.Words, scene: Scene) -> tuple[str, ...]:
    """What may be said to meet a duty. Empty when it speaks of a card that is not there."""
    match words:
        case t.Phrases(texts):
            return texts
        case t.NameOf(feature, depth):
            card = scene.at(depth)
            return _names(feature, card) if card else ()
        case t.NumberOf(quantity):
            number = measure(quantity, scene)
            return () if number is None else (number_name(number),)
        case t.Growing(start, extra, end):
            # Capped, so that the phrase still fits in one message.
            run = min(measure(t.InARow("rank"), scene) or 1, 1 + 100 // (len(extra) + 1))
            return (" ".join(filter(None, (start, *[extra] * (run - 1), end))),)
        case _:
            assert_never(words)


def _names(feature: t.Feature, card: Card) -> tuple[str, ...]:
    suit = SUIT_NAMES[SUIT[card]]
    return {
        "card": (card_name(card),),
        "rank": (RANK_NAMES[RANK[card]],),
        "suit": (suit, suit.removesuffix("s")),
        "colour": (COLOUR[card],),
    }[feature]


def waives(waived: t.Duty | t.Effect, outcome: t.Outcome) -> bool:
    match waived, outcome:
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
