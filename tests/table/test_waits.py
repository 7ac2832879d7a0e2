"""Every wait has a way to end without the player who is waited for."""

import pytest

from mao.model import actions as a
from mao.model.errors import Refused
from mao.views.view import WaitView
from tests.support.careful import finish_round, play_until, start_round
from tests.support.tables import Evening


def waiting_for(kind):
    """A table, hosted by seat 0, that waits for seat 1."""
    evening = Evening("mao", people=4, turn_seconds=0, hand_size=2)
    evening.act(0, a.ChooseDealer(1))
    evening.act(0, a.Start())
    if kind == "approve":
        evening.act(2, a.TakeRule())
    elif kind in ("briefing", "pick_up"):
        play_until(evening, lambda: WaitView(kind, 1) in evening.view(0).waits)
    elif kind != "write":
        start_round(evening)
    if kind == "point_of_order":
        evening.act(1, a.Say("point of order"))
    elif kind == "plead":
        evening.act(2, a.Accuse(1, "Bad etiquette"))
    elif kind == "judge":
        evening.act(2, a.Accuse(3, "Bad etiquette"))
        evening.act(3, a.Plead(guilty=False))
    elif kind == "ready":
        finish_round(evening)
        play_until(evening, lambda: evening.state.phase == "between")
    return evening


KINDS = ["write", "approve", "briefing", "pick_up", "point_of_order", "plead", "judge"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("ending", ["host", "disconnected", "idle", "leaves"])
def test_a_wait_ends(kind, ending):
    evening, wait = waiting_for(kind), WaitView(kind, 1)
    if ending == "disconnected":
        evening.disconnect(1)
    evening.wait(299 if ending == "idle" else 59)
    assert wait in evening.view(0).waits
    if ending == "host":
        evening.act(0, a.MoveOn())
    elif ending == "leaves":
        evening.act(1, a.Remove(1))
    else:
        evening.wait(2)
    assert wait not in evening.view(0).waits


def test_working_on_a_rule_is_not_idling():
    evening = waiting_for("write")
    evening.wait(200)
    evening.decide(evening.table.desk, 1)
    evening.wait(200)
    assert evening.view(0).waits == (WaitView("write", 1),)


def test_after_two_delays_a_bot_stands_in_until_the_player_acts():
    evening = Evening("mauii", turn_seconds=10)
    start_round(evening)
    evening.wait(21, until=lambda: evening.view(0).seats[1].stood_in)
    assert evening.penalties() == [(1, "Delay of game")] * 2
    evening.wait(30, until=lambda: evening.view(0).round.turn == 0)
    assert evening.view(0).round.turn == 0
    evening.act(1, a.Say("back"))
    assert not evening.view(0).seats[1].stood_in


def test_a_minute_away_brings_a_stand_in_and_a_new_host():
    evening = Evening("maumau")
    start_round(evening)
    evening.disconnect(0)
    evening.wait(59)
    assert (evening.view(1).host, evening.view(1).seats[0].stood_in) == (0, False)
    evening.wait(2)
    assert (evening.view(1).host, evening.view(1).seats[0].stood_in) == (1, True)


def test_a_table_with_nobody_connected_pauses():
    evening = Evening("mauii", people=1, bots=2, turn_seconds=10)
    start_round(evening)
    evening.disconnect(0)
    before = evening.state
    evening.wait(3600)
    evening.connect(0)
    evening.wait(0.1)
    assert evening.state == before


def test_downtime_penalises_nobody():
    evening = Evening("mao", turn_seconds=10)
    start_round(evening)
    evening.act(1, a.Draw())
    evening.restart()
    evening.wait(7)
    evening.act(1, a.Say("pass"))
    evening.wait(2)
    assert evening.penalties() == []


def test_an_accepted_honour_call_costs_a_card():
    evening = waiting_for("plead")
    evening.act(1, a.Plead(guilty=True))
    assert evening.penalties() == [(1, "Bad etiquette")]
    with pytest.raises(Refused, match="Take a turn"):
        evening.act(2, a.Accuse(1, "Bad etiquette"))


@pytest.mark.parametrize(
    ("guilty", "loser"), [(True, (3, "Bad etiquette")), (False, (2, "Bad call"))]
)
def test_the_loser_of_a_dispute_takes_the_card(guilty, loser):
    evening = waiting_for("judge")
    with pytest.raises(Refused):
        evening.act(0, a.Judge(guilty))
    evening.act(1, a.Judge(guilty))
    assert evening.penalties() == [loser]


def test_an_involved_dealer_does_not_judge():
    evening = waiting_for("plead")
    evening.act(1, a.Plead(guilty=False))
    assert evening.view(0).round.accusation.judge == 3


def test_with_nobody_to_ask_the_call_is_dropped():
    evening = Evening("mauii", people=2, bots=1)
    start_round(evening)
    evening.act(0, a.Accuse(1, "Bad etiquette"))
    evening.act(1, a.Plead(guilty=False))
    assert (evening.view(0).round.accusation, evening.penalties()) == (None, [])


def test_an_honour_call_must_be_known_to_its_caller():
    evening = Evening("mauii", people=3, secret_rules=True)
    evening.add_rules('On your honour: "no elbows". Penalty: "Elbows".', known_by=(0,))
    start_round(evening)
    with pytest.raises(Refused, match="a call that you know"):
        evening.act(1, a.Accuse(2, "Elbows"))
    evening.act(0, a.Accuse(2, "Elbows"))
    assert "Elbows" in evening.view(1).honour_calls


def test_after_a_pause_the_clock_waits_for_the_others():
    evening = Evening("mauii", turn_seconds=5)
    start_round(evening)
    evening.wait(4)
    evening.disconnect(1)
    evening.disconnect(0)
    evening.connect(0)
    evening.wait(15)
    assert evening.penalties() == []
    evening.wait(2)
    assert evening.penalties() == [(1, "Delay of game")]
