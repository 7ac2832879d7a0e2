from importlib.resources import files
from random import Random

import pytest

from mao.games.pasted import decode
from mao.games.rulebook import GAMES
from mao.games.saved import read_saved, write_saved
from mao.games.setup import make_setup
from mao.model import actions as a
from mao.model.errors import Malformed, Refused
from mao.table.chores import saved_rulebook
from mao.workshop.loading import load
from tests.support.careful import finish_round, start_round
from tests.support.tables import Evening

HEAD = ["Game: Mauii", "turn_seconds = 10", "secret_rules = yes"]
RULES = ["7: knock", 'hearts = say "that\'s love"', "2 = next player picks up 2"]
CLEAN = "\n".join(HEAD + RULES)


def gist(text):
    saved = read_saved(text)
    return saved.book.game, saved.options, [rule for _, rule in saved.rules]


def listed(mark):
    return "\n".join(HEAD + [mark.format(n) + rule for n, rule in enumerate(RULES, 1)])


def test_a_clean_file():
    assert gist(CLEAN) == (
        "mauii",
        {"turn_seconds": 10, "secret_rules": True},
        [
            "When you play a seven, knock.",
            'When you play a heart, say "that\'s love".',
            "When you play a two, the next player must draw two cards.",
        ],
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "  \n\n\t"])
def test_however_it_was_saved(encoding, newline):
    curly = CLEAN.replace('"that\'s love"', "“that’s love”").replace("\n", newline)
    assert gist(decode(curly.encode(encoding))) == gist(CLEAN)


@pytest.mark.parametrize(
    "mark",
    [
        *("{}. ", "{}) ", "({}) ", "{}.\t", "{} - ", "{}: ", "#{} ", "Rule {}: "),
        *("- ", "* ", "• ", "•\u00a0", "– ", "> ", "- [x] "),
        *("[21:04, 25/12/2026] Anna: ", "25/12/2026, 21:04 - Anna Lee: {}. "),
    ],
)
def test_however_it_was_listed(mark):
    assert gist(listed(mark)) == gist(CLEAN)


def test_a_comment_may_follow_a_rule():
    rules = gist('queens say hi # our favourite\nkings say "we are # 1" // Ben\'s')[2]
    assert rules == ['When you play a queen, say "hi".', 'When you play a king, say "we are # 1".']


def test_options_that_clash_name_a_line():
    with pytest.raises(Malformed, match=r"Line 2: .* has no three"):
        read_saved("Game: Mau Mau\ndraw_rank = three\nrounds = 3")
    assert read_saved("Game: Mau Mau\ndraw_rank = three\npack = 52").options["pack"] == 52


def test_a_stray_zero_byte_does_not_make_it_utf_16():
    assert gist(decode(f"{CLEAN}\0".encode())) == gist(CLEAN)


def test_options_and_headings_as_people_write_them():
    text = "\n".join(
        ["GAME = mauii", "Turn seconds: 10", 'Secret-Rules = "On"', "---", "**Rules:**", *RULES]
    )
    assert gist(text) == gist(CLEAN)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Purple monkeys dishwasher.", "Line 8"),
        ("refree = players", "Line 8: .* Did you mean referee"),
        ("referee = dog", "Line 8: referee is one of"),
        ("turn_seconds = 5", "Line 8: turn_seconds has already"),
        ("Game: Bartok", "Line 8: .* one game"),
        ("Aces no longer reverse.", "^Line 8: That rule does not work at this table.$"),
        ("When you play any card, draw two cards.", "Line 8: .* hardly ever end"),
    ],
)
def test_an_error_names_its_line(line, reason):
    with pytest.raises(Malformed, match=reason):
        load(f"{CLEAN}\n\n{line}\nqueens skip")


def shipped(game):
    return (files("mao.games") / "rulebooks" / f"{game}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_brought_as_a_file_and_saved_again(game):
    setup, rules = load(f"{shipped(game)}\nOur rules:\nhand_size = 4\nqueens skip")
    ours = make_setup(game, {"hand_size": 4}, people=1)
    assert (setup.settings, setup.clauses) == (ours.settings, ours.clauses)
    assert load(write_saved(setup, setup.chosen, rules, untold=2)) == (setup, rules)


@pytest.mark.parametrize("game", ["eights", "bartok"])
def test_the_other_two_games_can_be_played(game):
    evening = Evening(game, people=1, bots=2)
    start_round(evening)
    assert finish_round(evening) in (0, 1, 2)


def test_a_game_with_nothing_that_fits_is_refused():
    with pytest.raises(Malformed, match="hardly ever end"):
        load("Title: Patience\nRule: Wait\n> Nothing goes on anything.")


def test_a_mangled_rulebook_gives_a_game_or_one_clear_error():
    rng, outcomes = Random(1), set()
    lines = shipped("maumau").splitlines()
    for _ in range(300):
        at = rng.randrange(len(lines))
        words = lines[at].split(" ")
        words[rng.randrange(len(words))] = rng.choice(rng.choice(lines).split(" "))
        try:
            saved = read_saved("\n".join([*lines[:at], " ".join(words), *lines[at + 1 :]]))
            outcomes.add(type(make_setup(saved.book, {"preset": "german"})).__name__)
        except Malformed:
            outcomes.add("error")
    assert outcomes == {"Setup", "error"}


def test_saving_gives_away_no_secret():
    evening = Evening("mauii", people=3, secret_rules=True, sevens_add_up=True)
    evening.add_rules("queens skip", author=2, known_by=(2,))
    start_round(evening)
    told, untold = (saved_rulebook(evening.state, seat) for seat in (2, 1))
    assert "queen" in told
    assert "queen" not in untold and "seven" not in untold
    assert "sevens_add_up = yes" in saved_rulebook(evening.state, 0)


def test_a_groups_own_secret_game_is_saved_only_by_those_who_were_told_it():
    evening = Evening(read_saved(shipped("mauii")).book)
    evening.act(0, a.Configure({"hand_size": 3}))
    start_round(evening)
    assert load(saved_rulebook(evening.state, 0)).setup.settings.hand_size == 3
    with pytest.raises(Refused):
        saved_rulebook(evening.state, 1)
