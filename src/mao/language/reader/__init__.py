"""The forgiving reader: what a player types, to a rule.

The text becomes tokens, and small phrases that combine cover them (`machinery`). The phrases are
kept by subject, in `nouns`, `occasions`, `talk`, `deeds`, `laying` and `asides`. In `sentences`,
the pieces so found are cut out in every possible way (`sentence`), each cut is put together
(`assembly`), and sentences are joined (`passages`).

Two things always hold. Every word belongs to some phrase, so nothing is half understood. And if the
best cuts give different rules, the author is shown them and none is taken.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pkgutil import walk_packages

from mao.language import tree as t
from mao.language.errors import NO_NAMES, Unparsed, Unreadable
from mao.language.limits import walk
from mao.language.normal import conjuncts, normalise
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader.machinery.matcher import Search, Tangled, grammar
from mao.language.reader.machinery.pieces import together, topic_of
from mao.language.reader.machinery.tokens import tokenise
from mao.language.reader.sentences.complaints import complaint, refuse_names, requoted
from mao.language.reader.sentences.doubts import AMBIGUOUS, doubt_about
from mao.language.reader.sentences.passages import Passage
from mao.language.reader.sentences.rewordings import as_anybody, with_ranges
from mao.model.actions import MAX_READING, MAX_RULE

__all__ = ["read"]

# Importing a phrase book adds its phrases to the grammar.
for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)

_HONOUR = re.compile(
    r"(?:on (?:your|ur|my|our) honou?r|honou?r(?: rule| system)?) ?(?::|-|–|—|,) ?(.*)",
    re.IGNORECASE,
)
_WRAPPED = re.compile(r"[\"“]([^\"“”]*)[\"”]\.?")
_MOST_OFFERED = 4
_WHICH_RANKS = 'Tables differ on which cards are low or high. Give the ranks: "two to five".'


def read(text: str, names: Iterable[str] = ()) -> t.Rule:
    """The rule that this text means, in normal form. Raises Unreadable, with the reason.

    `names` are those of the people at the table, whom no rule may single out.
    """
    text = " ".join(text.split())
    if len(text) > MAX_READING:
        raise Unreadable(f"That is too long: a rule has at most {MAX_RULE} characters.")
    people = frozenset(name.casefold() for name in names)
    rule = _read(text, people)
    for part in walk(rule) if people else ():
        # Only these can hold a word of the author's own that is not there to be said.
        if isinstance(part, t.Honour) or (isinstance(part, t.MustDo) and "point" in part.gesture):
            refuse_names(part.text if isinstance(part, t.Honour) else text, people)
    return rule


@lru_cache(maxsize=512)
def _read(text: str, names: frozenset[str]) -> t.Rule:
    try:
        return parse(text)
    except Unparsed:
        return _casual_or_retyped(text, names)
    except Unreadable as breach:
        # It looks canonical. If it means nothing else either, the parser's reason is the better.
        with suppress(Unreadable):
            return _casual(text, names)
        raise breach from None


def _casual_or_retyped(text: str, names: frozenset[str]) -> t.Rule:
    """A read-back that is typed in again may lose its stop and gain curly quotes."""
    with suppress(Unreadable):
        return _with_jokers(parse(re.sub("[“”]", '"', text).removesuffix(".") + "."))
    return _casual(text, names)


def _casual(text: str, names: frozenset[str]) -> t.Rule:
    if honour := _HONOUR.fullmatch(text):
        if not honour[1]:
            raise Unreadable("Write the rule after the colon.")
        wrapped = _WRAPPED.fullmatch(honour[1])
        return normalise(t.Honour(wrapped[1] if wrapped else honour[1]))
    if len(text) > MAX_RULE:
        raise Unreadable(f"That is too long: a rule has at most {MAX_RULE} characters.")
    search = Search(grammar, text, tokenise(text, grammar.vocabulary, names))
    if not search.tokens:
        raise Unreadable('Type a rule, such as: queens say "hail".')
    try:
        passage = Passage(search)
        rules = [_with_jokers(rule) for rule in passage.readings()]
    except (Tangled, RecursionError):
        raise Unreadable("That is too tangled for me to follow. Try fewer words.") from None
    if len(rules) > 1:
        raise Unreadable(AMBIGUOUS, _written(rules))
    if not rules:
        refuse_names(text, names)
        raise _refusal(search, passage)
    if doubt := doubt_about(rules[0], search.tokens):
        raise Unreadable(doubt[0], _written(doubt[1]))
    if len(write(rules[0])) > MAX_READING:
        raise Unreadable("Written out in full, that rule is too long. Try a simpler one.")
    return rules[0]


def _with_jokers(rule: t.Rule) -> t.Rule:
    """A rule about jokers alone would be idle without any."""
    sentences = t.sentences_in(rule)
    tests = [test for one in sentences for test in conjuncts(getattr(one, "condition", None))]
    needed = t.Joker() in map(topic_of, sentences) or t.Beneath(t.Joker()) in tests
    if not needed or any(isinstance(s, t.Jokers) for s in sentences):
        return rule
    return normalise(together(t.Jokers(), rule))


def _refusal(search: Search, passage: Passage) -> Unreadable:
    if ranged := _if_reworded(search, with_ranges(search.text)):
        return Unreadable(_WHICH_RANKS, _written(ranged))
    reason = passage.reason or complaint(search, lambda text: bool(_if_reworded(search, [text])))
    offers = _if_reworded(search, as_anybody(search.text))
    if not offers and not reason.startswith(NO_NAMES):
        offers = _if_reworded(search, filter(None, [requoted(search)])) or passage.opening
    return Unreadable(reason, _written([one for one in offers if not _bars_outright(one)]))


def _if_reworded(search: Search, texts: Iterable[str]) -> list[t.Rule]:
    """What the text would mean in these other words."""
    rules: list[t.Rule] = []
    with suppress(Tangled, RecursionError):
        for text in texts:
            again = Search(grammar, text, tokenise(text, grammar.vocabulary))
            again.share_patience(search)
            rules += Passage(again).readings()
    return rules


def _bars_outright(rule: t.Rule) -> bool:
    """What is left of a bar when its condition is not understood is nothing that anybody meant."""
    fits = (one for one in t.sentences_in(rule) if isinstance(one, t.Fit))
    return any(fit.verdict == "cannot" and fit.condition is None for fit in fits)


def _written(rules: list[t.Rule]) -> tuple[str, ...]:
    sentences = sorted({write(rule) for rule in rules})
    return tuple(one for one in sentences if len(one) <= MAX_READING)[:_MOST_OFFERED]
