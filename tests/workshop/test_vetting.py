import tomllib
from pathlib import Path
from random import Random

import pytest

from mao.games.setup import make_setup
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.workshop.outlook import Outlook
from mao.workshop.trial import ROUNDS, try_out
from mao.workshop.vetting import DOES_NOT_WORK, vet

CASES = tomllib.loads((Path(__file__).parents[1] / "cases/everyday-rules.toml").read_text("utf-8"))
EVERYDAY = [(case.get("game", CASES["game"]), case["wordings"][0]) for case in CASES["case"]]


def reason(text, game="mao", known=(), hidden=(), told=True, players=4, **more):
    setup = make_setup(game)
    book = [rule for c in setup.clauses if told or not c.secret for rule in c.rules]
    return vet(parse(text), setup, [*known, *hidden], [*book, *known], players, **more)


@pytest.mark.parametrize(("game", "text"), EVERYDAY)
def test_everyday_rules_pass(game, text):
    assert reason(write(read(text)), game) is None


@pytest.mark.parametrize("players", [2, 4, 10])
def test_everyday_rules_pass_on_top_of_one_another(players):
    rules = [write(read(text)) for game, text in EVERYDAY if game == "mao"]
    Random(players).shuffle(rules)
    for count, text in enumerate(rules):
        assert reason(text, known=rules[:count], players=players) is None, text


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
        ("mauii", 'Nobody has to say "last card" any more.', "not repeal"),
    ],
)
def test_refusals_give_their_reason(game, text, why):
    assert why in reason(text, game)


def test_a_rule_that_was_repealed_may_be_brought_back():
    rule = "When you play a five, knock."
    assert "a rule already" in reason(rule, known=[rule])
    assert reason(rule, known=[rule, "Nobody has to knock any more."]) is None


def test_the_twin_of_a_hidden_rule_is_taken():
    for rule in ("When you play a five, knock.", "A six can be played on any card."):
        assert reason(rule, hidden=[rule]) is None
    for rule in make_setup("mauii").sentences:
        assert reason(rule, "mauii", told=False) is None, rule


def test_a_clash_with_a_hidden_rule_says_no_more_than_that():
    red, black = (
        f"A {colour} card cannot be played as your last card." for colour in ("red", "black")
    )
    assert reason(red) is None
    assert "rounds" in reason(red, known=[black])
    assert reason(red, hidden=[black]) == DOES_NOT_WORK
    assert reason('Nobody has to say "last card" any more.', "mauii", told=False) == DOES_NOT_WORK


def test_the_answer_does_not_show_whether_there_is_a_hidden_rule_to_cancel():
    for hidden in ("When you play a five, knock.", "When you play a five, wave."):
        assert reason("Nobody has to knock any more.", hidden=[hidden]) is None


def test_a_rule_that_is_bad_by_itself_is_explained_despite_hidden_rules():
    assert "rounds" in reason("When you play a card, draw one card.", "mauii", told=False)


def test_without_simulation_only_what_is_plain_is_refused():
    assert reason("When you play a card, draw one card.", simulate=False) is None
    assert reason("When you play a two, knock.", "maumau", simulate=False) is not None


def test_a_trial_keeps_to_its_budget_and_repeats():
    setup = make_setup("mauii")
    trial = try_out(Outlook(setup, ()), 4, budget=20_000)
    assert 0 < trial.won < ROUNDS
    assert trial == try_out(Outlook(setup, ()), 4, budget=20_000)
