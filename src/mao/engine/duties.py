"""Words and gestures that rules demand: owing them, and meeting them."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from mao.engine.occasion import Occasion
from mao.engine.step import Step
from mao.language import tree as t
from mao.language.limits import MAX_CARDS, MAX_TIMES
from mao.language.meaning import how_many, phrases_for
from mao.language.scene import Scene
from mao.language.words import Message, Span, is_same_gesture, words_of
from mao.model.deeds import Deed
from mao.model.events import DutyLeft, MissedChanged, Owed, WordsUsed
from mao.model.records import Charge, Duty

_WORD_WITH = {"start": "starting with", "inside": "with", "end": "ending in"}


class Met(NamedTuple):
    duty: Duty
    said: tuple[str, ...]  # once for each time


def charge_under(
    step: Step, rule: int, usual_call: str, deed: Deed, scene: Scene | None = None
) -> Charge:
    """The penalty for breaking a rule, in its author's words if they gave any."""
    state, penalty = step.state, step.laws.penalty(rule)
    added = step.laws.source[rule] - (len(state.sentences) - len(state.rules))
    cards = max(1, how_many(penalty.cards, scene or step.scene(deed.seat), MAX_CARDS))
    call = penalty.call or usual_call
    return Charge(call, deed, cards, penalty.fills_hand, added if added >= 0 else None)


def owe(occasion: Occasion) -> None:
    """Open the duties among what fired. One action never asks twice for the same thing."""
    step = occasion.step
    wanted: dict[tuple[object, ...], Duty] = {}
    for rule, outcome in occasion.fired:
        if isinstance(outcome, t.Duty) and (duty := _duty(occasion, rule, outcome)):
            what = duty.gesture or (duty.phrases[0] if duty.phrases else f"rule {rule}")
            for seat in occasion.seats(outcome.who):
                key = seat, words_of(what), duty.gesture is None
                if key not in wanted or duty.times > wanted[key].times:
                    wanted[key] = replace(duty, seat=seat)
    first = step.round.serial + 1
    for id, duty in enumerate(wanted.values(), first):
        step.emit(Owed(replace(duty, id=id, occasion=first)))


def _duty(occasion: Occasion, rule: int, asked: t.Duty) -> Duty | None:
    """The duty, still without its player and its id. None if it comes to nothing."""
    step, scene = occasion.step, occasion.scene
    times = how_many(asked.times, scene, MAX_TIMES)
    due = step.just_after(asked.seconds or step.state.setup.settings.grace_seconds)
    duty = Duty(0, 0, 0, due, Charge("", occasion.deed), times=times)
    if isinstance(asked, t.MustDo):
        duty, call = replace(duty, gesture=asked.gesture), f"Failure to {asked.gesture}"
    else:
        duty, call = _words_owed(step, rule, asked.words, scene, duty)
    if not (times and call):
        return None
    call += {1: "", 2: " twice"}.get(times, f" {times} times")
    charge = charge_under(step, rule, call, occasion.deed, scene)
    if charge.call == call:
        charge = replace(charge, phrase=next(iter(duty.phrases), None), gesture=duty.gesture)
    return replace(duty, charge=charge)


def _words_owed(
    step: Step, rule: int, words: t.Words, scene: Scene, duty: Duty
) -> tuple[Duty, str]:
    new = ""
    if isinstance(words, t.Fresh):
        words, duty, new = words.words, replace(duty, fresh_for=rule), "new "
    if isinstance(words, t.WordWith):
        call = f'Failure to say a {new}word {_WORD_WITH[words.place]} "{words.letters}"'
        return replace(duty, letters=words.letters, place=words.place), call
    if isinstance(words, t.Something):
        call = f"Failure to name {words.sort}{' not named before' * bool(new)}"
        return replace(duty, place="inside"), call
    phrases = phrases_for(words, scene)
    if new:
        used = step.state.used_words.get(rule, ())
        if unused := tuple(phrase for phrase in phrases if _gist(phrase) not in used):
            phrases = unused
        else:
            step.emit(WordsUsed(rule, ()))
    return replace(duty, phrases=phrases), f'Failure to say "{phrases[0]}"' if phrases else ""


def _gist(words: str) -> str:
    """A plural or an article does not make words new."""
    return "".join(
        word.removesuffix("s") for word in words_of(words) if word not in ("a", "an", "the")
    )


def _by_occasion(step: Step, seat: int) -> list[list[Duty]]:
    """A player's open duties, the newest action's first."""
    theirs = [duty for duty in reversed(step.round.duties) if duty.seat == seat]
    return [list(duties) for _, duties in groupby(theirs, lambda duty: duty.occasion)]


def find_owed(step: Step, seat: int, message: Message) -> list[Met]:
    """Account for the set phrases that are owed.

    The same words can meet two duties of one action ("queen of spades" names the card and says
    "spade"), but never duties of two actions.
    """
    found: list[tuple[Duty, Span]] = []
    for duties in _by_occasion(step, seat):
        taken = set(message.used)
        for duty in sorted(duties, key=lambda duty: -len("".join(duty.phrases[:1]))):
            own: set[int] = set()
            for _ in range(duty.times):
                span = message.find(duty.phrases, message.used)
                if (span := span or message.find(duty.phrases, taken | own)) is None:
                    break
                found.append((duty, span))
                own.update(span)
                message.used.update(span)
    meant = [(duty, span) for duty, span in found if not message.is_swollen(span)]
    return [
        Met(duty, tuple(_phrase_at(message, span, duty) for _, span in spans))
        for duty, spans in groupby(meant, lambda pair: pair[0])
    ]


def _phrase_at(message: Message, span: Span, duty: Duty) -> str:
    if len(duty.phrases) == 1:
        return duty.phrases[0]
    said = Message(" ".join(message.words[span.start : span.stop]))
    return next((phrase for phrase in duty.phrases if said.find((phrase,))), duty.phrases[0])


def find_own_words(step: Step, seat: int, message: Message) -> list[Met]:
    """Account for words that are owed but left to the player. They take what is left over."""
    theirs = [duty for duties in _by_occasion(step, seat) for duty in duties if duty.place]
    found = []
    for duty in sorted(theirs, key=lambda duty: not duty.letters):
        used = set(() if duty.fresh_for is None else step.state.used_words.get(duty.fresh_for, ()))
        said: list[str] = []
        for span in _candidates(duty, message):
            words = " ".join(message.words[at] for at in span)
            if len(said) < duty.times:
                # A word that has been used is a failed try, not talk.
                message.used.update(span)
                if _gist(words) not in used:
                    said.append(words)
                    used |= set() if duty.fresh_for is None else {_gist(words)}
        found += [Met(duty, tuple(said))] * bool(said)
    return found


def _candidates(duty: Duty, message: Message) -> list[Span]:
    if duty.letters and duty.place:
        return [range(at, at + 1) for at in message.words_with(duty.letters, duty.place)]
    return message.spare_spans()


def meet(step: Step, met: Iterable[Met]) -> None:
    for duty, said in met:
        step.emit(DutyLeft(duty.id, duty.times - len(said)))
        if (rule := duty.fresh_for) is not None:
            step.emit(WordsUsed(rule, (*step.state.used_words.get(rule, ()), *map(_gist, said))))


def meet_with_gesture(step: Step, seat: int, name: str) -> bool:
    for duties in _by_occasion(step, seat):
        if met := [
            Met(d, (name,)) for d in duties if d.gesture and is_same_gesture(d.gesture, name)
        ]:
            meet(step, met)
            return True
    return False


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
