"""Whom a rule's words point at."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mao.language import tree as t
from mao.language.laws import Fired


class Seating(NamedTuple):
    """The table as seen from the player who set a rule off."""

    order: tuple[int, ...]  # clockwise
    you: int
    direction: int  # once these rules have had their say
    in_turn: int  # whose turn it was
    dealer: int | None
    pick: int | None = None
    is_turn: bool = True  # if not, the next player is the one whose turn it still is
    reactors: Sequence[int] = ()

    def seats(self, who: t.Who) -> list[int]:
        match who:
            case "you":
                return [self.you]
            case "next" if self.is_turn:
                return [self._along(self.direction)]
            case "next" | "in_turn":
                return [self.in_turn]
            case "previous":
                return [self._along(-self.direction)]
            case "left" | "right":
                return [self._along(1 if who == "left" else -1)]
            case t.Along(seats, way):
                ways = {"on": self.direction, "back": -self.direction, "left": 1, "right": -1}
                return [self._along(seats * ways[way])]
            case "everyone" | "others":
                places = range(0 if who == "everyone" else 1, len(self.order))
                return [self._along(place * self.direction) for place in places]
            case "reactor":
                return list(self.reactors)
        one = self.dealer if who == "dealer" else self.pick
        return [] if one is None else [one]

    def _along(self, steps: int) -> int:
        return self.order[(self.order.index(self.you) + steps) % len(self.order)]


def needs_pick(fired: Iterable[Fired]) -> int | None:
    """The rule, if any, that speaks of a chosen player."""
    for rule, outcome in fired:
        if getattr(outcome, "who", None) == "chosen" or outcome == t.PassHands("chosen"):
            return rule
    return None
