"""Who is connected, the table's clock, and how long the table waits for people.

None of this is stored. After a restart the clock goes on from the last event and every wait starts
afresh, so downtime costs nobody anything.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from mao.model.state import State
from mao.table.claims import claimable
from mao.views.view import WaitView
from mao.views.waits import waits

AWAY: Final = 60_000
IDLE: Final = 5 * 60_000
REGATHERING: Final = 15_000  # after a pause, how long the clock waits for the others to come back
RETRYING: Final = 5000  # after a halt, how long it waits for people to send again what was refused


class Lapse(NamedTuple):
    """Something that is taken from a person at a given time."""

    at: int
    seat: int
    what: WaitView | str  # a wait, "hand" or "host"


class Presence:
    def __init__(self, table_time: int) -> None:
        self._stands_at = table_time
        self._runs_since: int | None = None  # in the driver's time; None while paused
        self.is_halted = False  # nothing can be saved
        self.is_resting = False  # a lone player has asked for a break
        self.present: frozenset[int] = frozenset()
        self._connections: Counter[int] = Counter()
        self._opened_at = table_time
        self._last_here: dict[int, int] = {}
        self._last_active: dict[int, int] = {}
        self._waiting_since: dict[WaitView, int] = {}

    @property
    def is_paused(self) -> bool:
        return self._runs_since is None

    def now(self, real: int) -> int:
        """The table's time, which stands still with nobody connected, in a halt and in a rest."""
        return self._stands_at + (
            0 if self._runs_since is None else max(0, real - self._runs_since)
        )

    def until(self, time: int, real: int) -> int:
        """How long it is, for the driver, until the table's clock shows this time."""
        now = self.now(real)
        return 0 if time <= now else time - now + max(0, (self._runs_since or 0) - real)

    def arrive(self, seat: int, real: int, expected: Collection[int]) -> None:
        self._connections[seat] += 1
        self.present = frozenset(self._connections)
        if self.is_halted or self.is_resting:
            return
        if self._runs_since is None:
            self._runs_since = real + REGATHERING
        if self.present.issuperset(expected):
            self._runs_since = min(self._runs_since, real)

    def depart(self, seat: int, real: int) -> None:
        self._connections -= Counter([seat])
        self.present = frozenset(self._connections)
        self.saw(seat, self.now(real))
        if not self._connections:
            self._stands_at, self._runs_since = self.now(real), None

    def halt(self, at: int) -> None:
        """The clock goes back to when the change that could not be saved was made."""
        self._stands_at, self._runs_since, self.is_halted = at, None, True

    def wait_at(self, at: int, real: int) -> None:
        """The time since then has not counted: the bots were not ready to use it."""
        if self._runs_since is not None:
            self._stands_at, self._runs_since = at, max(self._runs_since, real)

    def end_halt(self, real: int) -> None:
        self.is_halted = False
        self._run_from(real + RETRYING)

    def rest(self, is_resting: bool, real: int) -> None:
        self._stands_at, self.is_resting = self.now(real), is_resting
        self._run_from(real)

    def _run_from(self, real: int) -> None:
        may_run = self.present and not (self.is_halted or self.is_resting)
        self._runs_since = real if may_run else None

    def saw(self, seat: int, now: int) -> None:
        self._last_here[seat] = now

    def stir(self, seat: int, now: int) -> None:
        self._last_active[seat] = now

    def note_waits(self, state: State, now: int) -> None:
        if (open_waits := waits(state)) or self._waiting_since:
            self._waiting_since = {wait: self._waiting_since.get(wait, now) for wait in open_waits}

    def may_lapse(self, state: State) -> bool:
        return bool(self._waiting_since or claimable(state, self.present))

    def lapses(self, state: State) -> Iterator[Lapse]:
        for wait, since in self._waiting_since.items():
            yield Lapse(max(since, self._last_active.get(wait.seat, 0)) + IDLE, wait.seat, wait)
        for seat in claimable(state, self.present):
            gone = self._last_here.get(seat, self._opened_at) + AWAY
            yield from (Lapse(gone, seat, w) for w in self._waiting_since if w.seat == seat)
            if seat == state.host:
                yield Lapse(gone, seat, "host")
            is_playing = state.phase == "round" and state.round and seat in state.round.order
            if is_playing and not state.players[seat].stood_in:
                yield Lapse(gone, seat, "hand")
