"""Who owes which words and gestures, by the rules that a bot has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mao.bots.following import Follower
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import MAX_TIMES
from mao.language.meaning import how_many, phrases_for
from mao.language.words import Message, is_same_gesture, words_of


@dataclass(slots=True, eq=False)
class Owed:
    occasion: Occasion
    seat: int
    rule: int
    phrases: tuple[str, ...]  # any one will do; none for a gesture
    gesture: str | None
    times: int
    act_at: int | None = None  # when the bot means to meet it, or to call it if it is missed


def duties_of(occasion: Occasion, laws: Laws, table: Follower) -> list[Owed]:
    """One action never asks a player twice for the same thing."""
    found: dict[object, Owed] = {}
    for rule, duty in occasion.fired(laws):
        if not isinstance(duty, t.MustSay | t.MustDo):
            continue
        gesture = duty.gesture if isinstance(duty, t.MustDo) else None
        phrases = phrases_for(duty.words, occasion.scene) if isinstance(duty, t.MustSay) else ()
        if not (phrases or gesture):
            continue
        for seat in table.seats(occasion, duty.who):
            key = seat, gesture, phrases and words_of(phrases[0])
            owed = found.setdefault(key, Owed(occasion, seat, rule, phrases, gesture, 0))
            owed.times = max(owed.times, how_many(duty.times, occasion.scene, MAX_TIMES))
    return [owed for owed in found.values() if owed.times]


def words_for(duties: Iterable[Owed]) -> str:
    return ", ".join([text for duty in duties for text in duty.phrases[:1] * duty.times])


def gestures_for(duties: Iterable[Owed]) -> tuple[str, ...]:
    return tuple([duty.gesture for duty in duties if duty.gesture for _ in range(duty.times)])


def meet(duties: Sequence[Owed], words: str, gestures: Iterable[str]) -> None:
    """Count off what one player's words and gestures meet of their duties, the newest first."""
    spent: set[int] = set()
    occasions = list(dict.fromkeys(duty.occasion for duty in reversed(duties)))
    for occasion in occasions if words else ():
        before = frozenset(spent)
        for duty in duties:
            if duty.occasion is occasion:
                # Duties of one action may share words, so each starts from the same place.
                message = Message(words)
                message.used = set(before)
                while duty.times and message.take(duty.phrases):
                    duty.times -= 1
                spent |= message.used
    for name in gestures:
        alike = [d for d in duties if d.times and d.gesture and is_same_gesture(d.gesture, name)]
        for duty in alike:
            duty.times -= duty.occasion is alike[-1].occasion
