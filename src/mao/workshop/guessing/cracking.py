"""Which rules a guess could stand in for, with the table behaving just as it does."""

from collections.abc import Iterator
from typing import Final

from mao.language import tree as t
from mao.language.laws import gist
from mao.workshop.guessing.conduct import Conduct
from mao.workshop.guessing.hearing import Hearing
from mao.workshop.guessing.readings import Sentences, names_in, names_set
from mao.workshop.parts import outcomes_in

_MOST_TRIES: Final = 150  # sets of rules, for one reading


def cracked(hearing: Hearing) -> set[int]:
    """The rules that the guess does the whole work of. They may be known ones."""
    found: set[int] = set()
    for reading in hearing.readings:
        found = _Search(hearing, reading).cracked() or found
        if not found.isdisjoint(hearing.secrets):
            break
    return found


class _Search:
    def __init__(self, hearing: Hearing, guess: Sentences) -> None:
        self._hearing, self._guess = hearing, guess
        self._telling: list[int] = []  # the positions that have shown a difference before
        self._tried: set[frozenset[int]] = set()

    def cracked(self) -> set[int]:
        hearing = self._hearing
        known = [rule for rule in hearing.rules if rule not in hearing.secrets]
        starts = (frozenset({rule}) for rule in (*hearing.secrets, *known))
        gone = next(
            (found for start in starts for found in self._grown(start) if self._earned(found)), None
        )
        if gone is None:
            return set()
        # One guess may do the work of several rules that ask for the same thing.
        for rule in hearing.secrets:
            if rule not in gone and self._difference(gone | {rule}) is None:
                gone |= {rule}
        earned = self._earned(gone)
        return earned | {rule for rule in hearing.secrets if self._serves(rule, earned)}

    def _grown(self, gone: frozenset[int]) -> Iterator[frozenset[int]]:
        """The sets with these rules in them that the guess can replace.

        Where the guess does more than they did, it may be doing the work of another rule too.
        """
        hearing = self._hearing
        if gone in self._tried or len(self._tried) > _MOST_TRIES:
            return
        self._tried.add(gone)
        if (difference := self._difference(gone)) is None:
            yield gone
            return
        at, trial = difference
        position, facts = hearing.positions[at], hearing.facts(at)
        theirs = trial.at(position)
        if hearing.without(gone).at(position).keys() == theirs.keys():
            return  # the guess is silent here, and one of these rules was not
        sorts = {fact.sort for fact in facts.keys() ^ theirs.keys()}
        for rule in hearing.rules:
            lost = facts.keys() ^ hearing.without({rule}).at(position).keys()
            if rule not in gone and any(fact.sort in sorts for fact in lost):
                yield from self._grown(gone | {rule})

    def _difference(self, gone: frozenset[int]) -> tuple[int, Conduct] | None:
        """None if the guess can stand in the place of the first or the last of these."""
        found = None
        for place in dict.fromkeys((min(gone), max(gone))):
            trial = self._hearing.swapped(gone, self._guess, place)
            if (at := self._first_unlike(trial)) is None:
                return None
            found = at, trial
        return found

    def _first_unlike(self, trial: Conduct) -> int | None:
        hearing, positions = self._hearing, self._hearing.positions
        for at in (*self._telling[-8:], *range(len(positions))):
            if trial.at(positions[at]).keys() != hearing.facts(at).keys():
                self._telling += [at] * (at not in self._telling[-8:])
                return at
        return None

    def _earned(self, gone: frozenset[int]) -> set[int]:
        """Any true guess can replace a rule that makes no difference, which is not to crack it."""
        return {
            rule
            for rule in gone
            if self._is_quoted(rule)
            or self._first_unlike(self._hearing.without({rule})) is not None
            or self._is_covered(rule)
        }

    def _is_quoted(self, rule: int) -> bool:
        return set(map(gist, self._hearing.sentences(rule))) <= set(map(gist, self._guess))

    def _is_covered(self, rule: int) -> bool:
        """Whether the guess, by itself, does all that the rule does by itself."""
        hearing = self._hearing
        ours = hearing.conduct([(0, one) for one in hearing.sentences(rule)])
        theirs, does_anything = hearing.conduct([(0, one) for one in self._guess]), False
        for position in hearing.positions:
            if position.is_legal and (facts := ours.at(position)):
                does_anything = True
                if not facts.keys() <= theirs.at(position).keys():
                    return False
        return does_anything

    def _serves(self, rule: int, cracked: set[int]) -> bool:
        """Whether it only keeps a memory for those cracked, as the guess does for itself."""
        hearing, sentences = self._hearing, self._hearing.sentences(rule)
        read = {name for other in cracked for name in names_in(hearing.sentences(other))}
        only_remembers = all(isinstance(one, t.When) for one in sentences) and all(
            isinstance(outcome, t.Memory) for outcome in outcomes_in(sentences)
        )
        return only_remembers and bool(names_set(self._guess) and names_in(sentences) & read)
