"""What a player can ask of the table. These are wire messages too, so their fields are kept."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from mao.model.cards import Card, Suit

MAX_SPEECH: Final = 300
MAX_GESTURE: Final = 40
MOST_GESTURES: Final = 12  # with one move
MAX_RULE: Final = 400  # as typed
MAX_READING: Final = 2000  # in canonical text
MAX_NOTES: Final = 4000

Speech = Annotated[str, Meta(max_length=MAX_SPEECH)]
GestureName = Annotated[str, Meta(min_length=1, max_length=MAX_GESTURE)]
Gestures = Annotated[tuple[GestureName, ...], Meta(max_length=MOST_GESTURES)]
Direction = Literal[1, -1]
OptionValue = bool | int | float | str | None
Level = Literal["easy", "normal", "hard"]  # of a bot
Emoji = Literal["👍", "😂", "😮", "🤔", "😭", "👏"]


class Moment(Struct, frozen=True):
    """Which pile, turn and point of order an action answers. Each only ever counts up."""

    pile: int = 0
    turn: int = 0
    order: int = 0  # play beginning counts too, since it also changes what may be said


class _Action(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


# In a round. Without `seen`, an action answers the table as it now stands.


class Play(_Action, frozen=True, tag="play"):
    card: Card
    declare: Card | None = None
    suit: Suit | None = None
    pick: int | None = None
    words: Speech = ""
    gestures: Gestures = ()
    seen: Moment | None = None


class Draw(_Action, frozen=True, tag="draw"):
    """Take a card, pay a debt, or keep the card just drawn and end the turn."""

    words: Speech = ""
    gestures: Gestures = ()
    seen: Moment | None = None


class Say(_Action, frozen=True, tag="say"):
    words: Speech
    seen: Moment | None = None


class Gesture(_Action, frozen=True, tag="gesture"):
    name: GestureName


class React(_Action, frozen=True, tag="react"):
    emoji: Emoji


class Touch(_Action, frozen=True, tag="touch"):
    """Pick up one's hand."""

    seen: Moment | None = None


class Give(_Action, frozen=True, tag="give"):
    """Choose a card that a rule makes one hand over and, if the rule leaves it open, to whom."""

    card: Card | None  # None declines, where the rule allows that
    to: int | None = None


class Call(_Action, frozen=True, tag="call"):
    """Call a penalty at a table where the players give them."""

    accused: int
    seen: Moment | None = None


class Resume(_Action, frozen=True, tag="resume"):
    """End one's point of order, stating whose turn it is and the direction."""

    turn: int
    direction: Direction


class Accuse(_Action, frozen=True, tag="accuse"):
    """Call an offence that only people can judge."""

    accused: int
    call: Speech


class Plead(_Action, frozen=True, tag="plead"):
    guilty: bool


class Judge(_Action, frozen=True, tag="judge"):
    guilty: bool


# Around the rounds.


class Configure(_Action, frozen=True, tag="configure"):
    """The host changes some options: any in the lobby, and later those of the clock."""

    options: dict[str, OptionValue]


class ChooseDealer(_Action, frozen=True, tag="choose_dealer"):
    seat: int


class AddBot(_Action, frozen=True, tag="add_bot"):
    level: Level = "normal"


class SetLevel(_Action, frozen=True, tag="set_level"):
    """The host makes a bot play better or worse."""

    seat: int
    level: Level


class Remove(_Action, frozen=True, tag="remove"):
    """Leave the table or, as its host, send somebody from it."""

    seat: int


class Lock(_Action, frozen=True, tag="lock"):
    """The host stops newcomers from taking a seat, or lets them again."""

    locked: bool


class HandBack(_Action, frozen=True, tag="hand_back"):
    """The host answers somebody who has asked for their seat back."""

    number: int
    granted: bool


class Start(_Action, frozen=True, tag="start"):
    pass


class Propose(_Action, frozen=True, tag="propose"):
    """Hand in a rule, in the very words that it was read back in."""

    text: Annotated[str, Meta(max_length=MAX_READING)]


class TakeRule(_Action, frozen=True, tag="take_rule"):
    """Hand in a rule that the table makes up."""


class SkipRule(_Action, frozen=True, tag="skip_rule"):
    pass


class Approve(_Action, frozen=True, tag="approve"):
    author: int


class SendBack(_Action, frozen=True, tag="send_back"):
    author: int
    remark: Speech


class Ready(_Action, frozen=True, tag="ready"):
    """Confirm a briefing, ask for the next round, or take one's hand back from a stand-in."""


class WriteNotes(_Action, frozen=True, tag="write_notes"):
    """Replace the notes in one's notebook."""

    text: Annotated[str, Meta(max_length=MAX_NOTES)]


class MakeGuess(_Action, frozen=True, tag="guess"):
    """Write a rule, in any words, into one's notebook."""

    text: Annotated[str, Meta(max_length=MAX_READING)]


class StrikeGuess(_Action, frozen=True, tag="strike_guess"):
    text: Annotated[str, Meta(max_length=MAX_READING)]  # as the notebook has it


class MoveOn(_Action, frozen=True, tag="move_on"):
    """The host ends whatever the table is waiting for, other than a turn."""


class Stop(_Action, frozen=True, tag="stop"):
    """The host ends the match and has the rules revealed. Once it is over, only the latter."""

    keep_secrets: bool = False  # for another match


class PlayAgain(_Action, frozen=True, tag="play_again"):
    pass


RoundAction = (
    Play | Draw | Say | Gesture | React | Touch | Give | Call | Resume | Accuse | Plead | Judge
)
LobbyAction = (
    Configure | ChooseDealer | AddBot | SetLevel | Remove | Lock | Start | Stop | PlayAgain
)
RuleAction = Propose | TakeRule | SkipRule | Approve | SendBack
NotebookAction = WriteNotes | MakeGuess | StrikeGuess
Action = RoundAction | LobbyAction | RuleAction | NotebookAction | Ready | MoveOn | HandBack
