import pytest
from hypothesis import given
from hypothesis import strategies as st

from mao.games.setup import make_setup
from mao.language.parser import parse
from mao.model.cards import EVERY_CARD
from mao.model.errors import Malformed
from mao.workshop.tryout import TryMove, try_rule
from tests.language.trees import rules
from tests.workshop.rules import REAL, RUMBLE, STORM, TWOS, sampled

KNOCK = "When you play a five, knock."


def tried(text, *moves, game="mauii", known=()):
    moves = [TryMove(move) if isinstance(move, str | None) else move for move in moves]
    return try_rule(parse(text), make_setup(game), known, moves)


def test_each_move_is_told_in_turn():
    start, first, second, misfit, draw = tried(KNOCK, "9H", "5H", "5C", "KD", None)
    assert start.happenings == ("East turns up 9♥.", "It is your turn.")
    assert first.happenings == ("5♥ fits on 9♥.", "You must knock.", "It is West’s turn.")
    assert (second.player, second.applies) == ("West", True)
    assert (misfit.player, misfit.stands, misfit.applies) == ("North", False, False)
    assert misfit.happenings[0] == "K♦ does not fit on 5♣."
    assert draw.happenings == ("North draws one card.", "It is East’s turn.")


def test_only_known_rules_take_part():
    untold, told = (
        tried(KNOCK, "9S", "8S", known=known)[1] for known in ((), make_setup("mauii").sentences)
    )
    assert untold.happenings == ("8♠ fits on 9♠.", "It is West’s turn.")
    assert {'You must say "spade" or "spades".', "West is skipped."} < set(told.happenings)
    assert not told.applies


def test_a_known_exception_does_not_stand_in_for_rank_or_suit():
    assert tried(KNOCK, "9S", "8S", known=["Any card can be played on a six."])[1].stands


def test_the_rule_is_credited_with_a_card_that_it_lets_in_or_keeps_out():
    moves = tried("A six can be played on any card.", "9H", "6H", "2H", "6C")
    assert [(move.stands, move.applies) for move in moves[1:]] == [(True, False)] * 2 + [
        (True, True)
    ]
    barred = tried("A jack cannot be played on a jack.", "JH", "JC")[1]
    assert (barred.stands, barred.applies) == (False, True)


def test_a_challenge_is_the_rules_doing_until_it_is_paid():
    _, two, refused, paid, after = tried(TWOS, "9H", "2H", "KH", None, "KH")
    assert two.happenings[-1] == "West must play a two or draw two cards."
    assert refused.happenings[0] == "K♥ does not answer the challenge."
    assert paid.happenings[0] == "West draws two cards."
    assert [move.applies for move in (two, refused, paid, after)] == [True, True, True, False]


def test_memory_runs_from_move_to_move():
    moves = tried(f"{STORM} {RUMBLE}", "9H", "KH", "2H", "3H", "4H", "5H")
    assert '"storm" begins.' in moves[1].happenings
    assert ["rumble" in " ".join(move.happenings) for move in moves[2:]] == [True] * 3 + [False]


def test_a_duty_is_shown_and_never_penalised():
    rule = 'When you play a five, say "hi".'
    _, missed, met = tried(rule, "9H", "5H", TryMove("5C", words="hi"))
    assert "penalty" not in " ".join(missed.happenings + met.happenings)
    assert 'West must say "hi", and did.' in met.happenings


def test_the_pile_can_be_built_on_after_a_win():
    rule = "When you play a five, you cannot win with this card."
    _, barred, won, more = tried(rule, "9H", TryMove("5H", 0), TryMove("6H", 0), "7H")
    assert barred.applies and "The last card does not win." in barred.happenings
    assert "West wins the round." in won.happenings
    assert (more.player, more.stands) == ("North", True)


def test_words_alone_are_tried_too():
    _, banned, free = tried(
        'Nobody may say "um".', "9H", TryMove(None, words="um"), TryMove(None, words="er")
    )
    assert banned.happenings == ('You get a penalty of one card: "Saying "um"".',)
    assert (free.applies, free.happenings) == (False, ("Nothing comes of it.",))


def test_a_wild_card_is_declared_by_naming_a_card():
    rule = "A two can stand for any card that fits."
    _, wild, after = tried(rule, "9H", TryMove("2C", words="nine of spades"), "KS")
    assert wild.happenings[0] == "2♣, declared as 9♠, fits on 9♥."
    assert after.stands and after.applies


def test_a_card_never_runs_out():
    assert all(move.stands for move in tried(KNOCK, *["5H"] * 30, game="maumau"))


@pytest.mark.parametrize("cards", [("9H", "1X"), (None, "9H")])
def test_a_bad_card_is_malformed(cards):
    with pytest.raises(Malformed):
        tried(KNOCK, *cards)


moves = st.builds(
    TryMove,
    st.none() | st.sampled_from([card for card in EVERY_CARD if card[0] in "27J"]),
    st.sampled_from([0, 1, 5, 20]),
    st.sampled_from(["", "", "pass", "point of order", "hail?"]),
)


@sampled(50)
@given(
    rules | st.sampled_from(REAL).map(parse),
    st.sampled_from(["mao", "mauii", "maumau"]),
    st.lists(moves, min_size=5, max_size=12),
)
def test_any_moves_under_any_rule_each_get_an_account(rule, game, moves):
    setup = make_setup(game)
    results = try_rule(rule, setup, setup.sentences, [TryMove("7H"), *moves])
    assert len(results) == 1 + len(moves)
    assert all(result.happenings for result in results)
