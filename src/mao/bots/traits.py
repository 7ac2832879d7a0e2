"""What each card is good for, read off the rules as they would apply on a bare table."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import how_many
from mao.language.scene import Scene
from mao.model.cards import CARD, PACKS, PLAIN, RANK, SUITS, Card
from mao.views.view import View

# A set of cards is a number, with a bit for each.
BIT: Final = {card: 1 << place for place, card in enumerate(RANK)}
FREE: Final = 0.7  # a card that goes on this share of the pack is as good as wild


class Layout(NamedTuple):
    """What besides the rules decides a card's use."""

    pack: int
    players: int
    reverse_skips: bool

    @classmethod
    def of(cls, view: View, players: int) -> "Layout":
        return cls(view.procedure.pack, players, bool(view.options.get("reverse_skips")))


class Tempo(Struct, frozen=True):
    """What a play does to the turn."""

    again: bool = False  # it comes straight back
    attacks: bool = False  # the next player must answer or draw
    dodges: bool = False  # it goes to somebody other than the next player


class Trait(Struct, frozen=True):
    goes_on: int  # the top cards on which it fits
    is_free: bool  # it goes on nearly all of them
    leaves: tuple[Card, ...]  # what it can be followed as
    tempo: Tempo
    is_offence: bool


class Traits(dict[Card, Trait]):
    """A card is read when it is first asked for."""

    def __init__(self, laws: Laws, layout: Layout) -> None:
        self.laws, self.layout = laws, layout
        fitting = (t.Fit, t.Wild, t.CountsAs)
        self._matching = _laws_from(tuple(r for r in laws.in_force.values() if type(r) in fitting))

    def __missing__(self, card: Card) -> Trait:
        laws, (pack, players, _) = self.laws, self.layout
        face = laws.acts_as(card, None)
        scene = Scene(face, card, (), 3, players=players)
        outcomes = [outcome for _, outcome in laws.fire(t.Plays, scene)]
        chooses = laws.is_wild(card) or t.NameSuit() in outcomes
        goes_on = _goes_on(self._matching, card, pack)
        self[card] = Trait(
            goes_on,
            goes_on.bit_count() >= FREE * pack,
            tuple(CARD[RANK[face], suit] for suit in SUITS) if chooses else (face,),
            self.tempo(outcomes, scene),
            t.TakePenalty() in outcomes,
        )
        return self[card]

    def tempo(self, outcomes: Iterable[t.Outcome], scene: Scene) -> Tempo:
        players, skips, again, attacks, turns = self.layout.players, 0, False, False, False
        for outcome in outcomes:
            match outcome:
                case t.GoAgain() | t.TurnTo("you"):
                    again = True
                case t.Skip(count):
                    skips += how_many(count, scene, MAX_SKIPS)
                case t.MissTurn("next"):
                    skips += 1
                case t.Reverse():
                    turns = not turns
                case t.Challenge() | t.PickUp("next" | "others"):
                    attacks = True
        if players == 2:
            skips, turns = skips + (turns and self.layout.reverse_skips), False
        again |= skips % players == players - 1
        return Tempo(again, attacks, not again and (turns or skips % players > 0))


@lru_cache(maxsize=64)
def traits_of(laws: Laws, layout: Layout) -> Traits:
    return Traits(laws, layout)


# A learner's laws change with every guess, but seldom in what fits.
_laws_from: Final = lru_cache(maxsize=64)(Laws)


@lru_cache(maxsize=4096)
def _goes_on(laws: Laws, card: Card, pack: int) -> int:
    face, is_wild = laws.acts_as(card, None), laws.is_wild(card)
    return sum(
        BIT[top]
        for top in PACKS[pack]
        if is_wild or laws.verdict(Scene(face, card, (PLAIN[top],), 2))[0]
    )
