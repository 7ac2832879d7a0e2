"""The line to a server within this process: the same routes and tables, with no network."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from starlette.types import ASGIApp, Message

from mao.client.line import Line, Socket
from mao.model.errors import Unreachable
from mao.server.app import make_app
from mao.server.house import House
from mao.server.pool import Pool
from mao.server.reach import Reach
from mao.store.log import Log


class _IdlePool(Pool):
    def warm_up(self) -> None:
        """Many a game never needs a worker, and starting one would slow the first screen."""


@contextmanager
def local_line(database: Path, seed: int | None = None) -> Iterator["LocalLine"]:
    """For use in a running event loop."""
    with closing(Log(database)) as log, closing(House(log, seed, _IdlePool())) as house:
        yield LocalLine(make_app(house, Reach()))


class LocalLine(Line):
    name = "this computer"

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def request(self, path: str, body: bytes | None) -> tuple[int, bytes]:
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body or b""}

        async def send(message: Message) -> None:
            sent.append(message)

        scope = _scope("http", path) | {"method": "GET" if body is None else "POST"}
        await self._app(scope, receive, send)
        return sent[0]["status"], b"".join(message["body"] for message in sent[1:])

    @asynccontextmanager
    async def socket(self, path: str) -> AsyncIterator[Socket]:
        socket = _LocalSocket()
        scope = _scope("websocket", path) | {"state": {"line": socket}}
        serving = asyncio.ensure_future(self._app(scope, socket.up.get, socket.down.put))
        serving.add_done_callback(lambda _: socket.down.put_nowait({"type": "websocket.close"}))
        socket.up.put_nowait({"type": "websocket.connect"})
        try:
            yield socket
        finally:
            socket.up.put_nowait({"type": "websocket.disconnect", "code": 1000})
            await serving


class _LocalSocket:
    """The client's `Socket`, and the server's `Outlet`."""

    def __init__(self) -> None:
        self.on_cut: Callable[[], None] = lambda: None
        self.shortcut: Callable[[bytes], bool] = lambda _: False
        self.up: asyncio.Queue[Message] = asyncio.Queue()
        self.down: asyncio.Queue[Message] = asyncio.Queue()

    def say(self, *texts: bytes) -> None:
        for text in texts:
            self.down.put_nowait({"type": "websocket.send", "text": text.decode()})

    def hang_up(self, code: int = 1000, reason: str = "") -> None:
        self.down.put_nowait({"type": "websocket.close"})

    async def send(self, text: str) -> None:
        self.up.put_nowait({"type": "websocket.receive", "bytes": text.encode()})

    async def receive(self) -> str:
        while (message := await self.down.get())["type"] == "websocket.accept":
            pass
        if message["type"] != "websocket.send":
            raise Unreachable("The table has closed.")
        return str(message["text"])


def _scope(kind: str, path: str) -> dict[str, object]:
    here = ("127.0.0.1", 0)
    return {
        "type": kind,
        "path": f"/{path}",
        "query_string": b"",
        "headers": [],
        "client": here,
        "server": here,
    }
