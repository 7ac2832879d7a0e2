from typing import get_args

import pytest

from mao.model import actions as a
from mao.model.errors import Malformed, Refused
from mao.model.records import Player
from mao.table.lobby import clean_name
from tests.support.careful import finish_round, start_round
from tests.support.tables import Evening


def test_only_the_host_runs_the_table():
    seats = a.AddBot(), a.SetLevel(2, "hard"), a.Remove(0), a.Lock(True), a.HandBack(100, True)
    play = a.Configure({}), a.ChooseDealer(1), a.Start(), a.MoveOn(), a.Stop(), a.PlayAgain()
    assert set(map(type, seats + play)) >= set(get_args(a.LobbyAction))
    evening = Evening("mao", bots=1)
    for onwards in (a.Start(), a.MoveOn(), a.Stop(keep_secrets=True), a.PlayAgain()):
        for action in seats + play:
            with pytest.raises(Refused, match="Only the host, Anna"):
                evening.act(1, action)
        evening.act(0, onwards)


def test_one_player_cannot_start():
    with pytest.raises(Refused, match="add a bot"):
        Evening("maumau", people=1).act(0, a.Start())


def test_a_full_table_takes_nobody_else():
    evening = Evening("maumau", people=2, bots=3)
    with pytest.raises(Refused, match="full"):
        evening.join()


def test_a_name_is_never_shared():
    with pytest.raises(Refused, match="already called"):
        Evening("mao").table.join(Player("ANNA"), 0)


def test_names_lose_what_cannot_be_seen():
    assert clean_name("  An\u200bna\n\u202eLee ") == "Anna Lee"
    for name in ("", " \u200b ", "x" * 21):
        with pytest.raises(Malformed):
            clean_name(name)


def test_defaults_follow_the_number_of_people():
    evening = Evening("mao", people=1, bots=3)
    options = evening.view(0).options
    assert (options["turn_seconds"], options["dealer_knows"]) == (0, False)
    evening.join()
    options = evening.view(0).options
    assert (options["turn_seconds"], options["dealer_knows"]) == (30, False)
    evening.join()
    assert evening.view(0).options["dealer_knows"] is True


def test_the_hosts_choice_outlasts_arrivals():
    evening = Evening("mao", people=1)
    evening.act(0, a.Configure({"turn_seconds": 5}))
    evening.join()
    assert evening.view(1).procedure.turn_seconds == 5


def test_a_bad_option_changes_nothing():
    evening = Evening("maumau", people=5)
    before = evening.state
    with pytest.raises(Malformed, match="whole number"):
        evening.act(0, a.Configure({"rounds": "many"}))
    with pytest.raises(Refused, match="only 3 players"):
        evening.act(0, a.Configure({"hand_size": 9}))
    assert evening.state == before


def test_a_preset_clears_only_the_options_that_presets_set():
    evening = Evening("maumau", rounds=3, skip_rank="nine")
    evening.act(0, a.Configure({"preset": "german"}))
    options = evening.view(0).options
    assert (options["rounds"], options["skip_rank"]) == (3, "eight")


def test_a_lone_persons_mauii_dealer_is_a_bot():
    evening = Evening("mauii", people=1, bots=2)
    with pytest.raises(Refused, match="a bot deals"):
        evening.act(0, a.ChooseDealer(0))
    start_round(evening)
    assert evening.state.players[evening.view(0).dealer].bot
    assert evening.view(0).clauses == ()


def test_a_late_arrival_is_dealt_in_next_round():
    evening = Evening("maumau")
    start_round(evening)
    seat = evening.join()
    assert evening.view(seat).round.hand is None
    with pytest.raises(Refused, match="next round"):
        evening.act(seat, a.Draw())
    finish_round(evening)
    start_round(evening)
    assert len(evening.view(seat).round.hand) == 5


def test_a_leavers_hand_is_played_out_and_the_host_moves_on():
    evening = Evening("maumau", people=3)
    start_round(evening)
    evening.act(0, a.Remove(0))
    assert evening.view(1).host == 1
    finish_round(evening)
    start_round(evening)
    assert evening.view(1).round.order == (1, 2)


def test_a_lone_person_is_not_handed_the_rules_when_the_dealer_goes():
    evening = Evening("mauii", people=1, bots=2, hand_size=2)
    start_round(evening)
    evening.act(0, a.Remove(evening.view(0).dealer))
    finish_round(evening)
    start_round(evening)
    assert evening.view(0).clauses == ()


def test_bots_already_seated_take_up_a_new_pace():
    evening = Evening("maumau", people=1, bots=2)
    evening.act(0, a.Configure({"bot_seconds": 0}))
    evening.act(0, a.Start())
    evening.wait(0.01)
    assert evening.view(0).round.turn == 0
