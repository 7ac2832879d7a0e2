"""What a card or a draw does to the table: reverses first, then forced draws, then skips."""

from collections.abc import Sequence

from mao.engine.duties import Company
from mao.engine.penalties import react
from mao.engine.step import Step
from mao.engine.stock import force_draw
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.meaning import cards_of
from mao.model.actions import Direction
from mao.model.deeds import Deed
from mao.model.events import HandsMoved, TurnPassed
from mao.model.records import Debt


def direction_after(step: Step, fired: Sequence[Fired]) -> Direction:
    direction = step.round.direction
    for _, outcome in fired:
        if isinstance(outcome, t.Reverse):
            direction = -1 if direction == 1 else 1
    return direction


def pass_turn(step: Step, seat: int) -> None:
    """The turn moves on from a seat, with nothing special about it."""
    round = step.round
    turn = round.neighbour(seat, round.direction)
    step.emit(TurnPassed(turn, round.direction, step.turn_ends(turn)))


def take_effect(
    step: Step, seat: int, fired: Sequence[Fired], deed: Deed, pick: int | None = None
) -> None:
    """Carry out the effects among what fired, and pass the turn on from the seat."""
    round = step.round
    direction = direction_after(step, fired)
    company = Company(step, seat, direction, pick)
    skips, again, debt = round.skips_waiting, False, None
    for rule, outcome in fired:
        match outcome:
            case t.PickUp(who, cards):
                for other in company.seats(who):
                    force_draw(step, other, cards)
            case t.SwapHands(who):
                for other in company.seats(who):
                    if other != seat:
                        step.emit(HandsMoved(((seat, other), (other, seat))))
            case t.PassHands(to):
                way = 1 if to == "left" else -1
                step.emit(HandsMoved(tuple((s, round.neighbour(s, way)) for s in round.order)))
            case t.Skip(players):
                skips += players
            case t.GoAgain():
                again = True
            case t.Challenge(answer, cards, adds_up):
                carried = round.debt.cards if adds_up and round.debt and deed.card else 0
                debt = Debt(cards + carried, cards_of(answer), rule)

    is_reversed = direction != round.direction
    if is_reversed and len(round.order) == 2 and step.state.setup.settings.reverse_skips:
        skips += 1
    # Whoever goes again does so first; the skips then fall on those who follow.
    passed = [] if again else [round.neighbour(seat, direction * n) for n in range(1, skips + 2)]
    turn = passed.pop() if passed else seat
    if debt is not None and turn == seat:
        # Nobody answers their own challenge, so the neighbour picks up at once.
        force_draw(step, round.neighbour(seat, direction), debt.cards)
        debt = None
    for other in round.order:
        if not round.hands[other]:
            force_draw(step, other, 1)

    ends, waiting = step.turn_ends(turn), skips if again else 0
    step.emit(TurnPassed(turn, direction, ends, debt, is_reversed, tuple(passed), waiting))
    for other in dict.fromkeys(passed):
        react(step, t.IsSkipped, other, deed)
