"""Rules in which something sets off something else."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import COLOURS
from mao.language.errors import Unreadable
from mao.language.limits import walk
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, both, every, parts_of, split
from mao.language.reader.nouns.referents import likewise, player_of
from mao.language.reader.sentences.amendments import amended, facing
from mao.language.reader.sentences.outcomes import resolve
from mao.language.reader.sentences.statements import must_play, tests_of
from mao.language.reader.talk.series import in_a_row

_WHICH_OTHERWISE = 'I cannot tell which condition "otherwise" belongs to.'


def reactions(linked: tuple[p.Linked, ...]) -> list[t.Rule]:
    linked = _voiced(_otherwise_first(linked))
    pieces = [piece for _, piece in linked]
    cues, orders = every(pieces, p.Cue), every(pieces, p.Order)
    if every(pieces, p.Turn) or len(every(pieces, p.Otherwise)) > 1:
        raise Misfit
    if not orders:
        return _parry(pieces)
    if len(orders) == 1 and isinstance(orders[0].deed, p.ByColour):
        return _by_colour(linked, orders[0], orders[0].deed)
    if len(orders) == 1 and isinstance(orders[0].deed, p.MustPlay):
        if cues:
            _check_shape(linked)
        return must_play(orders[0], orders[0].deed.test, pieces)
    # "Any suit" says nothing new of a duty that compares two numbers.
    if every(pieces, p.Replaces) and not _compares_ranks_only(cues, orders):
        raise Misfit
    if not cues:
        return _uncued(pieces)
    turn = next((i for i, x in enumerate(pieces) if isinstance(x, p.Otherwise)), len(pieces))
    if turn < len(pieces) and (
        every(pieces[turn:], p.Cue)
        or not all(every(half, p.Order) for half in (pieces[:turn], pieces[turn:]))
        or not every(pieces[:turn], p.Cue)
    ):
        raise Misfit
    _check_shape(linked[:turn])
    linked = tuple((link, _finisher(piece, cues)) for link, piece in linked)
    cue = _occasion(cues)
    if cue.lead in ("after", "on", "with"):
        linked = tuple(_to_next(link, piece) for link, piece in linked)
    cue_first = isinstance(pieces[0], p.Cue)
    halves = [
        resolve(
            [(link, o) for link, o in _one_by_one(half, cues) if isinstance(o, p.Order)],
            cue,
            cue_first,
        )
        for half in (linked[:turn], linked[turn:])
    ]
    return [
        amended(_when(cue, cues, then, otherwise), pieces)
        for then in halves[0]
        for otherwise in halves[1]
    ]


def _compares_ranks_only(cues: list[p.Cue], orders: list[p.Order]) -> bool:
    parts = list(walk(tuple(cues)))
    suited = any(getattr(x, "suits", ()) or getattr(x, "feature", "rank") != "rank" for x in parts)
    compares = any(
        isinstance(x, t.Same | t.InARow | t.Straight | t.Total | t.Rise | t.Gap) for x in parts
    )
    return compares and not suited and all(isinstance(o.deed, t.Duty | p.Echo) for o in orders)


def _by_colour(linked: tuple[p.Linked, ...], order: p.Order, words: p.ByColour) -> list[t.Rule]:
    cases = []
    for colour, word in (("red", words.red), ("black", words.black)):
        said = replace(order, deed=t.MustSay(t.Phrases((word,))))
        only = p.Cue(None, p.this(t.Cards((), COLOURS[colour])), lead="when")
        rest = ((link, said if piece is order else piece) for link, piece in linked)
        cases += reactions((("", only), *rest))
    return [p.together(*cases)]


def _otherwise_first(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    """ "Say cold if not" is "if not, say cold"."""
    match linked:
        case (*before, (link, p.Order() as order), ("", p.Otherwise() as otherwise)) if before:
            return (*before, (link, otherwise), ("", order))
    return linked


def _voiced(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    """Gives an echo the "say" of the order before it."""
    result: list[p.Linked] = []
    last: p.Order | None = None
    for link, piece in linked:
        if isinstance(piece, p.Order):
            if isinstance(piece.deed, p.Likewise):
                # With two duties before it, "the same" may be both or the last.
                alone = len(every((x for _, x in result), p.Order)) == 1
                piece = likewise(piece, last if alone else None)
            elif isinstance(piece.deed, p.Echo):
                adjoins = bool(result) and result[-1][1] is last and not piece.subject
                after_words = last is not None and isinstance(last.deed, t.MustSay)
                apart = last is None or piece.subject or piece.mood or link == "and"
                stands = {"echo": False, "cry": apart, "quotation": apart or not after_words}
                if not stands[piece.deed.sort] and (adjoins or not after_words):
                    raise Misfit
                piece = replace(piece, deed=piece.deed.voiced())
            last = piece
        result.append((link, piece))
    return tuple(result)


def _finisher(piece: p.Piece, cues: list[p.Cue]) -> p.Piece:
    """After three cards in a row, "the third player" is the one who has just played."""
    if isinstance(piece, p.Order) and isinstance(piece.subject, p.PlayerOf):
        return replace(piece, subject=player_of(piece.subject, cues))
    if not (isinstance(piece, p.Order) and isinstance(piece.subject, int)):
        return piece
    if p.span(cues) != piece.subject:
        raise Misfit
    return replace(piece, subject="you")


def _one_by_one(linked: tuple[p.Linked, ...], cues: list[p.Cue]) -> Iterator[p.Linked]:
    """An order to a group is one to each. It must be the last, or "they" would be unclear."""
    orders = every((piece for _, piece in linked), p.Order)
    for link, piece in linked:
        if not (isinstance(piece, p.Order) and isinstance(piece.subject, p.Group)):
            yield link, piece
            continue
        if piece is not orders[-1] or not (piece.subject.players or p.span(cues) == 2):
            raise Misfit
        first, second = piece.subject.players or ("you", "previous")
        yield link, replace(piece, subject=first)
        yield "and", replace(piece, subject=second)


def _to_next(link: p.Link, piece: p.Piece) -> p.Linked:
    """In "after a seven you play a seven or draw", the "you" is whoever comes next."""
    match piece:
        case p.Order(t.MustSay(t.NumberOf(number)), "next") if _needs_two_cards(number):
            raise Unreadable('Say which two cards: try "when you play a card on a six, say ...".')
        case p.Order(t.Challenge() | t.Hurry(), "you"):
            return link, replace(piece, subject="next")
    return link, piece


def _needs_two_cards(number: t.Quantity) -> bool:
    return any(part in (t.Total(), t.Gap(), t.Value(1)) for part in walk(number))


def _parry(pieces: list[p.Piece]) -> list[t.Rule]:
    match pieces:
        case [p.Cue(None, test, lead="facing"), p.Answers(parry)]:
            return [facing(parry, test)]
    if not every(pieces, p.Cue):
        raise Misfit
    raise Unreadable("I understood when the rule applies, but not what happens then.")


def _uncued(pieces: list[p.Piece]) -> list[t.Rule]:
    match pieces:
        case [p.Order(deed, "" | "you" | "anyone" | "everyone", "need not")]:
            if isinstance(deed, t.Duty):
                return [t.Excuse(deed)]
        # Words that are worked out from the card being played say when they are owed.
        case [
            p.Order(
                t.MustSay(t.NameOf(depth=0 | 1) | t.NumberOf(t.Total())) as deed,
                "" | "you",
                "" | "must",
            )
        ]:
            return [t.When(t.Plays(), (deed,))]
    raise Unreadable('I understood what happens, but not when. Add something like "on a queen".')


def _check_shape(linked: tuple[p.Linked, ...]) -> None:
    """Refuses orders of pieces in which a condition might govern only some of what happens."""
    main = [(link, piece) for link, piece in linked if isinstance(piece, p.Cue | p.Order)]
    runs = [list(run) for _, run in groupby(main, key=lambda item: type(item[1]))]
    if len(runs) > 3:
        raise Misfit
    for run in runs:
        for link, piece in run[1:]:
            if isinstance(piece, p.Cue) and link in ("and", "stop") and piece.trigger:
                raise Misfit
    first, link = runs[0][0][1], runs[1][0][0]
    if isinstance(first, p.Cue):
        # In "if you play a seven and knock, say hi", knocking is a condition.
        if first.lead == "when" and link == "and":
            raise Unreadable("A rule cannot depend on what a player does besides playing.")
        if len(runs) == 3:
            after, last = runs[2][0]
            excepted = _excepts(last)
            if len(runs[1]) > 1 and not (excepted and after):
                raise Unreadable("I cannot tell how much the last condition covers. Put it first.")
            if after == "and" and not excepted:
                raise Misfit
    # In "knock on a king. If it is red, bow", the second condition is on the bow alone.
    elif (
        (len(runs) == 3 and any(how for how, _ in runs[1][1:]))
        or link == "and"
        or (len(runs) == 3 and _excepts(runs[1][-1][1]))
    ):
        raise Misfit


def _excepts(piece: p.Piece) -> bool:
    return isinstance(piece, p.Cue) and piece.lead.startswith("except")


def _occasion(cues: list[p.Cue]) -> p.Cue:
    """The cue that gives the trigger."""
    triggers = [cue for cue in cues if cue.trigger]
    # "To win, knock on your last card" names one occasion twice.
    if len(triggers) > 1 and any(cue.test != p.holding(0) for cue in triggers):
        raise Unreadable("That names more than one thing that sets the rule off.")
    # After a run of cards, "the second black" is counted in the run, not in the round.
    counts = [cue for cue in cues if any(isinstance(part, t.SoFar) for part in walk(cue.test))]
    if counts and counts[0].trigger and p.span([c for c in cues if c not in counts]) > 1:
        raise Misfit
    actors: list[p.Actor] = [cue.actor for cue in triggers + cues if cue.actor]
    main = triggers[0] if triggers else cues[0]
    trigger = main.trigger or t.Plays()
    if not triggers:
        parts = parts_of(both(*(cue.test for cue in cues if not cue.lead.startswith("except"))))
        match [part for part in parts if not _is_setting(part)]:
            case []:
                raise Unreadable(
                    'Say what sets the rule off, as in "when you play a card on a king".'
                )
            case [t.Said(words)]:
                trigger = t.Says(words)
    watched = any(cue.watched for cue in cues)
    return replace(main, trigger=trigger, actor=actors[0] if actors else "", watched=watched)


def _is_setting(test: t.Condition) -> bool:
    """Whether it can be true while nothing is happening."""
    match test:
        case t.Not(inner):
            return _is_setting(inner)
        case t.Beneath(depth=depth):
            return depth > 0
        case t.Compare(quantity):
            return isinstance(quantity, t.Players | t.Laps | t.Holding | t.Counter | t.HeldBy) or (
                isinstance(quantity, t.SoFar) and quantity.kind != t.Cards()
            )
    return isinstance(
        test,
        t.Going | t.InPointOfOrder | t.During | t.InTurn | t.Challenged | t.YouAre | t.AfterDraw,
    )


def _when(
    cue: p.Cue, cues: list[p.Cue], then: tuple[t.Outcome, ...], otherwise: tuple[t.Outcome, ...]
) -> t.Rule:
    trigger = cue.trigger or t.Plays()
    test = tests_of(cues, None, on_depth=None if cue.lead == "when" else 0)
    if isinstance(trigger, t.Says):
        test = both(*(part for part in parts_of(test) if not isinstance(part, t.Said)))
    ends = t.EndRound() in then and trigger == t.Plays() and not any(c.trigger for c in cues)
    # A hand does not grow by playing, so "when you reach twenty cards" is about any change.
    if trigger == t.Plays() and not any(c.trigger for c in cues) and _is_large_hand(test, ends):
        trigger = t.HandChanges()
    # "Down to one card? Announce it" is not about the card just played.
    if test == p.holding(1) and t.MustSay(t.NameOf()) in then:
        raise Unreadable('Give the words to say, as in: say "last card".')
    then, otherwise = _filled_in(then, test), _filled_in(otherwise, test)
    if not otherwise:
        return t.When(trigger, then, test)
    # "Otherwise draw two" after a duty is its penalty, and that reading is made elsewhere.
    fined = isinstance(otherwise[0], t.PickUp | t.TakePenalty) and isinstance(then[-1], t.Duty)
    if fined and (getattr(otherwise[0], "who", "you") == "you" or not cue.actor):
        raise Misfit
    provisos = [other for other in cues if not other.trigger]
    if not provisos or len(cues) == 1:
        kind, rest = split(test)
        if kind != t.Cards() and rest is not None:
            raise Unreadable(_WHICH_OTHERWISE)
        return t.When(trigger, then, test, otherwise)
    if len(provisos) > 1 or (proviso := provisos[0].test) is None:
        raise Unreadable(_WHICH_OTHERWISE)
    kind, rest = split(both(*(other.test for other in cues if other.trigger)))
    trigger = t.Plays(kind) if trigger == t.Plays() else trigger
    if rest is None:
        return t.When(trigger, then, proviso, otherwise)
    return t.Several(
        (
            t.When(trigger, then, both(rest, proviso)),
            t.When(trigger, otherwise, both(rest, t.Not(proviso))),
        )
    )


def _is_large_hand(test: t.Condition | None, ends_round: bool) -> bool:
    match test:
        case t.Compare(t.HandSize(), "=" | ">=", int(cards)):
            return cards > 7 or ends_round
    return False


def _filled_in(outcomes: tuple[t.Outcome, ...], test: t.Condition | None) -> tuple[t.Outcome, ...]:
    """Puts the card of the sentence in place of "one", and its value in place of "that many"."""
    parts = list(walk(outcomes))
    if p.ITS_KIND in parts:
        kind, _ = split(test)
        if kind == t.Cards():
            raise Misfit
        outcomes = p.substitute(outcomes, p.ITS_KIND, kind)
    for streak in {part for part in parts if isinstance(part, p.Streak)}:
        if streak.kind != split(test)[0]:
            raise Misfit
        outcomes = p.substitute(outcomes, streak, in_a_row(streak.kind))
    if p.THAT_MANY in parts:
        if split(test)[1] is not None or not p.depths(test):
            raise Unreadable('I cannot tell which number is meant. Name it: "the card\'s value".')
        outcomes = p.substitute(outcomes, p.THAT_MANY, t.Value())
    return outcomes
