"""How the card being played compares with an earlier one: "same suit", "one higher"."""

from typing import Any

from mao.language import tree as t
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import both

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
    it="it | (the | <your> | that | this) [new] card | yours"
    "| (the card | the one | what | whatever) [that] (you | they) [just] (<play> | <played_verb>)"
    "| the card [being] <played_verb> | the played card",
    beneath="[directly | right | just] (before | under | underneath | beneath | below)",
    in_a_row="in a row | running | consecutively | in succession | back to back | straight"
    "| on the trot | one after (another | the other)",
    on_the_pile="(on | in) [top of] the (pile | table | stack)",
)

# An earlier card, as its depth.
grammar.table(
    "earlier",
    {
        "[the] (previous | prior | preceding) (card | one) [<played_verb>]"
        "| [the] last (card | one) [[that be] <played_verb>] | the (card | one) [that be]"
        "just <played_verb> | the (last | previous) | previous"
        "| [the] [pile] top (card | one) [of the pile] | the (card | one) showing"
        "| the (face up | up | current) card | the (card | one) (on top | <on_the_pile>)"
        "| ([the] (card | one) [played] | what (be | came)) <beneath> [it | yours | that]"
        "| (the (card | one) | what) (it | you) (be played on | be on [top of] | cover | go on"
        "| land on | play [it] on) | what be on top | the pile | before"
        "| the (previous | last) player [card]"
        "| the player before [you] | the previous play": 1,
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
    "matching", "(match | repeat | keep | follow) [the] [same] <features> [of <earlier>]"
)
@grammar.phrase("matching", "(match | share) (<earlier> [in | by | on] | in | by | on) <features>")
@grammar.phrase(
    "matching", "(share | stay (on | in)) (a | the | its) [same] <features> [with <earlier>]"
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
grammar.synonyms(ranks_unit="rank | number | value | step | point")


@grammar.phrase(
    "relation",
    "[a card] <amount> [<ranks_unit>] <way> [in <ranks_unit>] [[than | from | of] <earlier>]",
)
@grammar.phrase("relation", "<way> [than <earlier>] by <amount> | <way> by <amount> than <earlier>")
@grammar.phrase("matching", "(go | count | step | move) <way> [by] <amount> [from <earlier>]")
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
@grammar.phrase("relation", "[a] <slope> (card | <ranks_unit>) [than <earlier>]", cost=1)
@grammar.phrase("matching", "go <slope>", cost=1)
def _slope(slope: int, earlier: int = 1) -> t.Condition | None:
    return step((">=", 1), slope, earlier)


grammar.table(
    "slope",
    {
        "higher | bigger | greater | larger | above | worth more": 1,
        "lower | smaller | below | worth less": -1,
    },
)
grammar.add(
    "relation",
    "plus <number> (from | on) <earlier>",
    lambda number, earlier: step(("=", number), 1, earlier),
)
grammar.table("relation", {"off suit": t.Different("suit")})
grammar.table("matching", {"beat <earlier>": t.Compare(t.Rise(), ">=", 1)})
grammar.table(
    "relation",
    {
        "the next (<ranks_unit> | card) (up | higher)": t.Compare(t.Rise(), "=", 1),
        "the next (<ranks_unit> | card) (down | lower)": t.Compare(t.Rise(), "=", -1),
    },
)


@grammar.phrase("relation", "within <number> of <earlier>")
def _within(number: int, earlier: int) -> t.Condition | None:
    return step(("<=", number), 0, earlier)


@grammar.phrase("relations", "<relation> [([,] or | ,) <relations>]")
def _relations(relation: t.Condition, relations: t.Condition | None = None) -> t.Condition:
    if relations is None:
        return relation
    match relation, relations:
        case t.Compare(t.Rise(), "=", int(up)), t.Compare(t.Rise(), "=", int(down)) if up == -down:
            return t.Compare(t.Gap(), "=", abs(up))
    return t.AnyOf((relation, relations))


@grammar.phrase("relations", "<relation> [and | [,] but] <relation:other>", cost=1)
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
