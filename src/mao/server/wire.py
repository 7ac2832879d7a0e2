"""The messages between a client and the server, as JSON. docs/protocol.md has the routes."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from mao.games.options import Option
from mao.model.actions import MAX_RULE, Action, OptionValue
from mao.model.cards import Card
from mao.model.settings import Phase
from mao.views.notices import Notice
from mao.views.view import View
from mao.workshop.gallery import Exhibit
from mao.workshop.tryout import TriedMove, TryMove

PROTOCOL: Final = 1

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


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    name: str
    options: dict[str, OptionValue] = {}
    bots: Annotated[int, Meta(ge=0, le=9)] = 0
    start: bool = False  # skip the lobby
    rulebook: str | None = None  # a saved or pasted rulebook; a game that it names wins over `game`


class NewSeat(Struct, forbid_unknown_fields=True):
    name: str


class Ticket(Struct):
    table: str
    token: str  # holds the seat; never put it in a URL


class TableInfo(Struct):
    """What somebody with the link sees before they sit down."""

    game: str
    title: str
    info: GameInfo  # a group's own game is not among `api/games`
    phase: Phase
    names: tuple[str, ...]
    full: bool


class Invite(Struct):
    link: str
    reach: Literal["computer", "network", "public"]  # who can open the link
    can_open: bool  # the asker sits at the server's computer, and may open it to the network


class Problem(Struct):
    """The body of every HTTP error."""

    reason: str


# Over the socket


class _Message(Struct, tag_field="type", forbid_unknown_fields=True):
    pass


class Hello(_Message, tag="hello"):
    """The first message. Without a token, the client looks on."""

    token: str | None = None
    protocol: int = PROTOCOL


class Act(_Message, tag="act"):
    """Answered by `done` or `refused`. An id is acted on once, so resending is safe."""

    id: RequestId
    action: Action


class Read(_Message, tag="read"):
    """Ask how a rule would be read. Answered by `reading` or `refused`."""

    id: RequestId
    text: RuleText
    thorough: bool = False  # also play trial rounds for warnings, which takes up to two seconds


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


class Ping(_Message, tag="ping"):
    pass


class Welcome(_Message, tag="welcome"):
    now: int
    view: View
    history: tuple[Notice, ...]


class Update(_Message, tag="update"):
    number: int  # counts this connection's updates from 1
    now: int
    view: View
    notices: tuple[Notice, ...]


class Done(_Message, tag="done"):
    id: str


class Refusal(_Message, tag="refused"):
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


class Reading(_Message, tag="reading"):
    id: str
    reading: str | None  # the canonical sentence, to be sent with `propose`
    reason: str | None  # why there is none, or why the table will not take it
    examples: tuple[ExampleInfo, ...]
    warnings: tuple[str, ...]  # the table would take it all the same
    choices: tuple[str, ...]  # for a text that was not understood: what may have been meant
    offers: tuple[OfferInfo, ...]


class Tried(_Message, tag="tried"):
    id: str
    moves: tuple[TriedMove, ...]


class Saved(_Message, tag="saved"):
    id: str
    file_name: str
    text: str


class Pong(_Message, tag="pong"):
    pass


class Goodbye(_Message, tag="goodbye"):
    """The last message on a socket that it is no use to open again as it was."""

    why: Literal["unknown_table", "unknown_token", "removed", "protocol", "damaged"]
    reason: str


ClientMessage = Hello | Act | Read | Try | Save | Suggest | Ping
ServerMessage = Welcome | Update | Done | Refusal | Reading | Tried | Saved | Pong | Goodbye
HttpBody = GameInfo | NewTable | NewSeat | Ticket | TableInfo | Invite | Exhibit | Problem
