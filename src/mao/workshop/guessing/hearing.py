"""A guess beside a table's rules, and the positions in which they are compared."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from mao.language import tree as t
from mao.language.laws import Laws, laws_of
from mao.model.settings import Setup
from mao.workshop.guessing.conduct import Conduct, Facts
from mao.workshop.guessing.positions import Survey
from mao.workshop.guessing.readings import Sentences, readings, with_own_memory
from mao.workshop.guessing.spelling import Spelling
from mao.workshop.guessing.walking import Walker


class Hearing:
    """The table's rules are numbered through the rulebook's, then the added ones."""

    def __init__(
        self,
        rule: t.Rule,
        setup: Setup,
        in_force: Sequence[str],
        known: Collection[str],
        players: int,
    ) -> None:
        self.setup, self.guess = setup, with_own_memory(t.sentences_in(rule))
        texts = (*setup.sentences, *in_force)
        self.laws = laws_of(texts)
        self.rules = range(len(texts))
        is_secret = [clause.secret for clause in setup.clauses for _ in clause.rules]
        is_secret += [True] * len(in_force)
        self.secrets = [at for at in self.rules if is_secret[at] and texts[at] not in known]

        self.walker = Walker(setup, self.laws, Laws(self.guess), players)
        self.readings = readings(self.guess, self.laws)
        self.survey = Survey(self.walker, self.readings)
        self.positions = self.survey.positions
        self._spelling = Spelling(self.laws)
        self._without: dict[frozenset[int], Conduct] = {}
        self.table = self.without(())
        self._facts: list[Facts | None] = [None] * len(self.positions)

    def facts(self, at: int) -> Facts:
        """What the table does in a position."""
        facts = self._facts[at]
        if facts is None:
            facts = self._facts[at] = self.table.at(self.positions[at])
        return facts

    def sentences(self, rule: int) -> Sentences:
        laws = self.laws
        return tuple(one for at, one in enumerate(laws.rules) if laws.source[at] == rule)

    def kept(self, gone: Collection[int]) -> list[tuple[int, t.Sentence]]:
        """The other rules' sentences, with their numbers."""
        source = self.laws.source
        return [(at, one) for at, one in enumerate(self.laws.rules) if source[at] not in gone]

    def conduct(self, rules: Sequence[tuple[int, t.Sentence]]) -> Conduct:
        return Conduct(rules, self.setup.settings, self._spelling)

    def without(self, gone: Iterable[int]) -> Conduct:
        key = frozenset(gone)
        if key not in self._without:
            self._without[key] = self.conduct(self.kept(key))
        return self._without[key]

    def swapped(self, gone: Collection[int], guess: Sentences, place: int | None = None) -> Conduct:
        """Without some rules, and with the guess in the place of a rule, or else as the newest."""
        number = len(self.laws.rules) if place is None else self.laws.source.index(place)
        rules = self.kept(gone) + [(number, sentence) for sentence in guess]
        return self.conduct(sorted(rules, key=lambda pair: pair[0]))

    @cached_property
    def told(self) -> Conduct:
        return self.without(self.secrets)
