"""Forced draws that can be answered: stacking them, blocking them and sending them back."""

from mao.language import tree as t
from mao.language.reader.amendments import facing
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import ITS_KIND, Answers, Cue, Passes, Stacks, both

grammar.table(
    "their_own",
    {"one | another [one] | one of <your> own | the same [card | rank | number]": ITS_KIND},
)
grammar.add(
    "answer",
    "(<play> | have [got] | answer with | stack | counter with | add | respond with | follow with"
    "| (block | cancel | stop | counter | answer) it with)"
    "(<kind> | <their_own:kind>) [too | as well | of <your> own | on top [of it] | on it"
    "| themselves]",
    lambda kind: kind,
)
grammar.add("debt", "<draw_cards>", lambda draw_cards: draw_cards)
grammar.table("debt", {"(miss | lose | skip) (a | <your>) <turn> | (be | get) skipped": 0})


@grammar.phrase("deed", "[either] [<must>] <answer> [,] or [else] [they | you] [<must>] <debt>")
@grammar.phrase("deed", "[either] <debt> [,] (or | unless (they | you) [can] [also]) <answer>")
def _challenge(answer: t.Kind, debt: int) -> t.Challenge:
    return t.Challenge(answer, debt)


grammar.add(
    "piece",
    "unless (they | the next player) [can] [also] <answer>",
    lambda answer: Passes(answer),
    cost=1,
)
grammar.add(
    "piece",
    "[they | it | this | these | the (draw | penalty | penalties | pick up)"
    "| <some_kind>] [can] (stack [up] | add up | pile up | accumulate | build up"
    "| be (stackable | stacked | cumulative)) | stackable | cumulative | stacking [be] <ok>"
    "| [you | they] <may> stack (them | it | <some_kind>)",
    lambda some_kind=None: Stacks(some_kind),
)
grammar.synonyms(
    in_that_case="[in which case | then]",
    so_on="[<pauses>] (etc | [and] so on)",
    victim="the (next | following) (player | one) [after [that | them]] | the (one | player) after"
    "[that | them] | the next",
)
grammar.add(
    "piece",
    "<in_that_case> (<victim> (<draw> | get | miss) <number:total> [card | <turn>]"
    "| it (go up to | become | be) <number:total> [card] [for <victim>]) [<so_on>]"
    "| (make | making) it <number:total> [for <victim>] [<so_on>]",
    lambda total: Stacks(total=total),
    cost=1,
)
grammar.add(
    "piece",
    "<number:laid> <some_kind> [<in_a_row>] (be | = | mean | make) [<draw>] <number:total> [card]"
    "[<so_on>]",
    lambda laid, some_kind, total: Stacks(some_kind, laid, total),
)
grammar.add(
    "piece",
    "(each | every) [extra | further | new] (<some_kind> | one) add [another] <number> [more]"
    "[card] [to (it | the (pick up | total | draw))]"
    "| another (<some_kind> | one) [pass it on and] add [another] <number> [more] [card]",
    lambda number, some_kind=None: Stacks(some_kind, 1, number),
)

# What a card does to a debt. "It" has no condition; any other name for a debt may have one.

grammar.add(
    "a_debt",
    "[a | the | any | all] (pick (up | ups) | draw | forced draw | attack | (pick up | draw) card"
    "| [pick up | draw] (penalty | chain"
    "| stack))",
    lambda: t.Challenged(),
)
grammar.add(
    "a_debt",
    "<some_kind> (pick up | draw | attack) | [a | the] (pick up | draw) (from | of | for)"
    "<some_kind>",
    lambda some_kind: t.Beneath(some_kind),
)
grammar.add("a_debt", "<some_kind>", lambda some_kind: t.Beneath(some_kind), cost=1)
grammar.table("the_debt", {"the (skip | miss)": False})
grammar.add("the_debt", "<a_debt>", lambda a_debt: a_debt)
grammar.table("the_debt", {"it | that | them": False})
grammar.synonyms(
    sender="[at | to | on] (the previous player | <its_player> | [the] sender | whoever sent it)",
    undiminished="[,] (without (adding [to it | anything] | increasing it) | unchanged | as it be)",
)
for _pattern, _result in (
    (
        "(block | stop | cancel | negate | nullify | kill | wipe)<the_debt> [out]",
        "blocks",
    ),
    (
        "(pass | move | push) <the_debt> (on | along | [on | along] to the next player)"
        "[<undiminished>]",
        "passes",
    ),
    (
        "((send | bounce | throw | fire | turn) <the_debt> [straight | right] back"
        "| reflect <the_debt> [back]) [<sender>]",
        "returns",
    ),
):
    grammar.add("parrying", _pattern, lambda the_debt, result=_result: (result, the_debt))

grammar.add(
    "parrier", "<some_kind> [<relations>]", lambda some_kind, relations=None: (some_kind, relations)
)
grammar.add(
    "parrier", "[a] <relations> <some_kind>", lambda some_kind, relations: (some_kind, relations)
)
grammar.table("parrier", {"another [one]": (ITS_KIND, None)})


@grammar.phrase("piece", "[only] [playing] <parrier> [can | will] <parrying>")
@grammar.phrase("piece", "[you | they] [<may>] <play> <parrier> to <parrying>")
@grammar.phrase("piece", "[you | they] <may> <parrying> (with | by playing) <parrier>")
def _parry(
    parrier: tuple[t.Kind, t.Condition | None], parrying: tuple[str, t.Condition | bool]
) -> list[t.Parry | Answers]:
    (kind, test), (result, debt) = parrier, parrying
    parry = t.Parry(kind, result, test)  # type: ignore[arg-type]
    if isinstance(debt, bool):
        return [Answers(parry)]
    if kind == ITS_KIND:
        return []
    if debt == t.Challenged():
        return [parry, Answers(parry)]
    return [facing(parry, debt)]


grammar.add(
    "piece",
    "[it | which | they] can [only] be (blocked | stopped | cancelled | canceled) (by"
    "| with)"
    "<parrier>",
    lambda parrier: _parry(parrier, ("blocks", False)),
)
grammar.add(
    "cue",
    "[(if | when) (you | someone) (be | get) | if] (facing | hit (with | by) | faced with)"
    "(<some_kind>"
    "| <a_debt>)",
    lambda some_kind=None, a_debt=None: Cue(None, a_debt or t.Beneath(some_kind), "you", "facing"),
)
grammar.add(
    "act",
    "[<must>] (draw | pick up) [card] (for | because of | from | off) <some_kind>",
    lambda some_kind: Cue(t.Draws(), both(t.Challenged(), t.Beneath(some_kind))),
)


@grammar.phrase(
    "piece",
    "[you <may>] stack <some_kind> (on each other | together) | <some_kind> [<may>] stack (on"
    "| with) each other",
)
def _mixed(some_kind: t.Kind) -> Stacks:
    return Stacks(some_kind)


grammar.add(
    "piece",
    "(you | they | the next player) <may> <answer> [on] (to make | and make | making)"
    "it <number:total> [<so_on>]",
    lambda answer, total: Stacks(answer, total=total),
)
