"""What an author may want to know about a rule that the table would take."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.printer import write
from mao.language.words import number_name
from mao.model.settings import Setup
from mao.workshop.budget import Budget
from mao.workshop.outlook import Outlook, outlook_of
from mao.workshop.overlaps import cancelled, only_cancels
from mao.workshop.parts import moves_cards, trigger_of
from mao.workshop.reliance import lacks, waits_for
from mao.workshop.situations import World
from mao.workshop.trial import BUDGET, Trial, try_out

ROUNDS: Final = 100
FEWEST_ROUNDS: Final = 6  # with fewer, a trial says too little about how often a rule applies
FEWEST_USES: Final = 6  # with fewer, it gives the count and not a rate
RARE: Final = 2.5  # rounds for each time that it applies
MUCH_LONGER: Final = 1.8
_GLANCE: Final = 4000  # the budget while a person types

# How often these happen is up to people, and a trial's players neither chat nor slip.
_UNTRIED: Final = (t.IsPenalised, t.FailsToWin, t.Says, t.Does)


def warnings(
    rule: t.Rule,
    setup: Setup,
    known_added: Sequence[str],
    known: Collection[str],
    players: int,
    thorough: bool,
) -> tuple[str, ...]:
    """From the author's known rules alone. Only if `thorough` are trial rounds played."""
    outlook = outlook_of(setup, known_added, known).playable()
    found = list(dict.fromkeys(_unsupported(rule, outlook)))
    if thorough:
        found += _from_trials(rule, outlook, players, says_how_often=not found)
    return tuple(found)


def _unsupported(rule: t.Rule, outlook: Outlook) -> Iterator[str]:
    old, sentences = outlook.laws.rules, t.sentences_in(rule)
    whole = Laws((*old, rule))
    for count, sentence in enumerate(sentences):
        lack = lacks(sentence, whole) or waits_for(sentence, whole)
        if not lack and only_cancels(sentence):
            world, before = World.of(outlook.setup.settings, whole), Laws(old + sentences[:count])
            if next(cancelled(sentence, before, world, Budget(_GLANCE)), None) is None:
                lack = "has what this one takes away"
        if lack:
            yield f"No rule that you know of {lack}, so this may never apply."


def _from_trials(
    rule: t.Rule, outlook: Outlook, players: int, says_how_often: bool
) -> Iterator[str]:
    says_how_often &= all(map(_can_be_counted, t.sentences_in(rule)))
    if not (says_how_often or moves_cards(rule)):
        return
    trial = try_out(outlook.plus(write(rule)), players, BUDGET, ROUNDS)
    if says_how_often and trial.rounds >= FEWEST_ROUNDS and trial.uses * RARE < trial.rounds:
        yield _rarity(trial)
    if moves_cards(rule) and trial.rounds:
        usual = try_out(outlook, players, BUDGET // 2, ROUNDS)
        if usual.moves:
            ratio = (trial.moves / trial.rounds) / (usual.moves / usual.rounds)
            if ratio >= MUCH_LONGER:
                times = "twice" if round(ratio) == 2 else f"{_roughly(ratio)} times"
                yield f"With this rule rounds would be about {times} as long."


def _can_be_counted(sentence: t.Sentence) -> bool:
    is_tried = isinstance(sentence, t.When | t.Fit | t.JumpIn | t.Parry)
    return is_tried and not isinstance(trigger_of(sentence), _UNTRIED)


def _rarity(trial: Trial) -> str:
    if not trial.uses:
        return f"This rule would hardly ever apply: not once in {trial.rounds} trial rounds."
    if trial.uses < FEWEST_USES:
        times = {1: "once", 2: "twice"}.get(trial.uses, f"{number_name(trial.uses)} times")
        return f"This rule would rarely apply: only {times} in {trial.rounds} trial rounds."
    rounds = _roughly(trial.rounds / trial.uses)
    return f"This rule would rarely apply: about once in {rounds} rounds."


def _roughly(number: float) -> str:
    """No more exact than a few dozen rounds can make it."""
    step = 1 if number < 10 else 5 if number < 30 else 10
    return number_name(step * int(number / step + 0.5))
