import pytest
from hypothesis import HealthCheck, given, settings

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.normal import normalise
from mao.language.parser import parse
from mao.language.printer import write, write_condition, write_kind
from mao.language.reader import read
from tests.language.trees import rules

ACE, SEVEN, EIGHT, JACK = (t.Cards((rank,)) for rank in (1, 7, 8, 11))
SPADES = t.Cards((), ("S",))
OUTSIDE = t.Not(t.InPointOfOrder())


def say(*texts):
    return (t.MustSay(t.Phrases(texts)),)


def hand(sign, size):
    return t.Compare(t.HandSize(), sign, size)


# Stored games hold these sentences, so they may never change their meaning.
PINNED = {
    "Any card can be played on a card of the same rank or the same suit.": t.Fit(
        "can", t.Cards(), t.AnyOf((t.Same("rank"), t.Same("suit")))
    ),
    "When you play a seven, the next player must play a seven or draw two cards.": t.When(
        t.Plays(SEVEN), (t.Challenge(SEVEN, 2),)
    ),
    "When you play a seven, the next player must play a seven or draw two cards, adding up.": (
        t.When(t.Plays(SEVEN), (t.Challenge(SEVEN, 2, True),))
    ),
    "When you play an ace, the next player must play an ace or miss a turn.": t.When(
        t.Plays(ACE), (t.Challenge(ACE, 0),)
    ),
    "An ace can only be played on a card of the same suit.": t.Fit("only", ACE, t.Same("suit")),
    "An ace cannot be played on an ace.": t.Fit("cannot", ACE, t.Beneath(ACE)),
    "A jack can be played on any card.": t.Fit("can", JACK),
    "When you play an eight, skip the next player.": t.When(t.Plays(EIGHT), (t.Skip(),)),
    "When you play an ace, reverse the direction.": t.When(t.Plays(ACE), (t.Reverse(),)),
    "When you play a jack, you may name a suit.": t.When(t.Plays(JACK), (t.NameSuit(),)),
    "When you play a jack, a win scores double.": t.When(t.Plays(JACK), (t.DoubleScore(),)),
    'When you play down to one card, say "last card".': t.When(
        t.Plays(), say("last card"), hand("=", 1)
    ),
    'When you play your last card, say "mauii" or "maui" or "mow".': t.When(
        t.Plays(), say("mauii", "maui", "mow"), hand("=", 0)
    ),
    'When you play your last card, say "Mau Mau". Penalty: two cards.': t.When(
        t.Plays(), say("Mau Mau"), hand("=", 0), penalty=t.Penalty(cards=2)
    ),
    'When you play a spade or a spade in disguise, say "spade" or "spades".': t.When(
        t.Plays(t.Either((SPADES, t.Disguised(SPADES)))), say("spade", "spades")
    ),
    "The jack of spades can stand for any card that fits.": t.Wild(t.Cards((11,), ("S",))),
    'Anyone may lay the twin of the top card at any time, saying "same card", '
    "and it is not a turn.": t.JumpIn("same card"),
    'Nobody may ask a question outside a point of order. Penalty: "Asking a question".': t.Ban(
        t.Question(), OUTSIDE, t.Penalty("Asking a question")
    ),
    'Nobody may talk outside a point of order. Penalty: "Talking".': t.Ban(
        t.Talk(), OUTSIDE, t.Penalty("Talking")
    ),
    'Nobody may say "point of order" inside a point of order. '
    'Penalty: "Saying "point of order" inside a point of order".': t.Ban(
        t.Phrases(("point of order",)),
        t.InPointOfOrder(),
        t.Penalty('Saying "point of order" inside a point of order'),
    ),
    'When you draw a card, say "pass".': t.When(t.Draws(), say("pass")),
    'Saying "pass" is a draw.': t.SayToDraw("pass"),
    'When you fail to win, take a penalty. Penalty: "Failure to win the game".': t.When(
        t.FailsToWin(), (t.TakePenalty(),), penalty=t.Penalty("Failure to win the game")
    ),
    "When you fail to win and you hold at most three cards, take a penalty. "
    'Penalty: up to four cards in hand, "Failure to hold at least 4 cards".': t.When(
        t.FailsToWin(),
        (t.TakePenalty(),),
        hand("<=", 3),
        penalty=t.Penalty("Failure to hold at least 4 cards", 4, True),
    ),
    'On your honour: "no elbows on the table".': t.Honour("no elbows on the table"),
}


@pytest.mark.parametrize(("text", "rule"), PINNED.items())
def test_pinned_sentences(text, rule):
    assert write(rule) == text
    assert parse(text) == rule
    assert read(text) == rule


@settings(
    derandomize=True,
    max_examples=300,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(rules)
def test_every_rule_reads_back_from_its_sentence(rule):
    assert normalise(rule) == rule
    assert parse(write(rule)) == rule
    assert read(write(rule)) == rule


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        (t.Cards((3,), ("D", "H")), "a red three"),
        (t.Either((t.Cards((13,)), JACK)), "a jack or a king"),
        (t.Except(t.Cards((), ("C",)), t.Cards((11, 12, 13))), "a club that is not a face card"),
        (t.Except(t.Cards(), SPADES), "a card that is not a spade"),
        (t.Cards((2, 3, 4, 5)), "a card from two to five"),
        (t.Either((t.Joker(), JACK)), "a jack or a joker"),
        (t.Except(t.Cards(), t.Joker()), "a card that is not a joker"),
    ],
)
def test_kinds_get_their_shortest_name(kind, name):
    assert write_kind(kind) == name


@pytest.mark.parametrize("words", ["Shame", 'Saying "no"', 'Saying "no". Twice', '"a". A "b".'])
def test_quoted_words_never_swallow_the_next_sentence(words):
    sentences = (t.Honour(words), t.Ban(t.Talk(), None, t.Penalty(words)), t.SayToDraw("pass"))
    assert parse(write(t.Several(sentences))).sentences == tuple(map(normalise, sentences))


@pytest.mark.parametrize(
    ("stored", "written"),
    [
        ("a two, everyone must raise your hands.", "a two, everyone must raise their hands."),
        ("a two, discard two cards (or none).", "a two, discard two cards (or fewer)."),
        (
            "a six on a red card, bow. Otherwise, wave.",
            "a six and the previous card is a red card, bow. Otherwise, wave.",
        ),
    ],
)
def test_a_misleading_spelling_still_parses_and_is_written_clearly(stored, written):
    assert parse(f"When you play {stored}") == parse(f"When you play {written}")
    assert write(parse(f"When you play {stored}")) == f"When you play {written}"


def test_sentences_are_flattened_and_one_alone_is_unwrapped():
    one, two = t.Wild(ACE), t.Wild(JACK)
    assert normalise(t.Several((t.Several((one,)), two))) == t.Several((one, two))
    assert normalise(t.Several((one, one))) == one


def test_a_rule_too_long_to_store_is_refused():
    with pytest.raises(Unreadable, match="2000 characters"):
        write(t.Several(tuple(t.Honour(letter * 400) for letter in "abcde")))


def test_a_condition_is_written_in_normal_form():
    assert write_condition(t.Not(hand("<=", 2)), played=False) == "you hold at least three cards"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("When you play a two, the next player must draw 21 cards.", "1 to 20 cards"),
        ("When you play a two, skip the next ten players.", "1 to 9 players"),
        ("When you play a two, knock eleven times.", "1 to 10 times"),
        ("When you play a two, say the name of the card played six before it.", "5 cards back"),
        ('When you play a two, say "!!".', "letter or digit"),
        (f'When you play a two, say "{"a" * 81}".', "80 characters"),
        ("When you are skipped, reverse the direction.", "Only playing"),
        ("When you draw a card, you may name a suit.", "No card is played"),
        ("When you draw a card, say the name of the card.", "No card is played"),
        ("When you draw a card, a player of your choice must knock.", "No card is played"),
        ("Nobody may talk if it has the same suit as the top card.", "No card is played"),
        ("When you play a heart that is not a red card, knock.", "never apply"),
        ("When you play a two, swap hands with everyone.", "one other player"),
        ("When you draw a card, you cannot win with this card.", "stop a win"),
        ("When you play a two, give one card to you.", "yourself"),
        ("When you play a two, everyone must give one card to the next player.", "after them"),
        ("When you play a two, score zero points.", "change nothing"),
        ('Nobody may say a word containing "a b".', "only letters"),
        ("A joker counts as the two of its suit.", "give it both"),
        ("Nobody may talk if the colours of the top cards make the pattern A-B-C.", "2 colours"),
        ("When you jump in, say (((one plus two) plus two) plus two) plus two.", "3 steps"),
        (" ".join(f"When you jump in, draw {n} cards." for n in range(2, 8)), "5 sentences"),
        ("When you play a two, purple monkeys.", "purple monkeys"),
        ("When you play a two", "stops too soon"),
    ],
)
def test_refusals_give_their_reason(text, reason):
    with pytest.raises(Unreadable, match=reason):
        parse(text)
