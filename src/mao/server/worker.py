"""A process that does one chore at a time. Chores and answers are pickled over its pipes."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Final

from mao.model.errors import MaoError
from mao.server.logs import Elsewhere, trace_of
from mao.store.database import StoreError

NICENESS: Final = 5  # the server comes first, and yet a busy computer does not starve a worker
MOST_MEMORY: Final = 1_000_000_000
BLOATED: Final = 120_000_000  # a worker that is left this large by a chore is replaced


class Worker:
    """The server's end. It is started afresh: a fork would hold on to sockets and the database."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        self.pid = self._process.pid

    def ask(self, chore: bytes) -> bytes | None:
        """Blocks. None if the process has ended."""
        assert self._process.stdin is not None and self._process.stdout is not None
        with suppress(OSError, ValueError):
            _write(self._process.stdin, chore)
            if (answer := _read(self._process.stdout)) is not None:
                return answer
        self.end()
        return None

    @property
    def ran_out_of_time(self) -> bool:
        return sys.platform != "win32" and self._process.returncode == -signal.SIGPROF

    @property
    def is_bloated(self) -> bool:
        with suppress(OSError):  # only Linux says
            pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
            return pages * os.sysconf("SC_PAGE_SIZE") > BLOATED
        return False

    def kill(self) -> None:
        self._process.kill()

    def end(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert pipe is not None
                pipe.close()


def limber_up() -> None:
    """A worker's first chore, which loads what a first reading needs."""
    from mao.games.setup import make_setup
    from mao.table.chores import Desk

    Desk(make_setup("mao"), 4, (), (), (), (), seed=0).read_back("fives skip")


def _write(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(len(data).to_bytes(8) + data)
    pipe.flush()


def _read(pipe: IO[bytes]) -> bytes | None:
    size = int.from_bytes(pipe.read(8))
    data = pipe.read(size)
    return data if size and len(data) == size else None


def _work() -> None:
    # Ctrl-C and a service manager signal all of us, and it is for the server to say when we stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    _give_way()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    chores: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        while (chore := _read(sys.stdin.buffer)) is not None:
            chores.put(chore)
        os._exit(0)  # the server has gone, perhaps killed

    threading.Thread(target=listen, daemon=True).start()
    while True:
        _write(answers, _answer(chores.get()))


def _give_way() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            os.nice(NICENESS)
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _answer(asked: bytes) -> bytes:
    try:
        seconds, chore, arguments = pickle.loads(asked)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)  # of CPU; then the system ends us
        return pickle.dumps((chore(*arguments), None))
    except (MaoError, StoreError) as error:
        return pickle.dumps((None, error))
    except Exception as error:
        return pickle.dumps((None, Elsewhere(trace_of(error))))


if __name__ == "__main__":
    _work()
