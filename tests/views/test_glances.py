"""A glance shows no more than the seat may know, and what it shows is what the full view does."""

from random import Random

import pytest
from msgspec.structs import replace

from mao.bots.glancer import Glancer
from mao.engine.decide import decide
from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model import events as e
from mao.model.actions import Draw, Play
from mao.model.records import AddedRule
from mao.views.glancing import Vantage
from mao.views.seeing import view_of
from mao.workshop.arena import BotTable, seated
from mao.workshop.scenario import Scenario, position
from tests.language.house_rules import WRITABLE


def glancers(game, rules=(), known_by=None, seed=1, **options):
    """None if a glance is not enough for every seat."""
    added = [AddedRule(write(read(text)), known_by=known_by) for text in rules]
    state = seated(make_setup(game, options), 3, range(3), added)
    vantages = [Vantage(state, seat) for seat in range(3)]
    if not all(vantage.is_enough for vantage in vantages):
        return None
    bots = [Glancer(one.briefing, Random(seed + seat)) for seat, one in enumerate(vantages)]
    return BotTable(state, bots, Random(seed))


def turns(table, monkeypatch, rounds=1):
    """Each state in which a seat was shown a glance, with that glance."""
    shown, glance = [], Vantage.glance

    def noted(self, state, round):
        shown.append((state, glance(self, state, round)))
        return shown[-1][1]

    with monkeypatch.context() as patch:
        patch.setattr(Vantage, "glance", noted)
        patch.setattr("mao.workshop.arena.LONGEST_ROUND", 80)
        events = [event for dealer in range(rounds) for event in table.play_round(dealer % 3)]
    return shown, events


@pytest.mark.parametrize(
    ("rules", "known_by"),
    [
        ([], None),
        (['When you play a heart, say "love".'], ()),
        (["A nine counts as a seven.", "A card cannot be played as your last card."], None),
    ],
)
def test_it_agrees_with_the_full_view(rules, known_by, monkeypatch):
    table = glancers("maumau", rules, known_by, play_after_draw=True)
    shown, _ = turns(table, monkeypatch, rounds=4)
    for state, glance in shown:
        round = view_of(state, state.round.turn).round
        assert (glance.hand, glance.fits) == (round.hand, sorted(round.fits))
        assert (glance.top.card, glance.has_drawn) == (round.pile[-1].card, round.has_drawn)
        assert (glance.piles, glance.turns) == (round.moment.pile, round.moment.turn)
        assert (glance.debt is None) == (round.debt is None)
    assert any(glance.debt for _, glance in shown)


def test_it_stays_the_same_when_hidden_cards_are_dealt_anew(monkeypatch):
    far = 'When you play the third card in a row of the same suit, say "triple".'
    shown, _ = turns(glancers("mao", [far]), monkeypatch)
    assert shown[0][1].scene is not None
    for state, glance in shown:
        round, seat = state.round, state.round.turn
        hidden = [*round.stock, *(c for s in round.order if s != seat for c in round.hands[s])]
        Random(1).shuffle(hidden)
        hands = tuple(
            hand if other == seat else tuple(hidden.pop() for _ in hand)
            for other, hand in enumerate(round.hands)
        )
        other = replace(state, round=replace(round, hands=hands, stock=tuple(hidden)))
        assert Vantage(other, seat).glance(other, other.round) == glance


@pytest.mark.parametrize("card", ["9H", "7H"])
@pytest.mark.parametrize(
    "rule",
    [
        "A nine counts as a king.",
        "A nine counts as a seven.",
        "A heart counts as a spade.",
        "A queen cannot be played on a heart.",
        "A club can be played on any card.",
        "When you play a nine, the next player must play a nine or draw three cards.",
        "When you play a seven, the next player must play a king or draw three cards.",
        "When you play a heart, add one to the tally.",
        'When you play a heart, the next player says "love".',
    ],
)
def test_it_stays_the_same_under_a_rule_that_has_not_shown(rule, card):
    def seen(text):
        hands = [f"{card} 8C 8S", "QH 9C 7S KC 10S", "8D 10D"]
        state = position(Scenario("maumau", hands, "10H", rules=[text])).state
        state.rules = (replace(state.rules[0], known_by=()),)
        state.setup = replace(state.setup, settings=replace(state.setup.settings, referee="auto"))
        events, state = decide(state, 0, Play(card), 0, Random(0))
        assert isinstance(events[0], e.Played)
        vantage = Vantage(state, 1)
        return vantage.briefing, vantage.glance(state, state.round), vantage.errand(state.round)

    assert seen(rule) == seen('When you play a red king, say "sire".')


def test_glancers_keep_every_house_rule_that_a_glance_is_enough_for(monkeypatch):
    tables = [glancers("mao", [rule["text"]], hand_size=4) for rule in WRITABLE[::3]]
    for table in filter(None, tables):
        _, events = turns(table, monkeypatch)
        calls = [event.charge.call for event in events if isinstance(event, e.Penalised)]
        assert (calls, table.refusals) == ([], 0), table.state.sentences[-1]
    assert len(tables) > len(list(filter(None, tables))) > len(tables) / 3


def test_a_glancer_picks_evenly_and_draws_only_when_it_must():
    def moves(hand):
        state = position(Scenario("maumau", [hand, "8D 10D"], "10H")).state
        vantage = Vantage(state, 0)
        bot = Glancer(vantage.briefing, Random(1))
        return [bot.move(vantage.glance(state, state.round)) for _ in range(1200)]

    made = moves("9H 10C JS 8C")
    assert set(made) == {Play("9H"), Play("10C"), *(Play("JS", suit=suit) for suit in "SHDC")}
    assert all(340 < made.count(Play(card)) < 460 for card in ("9H", "10C"))
    assert set(moves("8C 9S")) == {Draw()}


@pytest.mark.parametrize("game", ["maumau", "mao"])
@pytest.mark.parametrize(
    "rule",
    [
        "A heart cannot be played on a heart.",
        "When you play a heart, give a card to the next player.",
        "When you play a nine, the next player must play a nine or draw three cards.",
    ],
)
def test_glancers_finish_a_round_under_a_rule_that_they_were_not_told(game, rule):
    table = glancers(game, [rule], known_by=(), hand_size=4)
    assert isinstance(list(table.play_round(0))[-1], e.Won)


@pytest.mark.parametrize("known_by", [None, (), (2,)])
@pytest.mark.parametrize("options", [{}, {"turn_seconds": 30}])
def test_glancers_play_on_just_as_they_would_step_by_step(known_by, options, monkeypatch):
    rules = [
        'When you play a king, everyone says "long live the king".',
        "When you play a nine, give a card to the next player.",
    ]
    quick, slow = (glancers("maumau", rules, known_by, **options) for _ in range(2))
    at_once = [event for dealer in range(3) for event in quick.play_round(dealer)]
    monkeypatch.setattr("mao.workshop.arena.LONGEST_ROUND", 0)
    one_by_one = []
    for dealer in range(3):
        one_by_one += slow.play_round(dealer)
        while slow.state.phase == "round":
            one_by_one += slow.advance()
    assert (at_once, quick.now) == (one_by_one, slow.now)
    assert {e.Owed, e.Given, e.Won} <= set(map(type, at_once))
