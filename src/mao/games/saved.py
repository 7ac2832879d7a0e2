"""A group's own rulebook file: a game, its options, and the rules that they have added.

The game is one of ours, named by `Game:`, or is written out in full under a `Title:`.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from rapidfuzz import process

from mao.games.pasted import plain_lines
from mao.games.rulebook import GAMES, Rulebook, at_line, own_rulebook, rulebook
from mao.games.setup import checked_option, make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model.actions import OptionValue
from mao.model.errors import Malformed
from mao.model.settings import Setup

LONGEST_FILE: Final = 40_000
MOST_RULES: Final = 100

_GAME: Final = re.compile(r"game\s*[:=]\s*(.*)", re.IGNORECASE)
_TITLE: Final = re.compile(r"title\s*:", re.IGNORECASE)
_OURS: Final = re.compile(r"(?:our |added |house )?(?:rules|options)\s*:?", re.IGNORECASE)
_OURS_AFTER_A_GAME: Final = re.compile(r"(?:our|added|house) rules\s*:?", re.IGNORECASE)
_OPTION: Final = re.compile(
    r"""([a-z][a-z_ -]*?)\s*[=:]\s*["']?([\w. -]*?)["']?[.,;]?""", re.IGNORECASE
)


class GroupRules(NamedTuple):
    book: Rulebook
    options: dict[str, OptionValue]
    rules: tuple[tuple[int, str], ...]  # each with its line, in canonical text


def read_saved(text: str, game: str = "mao") -> GroupRules:
    """`game` is for a file that names none, such as a bare list of rules."""
    if len(text) > LONGEST_FILE:
        raise Malformed(f"A rulebook is at most {LONGEST_FILE:,} characters long.")
    lines = plain_lines(text)
    if not lines:
        raise Malformed("That rulebook is empty.")
    book, lines = _game_of(lines, game)
    options: dict[str, OptionValue] = {}
    option_lines: dict[str, int] = {}
    rules: dict[str, int] = {}
    for number, line in lines:
        with at_line(number):
            if option := _option(book, line):
                option_lines[option[0]] = number
                if options.setdefault(*option) != option[1]:
                    raise Malformed(f"{option[0]} has already been set to something else.")
            elif not _OURS.fullmatch(line):
                rules.setdefault(_rule(book, line), number)
            if len(rules) > MOST_RULES:
                raise Malformed(f"A rulebook adds at most {MOST_RULES} rules.")
    _check_together(book, options, option_lines)
    return GroupRules(book, options, tuple((number, rule) for rule, number in rules.items()))


def _check_together(book: Rulebook, options: dict[str, OptionValue], lines: dict[str, int]) -> None:
    """Where options clash, name the line without which they would not."""

    def trouble(without: str = "") -> Malformed | None:
        try:
            make_setup(book, {name: value for name, value in options.items() if name != without})
        except Malformed as error:
            return error
        return None

    if (error := trouble()) is not None:
        for name in reversed(options):
            if trouble(name) is None:
                with at_line(lines[name]):
                    raise error
        raise error


def _game_of(lines: list[tuple[int, str]], game: str) -> tuple[Rulebook, list[tuple[int, str]]]:
    """The game, and the lines that are left for its options and added rules."""
    if any(_TITLE.match(line) for _, line in lines):
        ends = (at for at, (_, line) in enumerate(lines) if _OURS_AFTER_A_GAME.fullmatch(line))
        end = next(ends, len(lines))
        return own_rulebook(tuple(lines[:end])), lines[end:]
    named = [(number, found[1]) for number, line in lines if (found := _GAME.fullmatch(line))]
    for at, (number, name) in enumerate(named):
        with at_line(number):
            if at:
                raise Malformed("A rulebook is for one game.")
            game = _game_called(name)
    return rulebook(game), [(number, line) for number, line in lines if not _GAME.fullmatch(line)]


def _game_called(name: str) -> str:
    def letters(text: str) -> str:
        return re.sub(r"[\W_]", "", text).casefold()

    for game in GAMES:
        if letters(name) in (game, letters(rulebook(game).title)):
            return game
    titles = ", ".join(rulebook(game).title for game in GAMES)
    raise Malformed(f"There is no game called {name!r}. The games are {titles}.")


def _option_like(line: str) -> tuple[str, str] | None:
    found = _OPTION.fullmatch(line)
    return found and (re.sub(r"[ -]", "_", found[1].lower()), found[2].lower())


def _option(book: Rulebook, line: str) -> tuple[str, OptionValue] | None:
    """A line such as "hearts = say love" is a rule: only an option's own name makes it one."""
    found = _option_like(line)
    if found is None or found[0] not in book.offered:
        return None
    return found[0], checked_option(book, *found)


def _rule(book: Rulebook, line: str) -> str:
    try:
        return write(read(line.removeprefix(">").strip()))
    except Malformed:
        found = _option_like(line)
        near = found and process.extractOne(found[0], list(book.offered), score_cutoff=80)
        if found and near:
            raise Malformed(f"There is no option {found[0]!r}. Did you mean {near[0]}?") from None
        raise


def write_saved(
    setup: Setup, options: Mapping[str, OptionValue], rules: Iterable[str], untold: int
) -> str:
    """`untold` counts the secret rules that whoever is saving has not been told."""
    lines = ["# A Mao Table rulebook. Edit it as you like: an option or a rule on each line.", ""]
    lines += [f"Game: {setup.title}"] if setup.source is None else [setup.source, "", "Our rules:"]
    lines += [f"{name} = {spelt(value)}" for name, value in options.items()]
    lines += ["", *rules]
    if untold:
        lines += ["", f"# Secret rules left out, since you have not been told them: {untold}"]
    return "\n".join(lines).rstrip() + "\n"


def spelt(value: OptionValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
