"""The plays, draws and penalties that a learner has seen.

They are numbered, and a set of them is an integer with those bits set, so that trying a cue on all
of them at once takes a few machine words.
"""

from bisect import bisect_right
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Final, Literal, TypeVar

from mao.bots.learning.cues import CLUES, Cue, clues_in
from mao.bots.sights import Occasion
from mao.language import tree as t

# skipped, landed: whom the turn passed over after the move, and whom it came to.
Role = t.Who | Literal["skipped", "landed"]
ROLE_COSTS: Final[dict[Role, float]] = {
    "you": 0,
    "next": 1.5,
    "everyone": 2,
    "others": 2.5,
    "previous": 3,
    "chosen": 2,
    "left": 3.5,
    "right": 3.5,
    t.Along(2): 5,
    "fewest": 5,
    "most": 5,
    "dealer": 6,
    "in_turn": 6,
    "skipped": 3,
    "landed": 6,
}
_BY_CHANCE: Final[tuple[t.Who, ...]] = ("chosen", "fewest", "most", "dealer")
_BY_PLACE: Final[tuple[t.Who, ...]] = (
    *("you", "next", "everyone", "others", "previous", "left", "right", "in_turn"),
    t.Along(2),
)
RECENT: Final = 64  # how many are kept whole, for a late penalty to be traced to

K = TypeVar("K")
# Cases by seat.
Marks = defaultdict[int, int]


def marks() -> Marks:
    return defaultdict(int)


def shift(masks: dict[K, int], oldest: int) -> None:
    for key, mask in list(masks.items()):
        masks[key] = mask >> oldest


@dataclass(slots=True, eq=False)
class Case:
    number: int
    occasion: Occasion
    clues: frozenset[int]
    roles: dict[Role, list[int]] = field(default_factory=dict)
    penalised: set[int] = field(default_factory=set)
    missed_a_duty: bool = False


class Casebook:
    def __init__(self) -> None:
        self.first = self.next = 0  # the number of bit 0, and of the case to come
        self.recent: deque[Case] = deque(maxlen=RECENT)
        self.held = [0] * len(CLUES)
        self.roles: dict[Role, Marks] = {role: marks() for role in ROLE_COSTS}
        # For each sort of rule, the cases in which one would have shown.
        self.pools: defaultdict[object, int] = defaultdict(int)
        self.unnamed: Marks = marks()  # penalties that did not say what was missed
        self._places: dict[object, dict[Role, list[int]]] = {}
        self._eras = [0]  # the first case after each change of the rules

    def imagine(self, occasion: Occasion) -> Case:
        """A case with nobody in it, only to tell how often a cue holds."""
        case = Case(self.next, occasion, frozenset(clues_in(occasion)))
        self.next += 1
        bit, held = self.bit(case), self.held
        for clue in case.clues:
            held[clue] |= bit
        return case

    def add(self, occasion: Occasion) -> Case:
        case = self.imagine(occasion)
        self.recent.append(case)
        seating, bit = occasion.seating, self.bit(case)
        key = seating.order, seating.you, seating.direction, seating.in_turn, seating.is_turn
        if key not in self._places:
            self._places[key] = {role: seating.seats(role) for role in _BY_PLACE}
        case.roles = {**self._places[key], **{role: seating.seats(role) for role in _BY_CHANCE}}
        for role, seats in case.roles.items():
            cases = self.roles[role]
            for seat in seats:
                cases[seat] |= bit
        return case

    def cast(self, case: Case, role: Role, seats: list[int]) -> None:
        case.roles[role] = seats
        bit, cases = self.bit(case), self.roles[role]
        for seat in seats:
            cases[seat] |= bit

    def bit(self, case: Case) -> int:
        return 1 << case.number - self.first if case.number >= self.first else 0

    def case_of(self, occasion: Occasion | None) -> Case | None:
        return next((case for case in reversed(self.recent) if case.occasion is occasion), None)

    def where(self, cue: Cue) -> int:
        cases = -1
        for clue in cue:
            cases &= self.held[clue] if clue >= 0 else ~self.held[~clue]
        return cases

    def begin_era(self) -> None:
        if self._eras[-1] != self.next:
            self._eras.append(self.next)

    @property
    def has_eras(self) -> bool:
        return len(self._eras) > 1

    def era_of(self, cases: int) -> int:
        """The bit at which the era of the oldest of these began."""
        oldest = (cases & -cases).bit_length() - 1 + self.first
        return max(0, self._eras[max(0, bisect_right(self._eras, oldest) - 1)] - self.first)

    def forget(self, oldest: int) -> None:
        self.first += oldest
        self._places.clear()
        self.held = [cases >> oldest for cases in self.held]
        shift(self.pools, oldest)
        for masks in (self.unnamed, *self.roles.values()):
            shift(masks, oldest)
        self._eras = [self.first, *(era for era in self._eras if era > self.first)]
