"""What can come next in a draft, so that a whole rule can be tapped together.

The parse table says what may follow. A piece is offered only once the draft has been carried on
from it to a whole rule that the limits accept, so no tap leads to a dead end.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from typing import Final, NamedTuple

from mao.language import chunks
from mao.language.automaton import END, Stack, push, table
from mao.language.errors import Unreadable
from mao.language.parser import BUILDER, finish, steps
from mao.language.printer import write
from mao.language.terms import Token, spellings, tokens_at
from mao.language.vocabulary import NUMBERS
from mao.model.actions import MAX_READING

MOST: Final = 44

_BLANK: Final = '""'
_LOOK_BACK: Final = 10  # tokens: no piece is longer
_LONGEST_ENDING: Final = 30
_QUOTED: Final = ("PHRASE", "CALL", "HONOUR")
_OPEN_TOKENS: Final = {
    **{name: Token(name, '"word"', "word") for name in _QUOTED},
    "LETTERS": Token("LETTERS", "A-B-A", "ABA"),
    "_OR": Token("_OR", "or"),
}
_AFTER_ONE: Final = frozenset(("cards", "laps", "points", "seconds", "jokers"))
_CLUMSY: Final = (" one times", " one turns", " one players")
_NAME: Final = re.compile(r'(the spell|the counter) "([^"]+)"')
_ORDER: Final = {chunk: at for at, chunk in enumerate(chunks.CHUNKS)}


class Offer(NamedTuple):
    label: str
    text: str  # the whole draft after the tap
    caret: int


class _Piece(NamedTuple):
    place: int  # among the offers
    text: str
    stack: Stack  # before it
    before: str  # the draft that it follows
    token: Token | None = None  # where it is one token, and needs no reading


@lru_cache(maxsize=256)
def offers(text: str) -> tuple[Offer, ...]:
    """Commonest first. None if the draft is not the beginning of canonical text."""
    if len(text) > MAX_READING:
        return ()
    # Quotes that are still empty are a phrase half typed.
    draft = re.sub(r'(?<= )""\.?$', '"', text.lstrip())
    try:
        pieces = [piece for stack, at in _places(draft) for piece in _pieces(stack, draft, at)]
    except Unreadable:
        return ()
    pieces.sort(key=lambda piece: piece.place)
    return tuple(islice(_distinct(pieces, draft, text), MOST))


def _distinct(pieces: list[_Piece], draft: str, typed: str) -> Iterator[Offer]:
    tried, made = set(), {typed}
    for piece in pieces:
        start = _join(piece.before, piece.text), piece.token and piece.token.name == "_OR"
        if start not in tried and (offer := _offer(piece, draft)) and offer.text not in made:
            made.add(offer.text)
            yield offer
        tried.add(start)


def _places(draft: str) -> list[tuple[Stack, int]]:
    """Where the piece being typed may have begun, the latest first."""
    places = list(steps(draft))[-_LOOK_BACK:]
    for stack, at in places[-2:]:
        # Until more follows, the parser cannot tell that an "or" is between two kinds of card.
        if (word := re.match(r" +or\b", draft[at:])) and (after := push(stack, "_OR", 0, BUILDER)):
            places += [(s, at + word.end() + n) for s, n in steps(draft[at + word.end() :], after)]
    return places[::-1]


def _pieces(stack: Stack, draft: str, at: int) -> Iterator[_Piece]:
    before, typed = draft[:at], draft[at:].lstrip()
    lowered = typed.lower()
    for place, text, token in (*_quoted(stack, before, typed), *_set_pieces(stack.state)):
        if text.lower().startswith(lowered) and (text.lower() != lowered or text[0] == '"'):
            yield _Piece(place, text, stack, before, token)


def _quoted(stack: Stack, before: str, typed: str) -> Iterator[tuple[int, str, Token]]:
    for name in table().moves[stack.state].keys() & _QUOTED:
        cue = next(cue for cue in chunks.PHRASES if before.lower().endswith(cue))
        ready = chunks.CALLS if name == "CALL" else chunks.PHRASES[cue]
        used = [named for sort, named in _NAME.findall(before) if sort == cue]
        own = typed[1:].removesuffix('"').strip() if typed.startswith('"') else ""
        if '"' not in own and not (name == "PHRASE" and own and typed.endswith('"')):
            for words in (*used, own, *ready):
                yield _ORDER["say"], f'"{words}"', Token(name, "", words or "word")


@cache
def _set_pieces(state: int) -> list[tuple[int, str, Token | None]]:
    """The chunks that may start here, then every other token that the grammar expects."""
    moves = table().moves[state]
    pieces: list[tuple[int, str, Token | None]] = [
        (place, chunk, None)
        for chunk, place in _ORDER.items()
        if any(token.name in moves for token in tokens_at(chunk))
    ]
    last = len(_ORDER)
    if "_OR" in moves:
        pieces.append((_ORDER["or"], "or", _OPEN_TOKENS["_OR"]))
    if "LETTERS" in moves:
        pieces += [(last, letters, None) for letters in chunks.PATTERNS]
    for name in _expected(state):
        tokens = _wordings(name) if name != "MINUS" else []
        # A long list, such as the gestures, would crowd out the rest.
        place = last if name == "NUMBER" else last + len(tokens)
        pieces += [(place, one.text, one) for one in tokens if one.text not in chunks.TOO_SMALL]
    return pieces


@cache
def _expected(state: int) -> list[str]:
    return [name for name in (*spellings(), *_OPEN_TOKENS, END) if name in table().moves[state]]


@cache
def _wordings(name: str) -> list[Token]:
    """One spelling for each meaning, with zero after the other numbers."""
    firsts: dict[object, Token] = {}
    for token in spellings().get(name, ()):
        firsts.setdefault(None if name.startswith("_") else token.value, token)
    return sorted(firsts.values(), key=lambda token: token.text == "zero")


def _offer(piece: _Piece, draft: str) -> Offer | None:
    with suppress(Unreadable):
        stack = _read(piece.stack, piece.text, piece.token)
        if stack is None or (piece.text in NUMBERS and _only_starts_a_sum(stack)):
            return None
        text = _join(piece.before, piece.text)
        start, caret = len(text) - len(piece.text), len(text) - 1
        is_blank = piece.text == _BLANK
        while not is_blank and (forced := _forced(stack)):
            stack, text = forced[0], _join(text, forced[1])
        if text.endswith(_CLUMSY) or not _can_end(stack, len(text)):
            return None
        if is_blank:
            stop = "." if piece.token and piece.token.name != "PHRASE" else ""
            return Offer(chunks.LABELS[_BLANK], text + stop, caret)
        # Whole words that are in the draft already are not shown again.
        if piece.text[0] != '"' and text[len(draft) : len(draft) + 1] == " ":
            start = max(start, len(draft))
        label = text[start:].strip()
        return Offer(chunks.LABELS.get(label.lower(), label), text, len(text))
    return None


def _read(stack: Stack, text: str, token: Token | None = None) -> Stack | None:
    if token is not None:
        return push(stack, token.name, token.value, BUILDER)
    *_, (after, at) = steps(text, stack)
    return after if at == len(text) else None


def _only_starts_a_sum(stack: Stack) -> bool:
    """A bare number may, almost anywhere, but a player who saw it would expect something else."""
    return bool(push(stack, "OPERATOR", None, None)) and len([*islice(_follows(stack), 3)]) == 2


def _follows(stack: Stack) -> Iterator[str]:
    return (name for name in _expected(stack.state) if push(stack, name, None, None))


def _forced(stack: Stack) -> tuple[Stack, str] | None:
    """The words that must come next, if there is no choice."""
    first, *others = islice(_follows(stack), 2)
    if others or len(tokens := _wordings(first)) != 1 or tokens[0].text in chunks.TOO_SMALL:
        return None
    after = _read(stack, "", tokens[0])
    return (after, tokens[0].text) if after else None


def _join(text: str, piece: str) -> str:
    if not text or text.endswith("."):
        piece = piece[0].upper() + piece[1:]
    elif piece in _AFTER_ONE and text.endswith(" one"):
        piece = piece[:-1]
    elif piece == "as" and text.split()[-2:-1] == ["different"]:
        piece = "from"
    is_tight = not text or text.endswith("(") or piece[0] in ",.)"
    return text + piece if is_tight else f"{text} {piece}"


def _can_end(stack: Stack, length: int) -> bool:
    for way in range(len(chunks.ENDINGS)):
        with suppress(Unreadable):
            rule = finish(_carry_on(stack, way))
            # Writing it out takes time, and only a long rule can be too long.
            return length < MAX_READING // 4 or max(length, len(write(rule))) < MAX_READING - 200
    return False


def _carry_on(stack: Stack, way: int) -> Stack:
    for _ in range(_LONGEST_ENDING):
        if END in table().moves[stack.state] and push(stack, END, None, None):
            break
        afters = (_read(stack, *closer) for closer in _closers(stack.state, way))
        stack = next(filter(None, afters), stack)
    return stack


@cache
def _closers(state: int, way: int) -> list[tuple[str, Token | None]]:
    moves = table().moves[state]
    closers: list[tuple[str, Token | None]] = []
    for text in chunks.ENDINGS[way]:
        if starts := [token for token in tokens_at(text) if token.name in moves]:
            closers.append((text, starts[0] if starts[0].text == text else None))
    for name in _expected(state):
        if name != END:
            closers.append(("", _OPEN_TOKENS.get(name) or _wordings(name)[0]))
    # A token that closes a part is better than one that opens another.
    return sorted(closers, key=lambda closer: not closer[0] and _opens_more(closer[1]))


def _opens_more(token: Token | None) -> bool:
    return token is not None and (token.text in chunks.OPENERS or token.name == "OPERATOR")
