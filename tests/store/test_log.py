import sqlite3
from contextlib import closing

import pytest

from mao.model.events import Entry, Said
from mao.store.database import StoreError
from mao.store.log import Addition, Damaged, Log, OutOfStep

HELLO, BYE = Entry(5, (Said(0, "hello"),)), Entry(9, (Said(1, "bye"),))


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder" / "tables.sqlite3"
    with closing(Log(path)) as log:
        for table in ("one", "two"):
            log.append([Addition(table, 0, [HELLO, BYE])])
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


@pytest.mark.parametrize("position", [1, 3])
@pytest.mark.parametrize("before", [1, 500])
def test_an_append_names_the_next_position_or_none_of_it_is_stored(path, position, before):
    with closing(Log(path)) as log:
        with pytest.raises(OutOfStep):
            log.append([Addition("two", 2, [BYE] * before), Addition("one", position, [HELLO])])
        assert log.entries("one") == log.entries("two") == [HELLO, BYE]
        log.append([Addition("two", 2, [BYE] * before)])
        assert log.entries("two", since=2) == [BYE] * before


def test_a_second_writer_is_refused_by_any_name_until_the_first_has_gone(path, tmp_path):
    (link := tmp_path / "link.db").symlink_to(path)
    with closing(Log(path)):
        for name in (path, link):
            with pytest.raises(StoreError, match="Another server"):
                Log(name)
    with closing(Log(link)) as log:
        assert log.has("one")


@pytest.mark.parametrize(
    "harm",
    ["UPDATE snapshots SET data = 'rubbish'", "DELETE FROM entries WHERE position = 1"],
)
def test_a_snapshot_that_cannot_be_trusted_is_not_used(path, harm):
    with closing(Log(path)) as log:
        log.keep_snapshot("one", 2, b"so far")
        assert (log.snapshot("one"), log.snapshot("two")) == (b"so far", None)
        run(path, harm)
        assert log.snapshot("one") is None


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
