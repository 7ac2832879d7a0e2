"""The positions in which a guess is put to the test. Legal play at the table reaches each."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.challenges import jump_rule
from mao.language.limits import is_about_speech
from mao.language.meaning import cards_of, compile_test
from mao.language.scene import Scene
from mao.model.cards import Card
from mao.workshop.distances import both, to_case
from mao.workshop.guessing.readings import Sentences
from mao.workshop.guessing.walking import NAMES, Position, Standing, Walker
from mao.workshop.parts import condition_of, every, is_about, kind_played, trigger_of
from mao.workshop.situations import Situations, World

_WALKS: Final = (6,) * 52 + (25,) * 12 + (100,) * 2  # their lengths
_CONTEXTS: Final = 3  # for each card on each card that it fits
_ENOUGH: Final = 6  # positions in which a condition holds, or else some are searched for
_STEPS: Final = 500
_SEARCHES: Final = 6
# Talk that a counter-example may quote, whatever the guess.
REMARKS: Final = (
    "hello",
    "whose turn is it?",
    "well I never did see such a thing in all my days, and I hope that I never do see another",
    *("eleven", "queen", "hearts", "damn", NAMES[1]),
)
_HAPPENINGS: Final = (
    t.IsSkipped, t.IsPenalised, t.FailsToWin, t.HandChanges, t.TurnStarts, t.RunsOut,
)  # fmt: skip


class Survey:
    def __init__(self, walker: Walker, readings: list[Sentences]) -> None:
        self._walker, self._dice = walker, walker.dice
        kinds = [part.kind for part in every(t.Wild, (*readings, walker.laws.rules))]
        self._wilds = {card for kind in kinds for card in cards_of(kind)}
        self._rules = (*walker.guess.rules, *walker.laws.in_force.values())
        self._standings: list[Standing] = []
        found = list(self._walks())
        # By top card, where no challenge is open.
        self._topped: dict[Card, list[Standing]] = {}
        for standing in self._standings:
            if standing.debt is None:
                self._topped.setdefault(standing.pile[-1].follows_as, []).append(standing)
        found += [*self._pairs(), *self._answers(), *self._jumps(), *self._openings()]
        found += [*self._happenings(), *self._talk()]
        found += self._rare_cases(found)
        # So that a difference is met early, wherever it lies.
        self.positions = self._dice.shuffled(found)

    def _walks(self) -> Iterator[Position]:
        walker = self._walker
        for number, length in enumerate(_WALKS):
            standing = walker.start(walker.cards[number % len(walker.cards)])
            for _ in range(length):
                self._standings.append(standing)
                yield (move := walker.any_move(standing))
                standing = walker.after(standing, move)

    def _spare(self, standing: Standing) -> list[Card]:
        return [card for card in self._walker.cards if self._walker.has_spare(standing, card)]

    def _pairs(self) -> Iterator[Position]:
        """Every card on every card, and a draw."""
        walker = self._walker
        for standings in self._topped.values():
            yield from (walker.draw(self._dice.pick(standings)) for _ in range(2 * _CONTEXTS))
            for card in walker.cards:
                yield from self._laid_on(standings, card)

    def _laid_on(self, standings: list[Standing], card: Card) -> Iterator[Position]:
        walker = self._walker
        for _ in range(_CONTEXTS):
            standing = self._dice.pick(standings)
            standing = standing if walker.has_spare(standing, card) else standings[0]
            if not walker.has_spare(standing, card):
                continue
            yield (position := walker.play(standing, card, declares=False))
            if card in self._wilds:
                yield from (walker.play(standing, card, declares=True) for _ in range(2))
            if not position.is_legal:
                return

    def _answers(self) -> Iterator[Position]:
        challenged = self._dice.shuffled(one for one in self._standings if one.debt)
        for standing in challenged[:12]:
            yield self._walker.draw(standing)
            yield from (self._walker.play(standing, card) for card in self._spare(standing))

    def _jumps(self) -> Iterator[Position]:
        """The cards out of turn that the table or the guess would take."""
        walker = self._walker
        if not (walker.laws.has_jumps or walker.guess.has_jumps):
            return
        standings = [self._dice.pick(some) for some in self._topped.values()]
        for standing in standings + [one for one in self._standings if one.debt][:6]:
            seats = [seat for seat in range(walker.players) if seat != standing.turn]
            seats += [seat for seat, _ in standing.moves[-1:] if seat != standing.turn]
            for card in self._spare(standing):
                position = walker.play(standing, card, self._dice.pick(seats))
                if position.is_legal or jump_rule(walker.guess, None, position.scene):
                    yield position

    def _openings(self) -> Iterator[Position]:
        walker, size = self._walker, self._walker.settings.hand_size
        for card in walker.cards:
            scene = walker.scene(walker.start(card)._replace(turn=0), 0)
            scene.hand, scene.held, scene.words = size, walker.cards[-size:], ""
            scene.sizes = dict.fromkeys(range(walker.players), size)
            yield Position(t.RoundStarts, scene)
            if walker.settings.opening_card_acts:
                first = replace(scene, card=scene.at(1), printed=card, pile=(), played=())
                yield Position(t.Plays, replace(first, held=(*walker.cards[-size:], card)))

    def _any_scene(self) -> Scene:
        seat = self._dice.below(self._walker.players)
        return self._walker.scene(self._dice.pick(self._standings), seat)

    def _happenings(self) -> Iterator[Position]:
        """What is so all the time, such as cards held face up, is looked at as a turn starts."""
        acts = {type(trigger_of(rule)) for rule in self._rules}
        acts |= {t.IsPenalised for rule in self._rules if isinstance(rule, t.Fines)}
        acts |= {t.TurnStarts for rule in self._rules if isinstance(rule, t.FaceUp)}
        for act in _HAPPENINGS:
            for _ in range(250 if act in acts else 1):
                scene = self._any_scene()
                scene.in_turn |= act is t.TurnStarts
                yield Position(act, scene, is_turn=False)

    def _talk(self) -> Iterator[Position]:
        rules, has_orders = self._rules, self._walker.settings.point_of_order != "none"
        about = [rule for rule in rules if is_about_speech(rule) or isinstance(rule, t.SayToDraw)]
        deeds: list[tuple[type[t.Trigger], str]] = [(t.Says, text) for text in said_for(about)]
        deeds += [(t.Does, part.gesture) for part in every(t.Does, rules)]
        for act, text in deeds:
            for _ in range(max(8, 600 // len(deeds))):
                scene = self._any_scene()
                scene.in_point_of_order = has_orders and self._dice.chance(0.3)
                scene.words = text * (act is t.Says)
                yield Position(act, scene, gesture=text * (act is t.Does), is_turn=False)

    def _rare_cases(self, found: list[Position]) -> list[Position]:
        """Around each condition that has hardly ever held, or hardly ever failed."""
        plays = [one for one in found if one.act is t.Plays and one.scene.pile]
        legal = [one for one in plays if one.is_legal]
        rare = (
            (rule, holds)
            for rule in self._rules
            if isinstance(rule, t.When | t.Fit) and rule.condition and kind_played(rule)
            for holds in (True, False)
            if _is_rare(rule, holds, legal if isinstance(rule, t.When) else plays)
        )
        return [one for case in islice(rare, _SEARCHES) for one in self._around(*case)]

    def _around(self, rule: t.Sentence, holds: bool) -> Iterator[Position]:
        walker = self._walker

        def misfits(scene: Scene) -> int:
            cards = [laid.card for laid in scene.pile] + [scene.printed] * isinstance(rule, t.When)
            return 2 * sum(not walker.goes_on(b, a) for a, b in pairwise(filter(None, cards)))

        search = Situations((rule,), World(walker.cards, walker.laws, walker.copies))
        for _ in range(2):
            scene = search.find(both(to_case(rule, holds), misfits), _STEPS)
            if scene is None or scene.printed is None:
                return
            standings = walker.through([laid.card for laid in scene.pile])
            if walker.has_spare(standings[-1], scene.printed):
                found = walker.play(standings[-1], scene.printed)
                found.scene.hand, found.scene.held = scene.hand, scene.held
                found.scene.words = scene.words
                yield walker.judged(found)
                if found.is_legal:
                    standings.append(walker.after(standings[-1], found))
            for standing in standings[-3:]:
                yield from (walker.play(standing, card) for card in self._spare(standing))


def said_for(rules: list[t.Sentence]) -> list[str]:
    """Messages that would tell these rules about speech apart."""
    parts = tuple(rules)
    texts = [text for phrases in every(t.Phrases, parts) for text in phrases.texts]
    texts += [rule.words for rule in rules if isinstance(rule, t.SayToDraw)]
    texts += [
        form.format(part.letters) for part in every(t.WordWith, parts) for form in ("{}o", "o{}")
    ]
    texts += [
        " ".join(["la"] * (part.words + n)) for part in every(t.Longer, parts) for n in (0, 1)
    ]
    for said in every(t.Said, parts):
        texts += [form.format(said.words.texts[0]) for form in ("{}, hello", "hello, {}")]
    return list(dict.fromkeys((*REMARKS, *texts))) if rules else []


def _is_rare(rule: t.Sentence, holds: bool, positions: list[Position]) -> bool:
    test = compile_test(condition_of(rule))
    cases = (one for one in positions if test(one.scene) == holds and is_about(rule, one.scene))
    return len(list(islice(cases, _ENOUGH))) < _ENOUGH
