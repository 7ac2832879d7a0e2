"""Offences, the penalties that they earn under each referee, and what rules then set off."""

from collections.abc import Callable

from msgspec.structs import replace

from mao.engine.duties import charge_under, owe
from mao.engine.happenings import bar_win, happen, spoil_win
from mao.engine.memory import remember
from mao.engine.occasion import Occasion, occasion_of
from mao.engine.step import Step
from mao.engine.stock import next_cards
from mao.language import tree as t
from mao.language.ruling import Ruling
from mao.language.scene import Scene
from mao.model.deeds import Deed
from mao.model.errors import Refused
from mao.model.events import Offended, Penalised
from mao.model.records import Charge, Offence


def refuse_if_guided(step: Step, reason: str) -> None:
    """A wrong move never happens at a guided table."""
    if step.settings.referee == "guided":
        raise Refused(reason)


def offend(
    step: Step,
    seat: int,
    charge: Charge,
    spoils_win: bool = False,
    id: int | None = None,
    is_proven: bool = False,
) -> None:
    """The table penalises an offence, unless that is left to the players."""
    if charge.fills_hand and len(step.round.hands[seat]) >= charge.cards:
        return
    if step.settings.referee == "players" and not is_proven:
        until = step.just_after(step.settings.call_seconds)
        step.emit(Offended(Offence(id or step.round.serial + 1, seat, charge, until, spoils_win)))
    else:
        penalise(step, seat, charge, spoils_win=spoils_win)


def offend_under(occasion: Occasion) -> None:
    """The offences among what fired: rules that simply say "take a penalty"."""
    step = occasion.step
    for rule, outcome in occasion.ruling.fired:
        if type(outcome) is t.TakePenalty:
            charge = charge_under(step, rule, "Breaking a rule", occasion.deed, occasion.scene)
            for seat in occasion.seats(outcome.who):
                is_last_card = seat == occasion.seat and occasion.scene.hand == 0
                offend(step, seat, charge, is_last_card, is_proven=occasion.is_proven)


def penalise(
    step: Step, seat: int, charge: Charge, caller: int | None = None, spoils_win: bool = False
) -> None:
    state, round = step.state, step.round
    is_first = charge.rule is not None and not state.rules[charge.rule].caught
    if is_first and state.setup.settings.announce_new_rules:
        stop = "" if charge.call.endswith((".", "!", "?")) else "."
        charge = replace(charge, call=f"{charge.call}{stop} New rule")
    if charge.fills_hand:
        count = max(0, charge.cards - len(round.hands[seat]))
    elif step.laws.has_fines:
        count = step.laws.fine(charge.cards, step.scene(seat))
    else:
        count = charge.cards
    step.emit(Penalised(seat, charge, next_cards(step, seat, count), caller))
    if spoils_win:
        spoil_win(step, seat)
    # A penalty that another's aftermath led to leads to no more, so that every chain ends.
    if charge.deed.kind != "penalty" and t.IsPenalised in step.laws.triggers:
        react(step, t.IsPenalised, seat, step.deed("penalty", seat, charge.call))


def react(
    step: Step,
    trigger: type[t.Trigger],
    seat: int,
    deed: Deed,
    scene: Scene | None = None,
    is_meant: Callable[[t.Trigger], bool] | None = None,
) -> Occasion | None:
    """Something other than a turn's play or draw happened, which rules may follow up."""
    if trigger in step.laws.triggers:
        scene = scene or step.scene(seat)
        if fired := step.laws.fire(trigger, scene, is_meant):
            occasion = occasion_of(step, seat, scene, deed, Ruling.of(fired, scene))
            occasion.is_proven = trigger is t.FailsToWin
            follow(occasion)
            return occasion
    return None


def follow(occasion: Occasion) -> None:
    """All that rules ask, where none of it can move the turn."""
    owe(occasion)
    remember(occasion)
    bar_win(occasion)
    offend_under(occasion)
    happen(occasion)


def notice_hands(step: Step) -> None:
    """Follow up a reshuffle and each hand of a new size. What they lead to starts no more."""
    if step.ran_out is not None and step.round.started and t.RunsOut in step.laws.triggers:
        react(step, t.RunsOut, step.ran_out, step.deed("draw", step.ran_out))
    before, round = step.hands_noticed, step.round
    if step.laws.watches_hands and round.started and before is not None:
        resized = [seat for seat in round.order if len(round.hands[seat]) != len(before[seat])]
        for seat in resized:
            react(step, t.HandChanges, seat, step.deed("hand", seat))
    step.hands_noticed, step.ran_out = round.hands, None
