"""Judging a lone player's guess at a secret rule by what it does, however it is worded.

A guess is right if the table would behave just as it does with the guess in a secret's place.
"""

from collections.abc import Collection, Sequence

from mao.language import tree as t
from mao.language.printer import write
from mao.model.records import Guess
from mao.model.settings import Setup
from mao.workshop.guessing.cracking import cracked
from mao.workshop.guessing.hearing import Hearing
from mao.workshop.guessing.refuting import Refutation


def judge(
    rule: t.Rule, setup: Setup, in_force: Sequence[str], known: Collection[str], players: int
) -> Guess:
    """`in_force` are the added rules, oldest first. `known` is all that was told or cracked."""
    text, hearing = write(rule), Hearing(rule, setup, in_force, known, max(2, players))
    found = cracked(hearing)
    secrets = sorted(found.intersection(hearing.secrets))
    first_added = len(setup.sentences)
    rules = tuple(at - first_added for at in secrets if at >= first_added)
    clauses = tuple(clause for clause, at in _first_sentences(setup).items() if at in secrets)
    if rules or clauses:
        return Guess(text, "right", rules, clauses)
    if found and not secrets:
        return Guess(text, "known")

    refutation = Refutation(hearing)
    if refutation.is_old_news() or (refutation.says_nothing() and _bars_misfits(hearing)):
        return Guess(text, "known")
    return Guess(text, "wrong", counter=refutation.counter_example())


def _first_sentences(setup: Setup) -> dict[int, int]:
    """By clause. A clause is cracked with its first sentence, as the rest are its small print."""
    firsts, at = {}, 0
    for number, clause in enumerate(setup.clauses):
        if clause.rules:
            firsts[number] = at
        at += len(clause.rules)
    return firsts


def _bars_misfits(hearing: Hearing) -> bool:
    """For a guess that changes nothing: whether that is because its player knows what fits."""
    knows_fit = any(isinstance(rule, t.Fit) for rule in hearing.told.laws.rules)
    return knows_fit and all(isinstance(sentence, t.Fit) for sentence in hearing.guess)
