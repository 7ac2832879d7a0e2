"""The pieces of one sentence to a rule. Every piece must find its place, or they make no rule."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.limits import walk
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, every
from mao.language.reader.occasions.viewpoints import reseated
from mao.language.reader.sentences.examples import bears_out
from mao.language.reader.sentences.persons import attributed
from mao.language.reader.sentences.reactions import reactions
from mao.language.reader.sentences.statements import stated, unbound
from mao.language.reader.sentences.states import lasting

# The part of a rule that each of these asides only speaks of again.
_NEEDS: dict[str, type] = {
    "owed": t.Ban,
    "first card": t.SameAs,
    "spoken": t.MustSay,
    "in a row": t.InARow,
    "in the round": t.SoFar,
}


def assemble(linked: tuple[p.Linked, ...]) -> list[t.Rule]:
    """The readings of these pieces. Raises Misfit, or Unreadable where the reason will help."""
    given = [piece for _, piece in linked]
    # In "when you play a seven or draw a card", the draw is no penalty.
    if isinstance(next((x for x in given if not isinstance(x, p.Cue | p.Aside)), None), t.Penalty):
        raise Misfit
    linked = reseated(_without_remarks(_spared(linked)))
    lasts = every(given, p.Spell)
    rules = lasting(linked, _plain) if lasts else _plain(linked)
    # What only stood in for something must have been filled in by now.
    if any(isinstance(x, p.Streak) or x in (p.ITS_KIND, p.THAT_MANY) for x in walk(tuple(rules))):
        raise Misfit
    if any(map(_counts_twice, rules)):
        raise Misfit
    if penalties := every(given, t.Penalty):
        rules = [_with_penalties(rule, penalties) for rule in rules]
        if any(isinstance(x, p.Streak) or x == p.THAT_MANY for x in walk(tuple(penalties))):
            raise Misfit
    for aside in every(given, p.Aside):
        _check_aside(aside, rules)
    for example in every(given, p.Example):
        rules = [rule for rule in rules if bears_out(rule, example)]
        if not rules:
            raise Unreadable("The example does not agree with the rule as I read it.")
    return rules


def _counts_twice(rule: t.Rule) -> bool:
    """In "or plays a seven, and then the one after draws four", that draw is the same one."""
    then = getattr(rule, "then", ())
    echoed = any(isinstance(x, t.PickUp) and x.who in ("next", t.Along(2)) for x in then)
    return (echoed or t.GoAgain() in then) and any(isinstance(x, t.Challenge) for x in then)


def _plain(linked: tuple[p.Linked, ...]) -> list[t.Rule]:
    linked = unbound(attributed(linked))
    pieces = [piece for _, piece in linked]
    statements = [piece for piece in pieces if isinstance(piece, p.Statement)]
    for link, piece in linked:
        if link in ("is", "lets") and not isinstance(piece, p.Order):
            raise Misfit
    if len(statements) > 1 or every(pieces, p.Named):
        raise Misfit
    return stated(statements[0], pieces) if statements else reactions(linked)


def _spared(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    """An "except you" or a "you too" that comes late belongs to the one order, to everyone."""
    pieces = [piece for _, piece in linked]
    late = [x.sense for x in every(pieces, p.Aside) if x.sense in ("you too", "not you")]
    if not late:
        return linked
    orders = every(pieces, p.Order)
    if len(late) > 1 or [order.subject for order in orders] != ["everyone"]:
        raise Misfit
    if any(cue.actor in ("someone", "another", "they") for cue in every(pieces, p.Cue)):
        raise Misfit  # "you" need not be the one who played
    order = replace(orders[0], subject="others") if late == ["not you"] else orders[0]
    return tuple((link, order if piece is orders[0] else piece) for link, piece in linked)


def _without_remarks(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    kept: list[p.Linked] = []
    for index, (link, piece) in enumerate(linked):
        if not isinstance(piece, p.Aside | p.Example | t.Penalty):
            # In "that is a rainbow, and you bow", the "and" only follows the name.
            named = index > 0 and linked[index - 1][1] == p.Aside("named")
            kept.append(("pause" if named and link == "and" else link, piece))
        elif (
            (link in ("is", "lets") and not isinstance(piece, t.Penalty))
            or (isinstance(piece, p.Aside) and not piece.sense and (index == 0 or link == "and"))
            or (piece == p.Aside("also") and _ends_condition(linked, index))
            or (piece == p.Aside("named") and not _is_explained(linked, index))
        ):
            raise Misfit
    if not kept:
        raise Misfit
    return tuple(kept)


def _ends_condition(linked: tuple[p.Linked, ...], at: int) -> bool:
    """The "too" of "if it is red too, ..." does not say that anything is added."""
    follows_cue = at > 0 and isinstance(linked[at - 1][1], p.Cue)
    return follows_cue and at + 1 < len(linked) and linked[at + 1][0] == "pause"


def _is_explained(linked: tuple[p.Linked, ...], at: int) -> bool:
    """A name, as in "that is a rainbow", comes between an occasion and what happens then."""
    pieces = [piece for _, piece in linked]
    before, after = pieces[:at], pieces[at + 1 :]
    occasion = bool(before) and all(isinstance(x, p.Cue | p.Example) for x in before)
    return occasion and bool(after) and not isinstance(after[0], p.Cue)


def _check_aside(aside: p.Aside, rules: list[t.Rule]) -> None:
    """Some asides are idle only beside the right rule."""
    parts = list(walk(tuple(rules)))
    if aside.sense == "optional" and not any(isinstance(part, t.Said) for part in parts):
        raise Unreadable(p.NO_CHOICE)
    if aside.sense == "first fits" and not any(getattr(x, "follows_own", False) for x in parts):
        raise Misfit
    # Whoever misses a duty with their last card does not win anyway.
    if aside.sense == "no win" and not (
        p.holding(0) in parts and any(isinstance(x, t.Duty) for x in parts)
    ):
        raise Misfit
    # In "the next player says hi, or you draw", it is not the offender who pays.
    duties = {part.who for part in parts if isinstance(part, t.Duty)}
    if aside.sense == "yours" and duties and not duties & {"you", "everyone", "others"}:
        raise Misfit
    if aside.sense == "despite" and not all(
        isinstance(x, t.Ban) or getattr(x, "verdict", "") == "cannot" for x in rules
    ):
        raise Misfit
    doers = duties | {part.who for part in parts if isinstance(part, t.PickUp | t.Give)}
    doers |= {"you" for part in parts if isinstance(part, t.GoAgain | t.SwapHands)}
    # In "the next player knocks as they play it", the card is another one.
    if aside.sense == "with it" and (not doers or doers - {"you", "everyone", "others"}):
        raise Misfit
    if aside.sense in _NEEDS and not any(isinstance(part, _NEEDS[aside.sense]) for part in parts):
        raise Misfit
    if aside.sense == "one way" and not (
        p.depths(p.both(*(x for x in parts if isinstance(x, t.Beneath)))) >= {1}
        and not any(isinstance(x, t.AnyOf | t.Several) for x in parts)
    ):
        raise Misfit
    if aside.sense == "one deed" and any(len(getattr(x, "then", ())) != 1 for x in rules):
        raise Misfit
    if aside.sense == "no more" and not all(isinstance(rule, t.When) for rule in rules):
        raise Misfit
    if aside.sense == "only you" and doers != {"you"}:
        raise Misfit


def _with_penalties(rule: t.Rule, penalties: list[t.Penalty]) -> t.Rule:
    sentences = t.sentences_in(rule)
    if not any(map(_can_be_broken, sentences)):
        raise Unreadable("Nobody can break that rule, so it has no penalty.")
    return p.together(*(_fined(s, penalties) if _can_be_broken(s) else s for s in sentences))


def _can_be_broken(rule: t.Sentence) -> bool:
    if isinstance(rule, t.When):
        return any(isinstance(part, t.Duty | t.TakePenalty) for part in walk(rule))
    return isinstance(rule, t.Fit | t.Ban)


def _fined(rule: t.Sentence, penalties: list[t.Penalty]) -> t.Sentence:
    assert isinstance(rule, t.When | t.Fit | t.Ban)
    calls = {penalty.call for penalty in penalties} - {None}
    sizes = {penalty.cards for penalty in (*penalties, rule.penalty)} - {1}
    if len(calls) > 1 or len(sizes) > 1:
        raise Unreadable("A rule has only one penalty.")
    fills = any(penalty.fills_hand for penalty in penalties)
    return replace(rule, penalty=t.Penalty(next(iter(calls), None), next(iter(sizes), 1), fills))
