"""Words and gestures that rules demand: owing them, and meeting them."""

from collections.abc import Iterable

from msgspec.structs import replace

from mao.engine.occasion import DUTIES, Occasion
from mao.engine.step import Step, milliseconds
from mao.language.asking import Met, duties_among, gist, starts_afresh
from mao.language.limits import MAX_CARDS
from mao.language.meaning import how_many
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.deeds import Deed
from mao.model.events import DutyLeft, MissedChanged, Owed, WordsUsed
from mao.model.records import Charge, Duty


def charge_under(
    step: Step, rule: int, usual_call: str, deed: Deed, scene: Scene | None = None
) -> Charge:
    """The penalty for breaking a rule, in its author's words if they gave any."""
    state, penalty = step.state, step.laws.penalty(rule)
    source = step.laws.source[rule]
    added = source - (len(state.sentences) - len(state.rules))
    cards = max(1, how_many(penalty.cards, scene or step.scene(deed.seat), MAX_CARDS))
    call = penalty.call or usual_call
    if added < 0:
        return Charge(call, deed, cards, penalty.fills_hand, sentence=source)
    return Charge(call, deed, cards, penalty.fills_hand, added)


def owe(occasion: Occasion) -> None:
    """Open the duties among what fired."""
    step, scene, deed = occasion.step, occasion.scene, occasion.deed
    if not occasion.has(DUTIES):
        return
    grace, used = milliseconds(step.settings.grace_seconds), step.state.used_words
    asked = duties_among(occasion.fired, scene, occasion.seating, deed, step.clock, grace, used)
    first = step.round.serial + 1
    for id, (duty, rule) in enumerate(asked.items(), first):
        if starts_afresh(duty, step.state.used_words):
            step.emit(WordsUsed(rule, ()))
        charge = charge_under(step, rule, duty.charge.call, deed, scene)
        if charge.call == duty.charge.call:
            charge = replace(charge, phrase=next(iter(duty.phrases), None), gesture=duty.gesture)
        step.emit(Owed(replace(duty, id=id, occasion=first, charge=charge)))


def duties_of(step: Step, seat: int) -> list[Duty]:
    return [duty for duty in step.round.duties if duty.seat == seat]


def meet(step: Step, met: Iterable[Met]) -> None:
    for duty, said in met:
        step.emit(DutyLeft(duty.id, duty.times - len(said)))
        if (rule := duty.fresh_for) is not None:
            step.emit(WordsUsed(rule, (*step.state.used_words.get(rule, ()), *map(gist, said))))


def excuse_late_words(step: Step, seat: int, message: Message) -> None:
    """A phrase just missed may be said once, too late, without being talk."""
    missed = step.round.missed
    kept = tuple(
        late
        for late in missed
        if not (late.seat == seat and step.clock < late.until and message.take(late.phrases))
    )
    if kept != missed:
        step.emit(MissedChanged(kept))
