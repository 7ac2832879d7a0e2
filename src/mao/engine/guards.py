"""What stands between a player and the cards: lag, somebody going out, and hands off."""

from mao.engine.penalties import offend, refuse_if_guided
from mao.engine.step import Step
from mao.model.actions import Moment
from mao.model.errors import Refused
from mao.model.events import GraceBegan, OffencesClosed, Touched, TurnTaken
from mao.model.records import Charge
from mao.model.state import State

TOO_LATE = "The table had moved on, so that did not count. It cost you nothing."


def moment(state: State) -> Moment:
    return Moment(state.piles, state.turns, state.orders)


def check_may_move(step: Step, seen: Moment | None) -> None:
    if seen is not None and seen != moment(step.state):
        raise Refused(TOO_LATE)
    if (going_out := step.round.going_out) is not None:
        name = step.state.players[going_out.seat].name
        raise Refused(f"{name} is going out. Nobody plays or draws until that is settled.")
    if step.round.gifts:
        raise Refused("Cards are changing hands. Play goes on once they have been chosen.")


def touch_too_soon(step: Step, seat: int, looks: bool = False) -> None:
    """A player reached for cards that should lie still. No card moves."""
    if step.round.started:
        call, reason = "during a point of order", "Cards lie still during a point of order."
    else:
        call, reason = "before the dealer", "Wait until the dealer has picked up."
    refuse_if_guided(step, reason)
    step.emit(Touched(seat, looks))
    offend(step, seat, Charge(f"Touching cards {call}", step.deed("touch", seat)))


def note_move(step: Step, seat: int, is_turn: bool) -> None:
    """The bookkeeping that comes with any play or draw that stands."""
    round = step.round
    if is_turn and (seat in round.ordered or seat in round.accused):
        step.emit(TurnTaken(seat))
    if step.settings.referee == "players":
        if covered := tuple(o.id for o in round.offences if o.until is None and o.seat != seat):
            step.emit(OffencesClosed(covered))
        step.emit(GraceBegan(seat, step.just_after(step.settings.grace_seconds)))
