"""What a sentence needs from the other rules: a state begun, jokers, a challenge to answer."""

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import walk
from mao.language.normal import conjuncts
from mao.model.cards import JOKER
from mao.workshop.parts import (
    branches,
    counters_in,
    every,
    kind_played,
    outcomes_in,
    printed_as,
    states_in,
    trigger_of,
)


def lacks(sentence: t.Sentence, laws: Laws) -> str | None:
    """What it is written for, and these laws do not have. It follows "no rule"."""
    if isinstance(sentence, t.Repeal):
        return None
    outcomes = list(outcomes_in(laws.in_force.values()))
    remembered = _remembered(laws)
    for name in states_in(sentence):
        if name not in remembered:
            return f'starts "{name}"'
    for name in counters_in(sentence):
        if name not in remembered:
            return f'adds to "{name}"'
    kind = kind_played(sentence)
    if not laws.jokers and kind is not None and printed_as(kind) == {JOKER}:
        return "puts jokers in the pack"
    if isinstance(sentence, t.Parry) and not any(isinstance(o, t.Challenge) for o in outcomes):
        return "makes a challenge for it to answer"
    jumps = [rule for rule in laws.in_force.values() if isinstance(rule, t.JumpIn)]
    only_turns = all(isinstance(one, t.TurnEffect) for one in outcomes_in([sentence]))
    is_ignored = jumps and only_turns and not any(jump.takes_turn for jump in jumps)
    if trigger_of(sentence) == t.JumpsIn() and is_ignored:
        return "makes jumping in a turn, and only a turn can move play on"
    return None


def waits_for(sentence: t.Sentence, laws: Laws) -> str | None:
    """Something common that these laws do not have yet. A later rule may well bring it."""
    outcomes, trigger = list(outcomes_in(laws.in_force.values())), trigger_of(sentence)
    challenges = [one for one in outcomes if isinstance(one, t.Challenge)]
    skips = [one for one in outcomes if isinstance(one, t.Skip | t.MissTurn)]
    if trigger == t.IsSkipped() and not skips and all(one.cards for one in challenges):
        return "skips anybody"
    if trigger == t.JumpsIn() and not laws.has_jumps:
        return "lets anybody jump in"
    if t.Challenged() in _needed(sentence) and not challenges:
        return "makes a challenge"
    return None


def is_forgotten(sentence: t.Sentence, laws: Laws) -> bool:
    """Whether all that it does is to remember things that no rule asks about."""
    rules, outcomes = tuple(laws.in_force.values()), list(outcomes_in([sentence]))
    asked = {*states_in(rules), *counters_in(rules)}
    return bool(outcomes) and all(
        isinstance(one, t.Memory) and _name(one) not in asked for one in outcomes
    )


def _name(memory: t.Memory) -> str:
    if isinstance(memory, t.Begin):
        return memory.state.casefold()
    return (memory.counter if isinstance(memory, t.Count) else memory.name).casefold()


def _needed(sentence: t.Sentence) -> list[t.Condition]:
    """The tests without which nothing comes of it."""
    if isinstance(sentence, t.When) and not sentence.otherwise:
        return conjuncts(sentence.condition)
    return []


def _remembered(laws: Laws) -> set[str]:
    """The names that can be set. A state that only begins while it holds never does."""
    setters = [
        (
            {_name(part) for part in walk(then) if isinstance(part, t.Begin | t.Count)},
            states_in(
                tuple(test for test in tests if not every(t.Not, test) + every(t.AnyOf, test))
            ),
        )
        for rule in laws.in_force.values()
        if isinstance(rule, t.When)
        for holds, then in branches(rule)
        for tests in [conjuncts(rule.condition) if holds else []]
    ]
    names: set[str] = set()
    while more := {name for sets, needs in setters if names >= set(needs) for name in sets} - names:
        names |= more
    return names
