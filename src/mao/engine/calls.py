"""Calling penalties, at a table where the players give them."""

from typing import Final

from mao.engine.guards import TOO_LATE, moment
from mao.engine.penalties import penalise
from mao.engine.step import Step
from mao.engine.typing_time import is_in_extra_time
from mao.engine.undoing import undo_foul
from mao.model.actions import Call
from mao.model.errors import Refused
from mao.model.events import Called, CallJudged, OffencesClosed
from mao.model.records import Charge, Offence, PendingCall

# A call this soon after an upheld one was meant for the same offence.
SAME_OFFENCE: Final = 2000
MOST_WAITING: Final = 5


def call(step: Step, seat: int, action: Call) -> None:
    round, accused = step.round, action.accused
    if step.settings.referee != "players":
        raise Refused("At this table, the table gives the penalties.")
    if accused == seat or accused not in round.order:
        raise Refused("Call a penalty on another player who is in this round.")
    has_offence = _oldest_offence(step, accused) is not None
    if not has_offence and action.seen not in (None, moment(step.state)):
        raise Refused(TOO_LATE)
    if not has_offence and _was_just_upheld(step, accused):
        raise Refused("That offence has had its penalty.")
    if not has_offence and is_in_extra_time(step, accused):
        # The caller counted the seconds rightly, and could not know.
        raise Refused(
            f"{step.state.players[accused].name} is still typing. Call again in a moment."
        )
    if sum(waiting.caller == seat for waiting in round.calls) >= MOST_WAITING:
        raise Refused("Wait until your other calls have been judged.")

    # Somebody else's card may have laid a duty on the accused, and that has its grace too.
    graces = [duty.due for duty in round.duties if duty.seat == accused]
    due = max(round.grace_ends.get(accused, 0), step.clock, *graces)
    made = PendingCall(round.serial + 1, seat, accused, due)
    step.emit(Called(made))
    if has_offence or due <= step.clock:
        judge_call(step, made)


def judge_call(step: Step, made: PendingCall) -> None:
    offence = _oldest_offence(step, made.accused)
    if offence is None:
        step.emit(CallJudged(made))
        if not _was_just_upheld(step, made.accused):
            charge = Charge(step.settings.false_call, step.deed("call", made.caller))
            penalise(step, made.caller, charge)
        return
    step.emit(CallJudged(made, upheld_at=step.clock))
    if offence.until is None:
        undo_foul(step, offence)
    else:
        step.emit(OffencesClosed((offence.id,)))
    penalise(step, made.accused, offence.charge, made.caller, offence.spoils_win)


def _oldest_offence(step: Step, seat: int) -> Offence | None:
    return next((offence for offence in step.round.offences if offence.seat == seat), None)


def _was_just_upheld(step: Step, seat: int) -> bool:
    at = step.round.upheld_at.get(seat)
    return at is not None and step.clock - at <= SAME_OFFENCE
