import pytest

from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model.records import CounterExample
from mao.workshop.guessing import judge
from tests.workshop.counters import check

SECRETS = [
    "black on red, say night",
    'hearts: say "bless you"',
    "face cards skip",
    "3rd card of a suit in a row: knock",
    "say nearly when you have 2 cards left",
    "no tens on spades",
]
STORM = (
    'When you play a king, the spell "{}" begins, lasting {} cards.'
    ' When you play a card and the spell "{}" is on, bow.'
)


def judged(guess, secrets=(), told=(), game="crack"):
    setup = make_setup(game)
    hidden, shown = ([write(read(text)) for text in texts] for texts in (secrets, told))
    book = [text for clause in setup.clauses if not clause.secret for text in clause.rules]
    return judge(read(guess), setup, hidden + shown, book + shown, 3)


@pytest.mark.parametrize(
    ("guess", "secrets", "cracks"),
    [
        ('when a black card changes the colour say "NIGTH"', SECRETS, (0,)),
        (
            "jacks, queens and kings: next player misses a turn. hearts: say bless you",
            SECRETS,
            (1, 2),
        ),
        # Nothing reverses, so the player on the left is always the next.
        ("fives: the player on your left draws one", ["fives: next player draws one"], (0,)),
        # A queen never gets onto a king here.
        (
            "bow when you play a king on a king",
            ["When you play a queen or a king on a king, bow.", "no queens on kings"],
            (0,),
        ),
        ("red cards: say hi", ["hearts: say hi", "diamonds: say hi", "clubs: say hi"], (0, 1)),
        (STORM.format("fog", "three", "fog"), [STORM.format("storm", "three", "storm")], (0,)),
    ],
)
def test_a_guess_that_behaves_like_a_secret_cracks_it(guess, secrets, cracks):
    found = judged(guess, secrets)
    assert (found.verdict, found.rules, found.counter) == ("right", cracks, None)


@pytest.mark.parametrize(
    ("guess", "cards", "text"),
    [
        ("red cards: say bless you", 1, 'Your rule asks for "bless you" here. The table does not.'),
        ("spade on heart, say night", 2, 'The table asks for "night" here too.'),
        ("kings skip", 1, "The table skips the next player here too."),
        (
            "When you play a card and it makes at least three of the same suit in a row, knock.",
            4,
            "Your rule asks you to knock here. The table does not.",
        ),
        (
            "say nearly when you have at most 2 cards left",
            1,
            'With one card left after it, your rule asks for "nearly" here. The table does not.',
        ),
        (
            "say night when you draw",
            0,
            'On a draw, your rule asks for "night". The table does not.',
        ),
        ("no tens on black cards", 2, "Your rule bars this card here. The table does not."),
    ],
)
def test_a_near_miss_gets_a_counter_example_that_the_engine_bears_out(guess, cards, text):
    found = judged(guess, SECRETS)
    assert (found.verdict, len(found.counter.cards), found.counter.text) == ("wrong", cards, text)
    check(found.counter, "crack", SECRETS, guess)


def test_a_rare_difference_is_found():
    straight = "When you play a card and it makes a rising straight of at least {}, bow."
    guess, secrets = straight.format("five"), [straight.format("four")]
    check(judged(guess, secrets).counter, "crack", secrets, guess)


def test_a_counter_example_holds_under_every_rule_that_asks_the_same():
    secrets = ["hearts: say hi", "When you play a diamond that is not the two of diamonds, say hi"]
    assert judged("red cards: say hi", secrets).counter.cards == ("2D",)


def test_a_counter_example_gives_away_no_words_that_were_not_typed():
    found = judged("hearts: knock", ['When you play a heart, knock and say "xyzzy".'])
    assert found.counter.text == "Your rule holds here. But it is only a part of the table's rule."


def test_an_exception_to_a_secret_is_refuted_without_its_words():
    guess = "When you play a two, the words of earlier rules are not owed."
    text = "Your rule makes an exception here. The table does not."
    assert judged(guess, ["hearts: say xyzzy"]).counter == CounterExample(("2H",), text)


def test_memory_is_refuted_with_the_round_so_far():
    counter = judged(STORM.format("a", "two", "a"), [STORM.format("b", "three", "b")]).counter
    assert counter.text.startswith("When the round so far was ")
    assert counter.cards[-4][0] == "K"
    assert not any(card[0] == "K" for card in counter.cards[-3:-1])


def test_a_rule_that_never_applies_cracks_no_other_such_rule():
    found = judged("When you play a card on its twin, bow.", ["When you jump in, bow."])
    never = "Your rule would never make a difference at this table."
    assert found.counter == CounterExample((), never)


def test_what_follows_from_the_rules_that_were_told_is_known():
    assert judged("the king of clubs reverses", told=["clubs reverse"]).verdict == "known"


@pytest.mark.parametrize(
    ("game", "guess", "titles"),
    [
        ("mauii", "say spades when you play a spade", ["Call a spade a spade"]),
        ("mauii", "the jack of spades is wild. no questions", ["The wild jack", "No questions"]),
        ("mauii", "jacks are wild", []),
        ("mauii", "sevens: next player draws two", []),
        ("mao", "say mao when you go out", ["Mao"]),
    ],
)
def test_a_rulebooks_secret_clauses_are_cracked_as_a_player_would_put_them(game, guess, titles):
    found, clauses = judged(guess, game=game), make_setup(game).clauses
    assert [clauses[at].title for at in found.clauses] == titles
    assert bool(found.counter) == (not titles)
