"""Whether a rule favours a player.

The dealer is the only seat that a rule can point at, so it depends on who gets to deal.
"""

from typing import Final

from mao.language import tree as t
from mao.model.settings import Settings
from mao.workshop.parts import every, outcomes_in, trigger_of

_BURDENS: Final = (t.PickUp, t.DrawUntil, t.MissTurn, t.TakePenalty)


def why_unfair(rule: t.Rule, settings: Settings) -> str | None:
    ended = {part.name.casefold() for part in every(t.End, rule)}
    for sentence in t.sentences_in(rule):
        at_start = trigger_of(sentence) == t.RoundStarts()
        for outcome in outcomes_in([sentence]):
            if settings.next_dealer == "same" and _singles_out(outcome, at_start):
                return (
                    "A rule must bind everybody alike. The dealer never changes in this game, "
                    "so this one would always single out the same player."
                )
            if settings.next_dealer == "winner" and _spares_dealer(outcome, at_start, ended):
                return (
                    "A rule must bind everybody alike. The winner deals in this game, "
                    "so this one would favour whoever has just won."
                )
    return None


def _singles_out(outcome: t.Outcome, at_start: bool) -> bool:
    who = getattr(outcome, "who", None)
    if not at_start:
        return who == "dealer"
    # As a round starts, "you" are the dealer, and every other seat is counted from there.
    match outcome:
        case t.GoAgain() | t.Give(to="you") | t.Race(unless_you=True):
            return True
    return who not in (None, "everyone", "reactor", "in_turn")


def _spares_dealer(outcome: t.Outcome, at_start: bool, ended: set[str]) -> bool:
    """A privilege such as leading is no more than any dealer's. Cards and points are."""
    who = getattr(outcome, "who", None)
    is_dealer = who == "dealer" or (at_start and who == "you")
    is_the_rest = at_start and who == "others"
    match outcome:
        case t.Begin(state, lasts=0):
            return (is_dealer or is_the_rest) and state.casefold() not in ended
        case t.Score(_, points):
            is_loss = isinstance(points, int) and points < 0
            return is_the_rest if is_loss else is_dealer
        case t.Give():
            return is_dealer and at_start
    return is_the_rest and isinstance(outcome, _BURDENS)
