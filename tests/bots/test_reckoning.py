"""At a table that hides the turn, bots are not told it either."""

from itertools import islice

import pytest

from mao.bots.bot import Bot
from mao.model import actions as a
from mao.model import events as e
from mao.views.notices import TurnNotice
from mao.views.view import UNMARKED
from tests.bots.company import bot_table
from tests.bots.sweep import REAL_RULES
from tests.support.careful import finish_round, start_round
from tests.support.tables import Evening

HIDDEN = {"turn_marker": False, "turn_seconds": 0}
FOUR = ("regular",) * 4
SKIP = "When you play a heart, skip the next player."
REVERSE = "When you play a heart, reverse the direction."
AGAIN = "When you play a heart, take another turn."


def out_of_turn(table, dealer):
    """The seats that did so, in one whole round."""
    events = list(islice(table.play_round(dealer), 6000))
    assert isinstance(events[-1], e.Won)
    offences = [one.offence for one in events if isinstance(one, e.Offended)]
    given = [one for one in events if isinstance(one, e.Penalised) and one.caller is None]
    return [one.seat for one in (*offences, *given) if "out of" in one.charge.call]


def test_a_bot_is_shown_no_more_of_the_turn_than_a_person(monkeypatch):
    shown, observe = [], Bot.observe

    def watched(bot, view, notices, *more):
        shown.append((view.round, notices))
        observe(bot, view, notices, *more)

    monkeypatch.setattr(Bot, "observe", watched)
    evening = Evening("mauii", people=1, bots=2, hand_size=2, **HIDDEN)
    start_round(evening)
    evening.wait(20)
    evening.restart()
    evening.connect(0)
    finish_round(evening)
    assert {round.turn for round, _ in shown if round} == {UNMARKED}
    assert not any(isinstance(one, TurnNotice) for _, notices in shown for one in notices)


@pytest.mark.parametrize("referee", ["auto", "players"])
@pytest.mark.parametrize(("game", "rules"), REAL_RULES[::24])
def test_told_the_rules_it_never_loses_track(game, rules, referee):
    game = "mauii" if game == "mauii" else "mao"
    table = bot_table(game, HIDDEN | {"referee": referee}, FOUR, rules=rules)
    assert out_of_turn(table, 0) == []


@pytest.mark.parametrize("referee", ["auto", "players"])
@pytest.mark.parametrize("rule", [SKIP, REVERSE, AGAIN])
def test_a_secret_rule_about_the_turn_catches_it_until_it_has_learnt(rule, referee):
    table = bot_table("mao", HIDDEN | {"referee": referee}, FOUR, rules=[rule], known_by=(0,))
    rounds = [out_of_turn(table, number % 4) for number in range(4)]
    assert rounds[0]
    assert rounds[-1] == []
    assert all(0 not in seats for seats in rounds)


@pytest.mark.parametrize("referee", ["auto", "players"])
def test_it_grows_more_patient_with_a_person_whose_turn_it_was_after_all(referee):
    evening = Evening("mauii", people=1, bots=2, referee=referee, **HIDDEN)
    evening.add_rules(SKIP)
    start_round(evening)
    evening.wait(60, until=lambda: evening.state.round.turn == 0)
    before = len(evening.penalties())
    evening.wait(300)
    assert evening.state.round.turn == 0
    assert 0 < len(evening.penalties()) - before <= 4  # after 10, 20, 40 and 80 seconds


def test_it_tries_a_move_when_nobody_else_does():
    evening = Evening("mauii", people=1, bots=2, **HIDDEN)
    rule = "When you play the nine of clubs, the turn goes to the previous player."
    evening.add_rules(rule, known_by=(0,))
    start_round(evening)
    evening.wait(60, until=lambda: evening.state.round.turn == 0)
    evening.redeal(hands=["9C 3C", "4C 5C", "6C 10C"], pile="9H")
    evening.act(0, a.Play("9C"))
    evening.wait(60, until=lambda: len(evening.state.round.pile) > 2)
    assert evening.state.round.moves[-1][0] == 2
