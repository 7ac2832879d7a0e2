"""The players of a trial. They know every rule and never slip, but have hardly any tactics."""

from collections.abc import Iterator
from typing import Final

from mao.engine.fitting import scene_of_play
from mao.engine.gifts import hand_over
from mao.engine.races import close_races, race_with_gesture, race_with_words, terms_of
from mao.engine.step import Step
from mao.engine.winning import settle
from mao.language import tree as t
from mao.language.challenges import jump_rule, verdict
from mao.language.laws import passes
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.actions import Draw, Gesture, Play, Say
from mao.model.cards import EVERY_CARD, PACKS, PLAIN, SUIT, Card
from mao.workshop.budget import MeteredLaws
from mao.workshop.parts import every, magic_words, outcomes_in, trigger_of
from mao.workshop.staging import let_off_duties

Move = Play | Draw | Say | Gesture

_LOOK, _WORDS = 4, 60  # against the budget
_JUMPS: Final = 0.5  # how often somebody is quick enough
_SPEAKS_UP: Final = 0.25
_PASSES: Final = 0.7  # how often somebody with nothing to play tries words that spare them a draw


class Players:
    def __init__(self, step: Step, laws: MeteredLaws) -> None:
        self.step, self.laws, self.rng = step, laws, step.rng
        self._pack = PACKS[step.state.setup.settings.pack]
        rules = tuple(laws.in_force.values())
        self._listens = bool(magic_words(rules))
        self._remarks = [remark for rule in rules if not passes(rule) for remark in _remarks(rule)]
        self._passes = [remark for rule in rules if passes(rule) for remark in _remarks(rule)]
        self._has_other_jumps = any(jump.condition is not None for jump in every(t.JumpIn, rules))
        finishers = {card for card in EVERY_CARD if self._can_finish(card)}
        self._finishers = finishers if not finishers >= set(self._pack) else set()

    def next_move(self) -> tuple[int, Move]:
        seat = self.step.round.turn
        if self._remarks and self.rng.random() < _SPEAKS_UP:
            self.laws.budget.spend(_WORDS)
            return seat, self.rng.choice(self._remarks)
        if self.laws.has_jumps and self.rng.random() < _JUMPS and (jump := self._jump()):
            return jump
        if play := self._play_in_turn(seat):
            return seat, play
        if self._passes and self.rng.random() < _PASSES:
            self.laws.budget.spend(_WORDS)
            return seat, self.rng.choice(self._passes)
        return seat, Draw(self.rng.choice(self._wordings(self.step.scene(seat))))

    def tidy_up(self) -> None:
        """Meet every duty, run every race and hand over every gift, until none is left."""
        step = self.step
        while step.state.phase == "round":
            round = step.round
            if round.duties:
                let_off_duties(step)
            elif round.races:
                self._race()
            elif round.gifts:
                hand_over(step)
            else:
                return
            settle(step)

    def _can_finish(self, card: Card) -> bool:
        """Whether it can be a winning card, as far as a glance shows."""
        laws, acts_as = self.laws, self.laws.acts_as(card, None)
        tops = [top for top in self._pack[::3] if SUIT[card] in (SUIT[top], None)]
        scenes = (Scene(acts_as, card, (PLAIN[top],), 0, held=(card,)) for top in tops)
        return any(laws.verdict(scene)[0] and not self._hurts(scene) for scene in scenes)

    def _hurts(self, scene: Scene) -> bool:
        """Such a card is played only when nothing else fits."""
        for _, outcome in self.laws.fire(t.Plays, scene):
            match outcome:
                case t.TakePenalty("you"):
                    return True
                case t.BarWin() if scene.hand == 0:
                    return True
                case t.PickUp("you") | t.DrawUntil("you") if scene.hand:
                    return True
        return False

    def _wordings(self, scene: Scene) -> list[str]:
        """With the words that some rule listens for and without them, in either order."""
        heard = self.laws.optional_words(scene) if self._listens else ()
        if not heard:
            return [""]
        self.laws.budget.spend(_LOOK * len(heard))
        return self.rng.sample(["", ", ".join(dict.fromkeys(one.texts[0] for one in heard))], 2)

    def _ways(self, seat: int, card: Card) -> Iterator[tuple[Scene, Card | None]]:
        """Each way to lay the card, with what it is declared to be."""
        laws, pack = self.laws, self._pack
        for declared in self.rng.sample(pack, len(pack)) if laws.is_wild(card) else [None]:
            laws.budget.spend(_LOOK)
            scene = scene_of_play(self.step.round, seat, card, laws.acts_as(card, declared))
            for words in self._wordings(scene):
                scene.words = words
                yield scene, declared

    def _play_in_turn(self, seat: int) -> Play | None:
        round = self.step.round
        hand = round.hands[seat]
        cards = list(dict.fromkeys(hand if round.has_drawn is None else (round.has_drawn,)))
        self.rng.shuffle(cards)
        self.laws.budget.spend(len(hand) // 2)
        # Where only some cards can win, the last of them is kept for the end.
        winners = [card for card in hand if card in self._finishers]
        if len(winners) == 1 < len(hand) and winners[0] in cards and round.debt is None:
            cards.remove(winners[0])
        costly = None
        for card in cards:
            for scene, declared in self._ways(seat, card):
                if verdict(self.laws, round.debt, scene)[0]:
                    if not self._hurts(scene):
                        return self._play(seat, scene, declared)
                    costly = self._play(seat, scene, declared)
        return costly

    def _jump(self) -> tuple[int, Play] | None:
        round = self.step.round
        top, quick = round.pile[-1].card, (round.laid_top, self.rng.choice(round.order))
        for seat in round.order:
            hand = round.hands[seat]
            # A round must be winnable in turn, not only by the luck of a twin.
            if seat == round.turn or len(hand) < 2:
                continue
            looks = self._has_other_jumps and seat in quick
            for card in dict.fromkeys(hand) if looks else [top] * (top in hand):
                for scene, declared in self._ways(seat, card):
                    if jump_rule(self.laws, round.debt, scene):
                        return seat, self._play(seat, scene, declared)
        return None

    def _play(self, seat: int, scene: Scene, declared: Card | None) -> Play:
        round, rng = self.step.round, self.rng
        assert scene.printed is not None
        rival = round.neighbour(seat, rng.randrange(1, len(round.order)))
        return Play(
            scene.printed, declared, SUIT[rng.choice(round.hands[seat])], rival, scene.words
        )

    def _race(self) -> None:
        step, race = self.step, self.step.round.races[0]
        terms = terms_of(self.laws, race)
        seats = self.rng.sample(step.round.order, len(step.round.order))
        if self.rng.random() < 0.5:
            seats.sort(key=lambda seat: seat != race.seat)  # they saw it coming
        for seat in seats[:1] if terms.place == "first" else seats[:-1]:
            self.laws.budget.spend(_WORDS * len(step.round.races))
            if isinstance(terms.reaction, str):
                race_with_gesture(step, seat, terms.reaction)
            else:
                race_with_words(step, seat, Message(terms.reaction.texts[0]))
        step.now = max(step.now, race.due)
        close_races(step)


def _remarks(rule: t.Sentence) -> list[Say | Gesture]:
    """What a player might say or do unasked, because a rule remembers it or passes the turn."""
    has_point = any(isinstance(outcome, t.Memory | t.TurnTo) for outcome in outcomes_in([rule]))
    return [remark] if has_point and (remark := remark_for(rule)) else []


def remark_for(rule: t.Sentence) -> Say | Gesture | None:
    """The words or the gesture that set it off, if any do."""
    match trigger_of(rule):
        case t.Says(t.Phrases(texts)):
            return Say(texts[0])
        case t.Says(t.WordWith(letters)):
            return Say(letters)
        case t.Says():
            return Say("really?")
        case t.Does(gesture):
            return Gesture(gesture)
    return None
