from copy import deepcopy
from random import Random

import pytest

import mao


class First(mao.Bot):
    def __init__(self):
        self.views, self.heard = [], []

    def choose(self, view, moves):
        self.views.append(view)
        return moves[0]

    def observe(self, view, notices):
        self.heard += notices


def penalties(game):
    return [(one.seat, one.call) for one in game.notices() if isinstance(one, mao.PenaltyNotice)]


def first_fit(game):
    fits = game.view(game.turn).round.fits
    return mao.Play(fits[0]) if fits else mao.Draw()


def play_out(game):
    while game.wait() or game.winner is None:
        game.act(game.turn, first_fit(game))


def test_a_match_is_played_to_its_end_and_a_seed_repeats_it():
    def scores(seed):
        game = mao.Game("maumau", ["Anna"], ["easy", "normal"], options={"rounds": 2}, seed=seed)
        play_out(game)
        assert not game.is_over
        game.next_round()
        play_out(game)
        assert game.is_over and game.turn is None
        with pytest.raises(mao.Refused, match="match is over"):
            game.next_round()
        return [seat.score for seat in game.view().seats]

    assert scores(1) == scores(1) != scores(2)


@pytest.mark.parametrize("name", ["maumau", "mauii", "mao", "eights", "bartok", "crack"])
def test_a_bot_of_ones_own_plays_every_game_and_sees_only_its_own_cards(name):
    bot = First()
    game = mao.Game(name, [], [bot, "normal", First()], options={"hand_size": 3}, seed=1)
    for number in (1, 2):
        assert (game.view().round_number, game.winner) == (number, None)
        game.wait()
        assert game.winner in range(3)
        game.next_round()
    assert {view.you for view in bot.views} == {0}
    draws = [one for one in bot.heard if isinstance(one, mao.DrawNotice) and one.count]
    assert draws and all(bool(one.cards) == (one.seat == 0) for one in draws)


def test_a_bot_keeps_the_rules_that_it_was_told_without_knowing_how():
    rules = ["hearts: say ahoy", "When you play a club, the next player knocks."]
    options = {"secret_rules": False, "open_rules": True}
    game = mao.Game("mao", [], [First(), First()], options=options, rules=rules, seed=3)
    game.wait()
    said = {one.text for one in game.notices() if isinstance(one, mao.SpeechNotice)}
    assert {"ahoy", "knock"} <= said and penalties(game) == []


@pytest.mark.parametrize(("name", "seats"), [("maumau", 2), ("mao", 2), ("crack", 3)])
def test_bots_make_up_the_numbers_unless_they_are_named(name, seats):
    assert [seat.bot for seat in mao.Game(name).view().seats] == [False] + [True] * (seats - 1)


@pytest.mark.parametrize(("name", "options"), [("maumau", {}), ("mao", {"open_rules": True})])
def test_any_of_a_players_moves_can_be_made_without_a_penalty(name, options):
    game = mao.Game(name, bots=["normal"], options=options, rules=["red cards: say ahoy"], seed=3)
    rng, made = Random(1), []
    assert (game.turn, game.moves()) == (1, [])
    while game.wait() or game.winner is None:
        *plays, draw = game.moves()
        made.append(rng.choice(plays or [draw]))
        game.act(0, made[-1])
    assert any("ahoy" in move.words for move in made) and game.moves() == []
    assert 0 not in dict(penalties(game))


def test_a_copy_of_a_game_goes_its_own_way():
    game = mao.Game("mauii", ["Anna", "Ben"], ["normal"])
    before, copy = game.view(0), deepcopy(game)
    copy.act(0, mao.Draw())
    copy.wait(9)
    assert game.view(0) == before != copy.view(0)


def test_a_bot_whose_choice_changes_nothing_is_asked_again():
    class Fidget(First):
        def choose(self, view, moves):
            self.views.append(view)
            return mao.Touch() if len(self.views) % 2 else moves[0]

    game = mao.Game("maumau", [], [Fidget(), "normal"], seed=1)
    game.wait()
    assert game.winner is not None


def test_a_bot_may_answer_what_it_sees():
    class Echo(First):
        def observe(self, view, notices):
            last = notices[-1]
            if isinstance(last, mao.SpeechNotice) and last.seat != view.you:
                return f"say {last.text}"
            return None

    game = mao.Game("maumau", ["Anna"], [Echo()], seed=1)
    game.act(0, mao.Say("hello"))
    game.wait(1)
    said = [(one.seat, one.text) for one in game.notices() if isinstance(one, mao.SpeechNotice)]
    assert said == [(0, "hello"), (1, "hello")]


@pytest.mark.parametrize(
    ("choice", "error"), [("play 2h", mao.Refused), ("fly", mao.Malformed), (None, mao.Malformed)]
)
def test_a_bots_bad_choice_is_an_error(choice, error):
    class Bad(mao.Bot):
        def choose(self, view, moves):
            return choice

    with pytest.raises(error, match=r"Bad chose|fly|None"):
        mao.Game("maumau", [], [Bad(), "normal"], seed=1).wait()


def test_words_can_follow_a_move_until_time_has_passed():
    game = mao.Game("mao", ["Anna", "Ben"], seed=1)
    game.act(1, mao.Draw())
    game.act(1, "say pass")
    game.act(0, mao.Draw())
    assert penalties(game) == []
    game.wait(9)
    assert penalties(game) == [(0, 'Failure to say "pass"')]


def test_a_winner_adds_a_rule_and_may_try_again():
    game = mao.Game("maumau", ["Anna", "Ben"], options={"winner_adds_rule": True}, seed=1)
    with pytest.raises(mao.Refused, match="not over"):
        game.next_round()
    play_out(game)
    winner = game.winner
    with pytest.raises(mao.Unreadable):
        game.next_round("purple monkeys")
    game.next_round("nines reverse")
    rule = game.view().rules[0]
    assert (rule.author, rule.text) == (winner, mao.parse_rule("nines reverse"))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"game": "poker"}, "no game called"),
        ({"bots": []}, "2 to 5 players, not 1"),
        ({"players": "Anna"}, "as a list"),
        ({"players": 2}, "as a list"),
        ({"bots": First()}, "as a list"),
        ({"players": ["Anna", "anna"]}, "already called"),
        ({"bots": ["clever"]}, "is no bot"),
        ({"bots": [First]}, "is no bot"),
        ({"bots": ["easy"], "options": {"luck": 1}}, "no option"),
        ({"bots": ["easy"], "rules": "nines skip"}, "as a list"),
        ({"bots": ["easy"], "rules": ["nines skip", "nines skip"]}, "already"),
    ],
)
def test_a_game_that_cannot_be_is_explained(arguments, reason):
    with pytest.raises(mao.MaoError, match=reason):
        mao.Game(**arguments)


@pytest.mark.parametrize(
    ("seat", "action", "error"),
    [
        (0, mao.Play("1Z"), mao.Malformed),
        (0, mao.Play(7), mao.Malformed),
        (0, mao.Say("x" * 301), mao.Malformed),
        (0, 7, mao.Malformed),
        (5, mao.Draw(), mao.Malformed),
        (0, mao.Play("2h"), mao.Refused),
        (1, mao.Draw(), mao.Refused),
        (None, mao.Draw(), mao.Refused),
    ],
)
def test_a_bad_action_raises_and_changes_nothing(seat, action, error):
    game = mao.Game("maumau", ["Anna"], ["normal"], seed=1)
    game.wait()
    before = game.view(0)
    with pytest.raises(error):
        game.act(seat, action)
    assert game.view(0) == before


def test_an_unreadable_rule_and_a_refused_one_are_different_errors():
    with pytest.raises(mao.Unreadable):
        mao.vet_rule("purple monkeys")
    with pytest.raises(mao.Refused, match="already"):
        mao.vet_rule("nines skip", rules=["a nine skips the next player"])


def test_a_bot_of_ones_own_has_the_turn_kept_for_it_where_that_is_hidden():
    bots, options = [bot := First(), "normal", First()], {"turn_marker": False}
    game = mao.Game("mao", [], bots, options=options, seed=1)
    game.wait()
    assert game.winner is not None
    assert {view.round.turn for view in bot.views} == {-1}
