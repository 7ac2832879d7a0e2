import pytest

from mao.games.rulebook import GAMES, rulebook
from mao.games.saved import read_saved
from mao.games.setup import make_setup
from mao.model.errors import Malformed

BOOK = """
Title: Eights
Option: wild = eight | rank | The wild rank
Offer: hand_size
hand_size = 5

Rule: Matching
Any card can be played on a card of the same rank or the same suit.

[wild] Rule: Wild
{wild:A} can be played on any card.
> Deal {hand_size:cards}.
"""


def test_a_game_is_only_text():
    book = read_saved(BOOK).book
    setup = make_setup(book, {"wild": "A", "hand_size": 1})
    assert setup.sentences[1] == "An ace can be played on any card."
    assert setup.clauses[1].notes == ("Deal one card.",)
    assert len(make_setup(book, {"wild": None}).clauses) == 1


@pytest.mark.parametrize("line", ["hand_size = many", "Offer: luck", "Option: x = 1", "what"])
def test_an_error_names_its_line(line):
    with pytest.raises(Malformed, match="Line 2"):
        read_saved(f"Title: Bad\n{line}")


@pytest.mark.parametrize("game", GAMES)
def test_every_value_that_a_lobby_offers_is_taken(game):
    base = {"pack": 52} if game == "maumau" else {}
    for name, option in rulebook(game).offered.items():
        values = {"switch": [True, False], "number": [2, 5]}.get(option.kind)
        for value in values or [choice.value for choice in option.choices]:
            assert make_setup(game, base | {name: value}).options[name] == value


@pytest.mark.parametrize(
    "options",
    [
        {"referee": "dog"},
        {"hand_size": 0},
        {"hand_size": 2.5},
        {"hand_size": True},
        {"hand_size": 16},
        {"turn_seconds": -1},
        {"turn_seconds": float("nan")},
        {"turn_seconds": 0.001},
        {"rounds": 10**400},
        {"must_play": "perhaps"},
        {"preset": "french"},
        {"points": "1"},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(Malformed):
        make_setup("maumau", options)
