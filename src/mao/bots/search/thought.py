"""One search, complete in itself, so that it can be run in another process."""

from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Final, NamedTuple

from mao.bots.search.counting import Unseen
from mao.bots.search.imagining import Sketch, dealt
from mao.bots.search.playout import Playouts
from mao.bots.traits import Layout, traits_of
from mao.language.laws import laws_of
from mao.model.actions import Draw, Play

DEALS_AT_A_TIME: Final = 8
FEWEST_DEALS: Final = 16  # before a move is given up
SURE: Final = 2.0  # standard errors
NO_MATTER: Final = 0.004  # a difference in the chance of winning that is not worth settling
LAST_DEAL: Final = 1000  # steps by which it may overrun, so that every option meets that deal
CARDS_DEALT_TO_A_STEP: Final = 40


class Option(NamedTuple):
    move: Play | Draw
    leaning: float  # what the rules of thumb add to its chance of winning


class Conclusion(NamedTuple):
    question: object
    best: int  # among the options
    steps: int


@dataclass(frozen=True)
class Thought:
    question: object  # tells the position that it is about
    sketch: Sketch
    layout: Layout
    unseen: Unseen
    options: tuple[Option, ...]
    steps: int
    seed: int

    def __call__(self) -> Conclusion:
        """Every option meets the same deals, until one is clearly best or the steps are spent."""
        state, rng = self.sketch.state(), Random(self.seed)
        traits = traits_of(laws_of(state.sentences), self.layout)
        playouts = Playouts(traits, self.sketch.round.turn, self.steps + LAST_DEAL)
        chances: dict[int, list[float]] = {at: [] for at in range(len(self.options))}
        deals = 0
        while len(chances) > 1 and (playouts.steps < self.steps or not deals):
            deal, deals = dealt(state, self.unseen, rng), deals + 1
            playouts.steps += len(self.unseen.cards) / CARDS_DEALT_TO_A_STEP
            for at, found in chances.items():
                move, leaning = self.options[at]
                found.append(playouts.chance(deal, move, rng) + leaning)
            if deals >= FEWEST_DEALS and deals % DEALS_AT_A_TIME == 0:
                best = chances[_leader(chances)]
                chances = {at: c for at, c in chances.items() if c is best or _may_beat(c, best)}
        return Conclusion(self.question, _leader(chances), round(playouts.steps))


def _leader(chances: dict[int, list[float]]) -> int:
    return max(chances, key=lambda at: sum(chances[at]))


def _may_beat(chances: list[float], best: list[float]) -> bool:
    gaps = [high - low for high, low in zip(best, chances, strict=True)]
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum([(gap - mean) * (gap - mean) for gap in gaps])) / len(gaps)
    return mean + NO_MATTER <= SURE * error
