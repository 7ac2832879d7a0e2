"""Words and gestures that rules demand: owing them, and meeting them."""

from collections.abc import Iterable

from mao.engine.occasion import Occasion
from mao.engine.step import Step, milliseconds
from mao.language.asking import Met, gist, starts_afresh
from mao.language.limits import MAX_CARDS
from mao.language.meaning import how_many
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.deeds import Deed
from mao.model.events import DutyLeft, MissedChanged, Owed, WordsUsed
from mao.model.records import Charge, Duty


def charge_under(
    step: Step,
    rule: int,
    usual_call: str,
    deed: Deed,
    scene: Scene | None = None,
    phrase: str | None = None,
    gesture: str | None = None,
) -> Charge:
    """The penalty for breaking a rule, in its author's words if they gave any.

    The phrase or gesture that was missed goes with it only where the call names that anyway.
    """
    state, penalty, source = step.state, step.laws.penalties[rule], step.laws.source[rule]
    added = source - (len(state.sentences) - len(state.rules))
    call, cards = penalty.call or usual_call, 1
    if penalty.cards != 1:
        cards = max(1, how_many(penalty.cards, scene or step.scene(deed.seat), MAX_CARDS))
    if call != usual_call:
        phrase = gesture = None
    if added < 0:
        return Charge(call, deed, cards, penalty.fills_hand, None, phrase, gesture, source)
    return Charge(call, deed, cards, penalty.fills_hand, added, phrase, gesture)


def owe(occasion: Occasion) -> None:
    """Open the duties among what fired."""
    step, scene, deed, ruling = occasion.step, occasion.scene, occasion.deed, occasion.ruling
    if not ruling.asks:
        return
    demands = ruling.demands_of(scene, occasion.seats, step.state.used_words)
    clock, grace = step.clock, milliseconds(step.settings.grace_seconds)
    first = step.round.serial + 1
    for id, (seat, demand) in enumerate(demands, first):
        if demand.fresh_for is not None and starts_afresh(demand, step.state.used_words):
            step.emit(WordsUsed(demand.rule, ()))
        phrase = demand.phrases[0] if demand.phrases else None
        charge = charge_under(step, demand.rule, demand.call, deed, scene, phrase, demand.gesture)
        step.emit(Owed(demand.duty(id, first, seat, clock, grace, charge)))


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
