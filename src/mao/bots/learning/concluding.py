"""Putting what a learner has found into the rule language."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from mao.bots.learning import cues
from mao.bots.learning.lessons import Finding, Lesson, reaction_to
from mao.bots.learning.study import Key, Study
from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.meaning import cards_of
from mao.language.normal import normalise
from mao.language.seating import needs_pick


def conclusions(study: Study) -> dict[t.Sentence, bool]:
    """Each rule, with whether it is sure of it."""
    rules: dict[t.Sentence, bool] = {}
    for key, lesson in study.lessons.items():
        rules |= _of_lesson(key, lesson, study) if key != ("pick",) else ()
    picks = (one for rule in rules if isinstance(rule, t.When) for one in rule.then)
    # It may know that a card wants a player picked before it knows what for.
    if ("pick",) in study.lessons and needs_pick(enumerate(picks)) is None:
        rules |= _of_lesson(("pick",), study.lessons["pick",], study)
    return rules


def well_formed(rules: Iterable[t.Sentence]) -> tuple[t.Rule, ...]:
    """In the form that a sentence would have. One that makes no sense as a rule is left out."""
    return tuple(filter(None, map(_normal, rules)))


@lru_cache(maxsize=1024)
def _normal(rule: t.Sentence) -> t.Rule | None:
    try:
        return normalise(rule)
    except Unreadable:
        return None


def _of_lesson(key: Key, lesson: Lesson, study: Study) -> Iterator[tuple[t.Sentence, bool]]:
    # An effect that two cues set off must not happen twice, so they go into one rule.
    effects: dict[tuple[object, t.Outcome], list[Finding]] = {}
    for finding in lesson.findings:
        trigger, condition = _spell(finding)
        if key[0] in ("bad card", "good card"):
            assert isinstance(trigger, t.Plays)
            fit = t.Fit("cannot" if key[0] == "bad card" else "can", trigger.kind, condition)
            yield fit, finding.is_sure and key[0] == "bad card"
            continue
        outcome = _outcome(finding, lesson, trigger, study)
        if isinstance(outcome, t.Effect):
            effects.setdefault((type(trigger), outcome), []).append(finding)
        else:
            yield t.When(trigger, (outcome,), condition), finding.is_sure
    for (_, outcome), findings in effects.items():
        trigger, condition = _either([_spell(finding) for finding in findings])
        yield t.When(trigger, (outcome,), condition), all(one.is_sure for one in findings)


def _spell(finding: Finding) -> tuple[t.Trigger, t.Condition | None]:
    if finding.role in ("skipped", "landed"):
        return t.IsSkipped() if finding.role == "skipped" else t.TurnStarts(), None
    return cues.spell(finding.cue)


def _outcome(finding: Finding, lesson: Lesson, trigger: t.Trigger, study: Study) -> t.Outcome:
    outcome, role = finding.outcome, finding.role
    if role is None and (reaction := reaction_to(outcome)):
        # What is at stake is not known, but those who know the rule think it worth running.
        return t.Race(reaction, "last", (t.PickUp("reactor"),))
    if isinstance(outcome, t.Challenge) and isinstance(trigger, t.Plays):
        sizes = {size for card in cards_of(trigger.kind) for size in study.debts.get(card, ())}
        return t.Challenge(trigger.kind, min(sizes, default=2), adds_up=len(sizes) > 1)
    if lesson.sort.roles and role not in ("skipped", "landed"):
        return replace(outcome, who=role)
    return outcome


def _either(
    cues: list[tuple[t.Trigger, t.Condition | None]],
) -> tuple[t.Trigger, t.Condition | None]:
    if len(cues) == 1:
        return cues[0]
    plain = [one.kind for one, condition in cues if isinstance(one, t.Plays) and not condition]
    if len(plain) == len(cues):
        return t.Plays(t.Either(tuple(plain))), None
    ways: list[t.Condition] = []
    for trigger, condition in cues:
        parts = [] if condition is None else [condition]
        if isinstance(trigger, t.Plays) and trigger.kind != t.Cards():
            parts.insert(0, t.Beneath(trigger.kind, 0))
        if not parts:
            return trigger, None
        ways.append(parts[0] if len(parts) == 1 else t.AllOf(tuple(parts)))
    return t.Plays() if isinstance(cues[0][0], t.Plays) else cues[0][0], t.AnyOf(tuple(ways))
