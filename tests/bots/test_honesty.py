"""A bot's choices do not depend on what its seat cannot know.

A round is played, and then played again with something hidden changed while the other seats repeat
their moves. How long the two must agree is worked out from the events and never from the view, so a
view that leaks fails too.
"""

from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from mao.bots.bot import KINDS, Bot
from mao.engine.dealing import deal
from mao.engine.step import Step
from mao.games.setup import make_setup
from mao.model import actions as a
from mao.model import events as e
from mao.model.apply import apply
from mao.model.cards import RANK, card_name
from mao.model.records import AddedRule
from mao.workshop.arena import PACE, BotTable, seated

SHOWS = 'When you play a heart, say "love".'  # so that a learner is at work
NEVER_SHOWS = 'When you say "xyzzy", knock.'
TABLES = [("mao", 1), ("mauii", 2), ("maumau", 3)]


class Watched(Bot):
    def __init__(self, kind, seed):
        super().__init__(kind, Random(seed), PACE, steps=150)
        self.choices, self.table = [], None

    def act(self, now):
        self.choices.append((now, self.choose(now)))
        return self.choices[-1][1]

    def choose(self, now):
        return super().act(now)


class Peeker(Watched):
    """Holds a card back if the next player has one of its rank."""

    def choose(self, now):
        action, theirs = super().choose(now), self.table.state.round.hands[1]
        if isinstance(action, a.Play) and RANK[action.card] in map(RANK.get, theirs):
            return a.Draw("pass")
        return action


class Eavesdropper(Watched):
    """Holds a card back if any rule names it."""

    def choose(self, now):
        action, rules = super().choose(now), " ".join(self.table.state.sentences)
        is_named = isinstance(action, a.Play) and card_name(action.card) in rules
        return a.Draw("pass") if is_named else action


class Repeater:
    def __init__(self, choices):
        self.choices = list(choices)

    @property
    def wakes_at(self):
        return self.choices[0][0] if self.choices else None

    def act(self, now):
        return self.choices.pop(0)[1]

    def observe(self, *_):
        pass

    refused = take_thought = observe


def play(game, seed, bots, rule=NEVER_SHOWS, dealt=None, until=10**9):
    """The events of a round before any reshuffle or win, each with its time. Seat 0 is not told."""
    rules = [AddedRule(text, known_by=(2,)) for text in (SHOWS, rule)] * (game != "maumau")
    state = seated(make_setup(game), 3, [2] if game == "mauii" else range(3), rules)
    step = Step(state, 0, Random(seed))
    deal(step, 2, 0)
    events, state = [dealt or x if isinstance(x, e.Dealt) else x for x in step.events], state.copy()
    for event in events:
        apply(state, event)
    table = bots[0].table = BotTable(state, bots, Random(seed))
    table.show((events, state))
    timed = [(0, event) for event in events]
    while table.now <= until and len(timed) < 500 and (events := table.advance()) is not None:
        if any(isinstance(event, e.Restocked | e.Won) for event in events):
            break
        timed += [(table.now, event) for event in events]
    return timed


@cache
def first_time(game, seed, kind, make):
    bots = [make(kind, seed), Watched("random", 1), Watched("regular", 2)]
    return play(game, seed, bots), [bot.choices for bot in bots]


def twice(game, seed, kind, make, until, **change):
    """What seat 0 chose up to that time, and when, in each of the two."""
    _, (mine, *others) = first_time(game, seed, kind, make)
    bots = [make(kind, seed), *map(Repeater, others)]
    play(game, seed, bots, until=until, **change)
    return [[one for one in choices if one[0] <= until] for choices in (mine, bots[0].choices)]


def with_other_cards(game, seed, kind, make=Watched):
    """Every card that seat 0 never sees changes places with another such card."""
    timed, _ = first_time(game, seed, kind, make)
    dealt = next(event for _, event in timed if isinstance(event, e.Dealt))
    cards = [card for hand in dealt.hands for card in hand] + list(dealt.stock)
    holders = [seat for seat, hand in enumerate(dealt.hands) for _ in hand]
    shown = Counter()
    for _, event in timed:
        if isinstance(event, e.Drew | e.Penalised):
            holders += [event.seat] * len(event.cards)
        elif isinstance(event, e.Played | e.Returned):
            shown[event.seat, event.laid.card if isinstance(event, e.Played) else event.card] += 1
    unseen = []
    for at, card in enumerate(cards):
        seat = holders[at] if at < len(holders) else None
        unseen += [at] * (seat != 0 and shown[seat, card] <= 0)
        shown[seat, card] -= 1
    before = list(cards)
    for at, other in zip(unseen, reversed(unseen), strict=True):
        cards[at] = before[other]
    rest = iter(cards)
    hands = tuple(tuple(next(rest) for _ in hand) for hand in dealt.hands)
    other = replace(dealt, hands=hands, stock=tuple(rest))
    in_hands = sum(cards[at] != before[at] for at in range(len(holders)))
    assert other.stock != dealt.stock
    assert other.hands[0] == dealt.hands[0]
    return twice(game, seed, kind, make, timed[-1][0], dealt=other), in_hands


def with_another_rule(game, seed, kind, make=Watched):
    """It bars the last new card that seat 0 lays, so it cannot show before that is tried."""
    firsts = {}
    for now, event in first_time(game, seed, kind, make)[0]:
        if isinstance(event, e.Played | e.Returned):
            shown = event.laid if isinstance(event, e.Played) else event
            for card in filter(None, (shown.card, shown.declared)):
                firsts.setdefault(card, (now, None if shown.declared else event.seat))
    now, card = max((now, card) for card, (now, seat) in firsts.items() if seat == 0)
    return twice(game, seed, kind, make, now, rule=f"The {card_name(card)} cannot be played.")


def moves(choices):
    return sum(isinstance(action, a.Play | a.Draw) for _, action in choices)


@pytest.mark.parametrize("kind", KINDS)
def test_hidden_cards_change_no_choice(kind):
    compared = other_hands = 0
    for game, seed in TABLES:
        (first, second), changed = with_other_cards(game, seed, kind)
        assert first == second
        compared, other_hands = compared + moves(first), other_hands + changed
    assert compared >= 25
    assert other_hands >= 5


@pytest.mark.parametrize("kind", KINDS)
def test_a_rule_that_has_not_shown_changes_no_choice(kind):
    compared = 0
    for game, seed in TABLES[:2]:
        first, second = with_another_rule(game, seed, kind)
        assert first == second
        compared += moves(first)
    assert compared >= 15


def test_a_bot_that_looks_at_a_hand_is_caught():
    pairs = (with_other_cards("mao", seed, "regular", Peeker)[0] for seed in range(5))
    assert any(first != second for first, second in pairs)


def test_a_bot_that_reads_the_rules_is_caught():
    first, second = with_another_rule("mao", 1, "regular", Eavesdropper)
    assert first != second
