"""Races to react: "everyone slaps, and the slowest takes a card"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Deed, Draw, Order, Reactor, Subject

grammar.add("reaction", "<say> <texts>", lambda texts: t.Phrases(texts))
grammar.add("reaction", "<gesture>", lambda gesture: gesture)
grammar.add("reaction", "<verb> it", lambda verb: verb, cost=1)
grammar.add("reaction", "<noise>", lambda noise: t.Phrases((noise,)))
grammar.table("placing", {"first | fastest | quickest": "first", "last | slowest": "last"})
grammar.synonyms(reacting="do (it | so | that) | say it | react | join in | do")
grammar.add(
    "subject",
    "([the] <placing> [player | one | hand] | whoever be [the] <placing> [one | player])"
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
