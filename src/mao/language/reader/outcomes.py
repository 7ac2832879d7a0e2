"""Orders to outcomes: working out who is meant where the sentence does not say."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.reader.pieces import Cue, Draw, Link, MissTurn, MustPlay, Order
from mao.language.vocabulary import PLAYERS

_TABLE_DEEDS = t.Reverse | t.Skip | t.DoubleScore | t.PickUp


class Misfit(Exception):
    """These pieces do not make a rule, so the text was not cut in the right places."""


def resolve(
    orders: list[tuple[Link, Order]], cue: Cue, cue_first: bool
) -> list[tuple[t.Outcome, ...]]:
    """Every reading of these orders."""
    choices: list[list[t.Outcome]] = []
    named: t.Who | None = None  # the last player mentioned
    last: Order | None = None  # the last order with a subject
    for index, (link, order) in enumerate(orders):
        if index and not link and order.mood != "need not":
            raise Misfit
        # Such links join a cue to its orders. Between two orders, they begin another rule.
        if index and (link in ("means", "is", "lets") or (link == "stop" and not cue_first)):
            raise Misfit
        if link == "lets" and not order.mood:
            order = replace(order, mood="gets to")
        if index and not order.subject and not order.mood and link == "and":
            # "May name a suit and draw" leaves the draw open too; "does not" may or may not reach.
            before = orders[index - 1][1].mood
            if before in ("does not", "need not") and not order.conjugated:
                raise Misfit
        players = list(_players(order, link, cue, cue_first, named, last))
        choices.append(_outcomes(order, players))
        if order.subject:
            named, last = players[0], order
        elif isinstance(order.deed, t.Skip | t.PickUp):
            named = "next"
    return list(product(*choices))


def _players(
    order: Order, link: Link, cue: Cue, cue_first: bool, named: t.Who | None, last: Order | None
) -> Iterator[t.Who]:
    subject, deed = order.subject, order.deed
    # In "everyone says ouch when they draw", it is only the one who draws.
    generic = cue.actor == "they" and not cue_first
    if subject == "they":
        if named is None and cue.actor == "you":
            raise Unreadable('I cannot tell who "they" are. Say "you" or "the next player".')
        yield named or "you"
    elif subject == "anyone" or (subject == "everyone" and generic):
        if subject == "anyone" and cue_first and cue.actor != "someone":
            raise Unreadable('Say which player: "you", "the next player" or "everyone".')
        yield "you"
    elif subject == "you" or (not subject and cue.actor == "another"):
        yield "others" if cue.actor == "another" else "you"
        # "When someone plays a two, you draw" may be said to the next player.
        if (
            isinstance(deed, Draw)
            and cue.trigger == t.Plays()
            and (cue.actor == "someone" or (cue.lead, cue.actor) == ("after", ""))
        ):
            yield "next"
    elif subject:
        if generic:
            raise Unreadable('I cannot tell who "they" are. Say "you" or "the next player".')
        yield subject
    elif isinstance(deed, _TABLE_DEEDS):
        yield "you"
    elif last is not None and named is not None:
        yield named
        # "He draws two, say sorry": the verb has changed its person.
        if not order.conjugated and (last.conjugated or link != "and"):
            yield "you"
    elif isinstance(deed, t.Challenge) or (
        order.mood in ("does not", "need not") and isinstance(deed, Draw)
    ):
        yield "next"
    elif isinstance(deed, t.PassHands):
        yield "you" if cue.actor else "everyone"
    elif isinstance(deed, MissTurn) and not cue.actor:
        yield "next"
    elif isinstance(deed, Draw) and not cue.actor and cue.trigger == t.Plays():
        # "Twos are pick up two" is an idiom. "Twos: draw two" could be either player.
        yield "next"
        if link != "is":
            yield "you"
    else:
        yield "you"


def _outcomes(order: Order, players: list[t.Who]) -> list[t.Outcome]:
    found = [outcome for who in players if (outcome := _outcome(order, who)) is not None]
    if not found:
        if isinstance(order.deed, MustPlay):
            raise Misfit
        if isinstance(order.deed, MissTurn):
            raise Unreadable("Only the next player can be made to miss a turn.")
        raise Unreadable(f"The table cannot ask that of {PLAYERS[players[0]]}.")
    return [_in_mood(outcome, order) for outcome in found]


def _outcome(order: Order, who: t.Who) -> t.Outcome | None:
    deed = order.deed
    match deed:
        case t.MustSay() | t.MustDo():
            return replace(deed, who=who)
        case Draw(cards):
            return t.PickUp(who, cards)
        case MissTurn():
            return t.Skip() if who == "next" else None
        case t.Skip(1) if who == "next":
            return deed
        case t.Challenge():
            return deed if who == "next" else None
        case t.PassHands():
            return deed if who == "everyone" else None
        case MustPlay():
            return None
    return deed if who == "you" else None


def _in_mood(outcome: t.Outcome, order: Order) -> t.Outcome:
    if order.mood in ("does not", "need not"):
        if isinstance(outcome, t.Duty) and order.mood == "does not":
            raise Unreadable(
                "A rule cannot forbid words or a gesture for some cards only. "
                'To lift a duty, write "you don\'t have to".'
            )
        if not isinstance(outcome, t.Duty | t.Effect):
            raise Misfit
        return t.Waive(outcome)
    chosen = isinstance(outcome, t.GoAgain | t.NameSuit) or outcome == t.SwapHands("chosen")
    optional = order.mood == "may" or (order.mood == "gets to" and isinstance(outcome, t.Duty))
    if optional and not chosen:
        raise Unreadable("The table can only enforce what must happen, not what a player may do.")
    return outcome
