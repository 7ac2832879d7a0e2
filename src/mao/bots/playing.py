"""Playing a hand: a turn, a jump or a gift, with all that must be said along with it."""

from copy import copy
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.bots.knowledge import outcomes_of
from mao.bots.owing import Ledger
from mao.bots.sights import Occasion, Sight, Undone
from mao.bots.tactics import Careless, Move, Position, Turn, with_optional_words
from mao.bots.traits import Layout, traits_of
from mao.bots.wording import Wording, gestures_for
from mao.language import tree as t
from mao.language.challenges import closed_to_additions, debt_after
from mao.language.laws import Fired, Laws
from mao.language.parser import parse
from mao.language.seating import needs_pick
from mao.language.words import Message
from mao.model.actions import Draw, Gesture, Give, Moment, Play, Say
from mao.model.cards import Card
from mao.model.records import Debt, Duty
from mao.views import notices as n
from mao.views.view import RoundView, View

# How often a bot that keeps having to draw tests a mere guess, so that no wrong one lasts.
DARING: Final = 0.2
PATIENCE: Final = 2  # draws in a row before it breaks a rule rather than draw again
MOST_DRAWS: Final = 6  # in a row, after which it plays if it can, so that rounds end
MOST_PASSES: Final = 3  # turns in a row that it hands on with words, where a rule allows that
# Draws in a row before it tries any card at all; fewer once a card that seemed to fit was bad.
STUCK: Final = {False: 8, True: 3}


class Hand:
    def __init__(self, ledger: Ledger, wording: Wording, rng: Random) -> None:
        self.ledger, self.wording, self.rng = ledger, wording, rng
        self.table, self.knowledge = ledger.table, ledger.table.knowledge
        self.tactic = Careless(rng)
        self.tries = 1  # after so many fouls in a turn, it draws
        self.is_absent_minded = False  # it forgets what goes with its move
        self._bad: set[tuple[Card | None, int, Card]] = set()  # a card, and the pile it was bad on
        self._fouls = 0  # in this turn
        self._draws = 0  # since it last laid a card
        self._passes = 0  # since it last played or drew
        self._was_surprised = False
        self._daring = DARING  # halved by each dare that fails
        self._long_shots = 0  # that failed: each makes it wait twice as long for the next
        self._unlocked: Moment | None = None
        self.refused: set[Card] = set()

    def see(self, sight: Sight, me: int) -> None:
        move = sight.foul if isinstance(sight, Undone) else sight
        if isinstance(move, n.DealNotice):
            self._bad, self._fouls, self._draws = set(), 0, 0
        elif isinstance(move, Occasion) and move.trigger in (t.Plays, t.Draws):
            self._passes *= move.seat != me
            if move.seat == me and move.taken_back:
                pile = move.scene.pile
                self._bad.add((move.scene.printed, len(pile), pile[-1].card))
                self._fouls += 1
                self._was_surprised |= move.fits(self.knowledge.told)
                self._daring /= 2 if self._draws >= PATIENCE else 1
                if self._is_stuck:
                    self._long_shots, self._draws = min(self._long_shots + 1, 3), PATIENCE
            elif move.seat != me:
                self._fouls = 0
            elif move.trigger is t.Draws:
                self._fouls, self._draws = 0, self._draws + 1
            else:
                self._draws = 0

    @property
    def _is_stuck(self) -> bool:
        return self._draws >= STUCK[self._was_surprised] << self._long_shots

    def turn(self, view: View, round: RoundView, me: int) -> Turn:
        """With the plays that it believes to fit, offences among them."""
        position, debt = self._position(view, me), self._debt(view, round, self.knowledge.laws)
        cards = self._cards_to_try(round, position)
        moves = list(position.moves(cards, debt))
        if self.tactic.is_sharp:
            moves += position.echoes(cards, debt)
        may_draw = not view.procedure.must_play and self._draws < MOST_DRAWS
        return Turn(position, debt, moves, may_draw)

    def take_turn(self, view: View, round: RoundView, me: int) -> Play | Draw | Say | Gesture:
        position, debt, moves, may_draw = self.turn(view, round, me)
        knowledge, cards = self.knowledge, self._cards_to_try(round, position)
        allowed = _allowed(round, position.hand)
        if not moves and round.fits:
            # It has lost track of something, but the table has marked these.
            moves = list(position.moves(cards, debt, all_fit=True))
        is_held_back = self._draws >= PATIENCE and knowledge.laws is not knowledge.sure
        if not moves and is_held_back and self.rng.random() < self._daring:
            bold = position._replace(laws=knowledge.sure)
            moves = list(bold.moves(cards, self._debt(view, round, knowledge.sure)))
        if not moves and knowledge.has_gaps and self._is_stuck:
            # What fits is not what it thought, and only trying will tell.
            moves = list(position.moves(self.rng.sample(cards, len(cards))[:1], debt, all_fit=True))
        lawful = [move for move in moves if not move.is_offence]
        if not lawful and (key := self._unlock(round, position, allowed, debt)):
            return key
        may_wait = may_draw and self._draws < PATIENCE
        if not lawful and (not moves or (may_wait and self._had_better_wait(moves))):
            return self._draw(view, round, position, debt)
        move = self.tactic.decide(round, Turn(position, debt, lawful or moves, may_draw))
        return self._draw(view, round, position, debt) if move is None else self._play(round, move)

    def options(self, view: View, round: RoundView, me: int) -> list[Play | Draw]:
        """Every move of its turn that keeps the rules that it has, with what is owed for it."""
        position, debt, _, _ = self.turn(view, round, me)
        cards, moves = self._cards_to_try(round, position), list[Move]()
        for pick in position.rivals():
            picking = position._replace(pick=pick)
            found = list(picking.moves(cards, debt))
            if not found and round.fits:
                found = list(picking.moves(cards, debt, all_fit=True))
            moves += [*found, *picking.echoes(cards, debt)]
        plays = dict.fromkeys([self._play(round, move) for move in moves if not move.is_offence])
        if plays and view.procedure.must_play:
            return list(plays)
        return [*plays, self._draw(view, round, position, debt)]

    def jump(self, view: View, round: RoundView, me: int) -> Play | None:
        if not self.knowledge.laws.has_jumps:
            return None
        position = self._position(view, me)
        cards, debt = self._untried(round, position.hand), self._debt(view, round, position.laws)
        # The card that it is rid of is worth a little harm.
        moves = [move for move in position.moves(cards, debt) if move.gain >= -1]
        return self._play(round, self.tactic.choose(moves, position)) if moves else None

    def give(self, view: View, round: RoundView, me: int) -> Give | None:
        position = self._position(view, me)
        cards = list(position.hand)
        for gift in round.gifts:
            if gift.card in cards:
                cards.remove(gift.card)
        return Give(self.tactic.part_with(cards, position.traits), position.pick) if cards else None

    def _position(self, view: View, me: int) -> Position:
        table, laws = self.table, self.knowledge.laws
        traits = traits_of(laws, Layout.of(view, len(table.order)))
        position = Position(me, table.hand, laws, table, traits, me)
        return position._replace(pick=self.tactic.pick(position.rivals(), table))

    def _cards_to_try(self, round: RoundView, position: Position) -> list[Card]:
        allowed = _allowed(round, position.hand)
        return self._untried(round, allowed) if self._fouls < self.tries else []

    def _untried(self, round: RoundView, cards: tuple[Card, ...]) -> list[Card]:
        size, top = len(self.table.pile), self.table.pile[-1].card
        cards = cards if round.fits is None else round.fits
        return [c for c in cards if (c, size, top) not in self._bad and c not in self.refused]

    def _unlock(
        self, round: RoundView, position: Position, cards: tuple[Card, ...], debt: Debt | None
    ) -> Say | Gesture | None:
        """Words or a gesture after which a card could be played, or that spare it a draw.

        It tries them once a turn.
        """
        table, recall = self.table, self.table.recall
        keys: dict[t.Trigger, Say | Gesture] = {
            cue: Gesture(cue.gesture) for cue in self.knowledge.cues(t.Does)
        }
        for cue in self.knowledge.cues(t.Says):
            if isinstance(cue.speech, t.Phrases):
                keys[cue] = Say(cue.speech.texts[0], round.moment)
        for trigger, key in keys.items() if round.moment != self._unlocked else ():
            attempt = table.occasion(type(trigger), position.me)
            attempt.meant, table.recall = (trigger,), copy(recall)
            is_harmless = position.gain(table.happen(attempt)) >= 0
            passes = attempt.passes(position.laws)
            if passes:
                helps = self._passes < MOST_PASSES
            else:
                helps = any(not move.is_offence for move in position.moves(cards, debt))
            table.recall = recall
            if is_harmless and helps:
                self._unlocked, self._passes = round.moment, self._passes + passes
                return key
        return None

    def _had_better_wait(self, moves: list[Move]) -> bool:
        """A card that is an offence whenever it is played must go some time."""
        laws = self.knowledge.laws
        return all(
            any(
                isinstance(outcome, t.TakePenalty | t.BarWin)
                and getattr(laws.rules[rule], "condition", None) is not None
                for rule, outcome in move.play.fired(laws)
            )
            for move in moves
        )

    def _debt(self, view: View, round: RoundView, laws: Laws) -> Debt | None:
        live, told, book = self.table.live, self.knowledge.told.rules, self.knowledge.book
        debt = None if live is None else live.leaves(laws)
        if round.debt is None and not view.procedure.turn_marker:
            is_closed = debt and view.procedure.rules_are_fixed
            return closed_to_additions(debt, book) if debt and is_closed else debt
        if round.debt is None:
            # It would have been shown a debt under any rule that it was told.
            return debt if debt and debt.rule >= len(told) else None
        if (rule := parse(round.debt.rule)) in told and (not debt or laws.rules[debt.rule] != rule):
            fired = [Fired(told.index(rule), outcome) for outcome in outcomes_of([rule])]
            debt = debt_after(laws, None, fired, self.table.scene(round.turn))
        if debt and view.procedure.rules_are_fixed:
            debt = closed_to_additions(debt, book)
        return debt and replace(debt, cards=round.debt.cards)

    def _play(self, round: RoundView, move: Move) -> Play:
        play = move.play
        pick = None if needs_pick(play.fired(self.knowledge.laws)) is None else play.seating.pick
        owed = self._own_duties(play)
        words, gestures = self.wording.words_for(owed, play.scene.words), gestures_for(owed)
        return Play(move.card, move.declare, move.suit, pick, words, gestures, round.moment)

    def _draw(self, view: View, round: RoundView, position: Position, debt: Debt | None) -> Draw:
        call = view.draw_words or ""
        if round.has_drawn:
            return Draw(call, seen=round.moment)
        count, draws = 1 if debt is None else debt.cards, []
        silent = replace(self.table.scene(position.me), laid_top=False)
        for scene in with_optional_words(replace(silent, hand=silent.hand + count), position.laws):
            draws.append(self.table.occasion(t.Draws, position.me))
            draws[-1].scene = scene
        draw = max(draws, key=position.gain)
        owed = self._own_duties(draw)
        # What is owed may depend on the card, or on a reshuffle, so it is said once that is seen.
        if round.stock < count or self.knowledge.looks_at_hands:
            owed = []
        words = self.wording.words_for(owed, draw.scene.words)
        if call and Message(words).find((call,)) is None:
            words = self.wording.words_for(owed, ", ".join(filter(None, (call, draw.scene.words))))
        return Draw(words, gestures_for(owed), round.moment)

    def _own_duties(self, move: Occasion) -> list[Duty]:
        duties = move.duties(self.knowledge.laws, used=self.ledger.used)
        return [duty for duty in duties if duty.seat == move.seat and not self.is_absent_minded]


def _allowed(round: RoundView, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """After a draw, only that card; and it may have gone since, as a twin or a gift."""
    return hand if round.drawn is None else (round.drawn,) * (round.drawn in hand)
