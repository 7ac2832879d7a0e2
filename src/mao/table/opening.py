"""A new table's first entry. What is wrong with it raises before anything has been stored."""

from collections.abc import Sequence
from random import Random

from mao.engine.step import Step
from mao.engine.telling import keeps_rules_secret
from mao.games.options import CLOCK
from mao.games.puzzles import puzzle_code
from mao.model import actions as a
from mao.model import events as e
from mao.model.apply import new_state
from mao.model.errors import Malformed
from mao.model.records import AddedRule, Player
from mao.model.settings import Setup
from mao.table import flow, lobby


def first_entry(
    setup: Setup,
    rng: Random,
    host: Player | None = None,
    rules: Sequence[str] = (),
    bots: int = 0,
    start: bool = False,
    level: a.Level = "normal",
    puzzle: str | None = None,
) -> e.Entry:
    """With no host, whoever sits down first is the host. A rulebook's rules are told to them.

    A `puzzle` is a code or a difficulty. Its table is filled with bots and starts at once.
    """
    step = Step(new_state(setup), 0, rng)
    step.emit(e.Configured(setup))
    seat = 0 if host is None else lobby.join(step, host)
    known_by = (seat,) if keeps_rules_secret(setup.settings) else None
    for text in rules:
        step.emit(e.RuleAdded(AddedRule(text, None, known_by)))
    if puzzle is not None:
        if not setup.settings.dealer_invents:
            raise Malformed("Only a game in which the dealer makes up the rules has puzzles.")
        if rules or not set(setup.chosen) <= set(CLOCK):
            raise Malformed(lobby.SAME_FOR_ALL)
        step.emit(e.PuzzleSet(puzzle_code(puzzle, rng)))
        step.emit(e.LockChanged(True))
        bots, start = setup.settings.min_players - 1, True
    for _ in range(bots):
        lobby.act(step, seat, a.AddBot(level))
    if start:
        lobby.act(step, seat, a.Start())
        flow.carry_on(step, ())
    return e.Entry(0, tuple(step.events))
