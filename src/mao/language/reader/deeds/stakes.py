"""Cards stolen, discarded or shown, hands filled up, the size of penalties, and winning at once."""

from typing import Any

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Order, holding, this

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
    "(steal | nick | pinch | snatch | swipe | take) <count> [random] card [at random | blind]"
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
    # To "discard a card" is to play it, unless it is an extra one.
    bin="throw away | get rid of | bin | ditch | chuck away | burn | trash",
)
grammar.add(
    "deed",
    "<bin> <gift> | discard <number:gift> (extra | more) card | discard (a extra | another) card"
    "| discard <gift> for free | (discard | put | slide) <gift> under the (deck | stock)",
    lambda gift=1: t.Give("you", "stock", gift),
)
grammar.add("deed", "(<bin> | discard) <picked>", lambda picked: t.Give("you", "stock", 1, picked))
grammar.table(
    "deed",
    {
        "(<bin> | discard | throw in) <your> [whole | entire] hand (, | and) (draw | take | get)"
        "((the same (number | amount) | as many) [of] [new | fresh] [card] [fresh | again]"
        "| a (new | fresh) one) | (get | draw | take) a [whole | completely | brand] (new | fresh)"
        "hand [of the same size] | (redraw | mulligan) [<your> [whole | entire] hand]"
        "| (swap | exchange | replace | trade) <your> [whole | entire] hand (for | with) (a (new"
        "| fresh) one | (new | fresh) card)": t.Redraw()
    },
    cost=-1,
)

grammar.synonyms(
    face_up="face up | showing | face out | facing (out | outwards) | open",
    hand_shows="<your> hand (be | go | stay) <face_up> | [you] [<must>] (play with <your> (hand"
    "| card) <face_up> | play with (it | them) <face_up> | (show"
    "| reveal) <your> hand [to (everyone | the table)])"
    "| <your> card (be | go) <face_up>",
)
grammar.add(
    "statement",
    "<kind> [<must>] be (held | kept) <face_up>",
    lambda kind: t.FaceUp(kind),
)
grammar.table(
    "statement",
    {
        "([all] hands | everyone hand) be [played | held] <face_up> | (everyone | we) play (with"
        "[<your>] (hand | card) <face_up> | with open hand)": t.FaceUp(),
        "(<when> <actor> | <whoever>) (be | get) (down to | on) (one | 1) [card] [<pause>] "
        "(it [<must>] (be | go) <face_up> | [you | they] [<must>] (show | reveal) it"
        "[to (everyone | the table)])": t.FaceUp(t.Cards(), holding(1)),
        "[<your>] last card [<must>] (be shown | (be [held | kept] | go | stay) face up"
        "[on the table] [so (we | everyone) can [all] see [it]] | be (held"
        "| kept) <face_up>)": t.FaceUp(t.Cards(), holding(1)),
    },
)


grammar.table("all_shown", {"everyone [<must>] (show | reveal) <your> hand": "everyone"})


@grammar.phrase("statement", "<cue> [<pause>] <hand_shows>")
@grammar.phrase("statement", "<hand_shows> <cue>")
def _shown_while(cue: Cue) -> t.FaceUp | None:
    is_a_size = isinstance(cue.test, t.Compare) and cue.test.quantity == t.HandSize()
    return (
        t.FaceUp(t.Cards(), cue.test)
        if is_a_size and not cue.trigger and cue.lead == "when"
        else None
    )


@grammar.phrase(
    "statement",
    "(<cue> | <opening:cue>) [<pause> | and] (<hand_shows> "
    "| <other> (hand (be | go) <face_up> | [<must>] (show | reveal) <your> hand | play <face_up>)"
    "| <all_shown:other>)"
    "(until <owned> your next <turn> | for (a | one | 1) lap)",
)
def _shown_for_a_lap(cue: Cue, other: t.Who = "you") -> t.Several | None:
    if cue.trigger != t.Plays() or cue.lead.startswith("except"):
        return None
    begins = t.When(cue.trigger, (t.Begin("face up", 1, "laps", other),), cue.test)
    return t.Several((begins, t.FaceUp(t.Cards(), t.During("face up"))))


def _mimic(kind: t.Kind, model: t.Kind) -> tuple[Cue, Order] | None:
    if not (isinstance(model, t.Cards) and len(model.ranks) == 1 and not model.suits):
        return None
    return Cue(t.Plays(), this(kind), "you", "when"), Order(t.Mimic(model.ranks[0]))


grammar.add(
    "pair",
    "whatever <kind:model> do [,] <kind> do [it | that] (too | as well) [now]"
    "| <kind> [also] (do (whatever | what | everything | the same [thing] as) [that]"
    "<kind:model> [do] | have the same (effect | power | rule) as <kind:model>)"
    "[too | as well] [now]",
    _mimic,
)
grammar.add(
    "pair",
    "<kind> (copy | copies | repeat | mimic) (the (effect | power) of <earlier> | (whatever | what)"
    "<earlier> (do | did))",
    lambda kind, earlier: (
        (Cue(t.Plays(), this(kind), "you", "when"), Order(t.Mimic())) if earlier == 1 else None
    ),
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
grammar.add("deed", "discard <gift>", lambda gift: t.Give("you", "stock", gift), cost=3)
