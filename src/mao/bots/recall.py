"""What the rules remember of a round, worked out from what was seen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import how_many
from mao.language.remembering import Notes, aged, remembered
from mao.model.cards import Card
from mao.model.records import Move
from mao.views.notices import TurnNotice


class Passing(NamedTuple):
    skipped: list[int]
    was_foreseen: bool


class Recall(Struct):
    """Its fields are only ever assigned, so a shallow copy is enough to undo a foul."""

    played: tuple[Card, ...] = ()
    turns: int = -1  # giving the first turn makes it 0
    laid_top: int | None = None
    notes: Notes = ()
    misses: dict[int, int] = {}
    skips_waiting: int = 0
    moves: tuple[Move, ...] = ()

    def lay(self, seat: int, card: Card) -> None:
        self.played, self.laid_top = (*self.played, card), seat
        self.moves += ((seat, card),)
        self.notes = self.notes and aged(self.notes, cards=1)

    def follow_up(self, occasion: Occasion, laws: Laws, top: Card) -> None:
        if fired := occasion.fired(laws):
            self.notes = remembered(self.notes, fired, occasion.scene, occasion.seating, top)
            for _, effect in occasion.effects(laws):
                if isinstance(effect, t.MissTurn):
                    for seat in occasion.seating.seats(effect.who):
                        self.miss(seat, effect.turns)

    def miss(self, seat: int, turns: int) -> None:
        self.misses = self.misses | {seat: min(self.misses.get(seat, 0) + turns, MAX_SKIPS)}

    def path(
        self, move: Occasion, fired: Sequence[Fired], start: int, way: int, skips: int
    ) -> list[int]:
        """By the rules, those who are skipped and then whoever gets the turn."""
        order, to = move.seating.order, None
        skips += self.skips_waiting
        for _, outcome in fired:
            if isinstance(outcome, t.Skip):
                skips += how_many(outcome.players, move.scene, MAX_SKIPS)
            elif isinstance(outcome, t.GoAgain | t.TurnTo):
                who = outcome.who if isinstance(outcome, t.TurnTo) else "you"
                to = next((seat for seat in move.seating.seats(who) if seat in order), to)
        self.skips_waiting = 0 if to is None else min(skips, MAX_SKIPS)
        onward = partial(_onward, order, way)
        path = [onward(start, 1 + skip) for skip in range(skips + 1)] if to is None else [to]
        while self.misses.get(path[-1]):
            self.miss(path[-1], -1)
            path.append(onward(path[-1]))
        return path

    def pass_turn(
        self, move: Occasion, fired: Sequence[Fired], notice: TurnNotice, skips: int
    ) -> Passing:
        """A notice shows where the turn landed, but only the rules tell of whole laps."""
        onward = partial(_onward, move.seating.order, notice.direction)
        path = self.path(move, fired, move.seat, notice.direction, skips)
        was_foreseen = path[-1] == notice.seat
        if self.turns < 0:
            # The first turn need not pass from the dealer, so it is traced back.
            was_foreseen |= not self.misses
            path = [onward(notice.seat, -back) for back in reversed(range(len(path)))]
        elif not was_foreseen:
            path = [onward(move.seat)]
            while path[-1] != notice.seat:
                path.append(onward(path[-1]))
        skipped = list(notice.skipped) or path[:-1]
        self.turns += 1 + len(skipped)
        self.notes = self.notes and aged(self.notes, turns=1 + len(skipped))
        return Passing(skipped, was_foreseen)


def _onward(order: tuple[int, ...], way: int, seat: int, steps: int = 1) -> int:
    return order[(order.index(seat) + steps * way) % len(order)]
