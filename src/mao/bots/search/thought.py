"""One search, complete in itself, so that it can be run in another process."""

from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Final, NamedTuple

from mao.bots.search.counting import TRUST, Unseen
from mao.bots.search.imagining import Sketch, dealt
from mao.bots.search.playout import CARDS_TO_A_STEP, Playouts
from mao.bots.search.reading import explains
from mao.bots.traits import Layout, traits_of
from mao.language.laws import laws_of
from mao.model.actions import Draw, Play
from mao.model.cards import Card, Suit

DEALS_AT_A_TIME: Final = 8
FEWEST_DEALS: Final = 32  # before a move is given up
SURE: Final = 2.5  # standard errors
NO_MATTER: Final = 0.004  # a difference in the chance of winning that is not worth settling
LAST_DEAL: Final = 1000  # steps by which it may overrun, so that every option meets that deal
CARDS_DEALT_TO_A_STEP: Final = 40
MOST_TRIES: Final = 8  # at a deal that explains the others' plays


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
    drew_on: dict[int, Suit | None]  # by seat
    options: tuple[Option, ...]
    steps: int
    seed: int

    def __call__(self) -> Conclusion:
        """Every option meets the same deals, until one is clearly best or the steps are spent."""
        state, rng = self.sketch.state(), Random(self.seed)
        traits = traits_of(laws_of(state.sentences), self.layout)
        playouts = Playouts(traits, self.sketch.round.turn, self.drew_on, self.steps + LAST_DEAL)
        chances: dict[int, list[float]] = {at: [] for at in range(len(self.options))}
        deals = 0
        while len(chances) > 1 and (playouts.steps < self.steps or not deals):
            deal, deals = dealt(state, *self.deal(playouts, rng)), deals + 1
            for at, found in chances.items():
                move, leaning = self.options[at]
                found.append(playouts.chance(deal, move, rng) + leaning)
            if deals >= FEWEST_DEALS and deals % DEALS_AT_A_TIME == 0:
                best = chances[_leader(chances)]
                chances = {at: c for at, c in chances.items() if c is best or _may_beat(c, best)}
        return Conclusion(self.question, _leader(chances), round(playouts.steps))

    def deal(
        self, playouts: Playouts, rng: Random
    ) -> tuple[dict[int, list[Card]], tuple[Card, ...]]:
        """The other hands and the stock, mostly such that the latest plays were good ones."""
        unseen = self.unseen
        for _ in range(MOST_TRIES if rng.random() < TRUST else 1):
            hands, stock = unseen.deal(rng)
            playouts.steps += len(unseen.cards) / CARDS_DEALT_TO_A_STEP
            if playouts.steps >= self.steps:
                break
            for seat, choices in unseen.choices.items():
                playouts.steps += 2 * len(choices) * (len(hands[seat]) + 5) / CARDS_TO_A_STEP
                if not explains(playouts.traits, hands[seat], choices):
                    break
            else:
                break
        return hands, stock


def _leader(chances: dict[int, list[float]]) -> int:
    return max(chances, key=lambda at: sum(chances[at]))


def _may_beat(chances: list[float], best: list[float]) -> bool:
    gaps = [high - low for high, low in zip(best, chances, strict=True)]
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum([(gap - mean) * (gap - mean) for gap in gaps])) / len(gaps)
    return mean + NO_MATTER <= SURE * error
