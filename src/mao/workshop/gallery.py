"""Rules to adapt, and which of them come closest to a text that was not understood."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files
from math import log, sqrt
from typing import Final

from msgspec import Struct
from rapidfuzz import fuzz, process

from mao.language.errors import NO_NAMES, Unreadable
from mao.language.words import words_of
from mao.model.actions import MAX_RULE

_MOST: Final = 3
_LEAST_LIKENESS: Final = 0.2
_TYPO: Final = 82  # how alike two words must be, out of 100
_SMALL_WORDS = """a an and any are as at be by can card do for get go has have i if in is it its may
must my no not of on or play played player s than that the their them then there they this to up
was we what when who whoever with you your"""
_FILLER: Final = frozenset(_SMALL_WORDS.split())
# Players' words for what the canonical text calls something else.
_ALIKE: Final = {
    other: word
    for word, others in {
        "say": "shout yell announce call",
        "draw": "pick pickup",
        "swap": "trade exchange switch",
        "everyone": "everybody all",
        "face": "picture royal court",
        "nobody": "banned forbidden ban",
        "cannot": "cant",
        "stand": "wild",
        "adding": "stack",
        "another": "again extra",
        "colour": "color",
        "jack": "j",
        "queen": "q",
        "king": "k",
    }.items()
    for other in others.split()
}


class Exhibit(Struct, frozen=True):
    title: str
    text: str  # canonical
    topic: str


@cache
def gallery() -> tuple[Exhibit, ...]:
    exhibits, topic = [], ""
    for line in files(__package__).joinpath("gallery.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            topic = line.strip("[]")
        elif line and not line.startswith("#"):
            title, text = line.split(": ", 1)
            exhibits.append(Exhibit(title, text, topic))
    return tuple(exhibits)


def __getattr__(name: str) -> tuple[Exhibit, ...]:
    """`GALLERY`, which is read only when somebody asks for it."""
    if name == "GALLERY":
        return gallery()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def choices_after(error: Unreadable, text: str) -> tuple[str, ...]:
    """What to offer in place of a refused text. Nothing is like a rule about one person."""
    return error.readings or (() if str(error).startswith(NO_NAMES) else nearest(text))


def nearest(text: str) -> tuple[str, ...]:
    """Up to three rules that share the most telling words with this text, the closest first."""
    weights = _weights()
    typed = {_known(word) for word in _telling(text[: 2 * MAX_RULE])}
    likeness = {
        rule: sum(weights[word] for word in typed & words) / sqrt(_weight(typed) * _weight(words))
        for rule, words in _words().items()
        if typed & words
    }
    closest = sorted(likeness, key=lambda rule: -likeness[rule])[:_MOST]
    return tuple(rule for rule in closest if likeness[rule] >= _LEAST_LIKENESS)


def _telling(text: str) -> set[str]:
    words = set(words_of(text)) - _FILLER
    singulars = {re.sub(r"(?<=x)es$|(?<=\w[^s])s$", "", word) for word in words} - _FILLER
    return {_ALIKE.get(word, word) for word in singulars}


def _known(word: str) -> str:
    if len(word) < 4:
        return word
    found = process.extractOne(word, list(_weights()), scorer=fuzz.ratio, score_cutoff=_TYPO)
    return found[0] if found else word


def _weight(words: set[str]) -> float:
    """A word that no rule has counts as a fairly rare one."""
    return sum(_weights().get(word, 3) for word in words)


@cache
def _words() -> dict[str, set[str]]:
    """What is quoted is left out, since whoever adapts a rule brings their own phrase."""
    return {one.text: _telling(re.sub(r'"[^"]*"', "", one.text)) for one in gallery()}


@cache
def _weights() -> dict[str, float]:
    """The rarer a word is among the rules, the more it tells."""
    counts = Counter(word for words in _words().values() for word in sorted(words))
    return {word: log(len(gallery()) / count) for word, count in counts.items()}
