"""All the tables of one server. A table is read from the log when somebody first asks for it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random, SystemRandom
from typing import Final

from mao.games.setup import make_setup
from mao.model.errors import MaoError
from mao.model.events import Entry
from mao.server.pool import Pool
from mao.server.room import Room, new_person, real_time
from mao.server.wire import NewTable, Ticket
from mao.store.log import Damaged, Log
from mao.table.opening import first_entry
from mao.table.table import Table
from mao.workshop.loading import Loaded, load

# An id is also the code that people read out: no vowels, so that it spells nothing, and no digits,
# so that a phone's keyboard stays as it is.
ID_LETTERS: Final = "bcdfghjkmnpqrstvwxz"
ID_LENGTH: Final = 6
KEPT_EMPTY: Final = 30 * 60_000  # how long a table with nobody at it stays in memory


class UnknownTable(MaoError):
    def __init__(self) -> None:
        super().__init__("There is no such table on this server. Check the link or the code.")


class House:
    def __init__(self, log: Log, seed: int | None = None) -> None:
        self._log, self._seed = log, seed
        self._rooms: dict[str, Room] = {}
        self._pool = Pool()
        self._pool.warm_up()

    async def open_table(self, asked: NewTable) -> Ticket:
        host, token = new_person(asked.name)
        if asked.rulebook is None:
            setup, rules = Loaded(make_setup(asked.game, asked.options, people=1), ())
        else:
            setup, rules = await self._pool.run(load, asked.rulebook, asked.game, asked.options)
        entry = first_entry(setup, self._rng(0), host, rules, asked.bots, asked.start)
        return Ticket(self._add(entry), token)

    def open_empty_table(self, loaded: Loaded) -> str:
        return self._add(first_entry(loaded.setup, self._rng(0), rules=loaded.rules))

    def _add(self, entry: Entry) -> str:
        while self._log.has(id := "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))):
            pass
        self._log.append(id, 0, entry)
        return id

    @contextmanager
    def visit(self, id: str) -> Iterator[Room]:
        """A room stays in memory at least as long as a visit to it."""
        room = self._rooms.get(id.lower()) or self._load(id.lower())
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            room.last_used = real_time()

    def _load(self, id: str) -> Room:
        entries = self._log.entries(id)
        if not entries:
            raise UnknownTable
        try:
            table = Table(entries, partial(self._log.append, id), self._rng(len(entries)))
        except (ValueError, LookupError, AttributeError, MaoError) as error:
            raise Damaged("This table's record is damaged.") from error
        self._forget_empty_rooms()
        room = self._rooms[id] = Room(table, self._pool, partial(self._log.entries, id))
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
        self._pool.close()
