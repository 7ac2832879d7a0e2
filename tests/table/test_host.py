"""The host's powers during a match: the lock, the clock, and handing a seat back."""

import pytest

from mao.model import actions as a
from mao.model.errors import Malformed, Refused
from mao.table.chores import saved_rulebook
from mao.table.claims import MOST_OPEN, Claim
from mao.views.notices import ClockNotice, LockNotice, SeatNotice
from mao.views.view import ClaimView
from tests.support.careful import start_round
from tests.support.tables import Evening


def playing(game="mauii", **options):
    evening = Evening(game, people=3, **options)
    start_round(evening)
    return evening


def test_a_locked_table_seats_no_newcomer_even_after_a_restart():
    evening = playing()
    with pytest.raises(Refused, match="Only the host"):
        evening.act(1, a.Lock(True))
    evening.act(0, a.Lock(True))
    assert evening.screens[1].notices[-1] == LockNotice(True)
    evening.restart()
    with pytest.raises(Refused, match="locked"):
        evening.join()
    evening.act(0, a.AddBot())
    evening.act(0, a.Lock(False))
    assert evening.join() == 4


def test_a_new_clock_starts_afresh_for_the_turn_in_hand_and_is_announced():
    evening = playing()
    evening.wait(25)
    evening.act(0, a.Configure({"turn_seconds": 10}))
    assert evening.screens[2].notices[-1] == ClockNotice({"turn_seconds": 10})
    evening.wait(9)
    assert evening.penalties() == []
    evening.wait(2)
    assert evening.penalties() == [(1, "Delay of game")]

    evening.act(0, a.Configure({"turn_seconds": "off"}))
    evening.restart()
    evening.wait(200)
    assert len(evening.penalties()) == 1
    assert evening.view(1).options["turn_seconds"] == 0
    assert "turn_seconds = 0" in saved_rulebook(evening.state, 0)


def test_only_the_clock_changes_in_a_match():
    evening = playing()
    before = evening.state.setup
    assert set(evening.view(0).adjustable) == {n for n in before.options if n.endswith("_seconds")}
    with pytest.raises(Refused, match="only the clock"):
        evening.act(0, a.Configure({"turn_seconds": 5, "open_rules": True}))
    with pytest.raises(Malformed, match="turn_seconds"):
        evening.act(0, a.Configure({"turn_seconds": -1}))
    assert evening.state.setup == before


def test_the_bots_take_up_a_new_pace_in_a_round():
    evening = Evening("maumau", people=1, bots=2, bot_seconds=10)
    evening.act(0, a.ChooseDealer(0))
    start_round(evening)
    evening.act(0, a.Configure({"bot_seconds": 0}))
    evening.wait(1)
    assert evening.view(0).round.turn == 0


def asked_for(evening, seat, token_hash="new"):
    return evening.table.claim(Claim(seat, token_hash), evening.time)


def test_a_seat_is_handed_back_by_the_host_alone_and_everybody_hears_of_it():
    evening = playing()
    hand = evening.view(1).round.hand
    evening.disconnect(1)
    stranger, friend = asked_for(evening, 1, "stranger"), asked_for(evening, 1, "friend")
    assert evening.view(0).claims == (ClaimView(1, stranger), ClaimView(1, friend))
    assert evening.view(2).claims == ()
    with pytest.raises(Refused, match="Only the host"):
        evening.act(2, a.HandBack(friend, granted=True))

    evening.act(0, a.HandBack(friend, granted=True))
    assert evening.screens[2].notices[-1] == SeatNotice(1, "handed_back")
    assert evening.view(0).claims == ()
    evening.restart()
    assert evening.state.players[1].token_hash == "friend"
    evening.connect(1)
    assert evening.view(1).round.hand == hand


def test_a_seat_is_not_handed_back_while_its_holder_is_connected():
    evening = playing()
    evening.act(0, a.AddBot())
    for seat in (1, 3, 7, -1):
        with pytest.raises(Refused, match="in use"):
            asked_for(evening, seat)
    evening.disconnect(1)
    number = asked_for(evening, 1)
    evening.connect(1)
    assert evening.view(0).claims == ()
    with pytest.raises(Refused, match="any more"):
        evening.act(0, a.HandBack(number, granted=True))


def test_a_refused_request_changes_nothing_and_requests_do_not_pile_up():
    evening = playing()
    evening.disconnect(1)
    stored = len(evening.entries)
    evening.act(0, a.HandBack(asked_for(evening, 1), granted=False))
    assert (evening.view(0).claims, len(evening.entries)) == ((), stored)
    assert not evening.table.is_claiming("new")
    numbers = [asked_for(evening, 1) for _ in range(3 * MOST_OPEN)]
    assert [claim.number for claim in evening.view(0).claims] == numbers[-MOST_OPEN:]


def test_a_host_who_lost_their_seat_gets_it_from_the_next_host():
    evening = playing(turn_seconds=0)
    evening.disconnect(0)
    number = asked_for(evening, 0)
    evening.wait(61)
    assert evening.view(1).claims == (ClaimView(0, number),)


def test_the_host_can_end_a_match_that_a_bug_in_a_deadline_holds_up(monkeypatch):
    evening = Evening("maumau", turn_seconds=10)
    evening.act(0, a.Start())
    evening.time += 11_000
    monkeypatch.setattr("mao.table.table.catch_up", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        evening.act(evening.state.round.turn, a.Draw())
    evening.act(0, a.Stop(keep_secrets=True))
    evening.act(0, a.PlayAgain())
    assert evening.state.phase == "lobby"
