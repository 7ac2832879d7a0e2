"""What a bot has seen of the other hands, and deals that agree with it."""

from collections import Counter
from functools import partial
from random import Random
from typing import Final, NamedTuple

from mao.bots.picture import Picture
from mao.bots.search.reading import LARGEST_READ, MOST_CHOICES, Choice
from mao.bots.sights import Occasion, Sight, StrayDraw, Undone
from mao.bots.thumb import NO_DANGER, Rival
from mao.bots.traits import BIT, Layout, traits_of
from mao.language import tree as t
from mao.model.cards import EVERY_CARD, JOKER, PACKS, Card, Laid
from mao.views import notices as n
from mao.views.view import RoundView, View

ANY: Final = sum(BIT.values())
TRUST: Final = 0.9  # the share of deals in which the others played as well as they could


class Clue(NamedTuple):
    """What one card in a hand may be, as sets of `BIT`s."""

    surely: int = ANY
    likely: int = ANY

    @classmethod
    def shown(cls, card: Card) -> "Clue":
        return cls(BIT[card], BIT[card])


class Unseen(NamedTuple):
    cards: tuple[Card, ...]  # at least as many as the other hands and the stock hold
    sizes: dict[int, int]  # of the other hands
    stock: int
    clues: tuple[tuple[int, Clue, int], ...]  # a seat, and for how many cards; narrowest first
    choices: dict[int, tuple[Choice, ...]]  # by seat, since its hand last changed in another way

    def deal(self, rng: Random) -> tuple[dict[int, list[Card]], tuple[Card, ...]]:
        """The other hands, and the stock."""
        left, trusts = list(self.cards), rng.random() < TRUST
        hands: dict[int, list[Card]] = {seat: [] for seat in self.sizes}
        for seat, (surely, likely), count in self.clues:
            for may_be in (likely, surely) if trusts else (surely,):
                if count and may_be != ANY:
                    found = [card for card in left if BIT[card] & may_be]
                    while count and found:
                        card = found.pop(int(rng.random() * len(found)))
                        left.remove(card)
                        hands[seat].append(card)
                        count -= 1
        left.sort(key=partial(next, iter(rng.random, None)))  # a shuffle, in a third of the time
        for seat, hand in hands.items():
            hand += [left.pop() for _ in range(self.sizes[seat] - len(hand))]
        return hands, tuple(left[: self.stock])


class Count:
    def __init__(self, table: Picture) -> None:
        self.table = table
        self._clues: dict[int, list[Clue]] = {}  # by seat, for some of its cards
        self._choices: dict[int, tuple[Choice, ...]] = {}
        self._pile: tuple[Laid, ...] = ()  # as it last saw it
        self._pack: Counter[Card] = Counter()  # all the cards in play

    def see(self, sight: Sight, view: View) -> None:
        self._follow_choices(sight, view)
        match sight:
            case Occasion(trigger=t.Plays, opening=None) if card := sight.scene.printed:
                self._take(sight.seat, card, sight.scene.hand)
                if sight.taken_back:
                    self._add(sight.seat, card)
            case Occasion(trigger=t.Draws):
                self._note_draw(sight, view)
            case Undone(foul) if card := foul.scene.printed:
                self._add(foul.seat, card)
            case n.DrawNotice(seat, cards=cards) | n.PenaltyNotice(seat, cards=cards):
                for card in cards:
                    self._add(seat, card)
            case n.GiftNotice(seat, to, card):
                if card is None:
                    self._clues.pop(seat, None)
                else:
                    self._take(seat, card, self.table.held.get(seat, 0))
                    if to != seat:
                        self._add(to, card)
            case n.HandsNotice(moves):
                self._clues |= {to: self._clues.get(source, []) for source, to in moves}
            case n.ShuffleNotice() if self._pack:
                # What is held now was not on the pile that goes back into the stock.
                held = self._pack - Counter([laid.card for laid in self._pile])
                may_be = sum([BIT[card] for card in held])
                for seat, size in self.table.held.items():
                    self._narrow(seat, size, Clue(may_be, may_be))
            case n.DealNotice():
                self._clues = {}
        self._pile = self.table.pile

    def look(self, view: View) -> None:
        """Once the notices have been seen. Its own hand may be another's after the next ones."""
        if (round := view.round) is not None and view.you is not None:
            self._clues[view.you] = [Clue.shown(card) for card in self.table.hand]
            total = round.stock + round.pile_size + sum(self.table.held.values())
            if total != self._pack.total():
                cards = PACKS[view.procedure.pack] * max(1, total // view.procedure.pack)
                self._pack = Counter(cards + (JOKER,) * (total - len(cards)))
            self._pile = self.table.pile

    def unseen(self, view: View, round: RoundView) -> Unseen:
        table = self.table
        sizes = {seat: size for seat, size in table.held.items() if seat != view.you}
        seen = Counter([*table.hand, *(laid.card for laid in table.pile)])
        cards = list((self._pack - seen).elements())
        # It may have lost track of the pile, and a deal must still go round.
        while (short := sum(sizes.values()) + round.stock - len(cards)) > 0:
            cards += PACKS[view.procedure.pack][:short]
        clues: Counter[tuple[int, Clue]] = Counter()
        for seat, size in sizes.items():
            face_up, others = round.face_up.get(seat, ()), list(self._clues.get(seat, ()))
            for card in face_up:
                _strike(others, card)
            clues.update((seat, clue) for clue in [*map(Clue.shown, face_up), *others][:size])
        narrowest = sorted(clues, key=lambda one: [may_be.bit_count() for may_be in one[1]])
        counted = tuple((*k, clues[k]) for k in narrowest)
        choices = {seat: made for seat, made in self._choices.items() if seat in sizes}
        return Unseen(tuple(cards), sizes, round.stock, counted, choices)

    def _follow_choices(self, sight: Sight, view: View) -> None:
        """A hand can be traced back only through plays."""
        table, choices = self.table, self._choices
        match sight:
            case Occasion(trigger=t.Plays, opening=None, taken_back=False, seat=seat) if (
                card := sight.scene.printed
            ) and sight.scene.hand < LARGEST_READ:
                fitting = 0 if sight.jump else self._fitting(sight, view)
                # Catching up, it may not know who sat next, or with how many cards.
                after = table.neighbour(seat, sight.scene.direction) if seat in table.order else -1
                rival = Rival(table.held.get(after, NO_DANGER))
                choice = Choice(card, table.pile[-1].follows_as, fitting, rival)
                choices[seat] = (*choices.get(seat, ()), choice)[-MOST_CHOICES:]
            case (
                Occasion(trigger=t.Plays | t.Draws, seat=seat)
                | StrayDraw(seat)
                | n.DrawNotice(seat)
                | n.PenaltyNotice(seat)
            ):
                choices.pop(seat, None)
            case Undone() | n.GiftNotice() | n.HandsNotice() | n.DealNotice():
                choices.clear()

    def _fitting(self, move: Occasion, view: View) -> int:
        """The cards that could have been laid in that turn."""
        laws, top = self.table.knowledge.laws, move.scene.pile[-1].follows_as
        if debt := move.debt(laws):
            fitting = debt.answers
        else:
            traits = traits_of(laws, Layout.of(view, len(self.table.order)))
            fitting = tuple([card for card in EVERY_CARD if traits[card].goes_on & BIT[top]])
        return sum([BIT[card] for card in fitting])

    def _note_draw(self, draw: Occasion, view: View) -> None:
        lacked = self._fitting(draw, view)
        self._narrow(draw.seat, draw.scene.hand - draw.drawn, Clue(ANY, ANY & ~lacked))

    def _narrow(self, seat: int, size: int, by: Clue) -> None:
        clues = self._clues.get(seat, [])[:size]
        clues += [Clue()] * (size - len(clues))
        self._clues[seat] = [Clue(one.surely & by.surely, one.likely & by.likely) for one in clues]

    def _add(self, seat: int, card: Card) -> None:
        self._clues.setdefault(seat, []).append(Clue.shown(card))

    def _take(self, seat: int, card: Card, left: int) -> None:
        clues = self._clues.setdefault(seat, [])
        _strike(clues, card)
        if len(clues) > left:
            # They had held it back, so their draws say nothing about the others either.
            clues[:] = [Clue(one.surely, one.surely) for one in clues]
            _strike(clues, card)
            del clues[left:]


def _strike(clues: list[Clue], card: Card) -> None:
    """The narrowest clue that could be about this card. Those that stay are then still true."""
    bit = BIT[card]
    if about := [clue for clue in clues if clue.likely & bit or clue.surely == bit]:
        clues.remove(min(about, key=lambda clue: (clue.surely != bit, clue.likely.bit_count())))
