"""The small, unchanging values that both the state and the events are made of.

Inside a round, times are milliseconds on the round's clock, which a point of order stops.
"""

from typing import Literal

from msgspec import Struct

from mao.model.actions import Level
from mao.model.cards import Card, Laid
from mao.model.deeds import Deed

Hand = tuple[Card, ...]
Verdict = Literal["right", "wrong", "known"]  # of a guess; known: they had been told it
Move = tuple[int, Card | None]  # a seat, and the card that it played as it acted; None for a draw


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Player(Record, frozen=True):
    name: str
    bot: bool = False
    token_hash: str = ""
    left: bool = False
    stood_in: bool = False
    told: bool = False  # has been shown the rulebook's secret clauses
    score: int = 0
    wins: int = 0
    level: Level = "normal"  # of a bot


class AddedRule(Record, frozen=True):
    text: str
    author: int | None = None
    known_by: tuple[int, ...] | None = None  # None: declared to the table
    caught: bool = False  # somebody has been penalised under it


class Proposal(Record, frozen=True):
    author: int
    card: Card | None = None
    stage: Literal["writing", "approving", "done", "skipped"] = "writing"
    approver: int | None = None
    text: str | None = None
    remark: str | None = None


class CounterExample(Record, frozen=True):
    """A position in which a guess and the table disagree."""

    cards: Hand  # the top of the pile, with the card just played last; may be empty
    text: str


class Guess(Record, frozen=True):
    """A rule that a player believes to be in force. It is judged only for one who plays alone."""

    text: str  # canonical
    verdict: Verdict | None = None
    rules: tuple[int, ...] = ()  # the added rules that it cracked
    clauses: tuple[int, ...] = ()  # and the rulebook's, counted from 0
    counter: CounterExample | None = None


class Result(Record, frozen=True):
    winner: int
    points: dict[int, int]
    doubled: bool = False


class Charge(Record, frozen=True):
    """A penalty that may be given."""

    call: str
    deed: Deed
    cards: int = 1
    fills_hand: bool = False
    rule: int | None = None  # which added rule it falls under
    # What was missed, where the call itself names it.
    phrase: str | None = None
    gesture: str | None = None
    sentence: int | None = None  # which of the rulebook's own it falls under


class Duty(Record, frozen=True):
    id: int
    occasion: int  # shared by the duties that one action brought
    seat: int
    due: int
    charge: Charge
    phrases: tuple[str, ...] = ()  # any one will do
    gesture: str | None = None
    times: int = 1
    # In place of phrases: any word with these letters in this place or, with no letters, any words.
    letters: str = ""
    place: Literal["start", "inside", "end"] | None = None
    fresh_for: int | None = None  # the rule whose used words will not do
    extended: bool = False  # its player was typing, and has had the extra seconds
    ahead_of: int | None = None  # it comes before so many other phrases of its occasion


class Missed(Record, frozen=True):
    """A phrase that may still be said, too late, without being talk."""

    seat: int
    phrases: tuple[str, ...]
    until: int


class Offence(Record, frozen=True):
    """Waits for somebody to call it."""

    id: int
    seat: int
    charge: Charge
    until: int | None  # None for a foul, which is open until another player moves
    spoils_win: bool = False


class PendingCall(Record, frozen=True):
    id: int
    caller: int
    accused: int
    due: int


class Debt(Record, frozen=True, cache_hash=True):
    cards: int
    answers: tuple[Card, ...]
    rule: int  # counted through the rulebook's sentences, then those of the added rules
    turns: int = 1  # with no cards: how many are missed
    printed: tuple[Card, ...] | None = None  # where added rules can make no other card an answer


class Note(Record, frozen=True):
    """A state or a counter in the rules' memory."""

    name: str
    seat: int | None = None  # None: the whole table's
    value: int = 0
    card: Card | None = None  # the card that began it
    cards_left: int | None = None
    turns_left: int | None = None


class Gift(Record, frozen=True):
    """A card that a player must hand over."""

    giver: int
    to: int | None  # None until the giver chooses; the giver for a discard
    card: Card | None = None
    optional: bool = False  # it lapses if no card is chosen


class Race(Record, frozen=True):
    seat: int  # who set it off
    rule: int
    which: int  # among that rule's outcomes
    deed: Deed
    due: int
    pick: int | None = None
    reacted: tuple[int, ...] = ()
    decided: bool = False  # it stays open until it is due, so that late words are not talk


class Hurry(Record, frozen=True):
    due: int
    rule: int


class GoingOut(Record, frozen=True):
    seat: int
    pile: tuple[Laid, ...]  # with the last card on top; a penalty may reshuffle the real one
    effects: tuple[tuple[int, int], ...] = ()  # each as its rule, and its place in that rule
    is_turn: bool = True
    pick: int | None = None
    stands: int | None = None  # where the players give the penalties, when the win stands
    spoiled: bool = False


class Accusation(Record, frozen=True):
    accuser: int
    accused: int
    charge: Charge
    judge: int | None = None
