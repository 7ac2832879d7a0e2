"""The words and gestures that rules ask for in one scene, and which of them a message meets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final, Literal, NamedTuple

from msgspec import Struct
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
_BLANK: Final = Charge("", Deed("words", 0))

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


class Demand(Struct, frozen=True, eq=False, gc=False):
    """What a rule asks in one scene, whoever owes it and whenever. See `Duty` for the fields."""

    rule: int
    call: str  # the usual one
    what: tuple[object, ...]  # equal for demands for the same thing
    seconds: int | None
    phrases: tuple[str, ...]
    gesture: str | None
    times: int
    letters: str
    place: Literal["start", "inside", "end"] | None
    fresh_for: int | None
    ahead_of: int | None

    def duty(self, id: int, occasion: int, seat: int, due: int, charge: Charge) -> Duty:
        return Duty(
            id, occasion, seat, due, charge, self.phrases, self.gesture, self.times, self.letters,
            self.place, self.fresh_for, False, self.ahead_of,
        )  # fmt: skip

    def due(self, clock: int, grace: int) -> int:
        """Times are in milliseconds."""
        return clock + (1000 * self.seconds if self.seconds else grace) + 1


def demands_among(
    fired: Iterable[Fired], scene: Scene, seats: Callable[[t.Who], list[int]], used: Used
) -> list[tuple[int, Demand]]:
    """Each after the seat that owes it. One action never asks twice for the same thing."""
    wanted: dict[object, tuple[int, Demand]] = {}
    some_lead = False
    for one in fired:
        asked = one.outcome
        if type(asked) is not t.MustSay and type(asked) is not t.MustDo:
            continue
        demand = _fixed_demand(one) or _demand_in(scene, one.rule, asked, seats, used)
        if demand is None:
            continue
        if demand.ahead_of is not None:
            some_lead = True
        for seat in seats(asked.who):
            key = seat, demand.what
            if key not in wanted or _weight(demand) > _weight(wanted[key][1]):
                wanted[key] = seat, demand
    demands = [*wanted.values()]
    return [_leading(seat, one, demands) for seat, one in demands] if some_lead else demands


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
        demand.duty(0, 0, seat, demand.due(clock, grace), Charge(demand.call, deed)): demand.rule
        for seat, demand in demands_among(fired, scene, seating.seats, used)
    }


def _leads(asked: Duty | Demand) -> bool:
    return asked.ahead_of is not None


def _weight(demand: Demand) -> tuple[int, bool]:
    return demand.times, _leads(demand)


def _leading(seat: int, demand: Demand, demands: list[tuple[int, Demand]]) -> tuple[int, Demand]:
    own = (one for other, one in demands if other == seat)
    return seat, replace(demand, ahead_of=_following(own)) if _leads(demand) else demand


def _following(own: Iterable[Duty | Demand]) -> int:
    """How many set phrases a player has yet to say after those that come first."""
    return sum(one.times for one in own if one.phrases and not _leads(one))


@lru_cache(maxsize=4096)
def _fixed_demand(fired: Fired) -> Demand | None:
    """One that is the same in every scene, as most are."""
    match fired.outcome:
        case t.MustDo(times=int(times)) as asked:
            return _demand(fired.rule, asked, (), min(times, MAX_TIMES))
        case t.MustSay(t.Phrases(texts), times=int(times)) as asked:
            return _demand(fired.rule, asked, texts, min(times, MAX_TIMES))
    return None


def _demand_in(
    scene: Scene, rule: int, asked: t.Duty, seats: Callable[[t.Who], list[int]], used: Used
) -> Demand | None:
    times = how_many(asked.times, scene, MAX_TIMES)
    if isinstance(asked, t.MustDo):
        return _demand(rule, asked, (), times)
    words = asked.words
    if type(words) is t.PlayerName:
        phrases = names_of(scene, seats(words.who))
    else:
        phrases = phrases_for(words, scene)
    if type(words) is t.Fresh and (stale := used.get(rule)):
        phrases = tuple(phrase for phrase in phrases if gist(phrase) not in stale) or phrases
    return _demand(rule, asked, phrases, times)


@lru_cache(maxsize=4096)
def _demand(rule: int, asked: t.Duty, phrases: tuple[str, ...], times: int) -> Demand | None:
    """None where there is nothing to say, or it is to be said no times."""
    gesture, fresh_for, ahead_of, letters = None, None, None, ""
    place: Literal["start", "inside", "end"] | None = None
    what: tuple[object, ...]
    if isinstance(asked, t.MustDo):
        gesture, call = asked.gesture, f"Failure to {asked.gesture}"
        what = "do", *words_of(gesture)
    else:
        words, ahead_of = asked.words, 0 if asked.first else None
        if isinstance(words, t.Fresh):
            words, fresh_for = words.words, rule
        is_new = fresh_for is not None
        if isinstance(words, t.WordWith):
            letters, place = words.letters, words.place
            call = f'Failure to say a {"new " * is_new}word {_WORD_WITH[place]} "{letters}"'
        elif isinstance(words, t.Something):
            place, call = "inside", f"Failure to name {words.sort}{' not named before' * is_new}"
        else:
            call = f'Failure to say "{phrases[0]}"' if phrases else ""
        what = ("say", *words_of(phrases[0])) if phrases else ("find", call, fresh_for)
    if times < 1 or not call:
        return None
    call += {1: "", 2: " twice"}.get(times, f" {times} times") + " first" * (ahead_of is not None)
    seconds = asked.seconds
    return Demand(
        rule, call, what, seconds, phrases, gesture, times, letters, place, fresh_for, ahead_of
    )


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
    heard, asked = [], []
    for duty in duties:
        if duty.ahead_of is not None:
            return _find_owed(duties, message)  # here it matters what was left unsaid, too
        if message.find(duty.phrases) is not None:
            heard.append(duty)
            asked.append((duty.occasion - heard[0].occasion, duty.phrases, duty.times))
    if not heard:
        return []
    met, used = _owed_in(message.text, frozenset(message.used), tuple(asked))
    message.used |= used
    return [Met(heard[at], said) for at, said in met]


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
        or (_following(group) >= duty.ahead_of and all(span.start <= at for at in rest))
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
