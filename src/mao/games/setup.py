"""Filling in a rulebook's options, to give the setup that a table stores and plays by."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from mao.games.rulebook import Line, Rulebook, Section, at_line, rulebook, rulebook_of
from mao.games.values import setting_value
from mao.language.printer import write, write_kind
from mao.language.reader import read
from mao.language.tree import Cards
from mao.language.words import number_name
from mao.model.actions import OptionValue
from mao.model.cards import PACKS, RANK, RANK_NAMES
from mao.model.errors import Malformed
from mao.model.settings import Clause, Settings, Setup

_RANK_NAMED = {name: rank for rank, name in RANK_NAMES.items()}


def make_setup(
    game: str | Rulebook, chosen: Mapping[str, OptionValue] | None = None, people: int | None = None
) -> Setup:
    """Some defaults depend on how many people, as against bots, are at the table."""
    book = rulebook(game) if isinstance(game, str) else game
    chosen = dict(chosen or {})
    values: dict[str, Any] = asdict(Settings())
    values |= {"alone": people == 1, "fewer_than_three": people is not None and people < 3}
    values |= {name: own.default for name, own in book.own.items()} | {"preset": None}
    for line, name, value in book.settings:
        if _holds(line, values):
            values[name] = value
    for name, value in (_preset(book, chosen.get("preset")) | chosen).items():
        values[name] = checked_option(book, name, value)

    settings = _within_pack(Settings(**{name: values[name] for name in Settings.__struct_fields__}))
    _check_ranks(book, values, settings)
    return Setup(
        game=book.game,
        title=book.title,
        about=book.about,
        chosen=chosen,
        options={name: values[name] for name in book.offered},
        spoilers=tuple(name for name, option in book.offered.items() if option.spoiler),
        settings=settings,
        clauses=tuple(
            _clause(section, values) for section in book.sections if _holds(section.title, values)
        ),
        source=book.source,
    )


def with_changes(setup: Setup, changes: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """The options chosen so far, changed. Choosing a preset forgets those that presets set."""
    presets = rulebook_of(setup).presets.values() if "preset" in changes else ()
    kept = {n: v for n, v in setup.chosen.items() if not any(n in preset for preset in presets)}
    return kept | dict(changes)


def _preset(book: Rulebook, name: OptionValue) -> dict[str, OptionValue]:
    if name in (None, "none"):
        return {}
    if name not in book.presets:
        raise Malformed(f"{book.title} has no preset called {name!r}.")
    return book.presets[str(name)]


def checked_option(book: Rulebook, name: str, value: OptionValue) -> Any:
    if name not in book.offered:
        options = ", ".join(sorted(book.offered))
        raise Malformed(f"{book.title} has no option called {name!r}. It has {options}.")
    if name == "preset":
        value = None if value == "none" else value
        _preset(book, value)
        return value
    return book.own[name].check(value) if name in book.own else setting_value(name, value)


def _within_pack(settings: Settings) -> Settings:
    """Seat no more players than can be dealt to, with a card to turn up and one to draw."""
    if settings.min_players > settings.max_players:
        raise Malformed("min_players is more than max_players.")
    if settings.fresh_packs:
        return settings
    most = (settings.pack * settings.packs - 2) // settings.hand_size
    if most < settings.min_players:
        raise Malformed(f"The pack is too small to deal {settings.hand_size} cards each.")
    return replace(settings, max_players=min(most, settings.max_players))


def _check_ranks(book: Rulebook, values: dict[str, Any], settings: Settings) -> None:
    in_pack = {RANK_NAMES[RANK[card]] for card in PACKS[settings.pack]}
    for name in book.own:
        if values[name] in _RANK_NAMED and values[name] not in in_pack:
            raise Malformed(f"A pack of {settings.pack} cards has no {values[name]} for {name}.")


def _holds(line: Line, values: dict[str, Any]) -> bool:
    for test in line.guard:
        name, _, wanted = (part.strip() for part in test.removeprefix("not ").partition("="))
        with at_line(line.number):
            value = _value(name, values)
        if (str(value) == wanted if wanted else bool(value)) == test.startswith("not "):
            return False
    return True


def _value(name: str, values: dict[str, Any]) -> Any:
    if name not in values:
        raise Malformed(f"The rulebook speaks of {name!r}, which is not one of its options.")
    return values[name]


def _clause(section: Section, values: dict[str, Any]) -> Clause:
    notes, rules = [], []
    for line in section.lines:
        if _holds(line, values):
            with at_line(line.number):
                text = _filled(line.text, values)
                if text.startswith(">"):
                    notes.append(text[1:].strip())
                else:
                    rules.append(_canonical(text))
    signs = tuple(sign for line, sign in section.signs if _holds(line, values))
    return Clause(section.title.text, tuple(notes), tuple(rules), section.secret, signs)


@lru_cache(maxsize=1024)
def _canonical(text: str) -> str:
    return write(read(text))


def _filled(text: str, values: dict[str, Any]) -> str:
    def spell(match: re.Match[str]) -> str:
        value, form = _value(match[1], values), match[2]
        if form is None:
            return str(value)
        if form == "cards" and type(value) is int:
            return f"{number_name(value)} card{'s' * (value != 1)}"
        if form != "cards" and value in _RANK_NAMED:
            words = write_kind(Cards((_RANK_NAMED[value],)))
            return words.capitalize() if form == "A" else words
        raise Malformed(f"{match[0]} cannot be filled in with {value}.")

    return re.sub(r"\{(\w+)(?::(a|A|cards))?\}", spell, text)
