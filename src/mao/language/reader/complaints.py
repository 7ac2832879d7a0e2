"""What to tell the author of a text that was not understood."""

from mao.language.reader.matcher import Search, grammar
from mao.language.reader.tokens import MARKS, Token

_NO_NAMES = "A rule binds everyone alike, so it cannot name a person"
_SELF = {"i", "me", "my", "myself", "im"}
_OF_A_PERSON = {"must", "has", "draws", "says", "picks", "plays", "takes", "misses", "gets", "can"}
_BEFORE_A_PERSON = {"except", "with", "skip", "skips", "but", "and", "unless", "if", "when"}
_LONGEST_QUOTE = 70


def complaint(search: Search) -> str:
    tokens, at = search.tokens, search.understood
    if at == len(tokens):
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
            return f'{_NO_NAMES}: "{search.typed(index, index + 1)}".'
    objections = [objection for objection in search.objections if objection[0] > at]
    if objections:
        return min(objections, key=lambda objection: objection[0])[1]
    if any("joker" in token.senses for token in tokens[at:]):
        return "There are no jokers in the pack."
    end = next((i for i in range(at + 1, len(tokens)) if tokens[i].word in MARKS), len(tokens))
    return f"I did not understand {_quote(search.typed(at, end))}."


def _quote(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}…"'


def _is_strange(token: Token) -> bool:
    return (
        token.word.isalpha() and not token.quoted and not token.senses & grammar.vocabulary - _SELF
    )


def _is_person(search: Search, at: int) -> bool:
    tokens = search.tokens
    if tokens[at].word in _SELF:
        return True
    before = tokens[at - 1].word if at else ""
    after = tokens[at + 1].word if at + 1 < len(tokens) else ""
    capital = search.typed(at, at + 1).istitle()
    if capital and before in _BEFORE_A_PERSON:
        return True
    opens = not at or before in MARKS or before in _BEFORE_A_PERSON
    passive = "be" in search.senses[min(at + 2, len(tokens))]
    return (
        after in _OF_A_PERSON
        and not passive
        and (capital or opens)
        and "joker" not in tokens[at].senses
    )
