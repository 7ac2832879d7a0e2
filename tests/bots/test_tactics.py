"""Which card a bot chooses. `benchmarks/tactics.py` has the figures that these only sample."""

import pytest

from mao.model import actions as a
from tests.bots.company import Position, bot_table, penalties


def wins(kinds, rounds, steps=1):
    table, won = bot_table("maumau", kinds=kinds, steps=steps), 0
    for number in range(rounds):
        *_, last = table.play_round(dealer=number % 2)
        won += last.result.winner == 0
        table.state.results = ()
    return won


def first_move(table):
    return table.wait(1.3)[0][1]


def test_rules_of_thumb_beat_chance():
    assert wins(("regular", "random"), 100) > 60


def test_a_short_search_beats_chance():
    assert wins(("expert", "random"), 30, steps=150) > 19


@pytest.mark.parametrize(
    ("hand", "rival", "card", "suit"),
    [
        ("JS 8H 8C 10C", "KC QC 9C", "8H", None),  # a jack is kept
        ("JS 8D 8C 10C", "KC QC 9C", "JS", "C"),  # and then wishes for the longest suit
        ("7H 10H 8H KD", "KC QC 9C 8C", "10H", None),  # a seven is kept
        ("7H 10H 8H KD", "KC", "7H", None),  # until the next player is about to go out
        ("10H AH 10C", "KC QC 9C", "AH", None),  # a skip that can be followed is a free turn
        ("JS AH", "KC", "AH", None),
    ],
)
def test_rules_of_thumb(hand, rival, card, suit):
    play = first_move(Position("maumau", [hand, rival], "9H", 0))
    assert (play.card, play.suit) == (card, suit)


def test_tactics_follow_the_rules_and_not_the_ranks():
    def card(rival, **options):
        hands = ["7H 10H 8H KD", rival]
        return first_move(Position("maumau", hands, "9H", 0, options=options)).card

    assert card("KC", draw_rank="ten") == "10H"
    assert card("KC QC 9C", skip_rank="eight") == "8H"


def test_it_keeps_to_a_suit_on_which_the_next_player_drew():
    hand = "9D 8H 10H 8D QD"
    assert first_move(Position("maumau", [hand, "KC QC"], "9H", 0)).card == "9D"
    table = Position("maumau", ["KC", hand], "9H", 1, stock="QC")
    table.take(0, "draw")
    assert first_move(table).card == "10H"


@pytest.mark.parametrize(("kind", "cards"), [("regular", 2), ("expert", 2), ("random", 1)])
def test_in_its_turn_it_lays_a_twin_so_that_it_is_no_turn(kind, cards):
    table = Position("mauii", ["9H 4H 2C 3C", "4D 4S"], "9H", 0, kind)
    assert [type(action) for _, action in table.wait(2.6)][:cards] == [a.Play] * cards
    assert (table.state.round.turn, penalties(table.events)) == (1, [])
