"""A round and its players in words. They say only what the screen shows."""

from collections.abc import Callable
from functools import wraps

from mao.model.cards import SUIT_NAMES
from mao.terminal.lines import (
    Face,
    Line,
    faces,
    in_order,
    line,
    listed,
    named,
    some,
    way,
    whose,
)
from mao.terminal.prompts import round_of
from mao.views.view import UNMARKED, PileCard, RoundView, SeatView, View


def _in_round(read: Callable[[View, RoundView], list[Line]]) -> Callable[[View], list[Line]]:
    @wraps(read)
    def reading(view: View) -> list[Line]:
        round = round_of(view)
        return read(view, round) if round else [line("No round is being played.")]

    return reading


def said_of(laid: PileCard) -> Line:
    declared = (" as ", Face(laid.declared)) if laid.declared else ()
    return line(declared, f" naming {SUIT_NAMES[laid.suit]}" if laid.suit else ())


@_in_round
def hand(view: View, round: RoundView) -> list[Line]:
    if view.you not in round.order:
        return [line("You hold no cards in this round.")]
    if round.hand is None:
        return [line("Your cards lie face down.")]
    held = faces(in_order(round.hand))
    lines = [line(f"You hold {some(len(round.hand), 'card')}", ": " * bool(held), held, ".")]
    if round.fits is not None and (round.fits or round.turn == view.you):
        fitting = listed(map(Face, in_order(round.fits)), " or ")
        lines.append(line("You can play ", fitting or "none of them", "."))
    for card, asks in round.asks.items():
        parts = {"declare": "as CARD", "suit": "suit SUIT", "pick": "pick NAME"}
        lines.append(line("With ", Face(card), " add ", listed(parts[ask] for ask in asks), "."))
    return lines


@_in_round
def top(_: View, round: RoundView) -> list[Line]:
    return [line("The top card is ", Face(round.pile[-1].card), said_of(round.pile[-1]), ".")]


@_in_round
def pile(_: View, round: RoundView) -> list[Line]:
    cards = listed(line(Face(laid.card), said_of(laid)) for laid in reversed(round.pile))
    return [line("From the top: ", cards, f". The stock has {some(round.stock, 'card')}.")]


@_in_round
def turn(view: View, round: RoundView) -> list[Line]:
    if round.turn == UNMARKED:
        return [line("This table does not show whose turn it is.")]
    return [line("It is ", whose(view, round.turn, "your"), f" turn, {way(round.direction)}.")]


def seated(view: View) -> list[SeatView]:
    """Clockwise. Whoever has left is there as long as their hand is."""
    round = round_of(view)
    order = round.order if round else ()
    return [seat for seat in view.seats if not seat.left or seat.seat in order]


def standing(view: View, seat: SeatView) -> str:
    return some(seat.score, "point") if view.procedure.scored else some(seat.wins, "win")


def players(view: View) -> list[Line]:
    round = round_of(view)

    def facts(seat: SeatView) -> Line:
        shown = faces(in_order(round.face_up.get(seat.seat, ()))) if round else ()
        known: list[str | Line] = [
            "you" * (seat.seat == view.you),
            f"{seat.level} bot" * seat.bot,
            "host" * (seat.seat == view.host),
            "dealer" * (seat.seat == view.dealer),
            some(seat.cards, "card") if round and seat.cards is not None else "",
            shown and line("showing ", shown),
            standing(view, seat) * (view.phase != "lobby"),
            "away" * (not seat.connected),
            "a bot stands in" * seat.stood_in,
        ]
        return listed([named(view, seat.seat), *filter(None, known)], ", ")

    return [facts(seat) for seat in seated(view)]
