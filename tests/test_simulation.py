"""Whole evenings of careless, slow and out-of-turn play, in every game and under every referee."""

from collections import Counter
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from mao.engine.guards import moment
from mao.language.printer import write
from mao.language.reader import read
from mao.model import actions as a
from mao.model.apply import fold
from mao.model.cards import PACKS, SUITS, pack_of
from mao.model.errors import MaoError
from tests.language.trees import rules
from tests.support.careful import careful_move, finish_round, start_round
from tests.support.tables import Evening

RULES = [
    'When you play a heart, say "love".',
    "When you play a ten, take another turn.",
    "When you play a nine, swap hands with a player of your choice.",
    "When you play a queen, everyone passes their hand to the left.",
    "When you play a red king, the next player draws three cards.",
    'When you take a penalty, say "thank you".',
    "When you play a red ten, the next player must play a ten or miss a turn.",
    "When you play a club, the next player knocks twice.",
    'When you are skipped, say "zzz".',
    "A queen cannot be played on a king.",
    "On your honour: no elbows on the table",
]
WORDS = ["pass", "point of order", "end point of order", "spade", "same card", "why?", "Mao", "hm"]
SWITCHES = ["play_after_draw", "must_play", "reverse_skips", "opening_card_acts"]


def careless_action(state, seat, rng):
    anyone = rng.randrange(len(state.players))
    hand = state.round.hands[seat] if state.round and seat in state.round.order else ()
    pack = PACKS[state.setup.settings.pack]
    words = rng.choice(WORDS) if rng.random() < 0.3 else ""
    play = a.Play(
        rng.choice(hand or pack),
        declare=rng.choice((None, None, rng.choice(pack))),
        suit=rng.choice((None, *SUITS)),
        pick=rng.choice((None, None, anyone)),
        words=words,
        seen=rng.choice((None, moment(state), a.Moment())),
    )
    return rng.choice(
        [
            *[play] * 6,
            *[a.Call(state.round.offences[-1].seat if _has_offence(state) else anyone)] * 4,
            a.Draw(words),
            a.Say(rng.choice(WORDS)),
            a.Gesture("knock"),
            a.Touch(),
            a.Give(rng.choice(hand or pack), anyone),
            a.Accuse(anyone, "Bad etiquette"),
            a.Plead(rng.random() < 0.5),
            a.Judge(rng.random() < 0.5),
            a.Resume(anyone, rng.choice((1, -1))),
            a.SendBack(anyone, "no"),
            a.MoveOn(),
        ]
    )


def _has_offence(state):
    return state.round is not None and bool(state.round.offences)


def assert_every_card_is_there(state):
    if (round := state.round) is not None:
        cards = Counter(round.stock) + Counter(laid.card for laid in round.pile)
        cards += Counter(card for hand in round.hands for card in hand)
        assert cards == Counter(pack_of(state.setup.settings.pack, round.jokers) * round.packs)
        assert round.packs <= 8


def one_mishap(evening, rng):
    state, roll = evening.state, rng.random()
    seat = rng.choice(state.people)
    if state.phase == "rules" and roll < 0.7:
        evening.act(seat, a.Propose(write(read(rng.choice(RULES)))))
    elif state.phase == "over":
        evening.act(state.host, a.PlayAgain())
        evening.act(state.host, a.Start())
    elif roll < 0.55:
        if move := careful_move(state, rng):
            evening.act(*move)
    elif roll < 0.85:
        evening.act(seat, careless_action(state, seat, rng))
    elif roll < 0.97:
        evening.wait(rng.choice((1, 1, 1, 3, 9, 12, 70)))
    elif roll < 0.99:
        evening.disconnect(seat) if seat in evening.viewers else evening.connect(seat)
    elif roll < 0.994:
        evening.restart()
    elif roll < 0.997:
        evening.join()
    elif len(state.people) > 2:
        evening.act(seat, a.Remove(seat))


def muddle_through(evening, rng, mishaps):
    for _ in range(mishaps):
        before, stored = evening.state, len(evening.entries)
        try:
            one_mishap(evening, rng)
        except MaoError:
            assert (evening.state == before) == (len(evening.entries) == stored)
        assert_every_card_is_there(evening.state)
    for seat in set(evening.state.people) - set(evening.viewers):
        evening.connect(seat)
    if evening.state.phase == "over":
        evening.act(evening.state.host, a.PlayAgain())


def assert_events_fold_to_the_state(evening):
    assert fold(event for entry in evening.entries for event in entry.events) == evening.state


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("referee", ["guided", "auto", "players"])
@pytest.mark.parametrize("game", ["maumau", "mauii", "mao"])
def test_nothing_is_lost_and_play_can_always_go_on(game, referee, seed, monkeypatch):
    # Vetting has its own tests; here the rules go in as they come, clashes and all.
    monkeypatch.setattr("mao.table.chores.vet", lambda *_, **__: None)
    rng = Random(f"{game} {referee} {seed}")
    options = {name: rng.random() < 0.3 for name in SWITCHES}
    options |= {"referee": referee, "turn_seconds": rng.choice((0, 10)), "hand_size": 3}
    if game == "maumau":
        options |= {"winner_adds_rule": True, "mau_calls": True, "pass_skip": seed == 1}
    elif seed == 1:
        options["turn_marker"] = rng.random() < 0.5
    evening = Evening(game, people=rng.randint(2, 4), bots=seed % 2, seed=seed, **options)
    evening.add_rules(*rng.sample(RULES, 2 * seed))
    evening.act(0, a.Start())
    muddle_through(evening, rng, 500)
    start_round(evening)
    finish_round(evening)
    assert_every_card_is_there(evening.state)
    assert_events_fold_to_the_state(evening)


@settings(
    max_examples=45,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(added=st.lists(rules, min_size=2, max_size=6), seed=st.integers(0, 2**16))
def test_no_mix_of_unvetted_rules_breaks_the_table(added, seed):
    rng = Random(seed)
    options = {name: rng.random() < 0.3 for name in SWITCHES}
    options["referee"] = rng.choice(["guided", "auto", "players"])
    game = rng.choice(["maumau", "mauii", "mao"])
    evening = Evening(game, rng.randint(2, 4), bots=seed % 2, seed=seed, hand_size=3, **options)
    evening.add_rules(*map(write, added))
    evening.act(0, a.Start())
    with patch("mao.table.chores.vet", lambda *_, **__: None):
        muddle_through(evening, rng, 120)
    assert_events_fold_to_the_state(evening)
