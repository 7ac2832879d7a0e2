"""What a card or a draw does to the turn: reverses first, then forced draws, then skips."""

from mao.engine.guards import note_move
from mao.engine.happenings import happen
from mao.engine.memory import age
from mao.engine.occasion import Occasion
from mao.engine.penalties import react
from mao.engine.step import Step, milliseconds
from mao.engine.stock import fill_empty_hands, force_draw
from mao.language import tree as t
from mao.language.challenges import closed_to_additions, debt_after
from mao.language.laws import laws_of
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import how_many
from mao.model.actions import Direction
from mao.model.deeds import Deed
from mao.model.events import HurryChanged, MissesChanged, TurnPassed
from mao.model.records import Debt, Hurry


def take_effect(occasion: Occasion, after: int | None = None) -> None:
    """Carry out the effects among what fired, and pass the turn on.

    It passes from the player, unless it is to go on `after` another seat.
    """
    step, round, direction = occasion.step, occasion.step.round, occasion.direction
    seat = occasion.seat if after is None else after
    ruling = occasion.ruling
    if not all(round.hands) and not ruling.has_table_effects:
        fill_empty_hands(step)
    if not (ruling.has_effects or round.debt or round.skips_waiting):
        give_turn(step, round.neighbour(seat, direction), direction, (), occasion.deed)
        return
    debt = _debt_after(occasion) if ruling.challenges or round.debt else None
    if ruling.has_table_effects:
        happen(occasion)
    skips, to, hurry = round.skips_waiting, None, None
    for rule, outcome in ruling.fired if ruling.moves_turn else ():
        if type(outcome) is t.Skip:
            skips += how_many(outcome.players, occasion.scene, MAX_SKIPS)
        elif type(outcome) is t.GoAgain:
            to = occasion.seat
        elif type(outcome) is t.TurnTo:
            to = next(iter(occasion.seats(outcome.who)), to)
        elif type(outcome) is t.Hurry:
            hurry = Hurry(step.clock + milliseconds(outcome.seconds) + 1, rule)

    skips += direction != round.direction and len(round.order) == 2 and step.settings.reverse_skips
    skipped: tuple[int, ...] = ()
    if to is None:
        for place in range(1, skips + 1):
            skipped += (round.neighbour(seat, direction * place),)
        to, skips = round.neighbour(seat, direction * (skips + 1)), 0
    elif skips > MAX_SKIPS:
        # Whoever is given the turn goes first; the skips wait, to fall on those who follow.
        skips = MAX_SKIPS
    if debt is not None and to == seat:
        # Nobody answers their own challenge, so the neighbour picks up at once.
        force_draw(step, round.neighbour(seat, direction), debt.cards)
        debt = None
    give_turn(step, to, direction, skipped, occasion.deed, debt, skips)
    if hurry is not None:
        step.emit(HurryChanged(hurry))


def _debt_after(occasion: Occasion) -> Debt | None:
    step, setup = occasion.step, occasion.step.state.setup
    debt = debt_after(step.laws, step.round.debt, occasion.ruling.fired, occasion.scene)
    if debt is None or not setup.settings.rules_are_fixed:
        return debt
    return closed_to_additions(debt, laws_of(setup.sentences))


def pass_turn(step: Step, seat: int) -> None:
    """The turn moves on from a seat, with nothing special about it."""
    round = step.round
    give_turn(step, round.neighbour(seat, round.direction), round.direction)


def pass_with_words(occasion: Occasion | None) -> None:
    """Where words or a gesture take the place of a move, the turn goes on."""
    fired = occasion.ruling.fired if occasion else []
    moves = [one for one in fired if isinstance(one.outcome, t.TurnTo)]
    if occasion and moves:
        note_move(occasion.step, occasion.seat, is_turn=True)
        take_effect(occasion.with_only(moves))


def give_turn(
    step: Step,
    turn: int,
    direction: Direction,
    skipped: tuple[int, ...] = (),
    deed: Deed | None = None,
    debt: Debt | None = None,
    skips_waiting: int = 0,
) -> None:
    """To this seat, or on past anybody who has a turn to miss."""
    round = step.round
    if round.misses:
        misses = dict(round.misses)
        while misses.get(turn):
            misses[turn] -= 1
            skipped += (turn,)
            turn = round.neighbour(turn, direction)
        step.emit(MissesChanged({seat: turns for seat, turns in misses.items() if turns}))
    ends = step.turn_ends(turn) if step.settings.turn_seconds else None
    turned, passed = direction != round.direction, round.turns_passed + 1 + len(skipped)
    step.emit(TurnPassed(turn, direction, ends, debt, turned, skipped, skips_waiting, passed))
    if round.notes:
        age(step, turns=1 + len(skipped))
    triggers = step.laws.triggers
    if skipped and t.IsSkipped in triggers:
        for seat in dict.fromkeys(skipped):
            react(step, t.IsSkipped, seat, deed or step.deed("turn", seat))
    if t.TurnStarts in triggers:
        react(step, t.TurnStarts, turn, step.deed("turn", turn))
