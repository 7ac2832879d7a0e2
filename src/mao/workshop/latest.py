"""Reading a rule at a table, where "the last rule" is a rule that can be quoted."""

from collections.abc import Iterable

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.normal import normalise
from mao.language.parser import parse
from mao.language.reader import read
from mao.language.reader.latest import scraps_latest

NOT_TOLD = "You have not been told the last rule, so you cannot scrap it."


def read_after(text: str, latest: str | None, names: Iterable[str] = ()) -> t.Rule:
    """`latest` is the last added rule: None if there is none, and empty if it is hidden."""
    if latest is None or not scraps_latest(text):
        return read(text, names)
    if not latest:
        raise Unreadable(NOT_TOLD)
    return normalise(t.Several(tuple(map(t.Repeal, t.sentences_in(parse(latest))))))
