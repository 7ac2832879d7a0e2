"""One thing that might be a rule, and the cases that speak for and against it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from mao.bots.cues import CUES, EVERY, OF_PLAYS, OF_RANKS, Evidence, Finding, explain
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.meaning import Scene, phrases_for
from mao.language.words import Message, is_same_gesture, words_of
from mao.model.cards import RANK

# "challenge": the next player must answer in kind. "pick": its player must choose somebody.
Topic = t.MustSay | t.MustDo | Literal["challenge", "bad card", "good card", "pick"]
Weight = Literal["proved", "hinted", "doubted", "against"]

_COMPUTED: Final[tuple[t.Words, ...]] = (
    *(t.NameOf("card"), t.NameOf("card", 1), t.NameOf("rank"), t.NameOf("suit")),
    *(t.NameOf("colour"), t.NumberOf(t.HandSize()), t.NumberOf(t.Total())),
)


class Said(NamedTuple):
    seat: int
    text: str  # words, or a gesture's name
    is_prompt: bool  # nothing else had happened since


@dataclass(slots=True, eq=False)
class Case:
    """An occasion, and what came of it."""

    occasion: Occasion
    roles: dict[t.Who, tuple[int, ...]]
    said: list[Said] = field(default_factory=list)
    scolded: set[tuple[int, str]] = field(default_factory=set)  # who was penalised for which words
    answer: Occasion | None = None  # the next player's move
    cut_short: bool = False  # the round ended before a silence could be penalised

    @property
    def is_play_in_turn(self) -> bool:
        move = self.occasion
        is_play = move.trigger is t.Plays and bool(move.scene.pile)
        return is_play and move.seat == move.seating.in_turn and not move.jump

    def role_of(self, seat: int) -> t.Who:
        """The narrowest that fits."""
        for who, seats in self.roles.items():
            if seat in seats:
                return who
        return "others"

    def belies(self, topic: str) -> bool:
        move, answer = self.occasion, self.answer
        if topic == "pick":
            return move.seating.pick is None and move.scene.hand > 0
        return not (answer is None or answer.taken_back or is_same_rank(move, answer))


class Lesson(Evidence):
    def __init__(self, topic: Topic, read_to: int) -> None:
        super().__init__()
        self.topic = topic
        self.read_to = read_to  # the first case that it has not weighed
        self.findings: list[Finding] = []
        self._is_stale = False

    @property
    def support(self) -> int:
        return (self.proved | self.hinted).bit_count()

    def note(self, at: int, weight: Weight | None, held: Sequence[int]) -> None:
        if weight is None:
            return
        setattr(self, weight, getattr(self, weight) | 1 << at)
        # Most cases only bear out what it thought already.
        is_foreseen = any(held[finding.cue] >> at & 1 for finding in self.findings)
        self._is_stale |= is_foreseen or weight in ("proved", "hinted")

    def reconsider(self, held: Sequence[int]) -> bool:
        """True if it has changed its mind."""
        if not self._is_stale:
            return False
        cues = OF_PLAYS if isinstance(self.topic, str) else EVERY
        before, self._is_stale = self.findings, False
        self.findings = explain(self, held, OF_RANKS if self.topic == "challenge" else cues)
        return self.findings != before

    def is_in(self, text: str, case: Case) -> bool:
        """Whether these words, or this gesture, would meet the duty."""
        topic = self.topic
        if isinstance(topic, t.MustSay):
            return Message(text).find(phrases_for(topic.words, case.occasion.scene)) is not None
        return isinstance(topic, t.MustDo) and is_same_gesture(topic.gesture, text)

    def rule(self, cue: int) -> t.Rule:
        topic, (trigger, condition) = self.topic, CUES[cue]
        if not isinstance(topic, str):
            return t.When(trigger, (topic,), condition)
        assert isinstance(trigger, t.Plays)
        if topic in ("bad card", "good card"):
            return t.Fit("cannot" if topic == "bad card" else "can", trigger.kind, condition)
        # The sizes are not known, and make little difference to what it should play.
        effect = t.Challenge(trigger.kind, 2) if topic == "challenge" else t.PickUp("chosen")
        return t.When(trigger, (effect,), condition)


def subject(topic: Topic | t.Outcome) -> object:
    """What is said or done, whoever does it."""
    if isinstance(topic, t.MustSay):
        words = topic.words
        return words_of(words.texts[0]) if isinstance(words, t.Phrases) else words
    return topic.gesture if isinstance(topic, t.MustDo) else topic


def words_meant(text: str, scene: Scene) -> t.Words:
    """Words that name the card were most likely asked for as its name."""
    named = (words for words in _COMPUTED if phrases_for(words, scene)[:1] == (text,))
    return next(named, t.Phrases((text,)))


def is_same_rank(one: Occasion, other: Occasion) -> bool:
    first, second = one.scene.card, other.scene.card
    return first is not None and second is not None and RANK[first] == RANK[second]
