"""Cards that answer a forced draw: by ending it, passing it on or sending it back."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.asides.glosses import Gloss, glossed
from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.pieces import (
    ITS_KIND,
    Answers,
    Cue,
    Draw,
    Order,
    Piece,
    both,
)
from mao.language.reader.sentences.amendments import facing

_Result = Literal["blocks", "passes", "returns"]
_Parrier = tuple[t.Kind, t.Condition | None]

# What a card does to a debt. "It" has no condition; any other name for a debt may have one.
grammar.synonyms(
    any_debt="[a | the | any | all | every | your] [incoming | pending] (pick (up | ups) | draw"
    "| forced draw | attack | (pick up | draw | plus) card | [pick up | draw] (penalty | chain"
    "| stack)) [[that be] (coming | aimed | heading | played) (at you | on you | your way)]"
    "| having to (draw | pick up) | (pick up | draw) (and | or) skip | skip (and | or) (pick up"
    "| draw)"
)
grammar.table("a_debt", {"<any_debt>": t.Challenged()})
grammar.add(
    "a_debt",
    "<some_kind> (pick up | draw | attack) | [a | the] (pick up | draw | chain | stack) (from"
    "| of | for)"
    "<some_kind>",
    lambda some_kind: t.Beneath(some_kind),
)
grammar.add("the_debt", "<a_debt>", lambda a_debt: a_debt)
grammar.table(
    "the_debt", {"it | that | them | the (skip | miss | lot | whole thing) | <topic_again>": False}
)


@grammar.finder("topic_again")
def _topic_again(search: Search, at: int) -> Iterator[Found]:
    """The card that the text opened with, which is then the one that sets the debt."""
    named = search.find("some_kind", at)
    for start in range(min(at, 6) if named else 0):
        if opening := {found.value for found in search.find("some_kind", start) if found.end < at}:
            yield from (Found(one.end, True, one.cost) for one in named if one.value in opening)
            return


grammar.silence("topic_again")
grammar.synonyms(
    sender="(at | to | on | onto) (the previous player | <its_player> | [the] sender | them"
    "| (whoever | <the_player> (who | that)) (sent | gave | started | played) it [to you"
    "| on you] | <the_player> before you) | where it came from | the way it came",
    undiminished="[,] (without (adding [to it | anything] | increasing it) | unchanged | as it be)",
    onward="on | along | [on | along] (to | onto) <victim>",
    blocks="block | stop | kill | counter",
    cancels="cancel [out] | negate | nullify | wipe [out] | neutralise | neutralize | absorb"
    "| undo | defuse | get [you] out of | (save | protect | shield | free) [you | yourself] (from"
    "| against) | defend [you] against | let you off | escape | avoid",
)
_RESULTS: dict[str, tuple[_Result, ...]] = {
    "(<blocks> | <cancels>) <the_debt> [out]": ("blocks",),
    "(pass | move | push | send | shift | bump | deflect | redirect | bounce) <the_debt> <onward>"
    "[<undiminished>] | pass on <a_debt:the_debt>": ("passes",),
    "(send | bounce | throw | fire | turn | pass | kick | deflect) <the_debt> [straight | right]"
    "back [<sender>] | (reflect | mirror | return) <the_debt> [back] [<sender>]"
    "| reverse <a_debt:the_debt> [back] [<sender>]": ("returns",),
    # Only these verbs make it plain that a bare card stands for its draw.
    "(<blocks> | cancel [out] | negate | nullify | get [you] out of"
    "| defend against) <debt_card:the_debt> [out]": ("blocks",),
    "(pass | move | push) <debt_card:the_debt> <onward> [<undiminished>]": ("passes",),
    "((send | bounce | throw | fire | turn) <debt_card:the_debt> [straight | right] back"
    "| reflect <debt_card:the_debt> [back]) [<sender>]": ("returns",),
    "(dodge | duck | sidestep) <the_debt>": ("blocks", "passes"),
    "(deflect | bounce) <the_debt>": ("passes", "returns"),
}
for _pattern, _results in _RESULTS.items():
    grammar.add(
        "parrying",
        _pattern,
        lambda the_debt, results=_results: [(result, the_debt) for result in results],
    )
grammar.table("parrying", {"cancel [out] | block | save (you | them)": ("blocks", False)}, cost=2)
grammar.table(
    "parrying",
    {
        "it (go | bounce | fly) [straight] back [<sender>]": ("returns", False),
        "it (go | pass | move) <onward>": ("passes", False),
        "it be (cancelled | canceled | blocked | gone)": ("blocks", False),
    },
    cost=2,
)

grammar.add(
    "parrier", "<some_kind> [<relations>]", lambda some_kind, relations=None: (some_kind, relations)
)
grammar.add(
    "parrier", "[a] <relations> <some_kind>", lambda some_kind, relations: (some_kind, relations)
)
grammar.table("parrier", {"another [one] | one of <your> own": (ITS_KIND, None)})


@grammar.phrase(
    "parry",
    "[only] [playing] <parrier> [(be [a] (shield | mirror | blocker)"
    "| <special_name>) <namely> [it | they]] [can | will | let you"
    "| can be (used | played) to] <parrying>",
)
@grammar.phrase(
    "parry", "[you | they | the next player] [<may>] <play> <parrier> (to | and) <parrying>"
)
@grammar.phrase(
    "parry", "(you | they | the next player) <may> <parrying> (with | by playing | using) <parrier>"
)
@grammar.phrase("parry", "<may> <parrying> (with | by playing) <parrier>")
def _parry(parrier: _Parrier, parrying: tuple[_Result, t.Condition | bool]) -> list[Piece]:
    (kind, test), (result, debt) = parrier, parrying
    parry = t.Parry(kind, result, test)
    if isinstance(debt, bool):
        return [Answers(parry)]
    if kind == ITS_KIND:
        return []
    if debt == t.Challenged():
        return [parry, Answers(parry)]
    return [facing(parry, debt)]


grammar.add("debt_card", "<some_kind>", lambda some_kind: t.Beneath(some_kind), cost=1)
grammar.table(
    "parried",
    {
        "blocked | stopped | cancelled [out] | canceled [out] | countered | negated": "blocks",
        "passed on": "passes",
        "(sent | bounced) back | reflected": "returns",
    },
)
grammar.add(
    "parry",
    "[which | they | <the_debt> | <debt_card:the_debt>] (can [only] be | be | get) <parried> (by"
    "| with) [playing]"
    "<parrier>",
    lambda parrier, parried, the_debt=False: _parry(parrier, (parried, the_debt)),
)
grammar.add(
    "parry",
    "[<anyone> <may> | if you] <play> <parrier> (<onto> | against) <a_debt> [,] [to"
    "| and] <parrying>",
    lambda parrier, a_debt, parrying: (
        _parry(parrier, (parrying[0], a_debt)) if parrying[1] is False else None
    ),
    cost=-1,
)
grammar.add("piece", "<parry>", lambda parry: parry)


@grammar.phrase(
    "pair",
    "<order> [<cue>] [<pauses>] [and | but] (<stacking:answer> | <parry:answer>) [<glosses>]",
    cost=-1,
)
def _aimed(
    order: Order, answer: Piece, cue: Cue | None = None, glosses: tuple[Gloss, ...] = ()
) -> tuple[Piece, ...] | None:
    """Only the next player can answer a draw, so "twos: draw two, and they stack" is theirs."""
    if not isinstance(order.deed, Draw) or order.subject:
        return None
    if isinstance(answer, t.Parry) or glossed(answer, glosses) is None:
        return None
    return replace(order, subject="next"), *filter(None, [cue]), answer


@grammar.phrase("piece", "<some_kind:kind> [can | will] <blocks> <some_kind:other>", cost=1)
@grammar.phrase(
    "piece", "<some_kind:other> (can be | be | get) (blocked | stopped) by <some_kind:kind>", cost=1
)
def _or_bars(kind: t.Kind, other: t.Kind) -> t.Fit:
    """With no draw in sight, "a queen blocks kings" may as well keep them off the queen."""
    return t.Fit("cannot", other, t.Beneath(kind))


grammar.add(
    "cue",
    "[(if | when) (you | someone) (be | get) | if] (facing | hit (with | by) | faced with"
    "| attacked (with | by)) (<some_kind> | <a_debt>)"
    "| ([(if | when) you be] about to | (if | when) you (have | be (meant | supposed)) to"
    "| instead of) (draw | pick up) (for | from | off) <some_kind>"
    "| (if | when) (you get <some_kind> <played_verb> | (someone"
    "| anyone) <play> <some_kind>) (on | at) you | (if | when) <a_debt> (come to | reach | hit"
    "| land on) you",
    lambda some_kind=None, a_debt=None: Cue(None, a_debt or t.Beneath(some_kind), "you", "facing"),
    cost=1,
)
grammar.add(
    "act",
    "[<must>] (draw | pick up) [card] (for | because of | from | off) <some_kind>",
    lambda some_kind: Cue(t.Draws(), both(t.Challenged(), t.Beneath(some_kind))),
)


@grammar.phrase(
    "statement",
    "<anyone> <may> (answer | counter | follow) <some_kind:under> with <parrier> [,] (and it"
    "| which"
    "| to) add [another] <number> [more] [card]",
)
def _adds_to(under: t.Kind, parrier: _Parrier, number: int) -> t.Rule | None:
    """The card sets no debt of its own, but makes one that it meets bigger."""
    kind, test = parrier
    if kind in (ITS_KIND, under):
        return None
    answer = t.Challenge(t.Either((under, kind)), number, adds_up=True)
    joins = t.Parry(kind, "passes", both(test, t.Beneath(under)))
    return t.Several((joins, t.When(t.Plays(kind), (answer,), t.Challenged())))
