"""However a game in the terminal ends, it ends with one line and a fitting status."""

import os
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Final, NoReturn

from mao.model.errors import MaoError

CLOSED_PIPE: Final = 141  # as a shell reports SIGPIPE


class Ending:
    def __init__(self) -> None:
        self.word = ""  # how to come back

    def leave_word(self, word: str) -> None:
        self.word = word

    def run(self, game: Coroutine[None, None, None]) -> None:
        import asyncio

        caught: list[signal.Signals] = []

        async def main() -> None:
            task = asyncio.ensure_future(game)

            def stop(number: signal.Signals) -> None:
                caught.append(number)
                task.cancel()

            for name in ("SIGINT", "SIGTERM", "SIGHUP"):
                with suppress(AttributeError, NotImplementedError):  # on Windows
                    number = getattr(signal, name)
                    if signal.getsignal(number) != signal.SIG_IGN or name == "SIGINT":
                        asyncio.get_running_loop().add_signal_handler(number, stop, number)
            with suppress(asyncio.CancelledError):
                await task

        asyncio.run(main())
        if caught:
            self.fail("Interrupted.", 128 + caught[0])

    def fail(self, why: str, status: int) -> NoReturn:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # somebody may be leaning on the key
        _tell(f"mao: {why} {self.word}".strip())
        sys.exit(status)


def _tell(text: str) -> None:
    """It may quote a server, or what was typed."""
    with suppress(OSError):
        print("".join(c if c.isprintable() else " " for c in text), file=sys.stderr, flush=True)


@contextmanager
def ending_cleanly() -> Iterator[Ending]:
    ending = Ending()
    try:
        yield ending
        if ending.word:
            print(ending.word, flush=True)
    except KeyboardInterrupt:
        ending.fail("Interrupted.", 128 + signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        ending.fail("The output was closed.", CLOSED_PIPE)
    except MaoError as error:
        ending.fail(str(error), 1)
