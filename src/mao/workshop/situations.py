"""Finding a pile, a hand and a direction in which a rule's condition holds, or just fails.

A seeded hill climb on how far the condition is from holding. It finds the rare case, such as five
cards that add up to 64, which random piles would not.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Final

from msgspec.structs import astuple, replace

from mao.language import tree as t
from mao.language.meaning import Scene, cards_of, compile_test, is_kind, measure
from mao.model.cards import COLOUR, PACKS, PLAIN, RANK, SUIT, Card, Laid

Distance = Callable[[Scene], int]  # 0 where the scene is as wanted

_FEATURES: Final[dict[t.Feature, Callable[[Card], object]]] = {
    "rank": RANK.get,
    "suit": SUIT.get,
    "colour": COLOUR.get,
    "card": str,
}
_MISSING: Final = 20


def parts_of(value: object) -> Iterator[t.Part]:
    """Every part of a rule, at any depth."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, t.Part):
            yield part
            waiting += astuple(part)
        elif isinstance(part, tuple):
            waiting += part


def kind_played(rule: t.Rule) -> t.Kind | None:
    """None if no card is played in the rule."""
    if isinstance(rule, t.When):
        if isinstance(rule.trigger, t.JumpsIn):
            return t.Cards()
        return rule.trigger.kind if isinstance(rule.trigger, t.Plays) else None
    return rule.kind if isinstance(rule, t.Fit | t.Wild) else None


def cards_beneath(rule: t.Rule) -> int:
    """How far down the pile the rule looks."""
    depths = [0]
    for part in parts_of(rule):
        match part:
            case t.Compare(t.InARow(), _, int(number)):
                depths.append(number)
            case t.Total(cards):
                depths.append(cards - 1)
            case t.Rise() | t.Gap() | t.InARow() | t.Growing() | t.JumpsIn() | t.Fit():
                depths.append(1)
            case _:
                depths.append(getattr(part, "depth", 0))
    return max(depths)


def distance(condition: t.Condition | None, holds: bool = True) -> Distance:
    match condition:
        case t.Not(inner):
            return distance(inner, not holds)
        case t.AllOf(tests) | t.AnyOf(tests):
            parts = [distance(test, holds) for test in tests]
            if isinstance(condition, t.AllOf) == holds:
                return lambda scene: sum([part(scene) for part in parts])
            return lambda scene: min([part(scene) for part in parts])
    test = compile_test(condition)

    def gap(scene: Scene) -> int:
        if test(scene) == holds:
            return 0
        if not isinstance(condition, t.Compare):
            return 3
        off = measure(t.Sum(condition.quantity, "apart", condition.number), scene)
        return _MISSING if off is None else max(1, off)

    return gap


def is_of(kind: t.Kind, scene: Scene) -> bool:
    assert scene.card is not None and scene.printed is not None
    return is_kind(kind, scene.card, scene.printed)


class Situations:
    """The scenes that a rule could meet, with so many copies of each card of a pack."""

    def __init__(self, rule: t.Rule, pack: int, copies: int, in_orders: bool = True) -> None:
        self.rng = Random(0)
        self._cards, self._copies = PACKS[pack], copies
        self._kind = kind_played(rule)
        self._depth = max(1, cards_beneath(rule))
        parts = list(parts_of(rule))
        kinds = [part for part in parts if isinstance(part, t.Cards | t.Either | t.Except)]
        self._named = [cards for kind in kinds if (cards := self._in_pack(kind))]
        self._disguised = [
            card for p in parts if isinstance(p, t.Disguised) for card in self._in_pack(p.kind)
        ]
        self._hands = [
            max(0, part.number + off)
            for part in parts
            if isinstance(part, t.Compare) and isinstance(part.quantity, t.HandSize)
            if isinstance(part.number, int)
            for off in (-1, 0, 0, 1)
        ]
        self._turns = any(isinstance(part, t.Going) for part in parts)
        # Cards lie still in a point of order, but people talk and are penalised.
        is_still = isinstance(rule, t.Ban | t.Allow) or t.IsPenalised() in parts
        self._in_orders = in_orders and is_still and t.InPointOfOrder() in parts

    def _in_pack(self, kind: t.Kind) -> list[Card]:
        return [card for card in cards_of(kind) if card in self._cards]

    def find(self, wanted: Distance, steps: int, near: Scene | None = None) -> Scene | None:
        best, least = None, 0
        for step in range(steps):
            if best is None or step % 400 == 0:
                best, least = None, 0
                scene = near or self._any_scene()
            else:
                scene = self._changed(best)
            gap = wanted(scene) + self._too_many_copies(scene)
            if gap == 0:
                return scene
            # Level steps are taken too, unless the point is to stay near.
            if best is None or gap < least or (gap == least and (near is None or step > 30)):
                best, least = scene, gap
        return None

    def _too_many_copies(self, scene: Scene) -> int:
        cards = [scene.printed, *(laid.card for laid in scene.pile)]
        if len(cards) - len(set(cards)) < self._copies:
            return 0
        return sum(max(0, count - self._copies) for count in Counter(cards).values())

    def _any_scene(self) -> Scene:
        rng = self.rng
        pile = [PLAIN[rng.choice(self._cards)] for _ in range(self._depth)]
        if self._kind is not None:
            pile.append(PLAIN[rng.choice(self._in_pack(self._kind) or self._cards)])
        return self._scene(pile, Scene(None, None, (), rng.randint(3, 6)))

    def _scene(self, cards: list[Laid], like: Scene) -> Scene:
        if self._kind is None:
            return replace(like, pile=tuple(cards))
        last = cards[-1]
        return replace(like, card=last.acts_as, printed=last.card, pile=tuple(cards[:-1]))

    def _changed(self, scene: Scene) -> Scene:
        rng, roll = self.rng, self.rng.random()
        if roll < 0.2 and self._hands:
            return replace(scene, hand=rng.choice(self._hands))
        if 0.2 <= roll < 0.3 and self._turns:
            return replace(scene, direction=-scene.direction)
        if 0.3 <= roll < 0.4 and self._in_orders:
            return replace(scene, in_point_of_order=not scene.in_point_of_order)
        cards = list(scene.pile)
        if scene.card is not None and scene.printed is not None:
            cards.append(Laid(scene.printed, scene.card, scene.card))
        at, roll = rng.randrange(len(cards)), rng.random()
        if roll < 0.1 and self._disguised:
            cards[at] = replace(cards[at], card=rng.choice(self._disguised))
        elif roll < 0.3 and self._named:
            cards[at] = PLAIN[rng.choice(rng.choice(self._named))]
        elif roll < 0.75:
            # Like some other card; now and then, so are all those above it.
            feature = _FEATURES[rng.choice(("rank", "suit", "suit", "colour", "card"))]
            model = feature(rng.choice(cards).follows_as)
            alike = [card for card in self._cards if feature(card) == model]
            rng.shuffle(alike)
            for k, place in enumerate(range(at, len(cards) if roll < 0.42 else at + 1)):
                cards[place] = PLAIN[alike[k % len(alike)]]
        else:
            cards[at] = PLAIN[rng.choice(self._cards)]
        return self._scene(cards, scene)
