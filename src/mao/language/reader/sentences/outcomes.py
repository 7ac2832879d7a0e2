"""Orders to outcomes: working out who is meant where the sentence does not say."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.limits import walk
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import (
    Cue,
    Draw,
    Link,
    Misfit,
    MissTurn,
    MustPlay,
    Order,
    Reactor,
)

_TABLE_DEEDS = (
    t.Reverse | t.Head | t.Skip | t.DoubleScore | t.PickUp | t.EndRound | t.Count | t.End | t.Waive
)  # fmt: skip
_WHICH_PLAYER = 'Say which player: "you", "the next player" or "everyone".'
_WHO_ARE_THEY = 'I cannot tell who "they" are. Say "you" or "the next player".'


def resolve(
    orders: list[tuple[Link, Order]], cue: Cue, cue_first: bool
) -> list[tuple[t.Outcome, ...]]:
    """Every reading of these orders."""
    orders, reactor = _raced(orders, cue)
    choices: list[list[t.Outcome]] = []
    named: t.Who | None = None  # the last player mentioned
    last: Order | None = None  # the last order with a subject
    for index, (link, order) in enumerate(orders):
        if index and not link and order.mood != "need not":
            raise Misfit
        # Such links join a cue to its orders. Between two orders, they begin another rule.
        if index and (link in ("means", "is", "lets") or (link == "stop" and not cue_first)):
            raise Misfit
        # "Twos are ducks, quack" asks nobody to duck.
        if link == "is" and isinstance(order.deed, t.MustDo) and order.conjugated and orders[1:]:
            raise Misfit
        if link == "lets" and not order.mood:
            order = replace(order, mood="gets to")
        if index and not order.subject and not order.mood and link == "and":
            # "May name a suit and draw" leaves the draw open too; "does not" may or may not reach.
            before = orders[index - 1][1].mood
            if before in ("does not", "need not") and not order.conjugated:
                raise Misfit
            # In "draws or plays a two and says ha", the words may go with the two alone.
            if isinstance(orders[index - 1][1].deed, t.Challenge) and order.conjugated:
                raise Misfit
        # In "wink at the next player and they knock", "they" is the one who was winked at.
        if index and order.subject == "they" and (towards := orders[index - 1][1].towards):
            if orders[index - 1][1].subject not in ("", "you"):
                raise Unreadable(_WHO_ARE_THEY)
            order = replace(order, subject=towards)
        players = list(_players(order, link, cue, cue_first, named, last))
        choices.append([o for one in _net(order, cue, players) for o in _outcomes(one, players)])
        if order.subject:
            named, last = players[0], order
        elif isinstance(order.deed, t.Skip | t.PickUp):
            named = "next"
        elif isinstance(order.deed, Draw | MissTurn) and players == ["next"]:
            named, last = "next", replace(order, conjugated=False)
    readings = [_merged(outcomes) for outcomes in product(*choices)]
    return [_in_race(outcomes, reactor) for outcomes in readings] if reactor else readings


def _net(order: Order, cue: Cue, players: list[t.Who]) -> list[Order]:
    """In "if you cannot go, draw three", the turn's own draw is one of the three."""
    draw = order.deed
    if not isinstance(draw, Draw):
        return [order]
    if cue.trigger != t.Draws() or players != ["you"]:
        if draw.beside == "in all":
            raise Misfit
        return [order]
    if draw.beside == "extra" or (draw.cards == 1 and not cue.stuck):
        return [order]
    if draw.cards == 1:
        raise Unreadable("A player who cannot go draws a card already.")
    fewer = draw.cards - 1 if isinstance(draw.cards, int) else t.Sum(draw.cards, "-", 1)
    net = replace(order, deed=Draw(fewer))
    return [net] if cue.stuck or draw.beside else [net, order]


def _raced(
    orders: list[tuple[Link, Order]], cue: Cue
) -> tuple[list[tuple[Link, Order]], Reactor | None]:
    """Finds what "the last one" is last to do. The race then takes the place of that duty."""
    for index, (link, order) in enumerate(orders):
        if not isinstance(reactor := order.subject, Reactor):
            continue
        kept, duty = orders[:index], orders[index - 1][1] if index else None
        shared = duty and (duty.subject == "everyone" or not (duty.subject or cue.actor))
        reaction = _reaction(duty.deed) if duty and shared else None
        if reaction is not None and reactor.reaction in (None, reaction):
            reactor, link = replace(reactor, reaction=reaction), kept.pop()[0]
        elif reactor.reaction is None:
            return orders, None
        return [*kept, (link, replace(order, subject="reactor")), *orders[index + 1 :]], reactor
    return orders, None


def _reaction(deed: p.Deed) -> t.Phrases | str | None:
    match deed:
        case t.MustSay(t.Phrases() as words, times=1, seconds=None):
            return words
        case t.MustDo(gesture, times=1, seconds=None):
            return gesture
    return None


def _in_race(outcomes: tuple[t.Outcome, ...], reactor: Reactor) -> tuple[t.Outcome, ...]:
    assert reactor.reaction is not None
    theirs = tuple(o for o in outcomes if getattr(o, "who", None) == "reactor")
    if not theirs:
        raise Misfit
    return (
        *(o for o in outcomes if o not in theirs),
        t.Race(reactor.reaction, reactor.place, theirs),
    )


def _merged(outcomes: tuple[t.Outcome, ...]) -> tuple[t.Outcome, ...]:
    """Two different draws for one player are a correction or a choice, hardly a sum."""
    drawers = [outcome.who for outcome in set(outcomes) if isinstance(outcome, t.PickUp)]
    if len(drawers) > len(set(drawers)):
        raise Misfit
    # A win that has to be raced for is not had by default when nobody moves.
    races = [o for o in outcomes if isinstance(o, t.Race) and t.BarWin() in o.then]
    duties = (
        t.MustDo(r.reaction) if isinstance(r.reaction, str) else t.MustSay(r.reaction)
        for r in races
    )
    return (*outcomes, *duties)


def _players(
    order: Order, link: Link, cue: Cue, cue_first: bool, named: t.Who | None, last: Order | None
) -> Iterator[t.Who]:
    subject, deed = order.subject, order.deed
    # In "everyone says ouch when they draw", it is only the one who draws.
    generic = cue.actor == "they" and not cue_first
    if isinstance(subject, Reactor):
        if subject.place == "first":
            raise Misfit
        # After a run of cards, "the last player" is the one who finished it.
        run = any(isinstance(part, t.InARow | t.Straight | t.Pattern) for part in walk(cue.test))
        if len(p.depths(cue.test)) < 3 and not run and not isinstance(cue.test, t.AnyOf):
            yield "previous"
        yield "you"
    elif isinstance(subject, int | p.Group | p.PlayerOf):
        raise Misfit
    elif subject == "its player":
        # Nobody names that player twice running: "one bows and one knocks" is two people.
        if last and last.subject == subject:
            raise Unreadable(_WHICH_PLAYER)
        yield "you"
        # Beside a "you", it may be whoever played the card beneath.
        if cue.actor == "you" and (p.split(cue.test)[1] is not None):
            yield "previous"
    elif subject == "latest":
        # Once the sentence has looked at several cards, the last to play may be their finisher.
        totals = any(isinstance(part, t.Total | t.InARow | t.Straight) for part in walk(cue.test))
        if cue.actor == "you" or not totals:
            yield "previous"
        if cue.actor != "you" and p.split(cue.test)[1] is not None:
            yield "you"
    elif subject == "beyond":
        if named != "next" and not (isinstance(named, t.Along) and named.way == "on"):
            raise Misfit
        yield t.Along(named.seats + 1 if isinstance(named, t.Along) else 2)
    elif subject == "they" and isinstance(deed, t.Reverse) and not cue.actor:
        yield "you"  # "they" are the cards
    elif subject == "they":
        if named is None and cue.actor == "you":
            raise Unreadable(_WHO_ARE_THEY)
        yield named or "you"
    elif subject == "anyone" or (subject == "everyone" and generic):
        if subject == "anyone" and cue_first and cue.actor not in ("someone", "they"):
            raise Unreadable(_WHICH_PLAYER)
        yield "you"
    elif subject in ("you", "") and cue.actor == "robbed":
        yield "in_turn"
    elif subject == "you" or (not subject and cue.actor == "another"):
        yield "others" if cue.actor == "another" else "you"
        if _may_look_on(cue):
            yield "others"
        # "When someone plays a two, you draw" may be said to the next player.
        if (
            isinstance(deed, Draw | MissTurn)
            and cue.trigger == t.Plays()
            and (
                cue.actor == "someone"
                or (not cue.actor and (cue.lead == "after" or isinstance(deed, MissTurn)))
            )
        ):
            yield "next"
    elif subject:
        if generic:
            raise Unreadable(_WHO_ARE_THEY)
        # "The dealer knocks when someone else plays" spares the dealer's own cards.
        if cue.actor == "another" and subject in ("dealer", "fewest", "most"):
            raise Misfit
        yield subject
        # After a run of cards, "the last to play a seven" may be the one who finished it.
        runs = any(isinstance(part, t.InARow | t.Straight | t.Pattern) for part in walk(cue.test))
        if isinstance(subject, t.LastToPlay) and (runs or len(p.depths(cue.test)) > 1):
            yield "you"
    elif (
        isinstance(deed, t.DoubleScore)
        and p.holding(0) not in p.parts_of(cue.test)
        and not cue.lead
    ):
        raise Unreadable(
            'That may be about cards left in hand. Try "going out on one doubles ...".'
        )
    elif isinstance(deed, _TABLE_DEEDS):
        yield "you"
    elif last is not None and named is not None:
        yield named
        # "He draws two, say sorry": the verb has changed its person.
        modal = order.mood == "must" and link == "and"
        if not (order.conjugated or modal) and (
            last.conjugated or link != "and" or not last.subject
        ):
            yield "you"
    else:
        yield from _unspoken(order, link, cue)


def _may_look_on(cue: Cue) -> bool:
    """ "When someone plays a three, you knock" may be said to the rest of the table."""
    return cue.watched and cue.actor == "someone"


def _unspoken(order: Order, link: Link, cue: Cue) -> Iterator[t.Who]:
    """Who is meant when nobody has been named."""
    deed = order.deed
    if isinstance(deed, t.Challenge | t.Hurry) or (
        order.mood in ("does not", "need not") and isinstance(deed, Draw)
    ):
        yield "next"
    elif isinstance(deed, t.Give) and not (link or cue.actor or cue.lead) and deed.to != "chosen":
        raise Misfit  # in "threes give a card to ...", the giver is the card, not its player
    elif isinstance(deed, t.Score) and not (cue.actor or cue.lead or order.mood):
        raise Unreadable(
            'That may be about cards left in hand. Try "when you play one, score ...".'
        )
    elif isinstance(deed, t.PassHands):
        yield "you" if cue.actor else "everyone"
    elif isinstance(deed, MissTurn) and not cue.actor and cue.trigger == t.Plays():
        yield "next"
    elif isinstance(deed, Draw) and not cue.actor and cue.trigger == t.Plays():
        # "Twos are pick up two" is an idiom. "Twos: draw two" could be either player.
        yield "next"
        if link != "is":
            yield "you"
    else:
        yield "you"
        if _may_look_on(cue) and not (order.conjugated or order.mood):
            yield "others"


def _outcomes(order: Order, players: list[t.Who]) -> list[t.Outcome]:
    found = [outcome for who in players if (outcome := _outcome(order, who)) is not None]
    if not found:
        if isinstance(order.deed, MustPlay | p.Echo | p.ByColour | p.Again):
            raise Misfit
        raise Unreadable("The table cannot ask that of that player.")
    return [_in_mood(outcome, order) for outcome in found]


def _outcome(order: Order, who: t.Who) -> t.Outcome | None:
    deed = order.deed
    match deed:
        case t.MustSay() | t.MustDo() | t.TakePenalty() | t.DrawUntil() | t.Score() | t.TurnTo():
            return replace(deed, who=who)
        case t.Give("you") | t.Redraw():
            return replace(deed, who=who)
        case t.PickUp(from_pile=True):
            return replace(deed, who=who)
        case Draw(cards):
            return t.PickUp(who, cards)
        case MissTurn(turns):
            return t.Skip() if (who, turns) == ("next", 1) else t.MissTurn(who, turns)
        case t.GoAgain() if who == "previous":
            return t.TurnTo(who)
        case t.Skip(1) if who == "next":
            return deed
        case t.Challenge() | t.Hurry():
            return deed if who == "next" else None
        case t.PassHands():
            return deed if who == "everyone" else None
        case MustPlay() | p.Echo() | p.ByColour() | p.Again() | p.Likewise():
            return None
    return deed if who == "you" else None


def _in_mood(outcome: t.Outcome, order: Order) -> t.Outcome:
    if order.mood in ("does not", "need not"):
        if isinstance(outcome, t.Duty) and order.mood == "does not":
            raise Unreadable(
                "A rule cannot forbid words or a gesture for some cards only. "
                'To lift a duty, write "you don\'t have to".'
            )
        # "Jokers don't change the suit" may mean that the old suit stays in force.
        unsure = isinstance(outcome, t.NameSuit) and order.mood == "does not"
        if unsure or not isinstance(outcome, t.Duty | t.Effect):
            raise Misfit
        return t.Waive(outcome)
    if order.mood not in ("may", "gets to"):
        return outcome
    if isinstance(outcome, t.Give) and outcome.which == "chosen":
        return replace(outcome, which="if they like")
    # Nobody turns these down, or else the choice is part of them.
    welcome = isinstance(outcome, t.GoAgain | t.NameSuit) or (
        outcome == t.MissTurn("chosen") or getattr(outcome, "which", "") == "if they like"
    )
    # "Lets you skip" tells what the card does, but "lets you draw" leaves it to you.
    costly = isinstance(outcome, t.Duty | t.Give | t.Redraw | t.SwapHands) or (
        isinstance(outcome, t.PickUp) and outcome.who == "you"
    )
    if not welcome and (costly or order.mood == "may"):
        raise Unreadable(p.NO_CHOICE)
    return outcome
