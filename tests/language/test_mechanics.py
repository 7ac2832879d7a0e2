"""How the reader takes what cards do: fitting, standing in, jumping in, turns and debts."""

import pytest

from mao.language.errors import Unreadable
from mao.language.printer import write
from mao.language.reader import read
from mao.language.reader.machinery.matcher import grammar
from tests.language.wordings import readings


def offered(text):
    try:
        return write(read(text))
    except Unreadable as refusal:
        return set(refusal.readings) if "more than one thing. Which" in str(refusal) else None


def test_each_way_to_put_a_mechanism_reads_as_its_sentence():
    table = readings("mechanics.txt")
    assert [(text, offered(text)) for text, meant in table if offered(text) != meant] == []


SKIPS = ["8s skip the next player", "play an 8 and miss a turn"]
BLOCKS = ["a queen cancels a king", "no kings on queens"]


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("when you play an 8 you skip", SKIPS),
        ("whoever plays an 8 skips", SKIPS),
        ("if you play an 8 you have to skip the next turn", SKIPS),
        ("8s make you skip", SKIPS),
        ("play an 8 and you skip two", ["8s skip two players", "play an 8 and miss two turns"]),
        ("if you draw, skip", ["if you draw, miss a turn", "if you draw, skip the next player"]),
        ("queens skip, but only on a red card", ["red queens skip", "queen on red skips"]),
        ("A queen blocks kings", BLOCKS),
        ("queens stop kings", BLOCKS),
        ("kings are blocked by queens", BLOCKS),
        ("2s make you pick up two", ["2s cost you two cards", "2s are pick up two"]),
    ],
)
def test_two_readings_are_both_offered(text, meanings):
    assert offered(text) == {write(read(meaning)) for meaning in meanings}


@pytest.mark.parametrize(
    "text",
    [
        "8s skip, so it's you again",
        "kings reverse, no way out",
        "no kings on queens, the suit is not enough",
        "3s are pick up three and they stack, making it seven",
        "suits don't matter",
        "only kings can go on queens and vice versa",
        "7: play another card or draw two",
        "7: the next player sits out until a king",
        "you cannot play a heart if you have two hearts",
        "special cards do not work on the same number, only when following suit",
        "kings mimic the previous player",
        "2s are pick up two, no way to block a king",
        "your last card has to be red, except clubs",
        "once anybody is on one card, 2s skip",
        "Play a heart on a heart on a heart and the one who played the first heart picks up",
        "you can go out on a king",
        "hearts and kings have to alternate",
    ],
)
def test_words_that_are_not_true_of_the_mechanism_are_not_dropped(text):
    with pytest.raises(Unreadable):
        read(text)


def test_no_pattern_has_lost_a_space_between_its_lines():
    assert [word for word in grammar.vocabulary if "<" in word] == []
