import json
import signal
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from mao.cli.main import app
from mao.games.setup import make_setup
from mao.model import events as e
from mao.model.errors import Refused
from mao.model.records import Player
from mao.store import upkeep
from mao.store.database import FORMAT
from mao.store.log import Addition, Log, OutOfStep, Reader
from mao.table.opening import first_entry

NOTE = e.Entry(1, (e.Noted(0, "a secret note"),))


@pytest.fixture
def db(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def log(db):
    """As a running server holds it."""
    with closing(Log(db)) as log:
        for id, name in (("aaaaaa", "Anna"), ("bbbbbb", "\x1b[2J\u202eBen\n")):
            host = Player(name, token_hash="a secret hash")
            log.append([Addition(id, 0, [first_entry(make_setup("mao"), Random(1), host), NOTE])])
        yield log


@pytest.fixture
def mao(db, capsys, monkeypatch):
    monkeypatch.setenv("MAO_DB", str(db))
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*arguments):
        app(list(map(str, arguments)), standalone_mode=False)
        return capsys.readouterr().out

    return run


def test_tables_are_listed_without_secrets_or_control_characters(mao, log):
    log.append([Addition("cccccc", 0, [NOTE])])
    text, lines = mao("tables"), mao("tables", "--json")
    listed = {one["code"]: one for one in map(json.loads, lines.splitlines())}
    assert (
        listed["AAAAAA"].items() >= {"game": "mao", "phase": "lobby", "players": ["Anna"]}.items()
    )
    assert listed["CCCCCC"]["phase"] == "damaged"
    assert len(text.splitlines()) == 4 and "damaged" in text and "Ben" in text
    assert "secret" not in text + lines
    assert (text + lines).replace("\n", "").isprintable()


def test_a_table_is_deleted_beside_its_writer_and_leaves_no_trace(mao, log, db, monkeypatch):
    monkeypatch.setattr(upkeep, "ROWS_AT_ONCE", 3)
    log.append([Addition("aaaaaa", 2, [e.Entry(2, (e.Noted(0, "only here"),))] * 18)])
    log.keep_snapshot("aaaaaa", 20, b"snapshot")
    with pytest.raises(Refused, match="none has been deleted"):
        mao("tables", "--delete", "aaaaaa", "--delete", "zzzzzz")
    assert len(log.entries("aaaaaa")) == 20

    def write_meanwhile(*_):
        with pytest.raises(OutOfStep):
            log.append([Addition("aaaaaa", 20, [NOTE])])

    monkeypatch.setattr(upkeep.threading.Event, "wait", write_meanwhile)
    assert mao("tables", "--delete", "AAAAAA") == "Deleted AAAAAA\n"
    assert not log.has("aaaaaa") and len(log.entries("bbbbbb")) == 2
    mao("backup", copy := db.with_name("copy"))
    assert b"only here" not in copy.read_bytes() and b"aaaaaa" not in copy.read_bytes()


def test_a_backup_under_play_is_one_moment_in_one_file(mao, log, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    done = threading.Event()

    def play():
        for position in range(2, 5000):
            log.append([Addition(id, position, [NOTE]) for id in ("aaaaaa", "bbbbbb")])
            if done.is_set():
                return

    (player := threading.Thread(target=play)).start()
    try:
        mao("backup", folder / "copy")
    finally:
        done.set()
        player.join()
    with closing(Reader(folder / "copy")) as copy:
        assert len(copy.entries("aaaaaa")) == len(copy.entries("bbbbbb")) >= 2
        assert [file.name for file in folder.iterdir()] == ["copy"]
    with closing(Log(folder / "copy")) as restored:
        restored.append([Addition("aaaaaa", len(restored.entries("aaaaaa")), [NOTE])])


def test_a_backup_overwrites_only_when_told_and_never_a_live_database(mao, log, db, tmp_path):
    (copy := tmp_path / "copy").write_text("precious")
    with pytest.raises(Refused, match="--force"):
        mao("backup", copy)
    assert copy.read_text() == "precious"
    with closing(Log(tmp_path / "other")) as other:
        other.append([Addition("cccccc", 0, [NOTE])])
        for target in (db, f"{db}-wal", tmp_path, other.path, tmp_path / "nowhere" / "copy"):
            with pytest.raises(Refused):
                mao("backup", "--force", target)
    mao("backup", "--force", copy)
    assert mao("tables", "--db", copy) == mao("tables")


def test_a_backup_that_fails_leaves_nothing(mao, log, tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    before = set(tmp_path.iterdir())
    monkeypatch.setattr(upkeep.os, "fsync", full)
    with pytest.raises(Refused, match="No space"):
        mao("backup", tmp_path / "copy")
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize("command", [["tables"], ["tables", "--delete", "a"], ["backup", "copy"]])
def test_no_database_is_created_and_a_newer_one_is_left_alone(mao, db, command, monkeypatch):
    monkeypatch.chdir(db.parent)
    with pytest.raises(Refused, match="no database"):
        mao(*command)
    assert not list(db.parent.iterdir())
    Log(db).close()
    with closing(sqlite3.connect(db)) as raw:
        raw.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = db.read_bytes()
    with pytest.raises(Refused, match="newer"):
        mao(*command)
    assert db.read_bytes() == before
