import pytest
from hypothesis import HealthCheck, Phase, given, settings

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import Scene
from mao.language.parser import parse
from mao.language.reader import read
from mao.model.cards import PACKS, PLAIN
from mao.workshop.examples import examples
from tests.language.trees import rules
from tests.workshop.test_vetting import EVERYDAY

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


@pytest.mark.parametrize("text", [text for _, text in EVERYDAY if "down to" not in text])
def test_the_cards_shown_do_what_is_said_of_them(text):
    rule = read(text)
    for cards, applies, _ in examples(rule, 52):
        if not cards:
            assert not isinstance(rule, t.Fit)
            continue
        laws, scene = (
            Laws((rule,)),
            Scene(cards[-1], cards[-1], tuple(map(PLAIN.get, cards[:-1])), 4),
        )
        decides = isinstance(rule, t.Fit) and laws.verdict(scene)[1] == 0
        assert applies == (decides or bool(laws.fire(t.Plays, scene)))


def test_worked_out_words_are_spelt_out():
    first = examples(parse("When you play the nine of clubs, say the name of the card."), 52)[0]
    assert first == (("9C",), True, 'You play 9♣: you must say "nine of clubs".')


def test_a_hand_size_is_told_where_it_matters():
    shown = examples(parse('When you play down to two cards, say "nearly".'), 52)
    assert [("leaving you two cards" in text) for _, _, text in shown] == [a for _, a, _ in shown]


@settings(
    max_examples=60,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(rules)
def test_any_rule_is_shown_with_cards_of_the_pack(rule):
    for example in examples(rule, 32):
        assert set(example.cards) <= {*PACKS[32], "JK"}
        assert example.text.endswith(".")
