"""The sorts of word that the table knows, for rules such as "no names" and "no numbers"."""

from typing import Final, NamedTuple

from mao.language import tree as t
from mao.language.words import NUMBER_WORDS
from mao.model.cards import RANK_NAMES, SUIT_NAMES

_SWEARING = """damn hell crap shit fuck fucking bloody bastard bitch arse ass asshole bollocks
bugger piss dick wanker bullshit goddamn wtf"""
SWEAR_WORDS: Final = tuple(_SWEARING.split())

_CARDS = (*RANK_NAMES.values(), *(name.removesuffix("s") for name in SUIT_NAMES.values()), "joker")
_CARD_WORDS: Final = (*_CARDS, *(word + ("es" if word == "six" else "s") for word in _CARDS))


class Lore(NamedTuple):
    """What differs from table to table."""

    names: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()  # all that the rules can ask for

    def of(self, word: t.WordOf) -> tuple[str, ...]:
        return {
            "name": self.names,
            "number": NUMBER_WORDS,
            "card": _CARD_WORDS,
            "swear": SWEAR_WORDS,
            "phrase": self.phrases,
        }[word.sort]


NO_LORE: Final = Lore()
