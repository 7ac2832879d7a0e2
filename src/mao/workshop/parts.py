"""Plain questions about a rule's tree."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.meaning import cards_of, is_kind
from mao.language.scene import Scene
from mao.model.cards import Card

P = TypeVar("P", bound=t.Part)

_ALL_DUTIES = (t.All("duties"), t.All("words"))


def every(sort: type[P], value: object) -> list[P]:
    """The parts of one sort, at any depth."""
    return [part for part in walk(value) if isinstance(part, sort)]


def outcomes_in(sentences: Iterable[t.Sentence]) -> Iterator[t.Outcome]:
    """All that these can lead to, what follows from a race too."""
    for sentence in sentences:
        for outcome in sentence.then + sentence.otherwise if isinstance(sentence, t.When) else ():
            yield outcome
            yield from outcome.then if isinstance(outcome, t.Race) else ()


def branches(rule: t.When) -> list[tuple[bool, tuple[t.Outcome, ...]]]:
    """What follows, each with whether the condition must hold for it."""
    return [(holds, then) for holds, then in ((True, rule.then), (False, rule.otherwise)) if then]


def trigger_of(sentence: t.Sentence) -> t.Trigger | None:
    return sentence.trigger if isinstance(sentence, t.When) else None


def condition_of(sentence: t.Sentence) -> t.Condition | None:
    return getattr(sentence, "condition", None)


def kind_played(sentence: t.Sentence) -> t.Kind | None:
    """None if no card is played in the rule."""
    trigger = trigger_of(sentence)
    return t.Cards() if trigger == t.JumpsIn() else getattr(trigger or sentence, "kind", None)


def printed_as(kind: t.Kind) -> set[Card]:
    """The cards that can be of this kind, in disguise or not."""
    faces = [part.kind for part in every(t.Disguised, kind)]
    return {card for one in (kind, *faces) for card in cards_of(one)}


def is_about(sentence: t.Sentence, scene: Scene) -> bool:
    """Whether the scene's card, if there is one, is of the kind that the rule speaks of."""
    kind = kind_played(sentence)
    if kind is None or scene.card is None or scene.printed is None:
        return kind is None and scene.card is None
    goes_by_print = isinstance(sentence, t.CountsAs | t.Wild)
    return is_kind(kind, scene.printed if goes_by_print else scene.card, scene.printed)


def cards_beneath(rule: object) -> int:
    """How far down the pile a rule looks."""
    depths = [0]
    for part in walk(rule):
        match part:
            case t.Compare(t.InARow() | t.Straight() | t.Unbroken(), _, int(number)):
                depths.append(number)
            case t.Total(cards):
                depths.append(cards - 1)
            case t.Pattern(_, letters):
                depths.append(len(letters) - 1)
            case t.InARow() | t.Straight() | t.Unbroken() | t.Growing(count=None):
                depths.append(2)
            case t.Rise() | t.Gap() | t.JumpsIn() | t.SameAs(state=None) | t.Mimic(None):
                depths.append(1)
            case t.Fit() | t.JumpIn() | t.Wild() | t.SeeThrough():
                depths.append(1)
            case _:
                depths.append(getattr(part, "depth", 0))
    return max(depths)


def states_in(value: object) -> list[str]:
    """The states that are asked about."""
    asked = [part.state for part in walk(value) if isinstance(part, t.During | t.SameAs)]
    return list(dict.fromkeys(name.casefold() for name in asked if name))


def counters_in(value: object) -> list[str]:
    return list(dict.fromkeys(part.name.casefold() for part in every(t.Counter, value)))


def magic_words(value: object) -> str:
    """Everything that a rule listens for along with a card."""
    return ", ".join(dict.fromkeys(part.words.texts[0] for part in every(t.Said, value)))


def moves_cards(rule: t.Rule) -> bool:
    """Words and gestures cost nothing to those who know them, so only these rules need a trial."""
    return any(map(_moves_cards, t.sentences_in(rule)))


def _moves_cards(sentence: t.Sentence) -> bool:
    if not isinstance(sentence, t.When):
        return not isinstance(
            sentence, t.Ban | t.Allow | t.Excuse | t.SayToDraw | t.FaceUp | t.Fines | t.Honour
        )
    cores = [one.outcome if isinstance(one, t.Waive) else one for one in outcomes_in([sentence])]
    return not all(
        isinstance(core, t.Duty | t.DoubleScore) or core in _ALL_DUTIES for core in cores
    )
