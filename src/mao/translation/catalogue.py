"""A language's files: English templates, each with its translation. docs/languages.md has more."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Final, Literal, NamedTuple

import msgspec

from mao.model.cards import RANK_NAMES, RANK_SIGNS, SUIT_SIGNS, Suit

ENGLISH: Final = "en"
LANGUAGES: Final = (ENGLISH, "de")

Suits = Literal["french", "german"]
# Each is a file. They are kept apart so that a player's call of "Slow" is no option's label.
Part = Literal["refusals", "games", "rules", "calls", "gallery"]

SLOT: Final = re.compile(r"\{(?P<name>(?P<kind>[a-z]+)\d?)(?::(?P<form>[a-z]+))?\}")
_RANK: Final = "|".join(RANK_NAMES.values())
# What a slot of each kind can hold. Any other holds any text.
_HOLDS: Final = {
    "card": f"(?:{'|'.join(RANK_SIGNS.values())}|Joker)[{''.join(SUIT_SIGNS.values())}]?",
    "cards": r"(?:[a-z]+ )+?cards?",
    "duty": r'Failure to (?:(?:say|do) [^"]*".+"|name .+?)',
    "number": r"[\d,.]+",
    "option": r"[a-z_]+",
    "rank": f"(?:[Aa]n? )?(?:{_RANK})",
}


class Template(NamedTuple):
    english: re.Pattern[str]
    translation: str


class CardWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    card: str  # with {rank} and {suit}
    suits: dict[Suit, str]
    ranks: dict[str, dict[str, str]]  # by English name, then by form
    renamed: dict[str, str] = {}  # words of the templates that these cards have others for


def language_for(wanted: str | None) -> str:
    """The best that we have for an `Accept-Language` header, or for a single tag such as de-AT."""
    weights: dict[str, float] = {}
    for item in (wanted or "").lower().split(","):
        found = re.fullmatch(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", item)
        if found and found[1] in LANGUAGES and (weight := float(found[2] or 1)):
            weights[found[1]] = max(weight, weights.get(found[1], 0))
    return max(weights, key=weights.__getitem__, default=ENGLISH)


def _read(language: str, name: str) -> dict[str, object]:
    return tomllib.loads((files(__package__) / language / f"{name}.toml").read_text("utf-8"))


@cache
def entries(language: str, part: Part) -> Mapping[str, str]:
    if language == ENGLISH:
        # English is its own translation, in which only the cards' names can change.
        return {english: english for other in LANGUAGES[1:] for english in entries(other, part)}
    return msgspec.convert(_read(language, part), dict[str, str])


@cache
def templates(language: str, part: Part) -> tuple[Template, ...]:
    """In the order in which they are tried: those without slots, then the rest as in the file."""
    pairs = sorted(entries(language, part).items(), key=lambda pair: bool(SLOT.search(pair[0])))
    return tuple(Template(_pattern(english), translation) for english, translation in pairs)


def _pattern(english: str) -> re.Pattern[str]:
    pattern, at = "", 0
    for slot in SLOT.finditer(english):
        holds = _HOLDS.get(slot["kind"], ".+?")
        pattern += f"{re.escape(english[at : slot.start()])}(?P<{slot['name']}>{holds})"
        at = slot.end()
    return re.compile(pattern + re.escape(english[at:]), re.DOTALL)


@cache
def card_words(language: str, suits: Suits) -> CardWords:
    """German suits are given as what differs from French ones."""
    both = msgspec.convert(_read(language, "cards"), dict[Suits, CardWords])
    return msgspec.structs.replace(both[suits], ranks=both["french"].ranks | both[suits].ranks)
