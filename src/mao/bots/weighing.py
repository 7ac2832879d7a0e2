"""What a rule's outcome is worth to one player, roughly in cards."""

from typing import Final

from mao.bots.picture import Picture
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.limits import MAX_CARDS
from mao.language.meaning import how_many, measure
from mao.language.scene import Scene
from mao.language.seating import Seating

OFFENCE: Final = -50.0
THE_ROUND: Final = 20.0
LONG_DRAW: Final = 3  # what drawing until something comes is taken to cost


def gain(outcome: t.Outcome, scene: Scene, seating: Seating, table: Picture, me: int) -> float:
    """For an outcome that does not move the turn."""
    held, you = table.held | {seating.you: scene.hand}, seating.you
    seats = seating.seats(getattr(outcome, "who", "you"))
    on_me, on_others = me in seats, any(seat != me for seat in seats)
    per_card = 0.5 * urgency(table, me) * on_others - 1.5 * on_me
    match outcome:
        case t.TakePenalty():
            return OFFENCE if on_me else per_card
        case t.BarWin() if scene.hand == 0:
            return OFFENCE if you == me else THE_ROUND
        case t.PickUp(cards=cards):
            return per_card * how_many(cards, scene, MAX_CARDS)
        case t.DrawUntil(hand=int(hand)):
            return per_card * max(
                (hand - held[seat] for seat in seats if held[seat] < hand), default=0
            )
        case t.DrawUntil():
            return per_card * LONG_DRAW
        case t.MissTurn(turns=turns):
            return per_card * turns
        case t.Give(to=to, cards=cards):
            return -per_card * cards - 1.5 * cards * (to == "you" and you == me)
        case t.Score(points=points):
            return -per_card * max(-1, min((measure(points, scene) or 0) / 10, 1))
        case t.EndRound("fewest"):
            is_fewest = all(held[me] < count for seat, count in held.items() if seat != me)
            return THE_ROUND if is_fewest else -THE_ROUND
        case t.EndRound() if seats:
            return THE_ROUND if seats[0] == me else -THE_ROUND
        case t.SwapHands(by=by) if me in (pair := seating.seats(by)[:1] + seats[:1]):
            return 1.5 * (held[me] - held[pair[-1] if me == pair[0] else pair[0]])
        case t.PassHands(to) if to != "chosen":
            return 1.5 * (held[me] - held[table.neighbour(me, -1 if to == "left" else 1)])
    return 0


def urgency(table: Picture, me: int) -> int:
    return 3 if table.held[table.neighbour(me, table.direction)] <= 2 else 1


def wants_to_react(race: t.Race, cause: Occasion, table: Picture, me: int) -> bool:
    """Unless the race is one in which it pays to be slow."""

    def worth(reactor: int) -> float:
        if race.unless_you and reactor == cause.seat:
            return 0
        seating = cause.seating._replace(reactors=(reactor,))
        return sum(gain(outcome, cause.scene, seating, table, me) for outcome in race.then)

    # The player who set it off has most at stake, so they are the one to beat.
    rival = table.neighbour(me, 1) if cause.seat == me else cause.seat
    return worth(me) >= worth(rival) if race.place == "first" else worth(me) <= worth(rival)
