"""Looking after a database, also beside a running server: measuring, deleting, copying."""

import json
import os
import sqlite3
import tempfile
import threading
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from mao.store.database import StoreError, as_store_error, check_format, connect

ROWS_AT_ONCE: Final = 2000  # that are deleted in one commit, so that a server is not kept waiting
PAUSE_SECONDS: Final = 0.1  # between two such commits

# Hops along the index from table to table, so it costs the same however long they are.
_IDS: Final = """
WITH RECURSIVE ids(id) AS (
    SELECT min(table_id) FROM entries
    UNION ALL SELECT (SELECT min(table_id) FROM entries WHERE table_id > id) FROM ids
    WHERE id IS NOT NULL
)"""
_LAST_STORED: Final = (
    "SELECT stored FROM entries WHERE table_id = {} ORDER BY position DESC LIMIT 1"
)


class Upkeep:
    """Never creates a database, and never touches one that is newer or not ours."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self._is_interrupted = threading.Event()
        with as_store_error(f"Cannot open the database {path}"):
            if not (path.is_file() and check_format(path)):
                raise StoreError(f"There is no database at {path}.")
            self.path, self._db = path, connect(path, read_only)
            self._db.execute("PRAGMA secure_delete = ON")  # hands and secret rules really go

    def interrupt(self) -> None:
        """From another thread: a long query or deletion gives up."""
        self._is_interrupted.set()
        self._db.interrupt()

    def close(self) -> None:
        self._db.close()

    def _column(self, query: str, *values: object) -> list[object]:
        with as_store_error("The database could not be read"):
            return [row[0] for row in self._db.execute(query, values)]

    def _number(self, query: str, *values: object) -> int:
        found = next(iter(self._column(query, *values)), 0)
        return found if isinstance(found, int) else 0

    # Measuring

    def tables(self) -> list[str]:
        return list(map(str, self._column(f"{_IDS} SELECT id FROM ids WHERE id IS NOT NULL")))

    def count(self) -> int:
        return self._number(f"{_IDS} SELECT count(id) FROM ids")

    def unplayed_since(self, time: float) -> list[str]:
        query = f"{_IDS} SELECT id FROM ids WHERE ({_LAST_STORED.format('id')}) < ?"
        return list(map(str, self._column(query, time)))

    def missing(self, tables: Collection[str]) -> list[str]:
        query = (
            "SELECT value FROM json_each(?)"
            " WHERE NOT EXISTS (SELECT 1 FROM entries WHERE table_id = value)"
        )
        return list(map(str, self._column(query, json.dumps(list(tables)))))

    def last_played(self, table: str) -> int:
        """In seconds since 1970."""
        return self._number(_LAST_STORED.format("?"), table)

    def size_of(self, table: str, since: int = 0, until: int = 2**62) -> int:
        """The bytes of its entries between two positions, with about what a row itself takes."""
        query = (
            "SELECT sum(length(events) + 50) FROM entries"
            " WHERE table_id = ? AND position >= ? AND position < ?"
        )
        return self._number(query, table, since, until)

    def size(self) -> int:
        """In bytes, without the room that deleted tables have left."""
        pages = self._number("PRAGMA page_count") - self._number("PRAGMA freelist_count")
        return pages * self._number("PRAGMA page_size")

    def check_writing(self) -> None:
        """Commits a change that changes nothing."""
        commits = self._number("PRAGMA data_version")
        try:
            with self._writing("The database cannot be written to"):
                self._db.execute(f"PRAGMA user_version = {self._number('PRAGMA user_version')}")
        except StoreError:
            if self._number("PRAGMA data_version") == commits:  # or a busy server was in the way
                raise

    # Deleting

    @contextmanager
    def _writing(self, doing: str) -> Iterator[None]:
        with as_store_error(doing), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def delete(self, table: str) -> None:
        """Its first and last entries go at once, so that nobody can open it or add to it.

        If this is interrupted, what is left counts as damaged, and can be deleted again.
        """
        some = (
            "DELETE FROM entries WHERE rowid IN"
            " (SELECT rowid FROM entries WHERE table_id = ? ORDER BY position {} LIMIT ?)"
        )
        while True:
            with self._writing("The table could not be deleted"):
                self._db.execute("DELETE FROM snapshots WHERE table_id = ?", (table,))
                self._db.execute(some.format("DESC"), (table, 1))
                gone = self._db.execute(some.format("ASC"), (table, ROWS_AT_ONCE)).rowcount
            if gone < ROWS_AT_ONCE:
                return
            if self._is_interrupted.wait(PAUSE_SECONDS):
                raise StoreError("The table has only partly been deleted.")

    # Copying

    def back_up(self, target: Path, overwrite: bool = False) -> None:
        """As it was at one moment, in a single file, which appears only when it is whole."""
        with as_store_error(f"Cannot write {target}"):
            self._check_target(target, overwrite)
            handle, name = tempfile.mkstemp(".partial", f".{target.name}.", target.parent)
            os.close(handle)
            try:
                with closing(sqlite3.connect(name)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    self._db.backup(copy)
                with closing(sqlite3.connect(name)) as copy:  # it has taken on the original's mode
                    copy.execute("PRAGMA journal_mode = DELETE")
                with Path(name).open("rb+") as written:
                    os.fsync(written.fileno())
                self._check_target(target, overwrite)
                Path(name).replace(target)
            finally:
                for ending in ("", "-wal", "-shm", "-journal"):
                    Path(name + ending).unlink(missing_ok=True)

    def _check_target(self, target: Path, overwrite: bool) -> None:
        own = [Path(f"{self.path.resolve()}{end}") for end in ("", "-wal", "-shm", "-lock")]
        if target.resolve() in own or (target.exists() and target.samefile(self.path)):
            raise StoreError(f"{target} belongs to the database itself. Name another file.")
        if target.exists() and not target.is_file():
            raise StoreError(f"{target} is not a file. Name the file to be written.")
        if not target.parent.is_dir():
            raise StoreError(f"There is no folder {target.parent}.")
        if target.exists() and not overwrite:
            raise StoreError(f"{target} exists already. Give --force to replace it.")
        if Path(f"{target}-wal").exists():  # SQLite would lay it over the copy
            raise StoreError(f"{target}-wal shows that a database is or was in use there.")
