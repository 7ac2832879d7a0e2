"""Where the turn goes after a move, worked out from a scene alone, with no table to play on."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import how_many
from mao.language.scene import Scene
from mao.language.seating import Seating

_BEARING: Final = frozenset((t.Reverse, t.Head, t.Skip, t.GoAgain, t.TurnTo, t.MissTurn))


class Onward(NamedTuple):
    seating: Seating  # once reverses have had their say
    turn: int
    misses: dict[int, int]  # by seat: turns still to be missed


def onward(
    fired: Sequence[Fired], scene: Scene, misses: Mapping[int, int], reverse_skips: bool
) -> Onward:
    """The seats count from 0. A chosen player is the one on the left."""
    players, seat, direction = scene.players, scene.seat, scene.direction
    fired = [one for one in fired if type(one.outcome) in _BEARING]
    for _, outcome in fired:
        if isinstance(outcome, t.Reverse):
            direction = -direction
        elif isinstance(outcome, t.Head):
            direction = 1 if outcome.clockwise else -1
    order, pick = tuple(range(players)), (seat + 1) % players
    seating = Seating(order, seat, direction, seat, scene.dealer, scene, pick)

    owed, turn = dict(misses), None
    steps = 1 + (reverse_skips and players == 2 and direction != scene.direction)
    for _, outcome in fired:
        match outcome:
            case t.Skip(count):
                steps += how_many(count, scene, MAX_SKIPS)
            case t.GoAgain():
                turn = seat
            case t.TurnTo(who):
                turn = next(iter(seating.seats(who)), turn)
            case t.MissTurn(who, turns):
                owed |= {other: owed.get(other, 0) + turns for other in seating.seats(who)}
    if turn is None:
        turn = (seat + steps * direction) % players
    elif steps > 1:  # the skips then fall on those who follow
        owed |= {(turn + n * direction) % players: 1 for n in range(1, steps)}
    while owed.get(turn):
        owed[turn] -= 1
        turn = (turn + direction) % players
    return Onward(seating, turn, owed and {other: turns for other, turns in owed.items() if turns})
