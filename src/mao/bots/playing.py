"""Playing a hand: a turn, or a jump, with all that must be said along with it."""

from random import Random
from typing import Final

from mao.bots.following import Follower
from mao.bots.knowledge import Debt, Knowledge, debt_after, outcomes_of
from mao.bots.owing import Owed, duties_of, gestures_for, words_for
from mao.bots.sights import Occasion, Sight, Undone
from mao.bots.tactics import Careless, Move, Position
from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.meaning import Scene
from mao.language.parser import parse
from mao.language.words import Message
from mao.model.actions import Draw, Give, Play
from mao.model.cards import Card
from mao.views import notices as n
from mao.views.view import RoundView, View

# How often a bot with nothing else to play tests a mere guess, so that no wrong one lasts.
DARING: Final = 0.2


class Hand:
    def __init__(
        self, knowledge: Knowledge, table: Follower, tactic: Careless, rng: Random, tries: int
    ) -> None:
        """After so many `tries` that were fouls, it draws."""
        self.knowledge, self.table, self.tactic, self.rng = knowledge, table, tactic, rng
        self._tries = tries
        self._bad: set[tuple[Card | None, int, Card]] = set()  # a card, and the pile it was bad on
        self._fouls = 0  # in this turn
        self.refused: set[Card] = set()

    def see(self, sight: Sight, me: int) -> None:
        move = sight.foul if isinstance(sight, Undone) else sight
        if isinstance(move, n.DealNotice):
            self._bad, self._fouls = set(), 0
        elif isinstance(move, Occasion) and move.trigger in (t.Plays, t.Draws):
            if move.seat == me and move.taken_back:
                pile = move.scene.pile
                self._bad.add((move.scene.printed, len(pile), pile[-1].card))
                self._fouls += 1
            elif move.seat != me or move.trigger is t.Draws:
                self._fouls = 0

    def _untried(self, cards: tuple[Card, ...]) -> list[Card]:
        size, top = len(self.table.pile), self.table.pile[-1].card
        return [c for c in cards if (c, size, top) not in self._bad and c not in self.refused]

    def take_turn(self, view: View, round: RoundView, me: int) -> Play | Draw:
        hand, knowledge = round.hand or (), self.knowledge
        allowed = hand if round.drawn is None else (round.drawn,)
        cards = self._untried(allowed if round.fits is None else round.fits)
        if self._fouls >= self._tries:
            cards = []
        position = Position(me, hand, knowledge.laws, self.table, view.procedure.pack)
        debt = self._debt(round, knowledge.laws)
        moves = list(position.moves(cards, debt))
        if not moves and knowledge.laws is not knowledge.sure and self.rng.random() < DARING:
            bold = position._replace(laws=knowledge.sure)
            moves = list(bold.moves(cards, self._debt(round, knowledge.sure)))
        if not moves:
            return self._draw(view, round, me, debt)
        move = self.tactic.choose(moves, position)
        return self._play(round, move, position)

    def give(self, round: RoundView, me: int) -> Give | None:
        hand = list(round.hand or ())
        for gift in round.gifts:
            if gift.card in hand:
                hand.remove(gift.card)
        rivals = [seat for seat in round.order if seat != me]
        return (
            Give(self.rng.choice(hand), min(rivals, key=self.table.held.__getitem__))
            if hand
            else None
        )

    def can_jump(self, round: RoundView) -> bool:
        top = round.pile[-1].card
        has_twin = self.knowledge.laws.jump_in is not None and top in (round.hand or ())
        return has_twin and bool(self._untried((top,)))

    def jump(self, view: View, round: RoundView, me: int) -> Play | None:
        rule, top, hand = self.knowledge.jump_in, self.table.pile[-1], round.hand or ()
        if rule is None or not self.can_jump(round):
            return None
        laws = self.knowledge.laws
        card = top.card if rule.takes_turn else top.acts_as
        scene = Scene(card, top.card, self.table.pile, len(hand) - 1, round.direction)
        fired = laws.fire(t.Plays, scene) + laws.fire(t.JumpsIn, scene)
        outcomes = [outcome for _, outcome in fired]
        if t.TakePenalty() in outcomes:
            return None
        declare = top.card if rule.takes_turn and laws.is_wild(top.card) else None
        position = Position(me, hand, laws, self.table, view.procedure.pack)
        move = Move(top.card, scene, outcomes, declare, None)
        return self._play(round, move, position, rule)

    def _debt(self, round: RoundView, laws: Laws) -> Debt | None:
        live, told = self.table.live, self.knowledge.told.rules
        debt = None if live is None else debt_after(live.fired(laws))
        if round.debt is None:
            # It would have been shown a debt under any rule that it was told.
            return debt if debt and debt.rule >= len(told) else None
        if debt is None and (rule := parse(round.debt.rule)) in told:
            debt = debt_after([Fired(told.index(rule), one) for one in outcomes_of([rule])])
        return debt and debt._replace(cards=round.debt.cards)

    def _play(
        self, round: RoundView, move: Move, position: Position, jump: t.JumpIn | None = None
    ) -> Play:
        pick = self.tactic.pick(position) if move.needs_pick else None
        play = self._plan(t.Plays, position.me, move.scene)
        play.pick, play.jump, play.is_turn = pick, bool(jump), jump is None or jump.takes_turn
        owed = self._own_duties(play)
        words, gestures = words_for(owed), gestures_for(owed)
        return Play(move.card, move.declare, move.suit, pick, words, gestures, round.moment)

    def _draw(self, view: View, round: RoundView, me: int, debt: Debt | None) -> Draw:
        if round.has_drawn:
            return Draw(view.draw_words or "", seen=round.moment)
        count = 1 if debt is None else debt.cards
        scene = self.table.scene(me)
        scene.hand += count
        # A short stock changes the pile and perhaps the count, so the rest is said once it is seen.
        owed = self._own_duties(self._plan(t.Draws, me, scene))
        if round.stock < count:
            owed = [duty for duty in owed if view.draw_words in duty.phrases]
        words, call = words_for(owed), view.draw_words
        if call and Message(words).find((call,)) is None:
            is_free = not self.knowledge.told.bans_broken(Message(call), scene)
            words = ", ".join(filter(None, (call * is_free, words)))
        return Draw(words, gestures_for(owed), round.moment)

    def _plan(self, trigger: type[t.Trigger], me: int, scene: Scene) -> Occasion:
        return Occasion(0, trigger, me, scene, self.table.clock, self.table.turn, scene.direction)

    def _own_duties(self, move: Occasion) -> list[Owed]:
        duties = duties_of(move, self.knowledge.laws, self.table)
        return [duty for duty in duties if duty.seat == move.seat]
