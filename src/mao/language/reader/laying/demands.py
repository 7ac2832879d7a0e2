"""What a card has to be: "only hearts go on a seven", "the next card must be lower"."""

from mao.language import tree as t
from mao.language.cardsets import PACK
from mao.language.limits import MAX_DEPTH, walk
from mao.language.reader.laying.fits import LAST, cannot, nothing_else
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    Cue,
    MustPlay,
    Order,
    Subject,
    both,
    this,
)
from mao.language.reader.machinery.sets import kind_of, members
from mao.language.reader.occasions.relations import step


# Nothing but
@grammar.phrase(
    "statement",
    "(only | nothing (but | except [for] | other than)) <some_kind:kind> [<may>] <laid:details>"
    "| nothing [else] [<may>] <laid:details> (but | except [for] | other than | apart from)"
    "<some_kind:kind>"
    "| the only (card | thing) [that] ([<may>] <laid:details> | <anyone> <may> <play> <details>)"
    "be <some_kind:kind>"
    "| <some_kind:kind> be the only (card | thing) [that] ([<may>] <laid:details> | <anyone> <may>"
    "<play> <details>)"
    "| the only way (to get off | off) <target:details> be [with | to <play>"
    "| by <play>] <some_kind:kind>"
    "| <ending:details> (<must> | <may> only) be <some_kind:kind>",
)
def _nothing_else(kind: t.Kind, details: t.Condition) -> t.Fit:
    return nothing_else(kind, details)


@grammar.phrase(
    "statement",
    "[<anyone>] ((<may> only | <must>) <go_out> ((on | with) <played> | by <matching:played>)"
    "| <may_not> <go_out> (unless (<last_card> | it) be | except (on | with)) <played>"
    "| <may_not> <go_out> unless (you | <last_card> | it) <matching:played>)"
    "| [to <go_out> [,]] <ending:last> (<must> | <may> only) (be <relations:played>"
    "| <matching:played>)",
)
def _to_go_out(played: t.Condition, last: t.Condition = LAST) -> t.Fit:
    if isinstance(played, t.Beneath) and played.depth == 0:
        return nothing_else(played.kind, last)
    return cannot(both(last, t.Not(played)))


@grammar.phrase(
    "statement",
    "<anyone> <may> <play> <kind> only <details>"
    "| <anyone> <must> <matching:details> [in order] to "
    "<play> <some_kind:kind> | [in order] to <play> <some_kind:kind> [,] (<anyone> | it) <must>"
    "(<matching:details> | be <relations:details>)",
)
@grammar.phrase("statement", "[<anyone>] [<may>] only <play> <kind>", cost=2)
def _only(kind: t.Kind, details: t.Condition | None = None) -> t.Fit:
    return t.Fit("only", kind, details)


@grammar.phrase("statement", "[<anyone>] [<may>] only <play> <some_kind:kind> <details>")
def _only_which(kind: t.Kind, details: t.Condition) -> list[t.Fit]:
    """ "You can only play a heart on a seven" may limit the heart or the seven."""
    limited = [_only(kind, details)]
    return [*limited, nothing_else(kind, details)] if isinstance(details, t.Beneath) else limited


@grammar.phrase(
    "statement",
    "<anyone> <may> only <matching> (with | by <play> | using) <some_kind>"
    "| only <some_kind> <may> <matching>"
    "| <anyone> need <some_kind> to <matching>",
)
def _only_with(matching: t.Condition, some_kind: t.Kind) -> t.Fit:
    return nothing_else(some_kind, matching)


grammar.add(
    "statement",
    "[the] <feature> <may> only (change | be (changed | switched)) (with | by) <some_kind>",
    lambda feature, some_kind: nothing_else(some_kind, t.Different(feature)),
)


@grammar.phrase("statement", "<some_kind:kind> <must> follow <target:details>")
def _must_follow(kind: t.Kind, details: t.Condition) -> list[t.Fit]:
    """Between two halves of the pack, both readings come to taking turns."""
    halves = isinstance(details, t.Beneath) and members(kind) == PACK - members(details.kind)
    return [nothing_else(kind, details)] if halves else _only_which(kind, details)


@grammar.phrase("statement", "[playing] <detailed:play> be (only <ok> | <ok> only) <cue>")
@grammar.phrase("statement", "<gerund> <matching:play> (be only <ok> | only (count | work)) <cue>")
def _only_if(play: t.Condition, cue: Cue) -> t.Fit | None:
    if cue.trigger or cue.lead != "when" or cue.test is None or t.HandSize() in walk(cue.test):
        return None
    return cannot(t.AllOf((play, t.Not(cue.test))))


# What the card to come must be. The cue says when.
def _must(test: t.Condition, subject: Subject = "") -> Order:
    return Order(MustPlay(test), subject, "must")


grammar.add(
    "demand",
    "<must> (be <played:test> | <matching:test>)",
    lambda test: test,
)
grammar.add(
    "demand",
    "<must> (be <limit> | go (<limit> | <sorts:limit>))",
    lambda limit: this(kind_of(limit)),
    1,
)
grammar.add("demand", "<may> only be <played>", lambda played: played)
grammar.add(
    "order", "([every | each | all] card [<played_verb>] | everything) <demand:test>", _must
)
grammar.add("order", "(it | <your> card) <demand:test>", _must, cost=3)
grammar.add(
    "pair",
    "after <some_kind> [,] <demand>",
    lambda some_kind, demand: (Cue(t.Plays(), this(some_kind), lead="after"), _must(demand)),
)
grammar.add(
    "order",
    "[the] next (card | one) [<played_verb>] <demand>",
    lambda demand: _must(demand, "next"),
    cost=1,
)
grammar.add(
    "order",
    "(only | nothing but) <some_kind> [<may> <goes> | [be] <ok>]",
    lambda some_kind: _must(this(some_kind)),
    cost=2,
)
grammar.add("order", "only <played:test> <may> be <played_verb>", _must, cost=3)
grammar.add("order", "[<subject>] <may> only <play> <played:test>", _must, cost=2)
grammar.add(
    "pair",
    "(lock | freeze | fix) the <feature> [in] <spell>",
    lambda feature, spell: (_must(t.Same(feature)), spell),
)
grammar.add(
    "order",
    "the <feature> <must> (change | switch | be different)",
    lambda feature: _must(t.Different(feature), "next"),
)
grammar.add(
    "order",
    "the <feature> <must> (stay | be) the same",
    lambda feature: _must(t.Same(feature), "next"),
)
grammar.add(
    "deed",
    "(go | play | stay) (<sorts> | <limit:sorts>)",
    lambda sorts: MustPlay(this(kind_of(sorts))),
    cost=4,
)
grammar.add(
    "deed", "<heading>", lambda heading: (test := step((">=", 1), heading)) and MustPlay(test), 5
)
grammar.add(
    "pair",
    "([the] [next] card [<played_verb>] <onto> | whatever (follow | <goes> <onto>)) <some_kind>"
    "<demand>",
    lambda some_kind, demand: (
        Cue(t.Plays(), this(some_kind), lead="after"),
        _must(demand, "next"),
    ),
)
grammar.add(
    "pair",
    "in <suit> [,] <order>",
    lambda suit, order: (
        (Cue(None, both(this(kind_of(suit)), t.Same("suit")), "you", "when"), order)
        if isinstance(order.deed, MustPlay)
        else None
    ),
)
grammar.add("order", "only <relations:test> [card] [[be] <ok>]", _must, cost=4)


grammar.add(
    "deed",
    "(stay | keep | be) <relations>",
    lambda relations: MustPlay(relations) if isinstance(relations, t.Compare) else None,
    cost=5,
)
grammar.add(
    "just_played",
    "<number> [card] <of_one> <feature> [<in_a_row>]",
    lambda number, feature: t.Compare(t.InARow(feature), ">=", number) if number > 1 else None,
)
grammar.add(
    "just_played",
    "<number> <plural> <item> [<in_a_row>]",
    lambda number, item: (
        both(*(t.Beneath(kind_of(item), depth) for depth in range(number)))
        if 1 < number <= MAX_DEPTH
        else None
    ),
)


@grammar.phrase("pair", "after <just_played> [,] <order>", cost=-4)
def _after_so_many(just_played: t.Condition, order: Order) -> tuple[Cue, Order] | None:
    """Before a demand, "after three of the same suit" counts cards and names no rank."""
    demands = isinstance(order.deed, MustPlay)
    return (Cue(t.Plays(), just_played, lead="after"), order) if demands else None


@grammar.phrase(
    "statement",
    "<anyone> <may> only <matching> ((if | when) <test> | with <relations:test>)",
)
def _match_only_if(matching: t.Condition, test: t.Condition) -> t.Fit | None:
    """ "You can only follow suit with a higher card"."""
    return None if t.HandSize() in walk(test) else cannot(both(matching, t.Not(test)))
