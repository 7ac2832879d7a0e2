"""Words that point back: "a black one", "whoever played the queen"."""

from collections.abc import Iterator

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet
from mao.language.reader.matcher import Found, Search, grammar
from mao.language.reader.pieces import Cue, Misfit, PlayerOf, both, parts_of
from mao.language.reader.sets import members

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


grammar.add(
    "item",
    "[<article>] (<colour> | <suit:colour>) <one_of_those> | [<article>] <one_of_those>"
    "of <suit:colour>",
    lambda colour, one_of_those: colour & one_of_those or None,
    cost=-2,
)

# The player of one of the sentence's cards

grammar.add("referred", "<noun> | <sorts:noun> [card | one]", lambda noun: noun)
grammar.synonyms(
    whoever_played="(whoever | <the_player> [who | that]) [just | have] (<play> | <played_verb>"
    "| did)"
    "| the (player | owner) of"
)
grammar.add(
    "subject",
    "<whoever_played> (the | that) <referred> [down] | (the | that) <referred> player"
    "| whoever <referred> it be",
    lambda referred: PlayerOf(referred),
    cost=1,
)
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
