"""Reading and vetting a rule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model.actions import OptionValue
from mao.model.errors import Malformed, Refused
from mao.model.settings import Setup
from mao.workshop.latest import read_after
from mao.workshop.loading import PLAYERS
from mao.workshop.vetting import vet

T = TypeVar("T")


def parse_rule(text: str) -> str:
    """The rule in its canonical words. Raises `Unreadable` if it is not understood."""
    return write(read(text))


def vet_rule(
    text: str,
    game: str = "mao",
    *,
    options: Mapping[str, OptionValue] | None = None,
    rules: Sequence[str] = (),
) -> str:
    """The rule in its canonical words, if a table of four would add it after these `rules`.

    Raises `Unreadable` if it is not understood, and `Refused` if the table would not take it.
    """
    earlier = tuple(map(parse_rule, listed(rules, "rules")))
    return vetted(text, make_setup(game, options), earlier, PLAYERS)


def vetted(text: str, setup: Setup, earlier: tuple[str, ...], players: int) -> str:
    rule = read_after(text, earlier[-1] if earlier else None, ())
    if reason := vet(rule, setup, earlier, setup.sentences + earlier, players):
        raise Refused(reason)
    return write(rule)


def listed(items: Iterable[T], what: str) -> Sequence[T]:
    """A string would be taken letter by letter."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise Malformed(f"Give {what} as a list, not as {items!r}.")
    return tuple(items)
