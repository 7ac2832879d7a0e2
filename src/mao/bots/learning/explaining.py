"""Finding the cue that best explains some evidence.

A cue earns bits for each case that it explains, and pays its own cost and for each that belies it.
So the simplest one that fits wins, and one slip by somebody does not sink a good one.
"""

from collections.abc import Sequence
from math import log2
from typing import Final, NamedTuple

from mao.bots.learning import cues
from mao.bots.learning.cases import Casebook
from mao.bots.learning.cues import CLUES, Cue

HINT: Final = 0.5  # of a proof
DOUBT: Final = 0.45  # likewise, against
FIRST_FAULT: Final = 6.0  # a rule is exact, so one firm case against it is much
AND: Final = 0.5
EXCEPT: Final = 2.0
BEAMS: Final = (8, 3, 1)  # how many cues of one clue, of two and of three are narrowed further


class Evidence(NamedTuple):
    proved: int
    hinted: int
    against: int
    doubted: int  # nothing came of it, but perhaps only because nobody called
    needed: int  # a cue must explain one of these
    worth: float  # of one proof
    # Where nothing can speak against a cue, it earns only as much as it is rare among these.
    sample: int = 0


class _Try(NamedTuple):
    score: float
    bound: float  # its score if nothing spoke against it
    cost: float
    cue: Cue
    cases: int


class Search:
    def __init__(self, book: Casebook) -> None:
        self.book = book
        self.tries = 0

    def best(
        self, evidence: Evidence, floor: float, scope: Sequence[tuple[int, Sequence[int]]]
    ) -> tuple[float, Cue] | None:
        """The best cue that scores above the floor. `scope` has the clues for each trigger."""
        self._evidence, self._floor = evidence, floor
        self._best: Cue | None = None
        for trigger, clues in scope:
            if (cases := self.book.held[trigger]) & evidence.needed:
                self._under(trigger, cases, clues)
        return None if self._best is None else (self._floor, self._best)

    def _under(self, trigger: int, cases: int, clues: Sequence[int]) -> None:
        held, cost, needed = self.book.held, cues.TRIGGER_COSTS[trigger], self._evidence.needed
        if trigger != cues.ANYTHING or not clues:
            self._try((trigger,), cases, cues.EVERY_PLAY if trigger == cues.PLAY else cost)
        needed &= cases
        tried = [
            self._try((trigger, clue), cases & held[clue], cost + CLUES[clue].cost)
            for clue in clues
            if held[clue] & needed
        ]
        level = [one for one in tried if one]
        if trigger == cues.ANYTHING:
            return
        more = [(one.cost - cost + AND, one.cue[1], one.cases) for one in level]
        more += [(CLUES[at].cost + EXCEPT, ~at, ~held[at]) for at in cues.EXCEPTIONS if at in clues]
        more.sort()
        for width in BEAMS:
            level = [found for one in self._beam(level, width) for found in self._narrow(one, more)]

    def _beam(self, level: list[_Try], width: int) -> list[_Try]:
        """Those that explain the most, and those that come nearest to being right."""
        level = [one for one in level if one.score < one.bound > self._floor]
        widest = sorted(level, key=lambda one: -one.bound)[:width]
        nearest = sorted(level, key=lambda one: -one.score)[:width]
        return list({one.cases: one for one in reversed(widest + nearest)}.values())

    def _narrow(self, one: _Try, more: list[tuple[float, int, int]]) -> list[_Try]:
        evidence, found = self._evidence, []
        faults = one.cases & (evidence.against | evidence.doubted | evidence.sample)
        needed = one.cases & evidence.needed
        for cost, clue, cases in more:
            if one.bound - cost <= self._floor:
                break
            if cases & needed and faults & cases != faults:
                found.append(self._try((*one.cue, clue), one.cases & cases, one.cost + cost))
        return [one for one in found if one]

    def _try(self, cue: Cue, cases: int, cost: float) -> _Try | None:
        """None if neither it nor any narrower cue can be the best."""
        self.tries += 1
        proved, hinted, against, doubted, _, worth, sample = self._evidence
        support: float = (cases & proved).bit_count()
        if hinted:
            support += HINT * (cases & hinted).bit_count()
        score = bound = worth * support - cost
        if bound <= self._floor:
            return None
        if sample:
            rarity = log2(sample.bit_count() / max(1, (cases & sample).bit_count()))
            score = min(worth, rarity) * support - cost
        against, doubted = against & cases, doubted & cases
        if (against or doubted) and self.book.has_eras:
            # It may be a new rule, and then what went before says nothing against it.
            era = self.book.era_of(cases & (proved | hinted))
            against, doubted = against >> era, doubted >> era
        if against:
            score -= FIRST_FAULT + worth * against.bit_count()
        if doubted:
            score -= DOUBT * worth * doubted.bit_count()
        if score > self._floor:
            self._floor, self._best = score, cue
        return _Try(score, bound, cost, cue, cases)
