"""Whom a rule's words point at."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from mao.language import tree as t
from mao.language.cardsets import is_kind
from mao.language.scene import Scene
from mao.model.actions import Direction

_TO_CHOSEN_SIDE: Final = t.PassHands("chosen")


class Seating(NamedTuple):
    """The table as seen from the player who set a rule off."""

    order: tuple[int, ...]  # clockwise
    you: int
    direction: int  # once these rules have had their say
    in_turn: int  # whose turn it was
    dealer: int | None
    scene: Scene
    pick: int | None = None
    is_turn: bool = True  # if not, the next player is the one whose turn it still is
    reactors: Sequence[int] = ()

    @classmethod
    def of(cls, scene: Scene) -> "Seating":
        """Before any rule has had its say."""
        order = scene.order or tuple(range(scene.players))
        return cls(order, scene.seat, scene.direction, scene.seat, scene.dealer, scene)

    def seats(self, who: t.Who) -> list[int]:
        """Where only one player will do, it is the first."""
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
            case "everyone" | "others":
                at, order = self.order.index(self.you), self.order
                others = (order[at + 1 :] + order[:at])[:: self.direction]
                return [self.you, *others] if who == "everyone" else [*others]
            case "reactor":
                return list(self.reactors)
            case "opposite":
                halves = len(self.order) // 2, (len(self.order) + 1) // 2
                return [self._along(half * self.direction) for half in dict.fromkeys(halves)]
            case "fewest" | "most":
                everybody = (*self.seats("others"), self.you)
                sizes = {s: size for s in everybody if (size := self.scene.size_of(s)) is not None}
                wanted = (min if who == "fewest" else max)(sizes.values(), default=0)
                return [seat for seat, size in sizes.items() if size == wanted]
            case t.Along(seats, way):
                ways = {"on": self.direction, "back": -self.direction, "left": 1, "right": -1}
                return [self._along(seats * ways[way])]
            case t.LastToPlay(kind):
                moves = reversed(self.scene.moves)
                return next(([s] for s, card in moves if card and is_kind(kind, card, card)), [])
        one = self.dealer if who == "dealer" else self.pick
        return [] if one is None else [one]

    def _along(self, steps: int) -> int:
        return self.order[(self.order.index(self.you) + steps) % len(self.order)]


def direction_after(direction: int, fired: Iterable[tuple[int, t.Outcome]]) -> Direction:
    for _, outcome in fired:
        if type(outcome) is t.Reverse:
            direction = -direction
        elif type(outcome) is t.Head:
            direction = 1 if outcome.clockwise else -1
    return 1 if direction == 1 else -1


def needs_pick(fired: Iterable[tuple[int, t.Outcome]]) -> int | None:
    """The rule, if any, that speaks of a chosen player."""
    for rule, outcome in fired:
        if getattr(outcome, "who", None) == "chosen" or outcome == _TO_CHOSEN_SIDE:
            return rule
    return None
