"""Rules in force together. They add up, and where two disagree the later one wins.

The engine asks the laws of all the rules; a bot or a hint asks the laws of those that one seat has
been told. Rules are counted from 0 in the order given.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mao.language import tree as t
from mao.language.meaning import Scene, Test, compile_test, is_kind, waives
from mao.language.parser import parse
from mao.language.questions import is_question
from mao.language.words import Message
from mao.model.cards import CARD, PLAIN, RANK, SUIT, Card, Laid, Suit

DEFAULT_HONOUR_CALL = "Breach of honour"


class Fired(NamedTuple):
    rule: int
    outcome: t.Outcome


class _Reaction(NamedTuple):
    rule: int
    test: Test
    when: t.When
    cue: int  # equal for rules with the same trigger and condition


class Laws:
    def __init__(self, rules: tuple[t.Rule, ...]) -> None:
        self.rules = rules
        self.jump_in: tuple[int, t.JumpIn] | None = None
        self.draw_words: str | None = None
        self.honour_calls: dict[str, int] = {}
        self._wilds: list[t.Kind] = []
        self._excuses: list[tuple[int, t.Duty]] = []
        self._reactions: list[_Reaction] = []
        self._fits: list[tuple[int, Test, t.Fit]] = []  # latest first
        self._speech: list[tuple[int, Test, t.Ban | t.Allow]] = []  # latest first
        self._reactions_to: dict[tuple[object, ...], list[_Reaction]] = {}
        self._fits_of: dict[tuple[Card, Card], list[tuple[int, Test, t.Fit]]] = {}
        cues: dict[object, int] = {}
        for index, rule in enumerate(rules):
            match rule:
                case t.When():
                    cue = cues.setdefault((rule.trigger, rule.condition), index)
                    self._reactions.append(
                        _Reaction(index, compile_test(rule.condition), rule, cue)
                    )
                case t.Fit():
                    self._fits.insert(0, (index, compile_test(rule.condition), rule))
                case t.Ban() | t.Allow():
                    self._speech.insert(0, (index, compile_test(rule.condition), rule))
                case t.Wild():
                    self._wilds.append(rule.kind)
                case t.JumpIn():
                    self.jump_in = index, rule
                case t.Excuse():
                    self._excuses.append((index, rule.duty))
                case t.SayToDraw():
                    self.draw_words = rule.words
                case t.Honour():
                    self.honour_calls[rule.penalty.call or DEFAULT_HONOUR_CALL] = index
        duties = [fired.outcome for fired in self._every_outcome() if not self._is_excused(fired)]
        self.phrases = tuple(
            duty.words.texts
            for duty in duties
            if isinstance(duty, t.MustSay) and isinstance(duty.words, t.Phrases)
        )
        self.gestures = tuple(duty.gesture for duty in duties if isinstance(duty, t.MustDo))

    def _every_outcome(self) -> Iterator[Fired]:
        for reaction in self._reactions:
            for outcome in reaction.when.then + reaction.when.otherwise:
                yield Fired(reaction.rule, outcome)
        yield from self._jump_in_duty()

    def _jump_in_duty(self) -> list[Fired]:
        if self.jump_in is None or self.jump_in[1].words is None:
            return []
        return [Fired(self.jump_in[0], t.MustSay(t.Phrases((self.jump_in[1].words,))))]

    def _is_excused(self, fired: Fired) -> bool:
        return any(at > fired.rule and waives(duty, fired.outcome) for at, duty in self._excuses)

    def penalty(self, rule: int) -> t.Penalty:
        found = self.rules[rule]
        return (
            found.penalty if isinstance(found, t.When | t.Fit | t.Ban | t.Honour) else t.Penalty()
        )

    # Cards

    def is_wild(self, card: Card) -> bool:
        return any(is_kind(kind, card, card) for kind in self._wilds)

    def acts_as(self, card: Card, declared: Card | None) -> Card:
        return declared if declared is not None and self.is_wild(card) else card

    def lay(self, scene: Scene, declared: Card | None, named: Suit | None) -> Laid:
        """The scene's card as it will lie on the pile."""
        assert scene.card is not None and scene.printed is not None
        if declared is None and named is None:
            return PLAIN[scene.printed]
        suit = named if named is not None and self.names_suit(scene) else SUIT[scene.card]
        return Laid(scene.printed, scene.card, CARD[RANK[scene.card], suit], declared, named)

    def names_suit(self, scene: Scene) -> bool:
        return any(isinstance(fired.outcome, t.NameSuit) for fired in self.fire(t.Plays, scene))

    def verdict(self, scene: Scene) -> tuple[bool, int | None]:
        """Whether the scene's card fits, and the rule that says so, if one does."""
        for index, test, rule in self._fit_rules(scene):
            holds = test(scene)
            if rule.verdict == "exactly" or holds != (rule.verdict == "only"):
                return holds and rule.verdict != "cannot", index
        return False, None

    def ban_since(self, since: int, scene: Scene) -> int | None:
        """A rule later than `since` that bars the card, even as the answer to a challenge."""
        for index, test, rule in self._fit_rules(scene):
            if index <= since:
                break
            if rule.verdict in ("cannot", "only") and test(scene) == (rule.verdict == "cannot"):
                return index
        return None

    def _fit_rules(self, scene: Scene) -> list[tuple[int, Test, t.Fit]]:
        assert scene.card is not None and scene.printed is not None
        key = scene.card, scene.printed
        if key not in self._fits_of:
            self._fits_of[key] = [fit for fit in self._fits if is_kind(fit[2].kind, *key)]
        return self._fits_of[key]

    def fire(self, trigger: type[t.Trigger], scene: Scene) -> list[Fired]:
        """What the rules ask when this happens, oldest rule first."""
        found: list[tuple[Fired, int]] = []
        for rule, test, when, cue in self._reactions_for(trigger, scene):
            for outcome in when.then if test(scene) else when.otherwise:
                if isinstance(outcome, t.Waive):
                    found = [old for old in found if not waives(outcome.outcome, old[0].outcome)]
                # A rule that repeats another applies once.
                elif not any(old.outcome == outcome and was == cue for old, was in found):
                    found.append((Fired(rule, outcome), cue))
        fired = [one for one, _ in found]
        if trigger is t.JumpsIn:
            fired += self._jump_in_duty()
        return [one for one in fired if not self._is_excused(one)] if self._excuses else fired

    def _reactions_for(self, trigger: type[t.Trigger], scene: Scene) -> list[_Reaction]:
        card, printed = scene.card, scene.printed
        key = trigger, card, printed
        if key not in self._reactions_to:
            self._reactions_to[key] = [
                reaction
                for reaction in self._reactions
                if isinstance(cue := reaction.when.trigger, trigger)
                and (
                    not isinstance(cue, t.Plays)
                    or (card is not None and is_kind(cue.kind, card, printed or card))
                )
            ]
        return self._reactions_to[key]

    # Speech

    def bans_broken(self, message: Message, scene: Scene) -> list[tuple[int, str]]:
        """Each ban that the message's spare words break, with its usual call, oldest first."""
        broken: list[tuple[int, str]] = []
        settled: set[t.Speech] = set()
        for index, test, rule in self._speech:
            if rule.speech in settled or not test(scene):
                continue
            settled.add(rule.speech)
            call = _call_for(rule.speech, message)
            if call is None:
                continue
            if isinstance(rule, t.Ban):
                broken.insert(0, (index, call))
            elif isinstance(rule.speech, t.Phrases):
                while message.take(rule.speech.texts):
                    pass
            else:
                settled.add(t.Talk())
        return broken


def _call_for(speech: t.Speech, message: Message) -> str | None:
    if isinstance(speech, t.Talk):
        return "Talking" if message.has_spare_words else None
    if isinstance(speech, t.Question):
        return "Asking a question" if is_question(message) else None
    return next((f'Saying "{text}"' for text in speech.texts if message.holds_exactly(text)), None)


@lru_cache(maxsize=512)
def laws_of(sentences: tuple[str, ...]) -> Laws:
    """The laws of some canonical sentences, oldest first."""
    return Laws(tuple(map(parse, sentences)))
