"""What a rule does to the turn, the hands and the score, beyond skipping and drawing."""

from typing import Any

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import (
    Cue,
    Deed,
    Draw,
    MissTurn,
    Order,
    Reactor,
    Subject,
    both,
    holding,
    this,
)

# The turn

grammar.add(
    "deed",
    "(send | set | turn | make | force) (<game> | <direction>) [go] [to [the]] <side>"
    "| (<game> | <direction> | we) (go | move | run | become | be | continue) [to [the]] <side>",
    lambda side: t.Head(side == "left"),
)
grammar.add("deed", "[go] <rotation>", lambda rotation: t.Head(rotation.clockwise), cost=2)
grammar.add(
    "deed",
    "(miss | lose | skip | forfeit | sit out) [<your>] [next] <number> <turn>",
    lambda number: MissTurn(number),
)
grammar.add("deed", "<skip> <worked_players>", lambda worked_players: t.Skip(worked_players))
grammar.table(
    "deed",
    {
        "(go | play | be) next | be up next | (take | get) the next <turn>": t.TurnTo("you"),
        "<skip> (everyone [else] | the (whole table | rest of the table))": t.GoAgain(),
        "end the (round | hand) | the (round | hand) (end | be over | stop)"
        "| (round | hand) [be] over": t.EndRound(),
    },
)
grammar.add(
    "order",
    "(<game> | the turn) (jump | go | pass | move | skip | return | come) [straight] [back]"
    "to <subject>"
    "| it be <subject> <turn> [next] | (pass | give | send) (the turn | play) [back] to <subject>",
    lambda subject: Order(t.TurnTo("you"), subject),
)
grammar.table(
    "order",
    {
        "[you] [get to] (choose | pick | decide | say) who (go | play | be) next"
        "| [you] (choose | pick | point at) (someone | anyone | a player | whoever you (like"
        "| want)) and (it be their <turn> | they (go | play) next) | [you] (choose"
        "| pick) the next player": Order(t.TurnTo("you"), "chosen"),
        "[you] [<may> | get to] ((choose | pick) (someone | a player | who) to (skip | be skipped)"
        "| (choose | pick) who (be | get) skipped)": Order(MissTurn(), "chosen"),
    },
)
grammar.add(
    "order",
    "[you] [<may> | get to] <skip> <other>",
    lambda other: None if other == "next" else Order(MissTurn(), other),
)
grammar.add(
    "pair",
    "<other> [always] (start | (go | play) first | lead [off] | begin) [(each | every | the) (round"
    "| hand | game)]",
    lambda other: (
        (Cue(t.RoundStarts()), Order(t.TurnTo("you"), other)) if other == "dealer" else None
    ),
)
grammar.add(
    "pair",
    "[the] <the_player> (on | to) the dealer <side> [always] (start | (go | play) first | lead)"
    "| (<the_player> [on | to] [the] <side> of [the] dealer | [the] dealer <side>) [always] (start"
    "| (go | play) first | lead)",
    lambda side: (Cue(t.RoundStarts()), Order(t.TurnTo("you"), side)),
)
grammar.add(
    "pair",
    "(<game> | we | (each | every | the) round) (start | begin) [off] [go] <rotation>",
    lambda rotation: (Cue(t.RoundStarts()), Order(t.Head(rotation.clockwise))),
)
grammar.add("seconds", "<number> (second | sec | s)", lambda number: number)
grammar.add(
    "deed",
    "[only] (have | get) [only | just] <seconds> [to (play | go | move | take <your> <turn>)]"
    "| (play | go | move) (within | in [under]) <seconds>",
    lambda seconds: t.Hurry(seconds),
)

# Cards

grammar.add(
    "deed",
    "(<draw> | get) <worked_cards> [<stock>]",
    lambda worked_cards: Draw(worked_cards),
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
@grammar.phrase("deed", "(dump | offload) <gift> (on | onto | on to) <partner:receiver>")
@grammar.phrase("deed", "<give> away <gift> [<receiver>]")
def _give(gift: int, receiver: Any = "chosen") -> t.Give | None:
    return (
        None
        if isinstance(receiver, t.Along) or receiver == "dealer"
        else t.Give("you", receiver, gift)
    )


grammar.add("deed", "<give> you <gift>", lambda gift: _give(gift, "you"))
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

# The score

grammar.add(
    "points", "<count> [bonus | extra] point [each] | <worked_points:count>", lambda count: count
)
grammar.add(
    "deed",
    "(score | get | gain | earn | win | be worth | worth | plus) [you] [plus] <points>",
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

# Races

grammar.add("reaction", "<say> <texts>", lambda texts: t.Phrases(texts))
grammar.add("reaction", "<gesture>", lambda gesture: gesture)
grammar.add("reaction", "<verb> it", lambda verb: verb, cost=1)
grammar.add("reaction", "<noise>", lambda noise: t.Phrases((noise,)))
grammar.table("placing", {"first | fastest | quickest": "first", "last | slowest": "last"})
grammar.synonyms(reacting="do (it | so | that) | say it | react | join in | do")
grammar.add(
    "subject",
    "([the] <placing> [player | one] | whoever be [the] <placing> [one | player])"
    "[(to | who) (<reaction> | <reacting>)]"
    "| (whoever | <the_player> who) (<reaction> | <reacting>) <placing>",
    lambda placing, reaction=None: Reactor(placing, reaction),
)


@grammar.phrase("deed", "be [the] first [one | player] to <reaction> [,] or [else] <order>")
@grammar.phrase(
    "deed", "<reaction> (first | before (anyone | someone) else [do]) [,] or [else] <order>"
)
def _be_first(reaction: t.Phrases | str, order: Order) -> t.Race | None:
    if order.subject not in ("", "you", "they") or order.mood not in ("", "must"):
        return None
    loss = t.PickUp("you", order.deed.cards) if isinstance(order.deed, Draw) else order.deed
    if not isinstance(loss, t.PickUp | t.BarWin | t.TakePenalty):
        return None
    return t.Race(reaction, "first", (loss,), unless_you=True)


@grammar.phrase(
    "pair",
    "<when> <clauses> [,] and <actor> <reaction> (first | before <subject> [do | can]) [<pause>]"
    "[then] <order>",
)
def _caught(
    clauses: Cue, actor: str, reaction: t.Phrases | str, order: Order, subject: Subject = ""
) -> tuple[Cue, Order] | None:
    """ "If you are on one card and somebody says it before you, you draw"."""
    loser = "you" if clauses.actor == "you" else "they"
    if (actor == "you") == (loser == "you") or {subject, order.subject} - {"", loser}:
        return None
    race = _be_first(reaction, order)
    return (Cue(clauses.trigger, clauses.test, "you", "when"), Order(race)) if race else None


@grammar.phrase("pair", "<subject> <cue> [,] <order>", cost=1)
def _interrupted(subject: Subject, cue: Cue, order: Order) -> tuple[Cue, Order] | None:
    """ "The last to knock after a four draws a card"."""
    racing = isinstance(subject, Reactor) and subject.reaction is not None
    return (cue, replace(order, subject=subject)) if racing and not order.subject else None


@grammar.phrase(
    "order",
    "<other> [<must>] <deed> before (they (play | go | take <your> <turn> | <may> (play | go))"
    "| playing | taking <your> <turn> | <your> <turn>)",
)
def _before_playing(other: t.Who, deed: Deed) -> Order | None:
    """The next player's duty is owed by then anyway."""
    return Order(deed, other, "must") if other == "next" and isinstance(deed, t.Duty) else None


grammar.add(
    "deed",
    "<give> <gift> away [<pause> (you (choose | pick | decide) (who | whom) [to | get (it"
    "| them)] | <your> choice [who])]",
    lambda gift: _give(gift),
)
