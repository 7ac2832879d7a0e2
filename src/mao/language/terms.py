"""The tokens of canonical text: how each is spelt, and what it stands for."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, Final, NamedTuple

from mao.language import tree as t
from mao.language import vocabulary as v
from mao.language.automaton import table
from mao.language.cardsets import COLOURS, EVENS, ODDS, PRIMES
from mao.model.cards import RANK_NAMES, SUIT_NAMES


class Token(NamedTuple):
    name: str
    text: str
    value: object = None


def _reversed(texts: Mapping[Any, str]) -> dict[str, object]:
    return {text: value for value, text in texts.items()}


def _plain(texts: Iterable[str]) -> dict[str, object]:
    return {text: text for text in texts}


_SUIT: Final = {name[:-1]: suit for suit, name in SUIT_NAMES.items()}
_MEANINGS: Final[dict[str, Mapping[str, object]]] = {
    "_A": _plain(("a", "an", "any")),
    "_AS": _plain(("as", "from")),
    "_CARDS": _plain(("cards", "card")),
    "_EACH": _plain((v.EACH_BENEATH, f"{v.EACH_BENEATH} the top card")),
    "_HOLD": _plain(("you are left with", "you hold")),
    "_JOKERS": _plain(("jokers", "joker")),
    "_MAKES": _plain(("it makes", "the pile ends in")),
    "_OWN": _plain((v.OWN_CARD,)),
    "_POINTS": _plain(("points", "point")),
    "_SECONDS": _plain(("seconds", "second")),
    "_WORDS": _plain(("words at once", "word at once")),
    "ADDING": {", adding up": True},
    "CARD": {"the card": 0, "it": 0, "the previous card": 1, "the top card": 1},
    "COLOUR": COLOURS,
    "DEED": _reversed(v.DEEDS),
    "FACT": _reversed(v.FACTS),
    "FEATURE": _plain(("rank", "suit", "colour")),
    "FIRST": {v.FIRST: True},
    "GESTURE": _plain(v.GESTURES),
    "GIFT": _reversed(v.GIFTS) | {v.OR_FEWER: "if they like"},
    "HAPPENING": _reversed(v.HAPPENINGS),
    "MEASURE": _reversed(v.MEASURES),
    "NOUN": {"card": None, **_SUIT},
    "NOUNS": {"cards": None, **_reversed(SUIT_NAMES)},
    "NUMBER": {word: number for number, word in enumerate(v.NUMBERS)},
    "OPERATOR": _reversed(v.OPERATORS),
    "ORDER": _reversed(v.ORDER),
    "PARRY": _reversed(v.PARRIES),
    "PART": {"the name of": "card"} | {f"the {f} of": f for f in ("rank", "suit", "colour")},
    "PATTERN": _reversed(v.PATTERNS),
    "PLACE": _reversed(v.PLACES),
    "PLAYER": _reversed(v.PLAYERS),
    "RANK": _reversed(RANK_NAMES),
    "RANKS": {name + ("es" if rank == 6 else "s"): rank for rank, name in RANK_NAMES.items()},
    # With whether the words suit "you" as the giver.
    "RECEIVER": {f"to {text}": (to, True) for to, text in v.PLAYERS.items() if to in v.RECEIVERS}
    | {f"to {text}": (to, False) for to, text in v.RECEIVERS.items()},
    "SAID": _reversed(v.SAID),
    "SEATS": _reversed(v.SEATS),
    "SERIES": {"even": EVENS, "odd": ODDS, "prime": PRIMES},
    "SIGN": _reversed(v.SIGNS),
    "STATEMENT": _reversed(v.STATEMENTS),
    "STEP": _plain(("higher than", "lower than", "away from")),
    "STRAIGHT": {f"a {v.STRAIGHTS[way]} of": t.Straight(way) for way in ("either", "up", "down")},
    "SUIT": _SUIT,
    "SUITS": _reversed(SUIT_NAMES),
    "THING": _plain(v.THINGS) | {v.their(thing): thing for thing in v.THINGS},
    "TURN": _reversed(v.TURNS),
    "UNIT": {"cards": "cards", "card": "cards", "laps": "laps", "lap": "laps"},
    "WORD_OF": _reversed(v.WORDS_OF),
    "WORD_WITH": _reversed(v.WORDS_WITH),
}

_RANKS: Final = "|".join(RANK_NAMES.values())
_FIRST_WORD: Final = re.compile(r"\w+|.")
_DIGITS: Final = re.compile(r"[0-9]{1,3}\b")
_LETTERS: Final = re.compile(r"[A-Z](?:-[A-Z])+\b")
_QUOTED: Final = {
    "PHRASE": re.compile(r'"([^"]+)"'),
    "CALL": re.compile(rf'"(.+?)"(?=\.$|\. {v.OPENERS})'),
    "HONOUR": re.compile(rf'"(.+?)"(?=\.$|\. {v.OPENERS}|\. Penalty: )'),
}
# The "or" between two kinds of card, told from the "or" between conditions by what follows.
_OR: Final = re.compile(rf"or(?= (an?|any) (?!different|point)| the ({_RANKS}) )")


@cache
def spellings() -> dict[str, tuple[Token, ...]]:
    """Every token that is made of set words, by its name in the grammar."""
    found = {name: (Token(name, text),) for name, text in table().literals.items()}
    return found | {
        name: tuple(Token(name, text, value) for text, value in meanings.items())
        for name, meanings in _MEANINGS.items()
    }


@cache
def _by_first_word() -> dict[str, list[Token]]:
    index: dict[str, list[Token]] = {}
    every = (token for tokens in spellings().values() for token in tokens)
    for token in sorted(every, key=lambda token: -len(token.text)):
        index.setdefault(_FIRST_WORD.findall(token.text)[0], []).append(token)
    return index


def tokens_at(text: str) -> Iterator[Token]:
    """The tokens that this text could begin with, the likeliest first."""
    if text.startswith('"'):
        for name, pattern in _QUOTED.items():
            if quoted := pattern.match(text):
                yield Token(name, quoted[0], quoted[1])
    elif digits := _DIGITS.match(text):
        yield Token("NUMBER", digits[0], int(digits[0]))
    elif letters := _LETTERS.match(text):
        yield Token("LETTERS", letters[0], letters[0].replace("-", ""))
    elif word := _FIRST_WORD.match(text):
        if _OR.match(text):
            yield Token("_OR", "or")
        for token in _by_first_word().get(word[0], ()):
            end = len(token.text)
            splits_word = token.text[-1].isalnum() and text[end : end + 1].isalnum()
            if text.startswith(token.text) and not splits_word:
                yield token
