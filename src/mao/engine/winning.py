"""Going out, and the score."""

from mao.engine.effects import take_effect
from mao.engine.penalties import react
from mao.engine.playing import fired_by
from mao.engine.step import SHOWN_BENEATH, Step
from mao.engine.stock import force_draw
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.meaning import Scene
from mao.model.cards import RANK
from mao.model.deeds import Deed
from mao.model.events import ClockSet, GoingOutChanged, Won
from mao.model.records import GoingOut, Result


def settle_going_out(step: Step) -> None:
    """Once a player who is going out owes nothing more, they win or play goes on."""
    round = step.round
    out = round.going_out
    if out is None:
        return
    # What a penalty brings with it, such as thanks, does not hold up a win that is already lost.
    if any(
        duty.seat == out.seat and not (out.spoiled and duty.charge.deed.kind == "penalty")
        for duty in round.duties
    ):
        return
    if out.spoiled:
        _fail(step, out)
    elif out.stands is None or step.clock >= out.stands:
        _win(step, out)


def _fired(step: Step, out: GoingOut) -> list[Fired]:
    last = out.pile[-1]
    scene = Scene(last.acts_as, last.card, out.pile[:-1], 0, step.round.direction)
    return fired_by(step.laws, scene, out.jump)


def _fail(step: Step, out: GoingOut) -> None:
    *beneath, card = (laid.card for laid in out.pile[-SHOWN_BENEATH - 1 :])
    deed = Deed("play", out.seat, card, beneath=tuple(beneath))
    step.emit(GoingOutChanged(None))
    react(step, t.FailsToWin, out.seat, deed)
    if out.is_turn:
        take_effect(step, out.seat, _fired(step, out), deed, out.pick)
        return
    if not step.round.hands[out.seat]:
        force_draw(step, out.seat, 1)
    step.emit(ClockSet(step.turn_ends(step.round.turn)))


def _win(step: Step, out: GoingOut) -> None:
    round, values = step.round, step.state.setup.settings.points
    points: dict[int, int] = {}
    doubled = bool(values) and any(isinstance(o, t.DoubleScore) for _, o in _fired(step, out))
    if values:
        for seat in round.order:
            held = sum(values[RANK[card] - 1] for card in round.hands[seat])
            points[seat] = 0 if seat == out.seat else -held * (2 if doubled else 1)
        points[out.seat] = -sum(points.values())
    step.emit(Won(Result(out.seat, points, doubled)))
