"""A real server and a real Chromium, for the browser tests and the README's picture."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Playwright

from tools.environment import find_chromium

STARTUP_SECONDS = 60
# These pages live for seconds, too short for V8's optimising compilers to earn back their CPU.
V8 = "--no-opt --no-maglev --no-concurrent-recompilation --single-threaded-gc"


def launch(playwright: Playwright) -> Browser:
    flags = ["--disable-gpu", f"--js-flags={V8}"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def answers(url: str, process: subprocess.Popen[bytes]) -> bool:
    """Wait for a process that has just been started."""
    give_up = time.monotonic() + STARTUP_SECONDS
    with httpx.Client(trust_env=False) as client:
        while process.poll() is None and time.monotonic() < give_up:
            with suppress(httpx.TransportError):
                if client.get(url + "healthz").is_success:
                    return True
            time.sleep(0.05)
    return False


class Server:
    """`mao serve` on a free loopback port. It can be stopped, and started again on its tables."""

    def __init__(
        self, folder: Path, seed: int = 1, rulebook: str | None = None, flags: tuple[str, ...] = ()
    ) -> None:
        port = free_port()
        self.url = f"http://127.0.0.1:{port}/"
        self._log = folder / "server.log"
        self.database = folder / "tables.db"
        mao = shutil.which("mao", path=Path(sys.executable).parent) or "mao"
        settings = {"host": "127.0.0.1", "port": port, "db": self.database, "seed": seed}
        if rulebook is not None:
            settings["rulebook"] = file = folder / "rulebook.txt"
            file.write_text(rulebook, encoding="utf-8")
        self._command = [mao, "serve", *(f"--{name}={value}" for name, value in settings.items())]
        self._command += flags

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def log(self) -> str:
        return self._log.read_text()

    def start(self) -> None:
        with self._log.open("a") as log:
            self._process = subprocess.Popen(self._command, stdout=log, stderr=log)
        if not answers(self.url, self._process):
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.log}")

    def stop(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(STARTUP_SECONDS)
        finally:
            self._process.kill()
