"""A rule as data. Equal trees mean equal rules, and every tree has one canonical sentence.

Nothing here loops or refers to another rule's text, so every rule ends in a bounded number of
steps. `meaning.py` says what each part does at the table.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from mao.model.cards import Suit


class Part(Struct, frozen=True):
    pass


Feature = Literal["rank", "suit", "colour", "card"]
Who = Literal["you", "next", "previous", "left", "right", "everyone", "others", "dealer", "chosen"]

# Kinds of card


class Cards(Part, frozen=True):
    """Cards of any of these ranks in any of these suits. An empty tuple means all."""

    ranks: tuple[int, ...] = ()
    suits: tuple[Suit, ...] = ()


class Either(Part, frozen=True):
    kinds: tuple[Kind, ...]


class Except(Part, frozen=True):
    kind: Kind
    but: Kind


class Disguised(Part, frozen=True):
    """A card printed as this kind, but declared to be another card."""

    kind: Cards


Kind = Cards | Either | Except | Disguised

# Numbers. A depth of 0 is the card being played, 1 the previous card, and so on.


class Value(Part, frozen=True):
    depth: int = 0


class Total(Part, frozen=True):
    """The sum of the top cards, counting the one being played."""

    cards: int = 2


class Rise(Part, frozen=True):
    """The card's value less the previous card's."""


class Gap(Part, frozen=True):
    """The rise without its sign."""


class HandSize(Part, frozen=True):
    """The cards that the player holds once the card is played or drawn."""


class InARow(Part, frozen=True):
    """How many cards at the top share this feature, counting the one being played."""

    feature: Feature


Quantity = Value | Total | Rise | Gap | HandSize | InARow

# Conditions. A test of a card that is not there fails.


class Beneath(Part, frozen=True):
    """The card at this depth is of this kind. With no card being played, 1 is the top card."""

    kind: Kind
    depth: int = 1


class Same(Part, frozen=True):
    feature: Feature
    depth: int = 1


class Different(Part, frozen=True):
    feature: Feature
    depth: int = 1


class Compare(Part, frozen=True):
    quantity: Quantity
    sign: Literal["=", ">=", "<="]
    number: int


class Going(Part, frozen=True):
    clockwise: bool


class InPointOfOrder(Part, frozen=True):
    pass


class Not(Part, frozen=True):
    condition: Condition


class AllOf(Part, frozen=True):
    conditions: tuple[Condition, ...]


class AnyOf(Part, frozen=True):
    conditions: tuple[Condition, ...]


Condition = Beneath | Same | Different | Compare | Going | InPointOfOrder | Not | AllOf | AnyOf

# Triggers


class Plays(Part, frozen=True):
    kind: Kind = Cards()


class Draws(Part, frozen=True):
    """A turn's draw, never a forced one."""


class JumpsIn(Part, frozen=True):
    pass


class IsSkipped(Part, frozen=True):
    pass


class IsPenalised(Part, frozen=True):
    """Any penalty but one that this trigger led to, so that the chain ends."""


class FailsToWin(Part, frozen=True):
    """The player laid their last card and missed a duty."""


Trigger = Plays | Draws | JumpsIn | IsSkipped | IsPenalised | FailsToWin

# Words


class Phrases(Part, frozen=True):
    """Any one of these will do. The first is the one that a penalty names."""

    texts: tuple[str, ...]


class NameOf(Part, frozen=True):
    feature: Feature = "card"
    depth: int = 0


class NumberOf(Part, frozen=True):
    quantity: Quantity


class Growing(Part, frozen=True):
    """`start`, then `extra` once for each card of the same rank directly beneath, then `end`."""

    start: str
    extra: str
    end: str


Words = Phrases | NameOf | NumberOf | Growing

# Duties. Any trigger can have them.


class MustSay(Part, frozen=True):
    words: Words
    who: Who = "you"
    times: int = 1


class MustDo(Part, frozen=True):
    gesture: str  # as in "Failure to knock"
    who: Who = "you"
    times: int = 1


class TakePenalty(Part, frozen=True):
    """What set the rule off is itself an offence."""


# Effects. Only a play or a draw has them, and a winning card has none.


class Reverse(Part, frozen=True):
    pass


class Skip(Part, frozen=True):
    players: int = 1


class GoAgain(Part, frozen=True):
    pass


class PickUp(Part, frozen=True):
    """A forced draw: immediate, and it costs no turn."""

    who: Who = "next"
    cards: int = 1


class Challenge(Part, frozen=True):
    """The next player answers with this kind of card, or draws (with 0 cards: misses the turn)."""

    answer: Kind
    cards: int
    adds_up: bool = False


class NameSuit(Part, frozen=True):
    """The player may name the suit to follow."""


class SwapHands(Part, frozen=True):
    who: Literal["next", "previous", "left", "right", "dealer", "chosen"]


class PassHands(Part, frozen=True):
    """Everyone hands their cards to a neighbour."""

    to: Literal["left", "right"]


class DoubleScore(Part, frozen=True):
    """Counts only when the card wins the round."""


Duty = MustSay | MustDo
Effect = Reverse | Skip | GoAgain | PickUp | Challenge | NameSuit | SwapHands | PassHands


class Waive(Part, frozen=True):
    """Cancels what earlier rules would have asked here.

    It cancels the same words, the same gesture or the same sort of effect, whatever the numbers.
    """

    outcome: Duty | Effect


Outcome = Duty | Effect | TakePenalty | DoubleScore | Waive

# Speech that a rule can forbid or allow


class Talk(Part, frozen=True):
    """Any words that no rule asks of the speaker."""


class Question(Part, frozen=True):
    pass


Speech = Talk | Question | Phrases

# Rules


class Penalty(Part, frozen=True):
    """The author's own words and size for a rule's penalty."""

    call: str | None = None
    cards: int = 1
    fills_hand: bool = False  # take cards until the hand holds `cards`


class When(Part, frozen=True):
    trigger: Trigger
    then: tuple[Outcome, ...]
    condition: Condition | None = None
    otherwise: tuple[Outcome, ...] = ()  # the trigger happened, but the condition failed
    penalty: Penalty = Penalty()


class Fit(Part, frozen=True):
    """What goes on what. The latest rule with something to say about a card decides.

    can: it fits if the condition holds. cannot: it does not fit if the condition holds.
    only: it does not fit unless the condition holds. exactly: the condition alone decides.
    """

    verdict: Literal["can", "cannot", "only", "exactly"]
    kind: Kind = Cards()
    condition: Condition | None = None
    penalty: Penalty = Penalty()


class Wild(Part, frozen=True):
    """Its player declares the card that it stands for, which must itself fit."""

    kind: Kind


class JumpIn(Part, frozen=True):
    """Anyone may lay the twin of the top card at any time."""

    words: str | None = None
    takes_turn: bool = False  # it is a full play, and play goes on from its player


class Ban(Part, frozen=True):
    speech: Speech
    condition: Condition | None = None
    penalty: Penalty = Penalty()


class Allow(Part, frozen=True):
    """Lifts earlier bans on this speech."""

    speech: Speech
    condition: Condition | None = None


class Excuse(Part, frozen=True):
    """Nobody owes this duty any more, whichever earlier rule asks for it."""

    duty: Duty


class SayToDraw(Part, frozen=True):
    """Saying these words is a draw, unless they are owed."""

    words: str


class Honour(Part, frozen=True):
    """A rule that only people can judge."""

    text: str
    penalty: Penalty = Penalty()


Rule = When | Fit | Wild | JumpIn | Ban | Allow | Excuse | SayToDraw | Honour
