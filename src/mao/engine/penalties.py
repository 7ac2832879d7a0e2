"""Offences, and the penalties that they earn under each referee."""

from collections.abc import Iterable

from msgspec.structs import replace

from mao.engine.duties import Company, charge_under, owe
from mao.engine.step import Step
from mao.engine.stock import next_cards
from mao.language import tree as t
from mao.language.laws import Fired
from mao.model.deeds import Deed
from mao.model.errors import Refused
from mao.model.events import GoingOutChanged, Offended, Penalised
from mao.model.records import Charge, Offence


def refuse_if_guided(step: Step, reason: str) -> None:
    """A wrong move never happens at a guided table."""
    if step.referee == "guided":
        raise Refused(reason)


def offend(
    step: Step, seat: int, charge: Charge, spoils_win: bool = False, id: int | None = None
) -> None:
    """The table penalises an offence, unless that is left to the players."""
    if charge.fills_hand and len(step.round.hands[seat]) >= charge.cards:
        return
    if step.referee == "players":
        until = step.just_after(step.state.setup.settings.call_seconds)
        step.emit(Offended(Offence(id or step.round.serial + 1, seat, charge, until, spoils_win)))
    else:
        penalise(step, seat, charge, spoils_win=spoils_win)


def offend_under(step: Step, seat: int, fired: Iterable[Fired], deed: Deed) -> None:
    """The offences among what fired: rules that simply say "take a penalty"."""
    for rule, outcome in fired:
        if isinstance(outcome, t.TakePenalty):
            offend(step, seat, charge_under(step, rule, "Breaking a rule", deed))


def penalise(
    step: Step, seat: int, charge: Charge, caller: int | None = None, spoils_win: bool = False
) -> None:
    state, round = step.state, step.round
    is_first = charge.rule is not None and not state.rules[charge.rule].caught
    if is_first and state.setup.settings.announce_new_rules:
        stop = "" if charge.call.endswith((".", "!", "?")) else "."
        charge = replace(charge, call=f"{charge.call}{stop} New rule")
    count = max(0, charge.cards - len(round.hands[seat])) if charge.fills_hand else charge.cards
    step.emit(Penalised(seat, charge, next_cards(step, count), caller))

    if spoils_win and round.going_out is not None and round.going_out.seat == seat:
        step.emit(GoingOutChanged(replace(round.going_out, spoiled=True)))
    # A penalty that a penalty led to leads to no more, so that every chain ends.
    if charge.deed.kind != "penalty":
        react(step, t.IsPenalised, seat, step.deed("penalty", seat, charge.call))


def react(step: Step, trigger: type[t.Trigger], seat: int, deed: Deed) -> None:
    """Something happened to a player that rules may attach duties to."""
    scene = step.scene(seat)
    if fired := step.laws.fire(trigger, scene):
        owe(step, fired, Company(step, seat, scene.direction), scene, deed)
        offend_under(step, seat, fired, deed)
