"""A person's client under crashes: it comes back by itself, and remembers all that it was told."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import uniform
from typing import Final, NamedTuple

import msgspec

from rig.running import until
from rig.seats import Seat, Ticket
from rig.sockets import Json

RETRY_SECONDS: Final = (0.05, 0.25)
ASKED_AGAIN: Final = 5  # answered actions, at each return, as if their answers had been lost
# The keys of a view that follow from the log alone. Who is connected does not.
FACTS: Final = ("phase", "dealer", "round", "results", "waits", "proposals", "rules")


class Sight(NamedTuple):
    """What one update showed."""

    at: int
    notices: tuple[int, ...]  # each one's digest
    facts: int


class Visit(NamedTuple):
    welcome: Sight
    updates: list[Sight]


class Caught(NamedTuple):
    """An action that was on its way when a connection broke."""

    life: int  # of the server
    was_stored: bool


def digest(value: object) -> int:
    return hash(msgspec.json.encode(value))


class Person(Seat):
    def __init__(
        self, ticket: Ticket, life: Callable[[], int], is_stored: Callable[[str], bool]
    ) -> None:
        super().__init__(ticket)
        self.visits: list[Visit] = []
        self.answered: dict[str, tuple[Json, str | None]] = {}  # by id, with any refusal
        self.caught: list[Caught] = []
        self.asked_again = self.refused_again = 0
        self.is_late = False
        self.contradictions: list[str] = []
        self._life, self._is_stored = life, is_stored
        self._called_in = self._welcomed_in = -1  # lives of the server
        self._sent_in: dict[str, int] = {}
        self._facts = 0

    @property
    def is_here(self) -> bool:
        return self._welcomed_in == self._life()

    async def keep_coming_back(self, port: int) -> None:
        while True:
            await until(lambda: not self.is_late)
            self._called_in = self._life()
            with suppress(OSError):
                await self.connect(port)
                try:
                    await self.socket.closed.wait()
                finally:
                    self.socket.close()
            await asyncio.sleep(uniform(*RETRY_SECONDS))

    def act(self, action: Json) -> str:
        id = super().act(action)
        self._sent_in[id] = self._welcomed_in
        return id

    def on_news(self, message: Json) -> None:
        before, self._facts = self._facts, digest([self.view[key] for key in FACTS])
        notices = tuple(map(digest, message.get("history") or message.get("notices") or ()))
        sight = Sight(message["now"], notices, self._facts)
        if message["type"] == "welcome":
            self.visits.append(Visit(sight, []))
            self._come_back()
        elif notices or self._facts != before:
            self.visits[-1].updates.append(sight)

    def _come_back(self) -> None:
        """Before whatever is unanswered is sent again."""
        self._welcomed_in = self._called_in
        self.caught += [Caught(life, self._is_stored(id)) for id, life in self._sent_in.items()]
        self._sent_in.clear()
        for id in list(self.answered)[-ASKED_AGAIN:]:
            if id not in self.unanswered:
                self.request(self.answered[id][0])

    def on_answer(self, request: Json, answer: Json) -> None:
        id, refusal = request["id"], answer.get("reason")
        self._sent_in.pop(id, None)
        if id not in self.answered:
            self.answered[id] = request, refusal
        elif refusal != (first := self.answered[id][1]):
            outcomes = f"{first or 'done'!r} and then {refusal or 'done'!r}"
            self.contradictions.append(f"{request} got {outcomes}")
        else:
            self.asked_again += 1
            self.refused_again += refusal is not None
