"""How a sentence leans on the one before it, and when the two stand apart."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import PACK
from mao.language.limits import walk
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, both, every, parts_of
from mao.language.reader.machinery.sets import kind_of, members

_ABOUT_HALF = 24  # the even cards


class Sentence(NamedTuple):
    pieces: tuple[p.Piece, ...]
    rule: t.Rule


def completed(
    linked: tuple[p.Linked, ...], before: Sentence | None, joint: str, leans: bool
) -> tuple[p.Linked, ...]:
    """A later sentence, with what it takes from the one before."""
    if before is None:
        return linked
    # A proviso in a sentence of its own may be meant for all that went before.
    link, tail = linked[-1]
    if link == "stop" and isinstance(tail, p.Cue) and not tail.trigger:
        raise Misfit
    earlier, pieces = list(before.pieces), [piece for _, piece in linked]
    if any(isinstance(order.deed, t.MustSay) for order in every(earlier, p.Order)):
        linked = tuple((link, _voiced(piece)) for link, piece in linked)
    linked = tuple((link, _in_series(piece, pieces, earlier, joint)) for link, piece in linked)
    cues, old = every((piece for _, piece in linked), p.Cue), every(earlier, p.Cue)
    triggers = [cue for cue in old if cue.trigger]
    provisos = [cue for cue in old if not cue.trigger and not cue.lead.startswith("except")]
    orders = every(pieces, p.Order)
    # After "if the top card is even", the "it" of "if it is odd" is the top card too.
    if leans and not triggers and any(p.depths(cue.test) == {1} for cue in provisos):
        return tuple((link, _of_top_card(piece)) for link, piece in linked)
    if cues and orders and not any(cue.trigger for cue in cues) and triggers:
        added = any(piece in (p.Aside("also"), p.Aside("instead")) for piece in pieces)
        if provisos or (leans and (added or joint == "but")):
            return (("", triggers[0]), ("pause", linked[0][1]), *linked[1:])
        if leans or added or joint != "stop":
            raise Misfit
    elif joint != "stop" and provisos and provisos[0] is earlier[0] and len(old) > 1:
        raise Misfit  # an opening condition may govern both
    return linked


def _in_series(piece: p.Piece, new: list[p.Piece], old: list[p.Piece], joint: str) -> p.Piece:
    """Fills in "three of a kind, two knocks; four, three" from the sentence before."""
    orders, cues = every(old, p.Order), every(old, p.Cue)
    if len(orders) != 1 or len(cues) != 1:
        return piece
    deed = orders[0].deed
    match piece, deed, cues[0].test:
        case p.Order(p.Again(number), ""), t.MustDo() | t.MustSay(), _:
            return replace(orders[0], deed=replace(deed, times=number))
        case p.Order(p.Again(number), ""), p.Draw(), _:
            return replace(orders[0], deed=p.Draw(number))
        case p.Cue(test=t.Beneath(t.Cards((rank,), ()), 0)), _, t.Compare(_, _, length) as run:
            sorts = {type(order.deed) for order in every(new, p.Order)}
            if length in (rank - 1, rank + 1) and sorts & {type(deed), p.Again, p.Echo}:
                if joint == "stop":
                    raise Misfit
                return replace(cues[0], test=replace(run, number=rank))
    return piece


def _of_top_card(piece: p.Piece) -> p.Piece:
    match piece:
        case p.Cue(None, t.Beneath(kind, 0)):
            return replace(piece, test=t.Beneath(kind))
    return piece


def _voiced(piece: p.Piece) -> p.Piece:
    if isinstance(piece, p.Order) and isinstance(piece.deed, p.Echo):
        return replace(piece, deed=piece.deed.voiced())
    return piece


def joined(
    before: tuple[Sentence, ...], new: Sentence, joint: str, borrowed: bool
) -> Iterator[tuple[Sentence, ...]]:
    if not before:
        yield (new,)
        return
    old = before[-1]
    if not _stands_apart(old, new, joint, borrowed):
        return
    first, second = old.rule, new.rule
    instead = p.Aside("instead") in new.pieces
    if not (isinstance(first, t.When) and isinstance(second, t.When)):
        if not instead:
            yield (*before, new)
        return
    alike = set(map(_sort_of, first.then)) & set(map(_sort_of, second.then))
    special = _is_special_case(second, first) and first != second
    if p.Aside("also") in new.pieces or not (special or instead):
        yield (*before, new)
    elif special and not first.otherwise:
        # "Hearts say love, the queen says no": is that as well, or instead?
        # The same deed with another number can only be instead.
        instead = instead or _unnumbered(first) == _unnumbered(second)
        if not (instead or (alike and joint == "but") or _is_longer_run(second, first)):
            yield (*before, new)
        if instead or alike or joint == "but":
            spared = both(*(part for part in _tests(second) if part not in _tests(first)))
            assert spared is not None
            rule = replace(first, condition=both(first.condition, t.Not(spared)))
            match first.condition, second.condition:
                case t.Same(), t.Compare(t.InARow() as run, ">=", 3):
                    rule = replace(first, condition=t.Compare(run, "=", 2))
                case t.Compare(_, ">=", int(cards)) as test, t.Compare(_, ">=", more) if (
                    more == cards + 1
                ):
                    rule = replace(first, condition=replace(test, sign="="))
            yield (*before[:-1], old._replace(rule=rule), new)


def _stands_apart(old: Sentence, new: Sentence, joint: str, borrowed: bool) -> bool:
    """Whether it is plain that nothing in either sentence reaches into the other."""
    cued = bool(every(list(old.pieces), p.Cue))
    if borrowed and isinstance(old.rule, t.When) and isinstance(new.rule, t.When):
        return False
    # In "sevens are pick up two, the red ones are four", the four is no rank.
    numbered = any(isinstance(x, t.PickUp | t.Challenge | t.Skip) for x in walk(old.rule))
    if numbered and isinstance(new.rule, t.CountsAs):
        return False
    # In "don't say the suits, so no hearts", it is the word that is barred.
    if isinstance(old.rule, t.Ban) and isinstance(new.rule, t.Fit) and not new.rule.condition:
        return new.rule.verdict != "cannot"
    # In "you can't stack twos, you just pick up", the draw is not for playing a two.
    if borrowed and getattr(old.rule, "verdict", "") == "cannot" and isinstance(new.rule, t.When):
        return False
    if any(isinstance(one.rule, t.When) and not every(one.pieces, p.Cue) for one in (old, new)):
        return False
    # "Put a heart on a spade and ..." is an occasion, not a limit on what may be played.
    opener = old.pieces[0]
    bare = isinstance(opener, p.Order) and isinstance(opener.deed, p.MustPlay) and not opener.mood
    if bare and isinstance(new.rule, t.When):
        return False
    tail = new.pieces[-1]
    if joint != "stop" and not borrowed and len(new.pieces) > 2:
        shared = isinstance(tail, t.Penalty | p.Amendment | p.Spell) or (
            isinstance(tail, p.Cue) and not tail.trigger
        )
        alike = (x for x in old.pieces[1:] if not getattr(x, "trigger", None))
        if shared and not any(type(piece) is type(tail) for piece in alike):
            return False
    if not cued or every(list(new.pieces), p.Cue):
        return True
    # After "on a king, ...", a bare ban may be meant for that moment only.
    match new.rule:
        case t.Ban() | t.Allow() | t.Excuse() | t.JumpIn(kind=t.Cards((), ())):
            return False
        case t.Fit(verdict, kind, None):
            return verdict == "can" and kind != t.Cards()
        case t.Fit(_, kind, test):
            return bool(p.depths(test)) or kind != t.Cards() or isinstance(test, t.AnyOf)
    return True


def _sort_of(outcome: t.Outcome) -> type:
    """One change to the turn may well stand in place of another."""
    return t.Skip if isinstance(outcome, t.Reverse | t.GoAgain) else type(outcome)


def _unnumbered(rule: t.When) -> list[object]:
    return [
        replace(o, times=1) if isinstance(o, t.Duty) else (type(o), getattr(o, "who", None))
        for o in rule.then
    ]


def _tests(rule: t.When) -> list[t.Condition]:
    kind = getattr(rule.trigger, "kind", t.Cards())
    return [*([p.this(kind)] if kind != t.Cards() else []), *parts_of(rule.condition)]


def _is_special_case(rule: t.When, of: t.When) -> bool:
    if not (isinstance(rule.trigger, t.Plays) and isinstance(of.trigger, t.Plays)):
        return rule.trigger == of.trigger and set(_tests(of)) < set(_tests(rule))
    narrower = members(rule.trigger.kind) <= members(of.trigger.kind)
    follows = set(parts_of(of.condition)) <= set(parts_of(rule.condition))
    return narrower and (follows or _is_longer_run(rule, of)) and _tests(rule) != _tests(of)


def _is_longer_run(rule: t.When, than: t.When) -> bool:
    match rule.condition, than.condition:
        case t.Compare(t.InARow(feature), ">="), t.Same(other, 1):
            return feature == other
        case t.Compare(quantity, ">=", int(more)), t.Compare(other, ">=", int(fewer)):
            return quantity == other and more > fewer
    return False


def exhaustive(rules: list[t.Rule]) -> list[t.Rule]:
    """Limits that say what goes on every card leave no room for the usual matching."""
    limits = [
        (members(rule.kind), members(rule.condition.kind))
        for rule in rules
        if isinstance(rule, t.Fit)
        and rule.verdict == "cannot"
        and isinstance(rule.condition, t.Beneath)
        and len(members(rule.kind)) >= _ABOUT_HALF
    ]
    if len(limits) < max(2, len(rules)) or sorted(c for _, on in limits for c in on) != sorted(
        PACK
    ):
        return rules
    cases = (
        t.AllOf((p.this(kind_of(PACK - barred)), t.Beneath(kind_of(on)))) for barred, on in limits
    )
    return [t.Fit("exactly", t.Cards(), t.AnyOf(tuple(cases)))]
