"""Canonical text to a tree. Strict: casual wording belongs to the reader.

Parsing changes nothing that is shared, so any number of threads may do it at once.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from mao.language import tree as t
from mao.language.automaton import END, Stack, push, table
from mao.language.building import Builder
from mao.language.errors import Unparsed, Unreadable
from mao.language.normal import normalise
from mao.language.terms import tokens_at
from mao.model.actions import MAX_READING

BUILDER: Final = Builder()


@lru_cache(maxsize=4096)
def parse(text: str) -> t.Rule:
    """The rule that a canonical text states, in normal form."""
    if len(text) > MAX_READING:
        raise Unparsed("That is too long for one rule.")
    *_, (stack, at) = steps(text)
    if rest := text[at:].strip():
        raise Unparsed(f'This rule cannot go on with "{rest[:40]}".')
    return finish(stack)


def steps(text: str, stack: Stack | None = None) -> Iterator[tuple[Stack, int]]:
    """The stack and the place in the text, at the start and after each token that can be read."""
    starts_sentence, at = stack is None, 0
    stack = stack or Stack(table().first)
    while True:
        yield stack, at
        rest = text[at:].lstrip(" ")
        for token in tokens_at(rest[:1].lower() + rest[1:] if starts_sentence else rest):
            if pushed := push(stack, token.name, token.value, BUILDER):
                stack, at = pushed, len(text) - len(rest) + len(token.text)
                starts_sentence = token.text.endswith((".", ":"))
                break
        else:
            return


def finish(stack: Stack) -> t.Rule:
    """The rule, if the text may end here."""
    done = push(stack, END, None, BUILDER)
    if done is None:
        raise Unparsed("This rule stops too soon.")
    try:
        return normalise(done.value)
    except RecursionError:
        raise Unreadable("That rule is too tangled.") from None
