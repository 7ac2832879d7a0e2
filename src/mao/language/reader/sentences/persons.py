"""Whose hand or words a condition is about. The table tests those of whoever sets the rule off."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.pieces import Misfit, every

_THE_PLAYER = ("", "you", "they", "anyone", "its player")


def attributed(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    """The same pieces, with other players' hands marked as theirs. Raises Misfit if in doubt."""
    cues = every((piece for _, piece in linked), p.Cue)
    _check_onlookers(cues)
    _check_card_left(cues)
    linked = tuple((link, _named_in(cues, piece)) for link, piece in linked)
    return tuple(
        (link, _theirs(piece, every((x for _, x in linked[:at]), p.Order)))
        for at, (link, piece) in enumerate(linked)
    )


def _check_onlookers(cues: list[p.Cue]) -> None:
    """In "anybody with a king knocks when a five is played", the five may be another's."""
    holders = {cue.actor for cue in cues if not cue.trigger and p.is_personal(cue.test)}
    for cue in cues:
        if not cue.trigger or cue.actor in ("you", "they"):
            continue
        watched = cue.lead == "when"
        if "you" in holders and watched and cue.trigger == t.Plays():
            raise Misfit
        if holders & {"someone", "another"} and (cue.watched or not cue.actor):
            raise Misfit


def _check_card_left(cues: list[p.Cue]) -> None:
    """In "if you have one card left and it is a jack", the jack is the one in the hand."""
    left = any(cue.actor and p.holding(1) in p.parts_of(cue.test) for cue in cues)
    tests = [getattr(part, "condition", part) for cue in cues for part in p.parts_of(cue.test)]
    if left and not any(cue.trigger for cue in cues) and any(0 in p.depths(x) for x in tests):
        raise Misfit


def _theirs(cue: p.Piece, before: list[p.Order]) -> p.Piece:
    """In "the next player draws if they have one card", "they" did not play."""
    if not (isinstance(cue, p.Cue) and cue.actor == "they" and not cue.trigger and before):
        return cue
    order = before[-1]
    who = "next" if isinstance(order.deed, t.Skip | t.PickUp) else order.subject
    if who in _THE_PLAYER or not p.is_personal(cue.test):
        return cue
    held = p.substitute(cue.test, t.HandSize(), t.HeldBy("next"))
    if who != "next" or p.is_personal(held) or t.HeldBy("next") in walk(cue.test):
        raise Misfit
    return replace(cue, test=held, actor="")


def _named_in(cues: list[p.Cue], piece: p.Piece) -> p.Piece:
    """In "if the next player is on one card, twos make them draw", "them" is that player."""
    named = {part.who for part in walk(tuple(cues)) if isinstance(part, t.HeldBy)}
    if not (named and isinstance(piece, p.Order) and piece.subject == "they"):
        return piece
    if len(named) > 1 or any(cue.actor in ("someone", "they") for cue in cues):
        raise Misfit
    return replace(piece, subject=named.pop())
