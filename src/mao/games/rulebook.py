"""Reading a rulebook file. docs/rulebooks.md gives the format."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final, NamedTuple, get_args

from msgspec.structs import replace

from mao.games.options import PROCEDURE, Choice, Option
from mao.games.pasted import plain_lines
from mao.games.values import own_option, setting_value
from mao.model.actions import OptionValue
from mao.model.errors import Malformed
from mao.model.settings import Settings, Setup, Sign

FEATURED: Final = ("maumau", "mauii", "mao")
GAMES: Final = (*FEATURED, "eights", "bartok", "crack")
OWN_GAME: Final = "own"
LONGEST_TITLE: Final = 40

_GUARD: Final = re.compile(r"\[(?P<guard>[^]]*)\]\s*(?P<text>.*)")
_HEADED: Final = re.compile(r"(?P<head>[a-z]+(?: rule)?)\s*:\s*(?P<text>.*)", re.IGNORECASE)
_ASSIGNED: Final = re.compile(r"(?P<name>[a-z_]+)\s*=\s*(?P<value>.*)")


class Line(NamedTuple):
    number: int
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
    signs: list[tuple[Line, Sign]] = field(default_factory=list)


@dataclass
class Rulebook:
    game: str
    source: str | None = None  # kept only for a group's own game
    title: str = ""
    about: str = ""
    settings: list[tuple[Line, str, object]] = field(default_factory=list)
    offered: dict[str, Option] = field(default_factory=dict)
    own: dict[str, OwnOption] = field(default_factory=dict)
    presets: dict[str, dict[str, OptionValue]] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)


@cache
def rulebook(game: str) -> Rulebook:
    if game not in GAMES:
        raise Malformed(f"There is no game called {game!r}. The games are {', '.join(GAMES)}.")
    text = (files("mao.games") / "rulebooks" / f"{game}.txt").read_text(encoding="utf-8")
    return _read(Rulebook(game), plain_lines(text))


@lru_cache(maxsize=64)
def own_rulebook(lines: tuple[tuple[int, str], ...]) -> Rulebook:
    book = _read(Rulebook(OWN_GAME, "\n".join(line for _, line in lines)), lines)
    if not 1 <= len(book.title) <= LONGEST_TITLE:
        raise Malformed(f"A game's title is from 1 to {LONGEST_TITLE} characters long.")
    return book


def rulebook_of(setup: Setup) -> Rulebook:
    if setup.source is None:
        return rulebook(setup.game)
    return own_rulebook(tuple(enumerate(setup.source.split("\n"), 1)))


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Malformed(f"Line {number}: {error}") from None


def _read(book: Rulebook, lines: Iterable[tuple[int, str]]) -> Rulebook:
    for number, text in lines:
        guarded = _GUARD.fullmatch(text)
        guard, text = (_split(guarded["guard"], ","), guarded["text"]) if guarded else ([], text)
        with at_line(number):
            _read_line(book, Line(number, tuple(guard), text))
    return book


def _split(text: str, mark: str) -> list[str]:
    return [part.strip() for part in text.split(mark)]


def _assignment(text: str) -> tuple[str, str]:
    match = _ASSIGNED.fullmatch(text)
    if match is None:
        raise Malformed(f"Expected name = value, not {text!r}.")
    return match["name"], match["value"]


def _read_line(book: Rulebook, line: Line) -> None:
    headed = _HEADED.fullmatch(line.text)
    head, text = (headed["head"].capitalize(), headed["text"]) if headed else ("", line.text)
    if head in ("Rule", "Secret rule"):
        book.sections.append(Section(line._replace(text=text), secret=head == "Secret rule"))
    elif book.sections and head == "Shows":
        book.sections[-1].signs += [(line, _sign(name)) for name in _split(text, ",")]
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
        if name in Settings.__struct_fields__ or name == "preset":
            raise Malformed(f"{name} is one of the table's own names. Pick another.")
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
        book.settings.append((line, name, setting_value(name, value)))


def _sign(name: str) -> Sign:
    signs: tuple[Sign, ...] = get_args(Sign)
    for sign in signs:
        if sign == name.lower():
            return sign
    raise Malformed(f"There is no sign called {name!r}. The signs are {', '.join(signs)}.")


def _fields(text: str) -> list[str]:
    fields = _split(text, "|")
    if len(fields) != 3:
        raise Malformed(f"Expected three parts with | between them, not {text!r}.")
    return fields


def _offer(book: Rulebook, name: str, up_front: bool) -> None:
    option = book.offered.get(name) or PROCEDURE.get(name)
    if option is None:
        raise Malformed(f"There is no option called {name!r}.")
    book.offered[name] = replace(option, up_front=up_front)
