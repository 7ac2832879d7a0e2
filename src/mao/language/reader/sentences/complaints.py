"""What to tell the author of a text that was not understood."""

import re
from collections.abc import Callable
from itertools import takewhile

from mao.language.errors import NO_NAMES, Unreadable
from mao.language.reader.machinery.lexicon import word_set
from mao.language.reader.machinery.matcher import Search, grammar
from mao.language.reader.machinery.tokens import MARKS, Token

_SELF = {"i", "me", "my", "myself", "im"}
# Beside these, "I", "me" and "my" are a player. Elsewhere they are the author talking.
_AFTER_I = word_set("""can may must play put lay draw pick take skip go get win say knock start deal
    choose miss swap exempt immune""")
_AFTER_MY = word_set("turn go hand card cards left right")
_BEFORE_ME = {
    "except",
    "but",
    "skip",
    "skips",
    "with",
    "to",
    "for",
    "only",
    "after",
    "before",
    "at",
}
_OF_A_PERSON = {"must", "has", "draws", "says", "picks", "plays", "takes", "misses", "gets", "can"}
_BEFORE_A_PERSON = {"except", "with", "skip", "skips", "but", "and", "unless", "if", "when"}
_ENDS_SPEECH = MARKS - {":"} | {"if", "when", "whenever", "unless", "except"}
_OCCASIONS = {"on", "for", "with"}
_LONGEST_QUOTE = 70
_MOST_SAID = 12
_QUOTE_THEM = "quotation marks"


def complaint(search: Search, is_a_rule: Callable[[str], bool]) -> str:
    tokens, at = search.tokens, search.understood
    if all(token.word in MARKS for token in tokens[at:]):
        return f"I know these words, but not how they make one rule: {_quote(search.text)}."
    while at < len(tokens) - 1 and tokens[at].word in MARKS:
        at += 1
    # A word that no phrase knows may be a name, unless it is to be said.
    spoken = {
        place
        for (name, start), found in search.found.items()
        if name == "unquoted"
        for place in range(start, max((one.end for one in found), default=start))
    }
    strange = [i for i, token in enumerate(tokens) if i not in spoken and _is_strange(token)]
    for index in strange:
        if _is_person(search, index):
            return f'{NO_NAMES}: "{search.typed(index, index + 1)}".'
    objections = [objection for objection in search.objections if objection[1] > at]
    for start, end, why in sorted(objections, key=lambda objection: objection[1]):
        # In "say hi on blue cards" the words to say are plain, and quoting them all makes no rule.
        has_words = _QUOTE_THEM in why and search.found.get(("unquoted", start))
        if not has_words or is_a_rule(_in_quotes(search, start, end)):
            return why
        at = next((i for i in range(start + 1, at) if tokens[i].word in _OCCASIONS), at)
    end = next((i for i in range(at + 1, len(tokens)) if tokens[i].word in MARKS), len(tokens))
    return f"I did not understand {_quote(search.typed(at, end))}."


def refuse_names(text: str, names: frozenset[str]) -> None:
    """Words to be said may hold any name, and a player called Jack does not own the card."""
    unquoted = re.sub(r'["“][^"“”]*["”]', " ", text)
    for name in sorted(names - grammar.vocabulary):
        found = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", unquoted, re.IGNORECASE)
        if found and len(name) > 1:
            raise Unreadable(f'{NO_NAMES}: "{found[0]}".')


def requoted(search: Search) -> str | None:
    """The text with quotation marks round a short part that may be words to say."""
    tokens, start, end = search.tokens, search.understood, len(search.tokens)
    spans = [(at, to) for at, to, why in search.objections if _QUOTE_THEM in why]
    if spans:
        start, end = max(spans, key=lambda span: span[1] - span[0])
    elif not 0 < start < end or all(f.value in ("and", "stop") for f in search.find("link", start)):
        return None
    while start < end and tokens[start].word in MARKS:
        start += 1
    while start < end and tokens[end - 1].word in MARKS:
        end -= 1
    if not 0 < end - start <= (_MOST_SAID if spans else 2) or any(
        t.quoted or (t.word in _ENDS_SPEECH - MARKS and t is not tokens[start])
        for t in tokens[start:end]
    ):
        return None
    return _in_quotes(search, start, end)


def _in_quotes(search: Search, start: int, end: int) -> str:
    tokens = search.tokens
    before, after = search.text[: tokens[start].start], search.text[tokens[end - 1].end :]
    return f'{before}"{search.typed(start, end)}"{after}'


def _quote(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}…"'


def _is_strange(token: Token) -> bool:
    return (
        token.word.isalpha() and not token.quoted and not token.senses & grammar.vocabulary - _SELF
    )


def _is_person(search: Search, at: int) -> bool:
    tokens = search.tokens
    before = tokens[at - 1].word if at else ""
    after = tokens[at + 1].word if at + 1 < len(tokens) else ""
    if tokens[at].word in _SELF:
        return _is_author_playing(search, at, before)
    capital = search.typed(at, at + 1).istitle()
    if capital and before in _BEFORE_A_PERSON:
        return True
    opens = not at or before in MARKS or before in _BEFORE_A_PERSON
    passive = "be" in search.senses[min(at + 2, len(tokens))]
    return after in _OF_A_PERSON and not passive and (capital or opens)


def _is_author_playing(search: Search, at: int, before: str) -> bool:
    clause = takewhile(
        lambda place: search.tokens[place].word not in _ENDS_SPEECH, reversed(range(at))
    )
    if any(search.found.get(("say", place)) for place in clause):
        return False  # it is among the words to be said
    if search.tokens[at].word in ("me", "myself"):
        return before in _BEFORE_ME
    if search.tokens[at].word == "my":
        return not _AFTER_MY.isdisjoint(search.senses[at + 1])
    return any(not _AFTER_I.isdisjoint(senses) for senses in search.senses[at + 1 : at + 3])
