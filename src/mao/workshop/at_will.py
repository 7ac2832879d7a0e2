"""Whether words, gestures and slips could win a round at once, through however many sentences.

Trial players hardly speak unasked and never slip, so here a player does nothing else.
"""

from contextlib import suppress
from typing import Final

from mao.engine.dealing import begin, deal
from mao.engine.decide import act
from mao.language import tree as t
from mao.model.actions import Draw, Gesture, Say
from mao.model.errors import Refused
from mao.workshop.outlook import Outlook
from mao.workshop.parts import every, magic_words
from mao.workshop.staging import Rehearsal, let_off_duties, staged
from mao.workshop.trial_players import remark_for

DEALS: Final = 4
REPEATS: Final = 25  # of all that can be said and done, for a rule that counts
_MOST_ACTS: Final = 100  # in one deal
_FREE: Final = {t.Says, t.Does, t.IsPenalised}


def can_win_at_will(outlook: Outlook, players: int) -> bool:
    """In every one of a few deals, with no card played."""
    laws = outlook.laws
    rules = tuple(laws.in_force.values())
    if laws.triggers.isdisjoint(_FREE) or not every(t.EndRound, rules):
        return False
    remarks = list(dict.fromkeys(filter(None, map(remark_for, rules))))
    remarks += [Say(f"{one.words}, {words}") for one in remarks if isinstance(one, Say)
                if (words := magic_words(rules))]  # fmt: skip
    names = [f"Seat {seat}" for seat in range(max(2, players))]
    step = Rehearsal(staged(outlook, names, point_of_order="none"), laws)
    ways = (False, True) if t.IsPenalised in laws.triggers else (False,)
    return any(all(_wins(step, remarks, slips) for _ in range(DEALS)) for slips in ways)


def _wins(step: Rehearsal, remarks: list[Say | Gesture], slips: bool) -> bool:
    """One player talks and then draws. To slip, they draw out of turn, again and again."""
    deal(step, 0)
    if not step.round.started:
        begin(step)
    seat = step.round.neighbour(step.round.turn, slips)
    acts: list[Say | Gesture | Draw] = [*remarks, *[Draw()] * slips]
    for action in (*(acts * REPEATS)[:_MOST_ACTS], Draw()):
        if step.state.phase != "round":
            break
        with suppress(Refused):
            act(step, seat, action)
        let_off_duties(step)
        step.events.clear()
    return step.state.phase != "round" and step.state.results[-1].winner == seat
