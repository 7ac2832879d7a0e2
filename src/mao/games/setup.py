"""Filling in a rulebook's options, to give the setup that a table stores and plays by."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from mao.games.rulebook import Line, Rulebook, rulebook
from mao.games.values import setting_value
from mao.language.parser import parse
from mao.language.printer import write, write_kind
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
    for guard, name, value in book.settings:
        if _holds(guard, values):
            values[name] = value
    for name, value in (_preset(book, chosen.get("preset")) | chosen).items():
        values[name] = _checked(book, name, value)

    settings = _within_pack(Settings(**{name: values[name] for name in Settings.__struct_fields__}))
    _check_ranks(book, values, settings)
    return Setup(
        game=book.game,
        title=book.title,
        chosen=chosen,
        options={name: values[name] for name in book.offered},
        spoilers=tuple(name for name, option in book.offered.items() if option.spoiler),
        settings=settings,
        clauses=tuple(
            _clause(section.title.text, section.lines, section.secret, values)
            for section in book.sections
            if _holds(section.title.guard, values)
        ),
    )


def with_changes(setup: Setup, changes: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """The options chosen so far, changed. Choosing a preset forgets those that presets set."""
    presets = rulebook(setup.game).presets.values() if "preset" in changes else ()
    kept = {n: v for n, v in setup.chosen.items() if not any(n in preset for preset in presets)}
    return kept | dict(changes)


def _preset(book: Rulebook, name: OptionValue) -> dict[str, OptionValue]:
    if name is None:
        return {}
    if name not in book.presets:
        raise Malformed(f"{book.title} has no preset called {name!r}.")
    return book.presets[str(name)]


def _checked(book: Rulebook, name: str, value: OptionValue) -> object:
    if name not in book.offered:
        options = ", ".join(sorted(book.offered))
        raise Malformed(f"{book.title} has no option called {name!r}. It has {options}.")
    if name == "preset":
        return value
    return book.own[name].check(value) if name in book.own else setting_value(name, value)


def _within_pack(settings: Settings) -> Settings:
    """Seat no more players than can be dealt to, with a card to turn up and one to draw."""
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


def _holds(guard: tuple[str, ...], values: dict[str, Any]) -> bool:
    for test in guard:
        name, _, wanted = (part.strip() for part in test.removeprefix("not ").partition("="))
        value = _value(name, values)
        if (str(value) == wanted if wanted else bool(value)) == test.startswith("not "):
            return False
    return True


def _value(name: str, values: dict[str, Any]) -> Any:
    if name not in values:
        raise Malformed(f"The rulebook speaks of {name!r}, which is not one of its options.")
    return values[name]


def _clause(title: str, lines: list[Line], secret: bool, values: dict[str, Any]) -> Clause:
    texts = [_filled(line.text, values) for line in lines if _holds(line.guard, values)]
    notes = tuple(text[1:].strip() for text in texts if text.startswith(">"))
    rules = tuple(write(parse(text)) for text in texts if not text.startswith(">"))
    return Clause(title, notes, rules, secret)


def _filled(text: str, values: dict[str, Any]) -> str:
    def spell(match: re.Match[str]) -> str:
        value, form = _value(match[1], values), match[2]
        if form == "cards":
            return f"{number_name(value)} card{'s' * (value != 1)}"
        if form in ("a", "A"):
            words = write_kind(Cards((_RANK_NAMED[value],)))
            return words.capitalize() if form == "A" else words
        return str(value)

    return re.sub(r"\{(\w+)(?::(a|A|cards))?\}", spell, text)
