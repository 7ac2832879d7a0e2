"""A bot that was told a rule keeps it, whatever it is made of."""

from itertools import islice, pairwise

import pytest

from mao.model import actions as a
from mao.model import events as e
from tests.bots.company import Position, bot_table, penalties
from tests.bots.sweep import GAMES, REAL_RULES, tally
from tests.bots.wide_rules import DUTIES, HARSH, MOVES

KINDS = ("regular", "random", "regular")


def offences(events):
    return penalties(events) + [x.offence.charge.call for x in events if isinstance(x, e.Offended)]


@pytest.mark.parametrize(("at", "rule"), list(enumerate(DUTIES + MOVES)))
def test_no_offence_under_any_part_of_the_language(at, rule):
    referee = ("auto", "players")[at % 2]
    table = bot_table(GAMES[at % 3], {"referee": referee}, KINDS, rules=[rule])
    events = list(table.play_round(0))
    assert isinstance(events[-1], e.Won)
    assert (offences(events), table.refusals) == ([], 0)


@pytest.mark.parametrize("at", range(0, len(REAL_RULES), 8))
@pytest.mark.parametrize("referee", ["auto", "players"])
def test_no_offence_under_real_rules(at, referee):
    assert +tally(*REAL_RULES[at], referee, KINDS, None, 1) == {"rounds": 1}


@pytest.mark.parametrize(("at", "rule"), list(enumerate(DUTIES + MOVES + HARSH)))
def test_no_false_call_on_a_careless_player(at, rule):
    kinds = ("regular", "careless", "regular")
    table = bot_table(GAMES[at % 3], {"referee": "players"}, kinds, rules=[rule])
    given = [x for x in islice(table.play_round(0), 250) if isinstance(x, e.Penalised)]
    assert given
    assert [x for x in given if x.charge.deed.kind == "call"] == []


@pytest.mark.parametrize(("at", "rule"), list(enumerate(DUTIES[::3] + MOVES[::2])))
def test_a_round_ends_though_only_its_author_knows_the_rule(at, rule):
    referee = ("auto", "players")[at % 2]
    table = bot_table("mao", {"referee": referee}, KINDS, rules=[rule], known_by=(2,))
    assert isinstance(list(table.play_round(2))[-1], e.Won)


def first_action(hand, rule, top="9H", game="mao"):
    return Position(game, [hand, "2C 3C 4C"], top, 0, rules=[rule]).wait(2)[0][1]


def test_it_says_the_words_that_let_a_card_fit():
    play = first_action("2S 3C", 'A spade can be played on any card if you say "please" with it.')
    assert (play.card, play.words) == ("2S", "please")


def test_it_makes_the_gesture_that_unlocks_a_card():
    rule = (
        'When you knock, the spell "open" begins for you, lasting one card.'
        ' A card cannot be played if the spell "open" is off.'
    )
    table = Position("mao", ["2H 3C", "2C 3C 4C"], "9H", 0, rules=[rule])
    assert [type(action) for _, action in table.wait(4)] == [a.Gesture, a.Play]
    assert penalties(table.events) == []


def test_it_keeps_off_a_card_that_hurts_it():
    assert first_action("2H 9C 3H", "When you play a heart, draw three cards.").card == "9C"


def test_it_draws_rather_than_go_out_on_a_card_that_cannot_win():
    rule = "When you play a face card as your last card, you cannot win with this card."
    assert isinstance(first_action("KH", rule), a.Draw)


def test_it_parries_a_challenge():
    rules = [
        "When you play a five, the next player must play a five or draw three cards.",
        "A king can be played on any card to block any play-or-pay challenge.",
    ]
    table = Position("mao", ["5H 2C", "KC 4H"], "9H", 1, rules=rules)
    table.take(0, "play 5H")
    assert [action.card for _, action in table.wait(3)] == ["KC"]


def test_it_jumps_in_with_a_card_that_is_no_twin():
    rule = "Anyone may lay a five at any time, and play goes on from them."
    table = Position("mao", ["5H 2C", "4D 4S", "5C KD"], "9H", 2, rules=[rule])
    table.take(0, "play 5H")
    assert [action.card for _, action in table.wait(3)] == ["5C"]


def test_a_fresh_word_is_a_real_one_that_nobody_has_said():
    rule = 'When you play a heart, say a word starting with "x", with no repeats.'
    assert first_action("2H 3C", rule).words == "xylophone"
    table = Position("mao", ["5H 2C", "4H 4S"], "9H", 1, rules=[rule])
    table.take(0, "play 5H say xylophones")
    [(_, play)] = table.wait(12)
    assert (play.card, penalties(table.events)) == ("4H", [])


def test_it_hands_over_a_card_at_its_usual_pace():
    rule = "When you play a five, everyone else must give one card to you."
    table = Position("mao", ["5H 2C", "4C 4S KC"], "9H", 1, rules=[rule])
    table.take(0, "play 5H")
    [(at, gift), (_, then)] = table.wait(3)
    assert (gift.card, type(then)) == ("4S", a.Draw)
    assert at >= 750


def test_only_a_rule_that_it_was_told_hurries_it():
    def moves_at(hidden):
        rule = "When you play a five, whoever goes next must move within one second."
        table = Position("mao", ["5H 2C", "4H 4S"], "9H", 1, pace=3000, rules=[rule], hidden=hidden)
        table.take(0, "play 5H")
        return table.wait(5)[0][0]

    assert moves_at(hidden=False) < 1000 < moves_at(hidden=True)


@pytest.mark.parametrize(("place", "reacts"), [("first", False), ("last or misses it", True)])
def test_it_runs_a_race_that_is_worth_it_and_a_person_can_beat_it(place, reacts):
    rule = (
        f"When you play a five, there is a race to knock, and if somebody is {place},"
        " that player must draw one card."
    )
    table = Position("mao", ["5H 2C", "4D 4S", "KC KD"], "9H", 2, pace=0, rules=[rule])
    table.take(0, "play 5H")
    times = [at for at, _ in table.wait(12)]
    assert len(times) == reacts
    assert all(1800 <= at < 8000 for at in times)


def test_stuck_under_a_hidden_rule_it_tries_cards_that_seem_not_to_fit():
    rule = "Any card can be played on a card of a different colour, and in no other case."
    table = bot_table("mao", kinds=("regular",) * 2, rules=[rule], known_by=())
    laid = [x.laid.card for x in islice(table.play_round(0), 1500) if isinstance(x, e.Played)]
    assert any(under[:-1] != over[:-1] for under, over in pairwise(laid))


@pytest.mark.parametrize("referee", ["auto", "players"])
def test_it_knows_who_ran_the_stock_out(referee):
    rule = (
        'When you run the stock out, say "oops" and everyone else must clap. When you play a heart,'
        " say the number of cards that you have played this round."
    )
    table = bot_table("maumau", {"referee": referee, "hand_size": 9}, KINDS, rules=[rule])
    events = list(table.play_round(0))
    assert any(isinstance(event, e.Restocked) for event in events)
    assert offences(events) == []


def test_a_novice_now_and_then_forgets_a_duty_but_never_as_the_teacher():
    table = bot_table("mauii", kinds=("novice", "novice", "regular"))
    events = [event for _ in range(8) for event in table.play_round(dealer=0)]
    owed = sum(isinstance(event, e.Owed) and event.duty.seat == 1 for event in events)
    assert 0 < len(penalties(events, 1)) < owed / 4
    assert penalties(events, 0) == penalties(events, 2) == []
