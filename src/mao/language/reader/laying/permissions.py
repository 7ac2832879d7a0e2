"""The usual matching, by suit or rank, put another way: "suits don't matter, just colours"."""

from typing import Literal

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet
from mao.language.limits import MAX_DEPTH
from mao.language.reader.laying.fits import ANY, compares
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    Aside,
    Cue,
    Forbids,
    Replaces,
    Wraps,
    substitute,
    this,
)
from mao.language.reader.machinery.sets import kind_of
from mao.language.reader.sentences.statements import HELD

_RANK, _SUIT = t.Same("rank"), t.Same("suit")


class _Change(t.Part, frozen=True):
    """A way to match that is dropped, that is all there is, or that is kept as well.

    One that is only denied ("no numbers") may be about something else, unless more is said.
    """

    how: Literal["dropped", "denied", "only", "kept"]
    way: t.Condition


def _exactly(*ways: t.Condition) -> t.Fit:
    return t.Fit("exactly", ANY, ways[0] if len(ways) == 1 else t.AnyOf(ways))


grammar.add(
    "way_to_match",
    "[<gerund> (match | follow) [by | on] | [the] same] [the] <feature>",
    lambda feature: t.Same(feature),
)
grammar.add(
    "ways_to_match",
    "<way_to_match> [(or | and) <way_to_match:other>]",
    lambda way_to_match, other=None: t.AnyOf((way_to_match, other)) if other else way_to_match,
)
grammar.add(
    "ways_to_match", "<relations>", lambda relations: relations if compares(relations) else None, 1
)
for _how, _pattern in (
    (
        "dropped",
        "<way_to_match:way> ((do not | no longer) (matter | count [as a match] | work)"
        "| not [good] enough | be (out | irrelevant | cancelled | canceled | gone"
        "| not [good] enough | no longer"
        "(enough | a match))) [<any_more>] | (forget [about] | ignore | no [more] <gerund>"
        "| never mind) <way_to_match:way> [<any_more>]",
    ),
    ("denied", "(no [more] | not | instead of | rather than) <way_to_match:way> [<any_more>]"),
    (
        "only",
        "(only | just) <ways_to_match:way> [matter | do | count] | <ways_to_match:way> (only"
        "| be in | be all that (matter | count)) | [<anyone>] [<must> | <may> only] [just | only]"
        "(match | follow | go by | play) [by | on] <ways_to_match:way> [only | instead]",
    ),
    (
        "kept",
        "<way_to_match:way> still (work | count | be <ok>) | <way_to_match:way> be still <ok>"
        "| <anyone> <may> still (match | follow) [by | on] <way_to_match:way>",
    ),
):
    grammar.add("change_of_way", _pattern, lambda way, how=_how: _Change(how, way))
grammar.add(
    "changes_of_way",
    "<change_of_way> [now] [[<pauses>] [and | but | so] <changes_of_way>]",
    lambda change_of_way, changes_of_way=(): (
        (change_of_way, *changes_of_way) if len(changes_of_way) < 3 else None
    ),
)


@grammar.phrase("statement", "<changes_of_way:changes>", cost=-2)
def _rematched(changes: tuple[_Change, ...]) -> t.Fit | None:
    dropped = {change.way for change in changes if change.how in ("dropped", "denied")}
    named = [change.way for change in changes if change.how in ("only", "kept")]
    ways = [one for way in named for one in (way.conditions if isinstance(way, t.AnyOf) else [way])]
    if all(change.how == "denied" for change in changes):
        return None
    if not dropped <= {_RANK, _SUIT} or dropped & set(ways):
        return None
    if not any(change.how == "only" for change in changes):
        # With suits gone and nothing in their place, ranks alone or anything at all may fit.
        return _exactly(_SUIT) if dropped == {_RANK} and set(ways) <= {_SUIT} else None
    if not dropped:
        return None
    # A colour takes the place of the suit, and leaves the rank alone.
    if t.Same("colour") in ways and _RANK not in dropped:
        ways.append(_RANK)
    return _exactly(*dict.fromkeys(ways))


grammar.add(
    "statement",
    "only <way_to_match> (matter | count [as a match]) | (card | <anyone>) (<may> only | only)"
    "(match | fit) (by | on) <way_to_match>",
    lambda way_to_match: _exactly(way_to_match) if way_to_match in (_RANK, _SUIT) else None,
    cost=3,
)

grammar.table(
    "earlier",
    {
        "the (card | one) <beneath> the top [card | one] | the [card] (second | 2nd) [card] (from"
        "[the] top | down)": 2
    },
)


@grammar.phrase("statement", "<free_to> (match | <play> <onto>) <earlier> [too | as well]", cost=1)
def _or_deeper(earlier: int) -> t.Fit | None:
    ways = t.AnyOf((t.Same("rank", earlier), t.Same("suit", earlier)))
    return t.Fit("can", ANY, ways) if earlier > 1 else None


@grammar.phrase(
    "statement",
    "[<anyone>] [<must>] (match | <play> <onto>) <earlier> [,] (not | instead of | rather than)"
    "<last_one>",
)
def _deeper(earlier: int) -> t.Fit | None:
    return _exactly(t.Same("rank", earlier), t.Same("suit", earlier)) if earlier > 1 else None


@grammar.phrase(
    "statement",
    "[a | any] <feature> [that be] [anywhere] (in | among | from) the (last"
    "| top) <number> card <suffices>"
    "| <free_to> match the <feature> of any of the (last | top) <number> card",
)
def _any_recent(feature: t.Feature, number: int) -> t.Fit | None:
    ways = tuple(t.Same(feature, depth) for depth in range(1, min(number, MAX_DEPTH + 1) + 1))
    return t.Fit("can", ANY, t.AnyOf(ways)) if number > 1 else None


grammar.add(
    "statement",
    "((whatever | whichever | the) <feature> [that] (get | be) (turned (up | over)"
    "| flipped) (at the (start"
    "| beginning) | first) | the <feature> of <first_card>) <wild> [for (that"
    "| the [whole]) round | all round]",
    lambda feature, wild: replace(wild, kind=ANY, condition=t.SameAs(feature)),
)

grammar.add(
    "statement",
    "<free_to> match [by | on] [the] <feature> , <feature:second> [,] or <feature:third>",
    lambda **features: t.Fit("can", ANY, t.AnyOf(tuple(map(t.Same, features.values())))),
)
grammar.table(
    "piece",
    {
        "[a] ace (follow | go on | come after) [a] king | king [- | to] ace wrap [round"
        "| around]": Wraps()
    },
    cost=2,
)

# Taking turns
grammar.synonyms(alternate="[<must>] (alternate | take turns)")
grammar.add(
    "statement",
    "[the] <feature> <must> (alternate | take turns) | [<anyone> <must>] alternate [the] <feature>",
    lambda feature: _exactly(t.Different(feature)),
)


@grammar.phrase(
    "statement",
    "<item> and <item:other> <alternate> | [<anyone> <must> | card <must>] alternate [between]"
    "<item> (and | , | or) <item:other>"
    "| <item> [,] <item:other> [,] <item:again> [[,] <item:once_more>] <pauses> [it"
    "| they] <must> alternate",
)
def _alternating(item: CardSet, other: CardSet, **again: CardSet) -> t.Fit | None:
    if item != PACK - other or not set(again.values()) <= {item, other}:
        return None
    if len({suit for _, suit in item}) == 2 and len(item) == len(other):
        return _exactly(t.Different("colour"))
    return _in_a_cycle((item, other))


def _in_a_cycle(sets: tuple[CardSet, ...], *besides: t.Condition) -> t.Fit:
    steps = zip(sets, (*sets[1:], sets[0]), strict=True)
    cases = (t.AllOf((this(kind_of(new)), t.Beneath(kind_of(old)))) for old, new in steps)
    return _exactly(*besides, *cases)


grammar.add(
    "cycle",
    "<suit> [(, | = | - | [,] then | [,] [and] [then] [back] to) <cycle>]",
    lambda suit, cycle=(): (suit, *cycle) if len(cycle) < 5 else None,
)


@grammar.phrase(
    "statement",
    "[no more (following | matching) suit <pauses>] [the] suit [<must>] [now]"
    "((go | run | rotate) (in (a cycle | order | this order) | round) | cycle) [now] [<pause>]"
    "<cycle>",
)
def _cycle(cycle: tuple[CardSet, ...]) -> t.Fit | None:
    """It takes the place of following suit. A card of the same rank still fits."""
    suits = cycle[:4]
    if len(set(suits)) < 4 or cycle[4:] not in ((), suits[:1]):
        return None
    return _in_a_cycle(suits, _RANK)


grammar.table(
    "piece",
    {
        "[not] even ((of | in | with) the same (suit | colour) | (if | when | though) ((it"
        "| they | the suit) (match | fit | would fit) | (it | they) be the same suit))"
        "| (whatever | no matter | regardless of) the suit": Aside("despite")
    },
    cost=2,
)
grammar.table("piece", {"nothing else (work | go | count | will do | [be] <ok>)": Replaces()})


@grammar.phrase(
    "held_test",
    "(you | they) [only | still] (have [got] [only] | hold | be (holding | on)) <hand>",
)
def _held(hand: t.Condition) -> t.Condition | None:
    counted = isinstance(hand, t.Compare) and isinstance(hand.number, int) and hand.number > 0
    return substitute(hand, t.HandSize(), HELD) if counted else None


grammar.add(
    "held_test",
    "(you | they) (be | get) down to <number> [card]",
    lambda number: t.Compare(HELD, "<=", number) if number else None,
)
grammar.table("held_test", {"(you | they) be (on | down to) <last_card>": t.Compare(HELD, "=", 1)})
grammar.add(
    "held_cue",
    "(if | when | while | once | as long as) <held_test>",
    lambda held_test: Cue(None, held_test, lead="when"),
)
grammar.add(
    "held_cue",
    "[anyone | [a | any] player] (with | on | holding) <hand>",
    lambda hand: (test := _held(hand)) and Cue(None, test, lead="when"),
)
grammar.add(
    "held_cue",
    "(unless | until) <held_test>",
    lambda held_test: Cue(None, t.Not(held_test), lead="except"),
)


@grammar.phrase(
    "pair",
    "(<statement:rule> | <forbidding:rule>) [,] <held_cue> | <held_cue> [,] (<statement:rule>"
    "| <forbidding:rule>)",
)
def _by_the_hand(rule: t.Rule | Forbids, held_cue: Cue) -> tuple[t.Rule | Forbids, Cue] | None:
    """What a player may lay depends on what they hold before laying it."""
    is_fit = isinstance(rule.rule if isinstance(rule, Forbids) else rule, t.Fit)
    return (rule, held_cue) if is_fit else None
