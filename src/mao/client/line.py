"""The way to a server, and the requests that need no seat."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar

import msgspec

from mao.model.errors import Malformed, Refused, Unreachable
from mao.server import wire

T = TypeVar("T")


def encoded(message: object) -> bytes:
    try:
        return msgspec.json.encode(message)
    except UnicodeError:
        raise Malformed("That is not text that can be sent.") from None


class Socket(Protocol):
    """Both raise `Unreachable` once it has closed."""

    async def send(self, text: str) -> None: ...

    async def receive(self) -> str: ...


class Line(ABC):
    name: str  # of the server, for messages

    @abstractmethod
    async def request(self, path: str, body: bytes | None) -> tuple[int, bytes]:
        """A GET or, with a body, a POST. Gives the status and the answer's body."""

    @abstractmethod
    def socket(self, path: str) -> AbstractAsyncContextManager[Socket]: ...

    async def ask(self, path: str, answer: type[T], body: object = None) -> T:
        status, data = await self.request(path, None if body is None else encoded(body))
        try:
            if status >= 400:
                raise Refused(msgspec.json.decode(data, type=wire.Problem).reason)
            return msgspec.json.decode(data, type=answer)
        except (msgspec.DecodeError, UnicodeError):
            raise Unreachable(
                f"No Mao Table answers at {self.name}: the reply had status {status}."
            ) from None

    async def open_table(self, asked: wire.NewTable) -> wire.Ticket:
        return await self.ask("api/tables", wire.Ticket, asked)

    async def table_info(self, table: str) -> wire.TableInfo:
        return await self.ask(f"api/tables/{table}", wire.TableInfo)

    async def take_seat(self, table: str, name: str) -> wire.Ticket:
        return await self.ask(f"api/tables/{table}/seats", wire.Ticket, wire.NewSeat(name))

    async def claim_seat(self, table: str, seat: int) -> wire.ClaimTicket:
        return await self.ask(f"api/tables/{table}/claims", wire.ClaimTicket, wire.NewClaim(seat))

    async def standing(self, table: str, token: str) -> str:
        path = f"api/tables/{table}/standing"
        return (await self.ask(path, wire.Standing, wire.Token(token))).state
