"""Which of the cards that fit to play, with what declaration, suit and pick."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from mao.bots.following import Follower
from mao.bots.knowledge import Debt, fits
from mao.bots.sights import Sight
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import MAX_CARDS
from mao.language.meaning import Scene, how_many
from mao.language.seating import Seating
from mao.model.cards import CARD, PACKS, PLAIN, RANK, SUIT, SUITS, Card, Suit
from mao.views.view import View

_ON_OTHERS: Final = ("next", "previous", "left", "right", "others", "chosen")


class Move(NamedTuple):
    card: Card
    scene: Scene
    outcomes: list[t.Outcome]
    declare: Card | None
    suit: Suit | None

    @property
    def follows_as(self) -> Card:
        card = self.declare or self.card
        return card if self.suit is None else CARD[RANK[card], self.suit]

    @property
    def needs_pick(self) -> bool:
        return any(getattr(outcome, "who", None) == "chosen" for outcome in self.outcomes)


class Position(NamedTuple):
    me: int
    hand: tuple[Card, ...]
    laws: Laws
    table: Follower
    pack: int

    def moves(self, cards: Sequence[Card], debt: Debt | None) -> Iterator[Move]:
        laws, table, left = self.laws, self.table, len(self.hand) - 1
        for card in dict.fromkeys(cards):
            is_wild = laws.is_wild(card)
            for guise in PACKS[self.pack] if is_wild else (card,):
                scene = Scene(guise, card, table.pile, left, table.direction)
                if fits(laws, debt, scene):
                    outcomes = [outcome for _, outcome in laws.fire(t.Plays, scene)]
                    for suit in SUITS if left and t.NameSuit() in outcomes else (None,):
                        yield Move(card, scene, outcomes, guise if is_wild else None, suit)

    def rivals(self) -> list[int]:
        """The other players, the next one first."""
        table = self.table
        return [table.neighbour(self.me, table.direction * k) for k in range(1, len(table.order))]


class Careless:
    """Any card that fits, and any suit."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def see(self, sight: Sight, view: View, table: Follower, laws: Laws) -> None:
        """Only a tactic that remembers has any use for what goes by."""

    def choose(self, moves: list[Move], position: Position) -> Move:
        moves = [move for move in moves if t.TakePenalty() not in move.outcomes] or moves
        card = self.rng.choice(list(dict.fromkeys([move.card for move in moves])))
        return self.rng.choice([move for move in moves if move.card == card])

    def pick(self, position: Position) -> int:
        return self.rng.choice(position.rivals())


class RulesOfThumb(Careless):
    def choose(self, moves: list[Move], position: Position) -> Move:
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: self.worth(move, position) + self.rng.random() / 100)

    def pick(self, position: Position) -> int:
        return min(position.rivals(), key=position.table.held.__getitem__)

    def worth(self, move: Move, position: Position) -> float:
        rest = list(position.hand)
        rest.remove(move.card)
        plain = [card for card in rest if not goes_anywhere(card, position.laws)]
        top = move.follows_as
        follow_ups = sum([SUIT[card] == SUIT[top] for card in plain])
        worth = follow_ups + 0.3 * sum([RANK[card] == RANK[top] for card in plain])
        if goes_anywhere(move.card, position.laws):
            worth -= 6
        can_go_on = follow_ups > 0 or len(plain) < len(rest)
        return worth + sum(
            [_gain(outcome, move.scene, position, can_go_on) for outcome in move.outcomes]
        )


@lru_cache(maxsize=4096)
def goes_anywhere(card: Card, laws: Laws) -> bool:
    """Tried on a card that has neither its rank nor its suit."""
    stranger = CARD[10 if RANK[card] == 9 else 9, "S" if SUIT[card] == "H" else "H"]
    return laws.is_wild(card) or laws.verdict(Scene(card, card, (PLAIN[stranger],), 2))[0]


def _gain(outcome: t.Outcome, scene: Scene, position: Position, can_go_on: bool) -> float:
    """Roughly in cards."""
    held, rivals = position.table.held, position.rivals()
    urgency = 3 if held[rivals[0]] <= 2 else 1
    match outcome:
        case t.TakePenalty():
            return -50
        case t.PickUp(who, cards):
            return how_many(cards, scene, MAX_CARDS) * (
                0.5 * urgency if who in _ON_OTHERS else -1.5 * (who == "you")
            )
        case t.Challenge():
            # Such a card is also the best answer to one, so it is kept until it is needed.
            return 2 if urgency > 1 else -1
        case t.GoAgain() | t.Skip() if outcome == t.GoAgain() or len(rivals) == 1:
            return 3.5 if can_go_on else -0.5
        case t.Skip() | t.Reverse():
            return 0.5 * (urgency - 1) if len(rivals) > 1 else 0
        case t.SwapHands() | t.PassHands():
            return 1.5 * (len(position.hand) - 1 - _hand_received(outcome, position))
    return 0


def _hand_received(outcome: t.SwapHands | t.PassHands, position: Position) -> int:
    table, me = position.table, position.me
    if isinstance(outcome, t.PassHands):
        return table.held[table.neighbour(me, -1 if outcome.to == "left" else 1)]
    if outcome.who == "chosen":
        return min(table.held[rival] for rival in position.rivals())
    givers = Seating(table.order, me, table.direction, table.turn, table.dealer).seats(outcome.who)
    return table.held.get(next(iter(givers), me), 0)
