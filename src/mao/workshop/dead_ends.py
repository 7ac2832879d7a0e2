"""What would hold a round up for good. A trial could miss these, since each is one case in many."""

from collections.abc import Iterable
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import cards_of, compile_test
from mao.language.scene import Scene
from mao.language.words import is_same_gesture, repeated_gesture, words_of
from mao.model.actions import MAX_GESTURE, MAX_SPEECH
from mao.model.cards import PACKS, PLAIN, Card, Laid, card_sign
from mao.model.settings import Settings
from mao.workshop.budget import Budget, MeteredLaws, Spent
from mao.workshop.distances import to_condition
from mao.workshop.parts import every, magic_words, outcomes_in, trigger_of
from mao.workshop.situations import Situations, World

AT_WILL: Final = "anybody could end a round as soon as it was dealt"
BUDGET: Final = 120_000
FASTEST_TYPING: Final = 20  # characters a second


def why_impossible(rule: t.Rule, settings: Settings) -> str | None:
    """What is wrong with the rule by itself. It follows "With this rule"."""
    for sentence in t.sentences_in(rule):
        if any(len(gesture) > MAX_GESTURE for gesture in Laws((sentence,)).gestures):
            return "the gesture's name would be too long to send"
        for outcome in outcomes_in([sentence]):
            if isinstance(outcome, t.Duty) and (why := _why_unmeetable(outcome, settings)):
                return why
        is_at_once = trigger_of(sentence) in (t.RoundStarts(), t.TurnStarts(), t.Plays())
        match sentence:
            case t.When(trigger, then, condition, otherwise) if t.EndRound in map(
                type, then + otherwise
            ) and (trigger == t.RoundStarts() or (is_at_once and condition is None)):
                return "a round would be over before everybody had had a turn"
            case t.When(t.Plays(t.Cards((), ())), then, None) if t.BarWin() in then:
                return "nobody could ever win"
            case t.When(t.Says() | t.Does() | t.IsPenalised()) if _ends_at_will(sentence, settings):
                return AT_WILL
    return None


def _ends_at_will(rule: t.When, settings: Settings) -> bool:
    """In most fresh deals. Trial players never speak unasked or slip, so they would not find it."""
    test, rng, size = compile_test(rule.condition), Random(0), settings.hand_size
    seats, words = range(4), ("", magic_words(rule))

    def ends(top: Card, seat: int, said: str) -> bool:
        held = tuple(rng.choices(PACKS[settings.pack], k=size + (rule.trigger == t.IsPenalised())))
        scene = Scene(None, None, (PLAIN[top],), len(held), played=(top,), held=held, words=said)
        scene.seat, scene.in_turn, scene.dealer = seat, seat == 1, 0
        scene.sizes = dict.fromkeys(seats, size)
        return t.EndRound in map(type, rule.then if test(scene) else rule.otherwise)

    tops = PACKS[settings.pack]
    ended = [top for top in tops if any(ends(top, seat, said) for seat in seats for said in words)]
    return 2 * len(ended) > len(tops)


def _why_unmeetable(duty: t.Duty, settings: Settings) -> str | None:
    if isinstance(duty, t.MustDo):
        is_seen = any(is_same_gesture(duty.gesture, one) for one in repeated_gesture(duty.gesture))
        return None if is_seen else f'nobody could do as asked: "{duty.gesture}" is no gesture'
    for part in every(t.WordWith, duty):
        if words_of(part.letters) != (part.letters.casefold(),):
            return f'nobody could do as asked: no single word has "{part.letters}" in it'
    seconds = duty.seconds or settings.grace_seconds
    if isinstance(duty.words, t.Phrases) and isinstance(duty.times, int):
        length = duty.times * min(map(len, duty.words.texts))
        if length > MAX_SPEECH + FASTEST_TYPING * seconds:
            return "nobody could say all that in time"
    return None


def why_dead_end(laws: Laws, settings: Settings) -> str | None:
    """A card that nothing fits on, or that fits on nothing."""
    try:
        return _Search(MeteredLaws(laws.rules, Budget(BUDGET)), settings).dead_end()
    except Spent:
        return None  # the trial has the last word


class _Search:
    def __init__(self, laws: MeteredLaws, settings: Settings) -> None:
        self.laws, self.world = laws, World.of(settings, laws)
        rules = laws.in_force.values()
        fits = [rule for rule in rules if isinstance(rule, t.Fit | t.JumpIn)]
        self._fits = [rule for rule in fits if rule.condition is not None]
        self._situations = Situations((t.Fit("cannot"), *fits), self.world, laws.budget)
        self._settings, self._has_all = [self._situations.any_scene()], False

    def dead_end(self) -> str | None:
        laws, cards = self.laws, self.world.cards
        for top in cards:
            is_followed = not laws.is_see_through(laws.acts_as(top, None), top)
            if is_followed and not self._ever_fits((card, top) for card in _near(top, cards)):
                return f"nothing could be played on {card_sign(top)}, so play would stop"
        rules = tuple(laws.in_force.values())
        kinds = [one.answer for one in outcomes_in(rules) if isinstance(one, t.Challenge)]
        kinds += [one.kind for one in rules if isinstance(one, t.Parry)]
        answers = {card for kind in kinds for card in cards_of(kind)}
        for card in cards:
            has_other_use = laws.is_wild(card) or laws.acts_as(card, None) in answers
            if not (has_other_use or self._ever_fits((card, top) for top in _near(card, cards))):
                return f"{card_sign(card)} could never be played, so its holder could not go out"
        return None

    def _ever_fits(self, pairs: Iterable[tuple[Card, Card]]) -> bool:
        """Whether any card goes on its top card, whatever else is going on."""
        pairs = list(pairs)
        for at, setting in enumerate(self._settings):
            if any(self._fits_in(setting, card, top) for card, top in pairs):
                self._settings.insert(0, self._settings.pop(at))  # it may well serve again
                return True
            if not self._has_all:
                self._has_all = True
                self._settings += self._more_settings()
        return False

    def _more_settings(self) -> list[Scene]:
        """Scenes in which each condition holds and fails, then some that are anybody's guess."""
        situations = self._situations
        found = [
            situations.find(to_condition(rule.condition, holds), 150)
            for rule in self._fits[-6:]
            for holds in (True, False)
        ]
        settings = [*filter(None, found), situations.any_scene()]
        for _ in range(6):
            settings.append(situations.changed(situations.changed(settings[-1])))
        return settings

    def _fits_in(self, setting: Scene, card: Card, top: Card) -> bool:
        laws, under = self.laws, self.laws.acts_as(top, None)
        laid = Laid(top, under, under)
        held = (*(setting.held or ())[:-1], card)
        scene = replace(setting, card=laws.acts_as(card, None), printed=card, held=held)
        # The cards beneath may be anything, or make a run with the top one.
        for deeper in (setting.pile[:-1], (laid,) * (len(setting.pile) - 1))[: len(setting.pile)]:
            scene.pile, scene.laid_top = (*deeper, laid), True
            jump = laws.jump_for(scene) if laws.has_jumps else None
            if laws.verdict(scene)[0] or (jump and jump[1].condition is not None):
                return True
        return False


def _near(card: Card, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The pack from this card on, since its neighbours are the likeliest to match it."""
    at = cards.index(card) + 1
    return cards[at:] + cards[:at]
