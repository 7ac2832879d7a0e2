"""Clauses known by their words, in any order: "no way to block it", "it can't be blocked".

That is safe only where no order of those words means anything else. Every word must still be on
the clause's short list, so one that names a card, a number or another deed is never taken.
"""

from collections.abc import Iterator
from typing import Any

from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.thesaurus import FILLERS
from mao.language.reader.machinery.tokens import MARKS

_NEGATIONS = frozenset({"not", "no", "never", "nothing", "nobody", "without", "none"})
_GLUE = "the a it that this be to of as can will do there with for then"
_JOINTS = MARKS | {"and", "but", "so", "if", "when", "whenever", "on", "after", "by"}
_LONGEST = 14


def gist(
    name: str, value: Any, needs: str, may: str = "", negated: bool | None = False, cost: int = 0
) -> None:
    """Adds a clause with a word from each of the groups in `needs`, which commas part.

    Its other words are those in `may`. It has one negation or none, or any if `negated` is None.
    """
    groups = [frozenset(group.split()) for group in needs.split(",")]
    words = FILLERS.union(f"{_GLUE} {may}".split(), *groups, () if negated is False else _NEGATIONS)
    grammar.know(words)

    @grammar.finder(name, words)
    def find(search: Search, at: int) -> Iterator[Found]:
        seen: set[str] = set()
        negations = 0
        for end, senses in enumerate(search.senses[at : at + _LONGEST], at + 1):
            if senses.isdisjoint(words):
                return
            seen |= senses
            negations += not senses.isdisjoint(_NEGATIONS)
            whole = end == len(search.tokens) or search.tokens[end].word in _JOINTS
            if whole and negated in (None, negations) and all(seen & group for group in groups):
                yield Found(end, value, cost)
