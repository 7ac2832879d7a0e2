"""A tree to its canonical sentence, which is both what is stored and what is read back."""

from functools import lru_cache

from mao.language import tree as t
from mao.language.cardnames import write_kind
from mao.language.normal import conjuncts, normal_condition, normalise
from mao.language.vocabulary import GESTURES, NUMBERS, PLAYERS, SIGNS, THINGS

__all__ = ["write", "write_condition", "write_kind"]

_HAPPENINGS: dict[t.Trigger, str] = {
    t.Draws(): "draw a card",
    t.JumpsIn(): "jump in",
    t.IsSkipped(): "are skipped",
    t.IsPenalised(): "get a penalty",
    t.FailsToWin(): "fail to win",
}
_LAST_CARD = t.Compare(t.HandSize(), "=", 0)
_ORDER: dict[t.Condition, str] = {
    t.InPointOfOrder(): " inside a point of order",
    t.Not(t.InPointOfOrder()): " outside a point of order",
}


@lru_cache(maxsize=4096)
def write(rule: t.Rule) -> str:
    """The sentence for this rule. Raises Unreadable if the table could not enforce it."""
    text = _sentence(normalise(rule))
    return text[0].upper() + text[1:]


def write_condition(condition: t.Condition, played: bool = True) -> str:
    """A clause, as it would follow "if". `played` says whether a card is being played."""
    return _clause(normal_condition(condition), played)


def _sentence(rule: t.Rule) -> str:
    match rule:
        case t.When(trigger, then, condition, otherwise, penalty):
            played = isinstance(trigger, t.Plays | t.JumpsIn)
            text = f"when you {_event(trigger, condition)}, {_outcomes(then, played)}."
            if otherwise:
                text += f" Otherwise, {_outcomes(otherwise, played)}."
            return text + _penalty(penalty)
        case t.Fit(verdict, kind, condition, penalty):
            verb = {"cannot": "cannot", "only": "can only"}.get(verdict, "can")
            case = _case(condition, "if")
            if verdict in ("can", "exactly") and not case.startswith(" on "):
                case = " on any card" + case
            end = ", and in no other case." if verdict == "exactly" else "."
            subject = write_kind(kind) if verdict == "cannot" else _any(kind)
            return f"{subject} {verb} be played{case}{end}{_penalty(penalty)}"
        case t.Wild(kind):
            return f"{_any(kind)} can stand for any card that fits."
        case t.JumpIn(words, takes_turn):
            saying = f' saying "{words}",' if words else ""
            turn = "play goes on from them" if takes_turn else "it is not a turn"
            return f"anyone may lay the twin of the top card at any time,{saying} and {turn}."
        case t.Ban(speech, condition, penalty):
            speak = _speech(speech, "talk", "ask", "say")
            return f"nobody may {speak}{_setting(condition)}.{_penalty(penalty)}"
        case t.Allow(speech, condition):
            speaking = _speech(speech, "talking", "asking", "saying")
            return f"{speaking} is allowed{_setting(condition)}."
        case t.Excuse(duty):
            return f"nobody has to {_deed(duty, True)[1]} any more."
        case t.SayToDraw(words):
            return f'saying "{words}" is a draw.'
        case t.Honour(text, penalty):
            return f'on your honour: "{text}".{_penalty(penalty)}'


def _any(kind: t.Kind) -> str:
    return "any card" if kind == t.Cards() else write_kind(kind)


def _number(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def _cards(number: int) -> str:
    return "one card" if number == 1 else f"{_number(number)} cards"


def _penalty(penalty: t.Penalty) -> str:
    parts = [f'"{penalty.call}"'] if penalty.call else []
    if penalty.fills_hand:
        parts.insert(0, f"up to {_cards(penalty.cards)} in hand")
    elif penalty.cards != 1:
        parts.insert(0, _cards(penalty.cards))
    return f" Penalty: {', '.join(parts)}." if parts else ""


def _event(trigger: t.Trigger, condition: t.Condition | None) -> str:
    tests = conjuncts(condition)
    if not isinstance(trigger, t.Plays):
        return _HAPPENINGS[trigger] + _rest("and", tests, isinstance(trigger, t.JumpsIn))
    if trigger.kind == t.Cards() and not any(map(_target, tests)):
        for test in tests:
            if isinstance(test, t.Compare) and (test.quantity, test.sign) == (t.HandSize(), "="):
                hand = f"down to {_cards(test.number)}" if test.number else "your last card"
                return f"play {hand}" + _rest("and", [c for c in tests if c != test], True)
    return f"play {write_kind(trigger.kind)}{_case(condition, 'and')}"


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
    order = [test for test in tests if test in _ORDER][:1]
    rest = _rest("if", [test for test in tests if test not in order], False)
    return "".join(_ORDER[test] for test in order) + rest


def _rest(link: str, tests: list[t.Condition], played: bool) -> str:
    if not tests:
        return ""
    return f" {link} {_clause(tests[0] if len(tests) == 1 else t.AllOf(tuple(tests)), played)}"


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


def _card(depth: int, played: bool, this: str = "it") -> str:
    if depth == 0:
        return this
    if depth == 1:
        return "the previous card" if played else "the top card"
    if played:
        return f"the card played {_number(depth)} before it"
    return f"the card lying {_number(depth - 1)} under the top"


def _clause(condition: t.Condition, played: bool) -> str:
    def inner(test: t.Condition) -> str:
        text = _clause(test, played)
        return f"({text})" if isinstance(test, t.AllOf | t.AnyOf) else text

    match condition:
        case t.AllOf(tests):
            return " and ".join(map(inner, tests))
        case t.AnyOf(tests):
            return "either " + " or ".join(map(inner, tests))
        case t.Beneath(kind, depth):
            return f"{_card(depth, played, 'the card')} is {write_kind(kind)}"
        case t.Not(t.Beneath(kind, depth)):
            return f"{_card(depth, played, 'the card')} is not {write_kind(kind)}"
        case t.Same("card", depth):
            return f"it is the twin of {_card(depth, played)}"
        case t.Different("card", depth):
            return f"it differs from {_card(depth, played)}"
        case t.Same(feature, depth):
            return f"it has the same {feature} as {_card(depth, played)}"
        case t.Different(feature, depth):
            return f"it has a different {feature} from {_card(depth, played)}"
        case t.Not(t.Same() | t.Different() as test) if test.feature != "card":
            return _clause(test, played).replace("it has", "it does not have", 1)
        case t.Compare():
            return _comparison(condition, played)
        case t.Going(clockwise):
            return f"play is going {'clockwise' if clockwise else 'anticlockwise'}"
        case t.InPointOfOrder():
            return "a point of order is open"
        case t.Not(t.InPointOfOrder()):
            return "no point of order is open"
        case t.Not(test):
            return f"it is not true that {inner(test)}"


def _comparison(test: t.Compare, played: bool) -> str:
    sign, amount = SIGNS[test.sign], _number(abs(test.number))
    match test.quantity:
        case t.Value(depth):
            return f"{_card(depth, played)} counts {sign} {amount}"
        case t.Total(cards):
            return f"the top {_number(cards)} cards add up to {sign} {amount}"
        case t.HandSize():
            return f"you {'are left with' if played else 'hold'} {sign} {_cards(test.number)}"
        case t.InARow(feature):
            return f"it makes {sign} {amount} {_row(feature)}"
        case t.Gap():
            return f"it is {sign} {amount} away from the previous card"
        case t.Rise():
            plain = {(">=", 1): "higher", ("<=", -1): "lower"}
            plain |= {(">=", 0): "no lower", ("<=", 0): "no higher"}
            if test.number < 0:
                sign = {"at least": "at most", "at most": "at least"}.get(sign, sign)
            step = f"{sign} {amount} {'lower' if test.number < 0 else 'higher'}"
            return f"it is {plain.get((test.sign, test.number), step)} than the previous card"


def _row(feature: t.Feature) -> str:
    return "twins in a row" if feature == "card" else f"of the same {feature} in a row"


def _speech(speech: t.Speech, talk: str, ask: str, say: str) -> str:
    if isinstance(speech, t.Phrases):
        return f"{say} {_words(speech, False)}"
    return talk if isinstance(speech, t.Talk) else f"{ask} a question"


def _words(words: t.Words, played: bool) -> str:
    match words:
        case t.Phrases(texts):
            return " or ".join(f'"{text}"' for text in texts)
        case t.NameOf(feature, depth):
            part = "name" if feature == "card" else feature
            return f"the {part} of {_card(depth, played, 'the card')}"
        case t.Growing(start, extra, end):
            each = f'"{extra}" once for each card of the same rank directly beneath'
            return ", then ".join(filter(None, (start and f'"{start}"', each, end and f'"{end}"')))
        case t.NumberOf(quantity):
            return _quantity(quantity, played)


def _quantity(quantity: t.Quantity, played: bool) -> str:
    match quantity:
        case t.Value(depth):
            return f"the value of {_card(depth, played, 'the card')}"
        case t.Total(cards):
            return f"the sum of the top {_number(cards)} cards"
        case t.Rise():
            return "the rise from the previous card"
        case t.Gap():
            return "the gap from the previous card"
        case t.HandSize():
            return "the number of cards in your hand"
        case t.InARow(feature):
            return f"how many it makes {_row(feature)}"


def _outcomes(outcomes: tuple[t.Outcome, ...], played: bool) -> str:
    parts: list[str] = []
    # A bare order after a clause with a subject would be heard as that subject's.
    bare = True
    for outcome in outcomes:
        text = _statement(outcome, bare)
        if not text:
            waived = isinstance(outcome, t.Waive)
            core = outcome.outcome if isinstance(outcome, t.Waive) else outcome
            who, deed = _deed(core, played)
            if bare and who == "you" and not (waived and isinstance(core, t.Duty)):
                parts.append(f"do not {deed}" if waived else deed)
                bare = not waived
                continue
            text = f"{PLAYERS[who]} {'need not' if waived else 'must'} {deed}"
            if waived and isinstance(core, t.Reverse | t.Skip | t.GoAgain | t.SwapHands):
                text = f"do not {deed}"
        parts.append(text)
        bare = False
    return " and ".join(parts)


def _statement(outcome: t.Outcome, bare: bool) -> str:
    """The outcomes that are not put as an order to somebody."""
    match outcome:
        case t.NameSuit():
            return "you may name a suit"
        case t.Waive(t.NameSuit()):
            return "you may not name a suit"
        case t.DoubleScore():
            return "a win scores double"
        case t.Reverse() if not bare:
            return "the direction is reversed"
        case t.Skip(1) if not bare:
            return "the next player is skipped"
        case t.Skip(players) if not bare:
            return f"the next {_number(players)} players are skipped"
    return ""


def _deed(outcome: t.Outcome, played: bool) -> tuple[t.Who, str]:
    match outcome:
        case t.MustSay(words, who, times):
            return who, f"say {_words(words, played)}{_times(times)}"
        case t.MustDo(gesture, who, times):
            verb, _, thing = gesture.partition(" ")
            known = verb in GESTURES and thing in ("", *THINGS)
            return who, (gesture if known else f'do the gesture "{gesture}"') + _times(times)
        case t.PickUp(who, cards):
            return who, f"draw {_cards(cards)}"
        case t.Challenge(answer, cards, adds_up):
            debt = f"draw {_cards(cards)}" if cards else "miss a turn"
            return "next", f"play {write_kind(answer)} or {debt}{', adding up' * adds_up}"
        case t.PassHands(side):
            return "everyone", f"pass their hand to the {side}"
        case t.SwapHands(other):
            return "you", f"swap hands with {PLAYERS[other]}"
        case t.Skip(players):
            return "you", "skip the next " + (
                "player" if players == 1 else f"{_number(players)} players"
            )
        case t.Reverse():
            return "you", "reverse the direction"
        case t.GoAgain():
            return "you", "take another turn"
    return "you", "take a penalty"


def _times(times: int) -> str:
    return {1: "", 2: " twice"}.get(times, f" {_number(times)} times")
