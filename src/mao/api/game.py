"""A table that a program drives, on a clock of its own."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Final, TypeVar, cast, get_args

from mao.api.acting import Action, checked
from mao.api.bot import Bot, Minder
from mao.api.rules import listed, vetted
from mao.bots.bot import Bot as Guide
from mao.engine.step import milliseconds
from mao.games.rulebook import rulebook
from mao.games.setup import make_setup
from mao.model import actions as a
from mao.model.errors import Malformed, MaoError, Refused
from mao.model.records import Player
from mao.table.lobby import clean_name
from mao.table.opening import first_entry
from mao.table.table import QuickAction, Table
from mao.views.notices import Notice
from mao.views.view import View, WaitView
from mao.views.waits import waits

LONGEST_WAIT: Final = 20_000  # things that happen, in a round that may never end

T = TypeVar("T")


class Game:
    """A match, with its first round dealt and begun. Time passes only in `wait`.

    The `players`, by name, have the first seats, and the program acts for them. Each of the `bots`
    is a `Bot`, or the level of a built-in one: "easy", "normal" or "hard". By default, normal
    ones make up the fewest seats that the game needs. `options` are those of the game's lobby;
    there is no turn clock unless they set one. `rules` are as a player would type them, and are
    vetted. Where added rules are secret, only seat 0 is told them.
    """

    def __init__(
        self,
        game: str = "maumau",
        players: Sequence[str] = ("You",),
        bots: Sequence[Bot | str] | None = None,
        *,
        options: Mapping[str, a.OptionValue] | None = None,
        rules: Sequence[str] = (),
        seed: int | None = None,
    ) -> None:
        players = listed(players, "players")
        no_clock = {"turn_seconds": 0} if "turn_seconds" in rulebook(game).offered else {}
        setup = make_setup(game, {**no_clock, **(options or {})}, len(players))
        least, most = setup.settings.min_players, setup.settings.max_players
        bots = ["normal"] * (least - len(players)) if bots is None else listed(bots, "bots")
        company = [Player(clean_name(name)) for name in players]
        company += [_seat_for(bot, seat) for seat, bot in enumerate(bots, len(players))]
        if not least <= len(company) <= most:
            raise Malformed(f"{setup.title} is for {least} to {most} players, not {len(company)}.")
        added: tuple[str, ...] = ()
        for text in listed(rules, "rules"):
            added += (vetted(text, setup, added, len(company)),)

        rng = Random(seed)
        self._players, self._now = range(len(players)), 0
        self._table = table = Table([first_entry(setup, rng, company[0], added)], rng)
        for player in company[1:]:
            self._decide(table.join, player)
        pace = milliseconds(setup.settings.bot_seconds)
        self._minders = {
            seat: Minder(bot, Random(rng.getrandbits(64)), pace)
            for seat, bot in enumerate(bots, len(players))
            if isinstance(bot, Bot)
        }
        # They never act. They follow the round, and so know what a player's rules ask of a move.
        self._guides = {seat: Guide("regular", Random(seat), 0, False) for seat in self._players}
        self._views: dict[int | None, View] = {}
        self._notices: dict[int | None, list[Notice]] = {}
        for seat in (*range(len(company)), None):
            table.watch(seat, partial(self._hear, seat), self._now)
        self._decide(table.act, 0, a.Start())
        self._begin_round()

    def __repr__(self) -> str:
        view = self.view()
        cards = ", ".join(f"{seat.name} {seat.cards}" for seat in view.seats)
        return f"<Game of {view.title}, round {view.round_number}: {cards}>"

    @property
    def turn(self) -> int | None:
        """The seat that is to play, or None once the round has been won."""
        state = self._table.state
        return state.round.turn if state.round and state.phase == "round" else None

    @property
    def winner(self) -> int | None:
        """The seat that has won the round, or None while it is being played."""
        state = self._table.state
        return state.results[-1].winner if state.results and state.phase != "round" else None

    @property
    def is_over(self) -> bool:
        """Whether the match has ended. Mauii and Mao Prime go on for ever."""
        return self._table.state.phase == "over"

    def view(self, seat: int | None = None) -> View:
        """What a seat may know now or, with no seat, what an onlooker may."""
        return self._views[self._known(seat)]

    def notices(self, seat: int | None = None) -> tuple[Notice, ...]:
        """What has happened since this round was dealt, as that seat saw it."""
        return tuple(self._notices[self._known(seat)])

    def moves(self) -> list[a.Play | a.Draw]:
        """For the player in turn, the moves that keep the rules which they have been told.

        Each has the words that it owes, and a draw comes last. There are none in a bot's turn, or
        while play has stopped.
        """
        if not self.view().procedure.turn_marker:
            raise Refused("Moves are not listed at a table that hides whose turn it is.")
        return self._guides[self.turn].options() if self.turn in self._guides else []

    def act(self, seat: int, action: Action | str) -> None:
        """Act for a player. A string is a command, such as "play 7h say hello".

        Raises `Malformed` for what makes no sense and `Refused` for what cannot be done now, and
        then nothing has changed. An offence raises nothing: it is penalised.
        """
        if self._known(seat) not in self._players:
            raise Refused("That seat is not a player's. Bots act in wait().")
        self._decide(self._table.act, seat, checked(action, self.view(seat)))

    def wait(self, seconds: float | None = None) -> None:
        """Let time pass on the game's clock, at once. Bots act, and what is still owed is missed.

        With no `seconds`, it stops as soon as a player is waited for, or the round is won.
        """
        if seconds is not None and not (math.isfinite(seconds) and seconds >= 0):
            raise Malformed(f"Time cannot pass for {seconds} seconds.")
        if seconds is None:
            self._run(lambda: self.turn is None or self._waits_for_player())
        else:
            end = self._now + milliseconds(seconds)
            self._run(lambda: self.turn is None, end)
            self._now = end if self.turn is not None else self._now

    def next_round(self, rule: str | None = None) -> None:
        """Deal and begin the next round. A player who has won may add a `rule` first.

        A rule that raises `Unreadable` or `Refused` changes nothing, so another can be tried.
        """
        if self.turn is not None or self.is_over:
            raise Refused("The match is over." if self.is_over else "This round is not over yet.")
        if rule is not None:
            winner = next((wait.seat for wait in self._waits() if wait.kind == "write"), None)
            if winner not in self._players:
                raise Refused("No player may add a rule now.")
            desk = self._decide(self._table.desk, winner)
            self._decide(self._table.hand_in, winner, desk.finished_rule(desk.canonical(rule)))
        self._begin_round()

    def _known(self, seat: int | None) -> int | None:
        if seat not in self._views:
            raise Malformed(f"There is no seat {seat!r}. Seats count from 0.")
        return seat

    def _waits(self) -> tuple[WaitView, ...]:
        return waits(self._table.state)

    def _waits_for_player(self) -> bool:
        round = self._table.state.round
        assert round is not None
        if round.point_of_order is not None:
            return round.point_of_order in self._players
        if round.gifts:
            return any(gift.giver in self._players and not gift.card for gift in round.gifts)
        return round.going_out is None and round.turn in self._players

    def _begin_round(self) -> None:
        """Players bring no opening rule, approve every other, and are always ready."""

        def players_wait() -> WaitView | None:
            return next((wait for wait in self._waits() if wait.seat in self._players), None)

        def has_begun() -> bool:
            return self.is_over or (self.turn is not None and not self._waits())

        while not has_begun():
            if wait := players_wait():
                self._decide(self._table.end_wait, wait)
            else:
                self._run(lambda: has_begun() or players_wait() is not None)

    def _run(self, until: Callable[[], bool], end: float = math.inf) -> None:
        table = self._table
        for _ in range(LONGEST_WAIT):
            if until():
                return
            for seat in table.take_inventors():
                with suppress(Refused):  # it has been asked twice
                    self._invent(seat)
            alarms = [
                (m.wakes_at, seat) for seat, m in self._minders.items() if m.wakes_at is not None
            ]
            if (sleep := table.sleeps_for(self._now)) is not None:
                alarms.append((self._now + sleep, -1))
            if until() or not alarms or min(alarms)[0] > end:
                return
            at, seat = min(alarms)
            self._now = max(self._now, at)
            if seat < 0:
                self._decide(table.tick)
            else:
                self._move(seat)
        raise Refused(f"After {LONGEST_WAIT:,} steps the round has not ended, and may never.")

    def _move(self, seat: int) -> None:
        minder = self._minders[seat]
        action = minder.act(self._now)
        if isinstance(action, a.TakeRule):
            self._invent(seat)
        elif isinstance(action, QuickAction):
            try:
                self._decide(self._table.act, seat, action)
            except MaoError:
                minder.refused(self._now)

    def _invent(self, seat: int) -> None:
        desk = self._decide(partial(self._table.desk, to_hand_in=True), seat)
        self._decide(self._table.hand_in, seat, desk.finished_rule(None))

    def _decide(self, decision: Callable[..., T], *arguments: object) -> T:
        """There is nothing to store, so whatever is decided counts as saved."""
        try:
            return decision(*arguments, self._now)
        finally:
            self._table.saved(self._now)
            for bot, thought in self._table.bench.take_thoughts():
                bot.conclude(thought())

    def _hear(self, seat: int | None, view: View, notices: tuple[Notice, ...], now: int) -> None:
        if seat not in self._views or view.round_number != self._views[seat].round_number:
            self._notices[seat] = []
        self._views[seat] = view
        self._notices[seat] += notices
        if seat is not None and seat in self._minders:
            self._minders[seat].observe(view, notices, now)
        elif seat in self._guides and view.procedure.turn_marker:
            self._guides[seat].observe(view, notices, now)


def _seat_for(bot: Bot | str, seat: int) -> Player:
    if isinstance(bot, Bot):
        return Player(clean_name(f"{type(bot).__name__[:17]} {seat}"))
    if bot not in get_args(a.Level):
        raise Malformed(f'{bot!r} is no bot. Give a mao.Bot, or "easy", "normal" or "hard".')
    return Player(f"Bot {seat}", bot=True, level=cast(a.Level, bot))
