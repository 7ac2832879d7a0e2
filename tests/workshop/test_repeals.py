import pytest

from mao.games.setup import make_setup
from mao.language.reader import read
from mao.workshop.repeals import repeal_reason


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
    ],
)
def test_a_repeal_is_refused_only_where_the_rules_are_fixed(text, names):
    assert names in repeal_reason(read(text), make_setup("mauii"))
    assert repeal_reason(read(text), make_setup("mao")) is None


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
    ],
)
def test_an_addition_is_not(text):
    assert repeal_reason(read(text), make_setup("mauii")) is None
