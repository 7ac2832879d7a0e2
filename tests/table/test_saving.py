"""Decide, save, tell: what happens when saving fails, is repeated, or is read back."""

from random import Random

import pytest

from mao.model import actions as a
from mao.model.errors import Refused
from mao.table.chronicle import Chronicle
from mao.table.table import Table
from tests.support.careful import careful_move, finish_round, start_round
from tests.support.tables import Evening


def playing(*rules, people=2, bots=0, **options):
    evening = Evening("mauii", people, bots, **options)
    evening.add_rules(*rules)
    start_round(evening)
    return evening


def test_nobody_is_shown_a_move_until_it_is_saved():
    evening = playing()
    before, told = evening.view(0), len(evening.screens[0].messages)
    evening.table.act(1, a.Draw(), evening.time)
    evening.connect(None)
    assert len(evening.screens[0].messages) == told
    assert evening.view(None).seats == before.seats
    evening.save()
    assert [evening.view(seat).seats[1].cards for seat in (0, None)] == [8, 8]


def test_a_move_that_cannot_be_saved_never_happened_and_the_clock_waits():
    evening = playing(turn_seconds=10)
    before = evening.state
    evening.wait(9)
    evening.disk_is_full = True
    evening.act(1, a.Draw(), id="tap")
    assert evening.state == before and evening.view(0).halted
    evening.wait(600)
    evening.disk_is_full = False
    evening.decide(evening.table.try_saving)
    evening.wait(4)
    assert not evening.view(0).halted
    evening.act(1, a.Draw(), id="tap")
    assert (evening.view(0).seats[1].cards, evening.penalties()) == (8, [])


def test_a_bot_says_again_what_could_not_be_saved():
    evening = playing('When you draw a card, everyone says "ouch".', bots=1, open_rules=True)
    evening.act(1, a.Draw("ouch"))
    evening.act(0, a.Say("ouch"))
    evening.disk_is_full = True
    evening.wait(60)
    assert evening.view(0).halted
    evening.disk_is_full = False
    evening.decide(evening.table.try_saving)
    evening.wait(20)
    assert 2 not in [seat for seat, _ in evening.penalties()]


@pytest.mark.parametrize("seconds", [0, 0.3, 3])
def test_a_restart_makes_a_bot_neither_forget_a_duty_nor_meet_it_twice(seconds):
    evening = playing('When you draw a card, the previous player says "ouch".', people=1, bots=2)
    evening.wait(30, until=lambda: evening.state.round.turn == 0)
    evening.act(0, a.Draw())
    heard = len(evening.screens[0].notices)
    evening.wait(seconds)
    evening.restart()
    evening.wait(9)
    said = [n.seat for n in evening.screens[0].notices[heard:] if getattr(n, "text", "") == "ouch"]
    assert said.count(2) == 1
    assert (2, 'Failure to say "ouch"') not in evening.penalties()


def test_after_a_restart_bots_learn_again_a_round_at_a_time_while_the_clock_waits():
    evening = Evening("mauii", people=1, bots=2, secret_rules=True, turn_seconds=10)
    evening.add_rules('When you play a red card, say "ahoy".', author=2, known_by=(2,))
    for _ in range(3):
        start_round(evening)
        finish_round(evening)
    start_round(evening)
    evening.restart()
    before, ticks = len(evening.penalties()), 0
    while evening.table.bench.is_behind:
        evening.time, ticks = evening.time + 60_000, ticks + 1
        evening.decide(evening.table.tick)
    finish_round(evening)
    calls = [call for seat, call in evening.penalties()[before:] if seat == 1 or "Delay" in call]
    assert ticks >= 6 and not [call for call in calls if "ahoy" in call or "Delay" in call]


def test_a_resent_action_gets_its_first_outcome_across_a_restart():
    evening = Evening("maumau")
    start_round(evening)
    with pytest.raises(Refused, match="Ben's turn"):
        evening.act(0, a.Draw(), id="early")
    evening.act(1, a.Draw(), id="in time")
    evening.restart()
    before = evening.state
    with pytest.raises(Refused, match="Ben's turn"):
        evening.act(0, a.Draw(), id="early")
    evening.act(1, a.Draw(), id="in time")
    assert evening.state == before


def test_an_action_that_did_nothing_does_nothing_when_it_is_resent():
    evening = playing()
    evening.act(1, a.Touch(), id="tap")
    evening.act(0, a.Say("point of order"))
    evening.act(1, a.Touch(), id="tap")
    assert evening.penalties() == []


@pytest.mark.parametrize("game", ["maumau", "mauii", "mao"])
def test_a_snapshot_and_the_rest_of_the_log_give_what_the_whole_log_does(game):
    evening = Evening(game, people=3, referee="players", hand_size=3)
    start_round(evening)
    evening.act(1, a.WriteNotes("sevens?"), id="notes")
    evening.act(1, a.MakeGuess("fives skip"))
    evening.act(0, a.Play(evening.state.round.hands[0][0]))
    snapshot = evening.table.chronicle.snapshot()
    evening.act(1, a.Call(0))
    evening.wait(9)
    evening.act(*careful_move(evening.state, evening.rng))
    finish_round(evening)
    earlier = Chronicle.from_snapshot(snapshot)
    reopened = Table(evening.entries[earlier.position :], Random(1), earlier)
    assert reopened.chronicle == evening.table.chronicle
    assert Table(evening.entries, Random(1)).chronicle == evening.table.chronicle


def test_a_snapshot_of_another_shape_or_a_broken_one_is_not_used():
    snapshot = Evening("mao").table.chronicle.snapshot()
    assert Chronicle.from_snapshot(snapshot) is not None
    assert Chronicle.from_snapshot(bytes([snapshot[0] ^ 1]) + snapshot[1:]) is None
    assert Chronicle.from_snapshot(snapshot[:-9]) is None


def test_a_long_match_shows_its_last_hundred_rounds_and_ends_on_time():
    evening = Evening("maumau", hand_size=1, rounds=103)
    for _ in range(103):
        start_round(evening)
        finish_round(evening)
    view = evening.view(0)
    assert [result.number for result in view.results] == list(range(4, 104))
    assert view.phase == "over"
