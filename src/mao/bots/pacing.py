"""How long a bot takes over things, in milliseconds.

Moves have dice of their own, so that owing or spotting something never shifts one (S4).
"""

from random import Random
from typing import Final

from mao.views.view import View

# However quick the bots are set to be, a person gets this long to call, jump in or slip up.
TIME_FOR_PEOPLE: Final = 1500
TIME_FOR_A_LETTER: Final = 120
TIME_TO_THINK: Final = 10_000  # for a person whose turn it may not be at all


class Pace:
    def __init__(self, usual: int, rng: Random) -> None:
        self.usual = usual
        self.grace = self.call_window = 0
        self.people: set[int] = set()  # their seats
        self.has_company = False
        self._players_call = False
        self._moves = Random(rng.getrandbits(64))
        self._rest = Random(rng.getrandbits(64))

    def read(self, view: View) -> None:
        procedure = view.procedure
        self.grace = round(procedure.grace_seconds * 1000)
        self.call_window = round(procedure.call_seconds * 1000)
        self._players_call = procedure.referee == "players"
        self.people = {s.seat for s in view.seats if not (s.bot or s.left or s.stood_in)}
        self.has_company = bool(self.people)

    def move(self, time_left: int | None, leaves_room: bool = False) -> int:
        """It `leaves_room` for a person to see the top card, find its twin and lay that."""
        pause = self._about(self._moves, *((1.4, 1.7) if leaves_room else (0.75, 1.25)))
        if self._players_call:
            # Calls come first: a card that is covered can no longer be called.
            pause = max(pause + 2, TIME_FOR_PEOPLE + self.usual // 2 if self.has_company else 0)
        return pause if time_left is None else min(pause, max(0, time_left) // 2)

    def jump(self, leaves_room: bool) -> int:
        pause = self._about(self._moves, *((1.05, 1.35) if leaves_room else (0.55, 0.95)))
        if self._players_call:
            return max(pause + 2, TIME_FOR_PEOPLE if self.has_company else 0)
        return pause

    def doubt(self, place: int, waits_for_person: bool, times_wrong: int) -> int:
        """How long it waits for another's move, before it wonders whether the turn is its own.

        Each `place` down the list of suspects leaves time for one more to try first.
        """
        beat = max(self.usual, TIME_FOR_PEOPLE * (self.has_company or self._players_call), 100)
        first = TIME_TO_THINK * 2 ** min(times_wrong, 6) if waits_for_person else beat
        return first + 2 * beat * place + self._about(self._moves, 0, 0.2)

    def pick_up(self) -> int:
        return max(self._about(self._moves, 2, 3), TIME_FOR_PEOPLE if self.has_company else 0)

    def reply(self, time_left: int, is_begun: bool) -> int:
        """The rest of a duty that `is_begun`, such as a second knock, follows quickly."""
        return min(self._about(self._rest, 0.35, 0.7), time_left // 3) // (8 if is_begun else 1)

    def race(self, letters: int) -> int:
        """Slow enough for somebody who knows the rule to get in first, typing so many letters."""
        share = self._rest.random()
        pause = max(self.usual, TIME_FOR_PEOPLE * self.has_company) * (1.2 + share)
        pause += letters * TIME_FOR_A_LETTER * self.has_company
        return int(min(pause, self.grace * (0.6 + 0.3 * share)))

    def call(self) -> int:
        return 1 + min(self._about(self._rest, 0.25, 0.5), self.call_window // 4, 1200)

    def chore(self, paces: float) -> int:
        return self._about(self._rest, paces * 0.85, paces * 1.15)

    def _about(self, dice: Random, least: float, most: float) -> int:
        return int(self.usual * (least + (most - least) * dice.random()))
