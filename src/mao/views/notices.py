"""What happened, as one seat saw it. Everybody gets the same notices; only details differ."""

from typing import Literal

from msgspec import Struct

from mao.model.actions import Direction, OptionValue
from mao.model.cards import Card, Suit
from mao.model.deeds import Deed


class _Notice(Struct, frozen=True, gc=False, tag_field="type"):
    pass


class SeatNotice(_Notice, frozen=True, tag="seat"):
    seat: int
    what: Literal["joined", "left", "host", "stood_in", "back", "handed_back"]


class LockNotice(_Notice, frozen=True, tag="lock"):
    locked: bool


class ClockNotice(_Notice, frozen=True, tag="clock"):
    """The host changed these options during a match."""

    options: dict[str, OptionValue]


class DealNotice(_Notice, frozen=True, tag="deal"):
    round_number: int
    dealer: int
    top: Card
    lead: int  # who plays first, unless the card turned up or a rule says otherwise


class TouchNotice(_Notice, frozen=True, tag="touch"):
    seat: int
    starts: bool  # the dealer picked up


class PlayNotice(_Notice, frozen=True, tag="play"):
    seat: int
    card: Card
    declared: Card | None
    suit: Suit | None
    pick: int | None
    left: int
    returned: bool  # a foul: it was shown, and went back to the hand


class DrawNotice(_Notice, frozen=True, tag="draw"):
    seat: int
    count: int  # 0: they only gave up the turn
    cards: tuple[Card, ...]  # for the player alone
    forced: bool
    from_pile: bool = False  # from just under the top card, so everybody sees which


class TurnNotice(_Notice, frozen=True, tag="turn"):
    seat: int
    direction: Direction
    reversed: bool
    skipped: tuple[int, ...]  # named only at a guided table


class SpeechNotice(_Notice, frozen=True, tag="speech"):
    seat: int
    kind: Literal["words", "gesture", "emoji"]
    text: str


class PenaltyNotice(_Notice, frozen=True, tag="penalty"):
    seat: int
    call: str
    count: int
    cards: tuple[Card, ...]  # for the player alone
    deed: Deed
    caller: int | None  # None: the table gave it
    # What was missed, where the call itself names it.
    phrase: str | None = None
    gesture: str | None = None


class CallNotice(_Notice, frozen=True, tag="call"):
    """Somebody called a penalty. A penalty notice brings the verdict, now or after the grace."""

    seat: int
    accused: int


class HonourNotice(_Notice, frozen=True, tag="honour"):
    what: Literal["accused", "disputed", "dropped"]
    accuser: int
    accused: int
    call: str


class UndoNotice(_Notice, frozen=True, tag="undo"):
    """A foul was called, and the table is back as it was before that card."""

    seat: int
    card: Card


class HandsNotice(_Notice, frozen=True, tag="hands"):
    moves: tuple[tuple[int, int], ...]  # (from, to)


class GiftNotice(_Notice, frozen=True, tag="gift"):
    seat: int
    to: int  # the same seat: it was discarded, under the stock
    card: Card | None  # for those two alone


class ScoreNotice(_Notice, frozen=True, tag="score"):
    """A rule gave or took points."""

    seat: int
    points: int


class ShuffleNotice(_Notice, frozen=True, tag="shuffle"):
    fresh_pack: bool


class OrderNotice(_Notice, frozen=True, tag="point_of_order"):
    seat: int
    open: bool


class WinNotice(_Notice, frozen=True, tag="win"):
    seat: int
    points: dict[int, int]


class RuleNotice(_Notice, frozen=True, tag="rule"):
    author: int | None
    text: str | None  # None unless this seat was told


class MatchNotice(_Notice, frozen=True, tag="match"):
    champions: tuple[int, ...]


Notice = (
    SeatNotice
    | LockNotice
    | ClockNotice
    | DealNotice
    | TouchNotice
    | PlayNotice
    | DrawNotice
    | TurnNotice
    | SpeechNotice
    | PenaltyNotice
    | CallNotice
    | HonourNotice
    | UndoNotice
    | HandsNotice
    | GiftNotice
    | ScoreNotice
    | ShuffleNotice
    | OrderNotice
    | WinNotice
    | RuleNotice
    | MatchNotice
)
