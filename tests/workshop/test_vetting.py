from random import Random

import pytest
from hypothesis import given

from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.workshop.outlook import Outlook
from mao.workshop.trial import ROUNDS, try_out
from tests.language.trees import rules
from tests.workshop.rules import EVERYDAY, JOKERS, PARRY, REAL, RUMBLE, STORM, TWOS, reason, sampled

DEALER_IS_OUT = "the number of cards held by the dealer is exactly zero"
MOST = "whoever holds the most cards"
X = 'A king can be played on any card if the counter "x" is at least one.'
ENDS = "the round ends and whoever holds the fewest cards wins it"
CHAIN = (
    "When your hand changes size, there is a race to knock, "
    "and if somebody is last or misses it, that player must draw one card."
)
# What some real rules are written to go with.
COMPANY = [
    JOKERS,
    TWOS,
    "When you play a nine, touch your nose.",
    'When you play a queen, say "your majesty".',
    "When you play a five, skip the next player.",
    "When you play a four, reverse the direction.",
]


def test_real_rules_pass_alone_unless_they_are_written_to_go_with_another():
    refused = {text: why for text in REAL if (why := reason(text))}
    assert len(refused) < len(REAL) // 12
    for text, why in refused.items():
        if "no rule" in why:
            assert reason(text, known=COMPANY) is None, text
        else:
            assert "keeps no score" in why or "a rule already" in why, text
            assert reason(text, "maumau") is None, text


@sampled(20)
@given(rules)
def test_any_rule_gets_an_answer(rule):
    why = reason(rule, "mauii", known=[TWOS], players=3)
    assert why is None or why.endswith(".")


@pytest.mark.parametrize(("game", "text"), EVERYDAY)
def test_everyday_rules_pass(game, text):
    assert reason(write(read(text)), game) is None


@pytest.mark.parametrize("players", [2, 5])
def test_everyday_rules_pass_on_top_of_one_another(players):
    texts = [write(read(text)) for game, text in EVERYDAY if game == "mao"]
    Random(players).shuffle(texts)
    for count, text in enumerate(texts):
        assert reason(text, known=texts[:count], players=players) is None, text


@pytest.mark.parametrize(
    "text",
    [
        "When you play a face card, the next player must draw one card.",
        "When you play a two, everyone else must draw two cards.",
        "A face card cannot be played as your last card.",
        "A queen can only be played on a king.",
        'When you play a card and the top five cards add up to exactly 64, say "wow".',
        'When you play a card and it makes exactly nine of the same suit in a row, say "wow".',
        'When you are skipped, say "rats".',
        'Nobody has to say "Mao" any more.',
        "When you play a card and it makes a straight of at least seven, knock.",
        "When you play a card and the ranks of the top cards make the pattern A-B-A-B-A-B, knock.",
        "When you play a six and the number of sixes played this round is exactly eight, knock.",
        "When you play a card and the number of hearts in your hand is exactly twelve, knock.",
        "When you play a card and the number of finished laps is exactly 40, knock.",
        "When you play a card and the number of players is exactly nine, knock.",
        "A card that is not a queen cannot be played as your last card.",
        "When you play a card that is not a queen, you cannot win with this card.",
        'A card can only be played if you say "please" with it.',
        'When you say "ready", the spell "ready" begins for you. '
        'A card cannot be played as your last card if the spell "ready" is off.',
    ],
)
def test_a_rule_that_is_rare_or_makes_rounds_longer_is_taken(text):
    assert reason(text) is None


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("maumau", "When you play a two, knock.", "no such card"),
        ("maumau", "When you play a card on a two, knock.", "never apply"),
        ("maumau", "When you play a card on its twin, knock.", "never apply"),
        ("maumau", "When you jump in, knock.", "no card has a twin"),
        ("mao", "When you play a card and the top two cards add up to exactly 27, knock.", "never"),
        ("mao", "When you play the two of hearts on the five of clubs, knock.", "would not fit"),
        ("mao", "When you play your last card, skip the next player.", "winning card"),
        ("mao", "When you play a jack, a win scores double.", "no score"),
        ("mao", "A six can be played on a six.", "change nothing"),
        ("mao", "Nobody has to knock any more.", "change nothing"),
        ("mao", 'When you play your last card, say "MAO".', "a rule already"),
        ("mao", "A card cannot be played on the queen of spades.", "nothing could be played on Q♠"),
        ("mao", "The nine of diamonds cannot be played.", "9♦ could never be played"),
        ("mao", "A card cannot be played as your last card.", "rounds would hardly ever end"),
        ("mao", "When you play a card, draw one card.", "rounds would hardly ever end"),
        ("mauii", "A card cannot be played as your last card.", "rounds would hardly ever end"),
        ("mao", RUMBLE, 'no rule starts "storm"'),
        ("mao", STORM, "no rule asks about what it remembers"),
        ("mao", PARRY, "no rule makes a challenge"),
        ("mao", "When you play a joker, knock.", "no rule puts jokers"),
        ("mao", "When you play a card on a joker, knock.", "no rule puts jokers"),
        ("mao", 'When you play a two and the counter "x" is exactly two, knock.', 'adds to "x"'),
        ("mao", 'When you play a two and the spell "x" is on, the spell "x" begins.', 'starts "x"'),
        ("mao", "This earlier rule no longer holds: when you play a two, knock.", "no rule says"),
        ("mao", "When you play down to one card, you cannot win with this card.", "going out"),
        (
            "mao",
            "A two counts as the five of its suit. When you play a two, knock.",
            "count as another",
        ),
        ("mao", "When you play a card and the number of players is exactly 11, knock.", "never"),
        ("mao", "When you play a card, you cannot win with this card.", "nobody could ever win"),
        ("mao", "When you play your last card, you cannot win with this card.", "hardly ever end"),
        ("mao", "When you play your last card, take a penalty.", "hardly ever end"),
        ("mao", f"When you deal a new round, {ENDS}.", "over before"),
        (
            "mao",
            f"When your hand changes size and you hold at most six cards, {ENDS}.",
            "over before",
        ),
        ("mao", "When you play a card, keep drawing until a red card comes.", "hardly ever end"),
        ("mao", CHAIN, "might never end"),
        (
            "mao",
            "When you play a card, take another turn. When you draw a card, take another turn.",
            "over before",
        ),
        ("mao", f'When you play a two, say "{"la " * 25}la" ten times.', "say all that in time"),
        ("mauii", "When you play a king, the dealer must draw one card.", "dealer never changes"),
        ("mauii", "When you deal a new round, the next player must knock.", "dealer never changes"),
        ("mauii", "When you deal a new round, the next turn goes to you.", "dealer never changes"),
        ("mao", "When you deal a new round, everyone else must draw two cards.", "has just won"),
        ("mao", 'When you say "bingo", the round ends and you win it.', "as soon as it was dealt"),
        ("mauii", f"When you get a penalty, {ENDS}.", "as soon as it was dealt"),
        ("mao", f"When you knock and you hold at least two cards, {ENDS}.", "as soon as"),
        ("mao", "When you knock, the next turn goes to you.", "only your own turn"),
        ("mao", "When you play a red two, it also sets off whatever a two would.", "already"),
        ("mao", f'When you play a two, do the gesture "{"hop and " * 5}skip".', "too long to send"),
        ("mauii", "Every penalty is zero cards.", "not repeal"),
        ("mauii", "When you jump in, skip the next player.", "only a turn can move play on"),
        ("mauii", "When you play a king, do not skip the next player.", "no rule asks for that"),
        ("mauii", 'Nobody has to say "last card" any more.', "not repeal"),
    ],
)
def test_refusals_give_their_reason(game, text, why):
    assert why in reason(text, game)


def test_a_rule_that_was_repealed_may_be_brought_back():
    rule = "When you play a five, knock."
    assert "a rule already" in reason(rule, known=[rule])
    assert reason(rule, known=[rule, "Nobody has to knock any more."]) is None


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("maumau", "When you deal a new round, everyone else must draw two cards."),
        ("mao", "When you play a king, the dealer must draw one card."),
        ("mauii", "When you deal a new round, everyone must draw one card."),
    ],
)
def test_what_falls_on_each_seat_in_its_turn_is_fair(game, text):
    assert reason(text, game) is None


def test_words_may_win_a_round_that_has_been_played_for():
    rule = 'When you say "bingo" and you hold exactly one card, the round ends and you win it.'
    assert reason(rule) is None


def test_a_rule_may_build_on_another():
    assert reason(RUMBLE, known=[STORM]) is None
    copying = ["When you play a two, it also sets off whatever an eight would."]
    assert reason("When you play a red two, do not skip the next player.", known=copying) is None
    assert reason(PARRY, "mauii", known=[TWOS]) is None


def test_a_rule_is_a_repeat_only_if_all_its_sentences_are():
    knock, wave, bow = (f"When you play a five, {deed}." for deed in ("knock", "wave", "bow"))
    assert "a rule already" in reason(f"{wave} {knock}", known=[knock, wave])
    assert "a rule already" in reason(knock, known=[f"{knock} {wave}"])
    assert reason(f"{knock} {bow}", known=[knock, wave]) is None


def test_without_simulation_only_what_is_plain_is_refused():
    assert reason("When you play a card, draw one card.", simulate=False) is None
    assert reason("When you play a two, knock.", "maumau", simulate=False) is not None


def test_a_trial_stops_in_the_middle_of_a_move_that_never_ends():
    assert try_out(Outlook(make_setup("mao"), (CHAIN,)), 4, budget=100_000).rounds == 0


def test_a_trial_keeps_to_its_budget_and_repeats():
    setup = make_setup("mauii")
    trial = try_out(Outlook(setup, ()), 4, budget=20_000)
    assert 0 < trial.won < ROUNDS
    assert trial == try_out(Outlook(setup, ()), 4, budget=20_000)


def test_a_hand_of_one_is_not_the_fault_of_the_new_rule():
    assert reason("A six can be played on any card.", options={"hand_size": 1}, players=2) is None
    assert reason("Any card can be played on any card.", options={"hand_size": 1}) is None


@pytest.mark.parametrize(
    ("text", "game", "is_fair"),
    [
        ('When you play a king and you are the dealer, say "house".', "mao", True),
        ('When you play a king and you are the dealer, say "house".', "mauii", False),
        ("A king can be played on any card if you are the dealer.", "mao", False),
        ("When you play a king and you are not the dealer, draw one card.", "mao", False),
        (f"A king can be played on any card if {DEALER_IS_OUT}.", "mauii", False),
        (f"A king can be played on any card if {DEALER_IS_OUT}.", "mao", False),
        (
            "When you play a king and the number of cards held by the dealer is at most two, bow.",
            "mao",
            True,
        ),
        ("When you play a king, the dealer must give one card to you.", "mao", False),
        (f'When you deal a new round, the counter "x" goes up by one for you. {X}', "mao", False),
        (f'When you play a two, the counter "x" goes up by one for you. {X}', "mao", True),
        (
            'When you deal a new round, the spell "x" begins for you, lasting nine laps.'
            ' A king can be played on any card if the spell "x" is on.',
            "mao",
            False,
        ),
        (f"When you deal a new round, the next turn goes to {MOST}.", "mauii", False),
        (f"When you deal a new round, everyone must give one card to {MOST}.", "mauii", False),
        (
            "When you play a king and the number of letters in your name is exactly the number of"
            " players, bow.",
            "mao",
            False,
        ),
        (
            "When you play the two of clubs on a two, the round ends and the dealer wins it.",
            "mao",
            False,
        ),
        (
            "When you play a king, knock as many times as the number of letters in your name.",
            "mao",
            True,
        ),
        (
            "When you play a king, draw as many cards as the number of letters in your name.",
            "mao",
            False,
        ),
        (
            "When you play a king and the number of letters in your name is exactly three, bow.",
            "mao",
            False,
        ),
    ],
)
def test_neither_the_deal_nor_a_name_may_favour_a_player(text, game, is_fair):
    why = reason(text, game, simulate=False)
    assert why is None if is_fair else "bind everybody alike" in why


def test_a_win_at_will_is_refused_however_it_is_split():
    spell = 'When you knock, the spell "x" begins for you.'
    count = 'When you knock, the counter "n" goes up by one.'
    win = "the round ends and you win it."
    for text, known in (
        (f'{spell} When you clap and the spell "x" is on, {win}', []),
        (f'When you draw a card and the spell "x" is on, {win}', [spell]),
        (
            f'When you clap and the spell "x" is on, {win}',
            [spell.replace("knock", "get a penalty")],
        ),
        (f'{count} When you clap and the counter "n" is at least twenty, {win}', []),
    ):
        assert "as soon as it was dealt" in reason(text, known=known, simulate=False)
    # Penalties can end a round with this, but never for whoever takes them.
    overfull = f"When your hand changes size and you hold at least sixteen cards, {ENDS}."
    assert reason(overfull, known=['When you get a penalty, say "ta".'], simulate=False) is None
    earned = 'When you play a king on a king, the spell "x" begins for you.'
    assert reason(f'{earned} When you clap and the spell "x" is on, {win}', simulate=False) is None
