"""A table's rules, either all of them or as far as one player knows them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mao.bots.knowledge import with_common_sense
from mao.language.laws import Laws, laws_of
from mao.model.settings import Clause, Setup


class Outlook(NamedTuple):
    setup: Setup  # it has no clause that is hidden
    added: tuple[str, ...]
    hides_book: bool = False
    hides_added: bool = False

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.setup.sentences + self.added

    @property
    def laws(self) -> Laws:
        return laws_of(self.sentences)

    @property
    def is_complete(self) -> bool:
        """Everybody can see whether rules are kept from them, so answers may depend on this."""
        return not (self.hides_book or self.hides_added)

    def plus(self, text: str) -> "Outlook":
        return self._replace(added=(*self.added, text))

    def playable(self) -> "Outlook":
        """With rank or suit standing in, where the player has not been told what fits."""
        told = self.setup.sentences if self.hides_book else self.sentences
        assumed = with_common_sense(told)[: -len(told) or None]
        clauses = (Clause("", (), assumed), *self.setup.clauses)
        return self._replace(setup=replace(self.setup, clauses=clauses))


def outlook_of(setup: Setup, in_force: Sequence[str], known: Collection[str]) -> Outlook:
    """`known` is every sentence that a player has been told, and `in_force` the added rules.

    To know a rule is not to know that a hidden one says the same, so copies are counted.
    """
    told, added = Counter(known), Counter(in_force)
    secrets = [text for clause in setup.clauses if clause.secret for text in clause.rules]
    is_told = all(map(told.get, secrets)) and any(told[text] > added[text] for text in secrets)
    clauses = (clause for clause in setup.clauses if is_told or not clause.secret)
    book = tuple(text for clause in clauses for text in clause.rules if text in told)

    rest = list(known)
    for text in book:
        if text in rest:
            rest.remove(text)
    rest = [text for text in rest if text in added]
    later = iter(in_force)
    if not all(text in later for text in rest):  # they were not given in order
        rest = [text for text in in_force if text in rest]
    shown = replace(setup, clauses=(Clause("", (), book),))
    return Outlook(shown, tuple(rest), book != setup.sentences, len(rest) < len(in_force))


def outlook_from(setup: Setup, known: Sequence[str]) -> Outlook:
    """The same, from the known sentences alone. Those that are not the rulebook's were added."""
    added = Counter(known) - Counter(setup.sentences)
    secrets = {text for clause in setup.clauses if clause.secret for text in clause.rules}
    if not secrets <= set(known):
        added = Counter(known) - Counter(text for text in setup.sentences if text not in secrets)
    newest_first = []
    for text in reversed(known):
        newest_first += [text] * (added[text] > 0)
        added[text] -= 1
    return outlook_of(setup, newest_first[::-1], known)
