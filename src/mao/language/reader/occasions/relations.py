"""How the card being played compares with an earlier one: "same suit", "one higher"."""

from typing import Any

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import both

Amount = tuple[Any, int]
_FLIPPED = {"=": "=", ">=": "<=", "<=": ">="}

grammar.table(
    "feature",
    {
        "rank | number | value | face value | denomination": "rank",
        "suit": "suit",
        "colour": "colour",
        "(rank | number | value) and suit | suit and (rank | number | value)": "card",
    },
)
grammar.synonyms(
    it="it | whose card | (the | <your> | that | this) [new] card | yours"
    "| (the card | the one | what | whatever) [that] (you | they) [just] (<play> | <played_verb>)"
    "| the card [being] <played_verb> | the played card | the card [that] (you"
    "| they) be <gerund> <play> | the new one",
    beneath="[directly | right | just] (before | under | underneath | beneath | below)",
    in_a_row="in a row | running | consecutively | in succession | back to back | straight"
    "| on the trot | [one] after (another | [the] other | each other) | one on top of (another"
    "| the other) | successively | in row",
    on_the_pile="(on | in) [top of] the ([discard] pile | table | stack | middle | centre"
    "| center) | (onto | to | into) the [discard] pile",
)

# An earlier card, as its depth.
grammar.table(
    "earlier",
    {
        "[the] (previous | prior | preceding) (card | one) [<played_verb>]"
        "| [the] last (card | one) [[that be] <played_verb>] | the (card | one) [that be] just"
        "<played_verb> | the (last | previous) | previous | [the] [pile] top (card | one)"
        "[of the pile] | the (card | one) showing | the (card | one) [that] (you | they) [have]"
        "[just] (covered | <played_verb> on) | the (face up | up | current) card"
        "| the (card | one) (on top | <on_the_pile>) | ([the] (card | one) [played]"
        "| what (be | came)) <beneath> [it | yours | that]"
        "| (the (card | one) | what | whatever [card]) (it | you) (be played on | be on [top of]"
        "| cover | go on | land on | play [it] on) | what be on top | the pile | before"
        "| the (previous | last) player [card] | the player before [you] | the previous play"
        "| the (card | one) [that | which] (be | came | be <played_verb> | <played_verb>) <beneath>"
        "[it | yours | you] | the (card | one) <beneath> you | the (card | one) [that | which] be"
        "(on top | showing | <on_the_pile> | there) | the (card | one) (already | lying)"
        "(there | down | <on_the_pile>) | what be (showing | there | down | <on_the_pile>"
        "| [just | last] <played_verb>) | the (card | one) [that] you (be covering | be playing on"
        "| put it on | lay it on) | the last [card] <played_verb> | the (last | top) played card"
        "| the top of the [discard] pile | the (top | last) discard | the card on the top"
        "| the (last | top) card <on_the_pile> | its predecessor | (the (card | one) [that | which]"
        "| what) be (there | on top | showing) before [it | yours | you]": 1,
        "the (card | one) before (last | the (last | previous) [one | card])": 2,
    },
)
grammar.add(
    "earlier",
    "[the (card | one)] <number> [card] (back | ago | down | <beneath> [it])",
    lambda number: number,
    cost=1,
)


@grammar.phrase("features", "<feature> [or [the same] <features>]")
def _features(feature: t.Feature, features: tuple[t.Feature, ...] = ()) -> tuple[t.Feature, ...]:
    return (feature, *features)


# A relation is between the card being played and an earlier one.


@grammar.phrase(
    "relation",
    "[of | with | in] [the | a] ([exact] same | matching | equal | identical) <features>"
    "[card] [(as | to) <earlier>] [again]",
)
@grammar.phrase(
    "matching",
    "(match | repeat | keep | follow) [the] [same] <features> [(of | as | from) <earlier>]",
)
@grammar.phrase("matching", "(match | share) (<earlier> [in | by | on] | in | by | on) <features>")
@grammar.phrase(
    "matching", "(share | stay (on | in)) (a | the | its) [same] <features> [(with | as) <earlier>]"
)
@grammar.phrase(
    "matching", "(keep | leave) [the] <features> (the same [as <earlier>] | unchanged | going)"
)
@grammar.phrase(
    "matching",
    "(stick (with | to) | continue [with | in] | copy"
    "| carry on [with]) the [same] <features> [(of | as) <earlier>]",
)
@grammar.phrase("matching", "(match | repeat | copy | follow) <earlier> <features>")
@grammar.phrase(
    "relation",
    "(equal | identical) in <features> [(to | with) <earlier>] | [of"
    "| with] [the] same <features> (like | of | that | than | with) <earlier>",
)
def same(features: tuple[t.Feature, ...], earlier: int = 1) -> t.Condition:
    tests = tuple(t.Same(feature, earlier) for feature in features)
    return tests[0] if len(tests) == 1 else t.AnyOf(tests)


@grammar.phrase(
    "relation",
    "[of | with | in | from] ([a | the] (different | new | opposite | other) | another) <feature>"
    "[card]"
    "[(from | to | than | as) <earlier>]",
)
@grammar.phrase("matching", "(change | switch | swap | break | flip) [up] [the] <feature>")
@grammar.phrase("matching", "(change | switch) to a (new | different) <feature>")
@grammar.phrase("matching", "differ (from <earlier> in <feature> | in <feature> [from <earlier>])")
@grammar.phrase(
    "matching",
    "(change | switch) to (another | the (other | opposite)) <feature>"
    "| make the <feature> (change | different)",
)
@grammar.phrase(
    "matching",
    "(go | move | switch | change | jump) from one <feature> to (another | the other"
    "| a different one)",
)
def different(feature: t.Feature, earlier: int = 1) -> t.Condition:
    return t.Different(feature, earlier)


grammar.add(
    "relation",
    "(identical | [exactly] the same card) [(to | as) <earlier>] | exactly the same as <earlier>"
    "| the (exact | identical) card | [the] [exact | very] same [exact] card [as <earlier>]"
    "| a identical card [to <earlier>]"
    "| (a | the | its) [exact] (twin | duplicate | copy) [of <earlier>]",
    lambda earlier=1: t.Same("card", earlier),
)
grammar.table("relation", {"[<your>] own suit": t.Same("suit")})

grammar.table(
    "way",
    {
        "<higher>": 1,
        "<lower>": -1,
        "<higher> or <lower> | <lower> or <higher> | away | apart | off | different": 0,
    },
)
grammar.add("moves", "(go | count | step | move | jump) <way>", lambda way: way)
grammar.table(
    "moves",
    {"(rise | climb) <by_so_much>": 1, "(drop | fall) <by_so_much>": -1, "jump <by_so_much>": 0},
)
grammar.synonyms(ranks_unit="rank | number | value | step | point")


@grammar.phrase(
    "relation",
    "[a card] <amount> [<ranks_unit>] <way> [in <ranks_unit>] [[than | from | of] <earlier>]",
)
@grammar.phrase("relation", "<way> [than <earlier>] by <amount> | <way> by <amount> than <earlier>")
@grammar.phrase("matching", "<moves:way> [by] <amount> [<ranks_unit>] [from <earlier>]")
@grammar.phrase("matching", "(go | jump) <amount> [<ranks_unit>] <way> [(than | from) <earlier>]")
def step(amount: Amount, way: int, earlier: int = 1) -> t.Condition | None:
    sign, number = amount
    if earlier != 1:
        return None
    if way == 0:
        return t.Compare(t.Gap(), sign, number)
    test = t.Compare(t.Rise(), sign if way > 0 else _FLIPPED[sign], number * way)  # type: ignore[arg-type]
    # "At most two higher" is still higher.
    return both(test, step((">=", 1), way)) if sign == "<=" else test


@grammar.phrase("relation", "<slope> [in <ranks_unit>] [[than] <earlier>]", cost=1)
@grammar.phrase(
    "relation", "[of | with] [a] <slope> (card | <ranks_unit> [card]) [than <earlier>]", cost=1
)
@grammar.phrase("matching", "go <slope> [in <ranks_unit>] [than <earlier>]", cost=1)
def _slope(slope: int, earlier: int = 1) -> t.Condition | None:
    return step((">=", 1), slope, earlier)


grammar.table(
    "slope",
    {
        "higher | bigger | greater | larger | above | worth more | more (big | high | large"
        "| bigger | higher)": 1,
        "lower | smaller | below | worth less | lesser | more (small | low | little | smaller"
        "| lower)": -1,
    },
)
grammar.add(
    "relation",
    "plus <number> (from | on) <earlier>",
    lambda number, earlier: step(("=", number), 1, earlier),
)
grammar.table("outdoes", {"beat | outrank | exceed": 1, "undercut": -1})
grammar.add("matching", "<outdoes:way> <earlier> by <amount>", step)
grammar.table("relation", {"off suit": t.Different("suit")})
grammar.table(
    "matching",
    {
        "(beat | outrank | exceed) (<earlier> [[in] <ranks_unit>]"
        "| the <ranks_unit> of <earlier>)": t.Compare(t.Rise(), ">=", 1)
    },
)
grammar.table(
    "relation",
    {
        "the [very] next ((<ranks_unit> | card | one) (up | higher | above) | (higher"
        "| highest) (<ranks_unit> | card)) [in <ranks_unit>] [(from | than) <last_one>]": t.Compare(
            t.Rise(), "=", 1
        ),
        "the [very] next ((<ranks_unit> | card | one) (down | lower | below) | (lower"
        "| lowest) (<ranks_unit> | card)) [in <ranks_unit>] [(from | than) <last_one>]": t.Compare(
            t.Rise(), "=", -1
        ),
    },
)


@grammar.phrase("relation", "within <number> of <earlier>")
def _within(number: int, earlier: int) -> t.Condition | None:
    return step(("<=", number), 0, earlier)


@grammar.phrase("relations", "<relation> [[,] or <relations> | , <choice_of_relations:relations>]")
@grammar.phrase(
    "choice_of_relations", "<relation> ([,] or <relations> | , <choice_of_relations:relations>)"
)
def _relations(relation: t.Condition, relations: t.Condition | None = None) -> t.Condition:
    if relations is None:
        return relation
    match relation, relations:
        case t.Compare(t.Rise(), "=", int(up)), t.Compare(t.Rise(), "=", int(down)) if up == -down:
            return t.Compare(t.Gap(), "=", abs(up))
    return t.AnyOf((relation, relations))


@grammar.phrase("relations", "<relation> [, | [,] (and | but)] <relation:other>", cost=1)
def _both_relations(relation: t.Condition, other: t.Condition) -> t.Condition | None:
    """ "One higher in the same suit". Two tests of one feature are a choice, not a pair."""
    about = [getattr(test, "feature", "rank") for test in (relation, other)]
    return both(relation, other) if about[0] != about[1] and "card" not in about else None


grammar.synonyms(
    first_card="the [very] (first | starting | opening | starter) card"
    "[of the (round | game | hand)]"
    "| the (bottom card | card (at | on) the bottom) [of the pile]"
)
grammar.add(
    "relation",
    "[of | with] [the] same <feature> as <first_card> | that same <feature>",
    lambda feature: t.SameAs(feature),
)
grammar.add(
    "matching",
    "match (the <feature> of <first_card> | <first_card> <feature>)",
    lambda feature: t.SameAs(feature),
)
grammar.table(
    "matching",
    {"match (the (exact | identical) card | <earlier> exactly | exactly)": t.Same("card")},
)
grammar.add(
    "matching",
    "match [both] [the | in | on] <feature> and [the] <feature:other> [of <earlier>]",
    lambda feature, other, earlier=1: both(t.Same(feature, earlier), t.Same(other, earlier)),
    cost=1,
)
grammar.add(
    "relation",
    "the same (as <earlier> in <feature> | in <feature> as <earlier>)",
    lambda earlier, feature: t.Same(feature, earlier),
)

grammar.table(
    "relation",
    {
        "[the] (exact same | identical | same exact) card [(as | to) <last_one>] , [same"
        "| both] (suit and [same] <ranks_unit> | <ranks_unit> and [same] suit) [,]": t.Same("card")
    },
    cost=-1,
)
grammar.table(
    "matching",
    {"(make | form) a pair with <last_one> | pair [[up] with] <last_one>": t.Same("rank")},
)

grammar.add(
    "matching",
    "(repeat | match | copy | follow | <play>) the [same] <features> [that | which] (be"
    "| have been) [just | last] <played_verb> [last | before]",
    same,
)

grammar.add(
    "relation",
    "<amount> [<ranks_unit>] (away | apart | off) [from <last_one>] [,] ([in] either (way"
    "| direction) | up or down | higher or lower) [,]",
    lambda amount: step(amount, 0),
)

grammar.add(
    "matching",
    "(rank | count | score | sit | come [in]) (<slope> | <height:slope>) [than] <earlier>",
    _slope,
)
grammar.table(
    "relation",
    {"(next | adjacent) to <last_one> in <ranks_unit>": t.Compare(t.Gap(), "=", 1)},
)
grammar.table("height", {"over": 1, "under": -1})
grammar.add("relation", "<height:slope> <earlier>", _slope, cost=2)
grammar.add(
    "relation",
    "the (<ranks_unit> | card | one) (right | just | directly | immediately) (<slope>"
    "| <height:slope>) <earlier>",
    lambda slope, earlier: step(("=", 1), slope, earlier),
    cost=-1,
)


@grammar.phrase(
    "matching",
    "(go back | return | switch back | change back) to the <feature> (of | from) <earlier>",
)
def _goes_back(feature: t.Feature, earlier: int) -> t.Condition | None:
    return both(t.Different(feature), t.Same(feature, earlier)) if earlier > 1 else None


@grammar.phrase(
    "matching",
    "(match | keep | follow) [the | in | on] <feature> [,] (but | and) not [the | in | on]"
    "<feature:other>",
)
@grammar.phrase(
    "relation", "[of | with] [the] same <feature> [,] (but | and) not [the] [same] <feature:other>"
)
def _only_in(feature: t.Feature, other: t.Feature) -> t.Condition | None:
    return both(t.Same(feature), t.Different(other)) if feature != other else None


grammar.table(
    "relation",
    {
        "[somewhere] [in] between the (two [card | number] <beneath> [it]"
        "| (last | previous) (two | 2) [card | number])": t.AnyOf(
            tuple(
                t.AllOf(
                    (
                        t.Compare(t.Value(), ">", t.Value(low)),
                        t.Compare(t.Value(), "<", t.Value(high)),
                    )
                )
                for low, high in ((1, 2), (2, 1))
            )
        )
    },
)
