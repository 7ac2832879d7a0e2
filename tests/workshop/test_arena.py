import pytest

from mao.bots.bot import Bot
from mao.model import events as e
from mao.model.errors import Malformed
from mao.workshop import arena as module
from mao.workshop.arena import arena


@pytest.mark.parametrize("game", ["maumau", "mauii", "mao"])
def test_every_round_has_a_winner_and_a_seed_repeats(game):
    result = arena(game, ["random", "regular", "regular"], 4, seed=1)
    assert (result.rounds, sum(result.wins), result.penalties) == (4, 4, [0, 0, 0])
    assert result.moves >= 4 * 5
    assert result == arena(game, ["random", "regular", "regular"], 4, seed=1)
    assert result != arena(game, ["random", "regular", "regular"], 4, seed=2)


def test_added_rules_are_known_only_to_the_last_seat():
    result = arena("mao", ["random"] * 3, 6, seed=1, rules=["hearts: say love"])
    assert [sum(seat) for seat in zip(*result.penalties_by_round, strict=True)] == result.penalties
    assert len(result.penalties_by_round) == 6
    assert result.penalties[2] == 0
    # Each has dealt by now, and has still not been told.
    assert all(sum(row[seat] for row in result.penalties_by_round[3:]) for seat in (0, 1))


def test_rules_that_all_are_told_are_kept():
    rules = ["hearts: say love", "king: everybody says long live the king", "knock on red 3s"]
    result = arena("mao", ["random"] * 3, 6, seed=1, rules=rules, all_told=True)
    assert (sum(result.wins), result.penalties) == (6, [0, 0, 0])


def test_the_counts_are_those_of_the_events(monkeypatch):
    events = []

    def noting(function):
        def noted(*args):
            decision = function(*args)
            events.extend(decision[0])
            return decision

        return noted

    monkeypatch.setattr(module, "decide", noting(module.decide))
    monkeypatch.setattr(module, "let_time_pass", noting(module.let_time_pass))
    rules, played = ["hearts: say love", "2 = next player picks up 2"], []
    seats = ["random", lambda dice: Bot("random", dice, module.PACE)]
    result = arena("mao", seats, 3, seed=1, rules=rules, on_round=played.append)
    moves = [x for x in events if type(x) is e.Played or (type(x) is e.Drew and not x.forced)]
    winners = [x.result.winner for x in events if isinstance(x, e.Won)]
    assert (result.moves, result.wins) == (len(moves), [winners.count(0), winners.count(1)])
    assert result.penalties == [sum(isinstance(x, e.Penalised) for x in events), 0]
    assert played == [1, 2, 3]


def test_a_round_that_cannot_end_is_nobodys_win(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_ROUND", 300)
    rule = "A card cannot be played as your last card."
    result = arena("maumau", ["regular", "regular"], 2, seed=1, rules=[rule])
    assert (result.rounds, result.wins) == (2, [0, 0])


@pytest.mark.parametrize(
    ("game", "seats", "rounds", "rules", "message"),
    [
        ("uno", ["random"] * 2, 1, [], "no game called"),
        ("mao", ["random"], 1, [], "2 to 10 players"),
        ("maumau", ["random"] * 6, 1, [], "2 to 5 players"),
        ("mao", ["random", "clever"], 1, [], "no bot called 'clever'"),
        ("mao", ["random"] * 2, 0, [], "rounds, not 0"),
        ("mauii", ["random"] * 2, 1, ['Nobody has to say "last card" any more.'], "not repeal"),
    ],
)
def test_bad_arguments_are_explained(game, seats, rounds, rules, message):
    with pytest.raises(Malformed, match=message):
        arena(game, seats, rounds, 1, rules)
