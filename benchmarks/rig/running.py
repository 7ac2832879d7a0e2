"""Running a benchmark: bounded in time, cleaned up after, and loud when a promise is broken."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, TypeVar

ROOT: Final = Path(__file__).resolve().parents[2]

T = TypeVar("T")


class Broken(Exception):
    """A promise was not kept, or the benchmark could not be carried out."""


def run(main: Coroutine[None, None, None], seconds: float) -> None:
    """A fault in any callback ends it too."""

    async def guarded() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(main)
        faults: list[BaseException] = []

        def fail(fault: BaseException) -> None:
            faults.append(fault)
            task.cancel()

        def handle(_: object, context: dict[str, Any]) -> None:
            fail(context.get("exception") or Broken(context["message"]))

        loop.set_exception_handler(handle)
        loop.call_later(seconds, fail, Broken(f"Not finished within {seconds:.0f} s."))
        loop.add_signal_handler(signal.SIGTERM, fail, Broken("Told to stop."))
        try:
            await task
        except asyncio.CancelledError:
            if not faults:
                raise
        if faults:
            raise faults[0]

    try:
        asyncio.run(guarded())
    except* Broken as group:
        sys.exit(f"FAILED: {_first(group)}")


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


@contextmanager
def scratch_database() -> Iterator[Path]:
    """Under build/, since the system's temporary folder may be in memory, where a sync is free."""
    (ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="benchmark-", dir=ROOT / "build") as folder:
        yield Path(folder) / "tables.sqlite3"


async def until(condition: Callable[[], object], every: float = 0.01) -> None:
    while not condition():
        await asyncio.sleep(every)


async def some_at_a_time(jobs: Iterable[Awaitable[T]], most: int = 8) -> list[T]:
    places = asyncio.Semaphore(most)

    async def in_its_turn(job: Awaitable[T]) -> T:
        async with places:
            return await job

    return await asyncio.gather(*map(in_its_turn, jobs))
