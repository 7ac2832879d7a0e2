"""What the top few cards make together: rows, straights and sequences."""

import re
from collections.abc import Iterator
from typing import Literal

from mao.language import tree as t
from mao.language.cardsets import CardSet
from mao.language.errors import Unreadable
from mao.language.limits import MAX_DEPTH
from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.pieces import Cue, both
from mao.language.reader.machinery.sets import kind_of
from mao.language.reader.occasions.relations import Amount, step

grammar.table("whole_card", {"card": "card"})
grammar.synonyms(of_one="(of | in | with) ([the] same | a | one | a single | any | matching)")
grammar.add("length", "<number>", lambda number: (">=", number))
grammar.add(
    "length", "<number> (or more | plus) | at least <number>", lambda number: (">=", number)
)
grammar.add("length", "it <number>", lambda number: ("=", number), cost=-1)
grammar.add("length", "exactly <number>", lambda number: ("=", number))
grammar.add("length", "[the | a] <ordinal>", lambda ordinal: ("=", ordinal))


@grammar.phrase(
    "pattern",
    "<length> [card | one] (<of_one> <feature> [be <played_verb>] <in_a_row> | <in_a_row> <of_one>"
    "<feature>) | <length> (consecutive | straight | successive) card <of_one> <feature>"
    "| <length> (same | matching) <feature> [card] <in_a_row> | <length> (consecutive | successive)"
    "card be [all] [of] the same <feature> | <length> (consecutive | straight) same <feature>"
    "[card] | [the] same <feature> [be <played_verb>] [for] <length> (times | time | card)"
    "<in_a_row> | <length> [card] <in_a_row> [be] [all] [of] [the] same <feature>"
    "| <length> of its <feature> <in_a_row> | <length> ([card] <of_one> <feature>"
    "| (same | matching) <feature> [card]) (on top | together | <on_the_pile>)"
    "| a (streak | row | chain | string) of <length> [card] <of_one> <feature>",
)
@grammar.phrase("pattern", "<length> [card] of a kind [<in_a_row> | <on_the_pile>]")
def _run(length: Amount, feature: t.Feature = "rank") -> t.Condition | None:
    return t.Compare(t.InARow(feature), *length) if length[1] > 1 else None


@grammar.phrase("pattern", "a run of <length> [card] <of_one> <feature>")
def _run_or_straight(length: Amount, feature: t.Feature) -> list[t.Condition | None]:
    """To many players, a run in one suit also climbs or falls."""
    run = _run(length, feature)
    return [run, *([both(run, _straight(length))] if run and feature == "suit" else [])]


grammar.add(
    "pattern",
    "[the] same <feature> [be <played_verb>] (twice [<in_a_row>] | back to back)"
    "| back to back <feature> | [the] (exact same | same exact | identical | same)"
    "<whole_card:feature> twice [<in_a_row>]",
    lambda feature: t.Same(feature),
)
grammar.table(
    "pattern",
    {
        "[a | any | every | each | the second [card | half] of a] pair [<on_the_pile>] | a double"
        "| doubles": t.Same("rank"),
        "[a] (triple | triplet) | trips": t.Compare(t.InARow("rank"), ">=", 3),
        "[a | any | every | each] sandwich": t.AllOf((t.Different("rank"), t.Same("rank", 2))),
    },
)


@grammar.phrase("pattern", "<length> <item> [be <played_verb>] <in_a_row>")
@grammar.phrase("pattern", "<length> (consecutive | straight | successive) <item>")
@grammar.phrase("pattern", "a (streak | row | chain | string) of <length> <item>")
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
@grammar.phrase("pattern", "<item:c> <onto> <item:b> <onto> <item:a>")
@grammar.phrase(
    "pattern",
    "[the sequence] <item:a> [, | -] <item:b> [, | - | and] <item:c> in (that | this) order",
)
@grammar.phrase("pattern", "the sequence [<item:a> [, | -]] <item:b> [, | -] <item:c>")
def _sequence(b: CardSet, c: CardSet, a: CardSet | None = None) -> t.Condition | None:
    if a and a != c and b == a | c:
        return None  # "red on red or black on black" is two cases
    return both(*(t.Beneath(kind_of(s), depth) for depth, s in enumerate((c, b, a)) if s))


@grammar.phrase(
    "pattern",
    "<item:a> and <item:b> [,] [in] (either | any) order [,] [<then>] <item:c>",
)
def _either_order(a: CardSet, b: CardSet, c: CardSet) -> t.Condition | None:
    one, other = _sequence(b, c, a), _sequence(a, c, b)
    return t.AnyOf((one, other)) if one and other else None


grammar.table(
    "climb",
    {
        "[go] up | ascending | rising | increasing | upwards | counting up": "up",
        "[go] down | descending | falling | decreasing | downwards | counting down": "down",
        "[go] (up or down | down or up) | [in] either (way | direction)": "either",
    },
)


@grammar.phrase(
    "pattern",
    "[a | any | every] [<climb>] (straight | run | sequence) of <length> [card] [[,] <climb>]"
    "| [a] <length> card [<climb>] (straight | run | sequence) [<climb>]"
    "| <length> (consecutive (number | rank | value) | (card | number) in (sequence"
    "| [numerical] order)) [<in_a_row>] [[,] <climb>]"
    "| <length> card in (a (straight | run | sequence) | <climb> order)"
    "| <length> card [<in_a_row>] [that] <climb> (by (one | 1) | one (at a time | by one)"
    "| in (order | sequence))",
)
def _straight(
    length: Amount, climb: Literal["up", "down", "either"] = "either"
) -> t.Condition | None:
    return t.Compare(t.Straight(climb), *length) if length[1] > 1 else None


@grammar.phrase(
    "test",
    "the (number | card | value | rank) go <way:first> [,] (and [then] | then) [back] <way:second>"
    "[again]",
)
def _zigzag(first: int, second: int) -> t.Condition | None:
    if not first or not second:
        return None
    before = t.Compare(t.Value(1), ">" if first > 0 else "<", t.Value(2))
    return both(before, step((">=", 1), second))


grammar.add(
    "pattern",
    "[a] <feature> sandwich",
    lambda feature: t.AllOf((t.Different(feature), t.Same(feature, 2))),
)


@grammar.phrase("test", "the <feature> (go | make | follow) [the pattern] <letter_pattern>")
@grammar.phrase("pattern", "[a] <letter_pattern> [pattern] (with | of | in) [the] <feature>")
def _lettered(feature: t.Feature, letter_pattern: str) -> t.Pattern:
    return t.Pattern(feature, letter_pattern)


@grammar.finder("letter_pattern")
def _letter_pattern(search: Search, at: int) -> Iterator[Found]:
    if at < len(search.tokens) and re.fullmatch("a[ab][abc]{1,2}", word := search.tokens[at].word):
        yield Found(at + 1, word.upper())


grammar.table("pattern", {"two pairs <in_a_row>": t.Pattern("rank", "AABB")})
grammar.synonyms(then="[and] then | [be] followed by")
grammar.add(
    "pattern", "[go] [from] <colour:b> to <colour:c> | <colour:c> over <colour:b>", _sequence
)


@grammar.phrase("test", "<top_cards> (be | have | share) [all | both] [of] [the] same <feature>")
@grammar.phrase("test", "<top_cards> [all] (match in | share a) <feature>")
def _alike(top_cards: int, feature: t.Feature) -> t.Condition | None:
    return _run((">=", top_cards), feature)


grammar.add(
    "matching",
    "(match | share) the <feature> of the (previous | last) <number> [card]",
    lambda feature, number: _run((">=", number + 1), feature),
)


@grammar.phrase("test", "<top_cards> be (all | both) <item>")
def _all_of_a_kind(top_cards: int, item: CardSet) -> t.Condition | None:
    return _run_of((">=", top_cards), item)


grammar.table(
    "pattern",
    {
        "[all] (four | 4) [different] suit <in_a_row> | one of each suit <in_a_row>"
        "| a rainbow of suit": t.Pattern("suit", "ABCD"),
        "(three | 3) different suit <in_a_row>": t.Pattern("suit", "ABC"),
    },
)
grammar.add(
    "pattern",
    "<number> [card <in_a_row> (of | in | with)] alternating <feature> [<in_a_row>]",
    lambda number, feature: t.Pattern(feature, ("AB" * 4)[:number]) if 2 < number < 8 else None,
)


@grammar.phrase(
    "matching", "(break | end) a (run | streak | chain) of <length> [card] <of_one> <feature>"
)
def _breaks(length: Amount, feature: t.Feature) -> t.Condition | None:
    sign, cards = length
    if sign != ">=" or not 1 < cards <= MAX_DEPTH:
        return None
    return t.Pattern(feature, "A" * cards + "B")


@grammar.phrase(
    "earlier_run", "the (previous | last) <number> card (be | have been) [both | all] <item>"
)
def _before(number: int, item: CardSet) -> t.Condition | None:
    depths = range(1, min(number, MAX_DEPTH + 1) + 1)
    return both(*(t.Beneath(kind_of(item), depth) for depth in depths))


grammar.add(
    "pattern",
    "<item> (<onto> | after) <number> <item:under> [<in_a_row>]",
    lambda item, number, under: (
        both(t.Beneath(kind_of(item), 0), _before(number, under)) if number > 1 else None
    ),
)
grammar.add("pattern", "[go] from <item:b> to <item:c>", _sequence, cost=1)
grammar.add("pattern", "[go] <suit:b> to <suit:c>", _sequence, cost=1)
grammar.add("length", "more than <number>", lambda number: (">=", number + 1))


@grammar.phrase(
    "pattern",
    "<number> card [<in_a_row>] [that be | be | with | of] [all] different <feature> [<in_a_row>]",
)
@grammar.phrase(
    "pattern",
    "[all] <number> [different] <feature> in (<top_cards:cards>| <number:cards> card) [<in_a_row>]",
)
@grammar.phrase(
    "test",
    "<top_cards:number> (be | have) [all] [of] [a] different <feature> | <top_cards:number>"
    "all have [a] different <feature>",
)
@grammar.phrase("test", "<top_cards:cards> (be | have | show) [all] <number> [different] <feature>")
def _all_different(number: int, feature: t.Feature, cards: int | None = None) -> t.Pattern | None:
    return (
        t.Pattern(feature, "ABCDEF"[:number])
        if 1 < number < 7 and cards in (None, number)
        else None
    )


@grammar.phrase("pattern", "<number> card [<in_a_row>] <climb> [<in_a_row>]", cost=1)
def _climbing(number: int, climb: Literal["up", "down", "either"]) -> list[t.Condition | None]:
    """By one at a time, or by any step."""
    if climb == "either" or not 2 < number <= MAX_DEPTH:
        return []
    sign: Literal[">", "<"] = ">" if climb == "up" else "<"
    steps = (t.Compare(t.Value(depth), sign, t.Value(depth + 1)) for depth in range(number - 1))
    return [_straight((">=", number), climb), both(*steps)]


grammar.add(
    "test",
    "the <feature> (stay | be) the same (for <length> card | <length> times) [<in_a_row>]",
    _run,
)
grammar.add(
    "test",
    "the <number> card <beneath> (it | yours) be [both | all] [of] the same <feature> as (it"
    "| yours)",
    lambda number, feature: _run((">=", number + 1), feature),
)


@grammar.phrase(
    "pattern",
    "[go | jump | switch | move | change] from <item:b> to <item:c> [,] or (back [again]"
    "| vice versa | the other way (round | around))",
)
def _to_and_fro(b: CardSet, c: CardSet) -> t.Condition | None:
    one, other = _sequence(b, c), _sequence(c, b)
    return t.AnyOf((one, other)) if one and other else None


@grammar.phrase("pattern", "<number:first> <item:a> [in a row] [,] <then> <number:second> <item:b>")
def _blocks(first: int, a: CardSet, second: int, b: CardSet) -> t.Condition | None:
    if min(first, second) < 1 or first + second > MAX_DEPTH + 1:
        return None
    kinds = [kind_of(b)] * second + [kind_of(a)] * first
    return both(*(t.Beneath(kind, depth) for depth, kind in enumerate(kinds)))


grammar.add(
    "pattern",
    "count <climb> <length> [card] <in_a_row> | <length> [card | number] <in_a_row> count <climb>",
    _straight,
)
grammar.add("test", "(it | the (pile | card)) go <pattern>", lambda pattern: pattern, cost=1)
grammar.table(
    "test",
    {
        "the (number | value | rank) go up twice <in_a_row>": _zigzag(1, 1),
        "the (number | value | rank) go down twice <in_a_row>": _zigzag(-1, -1),
    },
)
grammar.add(
    "test", "both <top_cards> be <item> | <top_cards> be <item> , both [of them]", _all_of_a_kind
)
grammar.add(
    "act",
    "(be | youre) the <ordinal> (player | one) <in_a_row> (to | who) <play> <item> | (be"
    "| youre) the <ordinal> (player | one) (to | who) <play> <item> <in_a_row>",
    lambda ordinal, item: (run := _run_of(("=", ordinal), item)) and Cue(t.Plays(), run),
)
grammar.add("pattern", "one <item> <onto> another [one]", lambda item: _run_of((">=", 2), item))
grammar.add(
    "twins",
    "[a] <rank> <onto> [a | another] <rank:under>",
    lambda rank, under: rank if rank == under else None,
)
grammar.add(
    "pattern",
    "<twins> [, | or | , or] <twins:other> [,] (etc [.] | and so on | and so forth | or whatever)",
    lambda twins, other: t.Same("rank") if twins != other else None,
)
grammar.add("pattern", "<suit:a> [,] <suit:b> [,] <suit:c> <in_a_row>", _sequence)
grammar.add(
    "sort_row",
    "<singular> <sort> [[, | -] <sort_row>]",
    lambda sort, sort_row=(): (*sort_row, sort),
)


@grammar.phrase("pattern", "<sort_row>", cost=1)
def _alternating(sort_row: tuple[CardSet, ...]) -> t.Condition | None:
    """ "Odd, even, odd": no list of choices names one twice."""
    if not 2 < len(sort_row) <= MAX_DEPTH or len(set(sort_row)) != 2:
        return None
    return both(*(t.Beneath(kind_of(cards), depth) for depth, cards in enumerate(sort_row)))
