"""Rules that one piece states, such as a ban, with the conditions that other pieces put on them."""

from itertools import takewhile
from typing import Final, cast

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardnames import write_kind
from mao.language.errors import Unreadable
from mao.language.limits import walk
from mao.language.normal import conjuncts
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, both, depths, every, split, this
from mao.language.reader.machinery.sets import members
from mao.language.reader.sentences.amendments import wrapped

# The hand as its player sees it, before choosing a card.
HELD: Final = t.Sum(t.HandSize(), "+", 1)


def stated(rule: p.Statement, pieces: list[p.Piece]) -> list[t.Rule]:
    cues = every(pieces, p.Cue)
    others: list[p.Piece] = [x for x in pieces if x is not rule and not isinstance(x, p.Cue)]
    if isinstance(rule, t.JumpIn):
        return _jump_in(rule, cues, others)
    if isinstance(rule, t.Fit):
        # In "after a six you can only play black", the "only" is not about the occasion.
        if (rule.verdict, rule.condition) == ("only", None) and isinstance(pieces[0], p.Cue):
            raise Misfit
        if rule.kind != t.Cards() or rule.condition is not None:
            first = list(takewhile(lambda piece: piece is not rule, pieces))
            cues = [_before_the_card(cue, rule) if cue in first else cue for cue in cues]
        return [_amended(_fit(rule, cues), others)]
    if others:
        raise Misfit
    if isinstance(rule, t.Ban | t.Allow | t.FaceUp | t.Fines):
        if any(cue.trigger or not cue.lead for cue in cues):
            raise Unreadable(
                'Say how long that lasts, as in "for one lap" or "until the next king".'
            )
        always = t.InPointOfOrder() in walk(tuple(cues)) or any(c.lead == "even" for c in cues)
        own = None if always else rule.condition
        if any(_is_nth(part) for cue in cues for part in p.parts_of(cue.test)):
            raise Misfit
        return [replace(rule, condition=both(own, *(cue.test for cue in cues)))]
    if isinstance(rule, t.Parry) and not any(cue.trigger for cue in cues):
        tests = (cue.test for cue in cues if cue.test != t.Challenged())
        return [replace(rule, condition=both(rule.condition, *tests))]
    if cues:
        raise Misfit
    return [rule]


def _is_nth(test: t.Condition) -> bool:
    """ "Once the first king is played" does not stop at the second."""
    return (
        isinstance(test, t.Compare)
        and isinstance(test.quantity, t.SoFar)
        and (test.sign == "=" and test.number != 0)
    )


def unbound(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    """Settles whom the pieces speak of.

    With no length of time, a ban is for everybody, or for whoever follows a card.
    """
    cues = every((piece for _, piece in linked), p.Cue)
    _check_one_occasion(cues)
    for index, (link, piece) in enumerate(linked):
        if not isinstance(piece, p.Forbids):
            continue
        if piece.subject in ("fewest", "most", "dealer"):
            theirs = both(piece.rule.condition, t.YouAre(cast(t.Who, piece.subject)))
            piece = replace(piece, rule=replace(piece.rule, condition=theirs))
        elif piece.subject == "next" and isinstance(piece.rule, t.Fit) and index:
            linked = tuple((how, _following(other)) for how, other in linked)
        elif piece.subject not in ("", "you", "anyone", "everyone"):
            someone = any(isinstance(x, p.Cue) and x.actor == "someone" for _, x in linked)
            if piece.subject != "they" or not someone:
                raise Misfit
        linked = (*linked[:index], (link, piece.rule), *linked[index + 1 :])
    return linked


def _check_one_occasion(cues: list[p.Cue]) -> None:
    """ "Not on the same number, only when following suit" sets two cases against each other."""
    alike = [
        {part.feature for part in p.parts_of(c.test) if isinstance(part, t.Same)} for c in cues
    ]
    if {"rank"} in alike and {"suit"} in alike:
        raise Misfit


def _following(piece: p.Piece) -> p.Piece:
    return replace(piece, lead="after") if isinstance(piece, p.Cue) and piece.trigger else piece


def tests_of(
    cues: list[p.Cue], base: t.Condition | None, on_depth: int | None
) -> t.Condition | None:
    """All the cues' tests together. An exception must leave something out.

    `on_depth` is the card that "except on hearts" speaks of, if the sentence makes that plain.
    """
    test = both(base, *(cue.test for cue in cues if not cue.lead.startswith("except")))
    for cue in cues:
        if not cue.lead.startswith("except"):
            continue
        spared = cue.test
        if isinstance(spared, t.Not) and isinstance(card := spared.condition, t.Beneath):
            cards = split(test)[0]
            idle = (
                card.depth == 0 and cards != t.Cards() and not members(cards) & members(card.kind)
            )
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
        test = both(test, spared)
    return test


def _jump_in(rule: t.JumpIn, cues: list[p.Cue], others: list[p.Piece]) -> list[t.Rule]:
    turns = every(others, p.Turn)
    if len(turns) < len(others) or any(cue.trigger or not cue.lead for cue in cues):
        raise Misfit
    kind, test = split(tests_of(cues, both(this(rule.kind)), on_depth=0))
    if isinstance(test, t.Said) and rule.words is None and len(test.words.texts) == 1:
        rule, test = replace(rule, words=test.words.texts[0]), None
    if test == t.Same("card") and rule.condition in (None, t.AllOf(())):
        rule = replace(rule, condition=None)
    elif test is not None:
        own = [t.Same("card")] if rule.condition is None else conjuncts(rule.condition)
        rule = replace(rule, condition=both(*own, test))
    # A card laid straight after your own move leaves the turn where it was, whichever it is called.
    taken = {turn.taken for turn in turns} or ({True} if rule.takes_turn else {True, False})
    return [replace(rule, kind=kind, takes_turn=choice) for choice in sorted(taken)]


def _beneath(cue: p.Cue) -> p.Cue:
    """Turns "after a king" into a test of the card beneath."""
    if cue.trigger is None and cue.lead:
        return cue
    kind, rest = split(cue.test)
    if cue.trigger != t.Plays():
        raise Misfit
    if rest is None:
        return p.Cue(None, t.Beneath(kind), lead="when")
    if cue.lead != "after":
        raise Misfit
    return p.Cue(None, both(*map(_a_card_later, p.parts_of(cue.test))), lead="when")


def _before_the_card(cue: p.Cue, rule: t.Fit) -> p.Cue:
    """In "if the last two cards are red, no hearts", the heart is not one of the two."""
    if cue.trigger or cue.lead != "when":
        return cue
    run = p.parts_of(cue.test)
    kinds = {part.kind if isinstance(part, t.Beneath) else None for part in run}
    if len(kinds) == 1 and {0, 1} <= depths(cue.test):
        return replace(cue, test=both(*map(_a_card_later, run)))
    match cue.test:
        case t.Compare(t.InARow(feature), _, int(cards)) if t.Same(feature) in walk(rule):
            return replace(cue, test=t.Compare(t.InARow(feature), ">=", cards + 1))
        case t.Compare(t.InARow() | t.Total()) if not cue.actor:
            raise Misfit
    return cue


def _a_card_later(test: t.Condition) -> t.Condition:
    """What was true of the last play, as the next one sees it."""
    match test:
        case t.Beneath(kind, depth):
            return t.Beneath(kind, depth + 1)
        case t.Same("rank", depth):
            return t.Compare(t.Value(1), "=", t.Value(depth + 1))
        case t.Compare(t.Total(2), sign, int(total)):
            return t.Compare(t.Sum(t.Value(1), "+", t.Value(2)), sign, total)
    raise Misfit


def _after_a_run(cue: p.Cue, demand: t.Condition) -> t.Fit | None:
    """ "After three of a suit, the next must change it" caps the run."""
    match cue.test, demand:
        case t.Same(feature, 1), t.Different(other, 1) if feature == other:
            return t.Fit("cannot", condition=t.Compare(t.InARow(feature), ">=", 3))
        case t.Compare(t.InARow(feature), _, int(cards)), t.Different(other, 1) if feature == other:
            return t.Fit("cannot", condition=t.Compare(t.InARow(feature), ">=", cards + 1))
        case t.Different(feature, 1), t.Same(other, 1) if feature == other:
            changes = t.AnyOf((t.Pattern(feature, "ABA"), t.Pattern(feature, "ABC")))
            return t.Fit("cannot", condition=changes)
    return None


def _is_bare_limit(cue: p.Cue) -> bool:
    test = cue.test.condition if isinstance(cue.test, t.Not) else cue.test
    return isinstance(test, t.Beneath) and test.depth == 0


def _is_with(cue: p.Cue) -> bool:
    return cue.lead == "with" and cue.trigger == t.Plays()


def _fit(rule: t.Fit, cues: list[p.Cue]) -> t.Fit:
    # "7: anything goes" is about the card after, but "hearts, no kings" may be a list.
    opens = rule.kind == t.Cards() and rule.condition is None
    # "With a six" is the card played, where "on a six" is the one beneath.
    if rule.kind == t.Cards() and rule.condition not in (None, this(t.Cards())):
        cues = [p.Cue(None, c.test, lead="when") if _is_with(c) else c for c in cues]
    for cue in cues:
        if cue.trigger and cue.lead not in ("on", "after") and (cue.lead or cue.actor or not opens):
            raise Misfit
    # "You can play a two", with nothing to say when, does not make it wild.
    bare = isinstance(rule.condition, t.Beneath) and rule.condition.depth == 0
    if rule.verdict == "can" and bare and not cues:
        raise Misfit
    cues = [_beneath(cue) for cue in cues]
    # To play out of turn is to jump in, which is more than fitting.
    if rule.verdict == "can" and t.InTurn() in walk(tuple(cues)):
        raise Misfit
    for cue in cues:
        for part in walk(cue.test):
            if isinstance(part, t.Compare) and _counts_the_card(part, rule):
                raise Unreadable(
                    "I cannot tell if the hand is counted before the card is played or after. "
                    'Try: "A king cannot be played if you are left with at least three cards."'
                )
    cues = [replace(cue, test=_once_played(cue.test)) for cue in cues]
    own = both(this(rule.kind), rule.condition)
    provisos = both(*(cue.test for cue in cues if cue.lead == "when"))
    # In "jacks only go on black cards, not red ones", the limit may be on either card.
    limits = [cue for cue in cues if cue.lead != "except on" and _is_bare_limit(cue)]
    if limits and {0, 1} <= depths(own) | depths(provisos) and 0 in depths(own):
        raise Misfit
    # After "only hearts", an exception is to the hearts and not to the cards that are barred.
    if limits and any(isinstance(x, t.Not) and depths(x.condition) == {0} for x in walk(own)):
        raise Misfit
    # A proviso that every such card meets, or none, was meant for some other card.
    cards = split(own)[0]
    for cue in limits if cards != t.Cards() else ():
        if members(split(both(this(cards), cue.test))[0]) in (members(cards), frozenset()):
            raise Misfit
    if any(cue.test in conjuncts(own) for cue in cues) or depths(own) & depths(provisos) - {0}:
        raise Misfit
    if rule.verdict == "only" and rule.condition is not None and cues:
        return _only_when(rule, cues)
    kind, test = split(tests_of(cues, own, on_depth=1))
    verdict = rule.verdict
    excepted = any(cue.lead.startswith("except") for cue in cues)
    if verdict == "can" and excepted and rule.condition is None:
        verdict = "exactly" if test else verdict
    # "On anything but a king" bars the king as well as allowing the rest.
    if verdict == "can" and isinstance(test, t.Beneath) and 39 <= len(members(test.kind)) < 52:
        verdict = "exactly"
    if verdict == "cannot" and excepted and isinstance(test, t.Not):
        verdict, test = "only", test.condition
    # "After a king, anything but a heart" must not leave the king as the only card to play on.
    if verdict == "exactly" != rule.verdict and provisos is not None:
        raise Misfit
    if rule.verdict == "only" and kind != rule.kind:
        raise Misfit
    if rule.verdict == "exactly" and cues:
        raise Misfit
    return t.Fit(verdict, kind, test)


def _counts_the_card(test: t.Compare, rule: t.Fit) -> bool:
    """Whether it matters that the card is in the hand before it is played, and not after."""
    if isinstance(test.quantity, t.Holding):
        played = members(split(both(this(rule.kind), rule.condition))[0])
        return test.number not in (0, 1) and bool(played & members(test.quantity.kind))
    return test.quantity == t.HandSize() and bool(test.number)


def _once_played(test: t.Condition | None) -> t.Condition | None:
    """The table counts a hand when the card has left it."""
    for part in walk(test):
        if isinstance(part, t.Compare) and part.quantity == HELD and isinstance(part.number, int):
            test = p.substitute(test, part, t.Compare(t.HandSize(), part.sign, part.number - 1))
    return test


def _only_when(rule: t.Fit, cues: list[p.Cue]) -> t.Fit:
    """In "only on hearts, unless ...", the exception lifts the limit. An "if" is less clear."""
    assert rule.condition is not None
    if not all(cue.lead == "except" for cue in cues):
        raise Misfit
    return t.Fit("cannot", *split(tests_of(cues, both(this(rule.kind), t.Not(rule.condition)), 1)))


def _amended(rule: t.Fit, others: list[p.Piece]) -> t.Fit:
    for piece in others:
        if isinstance(piece, p.Wraps):
            rule = replace(rule, condition=wrapped(rule.condition))
        elif isinstance(piece, p.Replaces) and rule.verdict in ("only", "exactly"):
            rule = replace(rule, verdict="exactly")
        else:
            raise Misfit
    return rule


def must_play(order: p.Order, test: t.Condition, pieces: list[p.Piece]) -> list[t.Rule]:
    """ "After a five, play lower": a limit on top of the usual matching, or in its place."""
    cues, replaces = every(pieces, p.Cue), bool(every(pieces, p.Replaces))
    if wraps := every(pieces, p.Wraps):
        test = wrapped(test)
    if len(cues) + len(wraps) + replaces + 1 < len(pieces):
        raise Misfit
    if order.mood not in ("", "must") or order.subject not in ("", "you", "next", "anyone"):
        raise Misfit
    if not cues:
        if depths(test) or not (replaces or order.mood == "must"):
            raise Misfit
        exactly = t.Fit("exactly", t.Cards(), test)
        # On top of the usual matching, a change of colour would leave only pairs.
        replaces = replaces or test == t.Different("colour")
        return [exactly] if replaces else [exactly, t.Fit("only", t.Cards(), test)]
    on_the_pile = any(isinstance(part, t.InARow) for part in walk(tuple(cues)))
    if len(cues) == 1 and (order.subject == "next" or cues[0].lead == "after" or on_the_pile):
        if not replaces and (capped := _after_a_run(cues[0], test)):
            return [capped]
        if order.subject == "next" and (cues[0].trigger or 0 in depths(cues[0].test)):
            cues = [replace(cues[0], trigger=cues[0].trigger or t.Plays(), lead="after")]
    # "Play a heart on a heart and ..." opens an occasion, and demands nothing.
    if pieces[0] is order and not (order.mood or order.subject or order.conjugated):
        raise Misfit
    if len(cues) == 1 and order.subject != "next" and _is_this_card(cues[0], test):
        if replaces:
            raise Misfit
        return [t.Fit("cannot", *split(both(cues[0].test, t.Not(test))))]
    for cue in cues:
        if cue.trigger and cue.lead not in ("on", "after") and order.subject != "next":
            raise Misfit
        if not cue.trigger and 0 in depths(cue.test):
            raise Misfit
        state = any(isinstance(part, t.During | t.Going) for part in walk(cue.test))
        if not cue.trigger and not depths(cue.test) - {0} and not state:
            raise Misfit
    if depths(test) - {0} or split(test) == (t.Cards(), None):
        raise Misfit
    beneath = both(*(_beneath(cue).test for cue in cues))
    limit = t.Fit("cannot", *split(both(t.Not(test), beneath)))
    return [t.Several((limit, t.Fit("can", *split(both(test, beneath)))))] if replaces else [limit]


def _is_this_card(cue: p.Cue, demand: t.Condition) -> bool:
    """ "If you follow suit, go higher" and "to win, match the rank" are each about one play."""
    if cue.lead != "when" or cue.trigger not in (None, t.Plays()):
        return False
    if cue.test == p.holding(0):
        return True
    related = any(isinstance(part, t.Same | t.Different) for part in p.parts_of(cue.test))
    return related and cue.trigger is None and cue.actor != "" and not depths(demand)
