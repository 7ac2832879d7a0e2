"""Clauses that cannot matter, told by their shape and by the words that they hold.

A nickname or a title may hold any word but those of a game, since the rule that follows says what
it means. A comment has nothing to explain it, so it may hold only words of opinion.
"""

from collections.abc import Iterator

from mao.language.reader.lexicon import GAME_WORDS, OPINIONS, SMALL_TALK
from mao.language.reader.matcher import Found, Search, grammar
from mao.language.reader.pieces import Aside
from mao.language.reader.speech import WORD_COST, could_matter, runs_on
from mao.language.reader.tokens import MARKS, Token

_LONGEST_NAME = 5
_COST = 8 * WORD_COST  # so that any reading which uses the words comes first
_ARTICLES = frozenset({"a", "an", "the"})
_REASONS = frozenset({"because", "cos", "coz", "cuz", "bc", "since"})
_OF_ITSELF = frozenset({"it", "they", "that", "i", "im", "we"})
_STRESSES = frozenset({"only", "just", "yes"})


def _clause_end(search: Search, at: int) -> int:
    ends = (end for end, token in enumerate(search.tokens[at:], at) if _is_mark(token))
    return next(ends, len(search.tokens))


def _is_mark(token: Token) -> bool:
    return token.word in MARKS and not token.quoted


def _stands_alone(search: Search, at: int) -> bool:
    """Whether a clause begins here, and cannot be more of some unquoted words to say."""
    if at == 0 or search.tokens[at - 1].word == ".":
        return True
    if not _is_mark(search.tokens[at - 1]):
        return False
    if search.typed(at - 1, at) == "(":
        return True
    starts = (s for s in range(1, at - 1) if search.find("cry", s) or search.find("say", s - 1))
    return not any(found.end == at - 1 for s in starts for found in search.find("unquoted", s))


def _is_game_word(token: Token) -> bool:
    manner = token.word.endswith("ly") and len(token.word) > 6
    stems = {token.word, token.word.removesuffix("s"), token.word.removesuffix("ed")}
    return could_matter(token) or manner or not GAME_WORDS.isdisjoint(token.senses | stems)


@grammar.finder("nickname")
def _nickname(search: Search, at: int) -> Iterator[Found]:
    for end, token in enumerate(search.tokens[at : at + _LONGEST_NAME], at + 1):
        if not token.word.isalpha() or _is_game_word(token):
            return
        if token.word not in _ARTICLES:
            yield Found(end, True, _COST)


@grammar.finder("comment", SMALL_TALK | OPINIONS)
def _comment(search: Search, at: int) -> Iterator[Found]:
    """ "It was getting boring", "you should know better"."""
    end = _clause_end(search, at)
    clause = search.tokens[at:end]
    idle = all(token.word in SMALL_TALK | OPINIONS and not token.quoted for token in clause)
    if idle and any(token.word in OPINIONS for token in clause) and _stands_alone(search, at):
        yield Found(end, True, _COST)


@grammar.finder("comment", _REASONS)
def _reason(search: Search, at: int) -> Iterator[Found]:
    """Why the author wants the rule, so long as no more of the rule can be hiding in it."""
    end = _clause_end(search, at)
    if end < at + 2 or _REASONS.isdisjoint(search.senses[at]):
        return
    opener, *clause = search.tokens[at:end]
    # "Since" may also say from when.
    explains = opener.word != "since" or (
        clause[0].word in _OF_ITSELF and "be" in search.senses[at + 2]
    )
    if explains and not any(map(runs_on, clause)):
        yield Found(end, True, _COST)


@grammar.finder("stress", _STRESSES)
def _stress(search: Search, at: int) -> Iterator[Found]:
    """ "Only the first", of a rule that has said "the first" and offered no other."""
    end = _clause_end(search, at)
    if _STRESSES.isdisjoint(search.senses[at]) or not _stands_alone(search, at):
        return
    again = [t.word for t in search.tokens[at + 1 : end] if t.word not in _ARTICLES | {"one"}]
    said = ["", *(token.word for token in search.tokens[:at])]
    for start in range(1, len(said) - len(again)) if again else ():
        before, *middle, after = said[start - 1 : start + len(again) + 1]
        if middle == again and {before, after}.isdisjoint({"and", "or", "not"}):
            yield Found(end, True, _COST)


grammar.silence("nickname", "comment", "stress")
grammar.table("piece", {"<comment>": Aside(), "<stress>": Aside("no more")})
grammar.synonyms(
    preamble="(<comment> <pauses> | <nickname> [rule] :) [<preamble>]",
    christening="[and] (that | this | it | which) (be [called | known as] | make it) <articled>"
    "<nickname> | (we | i) call (that | this | it) <nickname>"
    "| (that | this | it | which) be (called"
    "| known as) (<nickname> | <name_quoted>) | (means | it be) <nickname> (time | mode | rules)",
)
grammar.table("name_quoted", {"[a | the] <quoted>": True})
grammar.silence("name_quoted")
grammar.table("piece", {"<christening>": Aside("named")})
