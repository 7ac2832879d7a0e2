"""What the values of the top few cards come to: "adds up to ten", "double the last one"."""

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue
from mao.language.reader.occasions.relations import Amount, step

grammar.add(
    "top_cards",
    "[the] (top | last | latest) <number> [card] [<played_verb> | <on_the_pile>]",
    lambda number: number,
)
grammar.add(
    "top_cards", "the <number> (top card | card on top | most recent card)", lambda number: number
)
grammar.add(
    "top_cards",
    "<it> (and | with) <earlier> | <earlier> and <it> | (both | [the] two) card [<in_a_row>]"
    "| the card"
    "| [any] two consecutive card",
    lambda earlier=1: 2 if earlier == 1 else None,
)
grammar.synonyms(
    add_up="(add [up] | sum [up] | total [up] | come | add together) to | total | equal | make"
    "| add up | sum",
    together="together | altogether | in (all | total) | combined | added [up | together]"
    "| between them",
    the_sum="[the] (sum | total | combined (value | total) | total value | sum total)",
)


@grammar.phrase(
    "test",
    "[the (value | number) (of | on)] <top_cards> [<together>] <add_up> <amount> [<together>"
    "| exactly]",
)
@grammar.phrase("test", "<the_sum> of <top_cards> (be | = | <add_up>) <amount>")
@grammar.phrase("test", "<top_cards> [<together>] = <amount> | <top_cards> <together> be <amount>")
@grammar.phrase("test", "(<it> plus <earlier:depth> | <earlier:depth> plus <it>) be <amount>")
@grammar.phrase("matching", "<add_up> <amount> [together] with <earlier:depth>")
@grammar.phrase("matching", "(bring | take) <the_sum> of <top_cards> to <amount>")
@grammar.phrase("matching", "make <top_cards> (<add_up> | =) <amount>")
@grammar.phrase("pattern", "<top_cards> (that | which) <add_up> <amount>")
def _sum(amount: Amount, top_cards: int = 2, depth: int = 1) -> t.Condition | None:
    return t.Compare(t.Total(top_cards), *amount) if depth == 1 else None


# With no cards named, a sum is of the top two.
grammar.add("test", "the (sum | total) (be | =) <amount>", _sum, cost=2)
grammar.add("pattern", "[a] (sum | total) of <amount>", _sum, cost=2)
grammar.add("term", "the (sum | total)", lambda: t.Total(), cost=2)
grammar.add(
    "statement",
    "[the] [two] card (can not | <must> not) <add_up> <amount>",
    lambda amount: t.Fit("cannot", t.Cards(), _sum(amount)),
    cost=2,
)
grammar.table("pattern", {"consecutive (card | number | rank)": t.Compare(t.Gap(), "=", 1)}, cost=2)


@grammar.phrase("test", "<top_cards> (be <amount> apart | differ by <amount>)")
@grammar.phrase("test", "the (difference | gap) between <top_cards> be <amount>")
def _gap(top_cards: int, amount: Amount) -> t.Condition | None:
    return step(amount, 0) if top_cards == 2 else None


grammar.add(
    "relation",
    "[exactly] (double | twice) [the value of] <earlier>",
    lambda earlier: t.Compare(t.Value(), "=", t.Sum(t.Value(earlier), "*", 2)),
)
grammar.add(
    "relation",
    "[exactly] half [of] [the value of] <earlier>",
    lambda earlier: t.Compare(t.Value(earlier), "=", t.Sum(t.Value(), "*", 2)),
)
grammar.add(
    "matching",
    "(<add_up> | get | hit | reach | score) [a total of] <amount> (with | from | between | using"
    "| out of) <top_cards>",
    _sum,
)
grammar.add(
    "pattern",
    "a (total | sum) of <amount> (with <last_one> | (between | from | with | on) <top_cards>)",
    _sum,
)
grammar.add(
    "cue",
    "add (<it> (to | and) <last_one> | [up] <top_two>) [together | up] [, | . | and] [and] (if"
    "| when) (you get | (it | that | they) (be | <add_up>) | <the_sum> be) <amount>",
    lambda amount: Cue(t.Plays(), _sum(amount), "you", "when"),
)
