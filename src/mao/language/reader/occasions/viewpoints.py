"""Rules told from a neighbour's seat: "if the player before you plays a four, miss a turn"."""

from typing import cast

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.matcher import grammar

_SEEN_FROM: dict[p.Actor, t.Who] = {
    "previous": "next",
    "next": "previous",
    "left": "right",
    "right": "left",
}


@grammar.phrase("cue", "<when> <other> [just] <acts>", cost=1)
def _neighbour_acts(other: t.Who, acts: p.Cue) -> p.Cue | None:
    if other not in ("previous", "left", "right") or acts.trigger != t.Plays():
        return None
    return replace(acts, actor=cast(p.Actor, other), lead="when")


@grammar.phrase(
    "cue",
    "<when> (<your> card (be | get) covered (by | with) | (someone"
    "| anyone) cover your card with) <kind>",
)
@grammar.phrase(
    "cue",
    "<when> (<kind> (be | get) <played_verb> | (someone"
    "| anyone) <play> <kind>) <onto> (your card | yours)",
    cost=-2,
)
def _covered(kind: t.Kind) -> p.Cue:
    return p.Cue(t.Plays(), p.this(kind), "next", "when")


@grammar.phrase(
    "cue",
    "<when> ((someone | anyone) (cover | play on [top of]) <owned> <some_kind>"
    "| <owned> <some_kind> (be | get) covered)",
    cost=-2,
)
def _kind_covered(some_kind: t.Kind) -> p.Cue:
    return p.Cue(t.Plays(), t.Beneath(some_kind), "next", "when")


@grammar.phrase(
    "cue",
    "<when> (<kind> ((be | get) <played_verb> | land | go) | (someone"
    "| anyone) [else] <play> <kind>) <onto> <owned> <some_kind>",
    cost=-3,
)
@grammar.phrase("cue", "<when> <kind> (cover | follow | top) <owned> <some_kind>", cost=-3)
def _played_on_yours(kind: t.Kind, some_kind: t.Kind) -> p.Cue:
    return p.Cue(t.Plays(), p.both(p.this(kind), t.Beneath(some_kind)), "next", "when")


def reseated(linked: tuple[p.Linked, ...]) -> tuple[p.Linked, ...]:
    """The same pieces, told from the seat of whoever plays the card."""
    cues = p.every((piece for _, piece in linked), p.Cue)
    if not any(cue.actor in _SEEN_FROM for cue in cues):
        return linked
    if len(cues) > 1:
        raise p.Misfit
    return tuple((link, _moved(piece, _SEEN_FROM[cues[0].actor])) for link, piece in linked)


def _moved(piece: p.Piece, seat: t.Who) -> p.Piece:
    """Anything that names a third seat could be counted from either of the two."""
    match piece:
        case p.Cue():
            return replace(piece, actor="someone")
        case p.Order(t.MustSay(t.Phrases()) | t.MustDo() | p.Draw() | p.MissTurn(), subject):
            if subject in ("", "you") or subject == seat == "previous":
                return replace(piece, subject=seat)
    raise p.Misfit
