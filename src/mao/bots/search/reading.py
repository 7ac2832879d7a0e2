"""Reading a hand from its plays: whoever laid a card seldom held a much better one."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from mao.bots.thumb import Rival, without, worth
from mao.bots.traits import BIT, Traits
from mao.model.cards import Card

SLACK: Final = 0.5  # by so much the rules of thumb may prefer another play
MOST_CHOICES: Final = 4  # that are remembered of one player
LARGEST_READ: Final = 12  # one play says next to nothing about a larger hand


class Choice(NamedTuple):
    """A card that somebody laid."""

    card: Card
    follows_as: Card
    fitting: int  # the `BIT`s of all that they might have laid instead
    rival: Rival


def explains(traits: Traits, hand: Sequence[Card], choices: Sequence[Choice]) -> bool:
    """Whether these were good plays, for somebody whom they left with this hand."""
    rest = list(hand)
    for card, follows_as, fitting, rival in reversed(choices):
        before = [*rest, card]
        others = [
            worth(traits, without(before, other), top, trait.tempo, rival, 1)
            for other in before
            if BIT[other] & fitting and not (trait := traits[other]).is_offence
            for top in trait.leaves
            if (other, top) != (card, follows_as)
        ]
        if others:
            chosen = worth(traits, rest, follows_as, traits[card].tempo, rival, 1)
            if max(others) > chosen + SLACK:
                return False
        rest = before
    return True
