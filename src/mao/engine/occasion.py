"""One occasion on which rules fire, and whom their words point at."""

from collections.abc import Sequence
from dataclasses import dataclass

from mao.engine.step import Step
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.scene import Scene
from mao.language.seating import Seating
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

    @property
    def seating(self) -> Seating:
        order, dealer = self.step.round.order, self.step.state.dealer
        place = self.seat, self.direction, self.in_turn
        return Seating(order, *place, dealer, self.scene, self.pick, self.is_turn, self.reactors)

    def seats(self, who: t.Who) -> list[int]:
        return self.seating.seats(who)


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
