"""The messages between a client and the server, as JSON. docs/protocol.md has the routes."""

from typing import TYPE_CHECKING, Annotated, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct
from msgspec.structs import fields

from mao.games.options import Option
from mao.model.actions import MAX_RULE, MAX_SPEECH, Action, Level, Moment, OptionValue
from mao.model.cards import Card
from mao.model.settings import Phase
from mao.translation.catalogue import Suits
from mao.views.notebook import Notebook
from mao.views.notices import Notice
from mao.views.replay import Frame
from mao.views.view import View
from mao.workshop.gallery import Exhibit
from mao.workshop.tryout import TriedMove, TryMove

PROTOCOL: Final = 1
LARGEST_MESSAGE: Final = 32_000  # from a client, in bytes

RequestId = Annotated[str, Meta(min_length=1, max_length=40)]
RuleText = Annotated[str, Meta(max_length=10 * MAX_RULE)]

# Over HTTP


class GameInfo(Struct):
    game: str
    title: str
    about: str
    min_players: int
    max_players: int
    options: tuple[Option, ...]
    featured: bool  # one of the three main games
    has_puzzles: bool  # it is played alone, from a code


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    name: str
    options: dict[str, OptionValue] = {}
    bots: Annotated[int, Meta(ge=0, le=9)] = 0
    level: Level = "normal"  # of those bots
    start: bool = False  # skip the lobby
    # A code, or a difficulty for a fresh one. The table then fills with bots and starts at once.
    puzzle: Annotated[str, Meta(max_length=100)] | None = None
    rulebook: str | None = None  # a saved or pasted rulebook; a game that it names wins over `game`


class NewSeat(Struct, forbid_unknown_fields=True):
    name: str


class Ticket(Struct):
    table: str
    token: str  # holds the seat; never put it in a URL


class NewClaim(Struct, forbid_unknown_fields=True):
    """Ask the host for a seat back."""

    seat: int


class ClaimTicket(Ticket):
    """Its token holds the seat once the host has agreed."""

    number: int  # the host is shown it too


class Token(Struct, forbid_unknown_fields=True):
    token: str


class Standing(Struct):
    """What a token is good for."""

    state: Literal["seated", "asking", "none"]


class AwaySeat(Struct):
    seat: int
    name: str


class TableInfo(Struct):
    """What somebody with the link sees before they sit down."""

    game: str
    title: str
    info: GameInfo  # a group's own game is not among `api/games`
    phase: Phase
    names: tuple[str, ...]
    full: bool
    locked: bool
    host: str | None
    away: tuple[AwaySeat, ...]  # people who are not connected, whose seats can be asked for


class Invite(Struct):
    link: str
    code: str  # to be typed on the front page
    reach: Literal["computer", "network", "public"]  # who can open the link
    can_open: bool  # the asker sits at the server's computer, and may open it to the network


class Problem(Struct):
    """The body of every HTTP error."""

    reason: str


# Over the socket


class _Message(Struct, tag_field="type", forbid_unknown_fields=True):
    """From a client."""


class _Reply(Struct, tag_field="type"):
    """From the server. A later version may add keys."""


class Hello(_Message, tag="hello"):
    """The first message. Without a token, the client looks on."""

    token: str | None = None
    protocol: int = PROTOCOL
    language: Annotated[str, Meta(max_length=100)] | None = None  # such as "de"; else English
    suits: Suits = "french"  # how cards are named, where the game has a choice


class Act(_Message, tag="act"):
    """Answered by `done` or `refused`. An id has one outcome, so resending is safe."""

    id: RequestId
    action: Action


class Command(_Message, tag="command"):
    """An action in words, such as `play 7H say hello`. Answered as `act` is."""

    id: RequestId
    text: Annotated[str, Meta(max_length=2 * MAX_SPEECH)]
    seen: Moment | None = None


class Typing(_Message, tag="typing"):
    """Sent every second or so while keys are pressed. It is never answered."""


class Pause(_Message, tag="pause"):
    """A lone player stops the clock and the bots, for as long as this socket lasts at most.

    It is never answered, and does nothing where another person has sat.
    """

    paused: bool


class Replay(_Message, tag="replay"):
    """Ask for a finished round, from 1 to the view's `rounds_won`. Answered by `replayed`."""

    id: RequestId
    number: int


class Read(_Message, tag="read"):
    """Ask how a rule would be read. Answered by `reading` or `refused`."""

    id: RequestId
    text: RuleText
    thorough: bool = False  # also play trial rounds for warnings, which takes up to two seconds
    as_guess: bool = False  # for the notebook: it is read, and not vetted


class Try(_Message, tag="try"):
    """Try a rule in private, on any cards at all. Answered by `tried` or `refused`."""

    id: RequestId
    text: RuleText
    moves: Annotated[tuple[TryMove, ...], Meta(min_length=1, max_length=30)]


class Save(_Message, tag="save"):
    """Ask for the table's options, and the rules that one knows, as a text file."""

    id: RequestId


class Suggest(_Message, tag="suggest"):
    """Ask for a made-up rule to adapt. Answered by `reading` or `refused`."""

    id: RequestId


class OpenNotebook(_Message, tag="open_notebook"):
    """Answered by `notebook` or `refused`."""

    id: RequestId


class Ping(_Message, tag="ping"):
    pass


class Welcome(_Reply, tag="welcome"):
    now: int
    view: View
    history: tuple[Notice, ...]


if TYPE_CHECKING:

    class Changes(Struct):
        def __init__(self, *values: object, **named: object) -> None: ...

else:
    Changes = defstruct("Changes", [(f.name, f.type | UnsetType, UNSET) for f in fields(View)])


class Update(_Reply, tag="update"):
    number: int  # counts this connection's updates from 1
    now: int
    changes: Changes  # the keys of the view that have changed, each with its whole new value
    notices: tuple[Notice, ...]


class Done(_Reply, tag="done"):
    id: str


class Refusal(_Reply, tag="refused"):
    id: str | None  # None: the message was too broken to have one
    reason: str


class ExampleInfo(Struct):
    cards: tuple[Card, ...]  # the top of the pile, with the card just played last; may be empty
    applies: bool
    text: str


class OfferInfo(Struct):
    """Something that can come next in a rule."""

    label: str
    text: str  # the whole draft, once it has been tapped
    caret: int  # where the cursor then goes


class Reading(_Reply, tag="reading"):
    id: str
    reading: str | None  # the canonical sentence, to be sent with `propose`
    reason: str | None  # why there is none, or why the table will not take it
    examples: tuple[ExampleInfo, ...]
    warnings: tuple[str, ...]  # the table would take it all the same
    choices: tuple[str, ...]  # for a text that was not understood: what may have been meant
    offers: tuple[OfferInfo, ...]


class Tried(_Reply, tag="tried"):
    id: str
    moves: tuple[TriedMove, ...]


class Saved(_Reply, tag="saved"):
    id: str
    file_name: str
    text: str


class Replayed(_Reply, tag="replayed"):
    id: str
    frames: tuple[Frame, ...]


class NotebookPage(_Reply, tag="notebook"):
    id: str
    notebook: Notebook


class Pong(_Reply, tag="pong"):
    pass


class Goodbye(_Reply, tag="goodbye"):
    """The last message on a socket that it is no use to open again as it was."""

    why: Literal["unknown_table", "unknown_token", "removed", "protocol", "damaged", "crowded"]
    reason: str


Question = Command | Read | Try | Save | Suggest | OpenNotebook
PlayerRequest = Act | Question
ClientMessage = Hello | PlayerRequest | Replay | Typing | Pause | Ping
Answer = Done | Refusal | Reading | Tried | Saved | Replayed | NotebookPage
ServerMessage = Welcome | Update | Answer | Pong | Goodbye
_SeatBody = NewSeat | Ticket | NewClaim | ClaimTicket | Token | Standing
HttpBody = GameInfo | NewTable | TableInfo | Invite | _SeatBody | Exhibit | Problem
