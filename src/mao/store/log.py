"""The event log in SQLite. An entry is on disk before `append` returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

import msgspec

from mao.model.events import Entry, Event

FORMAT: Final = 1
APPLICATION_ID: Final = int.from_bytes(b"MAOT")

_SCHEMA: Final = f"""
BEGIN;
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    position INTEGER NOT NULL,
    at INTEGER NOT NULL,
    stored INTEGER NOT NULL DEFAULT (CAST(strftime('%s', 'now') AS INTEGER)),
    events BLOB NOT NULL,
    PRIMARY KEY (table_id, position)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_decode_events: Final = msgspec.json.Decoder(tuple[Event, ...]).decode


class StoreError(Exception):
    """The database could not do as asked, and has not changed."""


class Damaged(StoreError):
    """One table's entries cannot be read. Other tables are not affected."""


@contextmanager
def _as_store_error(doing: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{doing}: {error}.") from error


class Log:
    def __init__(self, path: Path) -> None:
        with _as_store_error(f"Cannot open the database {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, isolation_level=None, timeout=1)
            try:
                self._prepare(path)
            except BaseException:
                self._db.close()
                raise

    def _prepare(self, path: Path) -> None:
        def one(query: str) -> int:
            return int(self._db.execute(query).fetchone()[0])

        if one("SELECT count(*) FROM sqlite_master") == 0:
            self._db.executescript(_SCHEMA)
        elif one("PRAGMA application_id") != APPLICATION_ID:
            raise StoreError(f"{path} is another program's database. It has been left as it is.")
        elif one("PRAGMA user_version") > FORMAT:
            raise StoreError(f"{path} is from a newer Mao Table. Upgrade to open it.")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")

    def append(self, table: str, position: int, entry: Entry) -> None:
        """Fails if the position is taken, so two writers cannot both add to one table."""
        with _as_store_error("The table could not be saved, so that did not happen"):
            self._db.execute(
                "INSERT INTO entries (table_id, position, at, events) VALUES (?, ?, ?, ?)",
                (table, position, entry.at, msgspec.json.encode(entry.events)),
            )

    def has(self, table: str) -> bool:
        with _as_store_error("The table could not be read"):
            query = "SELECT 1 FROM entries WHERE table_id = ? AND position = 0"
            return self._db.execute(query, (table,)).fetchone() is not None

    def entries(self, table: str) -> list[Entry]:
        """All of a table's entries, or none if there is no such table."""
        with _as_store_error("The table could not be read"):
            rows = self._db.execute(
                "SELECT position, at, events FROM entries WHERE table_id = ? ORDER BY position",
                (table,),
            ).fetchall()
        if rows and rows[-1][0] != len(rows) - 1:
            raise Damaged("Part of this table's record is missing.")
        try:
            return [Entry(at, _decode_events(events)) for _, at, events in rows]
        except (msgspec.DecodeError, TypeError) as error:
            raise Damaged("This table's record is damaged.") from error

    def close(self) -> None:
        self._db.close()
