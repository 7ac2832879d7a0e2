"""The whole server joined to its clients in memory, on a clock that the test turns.

Clients send and get the very text that a socket would carry.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path

from msgspec.structs import replace

from mao.client.local import LocalLine
from mao.model.errors import Unreachable
from mao.model.events import Entry, Joined
from mao.server.app import make_app
from mao.server.house import House
from mao.server.reach import Reach
from mao.server.tokens import hashed
from mao.store.log import Addition, Log

TABLE = "bcdfgh"


class _TurnedLoop(asyncio.SelectorEventLoop):
    now = 0.0

    def time(self):
        return self.now

    def come_to_rest(self):
        while self._ready or any(
            not t.cancelled() and t.when() <= self.now for t in self._scheduled
        ):
            self.call_soon(self.stop)
            self.run_forever()

    def next_alarm(self):
        return min(
            (timer.when() for timer in self._scheduled if not timer.cancelled()), default=None
        )


class _AtOnce:
    """Stands in for a thread, and for the pool of processes."""

    def __init__(self, *_, **__):
        pass

    def submit(self, chore, *arguments):
        chore(*arguments)

    async def run(self, owner, chore, *arguments, lane=None):
        return chore(*arguments)

    warm_up = close = shutdown = __init__


def stand_in_for_threads(monkeypatch):
    monkeypatch.setattr("mao.server.scribe.ThreadPoolExecutor", _AtOnce)


class Client:
    def __init__(self, wired, seat):
        self.received, self.is_open = [], True
        self._wired, self._closing = wired, AsyncExitStack()
        opening = wired.line.socket(f"api/tables/{TABLE}/socket")
        self._socket = wired.run(self._closing.enter_async_context(opening))
        self._listening = wired.loop.create_task(self._listen())
        if seat != "no hello":
            self.send({"type": "hello", "token": None if seat is None else f"token {seat}"})

    async def _listen(self):
        try:
            while True:
                self.received.append(await self._socket.receive())
        except Unreachable:
            self.is_open = False

    def send(self, message):
        """Gives the last message that has come by the time all is quiet."""
        self._wired.run(
            self._socket.send(message if isinstance(message, str) else json.dumps(message))
        )
        return json.loads(self.received[-1]) if self.received else None

    def close(self):
        self._wired.run(self._closing.aclose())


class Wired:
    """A server whose one table has this log. Seat n's token is "token n"."""

    def __init__(self, entries, database: Path):
        self.log, self.loop, self._clients = Log(database), _TurnedLoop(), []
        self.log._writing.execute("PRAGMA synchronous = OFF")
        self.log.append([Addition(TABLE, 0, [_with_tokens(entry) for entry in entries])])

        async def start():
            self.house = House(self.log, seed=1, pool=_AtOnce())
            self.line = LocalLine(make_app(self.house, Reach()))

        self.run(start())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.house.close()
        self.loop.come_to_rest()
        self.loop.close()
        self.log.close()

    @property
    def state(self):
        return self.house.rooms[TABLE].table.state

    def entries(self, since=0):
        return self.log.entries(TABLE, since)

    def run(self, coroutine):
        task = self.loop.create_task(coroutine)
        self.loop.come_to_rest()
        return task.result()

    def connect(self, seat):
        self._clients.append(Client(self, seat))
        return self._clients[-1]

    def request(self, path, body=None):
        return self.run(self.line.request(path, body))

    def wait(self, seconds):
        end = self.loop.now + seconds
        while (alarm := self.loop.next_alarm()) is not None and alarm <= end:
            self.loop.now = max(self.loop.now, alarm)
            self.loop.come_to_rest()
        self.loop.now = end


def _with_tokens(entry):
    def keyed(event):
        if not isinstance(event, Joined) or event.player.bot:
            return event
        return replace(
            event, player=replace(event.player, token_hash=hashed(f"token {event.seat}"))
        )

    return Entry(entry.at, tuple(map(keyed, entry.events)))
