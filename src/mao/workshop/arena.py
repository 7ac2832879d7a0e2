"""Bots against bots, through the same engine and views as a live table, on a made-up clock."""

from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from functools import partial
from itertools import chain, cycle
from random import Random
from typing import Any, Final

from msgspec import Struct

from mao.bots.bot import KINDS, Bot
from mao.bots.glancer import Glancer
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
from mao.model.state import Round, State
from mao.views.glancing import Vantage
from mao.views.marker import as_shown
from mao.views.noticing import notices_of
from mao.views.seeing import Viewpoints
from mao.workshop.repeals import repeal_reason

PACE: Final = 1600  # as at a live table, so that as many cards go by before a penalty falls
LONGEST_ROUND: Final = 5000  # actions and deadlines
MOST_ROUNDS: Final = 1_000_000
_RETRY: Final = 100  # after a refusal


class ArenaResult(Struct, omit_defaults=True):
    rounds: int
    wins: list[int]  # by seat; a round that was cut off is nobody's
    penalties: list[int]
    moves: int  # plays and draws
    penalties_by_round: list[list[int]] | None = None  # and by seat; only where rules were added


class _Dice(Random):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """By sorting on random keys, which runs no Python and so takes a third of the time."""
        x[:] = sorted(x, key=partial(next, iter(self.random, None)))


def arena(
    game: str,
    seats: Sequence[str | Callable[[Random], Bot]],
    rounds: int,
    seed: int | None,
    rules: Sequence[str] = (),
    all_told: bool = False,
    on_round: Callable[[int], object] | None = None,
) -> ArenaResult:
    """Every seat is told the rulebook. `rules` are as typed, and known only to the last seat.

    A seat is a kind of bot, or whatever makes one from its dice. With `all_told` everybody knows
    the rules. `on_round` hears how many rounds have been played.
    """
    setup, rng, players = make_setup(game), _Dice(seed), len(seats)
    least, most = setup.settings.min_players, setup.settings.max_players
    if not least <= players <= most:
        raise Malformed(f"{setup.title} is for {least} to {most} players, not {players}.")
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Malformed(f"An arena plays from 1 to {MOST_ROUNDS:,} rounds, not {rounds}.")
    known_by = None if all_told else (players - 1,)
    added = [AddedRule(_canonical(text, setup), known_by=known_by) for text in rules]
    state = seated(setup, players, range(players), added)
    table = BotTable(state, [_bot(kind, state, seat, rng) for seat, kind in enumerate(seats)], rng)

    wins, moves, by_round = [0] * players, 0, []
    for number in range(rounds):
        penalties = [0] * players
        for events in table.follow_round((number - 1) % players, lead=number % players):
            for event in events:
                if type(event) is e.Penalised:
                    penalties[event.seat] += 1
        state = table.state
        assert state.round is not None
        moves += len(state.round.moves)
        for result in state.results:
            wins[result.winner] += 1
        by_round.append(penalties)
        # Every view holds the score sheet, which would make each round slower than the last.
        table.state = _with(state, e.ScoresCleared())
        if on_round is not None:
            on_round(number + 1)
    totals = [sum(column) for column in zip(*by_round, strict=True)]
    return ArenaResult(rounds, wins, totals, moves, by_round if rules else None)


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
    """A `Bot` is shown every decision, and says when it will act.

    A `Glancer` is shown nothing until it has something to do, so the table keeps its time for it.
    """

    def __init__(self, state: State, bots: Sequence[Bot | Glancer], rng: Random) -> None:
        self.state, self.bots, self.rng = state, bots, rng
        self.now = 0
        self.refusals = 0
        self._glancers = {
            seat: (bot, Vantage(state, seat))
            for seat, bot in enumerate(bots)
            if isinstance(bot, Glancer)
        }
        self._told_all = {s for s, (_, one) in self._glancers.items() if not one.briefing.has_gaps}
        self._attentive = [(s, bot) for s, bot in enumerate(bots) if not isinstance(bot, Glancer)]
        self._viewpoints: Viewpoints | None = None
        self._dice = Random(rng.getrandbits(64) if self._glancers else 0).random
        # Made beforehand, as a `Bot` would roll them.
        self._pauses = cycle([int(PACE * (0.75 + 0.5 * self._dice())) for _ in range(257)])
        self._steps = 0  # actions and deadlines in this round
        self._move_at: int | None = None  # for a glancer whose turn it is
        self._turns = 0  # which turn that is
        self._errands_at: dict[int, int] = {}  # by a glancer's seat
        self._serial = 0  # of the last duty that the glancers have had the chance to see

    def play_round(self, dealer: int, lead: int | None = None) -> Iterator[e.Event]:
        """The events of one round, as they happen. One that will not end is cut off."""
        return chain.from_iterable(self.follow_round(dealer, lead))

    def follow_round(self, dealer: int, lead: int | None = None) -> Iterator[list[e.Event]]:
        """The same events, in the lots in which they come."""
        step = Step(self.state, self.now, self.rng)
        deal(step, dealer, lead)
        self._move_at, self._errands_at, self._serial, self._steps = None, {}, 0, 0
        yield self.show((step.events, step.state))
        while self._steps < LONGEST_ROUND and self.state.phase == "round":
            if (events := self.advance()) is None:
                return
            yield events

    def advance(self) -> list[e.Event] | None:
        """Let the next thing happen. None if nothing ever will."""
        wakes_at, seat = self._first_alarm()
        if seat is None and wakes_at is not None:
            return self._let_glancers_play(max(self.now, wakes_at))
        self._steps += 1
        deadline = next_deadline(self.state)
        if deadline is not None and (wakes_at is None or deadline <= wakes_at):
            self.now = now = max(self.now, deadline)
            return self.show(let_time_pass(self.state, now, self.rng))
        if seat is None or wakes_at is None:
            return None
        self.now = max(self.now, wakes_at)
        return self._wake(seat)

    def _let_glancers_play(self, move_at: int) -> list[e.Event]:
        """Their moves and the deadlines between, for as long as nothing else needs seeing to."""
        state, now, rng, glancers = self.state, self.now, self.rng, self._glancers
        events: list[e.Event] = []
        round, steps, turns = state.round, self._steps, state.turns
        last = 0 if self._attentive or self._errands_at else LONGEST_ROUND
        assert round is not None
        deadline = next_deadline(state)
        while True:
            steps += 1
            if deadline is not None and deadline <= move_at:
                now = max(now, deadline)
                latest, state = let_time_pass(state, now, rng)
            else:
                now, (glancer, vantage) = move_at, glancers[round.turn]
                move = glancer.move(vantage.glance(state, round))
                try:
                    latest, state = decide(state, round.turn, move, now, rng)
                except Refused:
                    glancer.refused()
                    self.refusals += 1
                    self.state, self.now, self._steps = state, now, steps
                    self._move_at, self._turns = now + _RETRY, turns
                    return events
                turns = -1  # even a move that leaves the turn where it was takes a new pause
            events += latest
            round = state.round
            assert round is not None
            if steps >= last:
                break
            # Where no clock runs, a move that only passes the turn leaves nothing to look into.
            is_bare = len(latest) == 2 and type(latest[1]) is e.TurnPassed
            if not (is_bare and deadline is None and round.turn_ends is None):
                if round.gifts or round.going_out or state.phase != "round":
                    break
                if round.duties and self._newly_owing(round):
                    break
                deadline = next_deadline(state)
            if turns != state.turns:
                move_at, turns = now + next(self._pauses), state.turns
        self.now, self._steps, self._move_at, self._turns = now, steps, move_at, turns
        return self.show((events, state))

    def show(self, decision: Decision) -> list[e.Event]:
        events, state = decision
        self.state, round = state, state.round
        if self._attentive:
            self._show_in_full(events)
        if round is None:
            return events
        if round.going_out or round.gifts or not round.started or round.turn not in self._glancers:
            self._move_at = None
        elif self._move_at is None or state.turns != self._turns:
            self._move_at = self.now + next(self._pauses)
            self._turns = state.turns
        if round.gifts or not round.started:
            self._set_errands(round, self._glancers)
        elif round.duties and (seats := self._newly_owing(round)):
            self._serial = round.serial
            self._set_errands(round, seats)
        return events

    def _newly_owing(self, round: Round) -> list[int]:
        """The glancers with a duty that they can see and have not yet been shown."""
        if round.serial == self._serial:
            return []
        seats = []
        for duty in reversed(round.duties):
            if duty.id <= self._serial:
                break
            if duty.seat in self._told_all:
                seats.append(duty.seat)
        if not seats:
            self._serial = round.serial
        return seats

    def _show_in_full(self, events: list[e.Event]) -> None:
        settings = self.state.setup.settings
        self._viewpoints = viewpoints = Viewpoints(self.state, earlier=self._viewpoints)
        for seat, bot in self._attentive:
            view, notices = as_shown(viewpoints.of(seat), notices_of(events, seat, settings))
            bot.observe(view, notices, self.now)
            if thought := bot.take_thought():
                bot.conclude(thought())

    def _first_alarm(self) -> tuple[int | None, int | None]:
        """When, and for which seat; for none if it is a glancer's move."""
        wakes_at, seat = self._move_at, None
        for other, at in self._errands_at.items():
            if wakes_at is None or at <= wakes_at:
                wakes_at, seat = at, other
        for other, bot in self._attentive:
            if bot.wakes_at is not None and (wakes_at is None or bot.wakes_at < wakes_at):
                wakes_at, seat = bot.wakes_at, other
        return wakes_at, seat

    def _set_errands(self, round: Round, seats: Iterable[int]) -> None:
        """A glancer takes as long over each as a `Bot` would."""
        for seat in sorted(seats):
            if seat not in self._errands_at and (errand := self._glancers[seat][1].errand(round)):
                pause = int(PACE * (0.35 + 0.35 * self._dice()))
                for duty in errand.owed:
                    pause = min(pause, (duty.due - round.clock(self.now)) // 3)
                self._errands_at[seat] = self.now + pause

    def _wake(self, seat: int) -> list[e.Event]:
        bot, round = self.bots[seat], self.state.round
        if not isinstance(bot, Glancer):
            action = bot.act(self.now)
            events = self._try(seat, action) if isinstance(action, RoundAction) else []
            if events is None:
                bot.refused(self.now)
                if thought := bot.take_thought():
                    bot.conclude(thought())
            return events or []
        del self._errands_at[seat]
        errand = round and self._glancers[seat][1].errand(round)
        actions = bot.run(errand) if errand else []
        return [event for action in actions for event in self._try(seat, action) or ()]

    def _try(self, seat: int, action: RoundAction) -> list[e.Event] | None:
        try:
            return self.show(decide(self.state, seat, action, self.now, self.rng))
        except Refused:
            self.refusals += 1
            return None


def _with(state: State, *events: e.Event) -> State:
    state = state.copy()
    for event in events:
        apply(state, event)
    return state


def _bot(
    name: str | Callable[[Random], Bot], state: State, seat: int, rng: Random
) -> Bot | Glancer:
    if not isinstance(name, str):
        return name(Random(rng.getrandbits(64)))
    for kind in KINDS:
        if kind == name.strip().lower():
            dice = Random(rng.getrandbits(64))
            if kind == "random" and (vantage := Vantage(state, seat)).is_enough:
                return Glancer(vantage.briefing, dice)
            return Bot(kind, dice, PACE)
    raise Malformed(f"There is no bot called {name!r}. The kinds are {', '.join(KINDS)}.")


def _canonical(text: str, setup: Setup) -> str:
    rule = read(text)
    if reason := repeal_reason(rule, setup):
        raise Malformed(reason)
    return write(rule)
