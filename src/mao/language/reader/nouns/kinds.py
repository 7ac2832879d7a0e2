"""Kinds of card: "red 3s", "J or K", "any club but a face card"."""

from collections.abc import Iterator

from mao.language import tree as t
from mao.language.cardsets import COLOURS, EVENS, FACES, ODDS, PACK, PRIMES, CardSet
from mao.language.errors import Unreadable
from mao.language.reader.machinery.matcher import NOTHING, Found, Search, grammar
from mao.language.reader.machinery.sets import JOKER, kind_of, members
from mao.model.cards import RANK_NAMES, RANKS, SUIT_NAMES

_RANKS = {name: rank for rank, name in RANK_NAMES.items()} | {str(n): n for n in range(2, 11)}
_STRESSED = frozenset({"of", "on", "with", "though", "in", "without", "the", "a"})
_CARD_WORDS = {*_RANKS, *COLOURS, *(name[:-1] for name in SUIT_NAMES.values()), "card"}
grammar.know(_RANKS)


def _ranks(*ranks: int) -> CardSet:
    return members(t.Cards(ranks)) if ranks else frozenset()


def _is_list(cards: CardSet) -> bool:
    ranks = {rank for rank, _ in cards}
    return len(ranks) > 3 and max(ranks) - min(ranks) >= len(ranks)


@grammar.finder("rank", _RANKS)
def _rank(search: Search, at: int) -> Iterator[Found]:
    return (Found(at + 1, _RANKS[word]) for word in search.senses[at] if word in _RANKS)


@grammar.finder("rank", ["a"])
def _capital_a(search: Search, at: int) -> Iterator[Found]:
    """In mid-sentence, an "A" is hardly the article."""
    if (
        at
        and search.senses[at] & {"a"}
        and search.typed(at, at + 1) == "A"
        and not search.text.isupper()
    ):
        yield Found(at + 1, 1, 2)


grammar.synonyms(
    article="a | the | any [other] | (every | each) [single] | all [the | of the | your]"
    "| another | other"
    "| your | their | (one | any | either | each | both | any one) of the | either [a | the]"
    "| both [the] | some | any (kind | sort) of | any old",
    listing="[,] (or | and | nor) | and or",
    but="[,] (except [for] | but [not] | apart from | other than | besides | excluding"
    "| with the exception of | bar"
    "| not counting | (that | which) (be not | aint) | not [including] | minus | and not"
    "| save [for] | aside from | barring | (that | which) be no | but no)"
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
        "<not_adverb> even [numbered | value | valued | rank]": _ranks(*EVENS),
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


@grammar.phrase("sorts", "<colour> or <colour:other> <no_place>")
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
grammar.add("noun", "<suits> [card | one]", lambda suits: suits)
grammar.add(
    "noun", "<suit:suits> (face | picture | court) card", lambda suits: suits & _ranks(*FACES)
)
grammar.add(
    "plural_ranks",
    "<plural> <rank> (<plural_ranks> | [<listing>] <plural> <rank:last>)",
    lambda rank, plural_ranks=frozenset(), last=0: _ranks(rank) | (plural_ranks or _ranks(last)),
)
grammar.add(
    "noun",
    "<plural_ranks>",
    lambda plural_ranks: plural_ranks if len(plural_ranks) > 8 else None,
    cost=1,
)
# With no commas, numbers that climb one by one may be a sequence.
grammar.add(
    "noun", "<bare_ranks>", lambda bare_ranks: bare_ranks if _is_list(bare_ranks) else None, cost=4
)
grammar.add(
    "noun",
    "<rank> <rank:second> [<rank:third>] (or | and) <rank:last>",
    lambda rank, second, last, third=None: _ranks(rank, second, last, third or last),
    cost=5,
)
grammar.add("noun", "<suits> suit [card]", lambda suits: suits, cost=1)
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
grammar.add(
    "noun",
    "(number | numbered) card [that be] <limit>",
    lambda limit: limit & _NUMBER_CARDS or None,
)
grammar.add(
    "kind",
    "(every | any | all | each) suit <but> <suits>",
    lambda suits: kind_of(PACK - suits) if suits != PACK else None,
)
grammar.table("item", {"[<article>] joker [card]": JOKER}, cost=1)
grammar.add(
    "noun",
    "multiple of <number>",
    lambda number: _ranks(*RANKS[number - 1 :: number]) if number > 1 else None,
)
grammar.table("noun", {"numbers": _NUMBER_CARDS}, cost=1)
grammar.table("item", {"a number": _NUMBER_CARDS}, cost=6)


@grammar.phrase("item", "[<article>] [<sorts>] <noun>", cost=1)
@grammar.phrase("item", "[<article>] [<sorts>] <noun> (of | in) <suits>", cost=1)
@grammar.phrase("item", "the <ranks:noun> (if | off) <suits>", cost=0)
@grammar.phrase("item", "[<article>] (<ranks:noun> <sign> | <named:noun>) <suit:suits>", cost=1)
@grammar.phrase("item", "[<article>] <sorts> [card | one | number] [(of | in) <suits>]", cost=1)
@grammar.phrase(
    "item",
    "[<article>] card [(of | in | from) ([the suit of] <suits> | the <suits> suit)] | anything"
    "| (any card | anything) (at all | whatsoever)",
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
    "[<article>] card (with | of | showing | that (have | show)) [a | the] (<sorts> [number"
    "| colour | value | on it] | (number | value | rank) <ranks:noun> [on it])",
    _item,
)
grammar.add("item", "(anything | something | [<article>] card [that be]) <sorts>", _item, cost=2)
grammar.add(
    "item",
    "[<article>] <ranks> of any (suit | colour) | [<article>] <ranks> of anything"
    "| [<article>] <ranks> [,] (any | whatever [the] | no matter (the | what | which)"
    "| [it] do not matter (the | what | which) | regardless of [the] | in any"
    "| of whatever) (suit | colour) [,] | [<article>] <ranks> [,] (suit"
    "| colour) do not matter [,]",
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


@grammar.phrase("kind", "[<article>] (special | power | action | trick | magic) card")
def _undefined() -> t.Kind:
    raise Unreadable('Tables differ on those cards. List them: "a two, an eight or a jack".')


@grammar.phrase(
    "kind", "<item> [,] (including | incl [.]) (<items> | <bare_ranks:items>) [,]", cost=1
)
def _including(item: CardSet, items: CardSet) -> t.Kind | None:
    return kind_of(item) if items < item else None


@grammar.phrase("kind", "<item> (, | : | -) [ie | so | that be] (<items> | <bare_ranks:items>) [,]")
def _spelt_out(item: CardSet, items: CardSet) -> t.Kind | None:
    # Lists of the odd and even cards often stop at ten, and then the list is what is meant.
    numbered = item in (_ranks(*EVENS), _ranks(*ODDS)) and items == item - _ranks(*FACES)
    if len(item) > 4 and item < items == _ranks(*{rank for rank, _ in item}):
        return kind_of(item)  # only the ranks are spelt out
    return kind_of(items) if (item == items or numbered) and len(item) > 4 else None


@grammar.phrase("bare_ranks", "<rank> (<bare_ranks> | [and | or] <rank:last>)")
def _bare_ranks(rank: int, bare_ranks: CardSet = frozenset(), last: int = 0) -> CardSet:
    return _ranks(rank) | (bare_ranks or _ranks(last))


@grammar.phrase(
    "kind",
    "[<article>] <sorts> [card | number] , [and] ace (count | included) [too] [,]"
    "| [<article>] <sorts> [card | number] [,] including [the] ace [,]",
)
def _with_aces(sorts: CardSet) -> t.Kind | None:
    return kind_of(sorts | _ranks(1)) if sorts == _ranks(*FACES) else None


@grammar.phrase(
    "kind",
    "<item> , [and] [the] ace (count | included) [too] [,] | <item> [,] including [the] ace [,]",
    cost=1,
)
def _low_with_aces(item: CardSet) -> t.Kind | None:
    """The low cards hold the aces already."""
    return kind_of(item) if _ranks(1, 2) <= item and not item & _ranks(13) else None


grammar.add("kind", "<item> of (yours | your own)", lambda item: kind_of(item), cost=1)


@grammar.phrase("some_kind", "<kind>")
def _some_kind(kind: t.Kind) -> t.Kind | None:
    """A kind that leaves some cards out."""
    return None if kind == t.Cards() else kind


@grammar.finder("not_adverb", [NOTHING])
def _not_adverb(search: Search, at: int) -> Iterator[Found]:
    """The "even" of "no tens on fives, even of the same suit" is no sort of card."""
    words = [token.word for token in search.tokens[max(at - 1, 0) : at + 2]]
    stresses = words[1:2] == ["even"] and words[-1] in _STRESSED
    after_cards = any(senses & _CARD_WORDS for senses in search.senses[:at])
    if not (stresses and after_cards and words[0] in (",", "not", "-")):
        yield Found(at, True)


grammar.silence("not_adverb")
grammar.add("limit", "<lower> than or equal to [a] <rank>", lambda rank: _ranks(*RANKS[:rank]))
grammar.add(
    "limit", "<higher> than or equal to [a] <rank>", lambda rank: _ranks(*RANKS[rank - 1 :])
)
grammar.table("noun", {"jack queen king": _ranks(*FACES)}, cost=5)
grammar.add("noun", "<suit> (number | numbered) card", lambda suit: suit & _NUMBER_CARDS)
