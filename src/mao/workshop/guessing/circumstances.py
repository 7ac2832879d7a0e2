"""As little of a position as will do: what is said of it must hold whatever is left out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.scene import Scene
from mao.model.cards import Card, card_sign
from mao.workshop.guessing.hearing import Hearing
from mao.workshop.guessing.walking import Position, with_hand
from mao.workshop.narration import counted, heading

_DEEPEST: Final = 12
_OTHERS: Final = 24  # positions from which each detail is borrowed, to see if it matters
_PAST: Final = ("moves", "played", "notes", "turns", "laid_top")
_ACTS: Final[dict[type[t.Trigger], str]] = {
    t.Draws: "on a draw",
    t.IsSkipped: "when you are skipped",
    t.IsPenalised: "when you get a penalty",
    t.FailsToWin: "when you fail to win",
    t.HandChanges: "when your hand changes size",
    t.TurnStarts: "as your turn starts",
    t.RunsOut: "when the stock runs out",
    t.RoundStarts: "as a round starts",
}


class Circumstances(NamedTuple):
    cards: tuple[Card, ...]
    details: list[str]

    @property
    def size(self) -> int:
        return len(self.cards) + 2 * len(self.details)


def circumstances(
    hearing: Hearing, position: Position, holds: Callable[[Position], bool], is_about_fit: bool
) -> Circumstances:
    """`holds` says whether the same could be said of another position."""
    scene = position.scene

    def matters(others: Iterable[Position]) -> bool:
        judged = map(hearing.walker.judged, others)
        return not all(holds(one) for one in judged if one.is_legal or is_about_fit)

    lenders = list(islice((p for p in hearing.positions if p.scene.seat == scene.seat), _OTHERS))

    def borrowed(*fields: str) -> Iterator[Position]:
        for other in lenders:
            yield _with(position, **{field: getattr(other.scene, field) for field in fields})

    least = min(int(is_about_fit or position.debt is not None), len(scene.pile))
    depths = range(least, min(len(scene.pile), _DEEPEST) + 1)
    depth = next((d for d in depths if not matters(_other_piles(hearing, position, d))), None)
    details = list(_plain_details(position))
    if matters(borrowed(*_PAST)) or depth is None:
        depth = min(len(scene.pile), _DEEPEST)
        details.append(_story(scene))
    elif depth and depth == len(scene.pile) and matters(_other_piles(hearing, position, depth)):
        details.append("with nothing beneath")

    sizes = [size for size in hearing.walker.hands if size >= (1 if scene.card else 2)]
    if not scene.hand or matters(with_hand(position, size) for size in dict.fromkeys(sizes)):
        details.append(_hand(scene))
    elif matters(_with(position, held=held) for held in _other_hands(hearing, scene)):
        details.append(f"holding {' '.join(map(card_sign, (scene.held or ())[: scene.hand]))}")
    if matters(borrowed("direction")):
        details.append(f"with play going {heading(scene.direction == 1)}")
    if matters(borrowed("sizes")):
        others = [
            (scene.seat + n * scene.direction) % scene.players for n in range(1, scene.players)
        ]
        details.append(
            f"with hands of {', '.join(str(scene.sizes[s]) for s in others)} after yours"
        )
    if matters(_with(position, dealer=seat) for seat in range(scene.players)):
        details.append("as the dealer" if scene.seat == scene.dealer else "when you did not deal")
    if scene.card and matters(borrowed("is_newest")):
        details.append(f"with {'your newest' if scene.is_newest else 'an older'} card")
    if position.act in (t.Says, t.Does):
        if matters([_with(position, in_turn=not scene.in_turn)]):
            details.append("in your turn" if scene.in_turn else "out of turn")
    elif scene.words and matters([_with(position, words="")]):
        details.append("with the right words")
    elif not scene.words and matters(borrowed("words")):
        details.append("without a word")

    shown = [laid.card for laid in scene.pile[len(scene.pile) - depth :]]
    return Circumstances((*shown, *filter(None, [scene.printed])), details)


def _with(position: Position, **changes: Any) -> Position:
    return replace(position, scene=replace(position.scene, **changes))


def _other_piles(hearing: Hearing, position: Position, depth: int) -> Iterator[Position]:
    """With the same top so many cards, and others beneath them."""
    scene, walker = position.scene, hearing.walker
    shown = scene.pile[len(scene.pile) - depth :]
    taken = {scene.printed, *(laid.card for laid in shown)} if walker.copies == 1 else set()
    for pile in walker.piles_under(shown[0].card if shown else scene.printed) if scene.pile else ():
        if taken.isdisjoint(laid.card for laid in pile):
            yield _with(position, pile=pile + shown)
    if shown:
        yield _with(position, pile=shown)


def _other_hands(hearing: Hearing, scene: Scene) -> Iterator[tuple[Card, ...]]:
    cards = hearing.walker.cards * 3
    for cut in range(0, len(hearing.walker.cards), 3):
        yield (*cards[cut : cut + scene.hand], *filter(None, [scene.printed]))


def _plain_details(position: Position) -> Iterator[str]:
    scene = position.scene
    if position.act is t.Says:
        yield f'when you say "{scene.words}"'
    elif position.act is t.Does:
        yield f"when you {position.gesture}"
    elif position.act is t.JumpsIn:
        yield "out of turn"
    elif position.act in _ACTS:
        yield _ACTS[position.act]
    elif not scene.pile:
        yield "as the card turned up"
    if scene.in_point_of_order:
        yield "in a point of order"
    if position.debt is not None:
        yield "while you must answer the top card or pay"
    elif scene.pile and (top := scene.pile[-1]).follows_as != top.card:
        yield f"with {card_sign(top.card)} standing for {card_sign(top.follows_as)}"
    if position.declared and scene.printed:
        yield f"with {card_sign(scene.printed)} declared as {card_sign(position.declared)}"


def _hand(scene: Scene) -> str:
    if scene.card is None:
        return f"with {counted(scene.hand)} in hand"
    return f"with {counted(scene.hand)} left after it" if scene.hand else "as your last card"


def _story(scene: Scene) -> str:
    """The round so far, move by move."""
    if not scene.moves:
        return "as the round's first move"
    moves = [
        f"{'your' if seat == scene.seat else 'a'} draw"
        if card is None
        else f"{'your ' * (seat == scene.seat)}{card_sign(card)}"
        for seat, card in scene.moves[-_DEEPEST:]
    ]
    if len(scene.moves) > _DEEPEST:
        return f"after {len(scene.moves)} moves, the last being {', '.join(moves)}"
    return f"when the round so far was {', '.join(moves)}"
