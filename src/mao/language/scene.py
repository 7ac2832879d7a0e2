"""All that a rule can look at."""

from collections.abc import Iterator, Mapping, Sized

from msgspec import Struct

from mao.model.cards import Card, Laid
from mao.model.records import Move, Note
from mao.model.untracked import quick_to_set


@quick_to_set
class Scene(Struct, gc=False):
    """One player at one moment. Only `held`, `is_newest` and `notes` are not in plain sight."""

    card: Card | None  # the card being played, as the card that it acts as
    printed: Card | None
    pile: tuple[Laid, ...]  # beneath it, bottom card first
    hand: int  # the player's cards once the action is done
    direction: int = 1
    in_point_of_order: bool = False
    played: tuple[Card, ...] = ()  # this round, before the card being played
    players: int = 4
    turns: int = 0  # passed this round
    notes: tuple[Note, ...] = ()  # the table's, and this player's
    held: tuple[Card, ...] | None = None  # the hand before the card left it, where it is known
    words: str = ""  # sent with the card or the draw
    in_turn: bool = True
    challenged: bool = False
    laid_top: bool = False  # this player laid the top card, and nobody has moved since
    owing: int = 0
    is_newest: bool = False  # the card came into the hand last
    is_aside: bool = False  # words that come with a move, or while nobody may move
    # The company, by seat. With no order, the seats count from 0.
    seat: int = 0
    order: tuple[int, ...] = ()
    dealer: int | None = None
    sizes: Mapping[int, int] = {}  # of the hands; for this player's own, see `hand`
    names: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()  # this round, before this one
    hands: tuple[Sized, ...] = ()  # in place of `sizes`, to be counted only if a rule asks

    def at(self, depth: int) -> Card | None:
        if depth == 0:
            return self.card
        return self.pile[-depth].follows_as if depth <= len(self.pile) else None

    def top_down(self) -> list[Card]:
        cards = [laid.follows_as for laid in reversed(self.pile)]
        return cards if self.card is None else [self.card, *cards]

    def downwards(self) -> Iterator[Card]:
        """As `top_down`, for whoever may stop before the bottom."""
        if self.card is not None:
            yield self.card
        for laid in reversed(self.pile):
            yield laid.follows_as

    def note(self, name: str) -> Note | None:
        """The player's own, or else the table's."""
        named = [note for note in self.notes if note.name == name.casefold()]
        return max(named, key=lambda note: note.seat is not None, default=None)

    def size_of(self, seat: int) -> int | None:
        if seat == self.seat:
            return self.hand
        return len(self.hands[seat]) if self.hands else self.sizes.get(seat)

    def name_of(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""

    @property
    def may_pass(self) -> bool:
        """Whether words or a gesture can now take the place of a move."""
        return self.in_turn and not (self.challenged or self.in_point_of_order or self.is_aside)
