"""Rules about a whole message: its length, how it starts or ends, and the sorts of word in it."""

from typing import Any

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Order

# "End with a compliment" does not give the words.
_DESCRIBES = frozenset(("a", "an", "the", "your", "their", "my", "some", "any", "one", "something"))

grammar.table(
    "word_of",
    {
        "(anyone | someone | (a | any | another) player | [other] player | each other) [first"
        "| real] name | [any] [first | real] <plural> name | a name": "name",
        "(a | any) number | <plural> number": "number",
        "(a | any) rank or [a] suit | [any] <plural> rank (or | and) suit": "card",
        "(a | any | one of the | any of the) rule (phrase | word) [<uncalled>]"
        "| rule phrase [<uncalled>]": "phrase",
    },
)
grammar.synonyms(
    uncalled="(when | if | that) [it | they] be not (called for | owed | required | needed | due)"
    "| at the wrong time | when you do not (have | need) to",
    messages="message | sentence | thing you say",
    per_message="(per | a | each | in (a | one | any | each)) <messages> | at (once | a time)"
    "| in one go",
    every_message="(every | each | any | all [<your>] | <your>) <messages> | <plural> <messages>"
    "| (anything | everything | whatever) [that] (you | anyone | we) (say | type)",
)
grammar.add(
    "speaking",
    "(<say> | use | mention) <word_of> [<aloud>]",
    lambda word_of: t.WordOf(word_of),
    cost=-1,
)
grammar.table(
    "speaking", {"call (anyone | each other | player) by [<your>] name": t.WordOf("name")}
)
grammar.table("topic", {"[first | real] <plural> name [at the table]": t.WordOf("name")})
grammar.add(
    "statement",
    "<word_of> <may_not> be (said | spoken | mentioned) [<aloud>] | no <word_of> <aloud>",
    lambda word_of: t.Ban(t.WordOf(word_of)),
    cost=-1,
)
grammar.add(
    "speaking",
    "(<say> | use | type) (more than | over) <number> word [<per_message>]",
    lambda number: t.Longer(number),
    cost=-1,
)
grammar.add(
    "statement",
    "<number> word (max | maximum | at most | tops | or (less | fewer)) <per_message>"
    "| (max | [a] maximum [of] | at most | no more than) <number> word <per_message>"
    "| <number> word <per_message> [,] (max | maximum | at most | tops)"
    "| <every_message> (<may_not> be (longer than | more than | over) <number> word"
    "| <must> be <number> word or (less | fewer) | be (limited to | capped at) <number> word)"
    "| no <messages> (longer than | of more than | over) <number> word"
    "| [<anyone>] <may> only <say> [up to] <number> word <per_message>",
    lambda number: t.Ban(t.Longer(number)),
    cost=-1,
)

grammar.table("edge", {"start | begin | open": "start", "end | finish | close": "end"})


@grammar.phrase("edge_words", "[<the_words>] <quoted>")
def _quoted(quoted: str) -> str:
    return quoted


@grammar.phrase("edge_words", "<unquoted>")
def _unquoted(unquoted: str) -> str | None:
    words = unquoted.lower().split()
    runs_on = "," in unquoted or not {"or", "and", "unless", "if", "when"}.isdisjoint(words)
    return None if words[0] in _DESCRIBES or runs_on or len(words) > 3 else unquoted


@grammar.phrase(
    "statement",
    "(<every_message> [<must>] <edge> | [<anyone>] [<must>] <edge> <every_message>) (with | in)"
    "<edge_words>",
)
def _framed(edge: Any, edge_words: str) -> t.Ban:
    return t.Ban(t.Talk(), t.Not(t.Said(t.Phrases((edge_words,)), edge)))


grammar.add(
    "deed",
    "<say> <quoted> [first] [,] before (anything else | (any | all | <your>) other phrase)"
    "| (start | begin) (with | by <say>) <quoted>",
    lambda quoted: t.MustSay(t.Phrases((quoted,)), first=True),
)
grammar.add(
    "pair",
    "[<anyone>] <may> <say> <quoted> (to (pass | skip | end) <your> <turn> [without <gerund> draw]"
    "| to pass without <gerund> draw | instead of (<gerund> play or <gerund> draw | taking <your>"
    "<turn>))",
    lambda quoted: (
        Cue(t.Says(t.Phrases((quoted,))), None, "you", "when"),
        Order(t.TurnTo("you"), "next"),
    ),
)
