"""One decision in the making."""

from functools import lru_cache
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.language.laws import Laws, laws_of
from mao.language.scene import Scene
from mao.model.apply import APPLIERS, RESHAPING
from mao.model.cards import Card, Laid
from mao.model.deeds import Deed, DeedKind
from mao.model.events import Event
from mao.model.records import Hand, Note
from mao.model.settings import Settings
from mao.model.state import Round, State

SHOWN_BENEATH = 3
_UNCOUNTED: Final[dict[int, int]] = {}


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def scene_at(
    round: Round, seat: int, card: Card | None, printed: Card | None, words: str = ""
) -> Scene:
    """The table as a rule sees it, with the card, if there is one, still to be laid."""
    hand, in_turn = round.hands[seat], seat == round.turn
    return Scene(
        card,
        printed,
        round.pile,
        len(hand) - (card is not None),
        round.direction,
        round.point_of_order is not None,
        round.played,
        len(round.order),
        round.turns_passed if round.turns_passed > 0 else 0,
        round.notes and _notes_for(round, seat),
        hand,
        words,
        in_turn,
        in_turn and round.debt is not None,
        seat == round.laid_top,
        0,
        hand[-1] == printed if hand else False,
        False,
        seat,
        round.order,
        round.dealer,
        _UNCOUNTED,
        round.names,
        round.moves,
        round.hands,
    )


def _notes_for(round: Round, seat: int) -> tuple[Note, ...]:
    return tuple(note for note in round.notes if note.seat in (None, seat))


def top_of(pile: tuple[Laid, ...]) -> tuple[Card, ...]:
    """As much as a deed shows of it."""
    if len(pile) < SHOWN_BENEATH:
        return tuple([laid.card for laid in pile])
    return pile[-3].card, pile[-2].card, pile[-1].card


# One decision mostly follows another at the same table, which spares hashing its rules.
_InForce = tuple[object, object, tuple[Laws, Settings]]  # for these sentences and this setup
_latest: _InForce = None, None, (laws_of(()), Settings())
_RECENT: Final[dict[int, _InForce]] = {}  # by the id of the setup, which each keeps alive
_MOST_RECENT: Final = 256


def _in_force(state: State) -> tuple[Laws, Settings]:
    global _latest
    recent = _RECENT.get(id(state.setup))
    if recent is None or recent[0] is not state.sentences:
        if len(_RECENT) >= _MOST_RECENT:
            _RECENT.clear()
        found = laws_of(state.sentences), _shared(state.setup.settings)
        recent = _RECENT[id(state.setup)] = state.sentences, state.setup, found
    _latest = recent
    return recent[2]


@lru_cache(maxsize=256)
def _shared(settings: Settings) -> Settings:
    """One object for all that are equal, so that a precedent is found without comparing them."""
    return settings


class Step:
    """Holds a copy of the state, to which each event is applied as it is decided.

    So later parts of a decision see the earlier ones, and a refusal at any point leaves the
    original untouched.
    """

    __slots__ = (
        "events", "hands_noticed", "is_opening", "laws", "now", "ran_out", "rng", "round",
        "settings", "state",
    )  # fmt: skip

    def __init__(self, state: State, now: int, rng: Random) -> None:
        self.state = state = replace(state)  # as `State.copy` does
        round = state.round
        if round is not None:
            round = state.round = replace(round)
        self.now = now  # on the table's clock
        self.rng = rng
        self.events: list[Event] = []
        self.is_opening = False  # play is beginning, and nobody has had the chance to move
        self.ran_out: int | None = None  # for whom the stock was made up, until rules notice
        self.hands_noticed: tuple[Hand, ...] | None = None if round is None else round.hands
        # Kept at hand, as nearly every line of the engine needs one of them.
        self.round: Round = round  # type: ignore[assignment]  # not used before a deal
        sentences, setup, found = _latest
        is_same = sentences is state.sentences and setup is state.setup
        self.laws, self.settings = found if is_same else _in_force(state)

    def emit(self, event: Event) -> None:
        self.events.append(event)
        kind = type(event)
        APPLIERS[kind](self.state, self.round, event)
        if kind in RESHAPING:
            self.look_again()

    def look_again(self) -> None:
        """The state is another, or has another round, other rules or other settings."""
        state = self.state
        self.round = state.round  # type: ignore[assignment]
        self.laws, self.settings = _in_force(state)

    @property
    def referee(self) -> str:
        return self.settings.referee

    @property
    def clock(self) -> int:
        return self.round.clock(self.now)

    def just_after(self, seconds: float) -> int:
        """The first instant that is no longer within so many seconds from now."""
        return self.clock + milliseconds(seconds) + 1

    def turn_ends(self, seat: int) -> int | None:
        seconds = self.settings.turn_seconds
        if not seconds or self.state.players[seat].stood_in:
            return None
        return self.round.clock(self.now) + milliseconds(seconds)

    def scene(self, seat: int, words: str = "") -> Scene:
        """The table as a rule sees it when no card is being played."""
        return scene_at(self.round, seat, None, None, words)

    def sentence(self, rule: int) -> str:
        """The text that a rule came in."""
        return self.state.sentences[self.laws.source[rule]]

    def deed(self, kind: DeedKind, seat: int, words: str = "") -> Deed:
        """Something that a player has just done, other than play a card."""
        return Deed(kind, seat, None, words, top_of(self.round.pile), len(self.round.hands[seat]))
