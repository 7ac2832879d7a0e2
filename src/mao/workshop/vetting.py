"""Whether the table takes a new rule.

A reason is given in full only if it follows from rules that the author knows (S3).
"""

from collections.abc import Collection, Sequence
from typing import Final

from msgspec.structs import replace

from mao.bots.knowledge import outcomes_of, with_common_sense
from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.laws import laws_of
from mao.language.meaning import cards_of, waives
from mao.language.parser import parse
from mao.language.printer import write
from mao.model.settings import Setup
from mao.workshop.dead_ends import why_dead_end
from mao.workshop.idleness import why_idle
from mao.workshop.repeals import repeal_reason, repealed
from mao.workshop.trial import BUDGET, moves_cards, try_out

DOES_NOT_WORK: Final = "That rule does not work at this table."


def vet(
    rule: t.Rule,
    setup: Setup,
    in_force: Sequence[str],
    known: Collection[str],
    players: int,
    simulate: bool = True,
) -> str | None:
    """None if the table takes the rule, or else the reason for its author.

    `in_force` are the added rules, oldest first. `known` is every sentence that the author has
    been told, the rulebook's too.
    """
    try:
        sentence = write(rule)
    except Unreadable as error:
        return str(error)
    rule, book = parse(sentence), sentences_of(setup)
    everything = (*book, *in_force)
    shown = tuple(text for text in everything if text in known)
    knows_all = len(shown) == len(everything)

    if (same := repeated(rule, shown)) is not None:
        return f"That is a rule already: {same}"
    if reason := why_idle(rule, setup.settings, laws_of(everything) if knows_all else None):
        return reason
    # To refuse the twin of a hidden rule would be to confirm it.
    if repeated(rule, everything) is None and (index := repealed(rule, setup)) is not None:
        return repeal_reason(rule, setup) if book[index] in known else DOES_NOT_WORK
    reason = _why_endless(rule, setup, everything, players, BUDGET * simulate)
    if reason is None or knows_all:
        return reason
    shown = with_common_sense(shown)
    return _why_endless(rule, setup, shown, players, BUDGET // 2 * simulate) or DOES_NOT_WORK


def sentences_of(setup: Setup) -> tuple[str, ...]:
    return tuple(text for clause in setup.clauses for text in clause.rules)


def repeated(rule: t.Rule, sentences: Sequence[str]) -> str | None:
    """The sentence that says the same, unless a later one may have undone it."""
    gist = _gist(rule)
    for text in reversed(sentences):
        old = parse(text)
        if _gist(old) == gist:
            return text
        if _may_undo(old, rule):
            break
    return None


def _gist(rule: t.Rule) -> str:
    """A repeated duty or effect applies once, under the older penalty. Case is not spoken."""
    if isinstance(rule, t.When):
        rule = replace(rule, penalty=t.Penalty())
    return repr(rule).casefold()


def _may_undo(later: t.Rule, rule: t.Rule) -> bool:
    match later, rule:
        case t.When() | t.Excuse(), t.When() | t.Excuse():
            return _cancels(later, rule) or _cancels(rule, later)
        case t.Fit(), t.Fit():
            return {later.verdict, rule.verdict} not in ({"can"}, {"cannot"}, {"only"}) and bool(
                set(cards_of(later.kind)) & set(cards_of(rule.kind))
            )
        case (t.Ban(), t.Allow()) | (t.Allow(), t.Ban()):
            return True
        case (t.JumpIn(), t.JumpIn()) | (t.SayToDraw(), t.SayToDraw()):
            return True
    return False


def _cancels(one: t.When | t.Excuse, other: t.Rule) -> bool:
    waived = [o.outcome for o in outcomes_of([one]) if isinstance(o, t.Waive)]
    waived += [one.duty] if isinstance(one, t.Excuse) else []
    return any(waives(what, outcome) for what in waived for outcome in outcomes_of([other]))


def _why_endless(
    rule: t.Rule, setup: Setup, before: Sequence[str], players: int, budget: int
) -> str | None:
    if not moves_cards(rule):
        return None
    sentences = (*before, write(rule))
    if isinstance(rule, t.Fit) and (why := why_dead_end(laws_of(sentences), setup.settings.pack)):
        return f"With this rule {why}."
    if not budget:
        return None
    trial = try_out(setup, sentences, players, budget)
    if trial.is_stuck:
        return "With this rule play can get stuck, with no card that anybody may lay."
    if not trial.rounds_end:
        return (
            "With this rule rounds would hardly ever end: in trial games, players could not go out."
        )
    return None
