"""All the tables of one server. A table is read from the log when somebody first asks for it."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random, SystemRandom
from typing import Final

from mao.games.puzzles import CODE_LETTERS
from mao.games.setup import make_setup
from mao.model.errors import MaoError
from mao.model.events import Entry
from mao.server.pool import Pool
from mao.server.room import Room, real_time
from mao.server.scribe import Scribe
from mao.server.tokens import new_person
from mao.server.wire import NewTable, Ticket
from mao.store.log import Addition, Damaged, Log, OutOfStep
from mao.table.chronicle import Chronicle
from mao.table.opening import first_entry
from mao.table.table import Table
from mao.workshop.loading import Loaded, load

ID_LENGTH: Final = 6  # an id is also the code that people read out
KEPT_EMPTY: Final = 30 * 60_000  # how long a table with nobody at it stays in memory


class UnknownTable(MaoError):
    def __init__(self) -> None:
        super().__init__("There is no such table on this server. Check the link or the code.")


class House:
    def __init__(self, log: Log, seed: int | None = None) -> None:
        self._log, self._seed = log, seed
        self._scribe = Scribe(log)
        self._rooms: dict[str, Room] = {}
        self._pool = Pool()
        self._pool.warm_up()

    async def open_table(self, asked: NewTable, address: str) -> Ticket:
        host, token = new_person(asked.name)
        if asked.rulebook is None:
            setup, rules = Loaded(make_setup(asked.game, asked.options, people=1), ())
        else:
            setup, rules = await self._pool.run(
                address, load, asked.rulebook, asked.game, asked.options
            )
        company = asked.bots, asked.start, asked.level
        entry = first_entry(setup, self._rng(0), host, rules, *company, asked.puzzle)
        return Ticket(await self._add(entry), token)

    async def open_empty_table(self, loaded: Loaded) -> str:
        return await self._add(first_entry(loaded.setup, self._rng(0), rules=loaded.rules))

    async def _add(self, entry: Entry) -> str:
        while True:
            id = "".join(secrets.choice(CODE_LETTERS) for _ in range(ID_LENGTH)).lower()
            failure: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
            if not self._log.has(id):
                self._scribe.append(Addition(id, 0, [entry]), failure.set_result)
                if (error := await asyncio.shield(failure)) is None:
                    return id
                if not isinstance(error, OutOfStep):
                    raise error

    @contextmanager
    def visit(self, id: str) -> Iterator[Room]:
        """A room stays in memory at least as long as a visit to it."""
        room = self._rooms.get(id.lower())
        if room is None or room.is_closed:
            room = self._load(id.lower())
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            room.last_used = real_time()

    def _load(self, id: str) -> Room:
        snapshot = self._log.snapshot(id)
        earlier = None if snapshot is None else Chronicle.from_snapshot(snapshot)
        since = earlier.position if earlier else 0
        entries = self._log.entries(id, since)
        if not (entries or earlier):
            raise UnknownTable
        try:
            table = Table(entries, self._rng(since + len(entries)), earlier)
        except Exception as error:  # events that make no sense together can raise anything
            raise Damaged("This table's record is damaged.") from error
        self._forget_empty_rooms()
        room = self._rooms[id] = Room(id, table, self._scribe, self._pool, since)
        return room

    def _forget_empty_rooms(self) -> None:
        for id, room in list(self._rooms.items()):
            if not room.visitors and real_time() - room.last_used > KEPT_EMPTY:
                self._rooms.pop(id).close()

    def _rng(self, position: int) -> Random:
        return SystemRandom() if self._seed is None else Random(f"{self._seed}/{position}")

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self._scribe.close()
        self._pool.close()
