import sqlite3
from contextlib import closing

import pytest

from mao.model.events import Entry, Said
from mao.store.log import Damaged, Log, StoreError

HELLO, BYE = Entry(5, (Said(0, "hello"),)), Entry(9, (Said(1, "bye"),))


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder" / "tables.sqlite3"
    with closing(Log(path)) as log:
        for table in ("one", "two"):
            log.append(table, 0, HELLO)
            log.append(table, 1, BYE)
    return path


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def test_entries_come_back_in_order(path):
    with closing(Log(path)) as log:
        assert log.entries("one") == [HELLO, BYE]
        assert log.entries("three") == []


def test_the_stored_form_is_pinned(path):
    stored = run(path, "SELECT at, events FROM entries WHERE table_id = 'one' AND position = 0")
    assert stored == [(5, b'[{"type":"Said","seat":0,"words":"hello"}]')]


def test_a_position_is_written_once(path):
    with closing(Log(path)) as log:
        with pytest.raises(StoreError):
            log.append("one", 1, HELLO)
        assert log.entries("one") == [HELLO, BYE]


@pytest.mark.parametrize("harm", ["UPDATE entries SET events = 'rubbish'", "DELETE FROM entries"])
def test_a_damaged_table_affects_only_itself(path, harm):
    run(path, f"{harm} WHERE table_id = 'one' AND position = 0")
    with closing(Log(path)) as log:
        with pytest.raises(Damaged):
            log.entries("one")
        assert log.entries("two") == [HELLO, BYE]


@pytest.mark.parametrize(
    ("change", "reason"),
    [("PRAGMA user_version = 99", "newer"), ("PRAGMA application_id = 7", "another program")],
)
def test_a_database_that_is_not_ours_to_read_is_left_untouched(path, change, reason):
    run(path, change)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        Log(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_left_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Dear diary, " * 100)
    with pytest.raises(StoreError, match="Cannot open"):
        Log(notes)
    assert notes.read_text() == "Dear diary, " * 100
