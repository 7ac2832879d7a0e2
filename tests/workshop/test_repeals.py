import pytest

from mao.games.setup import make_setup
from mao.language.errors import Unreadable
from mao.language.parser import parse
from mao.language.reader import read
from mao.workshop.repeals import repeal_reason
from tests.workshop.rules import PARRY, TWOS, reason


def rule_in(text):
    try:
        return parse(text)
    except Unreadable:
        return read(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Aces no longer reverse the direction.", "ace"),
        ("Red eights do not skip.", "eight"),
        ("When you play an ace or a king, reverse the direction.", "ace"),
        ("When you play a seven, the next player must play a seven or draw three cards.", "seven"),
        ("A seven cannot be played on a seven.", "seven"),
        ("Questions are allowed.", "question"),
        ('You do not have to say "last card" any more.', "last card"),
        ("Any card can be played on any card.", "same rank"),
        ("You cannot play a card of the same rank.", "same rank"),
        ("You cannot play a card of the same suit.", "same suit"),
        (
            "This earlier rule no longer holds: when you play an eight, skip the next player.",
            "eight",
        ),
        (
            "When you play a two, knock. When you play an eight, do not skip the next player.",
            "eight",
        ),
        ("When you play a red card, the effects of earlier rules do not happen.", "seven"),
        ("When you play a king, the words and gestures of earlier rules are not owed.", "spade"),
        ('When you play an ace and the spell "calm" is on, do not reverse the direction.', "ace"),
        ("When you play an ace, play goes clockwise from now on.", "ace"),
        ("When you play a red ace, reverse the direction.", "ace"),
        ("When you play an eight, the next turn goes to a player of your choice.", "eight"),
        ("A red eight counts as the nine of its suit.", "eight"),
        ("A jack counts as the queen of its suit.", "jack of spades"),
        ("A seven is see-through: the next card follows the one beneath it.", "seven"),
        ("An eight can stand for any card that fits.", "eight"),
        ('Any card can be played on any card if you say "please" with it.', "same rank"),
        (
            "Anyone may lay the twin of the top card at any time, and play goes on from them.",
            "twin",
        ),
    ],
)
def test_a_repeal_is_refused_only_where_the_rules_are_fixed(text, names):
    assert names in repeal_reason(rule_in(text), make_setup("mauii"))
    assert repeal_reason(rule_in(text), make_setup("mao")) is None


@pytest.mark.parametrize(
    "text",
    [
        "Aces skip.",
        "Hearts reverse.",
        "A six can be played on any card.",
        "A face card cannot be played on a face card.",
        "Nobody may talk.",
        'Nobody may say "spade".',
        "When you play a two, the next player must play a two or draw two cards.",
        "When you play a seven, the next player draws a card.",
        "When you play a nine, play goes clockwise from now on.",
        "When you play a king, the next turn goes to a player of your choice.",
        "A red queen counts as the eight of its suit.",
        "A nine is see-through: the next card follows the one beneath it.",
        "A red two can stand for any card that fits.",
        "Anyone may lay a five at any time on a card of the same suit, and play goes on from them.",
    ],
)
def test_an_addition_is_not(text):
    assert repeal_reason(rule_in(text), make_setup("mauii")) is None


def test_a_parry_needs_a_challenge_that_is_not_the_rulebooks():
    assert "not repeal or replace one: When you play a seven" in reason(PARRY, "mauii")
    assert reason(f"{TWOS} {PARRY}", "mauii") is None


def test_copying_another_card_is_no_way_round():
    twos = "When you play a two, reverse the direction."
    aces, nines = (
        f"When you play {card}, it also sets off whatever a two would."
        for card in ("an ace", "a nine")
    )
    assert "not repeal" in reason(aces, "mauii", known=[twos], simulate=False)
    assert "not repeal" in reason(twos, "mauii", known=[aces], simulate=False)
    assert "does not work" in reason(aces, "mauii", hidden=[twos], simulate=False)
    assert reason(nines, "mauii", known=[twos], simulate=False) is None


def test_reverses_that_undo_the_ace_between_them_are_refused():
    red, black, hearts, rest = (
        f"When you play {kind}, reverse the direction."
        for kind in ("a red card", "a black card", "a heart", "a heart that is not an ace")
    )
    for text, known in ((black, [red]), (f"{red} {black}", []), (rest, [hearts])):
        assert "When you play an ace" in reason(text, "mauii", known, simulate=False)
    assert reason(black, "mauii", [hearts], simulate=False) is None
