"""One table's trouble is no other's, and passes when its cause does."""

import asyncio
import json
import sqlite3

import pytest

from mao.bots.bot import Bot
from mao.bots.learning.learner import Learner
from mao.bots.playing import Hand
from mao.model import actions as a
from mao.model import events as e
from mao.model.records import AddedRule
from mao.server import room as rooms
from mao.server.scribe import Scribe
from mao.store.database import StoreError
from mao.store.log import Addition, Damaged, Log
from mao.table.chronicle import Chronicle
from tests.support.careful import start_round
from tests.support.tables import Evening
from tests.support.wired import TABLE, Wired, stand_in_for_threads


@pytest.fixture
def serving(tmp_path, monkeypatch):
    stand_in_for_threads(monkeypatch)
    return lambda evening: Wired(evening.entries, tmp_path / "tables.db")


def act(client, id, type, **fields):
    return client.send({"type": "act", "id": id, "action": {"type": type} | fields})


def last(client):
    return json.loads(client.received[-1])


def fail(*_, **__):
    raise ZeroDivisionError


@pytest.mark.parametrize("harm", ["no events", "no sense", "no rule"])
def test_a_damaged_table_says_so_is_read_only_once_and_others_play_on(serving, harm):
    evening = Evening("mao")
    with serving(evening) as wired:
        nonsense = e.RuleAdded(AddedRule("?!", 0, None)) if harm == "no rule" else e.Left(9)
        wired.log.append([Addition("zzzzzz", 0, evening.entries)])
        wired.log.append([Addition(TABLE, len(evening.entries), [e.Entry(0, (nonsense,))])])
        if harm == "no events":
            wired.log._writing.execute("UPDATE entries SET events = 7 WHERE table_id = ?", [TABLE])
        assert last(wired.connect(0))["why"] == "damaged"
        assert wired.request("api/tables/zzzzzz/seats", b'{"name": "Cleo"}')[0] == 200
        wired.log.entries = fail
        status, body = wired.request(f"api/tables/{TABLE}")
        assert status == 503 and b"damaged" in body


def test_a_table_that_cannot_be_read_just_now_is_worth_another_try(serving, monkeypatch):
    def locked(*_):
        raise StoreError("The table could not be read: database is locked.")

    with serving(Evening("mao")) as wired:
        with monkeypatch.context() as meanwhile:
            meanwhile.setattr(Log, "entries", locked)
            client = wired.connect(0)
        assert (client.is_open, client.received) == (False, [])
        assert last(wired.connect(0))["type"] == "welcome"


def test_a_broken_page_under_one_table_fails_no_other_in_its_commit(tmp_path):
    path, entries = tmp_path / "tables.db", [e.Entry(0, ())] * 1000
    log = Log(path)
    log.append([Addition("bbbbbb", 0, entries), Addition("zzzzzz", 0, entries)])
    log.close()
    data = bytearray(path.read_bytes())
    index_leaves = [at for at in range(0, len(data), 4096) if data[at] == 10]
    data[max(at for at in index_leaves if b"zzzzzz" in data[at : at + 4096])] = 99
    path.write_bytes(data)

    async def save_both():
        scribe, loop = Scribe(log), asyncio.get_running_loop()
        outcomes = {table: loop.create_future() for table in ("bbbbbb", "zzzzzz")}
        for table, outcome in outcomes.items():
            scribe.append(Addition(table, 1000, entries[:1]), outcome.set_result)
        try:
            return await asyncio.gather(*outcomes.values())
        finally:
            scribe.close()

    log = Log(path)
    sound, broken = asyncio.run(save_both())
    log.close()
    assert sound is None
    assert isinstance(broken, Damaged) and isinstance(broken.__cause__, sqlite3.DatabaseError)


def test_a_resent_command_gets_its_first_outcome_whoever_has_come_or_gone(serving):
    evening = Evening("mauii", people=3, referee="players")
    start_round(evening)
    with serving(evening) as wired:
        anna = wired.connect(0)
        calls = [{"type": "command", "id": who, "text": f"call {who}"} for who in ("Ben", "Dev")]
        first = [anna.send(call) for call in calls]
        assert [answer["type"] for answer in first] == ["done", "refused"]
        act(anna, "out", "remove", seat=1)
        wired.request(f"api/tables/{TABLE}/seats", b'{"name": "Dev"}')
        assert [anna.send(call) for call in calls] == first


def test_whoever_comes_back_just_as_their_seat_is_handed_on_is_shown_no_more(serving):
    with serving(Evening("mao")) as wired:
        anna = wired.connect(0)
        claim = json.loads(wired.request(f"api/tables/{TABLE}/claims", b'{"seat": 1}')[1])
        writes = []
        wired.house.scribe._thread.submit = lambda *write: writes.append(write)
        act(anna, "yes", "hand_back", number=claim["number"], granted=True)
        ben = wired.connect(1)
        ((write, batch),) = writes
        write(batch)
        wired.loop.come_to_rest()
        assert last(ben).get("why") == "unknown_token" and not ben.is_open


@pytest.mark.parametrize(
    ("kind", "method"), [(Learner, "think"), (Hand, "take_turn"), (Bot, "take_thought")]
)
def test_a_fault_in_a_bot_is_logged_and_play_goes_on(serving, monkeypatch, caplog, kind, method):
    evening = Evening("mauii", people=1, bots=2)
    start_round(evening)
    evening.act(0, a.Draw())
    sound, broken = getattr(kind, method), set()

    def failing(self, *arguments):
        if len(broken) < 2:
            broken.add(self)
        return fail() if self in broken else sound(self, *arguments)

    monkeypatch.setattr(kind, method, failing)
    with serving(evening) as wired:
        assert json.loads(wired.connect(0).received[0])["type"] == "welcome"
        wired.wait(20)
        assert {seat for seat, _ in wired.state.round.moves} == {0, 1, 2}
    assert {record.exc_info[0] for record in caplog.records} == {ZeroDivisionError}


def keep_busy(pool):
    is_free = asyncio.Event()

    async def in_time(owner, chore, *arguments, lane=None):
        await is_free.wait()
        return chore(*arguments)

    pool.run = in_time
    return is_free


@pytest.mark.parametrize(
    ("slow", "answer"),
    [
        ({"type": "act", "action": {"type": "guess", "text": "fives skip"}}, "done"),
        ({"type": "read", "text": "fives skip", "as_guess": True}, "reading"),
        ({"type": "replay", "number": 1}, "refused"),
    ],
)
def test_a_move_does_not_wait_for_the_same_players_slow_request(serving, slow, answer):
    evening = Evening("mauii")
    start_round(evening)
    with serving(evening) as wired:
        is_free, ben = keep_busy(wired.house.pool), wired.connect(1)
        ben.send(slow | {"id": "slow"})
        assert act(ben, "move", "draw") == {"type": "done", "id": "move"}
        is_free.set()
        wired.loop.come_to_rest()
        assert (last(ben)["id"], last(ben)["type"]) == ("slow", answer)


def test_errands_do_not_pile_up_behind_a_busy_pool(serving):
    with serving(Evening("crack", people=1, puzzle="E-A")) as wired:
        is_free, anna = keep_busy(wired.house.pool), wired.connect(0)
        for number in range(20):
            act(anna, str(number), "write_notes", text="hm")
            wired.wait(5)
        assert len(wired.house.rooms[TABLE]._errands) == 1
        is_free.set()
        wired.loop.come_to_rest()
        assert len(wired.state.rules) == 2


def test_a_table_that_never_deals_is_not_read_from_its_start_for_ever(serving, monkeypatch):
    monkeypatch.setattr(rooms, "SNAPSHOT_AT_LAST", 10)
    with serving(Evening("mao")) as wired:
        anna = wired.connect(0)
        for number in range(12):
            act(anna, str(number), "write_notes", text="hm")
        kept = Chronicle.from_snapshot(wired.log.snapshot(TABLE) or b"")
        assert kept and kept.position == 10 and kept.notes == {0: "hm"}
