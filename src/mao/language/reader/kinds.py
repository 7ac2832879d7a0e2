"""Kinds of card: "red 3s", "J or K", "any club but a face card"."""

from collections.abc import Iterator

from mao.language import tree as t
from mao.language.cardsets import COLOURS, EVENS, FACES, ODDS, PACK, PRIMES, CardSet
from mao.language.reader.matcher import Found, Search, grammar
from mao.language.reader.sets import JOKER, kind_of, members
from mao.model.cards import RANK_NAMES, RANKS, SUIT_NAMES

_RANKS = {name: rank for rank, name in RANK_NAMES.items()} | {str(n): n for n in range(2, 11)}
grammar.know(_RANKS)


def _ranks(*ranks: int) -> CardSet:
    return members(t.Cards(ranks)) if ranks else frozenset()


@grammar.finder("rank", _RANKS)
def _rank(search: Search, at: int) -> Iterator[Found]:
    return (Found(at + 1, _RANKS[word]) for word in search.senses[at] if word in _RANKS)


grammar.synonyms(
    article="a | the | any [other] | (every | each) [single] | all [the | of the | your]"
    "| another | other"
    "| your | their | one of the | either [a | the] | both",
    listing="[,] (or | and | nor) | and or",
    but="[,] (except [for] | but [not] | apart from | other than | besides | excluding"
    "| with the exception of | bar"
    "| not counting | (that | which) (be not | aint) | not [including] | minus)"
    "| , no",
    higher="higher | above | over | bigger | greater | more | up | larger",
    lower="lower | below | under | smaller | less | down",
)
grammar.table("suit", {name[:-1]: members(t.Cards((), (s,))) for s, name in SUIT_NAMES.items()})
grammar.table("colour", {name: members(t.Cards((), suits)) for name, suits in COLOURS.items()})
grammar.table(
    "sort",
    {
        "face | picture | court | royal | royalty": _ranks(*FACES),
        "even [numbered | value | valued | rank]": _ranks(*EVENS),
        "odd [numbered | value | valued | rank]": _ranks(*ODDS),
        "prime [numbered]": _ranks(*PRIMES),
    },
)
grammar.add("sort", "<colour> [coloured | suit | suited]", lambda colour: colour)
grammar.add("sort", "non (<sort> | <suit:sort>)", lambda sort: PACK - sort)
_NUMBER_CARDS = _ranks(*range(2, 11))


@grammar.phrase("sorts", "<sort> [<sorts>]")
def _sorts(sort: CardSet, sorts: CardSet = PACK) -> CardSet | None:
    return sort & sorts or None


@grammar.phrase("sorts", "<colour> or <colour:other>")
def _either_colour(colour: CardSet, other: CardSet) -> CardSet:
    return colour | other


@grammar.phrase("ranks", "<rank> [(<listing> | <comma>) <ranks>]")
def _rank_list(rank: int, ranks: CardSet = frozenset()) -> CardSet | None:
    # A rank named twice is a sequence, not a choice.
    return None if _ranks(rank) & ranks else _ranks(rank) | ranks


@grammar.phrase("suits", "<suit> [(<listing> | <comma>) <suits>]")
def _suit_list(suit: CardSet, suits: CardSet = frozenset()) -> CardSet | None:
    return None if suit & suits else suit | suits


@grammar.phrase("span", "[from] [a] <rank> (to | through | - | up to) [a] <rank:high>")
@grammar.phrase("span", "between [a] <rank> and [a] <rank:high> [inclusive]")
def _span(rank: int, high: int) -> CardSet | None:
    # An ace counts 1, but "ten to ace" plainly puts it on top.
    if high == 1 and rank > 1:
        return _ranks(*range(rank, 14), 1)
    return _ranks(*range(rank, high + 1)) if high > rank + 1 else None


grammar.add("span", "<rank> ((or | and) <higher> | plus)", lambda rank: _ranks(*RANKS[rank - 1 :]))
grammar.add("span", "<rank> (or | and) <lower>", lambda rank: _ranks(*RANKS[:rank]))
grammar.add("limit", "<higher> [than] [a] <rank>", lambda rank: _ranks(*RANKS[rank:]))
grammar.add("limit", "<lower> [than] [a] <rank>", lambda rank: _ranks(*RANKS[: rank - 1]))
grammar.add(
    "noun", "(higher | bigger | greater) than [a] <rank>", lambda rank: _ranks(*RANKS[rank:])
)
grammar.add("noun", "(lower | smaller) than [a] <rank>", lambda rank: _ranks(*RANKS[: rank - 1]))
grammar.add("limit", "[of | worth] [a] <span>", lambda span: span)

grammar.add("noun", "[number] <ranks> [<singular> card]", lambda ranks: ranks)
# "Two cards" and "two hearts" are counts, but "jack cards" and "Q hearts" are not.
grammar.add("named", "<ranks>", lambda ranks: None if ranks & _NUMBER_CARDS else ranks)
grammar.add("noun", "<named> card", lambda named: named)
grammar.add("noun", "<suits> [card]", lambda suits: suits)
grammar.add("noun", "<span>", lambda span: span)
grammar.add("noun", "<suits> <ranks>", lambda suits, ranks: suits & ranks)
grammar.table(
    "noun",
    {
        "one eyed jack": members(t.Cards((11,), ("S", "H"))),
        "suicide king": members(t.Cards((13,), ("H",))),
        "(square number | perfect square)": _ranks(1, 4, 9),
        "fibonacci (number | card)": _ranks(1, 2, 3, 5, 8, 13),
    },
)
grammar.add("noun", "non <rank>", lambda rank: PACK - _ranks(rank))
grammar.table("noun", {"(number | numbered | pip) card": _NUMBER_CARDS})
grammar.table("item", {"[<article>] joker [card]": JOKER}, cost=1)
grammar.add(
    "noun",
    "multiple of <number>",
    lambda number: _ranks(*RANKS[number - 1 :: number]) if number > 1 else None,
)
grammar.table("noun", {"numbers": _NUMBER_CARDS}, cost=1)


@grammar.phrase("item", "[<article>] [<sorts>] <noun>", cost=1)
@grammar.phrase("item", "[<article>] [<sorts>] <noun> (of | in) <suits>", cost=1)
@grammar.phrase("item", "[<article>] (<ranks:noun> <sign> | <named:noun>) <suit:suits>", cost=1)
@grammar.phrase("item", "[<article>] <sorts> [card | one | number] [(of | in) <suits>]", cost=1)
@grammar.phrase(
    "item",
    "[<article>] card [(of | in | from) ([the suit of] <suits> | the <suits> suit)] | anything",
    cost=1,
)
@grammar.phrase(
    "item",
    "([<article>] [<sorts>] (card | number | <suit:suits>) | anything | something)"
    "[(that | which) be | with a (value | number | rank) | valued | worth | numbered] <limit:noun>",
    cost=1,
)
def _item(sorts: CardSet = PACK, noun: CardSet = PACK, suits: CardSet = PACK) -> CardSet | None:
    return sorts & noun & suits or None


# "Red and even" may be either sort or both. At the cost of two items, the readings tie.
grammar.add("item", "[<article>] <sort:sorts> and <sort:noun> [card]", _item, cost=2)
grammar.add(
    "item",
    "[<article>] <ranks> of any (suit | colour) | [<article>] <ranks> of anything"
    "| [<article>] <ranks> [,] (any | whatever the | no matter the) suit [,]",
    lambda ranks: ranks,
    cost=1,
)


@grammar.phrase("items", "<item> [(<listing> | <comma>) <items>]")
def _items(item: CardSet, items: CardSet | None = None) -> CardSet | None:
    if items is None:
        return item
    # Nobody lists a card twice, or lists the whole pack: such words mean something else.
    return None if item <= items or items <= item or item | items == PACK else item | items


@grammar.phrase("kind", "<items> [<but> <items:spared>]")
def _kind(items: CardSet, spared: CardSet | None = None) -> t.Kind | None:
    if spared and spared & JOKER and items == PACK:
        return t.Except(t.Cards(), kind_of(spared))
    if spared is not None and not (items & spared and items - spared):
        return None
    return kind_of(items - (spared or frozenset()))


@grammar.phrase("kind", "<items> (that | which) be [also] <item>")
def _narrowed(items: CardSet, item: CardSet) -> t.Kind | None:
    return kind_of(items & item) if items & item else None


@grammar.phrase(
    "kind",
    "[<article>] (special | power | action | trick | magic | wild | high | low) card (, | : | -)"
    "[ie | so] <items> [,]",
)
def _defined(items: CardSet) -> t.Kind:
    """Every table has its own power cards, so they must be listed."""
    return kind_of(items)


@grammar.phrase("kind", "<item> (, | : | -) [ie | so | that be] <items> [,]")
def _spelt_out(item: CardSet, items: CardSet) -> t.Kind | None:
    return kind_of(item) if item == items and len(item) > 4 else None


@grammar.phrase(
    "kind",
    "[<article>] <sorts> [card | number] , [and] ace (count | included) [too] [,]"
    "| [<article>] <sorts> [card | number] [,] including [the] ace [,]",
)
def _with_aces(sorts: CardSet) -> t.Kind | None:
    return kind_of(sorts | _ranks(1)) if sorts == _ranks(*FACES) else None


@grammar.phrase("some_kind", "<kind>")
def _some_kind(kind: t.Kind) -> t.Kind | None:
    """A kind that leaves some cards out."""
    return None if kind == t.Cards() else kind
