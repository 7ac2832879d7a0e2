import pytest

from mao.model import actions as a
from mao.model import events as e
from tests.bots.company import Position, bot_table, penalties


def penalties_by_round(rule, kind, referee="auto", rounds=10):
    """Those of the two seats that were not told the rule."""
    kinds = (kind, kind, "regular")
    table = bot_table("mao", {"referee": referee}, kinds, rules=[rule], known_by=(2,))
    return [len(penalties(table.play_round(dealer=2))) for _ in range(rounds)]


@pytest.mark.parametrize(
    "rule",
    [
        'When you play a heart, say "love".',
        "When you play a face card, knock.",
        'When you play a card on a card of the same rank, say "snap".',
        "When you play a spade, say the name of the card.",
        'When you play a club, the next player must say "thanks" twice.',
        'When you draw a card, say "ouch".',
    ],
)
def test_a_learner_stops_missing_a_secret_duty(rule):
    counts = penalties_by_round(rule, "regular", rounds=8)
    assert sum(counts[4:]) == 0


def test_it_learns_from_the_penalties_that_players_call():
    counts = penalties_by_round('When you play a heart, say "love".', "expert", "players", 6)
    assert sum(counts[:3]) > 0
    assert sum(counts[3:]) == 0


def test_a_random_bot_never_learns():
    counts = penalties_by_round('When you play a heart, say "love".', "random", rounds=6)
    assert sum(counts[3:]) > 3


def test_bots_find_out_about_mao_when_nobody_was_told():
    table = bot_table("mao", kinds=("regular",) * 3, told=[])
    events = list(table.play_round(dealer=2))
    assert 'Failure to say "Mao"' in penalties(events)
    assert isinstance(events[-1], e.Won)


def test_newcomers_to_mauii_pick_up_its_rules():
    table = bot_table("mauii", kinds=("regular",) * 4, told=[3])
    counts = [len(penalties(table.play_round(dealer=3))) for _ in range(10)]
    assert sum(counts[:5]) >= 5
    assert sum(counts[5:]) <= 2


def test_one_live_seven_is_enough():
    hands = ["7H 7D 2C 3C", "4H 5H 4D 5D KC"]
    table = Position("mauii", hands, "9H", 1, told=False, stock="QS QC QS")
    table.take(0, "play 7H")
    assert [type(action) for _, action in table.wait(4)] == [a.Play, a.Play, a.Draw]
    table.take(0, "play 7D")
    assert [type(action) for _, action in table.wait(4)] == [a.Draw]


def test_a_twin_jumped_in_unpunished_teaches_that():
    def jumps(steps):
        hands = ["5H 2C 3C", "6H KD QC QD", "5H 2D 3D", "6H JC JD"]
        table = Position("mauii", hands, "9H", 3, told=False)
        for seat, step in [(0, "play 5H"), *steps]:
            table.take(seat, step)
        table.wait(10)
        table.take(1, "play 6H")
        return [action.card for _, action in table.wait(3)]

    assert jumps([]) == []
    assert jumps([(2, "play 5H say same card")]) == ["6H"]
