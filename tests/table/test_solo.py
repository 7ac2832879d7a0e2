"""Puzzles, notebooks and the reveal."""

from random import Random

import pytest

from mao.games.puzzles import puzzle_code
from mao.model import actions as a
from mao.model.errors import Malformed, Refused
from mao.model.events import Dealt
from mao.table.notebook import notebook_of
from tests.support.careful import finish_round, start_round
from tests.support.tables import Evening

AHOY = 'When you play a heart, say "ahoy".'


def notebook(evening, seat=0):
    return notebook_of(evening.table.chronicle, seat)


def puzzle(code, seed=1, rounds=1):
    """With its last round just dealt."""
    evening = Evening("crack", people=1, seed=seed, puzzle=code, bot_seconds=0)
    for number in range(1, rounds + 1):
        start_round(evening)
        if number < rounds:
            finish_round(evening)
    return evening


def rules_and_deals(evening):
    deals = [one for entry in evening.entries for one in entry.events if isinstance(one, Dealt)]
    return [rule.text for rule in evening.state.rules], deals


def test_a_code_gives_the_same_rules_and_deals_however_the_rounds_go():
    mine, yours = (puzzle("m-otter", seed, rounds=3) for seed in (1, 2))
    assert mine.entries != yours.entries
    assert rules_and_deals(mine) == rules_and_deals(yours)
    rules, deals = rules_and_deals(puzzle("M-OTTERS"))
    assert rules[0] != mine.state.rules[0].text and deals[0] not in rules_and_deals(mine)[1]


def test_a_bot_deals_and_adds_one_secret_rule_each_round_until_all_are_revealed():
    evening = puzzle("easy")
    for count in range(2, 7):
        start_round(evening)
        view = evening.view(0)
        assert view.seats[view.dealer].bot and view.reveal is None
        assert [(rule.author, rule.text) for rule in view.rules] == [(view.dealer, None)] * count
        finish_round(evening)
    assert (evening.view(0).phase, evening.view(0).reveal) == ("over", None)
    evening.act(0, a.MakeGuess(evening.state.rules[-1].text))
    evening.act(0, a.Stop())
    view = evening.view(0)
    assert (view.puzzle.difficulty, view.reveal.rules[-1].cracked_by) == ("easy", (0,))
    assert [rule.text for rule in view.reveal.rules] == [rule.text for rule in evening.state.rules]
    with pytest.raises(Refused, match="played once"):
        evening.act(0, a.PlayAgain())


@pytest.mark.parametrize("action", [a.MoveOn(), a.Remove(1), a.Remove(2)])
def test_a_puzzles_host_can_neither_skip_its_rules_nor_send_its_bots_away(action):
    evening = Evening("crack", people=1, puzzle="E-A")
    with pytest.raises(Refused, match="same for everybody"):
        evening.act(0, action)


@pytest.mark.parametrize("typed", ["H-KQ7", " h-kq7 ", "h kq7", "H – KQ7"])
def test_a_code_is_read_however_it_was_passed_on(typed):
    assert puzzle_code(typed, Random(1)) == "H-KQ7"


@pytest.mark.parametrize(
    ("game", "code", "options"),
    [
        ("crack", "X-ABC", {}),
        ("crack", "M-", {}),
        ("crack", "M-<b>", {}),
        ("mao", "M-ABC", {}),
        ("crack", "M-ABC", {"hand_size": 2}),
    ],
)
def test_a_puzzle_that_cannot_be_is_explained(game, code, options):
    with pytest.raises(Malformed, match="puzzle"):
        Evening(game, people=1, puzzle=code, **options)


def alone_with(rule):
    evening = Evening("mauii", people=1, bots=2, secret_rules=True)
    evening.add_rules(rule, author=2, known_by=(2,))
    start_round(evening)
    return evening


def test_a_lone_players_guess_is_judged_and_a_right_one_tells_them_the_rule():
    evening = alone_with(AHOY)
    evening.connect(None)
    evening.act(0, a.MakeGuess("red cards: say ahoy"))
    assert evening.view(0).rules[0].text is None
    for _ in range(2):
        evening.act(0, a.MakeGuess("hearts say Ahoy"))
    evening.restart()
    book = notebook(evening)
    wrong, right = book.guesses
    assert (wrong.verdict, wrong.counter.cards[-1][-1], right.verdict) == ("wrong", "D", "right")
    assert (book.judged, book.hidden, book.cracked, book.wrong_guesses) == (True, 0, 1, 1)
    assert (evening.view(0).rules[0].text, evening.view(None).rules[0].text) == (AHOY, None)


@pytest.mark.parametrize("leaves", [False, True])
def test_no_guess_is_judged_where_another_person_has_sat(leaves):
    evening = Evening("mauii", people=2, bots=1, secret_rules=True)
    evening.add_rules(AHOY, author=1, known_by=(1,))
    start_round(evening)
    if leaves:
        evening.act(1, a.Remove(1))
    evening.act(0, a.MakeGuess(AHOY))
    assert [(guess.text, guess.verdict) for guess in notebook(evening).guesses] == [(AHOY, None)]
    assert evening.view(0).rules[0].text is None


@pytest.mark.parametrize("ending", ["asked", "reconnects", "company"])
def test_a_lone_player_stops_the_clock_to_think(ending):
    evening = Evening("mauii", people=1, bots=2, turn_seconds=5)
    start_round(evening)
    evening.table.pause(evening.viewers[0], True, evening.time)
    before = evening.state
    evening.wait(600)
    assert evening.view(0).paused and evening.state == before
    if ending == "asked":
        evening.table.pause(evening.viewers[0], False, evening.time)
    elif ending == "reconnects":
        evening.disconnect(0)
        evening.connect(0)
    else:
        evening.join()
    evening.wait(4)
    assert not evening.view(0).paused and evening.penalties() == []
    evening.wait(2)
    assert evening.penalties() == [(0, "Delay of game")]


def test_neither_one_of_two_players_nor_an_onlooker_can_stop_the_clock():
    for evening, seat in ((Evening("mauii"), 0), (Evening("mauii", people=1), None)):
        evening.connect(seat)
        evening.table.pause(evening.viewers[seat], True, evening.time)
        assert not evening.view(seat).paused


def test_a_notebook_is_private_and_outlasts_a_restart():
    evening = Evening("mauii")
    start_round(evening)
    told = len(evening.screens[0].messages)
    evening.act(1, a.WriteNotes("<b>sevens?</b>"), id="1")
    for guess in ("fives skip", "sixes skip"):
        evening.act(1, a.MakeGuess(guess))
    evening.act(1, a.StrikeGuess(notebook(evening, 1).guesses[0].text))
    assert len(evening.screens[0].messages) == told
    evening.restart()
    mine, theirs = notebook(evening, 1), notebook(evening, 0)
    assert (mine.notes, ["six" in guess.text for guess in mine.guesses]) == (
        "<b>sevens?</b>",
        [True],
    )
    assert (theirs.notes, theirs.guesses) == ("", ())


def caught_twice():
    evening = Evening("mauii", people=3, secret_rules=True)
    evening.add_rules(AHOY, author=0, known_by=(0,))
    start_round(evening)
    evening.redeal(hands=["3C 4C", "9H 2C 3D", "9S 4D 5D"], pile="9D")
    evening.act(1, a.Play("9H"))
    evening.act(2, a.Play("9S"))
    evening.wait(9)
    return evening


def test_the_evidence_is_each_penalty_with_the_cards_that_led_to_it():
    ahoy, spade = (one.penalty for one in notebook(caught_twice(), 1).evidence)
    assert (ahoy.seat, ahoy.phrase, ahoy.deed.beneath, ahoy.deed.card) == (1, "ahoy", ("9D",), "9H")
    assert (spade.seat, spade.deed.beneath, spade.deed.card) == (2, ("9D", "9H"), "9S")
    assert (len(ahoy.cards), spade.cards) == (1, ())


def test_the_reveal_shows_everybody_whose_rule_caught_whom():
    evening = caught_twice()
    evening.connect(None)
    evening.act(0, a.Stop())
    reveal = evening.view(None).reveal
    assert [(rule.author, rule.text, rule.caught) for rule in reveal.rules] == [(0, AHOY, {1: 1})]
    assert {one.clause.number: one.caught for one in reveal.clauses if one.caught} == {8: {2: 1}}
    assert len(reveal.clauses) == 17 and evening.view(1).reveal == reveal


def test_secrets_can_be_kept_for_another_match_and_only_the_host_reveals_them():
    evening = caught_twice()
    evening.act(0, a.Stop(keep_secrets=True))
    with pytest.raises(Refused, match="Only the host"):
        evening.act(1, a.Stop())
    assert (evening.view(1).reveal, evening.view(1).rules[0].text) == (None, None)
    evening.act(0, a.Stop())
    assert evening.view(1).reveal.rules[0].text == AHOY


def test_after_a_reveal_everybody_brings_a_new_secret():
    evening = Evening("mao")
    evening.add_rules(AHOY, author=0, known_by=(0,))
    start_round(evening)
    for action in (a.Stop(), a.PlayAgain(), a.Start()):
        evening.act(0, action)
    view = evening.view(1)
    assert (view.reveal, view.rules[0].text, len(view.proposals)) == (None, AHOY, 2)


def test_a_lone_newcomer_to_mauii_is_shown_how_many_rules_they_have_met():
    evening = Evening("mauii", people=1, bots=2)
    start_round(evening)
    at_first = notebook(evening).progress
    finish_round(evening)
    evening.act(0, a.MakeGuess("aces reverse"))
    progress = notebook(evening).progress
    assert at_first.met < progress.met <= progress.can_show <= progress.total == 17
    assert [clause.title for clause in progress.cracked] == ["Aces"]


def test_the_host_sets_how_well_each_bot_plays():
    evening = Evening("maumau")
    evening.act(0, a.AddBot("easy"))
    start_round(evening)
    with pytest.raises(Refused, match="Only the host"):
        evening.act(1, a.SetLevel(2, "hard"))
    assert evening.table.bench.bots[2].kind == "novice"
    evening.act(0, a.SetLevel(2, "hard"))
    assert [seat.level for seat in evening.view(1).seats] == [None, None, "hard"]
    assert evening.table.bench.bots[2].kind == "expert"
