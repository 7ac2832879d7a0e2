"""The event log in SQLite. An entry is on disk before `append` returns."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import msgspec

from mao.model.events import Entry, Event
from mao.store.database import StoreError, as_store_error, claim, connect, open_for_writing

_ROWS_AT_ONCE: Final = 200
_NOT_READ: Final = "The table could not be read"

_encode: Final = msgspec.json.Encoder().encode
_decode_events: Final = msgspec.json.Decoder(tuple[Event, ...]).decode


class Damaged(StoreError):
    """One table's entries cannot be read, or added to. Other tables are not affected."""


class OutOfStep(StoreError):
    """A table's log does not end where its writer thought: it was deleted, say."""


@contextmanager
def _noticing_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        raise Damaged("This table's record is damaged.") from error


class Addition(NamedTuple):
    table: str
    position: int  # of its first entry, which must be the next in the table's log
    entries: Sequence[Entry]


class Reader:
    """Reads beside a writer, in any process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with as_store_error(f"Cannot open the database {path}"):
            self._reading = connect(path, read_only=True)

    def has(self, table: str) -> bool:
        with as_store_error(_NOT_READ), _noticing_damage():
            query = "SELECT 1 FROM entries WHERE table_id = ? LIMIT 1"
            return self._reading.execute(query, (table,)).fetchone() is not None

    def entries(self, table: str, since: int = 0) -> list[Entry]:
        """A table's entries from this position on, or none if there is no such table."""
        query = (
            "SELECT position, at, CAST(events AS BLOB) FROM entries"
            " WHERE table_id = ? AND position >= ? ORDER BY position"
        )
        with as_store_error(_NOT_READ), _noticing_damage():
            rows = self._reading.execute(query, (table, since)).fetchall()
        if rows and rows[-1][0] != since + len(rows) - 1:
            raise Damaged("Part of this table's record is missing.")
        try:
            return [Entry(int(at), _decode_events(events)) for _, at, events in rows]
        except (ValueError, TypeError) as error:
            raise Damaged("This table's record is damaged.") from error

    def snapshot(self, table: str) -> bytes | None:
        """The last one kept, if it is sound and the log still reaches as far."""
        query = (
            "SELECT data FROM snapshots AS s WHERE table_id = ? AND EXISTS ("
            "SELECT 1 FROM entries WHERE table_id = s.table_id AND position = s.position - 1)"
        )
        with suppress(sqlite3.Error, zlib.error, TypeError):
            return zlib.decompress(self._reading.execute(query, (table,)).fetchone()[0])
        return None

    def close(self) -> None:
        self._reading.close()


class Log(Reader):
    """A database's one writer. One thread may write while another reads."""

    def __init__(self, path: Path) -> None:
        with ExitStack() as opened:
            opened.enter_context(closing(claim(path)))
            self._writing = opened.enter_context(closing(open_for_writing(path)))
            super().__init__(path)
            self._opened = opened.pop_all()

    def append(self, additions: Sequence[Addition]) -> None:
        """In one commit: all of them, or none."""
        values = [
            value
            for table, first, entries in additions
            for position, entry in enumerate(entries, first)
            for value in (table, position, entry.at, _encode(entry.events))
        ]
        with as_store_error("The table could not be saved, so that did not happen"):
            try:
                with _noticing_damage():
                    self._insert(values)
            except sqlite3.IntegrityError as error:
                raise OutOfStep("This table's record has been changed or deleted.") from error

    def _insert(self, values: Sequence[object]) -> None:
        # One statement if it can be: each must win back the interpreter from a busy event loop.
        db, step = self._writing, 4 * _ROWS_AT_ONCE
        with db:
            if len(values) > step:
                db.execute("BEGIN IMMEDIATE")
            for start in range(0, len(values), step):
                part = values[start : start + step]
                db.execute(_insert_statement(len(part) // 4), part)

    def keep_snapshot(self, table: str, position: int, snapshot: bytes) -> None:
        """Of the entries before this position. One that cannot be kept is only a pity."""
        query = "INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)"
        with suppress(sqlite3.Error):
            self._writing.execute(query, (table, position, zlib.compress(snapshot, 1)))

    def close(self) -> None:
        super().close()
        self._opened.close()


@cache
def _insert_statement(rows: int) -> str:
    marks = ", ".join(["(?, ?, ?, ?)"] * rows)
    return f"INSERT INTO entries (table_id, position, at, events) VALUES {marks}"
