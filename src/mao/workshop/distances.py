"""How far a scene is from being as wanted, so that a search can tell when it is getting warm."""

from collections.abc import Callable
from itertools import combinations
from typing import Final

from mao.language import tree as t
from mao.language.meaning import compile_test, measure
from mao.language.scene import Scene
from mao.model.cards import COLOUR, RANK, SUIT, Card
from mao.workshop.parts import condition_of, is_about

Distance = Callable[[Scene], int]  # 0 where the scene is as wanted

FEATURES: Final[dict[t.Feature, Callable[[Card], object]]] = {
    "rank": RANK.get,
    "suit": SUIT.get,
    "colour": COLOUR.get,
    "card": str,
}
_WRONG, _MISSING = 3, 40


def unless(holds: Callable[[Scene], object]) -> Distance:
    return lambda scene: 0 if holds(scene) else _WRONG


def both(*distances: Distance) -> Distance:
    return lambda scene: sum([distance(scene) for distance in distances])


def to_case(sentence: t.Sentence, holds: bool = True) -> Distance:
    """From a card that the rule is about, with its condition holding or failing."""
    is_twin = isinstance(sentence, t.JumpIn) and sentence.condition is None
    condition = t.Same("card") if is_twin else condition_of(sentence)
    return both(unless(lambda scene: is_about(sentence, scene)), to_condition(condition, holds))


def to_condition(condition: t.Condition | None, holds: bool = True) -> Distance:
    match condition:
        case t.Not(inner):
            return to_condition(inner, not holds)
        case t.AllOf(tests) | t.AnyOf(tests) if tests:
            parts = [to_condition(test, holds) for test in tests]
            if isinstance(condition, t.AllOf) == holds:
                return both(*parts)
            return lambda scene: min([part(scene) for part in parts])
    test = compile_test(condition)

    def gap(scene: Scene) -> int:
        if test(scene) == holds:
            return 0
        if isinstance(condition, t.Compare):
            off = measure(t.Sum(condition.quantity, "apart", condition.number), scene)
            return _MISSING if off is None else 1 + off
        if isinstance(condition, t.Pattern) and holds:
            return 1 + _out_of_place(condition, scene)
        return _WRONG

    return gap


def _out_of_place(pattern: t.Pattern, scene: Scene) -> int:
    features = list(map(FEATURES[pattern.feature], scene.top_down()))
    if len(features) < len(pattern.letters):
        return _MISSING
    pairs = combinations(zip(features, reversed(pattern.letters), strict=False), 2)
    return sum((one[0] == other[0]) != (one[1] == other[1]) for one, other in pairs)
