"""A sentence as pieces in any order, with the links between them, its penalty and its asides."""

from collections.abc import Iterator

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.matcher import Search, grammar
from mao.language.reader.pieces import Aside, Cue, Deed, Link, Linked, Order, Otherwise, Wraps, this
from mao.language.reader.speech import WORD_COST

_MOST_PIECES = 9

grammar.add("piece", "<statement>", lambda statement: statement)
grammar.table(
    "piece",
    {
        "otherwise | else | if not | if it be not": Otherwise(),
        "king to ace (count | wrap) [too] | [it | ranks | numbers] wrap (around | round)": Wraps(),
        # This is how a challenge ends anyway.
        "(once | after) (someone | they) [have] (picked up | drawn | draw"
        "| pick up) [,] it be [just]"
        "a (normal | ordinary) card [again]": Aside(),
        "[a] ace (be low | count [as] (1 | one))": Aside(),
    },
)

# A fine is the size of a penalty.
grammar.add(
    "fine",
    "<draw_cards:cards> [as a penalty] | [it be | that be | be"
    "| (cost | get | earn) [you]] <count:cards> [penalty] card"
    "| [take | get | it be | be | there be] [a] <number:cards> card penalty"
    "| (be | get) (penalised | penalized | fined) <count:cards> card",
    lambda cards: cards,
)
grammar.table(
    "fine",
    {
        "[take | (get | earn | cost) [you] | receive | it be | that be | be] [a] penalty"
        "| [be | youre | get] (penalised | penalized)": 1
    },
)
grammar.synonyms(
    forgetting="(if | when) (you | they | someone) (forget [to] [it] | do not [say it | do it]"
    "| fail [to] | miss it"
    "| mess up | do | break (it | this) [rule]) | for (forgetting | failing"
    "| not (saying | doing) it) | if not"
)


@grammar.phrase(
    "piece",
    "(or [else] | otherwise | else | <forgetting> | forget [it] and) [<pause>] [then] [you"
    "| they] [<must>] <fine> [<forgetting>]"
    "| [you | they] <fine> <forgetting>"
    "| [the | with a] penalty [be | of | : | =] <cards:fine>"
    "| [with] [a] <number:fine> card penalty [<forgetting>]",
)
@grammar.phrase(
    "piece",
    "[the] (penalty [call] | call) (be | : | =) [<cards:fine> [, | and]] <quoted>"
    "| [the] penalty <quoted>",
)
def _penalty(fine: int = 1, quoted: str | None = None) -> t.Penalty:
    return t.Penalty(quoted, fine)


grammar.add(
    "piece",
    "(like | eg | e . g . | for example) <rank:a> [,] <rank:b> [,] <rank:c>",
    lambda a, b, c: Aside() if a == c else None,
)

# After an unquoted phrase these might be part of it. Costing the same makes that a tie.
grammar.table(
    "piece", {"lol | haha | lmao | too | also | now | ok | okay | emoji": Aside()}, WORD_COST
)
grammar.table("piece", {"as well": Aside()}, 2 * WORD_COST)
grammar.table("piece", {"please | thanks | guys": Aside()}, WORD_COST + 1)
grammar.table(
    "piece",
    {
        "from now on | straight away | right away | immediately | no exceptions"
        "| in this game | <aloud>": Aside()
    },
)
grammar.synonyms(
    preamble="([my | the | a] [new | house] rule [<number>] [be [that]] | from now on | ok"
    "| okay | so | also | and | now"
    "| please | alright | right | how about | basically | remember [that]) [<pause>] [<preamble>]"
    "| (- | <number> .) [<preamble>]",
    pauses="<pause> [<pauses>]",
)
grammar.table(
    "link",
    {
        "(, | -) [<pauses>] [then | so] | [<pauses>] then": "pause",
        ". [<pauses>] [so]": "stop",
        "(: | ? | = | over) [<pauses>] [so]": "means",
        "[<pauses>] (and [then | also] | but | plus)": "and",
        "[<pauses>] [it | that | which] (means [that] | mean | require | need | force | cause"
        "| trigger | equal)": "means",
        "be [now] | (act | work | count) as": "is",
        "(let | allow)": "lets",
    },
)

# Some phrases give the occasion and the duty in one breath.
grammar.add(
    "pair",
    "[<anyone>] [<must>] [always] (name | announce"
    "| call out) <kind> [<aloud>] [(as | when) you <play> (it | them) | you <play>]"
    "| <kind> <must> be (named | announced | called out) [by name | <aloud>] [when played]"
    "| [<anyone>] [<must>] <say> the name of <kind> [that] you <play>",
    lambda kind: (Cue(t.Plays(), this(kind), "you", "when"), Order(t.MustSay(t.NameOf()))),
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
@grammar.phrase("pair", "no <acts> without <deed> | to <acts> [,] you <must> <deed>")
def _price(acts: Cue, deed: Deed) -> tuple[Cue, Order] | None:
    return (
        (replace(acts, actor="you", lead="when"), Order(deed)) if isinstance(deed, t.Duty) else None
    )


@grammar.phrase(
    "pair", "(<the_player> | whoever (be | go | come | play)) (after | following) <kind> <order>"
)
def _follower(kind: t.Kind, order: Order) -> tuple[Cue, Order] | None:
    return (
        None
        if order.subject
        else (Cue(t.Plays(), this(kind), lead="after"), replace(order, subject="next"))
    )


@grammar.phrase(
    "pair", "<all_players> (except | but | apart from) (whoever | <the_player> who) <acts> <order>"
)
def _bystanders(acts: Cue, order: Order) -> tuple[Cue, Order] | None:
    return None if order.subject else (replace(acts, lead="when"), replace(order, subject="others"))


def cuts(search: Search) -> Iterator[tuple[tuple[Linked, ...], int]]:
    """Every way to cut the whole text into pieces, with its cost."""
    length = len(search.tokens)
    starts = [(0, 0), *((found.end, found.cost) for found in search.find("preamble", 0))]
    reached: list[dict[tuple[Linked, ...], int]] = [{} for _ in range(length + 1)]
    for start, cost in starts:
        reached[start][()] = cost
    for at in range(length + 1):
        if not reached[at]:
            continue
        if at == length or any(found.end == length for found in search.find("pauses", at)):
            yield from ((pieces, cost) for pieces, cost in reached[at].items() if pieces)
        for before, cost in reached[at].items():
            for end, more, extra in _next_pieces(search, at, opens=not before):
                search.spend(1)
                if len(pieces := before + more) <= _MOST_PIECES:
                    reached[end][pieces] = min(cost + extra, reached[end].get(pieces, cost + extra))
        search.understood = max(search.understood, at)


def _next_pieces(
    search: Search, at: int, opens: bool
) -> Iterator[tuple[int, tuple[Linked, ...], int]]:
    links = [] if opens else [(found.end, found.value) for found in search.find("link", at)]
    unlinked: tuple[int, Link] = (at, "")
    for start, link in [unlinked, *links]:
        for name in ("piece", "opening") if opens else ("piece",):
            for end, piece, cost in search.find(name, start):
                yield end, ((link, piece),), cost
        for end, (cue, order), cost in search.find("pair", start):
            yield end, ((link, cue), ("", order)), cost
