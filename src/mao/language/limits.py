"""What a rule may not ask: numbers out of bounds, and parts that would do nothing where they are.

The engine ignores such parts, so accepting one would be a wrong reading made in silence.
"""

from collections.abc import Iterator
from typing import Final, get_args

from msgspec.structs import astuple

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.model.actions import MAX_RULE

MAX_CARDS: Final = 20
MAX_SKIPS: Final = 9
MAX_TIMES: Final = 10
MAX_DEPTH: Final = 5
MAX_PHRASE: Final = 80
MAX_NUMBER: Final = 99


def check(rule: t.Rule) -> None:
    """Raises Unreadable, with the reason, unless the table can enforce all of this rule."""
    parts = list(walk(rule))
    for part in parts:
        _check_size(part)
    if isinstance(rule, t.When):
        _check_when(rule)
    if isinstance(rule, t.Fit) and rule.verdict == "only" and rule.condition is None:
        raise Unreadable("Say what the card can only be played on.")
    trigger = rule.trigger if isinstance(rule, t.When) else None
    if isinstance(rule, t.Ban | t.Allow) or not isinstance(trigger, t.Plays | t.JumpsIn | None):
        for part in parts:
            if need := _needs_card(part):
                raise Unreadable(f"No card is played in this rule, so it cannot {need}.")
    if isinstance(rule, t.Ban | t.Allow) and any(isinstance(part, t.Value) for part in parts):
        raise Unreadable("A rule about talking can ask what the top card is, but not its value.")


def walk(value: object) -> Iterator[t.Part]:
    """Every part in this tree."""
    if isinstance(value, t.Part):
        yield value
        value = astuple(value)
    if isinstance(value, tuple):
        for child in value:
            yield from walk(child)


def _check_when(rule: t.When) -> None:
    if not rule.then:
        raise Unreadable("The rule does not say what happens.")
    if rule.otherwise and rule.condition is None:
        raise Unreadable('"Otherwise" needs a condition that can fail.')
    for outcome in rule.then + rule.otherwise:
        core = outcome.outcome if isinstance(outcome, t.Waive) else outcome
        if isinstance(outcome, t.Waive) and not isinstance(core, t.Duty | t.Effect):
            raise Unreadable("Only words, gestures and effects can be switched off.")
        moves = isinstance(rule.trigger, t.Plays | t.Draws | t.JumpsIn)
        if isinstance(core, t.Effect) and not moves:
            raise Unreadable(
                "Only playing, drawing or jumping in can move cards or turns. "
                "Here a rule can ask for words or a gesture, or give a penalty."
            )


def _needs_card(part: t.Part) -> str:
    match part:
        case t.NameSuit():
            return "let anyone name a suit"
        case t.DoubleScore():
            return "double the score"
        case t.NameOf(depth=0) | t.Value(0) | t.Beneath(depth=0) | t.Growing():
            return "speak of the card being played"
        case t.Same() | t.Different() | t.Total() | t.Rise() | t.Gap() | t.InARow():
            return "compare the card being played with others"
    return "have a player chosen" if getattr(part, "who", None) == "chosen" else ""


def _check_size(part: t.Part) -> None:
    match part:
        case t.PickUp(cards=cards):
            _within(cards, 1, MAX_CARDS, "A draw is from {} to {} cards.")
        case t.Challenge(cards=cards):
            _within(cards, 0, MAX_CARDS, "A draw is from {} to {} cards.")
        case t.Penalty(call, cards):
            _within(cards, 1, MAX_CARDS, "A penalty is from {} to {} cards.")
            _sayable(call)
        case t.Skip(players):
            _within(players, 1, MAX_SKIPS, "A rule can skip from {} to {} players.")
        case t.MustSay(times=times) | t.MustDo(times=times):
            _within(times, 1, MAX_TIMES, "A rule can ask for something from {} to {} times.")
            _sayable(part.gesture if isinstance(part, t.MustDo) else None)
        case t.Beneath(depth=depth) | t.Value(depth) | t.NameOf(depth=depth):
            _within(depth, 0, MAX_DEPTH, "A rule can look from {} to {} cards back.")
        case t.Same(depth=depth) | t.Different(depth=depth):
            _within(depth, 1, MAX_DEPTH, "A card can be compared with one {} to {} cards back.")
        case t.Total(cards):
            _within(cards, 2, MAX_DEPTH, "A rule can add up from {} to {} cards.")
        case t.Compare(quantity, _, number):
            size = abs(number) if isinstance(quantity, t.Rise) else number
            _within(size, 0, MAX_NUMBER, "A rule can use numbers from {} to {}.")
        case t.SwapHands(who) if who not in set(get_args(t.Who)) - {"you", "everyone", "others"}:
            raise Unreadable("Hands can only be swapped with one other player.")
        case t.Phrases(texts):
            for text in texts or ("",):
                _sayable(text)
        case t.Growing(start, extra, end):
            for piece in (start or None, extra, end or None):
                _sayable(piece)
        case t.JumpIn(words) | t.SayToDraw(words):
            _sayable(words)
        case t.Honour(text):
            _sayable(text, MAX_RULE)


def _within(number: int, low: int, high: int, message: str) -> None:
    if not low <= number <= high:
        raise Unreadable(message.format(low, high))


def _sayable(text: str | None, longest: int = MAX_PHRASE) -> None:
    if text is None:
        return
    if len(text) > longest:
        raise Unreadable(f'"{text[:30]}…" is too long: the most is {longest} characters.')
    if not any(character.isalnum() for character in text):
        raise Unreadable(f'"{text}" needs at least one letter or digit.')
