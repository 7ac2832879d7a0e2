"""Trying some rules out: rounds through the real engine, by players who know them all."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from mao.engine.dealing import begin, deal
from mao.engine.decide import act
from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.meaning import compile_test
from mao.language.parser import parse
from mao.language.scene import Scene
from mao.model.actions import Draw, Play
from mao.model.events import Event
from mao.model.settings import Clause
from mao.model.state import State
from mao.workshop.budget import Budget, MeteredLaws, Spent
from mao.workshop.outlook import Outlook
from mao.workshop.parts import every, is_about, moves_cards
from mao.workshop.staging import Rehearsal, staged
from mao.workshop.trial_players import Players

ROUNDS: Final = 12
LONGEST_ROUND: Final = 1200  # moves
STUCK: Final = 250  # draws in a row: by then the whole stock has been through somebody's hand

BUDGET: Final = 700_000
_MOVE, _EVENT = 30, 10


@dataclass
class Trial:
    won: int = 0
    unfinished: int = 0
    hollow: int = 0  # rounds that were won before play had gone round
    is_stuck: bool = False  # a round came to a pile on which nobody could play
    moves: int = 0  # in the rounds counted above
    uses: int = 0  # the moves among them to which the newest rule made a difference

    @property
    def rounds(self) -> int:
        return self.won + self.unfinished

    @property
    def rounds_end(self) -> bool:
        """Lenient, since people go out sooner than these players, who choose at random."""
        return not self.is_stuck and self.won > 0 and 2 * self.won >= self.unfinished


def try_out(outlook: Outlook, players: int, budget: int = BUDGET, rounds: int = ROUNDS) -> Trial:
    """A smaller budget only stops it sooner."""
    outlook, trial = _without_talk(outlook), Trial()
    settings = outlook.setup.settings
    players = max(settings.min_players, min(players, settings.max_players))
    laws = _WatchedLaws(tuple(map(parse, outlook.sentences)), Budget(budget))
    names = [f"Seat {seat}" for seat in range(players)]
    step = _MeteredStep(staged(outlook, names, point_of_order="none"), laws)
    with suppress(Spent):
        company = Players(step, laws)
        while trial.rounds < rounds and not trial.is_stuck:
            deal(step, trial.rounds % players)
            _play_round(step, laws, company, trial)
    return trial


def _without_talk(outlook: Outlook) -> Outlook:
    """Leave out the rules that cannot change how a round goes, other than the newest."""
    if every(t.Owing, outlook.laws.rules):
        return outlook
    book = tuple(text for text in outlook.setup.sentences if moves_cards(parse(text)))
    added = [text for text in outlook.added[:-1] if moves_cards(parse(text))]
    setup = replace(outlook.setup, clauses=(Clause("", (), book),))
    return Outlook(setup, (*added, *outlook.added[-1:]))


def _play_round(step: Rehearsal, laws: "_WatchedLaws", company: Players, trial: Trial) -> None:
    if not step.round.started:
        begin(step)
    company.tidy_up()
    moves = draws = uses = 0
    movers = set()
    while step.state.phase == "round" and moves < LONGEST_ROUND and draws < STUCK:
        laws.budget.spend(_MOVE)
        laws.is_looking = True
        seat, move = company.next_move()
        laws.is_looking = False
        act(step, seat, move)
        company.tidy_up()
        if isinstance(move, Play | Draw):
            moves, draws = moves + 1, draws + 1 if isinstance(move, Draw) else 0
            movers.add(seat)
        uses, laws.was_used = uses + laws.was_used, False
    if step.state.phase == "round":
        trial.unfinished += 1
        trial.is_stuck = draws >= STUCK
    else:
        trial.won += 1
        is_cut_off = step.round.is_cut_short and moves < len(step.round.order)
        # With a hand of one, the first player can go out whatever the rules.
        trial.hollow += is_cut_off or (len(movers) < 2 and step.state.setup.settings.hand_size > 1)
    trial.moves += moves
    trial.uses += uses


class _MeteredStep(Rehearsal):
    def __init__(self, state: State, laws: MeteredLaws) -> None:
        super().__init__(state, laws)
        self._budget = laws.budget

    def emit(self, event: Event) -> None:
        self._budget.spend(_EVENT)
        super().emit(event)
        self.events.clear()


class _WatchedLaws(MeteredLaws):
    """They note when the newest rule makes a difference. Remembering alone is none."""

    def __init__(self, rules: tuple[t.Rule, ...], budget: Budget) -> None:
        super().__init__(rules, budget)
        self.was_used = False
        self.is_looking = False  # a player is only weighing a card
        self._before = Laws(rules[:-1])
        self._first = len(self._before.rules)
        self._whens = [
            (rule, compile_test(rule.condition))
            for rule in self.rules[self._first :]
            if isinstance(rule, t.When)
        ]

    def verdict(self, scene: Scene) -> tuple[bool, int | None]:
        fits, rule = super().verdict(scene)
        if rule is not None and rule >= self._first and not self.was_used:
            self.budget.spend(5)
            self.was_used = fits != self._before.verdict(scene)[0]
        return fits, rule

    def jump_for(self, scene: Scene) -> tuple[int, t.JumpIn] | None:
        found = super().jump_for(scene)
        self.was_used |= found is not None and found[0] >= self._first
        return found

    def parry_for(self, scene: Scene) -> tuple[int, t.Parry] | None:
        found = super().parry_for(scene)
        self.was_used |= found is not None and found[0] >= self._first
        return found

    def fire(
        self,
        trigger: type[t.Trigger],
        scene: Scene,
        is_meant: Callable[[t.Trigger], bool] | None = None,
    ) -> list[Fired]:
        fired = super().fire(trigger, scene, is_meant)
        for rule, test in () if self.is_looking or self.was_used else self._whens:
            if isinstance(rule.trigger, trigger) and is_about(rule, scene):
                self._charge(trigger, scene)
                outcomes = rule.then if test(scene) else rule.otherwise
                self.was_used |= not all(isinstance(one, t.Memory) for one in outcomes)
        return fired
