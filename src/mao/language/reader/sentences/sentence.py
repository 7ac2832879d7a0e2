"""A sentence as pieces in any order, with the links between them."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.lexicon import ONE_CARD_CALLS
from mao.language.reader.machinery.matcher import Search, grammar
from mao.language.reader.machinery.pieces import (
    Cue,
    Deed,
    Link,
    Linked,
    Order,
    Spell,
    holding,
    this,
)

_MOST_PIECES = 10

grammar.add("piece", "<statement>", lambda statement: statement)
grammar.table(
    "link",
    {
        "(, | -) [<pauses>] [then | so] | [<pauses>] then": "pause",
        ". [<pauses>] [so]": "stop",
        "(: | ? | = | <sign> over) [<pauses>] [so]": "means",
        "[<pauses>] (and [then | also] | but | plus)": "and",
        "[<pauses>] [it | that | which | both | all | each] (means [that] | mean | require | need"
        "| force | cause | oblige | compel | entail | involve | (result | end) in | lead to | bring"
        "| trigger | equal | call for | demand | earn | deserve)": "means",
        "be [now] | (act | work | count | function | serve | behave) [just] (as | like)"
        "| be [just] like | <pauses> (that | it) be | that be": "is",
        "(let | allow | permit | entitle)": "lets",
    },
)

# Some phrases give the occasion and the duty in one breath.
grammar.add(
    "pair",
    "[<anyone>] [<must>] [always] (name | announce | call out | read out) <kind> [<aloud>"
    "| by [their | its] [full] name | in full] [(as | when) you <play> (it | them) | you <play>]"
    "| <kind> (get | be) (named | announced | called out) [by [its | their] [full] name | in full"
    "| <aloud>] | <kind> <must> be said <aloud> | <kind> <must> be (named | announced"
    "| called [out]) [by (name | <ranks_unit> and suit) | <aloud>]"
    " [(when | as) ([they be | it be] <played_verb>"
    "| you <play> (it | them))] | [<anyone>] [<must>] <say> the name of <kind> [that] you <play>",
    lambda kind: (Cue(t.Plays(), this(kind), "you", "when"), Order(t.MustSay(t.NameOf()))),
    cost=2,
)
grammar.add(
    "pair",
    "[<anyone>] [<must>] call <some_kind> <quoted>",
    lambda some_kind, quoted: (
        Cue(t.Plays(), this(some_kind), "you", "when"),
        Order(t.MustSay(t.Phrases((quoted,)))),
    ),
    cost=2,
)
grammar.add(
    "pair",
    "you ([can] only <go_out> (if you | by) | (can | do) not <go_out> (unless you"
    "| without)) <deed> [(with | on) <last_card>]",
    lambda deed: (
        (Cue(t.Plays(), t.Compare(t.HandSize(), "=", 0), "you", "when"), Order(deed))
        if isinstance(deed, t.Duty)
        else None
    ),
)


@grammar.phrase("pair", "[<anyone>] <may_not> <acts> (without | unless (you | they)) <deed>")
@grammar.phrase(
    "pair",
    "(it be (a (penalty | foul) (if you | to) | (rude | impolite | bad manners) to)"
    "| <forbidden_to>) <acts> without <deed> | no <acts> without <deed> | [in order] to <acts> [,]"
    "(you | one | a player | players) <must> <deed>",
)
def _price(acts: Cue, deed: Deed) -> tuple[Cue, Order] | None:
    return (
        (replace(acts, actor="you", lead="when"), Order(deed)) if isinstance(deed, t.Duty) else None
    )


@grammar.phrase(
    "pair",
    "(<the_player> | (whoever | <the_player> who) (be | go | come | play | (be due"
    "| have) to play) [next]) [right | straight] (after | following) <kind> <order>",
)
def _follower(kind: t.Kind, order: Order) -> tuple[Cue, Order] | None:
    return (
        None
        if order.subject
        else (Cue(t.Plays(), this(kind), lead="after"), replace(order, subject="next"))
    )


@grammar.phrase(
    "pair",
    "(whoever | <the_player> who) (went | played | be) [just | right] before <some_kind> <order>",
)
def _forerunner(some_kind: t.Kind, order: Order) -> tuple[Cue, Order] | None:
    cue = Cue(t.Plays(), this(some_kind), lead="when")
    return None if order.subject else (cue, replace(order, subject="previous"))


@grammar.phrase(
    "pair", "<all_players> (except | but | apart from) (whoever | <the_player> who) <acts> <order>"
)
def _bystanders(acts: Cue, order: Order) -> tuple[Cue, Order] | None:
    return None if order.subject else (replace(acts, lead="when"), replace(order, subject="others"))


@grammar.phrase(
    "pair",
    "<the_player> ([on | to] [the] <side> of | <relative:side>) <whoever> <acts> <order>"
    "| (whoever | <the_player> who) (sit | be [sitting] | go | come | play) ([on"
    "| to] [the] <side> of | <relative:side>) <whoever> <acts> <order>",
)
def _neighbour(side: t.Who, acts: Cue, order: Order) -> tuple[Cue, Order] | None:
    return None if order.subject else (replace(acts, lead="when"), replace(order, subject=side))


grammar.table("relative", {"after | following": "next", "before": "previous"})
grammar.add("omitted", "<deed>", lambda deed: deed if isinstance(deed, t.Duty) else None)
grammar.add(
    "forgotten",
    "(miss | forget | skip) [the | your] <quoted>",
    lambda quoted: t.MustSay(t.Phrases((quoted,))),
)
grammar.synonyms(
    omits="(forget | fail | neglect) to | do not",
    and_so="[<pause> | and | means] [then] [you | they] [<must> | will]",
)


@grammar.phrase(
    "pair",
    "[<when> <actor> | <whoever>] (<omits> <omitted> | <forgotten:omitted>) <cue> <and_so> <fine>",
)
@grammar.phrase(
    "pair", "<cue> [,] (without | (and | but) [you | they] <omits>) <omitted> <and_so> <fine>"
)
@grammar.phrase(
    "pair",
    "[the] penalty (for (not | <omits>) | if you <omits>) <omitted> <cue> (be | :"
    "| =) <cards:fine> | (<omits> | not <gerund> | failure to) <omitted> <cue> <fine>",
)
@grammar.phrase("pair", "[you] <fine> ((if | when) you <omits> | for not) <omitted> <cue>")
@grammar.phrase("opening_pair", "<opening:cue> (without | and <omits>) <omitted> <and_so> <fine>")
def _omission(
    cue: Cue, omitted: t.Duty, fine: t.Amount, actor: str = ""
) -> tuple[Cue, Order, t.Penalty]:
    """A duty, told by what it costs to leave it out."""
    return replace(cue, actor="you"), Order(omitted), t.Penalty(cards=fine)


grammar.add(
    "pair",
    "[<anyone>] [<must>] [always] (<say> | name) the <part> of"
    "(<kind> [that] (you <play> | as you <play> it) | <each_next> <kind>)",
    lambda part, kind: (
        Cue(t.Plays(), this(kind), "you", "when"),
        Order(t.MustSay(t.NameOf(part))),
    ),
    cost=3,
)


@grammar.phrase(
    "opening_pair",
    "[<when> <actor> | <whoever>] <omits> <say> <text> <and_so> <fine>",
)
def _last_call(text: str, fine: t.Amount, actor: str = "") -> tuple[Cue, Order, t.Penalty] | None:
    """These calls say when they are owed."""
    if text.lower() not in ONE_CARD_CALLS:
        return None
    return _omission(Cue(t.Plays(), holding(1), lead="when"), t.MustSay(t.Phrases((text,))), fine)


class Cut(NamedTuple):
    end: int
    pieces: tuple[Linked, ...]
    cost: int


def cuts(search: Search, start: int) -> Iterator[Cut]:
    """Every way to cut a sentence that starts here into pieces."""
    length = len(search.tokens)
    reached: list[dict[tuple[Linked, ...], int]] = [{} for _ in range(length + 1)]
    reached[start][()] = 0
    for end, _, cost in search.find("preamble", start):
        reached[end][()] = cost
    for at in range(start, length + 1):
        if not reached[at]:
            continue
        ends = at == length or any(found.end == length for found in search.find("pauses", at))
        if ends or search.find("parting", at):
            end = length if ends else at
            yield from (Cut(end, pieces, cost) for pieces, cost in reached[at].items() if pieces)
        steps = {
            names: list(_next_pieces(search, at, names)) for names in {*map(_wanted, reached[at])}
        }
        for before, cost in reached[at].items():
            for end, more, extra in steps[_wanted(before)]:
                search.spend(len(before) + 1)
                if len(pieces := before + more) <= _MOST_PIECES:
                    reached[end][pieces] = min(cost + extra, reached[end].get(pieces, cost + extra))
        search.understood = max(search.understood, at)


def _wanted(before: tuple[Linked, ...]) -> tuple[str, ...]:
    """The phrases that can come next. A bare card can only be the subject of the main clause."""
    if not before:
        return "piece", "pair", "opening", "opening_pair"
    pieces = [piece for _, piece in before]
    lasts = any(isinstance(piece, Spell) for piece in pieces)
    if all(
        isinstance(x, Spell) or (isinstance(x, Cue) and x.lead and (lasts or not x.trigger))
        for x in pieces
    ):
        return "piece", "pair", "topic_card"
    return "piece", "pair"


def _next_pieces(
    search: Search, at: int, names: tuple[str, ...]
) -> Iterator[tuple[int, tuple[Linked, ...], int]]:
    links = [] if "opening" in names else [found[:2] for found in search.find("link", at)]
    unlinked: tuple[int, Link] = (at, "")
    for start, link in [unlinked, *links]:
        for name in names:
            for end, found, cost in search.find(name, start):
                first, *rest = found if isinstance(found, tuple) else (found,)
                yield end, ((link, first), *(("", piece) for piece in rest)), cost
