"""What a guess says of a position, to somebody who knows only what its player has been told."""

from typing import NamedTuple

from msgspec.structs import replace

from mao.bots.knowledge import with_common_sense
from mao.language import tree as t
from mao.language.parser import parse
from mao.language.printer import write
from mao.workshop.guessing.conduct import Fact, Facts
from mao.workshop.guessing.hearing import Hearing
from mao.workshop.guessing.readings import Sentences
from mao.workshop.guessing.walking import Position
from mao.workshop.parts import every


class Claim(NamedTuple):
    fact: Fact
    holds: bool  # if not, the guess says that it is not so
    outcome: t.Outcome | None

    def is_true(self, facts: Facts) -> bool:
        return (self.fact in facts) == self.holds


class Claims:
    """No secret goes into these, so each can be put to the player in words."""

    def __init__(self, hearing: Hearing, guess: Sentences) -> None:
        told = hearing.kept(hearing.secrets)
        if any(map(leans_on_others, guess)):
            texts = tuple(write(one) for _, one in told)
            assumed = with_common_sense(texts)[: -len(texts) or None]
            given = [(-1, one) for text in assumed for one in t.sentences_in(parse(text))] + told
        else:
            given = [(at, one) for at, one in told if isinstance(one, t.CountsAs | t.Wild)]
        last = len(hearing.laws.rules)
        self._before = hearing.conduct(given)
        self._after = hearing.conduct(given + [(last, one) for one in guess])
        self._is_given = bool(given)

    def at(self, position: Position) -> list[Claim]:
        after = self._after.at(position)
        before = self._before.at(position) if self._is_given or position.debt else {}
        if after.keys() == before.keys():
            return []
        added = [Claim(fact, True, why) for fact, why in after.items() if fact not in before]
        return added + [
            Claim(fact, False, why) for fact, why in before.items() if fact not in after
        ]


def leans_on_others(sentence: t.Sentence) -> bool:
    """Whether it changes what other rules do, and so says nothing without them."""
    match sentence:
        case t.When():
            return any(every(part, sentence) for part in (t.Waive, t.Mimic, t.Owing))
        case t.Fit(verdict):
            return verdict != "can"
    return isinstance(sentence, t.Wild | t.CountsAs | t.Allow | t.Excuse | t.Repeal)


def widened(guess: Sentences) -> list[t.Sentence]:
    """Each thing that the guess asks, as if it asked it everywhere."""
    wide: list[t.Sentence] = []
    for sentence in guess:
        match sentence:
            case t.When(trigger, then, _, otherwise):
                is_move = isinstance(trigger, t.Plays | t.Draws)
                for cue in (t.Plays(), t.Draws()) if is_move else (trigger,):
                    asked = (one for one in then + otherwise if not isinstance(one, t.Memory))
                    wide += [t.When(cue, (outcome,)) for outcome in asked]
            case t.Fit(verdict):
                wide += [t.Fit("can")] * (verdict in ("can", "exactly"))
                wide += [t.Fit("cannot")] * (verdict != "can")
            case t.JumpIn():
                wide.append(replace(sentence, kind=t.Cards(), condition=t.AllOf(())))
            case t.Wild() | t.CountsAs() | t.SeeThrough():
                wide.append(replace(sentence, kind=t.Cards()))
            case t.Parry():
                wide.append(replace(sentence, kind=t.Cards(), condition=None))
            case t.Ban() | t.Allow() | t.Fines() | t.FaceUp():
                wide.append(replace(sentence, condition=None))
    return list(dict.fromkeys(wide))
