"""A seat's view: all that leaves the table for a client or a bot.

Times are milliseconds on the table's clock, which stands still while nobody is connected.
"""

from typing import Final, Literal

from msgspec import Struct

from mao.model.actions import Direction, Level, Moment, OptionValue
from mao.model.cards import Card, Suit
from mao.model.settings import Difficulty, Phase, Referee

UNMARKED: Final = -1  # whose turn it is, at a table that hides that

Ask = Literal["declare", "suit", "pick"]
WaitKind = Literal[
    "write", "approve", "briefing", "ready", "pick_up", "point_of_order", "plead", "judge"
]


class SeatView(Struct, frozen=True, gc=False):
    seat: int  # never changes, and is never given to anybody else
    name: str
    bot: bool
    left: bool  # kept so that the history and the score sheet can name them
    connected: bool
    stood_in: bool  # a bot plays their hand until they act again
    cards: int | None  # None unless they are dealt in
    score: int
    wins: int
    level: Level | None  # of a bot


class PileCard(Struct, frozen=True, gc=False):
    """A card with what its player said of it. Only at a guided table does that always hold."""

    card: Card
    declared: Card | None = None
    suit: Suit | None = None


class DebtView(Struct, frozen=True, gc=False):
    cards: int  # what a draw now costs; with 0 it only gives up the turn
    rule: str


class AccusationView(Struct, frozen=True, gc=False):
    accuser: int
    accused: int
    call: str
    judge: int | None  # set once it is disputed


class GiftView(Struct, frozen=True, gc=False):
    """A card that a rule makes somebody hand over. Play waits until all have been chosen."""

    giver: int
    to: int | None  # None: the giver chooses that too. The giver: it is a discard.
    chosen: bool
    card: Card | None  # for the giver alone
    optional: bool = False  # the giver may give none


class RoundView(Struct, frozen=True, gc=False):
    order: tuple[int, ...]  # the seats dealt in, clockwise
    turn: int  # or UNMARKED, and then the direction says nothing either
    direction: Direction
    moment: Moment  # sent back with an action, as `seen`
    pile: tuple[PileCard, ...]  # its last few cards, bottom first
    pile_size: int
    stock: int
    hand: tuple[Card, ...] | None  # None while it lies face down, and for onlookers
    started: bool  # false until the dealer has picked up
    turn_ends: int | None
    has_drawn: bool  # the player in turn may still lay the card just drawn; a draw ends the turn
    drawn: Card | None  # that card, for that player
    debt: DebtView | None  # only for those who were told its rule
    fits: tuple[Card, ...] | None  # only at a guided table: the cards that can be played now
    asks: dict[Card, tuple[Ask, ...]]  # only at a guided table: what must go with each of them
    gifts: tuple[GiftView, ...]
    gifts_due: int | None  # what is not chosen by then is taken at random
    going_out: int | None
    win_stands: int | None  # when, at a table where the players give the penalties
    point_of_order: int | None  # its caller
    accusation: AccusationView | None
    face_up: dict[int, tuple[Card, ...]] = {}  # by seat: the cards that a rule shows to all


class ClauseView(Struct, frozen=True, gc=False):
    """One of the game's own rules, which this seat has been told."""

    number: int
    title: str
    notes: tuple[str, ...]  # for people
    rules: tuple[str, ...]  # canonical sentences, which the table enforces


class RuleView(Struct, frozen=True, gc=False):
    """An added rule. Everybody knows that it exists, and whose it is."""

    author: int | None
    text: str | None  # None unless this seat has been told


class ProposalView(Struct, frozen=True, gc=False):
    """A rule on its way to the table."""

    author: int
    card: Card | None  # from the opening draw
    stage: Literal["writing", "approving", "done", "skipped"]
    approver: int | None
    text: str | None  # for its author and its approver; kept when it is sent back
    remark: str | None  # for its author


class WaitView(Struct, frozen=True, gc=False):
    kind: WaitKind
    seat: int


class ClaimView(Struct, frozen=True, gc=False):
    """Somebody asks for a seat back. Their screen shows the same number."""

    seat: int
    number: int


class ResultView(Struct, frozen=True, gc=False):
    """One line of the score sheet."""

    number: int  # in this match, from 1
    winner: int
    points: dict[int, int]  # by seat; empty in a game without scores
    doubled: bool


class PuzzleView(Struct, frozen=True, gc=False):
    code: str  # gives a friend the same rules and deals
    difficulty: Difficulty


class RevealedRule(Struct, frozen=True, gc=False):
    author: int | None
    text: str
    caught: dict[int, int]  # by seat: the penalties given under it
    cracked_by: tuple[int, ...]


class RevealedClause(Struct, frozen=True, gc=False):
    clause: ClauseView
    caught: dict[int, int]
    cracked_by: tuple[int, ...]


class Reveal(Struct, frozen=True, gc=False):
    """What everybody is shown when a table ends."""

    rules: tuple[RevealedRule, ...]  # oldest first
    clauses: tuple[RevealedClause, ...]  # the game's own secret ones


class Procedure(Struct, frozen=True, gc=False):
    """How this table is run, as far as that is no secret."""

    referee: Referee
    pack: int  # 32 or 52
    min_players: int
    max_players: int
    must_play: bool
    grace_seconds: float
    call_seconds: float
    turn_seconds: float  # 0 for no clock
    turn_marker: bool
    point_of_order: Literal["none", "plain", "stated"]  # stated: it ends with a `resume`
    scored: bool
    rounds: int  # in a match; 0 for no limit
    target_score: int  # 0 for none
    rules_are_fixed: bool  # no added rule can repeal the game's own, or answer their challenges
    secret_rules: bool  # added rules are not declared to the table
    dealer_is_told: bool  # the dealer is shown rules that others are not


class View(Struct, frozen=True, gc=False):
    game: str
    title: str
    about: str
    you: int | None  # None for an onlooker
    host: int
    locked: bool  # no newcomer can take a seat
    dealer: int
    phase: Phase
    procedure: Procedure
    options: dict[str, OptionValue]  # the lobby's options as they stand
    adjustable: tuple[str, ...]  # those of them that the host can change now
    seats: tuple[SeatView, ...]  # indexed by seat
    round_number: int  # in this match; 0 before the first deal
    round: RoundView | None  # the last round stays until the next deal
    results: tuple[ResultView, ...]  # this match's last hundred rounds
    rounds_won: int  # in all the table's matches; each can be replayed
    last_hands: dict[int, tuple[Card, ...]]  # shown for scoring, once a scored round has ended
    champions: tuple[int, ...]  # once the match is over
    waits: tuple[WaitView, ...]  # all that the table waits for, other than a turn
    proposals: tuple[ProposalView, ...]  # highest opening card first
    clauses: tuple[ClauseView, ...]
    rules: tuple[RuleView, ...]  # oldest first
    phrases: tuple[str, ...]  # what the rules that this seat has been told may ask it to say
    gestures: tuple[str, ...]  # likewise
    draw_words: str | None  # words that are themselves a draw, if this seat has been told so
    honour_calls: tuple[str, ...]  # what this seat may accuse others of
    puzzle: PuzzleView | None = None
    claims: tuple[ClaimView, ...] = ()  # for the host alone
    can_reveal: bool = False  # there are rules that `stop` would put on show
    reveal: Reveal | None = None
    paused: bool = False  # a lone player has stopped the clock
    halted: bool = False  # nothing can be saved just now, so the clock stands still
