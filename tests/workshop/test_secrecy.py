"""Vetting's answers give away no hidden rule."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.parser import parse
from mao.language.printer import write
from mao.model.settings import Clause
from mao.workshop.vetting import DOES_NOT_WORK, vet
from tests.language.trees import rules
from tests.workshop.rules import JOKERS, PARRY, REAL, RUMBLE, STORM, TWOS, reason, sampled

KNOCK = "When you play a five, knock."
HARMLESS = "When you play a nine, wink."
hidden_rules = st.lists(st.sampled_from([*REAL, JOKERS, STORM, TWOS]), min_size=1, max_size=3)


@sampled(20)
@given(rules | st.sampled_from(REAL).map(parse), hidden_rules, st.sampled_from(["mao", "mauii"]))
def test_hidden_rules_can_only_turn_a_yes_into_a_bare_no(rule, hidden, game):
    usual = reason(rule, game, hidden=[HARMLESS], players=2)
    answer = reason(rule, game, hidden=hidden, players=2)
    assert answer == usual or (usual, answer) == (None, DOES_NOT_WORK)


@sampled(25)
@given(rules, st.booleans())
def test_a_rule_is_answered_alike_whether_or_not_its_twin_is_hidden(rule, told):
    def answer(hidden):
        return reason(rule, hidden=[hidden], told=told, simulate=False)

    assert answer(write(rule)) == answer(HARMLESS)


@sampled(10)
@given(st.sampled_from(REAL).map(parse).filter(lambda rule: isinstance(rule, t.When)))
def test_a_repeal_is_answered_alike_whether_or_not_it_hits(old):
    assert reason(t.Repeal(old), hidden=[write(old)]) is reason(t.Repeal(old), hidden=[HARMLESS])


@pytest.mark.parametrize("game", ["mao", "mauii"])
@pytest.mark.parametrize(
    ("text", "needs"),
    [
        (RUMBLE, STORM),
        (STORM, RUMBLE),
        (PARRY, TWOS),
        ("When you play a joker, knock.", JOKERS),
        ("Nobody has to knock any more.", KNOCK),
        ("When you play the two of hearts on a club, knock.", "A two can be played on any card."),
    ],
)
def test_a_rule_that_needs_a_hidden_one_is_taken_with_it_or_without(game, text, needs):
    assert reason(text, game, hidden=[needs]) is None
    assert reason(text, game, hidden=[HARMLESS]) is None


def test_a_hidden_rule_does_not_rescue_one_that_is_bad_by_itself():
    text = 'A card cannot be played as your last card if the spell "storm" is off.'
    assert "rounds" in reason(text, hidden=[STORM])
    assert reason(text, hidden=[STORM]) == reason(text, hidden=[HARMLESS])


@pytest.mark.parametrize(
    "text",
    [
        'Nobody has to say "last card" any more.',
        "This earlier rule no longer holds: when you play an ace, reverse the direction.",
        "When you play an eight, do not skip the next player.",
        PARRY,
    ],
)
def test_a_guess_at_a_fixed_rule_is_answered_alike_whether_right_or_wrong(text):
    mauii = make_setup("mauii")
    other = replace(mauii, clauses=(Clause("", (), (mauii.sentences[0], HARMLESS), secret=True),))
    assert [vet(parse(text), setup, [], [], 4) for setup in (mauii, other)] == [DOES_NOT_WORK] * 2


def test_the_twin_of_a_hidden_rule_is_taken():
    for rule in (KNOCK, "A six can be played on any card.", JOKERS):
        assert reason(rule, hidden=[rule]) is None
    for rule in make_setup("mauii").sentences:
        assert reason(rule, "mauii", told=False) is None, rule


def test_to_know_a_rule_is_not_to_know_that_a_hidden_one_is_its_twin():
    assert reason(RUMBLE, known=[KNOCK], hidden=[KNOCK]) is None
    aces = "When you play an ace, reverse the direction."
    undo = "When you play an ace, do not reverse the direction."
    assert reason(undo, "mauii", known=[aces], told=False) == DOES_NOT_WORK


def test_a_clash_with_a_hidden_rule_says_no_more_than_that():
    red, black = (
        f"A {colour} card cannot be played as your last card." for colour in ("red", "black")
    )
    assert reason(red) is None
    assert "rounds" in reason(red, known=[black])
    assert reason(red, hidden=[black]) == DOES_NOT_WORK


def test_a_rule_that_is_bad_by_itself_is_explained_despite_hidden_rules():
    assert "rounds" in reason("When you play a card, draw one card.", "mauii", told=False)
