"""Reading a rulebook file. docs/rulebooks.md gives the format."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.games.options import PROCEDURE, Choice, Option
from mao.games.values import own_option, setting_value
from mao.model.actions import OptionValue
from mao.model.errors import Malformed

GAMES: Final = ("maumau", "mauii", "mao")

_GUARD: Final = re.compile(r"\[(?P<guard>[^]]*)\]\s*(?P<text>.*)")
_HEADED: Final = re.compile(r"(?P<head>[A-Z][a-z]+(?: rule)?):\s*(?P<text>.*)")
_ASSIGNED: Final = re.compile(r"(?P<name>[a-z_]+)\s*=\s*(?P<value>.*)")


class Line(NamedTuple):
    guard: tuple[str, ...]  # the line counts only where all of these hold
    text: str


class OwnOption(NamedTuple):
    """An option that only chooses among the rulebook's own lines."""

    default: OptionValue
    check: Callable[[OptionValue], OptionValue]


@dataclass
class Section:
    title: Line
    secret: bool
    lines: list[Line] = field(default_factory=list)


@dataclass
class Rulebook:
    game: str
    title: str = ""
    about: str = ""
    settings: list[tuple[tuple[str, ...], str, object]] = field(default_factory=list)
    offered: dict[str, Option] = field(default_factory=dict)
    own: dict[str, OwnOption] = field(default_factory=dict)
    presets: dict[str, dict[str, OptionValue]] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)


@cache
def rulebook(game: str) -> Rulebook:
    if game not in GAMES:
        raise Malformed(f"There is no game called {game!r}. The games are {', '.join(GAMES)}.")
    text = (files("mao.games") / "rulebooks" / f"{game}.txt").read_text(encoding="utf-8")
    return read_rulebook(game, text)


def read_rulebook(game: str, text: str) -> Rulebook:
    book = Rulebook(game)
    for number, raw in enumerate(text.splitlines(), 1):
        if (raw := raw.strip()) and not raw.startswith("#"):
            try:
                _read_line(book, _guarded(raw))
            except Malformed as error:
                raise Malformed(f"Line {number} of the rulebook: {error}") from None
    return book


def _guarded(raw: str) -> Line:
    match = _GUARD.fullmatch(raw)
    return Line(tuple(_split(match["guard"], ",")), match["text"]) if match else Line((), raw)


def _split(text: str, mark: str) -> list[str]:
    return [part.strip() for part in text.split(mark)]


def _assignment(text: str) -> tuple[str, str]:
    match = _ASSIGNED.fullmatch(text)
    if match is None:
        raise Malformed(f"expected name = value, not {text!r}.")
    return match["name"], match["value"]


def _read_line(book: Rulebook, line: Line) -> None:
    headed = _HEADED.fullmatch(line.text)
    head, text = headed.groups() if headed else ("", line.text)
    if head in ("Rule", "Secret rule"):
        book.sections.append(Section(Line(line.guard, text), secret=head == "Secret rule"))
    elif book.sections:
        book.sections[-1].lines.append(line)
    elif head == "Title":
        book.title = text
    elif head == "About":
        book.about = text
    elif head in ("Ask", "Offer"):
        for name in _split(text, ","):
            _offer(book, name, up_front=head == "Ask")
    elif head in ("Option", "Spoiler"):
        assignment, kind, label = _fields(text)
        name, default = _assignment(assignment)
        option, check = own_option(name, kind, label)
        book.offered[name] = replace(option, spoiler=head == "Spoiler")
        book.own[name] = OwnOption(check(default), check)
    elif head == "Preset":
        name, label, values = _fields(text)
        book.presets[name] = dict(map(_assignment, _split(values, ",")))
        plain = Option("preset", "House rules", "choice", (Choice(None, "Plain"),))
        option = book.offered.get("preset", plain)
        book.offered["preset"] = replace(option, choices=(*option.choices, Choice(name, label)))
    else:
        name, value = _assignment(line.text)
        book.settings.append((line.guard, name, setting_value(name, value)))


def _fields(text: str) -> list[str]:
    fields = _split(text, "|")
    if len(fields) != 3:
        raise Malformed(f"expected three parts with | between them, not {text!r}.")
    return fields


def _offer(book: Rulebook, name: str, up_front: bool) -> None:
    option = book.offered.get(name) or PROCEDURE.get(name)
    if option is None:
        raise Malformed(f"there is no option called {name!r}.")
    book.offered[name] = replace(option, up_front=up_front)
