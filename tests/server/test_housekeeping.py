import asyncio
import sqlite3
from contextlib import closing

import pytest

from mao.model import actions as a
from mao.server import house as houses
from mao.server import housekeeping
from mao.server.house import House, UnknownTable
from mao.server.housekeeping import DAY, Housekeeper
from mao.server.limits import Limits, TryAgain
from mao.server.pool import Pool
from mao.server.wire import NewTable
from mao.store import database
from mao.store.database import StoreError
from mao.store.log import Log
from mao.store.upkeep import Upkeep


@pytest.fixture
def db(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def at_home(db, monkeypatch):
    monkeypatch.setattr(Pool, "warm_up", lambda _: None)

    def run(test, keep_days=None, **limits):
        async def main():
            with (
                closing(Log(db)) as log,
                closing(House(log, 1, limits=Limits(**limits))) as house,
                closing(Housekeeper(house, db, keep_days)) as keeper,
            ):
                await test(house, keeper)

        asyncio.run(main())

    return run


async def open_table(house, **fields):
    return (await house.open_table(NewTable("maumau", "Anna", **fields), "here")).table


def room_of(house, id):
    with house.visit(id) as room:
        return room


def test_empty_tables_leave_memory_and_finished_ones_sooner(at_home):
    async def test(house, keeper):
        idle, finished, in_use = [await open_table(house, bots=1, start=True) for _ in range(3)]
        await room_of(house, finished).act(0, a.Stop())
        before = room_of(house, idle).table.state
        with house.visit(in_use):
            for time, left in (
                (0, {idle, finished, in_use}),
                (houses.KEPT_FINISHED + 1, {idle, in_use}),
                (houses.KEPT_EMPTY, {in_use}),
            ):
                for room in house.rooms.values():
                    room.last_used -= time
                await keeper.make_round()
                assert set(house.rooms) == left
        assert room_of(house, idle).table.state == before

    at_home(test)


def test_an_empty_table_makes_way_in_memory_but_not_one_in_use(at_home):
    async def test(house, keeper):
        first, second = await open_table(house), await open_table(house)
        with house.visit(first) as room:
            room.last_used -= houses.KEPT_EMPTY
            with pytest.raises(TryAgain):
                room_of(house, second)
        room.last_used -= houses.KEPT_AT_LEAST + 1
        room_of(house, second)
        assert list(house.rooms) == [second] and room.is_closed

    at_home(test, open_tables=1)


@pytest.mark.parametrize("keep_days", [None, 30])
def test_only_tables_long_unplayed_and_not_in_use_are_deleted(at_home, db, keep_days):
    async def test(house, keeper):
        old, in_use, played, recent = [await open_table(house) for _ in range(4)]
        with closing(sqlite3.connect(db)) as raw, raw:
            raw.execute("UPDATE entries SET stored = stored - ?", (31 * DAY,))
            query = "UPDATE entries SET stored = stored + ? WHERE table_id = ?"
            raw.execute(query, (2 * DAY, recent))
        await room_of(house, played).join("Ben")
        house.forget(played)
        with house.visit(in_use):
            await keeper.make_round()
        with closing(Upkeep(db)) as upkeep:
            assert upkeep.missing([old, in_use, played, recent]) == ([old] if keep_days else [])
        assert house.stored == (3 if keep_days else 4)

    at_home(test, keep_days)


def test_a_table_deleted_by_hand_is_closed_and_makes_room_for_another(at_home, db):
    async def test(house, keeper):
        await keeper.make_round()
        room = room_of(house, await open_table(house))
        with pytest.raises(TryAgain, match="full"):
            await open_table(house)
        with closing(Upkeep(db)) as upkeep:
            upkeep.delete(room.id)
        await keeper.make_round()
        assert room.is_closed
        with pytest.raises(UnknownTable):
            room_of(house, room.id)
        await open_table(house)

    at_home(test, tables=1)


def test_a_table_that_outgrows_its_limit_halts_alone(at_home, monkeypatch):
    monkeypatch.setattr(housekeeping, "MEGABYTE", 1000)
    monkeypatch.setattr(housekeeping, "MEASURE_EVERY", 2)

    async def test(house, keeper):
        greedy, modest = [room_of(house, await open_table(house)) for _ in range(2)]
        with pytest.raises(StoreError, match="too large"):
            for written in range(20):  # noqa: B007
                await greedy.act(0, a.WriteNotes("x" * 4000))
                await keeper.make_round()
        assert 10 <= written <= 15 and greedy.table.is_halted
        await modest.join("Ben")

    at_home(test, table_megabytes=50)


def test_new_tables_are_refused_before_the_database_is_full(at_home, monkeypatch):
    async def test(house, keeper):
        room = room_of(house, await open_table(house))
        monkeypatch.setattr(Upkeep, "size", lambda _: 95_000_000)
        await keeper.make_round()
        with pytest.raises(TryAgain):
            await open_table(house)
        await room.join("Ben")
        monkeypatch.setattr(Upkeep, "size", lambda _: 101_000_000)
        await keeper.make_round()
        with pytest.raises(StoreError, match="no room"):
            await room.join("Cem")
        assert "limit" in await keeper.trouble()

    at_home(test, megabytes=100)


def test_health_follows_the_database(server, monkeypatch):
    monkeypatch.setattr(housekeeping, "HEALTH_SECONDS", -1)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(server.hosting.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = server.http.get("healthz")
        assert answer.status_code == 503 and "database" in answer.text
    assert server.http.get("healthz").status_code == 200
    server.hosting.db.unlink()
    assert server.http.get("healthz").status_code == 503
