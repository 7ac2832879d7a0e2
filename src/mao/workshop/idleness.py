"""Whether a rule could never apply, or would change nothing.

Everything here is judged from rules that the author knows, so the reasons can be given in full.
"""

from collections.abc import Callable
from typing import Final

from mao.bots.knowledge import outcomes_of
from mao.engine.stock import MAX_PACKS
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import Scene, cards_of, waives
from mao.model.cards import PACKS
from mao.model.settings import Settings
from mao.workshop.situations import Distance, Situations, distance, is_of, kind_played, parts_of

STEPS: Final = 2400

NEVER: Final = "This rule could never apply"
NO_CHANGE: Final = "This rule would change nothing"


def why_idle(rule: t.Rule, settings: Settings, laws: Laws | None) -> str | None:
    """`laws` are all the rules in force, or None if some are hidden and might give it work."""
    copies = MAX_PACKS if settings.fresh_packs else settings.packs
    if reason := _not_at_this_table(rule, settings, copies):
        return f"{NEVER}: {reason}."
    if laws is not None and (reason := _nothing_to_cancel(rule, laws)):
        return f"{NO_CHANGE}: {reason}."
    if not isinstance(rule, t.When | t.Fit | t.Ban | t.Allow):
        return None
    situations = Situations(rule, settings.pack, copies, settings.point_of_order != "none")
    wanted: list[Distance] = []
    found = None

    def gap(scene: Scene) -> int:
        return sum([one(scene) for one in wanted])

    for test, reason in _needs(rule, laws):
        wanted.append(test)
        found = situations.find(gap, STEPS // 6, found) or situations.find(gap, STEPS)
        if found is None:
            return reason
    return None


def _not_at_this_table(rule: t.Rule, settings: Settings, copies: int) -> str | None:
    kind, pack = kind_played(rule), PACKS[settings.pack]
    kinds = [part.kind for part in parts_of(kind) if isinstance(part, t.Disguised)]
    if kind is not None and not any(c in pack for one in (kind, *kinds) for c in cards_of(one)):
        return f"this pack of {settings.pack} has no such card"
    is_jump = isinstance(rule, t.JumpIn) or t.JumpsIn() in parts_of(rule)
    if is_jump and copies == 1:
        return "with one pack, no card has a twin"
    if isinstance(rule, t.Honour) and settings.referee == "guided":
        return "there are no honour calls at a guided table"
    if set(outcomes_of([rule])) == {t.DoubleScore()} and not settings.points:
        return "this game keeps no score"
    return None


def _nothing_to_cancel(rule: t.Rule, laws: Laws) -> str | None:
    asked = outcomes_of(laws.rules)
    if laws.jump_in is not None and (words := laws.jump_in[1].words):
        asked.append(t.MustSay(t.Phrases((words,))))
    if isinstance(rule, t.Allow) and not any(isinstance(old, t.Ban) for old in laws.rules):
        return "no rule forbids that"
    outcomes = [t.Waive(rule.duty)] if isinstance(rule, t.Excuse) else outcomes_of([rule])
    waivers = [outcome.outcome for outcome in outcomes if isinstance(outcome, t.Waive)]
    cancels = any(waives(waiver, old) for waiver in waivers for old in asked)
    if waivers and len(waivers) == len(outcomes) and not cancels:
        return "no rule asks for that"
    return None


def _needs(rule: t.When | t.Fit | t.Ban | t.Allow, laws: Laws | None) -> list[tuple[Distance, str]]:
    """What must all be true at once for the rule to matter, and the reason if it cannot be."""
    kind = kind_played(rule)
    is_played = _test(lambda scene: kind is None or is_of(kind, scene))
    has_other_branch = isinstance(rule, t.When) and bool(rule.otherwise)
    holds = distance(None if has_other_branch else rule.condition)
    impossible = f"{NEVER}: what it asks for cannot happen with these cards."
    needs: list[tuple[Distance, str]] = []
    if isinstance(rule, t.Fit):
        if rule.verdict != "only":
            needs.append((lambda scene: is_played(scene) + holds(scene), impossible))
        if laws is not None:
            new = Laws((*laws.rules, rule))
            differs = _test(lambda scene: new.verdict(scene)[0] != laws.verdict(scene)[0])
            if rule.verdict == "exactly":
                needs = [(lambda scene: is_played(scene) + differs(scene), "")]
            elif rule.verdict == "only":
                fails = distance(rule.condition, False)
                needs.append((lambda scene: is_played(scene) + fails(scene), ""))
            needs.append((differs, ""))
            same = f"{NO_CHANGE}: the same cards would fit as now."
            # A new penalty for a card that was bad already is a change.
            is_reworded = rule.penalty != t.Penalty()
            return [(test, why or same) for test, why in needs if why or not is_reworded]
        return needs
    needs.append((lambda scene: is_played(scene) + holds(scene), impossible))
    if isinstance(rule, t.When):
        needs += _needs_of_play(rule, laws)
    return needs


def _needs_of_play(rule: t.When, laws: Laws | None) -> list[tuple[Distance, str]]:
    needs, outcomes = [], outcomes_of([rule])
    if isinstance(rule.trigger, t.Draws) or all(isinstance(o, t.Effect) for o in outcomes):
        why = "a winning card has no effects" if kind_played(rule) else "a draw leaves you a card"
        needs.append((_test(lambda scene: scene.hand > 0), f"{NEVER}: {why}."))
    if isinstance(rule.trigger, t.JumpsIn):
        is_twin = _test(lambda scene: scene.printed == scene.pile[-1].card)
        needs.append((is_twin, f"{NEVER}: only the twin of the top card can jump in."))
    elif isinstance(rule.trigger, t.Plays) and laws is not None:
        answers = [o.answer for o in outcomes_of(laws.rules) if isinstance(o, t.Challenge)]

        def may_fit(scene: Scene) -> bool:
            return laws.verdict(scene)[0] or any(is_of(answer, scene) for answer in answers)

        needs.append((_test(may_fit), f"{NEVER}: that card would not fit there."))
    return needs


def _test(holds: Callable[[Scene], bool]) -> Distance:
    return lambda scene: 0 if holds(scene) else 1
