from itertools import islice

import pytest

from mao.model import actions as a
from mao.model import events as e
from mao.model.apply import apply
from mao.model.records import AddedRule
from tests.bots.company import Position, bot_table, penalties
from tests.bots.test_playing import HOUSE_RULES

PLAYERS = {"referee": "players"}


def watching(game="mauii", seat=2, options=PLAYERS, **scenario):
    hands = ["5H 9S 2C 3C", "4H 4S 3D", "KC KD QC"]
    return Position(game, hands, "9H", seat, options=options, **scenario)


def calls(done):
    return [(at, action.accused) for at, action in done if isinstance(action, a.Call)]


def test_it_calls_a_bad_card_instead_of_covering_it():
    table = Position("mauii", ["2C 3C 5H", "KC KD"], "9H", 1, options=PLAYERS)
    table.take(0, "play 2C")
    assert [type(action) for _, action in table.wait(5)] == [a.Call]
    assert penalties(table.events, 0) == ["Bad card"]


def test_a_foul_that_was_covered_is_let_go():
    table = watching()
    table.take(0, "play 2C")
    table.take(1, "draw")
    assert calls(table.wait(12)) == []


def test_a_missed_duty_is_called_only_after_the_grace():
    table = watching()
    table.take(0, "play 9S")
    [(at, accused)] = calls(table.wait(20))
    assert (accused, penalties(table.events)) == (0, ['Failure to say "spade"'])
    assert 8000 < at < 12_000


def test_a_duty_met_at_the_last_moment_is_not_called():
    table = watching()
    table.take(0, "play 9S")
    table.wait(7.9)
    table.take(0, "say a spade")
    assert calls(table.wait(20)) == []


def test_an_offence_that_somebody_else_has_called_is_not_called_again():
    table = watching()
    table.take(0, "say whose turn is it")
    table.take(1, "call 0")
    assert calls(table.wait(20)) == []


@pytest.mark.parametrize(
    ("steps", "call"),
    [
        (["say nice day"], "Talking"),
        (["draw"], 'Failure to say "pass"'),
        (
            ["say point of order", "touch", "say end point of order"],
            "Touching cards during a point of order",
        ),
    ],
)
def test_it_calls_other_offences(steps, call):
    table = watching("mao")
    for step in steps:
        table.take(0, step)
    table.wait(20)
    assert penalties(table.events) == [call]


def test_it_calls_each_delay_once():
    table = watching(options=PLAYERS | {"turn_seconds": 10})
    table.wait(19)
    assert penalties(table.events, 0) == ["Delay of game"]
    assert penalties(table.events, 2) == []


def test_it_does_not_call_what_it_was_never_told():
    table = watching(told=False)
    table.take(0, "play 9S")
    assert calls(table.wait(20)) == []


def test_even_an_instant_bot_leaves_people_time_to_call():
    table = Position("mauii", ["5H 2C 3C", "KH KD QD"], "9H", 1, pace=0, options=PLAYERS)
    table.take(0, "play 5H")
    [(at, _)] = table.wait(5)
    assert at >= 1500


@pytest.mark.parametrize("game", ["maumau", "mauii", "mao"])
@pytest.mark.parametrize("seed", range(3))
def test_knowing_every_rule_it_makes_no_false_call_on_a_careless_player(game, seed):
    options, kinds = PLAYERS | {"turn_seconds": 5}, ("regular", "careless", "expert")
    table = bot_table(game, options, kinds, rules=HOUSE_RULES, seed=seed)
    events = list(islice(table.play_round(0), 800))
    assert penalties(events, 1)
    assert penalties(events, 0) + penalties(events, 2) == []


@pytest.mark.parametrize(
    ("rule", "is_called"),
    [
        ("When you play a five and you hold at least two cards, knock.", True),
        (
            "When you play a five and the number of clubs in your hand is at least one, knock.",
            False,
        ),
    ],
)
def test_it_does_not_call_on_what_may_be_in_a_hand(rule, is_called):
    table = watching(rules=[rule])
    table.take(0, "play 5H")
    assert len(calls(table.wait(20))) == is_called


@pytest.mark.parametrize("is_told_all", [True, False])
def test_it_calls_on_memory_only_when_no_hidden_rule_can_touch_it(is_told_all):
    rules = [
        'When you play a five, the spell "low" begins.',
        'When you draw a card and the spell "low" is on, bow.',
    ]
    table = watching(rules=rules, from_the_deal=True)
    if not is_told_all:
        apply(table.state, e.RuleAdded(AddedRule("When you play a two, knock.", known_by=())))
    table.take(0, "play 5H")
    table.take(1, "draw")
    table.wait(20)
    assert penalties(table.events) == ["Failure to bow"] * is_told_all


def test_after_a_false_call_it_does_not_call_on_that_ground_again():
    rule = "Any card can be played on any card."
    hands = ["2C 3C 5H", "4D 4S 3D", "KC KD QC"]
    table = Position("mao", hands, "9H", 2, options=PLAYERS, rules=[rule], hidden=True)
    table.take(0, "play 2C")
    assert len(calls(table.wait(20))) == 1
    table.take(1, "play 4D")
    assert calls(table.wait(20)) == []
    assert penalties(table.events, 2) == ["Bad call"]
