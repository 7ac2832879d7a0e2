"""The duties that rules bring, and which of them a message or a gesture meets."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final

from mao.language.demands import Demand, demands_among, following
from mao.language.demands import Used as Used
from mao.language.demands import gist as gist
from mao.language.laws import Fired
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.language.words import Message, Span, is_same_gesture
from mao.model.deeds import Deed
from mao.model.records import Charge, Duty

_BLANK: Final = Charge("", Deed("words", 0))

Met = tuple[Duty, tuple[str, ...]]  # with what was said, once for each time


def duties_among(
    fired: Iterable[Fired],
    scene: Scene,
    seating: Seating,
    deed: Deed,
    clock: int,
    grace: int,
    used: Used,
) -> dict[Duty, int]:
    """Each duty with its rule. They have their usual calls, and no ids yet."""
    return {
        demand.duty(0, 0, seat, clock, grace, Charge(demand.call, deed)): demand.rule
        for seat, demand in demands_among(fired, scene, seating.seats, used)
    }


def starts_afresh(duty: Duty | Demand, used: Used) -> bool:
    """Whether every phrase of the duty's list has been used, so that they are all new again."""
    stale = () if duty.fresh_for is None else used.get(duty.fresh_for, ())
    return bool(duty.phrases) and all(gist(phrase) in stale for phrase in duty.phrases)


# From here on, `duties` are one player's open ones, oldest first.


def _by_occasion(duties: Sequence[Duty]) -> list[list[Duty]]:
    return [list(group) for _, group in groupby(reversed(duties), lambda duty: duty.occasion)]


def find_owed(duties: Sequence[Duty], message: Message) -> list[Met]:
    """Account for the set phrases that are owed, the newest action's first.

    The same words can meet two duties of one action ("queen of spades" names the card and says
    "spade"), but never duties of two actions.
    """
    if not duties:
        return []
    heard, asked, newest = [], [], duties[-1].occasion
    for duty in duties:
        if duty.ahead_of is not None:
            return _find_owed(duties, message)  # here it matters what was left unsaid, too
        # Older duties pile up in too many ways to keep, so those not spoken of are left out.
        if duty.occasion == newest or message.find(duty.phrases) is not None:
            heard.append(duty)
            asked.append((duty.occasion - newest, duty.phrases, duty.times))
    met, used = _owed_in(message.text, frozenset(message.used), tuple(asked))
    message.used |= used
    return [(heard[at], said) for at, said in met]


@lru_cache(maxsize=4096)
def _owed_in(
    text: str, used: frozenset[int], asked: tuple[tuple[int, tuple[str, ...], int], ...]
) -> tuple[list[tuple[int, tuple[str, ...]]], frozenset[int]]:
    """`_find_owed` for duties stripped of all that it does not read, so that answers recur."""
    message = Message(text)
    message.used |= used
    duties = [
        Duty(at, occasion, 0, 0, _BLANK, phrases, None, times)
        for at, (occasion, phrases, times) in enumerate(asked)
    ]
    met = [(duty.id, said) for duty, said in _find_owed(duties, message)]
    return met, frozenset(message.used)


def _find_owed(duties: Sequence[Duty], message: Message) -> list[Met]:
    found: list[tuple[Duty, Span]] = []
    for group in _by_occasion(duties):
        taken, start = set(message.used), len(found)
        for duty in sorted(group, key=lambda duty: -len("".join(duty.phrases[:1]))):
            own: set[int] = set()
            for _ in range(duty.times):
                span = message.find(duty.phrases, message.used)
                if (span := span or message.find(duty.phrases, taken | own)) is None:
                    break
                found.append((duty, span))
                own.update(span)
                message.used.update(span)
        found[start:] = _in_order(found[start:], group)
    meant = [(duty, span) for duty, span in found if not message.is_swollen(span)]
    return [
        (duty, tuple(_phrase_at(message, span, duty) for _, span in spans))
        for duty, spans in groupby(meant, lambda pair: pair[0])
    ]


def _in_order(found: list[tuple[Duty, Span]], group: Sequence[Duty]) -> list[tuple[Duty, Span]]:
    """Words that had to come first and did not are a failed try, not talk."""
    rest = [span.start for duty, span in found if duty.ahead_of is None]
    return [
        (duty, span)
        for duty, span in found
        if duty.ahead_of is None
        or (following(group) >= duty.ahead_of and all(span.start <= at for at in rest))
    ]


def _phrase_at(message: Message, span: Span, duty: Duty) -> str:
    if len(duty.phrases) == 1:
        return duty.phrases[0]
    said = Message(" ".join(message.words[span.start : span.stop]))
    return next((phrase for phrase in duty.phrases if said.find((phrase,))), duty.phrases[0])


def left_to_player(duties: Sequence[Duty]) -> list[Duty]:
    """The duties whose words the player chooses, in the order in which they take words."""
    return sorted((duty for duty in reversed(duties) if duty.place), key=lambda d: not d.letters)


def find_own_words(duties: Sequence[Duty], message: Message, used: Used) -> list[Met]:
    """Account for words that are owed but left to the player. They take what is left over."""
    found = []
    for duty in left_to_player(duties):
        stale = set(() if duty.fresh_for is None else used.get(duty.fresh_for, ()))
        said: list[str] = []
        for span in _candidates(duty, message):
            words = " ".join(message.words[at] for at in span)
            if len(said) < duty.times:
                # A word that has been used is a failed try, not talk.
                message.used.update(span)
                if gist(words) not in stale:
                    said.append(words)
                    stale |= set() if duty.fresh_for is None else {gist(words)}
        found += [(duty, tuple(said))] * bool(said)
    return found


def _candidates(duty: Duty, message: Message) -> list[Span]:
    if duty.letters and duty.place:
        return [range(at, at + 1) for at in message.words_with(duty.letters, duty.place)]
    return message.spare_spans()


def find_gesture(duties: Sequence[Duty], name: str) -> list[Met]:
    """The duties that one gesture meets: those of the newest action that asks for it."""
    for group in _by_occasion(duties):
        if met := [duty for duty in group if is_same_gesture(duty.gesture or "", name)]:
            return [(duty, (name,)) for duty in met]
    return []
