"""Finding a scene in which a rule's condition holds, or just fails.

A seeded hill climb that changes only what the rule looks at. It finds the rare case, such as five
cards that add up to 64, which random piles would not.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.engine.stock import MAX_PACKS
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import is_about_speech, walk
from mao.language.meaning import cards_of
from mao.language.scene import Scene
from mao.model.cards import JOKER, PACKS, RANK, Card, Laid
from mao.model.records import Note
from mao.model.settings import Settings
from mao.workshop.budget import Budget, Weight
from mao.workshop.distances import FEATURES, Distance
from mao.workshop.parts import (
    cards_beneath,
    counters_in,
    every,
    kind_played,
    printed_as,
    states_in,
    trigger_of,
)

_RESTART: Final = 500  # steps
_MOST: Final = 150  # cards in a hand, or played before those on the pile
_STEP: Final = 25  # against the budget
_SEATS: Final = 10
_NAMES: Final = ("Sam", "Robin", "Alex", "Jo", "Morgan", "Frankie", "Kit", "Noor", "Ravi", "Uma")
_LONG_NAMES: Final = ("Rosalind", "Valentine", "Maximilian", "Christopher", "Bartholomeus")


class World(NamedTuple):
    """What can turn up at a table."""

    cards: tuple[Card, ...]
    laws: Laws  # for what each card counts as
    copies: int = MAX_PACKS
    has_orders: bool = True
    opening_acts: bool = False

    @classmethod
    def of(cls, settings: Settings, laws: Laws | None) -> "World":
        """With no laws, some rule is hidden, and it may have brought jokers."""
        jokers = (JOKER,) * (laws is None or laws.jokers > 0)
        return cls(
            PACKS[settings.pack] + jokers,
            laws or Laws(()),
            MAX_PACKS if settings.fresh_packs else settings.packs,
            settings.point_of_order != "none",
            settings.opening_card_acts,
        )


class Situations:
    """The scenes that some sentences could meet. The first says what is happening in them."""

    def __init__(
        self, sentences: Sequence[t.Sentence], world: World, budget: Budget | None = None
    ) -> None:
        self.rng, self._world, self._budget = Random(0), world, budget
        rules, self._first = tuple(sentences), sentences[0]
        self._kind, self._trigger = kind_played(self._first), trigger_of(self._first)
        self._weight = Weight.of(rules)
        self._is_start = self._trigger == t.RoundStarts()
        self._depth = 1 if self._is_start else max(1, cards_beneath(rules))
        parts = list(walk(rules))
        kinds = [part for part in parts if isinstance(part, t.Kind) and part != t.Cards()]
        self._named = [cards for kind in kinds if (cards := self._in_pack(cards_of(kind)))]
        self._disguised = self._in_pack(
            [card for part in every(t.Disguised, rules) for card in cards_of(part.kind)]
        )
        numbers = [part.number for part in every(t.Compare, rules)]
        self._numbers = [0, *(number for number in numbers if isinstance(number, int))]
        self._states, self._counters = states_in(rules), counters_in(rules)
        self._phrases = [part.words.texts[0] for part in every(t.Said, rules)]
        self._looks_back = any(
            isinstance(p, t.LastToPlay | t.SameAsOwn | t.AfterDraw)
            or (isinstance(p, t.SoFar) and p.own)
            for p in parts
        )
        self.may_grow = True  # the pile, past the depth that the rules name
        self._changes = self._changes_for({type(part) for part in parts})

    def _changes_for(self, sorts: set[type]) -> list[Callable[[Scene], Scene]]:
        first, trigger = self._first, self._trigger
        is_move = self._kind is not None or trigger == t.Draws()
        is_turn = isinstance(first, t.Fit | t.Parry) or trigger in (t.Draws(), t.TurnStarts())
        # A challenge is answered by its own terms, whatever else may go on its card.
        is_free = not (isinstance(first, t.Fit) and first.verdict == "can")
        # Cards lie still in a point of order, but people talk and are penalised.
        is_still = not is_move and trigger not in (t.TurnStarts(), t.RoundStarts(), t.IsSkipped())
        most_owed = min(max(self._numbers) + 2, 20)
        goes_deep = {t.InARow, t.Straight, t.Unbroken, t.SoFar, t.Not, t.Growing} & sorts
        wanted: list[tuple[object, Callable[[Scene], Scene]]] = [
            ({t.HandSize, t.Holding, t.BarWin, t.DoubleScore, t.YouAre} & sorts, self._new_hand),
            (t.Going in sorts, lambda s: replace(s, direction=-s.direction)),
            (t.Players in sorts, lambda s: replace(s, players=self.rng.randint(2, 10))),
            (t.NameLength in sorts, self._new_name),
        ]
        wanted += [] if self._is_start else [
            (goes_deep, self._new_depth),
            (t.SoFar in sorts, self._new_past),
            (self._states or self._counters, self._new_note),
            (self._phrases and (is_move or is_about_speech(first)), self._new_words),
            ({t.HeldBy, t.YouAre} & sorts, self._new_company),
            (self._looks_back, self._new_moves),
            (t.Newest in sorts, lambda s: replace(s, is_newest=not s.is_newest)),
            (t.Laps in sorts, self._new_lap),
            (t.Owing in sorts, lambda s: replace(s, owing=self._near(s.owing, most_owed))),
            (t.InTurn in sorts and not is_turn,
             lambda s: replace(s, in_turn=not s.in_turn, challenged=False)),
            (t.Challenged in sorts and is_free and not isinstance(first, t.Parry),
             lambda s: replace(s, challenged=s.in_turn and not s.challenged)),
            (t.InPointOfOrder in sorts and is_still and self._world.has_orders,
             lambda s: replace(s, in_point_of_order=not s.in_point_of_order)),
        ]  # fmt: skip
        changes = [change for is_wanted, change in wanted if is_wanted]
        return changes + [self._new_card] * max(2, len(changes) // 2)

    def find(self, wanted: Distance, steps: int, near: Scene | None = None) -> Scene | None:
        best, least = None, 0
        for step in range(steps):
            if best is None or step % _RESTART == 0:
                best, scene = None, near or self.any_scene()
            else:
                scene = self.changed(best)
            if self._budget is not None:
                self._budget.spend(_STEP + len(scene.pile) + self._weight.on(scene))
            gap = wanted(scene) + self._too_many_copies(scene)
            if gap == 0:
                return scene
            # Level steps are taken too, unless the point is to stay near.
            if best is None or gap < least or (gap == least and (near is None or step > 30)):
                best, least = scene, gap
        return None

    def any_scene(self) -> Scene:
        rng, world = self.rng, self._world
        cards = [self._lay(rng.choice(world.cards)) for _ in range(self._depth)]
        if self._kind is not None:
            cards.append(
                self._lay(rng.choice(self._in_pack(printed_as(self._kind)) or world.cards))
            )
        hand = 0 if self._trigger == t.FailsToWin() else rng.randint(3, 6)
        is_jump = isinstance(self._first, t.JumpIn) or self._trigger == t.JumpsIn()
        blank = Scene(None, None, (), hand, held=tuple(rng.choices(PACKS[32], k=hand)))
        blank.in_turn, blank.laid_top = not is_jump, getattr(self._first, "follows_own", False)
        blank.names, blank.dealer = _NAMES, 0 if self._is_start else 1
        blank.sizes = dict.fromkeys(range(_SEATS), hand if self._is_start else 5)
        blank.challenged = isinstance(self._first, t.Parry)
        return self._with_cards(blank, cards)

    def changed(self, scene: Scene) -> Scene:
        return self.rng.choice(self._changes)(scene)

    def _in_pack(self, cards: Sequence[Card] | set[Card]) -> list[Card]:
        return [card for card in self._world.cards if card in cards]

    def _too_many_copies(self, scene: Scene) -> int:
        cards, copies = [scene.printed, *(laid.card for laid in scene.pile)], self._world.copies
        if len(cards) - len(set(cards)) < copies:
            return 0
        return sum(max(0, n - copies) for card, n in Counter(cards).items() if card != JOKER)

    def _lay(self, card: Card) -> Laid:
        acts_as = self._world.laws.acts_as(card, None)
        return Laid(card, acts_as, acts_as)

    def _cards(self, scene: Scene) -> list[Laid]:
        """The pile, and then the card being played."""
        if scene.card is None or scene.printed is None:
            return list(scene.pile)
        return [*scene.pile, Laid(scene.printed, scene.card, scene.card)]

    def _with_cards(self, scene: Scene, cards: list[Laid]) -> Scene:
        new = replace(scene, pile=tuple(cards))
        if self._kind is not None:
            new.card, new.printed, new.pile = cards[-1].acts_as, cards[-1].card, tuple(cards[:-1])
            new.held = (*_kept(scene), new.printed)
        new.played = (*_past(scene), *(laid.acts_as for laid in new.pile))
        return new

    def _near(self, old: int, most: int, least: int = 0) -> int:
        rng = self.rng
        base = rng.choice((old, old, rng.choice(self._numbers)))
        return max(least, min(base + rng.choice((0, 1, -1, 1, -1, 2, -2, 5, -5, 17)), most))

    def _some_cards(self, old: Sequence[Card]) -> tuple[Card, ...]:
        """More of them, fewer, or one changed."""
        rng = self.rng
        source = rng.choice([*self._named, self._world.cards])
        if old and rng.random() < 0.3:
            at = rng.randrange(len(old))
            return (*old[:at], rng.choice(source), *old[at + 1 :])
        count = self._near(len(old), _MOST)
        return (*old[:count], *rng.choices(source, k=max(0, count - len(old))))

    def _new_hand(self, scene: Scene) -> Scene:
        kept = self._some_cards(_kept(scene))
        return replace(scene, hand=len(kept), held=(*kept, *filter(None, [scene.printed])))

    def _new_name(self, scene: Scene) -> Scene:
        return replace(scene, names=(self.rng.choice((*_NAMES, *_LONG_NAMES)), *_NAMES[1:]))

    def _new_company(self, scene: Scene) -> Scene:
        rng, seats = self.rng, range(1, _SEATS)
        changed = seats if rng.random() < 0.3 else [rng.randrange(1, scene.players)]
        size = self._near(scene.sizes[changed[0]], _MOST, 1)
        sizes = {**scene.sizes, **dict.fromkeys(changed, size)}
        return replace(scene, sizes=sizes, dealer=rng.randrange(2))

    def _new_moves(self, scene: Scene) -> Scene:
        """Two seats are enough to tell the player's own moves from the others'."""
        rng = self.rng
        card = rng.choice(
            (None, scene.card, rng.choice(rng.choice([*self._named, self._world.cards])))
        )
        count = self._near(len(scene.moves), _MOST)
        more = ((rng.randrange(2), card),) * (count - len(scene.moves))
        return replace(scene, moves=scene.moves[:count] + more)

    def _new_past(self, scene: Scene) -> Scene:
        past = [self._lay(card).acts_as for card in self._some_cards(_past(scene))]
        return replace(scene, played=(*past, *(laid.acts_as for laid in scene.pile)))

    def _new_depth(self, scene: Scene) -> Scene:
        cards = self._cards(scene)
        is_opening = self._world.opening_acts and isinstance(self._trigger, t.Plays)
        if self.rng.random() < 0.5 and len(scene.pile) > (not is_opening):
            return self._with_cards(scene, cards[1:])
        if len(scene.pile) >= self._depth + 7 * self.may_grow:
            return scene
        return self._with_cards(scene, [self._lay(self.rng.choice(self._world.cards)), *cards])

    def _new_lap(self, scene: Scene) -> Scene:
        return replace(scene, turns=scene.players * self._near(scene.turns // scene.players, 999))

    def _new_words(self, scene: Scene) -> Scene:
        said = [phrase for phrase in self._phrases if self.rng.random() < 0.5]
        return replace(scene, words=", ".join(dict.fromkeys(said)))

    def _new_note(self, scene: Scene) -> Scene:
        rng = self.rng
        name = rng.choice(self._states + self._counters)
        old, notes = scene.note(name), [note for note in scene.notes if note.name != name]
        if name in self._counters:
            notes.append(Note(name, value=self._near(old.value if old else 0, 9999, -9999)))
        elif old is None or rng.random() < 0.5:
            card = (
                rng.choice((scene.card, None)) or self._lay(rng.choice(self._world.cards)).acts_as
            )
            notes.append(Note(name, card=card))
        return replace(scene, notes=tuple(notes))

    def _new_card(self, scene: Scene) -> Scene:
        rng, pack, cards = self.rng, self._world.cards, self._cards(scene)
        at, roll = rng.randrange(len(cards)), rng.random()
        if roll < 0.1 and self._disguised:
            cards[at] = replace(cards[at], card=rng.choice(self._disguised))
        elif roll < 0.3 and self._named:
            cards[at] = self._lay(rng.choice(rng.choice(self._named)))
        elif roll < 0.7:
            # Like some other card; now and then, so are all those above it.
            feature = FEATURES[rng.choice(("rank", "suit", "suit", "colour", "card"))]
            model = feature(rng.choice(cards).card)
            alike = [card for card in pack if feature(card) == model]
            rng.shuffle(alike)
            for k, place in enumerate(range(at, len(cards) if roll < 0.42 else at + 1)):
                cards[place] = self._lay(alike[k % len(alike)])
        elif roll < 0.8:
            # A run from here up. The pack is in order of rank, suit by suit.
            start, way = rng.randrange(len(pack)), rng.choice((1, -1))
            for k, place in enumerate(range(at, len(cards))):
                card = pack[(start + k * way) % len(pack)]
                cards[place] = self._lay(card) if RANK[card] else cards[place]
        else:
            cards[at] = self._lay(rng.choice(pack))
        return self._with_cards(scene, cards)


def _kept(scene: Scene) -> tuple[Card, ...]:
    return (scene.held or ())[: scene.hand]


def _past(scene: Scene) -> tuple[Card, ...]:
    """The cards played this round that are no longer on the pile."""
    return scene.played[: len(scene.played) - len(scene.pile)]
