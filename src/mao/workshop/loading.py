"""Checking a group's rulebook before a table is opened with it."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from mao.games.rulebook import at_line
from mao.games.saved import read_saved
from mao.games.setup import make_setup
from mao.language.parser import parse
from mao.model.actions import OptionValue
from mao.model.errors import Malformed
from mao.model.settings import Setup
from mao.workshop.outlook import Outlook
from mao.workshop.repeals import reason_for, repealed
from mao.workshop.trial import try_out
from mao.workshop.vetting import DOES_NOT_WORK

PLAYERS: Final = 4  # the size of table that rules are tried at, when there is none yet


class Loaded(NamedTuple):
    setup: Setup
    rules: tuple[str, ...]


def load(text: str, game: str = "mao", options: Mapping[str, OptionValue] | None = None) -> Loaded:
    """A rule that does nothing is let through: it may have gone with one that was not saved."""
    saved = read_saved(text, game)
    setup = make_setup(saved.book, saved.options | dict(options or {}), people=1)
    rules = tuple(rule for _, rule in saved.rules)
    for number, rule in saved.rules:
        with at_line(number):
            if (index := repealed(parse(rule), setup)) is not None:
                # Whoever brings a file may be a newcomer, with the secret rules still to find.
                is_secret = any(clause.secret for clause in setup.clauses)
                raise Malformed(DOES_NOT_WORK if is_secret else reason_for(index, setup))

    def rounds_end(count: int) -> bool:
        # The group may be small, and rules that worked for them must open again.
        sizes = (PLAYERS, setup.settings.min_players)
        return any(try_out(Outlook(setup, rules[:count]), size).rounds_end for size in sizes)

    if rounds_end(len(rules)):
        return Loaded(setup, rules)
    if not rules or not rounds_end(0):
        raise Malformed(f"In trial games of {setup.title}, rounds would hardly ever end.")
    works, fails = 0, len(rules)
    while fails - works > 1:
        middle = (works + fails) // 2
        works, fails = (middle, fails) if rounds_end(middle) else (works, middle)
    with at_line(saved.rules[fails - 1][0]):
        raise Malformed("With this rule and those above it, rounds would hardly ever end.")
