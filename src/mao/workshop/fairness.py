"""Whether a rule favours a player.

A rule can point at the dealer, so it depends on who gets to deal, or at the length of a name.
"""

from typing import Final

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.normal import conjuncts
from mao.model.settings import Settings
from mao.workshop.parts import condition_of, every, outcomes_in, trigger_of

_BURDENS: Final = (t.PickUp, t.DrawUntil, t.MissTurn, t.TakePenalty)
_SET: Final = (t.Compare, t.Sum, t.NameLength, t.Players)  # the same all evening
_BRIEF: Final = {"cards": 4, "laps": 1}
_SAME_DEALER: Final = (
    "A rule must bind everybody alike. The dealer never changes in this game, "
    "so this one would always single out the same player."
)
_WINNER_DEALS: Final = (
    "A rule must bind everybody alike. The winner deals in this game, "
    "so this one would favour whoever has just won."
)


def why_unfair(rule: t.Rule, settings: Settings) -> str | None:
    ended = {part.name.casefold() for part in every(t.End, rule)}
    for sentence in t.sentences_in(rule):
        if every(t.NameLength, sentence) and not _only_asks(sentence):
            return (
                "A rule must bind everybody alike, so a name can change only what is said or done."
            )
        if _asks_who_deals(sentence) and (
            settings.next_dealer == "same"
            or (settings.next_dealer == "winner" and not _burdens_dealer(sentence))
        ):
            return _SAME_DEALER if settings.next_dealer == "same" else _WINNER_DEALS
        at_start = trigger_of(sentence) == t.RoundStarts()
        for outcome in outcomes_in([sentence]):
            if settings.next_dealer == "same" and _singles_out(outcome, at_start):
                return _SAME_DEALER
            if settings.next_dealer == "winner" and _spares_dealer(outcome, at_start, ended):
                return _WINNER_DEALS
    return None


def _asks_who_deals(sentence: t.Sentence) -> bool:
    """A test of the dealer's hand does too: for the dealer alone, it is their own."""
    tests = tuple(every(t.Compare, sentence))
    return t.YouAre("dealer") in walk(sentence) or (
        t.HeldBy("dealer") in walk(tests) and not _is_all_duties(sentence)
    )


def _is_all_duties(sentence: t.Sentence) -> bool:
    outcomes = outcomes_in([sentence])
    return isinstance(sentence, t.When) and all(isinstance(one, t.Duty) for one in outcomes)


def _only_asks(sentence: t.Sentence) -> bool:
    """Of everybody: a name is not held up against a set number."""
    tests = [test for test in every(t.Compare, sentence) if every(t.NameLength, test)]
    return (
        isinstance(sentence, t.When)
        and _is_all_duties(sentence)
        and not every(t.NameLength, sentence.penalty)
        and not any(all(isinstance(part, _SET) for part in walk(test)) for test in tests)
    )


def _burdens_dealer(sentence: t.Sentence) -> bool:
    """It binds the dealer alone, and does them no good."""
    if t.YouAre("dealer") not in conjuncts(condition_of(sentence)):
        return False
    if isinstance(sentence, t.When):
        return not sentence.otherwise and all(
            isinstance(one, (t.MustSay, t.MustDo, *_BURDENS)) and one.who == "you"
            for one in sentence.then
        )
    return isinstance(sentence, t.Ban) or (
        isinstance(sentence, t.Fit) and sentence.verdict == "cannot"
    )


def _singles_out(outcome: t.Outcome, at_start: bool) -> bool:
    who = getattr(outcome, "who", None)
    if not at_start:
        return who == "dealer"
    # As a round starts, "you" are the dealer, and every other seat is counted from there.
    match outcome:
        case t.GoAgain() | t.Give(to="you") | t.Race(unless_you=True):
            return True
        # All hands are alike then, and of those who tie it is the first after the dealer.
        case t.TurnTo("fewest" | "most") | t.Give(to="fewest" | "most") | t.SwapHands():
            return True
    return who not in (None, "everyone", "reactor", "in_turn", "fewest", "most")


def _spares_dealer(outcome: t.Outcome, at_start: bool, ended: set[str]) -> bool:
    """A privilege such as leading is no more than any dealer's. Cards and points are."""
    who = getattr(outcome, "who", None)
    is_dealer = who == "dealer" or (at_start and who == "you")
    is_the_rest = at_start and who == "others"
    match outcome:
        case t.Begin(_, lasts, unit) if 0 < lasts <= _BRIEF[unit]:
            return False
        case t.Begin(name) | t.Count(name):
            return (is_dealer or is_the_rest) and name.casefold() not in ended
        case t.Score(_, points):
            is_loss = isinstance(points, int) and points < 0
            return is_the_rest if is_loss else is_dealer
        case t.Give() | t.EndRound():
            return is_dealer
    return is_the_rest and isinstance(outcome, _BURDENS)
