"""Slow work, in other processes, shared out so that no table waits long for another's.

Each lane leaves a worker free for the lanes before it, and within a lane the owners take turns. One
owner may use several workers, but only while nobody else is kept waiting.
"""

import asyncio
import pickle
from collections import Counter
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

from mao.model.errors import Refused
from mao.server.failures import logger, note_limit
from mao.server.limits import TryAgain
from mao.server.worker import Worker, limber_up

WORKERS: Final = 3
QUOTA: Final = 30  # jobs that one owner may have in a lane: three for each seat
MOST_JOBS: Final = 500  # in a lane
IDLE_SECONDS: Final = 300  # before a spare worker gives its memory back
SHARE_SECONDS: Final = 3  # that a job waits before a worker is taken from an owner who has two
STUCK: Final = 6  # times its CPU seconds, after which a job is ended by the clock on the wall

T = TypeVar("T")


class Lane(NamedTuple):
    rank: int  # and so how many workers it leaves free
    waits: float  # seconds, before a job is given up
    runs: float  # CPU seconds, before a job is ended


QUICK: Final = Lane(0, waits=20, runs=10)  # reading back
SLOW: Final = Lane(1, waits=40, runs=60)  # vetting, inventing, guesses, replays, rulebooks
SEARCH: Final = Lane(2, waits=5, runs=10)  # a bot, which can do without


class Busy(TryAgain):
    def __init__(self, reason: str = "The server is busy. Try again in a moment.") -> None:
        super().__init__(reason)


@dataclass(eq=False)
class _Job:
    owner: str
    lane: Lane
    turn: int
    chore: bytes
    answer: asyncio.Future[bytes]
    has_lost_a_worker: bool = False
    makes_way: bool = False


class Pool:
    def __init__(self, workers: int = WORKERS) -> None:
        self.is_broken = False  # the last worker did not start
        self._most = workers
        self._threads = ThreadPoolExecutor(workers, "pool")
        self._workers: set[Worker] = set()
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        self._is_starting = self._is_closed = False
        self._waiting: list[_Job] = []
        self._running: dict[_Job, Worker] = {}  # oldest first
        self._turn: Counter[Lane] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

    def warm_up(self) -> None:
        """Start a worker now, so that the first rule typed is read back at once."""
        if not (self._is_starting or self._workers):
            self._start_worker()

    async def run(
        self, owner: str, chore: Callable[..., T], *arguments: object, lane: Lane = SLOW
    ) -> T:
        """`owner` is whose quota it counts against: a table's id, or a visitor's address."""
        jobs = [job for job in (*self._waiting, *self._running) if job.lane == lane]
        turns = [job.turn for job in jobs if job.owner == owner]
        if self._is_closed:
            raise Busy
        if len(turns) >= QUOTA or len(jobs) >= MOST_JOBS:
            note_limit("the pool's quota")
            raise Busy
        loop, turn = asyncio.get_running_loop(), max([self._turn[lane], *turns]) + 1
        asked = pickle.dumps((lane.runs, chore, arguments))
        job = _Job(owner, lane, turn, asked, loop.create_future())
        timers = (
            loop.call_later(lane.waits, self._give_up, job),
            loop.call_later(SHARE_SECONDS, self._demand_share, job),
        )
        self._waiting.append(job)
        self._hand_out()
        try:
            result: T
            result, error = pickle.loads(await job.answer)
        finally:
            for timer in timers:
                timer.cancel()
            if job in self._waiting:  # whoever asked has gone
                self._waiting.remove(job)
        if error is not None:
            raise error
        return result

    def _give_up(self, job: _Job) -> None:
        if job in self._waiting:
            note_limit("the wait for a worker")
            _fail(job, Busy())

    def _demand_share(self, job: _Job) -> None:
        rivals = [one for one in self._running if one.lane == job.lane and not one.makes_way]
        held = Counter(one.owner for one in rivals)
        spare = [one for one in rivals if held[one.owner] > 1]
        if job in self._waiting and not held[job.owner] and spare and not self._is_starting:
            spare[-1].makes_way = True
            self._running[spare[-1]].kill()

    def _hand_out(self) -> None:
        while not self._is_closed and (job := self._next_job()):
            if not self._idle:
                if not self._is_starting and len(self._workers) < self._most:
                    self._start_worker()
                return
            worker, retirement = self._idle.popitem()
            retirement.cancel()
            self._waiting.remove(job)
            self._running[job] = worker
            self._turn[job.lane] = max(self._turn[job.lane], job.turn)
            self._keep(self._do(job, worker))

    def _next_job(self) -> _Job | None:
        def has_room(rank: int) -> bool:
            return sum(job.lane.rank >= rank for job in self._running) < max(1, self._most - rank)

        full = next((rank for rank in range(SEARCH.rank + 1) if not has_room(rank)), None)
        jobs = [
            job
            for job in self._waiting
            if (full is None or job.lane.rank < full) and not job.answer.done()
        ]
        held = Counter((job.owner, job.lane) for job in self._running)
        return min(
            jobs, key=lambda job: (job.lane.rank, held[job.owner, job.lane], job.turn), default=None
        )

    async def _do(self, job: _Job, worker: Worker) -> None:
        is_stuck = False
        try:
            answer = await self._ask(worker, job.chore, job.lane)
        except TimeoutError:
            answer, is_stuck = None, True
        del self._running[job]
        if job.answer.done():
            pass
        elif answer is not None:
            job.answer.set_result(answer)
        elif job.makes_way:
            self._waiting.append(job)
        elif is_stuck or worker.ran_out_of_time:
            note_limit("a job's time")
            _fail(job, Refused("That took too long to work out."))
        elif job.has_lost_a_worker:
            _fail(job, Busy())
        else:  # chores change nothing, so this one can be done again
            logger.warning("a worker was killed")
            job.has_lost_a_worker = True
            self._waiting.append(job)
        is_fit = answer is not None and not (job.makes_way or worker.is_bloated)
        job.makes_way = False
        self._release(worker, is_fit)

    async def _ask(self, worker: Worker, chore: bytes, lane: Lane) -> bytes | None:
        async with asyncio.timeout(STUCK * lane.runs):
            return await asyncio.wrap_future(self._threads.submit(worker.ask, chore))

    def _start_worker(self) -> None:
        try:
            worker = Worker()
        except OSError:
            self._note_broken()
        else:
            self._is_starting = True
            self._workers.add(worker)
            self._keep(self._train(worker))

    async def _train(self, worker: Worker) -> None:
        try:
            answer = await self._ask(worker, pickle.dumps((SLOW.runs, limber_up, ())), SLOW)
        except TimeoutError:
            answer = None
        self._is_starting = self.is_broken = False
        if answer is None:
            self._note_broken()
        self._release(worker, is_fit=answer is not None)

    def _note_broken(self) -> None:
        logger.error("a worker could not be started")
        self.is_broken = True
        for job in self._waiting:
            _fail(job, Busy())

    def _release(self, worker: Worker, is_fit: bool) -> None:
        if is_fit:
            loop = asyncio.get_running_loop()
            self._idle[worker] = loop.call_later(IDLE_SECONDS, self._retire, worker)
        else:
            self._workers.discard(worker)
            worker.end()
        self._hand_out()

    def _retire(self, worker: Worker) -> None:
        if len(self._workers) > 1:
            del self._idle[worker]
            self._release(worker, is_fit=False)

    def _keep(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        """At once, whatever the workers are doing."""
        self._is_closed = True
        for job in (*self._waiting, *self._running):
            _fail(job, Busy())
        for task in self._tasks:
            task.cancel()
        for retirement in self._idle.values():
            retirement.cancel()
        while self._workers:
            self._workers.pop().end()
        self._threads.shutdown()


def _fail(job: _Job, error: Exception) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)
