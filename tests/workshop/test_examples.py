import pytest
from hypothesis import given

from mao.language import tree as t
from mao.language.parser import parse
from mao.language.reader import read
from mao.model.cards import JOKER, PACKS
from mao.workshop.examples import MOST_EXAMPLES, cases, examples
from tests.language.trees import rules
from tests.workshop.acting import check_against_engine
from tests.workshop.rules import EVERYDAY, REAL, sampled

OTHER_SORTS = [
    'When you draw a card and the top card is a heart, say "ouch".',
    'When you jump in, say "mine".',
    'When you are skipped, say "rats".',
    'When you get a penalty, say "thank you".',
    "When you fail to win, take a penalty. Penalty: three cards.",
    "When you play a ten and play is going clockwise, knock. Otherwise, skip the next player.",
    "An ace can only be played on a card of the same suit.",
    "A nine can be played on a red card, and in no other case.",
    "The jack of spades can stand for any card that fits.",
    'Anyone may lay the twin of the top card at any time, saying "snap", and it is not a turn.',
    "Nobody may ask a question outside a point of order.",
    "Talking is allowed if the top card is a queen.",
    "Nobody has to knock any more.",
    'Saying "pass" is a draw.',
    'On your honour: "No pointing".',
]


@pytest.mark.parametrize("text", OTHER_SORTS + [text for _, text in EVERYDAY])
def test_every_sort_of_rule_has_a_case_and_a_near_miss(text):
    shown = examples(read(text), 52)
    assert {example.applies for example in shown} == {True, False}
    assert len({example.text for example in shown}) == len(shown) <= 4
    assert shown == examples(read(text), 52)


def test_real_rules_are_shown_as_the_engine_plays_them():
    checked = 0
    for text in REAL:
        rule = parse(text)
        found = cases(rule, 52)
        assert any(case.example.applies for case in found), text
        assert isinstance(rule, t.Several) or not found[-1].example.applies, text
        checked += sum(check_against_engine(rule, case) for case in found)
    assert checked > 2 * len(REAL)


def test_one_sentence_does_not_deny_what_another_does():
    rule = parse("When you play a red card, knock. When you play a black card, wave.")
    assert {text.split(": ")[1] for _, _, text in examples(rule, 52)} == {
        "you must knock.",
        "you must wave.",
    }


def test_worked_out_words_are_spelt_out():
    first = examples(parse("When you play the nine of clubs, say the name of the card."), 52)[0]
    assert first == (("9C",), True, 'You play 9♣: you must say "nine of clubs".')


def test_a_hand_size_is_told_where_it_matters():
    shown = examples(parse('When you play down to two cards, say "nearly".'), 52)
    assert [("leaving you two cards" in text) for _, _, text in shown] == [a for _, a, _ in shown]


@sampled(80)
@given(rules)
def test_any_rule_is_shown_truthfully_with_cards_of_the_pack(rule):
    found = cases(rule, 32)
    assert len(found) <= MOST_EXAMPLES
    for case in found:
        assert set(case.example.cards) <= {*PACKS[32], JOKER}
        assert case.example.text.endswith(".")
        check_against_engine(rule, case)


def test_a_message_is_shown_with_the_words_that_spare_it():
    shown = examples(parse('Nobody may talk if you do not say "over" at the end.'), 52)
    assert {(applies, 'over"' in text) for _, applies, text in shown} == {
        (True, False),
        (False, True),
    }
