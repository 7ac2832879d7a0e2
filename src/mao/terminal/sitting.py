"""Handing a seat to the app, or to the plain mode with this process's own input and output."""

import asyncio
import getpass
import os
import select
import stat
import sys
from contextlib import suppress
from typing import Final

from mao.client.background import in_background
from mao.model.errors import Refused
from mao.terminal.plain import Plain
from mao.terminal.seat import Seat

LONGEST_LINE: Final = 20_000  # bytes


def login_name() -> str:
    with suppress(KeyError, OSError, ImportError):
        return getpass.getuser()[:20].capitalize() or "Player"
    return "Player"


def is_scripted() -> bool:
    return not (sys.stdin and sys.stdin.isatty())


async def take_part(seat: Seat, is_plain: bool) -> None:
    if not is_plain:
        from mao.terminal.app.table import TableApp

        await TableApp(seat).outcome()
        return
    playing = asyncio.create_task(Plain(seat, _read, _write, is_scripted()).run())
    closing = asyncio.create_task(_until_output_closes())
    try:
        await asyncio.wait([playing, closing], return_when=asyncio.FIRST_COMPLETED)
        (playing if playing.done() else closing).result()
    finally:
        playing.cancel()
        closing.cancel()
        await asyncio.gather(playing, closing, return_exceptions=True)


async def _read() -> str | None:
    def read() -> bytes:
        # Unbuffered: a thread that still held the buffer's lock would spoil the exit.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as keys:
            data = rest = keys.readline(LONGEST_LINE)
            while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
                rest = keys.readline(LONGEST_LINE)
            return data
        return b""

    data = await in_background(read) if sys.stdin else b""
    return data.decode("utf-8-sig", errors="replace") if data else None


def _write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        sys.stdout = None  # or the exit would try again
        raise Refused(f"Cannot write the output: {error.strerror}.") from None


async def _until_output_closes() -> None:
    """Or that would not be found out until there was something more to say."""
    if not (hasattr(select, "poll") and sys.stdout and stat.S_ISFIFO(os.fstat(1).st_mode)):
        await asyncio.Event().wait()
    watch = select.poll()
    watch.register(1, select.POLLERR | select.POLLHUP)
    await in_background(watch.poll)
    raise BrokenPipeError
