"""Words that point back: "a black one", "whoever played the queen"."""

from collections.abc import Iterator

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet
from mao.language.reader.machinery.matcher import NOTHING, Found, Search, grammar
from mao.language.reader.machinery.pieces import (
    Cue,
    Draw,
    Likewise,
    Misfit,
    MissTurn,
    Order,
    PlayerOf,
    both,
    holding,
    parts_of,
    this,
)
from mao.language.reader.machinery.sets import kind_of, members
from mao.language.reader.machinery.tokens import MARKS

# A kind of card


def _has_ranks(cards: CardSet) -> bool:
    return len({rank for rank, _ in cards}) < 13


grammar.add(
    "headword", "<colour> (<ranks> | <sort:ranks>) | <ranks> of <suit>", lambda ranks, **_: ranks
)
grammar.table("headword", {"(<colour> | a | any | the | top | last | previous) card": PACK})


@grammar.finder("one_of_those", ["one"])
def _one_of_those(search: Search, at: int) -> Iterator[Found]:
    """The ranks that "ones" stands for, after "red sevens"."""
    if "one" not in search.senses[at]:
        return
    for start in reversed(range(at - 1)):
        if named := [found for found in search.find("headword", start) if found.end < at]:
            ranks = max(named, key=lambda found: found.end).value
            if _has_ranks(ranks):
                yield Found(at + 1, ranks)
            return


@grammar.finder("those", ["one"])
def _those(search: Search, at: int) -> Iterator[Found]:
    """The cards that "ones" stands for in a later clause: "queens skip, red ones reverse"."""
    words = [token.word for token in search.tokens[: at + 1]]
    joints = [place for place, word in enumerate(words) if word in MARKS | {"and", "but"}]
    if not joints or words[-1] != "ones" or search.find("one_of_those", at):
        return
    for start in range(joints[-1]):
        if named := [found for found in search.find("item", start) if found.end <= joints[-1]]:
            cards = max(named, key=lambda found: found.end).value
            # "Red cards say hot, black ones cold" narrows nothing.
            if cards not in (PACK, *(found.value for found in search.find("sorts", start))):
                yield Found(at + 1, cards)
            return


grammar.add(
    "item",
    "[<article>] (<sorts> | <suit:sorts>) <those>",
    lambda sorts, those: sorts & those if sorts & those not in (frozenset(), those) else None,
    cost=-2,
)
grammar.add(
    "item",
    "[<article>] (<colour> | <suit:colour>) <one_of_those> | [<article>] <one_of_those> of"
    "<suit:colour>",
    lambda colour, one_of_those: colour & one_of_those or None,
    cost=-2,
)

# The player of one of the sentence's cards

grammar.add("referred", "<noun> | <sorts:noun> [card | one]", lambda noun: noun)
grammar.synonyms(
    whoever_played="(whoever | <the_player> [who | that]) [just | have] (<play> | <played_verb>"
    "| did) | the (player | owner) of"
)
grammar.add(
    "subject",
    "<whoever_played> (the | that) <referred> [down] | (the | that) <referred> player"
    "| whoever <referred> it be",
    lambda referred: PlayerOf(referred),
    cost=1,
)
grammar.table("subject", {"whoever [just] played <verb_next>": "latest"}, cost=2)
grammar.table(
    "subject",
    {
        "<whoever_played> the (top | new | newer | covering) (one | card)"
        "| <the_player> (cover | who (cover | covered)) [it] | whoever (cover | covered) it"
        "| <whoever_played> it last": "its player",
        "<whoever_played> the (bottom | covered | (one | card) <beneath> [it]) [one | card]"
        "| (whoever | <the_player> who) (be | get | got) covered": "previous",
    },
    cost=1,
)


def player_of(named: PlayerOf, cues: list[Cue]) -> t.Who:
    """Whether the card is the one just played or the one beneath. It must be only one of them."""
    tests = parts_of(both(*(cue.test for cue in cues)))
    places = [
        test.depth
        for test in tests
        if isinstance(test, t.Beneath) and members(test.kind) <= named.cards
    ]
    if places not in ([0], [1]):
        raise Misfit
    return "previous" if places == [1] else "you"


# A deed

grammar.table(
    "likewise",
    {
        "<say> (it | that | the same [thing]) (too | back | as well | after (you | them))"
        "| <say> the same [thing] | (repeat | echo) (it | that | you | them) [back]": Likewise(
            spoken=True
        ),
        "do (the same [thing] | likewise | (it | that) (too | back | as well))"
        "| copy (it | that | you | them) | join in": Likewise(),
    },
)
grammar.add(
    "order",
    "<subject> [<mood>] <likewise> | so (do | <must>) <subject> | <other:subject> (too | as well)",
    lambda subject, likewise=None, mood="": Order(likewise or Likewise(), subject, mood, True),
    cost=-1,
)


def likewise(order: Order, last: Order | None) -> Order:
    """The order with the deed before it in place of "the same"."""
    assert isinstance(order.deed, Likewise)
    sorts = t.MustSay if order.deed.spoken else t.Duty | Draw | MissTurn
    if last is None or not isinstance(last.deed, sorts) or last.subject == order.subject:
        raise Misfit
    if isinstance(last.deed, t.MustSay) and not isinstance(last.deed.words, t.Phrases | t.NameOf):
        raise Misfit  # "the same" of words that the first speaker chooses cannot be checked
    return replace(order, deed=last.deed)


# The cards after the first


@grammar.finder("after_first", ["after"])
def _after_first(search: Search, at: int) -> Iterator[Found]:
    """ "After that", when the text has named a first card and no second."""
    said = {token.word for token in search.tokens[:at]}
    words = [token.word for token in search.tokens[at : at + 2]]
    if words == ["after", "that"] and said & {"first", "1st"} and not said & {"second", "2nd"}:
        yield Found(at + 2, True)


grammar.silence("after_first")
grammar.add(
    "pattern",
    "<item> (<after_first> | after the first [one])",
    lambda item: both(this(kind_of(item)), t.Compare(t.SoFar(kind_of(item)), ">=", 2)),
)


@grammar.finder("after_one_left", [NOTHING])
def _after_one_left(search: Search, at: int) -> Iterator[Found]:
    """Takes no words: the text has spoken of the card before the last."""
    earlier = (search.find(name, start) for start in range(at) for name in ("which_card", "hand"))
    if any(found.value == holding(1) and found.end < at for finds in earlier for found in finds):
        yield Found(at, True)


grammar.silence("after_one_left")
grammar.table(
    "cue",
    {"(on | with) the last [one] <after_one_left>": Cue(t.Plays(), holding(0), "you", "when")},
    cost=1,
)

# A feature


@grammar.finder("that_feature", ["it"])
def _that_feature(search: Search, at: int) -> Iterator[Found]:
    """The "it" of "if you follow suit nod, and if you change it bow"."""
    named = {found.value for start in range(at) for found in search.find("feature", start)}
    if len(named) == 1 and "it" in search.senses[at]:
        yield Found(at + 1, named.pop())


grammar.add(
    "matching",
    "(change | switch) <that_feature>",
    lambda that_feature: t.Different(that_feature),
    cost=1,
)
grammar.add(
    "matching",
    "(keep | follow) <that_feature> [the same]",
    lambda that_feature: t.Same(that_feature),
    cost=1,
)

# Words


@grammar.finder("at_the_start", [NOTHING])
def _at_the_start(search: Search, at: int) -> Iterator[Found]:
    if not at:
        yield Found(at, True)


grammar.silence("at_the_start")
grammar.add(
    "order",
    "<at_the_start> (<quoted:text> [<pauses>] | <unquoted:text> .) [you] [<must>] <say> (that | it"
    "| this)",
    lambda text: Order(t.MustSay(t.Phrases((text,))), "you"),
    cost=2,
)
