"""The rules that an onlooker cannot judge for certain, read as kindly as they can be."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import walk

# These depend on more of the round than a glance at the table shows.
_REMEMBERED: Final = (
    *(t.During, t.Counter, t.SameAs, t.SoFar, t.Laps, t.Owing, t.Challenged, t.Fresh),
    *(t.IsSkipped, t.Says, t.Does, t.Race, t.Hurry, t.LastToPlay, t.SameAsOwn, t.AfterDraw),
    t.RunsOut,
)
_NOTHING: Final = t.When(t.RoundStarts(), ())


def looks_at_hands(rule: t.Rule) -> bool:
    return any(isinstance(part, t.Holding | t.Newest) for part in walk(rule))


@lru_cache(maxsize=64)
def beyond_doubt(laws: Laws, is_whole: bool) -> Laws:
    """Laws that forbid and ask only what these surely do. Their rules keep their numbers.

    `is_whole`: the onlooker knows every rule, and has seen all of the round.
    """
    is_whole &= not any(map(looks_at_hands, laws.in_force.values()))
    doubted = {
        index
        for index, rule in laws.in_force.items()
        if not is_whole and (looks_at_hands(rule) or _needs_memory(rule))
    }
    if not doubted:
        return laws
    kept: list[t.Sentence] = [_NOTHING] * len(laws.rules)
    for index, rule in laws.in_force.items():
        kept[index] = _kindly(rule) if index in doubted else rule
    return Laws(tuple(kept))


def _needs_memory(rule: t.Sentence) -> bool:
    is_own = isinstance(rule, t.JumpIn) and rule.follows_own
    return is_own or any(isinstance(part, _REMEMBERED) for part in walk(rule))


def _kindly(rule: t.Sentence) -> t.Sentence:
    match rule:
        case t.Fit(verdict="can" | "exactly"):
            return t.Fit("can", rule.kind)
        case t.JumpIn():
            is_twin = rule.condition is None
            return t.JumpIn(None, True, rule.kind, None if is_twin else t.AllOf(()))
        case t.Parry() | t.Allow():
            return replace(rule, condition=None)
        case t.When():
            outcomes = rule.then + rule.otherwise
            kept: list[t.Outcome] = [one for one in outcomes if isinstance(one, t.Waive)]
            kept += [
                t.Challenge(t.Cards(), 1)
                for one in outcomes
                if isinstance(one, t.Challenge | t.Mimic)
            ]
            return t.When(rule.trigger, tuple(kept))
    return _NOTHING
