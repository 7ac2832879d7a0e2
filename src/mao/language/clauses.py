"""Numbers and conditions in canonical words. `played` says whether a card is being played."""

from mao.language import tree as t
from mao.language.cardnames import write_kind, write_kinds
from mao.language.vocabulary import (
    FACTS,
    MEASURES,
    OPERATORS,
    PATTERNS,
    SAID,
    SIGNS,
    STRAIGHTS,
    write_number,
    write_who,
)

_PLAIN_STEPS = {
    (">=", 1): "higher",
    ("<=", -1): "lower",
    (">=", 0): "no lower",
    ("<=", 0): "no higher",
}


def write_card(depth: int, played: bool, this: str = "the card") -> str:
    if depth == 0:
        return this
    if depth == 1:
        return "the previous card" if played else "the top card"
    if played:
        return f"the card played {write_number(depth)} before it"
    return f"the card lying {write_number(depth - 1)} under the top"


def write_amount(amount: t.Amount, noun: str, played: bool = True) -> str:
    """As in "one card", "two cards" or "as many cards as the number of players"."""
    if isinstance(amount, int):
        return f"{write_number(amount)} {noun}{'s' * (amount != 1)}"
    return f"as many {noun}s as {write_quantity(amount, played)}"


def write_quantity(quantity: t.Amount, played: bool) -> str:
    match quantity:
        case int():
            return write_number(quantity)
        case t.Value(depth):
            return f"the value of {write_card(depth, played)}"
        case t.Total(cards):
            return f"the sum of the top {write_number(cards)} cards"
        case t.SoFar(kind, summed, own):
            which = write_kinds(kind) + " that you have" * own
            return f"the {'sum of the' if summed else 'number of'} {which} played this round"
        case t.Holding(kind):
            return f"the number of {write_kinds(kind)} in your hand"
        case t.Unbroken(kind):
            return f"the number of {write_kinds(kind)} in a row"
        case t.HeldBy(who):
            return f"the number of cards held by {write_who(who)}"
        case t.Counter(name):
            return f'the counter "{name}"'
        case t.Sum():
            return _sum(quantity, played)
    return MEASURES[quantity]


def _sum(whole: t.Sum, played: bool) -> str:
    def term(amount: t.Amount) -> str:
        text = write_quantity(amount, played)
        return f"({text})" if isinstance(amount, t.Sum) else text

    left, right = term(whole.left), term(whole.right)
    if whole.sign == "apart":
        return f"the difference between {left} and {right}"
    if whole.sign == "%":
        return f"the remainder of {left} divided by {right}"
    if whole.sign == "/":
        return f"{left} divided by {right} (rounded down)"
    return f"{left} {OPERATORS[whole.sign]} {right}"


def write_phrases(phrases: t.Phrases) -> str:
    return " or ".join(f'"{text}"' for text in phrases.texts)


def write_row(feature: t.Feature) -> str:
    return "twins in a row" if feature == "card" else f"of the same {feature} in a row"


def write_clause(condition: t.Condition, played: bool) -> str:
    def inner(test: t.Condition) -> str:
        text = write_clause(test, played)
        return f"({text})" if isinstance(test, t.AllOf | t.AnyOf) else text

    match condition:
        case t.AllOf(tests):
            return " and ".join(map(inner, tests))
        case t.AnyOf(tests):
            return "either " + " or ".join(map(inner, tests))
        case t.Beneath(kind, depth):
            return f"{write_card(depth, played)} is {write_kind(kind)}"
        case t.Not(t.Beneath(kind, depth)):
            return f"{write_card(depth, played)} is not {write_kind(kind)}"
        case t.Same("card") | t.SameAs("card") | t.SameAsOwn("card"):
            return f"it is the twin of {_other(condition, played)}"
        case t.Different("card"):
            return f"it differs from {_other(condition, played)}"
        case t.Same(feature) | t.SameAs(feature) | t.SameAsOwn(feature):
            return f"it has the same {feature} as {_other(condition, played)}"
        case t.Different(feature):
            return f"it has a different {feature} from {_other(condition, played)}"
        case t.Not(t.Same() | t.Different() | t.SameAs() | t.SameAsOwn() as test) if (
            test.feature != "card"
        ):
            return inner(test).replace("it has", "it does not have", 1)
        case t.Compare():
            return _comparison(condition, played)
        case t.Pattern(feature, letters):
            return f"{PATTERNS[feature]} {'-'.join(letters)}"
        case t.Said(words, place):
            return f"you say {write_phrases(words)} {SAID[place]}"
        case t.Not(t.Said(words, place)):
            return f"you do not say {write_phrases(words)} {SAID[place]}"
        case t.YouAre(who):
            return f"you are {write_who(who)}"
        case t.Not(t.YouAre(who)):
            return f"you are not {write_who(who)}"
        case t.During(state):
            return f'the spell "{state}" is on'
        case t.Not(t.During(state)):
            return f'the spell "{state}" is off'
        case t.Not(test) if condition not in FACTS:
            return f"it is not true that {inner(test)}"
    return FACTS[condition]


def _other(test: t.Same | t.Different | t.SameAs | t.SameAsOwn, played: bool) -> str:
    if isinstance(test, t.SameAsOwn):
        return "the last card that you played"
    if not isinstance(test, t.SameAs):
        return write_card(test.depth, played)
    return f'the card that began the spell "{test.state}"' if test.state else "the bottom card"


def _comparison(test: t.Compare, played: bool) -> str:
    sign, number = SIGNS[test.sign], write_quantity(test.number, played)
    makes = "it makes" if played else "the pile ends in"
    match test:
        case t.Compare(t.Value(depth), _, int()):
            return f"{write_card(depth, played, 'it')} counts {sign} {number}"
        case t.Compare(t.Total(cards), _, int()):
            return f"the top {write_number(cards)} cards add up to {sign} {number}"
        case t.Compare(t.HandSize(), _, int(cards)):
            hold = "are left with" if played else "hold"
            return f"you {hold} {sign} {write_amount(cards, 'card')}"
        case t.Compare(t.InARow(feature), _, int()):
            return f"{makes} {sign} {number} {write_row(feature)}"
        case t.Compare(t.Straight(way), _, int()):
            return f"{makes} a {STRAIGHTS[way]} of {sign} {number}"
        case t.Compare(t.Gap(), _, int()):
            return f"it is {sign} {number} away from the previous card"
        case t.Compare(t.Rise(), _, int(rise)):
            if rise < 0:
                sign = {"at least": "at most", "at most": "at least"}.get(sign, sign)
            step = f"{sign} {write_number(abs(rise))} {'lower' if rise < 0 else 'higher'}"
            return f"it is {_PLAIN_STEPS.get((test.sign, rise), step)} than the previous card"
    return f"{write_quantity(test.quantity, played)} is {sign} {number}"
