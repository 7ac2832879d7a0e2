"""What happens when time passes."""

from typing import Final

from mao.engine import order
from mao.engine.calls import judge_call
from mao.engine.duties import charge_under
from mao.engine.gifts import hand_over
from mao.engine.penalties import offend
from mao.engine.races import close_races
from mao.engine.step import Step
from mao.engine.winning import settle
from mao.model import events as e
from mao.model.records import Charge, Duty, Missed
from mao.model.state import State

LATE_WORDS: Final = 15_000  # how long a phrase counts as just missed
DELAYS_BEFORE_STAND_IN: Final = 2


def next_deadline(state: State) -> int | None:
    """When, on the table's clock, something next happens by itself."""
    round = state.round
    if round is None or state.phase != "round":
        return None
    if round.point_of_order is not None:
        return round.stopped_at + order.LONGEST
    out = round.going_out
    if not (out or round.offences or round.calls or round.races or round.gifts or round.hurry):
        # As nearly always, there are at most the turn's clock and some duties.
        first = round.turn_ends or None
        for duty in round.duties:
            if first is None or duty.due < first:
                first = duty.due
        return None if first is None else first + round.stopped_for
    times = [duty.due for duty in round.duties]
    times += [offence.until for offence in round.offences if offence.until is not None]
    times += [call.due for call in round.calls]
    times += [race.due for race in round.races]
    if round.gifts:
        times.append(round.gifts_due)
    elif out is None:
        times += [time for time in (round.turn_ends, round.hurry and round.hurry.due) if time]
    # A win waits for its player's duties and for races, which are deadlines of their own.
    if out is not None and out.stands is not None:
        waited_for = [duty.due for duty in round.duties if duty.seat == out.seat]
        times.append(max(out.stands, *waited_for, *(race.due for race in round.races), 0))
    return min(times) + round.stopped_for if times else None


def catch_up(step: Step) -> None:
    """Let each deadline up to the step's time fall, in order and at its own time."""
    now = step.now
    while (deadline := next_deadline(step.state)) is not None and deadline <= now:
        step.now = deadline
        _fall_due(step)
    step.now = now


def _fall_due(step: Step) -> None:
    round = step.round
    if round.point_of_order is not None:
        order.end_order(step)
        return
    clock = step.clock
    if round.offences:
        _close_stale_offences(step)
    for duty in round.duties:
        if duty.due <= clock:
            _miss(step, duty, clock)
    for call in round.calls:
        if call.due <= clock:
            judge_call(step, call)
    if round.races:
        close_races(step)
    if round.gifts and round.gifts_due <= clock:
        hand_over(step)
    if round.going_out is None and not round.gifts:
        if round.hurry is not None and round.hurry.due <= clock:
            _too_slow(step, round.hurry.rule)
        if round.turn_ends is not None and round.turn_ends <= clock:
            _delay(step)
    settle(step)


def _close_stale_offences(step: Step) -> None:
    offences, clock = step.round.offences, step.clock
    if stale := tuple(o.id for o in offences if o.until is not None and o.until <= clock):
        step.emit(e.OffencesClosed(stale))


def _miss(step: Step, duty: Duty, clock: int) -> None:
    round = step.round
    step.emit(e.DutyLeft(duty.id))
    if duty.phrases:
        missed = round.missed
        while missed and missed[0].until <= clock:
            missed = missed[1:]
        late = Missed(duty.seat, duty.phrases, clock + LATE_WORDS)
        step.emit(e.MissedChanged(missed + (late,) * duty.times))
    out = round.going_out
    offend(step, duty.seat, duty.charge, out is not None and out.seat == duty.seat, duty.id)


def _too_slow(step: Step, rule: int) -> None:
    seat, call = step.round.turn, step.settings.delay_call
    step.emit(e.HurryChanged(None))
    offend(step, seat, charge_under(step, rule, call, step.deed("delay", seat)))


def _delay(step: Step) -> None:
    seat, delays = step.round.turn, step.round.delays + 1
    offend(step, seat, Charge(step.settings.delay_call, step.deed("delay", seat)))
    if delays >= DELAYS_BEFORE_STAND_IN and not step.state.players[seat].bot:
        set_stand_in(step, seat, True)
    else:
        step.emit(e.ClockSet(step.turn_ends(seat), delays))


def set_stand_in(step: Step, seat: int, stood_in: bool) -> None:
    """A stand-in needs no clock, and a player who comes back gets a fresh one."""
    step.emit(e.StandInChanged(seat, stood_in))
    if step.state.phase == "round" and step.round.started and step.round.turn == seat:
        step.emit(e.ClockSet(step.turn_ends(seat)))
