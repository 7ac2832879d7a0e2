"""The SQLite file: its format, opening it, and making sure that it has only one server."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

FORMAT: Final = 1
APPLICATION_ID: Final = int.from_bytes(b"MAOT")
BUSY_SECONDS: Final = 1

_SCHEMA: Final = f"""
BEGIN;
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    position INTEGER NOT NULL,
    at INTEGER NOT NULL,
    stored INTEGER NOT NULL DEFAULT (CAST(strftime('%s', 'now') AS INTEGER)),
    events BLOB NOT NULL
);
CREATE UNIQUE INDEX entries_in_order ON entries (table_id, position);
CREATE TRIGGER entries_have_no_gaps BEFORE INSERT ON entries
WHEN NEW.position > 0 AND NOT EXISTS (
    SELECT 1 FROM entries WHERE table_id = NEW.table_id AND position = NEW.position - 1
) BEGIN SELECT RAISE(ABORT, 'the entry before this one is missing'); END;
-- Only saves reading the entries. Any row may be deleted.
CREATE TABLE snapshots (table_id TEXT PRIMARY KEY, position INTEGER NOT NULL, data BLOB NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class StoreError(Exception):
    """The database could not do as asked, and has not changed."""


@contextmanager
def as_store_error(doing: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{doing}: {error}.") from error


def connect(path: Path, read_only: bool = False) -> sqlite3.Connection:
    """To a database that exists. One thread at a time may use the connection."""
    url = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rw'}"
    return sqlite3.connect(
        url, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def check_format(path: Path) -> bool:
    """True for a database of ours, and False for an empty one. It only reads."""
    with as_store_error(f"Cannot open the database {path}"), closing(connect(path, True)) as db:

        def one(query: str) -> int:
            return int(db.execute(query).fetchone()[0])

        if one("PRAGMA application_id") == APPLICATION_ID:
            if one("PRAGMA user_version") > FORMAT:
                raise StoreError(f"{path} is from a newer Mao Table. Upgrade to open it.")
            return True
        if one("SELECT count(*) FROM sqlite_master"):
            raise StoreError(f"{path} is another program's database. It has been left as it is.")
        return False


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Creates the database if there is none. What it commits is on the disk."""
    with as_store_error(f"Cannot open the database {path}"):
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand and every secret rule
        is_ours, db = check_format(path), connect(path)
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # macOS
            if not is_ours:
                db.executescript(_SCHEMA)
        except BaseException:
            db.close()
            raise
        return db


def claim(path: Path) -> sqlite3.Connection:
    """Keeps any other server from the database, until it is closed or its process has ended.

    The lock is SQLite's own, on an empty file beside it, since that works on every system.
    """
    if path.exists():
        check_format(path)  # so that nothing is put beside a file that is not ours to use
    with as_store_error(f"Cannot open the database {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path.resolve()}-lock", 0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"Another server is using {path}. Stop it, or pick another database with --db."
            ) from None
        return lock
