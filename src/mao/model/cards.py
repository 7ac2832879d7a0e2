"""Cards. A card is its own name, such as "7H" or "10S"; twins from two packs are equal."""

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


class Laid(Struct, frozen=True, omit_defaults=True):
    """A card on the pile. The three cards differ only where a rule made them."""

    card: Card
    acts_as: Card
    follows_as: Card
    # What its player said of it, which everybody heard, whether or not a rule gave it force.
    declared: Card | None = None
    named: Suit | None = None


PLAIN: Final = {card: Laid(card, card, card) for card in EVERY_CARD}


def parse_card(text: str) -> Card:
    card = Card(text.strip().upper())
    if card not in PLAIN:
        raise Malformed(f"{text!r} is not a card. Cards are written like 7H, 10S or QD.")
    return card


def parse_suit(text: str) -> Suit:
    for suit in SUITS:
        if text.strip().lower() in (suit.lower(), SUIT_NAMES[suit], SUIT_SIGNS[suit]):
            return suit
    raise Malformed(f"{text!r} is not a suit. The suits are S, H, D and C.")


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
