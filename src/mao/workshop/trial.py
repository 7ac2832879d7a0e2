"""Trying some rules out: rounds through the real engine, by players who know them all.

The budget counts moves and cards looked at, never time, so the verdict is always the same.
"""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.engine.dealing import begin, deal
from mao.engine.decide import act
from mao.engine.duties import Met, meet
from mao.engine.fitting import scene_of_play, verdict
from mao.engine.step import Step
from mao.engine.winning import settle
from mao.language import tree as t
from mao.language.parser import parse
from mao.model import events as e
from mao.model.actions import Draw, Play
from mao.model.apply import new_state
from mao.model.cards import PACKS, SUIT, Card
from mao.model.records import Player
from mao.model.settings import Clause, Setup
from mao.model.state import Round
from mao.workshop.situations import parts_of

ROUNDS: Final = 12
LONGEST_ROUND: Final = 1200  # moves
STUCK: Final = 250  # draws in a row: by then the whole stock has been through somebody's hand

# What things cost against the budget: about a microsecond each.
_MOVE, _EVENT, _LOOK = 40, 10, 3
BUDGET: Final = 600_000


class Trial(NamedTuple):
    won: int
    unfinished: int
    is_stuck: bool  # a round came to a pile on which nobody could play

    @property
    def rounds_end(self) -> bool:
        """Lenient, since people go out sooner than these players, who choose at random."""
        return not self.is_stuck and self.won > 0 and 2 * self.won >= self.unfinished


def moves_cards(rule: t.Rule) -> bool:
    """Words and gestures cost nothing to those who know them, so only these rules need a trial."""
    if isinstance(rule, t.When):
        outcomes = rule.then + rule.otherwise
        cores = [one.outcome if isinstance(one, t.Waive) else one for one in outcomes]
        return any(isinstance(core, t.Effect | t.TakePenalty) for core in cores)
    return isinstance(rule, t.Fit | t.Wild | t.JumpIn)


def try_out(setup: Setup, sentences: Sequence[str], players: int, budget: int = BUDGET) -> Trial:
    """`sentences` are all the rules, the rulebook's too. A smaller budget only stops it sooner."""
    settings = replace(setup.settings, referee="auto", turn_seconds=0)
    rules = tuple(text for text in sentences if moves_cards(parse(text)))
    setup = replace(setup, settings=settings, clauses=(Clause("", (), rules),))
    step = Step(new_state(setup), 0, Random(0))
    players = max(settings.min_players, min(players, settings.max_players))
    for seat in range(players):
        step.emit(e.Joined(seat, Player(f"Seat {seat}", bot=True)))
    table, won, unfinished = _Table(step, budget), 0, 0
    while won + unfinished < ROUNDS and table.budget > 0:
        deal(step, (won + unfinished) % players)
        if not step.round.started:
            begin(step)
        if table.play_round():
            won += 1
        elif table.draws >= STUCK:
            return Trial(won, unfinished + 1, True)
        else:
            unfinished += table.budget > 0
    return Trial(won, unfinished, False)


class _Cost(NamedTuple):
    """Of trying some rules on one card."""

    tests: int
    scans: int  # the tests that go through the whole pile

    @classmethod
    def of(cls, rules: Sequence[t.When | t.Fit]) -> "_Cost":
        parts = list(parts_of(tuple(rule.condition for rule in rules)))
        scans = sum(isinstance(part, t.Total | t.InARow) for part in parts)
        return cls(len(rules) + len(parts), scans)

    def on(self, round: Round) -> int:
        return self.tests + self.scans * (4 + len(round.pile) // 8)


class _Table:
    def __init__(self, step: Step, budget: int) -> None:
        self.step, self.budget, self.draws = step, budget, 0
        self.laws, self.pack = step.laws, PACKS[step.state.setup.settings.pack]
        self._fits = _Cost.of([rule for rule in self.laws.rules if isinstance(rule, t.Fit)])
        self._whens = _Cost.of([rule for rule in self.laws.rules if isinstance(rule, t.When)])

    def play_round(self) -> bool:
        step, self.draws = self.step, 0
        for _ in range(LONGEST_ROUND):
            seat, move = self._choose()
            self.draws = self.draws + 1 if isinstance(move, Draw) else 0
            act(step, seat, move)
            if step.state.phase == "round":
                meet(step, [Met(duty, ("",) * duty.times) for duty in step.round.duties])
                settle(step)
            self.budget -= _MOVE + _EVENT * len(step.events) + self._whens.on(step.round)
            step.events.clear()
            if step.state.phase != "round":
                return True
            if self.budget <= 0 or self.draws >= STUCK:
                break
        return False

    def _choose(self) -> tuple[int, Play | Draw]:
        step, round, laws = self.step, self.step.round, self.laws
        top, seat = round.pile[-1].card, round.turn
        if laws.jump_in is not None and step.rng.random() < 0.5:
            for other in round.order:
                # A round must be winnable in turn, not only by the luck of a twin.
                if other != seat and top in round.hands[other] and len(round.hands[other]) > 1:
                    return other, self._play(other, top, top)
        hand = round.hands[seat] if round.has_drawn is None else (round.has_drawn,)
        cards = list(dict.fromkeys(hand))
        step.rng.shuffle(cards)
        self.budget -= len(hand) // 8
        costly = None
        for card in cards:
            guises = step.rng.sample(self.pack, len(self.pack)) if laws.is_wild(card) else [card]
            for guise in guises:
                self.budget -= _LOOK + self._fits.on(round)
                scene = scene_of_play(round, seat, card, guise)
                if verdict(laws, round, scene)[0]:
                    if not any(_hurts(outcome) for _, outcome in laws.fire(t.Plays, scene)):
                        return seat, self._play(seat, card, guise)
                    self.budget -= self._whens.on(round)
                    costly = card, guise
                    break
        return seat, Draw() if costly is None else self._play(seat, *costly)

    def _play(self, seat: int, card: Card, guise: Card) -> Play:
        round, rng = self.step.round, self.step.rng
        rival = round.neighbour(seat, rng.randrange(1, len(round.order)))
        return Play(card, guise, SUIT[rng.choice(round.hands[seat])], rival)


def _hurts(outcome: t.Outcome) -> bool:
    """Such a card is played only when nothing else fits."""
    is_own_draw = isinstance(outcome, t.PickUp) and outcome.who == "you"
    return is_own_draw or isinstance(outcome, t.TakePenalty)
