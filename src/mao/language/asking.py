"""The words and gestures that rules ask for in one scene, and which of them a message meets."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.limits import MAX_TIMES
from mao.language.meaning import how_many, names_of, phrases_for
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.language.words import Message, Span, is_same_gesture, words_of
from mao.model.deeds import Deed
from mao.model.records import Charge, Duty

_WORD_WITH: Final = {"start": "starting with", "inside": "with", "end": "ending in"}

# By rule, where it asks for fresh words: the `gist` of each that has been used.
Used = Mapping[int, tuple[str, ...]]


class Met(NamedTuple):
    duty: Duty
    said: tuple[str, ...]  # once for each time


def gist(words: str) -> str:
    """A plural or an article does not make words new."""
    return "".join(
        word.removesuffix("s") for word in words_of(words) if word not in ("a", "an", "the")
    )


def duties_among(
    fired: Iterable[Fired],
    scene: Scene,
    seating: Seating,
    deed: Deed,
    clock: int,
    grace: int,
    used: Used,
) -> dict[Duty, int]:
    """Each duty with its rule. They have their usual calls, and no ids yet.

    One action never asks twice for the same thing. Times are in milliseconds.
    """
    wanted: dict[tuple[object, ...], tuple[Duty, int]] = {}
    for rule, asked in fired:
        if not isinstance(asked, t.Duty):
            continue
        due = clock + (1000 * asked.seconds if asked.seconds else grace) + 1
        duty = Duty(0, 0, 0, due, Charge("", deed), times=how_many(asked.times, scene, MAX_TIMES))
        if isinstance(asked, t.MustDo):
            duty, call = replace(duty, gesture=asked.gesture), f"Failure to {asked.gesture}"
        else:
            duty, call = _with_words(duty, rule, asked.words, scene, seating, used)
            duty = replace(duty, ahead_of=0) if asked.first else duty
        if not (duty.times and call):
            continue
        call += {1: "", 2: " twice"}.get(duty.times, f" {duty.times} times")
        charge = Charge(call + " first" * _leads(duty), deed)
        what = duty.gesture or (duty.phrases[0] if duty.phrases else f"rule {rule}")
        for seat in seating.seats(asked.who):
            key = seat, words_of(what), duty.gesture is None
            if key not in wanted or _demand(duty) > _demand(wanted[key][0]):
                wanted[key] = replace(duty, seat=seat, charge=charge), rule
    duties = [duty for duty, _ in wanted.values()]
    return {
        replace(duty, ahead_of=_following(duty, duties)) if _leads(duty) else duty: rule
        for duty, rule in wanted.values()
    }


def _leads(duty: Duty) -> bool:
    return duty.ahead_of is not None


def _demand(duty: Duty) -> tuple[int, bool]:
    return duty.times, _leads(duty)


def _following(lead: Duty, duties: Iterable[Duty]) -> int:
    """How many set phrases its player has yet to say after it."""
    return sum(d.times for d in duties if d.seat == lead.seat and d.phrases and not _leads(d))


def _with_words(
    duty: Duty, rule: int, words: t.Words, scene: Scene, seating: Seating, used: Used
) -> tuple[Duty, str]:
    new, stale = "", used.get(rule, ()) if isinstance(words, t.Fresh) else ()
    if isinstance(words, t.Fresh):
        words, duty, new = words.words, replace(duty, fresh_for=rule), "new "
    if isinstance(words, t.WordWith):
        call = f'Failure to say a {new}word {_WORD_WITH[words.place]} "{words.letters}"'
        return replace(duty, letters=words.letters, place=words.place), call
    if isinstance(words, t.Something):
        call = f"Failure to name {words.sort}{' not named before' * bool(new)}"
        return replace(duty, place="inside"), call
    phrases = (
        names_of(seating, words.who)
        if isinstance(words, t.PlayerName)
        else phrases_for(words, scene)
    )
    if stale:
        phrases = tuple(phrase for phrase in phrases if gist(phrase) not in stale) or phrases
    return replace(duty, phrases=phrases), f'Failure to say "{phrases[0]}"' if phrases else ""


def starts_afresh(duty: Duty, used: Used) -> bool:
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
        Met(duty, tuple(_phrase_at(message, span, duty) for _, span in spans))
        for duty, spans in groupby(meant, lambda pair: pair[0])
    ]


def _in_order(found: list[tuple[Duty, Span]], group: Sequence[Duty]) -> list[tuple[Duty, Span]]:
    """Words that had to come first and did not are a failed try, not talk."""
    rest = [span.start for duty, span in found if not _leads(duty)]
    return [
        (duty, span)
        for duty, span in found
        if duty.ahead_of is None
        or (_following(duty, group) >= duty.ahead_of and all(span.start <= at for at in rest))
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
        found += [Met(duty, tuple(said))] * bool(said)
    return found


def _candidates(duty: Duty, message: Message) -> list[Span]:
    if duty.letters and duty.place:
        return [range(at, at + 1) for at in message.words_with(duty.letters, duty.place)]
    return message.spare_spans()


def find_gesture(duties: Sequence[Duty], name: str) -> list[Met]:
    """The duties that one gesture meets: those of the newest action that asks for it."""
    for group in _by_occasion(duties):
        if met := [Met(d, (name,)) for d in group if is_same_gesture(d.gesture or "", name)]:
            return met
    return []
