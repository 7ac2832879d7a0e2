"""Offences that only people can judge: an accusation, a plea and, if need be, a judge."""

from msgspec.structs import replace

from mao.engine.duties import charge_under
from mao.engine.penalties import penalise
from mao.engine.step import Step
from mao.engine.telling import known_laws
from mao.model.actions import Accuse, Judge, Plead
from mao.model.errors import Refused
from mao.model.events import AccusationClosed, Accused
from mao.model.records import Accusation, Charge
from mao.model.state import State


def honour_calls(state: State, seat: int) -> tuple[str, ...]:
    """The calls that a player knows: the table's own, their rules', and those made aloud."""
    settings = state.setup.settings
    if settings.referee == "guided":
        return ()
    told = known_laws(state, seat).honour_calls
    return tuple(dict.fromkeys((*settings.honour_calls, *told, *state.heard_calls)))


def accuse(step: Step, seat: int, action: Accuse) -> None:
    round = step.round
    if step.settings.referee == "guided":
        raise Refused("There are no honour calls at a guided table.")
    if action.accused == seat or action.accused not in round.order:
        raise Refused("Make the call on another player who is in this round.")
    if action.call not in honour_calls(step.state, seat):
        raise Refused("Use the words of a call that you know.")
    if round.accusation is not None:
        raise Refused("Wait until the last call has been settled.")
    if seat in round.accused:
        raise Refused("Take a turn before you make another honour call.")
    deed = step.deed("honour", action.accused)
    rule = step.laws.honour_calls.get(action.call)
    charge = (
        Charge(action.call, deed) if rule is None else charge_under(step, rule, action.call, deed)
    )
    step.emit(Accused(Accusation(seat, action.accused, charge)))


def plead(step: Step, seat: int, action: Plead) -> None:
    accusation = step.round.accusation
    if accusation is None or accusation.accused != seat or accusation.judge is not None:
        raise Refused("There is no call for you to answer.")
    if action.guilty:
        _settle(step, accusation, guilty=True)
    elif (judge := _judge_for(step, accusation)) is None:
        drop_accusation(step)
    else:
        step.emit(Accused(replace(accusation, judge=judge)))


def judge(step: Step, seat: int, action: Judge) -> None:
    accusation = step.round.accusation
    if accusation is None or accusation.judge != seat:
        raise Refused("There is no dispute for you to settle.")
    _settle(step, accusation, action.guilty)


def drop_accusation(step: Step) -> None:
    assert step.round.accusation is not None
    step.emit(AccusationClosed(step.round.accusation, dropped=True))


def _judge_for(step: Step, accusation: Accusation) -> int | None:
    """The dealer or, failing that, the nearest uninvolved person on the dealer's left."""
    state, round = step.state, step.round
    assert state.dealer is not None
    from_dealer = (round.neighbour(state.dealer, place) for place in range(len(round.order)))
    involved = (accusation.accuser, accusation.accused)
    there = [seat for seat in state.people if not state.players[seat].stood_in]
    return next((seat for seat in from_dealer if seat in there and seat not in involved), None)


def _settle(step: Step, accusation: Accusation, guilty: bool) -> None:
    step.emit(AccusationClosed(accusation))
    if guilty:
        penalise(step, accusation.accused, accusation.charge, caller=accusation.accuser)
    else:
        call = step.settings.false_call
        penalise(step, accusation.accuser, Charge(call, step.deed("call", accusation.accuser)))
