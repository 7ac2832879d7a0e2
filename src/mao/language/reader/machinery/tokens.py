"""Typed text to tokens. Each remembers where it was typed, so a phrase can be quoted untouched."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mao.language.reader.machinery.spelling import SHORT_FORMS, meanings
from mao.model.cards import RANK_NAMES, RANK_SIGNS, SUIT_NAMES


class Token(NamedTuple):
    word: str  # in lower case, with no apostrophe; for a quotation, what is inside it
    senses: frozenset[str]  # every word of the grammar that it may stand for
    start: int
    end: int
    quoted: bool = False


MARKS = frozenset(",:.?=-")

_TOKEN = re.compile(
    r"""
      (?:["“”„«]|'')(?P<double>[^"“”„«»]+?)(?:["“”»]|'')
    | (?<![^\W_])['‘’`](?P<single>[^\s'‘’`].*?)['‘’`](?![^\W_])
    | (?P<word>[wW]/o\b|[wW]/|[^\W_]+(?:['’‘`][^\W_]+)*)
    | (?P<sign>-+>|=+>?|[.!…]+|[^\s\ufe0e\ufe0f\u200b-\u200d\ufeff"“”„«»'‘’`*_])
    """,
    re.VERBOSE,
)
_SUIT_SIGNS = {"♠♤": "spades", "♥♡❤": "hearts", "♦♢": "diamonds", "♣♧": "clubs"}
_SUITS = {sign: suit for signs, suit in _SUIT_SIGNS.items() for sign in signs}
_OTHER_SIGNS = {
    "=→⇒➡": "=",
    ".!…;": ".",
    ",()[]": ",",
    "-–—•": "-",
    "/": "or",
    "&": "and",
    "+": "plus",
    "<": "under",
    ">": "over",
    "#": "number",
    "🚫⛔❌🙅": "no",
}
_SIGNS = _SUITS | {sign: word for signs, word in _OTHER_SIGNS.items() for sign in signs}
_RANKS = {RANK_SIGNS[rank].lower(): name for rank, name in RANK_NAMES.items()}
_CARD = re.compile(r"(10|[2-9ajqk])([shdc])")
_TIMES = re.compile(r"x(\d+)|(\d+)x")
# Where a clause begins, "its" has lost an apostrophe, unless something that a card has follows.
_ITS_OPENS = re.compile(r"(^|[,.:]|\b(if|unless|when|whenever|and|but|then))\s*$", re.IGNORECASE)
_ITS_OWNS = re.compile(
    r" (suit|colou?r|number|rank|value|name|player|owner|face v|twin)", re.IGNORECASE
)
_ITS_CANNOT_OWN = re.compile(r" (your|ur|their|an?|the|not|still|now|always)\b", re.IGNORECASE)
# "I" is anybody only where the author says so.
_FOR_ALL = re.compile(
    r"(same|goes|applies) (for|to) (every ?(one|body)|all( of us)?)\W*$", re.IGNORECASE
)
_ANYBODYS = {"i": "you", "me": "you", "my": "your"}
_AFTER_AS = re.compile(
    r" (soon|long|of|an?|the|some\w+|they|(you|u) (play|lay|put|draw|go|drop))\b"
)
_AFTER_ACE = MARKS | {"or", "and", "of", "on", "is", "means", ""}


def tokenise(
    text: str, vocabulary: frozenset[str], names: frozenset[str] = frozenset()
) -> list[Token]:
    """`names` are people's, and so never a slip for another word."""
    tokens = [t for match in _TOKEN.finditer(text) for t in _split(match, vocabulary, names)]
    edge = Token("", frozenset(), -1, -1)
    for at, (token, after) in enumerate(pairwise([*tokens, edge])):
        before = tokens[at - 1] if at else edge
        if token.word == "a" and not token.quoted and _is_ace(text, before, token, after):
            tokens[at] = token._replace(senses=frozenset({"ace"}))
        elif (before.word, token.word) == ("not", "always"):
            tokens[at] = token._replace(senses=frozenset())  # here it is no filler
        elif token.word in _ANYBODYS and not token.quoted and _FOR_ALL.search(text):
            tokens[at] = token._replace(senses=token.senses | {_ANYBODYS[token.word]})
    return tokens


def _is_ace(text: str, before: Token, token: Token, after: Token) -> bool:
    if before.word == "an" or (after.start == token.end and text[after.start] in _SUITS):
        return True
    acts = after.word in ("skips", "reverses", "makes", "lets")
    return not after.quoted and (after.word in _AFTER_ACE or acts)


def _split(
    match: re.Match[str], vocabulary: frozenset[str], names: frozenset[str]
) -> Iterator[Token]:
    start, end = match.span()
    if quoted := match["double"] or match["single"]:
        yield Token(quoted.strip(), frozenset(), start, end, quoted=True)
        return
    if sign := match["sign"]:
        around = match.string[start - 1 : start] + match.string[end : end + 1]
        if sign == "-" and len(around) == 2 and around.isalnum() and not around.isdigit():
            return  # a hyphen
        word = "=" if sign.endswith("->") else _SIGNS.get(sign[0], sign)
        senses = meanings(word, vocabulary, mend=False)
        if word == sign and unicodedata.category(sign[0]) in ("So", "Sk"):
            senses = frozenset({"emoji"})
        yield Token(word, senses, start, end)
        return
    typed = match["word"]
    word = re.sub("['’‘`]", "", typed).lower()
    # A capital in mid-sentence marks a name, which is no typo.
    mend = (start == 0 or not typed.istitle()) and word not in names
    if word == "its" and _is_it_is(match.string, start, end):
        typed = "it's"
    if word == "as" and _AFTER_AS.match(match.string, end):
        typed = word  # and not the aces
    for part in _parts(word, typed, match.string):
        yield Token(part, meanings(part, vocabulary, mend), start, end)


def _is_it_is(text: str, start: int, end: int) -> bool:
    opens = _ITS_OPENS.search(text, 0, start) and not _ITS_OWNS.match(text, end)
    return bool(opens or _ITS_CANNOT_OWN.match(text, end))


def _parts(word: str, typed: str, text: str) -> list[str]:
    if card := _CARD.fullmatch(word):
        # "QS" is one card, but "Qs" are the queens.
        if card[2] != "s" or (typed.endswith("S") and typed.isalnum() and not text.isupper()):
            suit = next(name for name in SUIT_NAMES.values() if name[0] == card[2])
            return [_RANKS[card[1]], "of", suit]
        if word != "as" or typed != "as":
            return ["sixes" if card[1] == "6" else _RANKS[card[1]] + "s"]
    if times := _TIMES.fullmatch(word):
        return [times[1] or times[2], "times"]
    if word in ("were", "well", "its") and typed.lower() == word:
        return [word]
    return SHORT_FORMS.get(word, word).split()
