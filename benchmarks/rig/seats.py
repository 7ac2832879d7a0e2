"""A seat's client. Like the browser, it keeps the view and resends whatever is unanswered."""

import asyncio
import secrets
from typing import Final, NamedTuple

import msgspec

from rig.running import Broken
from rig.sockets import Json, Socket, post

NAMES: Final = ("North", "East", "South", "West")


class Ticket(NamedTuple):
    table: str
    token: str


async def open_table(port: int, game: str, people: int = 4, **asked: object) -> list[Ticket]:
    """A ticket for each person, the host's first. `asked` are more keys of `NewTable`."""
    tickets = [await post(port, "/api/tables", {"game": game, "name": NAMES[0], **asked})]
    for name in NAMES[1:people]:
        tickets.append(await post(port, f"/api/tables/{tickets[0]['table']}/seats", {"name": name}))
    return [Ticket(**ticket) for ticket in tickets]


class Seat:
    def __init__(self, ticket: Ticket) -> None:
        self.ticket = ticket
        self.view: Json = {}
        self.unanswered: dict[str, Json] = {}  # requests, by id
        self._is_welcome = False

    async def connect(self, port: int) -> None:
        """Until it has been welcomed."""
        self._is_welcome, self._welcomed = False, asyncio.Event()
        self.socket = Socket(port, f"/api/tables/{self.ticket.table}/socket", self._hear)
        await self.socket.open()
        self._send({"type": "hello", "token": self.ticket.token})
        ends = [asyncio.create_task(end.wait()) for end in (self._welcomed, self.socket.closed)]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for end in ends:
                end.cancel()
        if not self._is_welcome:
            raise ConnectionError("The socket closed before the welcome.")

    def act(self, action: Json) -> str:
        return self.request({"type": "act", "action": action})

    def request(self, message: Json) -> str:
        """Gives its id. One that has an id already keeps it."""
        message = {"id": secrets.token_hex(6)} | message
        self.unanswered[message["id"]] = message
        if self._is_welcome:
            self._send(message)
        return str(message["id"])

    def on_news(self, message: Json) -> None:
        """A welcome or an update, which the view has taken in."""

    def on_answer(self, request: Json, answer: Json) -> None:
        if answer["type"] == "refused":
            raise Broken(f"{request} was refused: {answer['reason']}")

    def _send(self, message: Json) -> None:
        self.socket.send(msgspec.json.encode(message))

    def _hear(self, text: bytes) -> None:
        message = msgspec.json.decode(text)
        if message["type"] == "update":
            self.view.update(message["changes"])
            self.on_news(message)
        elif message["type"] == "welcome":
            self.view, self._is_welcome = message["view"], True
            self._welcomed.set()
            again = list(self.unanswered.values())
            self.on_news(message)
            for request in again:
                self._send(request)
        elif message.get("id") in self.unanswered:
            self.on_answer(self.unanswered.pop(message["id"]), message)
        else:
            raise Broken(f"Table {self.ticket.table} sent, unasked: {message}")
