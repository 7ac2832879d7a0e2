"""Forced draws that the next player can answer in kind, and that may add up."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.laying.fits import cannot
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    ITS_KIND,
    Passes,
    Piece,
    Stacks,
    both,
)

grammar.table(
    "their_own",
    {
        "one | another [one] | one of <your> own | the same [card | rank | number]"
        "| <your> own [one]": ITS_KIND
    },
)
grammar.add(
    "answering_card",
    "(<kind> | <your> own <kind> | <their_own:kind>) [too | as well | of <your> own | on top"
    "[of it] | <on_the_pile> | on it | themselves | yourself | back]",
    lambda kind: kind,
)
grammar.add(
    "answer",
    "(<play> | have [got] | hold | (answer | counter | respond | reply | follow | defend) with"
    "| (block | cancel | stop | counter | answer | cover | match | dodge) it with)"
    "<answering_card> [to play]",
    lambda answering_card: (answering_card, False),
)
grammar.add(
    "answer",
    "(stack | add | pile on) <answering_card> | have [got] <answering_card> to (add | stack)",
    lambda answering_card: (answering_card, True),
)
grammar.add("debt", "<draw_cards>", lambda draw_cards: draw_cards)
grammar.table(
    "debt", {"(miss | lose | skip) (a | <your>) <turn> | (be | get) skipped | sit out": 0}
)


@grammar.phrase("deed", "[either] [<must>] <answer> [,] or [else] [they | you] [<must>] <debt>")
@grammar.phrase("deed", "[either] <debt> [,] (or | unless (they | you) [can] [also]) <answer>")
@grammar.phrase("deed", "<debt> [,] if (they | you) (do not | can not) <answer>")
def _challenge(answer: tuple[t.Kind, bool], debt: int) -> t.Challenge | None:
    kind, adds = answer
    return None if kind == t.Cards() else t.Challenge(kind, debt, adds)


@grammar.phrase("stacking", "unless (they | you | the next player) [can] [also] <answer>", cost=1)
@grammar.phrase(
    "stacking", "(they | the next player) (<may> [also] | can just) <answer> [instead]", cost=1
)
@grammar.phrase("stacking", "you <may> <stacked:answer>", cost=1)
@grammar.phrase(
    "stacking",
    "if (you | they) <answer> [,] (you | they) <may> <play> it [too | instead | on top]",
    cost=1,
)
def _passed(answer: tuple[t.Kind, bool]) -> Passes | Stacks:
    kind, adds = answer
    return Stacks(kind) if adds else Passes(kind)


grammar.add("stacked", "<answer>", lambda answer: answer if answer[1] else None)
grammar.synonyms(
    grows="stack [up] | add up | pile up | accumulate | build [up] | mount up | snowball"
    "| keep (adding [up] | stacking | going up | growing | building [up]) | grow | chain"
    "| be (stackable | stacked | cumulative | chained) | add (on | together)",
    in_that_case="[in which case | then]",
    so_on="[<pauses>] (etc | [and] so on) [(round | around) the table]",
    victim="the (next | following) (player | one) [after [that | them]] | the (one | player) after"
    "[that | them] | the next",
)
grammar.add(
    "stacking",
    "[in which case] [they | it | this | these | the (draw | penalty | penalties | pick up"
    "| total | amount | skip)"
    "| <some_kind>] [can] [all] <grows> [(on | with) <each_other>] | stackable [(on"
    "| with) <each_other>] | cumulative"
    "| (with stacking | stacking [be] (<ok> | on))"
    "| [you | they] <may> (stack | chain) (them | it | <some_kind>) [up | on <each_other>"
    "| together]",
    lambda some_kind=None: Stacks(some_kind),
)
grammar.add("rising", "<number> [card | <turn>] [for <victim>]", lambda number: (number,))
grammar.add(
    "rising",
    "<number> [card | <turn>] [for <victim>] (, [[and] then] | [and] then) <rising>",
    lambda number, rising: (number, *rising),
)


@grammar.phrase(
    "stacking",
    "(<in_that_case> (<victim> (<draw> | get | miss) | it (go up to | become | be | double to))"
    "| [to | which] (make | making) it | (so | ie) [it go]) <rising> [<so_on>]",
    cost=1,
)
@grammar.phrase("stacking", "<plain_rising:rising> [<so_on>]", cost=3)
def _rising(rising: tuple[int, ...]) -> Stacks | None:
    """ "Six, then nine" follows a draw of three, and so does "three, six, nine"."""
    step = rising[1] - rising[0] if len(rising) > 1 else 0
    if rising != tuple(rising[0] + step * at for at in range(len(rising))):
        return None
    if not step or rising[0] == 2 * step:
        return Stacks(total=rising[0])
    return Stacks(total=2 * step) if rising[0] == step else None


grammar.add("plain_rising", "<rising>", lambda rising: rising if len(rising) > 2 else None)
grammar.add(
    "stacking",
    "<number:laid> <some_kind> [<in_a_row>] (be | = | mean | make) [<draw>] <number:total> [card]"
    "[<so_on>]",
    lambda laid, some_kind, total: Stacks(some_kind, laid, total),
)
grammar.add(
    "stacking",
    "(each | every) [extra | further | new] (<some_kind> | one) add [another] <number> [more]"
    "[card] [to (it | the (pick up | total | draw))]"
    "| another (<some_kind> | one) [pass it on and] add [another] <number> [more] [card]",
    lambda number, some_kind=None: Stacks(some_kind, 1, number),
)
grammar.add(
    "pair",
    "(you | they | the next player) <may> <answer> [on] (to make | and make | making) it <rising>"
    "[<so_on>]",
    lambda answer, rising: (grown := _rising(rising)) and (Passes(answer[0]), grown),
)
grammar.add(
    "stacking",
    "(another <some_kind> | <some_kind> on (that | it | top)) (= | be | mean"
    "| make [it]) <rising> [<so_on>]",
    lambda some_kind, rising: (grown := _rising(rising)) and replace(grown, kind=some_kind),
)
grammar.add("piece", "<stacking>", lambda stacking: stacking)


@grammar.phrase("statement", "<some_kind> <grows> <pauses> <plain_rising> [<so_on>]")
def _stack_of(some_kind: t.Kind, plain_rising: tuple[int, ...]) -> t.Rule | None:
    """ "Twos stack: two, four, six" gives the draw as well."""
    cards = plain_rising[0]
    if cards < 2 or _rising(plain_rising) != Stacks(total=2 * cards):
        return None
    return t.Several((t.When(t.Plays(some_kind), (t.Challenge(some_kind, cards, adds_up=True),)),))


@grammar.phrase(
    "statement",
    "<some_kind> <grows> <pauses> [so] (two | 2) (<topic_again> | of them) (be | = | mean | make)"
    "[<draw>] <number> [card] [<pauses> [and] (three | 3) (be | = | mean | make) <number:third>]"
    "[<so_on>]",
)
def _stack_shown(some_kind: t.Kind, number: int, third: int | None = None) -> t.Rule | None:
    rising = (number // 2, number, number // 2 * 3 if third is None else third)
    return _stack_of(some_kind, rising)


grammar.table(
    "statement",
    {
        "no [more] stacking [[of] <any_debt>] [allowed] [<any_more>] | stacking <banned>"
        "| [<anyone>] <may_not> stack [<any_debt>] [<any_more>] | <any_debt> (<may_not>"
        "| no longer) (stack | be stacked) [<any_more>]": cannot(
            both(t.Same("rank"), t.Challenged())
        )
    },
    cost=2,
)


@grammar.phrase(
    "statement",
    "<some_kind:kind> (be | = | :) [a] (plus | draw | pick up) <number> [<pauses>] [and]"
    "(([it | they] <can> (stack | be stacked) | you <may> stack (it | them)) <onto>"
    "<some_kind:under> | ([it | they] <can> <goes> | you <may> <play> (it | them)) <onto>"
    "<some_kind:under> to (add [on | to it] | stack [it]))",
)
def _stacks_on(kind: t.Kind, number: int, under: t.Kind) -> t.Rule:
    sets = t.When(t.Plays(kind), (t.Challenge(kind, number, adds_up=True),))
    joins = () if kind == under else (t.Parry(kind, "passes", t.Beneath(under)),)
    return t.Several((sets, *joins))


@grammar.phrase(
    "statement",
    "<some_kind> (be | mean | make (the next player | you)) (draw"
    "| pick up) that many [card] [<pauses>] [and] <stacking>",
    cost=-2,
)
def _stack_together(some_kind: t.Kind, stacking: Piece) -> t.Rule | None:
    """Twos and threes each add their own number, and either answers the other."""
    if stacking != Stacks() or not isinstance(some_kind, t.Cards) or not some_kind.ranks:
        return None
    return t.Several(
        tuple(
            t.When(t.Plays(replace(some_kind, ranks=(n,))), (t.Challenge(some_kind, n, True),))
            for n in some_kind.ranks
        )
    )
