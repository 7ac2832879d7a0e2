"""One thing that might be a rule, with the cases that speak for and against it."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import reduce
from math import log2
from operator import or_
from typing import Final, Literal, NamedTuple, get_args

from mao.bots.learning import cues
from mao.bots.learning.cases import ROLE_COSTS, Case, Casebook, Marks, Role, marks, shift
from mao.bots.learning.cues import Cue
from mao.bots.learning.explaining import HINT, Evidence, Search
from mao.bots.learning.readings import Growth, comes_to, readings_of
from mao.language import tree as t
from mao.language.scene import Scene

# met: it was done, but that shows nothing either way. doubted: it may be what was penalised.
Weight = Literal["proved", "hinted", "met", "doubted", "denied"]
Scope = Sequence[tuple[int, Sequence[int]]]

ANY_CUE: Final[Scope] = (
    *((trigger, cues.ALL) for trigger in (cues.PLAY, cues.DRAW, cues.PENALTY, cues.JUMP)),
    (cues.ANYTHING, cues.OF_THE_HAND),
)
MOVES: Final = ANY_CUE[:2]
PLAYS: Final = ANY_CUE[:1]
CARDS: Final[Scope] = ((cues.PLAY, cues.OF_THE_CARD),)
_NO_CUE: Final[Scope] = ((cues.ANYTHING, ()),)

ANYBODY: Final = tuple(ROLE_COSTS)
AT_THE_TABLE: Final = tuple(role for role in ANYBODY if role not in ("skipped", "landed"))
_YOU: Final[tuple[Role, ...]] = ("you",)

MOST_FINDINGS: Final = 6
MOST_READINGS: Final = 24
SURE: Final = 4  # cases
RACE: Final = 3.0  # the cost of supposing that anybody may do it, and nobody must
TRIES_A_CASE: Final = 200  # a lesson that took more than this to think over waits in proportion


class Sort(NamedTuple):
    """What sort of rule a lesson is about."""

    pool: object  # the cases in which it would have shown
    scope: Scope = MOVES
    roles: tuple[Role, ...] = ()  # whom it can fall on, where the rule must say
    needs_call: bool = False  # where the players give the penalties, it can pass unseen
    leeway: tuple[float, float] = (4, 1.5)  # bits given to its first cue, and to each further one
    sample: object = None  # the pool that tells how rare a cue is


class Finding(NamedTuple):
    outcome: t.Outcome
    role: Role | None  # None: a race
    cue: Cue
    support: int
    is_sure: bool


class _Sighting(NamedTuple):
    number: int
    seat: int
    weight: Weight
    seen: t.Outcome
    scene: Scene


class _Reading:
    def __init__(self, cost: float) -> None:
        self.cost = cost
        self.marks: dict[Weight, Marks] = {weight: marks() for weight in get_args(Weight)}

    @property
    def support(self) -> int:
        return (_union(self.marks["proved"]) | _union(self.marks["hinted"])).bit_count()


def _union(masks: dict[int, int]) -> int:
    return reduce(or_, masks.values(), 0)


class Outlook(NamedTuple):
    """What holds for all of one learner's lessons."""

    me: int | None = None
    is_strict: bool = True  # every offence is penalised
    is_slow: bool = False

    @property
    def wit(self) -> float:
        """How much it makes of a case."""
        return 0.6 if self.is_slow else 1

    def leeway(self, sort: Sort, is_first: bool) -> float:
        """A slow learner takes nothing on trust."""
        return sort.leeway[not is_first] - 5 * self.is_slow


class Lesson:
    def __init__(self, sort: Sort, book: Casebook) -> None:
        self.sort, self.book = sort, book
        self.findings: list[Finding] = []
        self.is_named = False  # a penalty has said in so many words what was missed
        self.growth: Growth | None = None
        self.excused: Marks = marks()  # it may have been done for this case, or for another
        self.withdrawn = 0  # cases that another lesson explains
        self.is_stale = False
        self.last_seen = 0
        self._readings: dict[t.Outcome, _Reading] = {}
        self._sightings: deque[_Sighting] = deque(maxlen=32)
        self._older: Marks = marks()  # the sightings that are no longer kept
        self._rests_until = 0
        self._was_punished = False  # for acting on a finding, since it last thought

    @property
    def support(self) -> int:
        return max((reading.support for reading in self._readings.values()), default=0)

    @property
    def readings(self) -> list[t.Outcome]:
        return list(self._readings)

    def note(
        self, case: Case, seat: int, weight: Weight, seen: t.Outcome, is_named: bool = False
    ) -> None:
        scene, self.last_seen = case.occasion.scene, case.number
        is_foreseen = any(comes_to(one.outcome, seen, scene) for one in self.foresees(case, seat))
        if weight in ("proved", "hinted"):
            self.is_stale |= not is_foreseen or is_named > self.is_named
            self.is_stale |= any(
                not one.is_sure and one.support < 3 * SURE for one in self.findings
            )
            if not is_foreseen or is_named > self.is_named:
                for cost, outcome in readings_of(seen, scene, self.growth):
                    self._read_as(outcome, cost - 0.2 * is_named)
        self.is_stale |= is_foreseen and weight in ("doubted", "denied")
        self.is_named |= is_named
        if len(self._sightings) == self._sightings.maxlen:
            self._older[self._sightings[0].seat] |= self._bit(self._sightings[0])
        self._sightings.append(sighting := _Sighting(case.number, seat, weight, seen, scene))
        for outcome, reading in self._readings.items():
            self._mark(outcome, reading, sighting)

    def grow(self, growth: Growth) -> None:
        self.growth = growth
        for sighting in self._sightings:
            for cost, outcome in readings_of(sighting.seen, sighting.scene, growth):
                self._read_as(outcome, cost)

    def _read_as(self, outcome: t.Outcome, cost: float) -> None:
        if outcome in self._readings:
            return
        if len(self._readings) >= MOST_READINGS:
            weakest = min(self._readings.items(), key=lambda one: (one[1].support, -one[1].cost))
            del self._readings[weakest[0]]
        reading = self._readings[outcome] = _Reading(cost)
        reading.marks["met"].update(self._older)
        for sighting in self._sightings:
            self._mark(outcome, reading, sighting)

    def _bit(self, sighting: _Sighting) -> int:
        at = sighting.number - self.book.first
        return 1 << at if at >= 0 else 0

    def _mark(self, outcome: t.Outcome, reading: _Reading, sighting: _Sighting) -> None:
        if comes_to(outcome, sighting.seen, sighting.scene):
            reading.marks[sighting.weight][sighting.seat] |= self._bit(sighting)

    def foresees(self, case: Case, seat: int) -> list[Finding]:
        return [
            one
            for one in self.findings
            if (one.role is None or seat in case.roles.get(one.role, ()))
            and cues.holds(one.cue, case.clues)
        ]

    def sighted(self, case: Case, seat: int) -> list[t.Outcome]:
        return [one.seen for one in self._sightings if one[:2] == (case.number, seat)]

    def check(self, case: Case) -> None:
        """All that could come of the case has come. What it foresaw had better be among that."""
        for one in self.findings:
            if cues.holds(one.cue, case.clues):
                seats = case.roles.get(one.role, ()) if one.role else [-1]
                self.is_stale |= not all(self.sighted(case, seat) for seat in seats)

    def punish(self, case: Case) -> None:
        """Its own move was an offence. If it acted on a finding, that cannot wait."""
        self._was_punished |= bool(self.foresees(case, case.occasion.seat))

    def withdraw(self, cases: int) -> None:
        news, self.withdrawn = cases ^ self.withdrawn, cases
        self.is_stale |= any(news & self._bit(one) for one in self._sightings) if news else False

    def explained(self) -> int:
        return reduce(or_, (self.book.where(one.cue) for one in self.findings), 0)

    def forget(self, oldest: int) -> None:
        self.withdrawn >>= oldest
        shift(self.excused, oldest)
        shift(self._older, oldest)
        for reading in self._readings.values():
            for masks in reading.marks.values():
                shift(masks, oldest)

    def reconsider(self, outlook: Outlook) -> bool:
        """Take the best explanation, then the best for what is left. True if its mind changed."""
        if self.book.next < self._rests_until and not self._was_punished:
            return False
        self._was_punished = False
        before, search = self.findings, Search(self.book)
        self.findings, self.is_stale = [], False
        done: Marks = marks()
        while len(self.findings) < MOST_FINDINGS and self._find(search, outlook, done):
            pass
        self._rests_until = self.book.next + min(search.tries // TRIES_A_CASE, 40) - 2
        return [(*f[:3], f.is_sure) for f in self.findings] != [(*f[:3], f.is_sure) for f in before]

    def _find(self, search: Search, outlook: Outlook, done: Marks) -> bool:
        floor, best = -outlook.leeway(self.sort, not done), None
        options = [
            (evidence.worth * _support(evidence) - cost, cost, outcome, role, evidence)
            for cost, outcome, role, evidence in self._options(outlook, done)
        ]
        for bound, cost, outcome, role, evidence in sorted(options, key=lambda one: -one[0]):
            if bound - 2 <= floor:
                break
            scope = _NO_CUE if role in ("skipped", "landed") else self.sort.scope
            if found := search.best(evidence, floor + cost, scope):
                floor, best = found[0] - cost, (outcome, role, found[1], evidence)
        if best is None:
            return False
        outcome, role, cue, evidence = best
        cases, reading = self.book.where(cue), self._readings[outcome]
        for seat in self.book.roles["everyone"]:
            theirs = cases if role is None else cases & self.book.roles[role][seat]
            shown = reading.marks["proved"][seat] | reading.marks["hinted"][seat]
            done[seat] |= theirs & (shown | self.book.unnamed[seat])
        support = cases & (evidence.proved | evidence.hinted)
        era = self.book.era_of(support)
        against, doubted = (cases & evidence.against) >> era, (cases & evidence.doubted) >> era
        # A later rule may have put an end to it.
        lately = (cases & evidence.against) >> support.bit_length()
        if lately.bit_count() < 3:
            count, is_proved = support.bit_count(), self.is_named or bool(cases & evidence.proved)
            is_clean = not against and 4 * doubted.bit_count() <= count
            is_sure = role is not None and is_proved and is_clean and count >= SURE
            self.findings.append(Finding(outcome, role, cue, count, is_sure))
        return True

    def _options(
        self, outlook: Outlook, done: Marks
    ) -> Iterator[tuple[float, t.Outcome, Role | None, Evidence]]:
        """Each thing that the rule may ask, of each player that it may ask it of."""
        book, sort = self.book, self.sort
        pool = book.pools[sort.pool] & ~self.withdrawn
        is_unnamed = sort.pool == "duty" and not self.is_named
        is_lax = sort.needs_call and not outlook.is_strict
        sample = book.pools[sort.sample] if sort.sample else 0
        for outcome, reading in self._readings.items():
            proved, hinted, met, doubted, denied = reading.marks.values()
            seats = {}
            for seat in book.roles["everyone"]:
                unnamed = book.unnamed[seat] * is_unnamed & ~denied[seat]
                live = ~(done[seat] | self.withdrawn)
                passed = proved[seat] | hinted[seat] | met[seat] | self.excused[seat] | unnamed
                seats[seat] = _Shown(
                    proved[seat] & live,
                    hinted[seat] & ~(proved[seat] | doubted[seat] | denied[seat]) & live,
                    unnamed & live,
                    doubted[seat] & ~proved[seat],
                    denied[seat] & ~proved[seat],
                    pool & ~(passed | doubted[seat]),
                )
            if not any(one.proved | one.hinted for one in seats.values()):
                continue
            for role in sort.roles or _YOU:
                theirs = [one.within(book.roles[role][seat]) for seat, one in seats.items()]
                if evidence := _weigh(theirs, pool, is_lax, sample, outlook.wit):
                    yield reading.cost + ROLE_COSTS[role], outcome, role, evidence
            if is_unnamed and reaction_to(outcome) and self._may_be_race(seats):
                quiet = reduce(int.__and__, (v.silent for s, v in seats.items() if s != outlook.me))
                anybody = _merge(list(seats.values()))._replace(silent=quiet)
                if evidence := _weigh([anybody], pool, False, 0, outlook.wit):
                    yield reading.cost + RACE, outcome, None, evidence

    def _may_be_race(self, seats: dict[int, "_Shown"]) -> bool:
        movers = self.book.roles["you"]
        return any((one.proved | one.hinted) & ~movers[seat] for seat, one in seats.items())


class _Shown(NamedTuple):
    proved: int
    hinted: int
    unnamed: int  # a penalty that may have been for this
    doubted: int
    denied: int
    silent: int

    def within(self, cases: int) -> "_Shown":
        return _Shown(*[mask & cases for mask in self])


def _merge(shown: list[_Shown]) -> _Shown:
    return _Shown(*[reduce(or_, masks) for masks in zip(*shown, strict=True)])


def _weigh(
    shown: list[_Shown], pool: int, is_lax: bool, sample: int, wit: float
) -> Evidence | None:
    proved, hinted, unnamed, doubted, denied, silent = _merge(shown)
    needed = proved | hinted
    hinted = (hinted | unnamed) & ~proved
    if not needed or (not proved and hinted.bit_count() < 2):
        return None
    count = (proved | hinted).bit_count()
    # A case is worth more when such cases are rare, and when it shows several players doing it.
    worth = max(2.0, min(log2((pool.bit_count() + 20) / count) + 1, 7))
    worth *= wit * sum((one.proved | one.hinted | one.unnamed).bit_count() for one in shown) / count
    against, doubted = (denied, doubted | silent) if is_lax else (denied | silent, doubted)
    return Evidence(proved, hinted, against, doubted, needed, 7 if sample else worth, sample)


def _support(evidence: Evidence) -> float:
    return evidence.proved.bit_count() + HINT * evidence.hinted.bit_count()


def reaction_to(duty: t.Outcome) -> t.Phrases | str | None:
    """The same words or gesture, as a race would ask for them."""
    if isinstance(duty, t.MustSay) and isinstance(duty.words, t.Phrases):
        return duty.words
    return duty.gesture if isinstance(duty, t.MustDo) else None
