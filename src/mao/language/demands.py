"""The words and gestures that rules ask for in one scene."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from mao.language import tree as t
from mao.language.limits import MAX_TIMES
from mao.language.meaning import how_many, names_of, phrases_for
from mao.language.scene import Scene
from mao.language.words import words_of
from mao.model.records import Charge, Duty

_WORD_WITH: Final = {"start": "starting with", "inside": "with", "end": "ending in"}

# By rule, where it asks for fresh words: the `gist` of each that has been used.
Used = Mapping[int, tuple[str, ...]]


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

    def duty(
        self, id: int, occasion: int, seat: int, clock: int, grace: int, charge: Charge
    ) -> Duty:
        """Times are in milliseconds."""
        due = clock + (1000 * self.seconds if self.seconds else grace) + 1
        return Duty(
            id, occasion, seat, due, charge, self.phrases, self.gesture, self.times, self.letters,
            self.place, self.fresh_for, False, self.ahead_of,
        )  # fmt: skip


def demands_among(
    fired: Iterable[tuple[int, t.Outcome]],
    scene: Scene,
    seats: Callable[[t.Who], list[int]],
    used: Used,
) -> list[tuple[int, Demand]]:
    """Each after the seat that owes it. One action never asks twice for the same thing."""
    wanted: dict[object, tuple[int, Demand]] = {}
    some_lead = False
    for rule, asked in fired:
        if type(asked) is not t.MustSay and type(asked) is not t.MustDo:
            continue
        demand = _demand_in(scene, rule, asked, seats, used)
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


def set_demands(
    fired: Iterable[tuple[int, t.Outcome]], scene: Scene
) -> list[tuple[t.Who, Demand]] | None:
    """Each after whom it is asked of, if they are the same in every scene with this card.

    None if they are not, or if one has a bearing on another.
    """
    demands: dict[object, tuple[t.Who, Demand]] = {}
    for rule, duty in fired:
        if type(duty) is not t.MustSay and type(duty) is not t.MustDo:
            continue
        if not _is_set(duty):
            return None
        if (demand := _demand_in(scene, rule, duty, lambda who: [], {})) is not None:
            if demand.what in demands or _leads(demand):
                return None
            demands[demand.what] = duty.who, demand
    return [*demands.values()]


def _is_set(duty: t.Duty) -> bool:
    if not isinstance(duty.times, int):
        return False
    if type(duty) is not t.MustSay:
        return True
    words = duty.words
    return type(words) is t.Phrases or (type(words) is t.NameOf and words.depth == 0)


def _leads(asked: Duty | Demand) -> bool:
    return asked.ahead_of is not None


def _weight(demand: Demand) -> tuple[int, bool]:
    return demand.times, _leads(demand)


def _leading(seat: int, demand: Demand, demands: list[tuple[int, Demand]]) -> tuple[int, Demand]:
    own = (one for other, one in demands if other == seat)
    return seat, replace(demand, ahead_of=following(own)) if _leads(demand) else demand


def following(own: Iterable[Duty | Demand]) -> int:
    """How many set phrases a player has yet to say after those that come first."""
    return sum(one.times for one in own if one.phrases and not _leads(one))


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
