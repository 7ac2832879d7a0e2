import pytest

from mao.model import actions as a
from mao.model.errors import Refused
from tests.support.careful import finish_round, play_until, start_round
from tests.support.tables import Evening


def test_a_mau_mau_match_is_five_rounds_with_the_deal_moving_left():
    evening, dealers = Evening("maumau", people=3), []
    for _ in range(5):
        start_round(evening)
        view = evening.view(0)
        dealers.append(view.dealer)
        assert view.round.turn == (view.dealer + 1) % 3
        finish_round(evening)
    view = evening.view(1)
    assert dealers == [0, 1, 2, 0, 1]
    assert view.phase == "over"
    scores = [sum(result.points[seat] for result in view.results) for seat in range(3)]
    assert [seat.score for seat in view.seats] == scores
    assert sum(scores) == 0
    assert view.champions == (scores.index(max(scores)),)


def test_a_match_can_run_to_a_score():
    evening = Evening("maumau", target_score=150, rounds=1)
    evening.act(0, a.Start())
    play_until(evening, lambda: evening.state.phase == "over")
    assert len(evening.state.results) > 1
    assert max(player.score for player in evening.state.players) >= 150


def test_play_again_clears_the_sheet_and_keeps_the_rules():
    evening = Evening("maumau", rounds=1)
    evening.add_rules("When you play a nine, knock.")
    start_round(evening)
    with pytest.raises(Refused):
        evening.act(0, a.PlayAgain())
    finish_round(evening)
    evening.act(0, a.PlayAgain())
    start_round(evening)
    view = evening.view(1)
    assert (view.round_number, view.results, view.seats[0].score) == (1, (), 0)
    assert [rule.text for rule in view.rules] == ["When you play a nine, knock."]


def test_the_next_round_waits_until_everybody_is_ready():
    evening = Evening("maumau")
    start_round(evening)
    finish_round(evening)
    evening.act(0, a.Ready())
    assert evening.view(0).phase == "between"
    assert set(evening.view(0).last_hands) == {0, 1}
    evening.act(1, a.Ready())
    assert evening.view(0).phase == "round"


def test_the_mauii_dealer_stays_and_the_lead_moves():
    evening, seen = Evening("mauii", people=3, hand_size=2), []
    for _ in range(4):
        start_round(evening)
        seen.append((evening.view(0).dealer, evening.view(0).round.turn))
        finish_round(evening)
    assert seen == [(0, 1), (0, 2), (0, 0), (0, 1)]


def test_the_host_stops_the_table_and_most_wins_is_champion():
    evening = Evening("mauii", hand_size=2)
    start_round(evening)
    winner = finish_round(evening)
    evening.act(0, a.Stop())
    assert (evening.view(1).phase, evening.view(1).champions) == ("over", (winner,))


def test_a_repeated_action_is_taken_once_even_after_a_restart():
    evening = Evening("mauii")
    start_round(evening)
    evening.act(1, a.Draw(), id="tap")
    evening.restart()
    evening.act(1, a.Draw(), id="tap")
    assert len(evening.view(1).round.hand) == 8


def test_a_move_that_lost_a_race_costs_nothing():
    evening = Evening("mauii")
    start_round(evening)
    seen = evening.view(1).round.moment
    evening.act(1, a.Draw(seen=seen))
    with pytest.raises(Refused, match="cost you nothing"):
        evening.act(1, a.Draw(seen=seen))
    assert len(evening.view(1).round.hand) == 8


def test_words_typed_in_a_point_of_order_are_not_talk_after_it():
    evening = Evening("mao")
    start_round(evening)
    evening.act(0, a.Say("point of order"))
    seen = evening.view(1).round.moment
    evening.act(0, a.Say("end point of order"))
    with pytest.raises(Refused, match="cost you nothing"):
        evening.act(1, a.Say("whose turn is it?", seen))


def test_talk_that_crosses_the_start_of_play_costs_nothing():
    evening = Evening("mao")
    evening.act(0, a.Start())
    evening.act(0, a.MoveOn())
    seen = evening.view(1).round.moment
    evening.act(0, a.Touch())
    with pytest.raises(Refused, match="cost you nothing"):
        evening.act(1, a.Say("good luck", seen))


def test_a_call_on_a_foul_that_was_just_covered_costs_nothing():
    evening = Evening("mauii", people=3, referee="players")
    start_round(evening)
    evening.act(2, a.Play(evening.view(2).round.hand[0]))
    seen = evening.view(1).round.moment
    evening.act(0, a.Draw())
    with pytest.raises(Refused, match="cost you nothing"):
        evening.act(1, a.Call(2, seen))
