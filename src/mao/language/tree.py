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

# Players


class Along(Part, frozen=True):
    """The player two or more seats away: on or back in the order of play, or to one side."""

    seats: int
    way: Literal["on", "back", "left", "right"] = "on"


class LastToPlay(Part, frozen=True):
    """Whoever last played such a card this round, before the one being played. Perhaps nobody."""

    kind: Kind


# in_turn: whose turn it was, as when somebody jumps in. reactor: the first or last in a `Race`.
# fewest, most: by cards in hand, with all who tie. opposite: at an odd table, two players.
Role = Literal[
    "you", "next", "previous", "left", "right", "everyone", "others", "dealer", "chosen",
    "in_turn", "reactor", "fewest", "most", "opposite",
]  # fmt: skip
Who = Role | Along | LastToPlay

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


class Joker(Part, frozen=True):
    """It has no rank and no suit, so of all `Cards` only "any card" takes it in."""


Kind = Cards | Either | Except | Disguised | Joker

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


class HeldBy(Part, frozen=True):
    """The size of another player's hand."""

    who: Who


class InARow(Part, frozen=True):
    """How many cards at the top share this feature, counting the one being played."""

    feature: Feature


class Unbroken(Part, frozen=True):
    """How many cards at the top are of this kind, counting the one being played."""

    kind: Kind


class Straight(Part, frozen=True):
    """How many cards at the top step by one in value, counting the one being played."""

    way: Literal["up", "down", "either"] = "either"


class SoFar(Part, frozen=True):
    """The cards of this kind played this round, the first card and this one among them."""

    kind: Kind = Cards()
    summed: bool = False  # their values added up, not their number
    own: bool = False  # only those that this player played


class Holding(Part, frozen=True):
    """The cards of this kind that the player holds once the card is played or drawn."""

    kind: Kind


class Players(Part, frozen=True):
    pass


class NameLength(Part, frozen=True):
    """The letters in the player's name."""


class Laps(Part, frozen=True):
    """How often play has gone round: the turns so far this round, over the number of players."""


class Owing(Part, frozen=True):
    """The phrases that other rules ask of the player for this same action."""


class Counter(Part, frozen=True):
    """See `Count`. Each round it starts at 0. A player sees their own, if any."""

    name: str


class Sum(Part, frozen=True):
    """Division rounds down, `%` is what it leaves, and `apart` is the unsigned difference."""

    left: Amount
    sign: Literal["+", "-", "*", "/", "%", "apart"]
    right: Amount


Quantity = (
    Value | Total | Rise | Gap | HandSize | InARow | Straight | SoFar | Holding | Players | Laps
    | Owing | Counter | HeldBy | Unbroken | NameLength | Sum
)  # fmt: skip
# How many times, cards or players. A worked-out amount is cut to the limit for a written one, and
# when it is below one, or speaks of a card that is not there, nothing is asked.
Amount = int | Quantity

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
    sign: Literal["=", ">=", "<=", ">", "<"]
    number: Amount


class Pattern(Part, frozen=True):
    """The top cards, oldest first: the same letter means alike, and another letter unlike."""

    feature: Feature
    letters: str  # such as "ABA"


class SameAs(Part, frozen=True):
    """The card shares a feature with the one that began a state, or else with the bottom card."""

    feature: Feature
    state: str | None = None


class SameAsOwn(Part, frozen=True):
    """The card shares a feature with the last one that its player played this round."""

    feature: Feature


class Newest(Part, frozen=True):
    """The card is the one that came into its player's hand last, or its twin."""


class AfterDraw(Part, frozen=True):
    """The last move was a turn's draw: the player's own last move, or else anybody's."""

    own: bool = True


class YouAre(Part, frozen=True):
    who: Who


class Said(Part, frozen=True):
    """These words come with the card or the draw, and are then not talk.

    In a rule about speech they are in the same message, and only there can they have a place.
    """

    words: Phrases
    place: Literal["start", "inside", "end"] = "inside"


class During(Part, frozen=True):
    """This state has begun, for the table or for this player. See `Begin`."""

    state: str


class InTurn(Part, frozen=True):
    """It is the player's own turn."""


class Challenged(Part, frozen=True):
    """The player faces a `Challenge`: this card answers it, or this draw pays it."""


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


Condition = (
    Beneath | Same | Different | Compare | Pattern | SameAs | Said | During | InTurn | Challenged
    | Going | InPointOfOrder | SameAsOwn | Newest | AfterDraw | YouAre | Not | AllOf | AnyOf
)  # fmt: skip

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


class Says(Part, frozen=True):
    """A message with such words in it, other than words that were owed."""

    speech: Speech


class Does(Part, frozen=True):
    """A gesture that was not owed."""

    gesture: str


class HandChanges(Part, frozen=True):
    """The hand has a new size, by any means but this trigger's own effects."""


class TurnStarts(Part, frozen=True):
    pass


class RunsOut(Part, frozen=True):
    """The stock had to be made up again, for "you" to take a card."""


class RoundStarts(Part, frozen=True):
    """Here "you" are the dealer."""


Trigger = (
    Plays | Draws | JumpsIn | IsSkipped | IsPenalised | FailsToWin | Says | Does | HandChanges
    | TurnStarts | RunsOut | RoundStarts
)  # fmt: skip

# Words


class Phrases(Part, frozen=True):
    """Any one of these will do. The first is the one that a penalty names."""

    texts: tuple[str, ...]


class NameOf(Part, frozen=True):
    feature: Feature = "card"
    depth: int = 0


class PlayerName(Part, frozen=True):
    """Where that is several players, any one of their names will do."""

    who: Who


class NumberOf(Part, frozen=True):
    quantity: Quantity
    then: str = ""  # words after the number


class Growing(Part, frozen=True):
    """`start`, then `extra` so many times, then `end`.

    With no count, it is once for each card of the same rank directly beneath.
    """

    start: str
    extra: str
    end: str
    count: Quantity | None = None


class WordWith(Part, frozen=True):
    """Any word with these letters in that place."""

    letters: str
    place: Literal["start", "inside", "end"] = "start"  # inside: anywhere


class Something(Part, frozen=True):
    """Words of a sort that the table cannot check, such as "a dog breed". It takes any."""

    sort: str


class Fresh(Part, frozen=True):
    """Words that have not yet been used for this rule at this table.

    Once every phrase of a list has been used, they may all be used again.
    """

    words: Phrases | WordWith | Something


Words = Phrases | NameOf | PlayerName | NumberOf | Growing | WordWith | Something | Fresh

# Duties. Any trigger can have them.


class MustSay(Part, frozen=True):
    words: Words
    who: Who = "you"
    times: Amount = 1
    seconds: int | None = None  # in place of the table's grace
    first: bool = False  # before any other set phrase that the same action asks of them


class MustDo(Part, frozen=True):
    gesture: str  # as in "Failure to knock"
    who: Who = "you"
    times: Amount = 1
    seconds: int | None = None


class TakePenalty(Part, frozen=True):
    """What set the rule off is itself an offence."""

    who: Who = "you"


# Effects on the turn. Only a turn's play or draw, or a round's start, has them. A card that is not
# a turn has only the effects of rules about jumping in, and one that wins only the draws and points
# of rules about a last card.


class Reverse(Part, frozen=True):
    pass


class Head(Part, frozen=True):
    """Play goes this way from now on, whichever way it was going."""

    clockwise: bool


class Skip(Part, frozen=True):
    players: Amount = 1


class GoAgain(Part, frozen=True):
    pass


class TurnTo(Part, frozen=True):
    """This one player goes next, and play goes on from them.

    Words or a gesture can do this too. Such a rule applies only when they take the place of a move.
    """

    who: Who


class Hurry(Part, frozen=True):
    """Whoever goes next has only so long, or takes the penalty for delay. No clock shows it."""

    seconds: int


class Challenge(Part, frozen=True):
    """The next player answers with this kind of card, or draws (with 0 cards: misses the turn)."""

    answer: Kind
    cards: int
    adds_up: bool = False  # the cards, or the turns to miss


class NameSuit(Part, frozen=True):
    """The player may name the suit to follow."""


# Effects that any trigger can have.


class PickUp(Part, frozen=True):
    """A forced draw: immediate, and it costs no turn."""

    who: Who = "next"
    cards: Amount = 1
    from_pile: bool = False  # the cards just under the top one, not the stock's


class DrawUntil(Part, frozen=True):
    """A forced draw, until such a card comes, the hand is so large, or else one fits."""

    who: Who = "you"
    kind: Kind | None = None
    hand: int | None = None


class MissTurn(Part, frozen=True):
    """Whenever it next comes to them."""

    who: Who
    turns: int = 1


class SwapHands(Part, frozen=True):
    who: Who  # one other player
    by: Who = "you"


class PassHands(Part, frozen=True):
    """Everyone hands their cards to a neighbour. Chosen: to the side nearer the chosen player."""

    to: Literal["left", "right", "chosen"]


class Give(Part, frozen=True):
    """They hand over cards. To chosen: to whom they like. You: to the rule's "you".

    Cards for the stock are discards, and go under it.
    """

    who: Who = "you"
    to: Literal["next", "previous", "left", "right", "chosen", "you", "fewest", "most", "stock"] = (
        "chosen"
    )
    cards: int = 1
    which: Literal["chosen", "if they like", "random", "highest", "lowest"] = "chosen"


class Redraw(Part, frozen=True):
    """The hand goes under the stock, and as many cards are drawn."""

    who: Who = "you"


class Score(Part, frozen=True):
    who: Who
    points: Amount  # may be below zero


class EndRound(Part, frozen=True):
    """At once, and this player wins it. The fewest cards are counted after all other effects."""

    who: Who = "fewest"


class Race(Part, frozen=True):
    """Anybody may say these words or make this gesture within the grace, and it is not talk.

    `then` happens for the first to do so, or for the last (or all who never did), as "reactor".
    It holds `TakePenalty`, `BarWin` and the effects that any trigger can have, but no race.
    """

    reaction: Phrases | str  # a str is a gesture
    place: Literal["first", "last"]
    then: tuple[Outcome, ...]
    unless_you: bool = False  # nothing happens if the reactor is the player who set it off


# Memory. It lasts a round at most, and works on every card, a winning one or a twin too.


class Begin(Part, frozen=True):
    """A named state holds from after this action: for so many cards or laps, or until ended."""

    state: str
    lasts: int = 0  # 0: until it is ended, or the round is
    unit: Literal["cards", "laps"] = "cards"
    who: Who | None = None  # None: for the whole table


class End(Part, frozen=True):
    """Ends a state, or sets a counter back to 0."""

    name: str
    who: Who | None = None  # None: the table's, and everybody's own


class Count(Part, frozen=True):
    """Adds to a counter. The same action's conditions and words still see the old number."""

    counter: str
    by: Amount = 1
    who: Who | None = None  # None: the whole table's


# Winning


class BarWin(Part, frozen=True):
    """If the player is going out, they do not win. The card stays, and their empty hand draws."""


class DoubleScore(Part, frozen=True):
    """Counts only when the card wins the round."""


Duty = MustSay | MustDo
TurnEffect = Reverse | Head | Skip | GoAgain | TurnTo | Hurry | Challenge | NameSuit
TableEffect = (
    PickUp | DrawUntil | MissTurn | SwapHands | PassHands | Give | Redraw | Score | EndRound | Race
)  # fmt: skip
Effect = TurnEffect | TableEffect
Memory = Begin | End | Count


class Mimic(Part, frozen=True):
    """The card also sets off what it would as this rank or, with none, as the previous card."""

    rank: int | None = None


class All(Part, frozen=True):
    """To be waived. The duties are both words and gestures."""

    sort: Literal["effects", "duties", "words"]


class Waive(Part, frozen=True):
    """Cancels what earlier rules would have asked here.

    It cancels the same words, the same gesture or the same sort of effect, whatever the numbers.
    """

    outcome: Duty | Effect | All


Outcome = Duty | Effect | Memory | TakePenalty | BarWin | DoubleScore | Mimic | Waive

# Speech that a rule can forbid or allow


class Talk(Part, frozen=True):
    """Any words that no rule asks of the speaker."""


class Question(Part, frozen=True):
    pass


class WordOf(Part, frozen=True):
    """A word of a sort that the table knows: a player's name, say, or any rule's set phrase."""

    sort: Literal["name", "number", "card", "swear", "phrase"]


class Longer(Part, frozen=True):
    """A message of more words than this, besides those that are owed."""

    words: int


Speech = Talk | Question | Phrases | WordWith | WordOf | Longer

# Rules


class Penalty(Part, frozen=True):
    """The author's own words and size for a rule's penalty."""

    call: str | None = None
    cards: Amount = 1  # at least one, when it is worked out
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
    """A card of this kind may be laid out of turn: the top card's twin, or one that meets the
    condition. Only a twin, or an answer, can be laid so while a challenge is open.
    """

    words: str | None = None
    takes_turn: bool = False  # it is a full play, and play goes on from its player
    kind: Kind = Cards()
    condition: Condition | None = None  # None: it is the twin. AllOf(()): any card of the kind.
    follows_own: bool = False  # only for whoever laid the top card, until the next player moves


class Parry(Part, frozen=True):
    """Such a card also answers any challenge. It ends it, passes it on or sends it back.

    Sent back, it falls on the previous player, and the direction is reversed.
    """

    kind: Kind
    result: Literal["blocks", "passes", "returns"]
    condition: Condition | None = None


class CountsAs(Part, frozen=True):
    """For every other rule, a card printed as this kind has this rank, this suit or both."""

    kind: Kind
    rank: int | None = None
    suit: Suit | None = None


class SeeThrough(Part, frozen=True):
    """The next card follows the one beneath this, as if this were not there."""

    kind: Kind


class FaceUp(Part, frozen=True):
    """Everybody sees such cards in a hand, while the condition holds for its player."""

    cards: Kind = Cards()
    condition: Condition | None = None


class Jokers(Part, frozen=True):
    """From the next deal. Unless a rule objects, a joker goes on anything, and anything on it."""

    per_pack: int = 2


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


class Fines(Part, frozen=True):
    """The size of every penalty but one that fills the hand. The latest that holds decides."""

    size: int
    multiplies: bool = False  # the usual size, rather than replacing it
    condition: Condition | None = None  # "you" get the penalty


class Honour(Part, frozen=True):
    """A rule that only people can judge."""

    text: str
    penalty: Penalty = Penalty()


class Repeal(Part, frozen=True):
    """An earlier rule that says this no longer holds, whatever its penalty."""

    rule: Sentence


Sentence = (
    When | Fit | Wild | JumpIn | Parry | CountsAs | SeeThrough | Jokers | Ban | Allow | Excuse
    | SayToDraw | FaceUp | Fines | Honour | Repeal
)  # fmt: skip


class Several(Part, frozen=True):
    """One player's rule in two to five sentences, which count as added in this order."""

    sentences: tuple[Sentence, ...]


Rule = Sentence | Several


def sentences_in(rule: Rule) -> tuple[Sentence, ...]:
    return rule.sentences if isinstance(rule, Several) else (rule,)
