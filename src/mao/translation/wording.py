"""One English text in a player's words. It depends on nothing that the player was not sent."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final

from mao.games.options import PROCEDURE
from mao.games.rulebook import GAMES, rulebook
from mao.language.words import number_name
from mao.model.actions import MAX_READING
from mao.model.cards import CARD, RANK, RANK_NAMES, SUIT, card_sign
from mao.translation.catalogue import ENGLISH, SLOT, Part, Suits, card_words, templates

# Only an echo of nonsense is longer, and matching it could take a long time.
_LONGEST: Final = MAX_READING + 200
_CARDS: Final = {card_sign(card): card for card in CARD.values() if RANK[card]}
_NUMBERS: Final = {number_name(number): number for number in range(1000)}


@dataclass(frozen=True)
class Wording:
    language: str = ENGLISH
    suits: Suits = "french"
    # The rule sentences that are translated. A player's rule may read like one of the game's own.
    sentences: frozenset[str] = frozenset()

    @cached_property
    def is_plain(self) -> bool:
        return self.language == ENGLISH and self.suits == "french"

    def of(self, part: Part, text: str) -> str:
        """A text that the catalogue does not have stays as it is."""
        if (
            self.is_plain
            or len(text) > _LONGEST
            or (part == "rules" and text not in self.sentences)
        ):
            return text
        return _translated(self, part, text)


@lru_cache(maxsize=4096)
def _translated(wording: Wording, part: Part, text: str) -> str:
    for english, translation in templates(wording.language, part):
        if found := english.fullmatch(text):
            return _filled(wording, translation, found)
    return text


def _filled(wording: Wording, translation: str, found: re.Match[str]) -> str:
    def fill(slot: re.Match[str]) -> str:
        english = found[slot["name"]]
        words = _slot(wording, slot["kind"], slot["form"] or "", english)
        opens = slot.start() == 0 and words != english
        return words[0].upper() + words[1:] if opens else words

    for old, new in card_words(wording.language, wording.suits).renamed.items():
        translation = re.sub(rf"\b{old}\b", new, translation)
    return SLOT.sub(fill, translation)


def _slot(wording: Wording, kind: str, form: str, english: str) -> str:
    match kind:
        case "card":
            return _card(wording, english)
        case "rank":
            return _rank(wording, english, form)
        case "cards" if wording.language != ENGLISH:
            number, _, noun = english.rpartition(" ")
            return wording.of("games", f"{_NUMBERS.get(number, number)} {noun}")
        case "count" if wording.language != ENGLISH:
            return str(_NUMBERS.get(english, english))
        case "option":
            return _option(wording, english)
        case "rule":
            return wording.of("rules", english)
        case "reason":
            return wording.of("refusals", english)
        case "call" | "duty":
            return wording.of("calls", english)
    return english


def _card(wording: Wording, sign: str) -> str:
    """By name, since a sign such as J♠ is not what the player's cards show."""
    words = card_words(wording.language, wording.suits)
    if sign not in _CARDS or (suit := SUIT[_CARDS[sign]]) is None:
        return sign
    rank = _rank(wording, RANK_NAMES[RANK[_CARDS[sign]]], "")
    return words.card.format(rank=rank, suit=words.suits[suit])


def _rank(wording: Wording, english: str, form: str) -> str:
    """`english` is such as "jack" or "a jack"."""
    article, _, name = english.rpartition(" ")
    forms = card_words(wording.language, wording.suits).ranks.get(name, {})
    return forms.get(form or ("a" if article else "name"), english)


def _option(wording: Wording, name: str) -> str:
    """By its label, where that is translated: its name is English."""
    offered = (PROCEDURE, *(rulebook(game).offered for game in GAMES))
    option = next((options[name] for options in offered if name in options), None)
    if option is None or option.spoiler or wording.language == ENGLISH:
        return name
    return wording.of("games", option.label)
