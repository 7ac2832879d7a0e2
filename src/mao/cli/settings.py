"""A server's settings, from its flags or else from `MAO_*` variables."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final, TypeVar

from platformdirs import user_data_path

from mao.model.errors import Malformed

LOG_LEVELS: Final = ("debug", "info", "warning", "error")
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")

T = TypeVar("T")
U = TypeVar("U")


class Settings:
    def __init__(self, flags: Mapping[str, Any]) -> None:
        self._flags = {name: value for name, value in flags.items() if is_given(value)}

    def has_flag(self, name: str) -> bool:
        return name in self._flags

    def one(self, name: str, read: Callable[[str], T], usual: U) -> T | U:
        if name in self._flags:
            return _read(_flag(name), str(self._flags[name]), read)
        text = os.environ.get(_variable(name), "").strip()
        return _read(_variable(name), text, read) if text else usual

    def many(self, name: str, read: Callable[[list[str]], T]) -> list[T]:
        """What the variable gives and then what the flags give, as far as they give anything."""
        given = {
            _variable(name): os.environ.get(_variable(name), ""),
            _flag(name): " ".join(self._flags.get(name, ())),
        }
        return [
            _read(source, text.replace(",", " ").split(), read)
            for source, text in given.items()
            if text.strip()
        ]

    @property
    def database(self) -> Path:
        usual = user_data_path("mao-table", appauthor=False) / "tables.sqlite3"
        return self.one("db", path, usual)


def is_given(value: object) -> bool:
    return value is not False and value not in (None, (), [])


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _variable(name: str) -> str:
    return f"MAO_{name.upper()}"


def _read(source: str, text: U, read: Callable[[U], T]) -> T:
    try:
        return read(text)
    except Malformed as error:
        raise Malformed(f"{source}: {error}") from None


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise Malformed(f"give a whole number from {least} to {most}, not {text!r}")

    return read


def days(text: str) -> int | None:
    try:
        return None if text.lower() == "forever" else number(1, 100_000)(text)
    except Malformed:
        raise Malformed(f"give a number of days from 1 up, or forever, not {text!r}") from None


def switch(text: str) -> bool:
    if text.lower() not in _YES + _NO:
        raise Malformed(f"give yes or no, not {text!r}")
    return text.lower() in _YES


def log_level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise Malformed(f"give one of {', '.join(LOG_LEVELS)}, not {text!r}")
    return text.lower()


def path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111, as Path's own raises for an unknown user
