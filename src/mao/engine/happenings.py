"""The effects that any trigger can have: cards move, turns are owed, points are scored."""

from typing import Final

from msgspec.structs import replace

from mao.engine.fitting import playable
from mao.engine.gifts import ask_for_gifts
from mao.engine.occasion import Occasion
from mao.engine.step import Step
from mao.engine.stock import fill_empty_hands, force_draw, next_cards
from mao.language import tree as t
from mao.language.limits import MAX_CARDS, MAX_SKIPS
from mao.language.meaning import how_many, is_kind, measure
from mao.language.ruling import TABLE_EFFECTS
from mao.model import events as e
from mao.model.records import Race

MOST_POINTS: Final = 10_000


def happen(occasion: Occasion) -> None:
    step, round, seat = occasion.step, occasion.step.round, occasion.seat
    # A round that ended as it was dealt could be dealt again for ever. One that has ended, and
    # waits only for a call, keeps its winner.
    may_end = not (step.is_opening or round.is_cut_short)
    for rule, outcome in occasion.ruling.fired:
        if type(outcome) not in TABLE_EFFECTS:
            continue
        match outcome:
            case t.PickUp(who, amount, from_pile):
                count = how_many(amount, occasion.scene, MAX_CARDS)
                for other in occasion.seats(who):
                    (_take_from_pile if from_pile else force_draw)(step, other, count)
            case t.DrawUntil(who, _, int(hand)):
                for other in occasion.seats(who):
                    force_draw(step, other, max(0, hand - len(round.hands[other])))
            case t.DrawUntil(who, kind):
                for other in occasion.seats(who):
                    _draw_until(step, other, kind)
            case t.MissTurn(who, turns):
                for other in occasion.seats(who):
                    miss_turns(step, other, turns)
            case t.SwapHands(who, by):
                for one, other in zip(occasion.seats(by)[:1], occasion.seats(who), strict=False):
                    _move_hands(step, {one: other, other: one})
            case t.PassHands(to):
                way = _side_of(occasion) if to == "chosen" else 1 if to == "left" else -1
                _move_hands(step, {one: round.neighbour(one, way) for one in round.order})
            case t.Give():
                ask_for_gifts(occasion, outcome)
            case t.Redraw(who):
                for other in occasion.seats(who):
                    _redraw(step, other)
            case t.Score(who, amount):
                points = max(-MOST_POINTS, min(measure(amount, occasion.scene) or 0, MOST_POINTS))
                for other in occasion.seats(who) if points else ():
                    step.emit(e.Scored(other, points))
            case t.EndRound(who) if may_end:
                for winner in occasion.seats(who)[:1]:
                    step.emit(e.CutShort(None if who == "fewest" else winner))
            case t.Race():
                which = step.laws.outcomes(rule).index(outcome)
                due = step.just_after(step.settings.grace_seconds)
                race = Race(seat, rule, which, occasion.deed, due, occasion.pick)
                step.emit(e.RacesChanged((*round.races, race)))
    fill_empty_hands(step)


def bar_win(occasion: Occasion) -> None:
    if occasion.ruling.bars_win:
        spoil_win(occasion.step, occasion.seat)


def spoil_win(step: Step, seat: int) -> None:
    out = step.round.going_out
    if out is not None and out.seat == seat:
        step.emit(e.GoingOutChanged(replace(out, spoiled=True)))


def miss_turns(step: Step, seat: int, turns: int) -> None:
    misses = step.round.misses
    if turns > 0:
        step.emit(e.MissesChanged(misses | {seat: min(misses.get(seat, 0) + turns, MAX_SKIPS)}))


def _take_from_pile(step: Step, seat: int, count: int) -> None:
    if cards := tuple(laid.card for laid in step.round.pile[-count - 1 : -1]):
        step.emit(e.TookFromPile(seat, cards))


def _draw_until(step: Step, seat: int, kind: t.Kind | None) -> None:
    round, pack = step.round, step.settings.pack
    for _ in range(MAX_CARDS):
        if kind is None and playable(step.laws, round, seat, pack):
            return
        cards = force_draw(step, seat, 1)
        if not cards or (kind and is_kind(kind, step.laws.acts_as(cards[0], None), cards[0])):
            return


def _redraw(step: Step, seat: int) -> None:
    hand = step.round.hands[seat]
    next_cards(step, seat, len(hand))  # makes up a short stock, or the old hand would come back
    for card in step.rng.sample(hand, len(hand)):
        step.emit(e.Discarded(seat, card))
    force_draw(step, seat, len(hand))


def _move_hands(step: Step, moves: dict[int, int]) -> None:
    # An empty hand that is about to win is nobody's to take.
    if step.round.going_out is None and any(source != to for source, to in moves.items()):
        step.emit(e.HandsMoved(tuple(moves.items())))


def _side_of(occasion: Occasion) -> int:
    """Left or right, whichever is the shorter way to the chosen player; 0 if none was."""
    order = occasion.step.round.order
    if occasion.pick is None:
        return 0
    clockwise = (order.index(occasion.pick) - order.index(occasion.seat)) % len(order)
    return 1 if 2 * clockwise <= len(order) else -1
