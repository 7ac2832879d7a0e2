"""Making up a rule: for a bot that wins or deals, or for a person who would rather not.

A solo code names its rules only through what is drawn here, so a change to the cues, the phrases,
the weights or the limits gives every code other rules.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from mao.language import tree as t
from mao.language.normal import normalise
from mao.language.printer import write
from mao.model.settings import Difficulty, Setup
from mao.workshop.dice import Dice
from mao.workshop.invention.fitness import Fitness
from mao.workshop.invention.ideas import Idea, Ideas
from mao.workshop.outlook import Outlook, outlook_from
from mao.workshop.parts import moves_cards
from mao.workshop.trial import BUDGET, ROUNDS, try_out
from mao.workshop.vetting import vet

TRIALS: Final = 2  # of rules that move cards, before it settles for words or a gesture


def invent(
    setup: Setup,
    in_force: Sequence[str],
    players: int,
    rng: Random,
    difficulty: Difficulty = "medium",
) -> t.Rule:
    """A rule that passes vetting together with the added rules `in_force`."""
    return _invent(Outlook(setup, tuple(in_force)), players, Dice(rng), difficulty)


def suggest(setup: Setup, known: Sequence[str], rng: Random, players: int = 4) -> t.Rule:
    """The same from an author's `known` rules alone, so that it gives no hidden one away."""
    dice = Dice(rng)
    difficulty: Difficulty = dice.pick(("easy", "medium"))
    return _invent(outlook_from(setup, known).playable(), players, dice, difficulty)


def _invent(table: Outlook, players: int, dice: Dice, difficulty: Difficulty) -> t.Rule:
    setup = table.setup
    players = max(setup.settings.min_players, min(players, setup.settings.max_players))
    for idea in _best_first(table, players, dice, difficulty):
        rule = normalise(idea)
        if vet(rule, setup, table.added, table.sentences, players, simulate=False) is None:
            return rule
    raise AssertionError("a new phrase for a draw is always taken")


def _best_first(table: Outlook, players: int, dice: Dice, difficulty: Difficulty) -> Iterator[Idea]:
    laws, book = table.laws, len(table.setup.sentences)
    ideas = Ideas(laws.rules, sum(source >= book for source in laws.source), difficulty, dice)
    fitness, trials = Fitness(table, players), TRIALS
    for sort in ideas.by_consequence():
        for idea in sort:
            is_costly = moves_cards(idea)
            if is_costly and trials <= 0:
                break
            if not fitness.looks_right(idea):
                continue
            if not is_costly:
                yield idea
                continue
            trials -= 1 if fitness.is_sure else TRIALS
            if fitness.plays_well(idea) and (fitness.is_sure or _passes(idea, table, players)):
                yield idea
            break
    # A crowded table has no cue left that stands apart, and tiny hands have few that come up.
    for level in (difficulty, "easy"):
        yield from (idea for idea in ideas.phrases(level) if fitness.looks_right(idea, False))
    resorts = ideas.last_resort(t.Plays()), ideas.last_resort(t.Draws())
    yield from sorted(resorts, key=fitness.firings, reverse=True)


def _passes(idea: Idea, table: Outlook, players: int) -> bool:
    """All its rounds end well within the budget, so vetting's own trial ends the same way."""
    trial = try_out(table.plus(write(normalise(idea))), players, BUDGET // 3)
    return trial.won == ROUNDS and not trial.hollow
