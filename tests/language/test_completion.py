from random import Random

import pytest

from mao.language.completion import MOST, offers
from mao.language.parser import parse
from mao.language.printer import write


def labels(draft):
    return [offer.label for offer in offers(draft)]


def tap(draft, label):
    return next(offer for offer in offers(draft) if offer.label == label)


def typed_in(offer):
    is_blank = offer.caret < len(offer.text)
    return offer.text[: offer.caret] + "zap" * is_blank + offer.text[offer.caret :]


@pytest.mark.parametrize("seed", range(16))
def test_any_taps_lead_to_a_rule(seed):
    rng, draft = Random(seed), ""
    for taps in range(200):
        found = offers(draft)
        if draft.endswith(".") and (not found or taps > 12):
            break
        assert 0 < len(found) <= MOST, draft
        assert len({offer.label for offer in found}) == len(found), draft
        # A player who has had enough takes from the front, where the full stop is.
        draft = typed_in(rng.choice(found if taps < 14 else found[:3]))
        if draft.endswith("."):
            parse(draft)
    assert parse(write(parse(draft))) == parse(draft)


def fewest_taps(rule):
    drafts = {""}
    for taps in range(1, 9):
        drafts = {o.text for draft in drafts for o in offers(draft) if rule.startswith(o.text)}
        if rule in drafts:
            return taps
    return None


@pytest.mark.parametrize(
    "rule",
    [
        'When you play a queen, say "thank you".',
        "When you play a red three, knock twice.",
        "When you play the nine of diamonds, bow.",
        "When you play a five, skip the next player.",
        "When you play a jack or a king, reverse the direction.",
        "When you play a two, the next player must draw two cards.",
        "When you play a king, draw one card.",
        "When you play a club, say the name of the card.",
        "When you play a ten, swap hands with the player on your left.",
        'When you play a card on a card of the same rank, say "hooray".',
        'When you draw a card, say "ouch".',
        'When you play down to two cards, say "banana".',
        "When you play a nine, you may name a suit.",
        "When you play a four, everyone must pass their hand to the left.",
        "A six can be played on any card.",
        "A face card cannot be played on a face card.",
        "A queen cannot be played as your last card.",
        'Nobody may say "thank you".',
        "Anyone may lay the twin of the top card at any time, and play goes on from them.",
    ],
)
def test_everyday_rules_take_at_most_eight_taps(rule):
    assert fewest_taps(rule)


def test_the_commonest_comes_first_in_chunks_that_mean_something():
    assert labels("")[0] == "When you play"
    assert {"a queen", "a red card"} <= set(labels("When you play"))
    assert not {"a", "an", "the"} & set(labels("When you play"))


def test_forced_words_come_by_themselves():
    assert tap("When you play a two, draw", "one card").text.endswith("draw one card")


@pytest.mark.parametrize(
    ("draft", "text"),
    [
        ("when you pl", "When you play"),
        ("When you play a qu", "When you play a queen"),
        ("When you play a two or a ki", "When you play a two or a king"),
        ("When you play a two, yaw", "When you play a two, yawn"),
        ('When you play a two, say "my word', 'When you play a two, say "my word"'),
        ('On your honour: "sit still"', 'On your honour: "sit still".'),
    ],
)
def test_half_typed_words_narrow_the_offers(draft, text):
    assert {offer.text for offer in offers(draft)} == {text}


def test_the_caret_waits_inside_empty_quotes_and_ready_phrases_fill_them():
    blank = tap("When you play a two, say", "your own words…")
    assert (blank.text[: blank.caret], blank.text[blank.caret :]) == (blank.text[:-1], '"')
    assert tap(blank.text, '"ouch"').text == 'When you play a two, say "ouch"'


def test_a_spell_is_offered_by_the_name_that_it_was_given():
    draft = 'When you play a two, the spell "fog" begins. When you draw a card and the spell'
    assert labels(draft)[0] == '"fog"'


@pytest.mark.parametrize(
    ("allowed", "refused", "label"),
    [
        ("When you draw a card,", "When you are skipped,", "reverse the direction"),
        ("When you play a two,", "When you draw a card,", "you may name a suit"),
        ("When you jump in, say", "When you draw a card, say", "the name of the card"),
        ("When you play a two on a two, bow.", "When you play a two, bow.", "Otherwise,"),
        ("When you jump in, the next turn goes to", "When you jump in, swap hands with", "you"),
        ("A two cannot be played", "A two can only be played", "full stop"),
    ],
)
def test_nothing_is_offered_that_the_limits_refuse(allowed, refused, label):
    assert label in labels(allowed)
    assert label not in labels(refused)


@pytest.mark.parametrize(
    "draft",
    ["queens say hail", "When you play a purple", "When you jump in, draw 99 cards", "(" * 3000],
)
def test_other_text_has_no_offers(draft):
    assert offers(draft) == ()
