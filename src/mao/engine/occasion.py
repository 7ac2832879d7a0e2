"""One occasion on which rules fire, and whom their words point at."""

from collections.abc import Sequence
from typing import Final, get_args

from msgspec import Struct

from mao.engine.step import Step
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.scene import Scene
from mao.language.seating import Seating, direction_after
from mao.model.actions import Direction
from mao.model.deeds import Deed

# To ask `type(outcome) in ...`, which is many times quicker than `isinstance` with a union.
DUTIES: Final = frozenset(get_args(t.Duty))
MEMORIES: Final = frozenset(get_args(t.Memory))
TABLE_EFFECTS: Final = frozenset(get_args(t.TableEffect))


class Occasion(Struct, gc=False):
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

    def has(self, sorts: frozenset[type]) -> bool:
        """Whether an outcome of one of these sorts fired."""
        for one in self.fired:  # noqa: SIM110 (a generator would cost more than the search)
            if type(one.outcome) in sorts:
                return True
        return False

    def seats(self, who: t.Who) -> list[int]:
        return [self.seat] if who == "you" else self.seating.seats(who)


def occasion_of(
    step: Step, seat: int, scene: Scene, deed: Deed, fired: Sequence[Fired], turns: bool = False
) -> Occasion:
    """With `turns`, reverses count: they come first, so "next" is the player after them."""
    direction = direction_after(step.round.direction, fired) if turns else step.round.direction
    return Occasion(step, seat, scene, deed, fired, direction, step.round.turn)
