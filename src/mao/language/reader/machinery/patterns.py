"""What a pattern tells before any text is read: its first words, and those it cannot do without."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

# What a phrase can begin with, besides a given word.
ANY, NOTHING, DIGITS, QUOTED = "<any>", "<nothing>", "<digits>", "<quoted>"
Words = frozenset[str]
Source = Words | str  # a pattern, or what a phrase that code finds can begin with

# To need one of these rules out few texts.
_COMMON = frozenset(
    {
        ANY,
        DIGITS,
        QUOTED,
        ",",
        ".",
        "a",
        "the",
        "you",
        "be",
        "card",
        "play",
        "on",
        "of",
        "say",
        "if",
    }
)


class Clues(NamedTuple):
    opening: Words
    needs: tuple[Words, ...]  # the text must hold a word of each


class Survey:
    """The clues to every phrase of a grammar."""

    def __init__(self, sources: Mapping[str, Sequence[Source]]) -> None:
        self._sources = sources
        self._openings: dict[str, Words] = {}
        self._needs: dict[str, list[Words]] = {}

    def clues(self, source: Source) -> Clues:
        return Clues(self._opening(source), tuple(self._needed(source)))

    def _opening(self, source: Source) -> Words:
        return _opening(parts_of(source), self._opening_of) if isinstance(source, str) else source

    def _opening_of(self, name: str) -> Words:
        if name not in self._openings:
            self._openings[name] = Words().union(*map(self._opening, self._sources[name]))
        return self._openings[name]

    def _needed(self, source: Source) -> list[Words]:
        if isinstance(source, str):
            return _needs(parts_of(source), self._needed_by)
        return [] if source & {ANY, NOTHING} else [source]

    def _needed_by(self, name: str) -> list[Words]:
        if name not in self._needs:
            self._needs[name] = []  # within itself, a phrase is taken to need nothing
            self._needs[name] = _either(list(map(self._needed, self._sources[name])))
        return self._needs[name]


def parts_of(pattern: str) -> list[str]:
    """Last first, to be popped."""
    return re.findall(r"<[\w:]+>|[()\[\]|]|[^\s()\[\]|<]+", pattern)[::-1]


def _opening(parts: list[str], of_phrase: Callable[[str], Words] | None) -> Words:
    """The words that a choice can begin with. With no `of_phrase`, it is only passed over."""
    words: set[str] = set()
    empty = True  # whether this alternative can have taken no word so far
    while parts and parts[-1] not in ")]":
        part = parts.pop()
        if part == "|":
            words |= {NOTHING} if empty else set()
            empty = True
            continue
        if part in "([":
            first = _opening(parts, of_phrase if empty else None)
            first |= {NOTHING} if parts.pop() == "]" else set()
        elif part[0] == "<" and of_phrase and empty:
            first = of_phrase(part[1:-1].partition(":")[0])
        else:
            first = frozenset({part})
        if empty:
            words |= first - {NOTHING}
            empty = NOTHING in first
    return frozenset(words | {NOTHING} if empty else words)


def _needs(parts: list[str], of_phrase: Callable[[str], list[Words]]) -> list[Words]:
    """Sets of words, of each of which a choice must take one."""
    alternatives: list[list[Words]] = [[]]
    while parts and parts[-1] not in ")]":
        part = parts.pop()
        if part == "|":
            alternatives.append([])
        elif part in "([":
            inner = _needs(parts, of_phrase)
            alternatives[-1] += inner if parts.pop() == ")" else []
        elif part[0] == "<":
            alternatives[-1] += of_phrase(part[1:-1].partition(":")[0])
        else:
            alternatives[-1].append(frozenset({part}))
    return _either(alternatives)


def _either(alternatives: list[list[Words]]) -> list[Words]:
    if len(alternatives) == 1:
        return alternatives[0]
    if not all(alternatives):
        return []
    return [Words().union(*(min(needs, key=_likelihood) for needs in alternatives))]


def _likelihood(words: Words) -> int:
    return len(words) + 50 * len(words & _COMMON)
