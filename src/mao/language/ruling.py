"""What the rules have to say on one occasion."""

from collections.abc import Callable
from typing import Final, NamedTuple, get_args

from msgspec import Struct

from mao.language import tree as t
from mao.language.demands import Demand, Used, demands_among, set_demands
from mao.language.scene import Scene
from mao.language.seating import needs_pick

_MEMORIES: Final = frozenset(get_args(t.Memory))
TABLE_EFFECTS: Final = frozenset(get_args(t.TableEffect))
_EFFECTS: Final = frozenset(get_args(t.Effect))
_TURN_MOVERS: Final = frozenset({t.Skip, t.GoAgain, t.TurnTo, t.Hurry})


class Fired(NamedTuple):
    rule: int
    outcome: t.Outcome


class Ruling(Struct, frozen=True, eq=False, gc=False):
    """What fired, and which sorts of outcome are in it, so that nobody need search for them.

    Laws hand out the same one again and again, so its lists are never changed.
    """

    fired: list[Fired]
    asks: bool
    demands: list[tuple[t.Who, Demand]] | None  # where `set_demands` has them
    remembers: bool
    offends: bool
    bars_win: bool
    has_effects: bool
    has_table_effects: bool
    turns_about: bool
    moves_turn: bool
    challenges: bool
    names_suit: bool
    needs_pick: int | None  # the rule that does
    is_idle: bool  # once the card is laid, there is nothing to carry out

    @classmethod
    def of(cls, fired: list[Fired], scene: Scene) -> "Ruling":
        sorts = {type(outcome) for _, outcome in fired}
        asks = t.MustSay in sorts or t.MustDo in sorts
        return cls(
            fired,
            asks,
            set_demands(fired, scene) if asks else [],
            not sorts.isdisjoint(_MEMORIES),
            t.TakePenalty in sorts,
            t.BarWin in sorts,
            not sorts.isdisjoint(_EFFECTS),
            not sorts.isdisjoint(TABLE_EFFECTS),
            t.Reverse in sorts or t.Head in sorts,
            not sorts.isdisjoint(_TURN_MOVERS),
            t.Challenge in sorts,
            t.NameSuit in sorts,
            needs_pick(fired),
            sorts <= {t.NameSuit},
        )

    def demands_of(
        self, scene: Scene, seats: Callable[[t.Who], list[int]], used: Used
    ) -> list[tuple[int, Demand]]:
        """Each after the seat that owes it."""
        if self.demands is None:
            return demands_among(self.fired, scene, seats, used)
        owed = []
        for who, demand in self.demands:
            if who == "you":
                owed.append((scene.seat, demand))
            else:
                owed += [(seat, demand) for seat in seats(who)]
        return owed


NOTHING: Final = Ruling.of([], Scene(None, None, (), 0))
