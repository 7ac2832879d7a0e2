"""Numbers that the table works out: "the card's value", "hearts so far", "half the table"."""

from typing import Any

from mao.language import tree as t
from mao.language.cardsets import PRIMES, CardSet
from mao.language.limits import walk
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import THAT_MANY, Cue, Streak, both, this
from mao.language.reader.machinery.sets import kind_of

PRODUCT = t.Sum(t.Value(0), "*", t.Value(1))

grammar.synonyms(
    so_far="[[that] (have been | be)] [<played_verb>] (so far [<this_round>]"
    "| <this_round> [so far] | until now | up to now) | [[that] (have been | be)] <played_verb>"
    "| in the (pile | discard pile)"
    "| (there have been | have (been | come out | come up | gone [down]) | we have (had | seen)"
    "| that make | there be in the pile) [so far] [<this_round>]",
    this_round="(this | [in | of] (the | this | each | a | every)) (round | hand | game | deal)",
    worth="[face | card] value | number | rank | pips",
    in_hand="[be] [left] in <your> hand | [that] (you | they) [still] (have [got] | hold"
    "| be holding | have still got) [left] [in <your> hand] [afterwards | after [that]]",
)

# What can be counted.
grammar.add("counted", "<some_kind> <in_hand>", lambda some_kind: t.Holding(some_kind))
grammar.add("counted", "<kind> <so_far>", lambda kind: t.SoFar(kind))
grammar.add(
    "counted",
    "[card] <of_one> <feature> <in_a_row> | [card] <in_a_row> <of_one> <feature>"
    "| [card] of (that | the | its) <feature> <in_a_row>",
    lambda feature: t.InARow(feature),
)
grammar.add(
    "counted",
    "<some_kind> (<in_a_row> | in the (chain | stack | streak))",
    lambda some_kind: Streak(some_kind),
)
grammar.table(
    "counted",
    {
        "card <in_hand>": t.HandSize(),
        "player [there be] [at the table | in the game | playing]": t.Players(),
        "card in the (straight | run)": t.Straight(),
        "lap [so far]": t.Laps(),
    },
)

grammar.add(
    "term",
    "[the] (number | amount | count) of <counted> | how many <counted>",
    lambda counted: counted,
)
grammar.add(
    "term",
    "(the | its | their | <your> card | [the | that] card) <worth> [shown] [(of | on) <it>]"
    "[<played_verb>] | the <worth> (of | on) <earlier> | <earlier> <worth> | (<it> | <earlier>)"
    "(be worth | show | say) | the <worth> (you | they) [just] (<play> | <played_verb>)",
    lambda earlier=0: t.Value(earlier),
)
grammar.add("term", "<the_sum> of <top_cards>", lambda top_cards: t.Total(top_cards))
grammar.add(
    "term",
    "<the_sum> of [the (value | number) of] <kind> <so_far> | the running (total | sum) of <kind>"
    "[<so_far>]",
    lambda kind: t.SoFar(kind, summed=True),
)
grammar.table(
    "term",
    {
        "the running (total | sum) [of the pile | <so_far>] | <the_sum> of the [whole] pile"
        "| the (pile total | total so far)": t.SoFar(summed=True),
        "the (difference | gap) [in <worth>] [between (the two [card | <worth>] | them"
        "| <top_two>) | (from | to | with) <last_one>]": t.Gap(),
        "<your> (hand size | card count | number of card) | the size of <your> hand": t.HandSize(),
        "the length of the (straight | run)": t.Straight(),
        "the product of <the_two> | <the_two> multiplied [together]"
        "| what <the_two> (make multiplied | multiply to)": PRODUCT,
        "<it> plus <last_one> | <last_one> plus <it> | what <the_two> <add_up>"
        "| <the_sum> of the two <worth> | <the_two> added [up | together]": t.Total(),
    },
)
grammar.add("top_two", "<top_cards>", lambda top_cards: top_cards == 2 or None)
grammar.silence("top_two")
grammar.synonyms(the_two="the two [card | <worth>] | <top_two> | both <worth>")
grammar.add("counter", "the [<label>] (count | counter | tally)", lambda label="count": label)
grammar.add("term", "<counter>", lambda counter: t.Counter(counter))

grammar.table(
    "operation",
    {
        "plus | add": "+",
        "minus | less | take away": "-",
        "times | multiplied by | x": "*",
        "divided by": "/",
    },
)
grammar.table("factor", {"double | twice": ("*", 2), "triple": ("*", 3), "half [of]": ("/", 2)})
grammar.add("factor", "<number> times", lambda number: ("*", number))
grammar.add("scaled", "<term>", lambda term: term)
grammar.add("scaled", "<factor> <term>", lambda factor, term: t.Sum(term, *factor))
grammar.add(
    "scaled", "<factor> <earlier>", lambda factor, earlier: t.Sum(t.Value(earlier), *factor), cost=1
)
grammar.add("scaled", "<term> squared", lambda term: t.Sum(term, "*", term))
grammar.add("scaled", "<term> doubled", lambda term: t.Sum(term, "*", 2))
grammar.table("scaled", {"half [of] the (table | players)": t.Sum(t.Players(), "/", 2)})
grammar.synonyms(rounded="[,] (round | rounded) down [,]")
grammar.add("quantity", "<scaled> [<rounded>]", lambda scaled: scaled)
grammar.add(
    "quantity",
    "<scaled> [<rounded> | ,] <operation> (<number:right> | <term:right>) [<rounded>]",
    lambda scaled, operation, right: t.Sum(scaled, operation, right),
)
grammar.add(
    "quantity", "<number> (minus | take away) <term>", lambda number, term: t.Sum(number, "-", term)
)
grammar.add("quantity", "<number> more than <term>", lambda number, term: t.Sum(term, "+", number))
grammar.add(
    "quantity", "<number> (less | fewer) than <term>", lambda number, term: t.Sum(term, "-", number)
)

# So many cards, times or players.
grammar.add("as_many", "as (<quantity> | [there be] <counted:quantity>)", lambda quantity: quantity)
grammar.add("for_each", "(per | for (each | every)) <counted>", lambda counted: counted)
grammar.table("for_each", {"(per | for (each | every)) pip [on <it>]": t.Value()})


def _multiple(for_each: t.Quantity, count: int = 1) -> t.Quantity:
    return for_each if count == 1 else t.Sum(for_each, "*", count)


for _name, _unit in (
    ("cards", "card"),
    ("times", "times"),
    ("players", "player"),
    ("points", "point"),
):
    grammar.add(
        f"worked_{_name}",
        f"as many {_unit} <as_many> | [a number of] {_unit} equal to <quantity:as_many>"
        f"| <quantity:as_many> (in | of | worth of) {_unit}",
        lambda as_many: as_many,
    )
    grammar.add(f"worked_{_name}", f"<count> {_unit} <for_each>", _multiple)
    grammar.table(f"worked_{_name}", {f"that (many | number of) [{_unit}]": THAT_MANY})
grammar.add("worked_times", "once <for_each>", _multiple)
grammar.add(
    "worked_times",
    "<for_each>",
    lambda for_each: for_each if isinstance(for_each, Streak | t.InARow) else None,
    cost=1,
)
grammar.add("worked_cards", "<quantity> | as many <as_many:quantity>", lambda quantity: quantity, 1)
grammar.add("worked_players", "<quantity>", lambda quantity: quantity, cost=1)

# Tests of numbers. A property is a sign, or "multiple" or "odd", and what it is measured against.

grammar.add("property", "<amount>", lambda amount: amount)
grammar.add(
    "property", "(a multiple of | divisible by) <number>", lambda number: ("multiple", number)
)
grammar.table(
    "property",
    {
        "[a] even [number]": ("multiple", 2),
        "[a] odd [number]": ("odd", 2),
    },
)
grammar.add(
    "property", "<comparison> <quantity>", lambda comparison, quantity: (comparison, quantity)
)
grammar.table(
    "comparison",
    {
        "equal to | the same as | exactly": "=",
        "(more | greater | higher | bigger) than | above | over": ">",
        "(less | fewer | lower | smaller) than | below | under": "<",
        "at least": ">=",
        "at most": "<=",
    },
)


def has(quantity: t.Quantity, property: tuple[Any, Any]) -> t.Condition | None:
    sign, number = property
    if sign not in ("multiple", "odd"):
        return None if quantity == number else t.Compare(quantity, sign, number)
    if number < 2:
        return None
    floor = t.Sum(t.Sum(quantity, "/", number), "*", number)
    return t.Compare(quantity, "=" if sign == "multiple" else ">", floor)


grammar.add("test", "<quantity> (be | = | come to) <property>", has, cost=2)
grammar.add(
    "test",
    "<quantity> (equal | match | be) <quantity:other>",
    lambda quantity, other: has(quantity, ("=", other)),
    cost=2,
)
grammar.add(
    "test",
    "<top_cards> <add_up> <property>",
    lambda top_cards, property: has(t.Total(top_cards), property),
    cost=1,
)
grammar.add(
    "test", "the pile <add_up> <property>", lambda property: has(t.SoFar(summed=True), property)
)
grammar.add(
    "matching",
    "(bring | take | make | push) <quantity> [to] <property>",
    has,
    cost=2,
)


@grammar.phrase("matching", "(match | equal) <quantity>", cost=2)
@grammar.phrase("relation", "(equal to | the same [number] as) <quantity>", cost=2)
def _counts(quantity: t.Quantity) -> t.Condition | None:
    return None if isinstance(quantity, t.Value) else has(t.Value(), ("=", quantity))


grammar.add(
    "relation",
    "<comparison> <quantity>",
    lambda comparison, quantity: (
        None
        if comparison == "=" or t.Value in map(type, walk(quantity))
        else has(t.Value(), (comparison, quantity))
    ),
    cost=2,
)
grammar.add(
    "test",
    "(there be | we have | we be down to) <amount> (player | of (us | you)) [left | at the table"
    "| in the game | playing]",
    lambda amount: t.Compare(t.Players(), *amount),
)
grammar.table(
    "hand",
    {
        "a even number of card [<remaining>]": has(t.HandSize(), ("multiple", 2)),
        "a odd number of card [<remaining>]": has(t.HandSize(), ("odd", 2)),
    },
)


@grammar.phrase("held", "<amount> [more | other] <noun> [<remaining>]")
def _held(noun: CardSet, amount: tuple[Any, int]) -> t.Condition:
    return t.Compare(t.Holding(kind_of(noun)), *amount)


grammar.add(
    "held",
    "no [more | other] <item> <remaining>",
    lambda item: t.Compare(t.Holding(kind_of(item)), "=", 0),
)
grammar.add(
    "held",
    "(a | another | any) [other] <item> <remaining> | another <item>",
    lambda item: t.Compare(t.Holding(kind_of(item)), ">=", 1),
)
grammar.add(
    "act",
    "[be] [still] hold <item> | still have <item>",
    lambda item: (
        Cue(None, t.Compare(t.Holding(kind_of(item)), ">=", 1)) if len(item) < 52 else None
    ),
    cost=1,
)
grammar.add("act", "[still] (have [got] | hold | be holding) <held>", lambda held: Cue(None, held))

# A card's place in the round


@grammar.phrase("pattern", "[the] [very] <ordinal> <item> [<so_far>]", cost=1)
def nth(ordinal: int, item: CardSet) -> t.Condition | None:
    kind = kind_of(item)
    # The card that was turned up counts, so "the first card" may be that one or the next.
    if kind == t.Cards() and ordinal == 1:
        return None
    return both(this(kind), t.Compare(t.SoFar(kind), "=", ordinal))


@grammar.phrase("pattern", "(every | each) <ordinal> <item> [<so_far>]")
def _every_nth(ordinal: int, item: CardSet) -> t.Condition | None:
    test = has(t.SoFar(kind_of(item)), ("multiple", ordinal))
    return test and both(this(kind_of(item)), test)


@grammar.phrase("pattern", "<your> (last | only | final) <item>")
def _last_held(item: CardSet) -> t.Condition | None:
    kind = kind_of(item)
    return None if kind == t.Cards() else both(this(kind), t.Compare(t.Holding(kind), "=", 0))


grammar.add(
    "test",
    "<length> <item> have been <played_verb> [<so_far>]",
    lambda length, item: t.Compare(t.SoFar(kind_of(item)), *length),
)


@grammar.phrase("test", "<quantity> (reach | hit | get to | go) <property>", cost=2)
def _reaches(quantity: t.Quantity, property: tuple[Any, Any]) -> t.Condition | None:
    """A number is reached only by a card that changes it."""
    if isinstance(quantity, t.SoFar) and property[0] not in (">=", ">"):
        return both(this(quantity.kind), has(quantity, property))
    return has(quantity, property) if isinstance(quantity, t.Total) else None


grammar.add(
    "pattern",
    "[a] (jump | gap | difference | leap) of <amount> [(from"
    "| with) <earlier>| between <top_two>] [[,] (up or down | either (way | direction)"
    "| higher or lower) [,]]",
    lambda amount, earlier=1: t.Compare(t.Gap(), *amount) if earlier == 1 else None,
)


def _parity(same: bool) -> t.Condition | None:
    return has(t.Total(), ("multiple" if same else "odd", 2))


def _divides(divisor: t.Quantity, number: t.Quantity) -> t.Compare:
    return t.Compare(number, "=", t.Sum(t.Sum(number, "/", divisor), "*", divisor))


grammar.table(
    "relation",
    {
        "[of | with] [the] same parity [as <last_one>]": _parity(True),
        "[of | with] [a | the] (different | opposite) parity": _parity(False),
        "a multiple of <last_one> | divisible by <last_one>": _divides(t.Value(1), t.Value()),
        "a (factor | divisor) of <last_one>": _divides(t.Value(), t.Value(1)),
        "[equal to] <the_sum> of the (two [card] <beneath> [it] | (previous | last) two"
        "[card])": t.Compare(t.Value(), "=", t.Sum(t.Value(1), "+", t.Value(2))),
    },
)
grammar.add("last_one", "<earlier>", lambda earlier: earlier == 1 or None)
grammar.silence("last_one")
grammar.table(
    "test",
    {
        "((<the_sum> of <top_two> | <it> plus <last_one>) (be | <add_up>) | <top_two> <add_up>) [a]"
        "prime [number]": t.AnyOf(
            tuple(t.Compare(t.Total(), "=", prime) for prime in (*PRIMES, 17, 19, 23))
        )
    },
)


@grammar.phrase("numbers", "<number> (([,] or | ,) <numbers> | [,] or <number:last>)")
def _numbers(number: int, numbers: tuple[int, ...] = (), last: int = 0) -> tuple[int, ...]:
    return (number, *(numbers or (last,)))


grammar.add(
    "test",
    "(<top_cards> <add_up> | <the_sum> of <top_cards> be) <numbers>",
    lambda top_cards, numbers: t.AnyOf(
        tuple(t.Compare(t.Total(top_cards), "=", n) for n in numbers)
    ),
)
grammar.add(
    "test",
    "(<nobody> have <played_verb> <item> | no <item> have been <played_verb>) [yet | <so_far>]",
    lambda item: t.Compare(t.SoFar(kind_of(item)), "=", 0),
)
