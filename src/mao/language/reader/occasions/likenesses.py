"""Ways to describe a play that mostly come up in rules about what fits."""

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    Cue,
)

grammar.table(
    "matching",
    {
        "(go | move) (up (one | 1) or down | down (one | 1) or up) (one | 1)": t.Compare(
            t.Gap(), "=", 1
        ),
        "(divide [into] | go into) <last_one> [exactly | evenly]": t.Compare(
            t.Value(1), "=", t.Sum(t.Sum(t.Value(1), "/", t.Value()), "*", t.Value())
        ),
    },
)
grammar.table(
    "relation",
    {
        "(double | twice) or half [the value of] <last_one> | half or (double | twice) [the value "
        "of] <last_one>": t.AnyOf(
            tuple(
                t.Compare(t.Value(a), "=", t.Sum(t.Value(b), "*", 2)) for a, b in ((0, 1), (1, 0))
            )
        ),
        "[any] multiple of <last_one>": t.Compare(
            t.Value(), "=", t.Sum(t.Sum(t.Value(), "/", t.Value(1)), "*", t.Value(1))
        ),
        "[equal to] the difference (of | between) the (top | last| previous) two [card]": t.Compare(
            t.Value(), "=", t.Sum(t.Value(1), "apart", t.Value(2))
        ),
        "[of] (its | their) own suit": t.Same("suit"),
        "[of] (its | their) own <ranks_unit>": t.Same("rank"),
        "[of] (its | their) own colour": t.Same("colour"),
        "exactly (double | twice) <last_one>": t.Compare(t.Value(), "=", t.Sum(t.Value(1), "*", 2)),
        "next (<ranks_unit> | card | one) up": t.Compare(t.Rise(), "=", 1),
        "next (<ranks_unit> | card | one) down": t.Compare(t.Rise(), "=", -1),
        "(equal | the same | level) or (higher | above | bigger) | (higher | bigger) or (equal"
        "| the same)": t.Compare(t.Rise(), ">=", 0),
        "(equal | the same | level) or (lower | below | smaller) | (lower | smaller) or (equal"
        "| the same)": t.Compare(t.Rise(), "<=", 0),
    },
    cost=1,
)
grammar.table("earlier", {"the top": 1}, cost=3)
grammar.add(
    "relation",
    "[the] same <feature> (two | 2) of <your> [own] <turn> <in_a_row>"
    "| [the] same <feature> on (two | 2) <turn> <in_a_row>",
    lambda feature: t.SameAsOwn(feature),
)
grammar.add(
    "matching", "(match | follow) (its | their) <feature>", lambda feature: t.Same(feature), 1
)
grammar.add(
    "target", "(a card | one | something) (that | which) be <likeness>", lambda likeness: likeness
)
grammar.add(
    "target", "<kind> or <likeness>", lambda kind, likeness: t.AnyOf((t.Beneath(kind), likeness)), 2
)
grammar.add("detail", "for <ending>", lambda ending: ending, cost=1)
# "But only on a red card" may narrow the card itself, as the cues have it, or the one beneath.
grammar.add(
    "cue",
    "but (only | just) on [top of] <articled> <some_kind>",
    lambda some_kind: Cue(None, t.Beneath(some_kind), lead="when"),
    cost=5,
)
# With no article, "three of the same suit" may be a count. Costing the same makes it a tie.
grammar.add(
    "pattern",
    "<number> of the same <feature>",
    lambda number, feature: t.Compare(t.InARow(feature), ">=", number) if 2 < number < 6 else None,
    cost=1,
)
