from collections import Counter

import pytest

from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.laws import gist
from mao.language.limits import walk
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.workshop.gallery import GALLERY, choices_after, gallery, nearest
from tests.language.trees import PARTS


def test_there_is_plenty_under_each_topic():
    assert gallery() == GALLERY
    assert len({one.title for one in GALLERY}) == len({one.text for one in GALLERY}) == len(GALLERY)
    assert len(GALLERY) >= 70
    assert min(Counter(one.topic for one in GALLERY).values()) >= 5


def test_every_exhibit_is_canonical():
    assert [write(parse(one.text)) for one in GALLERY] == [one.text for one in GALLERY]


def test_every_part_of_the_language_is_shown():
    shown = {type(part) for one in GALLERY for part in walk(parse(one.text))}
    assert shown == PARTS


def test_no_secret_of_mauii_is_given_away():
    secrets = {gist(parse(text)) for text in make_setup("mauii", {}).sentences}
    shown = {gist(one) for exhibit in GALLERY for one in t.sentences_in(parse(exhibit.text))}
    assert secrets.isdisjoint(shown)


@pytest.mark.parametrize(
    ("typed", "telling"),
    [
        ("queens let you trade hands with whoever is winning", "swap hands"),
        ("4s kinda reverze things", "reverse the direction"),
        ("jokers are in and they're mega", "jokers"),
        ("slowest to slap the pile is a rotten egg", "race to slap"),
        ("no picture cards on picture cards on tuesdays", "face card cannot"),
    ],
)
def test_the_nearest_rule_shares_what_matters(typed, telling):
    found = nearest(typed)
    assert 1 <= len(found) <= 3
    assert telling in found[0]


@pytest.mark.parametrize("typed", ["", "???", "when you play a card", "lorem ipsum dolor sit amet"])
def test_nothing_is_near_to_nothing(typed):
    assert nearest(typed) == ()


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("Bob draws two cards on a king", False),
        ("sam swaps hands on a 4", False),
        ("4s kinda reverze things", True),
    ],
)
def test_a_rule_that_names_a_player_is_offered_no_other(typed, offers):
    with pytest.raises(Unreadable) as refusal:
        read(typed, ["Sam"])
    assert nearest(typed)
    assert bool(choices_after(refusal.value, typed)) == offers
