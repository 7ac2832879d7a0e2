"""Finding a phrase in what a player said.

Case, punctuation, spacing, digits and a small typo make no difference. Meaning always does.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from typing import Final, NamedTuple

from rapidfuzz.distance import OSA

from mao.model.cards import RANK_NAMES, RANK_SIGNS, SUIT_NAMES, SUIT_SIGNS

Span = range

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL: Final = _SMALL_WORDS.split()
_TENS: Final = _TENS_WORDS.split()
NUMBER_WORDS: Final = (*_SMALL, *_TENS, "hundred", "thousand", "million")

_SUIT_OF_SIGN: Final = {sign: SUIT_NAMES[suit] for suit, sign in SUIT_SIGNS.items()}
_RANK_OF_SIGN: Final = {sign.lower(): RANK_NAMES[rank] for rank, sign in RANK_SIGNS.items()}
_SIGNED_CARD: Final = re.compile(r"(?:\b(10|[2-9ajqk]) ?)?([♠♥♦♣])")
_QUESTION_MARKS: Final = "?¿‽❓❔"
_PIECE: Final = re.compile(rf"\b\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+|[.,;:!\n{_QUESTION_MARKS}]")
_ORDINAL_WORDS = (
    "1st first 2nd second 3rd third 4th fourth 5th fifth 6th sixth 7th seventh 8th eighth 9th ninth"
)
_ORDINALS: Final = dict(re.findall(r"(\d\w+) (\w+)", _ORDINAL_WORDS))

# Words that no typo turns into one another, each under its singular.
_MEANINGFUL: Final = {
    spelling: word
    for word in (
        *_SMALL,
        *_TENS,
        *RANK_NAMES.values(),
        *(name.removesuffix("s") for name in SUIT_NAMES.values()),
        *("hundred", "thousand", "red", "black", "very"),
        *("not", "cant", "dont", "wont", "isnt"),
    )
    for spelling in (word, word + "s")
}


def number_name(number: int) -> str:
    if number < 0:
        return f"minus {number_name(-number)}"
    if number < 20:
        return _SMALL[number]
    if number < 100:
        name, rest = _TENS[number // 10 - 2], number % 10
    elif number < 1000:
        name, rest = f"{_SMALL[number // 100]} hundred", number % 100
    else:
        name, rest = f"{number_name(number // 1000)} thousand", number % 1000
    return f"{name} {number_name(rest)}" if rest else name


def _spell_card(match: re.Match[str]) -> str:
    rank, suit = match.groups()
    return (
        f" {_RANK_OF_SIGN[rank]} of {_SUIT_OF_SIGN[suit]} " if rank else f" {_SUIT_OF_SIGN[suit]} "
    )


class _Split(NamedTuple):
    words: tuple[str, ...]
    starts: frozenset[int]  # where a clause begins
    asks: frozenset[int]  # the words just before a question mark; -1 if there is none before it


@lru_cache(maxsize=4096)
def _split(text: str) -> _Split:
    plain = unicodedata.normalize("NFKC", re.sub(r"['’‘`´ʼ]", "", text)).casefold()
    words: list[str] = []
    starts, asks = {0}, set()
    for piece in _PIECE.findall(_SIGNED_CARD.sub(_spell_card, plain)):
        if piece.isdecimal() and len(piece) < 7:
            words += number_name(int(piece)).split()
        elif piece.isalnum():
            if (piece, words[-1:]) != ("and", ["hundred"]):
                words.append(_ORDINALS.get(piece, piece))
        else:
            starts.add(len(words))
            asks |= {len(words) - 1} if piece in _QUESTION_MARKS else set()
    return _Split(tuple(words), frozenset(starts), frozenset(asks))


def words_of(text: str) -> tuple[str, ...]:
    return _split(text).words


def _keeps_meaning(said: Sequence[str], phrase: Sequence[str]) -> bool:
    """A typo may spoil a word that matters, but not add one, drop one or turn it into another."""
    wanted = Counter(_MEANINGFUL[word] for word in phrase if word in _MEANINGFUL)
    if Counter(_MEANINGFUL[word] for word in said if word in _MEANINGFUL) - wanted:
        return False
    joined = "".join(said)
    if joined.count("very") > "".join(phrase).count("very"):
        return False
    return all(
        max(joined.count(word), sum(_is_near(other, word) for other in said)) >= count
        for word, count in wanted.items()
    )


def _is_near(said: str, word: str) -> bool:
    return min(OSA.distance(said, word), OSA.distance(said, word + "s")) <= 1


@lru_cache(maxsize=8192)
def _places(text: str, phrases: tuple[str, ...]) -> tuple[Span, ...]:
    """Wherever one of the phrases was said: the most exact place first, and then the longest."""
    hits = [hit for phrase in phrases for hit in _hits(words_of(text), words_of(phrase))]
    return tuple(span for _, span in sorted(hits, key=lambda hit: (hit[0], -len(hit[1]))))


def _hits(words: Sequence[str], phrase: Sequence[str]) -> list[tuple[int, Span]]:
    target = "".join(phrase)
    typos = -(-len(target) // 10) if len(target) >= 5 else 0
    hits = []
    for start in range(len(words)):
        said = ""
        for end in range(start, len(words)):
            said += words[end]
            if len(said) > len(target) + typos:
                break
            distance = OSA.distance(said, target, score_cutoff=typos)
            if distance > typos:
                continue
            if distance == 0 or _keeps_meaning(words[start : end + 1], phrase):
                hits.append((distance, range(start, end + 1)))
    return hits


class Message:
    """What a player said, and which of its words have been accounted for."""

    __slots__ = ("_starts", "asks", "text", "used", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.words, self._starts, self.asks = _split(text)
        self.used: set[int] = set()

    def find(self, phrases: Iterable[str], avoid: Set[int] = frozenset()) -> Span | None:
        """The best place where one of the phrases was said, keeping off the words to avoid."""
        for span in _places(self.text, tuple(phrases)):
            if avoid.isdisjoint(span):
                return span
        return None

    def has(self, phrases: Iterable[str], place: str) -> bool:
        """Whether one of the phrases is at its start, at its end or inside it, owed or not."""
        return any(
            {"start": span.start == 0, "end": span.stop == len(self.words)}.get(place, True)
            for span in _places(self.text, tuple(phrases))
        )

    def is_swollen(self, span: Span) -> bool:
        """Whether a spare "very" at its edge makes it another phrase."""
        words, before, after = self.words, span.start - 1, span.stop

        def is_spare_very(at: int) -> bool:
            return 0 <= at < len(words) and words[at] == "very" and at not in self.used

        # "Thank you very much" is not "thank you", but "my very last card" is "last card".
        goes_on = words[after - 1] == "very" or words[after + 1 : after + 2] in (
            ("much",),
            ("very",),
        )
        return (is_spare_very(before) and words[span.start] == "very") or (
            is_spare_very(after) and goes_on
        )

    def take(self, phrases: Iterable[str]) -> bool:
        """Account for one of the phrases, if it is among the words left over."""
        span = self.find(phrases, self.used)
        self.used.update(span or ())
        return span is not None

    def only(self, span: Span) -> "Message":
        """The same message, with all that lies outside the span accounted for."""
        part = Message(self.text)
        part.used = self.used | {at for at in range(len(self.words)) if at not in span}
        part.asks = self.asks.intersection(span)
        return part

    def spare_spans(self) -> list[Span]:
        """The words not accounted for, split at punctuation and at the words that are."""
        spans: list[Span] = []
        for at in range(len(self.words)):
            if at not in self.used:
                is_new = at in self._starts or at - 1 in self.used
                spans.append(range(at if is_new else spans.pop().start, at + 1))
        return spans

    def holds_exactly(self, phrase: str) -> bool:
        """Whether the words left over hold this phrase, with no typo."""
        return bool(self.exact_spans(phrase))

    def exact_spans(self, phrase: str) -> list[Span]:
        wanted = words_of(phrase)
        spans = (range(at, at + len(wanted)) for at in range(len(self.words)))
        return [
            span
            for span in spans
            if span and self.words[span.start : span.stop] == wanted and self.used.isdisjoint(span)
        ]

    def words_with(self, letters: str, place: str) -> list[int]:
        """Where the words left over have these letters at their start, inside or at their end."""
        has = {"start": str.startswith, "inside": str.__contains__, "end": str.endswith}[place]
        spare = (at for at in range(len(self.words)) if at not in self.used)
        return [at for at in spare if has(self.words[at], letters.casefold())]

    @property
    def has_spare_words(self) -> bool:
        return len(self.used) < len(self.words)


_GESTURE_FILLER: Final = frozenset({"a", "an", "the", "your", "my", "their", "on", "at"})


def _gesture_words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in words_of(name) if word not in _GESTURE_FILLER]


@lru_cache(maxsize=4096)
def is_same_gesture(one: str, other: str) -> bool:
    """ "Slap" will do for "slap the pile", but "touch your ear" not for "touch your nose"."""
    first, second = _gesture_words(one), _gesture_words(other)
    return bool(first and second) and all(a == b for a, b in zip(first, second, strict=False))


def repeated_gesture(name: str) -> list[str]:
    """ "Knock twice", "knock 2 times" and "knock knock" are each two knocks."""
    words = words_of(name)
    match words:
        case [_, *_, "twice"]:
            return [" ".join(words[:-1])] * 2
        case [_, *_, count, "times"] if count in _SMALL:
            return [" ".join(words[:-2])] * _SMALL.index(count)
    return list(words) if len(set(words)) == 1 else [name]
