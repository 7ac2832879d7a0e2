import pytest

from mao.games.setup import make_setup
from mao.language.parser import parse
from mao.workshop.vetting import warnings
from tests.workshop.rules import RUMBLE, STORM


def warned(text, added=(), thorough=True, game="mao", told=True):
    setup = make_setup(game)
    book = [rule for c in setup.clauses if told or not c.secret for rule in c.rules]
    return " ".join(warnings(parse(text), setup, added, [*book, *added], 4, thorough))


@pytest.mark.parametrize(
    "text",
    [
        "When you play a five, knock.",
        "When you play a four, reverse the direction.",
        "A six can be played on any card.",
        'When you get a penalty, say "thanks".',
    ],
)
def test_an_everyday_rule_draws_no_warning(text):
    assert warned(text) == ""


def test_a_rare_rule_is_told_how_rare():
    assert "about once in" in warned("When you play the queen of hearts on a king, knock.")
    assert "not once in" in warned(
        "When you play a card and the top five cards add up to exactly 64, knock."
    )


def test_a_rule_that_drags_rounds_out_is_told_by_how_much():
    assert "as long" in warned("When you play a face card, everyone else must draw one card.")


def test_a_rule_with_nothing_to_work_on_is_told_so_at_once():
    assert 'starts "storm"' in warned(RUMBLE, thorough=False)
    assert warned(RUMBLE, [STORM], thorough=False) == ""
    assert "takes away" in warned("Nobody has to knock any more.", thorough=False)


def test_only_known_rules_count():
    rats = 'When you are skipped, say "rats".'
    assert warned(rats, game="mauii") == ""
    assert "skips anybody" in warned(rats, game="mauii", told=False)
