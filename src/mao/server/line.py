"""A WebSocket that never makes its sender wait, and is cut when its client stops reading.

ASGI can only wait for a client that does not read, and cannot drop one, so this adds to uvicorn's
protocol. The application finds it with `line_of`.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final, Protocol

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from mao.server.failures import note_limit
from mao.server.limits import Allowance

MOST_UNSENT: Final = 256_000  # bytes, beyond the largest message that is on its way
MOST_UNSENT_IN_ALL: Final = 64_000_000
SYSTEM_BUFFER: Final = 64_000  # or the system would keep megabytes more
RESTARTING: Final = 1012  # a close code
PARTING_SECONDS: Final = 2  # for the last words to get through


class Outlet(Protocol):
    """What a connection needs of its line. Messages reach it as bytes."""

    on_cut: Callable[[], None]
    # May be offered a message that none waits in front of. If it says no, ASGI delivers that.
    shortcut: Callable[[bytes], bool]

    def say(self, *texts: bytes) -> None: ...

    def hang_up(self, code: int = 1000, reason: str = "") -> None: ...


@dataclass
class Backlog:
    """The bytes that wait in all of a server's lines."""

    size: int = 0


class Line(WebSocketsSansIOProtocol):
    def __init__(self, backlog: Backlog, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self.on_cut: Callable[[], None] = lambda: None
        self.shortcut: Callable[[bytes], bool] = lambda _: False
        self.app_state = {"line": self}
        self._backlog = backlog
        self._unsent = self._largest = self._ignored = 0
        self._small_frames = Allowance(1000, 10)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
                raw.setsockopt(socket.SOL_SOCKET, buffer, SYSTEM_BUFFER)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._count_unsent(0)

    def say(self, *texts: bytes) -> None:
        """In one write, since that costs more than making them."""
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        frames = b""
        for text in texts:
            frames += _header(len(text)) + text
        self.transport.write(frames)
        if self._unsent or not self.writable.is_set():
            self._largest = max(self._largest, len(frames))
            self._count_unsent(self.transport.get_write_buffer_size())
            is_behind = self._unsent > MOST_UNSENT + self._largest
            if is_behind or self._backlog.size > MOST_UNSENT_IN_ALL:
                note_limit("unread messages")
                self.cut()  # it can come back for a fresh view

    def resume_writing(self) -> None:
        super().resume_writing()
        self._count_unsent(0)
        self._largest = 0

    def _count_unsent(self, size: int) -> None:
        self._backlog.size += size - self._unsent
        self._unsent = size

    def hang_up(self, code: int = 1000, reason: str = "") -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_close(code, reason.encode()[:123].decode(errors="ignore"))
            self.transport.write(b"".join(self.conn.data_to_send()))
            # Reading goes on until it answers, since closing on unread data would lose our words.
            self.close_sent, self.read_paused = True, False
            self.transport.resume_reading()
            self.close_timer = self.loop.call_later(PARTING_SECONDS, self.cut)

    def data_received(self, data: bytes) -> None:
        if self.close_sent:
            self._ignored += len(data)
            if self._ignored > SYSTEM_BUFFER:  # it floods on, and is not worth parsing
                self.transport.pause_reading()
                return
        super().data_received(data)

    def cut(self) -> None:
        self.transport.abort()
        self.on_cut()

    # A transport that is merely closed stays open for as long as it has something to send.

    def keepalive_timeout(self) -> None:
        self.cut()

    def shutdown(self) -> None:
        """The server is stopping. Browsers come back by themselves."""
        self.hang_up(RESTARTING)
        self.transport.close()
        self.on_cut()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self.transport.get_write_buffer_size():
            self.loop.call_later(PARTING_SECONDS, self.cut)

    def handle_text(self, event: Frame) -> None:
        """Left as bytes: the JSON decoder checks the UTF-8, and a fault gets an answer."""
        is_next = event.fin and self.queue.empty() and not self.close_sent
        if not (is_next and self.shortcut(bytes(event.data))):
            self.handle_bytes(event)

    # The application never hears of these frames, so they are counted here.

    def handle_ping(self) -> None:
        if self._has_small_frame_left():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._has_small_frame_left():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._has_small_frame_left() and (event.data or event.fin):
            super().handle_cont(event)

    def _has_small_frame_left(self) -> bool:
        if not (self._small_frames.take() or self.transport.is_closing()):
            note_limit("control frames")
            self.cut()
        return not self.transport.is_closing()


@lru_cache(maxsize=4096)
def _header(size: int) -> bytes:
    """Of a text frame of this size."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]


def line_of(websocket: WebSocket) -> Outlet:
    line: Outlet = websocket.scope["state"]["line"]
    return line
