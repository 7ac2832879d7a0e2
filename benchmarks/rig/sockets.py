"""HTTP and WebSocket on the loopback, with no task or queue for each socket."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from typing import Any, Final, cast

import msgspec
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import enable_client_permessage_deflate
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from rig.running import Broken

LOOPBACK: Final = "127.0.0.1"

Json = dict[str, Any]


async def post(port: int, path: str, body: Json) -> Json:
    def ask() -> Json:
        with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as http:
            headers = {"content-type": "application/json"}
            http.request("POST", path, msgspec.json.encode(body), headers)
            response = http.getresponse()
            if response.status != 200:
                raise Broken(f"POST {path} got {response.status}: {response.read().decode()}")
            return msgspec.json.decode(response.read(), type=Json)

    return await asyncio.to_thread(ask)


class Socket(asyncio.Protocol):
    """It offers compression, as every browser does, and leaves the choice to the server."""

    def __init__(self, port: int, path: str, hear: Callable[[bytes], None]) -> None:
        self.bytes_received = 0
        self.closed = asyncio.Event()
        self._port, self._hear = port, hear
        self._answered = asyncio.Event()
        self._is_open = False
        self._parts: list[bytes] = []
        self._protocol = ClientProtocol(
            parse_uri(f"ws://{LOOPBACK}:{port}{path}"),
            extensions=enable_client_permessage_deflate(None),
            max_size=None,
        )

    async def open(self) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, self._port)
        await self._answered.wait()
        if not self._is_open:
            raise ConnectionError(f"No WebSocket was opened: {self._protocol.handshake_exc}")

    def send(self, text: bytes) -> None:
        """What is sent on a closed socket is lost, as it is in a browser."""
        if self._is_open:
            self._protocol.send_text(text)
            self._flush()

    def close(self) -> None:
        self._is_open = False
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        self._protocol.receive_data(data)
        self._is_open = self._protocol.state.name == "OPEN"
        self._flush()
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._answered.set()
            elif event.opcode in (Opcode.TEXT, Opcode.CONT):
                self._parts.append(bytes(event.data))
                if event.fin:
                    text, self._parts = b"".join(self._parts), []
                    self._hear(text)

    def connection_lost(self, error: Exception | None) -> None:
        self._is_open = False
        self._answered.set()
        self.closed.set()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._transport.write(data)
