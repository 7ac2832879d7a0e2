"""A limit on work. It counts steps and never reads a clock, so an answer is the same anywhere.

A step is a little under a microsecond.
"""

from collections.abc import Callable
from typing import NamedTuple

from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.limits import walk
from mao.language.ruling import Ruling
from mao.language.scene import Scene
from mao.workshop.parts import condition_of, is_about, trigger_of


class Spent(Exception):
    """The budget has run out, perhaps in the middle of a move."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Spent


class Weight(NamedTuple):
    """What it costs to try some parts of rules on one scene."""

    flat: int
    pile: int  # how many of them go through the whole pile
    played: int
    held: int
    phrases: int  # listened for

    @classmethod
    def of(cls, value: object) -> "Weight":
        flat = pile = played = held = phrases = 0
        for part in walk(value):
            flat += 4 if isinstance(part, t.Quantity) else 1
            match part:
                case t.Said(words):
                    phrases += len(words.texts)
                case t.Total() | t.InARow() | t.Straight() | t.Pattern() | t.Unbroken():
                    pile += 1
                case t.SoFar(kind):
                    played += len(list(walk(kind)))
                case t.Holding(kind):
                    held += len(list(walk(kind)))
        return cls(flat, pile, played, held, phrases)

    def on(self, scene: Scene) -> int:
        counted = self.played * len(scene.played) + self.held * scene.hand
        heard = self.phrases * (2 + len(scene.words) // 2)
        return self.flat + self.pile * (3 + len(scene.pile) // 6) + counted // 2 + heard


class MeteredLaws(Laws):
    """Laws that charge for every question put to them."""

    def __init__(self, rules: tuple[t.Rule, ...], budget: Budget) -> None:
        super().__init__(rules)
        self.budget = budget
        self.fits_by_top = False  # or the answers would be looked up, and not charged for
        self._weights: dict[tuple[object, ...], Weight] = {}

    def _charge(self, sort: type[t.Part], scene: Scene) -> None:
        key = sort, scene.card, scene.printed
        if key not in self._weights:
            self.budget.spend(2 * len(self.in_force))
            asked = [
                (condition_of(one), getattr(one, "then", ()))
                for one in self.in_force.values()
                if isinstance(trigger_of(one) or one, sort) and is_about(one, scene)
            ]
            self._weights[key] = weight = Weight.of(tuple(asked))
            self.budget.spend(3 * weight.flat)
        self.budget.spend(3 + self._weights[key].on(scene))

    def verdict(self, scene: Scene) -> tuple[bool, int | None]:
        self._charge(t.Fit, scene)
        return super().verdict(scene)

    def ban_since(self, since: int, scene: Scene) -> int | None:
        self._charge(t.Fit, scene)
        return super().ban_since(since, scene)

    def jump_for(self, scene: Scene) -> tuple[int, t.JumpIn] | None:
        self._charge(t.JumpIn, scene)
        return super().jump_for(scene)

    def parry_for(self, scene: Scene) -> tuple[int, t.Parry] | None:
        self._charge(t.Parry, scene)
        return super().parry_for(scene)

    def ruling(self, trigger: type[t.Trigger], scene: Scene) -> Ruling:
        return Ruling.of(self.fire(trigger, scene), scene)

    def fire(
        self,
        trigger: type[t.Trigger],
        scene: Scene,
        is_meant: Callable[[t.Trigger], bool] | None = None,
    ) -> list[Fired]:
        self._charge(trigger, scene)
        return super().fire(trigger, scene, is_meant)
