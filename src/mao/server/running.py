"""Listening, until the process is told to stop."""

import asyncio
import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Final, cast

import uvicorn

from mao.model.errors import Refused
from mao.server.addresses import Proxies, usual_proxies
from mao.server.app import make_app
from mao.server.failures import logger
from mao.server.house import House
from mao.server.housekeeping import Housekeeper
from mao.server.hurrying import HurryingHttp
from mao.server.limits import LARGEST_FRAME, OFF, Limits
from mao.server.line import Backlog, Line
from mao.server.pool import WORKERS, Pool
from mao.server.reach import Reach, check_public_url, http_url, is_loopback, lan_address
from mao.server.sweeping import sweep
from mao.store.log import Log
from mao.workshop.loading import Loaded

EVERYWHERE: Final = ("0.0.0.0", "::")
MOST_FILES: Final = 65_536
SPARE_FILES: Final = 200  # beside the sockets


@dataclass(frozen=True)
class Hosting:
    host: str
    port: int  # 0 for any that is free
    db: Path
    public_url: str | None = None
    seed: int | None = None
    rulebook: Loaded | None = None  # a table is opened with it
    limits: Limits = field(default_factory=Limits)
    proxies: Proxies | None = None  # None: those that are usual with this public URL
    keep_days: int | None = None  # after a table's last move; None for ever
    workers: int = WORKERS


# Called once the server answers, with its URL on this computer, who else can reach it, and the
# table that was opened from a rulebook.
Ready = Callable[[str, Reach, str | None], None]


class _Listener(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """There can be two listeners, and `run` stops them together."""
        yield


def run(hosting: Hosting, ready: Ready) -> None:
    """Serve until Ctrl-C or SIGTERM."""

    async def until_signalled() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        sweeping = asyncio.create_task(sweep())
        await serve(hosting, ready, stop)
        sweeping.cancel()

    _allow_more_files(hosting.limits.sockets)
    gc.disable()  # `sweep` collects instead
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(until_signalled())
    gc.freeze()  # or Python would go through a thousand tables before it exits


def _allow_more_files(sockets: int) -> None:
    """Each socket is an open file, and many systems allow only 1,024 unless they are asked."""
    if sys.platform == "win32":
        return
    import resource

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    for wanted in (MOST_FILES, most, 10_240):  # the last is all that macOS gives
        if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < wanted <= MOST_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    if 0 < allowed < sockets + SPARE_FILES < OFF:
        logger.info("the system allows %d open files, too few for the limit on sockets", allowed)


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # there is none for Windows
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def serve(
    hosting: Hosting,
    ready: Ready,
    stop: asyncio.Event,
    find_lan: Callable[[], str | None] = lan_address,
) -> None:
    reach = Reach(hosting.public_url and check_public_url(hosting.public_url))
    reach.proxies = usual_proxies(reach.public_url) if hosting.proxies is None else hosting.proxies
    with (
        _bound(hosting.host, hosting.port) as first,
        closing(Log(hosting.db)) as log,
        closing(House(log, hosting.seed, Pool(hosting.workers), hosting.limits)) as house,
        closing(Housekeeper(house, hosting.db, hosting.keep_days)) as housekeeper,
    ):
        port = first.getsockname()[1]
        config = uvicorn.Config(
            make_app(house, reach, housekeeper),
            http=HurryingHttp,
            server_header=False,
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            ws=cast(type[asyncio.Protocol], partial(Line, Backlog())),
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,  # it costs more memory than the rest of a socket
            timeout_graceful_shutdown=2,
        )
        listeners: dict[_Listener, asyncio.Task[None]] = {}

        async def listen(bound: socket.socket) -> None:
            listener = _Listener(config)
            task = listeners[listener] = asyncio.create_task(listener.serve([bound]))
            while not listener.started:
                if (await asyncio.wait([task], timeout=0.01))[0]:
                    task.result()

        async def open_to_network() -> str:
            if (address := find_lan()) is None:
                raise Refused("This computer does not seem to be on a network.")
            await listen(_bound(address, port))
            return http_url(address, port)

        if is_loopback(hosting.host):
            reach.open_to_network = open_to_network
        elif address := find_lan() if hosting.host in EVERYWHERE else hosting.host:
            reach.network_url = http_url(address, port)

        await housekeeper.count_tables()
        await listen(first)
        here = http_url("127.0.0.1" if hosting.host in EVERYWHERE else hosting.host, port)
        ready(here, reach, hosting.rulebook and await house.open_empty_table(hosting.rulebook))
        logger.info("version %s started, with %d tables", version("mao-table"), house.stored)
        housekeeping = asyncio.create_task(housekeeper.keep_house())
        await stop.wait()
        logger.info("stopping")
        housekeeping.cancel()
        for listener in listeners:
            listener.should_exit = True
        # Sockets are closed first, so that a player sends again what the pool is then made to drop.
        await asyncio.wait(listeners.values(), timeout=1)
        house.pool.close()
        await asyncio.gather(*listeners.values())
    logger.info("stopped")


def _bound(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, UnicodeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is already in use. If Mao Table is running there, open"
                f" {http_url('127.0.0.1', port)}; otherwise pick another port with --port."
            ) from None
        number = getattr(error, "errno", None)
        why = os.strerror(number) if number and number > 0 else "there is no such address"
        raise Refused(f"Cannot listen on {host}, port {port}: {why}.") from None
