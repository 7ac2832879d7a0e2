"""Legal play with a free hand: whoever has the turn may lay any card that fits, or draw."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mao.language import tree as t
from mao.language.challenges import closed_to_additions, debt_after, jump_rule, verdict
from mao.language.laws import Laws, laws_of
from mao.language.remembering import Notes, aged, remembered
from mao.language.scene import Scene
from mao.model.cards import COLOUR, PACKS, RANK, SUIT, SUITS, Card, Laid, pack_of
from mao.model.records import Debt, Move
from mao.model.settings import Setup
from mao.workshop.dice import Dice
from mao.workshop.parts import every
from mao.workshop.turns import onward

NAMES: Final = ("Sam", "Robin", "Alexa", "Jo", "Morgan", "Frankie", "Kit", "Noor", "Ravi", "Uma")
_HANDS: Final = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 13)
_DRAWS: Final = 0.25
_RUNS: Final = 48
_LIKENESSES: Final[tuple[Callable[[Card, Card], bool], ...]] = (
    lambda one, other: SUIT[one] == SUIT[other],
    lambda one, other: COLOUR[one] == COLOUR[other],
    lambda one, other: RANK[one] == RANK[other],
    lambda one, other: RANK[one] == RANK[other] + 1,
    lambda one, other: RANK[one] == RANK[other] - 1,
    lambda one, other: True,
)


class Standing(NamedTuple):
    """A round between two moves."""

    pile: tuple[Laid, ...]
    played: tuple[Card, ...]
    turn: int
    misses: dict[int, int]
    moves: tuple[Move, ...] = ()
    direction: int = 1
    debt: Debt | None = None
    notes: Notes = ()
    turns: int = 0


class Position(Struct):
    """Something that a player does, or that befalls them. `JumpsIn` is any card out of turn."""

    act: type[t.Trigger]
    scene: Scene
    debt: Debt | None = None
    declared: Card | None = None
    gesture: str = ""
    is_legal: bool = True  # the table takes the card
    is_turn: bool = True


class Walker:
    """It plays by the table's `laws`, and keeps the memory of the `guess` beside theirs."""

    def __init__(self, setup: Setup, laws: Laws, guess: Laws, players: int) -> None:
        self.laws, self.guess, self.players = laws, guess, players
        self.settings = settings = setup.settings
        self.dice = dice = Dice(Random(0))
        self.cards = tuple(dict.fromkeys(pack_of(settings.pack, laws.jokers)))
        # A fresh pack is too rare to hold a guess to: with one pack, no card has a twin.
        self.copies = max(settings.packs, (players * settings.hand_size + 1) // settings.pack + 1)
        self._fixed = laws_of(setup.sentences) if settings.rules_are_fixed else None
        rules = (*laws.rules, *guess.rules)
        self._remembers = bool(every(t.Begin, rules) or every(t.Count, rules))
        self.hands = _HANDS + tuple(_sizes_named(rules))
        self._deck = tuple(card for _ in range(4) for card in dice.shuffled(self.cards))
        sizes = [size or 1 for size in self.hands]
        self._sizes = [{seat: dice.pick(sizes) for seat in range(players)} for _ in range(97)]
        self._tops: dict[Card, list[Card]] = {}
        self._piles: dict[Card | None, list[tuple[Laid, ...]]] = {}
        self._words = ["", *dict.fromkeys(part.words.texts[0] for part in every(t.Said, rules))]

    def start(self, top: Card) -> Standing:
        laid = self._laid(top)
        return Standing((laid,), (laid.acts_as,), self.dice.below(self.players), {})

    def has_spare(self, standing: Standing, card: Card) -> bool:
        return [laid.card for laid in standing.pile].count(card) < self.copies

    def scene(self, standing: Standing, seat: int, card: Card | None = None) -> Scene:
        """With any hand, and any of the words that rules listen for."""
        dice, in_turn = self.dice, seat == standing.turn
        hand, cut = dice.pick(self.hands) or (0 if card else 2), dice.below(len(self.cards))
        held = self._deck[cut : cut + hand]
        return Scene(
            card,
            card,
            standing.pile,
            hand,
            standing.direction,
            played=standing.played,
            players=self.players,
            turns=standing.turns,
            notes=standing.notes and tuple(n for n in standing.notes if n.seat in (None, seat)),
            held=(*held, card) if card else held,
            words=dice.pick(self._words),
            in_turn=in_turn,
            challenged=in_turn and standing.debt is not None,
            laid_top=bool(standing.moves) and standing.moves[-1] == (seat, standing.played[-1]),
            is_newest=cut % 4 == 0,
            seat=seat,
            dealer=0,
            sizes=dice.pick(self._sizes),
            names=NAMES,
            moves=standing.moves,
        )

    def draw(self, standing: Standing) -> Position:
        scene = self.scene(standing, standing.turn)
        if scene.hand < 2 and scene.held:  # they held a card before
            scene.hand, scene.held = 2, (*scene.held, self._deck[0])
        return Position(t.Draws, scene, standing.debt)

    def play(
        self, standing: Standing, card: Card, seat: int | None = None, declares: bool | None = None
    ) -> Position:
        """In turn, unless a seat is given. Left to itself, a wild card is mostly declared."""
        scene = self.scene(standing, standing.turn if seat is None else seat, card)
        declared = None
        if declares or (declares is None and self.laws.is_wild(card) and self.dice.chance(0.8)):
            declared = self.dice.pick(PACKS[self.settings.pack])
        scene.card = self.laws.acts_as(card, declared)
        act = t.Plays if scene.in_turn else t.JumpsIn
        return self.judged(Position(act, scene, standing.debt, declared))

    def judged(self, position: Position) -> Position:
        """With whether the table takes its card."""
        scene = position.scene
        if position.act is t.Plays and scene.pile:
            position.is_legal = verdict(self.laws, position.debt, scene)[0]
        elif position.act is t.JumpsIn:
            jump = jump_rule(self.laws, position.debt, scene)
            position.is_legal, position.is_turn = jump is not None, bool(jump and jump.takes_turn)
        return position

    def any_move(self, standing: Standing) -> Position:
        """One that does not end the round."""
        if not self.dice.chance(_DRAWS):
            for _ in range(20):
                card = self.dice.pick(self.cards)
                if self.has_spare(standing, card):
                    position = self.play(standing, card)
                    if position.is_legal and position.scene.hand:
                        return position
        return self.draw(standing)

    def after(self, standing: Standing, move: Position) -> Standing:
        laws, scene, pile, played = self.laws, move.scene, standing.pile, standing.played
        fired = laws.fire(move.act, scene)
        if scene.card is not None:
            named = self.dice.pick(SUITS) if fired and laws.names_suit(scene) else None
            # By now the stock would have run out, and the pile been shuffled into it.
            is_tall = 2 * len(pile) > len(self.cards) * self.copies
            pile = (*(pile[-1:] if is_tall else pile), laws.lay(scene, move.declared, named))
            played = (*played, scene.card)
        seating, turn, misses = onward(fired, scene, standing.misses, self.settings.reverse_skips)
        debt = None if turn == scene.seat else debt_after(laws, standing.debt, fired, scene)
        if debt and self._fixed:
            debt = closed_to_additions(debt, self._fixed)
        passed = (turn - scene.seat) * seating.direction % self.players or 1
        notes = standing.notes
        if self._remembers:
            notes = aged(notes, cards=scene.card is not None)
            fired += self.guess.fire(move.act, scene)
            notes = remembered(notes, fired, scene, seating, pile[-1].follows_as)
            notes = aged(notes, turns=passed)
        moves, turns = (*standing.moves, (scene.seat, scene.card)), standing.turns + passed
        return Standing(pile, played, turn, misses, moves, seating.direction, debt, notes, turns)

    def piles_under(self, card: Card | None) -> list[tuple[Laid, ...]]:
        """Each card that this one goes on, and longer runs of the sorts that rules look for."""
        if card not in self._piles:
            tops = self._under(card) if card else self.cards
            piles = [[top] for top in tops]
            for _ in range(_RUNS if tops else 0):
                likeness, pile = self.dice.pick(_LIKENESSES), [card or self.dice.pick(tops)]
                for _ in range(2 + self.dice.below(4)):
                    under = [one for one in self._under(pile[0]) if one not in pile]
                    alike = [one for one in under if likeness(one, pile[0])]
                    goes_on = alike and self.dice.chance(0.8)
                    pile[:0] = [self.dice.pick(alike if goes_on else under)] if under else []
                piles.append(pile[:-1] if card else pile)
            self._piles[card] = [tuple(map(self._laid, pile)) for pile in piles if pile]
        return self._piles[card]

    def _laid(self, card: Card) -> Laid:
        acts_as = self.laws.acts_as(card, None)
        return Laid(card, acts_as, acts_as)

    def _under(self, card: Card) -> list[Card]:
        if card not in self._tops:
            self._tops[card] = [top for top in self.cards if self.goes_on(card, top)]
        return self._tops[card]

    def goes_on(self, card: Card, top: Card) -> bool:
        """As far as those two cards decide it."""
        return self.laws.verdict(Scene(self._laid(card).acts_as, card, (self._laid(top),), 5))[0]

    def through(self, cards: list[Card]) -> list[Standing]:
        """A round that begins with these cards, for as far as it can. A challenge is paid."""
        standings = [self.start(cards[0])]
        for card in cards[1:]:
            move = self.play(standings[-1], card)
            if not move.is_legal and standings[-1].debt:
                standings.append(self.after(standings[-1], self.draw(standings[-1])))
                move = self.play(standings[-1], card)
            if not move.is_legal:
                break
            standings.append(self.after(standings[-1], move))
        return standings


def with_hand(position: Position, hand: int) -> Position:
    scene = position.scene
    kept = ((scene.held or ())[: scene.hand] + PACKS[32] * 4)[:hand]
    held = (*kept, scene.printed) if scene.printed else kept
    return replace(position, scene=replace(scene, hand=hand, held=held))


def _sizes_named(rules: tuple[t.Sentence, ...]) -> Iterable[int]:
    """The hands at which some rule might change its mind."""
    numbers = [
        part.number
        for part in every(t.Compare, rules)
        if isinstance(part.number, int) and isinstance(part.quantity, t.HandSize | t.HeldBy)
    ]
    return sorted({size for n in numbers for size in (n - 1, n, n + 1) if 6 <= size <= 100})
