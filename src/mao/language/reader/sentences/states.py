"""Rules that hold for a while: one sentence begins a state, and the rest hangs on it."""

from collections.abc import Callable
from typing import cast

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardnames import write_kind
from mao.language.errors import Unreadable
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, every, split
from mao.language.reader.machinery.sets import members

_EVENTS: dict[type, str] = {t.Draws: "draw", t.IsPenalised: "penalty", t.IsSkipped: "skip"}
_Assemble = Callable[[tuple[p.Linked, ...]], list[t.Rule]]


def lasting(linked: tuple[p.Linked, ...], plain: _Assemble) -> list[t.Rule]:
    pieces = [piece for _, piece in linked]
    spell, *more = every(pieces, p.Spell)
    names = every(pieces, p.Named)
    if more or len(names) > 1:
        raise Misfit
    rest: list[p.Linked] = [x for x in linked if not isinstance(x[1], p.Spell | p.Named)]
    start = None if spell.since == "deal" else _starter(rest)
    if start is None:
        # In "the next player sits out until a king", it is the sitting out that lasts.
        if names or any(o.subject and o.deed == p.MissTurn() for o in every(pieces, p.Order)):
            raise Misfit
        return _while(rest, _from_the_deal(spell), plain)
    rest = [(link, piece) for link, piece in rest if piece is not start]
    who = _bound(start, [piece for _, piece in rest])
    name = names[0].name if names else _name(start, [piece for _, piece in rest])
    rest = [(link, x.rule if isinstance(x, p.Forbids) else x) for link, x in rest]
    switches = _switches(start, spell, t.Begin(name, spell.lasts, spell.unit, who))
    return [p.together(*switches, rule) for rule in _while(rest, t.During(name), plain)]


def _starter(linked: list[p.Linked]) -> p.Cue | None:
    """The cue that begins the state. With one cue and a duty, the cue may be the duty's own."""
    triggers = [x for _, x in linked if isinstance(x, p.Cue) and (x.trigger or x is linked[0][1])]
    if not triggers:
        return None
    if triggers[0] is not linked[0][1] and len(triggers) > 1:
        raise Misfit
    orders = [x for _, x in linked if isinstance(x, p.Order) and not isinstance(x.deed, p.MustPlay)]
    # "No card has its powers" is said of every card, and "it has no powers" of the cue's.
    powerless = p.Order(t.Waive(t.All("effects")))
    shared = all(order.subject in ("everyone", "anyone") or order == powerless for order in orders)
    return triggers[0] if len(triggers) > 1 or shared or triggers[0].lead == "after" else None


def _from_the_deal(spell: p.Spell) -> t.Condition:
    match spell:
        case p.Spell(laps, "laps", None, "deal" | "either"):
            return t.Compare(t.Laps(), "<=", laps - 1)
        case p.Spell(until=p.Cue(t.Plays(), test)) if split(test)[1] is None:
            return t.Compare(t.SoFar(split(test)[0]), "=", 0)
    raise Unreadable('I understood how long it lasts, but not what starts it. Try "after a king".')


def _bound(start: p.Cue, pieces: list[p.Piece]) -> t.Who | None:
    """The player whom the state is for, or None for the table."""
    subject = next((piece.subject for piece in every(pieces, p.Forbids)), "everyone")
    if subject in ("everyone", "anyone"):
        return None
    if subject == "its player":
        return "you"
    if subject in ("", "you", "they"):
        generic = not start.actor or (subject == "you" and start.actor != "you")
        if generic and start.lead != "after" and not start.actor:
            raise Unreadable('Say whom that binds: "nobody can" or "whoever plays it cannot".')
        return None if generic else "you"
    if subject == "beyond" or isinstance(subject, p.Reactor | p.Group | int):
        raise Misfit
    return cast(t.Who, subject)


def _name(start: p.Cue, pieces: list[p.Piece]) -> str:
    rules = [piece.rule if isinstance(piece, p.Forbids) else piece for piece in pieces]
    bans = every(rules, t.Ban)
    what = "silence" if bans and bans[0].speech == t.Talk() else "ban" if bans else "time"
    kind = split(start.test)[0]
    if event := _EVENTS.get(type(start.trigger)):
        return f"{event} {what}"
    if isinstance(start.trigger, t.Does):
        return start.trigger.gesture
    short = write_kind(kind).split(maxsplit=1)[1]
    if kind == t.Cards() or len(short) > 20:
        return what if bans else "special time"
    return f"{short} {what}"


def _switches(start: p.Cue, spell: p.Spell, begin: t.Begin) -> list[t.When]:
    trigger, end = start.trigger or t.Plays(), t.End(begin.state)
    if spell.until is None:
        return [t.When(trigger, (begin,), start.test)]
    until = replace(start) if spell.until.test == p.this(p.ITS_KIND) else spell.until
    ending = until.trigger or t.Plays()
    if trigger == ending == t.Plays():
        (kind, rest), (last, more) = split(start.test), split(until.test)
        if (kind, rest) == (last, more) and rest is None and begin.who is None:
            return [t.When(t.Plays(kind), (end,), t.During(begin.state), (begin,))]
        if members(kind) < members(last) and rest is None and more is None and begin.who is None:
            idle = t.Not(t.During(begin.state))
            return [t.When(t.Plays(last), (end,)), t.When(t.Plays(kind), (begin,), idle)]
        if members(kind) & members(last) and rest is None and more is None and kind != last:
            raise Unreadable("One card would both start that and end it.")
    # The end comes first, so that a card which does both hands the state on.
    return [t.When(ending, (end,), until.test), t.When(trigger, (begin,), start.test)]


def _while(linked: list[p.Linked], test: t.Condition, plain: _Assemble) -> list[t.Rule]:
    pieces = [piece for _, piece in linked]
    if not linked:
        raise Misfit
    linked[0] = ("", linked[0][1])
    orders = [order for order in every(pieces, p.Order) if not isinstance(order.deed, p.MustPlay)]
    if orders and not every(pieces, p.Cue):
        # "Everyone says sir until ..." is a duty with every card.
        if not all(isinstance(order.deed, t.Duty | t.Waive | p.Echo) for order in orders):
            raise Misfit
        linked = [(link, _own(piece)) for link, piece in linked]
        linked.insert(0, ("", p.Cue(t.Plays(), None, "you", "when")))
    return plain((("", p.Cue(None, test, lead="when")), *linked))


def _own(piece: p.Piece) -> p.Piece:
    if not isinstance(piece, p.Order):
        return piece
    if piece.subject not in ("", "you", "everyone", "anyone"):
        raise Misfit
    return replace(piece, subject="you")
