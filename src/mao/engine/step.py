"""One decision in the making."""

from random import Random

from mao.language.laws import Laws, laws_of
from mao.language.scene import Scene
from mao.model.apply import apply
from mao.model.cards import Card
from mao.model.deeds import Deed, DeedKind
from mao.model.events import Event
from mao.model.records import Hand
from mao.model.state import Round, State

SHOWN_BENEATH = 3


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
        max(0, round.turns_passed),
        round.notes and tuple(note for note in round.notes if note.seat in (None, seat)),
        hand,
        words,
        in_turn,
        in_turn and round.debt is not None,
        seat == round.laid_top,
        0,
        hand[-1:] == (printed,),
        False,
        seat,
        round.order,
        round.dealer,
        dict(enumerate(map(len, round.hands))),
        round.names,
        round.moves,
    )


class Step:
    """Holds a copy of the state, to which each event is applied as it is decided.

    So later parts of a decision see the earlier ones, and a refusal at any point leaves the
    original untouched.
    """

    __slots__ = ("events", "hands_noticed", "is_opening", "now", "ran_out", "rng", "state")

    def __init__(self, state: State, now: int, rng: Random) -> None:
        self.state = state.copy()
        self.now = now  # on the table's clock
        self.rng = rng
        self.events: list[Event] = []
        self.is_opening = False  # play is beginning, and nobody has had the chance to move
        self.ran_out: int | None = None  # for whom the stock was made up, until rules notice
        self.hands_noticed: tuple[Hand, ...] | None = state.round.hands if state.round else None

    def emit(self, event: Event) -> None:
        self.events.append(event)
        apply(self.state, event)

    @property
    def round(self) -> Round:
        assert self.state.round is not None
        return self.state.round

    @property
    def laws(self) -> Laws:
        return laws_of(self.state.sentences)

    @property
    def referee(self) -> str:
        return self.state.setup.settings.referee

    @property
    def clock(self) -> int:
        return self.round.clock(self.now)

    def just_after(self, seconds: float) -> int:
        """The first instant that is no longer within so many seconds from now."""
        return self.clock + milliseconds(seconds) + 1

    def turn_ends(self, seat: int) -> int | None:
        seconds = self.state.setup.settings.turn_seconds
        if not seconds or self.state.players[seat].stood_in:
            return None
        return self.clock + milliseconds(seconds)

    def scene(self, seat: int, words: str = "") -> Scene:
        """The table as a rule sees it when no card is being played."""
        return scene_at(self.round, seat, None, None, words)

    def sentence(self, rule: int) -> str:
        """The text that a rule came in."""
        return self.state.sentences[self.laws.source[rule]]

    def beneath(self) -> tuple[Card, ...]:
        return tuple([laid.card for laid in self.round.pile[-SHOWN_BENEATH:]])

    def deed(self, kind: DeedKind, seat: int, words: str = "") -> Deed:
        """Something that a player has just done, other than play a card."""
        return Deed(kind, seat, None, words, self.beneath(), len(self.round.hands[seat]))
