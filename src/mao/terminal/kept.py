"""What is kept between runs: unfinished games, and the tokens of seats at other tables.

Each game has a folder and a database to itself, so two terminals never meet unless both resume it.
"""

import hashlib
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Final, TypeVar

import msgspec
from platformdirs import user_data_path

from mao.model.errors import Refused
from mao.store.database import StoreError, claim

MOST_OF_A_GAME: Final = 5
LONGEST_LOG: Final = 200_000  # bytes

T = TypeVar("T")


class Bookmark(msgspec.Struct):
    game: str
    label: str
    table: str
    token: str
    seed: int | None


def _folder(name: str) -> Path:
    ours = user_data_path("mao-table", appauthor=False) / "terminal"
    with _writing(ours):
        ours.mkdir(mode=0o700, parents=True, exist_ok=True)
        (ours / name).mkdir(exist_ok=True)
    return ours / name


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"Cannot write in {folder}: {error.strerror}.") from None


def _write(path: Path, value: object) -> None:
    """Whole or not at all, and for its owner's eyes alone."""
    with _writing(path.parent):
        handle, draft = tempfile.mkstemp(dir=path.parent)  # with mode 0600
        with os.fdopen(handle, "wb") as file:
            file.write(msgspec.json.encode(value))
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)


def _read(path: Path, kind: type[T]) -> T | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(path.read_bytes(), type=kind)
    return None


def log_aside() -> None:
    """What the table or a library has to report would land in the middle of the game."""
    file = RotatingFileHandler(_folder("") / "log.txt", "a", LONGEST_LOG, 1, "utf-8", delay=True)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[file])
    logging.raiseExceptions = False


class KeptGame:
    def __init__(self, folder: Path) -> None:
        self._folder, self.database = folder, folder / "table.sqlite3"
        self.bookmark = _read(folder / "seat.json", Bookmark)

    @classmethod
    def new(cls) -> "KeptGame":
        games = _folder("games")
        with _writing(games):
            return cls(Path(tempfile.mkdtemp(dir=games)))

    def mark(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        _write(self._folder / "seat.json", bookmark)

    @property
    def last_played(self) -> float:
        with suppress(OSError):
            return self._folder.stat().st_mtime
        return 0

    def hold(self) -> AbstractContextManager[object]:
        """Keeps other terminals from it."""
        try:
            return closing(claim(self._folder / "terminal"))
        except StoreError as error:
            reason = str(error) if error.__cause__ else "That game is open in another terminal."
            raise Refused(reason) from None

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _all_games() -> list[KeptGame]:
    games = map(KeptGame, _folder("games").iterdir())
    return sorted(games, key=lambda game: -game.last_played)


def unfinished(game: str | None = None) -> list[KeptGame]:
    """The last one played comes first."""
    return [one for one in _all_games() if one.bookmark and game in (None, one.bookmark.game)]


def tidy(game: str) -> None:
    a_day_ago = time.time() - 86_400
    stillborn = [one for one in _all_games() if not one.bookmark and one.last_played < a_day_ago]
    for one in unfinished(game)[MOST_OF_A_GAME:] + stillborn:
        with suppress(Refused), one.hold():
            one.forget()


class KeptSeats:
    """At one table. There can be several, since people share computers."""

    def __init__(self, link: str) -> None:
        self._path = _folder("seats") / f"{hashlib.sha256(link.encode()).hexdigest()[:24]}.json"

    def _tokens(self) -> dict[str, str]:
        return _read(self._path, dict[str, str]) or {}

    def token(self, name: str | None) -> str | None:
        """Without a name, that of the last seat taken."""
        tokens = self._tokens()
        return tokens.get(name.casefold()) if name else next(reversed(tokens.values()), None)

    def keep(self, name: str, token: str) -> None:
        _write(self._path, self._tokens() | {name.casefold(): token})

    def forget(self, token: str) -> None:
        if others := {name: one for name, one in self._tokens().items() if one != token}:
            _write(self._path, others)
        else:
            self._path.unlink(missing_ok=True)
