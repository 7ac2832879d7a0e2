"""The expert's tactic: count the cards, and leave the next player one that they cannot follow."""

from collections import Counter
from random import Random
from typing import Final

from mao.bots.following import Follower
from mao.bots.sights import Occasion, Sight
from mao.bots.tactics import Move, Position, RulesOfThumb
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import Scene, cards_of
from mao.model.cards import PACKS, PLAIN, Card
from mao.views import notices as n
from mao.views.view import View

BLOCKING: Final = 4.0  # what a sure block is worth, beside one more card of the suit in hand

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

    def see(self, sight: Sight, view: View, table: Follower, laws: Laws) -> None:
        if isinstance(sight, n.DealNotice):
            self._ruled_out = {}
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
        worth, rivals = super().worth(move, position), position.rivals()
        if t.Reverse() in move.outcomes:
            rivals.reverse()
        skips = sum(outcome.players for outcome in move.outcomes if isinstance(outcome, t.Skip))
        rival = [*rivals, position.me][skips % (len(rivals) + 1)]
        if rival == position.me or t.GoAgain() in move.outcomes:
            return worth
        wanted = self._following(move.follows_as, position.laws, position.pack)
        for outcome in move.outcomes:
            if isinstance(outcome, t.Challenge):
                wanted = frozenset(cards_of(outcome.answer))
        held = position.table.held[rival]
        # A block matters most against a player who is nearly out.
        return worth + BLOCKING * (1 + 1 / max(held, 1)) * self._lacks(rival, held, wanted)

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
                if laws.is_wild(card) or laws.verdict(Scene(card, card, (PLAIN[top],), 2))[0]
            )
        return self._followers[top]
