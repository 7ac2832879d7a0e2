"""A table in memory, with a real clock, the log, and a pool for its slow work.

Decisions take turns: the next is made only when the last has been saved and told.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, Final, Literal, TypeVar

from mao.bots.bot import Bot
from mao.model import actions as a
from mao.model.errors import MaoError, Refused
from mao.model.events import Dealt, Entry
from mao.server import tokens
from mao.server.failures import report
from mao.server.pool import QUICK, SEARCH, SLOW, Busy, Pool
from mao.server.scribe import Scribe
from mao.store.database import StoreError
from mao.store.log import Addition, OutOfStep, Reader
from mao.table.audience import Listener, Viewer
from mao.table.bench import Thought
from mao.table.chores import Desk
from mao.table.claims import Claim
from mao.table.table import QuickAction, SlowAction, Table
from mao.views.replay import Frame, replay

RETRY_SECONDS: Final = 2
BREATH_SECONDS: Final = 0.01  # between things that happen by themselves, however quick the bots
SNAPSHOT_EVERY: Final = 200  # entries, at the least
SNAPSHOT_AT_LAST: Final = 5000  # entries without a deal

T = TypeVar("T")
Answer = Callable[[Any, Exception | None], None]


def real_time() -> int:
    return round(asyncio.get_running_loop().time() * 1000)


class Room:
    def __init__(self, id: str, table: Table, scribe: Scribe, pool: Pool, snapshot_at: int) -> None:
        self.id, self.table = id, table
        self.visitors = 0
        self.last_used = real_time()
        self.is_closed = False
        self.on_close: set[Callable[[], None]] = set()
        self._scribe, self._pool, self._snapshot_at = scribe, pool, snapshot_at
        self._loop = asyncio.get_running_loop()
        self._queue: deque[tuple[Callable[[int], object], Answer]] = deque()
        self._is_saving = False
        self._alarm: asyncio.TimerHandle | None = None
        self._rests_until = 0.0
        self._errands: set[asyncio.Task[None]] = set()
        self._inventing: set[asyncio.Task[None]] = set()
        self._thinking: asyncio.Task[None] | None = None
        # One at a time, so that each rule is vetted with those handed in before it.
        self._slow_work = asyncio.Lock()

    def _now(self) -> int:
        """As `real_time`, without the system call that finding the loop takes."""
        return round(self._loop.time() * 1000)

    # Seats

    def seat_of(self, token: str) -> int | None:
        return tokens.seat_of(token, self.table.state.players)

    async def join(self, name: str) -> str:
        player, token = tokens.new_person(name)
        await self._decide(partial(self.table.join, player))
        return token

    def claim(self, seat: int) -> tuple[str, int]:
        """A token that holds the seat if the host agrees, and the number that the host is shown."""
        token = tokens.new_token()
        return token, self.table.claim(Claim(seat, tokens.hashed(token)), self._now())

    def withdraw_claim(self, token: str) -> None:
        self.table.withdraw_claim(tokens.hashed(token), self._now())

    def standing(self, token: str) -> Literal["seated", "asking", "none"]:
        if self.seat_of(token) in self.table.state.seated:
            return "seated"
        return "asking" if self.table.is_claiming(tokens.hashed(token)) else "none"

    def watch(
        self, seat: int | None, listener: Listener, on_unseated: Callable[[], None]
    ) -> Viewer:
        viewer = self.table.watch(seat, listener, self._now())
        viewer.on_unseated = on_unseated
        self._go_on()
        return viewer

    def unwatch(self, viewer: Viewer) -> None:
        self.table.unwatch(viewer, self._now())
        self._go_on()

    def pause(self, viewer: Viewer, paused: bool) -> None:
        self.table.pause(viewer, paused, self._now())
        self._go_on()

    # Requests

    async def act(self, seat: int, action: a.Action, id: str | None = None) -> None:
        if isinstance(action, SlowAction):
            await self._act_slowly(seat, action, id)
        else:
            await self._decide(partial(self.table.act, seat, action, id=id))

    def act_then(self, seat: int, action: QuickAction, id: str, answer: Answer) -> None:
        """As `act`, for a caller that is no task."""
        self._queue.append((partial(self.table.act, seat, action, id=id), answer))
        self._go_on()

    async def _act_slowly(self, seat: int, action: SlowAction, id: str | None) -> None:
        table = self.table
        async with self._slow_work:
            if table.is_repeat(seat, id):
                return
            try:
                if isinstance(action, a.MakeGuess):
                    guess = await self._pool.run(self.id, table.examiner(seat).guess, action.text)
                    finish = partial(table.write_down, seat, guess)
                else:
                    desk = await self._decide(partial(table.desk, seat, to_hand_in=True))
                    text = action.text if isinstance(action, a.Propose) else None
                    rule = await self._pool.run(self.id, desk.finished_rule, text)
                    finish = partial(table.hand_in, seat, rule)
            except Busy:
                raise  # no outcome: the same action may be sent again
            except MaoError as error:
                finish = partial(table.turn_down, seat, error)
            await self._decide(partial(finish, id=id))

    async def turn_down(self, seat: int, error: MaoError, id: str) -> None:
        """Raises the error, unless this id has had an outcome already."""
        await self._decide(partial(self.table.turn_down, seat, error, id=id))

    async def note_typing(self, seat: int) -> None:
        await self._decide(partial(self.table.note_typing, seat))

    async def replay(self, seat: int | None, number: int) -> tuple[Frame, ...]:
        owner = f"{self.id} onlookers" if seat is None else self.id  # or they could starve players
        return await self._pool.run(owner, _replay, self._scribe.log.path, self.id, seat, number)

    async def at_desk(
        self, seat: int, chore: Callable[..., T], *arguments: object, slow: bool = False
    ) -> T:
        """Have one of `Desk`'s methods done for a player."""
        desk: Desk = await self._decide(partial(self.table.desk, seat))
        return await self._pool.run(self.id, chore, desk, *arguments, lane=SLOW if slow else QUICK)

    # Deciding and saving. No task is involved, so a client that leaves interrupts nothing.

    def _decide(self, decision: Callable[[int], T]) -> asyncio.Future[T]:
        """Done once what it decided has been saved and told. It is handed the time."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._queue.append((decision, partial(_settle, future)))
        self._go_on()
        return future

    def _go_on(self) -> None:
        table = self.table
        while self._queue and self.is_closed:
            self._queue.popleft()[1](None, Refused("This table has closed. Please try again."))
        while self._queue and not self._is_saving:
            decision, answer = self._queue.popleft()
            result: object = None
            error: Exception | None = None
            try:
                result = decision(self._now())
            except MaoError as raised:
                error = raised.with_traceback(None)  # which would hold the discarded state
            except Exception as raised:
                error = raised
            if entries := table.unsaved:
                self._is_saving = True
                addition = Addition(self.id, table.chronicle.position, entries)
                self._scribe.append(addition, partial(self._stored, entries, answer, result, error))
            else:
                answer(result, error)
        if not (self._is_saving or self.is_closed):
            self._set_alarm()
            if table.has_bots:
                self._run_errands()

    def _stored(
        self,
        entries: list[Entry],
        answer: Answer,
        result: object,
        error: Exception | None,
        failure: Exception | None,
    ) -> None:
        if isinstance(failure, OutOfStep):
            answer(None, failure)
            self.close()  # whoever comes back finds what the log now says
            return
        try:
            if failure is None:
                self.table.saved(self._now())
                self._keep_snapshot(entries[-1])
            else:
                self.table.not_saved()
        except Exception as raised:
            report(raised)
        self._is_saving = False
        answer(result, failure or error)
        self._go_on()

    def _keep_snapshot(self, last: Entry) -> None:
        """At a deal, when nobody owes anything that a bot would have to remember."""
        chronicle = self.table.chronicle
        since = chronicle.position - self._snapshot_at
        is_due = since >= SNAPSHOT_EVERY and Dealt in map(type, last.events)
        if is_due or since >= SNAPSHOT_AT_LAST:
            self._snapshot_at = chronicle.position
            self._scribe.keep_snapshot(self.id, chronicle.position, chronicle.snapshot())

    # What the table does by itself

    def _set_alarm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        if self.table.is_halted:
            is_awaited = self.visitors > 0
            self._alarm = self._wake_in(RETRY_SECONDS) if is_awaited else None
        else:
            sleep = self.table.sleeps_for(self._now())
            self._alarm = None if sleep is None else self._wake_in(sleep / 1000)

    def _wake_in(self, seconds: float) -> asyncio.TimerHandle:
        return self._loop.call_later(
            max(seconds, self._rests_until - self._loop.time()), self._wake
        )

    def _wake(self) -> None:
        table = self.table
        self._queue.append((table.try_saving if table.is_halted else table.tick, self._woke))
        self._go_on()

    def _woke(self, _: object, error: Exception | None) -> None:
        # A halt is reported when somebody is refused, and not every time that it is looked into.
        is_our_fault = error is not None and not isinstance(error, StoreError)
        self._rests_until = self._loop.time() + (RETRY_SECONDS if is_our_fault else BREATH_SECONDS)
        if error is not None and is_our_fault:
            report(error)

    def _run_errands(self) -> None:
        if not self._inventing:  # bots ask again and again, however long the pool takes
            seats = self.table.take_inventors()
            self._inventing.update(self._run(self.act(seat, a.TakeRule())) for seat in seats)
        for bot, thought in self.table.bench.take_thoughts():
            if self._thinking is not None:  # that turn has passed
                self._thinking.cancel()
            self._thinking = self._run(self._think(bot, thought))

    async def _think(self, bot: Bot, thought: Thought) -> None:
        with suppress(Busy):  # it then plays by its rules of thumb
            bot.conclude(await self._pool.run(self.id, thought, lane=SEARCH))

    def _run(self, errand: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._ran)
        return task

    def _ran(self, task: asyncio.Task[None]) -> None:
        self._errands.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            report(error)
        if task in self._inventing:
            self._inventing.remove(task)
            self._go_on()

    def close(self) -> None:
        self.is_closed = True
        self._go_on()
        if self._alarm is not None:
            self._alarm.cancel()
        for errand in self._errands:
            errand.cancel()
        for closed in tuple(self.on_close):
            closed()


def _settle(future: asyncio.Future[T], result: T, error: Exception | None) -> None:
    if future.done():  # whoever asked has gone
        return
    if error is None:
        future.set_result(result)
    else:
        future.set_exception(error)


def _replay(database: Path, table: str, seat: int | None, number: int) -> tuple[Frame, ...]:
    with closing(Reader(database)) as log:
        return replay(log.entries(table), seat, number)
