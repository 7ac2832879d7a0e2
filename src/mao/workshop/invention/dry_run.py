"""Quick rounds from the laws alone, to see how often things happen at a table.

They use neither the engine nor the bots, so that a change to those leaves a seed's rules as they
were. The players know every rule. Words cost them nothing, and nobody jumps in.
"""

from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from mao.language import tree as t
from mao.language.challenges import debt_after, verdict
from mao.language.laws import Fired, Laws
from mao.language.limits import MAX_CARDS, walk
from mao.language.meaning import how_many
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.model.cards import PACKS, PLAIN, SUIT, Card, Laid, pack_of
from mao.model.records import Debt
from mao.model.settings import Settings
from mao.workshop.dice import Dice
from mao.workshop.parts import outcomes_in, trigger_of
from mao.workshop.turns import onward

MOVES: Final = 2000  # in all, and then the round is played out
LONGEST_ROUND: Final = 600
PILE: Final = 6  # the cards of it that rules are shown

_PLAYED_OUT: Final = (
    t.MustSay, t.MustDo, t.Reverse, t.Head, t.Skip, t.GoAgain, t.TurnTo, t.MissTurn, t.Challenge,
    t.NameSuit, t.PickUp, t.SwapHands, t.PassHands, t.Give, t.Race, t.Score, t.DoubleScore,
)  # fmt: skip
_NOT_KEPT: Final = (
    t.SoFar, t.Laps, t.Counter, t.During, t.SameAs, t.SameAsOwn, t.Newest, t.AfterDraw, t.Said,
    t.HeldBy, t.LastToPlay, t.NameLength, t.Owing, t.Parry,
)  # fmt: skip


class Move(NamedTuple):
    scene: Scene  # with no card for a draw
    fired: list[Fired]


class DryRun(NamedTuple):
    moves: list[Move]
    rounds: int
    unfinished: int

    @property
    def length(self) -> float:
        return len(self.moves) / self.rounds


@lru_cache(maxsize=8)
def dry_run(rules: tuple[t.Sentence, ...], settings: Settings, players: int) -> DryRun:
    laws, dice = Laws(rules), Dice(Random(0))
    moves: list[Move] = []
    rounds = unfinished = 0
    while len(moves) < MOVES:
        round = _Round(laws, settings, players, dice)
        rounds, unfinished = rounds + 1, unfinished + (not round.play())
        moves += round.moves
    return DryRun(moves, rounds, unfinished)


def is_faithful(rule: t.Sentence) -> bool:
    """Whether a dry run plays out all that the rule does to the course of a round."""
    return (
        isinstance(trigger_of(rule), t.Plays | t.Draws | None)
        and all(isinstance(outcome, _PLAYED_OUT) for outcome in outcomes_in([rule]))
        and not any(isinstance(part, _NOT_KEPT) for part in walk(rule))
    )


class _Round:
    def __init__(self, laws: Laws, settings: Settings, players: int, dice: Dice) -> None:
        self.laws, self.settings, self.players, self.dice = laws, settings, players, dice
        self.pack = pack_of(settings.pack, laws.jokers)
        packs = max(settings.packs, (players * settings.hand_size + 1) // settings.pack + 1)
        self.stock = dice.shuffled(self.pack * packs)
        self.pile: list[Laid] = [PLAIN[self.stock.pop()]]
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        for seat in range(players):
            self._take(seat, settings.hand_size)
        self.turn, self.direction = 0, 1
        self.debt: Debt | None = None
        self.misses: dict[int, int] = {}
        self.moves: list[Move] = []

    def play(self) -> bool:
        """Whether somebody went out."""
        while len(self.moves) < LONGEST_ROUND:
            seat = self.turn
            scene = self._first_to_fit(self._by_preference(self.hands[seat])) or self._draw()
            fired = self._note(scene)
            if scene.printed is not None:
                self.hands[seat].remove(scene.printed)
                if not self.hands[seat]:
                    return True
                named = SUIT[self.dice.pick(self.hands[seat])] if fired else None
                self.pile.append(self.laws.lay(scene, None, named))
            self._follow(scene, fired)
        return False

    def _by_preference(self, hand: list[Card]) -> list[Card]:
        """As often as not, a player heads for their longest suit."""
        cards = self.dice.shuffled(hand)
        if self.dice.chance(0.5):
            suits = [SUIT[card] for card in hand]
            cards.sort(key=lambda card: -suits.count(SUIT[card]))
        return cards

    def _scene(self, gone: int) -> Scene:
        hand = self.hands[self.turn]
        scene = Scene(None, None, tuple(self.pile[-PILE:]), len(hand) - gone)
        scene.direction, scene.players, scene.held = self.direction, self.players, tuple(hand)
        scene.seat, scene.dealer, scene.challenged = self.turn, 0, self.debt is not None
        return scene

    def _first_to_fit(self, cards: list[Card]) -> Scene | None:
        laws, scene = self.laws, self._scene(gone=1)
        for card in cards:
            guises = self.dice.shuffled(PACKS[self.settings.pack]) if laws.is_wild(card) else [None]
            for declared in guises:
                scene.card, scene.printed = laws.acts_as(card, declared), card
                if verdict(laws, self.debt, scene)[0]:
                    return scene
        return None

    def _draw(self) -> Scene:
        """The draw, or else the play of the card drawn."""
        self._take(self.turn, self.debt.cards if self.debt else 1)
        scene, may_play = self._scene(gone=0), self.settings.play_after_draw and not self.debt
        if may_play and (play := self._first_to_fit(self.hands[self.turn][-1:])):
            self._note(scene)
            return play
        return scene

    def _note(self, scene: Scene) -> list[Fired]:
        fired = self.laws.fire(t.Plays if scene.card else t.Draws, scene)
        self.moves.append(Move(scene, fired))
        return fired

    def _follow(self, scene: Scene, fired: list[Fired]) -> None:
        if not (fired or self.misses or self.debt):
            self.turn = (self.turn + self.direction) % self.players
            return
        seating, self.turn, self.misses = onward(
            fired, scene, self.misses, self.settings.reverse_skips
        )
        self.direction = seating.direction
        self.debt = debt_after(self.laws, self.debt, fired, scene)
        for _, outcome in fired:
            self._happen(outcome, seating)
        if self.debt and self.turn == scene.seat:  # nobody answers their own challenge
            self._take(seating.seats("next")[0], self.debt.cards)
            self.debt = None
        for seat, hand in enumerate(self.hands):
            self._take(seat, not hand)

    def _happen(self, outcome: t.Outcome, seating: Seating) -> None:
        hands = self.hands
        match outcome:
            case t.PickUp(who, cards):
                for seat in seating.seats(who):
                    self._take(seat, how_many(cards, seating.scene, MAX_CARDS))
            case t.SwapHands(who, by):
                for one, other in zip(seating.seats(by)[:1], seating.seats(who), strict=False):
                    hands[one], hands[other] = hands[other], hands[one]
            case t.PassHands(side):
                cut = 1 if side == "right" else -1
                self.hands = hands[cut:] + hands[:cut]
            case t.Give(who, to, count):
                for seat in seating.seats(who):
                    gift, hands[seat] = hands[seat][:count], hands[seat][count:]
                    takers = [] if to == "stock" else seating._replace(you=seat).seats(to)
                    (hands[takers[0]] if takers else self.stock).extend(gift)
            case t.Race(then=prizes):
                for prize in prizes:
                    self._happen(prize, seating._replace(reactors=[self.dice.below(self.players)]))

    def _take(self, seat: int, count: int) -> None:
        for _ in range(count):
            if not self.stock:
                under = [laid.card for laid in self.pile[:-1]]
                self.stock = self.dice.shuffled(under or self.pack * self.settings.fresh_packs)
                del self.pile[:-1]
            if self.stock:
                self.hands[seat].append(self.stock.pop())
