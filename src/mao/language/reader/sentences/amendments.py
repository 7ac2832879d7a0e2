"""The pieces that alter another, such as "they stack", "no repeats" and "within five seconds"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, both, parts_of, split
from mao.language.reader.machinery.sets import members
from mao.language.reader.talk.series import continued, grown


def amended(rule: t.Rule, pieces: list[p.Piece]) -> t.Rule:
    amendments = [piece for piece in pieces if isinstance(piece, p.Amendment)]
    if not amendments:
        return rule
    if not isinstance(rule, t.When) or rule.otherwise:
        raise Misfit
    parries: list[t.Parry] = []
    # Whether a draw stacks decides what it means to block it.
    for piece in sorted(amendments, key=lambda piece: isinstance(piece, p.Answers)):
        if isinstance(piece, p.Wraps):
            rule = replace(rule, condition=wrapped(rule.condition))
        elif isinstance(piece, p.Sequel):
            rule = continued(rule, piece)
        elif isinstance(piece, p.AnyHow):
            rule = _by_any_means(rule, piece)
        elif isinstance(piece, p.Answers):
            rule, more = _answered(rule, piece.parry)
            parries += more
        else:
            kind = split(rule.condition)[0]
            then = [_altered(outcome, piece, kind) for outcome in rule.then]
            if not any(then):
                raise Misfit
            rule = replace(
                rule, then=tuple(new or old for new, old in zip(then, rule.then, strict=True))
            )
    return p.together(rule, *parries)


def _altered(outcome: t.Outcome, piece: p.Amendment, kind: t.Kind) -> t.Outcome | None:
    match piece, outcome:
        case p.Stacks(named, laid, total), _ if named in (None, p.ITS_KIND, kind):
            challenge = _as_challenge(outcome, kind)
            if challenge and total in (None, laid * (challenge.cards or 1)):
                return replace(challenge, adds_up=True)
        case p.Passes(named), _ if challenge := _as_challenge(outcome, kind):
            if named in (p.ITS_KIND, challenge.answer):
                return challenge
        case p.Within(seconds), t.MustSay() | t.MustDo():
            return replace(outcome, seconds=seconds)
        case p.NoRepeats(), t.MustSay(t.Fresh()):
            return outcome
        case p.NoRepeats(), t.MustSay(
            t.WordWith() | t.Something() | t.Phrases((_, _, *_)) as words
        ):
            return replace(outcome, words=t.Fresh(words))
        case p.Grows(_, named), t.MustSay(t.Phrases((text,))) if named in (None, kind):
            return replace(outcome, words=grown(text, piece, kind))
    return None


def _as_challenge(outcome: t.Outcome, kind: t.Kind) -> t.Challenge | None:
    match outcome:
        case t.Challenge():
            return outcome
        case t.PickUp("next", int(cards), False) if kind != t.Cards():
            return t.Challenge(kind, cards)
        case t.Skip(1) if kind != t.Cards():
            return t.Challenge(kind, 0)
    return None


def _answered(rule: t.When, parry: t.Parry) -> tuple[t.When, list[t.Parry]]:
    kind = split(rule.condition)[0]
    debts = [outcome for outcome in rule.then if _as_challenge(outcome, kind)]
    if len(debts) != 1:
        raise Misfit
    debt = debts[0]
    parry = replace(parry, kind=kind) if parry.kind == p.ITS_KIND else parry
    limited = facing(parry, t.Beneath(kind))
    if isinstance(debt, t.Challenge):
        return rule, [limited]
    # A card that answers but sets no challenge of its own ends this one.
    plain = parry.result == "blocks" and not members(parry.kind) & members(kind)
    plain = plain or (parry.result, parry.kind) == ("passes", kind)
    if parry.condition is not None:
        raise Misfit
    challenge = _as_challenge(debt, parry.kind)
    then = tuple(challenge if challenge and outcome is debt else outcome for outcome in rule.then)
    return replace(rule, then=then), [] if plain else [limited]


def facing(parry: t.Parry, debt: t.Condition | None) -> t.Parry:
    """Limits a parry to one card's debt, which lives on under a card that only moves it."""
    if isinstance(debt, t.Beneath) and parry.result != "blocks":
        debt = t.Beneath(t.Either((debt.kind, parry.kind)))
    return replace(parry, condition=both(parry.condition, None if debt == t.Challenged() else debt))


def _by_any_means(rule: t.When, piece: p.AnyHow) -> t.When:
    match rule.trigger, parts_of(rule.condition):
        case t.Plays() | t.HandChanges(), [t.Compare(t.HandSize(), _, cards)]:
            if piece.cards in (None, cards):
                return replace(rule, trigger=t.HandChanges())
    raise Misfit


def wrapped(test: t.Condition | None) -> t.Condition:
    """The same test, with an ace one above a king."""
    result = test and _wrap(test)
    if result is None or result == test:
        raise Misfit
    return result


def _wrap(test: t.Condition) -> t.Condition:
    match test:
        case t.Compare(t.Rise() | t.Gap() as quantity, "=", int(step)):
            other = 13 - step if quantity == t.Gap() else step - 13 if step > 0 else step + 13
            return t.AnyOf((test, replace(test, number=other)))
        case t.AllOf(tests) | t.AnyOf(tests):
            return type(test)(tuple(map(_wrap, tests)))
    return test
