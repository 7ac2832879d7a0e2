"""Whether a new rule repeals or replaces one of a rulebook's own, where that is not allowed.

It is judged by what the rules do, not by their wording: the rulebook is tried on many piles, with
the new rule and without it.
"""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Final

from mao.language import tree as t
from mao.language.laws import Laws, laws_of
from mao.language.meaning import Scene, cards_of
from mao.language.words import Message
from mao.model.cards import PACKS, PLAIN, RANK
from mao.model.settings import Setup

# An exception to what fits leaves most cards as they were. Past this share, it is a replacement.
MOST_CHANGED: Final = 0.6


def repeal_reason(rule: t.Rule, setup: Setup) -> str | None:
    """Why the rule is refused, in words for somebody who knows the rulebook."""
    index = repealed(rule, setup)
    if index is None:
        return None
    sentence = setup.sentences[index]
    return f"A new rule may add to {setup.title}'s own, but not repeal or replace one: {sentence}"


def repealed(rule: t.Rule, setup: Setup) -> int | None:
    """Which of the rulebook's sentences the rule does away with, if any."""
    if not setup.settings.rules_are_fixed:
        return None
    old, scenes = laws_of(setup.sentences), _scenes(setup.settings.pack)
    new = Laws((*old.rules, rule))
    match rule:
        case t.Excuse():
            return next(_lost_outcomes(old, new, scenes), None)
        case t.When() if any(isinstance(o, _CAN_CANCEL) for o in rule.then + rule.otherwise):
            return next(_lost_outcomes(old, new, scenes), None)
        case t.Fit():
            return next(_lost_fits(old, new, rule, scenes), None)
        case t.Allow():
            return next(_lost_bans(old, new, rule, scenes), None)
        case t.JumpIn() if old.jump_in is not None and old.jump_in[1] != rule:
            return old.jump_in[0]
    return None


_CAN_CANCEL: Final = (t.Waive, t.Reverse, t.Challenge)


@cache
def _scenes(pack: int) -> list[Scene]:
    """Every card on every card, with a spread of deeper piles, hands and directions."""
    rng, cards = Random(0), PACKS[pack]
    return [
        Scene(card, card, (*deeper, PLAIN[top]), rng.randint(0, 7), rng.choice((1, -1)))
        for card in cards
        for top in cards
        for deeper in [[PLAIN[deep] for deep in rng.choices(cards, k=4)]]
    ]


def _lost_outcomes(old: Laws, new: Laws, scenes: list[Scene]) -> Iterator[int]:
    still_reverses: dict[int, bool] = {}
    for scene in scenes:
        for trigger in (t.Plays, t.JumpsIn):
            after = [fired.outcome for fired in new.fire(trigger, scene)]
            for rule, outcome in old.fire(trigger, scene):
                alike = [one for one in after if type(one) is type(outcome)]
                # Of two challenges, only the later counts.
                if outcome not in (alike[-1:] if isinstance(outcome, t.Challenge) else alike):
                    yield rule
                if isinstance(outcome, t.Reverse):
                    still_reverses[rule] = still_reverses.get(rule, False) or len(alike) % 2 == 1
    # Reverses add up, so two may cancel now and then, but not every time.
    yield from (rule for rule, does in still_reverses.items() if not does)


def _lost_fits(old: Laws, new: Laws, rule: t.Fit, scenes: list[Scene]) -> Iterator[int]:
    for index, base in enumerate(old.rules):
        if isinstance(base, t.Fit) and _replaces_matching(old, new, rule, scenes):
            yield index
        elif isinstance(base, t.When) and isinstance(base.trigger, t.Plays):
            answers = _answers(base, base.trigger, scenes)
            if answers and all(new.ban_since(index, scene) is not None for scene in answers):
                yield index


def _replaces_matching(old: Laws, new: Laws, rule: t.Fit, scenes: list[Scene]) -> bool:
    if rule.verdict == "exactly" and rule.kind == t.Cards():
        return True
    # Misfits, matches by rank and other matches are judged apart, as their numbers differ so.
    changes: dict[tuple[bool, bool], list[bool]] = {}
    for scene in scenes:
        assert scene.card is not None
        fits, same_rank = old.verdict(scene)[0], RANK[scene.card] == RANK[scene.pile[-1].card]
        changes.setdefault((fits, same_rank), []).append(new.verdict(scene)[0] != fits)
    return any(sum(changed) > MOST_CHANGED * len(changed) for changed in changes.values())


def _answers(rule: t.When, trigger: t.Plays, scenes: list[Scene]) -> list[Scene]:
    """The scenes in which the rule's challenge, if it makes one, is answered."""
    return [
        scene
        for challenge in rule.then
        if isinstance(challenge, t.Challenge)
        for scene in scenes
        if scene.card in cards_of(challenge.answer) and scene.at(1) in cards_of(trigger.kind)
    ]


def _lost_bans(old: Laws, new: Laws, rule: t.Allow, scenes: list[Scene]) -> Iterator[int]:
    texts = rule.speech.texts if isinstance(rule.speech, t.Phrases) else ("may I talk?",)
    for scene in scenes[::7]:
        silent = Scene(None, None, scene.pile, scene.hand, scene.direction)
        for text in texts:
            kept = new.bans_broken(Message(text), silent)
            yield from (ban[0] for ban in old.bans_broken(Message(text), silent) if ban not in kept)
