from mao.views.noticing import notices_of
from mao.views.seeing import view_of
from mao.workshop.scenario import Scenario, position, take

HANDS = ["9H KC 2D", "KH 3D", "10D 4D"]


def table(rule, *steps):
    step = position(Scenario("mao", HANDS, "5H", rules=[rule]))
    assert all(take(step, text) for text in steps)
    return step


def shown(step):
    seen = [view_of(step.state, seat).round.face_up for seat in (0, 1, 2, None)]
    assert seen == seen[:1] * 4
    return seen[0]


def test_everybody_sees_those_cards_and_no_others():
    assert shown(table("A king is held face up.")) == {0: ("KC",), 1: ("KH",)}


def test_a_rule_that_shows_nothing_yet_leaves_no_trace():
    rule = "Any card is held face up if you hold exactly one card."
    assert shown(table(rule, "0 play 9H")) == {}
    assert shown(table(rule, "0 play 9H", "1 play KH")) == {1: ("3D",)}


def test_nothing_shows_while_hands_lie_face_down():
    assert shown(table("Any card is held face up.", "1 say point of order")) == {}


def test_only_its_player_sees_a_discard():
    step = table("When you play a nine, discard one card.", "0 play 9H", "0 give KC")
    told = [notices_of(step.events, seat, step.state.setup.settings)[-1] for seat in (0, 1, None)]
    assert [(notice.to, notice.card) for notice in told] == [(0, "KC"), (0, None), (0, None)]
