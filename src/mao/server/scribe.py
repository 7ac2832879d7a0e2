"""Writes to the log on a thread of its own. What gathers meanwhile goes into the next commit.

So the event loop never waits for the disk, and a hundred tables share one sync.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from mao.server.failures import logger
from mao.store.database import StoreError
from mao.store.log import Addition, Damaged, Log, OutOfStep

# When tables queue for the disk, a commit costs as much as several moves, so more are let gather.
GATHERING_SECONDS: Final = 0.008

# Called on the event loop: with None once the entries are on the disk, or with why they are not.
Stored = Callable[[Exception | None], None]


class Scribe:
    def __init__(self, log: Log) -> None:
        self.log = log
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._waiting: list[tuple[Addition, Stored]] = []
        self._is_writing = self._is_closed = self._is_failing = False

    def append(self, addition: Addition, stored: Stored) -> None:
        self._waiting.append((addition, stored))
        if not self._is_writing:
            self._is_writing = True
            self._loop.call_soon(self._hand_over)

    def keep_snapshot(self, table: str, position: int, snapshot: bytes) -> None:
        if not self._is_closed:
            self._thread.submit(self.log.keep_snapshot, table, position, snapshot)

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_writing = bool(batch)
        if batch and not self._is_closed:
            self._thread.submit(self._write, batch)

    def _write(self, batch: list[tuple[Addition, Stored]]) -> None:
        additions = [addition for addition, _ in batch]
        failure = self._failure_of(additions)
        if len(batch) > 1 and _may_be_one_tables(failure):  # its trouble is no other's
            failures = [self._failure_of([addition]) for addition in additions]
        else:
            failures = [failure] * len(batch)
        self._loop.call_soon_threadsafe(self._report, batch, failures)

    def _failure_of(self, additions: list[Addition]) -> Exception | None:
        try:
            self.log.append(additions)
        except Exception as error:
            return error
        return None

    def _report(
        self, batch: list[tuple[Addition, Stored]], failures: list[Exception | None]
    ) -> None:
        if self._is_failing and None in failures:
            logger.info("the database can be written to again")
        self._is_failing = None not in failures and not _may_be_one_tables(failures[0])
        if len(batch) > 1 or self._waiting:
            self._loop.call_later(GATHERING_SECONDS, self._hand_over)
        else:
            self._is_writing = False
        for (_, stored), failure in zip(batch, failures, strict=True):
            self._loop.call_soon(stored, failure)

    def close(self) -> None:
        """What has not been handed over is dropped. Nobody was told of it."""
        self._is_closed = True
        self._thread.shutdown()


def _may_be_one_tables(failure: Exception | None) -> bool:
    """A full disk or a lock is everybody's, and would only be waited for again and again."""
    return isinstance(failure, OutOfStep | Damaged) or not isinstance(failure, StoreError | None)
