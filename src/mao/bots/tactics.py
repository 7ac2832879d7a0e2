"""Which of the cards that fit to play, with what declaration, suit, pick and words."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mao.bots.picture import Picture, is_echo
from mao.bots.sights import Occasion, Sight
from mao.bots.thumb import Rival, chain_for, least_use, without, worth
from mao.bots.traits import Tempo, Traits
from mao.bots.weighing import OFFENCE, gain
from mao.language import tree as t
from mao.language.challenges import jump_rule, verdict
from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import PACKS, SUIT, SUITS, Card, Suit
from mao.model.records import Debt
from mao.views import notices as n
from mao.views.view import RoundView, View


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
    traits: Traits
    pick: int  # whom it will choose, if a rule asks

    def moves(
        self, cards: Sequence[Card], debt: Debt | None, all_fit: bool = False
    ) -> Iterator[Move]:
        """In its turn the cards that fit, and out of it those that can jump in."""
        laws, table = self.laws, self.table
        for card in dict.fromkeys(cards):
            for declare in PACKS[self.traits.layout.pack] if laws.is_wild(card) else (None,):
                silent = table.scene(self.me, "", card, laws.acts_as(card, declare))
                for scene in with_optional_words(silent, laws):
                    if table.turn == self.me:
                        if all_fit or verdict(laws, debt, scene)[0]:
                            yield from self._ways_to_lay(card, declare, scene, None)
                    elif jump := jump_rule(laws, debt, scene):
                        yield from self._ways_to_lay(card, declare, scene, jump)

    def echoes(self, cards: Sequence[Card], debt: Debt | None) -> Iterator[Move]:
        """In its turn, the top card's twin with the words that keep that from being its turn."""
        laws, card = self.laws, self.table.pile[-1].card
        if laws.has_jumps and card in cards:
            scene = self.table.scene(self.me, "", card, laws.acts_as(card, None))
            if (jump := jump_rule(laws, debt, scene)) and jump.words and is_echo(jump):
                yield from self._ways_to_lay(card, None, scene, jump)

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


class Turn(NamedTuple):
    position: Position
    debt: Debt | None
    moves: list[Move]
    may_draw: bool  # although it has these


def with_optional_words(silent: Scene, laws: Laws) -> list[Scene]:
    """The move in silence, with each phrase that a rule lets come with it, and with them all."""
    texts = list(dict.fromkeys([words.texts[0] for words in laws.optional_words(silent)]))
    texts += [", ".join(texts)] * (len(texts) > 1)
    return [silent, *(replace(silent, words=words) for words in texts)]


class Careless:
    """Any card that fits, and any suit."""

    is_sharp = False  # it knows that a twin need not cost a turn

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def see(self, sight: Sight, view: View) -> None:
        """Only a tactic that remembers has any use for what goes by."""

    def decide(self, round: RoundView, turn: Turn) -> Move | None:
        """None is a draw."""
        return self.choose(turn.moves, turn.position)

    def choose(self, moves: list[Move], position: Position) -> Move:
        card = self.rng.choice(list(dict.fromkeys([move.card for move in moves])))
        return self.rng.choice([move for move in moves if move.card == card])

    def pick(self, rivals: list[int], table: Picture) -> int:
        return self.rng.choice(rivals)

    def part_with(self, cards: list[Card], traits: Traits) -> Card:
        return self.rng.choice(cards)


class RulesOfThumb(Careless):
    is_sharp = True

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._drew_on: dict[int, Suit | None] = {}  # by seat, the last time that they drew

    def see(self, sight: Sight, view: View) -> None:
        if type(sight) is Occasion and sight.trigger is t.Draws:
            suit = SUIT[sight.scene.pile[-1].follows_as]
            self._drew_on[sight.seat] = suit if sight.drawn == 1 else None
        elif type(sight) in (n.DealNotice, n.HandsNotice):
            self._drew_on = {}

    def choose(self, moves: list[Move], position: Position) -> Move:
        if len(moves) == 1:
            return moves[0]
        return max(self.weigh(moves, position), key=lambda one: one[0] + self.rng.random() / 100)[1]

    def pick(self, rivals: list[int], table: Picture) -> int:
        return min(rivals, key=table.held.__getitem__)

    def part_with(self, cards: list[Card], traits: Traits) -> Card:
        return least_use(traits, cards)

    def weigh(self, moves: list[Move], position: Position) -> list[tuple[float, Move]]:
        chain = chain_for(len(moves), len(position.hand))
        return [(self._worth(move, position, chain), move) for move in moves]

    def _worth(self, move: Move, position: Position, chain: int) -> float:
        table, traits, play = position.table, position.traits, move.play
        seat = table.neighbour(position.me, table.direction)
        rival = Rival(table.held[seat], self._drew_on.get(seat))
        if play.is_turn:
            tempo = traits.tempo(move.outcomes, play.scene)
        else:
            tempo = Tempo(again=table.turn == position.me)
        rest = without(position.hand, move.card)
        return move.gain + worth(traits, rest, move.follows_as, tempo, rival, chain)
