"""Phrases that combine, and a search for every way in which they cover the tokens.

A pattern is words, `a | b` for a choice, `( )` for a group, `[ ]` for something optional, and
`<name>` for another phrase. That phrase's value reaches the builder as the argument `name`, or as
`other` if it is written `<name:other>`. A phrase may not begin with itself.

A builder returns the phrase's value, a list of values if it has several readings, or None if it
has none. Where readings compete, the one of least cost wins, and a tie is put to the author.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from mao.language.errors import Unreadable
from mao.language.reader.tokens import Token

# Counted in steps, not seconds, so that a text gets the same answer on every machine.
_PATIENCE = 70_000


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
        self.finders: dict[str, list[_Finder]] = {}
        self._silent: set[str] = set()
        self._words: set[str] = set()

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(self._words)

    def know(self, words: Iterable[str]) -> None:
        """Words that a finder looks for by itself."""
        self._words.update(words)

    def finder(self, name: str) -> Callable[[_Finder], _Finder]:
        def register(find: _Finder) -> _Finder:
            self.finders.setdefault(name, []).append(find)
            return find

        return register

    def add(self, name: str, pattern: str, build: Callable[..., Any], cost: int = 0) -> None:
        parts = re.findall(r"<[\w:]+>|[()\[\]|]|[^\s()\[\]|]+", pattern)[::-1]
        step = self._choice(parts)
        assert not parts, f"unbalanced pattern: {pattern}"

        def find(search: Search, start: int) -> Iterable[Found]:
            for end, arguments, spent in step(search, [(start, (), cost)]):
                try:
                    value = build(**dict(arguments))
                except Unreadable as reason:
                    search.objections.append((end, str(reason)))
                    continue
                for one in value if isinstance(value, list) else [value]:
                    if one is not None:
                        yield Found(end, one, spent)

        self.finder(name)(find)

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
        while parts and parts[-1] not in ")]":
            part = parts.pop()
            if part == "|":
                sequences.append([])
            elif part in "([":
                group = self._choice(parts)
                sequences[-1].append(_optional(group) if parts.pop() == "]" else group)
            else:
                sequences[-1].append(self._named(part) if part[0] == "<" else self._word(part))

        def step(search: Search, partials: list[_Partial]) -> list[_Partial]:
            reached: list[_Partial] = []
            for sequence in sequences:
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
            (at + 1, arguments, cost)
            for at, arguments, cost in partials
            if word in search.senses[at]
        ]

    def _named(self, part: str) -> _Step:
        name, _, argument = part[1:-1].partition(":")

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
        self.objections: list[tuple[int, str]] = []  # where a phrase ended, and why it was no good
        self.found: dict[tuple[str, int], list[Found]] = {}
        self.understood = 0  # how many tokens from the start were cut into whole pieces
        self._grammar = grammar
        self._steps = 0

    def find(self, name: str, at: int) -> list[Found]:
        if (name, at) not in self.found:
            costs: dict[tuple[int, Any], int] = {}
            for finder in self._grammar.finders[name]:
                self.spend(1)
                for end, value, cost in finder(self, at):
                    self.spend(end - at)  # a longer phrase has a larger value to compare
                    costs[end, value] = min(cost, costs.get((end, value), cost))
            self.found[name, at] = [Found(*key, cost) for key, cost in costs.items()]
        return self.found[name, at]

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _PATIENCE:
            raise Tangled

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


grammar = Grammar()
