"""Asking for a seat back, from a browser that does not have its token.

A name proves nothing, so the host decides. The asker and the host are shown the same number, by
which the host can tell their friend's request from a stranger's. Requests are not stored.
"""

from collections.abc import Collection
from random import Random
from typing import Final, NamedTuple

from mao.model.errors import Refused
from mao.model.state import State

NUMBERS: Final = range(100, 1000)
MOST_OPEN: Final = 10


class Claim(NamedTuple):
    seat: int
    token_hash: str  # holds the seat once the host agrees


def claimable(state: State, present: Collection[int]) -> list[int]:
    if len(present) == len(state.players):
        return []
    players = enumerate(state.players)
    return [seat for seat, one in players if not (seat in present or one.bot or one.left)]


class Claims:
    def __init__(self) -> None:
        self.open: dict[int, Claim] = {}  # by number, oldest first

    def add(self, claim: Claim, rng: Random) -> int:
        number = rng.choice([number for number in NUMBERS if number not in self.open])
        self.open = dict([*self.open.items(), (number, claim)][-MOST_OPEN:])
        return number

    def find(self, number: int) -> Claim:
        if number not in self.open:
            raise Refused("Nobody is asking for that seat any more.")
        return self.open[number]

    def withdraw(self, token_hash: str) -> None:
        self.open = {n: one for n, one in self.open.items() if one.token_hash != token_hash}

    def keep_for(self, seats: Collection[int]) -> None:
        self.open = {number: one for number, one in self.open.items() if one.seat in seats}
