"""Points, counters and winning."""

from mao.language import tree as t
from mao.language.reader.asides.glosses import glossed
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Order, both, holding, this

grammar.add(
    "points", "<count> [bonus | extra] point [each] | <worked_points:count>", lambda count: count
)
grammar.add(
    "deed",
    "(score | get | gain | earn | win | give | be worth | worth | plus| for) [you] [plus] <points>",
    lambda points: t.Score("you", points),
)
grammar.add(
    "deed",
    "(lose | cost [you] | [score | get | be worth] minus | be docked) <points>",
    lambda points: t.Score("you", -points if isinstance(points, int) else t.Sum(0, "-", points)),
)
grammar.add("deed", "add <count> to <counter>", lambda count, counter: t.Count(counter, count))
grammar.add(
    "deed", "add <quantity> to <counter>", lambda quantity, counter: t.Count(counter, quantity)
)
grammar.add(
    "deed", "<counter> go up [by] <number>", lambda counter, number: t.Count(counter, number)
)
grammar.add(
    "deed",
    "reset <counter> [to (zero | 0)] | <counter> (reset | go back to (zero | 0) | start again)",
    lambda counter: t.End(counter),
)


# Winning
grammar.table(
    "deed",
    {
        "(double | doubles) [the | <your> | everyone [else]] [penalty | minus] (score | points)"
        "| (get | score | earn) double [the] (points | score)"
        "| [<your> | the | all [the] | everyone [else] | the (other player | others | loser)]"
        "[penalty | minus] (score | points) (double | (be | get) doubled | count double)"
        "| [a win | it | the round] (score | count | be worth) double [points]": t.DoubleScore(),
        "(take | get | receive | earn | <draw>) a penalty | [be | get] (penalised | penalized)"
        "| a penalty | it be a penalty": t.TakePenalty(),
        "end the (round | hand) | the (round | hand) (end | be over | stop)"
        "| (round | hand) [be] over": t.EndRound(),
    },
)

grammar.synonyms(
    no_win="(it | the win | that) do not count [as a win] | [you | they] (do not | have not) (win"
    "| won)"
    "| [you | they] (stay | be still) in [the (game | round)]"
)
grammar.table("order", {"<no_win>": Order(t.BarWin())})
grammar.add(
    "pair",
    "<anyone> <may> only <go_out> (on | with) <some_kind> <pauses> [if you] (<go_out> | run out)"
    "(on | with) anything else [and | ,] <no_win>",
    lambda some_kind: (
        Cue(t.Plays(), both(t.Not(this(some_kind)), holding(0)), "you", "when"),
        Order(t.BarWin()),
    ),
)

grammar.add(
    "pair",
    "<gerund> <go_out> (on | with) <played> (do not count | be not a win) [<glosses>]",
    lambda played, glosses=(): (
        (barred := glossed(Order(t.BarWin()), glosses))
        and (
            Cue(t.Plays(), both(played, holding(0)), "you", "when"),
            barred,
        )
    ),
    cost=-1,
)
grammar.add(
    "act",
    "<go_out> (on | with) <pattern>",
    lambda pattern: Cue(t.Plays(), both(pattern, holding(0))),
    cost=1,
)
