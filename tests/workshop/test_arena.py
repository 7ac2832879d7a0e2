import pytest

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
    result = arena("mao", ["random", "random"], 3, seed=1, rules=["hearts: say love"])
    assert result.penalties[0] > 0
    assert result.penalties[1] == 0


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
