"""All that a rule can look at."""

from msgspec import Struct

from mao.model.cards import Card, Laid
from mao.model.records import Note


class Scene(Struct):
    """One player at one moment. Only `held` and `notes` are not in plain sight."""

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

    def at(self, depth: int) -> Card | None:
        if depth == 0:
            return self.card
        return self.pile[-depth].follows_as if depth <= len(self.pile) else None

    def top_down(self) -> list[Card]:
        cards = [laid.follows_as for laid in reversed(self.pile)]
        return cards if self.card is None else [self.card, *cards]

    def note(self, name: str) -> Note | None:
        return next((note for note in self.notes if note.name == name.casefold()), None)
