"""Whatever the engine keeps to save time must give what working it out afresh would."""

from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import replace

from mao.engine import decide as deciding
from mao.engine.clocks import next_deadline
from mao.engine.dealing import begin, deal
from mao.engine.decide import decide, let_time_pass
from mao.engine.fitting import playable
from mao.engine.moves import legal_moves
from mao.engine.step import Step, scene_at
from mao.games.setup import make_setup
from mao.language import asking
from mao.language import tree as t
from mao.language.demands import demands_among
from mao.language.laws import Laws, laws_of
from mao.language.seating import Seating
from mao.language.words import Message
from mao.model import events as e
from mao.model.actions import Draw, Play
from mao.model.cards import SUITS
from mao.model.errors import MaoError
from mao.model.records import AddedRule
from mao.model.untracked import quick_to_set
from mao.workshop.arena import seated
from tests.language.house_rules import WRITABLE

SWITCHES = ["play_after_draw", "must_play", "reverse_skips", "opening_card_acts"]
NEAR_MISSES = [
    'When you draw a card and the top two cards add up to more than 14, say "deep".',
    "When you play a nine, skip as many players as the number of cards in your hand.",
    "When you play a ten, the next player must play a ten or miss a turn, adding up.",
]


def dealt(rules, rng, game="maumau", **options):
    setup, players = make_setup(game, options), rng.randint(2, 4)
    step = Step(seated(setup, players, range(players), [AddedRule(r) for r in rules]), 0, rng)
    deal(step, 0)
    if not step.round.started:
        begin(step)
    return step.state


def play_on(state, rng, moves):
    """Each state on the way, with the move that is tried in it and what that leads to."""
    now = 0
    for _ in range(moves):
        if state.phase != "round":
            step = Step(state, now, rng)
            deal(step, 0)
            state = step.state
        now = now + 1500 if legal_moves(state) else max(now, next_deadline(state) or 0)
        _, state = let_time_pass(state, now, rng)
        if not (options := legal_moves(state)):
            continue
        seat, move = state.round.turn, rng.choice(options)
        if rng.random() < 0.15 and state.round.hands[seat]:
            move = Play(rng.choice(state.round.hands[seat]), suit=rng.choice((None, *SUITS)))
        try:
            events, after = decide(state, seat, move, now, rng)
        except MaoError as error:
            events, after = str(error), state
        yield state, move, events
        state = after


def house_games(count, moves):
    """The house rules, shared out among so many tables."""
    texts = [rule["text"] for rule in WRITABLE]
    for seed in range(count):
        yield play_on(dealt(texts[seed::count], rng := Random(seed), referee="auto"), rng, moves)


@pytest.mark.parametrize("game", ["maumau", "mauii"])
def test_games_are_the_same_without_precedents(game, monkeypatch):
    def evenings():
        for seed in range(14):
            rng = Random(seed)
            options = {name: rng.random() < 0.2 for name in SWITCHES}
            options |= {"referee": rng.choice(["guided", "auto", "players"]), "turn_seconds": 30}
            rules = [rule["text"] for rule in rng.sample(WRITABLE, 2)] * (seed % 2)
            state = dealt(rules + NEAR_MISSES[1:] * (seed % 3 == 0), rng, game, **options)
            yield from play_on(state, rng, 120)

    followed, follow = [], deciding.follow_precedent
    monkeypatch.setattr(
        deciding, "follow_precedent", lambda *args: followed.append(follow(*args)) or followed[-1]
    )
    quick = list(evenings())
    monkeypatch.setattr(deciding, "follow_precedent", lambda *args: False)
    assert quick == list(evenings())
    assert sum(followed) > 100


def test_kept_rulings_and_fits_are_those_worked_out_afresh():
    extra = play_on(dealt(NEAR_MISSES[:1], rng := Random(0)), rng, 300)
    for game in (*house_games(60, 30), extra):
        plain = None
        for state, _, _ in game:
            laws, round, seat = laws_of(state.sentences), state.round, state.round.turn
            if plain is None:
                plain = Laws(laws.rules)
                plain.fits_by_top = False
            assert playable(laws, round, seat, 32) == playable(plain, round, seat, 32)
            for card in (None, *round.hands[seat][:4]):
                scene = scene_at(round, seat, card and laws.acts_as(card, None), card)
                trigger, seats = t.Plays if card else t.Draws, Seating.of(scene).seats
                ruling, fired = laws.ruling(trigger, scene), plain.fire(trigger, scene, bool)
                assert ruling.fired == fired
                kept = ruling.demands_of(scene, seats, state.used_words)
                assert repr(kept) == repr(demands_among(fired, scene, seats, state.used_words))


def test_kept_findings_of_owed_words_are_those_worked_out_afresh():
    rng, found = Random(1), 0
    for game in house_games(20, 30):
        for state, _, _ in game:
            duties = [duty for duty in state.round.duties if duty.seat == state.round.turn]
            phrases = [phrase for duty in duties for phrase in duty.phrases]
            text = ", ".join(rng.choices([*phrases, "very", "hm"], k=3))
            kept, afresh = Message(text), Message(text)
            met = asking.find_owed(duties, kept)
            assert (met, kept.used) == (asking._find_owed(duties, afresh), afresh.used)
            found += len(met)
    assert found > 100


def test_legal_moves_stand_and_no_other_card_does():
    for game in house_games(20, 15):
        for state, _, _ in game:
            round, moves = state.round, legal_moves(state)
            assert moves[-1] == Draw()
            listed = {move.card: move for move in moves[:-1]}
            for card in set(round.hands[round.turn]):
                move = listed.get(card, Play(card))
                events, _ = decide(state, round.turn, move, 0, Random(0))
                assert isinstance(events[0], e.Played) == (card in listed)


def test_a_step_has_the_rules_and_settings_of_its_own_table():
    plain = dealt([], rng := Random(0))
    timed = replace(plain.setup, settings=replace(plain.setup.settings, turn_seconds=30))
    ruled = replace(plain, sentences=(*plain.sentences, NEAR_MISSES[0]))
    for state in (plain, ruled, plain, replace(plain, setup=timed), plain):
        step = Step(state, 0, rng)
        assert (step.laws, step.settings) == (laws_of(state.sentences), state.setup.settings)


@pytest.mark.parametrize("config", [{}, {"gc": False, "frozen": True}])
def test_a_struct_that_needs_its_own_setter_keeps_it(config):
    class Kept(Struct, **config):
        cards: list

    with pytest.raises(TypeError, match="Kept needs the setter"):
        quick_to_set(Kept)


def test_a_decision_leaves_the_state_that_it_was_handed():
    state = dealt([], rng := Random(3))
    for before, move, _ in play_on(state, rng, 100):
        copy = before.copy()
        if move in legal_moves(before):
            _, after = decide(before, before.round.turn, move, 0, rng)
            assert after != copy
        assert before == copy
