"""A player who is typing gets five more seconds, once."""

import msgspec
import pytest

from mao.model import actions as a
from mao.model.errors import Refused
from tests.support.careful import start_round
from tests.support.tables import Evening


def dealt(hand="9S 9H 2C", **options):
    """It is seat 1's turn, and a spade has to be announced."""
    evening = Evening("mauii", people=3, **{"turn_seconds": 0} | options)
    start_round(evening)
    evening.redeal(hands=["3C 4C", hand, "5C 6C"], pile="9D")
    return evening


def type_for(evening, seat, seconds):
    for _ in range(seconds):
        evening.decide(evening.table.note_typing, seat)
        evening.wait(1)


def test_slow_words_are_in_time():
    evening = dealt()
    evening.act(1, a.Play("9S"))
    type_for(evening, 1, 12)
    evening.act(1, a.Say("nine of spades"))
    evening.wait(30)
    assert evening.penalties() == []


@pytest.mark.parametrize(
    ("typist", "typing", "due"), [(1, 60, 13), (2, 60, 8), (1, 3, 8)], ids=["on", "other", "early"]
)
def test_the_extra_time_is_bounded_and_only_for_who_types_at_the_end(typist, typing, due):
    evening = dealt()
    evening.act(1, a.Play("9S"))
    type_for(evening, typist, min(typing, due))
    evening.wait(max(0, due - typing))
    assert evening.penalties() == []
    evening.wait(1)
    assert [seat for seat, _ in evening.penalties()] == [1]


def test_the_turn_clock_is_extended_once_for_each_turn():
    evening = dealt(turn_seconds=10)
    type_for(evening, 1, 14)
    evening.act(1, a.Play("9H"))
    type_for(evening, 2, 14)
    assert evening.penalties() == []
    type_for(evening, 2, 2)
    assert evening.penalties() == [(2, "Delay of game")]


def test_a_call_waits_for_the_extra_time_and_one_made_in_it_costs_nothing():
    evening = dealt(referee="players")
    evening.act(1, a.Play("9S"))
    evening.act(2, a.Call(1))
    type_for(evening, 1, 10)
    with pytest.raises(Refused, match="still typing"):
        evening.act(0, a.Call(1))
    assert evening.penalties() == []
    evening.wait(4)
    assert [seat for seat, _ in evening.penalties()] == [1]


def test_a_win_can_be_called_for_as_long_as_ever():
    evening = dealt("9H", referee="players")
    evening.act(1, a.Play("9H"))
    stands = evening.view(2).round.win_stands
    type_for(evening, 1, 13)
    assert evening.view(2).round.win_stands == stands + 5000


@pytest.mark.parametrize("referee", ["auto", "players"])
def test_typing_does_not_show_whether_anything_is_owed(referee):
    seen = set()
    for rule in ('When you play a nine, say "nein".', 'When you play a king, say "sir".'):
        evening = dealt(referee=referee, secret_rules=True, turn_seconds=10)
        evening.add_rules(rule, author=0, known_by=(0,))
        evening.act(1, a.Play("9H"))
        type_for(evening, 1, 9)
        seen.add(msgspec.json.encode([evening.screens[seat].messages for seat in (1, 2)]))
    assert len(seen) == 1
