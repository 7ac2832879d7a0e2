"""The expert's tactic: the rules of thumb, unless a search has found better in time."""

from random import Random
from typing import Final

from mao.bots.picture import Picture
from mao.bots.search.counting import Count
from mao.bots.search.imagining import sketch
from mao.bots.search.thought import Conclusion, Option, Thought
from mao.bots.sights import Sight
from mao.bots.tactics import Move, RulesOfThumb, Turn
from mao.language.seating import needs_pick
from mao.model.actions import Draw, Play
from mao.views.view import RoundView, View

STEPS: Final = 12_000  # for one move
MOST_PLAYS: Final = 5
# On the scale of the rules of thumb:
HOPELESS: Final = 7.5  # so far behind their choice, a play is not searched
DRAWING: Final = -1.0  # how far behind it a draw starts
LEANING: Final = 0.004  # one of their points, as a chance of winning


class Expert(RulesOfThumb):
    def __init__(self, rng: Random, table: Picture, steps: int) -> None:
        super().__init__(rng)
        self.count, self._steps = Count(table), steps
        self._seeds = Random(rng.getrandbits(64))
        self._asked: object = None
        self._options: tuple[Option, ...] = ()
        self._found: Play | Draw | None = None

    def see(self, sight: Sight, view: View) -> None:
        super().see(sight, view)
        self.count.see(sight, view)

    def is_new(self, round: RoundView) -> bool:
        """Whether it has yet to think about this position. It does so only once."""
        if self._asked == _question(round):
            return False
        self._asked, self._options, self._found = _question(round), (), None
        return True

    def think(self, view: View, round: RoundView, turn: Turn) -> Thought | None:
        """None where there is no real choice."""
        position, debt, _, may_draw = turn
        moves = [move for move in turn.moves if not move.is_offence]
        if not moves or len(position.hand) == 1:
            return None
        ranked = sorted(self.weigh(moves, position), key=lambda one: -one[0])
        if not ranked[0][1].play.is_turn:
            return None  # that card goes for nothing, and the turn is still to come
        options = _likeliest(ranked)
        self._options = (*options, *[Option(Draw(), LEANING * DRAWING)] * may_draw)
        if len(self._options) == 1:
            return None
        return Thought(
            self._asked,
            sketch(view, round, position.table, debt),
            position.traits.layout,
            self.count.unseen(view, round),
            dict(self._drew_on),
            self._options,
            self._steps,
            self._seeds.getrandbits(64),
        )

    def conclude(self, result: object) -> None:
        if isinstance(result, Conclusion) and result.question == self._asked and self._options:
            self._found = self._options[result.best].move

    def decide(self, round: RoundView, turn: Turn) -> Move | None:
        found = self._found if self._asked == _question(round) else None
        if isinstance(found, Draw) and turn.may_draw:
            return None
        chosen = [move for move in turn.moves if _as_play(move) == found]
        return chosen[0] if chosen else super().decide(round, turn)


def _likeliest(ranked: list[tuple[float, Move]]) -> list[Option]:
    """Each card comes once before any card is tried in a second way."""
    best, cards = ranked[0][0], [move.card for _, move in ranked]
    hopeful = [at for at, (worth, _) in enumerate(ranked) if worth > best - HOPELESS]
    hopeful.sort(key=lambda at: cards.index(cards[at]) < at)
    return [
        Option(_as_play(ranked[at][1]), LEANING * (ranked[at][0] - best))
        for at in hopeful[:MOST_PLAYS]
    ]


def _question(round: RoundView) -> object:
    return round.moment, round.hand, round.drawn


def _as_play(move: Move) -> Play:
    """With only the words that change what it does."""
    play = move.play
    words = (play.jump and play.jump.words) or play.scene.words
    pick = None if needs_pick(enumerate(move.outcomes)) is None else play.seating.pick
    return Play(move.card, move.declare, move.suit, pick, words)
