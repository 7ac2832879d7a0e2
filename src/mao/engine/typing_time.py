"""A few more seconds for a player who is typing as their time runs out.

Each deadline moves once. What others can see move (the turn's clock, and the grace where players
give the penalties) does so whether or not anything is owed, or it would show that a rule had fired.
"""

from typing import Final

from msgspec.structs import replace

from mao.engine.step import Step
from mao.model.events import Extended, GoingOutChanged

NEARLY_DUE: Final = 3000
EXTRA: Final = 5000


def extend(step: Step, seat: int) -> None:
    round = step.state.round
    if step.state.phase != "round" or round is None or round.hands_off:
        return

    def later(due: int | None) -> int | None:
        return due + EXTRA if due is not None and 0 < due - step.clock <= NEARLY_DUE else None

    own = (duty for duty in round.duties if duty.seat == seat and not duty.extended)
    duties = {duty.id: due for duty in own if (due := later(duty.due))}
    turn_ends = later(round.turn_ends) if round.turn == seat and not round.turn_extended else None
    grace_ends = None if seat in round.grace_extended else later(round.grace_ends.get(seat))
    if not (duties or turn_ends or grace_ends):
        return
    last = max(grace_ends or 0, *duties.values(), 0)
    calls = {call.id: last for call in round.calls if call.accused == seat and call.due < last}
    step.emit(Extended(seat, duties, calls, turn_ends, grace_ends))
    out = round.going_out
    if grace_ends and out is not None and out.seat == seat and out.stands is not None:
        step.emit(GoingOutChanged(replace(out, stands=out.stands + EXTRA)))


def is_in_extra_time(step: Step, seat: int) -> bool:
    round = step.round
    return seat in round.grace_extended and 0 < round.grace_ends[seat] - step.clock <= EXTRA
