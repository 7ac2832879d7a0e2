"""Playing an imagined deal on for a few moves, and judging where that leaves a player."""

from math import exp, inf, log
from random import Random
from typing import Final

from mao.bots.thumb import NO_DANGER, Rival, chain_for, holding, least_use, without, worth
from mao.bots.traits import BIT, Traits
from mao.bots.weighing import OFFENCE
from mao.engine.decide import act
from mao.engine.fitting import scene_of_play
from mao.engine.moves import legal_moves
from mao.engine.step import Step
from mao.language.challenges import jump_rule
from mao.model.actions import Draw, Give, Play
from mao.model.cards import CARD, RANK, SUIT, Suit
from mao.model.errors import Refused
from mao.model.records import Hand
from mao.model.state import Round, State

LONGEST: Final = 30  # moves, however tense the position stays
CARDS_TO_A_STEP: Final = 30  # weighing so many takes as long as the engine does over a move

# A hand's strength, in log-odds of winning: a regression on self-play at two-player Mau Mau.
PER_CARD, PER_LOG_CARDS = -0.12, -0.33
FIRST_FREE, SECOND_FREE = 0.88, 0.38
ATTACK, MOST_ATTACKS = 0.65, 3
AGAIN, LINKED_AGAIN = -0.15, 0.2
SPREAD: Final = -2.47
IN_TURN, FITS_IN_TURN, FITS_LATER = -0.15, 0.73, 0.34


class Playouts:
    def __init__(
        self, traits: Traits, me: int, drew_on: dict[int, Suit | None], most_steps: int
    ) -> None:
        """Past `most_steps`, a playout is judged where it stands."""
        self.traits, self.me, self._most_steps = traits, me, most_steps
        self._drew_on = drew_on
        self.steps = 0.0  # spent so far
        # Its own hand, above all, comes up again in deal after deal.
        self._worths: dict[tuple[object, ...], float] = {}
        self._strengths: dict[tuple[Hand, int], tuple[float, int]] = {}

    def chance(self, state: State, move: Play | Draw, rng: Random) -> float:
        """That it wins the round after this move. Everybody goes on by the rules of thumb.

        A few moves and a judgement say more than a whole round would, which is mostly luck.
        """
        step, me = Step(state, 0, rng), self.me
        round, seat, drew_on = step.round, me, dict(self._drew_on)
        action: Play | Draw | Give = move
        for moves in range(1, LONGEST + 1):
            self.steps += 1
            if type(action) is Draw and not round.has_drawn:
                drew_on[seat] = None if round.debt else SUIT[round.pile[-1].follows_as]
            try:
                act(step, seat, action)
            except Refused:
                return 0  # it has lost track of something, and this is no move to rely on
            if step.state.results:
                return step.state.results[-1].winner == me
            if (out := round.going_out) is not None:  # held up by a duty, which would be met
                return self._judge(round) if out.spoiled else out.seat == me
            if moves >= len(round.order) + 2 and _is_quiet(round):
                break
            if self.steps > self._most_steps:
                break
            seat, action = self._next(step.state, round, drew_on)
        return self._judge(round)

    def _next(
        self, state: State, round: Round, drew_on: dict[int, Suit | None]
    ) -> tuple[int, Play | Draw | Give]:
        traits = self.traits
        for gift in round.gifts:
            if gift.card is None:
                return gift.giver, self._give(round, gift.giver)
        if traits.laws.jump_in is not None and (jump := self._twin(round)):
            return jump
        seat, moves = round.turn, legal_moves(state)
        plays = [move for move in moves if type(move) is Play]
        if len(plays) < 2:
            return seat, moves[0]
        hand, rival = round.hands[seat], round.neighbour(seat, round.direction)
        held, gap = min(len(round.hands[rival]), NO_DANGER), drew_on.get(rival)
        self.steps += len(plays) * (len(hand) + 5) / CARDS_TO_A_STEP
        best, most, chain = plays[0], -inf, min(1, chain_for(len(plays), len(hand)))
        for play in plays:
            key = hand, play.card, play.declare, play.suit, held, gap, chain
            if (value := self._worths.get(key)) is None:
                value = self._worths[key] = self._worth(hand, play, Rival(held, gap), chain)
            if value > most:
                best, most = play, value
        return seat, best

    def _worth(self, hand: Hand, play: Play, rival: Rival, chain: int) -> float:
        traits = self.traits
        face, trait = (
            traits.laws.acts_as(play.card, play.declare),
            traits[play.declare or play.card],
        )
        top = face if play.suit is None else CARD[RANK[face], play.suit]
        rest = without(hand, play.card)
        return worth(traits, rest, top, trait.tempo, rival, chain) + OFFENCE * trait.is_offence

    def _give(self, round: Round, seat: int) -> Give:
        cards = list(round.hands[seat])
        for gift in round.gifts:
            if gift.giver == seat and gift.card in cards:
                cards.remove(gift.card)
        rivals = [other for other in round.order if other != seat]
        fewest = min(rivals, key=lambda rival: len(round.hands[rival]))
        return Give(least_use(self.traits, cards) if cards else None, fewest)

    def _twin(self, round: Round) -> tuple[int, Play] | None:
        laws, card = self.traits.laws, round.pile[-1].card
        for seat in round.order:
            if seat != round.turn and card in round.hands[seat]:
                scene = scene_of_play(round, seat, card, laws.acts_as(card, None))
                if jump_rule(laws, round.debt, scene):
                    return seat, Play(card)
        return None

    def _judge(self, round: Round) -> float:
        top, strengths = BIT[round.pile[-1].follows_as], {}
        for seat in round.order:
            hand = round.hands[seat]
            self.steps += (len(hand) + 5) / CARDS_TO_A_STEP
            if (key := (hand, round.misses.get(seat, 0))) not in self._strengths:
                self._strengths[key] = self._strength(*key)
            strength, goes_on = self._strengths[key]
            if seat == round.turn:
                strength += IN_TURN + FITS_IN_TURN * bool(goes_on & top)
            elif goes_on & top:
                strength += FITS_LATER
            strengths[seat] = exp(strength)
        return strengths[self.me] / sum(strengths.values())

    def _strength(self, hand: Hand, turns_to_miss: int) -> tuple[float, int]:
        """With the top cards that the hand goes on."""
        free, attacks, agains, linked, goes_on = holding(self.traits, hand)
        size = len(hand) + turns_to_miss
        strength = PER_CARD * size + PER_LOG_CARDS * log(size + 1)
        strength += FIRST_FREE * (free > 0) + SECOND_FREE * (free > 1)
        strength += ATTACK * min(attacks, MOST_ATTACKS)
        strength += AGAIN * (agains > 0) + LINKED_AGAIN * min(linked, 2)
        return strength + SPREAD * goes_on.bit_count() / self.traits.layout.pack, goes_on


def _is_quiet(round: Round) -> bool:
    """Nothing is about to happen that a look at the hands would miss."""
    if round.debt or round.gifts or round.has_drawn:
        return False
    return min([len(round.hands[seat]) for seat in round.order]) > 1
