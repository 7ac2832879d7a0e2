"""The state that events fold to.

Only `apply` changes it, and only by assigning a field. Every field but `round` holds a value that
is never changed in place, so a copy is two shallow copies. No value leads back to what holds it,
so the garbage collector need not follow them.
"""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from mao.model.actions import Direction
from mao.model.cards import Card, Laid
from mao.model.records import (
    Accusation,
    AddedRule,
    Debt,
    Duty,
    Gift,
    GoingOut,
    Hand,
    Hurry,
    Missed,
    Move,
    Note,
    Offence,
    PendingCall,
    Player,
    Proposal,
    Race,
    Result,
)
from mao.model.settings import Phase, Setup
from mao.model.untracked import quick_to_set


@quick_to_set
class Round(Struct, gc=False):
    order: tuple[int, ...]  # the seats dealt in, clockwise
    hands: tuple[Hand, ...]  # by seat
    stock: Hand  # next card first
    pile: tuple[Laid, ...]  # bottom card first
    packs: int
    lead: int
    turn: int
    jokers: int = 0  # in each pack
    direction: Direction = 1
    started: bool = False
    peeked: frozenset[int] = frozenset()  # picked up their hand while it should lie face down

    turn_ends: int | None = None
    turn_extended: bool = False
    delays: int = 0
    debt: Debt | None = None
    skips_waiting: int = 0
    has_drawn: Card | None = None
    going_out: GoingOut | None = None
    hurry: Hurry | None = None
    gifts: tuple[Gift, ...] = ()
    gifts_due: int = 0
    races: tuple[Race, ...] = ()
    is_cut_short: bool = False
    cut_for: int | None = None  # who wins it then, if not whoever holds the fewest cards

    # What rules can remember.
    dealer: int | None = None
    names: tuple[str, ...] = ()  # by seat
    moves: tuple[Move, ...] = ()
    played: Hand = ()  # every card laid this round, as it acted
    turns_passed: int = -1  # giving the first turn makes it 0
    laid_top: int | None = None  # who did, if nobody has drawn since
    notes: tuple[Note, ...] = ()
    misses: dict[int, int] = {}  # by seat: turns still to be missed

    serial: int = 0  # the last id given to a duty, an offence or a call
    duties: tuple[Duty, ...] = ()
    missed: tuple[Missed, ...] = ()
    offences: tuple[Offence, ...] = ()
    fouls: tuple[Foul, ...] = ()
    calls: tuple[PendingCall, ...] = ()
    grace_ends: dict[int, int] = {}  # by seat: after their last play or draw
    grace_extended: frozenset[int] = frozenset()
    upheld_at: dict[int, int] = {}  # by seat: the last call upheld against them
    accusation: Accusation | None = None

    point_of_order: int | None = None  # its caller
    stopped_at: int = 0  # on the table's clock
    stopped_for: int = 0  # how far the round's clock is behind the table's
    ordered: frozenset[int] = frozenset()  # called a point of order since their last turn
    accused: frozenset[int] = frozenset()  # made an honour call since their last turn

    def clock(self, now: int) -> int:
        return (now if self.point_of_order is None else self.stopped_at) - self.stopped_for

    def neighbour(self, seat: int, steps: int) -> int:
        """The seat so many places clockwise."""
        order = self.order
        return order[(order.index(seat) + steps) % len(order)]

    @property
    def hands_off(self) -> bool:
        return not self.started or self.point_of_order is not None


class Foul(Struct, frozen=True):
    """What it takes to undo a foul card."""

    offence: int
    before: Round
    scores: tuple[int, ...]
    used_words: dict[int, tuple[str, ...]]
    penalties: tuple[tuple[int, Hand], ...] = ()  # given since, and to whom


@quick_to_set
class State(Struct, gc=False):
    setup: Setup
    sentences: tuple[str, ...]  # every rule in force: the rulebook's, then the added ones
    phase: Phase = "lobby"
    players: tuple[Player, ...] = ()  # by seat
    host: int = 0
    locked: bool = False
    dealer: int | None = None  # None until chosen
    awaited: frozenset[int] = frozenset()  # not yet ready, in a briefing or between rounds
    rules: tuple[AddedRule, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    heard_calls: tuple[str, ...] = ()  # honour calls that have been made aloud
    used_words: dict[int, tuple[str, ...]] = {}  # by rule, where it asks for fresh ones
    puzzle: str | None = None  # its code
    met: frozenset[int] = frozenset()  # the clauses that have shown themselves to a lone player
    revealed: bool = False  # the match is over, and its rules are on show

    round: Round | None = None
    round_number: int = 0
    results: tuple[Result, ...] = ()  # this match's latest
    rounds_finished: int = 0  # in this match
    rounds_won: int = 0  # in all the table's matches
    champions: tuple[int, ...] = ()

    # The parts of a `Moment`.
    piles: int = 0
    turns: int = 0
    orders: int = 0

    def copy(self) -> State:
        twin = replace(self)
        if self.round is not None:
            twin.round = replace(self.round)
        return twin

    @property
    def seated(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.left]

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.seated if not self.players[seat].bot]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that somebody still holds."""
        seated = self.seated
        return next((other for other in seated if other > seat), seated[0])
