import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import pytest

from mao.games.setup import make_setup
from mao.model.errors import Malformed, Refused
from mao.server import pool as pools
from mao.server.logs import Elsewhere
from mao.server.pool import QUICK, QUOTA, SEARCH, SLOW, Busy, Pool

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends signals")


@pytest.fixture
def with_pool(monkeypatch):
    monkeypatch.setattr(pools, "limber_up", os.getpid)  # these workers read no rules

    def run(test, workers):
        async def main():
            pool = Pool(workers)
            try:
                await asyncio.wait_for(test(pool), 60)
            finally:
                pool.close()

        asyncio.run(main())

    return run


async def begin(pool, owner, *chore, lane=SLOW):
    task = asyncio.create_task(pool.run(owner, *chore, lane=lane))
    await asyncio.sleep(0)
    return task


def test_tables_take_turns_within_a_quota_and_an_abandoned_job_is_not_done(with_pool, tmp_path):
    async def test(pool):
        greedy = [await begin(pool, "greedy", time.monotonic_ns) for _ in range(QUOTA - 1)]
        abandoned = await begin(pool, "greedy", Path.touch, tmp_path / "done")
        with pytest.raises(Busy):
            await pool.run("greedy", os.getpid)
        modest = await begin(pool, "modest", time.monotonic_ns)
        abandoned.cancel()
        await asyncio.wait([abandoned])
        await pool.run("greedy", os.getpid)
        assert sum(job.result() < modest.result() for job in greedy) == 1
        assert not (tmp_path / "done").exists()

    with_pool(test, workers=1)


def test_searching_and_vetting_always_leave_a_worker_for_reading_back(with_pool):
    async def test(pool):
        patient = SEARCH._replace(waits=60)
        slow = [await begin(pool, str(table), time.sleep, 99, lane=patient) for table in range(9)]
        await pool.run("vetter", os.getpid)
        await asyncio.sleep(0)
        slow += [await begin(pool, str(table), time.sleep, 99) for table in range(9)]
        for _ in range(3):
            await pool.run("writer", os.getpid, lane=QUICK)
        assert not any(job.done() for job in slow)
        with pytest.raises(Busy):
            await pool.run("late", os.getpid, lane=SEARCH._replace(waits=0.01))
        pool.close()
        assert all(isinstance(e, Busy) for e in await asyncio.gather(*slow, return_exceptions=True))

    with_pool(test, workers=3)


def test_a_table_that_holds_two_workers_gives_one_up_and_loses_no_job(with_pool, monkeypatch):
    monkeypatch.setattr(pools, "SHARE_SECONDS", 0.01)

    async def test(pool):
        greedy = [await begin(pool, "greedy", time.sleep, 99) for _ in range(3)]
        while len(pool._running) < 2:
            await asyncio.sleep(0.01)
        await pool.run("modest", os.getpid)
        assert not any(job.done() for job in greedy)
        assert len(pool._running) + len(pool._waiting) == 3

    with_pool(test, workers=3)


def test_a_runaway_or_a_stuck_job_is_ended_and_a_killed_worker_replaced(with_pool, monkeypatch):
    async def test(pool):
        first = await pool.run("", os.getpid)
        with monkeypatch.context() as patch, pytest.raises(Refused, match="too long"):
            patch.setattr(pools, "STUCK", 10_000)
            await pool.run("", sum, range(10**15), lane=SLOW._replace(runs=0.02))
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        with pytest.raises(Refused, match="too long"):
            await pool.run("", time.sleep, 99, lane=SLOW._replace(runs=0.02))
        os.kill(await pool.run("", os.getpid), signal.SIGKILL)
        assert await pool.run("", os.nice, 0) > min(os.nice(0), 18)

    with_pool(test, workers=1)


def test_a_refusal_comes_back_whole_and_a_bug_without_its_message(with_pool):
    async def test(pool):
        with pytest.raises(Malformed, match="no game called"):
            await pool.run("", make_setup, "poker")
        with pytest.raises(Elsewhere, match="ValueError") as failure:
            await pool.run("", int, "a secret")
        assert "a secret" not in str(failure.value)

    with_pool(test, workers=1)


def test_a_spare_worker_retires_and_one_that_cannot_start_is_noticed(with_pool, monkeypatch):
    async def test(pool):
        with monkeypatch.context() as patch, pytest.raises(Busy):
            patch.setattr(sys, "executable", "false")
            await pool.run("", os.getpid)
        assert pool.is_broken
        monkeypatch.setattr(pools, "IDLE_SECONDS", 0)
        await pool.run("", os.getpid)
        holding = await begin(pool, "", time.sleep, 99)
        spare = await pool.run("", os.getpid, lane=QUICK)
        await asyncio.sleep(0.01)
        with pytest.raises(ProcessLookupError):
            os.kill(spare, 0)
        assert not pool.is_broken
        holding.cancel()

    with_pool(test, workers=2)


def test_a_search_is_given_up_when_the_next_bot_needs_one(server, monkeypatch):
    searches = []

    async def never(*_, **__):
        searches.append(asyncio.current_task())
        await asyncio.Event().wait()

    monkeypatch.setattr(Pool, "run", never)
    bots = {"bots": 3, "level": "hard", "start": True, "options": {"bot_seconds": 0}}
    anna = server.sit(**server.open_table("maumau", **bots))
    while len(searches) < 3:
        if anna.view["round"]["turn"] == 0:
            anna.act("draw")
        else:
            anna.receive("update")
    assert searches[0].cancelling() and searches[1].cancelling()
