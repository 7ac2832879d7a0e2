"""What is stored. An event states a result, and a type never changes its meaning or its tag."""

from msgspec import Struct

from mao.model.actions import Direction, Level, OptionValue
from mao.model.cards import Card, Laid, Suit
from mao.model.records import (
    Accusation,
    AddedRule,
    Charge,
    Debt,
    Duty,
    Gift,
    GoingOut,
    Guess,
    Hand,
    Hurry,
    Missed,
    Note,
    Offence,
    PendingCall,
    Player,
    Proposal,
    Race,
    Result,
)
from mao.model.settings import Phase, Setup


class _Event(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    pass


# The table


class Configured(_Event, frozen=True):
    """Always a table's first event."""

    setup: Setup


class ClockChanged(_Event, frozen=True):
    """Settings that time the play were changed during a match."""

    options: dict[str, OptionValue]


class LockChanged(_Event, frozen=True):
    locked: bool


class HandedBack(_Event, frozen=True):
    """A new token holds this seat, and the old one no longer does."""

    seat: int
    token_hash: str


class Joined(_Event, frozen=True):
    seat: int
    player: Player


class Left(_Event, frozen=True):
    seat: int


class HostChanged(_Event, frozen=True):
    seat: int


class DealerChanged(_Event, frozen=True):
    seat: int | None


class StandInChanged(_Event, frozen=True):
    seat: int
    stood_in: bool


class Received(_Event, frozen=True):
    """This action has had its outcome, and gets the same if it is sent again."""

    seat: int
    id: str
    refusal: str | None = None


class LevelChanged(_Event, frozen=True):
    seat: int
    level: Level


class PuzzleSet(_Event, frozen=True):
    """The dealer's rules and the deals follow from this code."""

    code: str


class PhaseBegan(_Event, frozen=True):
    phase: Phase
    awaited: tuple[int, ...] = ()


class Readied(_Event, frozen=True):
    seat: int


class MatchEnded(_Event, frozen=True):
    champions: tuple[int, ...]


class ScoresCleared(_Event, frozen=True):
    pass


# New rules


class RulesInvited(_Event, frozen=True):
    proposals: tuple[Proposal, ...]


class ProposalChanged(_Event, frozen=True):
    proposal: Proposal


class RuleAdded(_Event, frozen=True):
    rule: AddedRule


class RulesDeclared(_Event, frozen=True):
    """Every added rule is now open to all."""


class Told(_Event, frozen=True):
    """A player was shown the rulebook's secret clauses, and these added rules."""

    seat: int
    rules: tuple[int, ...] = ()


class Revealed(_Event, frozen=True):
    """The table has ended, and everybody is shown its rules."""


# Notebooks


class Noted(_Event, frozen=True):
    """A player's notes are now these."""

    seat: int
    text: str


class Guessed(_Event, frozen=True):
    """A guess that is right tells its player the added rules that it cracked."""

    seat: int
    guess: Guess


class GuessStruck(_Event, frozen=True):
    seat: int
    text: str


class Met(_Event, frozen=True):
    """These clauses of the rulebook, counted from 0, have shown themselves for the first time."""

    clauses: tuple[int, ...]


# Cards


class Dealt(_Event, frozen=True):
    round_number: int
    dealer: int
    lead: int
    order: tuple[int, ...]
    hands: tuple[Hand, ...]
    pile: Hand
    stock: Hand
    packs: int
    jokers: int = 0


class Relaid(_Event, frozen=True):
    """The cards that were turned up count so."""

    pile: tuple[Laid, ...]


class Began(_Event, frozen=True):
    by: int | None = None  # the dealer, if it took their picking up


class Touched(_Event, frozen=True):
    seat: int
    looked: bool


class Played(_Event, frozen=True):
    seat: int
    laid: Laid
    left: int
    pick: int | None = None


class Returned(_Event, frozen=True):
    """A foul card was shown and went back to the hand."""

    seat: int
    card: Card
    left: int
    declared: Card | None = None
    named: Suit | None = None


class Drew(_Event, frozen=True):
    seat: int
    cards: Hand
    forced: bool = False


class TookFromPile(_Event, frozen=True):
    """These lay just under the top card."""

    seat: int
    cards: Hand


class GiftsChanged(_Event, frozen=True):
    gifts: tuple[Gift, ...]
    due: int = 0


class Given(_Event, frozen=True):
    gift: Gift


class Discarded(_Event, frozen=True):
    """It goes under the stock."""

    seat: int
    card: Card


class MayPlayDrawn(_Event, frozen=True):
    card: Card


class Restocked(_Event, frozen=True):
    """The stock is now this, and only the top card is left on the pile."""

    stock: Hand
    fresh_packs: int = 0


class HandsMoved(_Event, frozen=True):
    moves: tuple[tuple[int, int], ...]  # (from, to)


class TurnPassed(_Event, frozen=True):
    seat: int
    direction: Direction
    ends: int | None = None
    debt: Debt | None = None
    reversed: bool = False
    skipped: tuple[int, ...] = ()
    skips_waiting: int = 0
    turns_passed: int = 0  # this round, by now


class TurnTaken(_Event, frozen=True):
    """A player may again call a point of order, and make an honour call."""

    seat: int


class ClockSet(_Event, frozen=True):
    ends: int | None
    delays: int = 0


class GoingOutChanged(_Event, frozen=True):
    going_out: GoingOut | None


class HurryChanged(_Event, frozen=True):
    hurry: Hurry | None


class MissesChanged(_Event, frozen=True):
    misses: dict[int, int]


class Remembered(_Event, frozen=True):
    notes: tuple[Note, ...]


class Scored(_Event, frozen=True):
    seat: int
    points: int


class CutShort(_Event, frozen=True):
    """The round is to end without anybody going out."""

    winner: int | None = None  # None: whoever holds the fewest cards


class Won(_Event, frozen=True):
    result: Result


# Words and duties


class Said(_Event, frozen=True):
    seat: int
    words: str


class Gestured(_Event, frozen=True):
    seat: int
    name: str


class Reacted(_Event, frozen=True):
    seat: int
    emoji: str


class Owed(_Event, frozen=True):
    duty: Duty


class DutyLeft(_Event, frozen=True):
    """A duty is still owed this many times. With none, it has been met or missed."""

    id: int
    times: int = 0


class MissedChanged(_Event, frozen=True):
    missed: tuple[Missed, ...]


class WordsUsed(_Event, frozen=True):
    """All that has been said for a rule that asks for fresh words."""

    rule: int
    words: tuple[str, ...]


class RacesChanged(_Event, frozen=True):
    races: tuple[Race, ...]


class OrderBegan(_Event, frozen=True):
    seat: int
    at: int


class OrderEnded(_Event, frozen=True):
    seat: int
    stopped_for: int


# Penalties and calls


class Penalised(_Event, frozen=True):
    seat: int
    charge: Charge
    cards: Hand
    caller: int | None = None


class Offended(_Event, frozen=True):
    """For a foul, this comes just before its card, and marks the place to go back to."""

    offence: Offence


class OffencesClosed(_Event, frozen=True):
    ids: tuple[int, ...]


class GraceBegan(_Event, frozen=True):
    seat: int
    ends: int


class Extended(_Event, frozen=True):
    """A player who was typing got more time. Each deadline that is given here has moved."""

    seat: int
    duties: dict[int, int] = {}  # by id
    calls: dict[int, int] = {}  # by id: those that wait for this player
    turn_ends: int | None = None
    grace_ends: int | None = None


class Called(_Event, frozen=True):
    call: PendingCall


class CallJudged(_Event, frozen=True):
    call: PendingCall
    upheld_at: int | None = None


class Undone(_Event, frozen=True):
    """The cards now lie so, after a foul was called. The turn follows in its own event."""

    seat: int
    card: Card
    hands: tuple[Hand, ...]
    pile: tuple[Laid, ...]
    stock: Hand
    played: Hand
    laid_top: int | None = None


class Accused(_Event, frozen=True):
    """An honour call was made or, once it has a judge, disputed."""

    accusation: Accusation


class AccusationClosed(_Event, frozen=True):
    accusation: Accusation
    dropped: bool = False


Event = (
    Configured
    | ClockChanged
    | LockChanged
    | HandedBack
    | Joined
    | Left
    | HostChanged
    | DealerChanged
    | StandInChanged
    | Received
    | LevelChanged
    | PuzzleSet
    | PhaseBegan
    | Readied
    | MatchEnded
    | ScoresCleared
    | RulesInvited
    | ProposalChanged
    | RuleAdded
    | RulesDeclared
    | Told
    | Revealed
    | Noted
    | Guessed
    | GuessStruck
    | Met
    | Dealt
    | Began
    | Touched
    | Played
    | Returned
    | Drew
    | MayPlayDrawn
    | Restocked
    | HandsMoved
    | TurnPassed
    | TurnTaken
    | ClockSet
    | GoingOutChanged
    | Relaid
    | TookFromPile
    | GiftsChanged
    | Given
    | Discarded
    | HurryChanged
    | MissesChanged
    | Remembered
    | Scored
    | CutShort
    | WordsUsed
    | RacesChanged
    | Won
    | Said
    | Gestured
    | Reacted
    | Owed
    | DutyLeft
    | MissedChanged
    | OrderBegan
    | OrderEnded
    | Penalised
    | Offended
    | OffencesClosed
    | GraceBegan
    | Extended
    | Called
    | CallJudged
    | Undone
    | Accused
    | AccusationClosed
)


class Entry(Struct, frozen=True):
    """The events of one decision. They are stored together or not at all."""

    at: int  # on the table's clock
    events: tuple[Event, ...]
