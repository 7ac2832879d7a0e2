"""Taking an earlier rule back, by what it says or by what it asks for."""

from collections.abc import Iterator
from contextlib import suppress

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.pieces import Cue, Misfit, Order, this
from mao.language.reader.machinery.tokens import tokenise
from mao.language.reader.sentences.assembly import assemble
from mao.language.reader.sentences.sentence import cuts

grammar.synonyms(
    repeal="[we be | let us] <ending_rule>",
    ending_rule="get rid of | scrap | repeal | remove | cancel | drop | abolish | ditch | delete"
    "| undo"
    "| kill | forget | revoke | no more",
    gone="be (gone | cancelled | canceled | repealed | scrapped | over | off | dead)"
    "| no longer (applies | apply)",
)


@grammar.finder("old_rule")
def _old_rule(search: Search, at: int) -> Iterator[Found]:
    """A rule in quotation marks, or one that runs to the end of the text."""
    if at == len(search.tokens):
        return
    if search.tokens[at].quoted:
        inner = Search(grammar, text := search.tokens[at].word, tokenise(text, grammar.vocabulary))
        inner.share_patience(search)
        end = at + 1
    else:
        inner, end = search.of(search.tokens[at:]), len(search.tokens)
    for cut in cuts(inner, 0):
        search.spend(40)
        with suppress(Misfit, Unreadable):
            rules = assemble(cut.pieces) if cut.end == len(inner.tokens) else []
            yield from (Found(end, r, cut.cost) for r in rules if not isinstance(r, t.Several))


grammar.add(
    "statement",
    "<repeal> the (rule | one) (that [say] | where | saying | :) <old_rule>"
    "| <repeal> the <is_quoted> <old_rule> rule | <repeal> the rule <is_quoted> <old_rule>"
    "| the <is_quoted> <old_rule> rule <gone>",
    lambda old_rule: t.Repeal(old_rule),
)
grammar.add(
    "old_duty",
    "[<say>] <quoted> | <say> <unquoted:quoted> | <cry:quoted>",
    lambda quoted: t.MustSay(t.Phrases((quoted,))),
    cost=8,
)
grammar.add("old_duty", "<gesture>", lambda gesture: t.MustDo(gesture))
grammar.add(
    "statement",
    "<repeal> the (<old_duty> rule | rule about <old_duty>) | the <old_duty> rule <gone>",
    lambda old_duty: t.Excuse(old_duty),
)


@grammar.phrase(
    "pair",
    "[the] <old_effect> (on | for | from) <some_kind> <gone> | <repeal> [the] <old_effect> (on"
    "| for | from) <some_kind> | (<repeal> | take away) the <all_effects:old_effect> (of"
    "| from) <some_kind>",
)
def _undone(old_effect: t.Effect | t.All, some_kind: t.Kind) -> tuple[Cue, Order]:
    return Cue(t.Plays(), this(some_kind), lead="on"), Order(t.Waive(old_effect))


grammar.table(
    "old_effect",
    {
        "reverse | reversal": t.Reverse(),
        "skip": t.Skip(),
        "pick up": t.PickUp(),
        "(extra | bonus) <turn>": t.GoAgain(),
    },
)
grammar.table("all_effects", {"<powers>": t.All("effects")})
