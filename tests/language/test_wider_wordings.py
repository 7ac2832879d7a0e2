import pytest

from tests.language.test_reader import reading
from tests.language.wordings import readings


def test_they_read_as_their_sentence():
    table = readings("wider.txt")
    assert [(text, reading(text)) for text, meant in table if reading(text) != meant] == []


@pytest.mark.parametrize(
    "text",
    [
        "every message must end with a compliment",
        "start every message with your name",
        "on a king draw up to five cards",
        "on a king everyone says their own name",
        "three sevens in a row, the last one to play a seven draws three",
        "if you have the most cards, say sorry",
        "if you drew last turn, knock",
        "on a five give your highest card to the player opposite",
        "on a five steal the best card from the next player",
    ],
)
def test_what_could_mean_something_else_is_refused(text):
    assert reading(text) is None
