"""What may be true of a play: the hand that it leaves, the card and what it goes on."""

from mao.language import tree as t
from mao.language.cardsets import PACK
from mao.language.limits import walk
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import both, depths, holding, opposite, this
from mao.language.reader.machinery.sets import kind_of
from mao.language.reader.occasions.relations import different, same, step

# The hand, once the card has left it.

grammar.synonyms(
    remaining="(left [over] | remaining) [in [<your>] hand] | in [<your>] hand | to go",
    last_card="<your> [very] (last | final) (card | one) | the (final | winning) card"
    "| the last card ((in | of | from) <your> hand | (you | they) (have | hold))"
    "| <your> (winning | finishing | last remaining | only remaining) card"
    "| the card [that] (you | they) <go_out> (on | with)",
    go_out="go out | win [the (round | game | hand)] | finish | end [the (round | game)]"
    "| get out | finish (the (round | game | hand) | off)",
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
grammar.add("bare_hand", "<amount>", lambda amount: t.Compare(t.HandSize(), *amount))
grammar.add("down_to", "(down | reduced) to <hand>", lambda hand: hand)
grammar.add(
    "down_to",
    "down to [<your> (last | final) | just | only | exactly] <number> [card]",
    lambda number: holding(number),
)
grammar.table("down_to", {"down to <last_card>": holding(1)})
grammar.table(
    "which_card",
    {
        "<last_card> | <your> last": holding(0),
        "(<your> | the) ((second | 2nd | next) [to] last | penultimate | last but one) card"
        "| <your> last card but one": holding(1),
    },
)

# What is played: a kind of card, what it goes on, and how it compares.

# Whatever is played on "your queen" is played by somebody else: see `viewpoints`.
grammar.add("target", "<unowned> <kind>", lambda kind: t.Beneath(kind))
grammar.add(
    "target",
    "[a card | card | one | something | another [card | one]] <likeness>",
    lambda likeness: likeness,
)
grammar.table("target", {"any <feature> [(or | and) [any] <feature>]": t.Beneath(t.Cards())})


@grammar.phrase("likeness", "<relations>")
def _likeness(relations: t.Condition) -> t.Condition | None:
    """A relation that is the same seen from either card."""
    return None if t.Rise() in walk(relations) else relations


grammar.add("detail", "[(that | which) (go | land)] <onto> <target>", lambda target: target)
grammar.add("detail", "[(that | which) (be | have)] <relations>", lambda relations: relations)
grammar.add("detail", "[that | which] <matching>", lambda matching: matching, cost=1)
grammar.add(
    "detail",
    "(that | which) (be not <relations:test> | do not <matching:test>)",
    opposite,
)
grammar.add("detail", "(as | for) <which_card>", lambda which_card: which_card)
grammar.add("detail", "(that | which) (make | complete) [it] <pattern>", lambda pattern: pattern)
grammar.table("detail", {"last | to <go_out> | as [the | a] last card": holding(0)})


@grammar.phrase("details", "<detail> [<details>]")
def _details(detail: t.Condition, details: t.Condition | None = None) -> t.Condition | None:
    """A card lies on only one other, so "4 on 4 or 6 on 6" is two cases."""
    return None if depths(detail) & depths(details) else both(detail, details)


# "A card over nine" is a high card, but a suit has no height.
grammar.add(
    "detail",
    "over [a | any | the] (<suit:cards> | <colour:cards> [card])",
    lambda cards: t.Beneath(kind_of(cards)),
)
grammar.add(
    "detailed",
    "[<article>] [<sorts>] <ranks> over <articled> <kind>",
    lambda ranks, kind, sorts=PACK: (
        both(this(kind_of(ranks & sorts)), t.Beneath(kind))
        if len(ranks) == 4 and ranks & sorts
        else None
    ),
    cost=2,
)
grammar.add(
    "detailed",
    "a <slope> (<suit:cards> | <colour:cards> card)",
    lambda slope, cards: both(this(kind_of(cards)), step((">=", 1), slope)),
    cost=1,
)
grammar.add("detailed", "<kind> <details>", lambda kind, details: both(this(kind), details))


@grammar.phrase(
    "detailed", "<kind> <onto> (another [one] | each other | one another | itself | themselves)"
)
def _on_another(kind: t.Kind) -> t.Condition | None:
    return both(this(kind), t.Beneath(kind))


@grammar.phrase("detailed", "<kind> <onto> a different <kind:under>")
def _on_a_different(kind: t.Kind, under: t.Kind) -> t.Condition | None:
    """ "An even on a different even" differs in its number."""
    by_rank = isinstance(kind, t.Cards) and len(kind.ranks) > 1 and not kind.suits
    return (
        both(this(kind), t.Beneath(kind), t.Different("rank"))
        if kind == under and by_rank
        else None
    )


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
    "its_feature",
    "[the | <your> | <it>] <feature> | the <feature> ((of | on) <it> | [that] (you | they)"
    "(<play> | <played_verb>))",
    lambda feature: feature,
)
grammar.add(
    "its_features",
    "<its_feature> [or <features>]",
    lambda its_feature, features=(): (its_feature, *features),
)


@grammar.phrase("test", "<its_feature> be <relations>")
def _value_is(its_feature: t.Feature, relations: t.Condition) -> t.Condition | None:
    numeric = any(isinstance(part, t.Compare) for part in walk(relations))
    alike = any(isinstance(part, t.Same | t.Different) for part in walk(relations))
    return relations if its_feature == "rank" and numeric and not alike else None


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
    "<it> (be not (<played:test> | <onto> <target:test>)"
    "| do not (<matching:test> | have <relations:test>) | have not [got] <relations:test>)",
    opposite,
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
    "[there be] <some_kind> [be] (on [the] top | underneath | showing)"
    "| there be <some_kind> (under | beneath) (it | yours | <your> card)",
    lambda some_kind: t.Beneath(some_kind),
)
grammar.add(
    "test",
    "<its_features:features> (match [<earlier>] | repeat | [be | stay] [the] same"
    "[(as | like) <earlier>] | do not change) | [a] <features> match",
    same,
)
grammar.add(
    "test",
    "<its_feature:feature> ([be <gerund>] (change | switch | flip | swap) | differ [from <earlier>]"
    "| do not match [<earlier>] | (be | get) (changed | switched)"
    "| be (different [(from | to | than) <earlier>] | not the same [as <earlier>]))"
    "| [there be] [a | every | any | each] (<feature> (change | switch)"
    "| (change | switch) (of | in) <feature>)",
    different,
)
grammar.add("test", "[the] <ranks_unit> go <way> [by] <amount>", step)
grammar.add(
    "test",
    "[<your>] hand (be | get | go | drop | shrink | come | fall) <down_to:hand>"
    "| <your> hand (be | reach | hit | contain | hold | (drop | shrink | fall | get) to) <hand>"
    "| [after <play>] (remain [to you] <hand> | [there be] <hand> remain [in <your> hand])"
    "| there be <hand> in <your> hand | <hand> be (left | remaining) [in <your> hand]"
    "| (<your> hand have | (it | playing | that | <your> (play | card | turn | move))"
    "(leave you (with | holding | on) | (bring | take | put) you [down] (to | on))) <hand>"
    "| (it | <your> (play | card)) leave you (with | holding | on) <bare_hand:hand>",
    lambda hand: hand,
)
grammar.table(
    "rotation",
    {"clockwise": t.Going(True), "anticlockwise | (anti | counter) clockwise": t.Going(False)},
)
grammar.add(
    "test",
    "[(play | we | it | the (play | game | direction [of play] | order)) [be]] [go | move"
    "| run] <rotation>",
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
grammar.table(
    "test",
    {
        "(it | there) be <point_of_order> | (someone | anyone | you) [have | be] (call | called)"
        "<point_of_order> | <point_of_order> (be | have been) (called | on)": t.InPointOfOrder()
    },
)
grammar.add(
    "test",
    "<it> be [both] <item> (and [also] | as well as) <item:other>",
    lambda item, other: this(kind_of(item & other)) if item & other else None,
    cost=-1,
)
grammar.add(
    "test",
    "(the | <your>) <contracted> card <played>",
    lambda played: played,
    cost=1,
)
grammar.add(
    "target",
    "(a <slope> (card | one | number) | something <slope>)",
    lambda slope: step((">=", 1), -slope),
)
grammar.add("down_to", "down to <bound> [card]", lambda bound: t.Compare(t.HandSize(), *bound))

grammar.add(
    "test",
    "(play | we | it | the (play | game)) be (going | moving | heading) [to [the]] <side>",
    lambda side: t.Going(side == "left"),
)

grammar.add(
    "earlier_feature",
    "the (previous | last | top) [card] <feature> | the <feature> (of | on) <last_one>"
    "| <last_one> <feature> | the <feature> (<beneath> [it] | on top | showing)",
    lambda feature: feature,
)


@grammar.phrase(
    "test",
    "<its_feature> (be (the same as | equal to | identical to) | match | equal) <earlier_feature>",
)
def _features_match(its_feature: t.Feature, earlier_feature: t.Feature) -> t.Condition | None:
    return t.Same(its_feature) if its_feature == earlier_feature else None


@grammar.phrase(
    "test",
    "<its_feature> (be (different (from | to | than) | not [the same as]) | do not match"
    "| differ from) <earlier_feature>",
)
def _features_differ(its_feature: t.Feature, earlier_feature: t.Feature) -> t.Condition | None:
    return t.Different(its_feature) if its_feature == earlier_feature else None


grammar.add(
    "test",
    "(<its_feature> | <it>) be <slope> than <earlier_feature>",
    lambda slope, earlier_feature, its_feature="rank": (
        step((">=", 1), slope) if its_feature == earlier_feature == "rank" else None
    ),
)

grammar.add("test", "the pile (be | show) [on] <some_kind>", lambda some_kind: t.Beneath(some_kind))
grammar.add("test", "[there be] [a] (new | different) <feature> <on_the_pile>", different)

grammar.add(
    "test",
    "(<gerund> <play> [a card] | it | that | <your> (play | card)) (bring | take | reduce | get"
    "| cut) (<your> hand | you) [down] to (<hand> | <bare_hand:hand>)",
    lambda hand: hand,
)

grammar.add(
    "test",
    "<its_feature> (be not | have not [been] | do not get) (changed | switched)"
    "| <its_feature> remain (the same | unchanged) | <its_feature> (be | get) (unchanged"
    "| repeated | matched | followed | kept | identical | equal)",
    lambda its_feature: t.Same(its_feature),
)
grammar.table("heading", {"go up | rise | increase | climb": 1, "go down | decrease": -1})
grammar.add(
    "test",
    "the (rank | number | value) <heading>",
    lambda heading: step((">=", 1), heading),
    cost=1,
)
grammar.add(
    "matching",
    "<heading> in (rank | number | value)",
    lambda heading: step((">=", 1), heading),
    cost=1,
)

grammar.add(
    "test",
    "<your> hand have <hand> in it | <gerund> <play> leave you (with | on) <bare_hand:hand>",
    lambda hand: hand,
)
# After "kings skip", "they" are the cards.
grammar.add(
    "test",
    "they (be <played_verb> <detail:test> | (land | be) <onto> <target:test>)",
    lambda test: test,
    cost=1,
)
