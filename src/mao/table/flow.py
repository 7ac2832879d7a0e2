"""From one phase to the next: rules, briefing, ready, round, and round again or the match's end."""

from collections.abc import Collection
from typing import assert_never

from mao.engine.dealing import able_dealer, begin, deal, first_dealer, next_dealer
from mao.engine.honour import drop_accusation
from mao.engine.order import end_order
from mao.engine.step import Step
from mao.engine.telling import (
    can_reveal,
    has_approvals,
    keeps_rules_secret,
    knows_rule,
    tells_dealer,
)
from mao.engine.winning import is_scored
from mao.games.puzzles import dice_for_deal
from mao.games.saved import MOST_RULES
from mao.model import events as e
from mao.model.records import Proposal
from mao.model.state import State
from mao.table import proposals
from mao.views.view import WaitView
from mao.views.waits import waits


def begin_match(step: Step) -> None:
    state = step.state
    settings, dealer = state.setup.settings, first_dealer(state)
    step.emit(e.DealerChanged(dealer))
    if not keeps_rules_secret(settings) and any(r.known_by is not None for r in state.rules):
        step.emit(e.RulesDeclared())
    # Once the old rules have been revealed, a new match needs new secrets.
    is_spent = keeps_rules_secret(settings) and all(r.known_by is None for r in state.rules)
    if settings.opening_rules and (is_spent or not state.rules) and _has_room(state):
        _tell(step, dealer)
        proposals.invite_opening_rules(step)
    elif _dealer_owes_rule(state):
        step.emit(e.RulesInvited((Proposal(dealer),)))
    else:
        _hand_over(step, dealer, is_new=True)


def _has_room(state: State, rules: int | None = None) -> bool:
    """Whether so many more rules may be added; by default, one for each player."""
    return len(state.rules) + (rules or len(state.seated)) <= MOST_RULES


def _dealer_owes_rule(state: State) -> bool:
    at_first = state.setup.settings.dealer_invents
    return bool(at_first) and len(state.rules) < min(at_first + state.round_number, MOST_RULES)


def reveal(step: Step) -> None:
    if can_reveal(step.state):
        step.emit(e.Revealed())


def end_match(step: Step) -> None:
    state = step.state
    by_score = is_scored(state)
    marks = {s: state.players[s].score if by_score else state.players[s].wins for s in state.seated}
    best = [seat for seat, mark in marks.items() if mark == max(marks.values())]
    step.emit(e.MatchEnded(tuple(best) if state.results else ()))


def carry_on(step: Step, present: Collection[int]) -> None:
    """After any decision, go on as far as can be done without waiting for anybody.

    `present` are the people who are connected. Only they are asked whether they are ready.
    """
    state = step.state
    if state.players[state.host].left and state.people:
        step.emit(e.HostChanged(min(state.people, key=lambda seat: seat not in present)))
    if e.Won in map(type, step.events):
        _after_round(step, present)
    while _move_on(step, present):
        pass


def _move_on(step: Step, present: Collection[int]) -> bool:
    state = step.state
    if open_waits := waits(state):
        orphan = next((wait for wait in open_waits if state.players[wait.seat].left), None)
        if orphan is not None:
            end_wait(step, orphan)
        return orphan is not None
    if state.phase in ("lobby", "round", "over"):
        return False
    assert state.dealer is not None
    if len(state.seated) < state.setup.settings.min_players:
        end_match(step)
    elif state.phase == "rules":
        if proposals.add_rules(step) and _dealer_owes_rule(state):
            step.emit(e.RulesInvited((Proposal(state.dealer),)))
        else:
            _pass_the_deal(step, present)
    elif state.players[state.dealer].left:
        _hand_over(step, able_dealer(state, state.dealer), is_new=True)
    elif state.phase == "briefing":
        _ask_if_ready(step, [seat for seat in present if seat != state.dealer])
    else:
        _deal(step, state.dealer)
    return True


def _deal(step: Step, dealer: int) -> None:
    state, dice = step.state, step.rng
    if state.puzzle is not None:
        step.rng = dice_for_deal(state.puzzle, state.round_number)
    deal(step, dealer)
    step.rng = dice


def _after_round(step: Step, present: Collection[int]) -> None:
    state, settings = step.state, step.state.setup.settings
    if _is_match_over(state):
        end_match(step)
        if state.puzzle is None:  # there the player may make some last guesses first
            reveal(step)
    elif len(state.seated) < settings.min_players:
        end_match(step)
    elif state.dealer is not None and _dealer_owes_rule(state):
        step.emit(e.RulesInvited((Proposal(state.dealer),)))
    elif settings.winner_adds_rule and _has_room(state, 1):
        if has_approvals(settings) and settings.next_dealer == "left":
            _tell(step, next_dealer(state))  # who must judge whether the new rule is consistent
        step.emit(e.RulesInvited((Proposal(state.results[-1].winner),)))
    else:
        _pass_the_deal(step, present)


def _is_match_over(state: State) -> bool:
    settings = state.setup.settings
    if settings.target_score:
        return any(state.players[seat].score >= settings.target_score for seat in state.seated)
    return 0 < settings.rounds <= state.rounds_finished


def _pass_the_deal(step: Step, present: Collection[int]) -> None:
    state = step.state
    if state.round is None:
        _hand_over(step, first_dealer(state), is_new=True)
    else:
        dealer = next_dealer(state)
        _hand_over(step, dealer, dealer != state.dealer, present)


def _hand_over(step: Step, dealer: int, is_new: bool, present: Collection[int] = ()) -> None:
    step.emit(e.DealerChanged(dealer))
    if is_new and tells_dealer(step.state.setup):
        _tell(step, dealer)
        step.emit(e.PhaseBegan("briefing", (dealer,)))
    else:
        _ask_if_ready(step, present)


def _tell(step: Step, dealer: int) -> None:
    state = step.state
    if tells_dealer(state.setup):
        rules = state.rules if has_approvals(state.setup.settings) else ()
        unknown = (index for index, rule in enumerate(rules) if not knows_rule(dealer, rule))
        step.emit(e.Told(dealer, tuple(unknown)))


def _ask_if_ready(step: Step, present: Collection[int]) -> None:
    """People get time to take in a round's result. Before the first deal there is none."""
    state = step.state
    asked = [s for s in state.people if s in present and state.round is not None]
    # Somebody who has drifted off is waited for only if nobody else is there.
    alert = [seat for seat in asked if not state.players[seat].stood_in]
    step.emit(e.PhaseBegan("between", tuple(alert or asked)))


def end_wait(step: Step, wait: WaitView) -> None:
    """Go on without the player who is waited for."""
    match wait.kind:
        case "write":
            proposals.skip(step, wait.seat)
        case "approve":
            # The table's own vetting, which every rule has passed, stands in for theirs.
            for proposal in proposals.awaiting_approval(step.state, wait.seat):
                proposals.approve(step, wait.seat, proposal.author)
        case "briefing" | "ready":
            step.emit(e.Readied(wait.seat))
        case "pick_up":
            begin(step)
        case "point_of_order":
            end_order(step)
        case "plead" | "judge":
            drop_accusation(step)
        case _:
            assert_never(wait.kind)
