"""Cards. A card is its own name, such as "7H" or "10S"; twins from two packs are equal."""

import re
from typing import Final, Literal, NewType

from msgspec import Struct

from mao.model.errors import Malformed

Card = NewType("Card", str)
Suit = Literal["S", "H", "D", "C"]

SUITS: Final[tuple[Suit, ...]] = ("S", "H", "D", "C")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS: Final = tuple(range(ACE, KING + 1))

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES: Final = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
RANK_SIGNS: Final = {r: str(r) for r in RANKS} | {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
SUIT_NAMES: Final[dict[Suit, str]] = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS: Final[dict[Suit, str]] = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

CARD: Final = {(r, s): Card(RANK_SIGNS[r] + s) for s in SUITS for r in RANKS}
PACKS: Final[dict[int, tuple[Card, ...]]] = {
    52: tuple(CARD.values()),
    32: tuple(card for (rank, _), card in CARD.items() if rank == ACE or rank >= 7),
}

# A joker has rank 0 and no suit. Once a suit has been named for it, it is followed as "0H" or such.
JOKER: Final = Card("JK")
EVERY_CARD: Final = (*PACKS[52], JOKER)
CARD.update({(0, suit): Card(f"0{suit}") for suit in SUITS})

RANK: Final = {card: rank for (rank, _), card in CARD.items()} | {JOKER: 0}
SUIT: Final[dict[Card, Suit | None]] = {card: suit for (_, suit), card in CARD.items()}
SUIT[JOKER] = None
COLOUR: Final = {card: suit and ("red" if suit in "HD" else "black") for card, suit in SUIT.items()}


class Laid(Struct, frozen=True, omit_defaults=True, gc=False, cache_hash=True):
    """A card on the pile. The three cards differ only where a rule made them."""

    card: Card
    acts_as: Card
    follows_as: Card
    # What its player said of it, which everybody heard, whether or not a rule gave it force.
    declared: Card | None = None
    named: Suit | None = None


PLAIN: Final = {card: Laid(card, card, card) for card in EVERY_CARD}


_SUIT_SPELT: Final[dict[str, Suit]] = {
    spelling: suit
    for (suit, name), hollow in zip(SUIT_NAMES.items(), "♤♡♢♧", strict=True)
    for spelling in (suit.lower(), name, name.removesuffix("s"), SUIT_SIGNS[suit], hollow)
}
_RANK_SPELT: Final = {"t": 10, "deuce": 2, "knave": JACK} | {
    spelling: rank for rank in RANKS for spelling in (RANK_SIGNS[rank].lower(), RANK_NAMES[rank])
}
_RANK_TYPED, _SUIT_TYPED = (f"({'|'.join(spelt)})" for spelt in (_RANK_SPELT, _SUIT_SPELT))
_RANK_FIRST: Final = re.compile(f"{_RANK_TYPED} ?(?:of ?)?{_SUIT_TYPED}")
_SUIT_FIRST: Final = re.compile(f"{_SUIT_TYPED} ?{_RANK_TYPED}")


def _bare(text: str) -> str:
    """Without case, punctuation, an article, or the mark that makes a suit's sign an emoji."""
    words = re.sub(r"[-_.,!\ufe0e\ufe0f]", " ", text.lower()).split()
    return " ".join(words[1:] if words[:1] in (["the"], ["my"]) else words)


def find_card(text: str) -> Card | None:
    """However it is typed: `7H`, `7♥`, `10 d`, `th`, `queen spades`, `the seven of hearts`."""
    bare = _bare(text)
    if found := _RANK_FIRST.fullmatch(bare):
        return CARD[_RANK_SPELT[found[1]], _SUIT_SPELT[found[2]]]
    if found := _SUIT_FIRST.fullmatch(bare):
        return CARD[_RANK_SPELT[found[2]], _SUIT_SPELT[found[1]]]
    return JOKER if bare in ("jk", "joker") else None


def parse_card(text: str) -> Card:
    if (card := Card(text) if text in PLAIN else find_card(text)) is None:
        raise Malformed(f"{text!r} is not a card. Cards are written like 7H, 10S or QD.")
    return card


def parse_suit(text: str) -> Suit:
    if (suit := _SUIT_SPELT.get(_bare(text))) is None:
        raise Malformed(f"{text!r} is not a suit. The suits are S, H, D and C.")
    return suit


def pack_of(size: int, jokers: int) -> tuple[Card, ...]:
    return PACKS[size] + (JOKER,) * jokers


def card_name(card: Card) -> str:
    """As it is spoken: "queen of spades"."""
    suit = SUIT[card]
    return f"{RANK_NAMES[RANK[card]]} of {SUIT_NAMES[suit]}" if suit and RANK[card] else "joker"


def card_sign(card: Card) -> str:
    """As it is printed: "Q♠"."""
    suit = SUIT[card]
    return RANK_SIGNS.get(RANK[card], "Joker") + (SUIT_SIGNS[suit] if suit else "")
