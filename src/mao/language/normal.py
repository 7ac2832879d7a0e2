"""The normal form, in which different wordings of one rule are equal trees."""

from __future__ import annotations

from typing import Any, get_args

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import disguises, kind_of, members, normal_kind
from mao.language.errors import Unreadable
from mao.language.limits import check

# Waivers come first, or they would cancel the rule's own outcomes. Effects keep the table's order.
_OUTCOME_ORDER = (
    *(t.Waive, t.MustSay, t.MustDo, t.TakePenalty, t.Reverse, t.PickUp, t.Skip, t.GoAgain),
    *(t.Challenge, t.NameSuit, t.SwapHands, t.PassHands, t.DoubleScore),
)
_ANY_CARD = t.Beneath(t.Cards())


def normalise(rule: t.Rule) -> t.Rule:
    """The one tree for this rule. Raises Unreadable if the table could not enforce it."""
    rule = _rule(rule)
    check(rule)
    return rule


def conjuncts(condition: t.Condition | None) -> list[t.Condition]:
    """The tests that must all hold."""
    if condition is None:
        return []
    return list(condition.conditions) if isinstance(condition, t.AllOf) else [condition]


def _rule(rule: t.Rule) -> t.Rule:
    if isinstance(rule, t.When | t.Fit | t.Ban | t.Honour) and rule.penalty.call is not None:
        rule = replace(rule, penalty=replace(rule.penalty, call=_line(rule.penalty.call)))
    match rule:
        case t.When():
            return _when(rule)
        case t.Fit(verdict, kind, condition, penalty):
            kind, condition = normal_kind(kind), _optional(condition)
            if verdict in ("can", "cannot"):
                kind, condition = _narrow(kind, condition)
            if verdict == "exactly" and condition is None:
                verdict = "can"
            return t.Fit(verdict, kind, condition, penalty)
        case t.Wild(kind):
            return t.Wild(normal_kind(kind))
        case t.JumpIn(words, takes_turn):
            return t.JumpIn(None if words is None else _phrase(words), takes_turn)
        case t.Ban(speech, condition) | t.Allow(speech, condition):
            speech = _phrases(speech) if isinstance(speech, t.Phrases) else speech
            return replace(rule, speech=speech, condition=_optional(condition))
        case t.Excuse(duty):
            return t.Excuse(_outcome(replace(duty, who="you", times=1)))
        case t.SayToDraw(words):
            return t.SayToDraw(_phrase(words))
        case t.Honour(text, penalty):
            # Those characters would end the quotation early.
            return t.Honour(_line(text).replace('". Penalty:', '"; penalty:'), penalty)


def _when(rule: t.When) -> t.When:
    trigger, condition = rule.trigger, _optional(rule.condition)
    then, otherwise = _outcomes(rule.then), _outcomes(rule.otherwise)
    if condition is not None and not then:
        then, otherwise, condition = otherwise, (), _optional(t.Not(condition))
    if isinstance(trigger, t.Plays):
        kind = normal_kind(trigger.kind)
        if not otherwise:
            kind, condition = _narrow(kind, condition)
        trigger = t.Plays(kind)
    return t.When(trigger, then, condition, otherwise, rule.penalty)


def _narrow(kind: t.Kind, condition: t.Condition | None) -> tuple[t.Kind, t.Condition | None]:
    """Moves tests of the card being played into its kind."""
    if disguises(kind):
        return kind, condition
    cards, rest = members(kind), []
    for test in conjuncts(condition):
        match test:
            case t.Beneath(tested, 0) if not disguises(tested):
                cards &= members(tested)
            case t.Not(t.Beneath(tested, 0)) if not disguises(tested):
                cards -= members(tested)
            case _:
                rest.append(test)
    return kind_of(cards), _join(t.AllOf, rest) if rest else None


def _line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in text).split())


def _phrase(text: str) -> str:
    return _line(text).replace('"', "'")


def _phrases(phrases: t.Phrases) -> t.Phrases:
    return t.Phrases(tuple(dict.fromkeys(map(_phrase, phrases.texts))))


def _outcomes(outcomes: tuple[t.Outcome, ...]) -> tuple[t.Outcome, ...]:
    unique = dict.fromkeys(map(_outcome, outcomes))
    return tuple(sorted(unique, key=lambda outcome: _OUTCOME_ORDER.index(type(outcome))))


def _outcome(outcome: t.Outcome) -> Any:
    match outcome:
        case t.MustSay(t.Phrases() as phrases):
            return replace(outcome, words=_phrases(phrases))
        case t.MustSay(t.Growing(start, extra, end)):
            return replace(outcome, words=t.Growing(_phrase(start), _phrase(extra), _phrase(end)))
        case t.MustDo(gesture):
            return replace(outcome, gesture=_phrase(gesture).lower())
        case t.Challenge(answer):
            return replace(outcome, answer=normal_kind(answer))
        case t.Waive(waived):
            return t.Waive(_outcome(waived))
    return outcome


def _optional(condition: t.Condition | None) -> t.Condition | None:
    tests = conjuncts(None if condition is None else normal_condition(condition))
    tests = [test for test in tests if test != _ANY_CARD]
    return _join(t.AllOf, tests) if tests else None


def normal_condition(condition: t.Condition) -> t.Condition:
    """Flat, sorted, and with "not" only on single tests."""
    match condition:
        case t.AllOf(tests) | t.AnyOf(tests):
            return _join(type(condition), [normal_condition(test) for test in tests])
        case t.Not(test):
            return _negate(normal_condition(test))
        case t.Beneath(kind, depth):
            return t.Beneath(normal_kind(kind), depth)
        case t.Compare(t.Rise() | t.Gap(), "=", 0) | t.Compare(t.Gap(), "<=", 0):
            return t.Same("rank")
        case t.Compare(t.InARow(feature), ">=", 2):
            return t.Same(feature)
        case t.Compare(t.HandSize(), "<=", 0):
            return t.Compare(t.HandSize(), "=", 0)
    return condition


def _negate(condition: t.Condition) -> t.Condition:
    match condition:
        case t.Not(test):
            return test
        case t.AllOf(tests):
            return _join(t.AnyOf, [_negate(test) for test in tests])
        case t.AnyOf(tests):
            return _join(t.AllOf, [_negate(test) for test in tests])
        case t.Going(clockwise):
            return t.Going(not clockwise)
        # A hand always has a size. Other numbers may be missing, and then both tests fail.
        case t.Compare(t.HandSize(), "<=", number):
            return t.Compare(t.HandSize(), ">=", number + 1)
        case t.Compare(t.HandSize(), "=", 0):
            return t.Compare(t.HandSize(), ">=", 1)
        case t.Compare(t.HandSize(), ">=", number) if number > 0:
            return normal_condition(t.Compare(t.HandSize(), "<=", number - 1))
    return t.Not(condition)


def _join(group: type[t.AllOf | t.AnyOf], tests: list[t.Condition]) -> t.Condition:
    flat: list[t.Condition] = []
    for test in tests:
        nested = isinstance(test, t.AllOf | t.AnyOf) and type(test) is group
        flat += test.conditions if nested else [test]  # type: ignore[union-attr]
    if group is t.AnyOf:
        flat = _pool(flat)
    flat = sorted(set(flat), key=_place)
    if not flat:
        raise Unreadable("A condition must test something.")
    return flat[0] if len(flat) == 1 else group(tuple(flat))


def _pool(tests: list[t.Condition]) -> list[t.Condition]:
    """ "On a two, or on a three" is "on a two or a three"."""
    kinds: dict[int, list[t.Kind]] = {}
    for test in tests:
        if isinstance(test, t.Beneath):
            kinds.setdefault(test.depth, []).append(test.kind)
    pooled = [t.Beneath(normal_kind(t.Either(tuple(k))), depth) for depth, k in kinds.items()]
    return [*pooled, *(test for test in tests if not isinstance(test, t.Beneath))]


def _place(test: t.Condition) -> tuple[int, int, str]:
    return get_args(t.Condition).index(type(test)), getattr(test, "depth", 0), repr(test)
