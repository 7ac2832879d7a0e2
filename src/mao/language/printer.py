"""A tree to its canonical text, which is both what is stored and what is read back."""

from functools import lru_cache

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardnames import write_kind
from mao.language.clauses import write_amount, write_clause
from mao.language.errors import Unreadable
from mao.language.limits import plays_card, walk
from mao.language.normal import conjuncts, normal_condition, normalise
from mao.language.orders import Orders, write_gesture, write_speech
from mao.language.vocabulary import HAPPENINGS, ORDER, OWN_CARD, PARRIES, TURNS, write_number
from mao.model.actions import MAX_READING
from mao.model.cards import RANK_NAMES, SUIT_NAMES

__all__ = ["write", "write_condition", "write_kind"]

_LAST_CARD = t.Compare(t.HandSize(), "=", 0)


@lru_cache(maxsize=4096)
def write(rule: t.Rule) -> str:
    """The text for this rule. Raises Unreadable if the table could not enforce it."""
    rule = normalise(rule)
    counters = {part.counter for part in walk(rule) if isinstance(part, t.Count)}
    counters |= {part.name for part in walk(rule) if isinstance(part, t.Counter)}
    sentences = [_sentence(sentence, counters) for sentence in t.sentences_in(rule)]
    text = " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)
    if len(text) > MAX_READING:
        raise Unreadable(f"Written out in full, a rule has at most {MAX_READING} characters.")
    return text


def write_condition(condition: t.Condition, played: bool = True) -> str:
    """A clause, as it would follow "if". `played` says whether a card is being played."""
    return write_clause(normal_condition(condition, played), played)


def _sentence(rule: t.Sentence, counters: set[str]) -> str:
    played = plays_card(rule)
    match rule:
        case t.When(trigger, then, condition, otherwise, penalty):
            orders = Orders(played, counters)
            text = f"{_event(trigger, condition, bool(otherwise))}, {orders.write(then)}."
            if otherwise:
                text += f" Otherwise, {orders.write(otherwise)}."
            return text + _penalty(penalty, played)
        case t.Fit(verdict, kind, condition, penalty):
            verb = {"cannot": "cannot", "only": "can only"}.get(verdict, "can")
            case = _case(condition, "if") if verb != "can" else _permitted(condition)
            end = ", and in no other case." if verdict == "exactly" else "."
            subject = write_kind(kind) if verdict == "cannot" else _any(kind)
            return f"{subject} {verb} be played{case}{end}{_penalty(penalty, played)}"
        case t.Parry(kind, result, condition):
            return f"{_any(kind)} can be played{_permitted(condition)} {PARRIES[result]}"
        case t.Wild(kind):
            return f"{_any(kind)} can stand for any card that fits."
        case t.CountsAs(kind):
            return f"{_any(kind)} counts as the {_stand_in(rule)}."
        case t.SeeThrough(kind):
            return f"{_any(kind)} is see-through: the next card follows the one beneath it."
        case t.FaceUp(kind, condition):
            return f"{_any(kind)} is held face up{_setting(condition)}."
        case t.Jokers(per_pack):
            return f"each pack has {write_amount(per_pack, 'joker')} from the next deal."
        case t.JumpIn():
            return _jump_in(rule)
        case t.Ban(speech, condition, penalty):
            speak = write_speech(speech)
            return f"nobody may {speak}{_setting(condition)}.{_penalty(penalty, played)}"
        case t.Allow(speech, condition):
            return f"{write_speech(speech, 'ing')} is allowed{_setting(condition)}."
        case t.Excuse(duty):
            deed = Orders(played, counters).deed(replace(duty, who="everyone"))[1]
            return f"nobody has to {deed} any more."
        case t.SayToDraw(words):
            return f'saying "{words}" is a draw.'
        case t.Fines(size, multiplies, condition):
            cards = (
                f"multiplied by {write_number(size)}" if multiplies else write_amount(size, "card")
            )
            return f"every penalty is {cards}{_setting(condition)}."
        case t.Honour(text, penalty):
            return f'on your honour: "{text}".{_penalty(penalty, played)}'
        case t.Repeal(old):
            return f"this earlier rule no longer holds: {_sentence(old, counters)}"


def _any(kind: t.Kind) -> str:
    return "any card" if kind == t.Cards() else write_kind(kind)


def _stand_in(rule: t.CountsAs) -> str:
    suits = SUIT_NAMES[rule.suit] if rule.suit else "its suit"
    return f"{RANK_NAMES[rule.rank]} of {suits}" if rule.rank else f"{suits[:-1]} of its rank"


def _jump_in(rule: t.JumpIn) -> str:
    who, when = (OWN_CARD, "") if rule.follows_own else ("anyone may lay", " at any time")
    if rule.condition is None:
        what = "the twin of the top card"
        case = "" if rule.kind == t.Cards() else f" if it is {write_kind(rule.kind)}"
    else:
        what, case = _any(rule.kind), _permitted(rule.condition)
    saying = f' saying "{rule.words}",' if rule.words else ""
    return f"{who} {what}{when}{case},{saying} {TURNS[rule.takes_turn]}"


def _penalty(penalty: t.Penalty, played: bool) -> str:
    parts = [f'"{penalty.call}"'] if penalty.call else []
    cards = write_amount(penalty.cards, "card", played)
    if penalty.fills_hand:
        parts.insert(0, f"up to {cards} in hand")
    elif penalty.cards != 1:
        parts.insert(0, cards)
    return f" Penalty: {', '.join(parts)}." if parts else ""


def _event(trigger: t.Trigger, condition: t.Condition | None, has_otherwise: bool) -> str:
    tests = conjuncts(condition)
    match trigger:
        # After "a six on a red card", "otherwise" would be heard as any other card, six or not.
        case t.Plays(kind) if has_otherwise and kind != t.Cards():
            text = f"when you play {write_kind(kind)}"
        case t.Plays(kind):
            return f"when you play {_play(kind, condition)}"
        case t.Says(speech):
            text = f"when you {write_speech(speech)}"
        case t.Does(gesture):
            text = f"when you {write_gesture(gesture)}"
        case _:
            text = HAPPENINGS[trigger]
    return text + _rest("and", tests, isinstance(trigger, t.Plays | t.JumpsIn))


def _play(kind: t.Kind, condition: t.Condition | None) -> str:
    tests = conjuncts(condition)
    if kind == t.Cards() and not any(map(_target, tests)):
        for test in tests:
            match test:
                case t.Compare(t.HandSize(), "=", int(left)):
                    hand = f"down to {write_amount(left, 'card')}" if left else "your last card"
                    return hand + _rest("and", [c for c in tests if c != test], True)
    return write_kind(kind) + _case(condition, "and")


def _permitted(condition: t.Condition | None) -> str:
    """A permission always says what the card goes on, since it sets the usual matching aside."""
    case = _case(condition, "if")
    return case if case.startswith(" on ") else " on any card" + case


def _case(condition: t.Condition | None, link: str) -> str:
    """What a card is played on, whether it is the last, then any other conditions."""
    tests, text = conjuncts(condition), ""
    if first := next(filter(_target, tests), None):
        tests.remove(first)
        text = f" on {_target(first)}"
    if _LAST_CARD in tests:
        tests.remove(_LAST_CARD)
        text += " as your last card"
    return text + _rest(link, tests, True)


def _setting(condition: t.Condition | None) -> str:
    tests = conjuncts(condition)
    order = [test for test in tests if test in ORDER][:1]
    rest = _rest("if", [test for test in tests if test not in order], False)
    return "".join(f" {ORDER[test]}" for test in order) + rest


def _rest(link: str, tests: list[t.Condition], played: bool) -> str:
    if not tests:
        return ""
    condition = tests[0] if len(tests) == 1 else t.AllOf(tuple(tests))
    return f" {link} {write_clause(condition, played)}"


def _target(test: t.Condition) -> str:
    """The test as a card to play on, or nothing where it cannot be put so."""
    match test:
        case t.Beneath(kind, 1):
            return write_kind(kind)
        case t.Same("card", 1):
            return "its twin"
    likes = []
    for like in test.conditions if isinstance(test, t.AnyOf) else (test,):
        if not isinstance(like, t.Same | t.Different) or like.depth != 1 or like.feature == "card":
            return ""
        likes.append(f"{'the same' if isinstance(like, t.Same) else 'a different'} {like.feature}")
    return "a card of " + " or ".join(likes)
