"""What a bot does around the rounds, and its manners."""

from random import Random

import pytest
from msgspec.structs import replace

from mao.bots.bot import Bot
from mao.games.setup import make_setup
from mao.model import actions as a
from mao.model import events as e
from mao.model.apply import apply
from mao.model.records import Player, Proposal
from mao.views.notices import WinNotice
from mao.views.seeing import view_of
from mao.workshop.arena import seated
from tests.bots.company import Position

RULE = "When you play a five, knock."
WAITS = [
    (e.RulesInvited((Proposal(0),)), a.TakeRule()),
    (e.RulesInvited((Proposal(1, None, "approving", 0, RULE),)), a.Approve(1)),
    (e.PhaseBegan("briefing", (0,)), a.Ready()),
]


def waiting(event, is_bot=True):
    state = seated(make_setup("mao"), 2, told=[])
    state.players = (Player("Ann", bot=is_bot, stood_in=not is_bot), state.players[1])
    apply(state, event)
    bot = Bot("regular", Random(1), 1000)
    bot.observe(view_of(state, 0), (), 0)
    return state, bot


@pytest.mark.parametrize(("event", "action"), WAITS)
def test_it_does_what_the_table_waits_for(event, action):
    _, bot = waiting(event)
    assert 0 < bot.wakes_at < 5000
    assert bot.act(bot.wakes_at) == action


@pytest.mark.parametrize("event", [event for event, _ in WAITS])
def test_a_stand_in_leaves_that_to_its_person(event):
    assert waiting(event, is_bot=False)[1].wakes_at is None


def test_a_rule_that_is_sent_back_is_written_again():
    state, bot = waiting(WAITS[0][0])
    bot.act(now := bot.wakes_at)
    apply(state, e.ProposalChanged(Proposal(0, None, "approving", 1, RULE)))
    bot.observe(view_of(state, 0), (), now)
    assert bot.wakes_at is None
    apply(state, e.ProposalChanged(Proposal(0, None, "writing", None, RULE, "Too dull")))
    bot.observe(view_of(state, 0), (), now)
    assert bot.act(bot.wakes_at) == a.TakeRule()


def test_it_disputes_an_honour_call():
    table = Position("mao", ["5H 2C", "4H 4S"], "9H", 1)
    table.take(0, a.Accuse(1, "Bad etiquette"))
    assert [action for _, action in table.wait(5)] == [a.Plead(False)]


def test_a_stand_in_calls_nothing():
    table = Position("mao", ["5H 2C", "4H 4S"], "9H", 1, options={"referee": "players"})
    table.state.players = tuple(replace(one, bot=False) for one in table.state.players)
    table.take(0, "say hello")
    assert table.wait(5) == []


@pytest.mark.parametrize(
    ("game", "told", "talks"), [("maumau", True, True), ("mao", True, False), ("mao", False, False)]
)
def test_it_makes_remarks_only_where_it_knows_that_talk_is_free(game, told, talks):
    table = Position(game, ["8H 7C", "KH KS"], "9H", 1, told=told)
    table.state.dealer = 1 if told else 0
    view, reactions = view_of(table.state, 1), []
    for minute in range(200):
        table.bot.observe(view, [WinNotice(0, {})], minute * 60_000)
        if table.bot.wakes_at is not None:
            reactions.append(table.bot.act(table.bot.wakes_at))
    assert 10 < len(reactions) < 100
    assert any(isinstance(reaction, a.Say) for reaction in reactions) == talks
