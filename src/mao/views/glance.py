"""A glance: the little of its view that a seat needs to play any card that fits.

It is shown only when the seat has something to do. `glancing.py` builds it.
"""

from msgspec import Struct

from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import Card, Laid
from mao.model.records import Debt, Duty


class Briefing(Struct, frozen=True):
    """What stays the same from one glance to the next."""

    seat: int
    rivals: tuple[int, ...]
    pack: int
    laws: Laws  # of the rules that this seat was told
    has_gaps: bool  # there are others


class Glance(Struct, gc=False):
    """In the seat's turn. All of it is as the rules that the seat was told would have it."""

    piles: int  # these two count up, as in a `Moment`
    turns: int
    hand: tuple[Card, ...]
    fits: list[Card]  # in alphabetical order, and twins once
    top: Laid
    debt: Debt | None
    has_drawn: bool
    scene: Scene | None  # only where those rules read more than the top card and the hand's size


class Errand(Struct, frozen=True):
    """What the table wants of the seat, other than a move."""

    pick_up: bool = False  # as the dealer, to start the round
    give_from: tuple[Card, ...] = ()  # one of these is to be handed over
    owed: tuple[Duty, ...] = ()
