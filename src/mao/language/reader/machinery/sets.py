"""Sets of cards that can hold the joker, so that "a jack or a joker" is a list like any other."""

from typing import Final

from mao.language import cardsets
from mao.language import tree as t
from mao.language.cardsets import CardSet, has_joker, names_joker

JOKER: Final[CardSet] = frozenset({(0, "S")})


def members(kind: t.Kind) -> CardSet:
    """The joker is among them only where it was named."""
    plain = cardsets.members(kind)
    return plain | JOKER if names_joker(kind) and has_joker(kind) else plain


def kind_of(cards: CardSet) -> t.Kind:
    if not cards & JOKER:
        return cardsets.kind_of(cards)
    if cards == JOKER:
        return t.Joker()
    return cardsets.normal_kind(t.Either((cardsets.kind_of(cards - JOKER), t.Joker())))
