"""Clauses that cannot matter, told by their shape and by the words that they hold.

A nickname or a title may hold any word but those of a game, since the rule that follows says what
it means. A comment has nothing to explain it, so it may hold only words of opinion.
"""

import re
from collections.abc import Iterator

from mao.language.reader.machinery.lexicon import GAME_WORDS, OPINIONS, SMALL_TALK, word_set
from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.pieces import Aside
from mao.language.reader.machinery.tokens import MARKS, Token
from mao.language.reader.talk.speech import WORD_COST, could_matter, is_card, runs_on
from mao.language.vocabulary import NUMBERS

_LONGEST_NAME = 5
_COST = 8 * WORD_COST  # so that any reading which uses the words comes first
_ARTICLES = frozenset({"a", "an", "the"})
_REASONS = frozenset({"because", "cos", "coz", "cuz", "bc", "since"})
_OF_ITSELF = frozenset({"it", "they", "that", "i", "im", "we"})
_PROPOSALS = word_set("one rule idea suggestion proposal addition favourite classic tradition")
# "For" is not among these, since a rule for somebody does not bind everyone.
_PREFACING = word_set("i me my we us our from at in up more got get make made do so and but")
_FATES = word_set("cursed blessed sacred haunted promoted demoted wicked charmed doomed jinxed")
_LIMITING = word_set("not no never on can play played go")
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
    done = token.word.endswith("ed") and token.word not in _FATES  # "doubled", "scrapped"
    doer = re.sub(r"(.)\1?ers?$", r"\1", token.word)  # "blockers", "skippers"
    stems = {*token.senses, token.word.removesuffix("s"), doer, doer + "e"}
    known = not stems.isdisjoint(GAME_WORDS | {"skip", "swap", "reverse", *NUMBERS[2:]})
    return could_matter(token) or manner or done or known


@grammar.finder("byname")
def _byname(search: Search, at: int) -> Iterator[Found]:
    for end, token in enumerate(search.tokens[at : at + _LONGEST_NAME], at + 1):
        somebodys = end == at + 1 and search.typed(at, end).endswith(("'s", "’s"))
        if not token.word.isalpha() or somebodys or _is_game_word(token):
            return
        if token.word not in _ARTICLES:
            yield Found(end, True, _COST)


@grammar.finder("nickname")
def _nickname(search: Search, at: int) -> Iterator[Found]:
    """A noun or an opinion. "Contagious" and "explode" may be what the rule is."""
    for found in search.find("byname", at):
        first, last = search.tokens[at], search.tokens[found.end - 1]
        plural = last.word.endswith(("s", "men")) and not last.word.endswith(("ss", "us"))
        proper = search.typed(found.end - 1, found.end).istitle()
        if first.word in _ARTICLES or plural or proper or last.word in OPINIONS | _FATES:
            yield found


# How a remark begins, and an order never does.
grammar.synonyms(
    remarking="[and | but] ((it | that | this | they) (be | will be | deserve | have | get | make)"
    "| i | im | you [all] (should know | know | will (learn | thank | love | hate) | deserve"
    "| be welcome) | we [all] (be | know | hate | love) | sorry | blame | trust"
    "| do not (blame | judge | worry | hate) | no)"
)


@grammar.finder("comment", SMALL_TALK | OPINIONS)
def _comment(search: Search, at: int) -> Iterator[Found]:
    """ "It was getting boring", "you should know better"."""
    end = _clause_end(search, at)
    clause = search.tokens[at:end]
    idle = all(token.word in SMALL_TALK | OPINIONS and not token.quoted for token in clause)
    opines = idle and any(token.word in OPINIONS for token in clause)
    if opines and search.find("remarking", at) and _stands_alone(search, at):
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
    limits = any(token.senses & _LIMITING for token in clause) and any(map(is_card, clause))
    if explains and not limits and not any(map(runs_on, clause)):
        yield Found(end, True, _COST)


@grammar.finder("preface", word_set("just a another my our here little quick easy simple new fun"))
def _preface(search: Search, at: int) -> Iterator[Found]:
    """ "Just a little one from me", "an idea I got at school"."""
    end = _clause_end(search, at)
    clause = search.tokens[at:end]
    idle = all(token.word in _PREFACING or not _is_game_word(token) for token in clause)
    if idle and any(token.word in _PROPOSALS for token in clause[1:]):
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


grammar.silence("byname", "nickname", "comment", "preface", "stress")
grammar.table("piece", {"<comment>": Aside(), "<stress>": Aside("no more")})
grammar.synonyms(
    christening="[and] (that | this | it | which) (be [called | known as] | make it) <articled>"
    "<byname> | (we | i) call (that | this | it) <byname> | (that | this | it | which) be"
    "(called | known as) (<byname> | <name_quoted>) | (means | it be) <byname> (time | mode"
    "| rules)",
)
grammar.table("name_quoted", {"[a | the] <quoted>": True})
grammar.silence("name_quoted")
grammar.table("piece", {"<christening>": Aside("named")})
