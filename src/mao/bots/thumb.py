"""The rules of thumb: what a play is worth, judged by the hand that it leaves.

The weights were fitted by self-play at two-player Mau Mau. They are on the scale of `weighing`.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from mao.bots.traits import BIT, Tempo, Traits
from mao.bots.weighing import THE_ROUND
from mao.model.cards import SUIT, Card, Suit

# For the cards that stay in the hand
FIRST_FREE, MORE_FREE = 2.4, 1.5
ATTACK: Final = 1.5  # it is also the best answer to one
AGAIN, LINKED_AGAIN = -2.4, -1.1  # without and with a card to follow it: better used than kept
# For the share of the pack that they go on. Odd cards should go while they can, and what is left
# should run on from one card to the next.
SPREAD: Final = -15.5

# For the card that is left on top
FOLLOW, FOLLOW_AND_OUT = 2.0, 9.0
SAME_SUIT: Final = 0.2  # for each card; it decides in a large hand, which goes on everything
ANOTHER_TURN: Final = 0.5

# Against the next player, by the cards that they hold: one, two, or more
NO_DANGER: Final = 3
ATTACKING: Final = (4.3, 2.9, 0.0)
DODGING: Final = (3.0, 1.0, 0.0)
THEIR_GAP: Final = (5.5, 0.8, 0.8)


class Rival(NamedTuple):
    """The next player."""

    held: int
    drew_on: Suit | None = None


class Holding(NamedTuple):
    free: int
    attacks: int
    agains: int  # that nothing in the hand follows
    linked: int
    goes_on: int  # leaving out the free cards


def holding(traits: Traits, hand: Sequence[Card]) -> Holding:
    free = attacks = agains = linked = goes_on = 0
    for card in hand:
        trait = traits[card]
        attacks += trait.tempo.attacks
        if trait.is_free:
            free += 1
            continue
        goes_on |= trait.goes_on
        if trait.tempo.again:
            is_linked = _is_linked(traits, hand, card)
            linked, agains = linked + is_linked, agains + (not is_linked)
    return Holding(free, attacks, agains, linked, goes_on)


def _is_linked(traits: Traits, hand: Sequence[Card], card: Card) -> bool:
    for other in without(hand, card):
        if (trait := traits[other]).goes_on & BIT[card] and not trait.is_free:
            return True
    return False


def chain_for(plays: int, held: int) -> int:
    """How many further turns it can afford to look through. Each multiplies the work."""
    return (plays * held <= 150) + (plays * held <= 1000)


def worth(
    traits: Traits, rest: Sequence[Card], top: Card, tempo: Tempo, rival: Rival, chain: int
) -> float:
    """Of a play that leaves the `rest` in the hand, and is followed as `top`."""
    if not rest:
        return THE_ROUND
    danger = min(max(rival.held, 1), NO_DANGER) - 1
    total = ATTACKING[danger] * tempo.attacks + DODGING[danger] * tempo.dodges
    if tempo.again and chain:
        onward = [
            worth(traits, without(rest, card), left, trait.tempo, rival, chain - 1)
            for card in dict.fromkeys(rest)
            if (trait := traits[card]).goes_on & BIT[top] and not trait.is_offence
            for left in trait.leaves
        ]
        if onward:
            return total + ANOTHER_TURN + max(onward)
        total -= ANOTHER_TURN  # it is spent on a draw
    free, attacks, agains, linked, goes_on = holding(traits, rest)
    total += (free and FIRST_FREE + MORE_FREE * (free - 1)) + ATTACK * attacks
    total += AGAIN * agains + LINKED_AGAIN * linked
    total += SPREAD * goes_on.bit_count() / traits.layout.pack
    suit = SUIT[top]
    if goes_on & BIT[top]:
        in_suit = [SUIT[card] for card in rest].count(suit)
        total += FOLLOW_AND_OUT if in_suit == len(rest) == 1 else FOLLOW + SAME_SUIT * in_suit
    if suit and suit == rival.drew_on and not (tempo.attacks or tempo.dodges or tempo.again):
        total += THEIR_GAP[danger]
    return total


def least_use(traits: Traits, cards: Sequence[Card]) -> Card:
    """The card to give away: one of the shortest suit."""
    suits = [SUIT[card] for card in cards]
    return min(cards, key=lambda card: (traits[card].is_free, suits.count(SUIT[card])))


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest
