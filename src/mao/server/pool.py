"""Slow work on rules, in other processes, so that no table waits for another's vetting."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final, TypeVar

from mao.language.reader import read
from mao.server.limits import TryAgain

WORKERS: Final = 2

T = TypeVar("T")


class Busy(TryAgain):
    """The pool takes no more work just now."""


class Pool:
    def __init__(self) -> None:
        self._workers = _new_workers()

    def warm_up(self) -> None:
        """Start a worker now, so that the first rule typed is read back at once."""
        self._workers.submit(read, "fives skip")

    async def run(self, owner: str, chore: Callable[..., T], *arguments: object) -> T:
        """`owner` is whose quota it counts against: a table's id, or a visitor's address."""
        workers = self._workers
        try:
            return await asyncio.wrap_future(workers.submit(chore, *arguments))
        except BrokenProcessPool:
            # A worker was killed. Chores change nothing, so this one can be done again.
            if workers is self._workers:
                self._workers = _new_workers()
            return await asyncio.wrap_future(self._workers.submit(chore, *arguments))

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)


def _new_workers() -> ProcessPoolExecutor:
    # Spawned, not forked: a fork would hold on to the server's sockets and its database.
    return ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _follow_the_server)


def _follow_the_server() -> None:
    """A worker leaves Ctrl-C to the server, and does not outlive one that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    server = multiprocessing.parent_process()
    assert server is not None

    def end_with_it() -> None:
        server.join()
        os._exit(0)

    threading.Thread(target=end_with_it, daemon=True).start()
