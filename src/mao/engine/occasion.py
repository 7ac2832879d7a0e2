"""One occasion on which rules fire, and whom their words point at."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mao.engine.step import Step
from mao.language import tree as t
from mao.language.ruling import Fired, Ruling
from mao.language.scene import Scene
from mao.language.seating import Seating, direction_after
from mao.model.actions import Direction
from mao.model.deeds import Deed


class Occasion(Struct, gc=False):
    step: Step
    seat: int  # "you"
    scene: Scene
    deed: Deed
    ruling: Ruling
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

    def with_only(self, fired: list[Fired]) -> "Occasion":
        return replace(self, ruling=Ruling.of(fired, self.scene))

    def seats(self, who: t.Who) -> list[int]:
        return [self.seat] if who == "you" else self.seating.seats(who)


def occasion_of(
    step: Step, seat: int, scene: Scene, deed: Deed, ruling: Ruling, turns: bool = False
) -> Occasion:
    """With `turns`, reverses count: they come first, so "next" is the player after them."""
    direction = step.round.direction
    if turns and ruling.turns_about:
        direction = direction_after(direction, ruling.fired)
    return Occasion(step, seat, scene, deed, ruling, direction, step.round.turn)
