"""The forgiving reader: what a player types, to a rule."""

from mao.language.parser import parse
from mao.language.tree import Rule


def read(text: str) -> Rule:
    return parse(text.strip())
