"""What may be true of a card as it is played: its neighbours, runs, sums, the hand."""

from typing import Any

from mao.language import tree as t
from mao.language.cardsets import CardSet, kind_of
from mao.language.errors import Unreadable
from mao.language.limits import MAX_DEPTH
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import both, holding, this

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
    "| (the card | the one | what) [that] (you | they) [just] (<play> | <played_verb>)"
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
        "| [the] last (card | one) [[that be] <played_verb>] | the (last | previous) | previous"
        "| [the] top (card | one) [of the pile] | the (card | one) (on top | <on_the_pile>)"
        "| ([the] (card | one) [played] | what (be | came)) <beneath> [it | yours | that]"
        "| (the (card | one) | what) (it | you) (be played on | be on [top of] | cover | go on"
        "| land on | play [it] on) | what be on top | the pile | before": 1,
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
def _same(features: tuple[t.Feature, ...], earlier: int = 1) -> t.Condition:
    return t.AnyOf(tuple(t.Same(feature, earlier) for feature in features))


@grammar.phrase(
    "relation",
    "[of | with | in] ([a | the] (different | new | opposite | other) | another) <feature> [card]"
    "[(from | to | than | as) <earlier>]",
)
@grammar.phrase("matching", "(change | switch | swap | break | flip) [up] [the] <feature>")
@grammar.phrase("matching", "(change | switch) to a (new | different) <feature>")
@grammar.phrase("matching", "differ (from <earlier> in <feature> | in <feature> [from <earlier>])")
def _different(feature: t.Feature, earlier: int = 1) -> t.Condition:
    return t.Different(feature, earlier)


grammar.add(
    "relation",
    "(identical | [exactly] the same card) [(to | as) <earlier>] | exactly the same as <earlier>"
    "| [the] [exact | very] same [exact] card [as <earlier>] | a identical card [to <earlier>]"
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
@grammar.phrase("relation", "<way> [than <earlier>] by <amount>")
@grammar.phrase("matching", "(go | count | step | move) <way> [by] <amount> [from <earlier>]")
def _step(amount: Amount, way: int, earlier: int = 1) -> t.Condition | None:
    sign, number = amount
    if earlier != 1:
        return None
    if way == 0:
        return t.Compare(t.Gap(), sign, number)
    test = t.Compare(t.Rise(), sign if way > 0 else _FLIPPED[sign], number * way)  # type: ignore[arg-type]
    # "At most two higher" is still higher.
    return both(test, _step((">=", 1), way)) if sign == "<=" else test


@grammar.phrase("relation", "<slope> [in <ranks_unit>] [[than] <earlier>]", cost=1)
@grammar.phrase("relation", "[a] <slope> (card | <ranks_unit>) [than <earlier>]", cost=1)
@grammar.phrase("matching", "go <slope>", cost=1)
def _slope(slope: int, earlier: int = 1) -> t.Condition | None:
    return _step((">=", 1), slope, earlier)


grammar.table(
    "slope",
    {"higher | bigger | greater | larger | above": 1, "lower | smaller | below": -1},
)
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
    return _step(("<=", number), 0, earlier)


@grammar.phrase("relations", "<relation> [([,] or | ,) <relations>]")
def _relations(relation: t.Condition, relations: t.Condition | None = None) -> t.Condition:
    match relation, relations:
        case _, None:
            return relation
        case t.Compare(t.Rise(), "=", up), t.Compare(t.Rise(), "=", down) if up == -down:
            return t.Compare(t.Gap(), "=", abs(up))
    return t.AnyOf((relation, relations))


# A pattern is something that the top few cards make together.

grammar.synonyms(of_one="(of | in | with) ([the] same | a | one | a single | any | matching)")
grammar.add("length", "<number>", lambda number: (">=", number))
grammar.add("length", "<number> or more | at least <number>", lambda number: (">=", number))
grammar.add("length", "exactly <number>", lambda number: ("=", number))
grammar.add("length", "[the | a] <ordinal>", lambda ordinal: (">=", ordinal))


@grammar.phrase(
    "pattern",
    "<length> [card | one] (<of_one> <feature> [be <played_verb>] <in_a_row>"
    "| <in_a_row> <of_one> <feature>)"
    "| <length> (consecutive | straight | successive) card <of_one> <feature>"
    "| <length> (same | matching) <feature> [card] <in_a_row>"
    "| <length> (consecutive | straight) same <feature> [card]"
    "| [the] same <feature> [be <played_verb>] [for] <length> (times | time | card) <in_a_row>"
    "| a (run | streak | row) of <length> [card] <of_one> <feature>",
)
@grammar.phrase("pattern", "<length> of a kind [<in_a_row> | <on_the_pile>]")
def _run(length: Amount, feature: t.Feature = "rank") -> t.Condition | None:
    return t.Compare(t.InARow(feature), *length) if length[1] > 1 else None


grammar.add(
    "pattern",
    "[the] same <feature> twice <in_a_row> | back to back <feature>",
    lambda feature: t.Same(feature),
)
grammar.table(
    "pattern",
    {
        "[a] pair [<on_the_pile>]": t.Same("rank"),
        "[a] sandwich": t.AllOf((t.Different("rank"), t.Same("rank", 2))),
    },
)


@grammar.phrase("pattern", "<length> <item> [be <played_verb>] <in_a_row>")
@grammar.phrase("pattern", "<length> (consecutive | straight | successive) <item>")
def _run_of(length: Amount, item: CardSet) -> t.Condition | None:
    kind, (sign, cards) = kind_of(item), length
    if cards < 2 or kind == t.Cards():
        return None
    if cards > MAX_DEPTH + 1:
        raise Unreadable(f"A rule can look at most {MAX_DEPTH} cards back.")
    ended = t.Not(t.Beneath(kind, cards)) if sign == "=" else None
    return both(*(t.Beneath(kind, depth) for depth in range(cards)), ended)


grammar.add("pattern", "back to back <item>", lambda item: _run_of((">=", 2), item))


@grammar.phrase("pattern", "<colour:a> [, | then] <colour:b> [, | then] <colour:c>")
@grammar.phrase("pattern", "[<item:a> [,] <then>] <item:b> [,] <then> <item:c>")
def _sequence(b: CardSet, c: CardSet, a: CardSet | None = None) -> t.Condition | None:
    return both(*(t.Beneath(kind_of(s), depth) for depth, s in enumerate((c, b, a)) if s))


grammar.synonyms(then="[and] then | [be] followed by")
grammar.add("pattern", "[go] [from] <colour:b> to <colour:c>", _sequence)

grammar.add("top_cards", "[the] (top | last | latest) <number> [card] [<played_verb> | <on_the_pile>]",
            lambda number: number)  # fmt: skip
grammar.add(
    "top_cards", "the <number> (top card | card on top | most recent card)", lambda number: number
)
grammar.add(
    "top_cards",
    "<it> and <earlier> | <earlier> and <it> | (both | [the] two) card | the card",
    lambda earlier=1: 2 if earlier == 1 else None,
)
grammar.synonyms(
    add_up="(add [up] | sum [up] | total [up] | come | add together) to | total | equal | make"
    "| add up | sum",
    the_sum="[the] (sum | total | combined value | total value)",
)


@grammar.phrase("test", "<top_cards> [together] <add_up> <amount> [together]")
@grammar.phrase("test", "<the_sum> of <top_cards> (be | = | <add_up>) <amount>")
@grammar.phrase("test", "<top_cards> = <amount>")
@grammar.phrase("matching", "<add_up> <amount> [together] with <earlier:depth>")
@grammar.phrase("matching", "make <top_cards> (<add_up> | =) <amount>")
def _sum(amount: Amount, top_cards: int = 2, depth: int = 1) -> t.Condition | None:
    return t.Compare(t.Total(top_cards), *amount) if depth == 1 else None


@grammar.phrase("test", "<top_cards> (be | have | share) [all | both] [of] [the] same <feature>")
@grammar.phrase("test", "<top_cards> [all] (match in | share a) <feature>")
def _alike(top_cards: int, feature: t.Feature) -> t.Condition | None:
    return _run((">=", top_cards), feature)


@grammar.phrase("test", "<top_cards> be (all | both) <item>")
def _all_of_a_kind(top_cards: int, item: CardSet) -> t.Condition | None:
    return _run_of((">=", top_cards), item)


@grammar.phrase("test", "<top_cards> (be <amount> apart | differ by <amount>)")
@grammar.phrase("test", "the (difference | gap) between <top_cards> be <amount>")
def _gap(top_cards: int, amount: Amount) -> t.Condition | None:
    return _step(amount, 0) if top_cards == 2 else None


# The hand, once the card has left it.

grammar.synonyms(
    remaining="left [over] [in [<your>] hand] | remaining | in [<your>] hand | to go",
    last_card="<your> [very] (last | final) (card | one) | the (final | winning) card",
    go_out="go out | win [the (round | game | hand)] | finish | end [the (round | game)] | get out",
)
grammar.add(
    "hand",
    "<amount> card [<remaining>] | <amount> <remaining>",
    lambda amount: t.Compare(t.HandSize(), *amount),
)
grammar.add(
    "hand",
    "<number> card or (less | fewer) [<remaining>]",
    lambda number: t.Compare(t.HandSize(), "<=", number),
)
grammar.add(
    "hand",
    "<number> card or more [<remaining>]",
    lambda number: t.Compare(t.HandSize(), ">=", number),
)
grammar.table(
    "hand",
    {"[only | just] a single card [<remaining>]": holding(1), "no card <remaining>": holding(0)},
)
grammar.add("down_to", "down to <hand>", lambda hand: hand)
grammar.add(
    "down_to", "down to [<your> (last | final)] <number> [card]", lambda number: holding(number)
)
grammar.table("down_to", {"down to <last_card>": holding(1)})
grammar.table(
    "which_card",
    {
        "<last_card>": holding(0),
        "(<your> | the) ((second | 2nd | next) [to] last | penultimate) card": holding(1),
    },
)

# What is played: a kind of card, what it goes on, and how it compares.

grammar.add("target", "<kind>", lambda kind: t.Beneath(kind))
grammar.add("target", "[a card | card | one | something] <likeness>", lambda likeness: likeness)
grammar.table("target", {"any (suit | colour | rank | number)": t.Beneath(t.Cards())})


@grammar.phrase("likeness", "<relations>")
def _likeness(relations: t.Condition) -> t.Condition | None:
    """A relation that is the same seen from either card."""
    return None if "Rise" in repr(relations) else relations


grammar.add("detail", "<onto> <target>", lambda target: target)
grammar.add("detail", "[(that | which) (be | have)] <relations>", lambda relations: relations)
grammar.add("detail", "[that | which] <matching>", lambda matching: matching, cost=1)
grammar.add(
    "detail",
    "(that | which) (be not <relations:test> | do not <matching:test>)",
    lambda test: t.Not(test),
)
grammar.add("detail", "(as | for) <which_card>", lambda which_card: which_card)
grammar.add("detail", "(that | which) (make | complete) [it] <pattern>", lambda pattern: pattern)
grammar.table("detail", {"last | to <go_out> | as [the | a] last card": holding(0)})
grammar.add("details", "<detail> [<details>]", lambda detail, details=None: both(detail, details))
grammar.add("detailed", "<kind> <details>", lambda kind, details: both(this(kind), details))


@grammar.phrase(
    "detailed", "<kind> <onto> (another [one] | each other | one another | itself | themselves)"
)
def _on_another(kind: t.Kind) -> t.Condition | None:
    return both(this(kind), t.Beneath(kind))


@grammar.phrase(
    "detailed",
    "<kind> <onto> <kind:under> [,] (or | and) (vice versa | the other way (round | around))",
)
def _either_way(kind: t.Kind, under: t.Kind) -> t.Condition:
    return t.AnyOf(
        tuple(t.AllOf((this(a), t.Beneath(b))) for a, b in ((kind, under), (under, kind)))
    )


grammar.add("played", "<kind>", lambda kind: this(kind))
grammar.add(
    "played",
    "<detailed:test> | <pattern:test> | <which_card:test> | [one | something] <relations:test>",
    lambda test: test,
)
grammar.add(
    "played",
    "<detailed:a> [,] (or | and) <detailed:b> | <pattern:a> [,] or <pattern:b>",
    lambda a, b: t.AnyOf((a, b)),
    cost=1,
)

# Whole clauses

grammar.add(
    "test",
    "<it> be [also] (<played:test> | <onto> <target:test> | <played_verb> <detail:test>)",
    lambda test: test,
)
grammar.add(
    "test",
    "<it> (have <relations:test> | <matching:test> | (go | land) <onto> <target:test>)",
    lambda test: test,
)
grammar.add(
    "test",
    "<it> (make | complete) [it] <pattern:test> | there be <pattern:test>",
    lambda test: test,
)
grammar.add("test", "<it> be <limit>", lambda limit: this(kind_of(limit)))
grammar.add("test", "they be <some_kind>", lambda some_kind: this(some_kind))
grammar.add(
    "test",
    "<it> (be not (<played:test> | <onto> <target:test>) | do not (<matching:test> | have <relations:test>))",
    lambda test: t.Not(test),
)
grammar.add(
    "test",
    "<which_card> be <some_kind>",
    lambda which_card, some_kind: both(which_card, this(some_kind)),
)
grammar.add(
    "test",
    "<earlier> be [also] <some_kind> [too]",
    lambda earlier, some_kind: t.Beneath(some_kind, earlier),
)
grammar.add(
    "test",
    "<earlier> be not <some_kind>",
    lambda earlier, some_kind: t.Not(t.Beneath(some_kind, earlier)),
)
grammar.add(
    "test",
    "[there be] <some_kind> [be] (on top | underneath | showing)",
    lambda some_kind: t.Beneath(some_kind),
)
grammar.add(
    "test",
    "[the | <your>] <features> (match [<earlier>] | repeat | (be | stay) the same [as <earlier>] | do not change)"
    "| [a] <features> match",
    _same,
)
grammar.add(
    "test",
    "[the | <your>] <feature> (change | switch | differ | do not match | (be | get) (changed | switched)"
    "| be different [(from | to | than) <earlier>])"
    "| [there be] [a | every | any | each] (<feature> (change | switch) | (change | switch) (of | in) <feature>)",
    _different,
)
grammar.add("test", "[the] <ranks_unit> go <way> [by] <amount>", _step)
grammar.add(
    "test",
    "<your> hand (be | get | go | drop) <down_to:hand> | (<your> hand have | it leave you with) <hand>",
    lambda hand: hand,
)
grammar.table(
    "rotation",
    {"clockwise": t.Going(True), "anticlockwise | (anti | counter) clockwise": t.Going(False)},
)
grammar.add(
    "test",
    "[(play | we | it | the (play | game | direction [of play] | order)) [be]] [go | move | run] <rotation>",
    lambda rotation: rotation,
)
grammar.synonyms(point_of_order="[a | the] point of order")
grammar.table(
    "order_test",
    {
        "(in | inside | during | within) <point_of_order>": t.InPointOfOrder(),
        "(outside [of] | out of) <point_of_order>": t.Not(t.InPointOfOrder()),
    },
)
grammar.add("test", "(it | we | you) be <order_test>", lambda order_test: order_test)
grammar.table("test", {"(it | there) be <point_of_order>": t.InPointOfOrder()})
