"""The forgiving reader: what a player types, to a rule.

The text becomes tokens, small phrases that combine cover them (`matcher`), the pieces so found are
cut out in every possible way (`sentence`), and each cut is put together (`assembly`). Two things
always hold. Every word belongs to some phrase, so nothing is half understood. And if the best cuts
give different rules, the author is shown both and neither is taken.
"""

import re
from contextlib import suppress
from functools import lru_cache

from mao.language import tree as t
from mao.language.errors import Unparsed, Unreadable
from mao.language.normal import normalise
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import bans, basics, conditions, cues, fits, kinds, orders, relations, runs
from mao.language.reader.assembly import assemble
from mao.language.reader.complaints import complaint
from mao.language.reader.matcher import Search, Tangled, grammar
from mao.language.reader.outcomes import Misfit
from mao.language.reader.sentence import cuts
from mao.language.reader.tokens import tokenise
from mao.model.actions import MAX_RULE

__all__ = ["read"]

# Importing these adds their phrases to the grammar.
_PHRASE_BOOKS = (basics, kinds, relations, runs, conditions, cues, orders, fits, bans)
_HONOUR = re.compile(
    r"(?:on (?:your|ur|my|our) honou?r|honou?r(?: rule| system)?) ?(?::|-|–|—|,) ?(.*)",
    re.IGNORECASE,
)
_WRAPPED = re.compile(r"[\"“]([^\"“”]*)[\"”]\.?")


@lru_cache(maxsize=512)
def read(text: str) -> t.Rule:
    """The rule that this text means, in normal form. Raises Unreadable, with the reason."""
    text = " ".join(text.split())
    try:
        return parse(text)
    except Unparsed:
        return _casual_or_retyped(text)
    except Unreadable as breach:
        # It looks canonical. If it means nothing else either, the parser's reason is the better.
        with suppress(Unreadable):
            return _casual(text)
        raise breach from None


def _casual_or_retyped(text: str) -> t.Rule:
    """A read-back that is typed in again may lose its stop and gain curly quotes."""
    try:
        return _casual(text)
    except Unreadable:
        with suppress(Unreadable):
            return parse(re.sub("[“”]", '"', text).removesuffix(".") + ".")
        raise


def _casual(text: str) -> t.Rule:
    if honour := _HONOUR.fullmatch(text):
        if not honour[1]:
            raise Unreadable("Write the rule after the colon.")
        wrapped = _WRAPPED.fullmatch(honour[1])
        return normalise(t.Honour(wrapped[1] if wrapped else honour[1]))
    if len(text) > MAX_RULE:
        raise Unreadable(f"That is too long: a rule has at most {MAX_RULE} characters.")
    tokens = tokenise(text, grammar.vocabulary)
    if not tokens:
        raise Unreadable('Type a rule, such as: queens say "hail".')
    try:
        return _best(Search(grammar, text, tokens))
    except (Tangled, RecursionError):
        raise Unreadable("That is too tangled for me to follow. Try fewer words.") from None


def _best(search: Search) -> t.Rule:
    readings: dict[t.Rule, None] = {}
    reason, least = None, 0
    for pieces, cost in sorted(cuts(search), key=lambda cut: cut[1]):
        if readings and cost > least:
            break
        search.spend(40)
        try:
            readings |= dict.fromkeys([normalise(rule) for rule in assemble(pieces)])
            least = cost
        except Misfit:
            continue
        except Unreadable as error:
            reason = reason or str(error)
    if len(readings) > 1:
        first, second = sorted(map(write, readings))[:2]
        raise Unreadable(f"That could mean two things. Either: {first} Or: {second}")
    if not readings:
        raise Unreadable(reason or complaint(search))
    rule = next(iter(readings))
    if len(write(rule)) > 2 * MAX_RULE:
        raise Unreadable("Written out in full, that rule is too long. Try a simpler one.")
    return rule
