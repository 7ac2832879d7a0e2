"""Pieces to a rule. Every piece must find its place, or the pieces make no rule."""

from __future__ import annotations

from itertools import groupby
from typing import TypeVar

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardnames import write_kind
from mao.language.cardsets import PACK, kind_of, members
from mao.language.errors import Unreadable
from mao.language.limits import walk
from mao.language.normal import conjuncts, normal_condition
from mao.language.reader import pieces as p
from mao.language.reader.outcomes import Misfit, resolve

_Piece = TypeVar("_Piece")
_ONE_RULE = "That looks like more than one rule. Give them one at a time."


def assemble(linked: tuple[p.Linked, ...]) -> list[t.Rule]:
    """The readings of these pieces. Raises Misfit, or Unreadable where the reason will help."""
    linked = _without_asides(linked)
    pieces = [piece for _, piece in linked]
    statements = [piece for piece in pieces if isinstance(piece, p.Statement)]
    for link, piece in linked:
        if link in ("is", "lets") and not isinstance(piece, p.Order):
            raise Misfit
    # In "when you play a seven or draw a card", the draw is no penalty.
    if isinstance(next((x for x in pieces if not isinstance(x, p.Cue)), None), t.Penalty):
        raise Misfit
    if len(statements) > 1:
        raise Unreadable(_ONE_RULE)
    rules = _stated(statements[0], pieces) if statements else _reactions(linked)
    penalties = _all(pieces, t.Penalty)
    return [_with_penalties(rule, penalties) for rule in rules] if penalties else rules


def _without_asides(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    kept: list[p.Linked] = []
    for index, (link, piece) in enumerate(linked):
        if not isinstance(piece, p.Aside):
            kept.append((link, piece))
        elif index == 0 or link in ("and", "is", "lets"):
            raise Misfit
    return tuple(kept)


def _all(pieces: list[p.Piece], sort: type[_Piece]) -> list[_Piece]:
    return [piece for piece in pieces if isinstance(piece, sort)]


def _with_penalties(rule: t.Rule, penalties: list[t.Penalty]) -> t.Rule:
    if not isinstance(rule, t.When | t.Fit | t.Ban):
        raise Misfit
    if isinstance(rule, t.When) and not any(
        isinstance(outcome, t.Duty | t.TakePenalty) for outcome in rule.then + rule.otherwise
    ):
        raise Unreadable("Nobody can break that rule, so it has no penalty.")
    calls = {penalty.call for penalty in penalties} - {None}
    sizes = {penalty.cards for penalty in (*penalties, rule.penalty)} - {1}
    if len(calls) > 1 or len(sizes) > 1:
        raise Unreadable("A rule has only one penalty.")
    return replace(rule, penalty=t.Penalty(next(iter(calls), None), next(iter(sizes), 1)))


def _split(test: t.Condition | None) -> tuple[t.Kind, t.Condition | None]:
    """The kind of card being played, and the rest of the test."""
    cards, rest = PACK, []
    for part in conjuncts(test and normal_condition(test)):
        match part:
            case t.Beneath(kind, 0):
                cards &= members(kind)
            case t.Not(t.Beneath(kind, 0)):
                cards -= members(kind)
            case _:
                rest.append(part)
    return kind_of(cards), p.both(*rest)


def _tests(cues: list[p.Cue], base: t.Condition | None, on_depth: int | None) -> t.Condition | None:
    """All the cues' tests together. An exception must leave something out.

    `on_depth` is the card that "except on hearts" speaks of, if the sentence makes that plain.
    """
    test = p.both(base, *(cue.test for cue in cues if not cue.lead.startswith("except")))
    for cue in cues:
        if not cue.lead.startswith("except"):
            continue
        spared = cue.test
        if isinstance(spared, t.Not) and isinstance(card := spared.condition, t.Beneath):
            idle = card.depth == 0 and not members(_split(test)[0]) & members(card.kind)
            if cue.lead == "except on" and (idle or on_depth == 1):
                spared = t.Not(t.Beneath(card.kind))
            elif idle:
                raise Misfit
            elif cue.lead == "except on" and on_depth is None:
                name = write_kind(card.kind)
                raise Unreadable(
                    f'That could mean "unless it is {name}" or "unless the previous card is '
                    f'{name}". Please say which.'
                )
        test = p.both(test, spared)
    return test


# Rules that one piece states


def _stated(rule: p.Statement, pieces: list[p.Piece]) -> list[t.Rule]:
    cues, turns = _all(pieces, p.Cue), _all(pieces, p.Turn)
    if _all(pieces, p.Order):
        raise Unreadable(_ONE_RULE)
    if len(cues) + len(turns) + len(_all(pieces, t.Penalty)) + 1 < len(pieces):
        raise Misfit
    if isinstance(rule, t.JumpIn) and not cues:
        taken = {turn.taken for turn in turns} or {True, False}
        return [replace(rule, takes_turn=choice) for choice in sorted(taken)]
    if turns:
        raise Misfit
    if isinstance(rule, t.Fit):
        return [_fit(rule, cues)]
    if isinstance(rule, t.Ban | t.Allow):
        if any(cue.trigger or not cue.lead for cue in cues):
            raise Unreadable(
                "A rule about talking cannot hang on a card being played. "
                'It can hang on the top card: "no talking while the top card is a king".'
            )
        own = None if t.InPointOfOrder() in walk(tuple(cues)) else rule.condition
        return [replace(rule, condition=p.both(own, *(cue.test for cue in cues)))]
    if cues:
        raise Misfit
    return [rule]


def _beneath(cue: p.Cue) -> p.Cue:
    """Turns "after a king" into a test of the card beneath."""
    if cue.trigger is None and cue.lead:
        return cue
    kind, rest = _split(cue.test)
    if cue.trigger != t.Plays() or rest is not None:
        raise Misfit
    return p.Cue(None, t.Beneath(kind), lead="when")


def _fit(rule: t.Fit, cues: list[p.Cue]) -> t.Fit:
    if any(cue.trigger and cue.lead not in ("on", "after") for cue in cues):
        raise Misfit
    cues = [_beneath(cue) for cue in cues]
    for cue in cues:
        for part in walk(cue.test):
            if isinstance(part, t.Compare) and part.quantity == t.HandSize() and part.number:
                raise Unreadable(
                    "I cannot tell if the hand is counted before the card is played or after. "
                    'Try: "A king cannot be played if you are left with at least three cards."'
                )
    own = p.both(p.this(rule.kind), rule.condition)
    if any(cue.test in conjuncts(own) for cue in cues) or _depths(own) & _depths(
        p.both(*(c.test for c in cues if c.lead == "when"))
    ) - {0}:
        raise Misfit
    kind, test = _split(_tests(cues, own, on_depth=1))
    verdict = rule.verdict
    excepted = any(cue.lead.startswith("except") for cue in cues)
    if verdict == "can" and excepted and rule.condition is None:
        verdict = "exactly" if test else verdict
    # "On anything but a king" bars the king as well as allowing the rest.
    if verdict == "can" and isinstance(test, t.Beneath) and 39 <= len(members(test.kind)) < 52:
        verdict = "exactly"
    if verdict == "cannot" and excepted and isinstance(test, t.Not):
        verdict, test = "only", test.condition
    if rule.verdict == "only" and kind != rule.kind:
        raise Misfit
    return t.Fit(verdict, kind, test)


def _depths(test: t.Condition | None) -> set[int]:
    parts = conjuncts(test and normal_condition(test))
    return {part.depth for part in parts if isinstance(part, t.Beneath) and part.kind != t.Cards()}


def _must_play(order: p.Order, test: t.Condition, cues: list[p.Cue]) -> list[t.Rule]:
    if order.mood not in ("", "must") or order.subject not in ("", "you", "next", "anyone"):
        raise Misfit
    if not cues:
        if order.mood != "must" or _depths(test):
            raise Misfit
        return [t.Fit("exactly", t.Cards(), test), t.Fit("only", t.Cards(), test)]
    for cue in cues:
        if cue.trigger and cue.lead not in ("on", "after") and order.subject != "next":
            raise Misfit
        if not cue.trigger and not _depths(cue.test) - {0}:
            raise Misfit
    if _depths(test) - {0} or _split(test) == (t.Cards(), None):
        raise Misfit
    beneath = p.both(*(_beneath(cue).test for cue in cues))
    return [t.Fit("cannot", *_split(p.both(t.Not(test), beneath)))]


# Rules in which something sets off something else


def _reactions(linked: tuple[p.Linked, ...]) -> list[t.Rule]:
    pieces = [piece for _, piece in linked]
    cues, orders = _all(pieces, p.Cue), _all(pieces, p.Order)
    if _all(pieces, p.Turn) or len(_all(pieces, p.Otherwise)) > 1:
        raise Misfit
    if not orders:
        raise Unreadable("I understood when the rule applies, but not what happens then.")
    if len(orders) == 1 and isinstance(orders[0].deed, p.MustPlay):
        if len(cues) + len(_all(pieces, t.Penalty)) + 1 < len(pieces):
            raise Misfit
        return _must_play(orders[0], orders[0].deed.test, cues)
    if not cues:
        return _excuse(pieces)
    _check_shape(linked)
    cue = _occasion(cues)
    if cue.lead in ("after", "on") and any(isinstance(o.deed, t.Challenge) for o in orders):
        linked = tuple(_to_next(link, piece) for link, piece in linked)
    cue_first = isinstance(pieces[0], p.Cue)
    turn = next(
        (i for i, piece in enumerate(pieces) if isinstance(piece, p.Otherwise)), len(pieces)
    )
    halves = [
        resolve([(link, o) for link, o in half if isinstance(o, p.Order)], cue, cue_first)
        for half in (linked[:turn], linked[turn:])
    ]
    if turn < len(pieces) and (
        halves[0] == [()] or halves[1] == [()] or _all(pieces[turn:], p.Cue)
    ):
        raise Misfit
    return [
        _amended(_when(cue, cues, then, otherwise), pieces)
        for then in halves[0]
        for otherwise in halves[1]
    ]


def _to_next(link: p.Link, piece: p.Piece) -> p.Linked:
    """In "after a seven you play a seven or draw", the "you" is whoever comes next."""
    if (
        isinstance(piece, p.Order)
        and isinstance(piece.deed, t.Challenge)
        and piece.subject == "you"
    ):
        return link, replace(piece, subject="next")
    return link, piece


def _excuse(pieces: list[p.Piece]) -> list[t.Rule]:
    match pieces:
        case [p.Order(deed, "" | "you" | "anyone" | "everyone", "need not")]:
            if isinstance(deed, t.Duty):
                return [t.Excuse(deed)]
    raise Unreadable('I understood what happens, but not when. Add something like "on a queen".')


def _check_shape(linked: tuple[p.Linked, ...]) -> None:
    """Refuses orders of pieces in which a condition might govern only some of what happens."""
    main = [(link, piece) for link, piece in linked if isinstance(piece, p.Cue | p.Order)]
    runs = [list(run) for _, run in groupby(main, key=lambda item: type(item[1]))]
    if len(runs) > 3:
        raise Unreadable(_ONE_RULE)
    for run in runs:
        for link, piece in run[1:]:
            if isinstance(piece, p.Cue) and link == "and" and piece.trigger:
                raise Misfit
    first, link = runs[0][0][1], runs[1][0][0]
    if isinstance(first, p.Cue):
        # In "if you play a seven and say hi, knock", saying hi is a condition.
        if first.lead == "when" and link == "and" and len(runs[1]) > 1:
            raise Unreadable("A rule cannot depend on what a player says or does besides playing.")
        if len(runs) == 3:
            after, last = runs[2][0]
            excepted = isinstance(last, p.Cue) and last.lead.startswith("except")
            if len(runs[1]) > 1 and not (excepted and after):
                raise Unreadable("I cannot tell how much the last condition covers. Put it first.")
            if after == "and" and not excepted:
                raise Misfit
    elif link == "and":
        raise Misfit


def _occasion(cues: list[p.Cue]) -> p.Cue:
    """The cue that gives the trigger."""
    triggers = [cue for cue in cues if cue.trigger]
    if len(triggers) > 1:
        raise Unreadable("That names more than one thing that sets the rule off.")
    actors: list[p.Actor] = [cue.actor for cue in triggers + cues if cue.actor]
    main = triggers[0] if triggers else cues[0]
    if not triggers:
        tests = [cue.test for cue in cues if not cue.lead.startswith("except")]
        parts = conjuncts(test and normal_condition(test)) if (test := p.both(*tests)) else []
        if all(isinstance(part, t.Going | t.InPointOfOrder) or _is_earlier(part) for part in parts):
            raise Unreadable('Say what sets the rule off, as in "when you play a card on a king".')
    return replace(main, trigger=main.trigger or t.Plays(), actor=actors[0] if actors else "")


def _is_earlier(test: t.Condition) -> bool:
    test = test.condition if isinstance(test, t.Not) else test
    return isinstance(test, t.InPointOfOrder) or (isinstance(test, t.Beneath) and test.depth > 0)


def _when(
    cue: p.Cue, cues: list[p.Cue], then: tuple[t.Outcome, ...], otherwise: tuple[t.Outcome, ...]
) -> t.When:
    trigger = cue.trigger or t.Plays()
    test = _tests(cues, None, on_depth=None if cue.lead == "when" else 0)
    if not otherwise:
        return t.When(trigger, then, test)
    # "Otherwise draw two" after a duty is its penalty, and that reading is made elsewhere.
    fined = isinstance(otherwise[0], t.PickUp | t.TakePenalty) and isinstance(then[-1], t.Duty)
    if fined and (getattr(otherwise[0], "who", "you") == "you" or not cue.actor):
        raise Misfit
    provisos = [other for other in cues if not other.trigger]
    if not provisos or len(cues) == 1:
        kind, rest = _split(test)
        if kind != t.Cards() and rest is not None:
            raise Unreadable('I cannot tell which condition "otherwise" belongs to.')
        return t.When(trigger, then, test, otherwise)
    kind, rest = _split(p.both(*(other.test for other in cues if other.trigger)))
    if rest is not None or len(provisos) > 1:
        raise Unreadable('I cannot tell which condition "otherwise" belongs to.')
    trigger = t.Plays(kind) if isinstance(trigger, t.Plays) else trigger
    return t.When(trigger, then, provisos[0].test, otherwise)


def _amended(rule: t.When, pieces: list[p.Piece]) -> t.When:
    """Applies the pieces that alter another, such as "they stack"."""
    for piece in pieces:
        if isinstance(piece, p.Wraps):
            rule = replace(rule, condition=_wrapped(rule.condition))
        elif isinstance(piece, p.Amendment):
            kind = _split(rule.condition)[0]
            then = tuple(_altered(outcome, piece, kind) for outcome in rule.then)
            foreign = piece.kind not in (None, kind) and not isinstance(piece, p.Blocks)
            if then == rule.then or foreign or rule.otherwise:
                raise Misfit
            rule = replace(rule, then=then)
    return rule


def _altered(outcome: t.Outcome, piece: p.Amendment, kind: t.Kind) -> t.Outcome:
    match piece, outcome:
        case p.Stacks(), t.Challenge(answer, cards):
            return t.Challenge(answer, cards, adds_up=True)
        case p.Stacks(), t.PickUp("next", cards):
            return t.Challenge(kind, cards, adds_up=True)
        case p.Blocks(answer), t.PickUp("next", cards):
            return t.Challenge(answer, cards)
        case p.Grows(extra), t.MustSay(t.Phrases((text,))) if (
            len({r for r, _ in members(kind)}) == 1
        ):
            words = text.split()
            places = [i for i, word in enumerate(words, 1) if word.lower() == extra.lower()]
            places = places or [i for i, word in enumerate(words, 1) if word.lower() == "a"]
            if not places:
                raise Unreadable(f'I cannot tell where in "{text}" the extra "{extra}" goes.')
            start, end = " ".join(words[: places[-1]]), " ".join(words[places[-1] :])
            return replace(outcome, words=t.Growing(start, extra, end))
    return outcome


def _wrapped(test: t.Condition | None) -> t.Condition | None:
    parts = conjuncts(test and normal_condition(test))
    for index, part in enumerate(parts):
        if (
            isinstance(part, t.Compare)
            and part.sign == "="
            and isinstance(part.quantity, t.Rise | t.Gap)
        ):
            step = part.number
            other = 13 - step if part.quantity == t.Gap() else step - 13 if step > 0 else step + 13
            parts[index] = t.AnyOf((part, replace(part, number=other)))
            return p.both(*parts)
    raise Misfit
