"""The line to a server on the network."""

import http.client
import re
import urllib.error
import urllib.request
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Final
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from mao.client.background import in_background
from mao.client.line import Line, Socket
from mao.model.errors import Malformed, Unreachable
from mao.server.reach import is_loopback

PATIENCE: Final = 8  # seconds
LARGEST_ANSWER: Final = 16_000_000


def parse_link(link: str) -> tuple["RemoteLine", str]:
    """The server and the table of an invite's link."""
    link = link.strip()
    try:
        url = urlsplit(link if "://" in link else f"http://{link}")
        is_sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or not re.fullmatch(r"[A-Za-z]{4,20}", url.fragment):
        raise Malformed("A table's link looks like http://192.168.1.20:8626/#bcdfgh, in quotes.")
    base = url._replace(path=url.path.rstrip("/") + "/", query="", fragment="")
    return RemoteLine(base.geturl()), url.fragment.lower()


class RemoteLine(Line):
    def __init__(self, url: str) -> None:
        self.name = url
        self._is_here = is_loopback(urlsplit(url).hostname)  # then no proxy is on the way

    async def request(self, path: str, body: bytes | None) -> tuple[int, bytes]:
        return await in_background(lambda: self._fetch(path, body))

    def _fetch(self, path: str, body: bytes | None) -> tuple[int, bytes]:
        request = urllib.request.Request(
            self.name + path, body, {"content-type": "application/json"}
        )
        proxies = urllib.request.ProxyHandler({} if self._is_here else None)
        with _reaching(self.name):
            try:
                answer = urllib.request.build_opener(proxies).open(request, timeout=PATIENCE)
            except urllib.error.HTTPError as error:
                answer = error
            with answer:
                return answer.status, answer.read(LARGEST_ANSWER)

    @asynccontextmanager
    async def socket(self, path: str) -> AsyncIterator[Socket]:
        with _reaching(self.name):
            connection = await connect(
                f"ws{self.name.removeprefix('http')}{path}",
                proxy=None if self._is_here else True,
                open_timeout=PATIENCE,
                ping_interval=PATIENCE,
                ping_timeout=PATIENCE,
                close_timeout=1,
                max_size=LARGEST_ANSWER,
            )
        try:
            yield _RemoteSocket(connection, self.name)
        finally:
            await connection.close()


class _RemoteSocket:
    def __init__(self, connection: ClientConnection, server: str) -> None:
        self._connection, self._server = connection, server

    async def send(self, text: str) -> None:
        with _reaching(self._server):
            await self._connection.send(text)

    async def receive(self) -> str:
        with _reaching(self._server):
            return await self._connection.recv(decode=True)


@contextmanager
def _reaching(server: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, WebSocketException, http.client.HTTPException) as error:
        cause = getattr(error, "reason", None) if isinstance(error, OSError) else None
        why = getattr(cause or error, "strerror", None) or str(cause or error) or "no answer"
        raise Unreachable(f"Cannot reach {server}: {why.rstrip('.')}.") from None
