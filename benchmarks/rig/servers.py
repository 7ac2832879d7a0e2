"""A server in a process group of its own, and what it has used."""

import asyncio
import os
import re
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, Self

from rig.running import Broken

STOP_SECONDS: Final = 30  # a profiler may have much to write
# All the clients come from one address, and act far faster than people.
NO_LIMITS: Final[dict[str, str]] = {"MAO_LIMIT": "all=off"}


class Server:
    """Its command listens on the loopback, and prints its URL once it answers."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.port = 0
        self._command, self._environment = command, environment

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.stop()

    async def start(self) -> None:
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        inherited = {name: value for name, value in os.environ.items() if name[:4] != "MAO_"}
        self._process = subprocess.Popen(
            [part.replace("{port}", str(self.port)) for part in self._command],
            env=inherited | dict(self._environment),
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        try:
            self.port = await asyncio.to_thread(self._read_port)
        except BaseException:
            self.kill()
            raise

    def _read_port(self) -> int:
        for line in self._process.stdout or ():
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                return int(found[1])
        raise Broken(f"The server did not start: {' '.join(self._command)}")

    def stop(self) -> None:
        if self._command[0] == sys.executable:
            self._process.terminate()
        elif self._process.poll() is None:  # as Ctrl-C does, which reaches inside a wrapper
            os.killpg(self._process.pid, signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            self._process.communicate(timeout=STOP_SECONDS)
        self.kill()

    def kill(self) -> None:
        """SIGKILL, for its workers too."""
        if self._process.returncode is None or any(self._members()):
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def cpu_seconds(self) -> float:
        """User and system time, of every thread and every child, living or not."""
        seconds = 0.0
        for folder, stat in self._members():
            seconds += (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")  # ended children
            # The clock that `clock_getcpuclockid` names, which is finer than the ticks in `stat`.
            with suppress(OSError):
                seconds += time.clock_gettime(~int(folder.name) << 3 | 2)
        return seconds

    async def settle(self) -> None:
        """Until it is idle: its workers go on starting after it has begun to answer."""
        before = -1.0
        while (used := self.cpu_seconds()) - before > 0.01:
            before = used
            await asyncio.sleep(0.3)

    def peak_megabytes(self) -> list[float]:
        """The most that each process has had resident. Pages that they share count in each."""
        statuses = [(folder / "status").read_text() for folder, _ in self._members()]
        peaks = re.findall(r"VmHWM:\s*(\d+) kB", "".join(statuses))
        return [int(peak) * 1024 / 1e6 for peak in peaks]

    def _members(self) -> Iterator[tuple[Path, list[str]]]:
        """The group's processes, each with the fields of its `stat` that follow its name."""
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # it has just ended
                stat = (folder / "stat").read_text().rpartition(")")[2].split()
                if int(stat[2]) == self._process.pid:
                    yield folder, stat


def mao_server(database: Path, python: Sequence[str] = (sys.executable,)) -> Server:
    """Started again, it takes the same port."""
    command = [*python, "-m", "mao", "serve", "--port", "{port}", "--db", str(database)]
    return Server(command, NO_LIMITS | {"MAO_LOG_LEVEL": "warning"})
