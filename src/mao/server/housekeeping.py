"""The rounds that a server makes: idle tables leave memory, old ones the disk, and sizes are taken.

All of its SQL runs on a thread, so that no move waits for it.
"""

import asyncio
import shutil
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Final, TypeVar
from weakref import WeakKeyDictionary

from mao.server.failures import note_limit, report
from mao.server.house import House
from mao.server.room import Room
from mao.store.database import StoreError, as_store_error
from mao.store.upkeep import Upkeep

ROUND_SECONDS: Final = 15
CENSUS_SECONDS: Final = 3600
DELETED_AT_ONCE: Final = 200  # old tables in one round, so that the other chores are not put off
HEALTH_SECONDS: Final = 2  # for which an answer stands
MEASURE_EVERY: Final = 100  # entries of a table
MEGABYTE: Final = 1_000_000
LEAST_FREE: Final = 100 * MEGABYTE  # on the disk, which is left to the tables that there are
NEARLY: Final = 0.9  # of the database's limit, likewise
DAY: Final = 86_400

T = TypeVar("T")


class Housekeeper:
    def __init__(self, house: House, database: Path, keep_days: int | None = None) -> None:
        self._house, self._database, self._keep_days = house, database, keep_days
        self._upkeep = Upkeep(database)
        self._thread = ThreadPoolExecutor(1, "housekeeper")
        self._sizes: WeakKeyDictionary[Room, tuple[int, int]] = WeakKeyDictionary()  # up to, bytes
        self._census_at = self._health_at = float("-inf")
        self._health: asyncio.Task[str | None] | None = None

    async def keep_house(self) -> None:
        while True:
            await self.make_round()
            await asyncio.sleep(ROUND_SECONDS)

    async def make_round(self) -> None:
        self._house.forget_idle_rooms()
        for chore in (self._close_deleted, self._take_census, self._measure):
            try:
                await chore()
            except Exception as error:
                report(error)

    async def _aside(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._thread.submit(work, *arguments))

    async def _close_deleted(self) -> None:
        for id in await self._aside(self._upkeep.missing, list(self._house.rooms)):
            self._house.forget(id)

    async def count_tables(self) -> None:
        try:
            self._house.stored = await self._aside(self._upkeep.count)
        except StoreError as error:  # the tables that can be read are served all the same
            report(error)

    async def _take_census(self) -> None:
        if time.monotonic() - self._census_at > CENSUS_SECONDS:
            self._census_at = time.monotonic()
            await self._delete_old_tables()
            await self.count_tables()
        elif self._house.stored >= self._house.limits.tables:  # `mao tables` may have made room
            await self.count_tables()

    async def _delete_old_tables(self) -> None:
        if self._keep_days is None:
            return
        long_ago = time.time() - self._keep_days * DAY
        unplayed = await self._aside(self._upkeep.unplayed_since, long_ago)
        due = [id for id in unplayed if id not in self._house.rooms]
        if len(due) > DELETED_AT_ONCE:
            self._census_at = float("-inf")
        for id in due[:DELETED_AT_ONCE]:
            # Somebody may have come back since the list was made.
            is_old = await self._aside(self._upkeep.last_played, id) < long_ago
            if is_old and id not in self._house.rooms:
                with self._house.deleting(id):
                    await self._aside(self._upkeep.delete, id)
                await asyncio.sleep(0.02)  # the scribe's turn

    async def _measure(self) -> None:
        house, limits = self._house, self._house.limits
        size = await self._aside(self._upkeep.size) / MEGABYTE
        with as_store_error("the disk could not be measured"):
            free = (await self._aside(shutil.disk_usage, self._database.parent)).free
        house.is_short_of_room = size > NEARLY * limits.megabytes or free < LEAST_FREE
        house.scribe.is_full = size > limits.megabytes
        if house.is_short_of_room:
            note_limit("megabytes, or the room on the disk")
        for room in list(house.rooms.values()):
            (since, size), until = self._sizes.get(room, (0, 0)), room.table.chronicle.position
            if until >= since + MEASURE_EVERY:
                size += await self._aside(self._upkeep.size_of, room.id, since, until)
                self._sizes[room] = until, size
                if size > limits.table_megabytes * MEGABYTE:
                    note_limit("table_megabytes")
                    house.scribe.full_tables.add(room.id)

    async def trouble(self) -> str | None:
        """Why play is not possible just now, if it is not."""
        is_stale = time.monotonic() - self._health_at > HEALTH_SECONDS
        if self._health is None or (is_stale and self._health.done()):
            self._health_at = time.monotonic()
            self._health = asyncio.create_task(self._look_for_trouble())
        return await asyncio.shield(self._health)

    async def _look_for_trouble(self) -> str | None:
        try:
            await asyncio.to_thread(_check_writing, self._database)
        except StoreError as error:
            report(error)
            return "the database cannot be written to"
        if self._house.scribe.is_full:
            return "the database has reached its limit"
        if self._house.pool.is_broken:
            self._house.pool.warm_up()  # so that it can mend with nobody playing
            return "no worker can be started"
        return None

    def close(self) -> None:
        self._upkeep.interrupt()
        self._thread.shutdown(cancel_futures=True)
        self._upkeep.close()


def _check_writing(database: Path) -> None:
    with closing(Upkeep(database)) as upkeep:  # afresh, since the file may have gone
        upkeep.check_writing()
