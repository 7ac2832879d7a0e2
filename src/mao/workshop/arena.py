"""Bots against bots, through the same engine and views as a live table, on a made-up clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from msgspec import Struct

from mao.bots.bot import KINDS, Bot
from mao.engine.clocks import next_deadline
from mao.engine.dealing import deal
from mao.engine.decide import Decision, decide, let_time_pass
from mao.engine.step import Step
from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model import events as e
from mao.model.actions import RoundAction
from mao.model.apply import apply, new_state
from mao.model.errors import Malformed, Refused
from mao.model.records import AddedRule, Player
from mao.model.settings import Setup
from mao.model.state import State
from mao.views.noticing import notices_of
from mao.views.seeing import view_of
from mao.workshop.repeals import repeal_reason

PACE: Final = 1600  # as at a live table, so that as many cards go by before a penalty falls
LONGEST_ROUND: Final = 5000  # actions and deadlines
MOST_ROUNDS: Final = 1_000_000


class ArenaResult(Struct):
    rounds: int
    wins: list[int]  # by seat; a round that was cut off is nobody's
    penalties: list[int]
    moves: int  # plays and draws


def arena(
    game: str, seats: Sequence[str], rounds: int, seed: int | None, rules: Sequence[str] = ()
) -> ArenaResult:
    """Every seat is told the rulebook. `rules` are as typed, and known only to the last seat."""
    setup, rng = make_setup(game), Random(seed)
    least, most = setup.settings.min_players, setup.settings.max_players
    if not least <= len(seats) <= most:
        raise Malformed(f"{setup.title} is for {least} to {most} players, not {len(seats)}.")
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Malformed(f"An arena plays from 1 to {MOST_ROUNDS:,} rounds, not {rounds}.")
    bots = [_bot(kind, rng) for kind in seats]
    added = [AddedRule(_canonical(text, setup), known_by=(len(seats) - 1,)) for text in rules]
    table = BotTable(seated(setup, len(seats), range(len(seats)), added), bots, rng)

    result = ArenaResult(rounds, [0] * len(seats), [0] * len(seats), 0)
    for number in range(rounds):
        lead = number % len(seats)
        for event in table.play_round(dealer=(lead - 1) % len(seats), lead=lead):
            if isinstance(event, e.Played) or (isinstance(event, e.Drew) and not event.forced):
                result.moves += 1
            elif isinstance(event, e.Penalised):
                result.penalties[event.seat] += 1
            elif isinstance(event, e.Won):
                result.wins[event.result.winner] += 1
        # Every view holds the score sheet, which would make each round slower than the last.
        table.state = _with(table.state, e.ScoresCleared())
    return result


def seated(
    setup: Setup, players: int, told: Sequence[int], rules: Sequence[AddedRule] = ()
) -> State:
    """A table of bots before the first deal. Those `told` know the rulebook's secret clauses."""
    joined = [
        e.Joined(seat, Player(f"Seat {seat}", bot=True, told=seat in told))
        for seat in range(players)
    ]
    return _with(new_state(setup), *joined, *map(e.RuleAdded, rules))


class BotTable:
    def __init__(self, state: State, bots: Sequence[Bot], rng: Random) -> None:
        self.state, self.bots, self.rng = state, bots, rng
        self.now = 0
        self.refusals = 0

    def play_round(self, dealer: int, lead: int | None = None) -> Iterator[e.Event]:
        """The events of one round, as they happen. One that will not end is cut off."""
        step = Step(self.state, self.now, self.rng)
        deal(step, dealer, lead)
        yield from self.show(Decision(step.events, step.state))
        for _ in range(LONGEST_ROUND):
            if self.state.phase != "round" or (events := self.advance()) is None:
                return
            yield from events

    def advance(self) -> list[e.Event] | None:
        """Let the next thing happen. None if nothing ever will."""
        alarms = [(b.wakes_at, seat) for seat, b in enumerate(self.bots) if b.wakes_at is not None]
        wakes_at, seat = min(alarms, default=(None, 0))
        deadline = next_deadline(self.state)
        if deadline is not None and (wakes_at is None or deadline <= wakes_at):
            self.now = max(self.now, deadline)
            return self.show(let_time_pass(self.state, self.now, self.rng))
        if wakes_at is None:
            return None
        self.now = max(self.now, wakes_at)
        action = self.bots[seat].act(self.now)
        if not isinstance(action, RoundAction):
            return []
        try:
            return self.show(decide(self.state, seat, action, self.now, self.rng))
        except Refused:
            self.refusals += 1
            self.bots[seat].refused(self.now)
            return []

    def show(self, decision: Decision) -> list[e.Event]:
        events, self.state = decision
        settings = self.state.setup.settings
        for seat, bot in enumerate(self.bots):
            bot.observe(view_of(self.state, seat), notices_of(events, seat, settings), self.now)
            if thought := bot.take_thought():
                bot.conclude(thought())
        return events


def _with(state: State, *events: e.Event) -> State:
    state = state.copy()
    for event in events:
        apply(state, event)
    return state


def _bot(name: str, rng: Random) -> Bot:
    for kind in KINDS:
        if kind == name.strip().lower():
            return Bot(kind, Random(rng.getrandbits(64)), PACE)
    raise Malformed(f"There is no bot called {name!r}. The kinds are {', '.join(KINDS)}.")


def _canonical(text: str, setup: Setup) -> str:
    rule = read(text)
    if reason := repeal_reason(rule, setup):
        raise Malformed(reason)
    return write(rule)
