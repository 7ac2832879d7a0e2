"""Judging a lone player's guess at a secret rule."""

from collections.abc import Collection, Sequence

from mao.language import tree as t
from mao.language.laws import gist
from mao.language.parser import parse
from mao.language.printer import write
from mao.model.records import CounterExample, Guess
from mao.model.settings import Setup


def judge(
    rule: t.Rule, setup: Setup, in_force: Sequence[str], known: Collection[str], players: int
) -> Guess:
    """`in_force` are the added rules, oldest first. `known` is all that was told or cracked."""
    guessed = set(map(gist, t.sentences_in(rule)))

    def gists(*texts: str) -> set[str]:
        return {gist(one) for text in texts for one in t.sentences_in(parse(text))}

    def cracks(*texts: str) -> bool:
        return not set(texts) <= set(known) and gists(*texts) <= guessed

    rules = tuple(at for at, text in enumerate(in_force) if cracks(text))
    clauses = tuple(at for at, one in enumerate(setup.clauses) if one.secret and cracks(*one.rules))
    if rules or clauses:
        return Guess(write(rule), "right", rules, clauses)
    if guessed <= gists(*known):
        return Guess(write(rule), "known")
    return Guess(write(rule), "wrong", counter=CounterExample((), "No rule here says that."))
