import pytest

from mao.model import actions as a
from mao.model.errors import Refused
from mao.views.notices import DealNotice, WinNotice
from mao.views.replay import replay
from tests.support.careful import finish_round, start_round
from tests.support.tables import Evening


def seen_live(screen):
    """For each round that was won, its updates from the deal to the win."""
    rounds, updates = [], []
    for view, notices, _ in screen.messages:
        kinds = [type(notice) for notice in notices]
        updates = [] if DealNotice in kinds else updates
        if notices:
            updates.append((view.round, notices))
        if WinNotice in kinds:
            rounds.append(list(updates))
    return rounds


@pytest.mark.parametrize(
    ("game", "options"), [("maumau", {}), ("mauii", {"turn_marker": False}), ("mao", {})]
)
def test_a_replay_shows_what_the_seat_saw_and_nothing_else(game, options):
    evening = Evening(game, people=3, hand_size=3, **options)
    evening.connect(None)
    for _ in range(2):
        start_round(evening)
        finish_round(evening)
    for seat in (1, None):
        rounds = seen_live(evening.screens[seat])
        assert len(rounds) == evening.view(seat).rounds_won == 2
        for number, live in enumerate(rounds, 1):
            frames = replay(evening.entries, seat, number)
            assert [frame.round for frame in frames] == [round for round, _ in live]
            assert [frame.notices for frame in frames[1:]] == [notices for _, notices in live[1:]]


def test_rounds_of_earlier_matches_can_be_replayed_but_not_one_under_way():
    evening = Evening("maumau", rounds=1, hand_size=2)
    start_round(evening)
    winner = finish_round(evening)
    evening.act(0, a.PlayAgain())
    start_round(evening)
    assert replay(evening.entries, 0, 1)[-1].cards[winner] == 0
    for number in (0, 2, -1):
        with pytest.raises(Refused, match="No such round"):
            replay(evening.entries, 0, number)


def test_a_late_arrival_sees_an_earlier_round_as_an_onlooker():
    evening = Evening("maumau", hand_size=2)
    start_round(evening)
    finish_round(evening)
    late = evening.join()
    assert replay(evening.entries, late, 1) == replay(evening.entries, None, 1)
