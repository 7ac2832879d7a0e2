"""Phrases that combine, and a search for every way in which they cover the tokens.

A pattern is words, `a | b` for a choice, `( )` for a group, `[ ]` for something optional, and
`<name>` for another phrase. That phrase's value reaches the builder as the argument `name`, or as
`other` if it is written `<name:other>`. A phrase may not begin with itself.

A builder returns the phrase's value, a list of values if it has several readings, or None if it
has none. Where readings compete, the one of least cost wins, and a tie is put to the author.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from mao.language.errors import Unreadable
from mao.language.reader.machinery.patterns import (
    ANY,
    DIGITS,
    NOTHING,
    QUOTED,
    Clues,
    Source,
    Survey,
    parts_of,
)
from mao.language.reader.machinery.thesaurus import FILLERS
from mao.language.reader.machinery.tokens import Token

__all__ = ["ANY", "DIGITS", "NOTHING", "QUOTED", "Found", "Search", "Tangled", "grammar"]

# Counted in steps, not seconds, so that a text gets the same answer on every machine.
_PATIENCE = 150_000
_STEPS_A_TOKEN = 100  # to set up another search
_FILLER_COST = 2


class Found(NamedTuple):
    end: int
    value: Any
    cost: int = 0


_Partial = tuple[int, tuple[tuple[str, Any], ...], int]  # position, arguments, cost
_Step = Callable[["Search", list[_Partial]], list[_Partial]]
_Finder = Callable[["Search", int], Iterable[Found]]
_Builder = TypeVar("_Builder", bound=Callable[..., Any])


class Tangled(Exception):
    """The text can be cut up in too many ways to try them all."""


class Grammar:
    def __init__(self) -> None:
        self._finders: dict[str, list[tuple[_Finder, Source]]] = {}
        self._silent: set[str] = set()
        self._used: set[str] = set()
        self._words = set(FILLERS)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(self._words)

    def know(self, words: Iterable[str]) -> None:
        """Words that a finder looks for by itself."""
        self._words.update(words)

    @cached_property
    def finders(self) -> dict[str, list[tuple[_Finder, Clues]]]:
        """Each with the words that it cannot do without, since most can then be passed over."""
        assert self._used <= self._finders.keys(), f"unknown: {self._used - self._finders.keys()}"
        survey = Survey({name: [s for _, s in finders] for name, finders in self._finders.items()})
        return {
            name: [(find, survey.clues(source)) for find, source in finders]
            for name, finders in self._finders.items()
        }

    def finder(self, name: str, starts: Iterable[str] = (ANY,)) -> Callable[[_Finder], _Finder]:
        """A phrase found by code. It begins with one of `starts`: words, or the marks above."""

        def register(find: _Finder) -> _Finder:
            self._finders.setdefault(name, []).append((find, frozenset(starts)))
            return find

        return register

    def add(self, name: str, pattern: str, build: Callable[..., Any], cost: int = 0) -> None:
        parts = parts_of(pattern)
        step = self._choice(parts)
        assert not parts, f"unbalanced pattern: {pattern}"

        def find(search: Search, start: int) -> Iterable[Found]:
            for end, arguments, spent in step(search, [(start, (), cost)]):
                try:
                    value = build(**dict(arguments))
                except Unreadable as reason:
                    search.objections.append((start, end, str(reason)))
                    continue
                for one in value if isinstance(value, list) else [value]:
                    if one is not None:
                        yield Found(end, one, spent)

        self._finders.setdefault(name, []).append((find, pattern))

    def phrase(self, name: str, pattern: str, cost: int = 0) -> Callable[[_Builder], _Builder]:
        def register(build: _Builder) -> _Builder:
            self.add(name, pattern, build, cost)
            return build

        return register

    def table(self, name: str, values: Mapping[str, Any], cost: int = 0) -> None:
        """Patterns with fixed values."""
        for pattern, value in values.items():
            self.add(name, pattern, lambda value=value, **_: value, cost)

    def silence(self, *names: str) -> None:
        """Keeps these phrases' values from the builders."""
        self._silent.update(names)

    def synonyms(self, **patterns: str) -> None:
        """Phrases that carry no value."""
        self.silence(*patterns)
        for name, pattern in patterns.items():
            self.table(name, {pattern: True})

    def _choice(self, parts: list[str]) -> _Step:
        sequences: list[list[_Step]] = [[]]
        firsts: dict[int, str] = {}  # the word that a sequence must begin with, if any
        while parts and parts[-1] not in ")]":
            part = parts.pop()
            if part == "|":
                sequences.append([])
            elif part in "([":
                group = self._choice(parts)
                sequences[-1].append(_optional(group) if parts.pop() == "]" else group)
            else:
                if part[0] != "<" and not sequences[-1]:
                    firsts[len(sequences) - 1] = part
                sequences[-1].append(self._named(part) if part[0] == "<" else self._word(part))

        guarded = [(firsts.get(index), sequence) for index, sequence in enumerate(sequences)]

        def step(search: Search, partials: list[_Partial]) -> list[_Partial]:
            reached: list[_Partial] = []
            words = search.reach[partials[0][0]] if len(partials) == 1 else None
            for first, sequence in guarded:
                if first and words is not None and first not in words:
                    continue
                alive = partials
                for item in sequence:
                    if not (alive := item(search, alive)):
                        break
                reached += alive
            search.spend(len(reached))
            return reached

        return step

    def _word(self, word: str) -> _Step:
        self._words.add(word)
        return lambda search, partials: [
            (at + taken, arguments, cost + (taken - 1) * _FILLER_COST)
            for at, arguments, cost in partials
            if (taken := search.reach[at].get(word))
        ]

    def _named(self, part: str) -> _Step:
        name, _, argument = part[1:-1].partition(":")
        self._used.add(name)

        def step(search: Search, partials: list[_Partial]) -> list[_Partial]:
            silent = name in self._silent and not argument
            return [
                (end, given if silent else (*given, (argument or name, value)), cost + more)
                for at, given, cost in partials
                for end, value, more in search.find(name, at)
            ]

        return step


def _optional(step: _Step) -> _Step:
    return lambda search, partials: partials + step(search, partials)


class Search:
    """One text being read. It remembers what it found at each place."""

    def __init__(self, grammar: Grammar, text: str, tokens: list[Token]) -> None:
        self.text, self.tokens = text, tokens
        self.senses = [*(token.senses for token in tokens), frozenset[str]()]
        # How many tokens it takes to read each word from each place.
        self.reach = [dict.fromkeys(senses, 1) for senses in self.senses]
        for at in reversed(range(len(tokens))):
            if self.senses[at] & FILLERS:
                beyond = {word: taken + 1 for word, taken in self.reach[at + 1].items()}
                self.reach[at] = beyond | self.reach[at]
        self._openings = [{*words, ANY, NOTHING} for words in self.reach]
        for here, token in zip(self._openings, tokens, strict=False):
            here.update([QUOTED] if token.quoted else [DIGITS] if token.word.isdecimal() else [])
        self.objections: list[
            tuple[int, int, str]
        ] = []  # where a phrase lay, and why it was no good
        self.found: dict[tuple[str, int], list[Found]] = {}
        self.understood = 0  # how many tokens from the start were cut into whole pieces
        self.parted = 0  # and how many made whole sentences
        self.sentences: dict[int, dict[int, list[Any]]] = {}  # cuts, by start and end
        self._grammar = grammar
        self._words = frozenset[str]().union(*self._openings)
        self._usable: dict[str, list[tuple[_Finder, frozenset[str]]]] = {}
        self._steps = [0]

    def of(self, tokens: list[Token]) -> Search:
        """A search of the same text's tokens in another order, out of the same patience."""
        self.spend(_STEPS_A_TOKEN * len(tokens))
        search = Search(self._grammar, self.text, tokens)
        search.share_patience(self)
        return search

    def share_patience(self, other: Search) -> None:
        self._steps = other._steps

    def find(self, name: str, at: int) -> list[Found]:
        if (known := self.found.get((name, at))) is None:
            costs: dict[tuple[int, Any], int] = {}
            here = self._openings[at]
            self.spend(1)
            for finder, opening in self._finders(name):
                if here.isdisjoint(opening):
                    continue
                self.spend(2)
                for end, value, cost in finder(self, at):
                    self.spend(end - at)  # a longer phrase has a larger value to compare
                    costs[end, value] = min(cost, costs.get((end, value), cost))
            known = self.found[name, at] = [Found(*key, cost) for key, cost in costs.items()]
        return known

    def _finders(self, name: str) -> list[tuple[_Finder, frozenset[str]]]:
        """Those for which this text has the words, each with what it can begin with."""
        if name not in self._usable:
            self._usable[name] = [
                (finder, opening)
                for finder, (opening, needs) in self._grammar.finders[name]
                if not any(map(self._words.isdisjoint, needs))
            ]
        return self._usable[name]

    def spend(self, steps: int) -> None:
        self._steps[0] += steps
        if self._steps[0] > _PATIENCE:
            raise Tangled

    def adjoins(self, at: int) -> bool:
        """Whether this token was typed straight after the last. In a retelling it may not be."""
        last, token = self.tokens[at - 1 : at + 1]
        between = self.text[last.end : token.start]
        return last.start <= token.start and not any(map(str.isalnum, between))

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


grammar = Grammar()
