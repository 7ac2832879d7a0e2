"""The normal form, in which different wordings of one rule are equal trees."""

from __future__ import annotations

import re
from string import ascii_uppercase
from typing import Any, get_args

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import disguises, kind_of, members, names_joker, normal_kind
from mao.language.errors import Unreadable
from mao.language.limits import check, plays_card
from mao.language.vocabulary import OPENERS, WAIVERS

# Waivers come first, or they would cancel the rule's own outcomes. Effects keep the table's order.
# A race comes last, since all that follows it in the sentence belongs to it.
_OUTCOME_ORDER = (
    *(t.Waive, t.MustSay, t.MustDo, t.TakePenalty, t.Reverse, t.Head, t.PickUp, t.DrawUntil),
    *(t.Skip, t.MissTurn, t.GoAgain, t.TurnTo, t.Hurry, t.Challenge, t.NameSuit, t.SwapHands),
    t.Redraw,
    *(t.PassHands, t.Give, t.Score, t.BarWin, t.DoubleScore, t.End, t.Begin, t.Count, t.EndRound),
    *(t.Mimic, t.Race),
)
_ANY_CARD = t.Beneath(t.Cards())
_ALWAYS = t.AllOf(())
_SAME_RANK_BENEATH = t.Sum(t.InARow("rank"), "-", 1)
_STANDS_FOR_ALL: dict[type, Any] = {type(one): one for one in WAIVERS if type(one) is not t.All}
_NEIGHBOURS: dict[str, t.Who] = {"on": "next", "back": "previous", "left": "left", "right": "right"}
_EARLY_END = re.compile(rf'"\.(?= {OPENERS})')


def normalise(rule: t.Rule) -> t.Rule:
    """The one tree for this rule. Raises Unreadable if the table could not enforce it."""
    sentences = tuple(dict.fromkeys(reversed(_sentences(rule))))[::-1]
    rule = sentences[0] if len(sentences) == 1 else t.Several(sentences)
    check(rule)
    return rule


def _sentences(rule: t.Rule) -> list[t.Sentence]:
    if isinstance(rule, t.Several):
        return [sentence for part in rule.sentences for sentence in _sentences(part)]
    return [_sentence(rule)]


def conjuncts(condition: t.Condition | None) -> list[t.Condition]:
    """The tests that must all hold."""
    if condition is None:
        return []
    return list(condition.conditions) if isinstance(condition, t.AllOf) else [condition]


def _sentence(rule: t.Sentence) -> t.Sentence:
    if isinstance(rule, t.When | t.Fit | t.Ban | t.Honour):
        call, cards = rule.penalty.call, _amount(rule.penalty.cards)
        penalty = replace(rule.penalty, call=call and _quotation(call), cards=cards)
        rule = replace(rule, penalty=penalty)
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
        case t.Wild(kind) | t.SeeThrough(kind) | t.CountsAs(kind):
            return replace(rule, kind=normal_kind(kind))
        case t.JumpIn(words, _, kind, condition):
            kind = normal_kind(kind)
            if condition is not None:
                kind, condition = _narrow(kind, _optional(condition))
                condition = condition or _ALWAYS
            return replace(rule, words=words and _phrase(words), kind=kind, condition=condition)
        case t.Parry(kind, result, condition):
            kind, condition = _narrow(normal_kind(kind), _optional(condition))
            return t.Parry(kind, result, condition)
        case t.Ban(speech, condition) | t.Allow(speech, condition):
            return replace(rule, speech=_words(speech), condition=_optional(condition, False))
        case t.FaceUp(cards, condition):
            return t.FaceUp(normal_kind(cards), _optional(condition, False))
        case t.Fines(condition=condition):
            return replace(rule, condition=_optional(condition, False))
        case t.Excuse(duty):
            duty = replace(duty, first=False) if isinstance(duty, t.MustSay) else duty
            return t.Excuse(_outcome(replace(duty, who="you", times=1, seconds=None)))
        case t.SayToDraw(words):
            return t.SayToDraw(_phrase(words))
        case t.Honour(text, penalty):
            return t.Honour(_quotation(text).replace('". Penalty:', '"; penalty:'), penalty)
        case t.Repeal(t.Several()):
            raise Unreadable("Repeal one sentence at a time.")
        case t.Repeal(t.When() | t.Fit() | t.Ban() | t.Honour() as old):
            return t.Repeal(_sentence(replace(old, penalty=t.Penalty())))
        case t.Repeal(old):
            return t.Repeal(_sentence(old))
    return rule


def _when(rule: t.When) -> t.When:
    played = plays_card(rule)
    trigger, condition = rule.trigger, _optional(rule.condition, played)
    then, otherwise = _outcomes(rule.then), _outcomes(rule.otherwise)
    if condition is not None and not then:
        then, otherwise, condition = otherwise, (), _optional(t.Not(condition), played)
    match trigger:
        case t.Plays(kind):
            kind = normal_kind(kind)
            if not otherwise:
                kind, condition = _narrow(kind, condition)
            trigger = t.Plays(kind)
        case t.Says(speech):
            trigger = t.Says(_words(speech))
        case t.Does(gesture):
            trigger = t.Does(_name(gesture))
    return t.When(trigger, then, condition, otherwise, rule.penalty)


def _narrow(kind: t.Kind, condition: t.Condition | None) -> tuple[t.Kind, t.Condition | None]:
    """Moves tests of the card being played into its kind."""
    if not _is_plain(kind):
        return kind, condition
    cards, rest = members(kind), []
    for test in conjuncts(condition):
        match test:
            case t.Beneath(tested, 0) if _is_plain(tested):
                cards &= members(tested)
            case t.Not(t.Beneath(tested, 0)) if _is_plain(tested):
                cards -= members(tested)
            case _:
                rest.append(test)
    kind = kind_of(cards)
    for test in rest if kind == t.Cards() else ():
        if isinstance(test, t.Beneath) and test.depth == 0 and names_joker(test.kind):
            kind = test.kind
            rest.remove(test)
            break
    return kind, _join(t.AllOf, rest) if rest else None


def _is_plain(kind: t.Kind) -> bool:
    return not disguises(kind) and not names_joker(kind)


def _line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in text).split())


def _phrase(text: str) -> str:
    return _line(text).replace('"', "'")


def _name(text: str) -> str:
    return _phrase(text).lower()


def _quotation(text: str) -> str:
    """Text that may hold quotes, but nothing that would end it early."""
    return _EARLY_END.sub('."', _line(text))


def _words(words: t.Words | t.Speech) -> Any:
    match words:
        case t.Phrases(texts):
            return t.Phrases(tuple(dict.fromkeys(map(_phrase, texts))))
        case t.Growing(start, extra, end, count):
            count = None if count in (None, _SAME_RANK_BENEATH) else _amount(count)
            return t.Growing(_phrase(start), _phrase(extra), _phrase(end), count)
        case t.NumberOf(quantity, then):
            return t.NumberOf(_amount(quantity), _phrase(then))
        case t.PlayerName(who):
            return t.PlayerName(_who(who))
        case t.WordWith(letters, place):
            return t.WordWith(_name(letters), place)
        case t.Something(sort):
            return t.Something(_phrase(sort))
        case t.Fresh(inner):
            return t.Fresh(_words(inner))
    return words


def _amount(amount: t.Amount | None) -> Any:
    match amount:
        case t.Sum(left, sign, right):
            return t.Sum(_amount(left), sign, _amount(right))
        case t.SoFar(kind):
            return replace(amount, kind=normal_kind(kind))
        case t.Holding(kind):
            kind = normal_kind(kind)
            return t.HandSize() if kind == t.Cards() else t.Holding(kind)
        case t.HeldBy(who):
            return t.HandSize() if who == "you" else t.HeldBy(_who(who))
        case t.Unbroken(kind):
            return t.Unbroken(normal_kind(kind))
        case t.Counter(name):
            return t.Counter(_name(name))
    return amount


def _outcomes(outcomes: tuple[t.Outcome, ...]) -> tuple[t.Outcome, ...]:
    unique = dict.fromkeys(map(_outcome, outcomes))
    return tuple(sorted(unique, key=lambda outcome: _OUTCOME_ORDER.index(type(outcome))))


def _who(who: t.Who) -> t.Who:
    match who:
        case t.Along(1, way):
            return _NEIGHBOURS[way]
        case t.LastToPlay(kind):
            return t.LastToPlay(normal_kind(kind))
    return who


def _outcome(outcome: Any) -> Any:
    if who := getattr(outcome, "who", None):
        outcome = replace(outcome, who=_who(who))
    match outcome:
        case t.MustSay(words, _, times):
            return replace(outcome, words=_words(words), times=_amount(times))
        case t.MustDo(gesture, _, times):
            return replace(outcome, gesture=_name(gesture), times=_amount(times))
        case t.Challenge(answer):
            return replace(outcome, answer=normal_kind(answer))
        case t.SwapHands(who, by):
            return t.SwapHands(who, _who(by))
        case t.Skip(players):
            return t.Skip(_amount(players))
        case t.PickUp(who, cards, from_pile):
            return t.PickUp(who, _amount(cards), from_pile)
        case t.DrawUntil(who, kind, hand):
            return t.DrawUntil(who, None if kind is None else normal_kind(kind), hand)
        case t.Score(who, points):
            return t.Score(who, _amount(points))
        case t.Race(reaction, place, then, unless_you):
            reaction = _name(reaction) if isinstance(reaction, str) else _words(reaction)
            return t.Race(reaction, place, _outcomes(then), unless_you)
        case t.Begin(state, lasts, unit, who):
            return t.Begin(_name(state), lasts, unit if lasts else "cards", who)
        case t.End(name, who):
            return t.End(_name(name), who)
        case t.Count(counter, by, who):
            return t.Count(_name(counter), _amount(by), who)
        case t.Waive(waived):
            return t.Waive(_STANDS_FOR_ALL.get(type(waived)) or _outcome(waived))
    return outcome


def _optional(condition: t.Condition | None, played: bool = True) -> t.Condition | None:
    if condition is None or condition == _ALWAYS:
        return None
    tests = [test for test in conjuncts(normal_condition(condition, played)) if test != _ANY_CARD]
    return _join(t.AllOf, tests) if tests else None


def normal_condition(condition: t.Condition, played: bool = True) -> t.Condition:
    """Flat, sorted, and with "not" only on single tests. `played`: a card is being played."""
    match condition:
        case t.AllOf(tests) | t.AnyOf(tests):
            return _join(type(condition), [normal_condition(test, played) for test in tests])
        case t.Not(test):
            return _negate(normal_condition(test, played))
        case t.Beneath(kind, depth):
            return t.Beneath(normal_kind(kind), depth)
        case t.Compare(quantity, sign, number):
            return _comparison(t.Compare(_amount(quantity), sign, _amount(number)), played)
        case t.Pattern(feature, letters):
            names = dict(zip(dict.fromkeys(letters.upper()), ascii_uppercase, strict=False))
            return t.Pattern(feature, "".join(names.get(one, "Z") for one in letters.upper()))
        case t.SameAs(feature, str(state)):
            return t.SameAs(feature, _name(state))
        case t.Said(words, place):
            return t.Said(_words(words), place)
        case t.YouAre(who):
            return t.YouAre(_who(who))
        case t.During(state):
            return t.During(_name(state))
    return condition


def _comparison(test: t.Compare, played: bool) -> t.Condition:
    match test:
        case t.Compare(quantity, ">", int(number)):
            return _comparison(t.Compare(quantity, ">=", number + 1), played)
        case t.Compare(quantity, "<", int(number)):
            return _comparison(t.Compare(quantity, "<=", number - 1), played)
        case t.Compare(t.Rise() | t.Gap(), "=", 0) | t.Compare(t.Gap(), "<=", 0):
            return t.Same("rank")
        case t.Compare(t.InARow(feature), ">=", 2) if played:
            return t.Same(feature)
        case t.Compare(t.HandSize(), "<=", 0):
            return t.Compare(t.HandSize(), "=", 0)
    return test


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
        case t.Compare(t.HandSize(), "<=", int(number)):
            return t.Compare(t.HandSize(), ">=", number + 1)
        case t.Compare(t.HandSize(), "=", 0):
            return t.Compare(t.HandSize(), ">=", 1)
        case t.Compare(t.HandSize(), ">=", int(number)) if number > 0:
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
