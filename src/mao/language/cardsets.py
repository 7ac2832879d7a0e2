"""Kinds of card as sets, so that two descriptions of the same cards give the same tree."""

from functools import lru_cache
from typing import Final, assert_never

from mao.language.errors import Unreadable
from mao.language.tree import Cards, Disguised, Either, Except, Joker, Kind
from mao.model.cards import RANK, RANKS, SUIT, SUITS, Card, Suit

CardSet = frozenset[tuple[int, Suit]]

FACES: Final = (11, 12, 13)
EVENS: Final = RANKS[1::2]
ODDS: Final = RANKS[::2]
PRIMES: Final = (2, 3, 5, 7, 11, 13)
COLOURS: Final[dict[str, tuple[Suit, ...]]] = {"red": ("H", "D"), "black": ("S", "C")}


def is_kind(kind: Kind, card: Card, printed: Card) -> bool:
    if isinstance(kind, Cards):
        ranks, suits = kind.ranks, kind.suits
        return (not ranks or RANK[card] in ranks) and (not suits or SUIT[card] in suits)
    match kind:
        case Either(kinds):
            return any(is_kind(one, card, printed) for one in kinds)
        case Except(wanted, but):
            return is_kind(wanted, card, printed) and not is_kind(but, card, printed)
        case Disguised(face):
            return card != printed and is_kind(face, printed, printed)
        case Joker():
            return RANK[card] == 0 or RANK[printed] == 0
        case _:
            assert_never(kind)


@lru_cache(maxsize=2048)
def members(kind: Kind) -> CardSet:
    """The cards of this kind, disguises and jokers aside."""
    match kind:
        case Cards(ranks, suits):
            return frozenset((r, s) for r in ranks or RANKS for s in suits or SUITS)
        case Either(kinds):
            return frozenset().union(*map(members, kinds))
        case Except(whole, but):
            return members(whole) - members(but)
        case Disguised() | Joker():
            return frozenset()


def disguises(kind: Kind) -> CardSet:
    """The cards that are of this kind while they stand for another."""
    match kind:
        case Disguised(printed):
            return members(printed)
        case Either(kinds):
            return frozenset().union(*map(disguises, kinds))
        case Except(whole, but) if disguises(whole) or disguises(but):
            raise Unreadable("A card in disguise cannot be part of an exception.")
    return frozenset()


PACK: Final = members(Cards())


def names_joker(kind: Kind) -> bool:
    """Whether the joker is spoken of, to take it in or to leave it out."""
    match kind:
        case Either(kinds):
            return any(map(names_joker, kinds))
        case Except(whole, but):
            return names_joker(whole) or names_joker(but)
    return kind == Joker()


def has_joker(kind: Kind) -> bool:
    match kind:
        case Either(kinds):
            return any(map(has_joker, kinds))
        case Except(whole, but):
            return has_joker(whole) and not has_joker(but)
    return kind in (Joker(), Cards())


@lru_cache(maxsize=2048)
def normal_kind(kind: Kind) -> Kind:
    plain, disguised = members(kind), disguises(kind)
    if not plain <= PACK or not disguised <= PACK:
        raise Unreadable("That card is not in the pack.")
    jokers = [Joker()] if names_joker(kind) and has_joker(kind) else []
    if not disguised and (plain or not jokers):
        simple = kind_of(plain)
        if not names_joker(kind) or has_joker(simple) == has_joker(kind):
            return simple
        if not jokers:
            return Except(Cards(), _either([*_blocks(PACK - plain), Joker()]))
    return _either([*_blocks(plain), *map(Disguised, _blocks(disguised)), *jokers])


def _either(kinds: list[Kind]) -> Kind:
    return kinds[0] if len(kinds) == 1 else Either(tuple(kinds))


@lru_cache(maxsize=2048)
def kind_of(cards: CardSet) -> Kind:
    """The one tree for these cards."""
    if not cards:
        raise Unreadable("No card is like that, so the rule could never apply.")
    hull = _hull(cards)
    missing = members(hull) - cards
    if not missing:
        return hull
    if 2 * len(missing) < len(cards) and members(_hull(missing)) == missing:
        return Except(hull, _hull(missing))
    return Either(_blocks(cards))


def _hull(cards: CardSet) -> Cards:
    ranks = tuple(sorted({rank for rank, _ in cards}))
    suits = tuple(suit for suit in SUITS if any(s == suit for _, s in cards))
    return Cards(() if ranks == RANKS else ranks, () if suits == SUITS else suits)


def _blocks(cards: CardSet) -> tuple[Cards, ...]:
    """Ranks grouped by the suits that they come in, then the whole suits."""
    whole = tuple(suit for suit in SUITS if members(Cards((), (suit,))) <= cards)
    groups: dict[tuple[Suit, ...], list[int]] = {}
    for rank in RANKS:
        suits = tuple(suit for suit in SUITS if (rank, suit) in cards)
        if suits != whole:
            groups.setdefault(suits, []).append(rank)
    blocks = [Cards(tuple(ranks), suits) for suits, ranks in groups.items()]
    return tuple(_hull(members(b)) for b in blocks + ([Cards((), whole)] if whole else []))
