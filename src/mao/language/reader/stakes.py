"""Cards taken from other hands, hands filled up, the size of penalties, and winning at once."""

from typing import Any

from mao.language import tree as t
from mao.language.reader.matcher import grammar

grammar.table(
    "picked",
    {
        "<your> (highest | biggest) [ranked | value] card": "highest",
        "<your> (lowest | smallest) [ranked | value] card": "lowest",
        "(a | one) (random card | card at random) [from <your> hand]": "random",
    },
)
grammar.add(
    "deed",
    "<give> [over] <picked> <receiver> | <give> <partner:receiver> <picked> | <give> you <picked>",
    lambda picked, receiver="you": t.Give("you", receiver, 1, picked),
)


@grammar.phrase(
    "deed",
    "(steal | nick | pinch | snatch | swipe) <count> [random] card [at random]"
    "(from | off) <partner> [hand]"
    "| (take | draw | pull | grab | pick) <count> (random card | card (at random | blind))"
    "(from | off | out of) <partner> [hand]"
    "| (take | draw | pull) <count> card (from | out of) <partner> hand",
)
def _steal(count: int, partner: t.Who) -> t.Give:
    return t.Give(partner, "you", count, "random")


@grammar.phrase(
    "deed", "<give> <gift> <receiver> [,] if (you | they) (want | like | wish) [to]", cost=-1
)
def _offer(gift: int, receiver: Any) -> t.Give:
    return t.Give("you", receiver, gift, "if they like")


grammar.add(
    "deed",
    "<keep_drawing> until (you | they) (have [got] | hold | be (holding | [back] (on | up to"
    "| at))) <number> card [in [<your>] hand]"
    "| <keep_drawing> until <your> hand (be | have | reach) <number> card"
    "| <draw> back up to <number> [card] | <draw> up to <number> card in [<your>] hand"
    "| (top up | fill [up] | refill) <your> hand [back] [up] to <number> [card]",
    lambda number: t.DrawUntil(hand=number),
    cost=-1,
)

grammar.synonyms(
    at_once="on the spot | at once | outright | straight away | right away | instantly"
    "| immediately | automatically | there and then",
)
grammar.table(
    "deed",
    {
        "win [the (round | hand)] <at_once> | <at_once> win [the (round | hand)]"
        "| [it be] a (instant | automatic) win": t.EndRound("you")
    },
)

grammar.synonyms(
    penalties="(all [the] | every | each | any) (penalty | penalties) [card]"
    "| <plural> (penalty | penalties) | penalty <plural> card"
)
grammar.table("multiple", {"double | doubled | twice as (big | bad)": 2, "triple | tripled": 3})
grammar.add(
    "statement",
    "<penalties> (be | count | get) <multiple> | <multiple> <penalties>",
    lambda multiple: t.Fines(multiple, multiplies=True),
)
grammar.add(
    "statement",
    "<penalties> (be [now] [worth] | cost [you]) <number> card [each]"
    "[[,] (instead of | not) (one | 1)]",
    lambda number: t.Fines(number),
)
grammar.table(
    "statement",
    {
        "(<your> | everyone | each player) first (mistake | penalty | offence | slip) (<this_round>"
        "| each round | per round) (be (free | forgiven | just a warning | only a warning)"
        "| cost nothing)": t.Several(
            (
                t.Fines(0, condition=t.Not(t.During("warned"))),
                t.When(t.IsPenalised(), (t.Begin("warned", who="you"),)),
            )
        )
    },
)
