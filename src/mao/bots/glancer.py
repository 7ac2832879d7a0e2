"""The `random` bot where a glance is enough, which spares it following the whole round.

It plays any card that fits and names any suit, draws only when it must, keeps the rules that it
was told and learns no others.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.challenges import verdict
from mao.language.demands import Demand
from mao.language.ruling import Fired, Ruling
from mao.language.scene import Scene
from mao.language.seating import Seating, direction_after, needs_pick
from mao.language.words import Message
from mao.model.actions import MAX_SPEECH, MOST_GESTURES, Draw, Gesture, Give, Play, Say, Touch
from mao.model.cards import EVERY_CARD, PACKS, SUITS, Card
from mao.model.records import Duty
from mao.views.glance import Briefing, Errand, Glance

# Draws in a row before it tries any card at all; fewer once a card that seemed to fit was bad.
_STUCK: Final = {False: 8, True: 3}
_IS_YOU: Final[dict[t.Who, bool]] = {"you": True, "everyone": True, "next": False, "others": False}


class Glancer:
    def __init__(self, briefing: Briefing, rng: Random) -> None:
        self._briefing, self._laws, self._rng = briefing, briefing.laws, rng
        self._roll = rng.random
        # What asks no words of it, whatever the table looks like, is ready to hand.
        self._ways = {card: self._ways_to_lay(card) for card in EVERY_CARD}
        fired = self._laws.outcomes_for(t.Draws, None)
        self._draw = Draw(self._laws.draw_words or "") if _asks_nothing(fired) else None
        # Only a rule that it was not told can make a move go wrong.
        self._is_wary = briefing.has_gaps
        self._turn = self._pile = -1  # when it last moved
        self._last: Card | None = None  # the card that it tried then
        self._was_refused = self._was_surprised = self._seemed_to_fit = False
        self._bad: set[Card] = set()  # on this pile
        self._draws = 0  # since it last laid a card

    def move(self, glance: Glance) -> Play | Draw:
        if self._is_wary:
            card = self._choose_warily(glance)
        else:
            fits = glance.fits
            card = fits[int(self._roll() * len(fits))] if fits else None
        if card is None:
            return self._draw or self._draw_aloud(glance)
        if not (ways := self._ways[card]):
            return self._play(card, glance)
        if len(ways) == 1 or len(glance.hand) == 1:
            return ways[0]
        return ways[1 + int(self._roll() * len(SUITS))]

    def refused(self) -> None:
        """Its last move."""
        self._was_refused = True

    def run(self, errand: Errand) -> list[Touch | Give | Say | Gesture]:
        if errand.pick_up:
            return [Touch()]
        if errand.give_from:
            choose = self._rng.choice
            return [Give(choose(errand.give_from), choose(self._briefing.rivals))]
        words, gestures = _utter(errand.owed)
        return [*([Say(words)] if words else []), *map(Gesture, gestures)]

    def _ways_to_lay(self, card: Card) -> tuple[Play, ...]:
        """Bare and then, if it may name one, with each suit. None if it takes the scene to tell."""
        fired = self._laws.outcomes_for(t.Plays, card)
        if fired is None or not _asks_nothing(fired):
            return ()
        suits = SUITS if t.NameSuit() in [outcome for _, outcome in fired] else ()
        return tuple([Play(card, None, suit) for suit in (None, *suits)])

    def _choose_warily(self, glance: Glance) -> Card | None:
        """After a card that was refused it tries another, and after a foul it draws."""
        cards, last, was_refused = glance.fits, self._last, self._was_refused
        is_again = glance.turns == self._turn and glance.piles == self._pile
        if glance.piles != self._pile:
            self._bad.clear()
            self._draws *= last is None
        elif last is not None:
            self._bad.add(last)
            self._was_surprised |= self._seemed_to_fit and not was_refused
        self._turn, self._pile, self._was_refused = glance.turns, glance.piles, False
        if self._bad:
            cards = [card for card in cards if card not in self._bad]
        self._seemed_to_fit = bool(cards)
        if is_again and not was_refused:
            cards = []
        elif not cards and (self._draws >= _STUCK[self._was_surprised] or (is_again and not last)):
            # What fits is not what it thought, and only trying will tell.
            cards = [card for card in glance.hand if card not in self._bad]
        self._last = cards[int(self._roll() * len(cards))] if cards else None
        self._draws += not cards
        return self._last

    def _play(self, card: Card, glance: Glance) -> Play:
        laws, scene = self._laws, self._scene(glance)
        scene.hand -= 1
        scene.card, scene.printed = laws.acts_as(card, None), card
        declared = self._declare(scene, glance) if laws.is_wild(card) else None
        ruling = laws.ruling(t.Plays, scene)
        if not ruling.fired:
            return Play(card, declared)
        suit = SUITS[int(self._roll() * 4)] if ruling.names_suit and scene.hand else None
        pick = None if ruling.needs_pick is None else self._rng.choice(self._briefing.rivals)
        if not ruling.asks:
            return Play(card, declared, suit, pick)
        return Play(card, declared, suit, pick, *_owed(ruling, scene, pick))

    def _declare(self, scene: Scene, glance: Glance) -> Card:
        """Any card that fits. The scene's card then acts as that."""
        laws, pack = self._laws, PACKS[self._briefing.pack]
        assert scene.printed is not None
        for declared in self._rng.sample(pack, len(pack)):
            scene.card = laws.acts_as(scene.printed, declared)
            if verdict(laws, glance.debt, scene)[0]:
                break
        return declared

    def _draw_aloud(self, glance: Glance) -> Draw:
        call = self._laws.draw_words
        if glance.has_drawn:
            return Draw(call or "")
        scene = self._scene(glance)
        scene.hand += 1 if glance.debt is None else glance.debt.cards
        scene.laid_top = False
        words, gestures = _owed(self._laws.ruling(t.Draws, scene), scene, None)
        if call and words != call and Message(words).find((call,)) is None:
            words = ", ".join(filter(None, (call, words)))[:MAX_SPEECH]
        return Draw(words, gestures)

    def _scene(self, glance: Glance) -> Scene:
        if glance.scene is not None:
            return replace(glance.scene)
        return Scene(None, None, (glance.top,), len(glance.hand))


def _asks_nothing(fired: list[Fired] | None) -> bool:
    if fired is None or needs_pick(fired) is not None:
        return False
    return not any(type(outcome) in (t.MustSay, t.MustDo) for _, outcome in fired)


def _owed(ruling: Ruling, scene: Scene, pick: int | None) -> tuple[str, tuple[str, ...]]:
    """The words and gestures that go with its move."""
    if (settled := _owed_anywhere(ruling)) is not None:
        return settled
    direction = direction_after(scene.direction, ruling.fired) if scene.hand else scene.direction
    seating = Seating.of(scene)._replace(direction=direction, pick=pick)
    demands = ruling.demands_of(scene, seating.seats, {})
    return _utter([demand for seat, demand in demands if seat == scene.seat])


@lru_cache(maxsize=4096)
def _owed_anywhere(ruling: Ruling) -> tuple[str, tuple[str, ...]] | None:
    """None if it takes the scene to tell."""
    if ruling.demands is None or any(who not in _IS_YOU for who, _ in ruling.demands):
        return None
    return _utter([demand for who, demand in ruling.demands if _IS_YOU[who]])


def _utter(owed: Iterable[Duty | Demand]) -> tuple[str, tuple[str, ...]]:
    """As much as fits in one message."""
    phrases: list[str] = []
    gestures: list[str] = []
    leading = 0
    for one in owed:
        if one.gesture:
            gestures += [one.gesture] * one.times
        elif one.ahead_of is None:
            phrases += one.phrases[:1] * one.times
        else:
            phrases[leading:leading] = one.phrases[:1] * one.times
            leading += one.times
    while len(words := ", ".join(phrases)) > MAX_SPEECH:
        phrases.pop()
    return words, tuple(gestures[:MOST_GESTURES])
