"""Playing out of turn: with the top card's twin, or with any card that a rule names."""

from mao.language import tree as t
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Aside, Turn, both, split

_ANY = t.AllOf(())

grammar.synonyms(
    twin="(a | the) (identical | duplicate | [exact | very] same [exact]) card"
    "[(as | to) <earlier>]"
    "| (a | the) [exact] (twin | duplicate | copy | match) [of <earlier>] | identical card"
    "| duplicates | exactly the same card [as <earlier>]",
    off_turn="out of (turn | order) | [even] (if | when) it be not <your> <turn>"
    "| on (anyone | someone else) <turn>",
    out_of_turn="<off_turn> [<any_time>] | <any_time> [[,] <off_turn>] | straight away| right away",
    jump="(jump | cut | butt | chip) in | interrupt | slam it down",
    slam="<play> | throw | (slam | slap | snap | spam) [down]",
)
grammar.table("jumper", {"<twin>": t.JumpIn()})


@grammar.phrase("jumper", "<played>", cost=1)
def _jumper(played: t.Condition) -> t.JumpIn | None:
    kind, test = split(played)
    if test == t.Same("card"):
        return t.JumpIn(kind=kind)
    return (
        None if (kind, test) == (t.Cards(), None) else t.JumpIn(kind=kind, condition=test or _ANY)
    )


grammar.add(
    "jump_words",
    "[<pauses>] [by | and | if (you | they) | (but | and) (you | they) <must> | as long as you"
    "| just] <say> <text>",
    lambda text: text,
)


@grammar.phrase(
    "statement",
    "([<anyone> <may>] (<slam> <twin> [on the top card] [<out_of_turn>]"
    "| <slam> <jumper> [,] [<any_time> [,]] <off_turn> | <jump> [<out_of_turn>]"
    "[(with | on) <jumper>] [<out_of_turn>])"
    "| <twin> <may> be <played_verb> <out_of_turn> | (jump in | jump ins) [be] <ok>"
    "[(with | for | on) <jumper>]"
    "| <jumper> <may> (be <played_verb> [<any_time> [,]] <off_turn> | <jump> [<out_of_turn>])"
    "| ([if] [you] | <whoever> | anyone) (have [got] | got | hold | with) <jumper> [<pause>]"
    "[[you | they] <may>]"
    "(<slam> it [down | in | on top] <out_of_turn> | <jump> [with it] [<out_of_turn>]))"
    "[<jump_words>]",
    cost=2,
)
def _jump_in(jumper: t.JumpIn | None = None, jump_words: str | None = None) -> t.JumpIn:
    jumper = jumper or t.JumpIn()
    return t.JumpIn(jump_words, kind=jumper.kind, condition=jumper.condition)


@grammar.phrase(
    "statement",
    "[<anyone>] <may> <play> (<several> card | <several> | all <your> card)"
    "<of_one> <feature> <at_once>"
    "| card <of_one> <feature> <may> be <played_verb> <at_once>",
)
def _together(feature: t.Feature = "rank") -> t.JumpIn:
    return t.JumpIn(takes_turn=True, condition=t.Same(feature), follows_own=True)


grammar.table(
    "statement",
    {"[<anyone>] <may> <play> (pairs | doubles | sets) [(and | or) triples]<at_once>": _together()},
)


@grammar.phrase(
    "statement",
    "[<anyone>] <may> <play> [a] [whole] (run | straight | sequence) [<of_one> <feature>]<at_once>",
)
def _run(feature: t.Feature | None = None) -> list[t.JumpIn]:
    """Tables differ on whether a run keeps to one suit, and on which way it can go."""
    steps = (t.Compare(t.Rise(), "=", 1), t.Compare(t.Gap(), "=", 1))
    suits = (t.Same(feature),) if feature else (t.Same("suit"), None)
    return [
        t.JumpIn(takes_turn=True, condition=both(suit, step), follows_own=True)
        for suit in suits
        for step in steps
    ]


grammar.synonyms(
    several="multiple | several | more than one | as many | any number of",
    at_once="at once | together | in one <turn> | at the same time | in the same <turn>"
    "| in a single <turn>",
)
grammar.table(
    "piece",
    {
        "(play | the game | it) [then] (continue | (carry | carries | go | move) on | resume | go"
        "| pick up) from (you"
        "| them | there | that player | the jumper | whoever (did | jumped in | played it))"
        "| it (count as | be | become) (a | <your>) <turn> | everyone in between (be | get)"
        "skipped": Turn(True),
        "it (be not | do not count as) (a | <your>) <turn> [so <direction> do not change]"
        "| <direction> (do not change | stay the same) | [it] do not (change | affect)"
        "(whose <turn> it be | <direction>)"
        "| play (continue | carry on | carries on) (as (normal | before) | where it be)": Turn(
            False
        ),
    },
)
grammar.table(
    "piece",
    {
        "(as long as | if | provided) the first [one | card] [be] (<ok> | fit | match)": Aside(
            "first fits"
        )
    },
)
grammar.add(
    "statement",
    "[if] [you] (have [got] | got | hold) (two | 2 | <several>) [card] (<of_one> <feature>"
    "| of the [exact] same card | identical card)"
    "[<pause>] [you] <may> <play> (both | them [all | both] | all of them) <at_once>",
    lambda feature="card": _together(feature),
)
