"""One seat's connection. It reopens by itself, and a request stays pending until it is answered:
an id has one outcome, so sending it again is safe.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Final, NamedTuple, TypeVar, get_args

import msgspec

from mao.client.line import Line, Socket, encoded
from mao.model.actions import Action
from mao.model.errors import Malformed, MaoError, Refused, Unreachable
from mao.server import wire
from mao.views.notices import Notice
from mao.views.view import View

RETRY_SECONDS: Final = (0.25, 0.5, 1, 2, 3)
GIVES_UP_AFTER: Final = 120  # seconds without the server
HISTORY: Final = 400

T = TypeVar("T")
_NOTICES: Final = {kind.__struct_config__.tag: kind for kind in get_args(Notice)}
_ANSWERS: Final = {kind.__struct_config__.tag: kind for kind in get_args(wire.Answer)}


class News(NamedTuple):
    view: View
    notices: tuple[Notice, ...]
    is_past: bool = False  # they happened while the seat was not connected


class Dismissed(Refused):
    """The server has said goodbye, and it is no use trying again."""

    def __init__(self, why: str, reason: str) -> None:
        super().__init__(reason)
        self.why = why


@asynccontextmanager
async def sit(line: Line, table: str, token: str | None) -> AsyncIterator["Session"]:
    """Without a token, it looks on. It raises at once if the first attempt fails."""
    session = Session()
    keeping = asyncio.create_task(session.keep_connected(line, table, token))
    try:
        await session.until_welcomed()
        yield session
    finally:
        keeping.cancel()
        await asyncio.wait([keeping])


class Session:
    view: View  # the latest, which may be ahead of `news`

    def __init__(self) -> None:
        self.history: list[Notice] = []
        self._socket: Socket | None = None
        self._raw_view: dict[str, Any] = {}
        self._clock_offset = 0.0
        self._pending: dict[str, tuple[str, asyncio.Future[Any]]] = {}
        self._news: asyncio.Queue[News | None] = asyncio.Queue()
        self._settled = asyncio.Event()  # welcomed, or over
        self._end: Exception | None = None

    @property
    def is_connected(self) -> bool:
        return self._socket is not None

    def now(self) -> int:
        """The table's time, as near as can be told."""
        return round(time.monotonic() * 1000 + self._clock_offset)

    async def until_welcomed(self) -> None:
        await self._settled.wait()
        self._check_alive()

    async def news(self) -> News:
        """The next change: first the history, and one without notices when the line drops.

        Raises `Dismissed` or `Unreachable` once there will be no more.
        """
        if (news := await self._news.get()) is None:
            self._news.put_nowait(None)
            assert self._end is not None
            raise self._end
        return news

    async def act(self, action: Action) -> None:
        await self.ask(lambda id: wire.Act(id, action), wire.Done)

    async def ask(self, request: Callable[[str], object], answer: type[T]) -> T:
        """`request` makes the message from its id, as `wire.Save` does. A refusal is raised."""
        self._check_alive()
        id, future = secrets.token_hex(12), asyncio.get_running_loop().create_future()
        text = encoded(request(id)).decode()
        if len(text.encode()) > wire.LARGEST_MESSAGE:  # or it would be resent for ever
            raise Malformed("That is too long to send.")
        self._pending[id] = text, future
        try:
            await self._send(text)
            got = await future
        finally:
            del self._pending[id]
        if isinstance(got, wire.Refusal):
            raise Refused(got.reason)
        assert isinstance(got, answer)
        return got

    async def tell_typing(self) -> None:
        await self._send(msgspec.json.encode(wire.Typing()).decode())

    async def pause(self, is_paused: bool) -> None:
        """Only a table with one person obeys, and only as long as the line holds."""
        await self._send(msgspec.json.encode(wire.Pause(is_paused)).decode())

    def _check_alive(self) -> None:
        if self._end is not None:
            raise self._end

    async def _send(self, text: str) -> None:
        with suppress(Unreachable):  # the next welcome sends it again
            if self._socket is not None:
                await self._socket.send(text)

    async def keep_connected(self, line: Line, table: str, token: str | None) -> None:
        failures, lost_at = 0, 0.0
        try:
            while True:
                try:
                    async with line.socket(f"api/tables/{table}/socket") as socket:
                        await socket.send(msgspec.json.encode(wire.Hello(token)).decode())
                        while True:
                            await self._hear(socket, await socket.receive())
                except Unreachable:
                    if self.is_connected:
                        self._socket, failures, lost_at = None, 0, time.monotonic()
                        self._news.put_nowait(News(self.view, ()))
                    elif not self._raw_view or time.monotonic() - lost_at > GIVES_UP_AFTER:
                        raise
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1
        except Exception as error:
            self._finish(error)

    def _finish(self, error: Exception) -> None:
        self._socket, self._end = None, error
        self._settled.set()
        self._news.put_nowait(None)
        for _, future in self._pending.values():
            if not future.done():
                future.set_exception(error)

    async def _hear(self, socket: Socket, text: str) -> None:
        """Keys, notices and messages that a newer server has added are passed over."""
        try:
            message = msgspec.json.decode(text, type=dict[str, Any])
            match message.get("type"):
                case "welcome":
                    self._raw_view = message["view"]
                    self._take(
                        message["now"], _missed(self.history, _read(message["history"])), True
                    )
                    resent, self._socket = [sent for sent, _ in self._pending.values()], socket
                    self._settled.set()
                    for sent in resent:
                        await socket.send(sent)
                case "update":
                    self._raw_view |= message["changes"]
                    self._take(message["now"], _read(message["notices"]))
                case "goodbye":
                    raise Dismissed(message["why"], message["reason"])
                case kind if kind in _ANSWERS and message["id"] in self._pending:
                    future = self._pending[message["id"]][1]
                    if not future.done():
                        future.set_result(_as(_ANSWERS[kind], message))
        except (msgspec.DecodeError, KeyError) as error:
            raise MaoError(f"The server was not understood ({error}). Upgrade Mao Table.") from None

    def _take(self, now: int, notices: tuple[Notice, ...], is_past: bool = False) -> None:
        self.view = _as(View, self._raw_view)
        self._clock_offset = now - time.monotonic() * 1000
        self.history = [*self.history, *notices][-HISTORY:]
        self._news.put_nowait(News(self.view, notices, is_past))


def _as(kind: type[T], raw: object) -> T:
    return msgspec.convert(raw, kind, str_keys=True)


def _read(raw: list[dict[str, Any]]) -> tuple[Notice, ...]:
    return tuple(_as(_NOTICES[one["type"]], one) for one in raw if one["type"] in _NOTICES)


def _missed(had: Sequence[Notice], history: tuple[Notice, ...]) -> tuple[Notice, ...]:
    """What a history holds beyond the notices that were had already."""
    overlaps = (n for n in range(len(had), 0, -1) if history[:n] == tuple(had[-n:]))
    return history[next(overlaps, 0) :]
