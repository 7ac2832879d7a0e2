"""Where a later sentence takes away something that an earlier one gives."""

from collections.abc import Callable, Iterator
from typing import Final

from mao.language import tree as t
from mao.language.bans import call_for
from mao.language.laws import Laws, gist
from mao.language.lore import Lore
from mao.language.meaning import waives
from mao.language.words import Message
from mao.workshop.budget import Budget, Spent
from mao.workshop.distances import both, to_case
from mao.workshop.parts import branches, every, kind_played, outcomes_in, printed_as
from mao.workshop.situations import Situations, World

STEPS: Final = 500

Undoes = Callable[[t.Outcome, t.Outcome], bool]  # the later outcome, then the earlier


def only_cancels(sentence: t.Sentence) -> bool:
    if isinstance(sentence, t.When):
        return all(isinstance(outcome, t.Waive) for outcome in outcomes_in([sentence]))
    return isinstance(sentence, t.Repeal | t.Excuse | t.Allow)


def cancelled(sentence: t.Sentence, laws: Laws, world: World, budget: Budget) -> Iterator[int]:
    """The rules in force that the sentence repeals, excuses, lifts or waives, if only in part."""
    for index, old in laws.in_force.items():
        match sentence, old:
            case t.Repeal(repealed), _:
                is_hit = gist(repealed) == gist(old)
            case t.Excuse(duty), t.JumpIn(str(words)):
                is_hit = waives(duty, t.MustSay(t.Phrases((words,))))
            case t.Excuse(duty), _:
                is_hit = any(waives(duty, outcome) for outcome in outcomes_in([old]))
            case t.Allow(speech), t.Ban():
                is_hit = _lifts(speech, old.speech) and _meet(sentence, old, world, budget)
            case t.When(), t.When():
                is_hit = undoes(sentence, old, _waives, world, budget)
            case _:
                is_hit = False
        if is_hit:
            yield index


def undoes(new: t.When, old: t.When, how: Undoes, world: World, budget: Budget) -> bool:
    """Whether one action can set both off, so that the later undoes part of the earlier."""
    return type(new.trigger) is type(old.trigger) and any(
        any(how(later, earlier) for later in these for earlier in those)
        and _meet(new, old, world, budget, new_holds, old_holds)
        for new_holds, these in branches(new)
        for old_holds, those in branches(old)
    )


def _waives(later: t.Outcome, earlier: t.Outcome) -> bool:
    return isinstance(later, t.Waive) and waives(later.outcome, earlier)


def _lifts(allowed: t.Speech, banned: t.Speech) -> bool:
    if allowed == banned or banned == t.Talk():
        return True
    if isinstance(allowed, t.Talk | t.Question | t.Longer):
        return False
    if isinstance(allowed, t.WordOf):
        return isinstance(banned, t.Phrases) and any(
            call_for(allowed, Message(text)) for text in banned.texts
        )
    if isinstance(allowed, t.WordWith):
        if isinstance(banned, t.Phrases):
            return any(call_for(allowed, Message(text)) for text in banned.texts)
        return isinstance(banned, t.WordWith)
    # Names and the rules' phrases differ from table to table, so these may be among them.
    lore = Lore(allowed.texts, allowed.texts)
    return any(call_for(banned, Message(text), lore) for text in allowed.texts)


def _meet(
    new: t.Sentence,
    old: t.Sentence,
    world: World,
    budget: Budget,
    new_holds: bool = True,
    old_holds: bool = True,
) -> bool:
    these, those = kind_played(new), kind_played(old)
    is_plain = not every(t.Disguised, (these, those))
    if these and those and is_plain and printed_as(these).isdisjoint(printed_as(those)):
        return False
    wanted = both(to_case(new, new_holds), to_case(old, old_holds))
    try:
        return Situations((new, old), world, budget).find(wanted, STEPS) is not None
    except Spent:
        return True  # they speak of the same cards, and nothing has shown them apart
