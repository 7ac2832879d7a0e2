import pytest

from mao.model import actions as a
from mao.model.cards import EVERY_CARD, card_name, card_sign, find_card, parse_suit
from mao.model.errors import Malformed
from mao.workshop.commands import parse_command

NAMES = {"Anna": 0, "Anna Lee": 1, "Zoë": 2, "Otter": 3, "Otto": 4}


def test_every_card_is_read_as_it_is_stored_printed_and_spoken():
    for card in EVERY_CARD:
        for typed in (card.lower(), card_sign(card), card_name(card), f"The {card_name(card)}."):
            assert parse_command(f"play {typed} say hi") == a.Play(card, words="hi")


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("play 10 d", a.Play("10D")),
        ("play th", a.Play("10H")),
        ("play queen spades do knock", a.Play("QS", gestures=("knock",))),
        ("play 7♥\ufe0f", a.Play("7H")),
        ("play ♡7", a.Play("7H")),
        ("play club ace", a.Play("AC")),
        ("play JS as AS", a.Play("JS", declare="AS")),
        ("play as as seven of hearts suit heart", a.Play("AS", declare="7H", suit="H")),
        ("play 8d pick zoe", a.Play("8D", pick=2)),
        ("give two of clubs to lee", a.Give("2C", 1)),
        ("call anna", a.Call(0)),
        ("call otte", a.Call(3)),
        ("call 4", a.Call(4)),
        ("resume Anna Lee counter-clockwise", a.Resume(1, -1)),
    ],
)
def test_cards_suits_and_names_are_read_forgivingly(typed, action):
    assert parse_command(typed, NAMES) == action


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("play 11 of hearts suit s", "'11 of hearts' is not a card"),
        ("play seven", "not a card"),
        ("play 7h 8h", "After play, expected"),
        ("call ott", "more than one player"),
        ("call !", "Nobody here"),
    ],
)
def test_what_could_mean_two_things_or_none_is_not_guessed(typed, reason):
    with pytest.raises(Malformed, match=reason):
        parse_command(typed, NAMES)


def test_a_word_is_not_mistaken_for_a_card():
    assert [find_card(word) for word in ("hand", "top", "ss", "1h", "")] == [None] * 5
    assert parse_suit("♣") == parse_suit("Club") == "C"
