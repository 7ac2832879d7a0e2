"""Words and gestures that rules demand: owing them, and meeting them."""

from collections.abc import Iterable
from itertools import groupby

from mao.engine.step import Step
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.meaning import Scene, phrases_for
from mao.language.words import Message, Span, is_same_gesture, words_of
from mao.model.deeds import Deed
from mao.model.events import DutyLeft, MissedChanged, Owed
from mao.model.records import Charge, Duty


class Company:
    """Who the words of a rule point at, on one occasion."""

    def __init__(
        self, step: Step, seat: int, direction: int, pick: int | None = None, is_turn: bool = True
    ) -> None:
        self.step, self.seat, self.direction = step, seat, direction
        self.pick, self.is_turn = pick, is_turn

    def seats(self, who: t.Who) -> list[int]:
        round, seat = self.step.round, self.seat
        match who:
            case "you":
                return [seat]
            case "next" if not self.is_turn:
                return [round.turn]
            case "next" | "previous":
                return [round.neighbour(seat, self.direction * (1 if who == "next" else -1))]
            case "left" | "right":
                return [round.neighbour(seat, 1 if who == "left" else -1)]
            case "everyone" | "others":
                places = range(0 if who == "everyone" else 1, len(round.order))
                return [round.neighbour(seat, place * self.direction) for place in places]
        one = self.step.state.dealer if who == "dealer" else self.pick
        return [] if one is None else [one]


def charge_under(step: Step, rule: int, usual_call: str, deed: Deed) -> Charge:
    """The penalty for breaking a rule, in its author's words if they gave any."""
    penalty = step.laws.penalty(rule)
    added = step.state.added_index(rule)
    return Charge(penalty.call or usual_call, deed, penalty.cards, penalty.fills_hand, added)


def owe(step: Step, fired: Iterable[Fired], company: Company, scene: Scene, deed: Deed) -> None:
    """Open the duties among what fired. One action never asks twice for the same thing."""
    wanted: dict[tuple[object, ...], tuple[int, Charge, tuple[str, ...], str | None, int]] = {}
    for rule, outcome in fired:
        if isinstance(outcome, t.MustSay) and (phrases := phrases_for(outcome.words, scene)):
            gesture, call, what = None, f'Failure to say "{phrases[0]}"', words_of(phrases[0])
        elif isinstance(outcome, t.MustDo):
            phrases, gesture = (), outcome.gesture
            call, what = f"Failure to {gesture}", words_of(gesture)
        else:
            continue
        call += {1: "", 2: " twice"}.get(outcome.times, f" {outcome.times} times")
        charge = charge_under(step, rule, call, deed)
        for seat in company.seats(outcome.who):
            key = seat, what, gesture is None
            if key not in wanted or outcome.times > wanted[key][-1]:
                wanted[key] = seat, charge, phrases, gesture, outcome.times
    if not wanted:
        return
    occasion = step.round.serial + 1
    due = step.just_after(step.state.setup.settings.grace_seconds)
    for id, (seat, charge, phrases, gesture, times) in enumerate(wanted.values(), occasion):
        step.emit(Owed(Duty(id, occasion, seat, due, charge, phrases, gesture, times)))


def _by_occasion(step: Step, seat: int) -> list[list[Duty]]:
    """A player's open duties, the newest action's first."""
    theirs = [duty for duty in reversed(step.round.duties) if duty.seat == seat]
    return [list(duties) for _, duties in groupby(theirs, lambda duty: duty.occasion)]


def find_owed(step: Step, seat: int, message: Message) -> list[tuple[Duty, int]]:
    """Account for the words that are owed. Gives each duty, and how often it was said.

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
    return [(duty, len(list(spans))) for duty, spans in groupby(meant, lambda pair: pair[0])]


def meet(step: Step, met: Iterable[tuple[Duty, int]]) -> None:
    for duty, times in met:
        step.emit(DutyLeft(duty.id, duty.times - times))


def meet_with_gesture(step: Step, seat: int, name: str) -> None:
    for duties in _by_occasion(step, seat):
        if met := [(d, 1) for d in duties if d.gesture and is_same_gesture(d.gesture, name)]:
            meet(step, met)
            return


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
