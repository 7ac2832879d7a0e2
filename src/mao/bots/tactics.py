"""Which of the cards that fit to play, with what declaration, suit, pick and words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mao.bots.picture import Picture, is_echo
from mao.bots.sights import Occasion, Sight
from mao.bots.weighing import OFFENCE, gain, urgency
from mao.language import tree as t
from mao.language.challenges import jump_rule, verdict
from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import CARD, PACKS, PLAIN, RANK, SUIT, SUITS, Card, Suit
from mao.model.records import Debt
from mao.views.view import View


class Move(NamedTuple):
    card: Card
    play: Occasion
    outcomes: list[t.Outcome]
    declare: Card | None
    suit: Suit | None
    follows_as: Card
    gain: float  # from the outcomes that do not move the turn

    @property
    def is_offence(self) -> bool:
        return self.gain <= OFFENCE / 2


class Position(NamedTuple):
    me: int
    hand: tuple[Card, ...]
    laws: Laws
    table: Picture
    pack: int
    pick: int  # whom it will choose, if a rule asks

    def moves(
        self, cards: Sequence[Card], debt: Debt | None, all_fit: bool = False
    ) -> Iterator[Move]:
        """In its turn the cards that fit, and out of it those that can jump in."""
        laws, table = self.laws, self.table
        for card in dict.fromkeys(cards):
            for declare in PACKS[self.pack] if laws.is_wild(card) else (None,):
                silent = table.scene(self.me, "", card, laws.acts_as(card, declare))
                for scene in with_optional_words(silent, laws):
                    if table.turn == self.me:
                        if all_fit or verdict(laws, debt, scene)[0]:
                            yield from self._ways_to_lay(card, declare, scene, None)
                    elif jump := jump_rule(laws, debt, scene):
                        yield from self._ways_to_lay(card, declare, scene, jump)

    def _ways_to_lay(
        self, card: Card, declare: Card | None, scene: Scene, jump: t.JumpIn | None
    ) -> Iterator[Move]:
        play = self.table.play(self.me, scene, jump, self.pick)
        outcomes, gained = [outcome for _, outcome in play.fired(self.laws)], self.gain(play)
        if is_echo(jump):
            yield Move(card, play, outcomes, None, None, scene.pile[-1].follows_as, gained)
            return
        for suit in SUITS if scene.hand and t.NameSuit() in outcomes else (None,):
            follows_as = self.laws.lay(scene, declare, suit).follows_as
            yield Move(card, play, outcomes, declare, suit, follows_as, gained)

    def gain(self, move: Occasion) -> float:
        total = 0.0
        for _, outcome in move.fired(self.laws):
            if not (move.goes_out and isinstance(outcome, t.Effect)):
                total += gain(outcome, move.scene, move.seating, self.table, self.me)
        return total

    def rivals(self) -> list[int]:
        """The other players, the next one first."""
        table = self.table
        return [table.neighbour(self.me, table.direction * k) for k in range(1, len(table.order))]


def with_optional_words(silent: Scene, laws: Laws) -> list[Scene]:
    """The move in silence, with each phrase that a rule lets come with it, and with them all."""
    texts = list(dict.fromkeys([words.texts[0] for words in laws.optional_words(silent)]))
    texts += [", ".join(texts)] * (len(texts) > 1)
    return [silent, *(replace(silent, words=words) for words in texts)]


class Careless:
    """Any card that fits, and any suit."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def see(self, sight: Sight, view: View, table: Picture, laws: Laws) -> None:
        """Only a tactic that remembers has any use for what goes by."""

    def choose(self, moves: list[Move], position: Position) -> Move:
        card = self.rng.choice(list(dict.fromkeys([move.card for move in moves])))
        return self.rng.choice([move for move in moves if move.card == card])

    def pick(self, rivals: list[int], table: Picture) -> int:
        return self.rng.choice(rivals)

    def part_with(self, cards: list[Card], laws: Laws) -> Card:
        return self.rng.choice(cards)


class RulesOfThumb(Careless):
    def choose(self, moves: list[Move], position: Position) -> Move:
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: self.worth(move, position) + self.rng.random() / 100)

    def pick(self, rivals: list[int], table: Picture) -> int:
        return min(rivals, key=table.held.__getitem__)

    def part_with(self, cards: list[Card], laws: Laws) -> Card:
        suits = [SUIT[card] for card in cards]
        return min(cards, key=lambda card: (goes_anywhere(card, laws), suits.count(SUIT[card])))

    def worth(self, move: Move, position: Position) -> float:
        rest = list(position.hand)
        rest.remove(move.card)
        laws = position.laws
        plain = [laws.acts_as(card, None) for card in rest if not goes_anywhere(card, laws)]
        top = move.follows_as
        follow_ups = sum([SUIT[card] == SUIT[top] for card in plain])
        worth = move.gain + follow_ups + 0.3 * sum([RANK[card] == RANK[top] for card in plain])
        if goes_anywhere(move.card, position.laws):
            worth -= 6
        can_go_on = follow_ups > 0 or len(plain) < len(rest)
        return worth + sum([_tempo(outcome, position, can_go_on) for outcome in move.outcomes])


@lru_cache(maxsize=4096)
def goes_anywhere(card: Card, laws: Laws) -> bool:
    """Tried on a card that has neither its rank nor its suit."""
    face = laws.acts_as(card, None)
    stranger = CARD[10 if RANK[face] == 9 else 9, "S" if SUIT[face] == "H" else "H"]
    return laws.is_wild(card) or laws.verdict(Scene(face, card, (PLAIN[stranger],), 2))[0]


def _tempo(outcome: t.Outcome, position: Position, can_go_on: bool) -> float:
    """What an effect on the turn is worth, roughly in cards."""
    is_urgent, is_duel = urgency(position.table, position.me) > 1, len(position.table.order) == 2
    match outcome:
        case t.Challenge():
            # Such a card is also the best answer to one, so it is kept until it is needed.
            return 2 if is_urgent else -1
        case t.GoAgain() | t.Skip() if outcome == t.GoAgain() or is_duel:
            return 3.5 if can_go_on else -0.5
        case t.Skip() | t.Reverse():
            return is_urgent and not is_duel
    return 0
