"""Points of order: the clocks stop, and hands lie face down."""

from typing import Final

from mao.engine.step import Step
from mao.language.words import Message
from mao.model.actions import Direction, Resume
from mao.model.errors import Refused
from mao.model.events import OrderBegan, OrderEnded, Said

OPENING: Final = ("point of order",)
CLOSING: Final = ("end of point of order", "end point of order")
LONGEST: Final = 5 * 60_000

_WAYS: Final[dict[Direction, tuple[str, ...]]] = {
    -1: ("counterclockwise", "anticlockwise"),
    1: ("clockwise",),
}


def why_no_order(step: Step, seat: int) -> str | None:
    if step.round.going_out is not None:
        return "There can be no point of order while somebody is going out."
    if seat in step.round.ordered:
        return "Take a turn before you call another point of order."
    return None


def begin_order(step: Step, seat: int) -> None:
    step.emit(OrderBegan(seat, step.now))


def end_order(step: Step) -> None:
    round = step.round
    assert round.point_of_order is not None
    step.emit(OrderEnded(round.point_of_order, round.stopped_for + step.now - round.stopped_at))


def resume(step: Step, seat: int, action: Resume) -> None:
    check_may_end(step, seat, action.turn, action.direction)
    round = step.round
    name, way = step.state.players[round.turn].name, _WAYS[round.direction][0]
    step.emit(Said(seat, f"{name} to play, {way}. End of point of order."))
    end_order(step)


def check_may_end(step: Step, seat: int, turn: int | None, direction: int | None) -> None:
    round = step.round
    if round.point_of_order is None:
        raise Refused("There is no point of order to end.")
    if round.point_of_order != seat:
        name = step.state.players[round.point_of_order].name
        raise Refused(f"{name} called this point of order, and only they can end it.")
    stated = step.settings.point_of_order == "stated"
    if stated and (turn, direction) != (round.turn, round.direction):
        raise Refused("To end it, state rightly whose turn it is and the direction of play.")


def read_statement(step: Step, seat: int, message: Message) -> tuple[int | None, int | None]:
    """Whose turn and which direction a message states, where it states just one of each."""
    ways = {way for way, names in _WAYS.items() if message.take(names)}
    seats = {seat} if message.take(("my turn", "my go", "me to play")) else set()
    players = step.state.players
    # Longest first, so that "Anna Lee" is not also heard as "Anna".
    for other in sorted(step.round.order, key=lambda other: -len(players[other].name)):
        name = players[other].name
        spellings = [text for text in (name, f"{name}'s") if message.holds_exactly(text)]
        if spellings and message.take(spellings):
            seats.add(other)
    return seats.pop() if len(seats) == 1 else None, ways.pop() if len(ways) == 1 else None
