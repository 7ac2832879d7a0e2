"""Chance that a seed repeats in every version of Python, which promises that only of `random()`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, rng: Random) -> None:
        self._roll = rng.random

    def chance(self, share: float) -> bool:
        return self._roll() < share

    def below(self, limit: int) -> int:
        return int(self._roll() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._roll() * len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        roll = self._roll
        return sorted(things, key=lambda _: roll())

    def by_weight(self, weighted: Iterable[tuple[float, T]]) -> list[T]:
        """In the order in which they would come out of a hat, the heavy ones likelier first."""
        drawn = [(self._roll() ** (1 / weight), thing) for weight, thing in weighted if weight > 0]
        return [thing for _, thing in sorted(drawn, key=lambda pair: -pair[0])]
