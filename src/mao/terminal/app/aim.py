"""What Enter would do: the card, the stock or the button that is raised, and what goes with it."""

import time
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Final, Literal

from msgspec import Struct

from mao.model.actions import Moment
from mao.model.cards import Card, Suit
from mao.terminal.lines import in_order
from mao.terminal.prompts import Offer, Prompt, gift_owed, prompt, round_of
from mao.views.view import View

# Seconds. What changed less long ago than this cannot be what a key or a click was meant for.
REACTION = 0.3
STOCK: Final = "stock"
_WRITTEN: Final = {
    "rule YOUR WORDS": "Rule",
    "guess YOUR WORDS": "Guess",
    "send back REMARK": "Remark",
}


class Held(Struct, frozen=True):
    """A card in the hand, wherever it is sorted to."""

    card: Card
    twin: int = 0


Target = Held | Offer | Literal["stock"]


@dataclass
class Extras:
    declare: Card | None = None
    suit: Suit | None = None
    pick: int | None = None
    gestures: list[str] = field(default_factory=list)


class Aim:
    def __init__(self, view: View) -> None:
        self.target: Target | None = None
        self.extras = Extras()
        self.by_rank = False
        self.view, self.prompt = view, Prompt(())
        self.fresh: set[Held] = set()  # what came into the hand last
        self._moments: deque[tuple[float, Moment]] = deque(maxlen=100)
        self._offered_at = 0.0
        self.follow(view)

    @property
    def hand(self) -> list[Held]:
        cards = (round := round_of(self.view)) and round.hand
        held, twins = [], Counter[Card]()
        for card in in_order(cards or (), self.by_rank):
            held.append(Held(card, twins[card]))
            twins[card] += 1
        return held

    @property
    def writes(self) -> str | None:
        """What typed words are taken for, if not for talk: a secret rule must not be said aloud."""
        return _WRITTEN.get(self.target.command) if isinstance(self.target, Offer) else None

    @property
    def moment(self) -> Moment:
        return self.view.round.moment if self.view.round else Moment()

    def follow(self, view: View) -> None:
        """The aim stays on the same card or lets go. It never slides to another."""
        before, had, offers = self.view, self.hand, self.prompt.offers
        self.view, self.prompt, now = view, prompt(view), time.monotonic()
        if not self._moments or self._moments[-1][1] != self.moment:
            self._moments.append((now, self.moment))
        is_new_round = (before.phase, before.round_number) != (view.phase, view.round_number)
        if is_new_round or gift_owed(before) != gift_owed(view):
            self.let_go()
        if self.hand != had:
            self.fresh = set(self.hand) - set(had) if had and not is_new_round else set()
        if self.target not in (*self.hand, *self.prompt.offers, *[STOCK] * bool(self.hand)):
            self.target = None
        # Two rules to approve, one after the other, have the same buttons.
        if (self.prompt.offers, view.proposals) != (offers, before.proposals):
            self._offered_at = now
        if self.prompt.offers != offers and self.target is None and self.prompt.is_routine:
            self.target = self.prompt.offers[0]

    def let_go(self) -> None:
        self.extras = Extras()
        self.target = self.prompt.offers[0] if self.prompt.is_routine else None

    def step(self, way: int) -> None:
        round, targets = round_of(self.view), list[Target](self.prompt.offers)
        if round and round.hand is not None:
            is_marked = round.fits is not None and round.turn == self.view.you and not round.gifts
            targets += [one for one in self.hand if not is_marked or one.card in (round.fits or ())]
            targets += [] if round.gifts else [STOCK]
        if self.target in targets:
            self.target = targets[(targets.index(self.target) + way) % len(targets)]
        elif targets:
            cards = [one for one in targets if one != STOCK] or targets
            self.target = cards[0 if way > 0 else -1]

    def seen(self) -> Moment:
        """The last moment that was shown for long enough. The table refuses an old one for free."""
        long_ago = time.monotonic() - REACTION
        settled = [moment for since, moment in self._moments if since <= long_ago]
        return settled[-1] if settled else self._moments[0][1]

    @property
    def has_seen_offers(self) -> bool:
        return time.monotonic() - self._offered_at >= REACTION
