"""Whether the table takes a new rule.

It is judged first on the rules that its author knows, and any fault there is explained, whatever
the hidden rules would have made of it. They have one say after that, and it gives no reason.
"""

from collections.abc import Collection, Sequence
from typing import Final

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.laws import Laws, laws_of
from mao.language.parser import parse
from mao.language.printer import write
from mao.model.settings import Setup
from mao.workshop.at_will import can_win_at_will
from mao.workshop.budget import Budget
from mao.workshop.cautions import warnings as warnings
from mao.workshop.dead_ends import AT_WILL, why_dead_end, why_impossible
from mao.workshop.fairness import why_unfair
from mao.workshop.idleness import why_idle
from mao.workshop.outlook import Outlook, outlook_of
from mao.workshop.overlaps import cancelled, only_cancels
from mao.workshop.parts import every, moves_cards
from mao.workshop.repeals import challenge_in, reason_for, repeal_reason, repealed
from mao.workshop.repeats import repeated
from mao.workshop.situations import World
from mao.workshop.trial import try_out

DOES_NOT_WORK: Final = "That rule does not work at this table."
_AIM_BUDGET: Final = 60_000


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
        text = write(rule)
    except Unreadable as error:
        return str(error)
    rule, shown = parse(text), outlook_of(setup, in_force, known)
    reason = _why_not(rule, shown) or _why_endless(rule, shown.playable(), players, simulate)
    if reason or shown.is_complete:
        return reason

    whole = Outlook(setup, tuple(in_force))
    # To refuse the twin of a hidden rule would be to confirm it.
    if repeated(rule, whole.laws) is not None:
        return None
    clashes = repealed(rule, setup, in_force) is not None
    return DOES_NOT_WORK if clashes or _why_endless(rule, whole, players, simulate) else None


def _why_not(rule: t.Rule, shown: Outlook) -> str | None:
    setup, laws = shown.setup, shown.laws
    if (same := repeated(rule, laws)) is not None:
        return f"That is a rule already: {shown.sentences[laws.source[same]]}"
    if why := why_impossible(rule, setup.settings):
        return f"With this rule {why}."
    return (
        why_unfair(rule, setup.settings)
        or _why_not_an_addition(rule, shown)
        or why_idle(rule, setup.settings, laws if shown.is_complete else None)
    )


def _why_not_an_addition(rule: t.Rule, shown: Outlook) -> str | None:
    setup = shown.setup
    if not setup.settings.rules_are_fixed:
        return None
    if reason := repeal_reason(rule, setup, shown.added):
        return reason
    book, whole = laws_of(setup.sentences), Laws((*shown.laws.rules, rule))
    has_parry = any(isinstance(sentence, t.Parry) for sentence in t.sentences_in(rule))
    answers_nothing = has_parry and challenge_in(whole, len(book.rules)) is None
    if shown.hides_book:
        # All that it could take away is hidden. A right guess is refused, so a wrong one is too.
        return DOES_NOT_WORK if answers_nothing or _aims_at_the_unknown(rule, shown) else None
    if answers_nothing and not shown.hides_added and (index := challenge_in(book)) is not None:
        return reason_for(index, setup)
    return None


def _aims_at_the_unknown(rule: t.Rule, shown: Outlook) -> bool:
    sentences, world = t.sentences_in(rule), World.of(shown.setup.settings, None)
    budget = Budget(_AIM_BUDGET)
    for at, sentence in enumerate(sentences):
        if only_cancels(sentence) or every(t.Waive, sentence):
            before = Laws(shown.laws.rules + sentences[:at])
            if next(cancelled(sentence, before, world, budget), None) is None:
                return True
    return False


def _why_endless(rule: t.Rule, before: Outlook, players: int, simulate: bool) -> str | None:
    if not moves_cards(rule):
        return None
    after = before.plus(write(rule))
    changes_fits = not all(isinstance(sentence, t.When) for sentence in t.sentences_in(rule))
    if changes_fits and (why := why_dead_end(after.laws, after.setup.settings)):
        return f"With this rule {why}."
    if can_win_at_will(after, players) and not can_win_at_will(before, players):
        return f"With this rule {AT_WILL}."
    if not simulate:
        return None
    trial = try_out(after, players)
    if trial.is_stuck:
        return "With this rule play can get stuck, with no card that anybody may lay."
    if not trial.rounds:
        return (
            "With this rule rounds might never end: no trial round could be played to its finish."
        )
    if not trial.rounds_end:
        return (
            "With this rule rounds would hardly ever end: in trial games, players could not go out."
        )
    if 2 * trial.hollow > trial.won:
        return "With this rule most rounds would be over before everybody had had a turn."
    return None
