"""All the tables of one server. A table is read from the log when somebody first asks for it."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Final

from mao.games.puzzles import CODE_LETTERS
from mao.games.setup import make_setup
from mao.language.laws import laws_of
from mao.model.errors import MaoError
from mao.model.events import Entry
from mao.server.dice import SystemDice
from mao.server.failures import logger, note_limit, report
from mao.server.limits import NO_LIMITS, Limits, TryAgain
from mao.server.pool import Pool
from mao.server.room import Room, real_time
from mao.server.scribe import Scribe, Stored
from mao.server.tokens import new_person
from mao.server.wire import NewTable, Ticket
from mao.store.database import StoreError
from mao.store.log import Addition, Damaged, Log, OutOfStep
from mao.table.chronicle import Chronicle
from mao.table.opening import first_entry
from mao.table.table import Table
from mao.workshop.loading import Loaded, load

ID_LENGTH: Final = 6  # an id is also the code that people read out
# How long a table with nobody at it stays in memory.
KEPT_EMPTY: Final = 15 * 60_000
KEPT_FINISHED: Final = 2 * 60_000
KEPT_AT_LEAST: Final = 5000  # even if its place is needed: its last change may still be on its way
KEPT_DAMAGED: Final = 60_000  # before a damaged table is read again

_DAMAGED: Final = "This table's record is damaged."
_FULL: Final = "This server is full just now. Try again later."


class UnknownTable(MaoError):
    def __init__(self) -> None:
        super().__init__("There is no such table on this server. Check the link or the code.")


class _ThriftyScribe(Scribe):
    """A table that has outgrown its limit halts, as it would on a full disk."""

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self.is_full = False
        self.full_tables: set[str] = set()

    def append(self, addition: Addition, stored: Stored) -> None:
        if self.is_full:
            reason = "This server has no room left, so that did not happen."
        elif addition.table in self.full_tables:
            reason = "This table has grown too large to go on. Save its rules and open a new one."
        else:
            super().append(addition, stored)
            return
        asyncio.get_running_loop().call_soon(stored, StoreError(reason))


class House:
    def __init__(
        self,
        log: Log,
        seed: int | None = None,
        pool: Pool | None = None,
        limits: Limits = NO_LIMITS,
    ) -> None:
        self._log, self._seed, self.limits = log, seed, limits
        self.scribe = _ThriftyScribe(log)
        self.rooms: dict[str, Room] = {}
        self.pool = pool or Pool()
        self.pool.warm_up()
        # The housekeeper keeps these right.
        self.stored = 0
        self.is_short_of_room = False
        self._leaving: set[str] = set()
        self._damaged_until: dict[str, int] = {}

    async def open_table(self, asked: NewTable, address: str) -> Ticket:
        self._check_room()
        host, token = new_person(asked.name)
        if asked.rulebook is None:
            setup, rules = Loaded(make_setup(asked.game, asked.options, people=1), ())
        else:
            setup, rules = await self.pool.run(
                address, load, asked.rulebook, asked.game, asked.options
            )
        company = asked.bots, asked.start, asked.level
        entry = first_entry(setup, self._rng(0), host, rules, *company, asked.puzzle)
        return Ticket(await self._add(entry), token)

    async def open_empty_table(self, loaded: Loaded) -> str:
        return await self._add(first_entry(loaded.setup, self._rng(0), rules=loaded.rules))

    def _check_room(self) -> None:
        if self.stored >= self.limits.tables or self.is_short_of_room:
            note_limit("megabytes, or the room on the disk" if self.is_short_of_room else "tables")
            raise TryAgain(_FULL, 3600)
        self._make_room_in_memory()

    async def _add(self, entry: Entry) -> str:
        while True:
            id = "".join(secrets.choice(CODE_LETTERS) for _ in range(ID_LENGTH)).lower()
            failure: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
            if not self._log.has(id):
                self.scribe.append(Addition(id, 0, [entry]), failure.set_result)
                if (error := await asyncio.shield(failure)) is None:
                    self.stored += 1
                    logger.info("table %s opened", _for_the_log(id))
                    return id
                if not isinstance(error, OutOfStep):
                    raise error

    @contextmanager
    def visit(self, id: str) -> Iterator[Room]:
        """A room stays in memory at least as long as a visit to it."""
        room = self.rooms.get(id.lower())
        if room is None or room.is_closed:
            room = self._load(id.lower())
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            room.last_used = real_time()

    def _load(self, id: str) -> Room:
        if id in self._leaving or not self._log.has(id):
            raise UnknownTable
        if real_time() < self._damaged_until.get(id, 0):
            raise Damaged(_DAMAGED)
        self._make_room_in_memory()
        try:
            room = self.rooms[id] = self._read(id)
        except Damaged:  # reading a long one at each request would hold up all the others
            self._damaged_until[id] = real_time() + KEPT_DAMAGED
            raise
        return room

    def _read(self, id: str) -> Room:
        snapshot = self._log.snapshot(id)
        earlier = None if snapshot is None else Chronicle.from_snapshot(snapshot)
        since = earlier.position if earlier else 0
        entries = self._log.entries(id, since)
        if not (entries or earlier):
            raise UnknownTable
        try:
            table = Table(entries, self._rng(since + len(entries)), earlier, report)
            laws_of(table.state.sentences)
        except Exception as error:  # events that make no sense together can raise anything
            raise Damaged(_DAMAGED) from error
        return Room(id, table, self.scribe, self.pool, since)

    def _make_room_in_memory(self) -> None:
        if len(self.rooms) < self.limits.open_tables:
            return
        empty = (room for room in self.rooms.values() if _empty_for(room) > KEPT_AT_LEAST)
        if (oldest := max(empty, key=_empty_for, default=None)) is None:
            note_limit("open_tables")
            raise TryAgain(_FULL, 60)
        self.forget(oldest.id)

    def forget_idle_rooms(self) -> None:
        for id, room in list(self.rooms.items()):
            kept = KEPT_FINISHED if room.table.state.phase == "over" else KEPT_EMPTY
            if room.is_closed or _empty_for(room) > kept:
                self.forget(id)

    def forget(self, id: str) -> None:
        if room := self.rooms.pop(id, None):
            room.close()
            logger.debug("table %s left memory", _for_the_log(id))

    @contextmanager
    def deleting(self, id: str) -> Iterator[None]:
        """Nobody can open it meanwhile."""
        self._leaving.add(id)
        try:
            yield
        finally:
            self._leaving.discard(id)
        logger.info("table %s deleted, as nobody has played there for so long", _for_the_log(id))

    def _rng(self, position: int) -> Random:
        return SystemDice() if self._seed is None else Random(f"{self._seed}/{position}")

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.scribe.close()
        self.pool.close()


def _empty_for(room: Room) -> int:
    return -1 if room.visitors else real_time() - room.last_used


def _for_the_log(id: str) -> str:
    """A whole code lets anybody sit down."""
    return id[:2].upper().ljust(ID_LENGTH, "*")
