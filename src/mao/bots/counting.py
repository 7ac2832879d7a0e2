"""The expert's tactic: count the cards, and look one move ahead."""

from collections import Counter
from random import Random
from typing import Final

from mao.bots.picture import Picture
from mao.bots.sights import Occasion, Sight
from mao.bots.tactics import Move, Position, RulesOfThumb, goes_anywhere
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import Scene, how_many
from mao.model.cards import PACKS, Card, Laid
from mao.views import notices as n
from mao.views.view import View

# On the scale of the rules of thumb, where one more card of the suit in hand is worth 1.
BLOCKING: Final = 6.0  # the next player surely cannot follow
SKIPPING: Final = 2.5
FOLLOWING: Final = 8.0  # it surely can follow when the turn comes back
BY_WILD: Final = 0.8  # the share of that, if it would take a wild card
KEEPING: Final = 14.0

NotThese = frozenset[Card]


class CardCounting(RulesOfThumb):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        # For each player, and each card that they held when they last drew: what it is not.
        self._ruled_out: dict[int, list[NotThese]] = {}
        self._packs = 1
        self._unseen: Counter[Card] = Counter()
        self._followers: dict[Card, NotThese] = {}
        self._laws: Laws | None = None

    def see(self, sight: Sight, view: View, table: Picture, laws: Laws) -> None:
        if isinstance(sight, n.DealNotice):
            self._ruled_out = {}
        elif isinstance(sight, n.GiftNotice):
            self._ruled_out.pop(sight.seat, None)
        elif isinstance(sight, n.HandsNotice):
            self._ruled_out |= {to: self._ruled_out.get(source, []) for source, to in sight.moves}
        elif isinstance(sight, Occasion) and sight.seat != view.you and not sight.taken_back:
            known = self._ruled_out.setdefault(sight.seat, [])
            if sight.trigger is t.Plays:
                could_be = [cards for cards in known if sight.scene.printed not in cards]
                # With a newer card in hand too, that is the likelier one to have been played.
                if len(known) > sight.scene.hand or could_be[-1:] == known[-1:] != []:
                    known.remove(min(could_be or known, key=len))
            elif sight.trigger is t.Draws:
                debt = sight.debt(laws)
                top, pack = sight.scene.pile[-1].follows_as, view.procedure.pack
                lacked = frozenset(debt.answers) if debt else self._following(top, laws, pack)
                known += [frozenset()] * (sight.scene.hand - sight.drawn - len(known))
                known[:] = [cards | lacked for cards in known]
        if (round := view.round) is not None and isinstance(sight, Occasion):
            cards = round.stock + round.pile_size + sum(s.cards or 0 for s in view.seats)
            self._packs = max(1, cards // view.procedure.pack)

    def choose(self, moves: list[Move], position: Position) -> Move:
        if len(moves) > 1:
            self._unseen = Counter(PACKS[position.pack] * self._packs)
            self._unseen -= Counter([*position.hand, *(laid.card for laid in position.table.pile)])
        return super().choose(moves, position)

    def worth(self, move: Move, position: Position) -> float:
        """The rules of thumb, and then one move ahead: who will have to draw?"""
        worth, rivals = super().worth(move, position), position.rivals()
        if t.Reverse() in move.outcomes:
            rivals.reverse()
        skips = sum(
            how_many(one.players, move.play.scene, MAX_SKIPS)
            for one in move.outcomes
            if isinstance(one, t.Skip)
        )
        rival = [*rivals, position.me][skips % (len(rivals) + 1)]
        # The look ahead flatters a wild card, which could do as much on any later turn.
        worth -= KEEPING * goes_anywhere(move.card, position.laws)
        rest = list(position.hand)
        rest.remove(move.card)
        plain = [card for card in rest if not goes_anywhere(card, position.laws)]

        def ease(top: Card) -> float:
            followers = self._following(top, position.laws, position.pack)
            return 1 if not followers.isdisjoint(plain) else BY_WILD * (len(plain) < len(rest))

        if rival == position.me or t.GoAgain() in move.outcomes:
            return worth + SKIPPING + FOLLOWING * ease(move.follows_as)
        wanted = self._following(move.follows_as, position.laws, position.pack)
        blocked = self._lacks(rival, position.table.held[rival], wanted)
        replies = [(card, count) for card, count in self._unseen.items() if card in wanted]
        total = sum(count for _, count in replies) or 1
        after_reply = sum(count * ease(card) for card, count in replies) / total
        following = blocked * ease(move.follows_as) + (1 - blocked) * after_reply
        return worth + BLOCKING * blocked + FOLLOWING * following

    def _lacks(self, seat: int, held: int, wanted: NotThese) -> float:
        """The chance that the player holds none of these cards."""
        known = self._ruled_out.get(seat, [])[:held]
        chance = 1.0
        for ruled_out, cards in Counter(known + [frozenset()] * (held - len(known))).items():
            possible = [(c, count) for c, count in self._unseen.items() if c not in ruled_out]
            total = sum(count for _, count in possible) or 1
            chance *= (1 - sum(count for c, count in possible if c in wanted) / total) ** cards
        return chance

    def _following(self, top: Card, laws: Laws, pack: int) -> NotThese:
        if laws is not self._laws:
            self._laws, self._followers = laws, {}
        if top not in self._followers:
            self._followers[top] = frozenset(
                card
                for card in PACKS[pack]
                if laws.is_wild(card)
                or laws.verdict(Scene(laws.acts_as(card, None), card, (Laid(top, top, top),), 2))[0]
            )
        return self._followers[top]
