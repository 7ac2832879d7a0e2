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
RANK: Final = {card: rank for (rank, _), card in CARD.items()}
SUIT: Final[dict[Card, Suit]] = {card: suit for (_, suit), card in CARD.items()}
COLOUR: Final = {card: "red" if suit in "HD" else "black" for card, suit in SUIT.items()}

PACKS: Final[dict[int, tuple[Card, ...]]] = {
    52: tuple(RANK),
    32: tuple(card for card, rank in RANK.items() if rank == ACE or rank >= 7),
}


class Laid(Struct, frozen=True, omit_defaults=True):
    """A card on the pile. The three cards differ only where a rule made them."""

    card: Card
    acts_as: Card
    follows_as: Card
    # What its player said of it, which everybody heard, whether or not a rule gave it force.
    declared: Card | None = None
    named: Suit | None = None


PLAIN: Final = {card: Laid(card, card, card) for card in RANK}


def parse_card(text: str) -> Card:
    card = Card(text.strip().upper())
    if card not in RANK:
        raise Malformed(f"{text!r} is not a card. Cards are written like 7H, 10S or QD.")
    return card


def parse_suit(text: str) -> Suit:
    for suit in SUITS:
        if text.strip().lower() in (suit.lower(), SUIT_NAMES[suit], SUIT_SIGNS[suit]):
            return suit
    raise Malformed(f"{text!r} is not a suit. The suits are S, H, D and C.")


def card_name(card: Card) -> str:
    """As it is spoken: "queen of spades"."""
    return f"{RANK_NAMES[RANK[card]]} of {SUIT_NAMES[SUIT[card]]}"


def card_sign(card: Card) -> str:
    """As it is printed: "Q♠"."""
    return RANK_SIGNS[RANK[card]] + SUIT_SIGNS[SUIT[card]]
