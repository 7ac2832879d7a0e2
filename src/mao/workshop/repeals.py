"""Whether a new rule repeals or replaces one of a rulebook's own, where that is not allowed.

It is judged by what the rules do, not by their wording: the rulebook is tried on many piles, with
the new rule and without it.
"""

from collections.abc import Iterator
from functools import cache
from random import Random

from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.meaning import Scene, cards_of
from mao.language.parser import parse
from mao.language.words import Message
from mao.model.cards import PACKS, PLAIN
from mao.model.settings import Setup

# An exception to what fits leaves most cards as they were. Past this share, it is a replacement.
MOST_CHANGED = 0.5


def repeal_reason(rule: t.Rule, setup: Setup) -> str | None:
    """Why the rule is refused, in words for somebody who knows the rulebook."""
    index = repealed(rule, setup)
    if index is None:
        return None
    sentence = [text for clause in setup.clauses for text in clause.rules][index]
    return f"A new rule may add to {setup.title}'s own, but not repeal or replace one: {sentence}"


def repealed(rule: t.Rule, setup: Setup) -> int | None:
    """Which of the rulebook's sentences the rule does away with, if any."""
    if not setup.settings.rules_are_fixed:
        return None
    rules = tuple(parse(text) for clause in setup.clauses for text in clause.rules)
    old, new, scenes = Laws(rules), Laws((*rules, rule)), _scenes(setup.settings.pack)
    match rule:
        case t.When() | t.Excuse():
            lost = _lost_outcomes(old, new, scenes)
        case t.Fit():
            lost = _lost_fits(old, new, rule, scenes)
        case t.Allow():
            lost = _lost_bans(old, new, rule)
        case t.JumpIn() if old.jump_in is not None and old.jump_in[1] != rule:
            return old.jump_in[0]
        case _:
            return None
    return next(lost, None)


@cache
def _scenes(pack: int) -> list[Scene]:
    """Every card on every card, with a spread of deeper piles, hands and directions."""
    rng, cards = Random(0), PACKS[pack]
    scenes = []
    for card in cards:
        for top in cards:
            for hand in (rng.choice((0, 1)), rng.randint(2, 8), rng.randint(2, 8)):
                pile = (*(PLAIN[deep] for deep in rng.choices(cards, k=4)), PLAIN[top])
                scenes.append(Scene(card, card, pile, hand, rng.choice((1, -1))))
    return scenes


def _lost_outcomes(old: Laws, new: Laws, scenes: list[Scene]) -> Iterator[int]:
    for scene in scenes:
        for trigger in (t.Plays, t.JumpsIn):
            before, after = old.fire(trigger, scene), new.fire(trigger, scene)
            yield from (one.rule for one in before if not _survives(one, after))


def _survives(fired: Fired, after: list[Fired]) -> bool:
    alike = [one.outcome for one in after if type(one.outcome) is type(fired.outcome)]
    if isinstance(fired.outcome, t.Reverse):
        return len(alike) % 2 == 1  # a second reverse undoes the first
    if isinstance(fired.outcome, t.Challenge):
        return alike[-1:] == [fired.outcome]  # only the latest challenge counts
    return fired.outcome in alike


def _lost_fits(old: Laws, new: Laws, rule: t.Fit, scenes: list[Scene]) -> Iterator[int]:
    verdicts = [(old.verdict(scene), new.verdict(scene)[0]) for scene in scenes]
    for index, base in enumerate(old.rules):
        if isinstance(base, t.Fit):
            yield from [index] * _replaces(index, rule, verdicts, scenes)
        elif isinstance(base, t.When) and isinstance(base.trigger, t.Plays):
            answered = _answers(base, scenes)
            if answered and not any(new.ban_since(index, scene) is None for scene in answered):
                yield index


def _replaces(
    index: int,
    rule: t.Fit,
    verdicts: list[tuple[tuple[bool, int | None], bool]],
    scenes: list[Scene],
) -> bool:
    misfits = [now for (fits, _), now in verdicts if not fits]
    if sum(misfits) > MOST_CHANGED * len(misfits):
        return True
    fitted = [now for (fits, by), now in verdicts if fits and by == index]
    if fitted.count(False) > MOST_CHANGED * len(fitted):
        return True
    # Matching by rank is a small share of all fits, but half of the rule.
    by_rank = [
        now
        for ((fits, _), now), scene in zip(verdicts, scenes, strict=True)
        if fits and scene.card != (top := scene.at(1)) and str(scene.card)[:-1] == str(top)[:-1]
    ]
    return not any(by_rank) or (rule.verdict == "exactly" and rule.kind == t.Cards())


def _answers(rule: t.When, scenes: list[Scene]) -> list[Scene]:
    """The scenes in which the rule's challenge, if it makes one, is answered."""
    assert isinstance(rule.trigger, t.Plays)
    challenges = [outcome for outcome in rule.then if isinstance(outcome, t.Challenge)]
    return [
        scene
        for challenge in challenges
        for scene in scenes
        if scene.card in cards_of(challenge.answer) and scene.at(1) in cards_of(rule.trigger.kind)
    ]


def _lost_bans(old: Laws, new: Laws, rule: t.Allow) -> Iterator[int]:
    texts = rule.speech.texts if isinstance(rule.speech, t.Phrases) else ("may I talk?",)
    for scene in _scenes(52)[::7]:
        silent = Scene(None, None, scene.pile, scene.hand, scene.direction)
        for text in texts:
            still = new.bans_broken(Message(text), silent)
            yield from (
                i for i, call in old.bans_broken(Message(text), silent) if (i, call) not in still
            )
