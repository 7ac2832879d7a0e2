"""One occasion on which rules fire, and whom their words point at."""

from collections.abc import Sequence
from dataclasses import dataclass

from mao.engine.step import Step
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.scene import Scene
from mao.model.actions import Direction
from mao.model.deeds import Deed


@dataclass(slots=True)
class Occasion:
    step: Step
    seat: int  # "you"
    scene: Scene
    deed: Deed
    fired: Sequence[Fired]
    direction: Direction  # once these rules have had their say
    in_turn: int  # whose turn it was
    pick: int | None = None
    is_turn: bool = True
    reactors: Sequence[int] = ()
    is_proven: bool = False  # it follows from a call that was upheld, and needs no other

    def seats(self, who: t.Who) -> list[int]:
        round, seat = self.step.round, self.seat
        ways = {"on": self.direction, "back": -self.direction, "left": 1, "right": -1}
        match who:
            case "you":
                return [seat]
            case "next" if not self.is_turn:
                return [self.in_turn]
            case "in_turn":
                return [self.in_turn]
            case "next" | "previous":
                return [round.neighbour(seat, ways["on" if who == "next" else "back"])]
            case "left" | "right":
                return [round.neighbour(seat, ways[who])]
            case t.Along(seats, way):
                return [round.neighbour(seat, seats * ways[way])]
            case "everyone" | "others":
                places = range(0 if who == "everyone" else 1, len(round.order))
                return [round.neighbour(seat, place * self.direction) for place in places]
            case "reactor":
                return list(self.reactors)
        one = self.step.state.dealer if who == "dealer" else self.pick
        return [] if one is None else [one]


def occasion_of(
    step: Step, seat: int, scene: Scene, deed: Deed, fired: Sequence[Fired], turns: bool = False
) -> Occasion:
    """With `turns`, reverses count: they come first, so "next" is the player after them."""
    direction = step.round.direction
    for _, outcome in fired if turns else ():
        if isinstance(outcome, t.Reverse):
            direction = -1 if direction == 1 else 1
        elif isinstance(outcome, t.Head):
            direction = 1 if outcome.clockwise else -1
    return Occasion(step, seat, scene, deed, fired, direction, step.round.turn)
