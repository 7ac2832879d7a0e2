"""Cards that change hands: drawing, giving, swapping and passing."""

from typing import Any

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Draw, Order, Otherwise, Piece, Subject

grammar.synonyms(
    draw="buy | eat | cop | swallow | fish",
    stock="(off | from) the top",
    hands="[<your> | the] [whole | entire] hand [of card] | [all] <your> card | all card",
    swap="swap | trade | switch | exchange | change",
)

# Drawing

grammar.add(
    "deed",
    "(<draw> | get) <worked_cards> [<stock>]",
    lambda worked_cards: Draw(worked_cards),
)
grammar.add(
    "deed",
    "[a] plus <rank> [card] | <plural> plus <rank>",
    lambda rank: t.PickUp("next", rank) if 1 < rank < 11 else None,
    cost=3,
)
grammar.add(
    "order", "cost <subject> <number> <stock>", lambda subject, number: Order(Draw(number), subject)
)
grammar.add(
    "order",
    "[you] [<may> | get to] (deal | hand | dish) [out] <count> card <stock> to <partner>",
    lambda count, partner: Order(Draw(count), partner),
    cost=1,
)


@grammar.phrase(
    "statement",
    "<some_kind> (be | = | mean) [a] (plus | draw | pick up) <number> [card] [,] and <lose_turn>"
    "<one_turn>",
    cost=-1,
)
def _draw_and_miss(some_kind: t.Kind, number: int) -> t.Rule:
    """As on an Uno card, both fall on the next player."""
    return t.Several((t.When(t.Plays(some_kind), (t.PickUp("next", number), t.Skip())),))


@grammar.phrase(
    "opening_pair",
    "([every | each | a | all] (draw | pick up) (be | = | mean | cost [you]) <count> card"
    "| <anyone> [<must>] (draw | pick up) <number:count> [card] (at a time | each time | per draw))"
    "[now] [[,] (instead of | not | rather than) [just] (one | 1)]"
    "| [<anyone>] [<must>] (draw | pick up) <number:count> [card] [now] [,] (instead of | not"
    "| rather than) [just] (one | 1)",
    cost=2,
)
def _bigger_draw(count: int) -> tuple[Cue, Order]:
    return Cue(t.Draws(), actor="you"), Order(Draw(count, "in all"))


grammar.add(
    "deed",
    "that be <count> card [now] [,] (instead of | not | rather than) [just] (one | 1)",
    lambda count: Draw(count, "in all"),
)
grammar.synonyms(
    keep_drawing="(keep [on] | carry on | continue) (draw | pick up | take card | going) [card]"
    "| (draw | pick up) [card]",
    finding="(you | they) (get | draw | find | hit | pick up | have | pull | turn up)",
)
grammar.add(
    "deed",
    "<keep_drawing> until (<finding> <some_kind> | <some_kind> (come | turn) up)",
    lambda some_kind: t.DrawUntil("you", some_kind),
)
grammar.table(
    "until_fit",
    {
        "<keep_drawing> until ((you | they) can [play | go] | <finding> (a playable card"
        "| something playable | (one | a card | something) [that] (you | they) can [play | use"
        "| put down]"
        "| (one | a card | something) that (fit | go | match)))": t.DrawUntil()
    },
)
grammar.add("deed", "<until_fit>", lambda until_fit: until_fit)
grammar.add(
    "opening_pair",
    "[<anyone>] [<must>] <until_fit>",
    lambda until_fit: (Cue(t.Draws(), actor="you"), Order(until_fit)),
)
grammar.add(
    "deed",
    "(<draw> | take back) (<covered> | the (card | one) <beneath> [it] | the previous card)"
    "[back] [into <your> hand]"
    "| <draw> (the [top | last] <number:count> card | <count> card) (from | off | of)"
    "the discard pile"
    "| <draw> the <number:count> card <beneath> [it]",
    lambda count=1: t.PickUp("you", count, from_pile=True),
)


# Giving
grammar.add(
    "receiver",
    "[to | towards] [the | <your>] <side> | one (seat | place) to the <side>",
    lambda side: side,
)
grammar.add("receiver", "to <partner>", lambda partner: partner)
grammar.table("receiver", {"to you": "you", "away": "chosen"})
grammar.add(
    "gift",
    "<count> [of <your> | of <your> own] card [of <your> (choice | choosing)] [from <your> hand]",
    lambda count: count,
)
grammar.table(
    "gift",
    {
        "<your> (worst | least favourite) card | any [one] card [(you | they) (like | want)]"
        "[from <your> hand]": 1
    },
)
grammar.synonyms(give="give | pass | hand | slide | gift | donate | slip")


@grammar.phrase("deed", "<give> <gift> <receiver> | <give> <partner:receiver> <gift>")
@grammar.phrase(
    "deed",
    "(dump | offload | unload | palm off | foist | get rid of) <gift> [off] ((on | onto | on to"
    "| to) <partner:receiver> | by <give> (it | them) <receiver>) | palm <gift> off (on"
    "| onto) <partner:receiver>",
)
@grammar.phrase("deed", "<give> (away <gift> | <gift> away) [<receiver>]")
def _give(gift: int, receiver: Any = "chosen") -> t.Give | None:
    return (
        None
        if isinstance(receiver, t.Along) or receiver == "dealer"
        else t.Give("you", receiver, gift)
    )


grammar.add("deed", "<give> you <gift>", lambda gift: _give(gift, "you"))


@grammar.phrase(
    "order",
    "[you] (take | get) <count> card (from | off) <other> [,] (they (choose | pick | decide)"
    "[which [one]] | [of] their (choice | choosing))",
)
def _taken(count: int, other: Subject) -> Order:
    """Only where the giver chooses: a card stolen unseen is another thing."""
    return Order(t.Give("you", "you", count), other)


grammar.table("gift", {"one": 1}, cost=3)
grammar.add("gift", "<number> of yours | one of <your> own", lambda number=1: number)

grammar.add(
    "deed",
    "(chuck | dump | drop | toss | lose | shed) (a | one | 1) extra card [away] | (throw | chuck"
    "| toss) <gift> away"
    "| discard <gift> from <your> hand",
    lambda gift=1: t.Give("you", "stock", gift),
    cost=1,
)


@grammar.phrase(
    "statement",
    "(<cue> | <opening:cue>) [<pause> | and] <order> [,] (and [then]"
    "| then) give them <gift> [back]",
    cost=1,
)
def _traded(cue: Cue, order: Order, gift: int) -> t.Rule | None:
    """ "Steal a card from the next player, then give them one of yours"."""
    steal = order.deed
    if not isinstance(steal, t.Give) or steal.to != "you" or order.subject not in ("", "you"):
        return None
    back = _give(gift, steal.who)
    if back is None or steal.who == "you" or cue.trigger != t.Plays():
        return None
    return t.Several((t.When(cue.trigger, (steal, back), cue.test),))


@grammar.phrase(
    "statement",
    "(<cue> | <opening:cue>) [<pause> | and] [you] <give> <gift> <receiver> [,] and they <give> "
    "you <gift:back> [back]",
    cost=-3,
)
def _exchanged(cue: Cue, gift: int, receiver: Any, back: int) -> t.Rule | None:
    there = _give(gift, receiver)
    if there is None or receiver == "you" or cue.trigger != t.Plays():
        return None
    return t.Several((t.When(cue.trigger, (there, t.Give(receiver, "you", back)), cue.test),))


# Whole hands
grammar.table(
    "deed",
    {
        "(throw | chuck | toss | hand) <hands> (in | away) [,] and (get | draw"
        "| take) (the same (number | amount)"
        "[of (new | fresh) card] | a (new | fresh) (one | hand)) [back] [<stock>]"
        "| <swap> <hands> for (a (new | fresh) one | (new | fresh) card) <stock>": t.Redraw()
    },
)
grammar.synonyms(
    your_way="[<pause>] ((you | the player) (choose | pick | decide) (which way | the direction"
    "| left or right)"
    "| [in] (whichever | either | any) (way | direction) [you (like | want | choose)]"
    "| left or right [<pause>] your (choice | call) | in the direction of your choice)",
    one_seat="[one (seat | place | player)] [round | around | along | over]",
)
grammar.table(
    "order",
    {
        "([all | everyone] [the] hands (move | rotate | shift | go | pass)"
        "| (everyone (pass | rotate) | rotate) <hands>) <one_seat> <your_way>": Order(
            t.PassHands("chosen"), "everyone"
        )
    },
)

grammar.synonyms(
    hands_move="((all [the | of the] | everyone | the) hands | all [the] card"
    "| everyone card) [be | get] (move | rotate | shift | go"
    "| pass | passed | moved) | (<all_players> | we [each | all]) [<must>] (pass | give | hand"
    "| slide | swap) <hands>"
)
grammar.add(
    "order",
    "<hands_move> (<towards> <side> | to <other:side>)",
    lambda side: Order(t.PassHands(side), "everyone") if side in ("left", "right") else None,
    cost=2,
)


@grammar.phrase(
    "pair",
    "<hands_move> [along | on] [<by_one>] [along | on] (to the next player | in the (direction"
    "| order) of play)",
    cost=1,
)
def _passed_along() -> tuple[Piece, ...]:
    """The next player is on one side or the other."""
    left, right = (Order(t.PassHands(side), "everyone") for side in ("left", "right"))
    return Cue(None, t.Going(True), lead="when"), left, Otherwise(), right


grammar.table(
    "deed",
    {
        "(pick | choose | decide) (who | someone) (you | to) <swap> (<hands> | card) with"
        "| <swap> (<hands> | card) with (whoever | who) (you | they) (want | like)": t.SwapHands(
            "chosen"
        )
    },
    cost=1,
)
grammar.table(
    "partner",
    {"(anyone | someone | any player) (at the table | else) | [a] player of choice": "chosen"},
)
grammar.add("cards", "<number> times card", lambda number: number, cost=2)
grammar.table("cards", {"a couple": 2})
grammar.add(
    "deed",
    "(be | get) (punished | penalised | penalized | fined | hit | stuck) (with"
    "| by) <count> card | pay <count> card",
    lambda count: Draw(count),
    cost=2,
)
grammar.add(
    "order",
    "(give | deal) <count> card to <other> <stock> | a (pick up | draw) of <cards:count> (on"
    "| for) <other>",
    lambda count, other: Order(Draw(count), other),
)
grammar.add(
    "order",
    "[a] <number> card (penalty | draw | pick up) (for | to | on) <subject>"
    "| <draw> <number> [card] , <other:subject> [,]"
    "| hand <other:subject> <number> card",
    lambda number, subject: Order(Draw(number), subject),
    cost=4,
)
grammar.add(
    "order",
    "<its_player> and <other> [<must>] <swap> (<hands> | card)",
    lambda other: Order(t.SwapHands(other), "its player"),
)
# A player who is told to give a card gives one of their own.
grammar.add(
    "order",
    "[you] [<must>] <singular> give (a | one | 1) card <receiver>",
    lambda receiver: (gift := _give(1, receiver)) and Order(gift),
    cost=-1,
)
grammar.add(
    "order",
    "[you] [<may> | get to] (take | draw) (the top card (of | from | off) the deck"
    "| a card <stock>) and (give | hand) it to <partner>",
    lambda partner: Order(Draw(1), partner),
    cost=-2,
)
grammar.table("opening", {"[if] [you be] stuck": Cue(t.Draws(), actor="you", stuck=True)}, cost=2)
