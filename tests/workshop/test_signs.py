import pytest

from mao.games.rulebook import own_rulebook
from mao.games.setup import make_setup
from mao.model import events as e
from mao.model.deeds import Deed
from mao.model.errors import Malformed
from mao.model.records import Charge
from mao.workshop.scenario import Scenario, position, take
from mao.workshop.signs import can_show, clause_of, shown_by

HANDS = ["7H 8H AH 2H 9S JS 9H 3C", "7D 4H 5C 2H 6D", "4D 5H 6C 9H"]
FITS = "Follow rank or suit"


def titles(setup, clauses):
    return {setup.clauses[at].title for at in clauses}


def last_shows(steps, hands=HANDS, rules=(), **options):
    """The clauses shown by the last step, at a table where nobody has been told them."""
    step = position(
        Scenario("mauii", hands, "9D 9H" if hands is not HANDS else "3H", options, list(rules))
    )
    step.state.players = tuple(type(one)(one.name) for one in step.state.players)
    for text in steps:
        before, seen = step.state.copy(), len(step.events)
        assert take(step, text)
    return titles(before.setup, shown_by(before, step.events[seen:]))


@pytest.mark.parametrize(
    ("steps", "shown"),
    [
        (["0 play 2H"], {FITS}),
        (["0 play 9S"], {FITS}),
        (["1 play 4H"], {FITS}),
        (["0 draw"], {"Or draw"}),
        (["0 play 7H"], {FITS}),
        (["0 play 7H", "1 play 7D"], set()),
        (["0 play 7H", "1 play 4H"], {"Sevens"}),
        (["0 play 7H", "1 draw"], {"Sevens"}),
        (["0 play 7H", "1 draw", "2 play 5H"], {FITS, "Dead sevens"}),
        (["0 draw", "1 play 4H"], {FITS}),
        (["0 play AH"], {FITS, "Aces"}),
        (["0 play 8H"], {FITS, "Eights"}),
        (["0 play JS as 4H"], {FITS, "The wild jack"}),
        (["0 play JS as 4H", "0 say spade"], {"Call a spade a spade"}),
        (["0 play JS as 4H", "1 say spade"], set()),
        (["0 play JS as 4H", "wait 9"], {"Call a spade a spade"}),
        (["0 play 2H as 4H"], {FITS}),
        (["0 play 9H", "2 play 9H"], {"Same card"}),
        (["1 say is it me?"], {"No questions"}),
        (["1 say point of order"], {"Point of order"}),
    ],
)
def test_a_clause_shows_when_everybody_can_see_it_at_work(steps, shown):
    assert last_shows(steps) == shown


def test_the_last_cards_show_by_their_words():
    hands = ["2H 3H", "4H 5C 6C"]
    assert last_shows(["0 play 2H"], hands) == {FITS}
    assert last_shows(["0 play 2H say last card"], hands) == {FITS, "Last card"}
    assert last_shows(["0 play 2H", "1 draw", "0 play 3H say mow"], hands) == {FITS, "Mauii"}


def test_a_declaration_shows_nothing_where_the_card_fits_as_itself():
    hands = ["9S 2C 3C", "JS 4C 5C"]
    assert last_shows(["0 play 9S", "1 play JS as 4S"], hands) == {FITS}
    assert last_shows(["0 play 9S", "1 play JS"], hands) == {FITS, "The wild jack"}


def test_an_effect_that_an_added_rule_cancels_does_not_show():
    assert last_shows(["0 play AH"], rules=["hearts reverse"]) == {FITS}


def test_an_offence_shows_only_once_it_is_called():
    missed = ["0 play JS as 4H", "wait 9"]
    assert last_shows(missed, referee="players") == set()
    called = {"Call a spade a spade", "Giving penalties"}
    assert last_shows([*missed, "1 call 0"], referee="players") == called
    assert last_shows(["1 call 2"], referee="players") == {"Giving penalties", "False penalties"}


def test_the_deal_and_a_delay_show():
    step = position(Scenario("mauii", HANDS, "3H"))
    dealt = [event for event in step.events if isinstance(event, e.Dealt)]
    assert titles(step.state.setup, shown_by(step.state, dealt)) == {"The deal"}
    assert last_shows(["wait 31"], turn_seconds=30) == {"No delay"}


def test_a_penalty_under_an_added_rule_falls_under_no_clause():
    setup, deed = make_setup("mao"), Deed("play", 0)
    assert titles(setup, [clause_of(Charge("Bad card", deed), setup)]) == {"Other penalties"}
    assert clause_of(Charge("Bad card", deed, rule=0), setup) is None


@pytest.mark.parametrize(
    ("options", "never"),
    [
        ({}, {"False penalties", "No delay"}),
        ({"referee": "players", "turn_seconds": 10}, set()),
    ],
)
def test_some_clauses_cannot_show_with_some_settings(options, never):
    setup = make_setup("mauii", options, people=1)
    assert titles(setup, set(range(17)) - can_show(setup)) == never


def test_an_unknown_sign_is_refused_with_its_line():
    with pytest.raises(Malformed, match="Line 3: There is no sign called 'drow'"):
        own_rulebook(tuple(enumerate(["Title: T", "Secret rule: R", "Shows: deal, drow"], 1)))
