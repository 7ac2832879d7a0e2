"""Putting the table back as it was before a foul card."""

from collections import Counter

from mao.engine.step import Step
from mao.engine.stock import force_draw
from mao.model import events as e
from mao.model.cards import Card
from mao.model.records import Charge, Hurry, Offence
from mao.model.state import Foul


def undo_foul(step: Step, offence: Offence) -> None:
    """Only the offender has moved since, so every later play and draw goes with it."""
    round = step.round
    foul = next(foul for foul in round.fouls if foul.offence == offence.id)
    before = foul.before

    def lapses(id: int, charge: Charge) -> bool:
        return id >= offence.id and charge.deed.kind in ("play", "draw", "hand", "turn")

    for duty in round.duties:
        if lapses(duty.id, duty.charge):
            step.emit(e.DutyLeft(duty.id))
    step.emit(e.OffencesClosed(tuple(o.id for o in round.offences if lapses(o.id, o.charge))))

    owed = _put_cards_back(step, offence, foul)
    _put_memory_back(step, foul)
    turn, direction = before.turn, before.direction
    step.emit(
        e.TurnPassed(
            turn,
            direction,
            step.turn_ends(turn),
            before.debt,
            reversed=direction != round.direction,
            skips_waiting=before.skips_waiting,
            turns_passed=before.turns_passed,
        )
    )
    if before.hurry is not None:
        step.emit(e.HurryChanged(Hurry(max(before.hurry.due, step.clock), before.hurry.rule)))
    if before.has_drawn is not None:
        step.emit(e.MayPlayDrawn(before.has_drawn))
    for seat in owed:
        force_draw(step, seat, 1)


def _put_memory_back(step: Step, foul: Foul) -> None:
    state, round, before = step.state, step.round, foul.before
    if round.notes != before.notes:
        step.emit(e.Remembered(before.notes))
    if round.misses != before.misses:
        step.emit(e.MissesChanged(before.misses))
    if round.races:
        earlier = {(race.seat, race.rule, race.due) for race in before.races}
        kept = (race for race in round.races if (race.seat, race.rule, race.due) in earlier)
        step.emit(e.RacesChanged(tuple(kept)))
    for rule, words in state.used_words.items():
        if words != foul.used_words.get(rule, ()):
            step.emit(e.WordsUsed(rule, foul.used_words.get(rule, ())))
    for seat, score in enumerate(foul.scores):
        if score != state.players[seat].score:
            step.emit(e.Scored(seat, score - state.players[seat].score))


def _put_cards_back(step: Step, offence: Offence, foul: Foul) -> list[int]:
    """Gives a seat for each penalty card that must be drawn anew.

    After a reshuffle, a penalty card may be one that now belongs back in a hand or on the pile.
    """
    round, before = step.round, foul.before
    spare: Counter[Card] = Counter(round.stock)
    spare.update(laid.card for laid in round.pile)
    for now, then in zip(round.hands, before.hands, strict=True):
        spare.update(now)
        spare.subtract(then)
    spare[before.pile[-1].card] -= 1

    def take(card: Card) -> bool:
        is_there = spare[card] > 0
        spare[card] -= is_there
        return is_there

    hands, owed = list(before.hands), []
    for seat, cards in foul.penalties:
        kept = tuple(filter(take, cards))
        hands[seat] += kept
        owed += [seat] * (len(cards) - len(kept))
    pile = (*(laid for laid in before.pile[:-1] if take(laid.card)), before.pile[-1])

    stock = list(round.stock)
    if Counter(stock) != +spare:
        stock = sorted(spare.elements())
        step.rng.shuffle(stock)
    assert offence.charge.deed.card is not None
    card, played, laid_top = offence.charge.deed.card, before.played, before.laid_top
    step.emit(e.Undone(offence.seat, card, tuple(hands), pile, tuple(stock), played, laid_top))
    return owed
