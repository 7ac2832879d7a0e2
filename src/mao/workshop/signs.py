"""Which of a rulebook's clauses have shown themselves at the table.

A clause shows only in what everybody could see or hear, so a count of them gives nothing away. A
duty that is still open does not show, nor a missed one that nobody called, nor an open challenge.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from mao.engine.fitting import scene_of_play
from mao.engine.step import scene_at
from mao.language import tree as t
from mao.language.laws import Fired, Laws, laws_of
from mao.language.meaning import cards_of, is_kind
from mao.language.scene import Scene
from mao.model import events as e
from mao.model.records import Charge
from mao.model.settings import Settings, Setup, Sign
from mao.model.state import Round, State
from mao.workshop.parts import outcomes_in

_SIGN_OF_EVENT: Final[dict[type, Sign]] = {
    e.Dealt: "deal",
    e.OrderBegan: "point of order",
    e.Called: "call",
    e.Accused: "honour call",
}
_SIGN_OF_DEED: Final[dict[str, Sign]] = {
    "delay": "delay",
    "call": "false call",
    "honour": "honour call",
}
_SIGN_OF_CALL: Final[dict[str, Sign]] = {
    "Failure to play": "draw",
    "Failure to declare the card": "no declaration",
    "Touching cards during a point of order": "point of order",
}
_SEEN_AS: Final[dict[type, tuple[type, ...]]] = {
    t.PickUp: (e.Drew, e.TookFromPile),
    t.DrawUntil: (e.Drew,),
    t.Redraw: (e.Discarded,),
    t.SwapHands: (e.HandsMoved,),
    t.PassHands: (e.HandsMoved,),
    t.Give: (e.GiftsChanged, e.Given, e.Discarded),
    t.Score: (e.Scored,),
    t.EndRound: (e.Won,),
}
_JUMPS_THE_TURN: Final = (t.Skip, t.GoAgain, t.TurnTo)
_TURNS_ROUND: Final = (t.Reverse, t.Head)


def shown_by(before: State, events: Sequence[e.Event]) -> set[int]:
    """The clauses, counted from 0, that one decision put in plain sight."""
    setup = before.setup
    shown = {clause_of(one.charge, setup) for one in events if isinstance(one, e.Penalised)}
    shown |= {_holder(sentence, setup) for sentence in _duties_met(before, events)}
    signs = {_SIGN_OF_EVENT.get(type(event)) for event in events}
    move = next(filter(_is_move, events), None)
    if before.round is not None and isinstance(move, e.Played | e.Drew):
        laws = laws_of(before.sentences)
        rules = _shown_in_move(before, laws, move, events[events.index(move) + 1 :])
        shown |= {_holder(laws.source[rule], setup) for rule in rules}
        signs.add(_sign_of_move(before.round, laws, move))
    shown |= {at for at, clause in enumerate(setup.clauses) if not signs.isdisjoint(clause.signs)}
    return {at for at in shown if at is not None}


def clause_of(charge: Charge, setup: Setup) -> int | None:
    """The clause that a penalty falls under."""
    if charge.rule is not None:
        return None
    if charge.sentence is not None:
        return _holder(charge.sentence, setup)
    settings = setup.settings
    calls = {settings.bad_card_call: "bad card", settings.out_of_turn_call: "out of turn"}
    sign = _SIGN_OF_DEED.get(charge.deed.kind) or (calls | _SIGN_OF_CALL).get(charge.call)
    return next((at for at, clause in enumerate(setup.clauses) if sign in clause.signs), None)


def can_show(setup: Setup) -> frozenset[int]:
    """The clauses that can show at all to one person among bots, with these settings."""
    settings, barred = setup.settings, _out_of_reach(setup.settings)
    return frozenset(
        at
        for at, clause in enumerate(setup.clauses)
        if not barred.issuperset(clause.signs)
        or any(_can_show(rule, settings) for rule in laws_of(clause.rules).rules)
    )


def _out_of_reach(settings: Settings) -> set[Sign]:
    barred: set[Sign] = set()
    if not settings.turn_seconds:
        barred.add("delay")
    if settings.point_of_order == "none":
        barred.add("point of order")
    if settings.referee != "players":  # a disputed honour call needs a second person to judge it
        barred |= {"call", "false call"}
    if settings.referee == "guided":
        barred |= {"bad card", "out of turn", "honour call"}
    return barred


def _can_show(rule: t.Sentence, settings: Settings) -> bool:
    match rule:
        case t.When():
            seen = (
                t.MustSay,
                t.MustDo,
                t.TakePenalty,
                t.Challenge,
                *_JUMPS_THE_TURN,
                *_TURNS_ROUND,
            )
            return any(isinstance(one, (*seen, *_SEEN_AS)) for one in outcomes_in([rule]))
        case t.JumpIn(condition=None):
            return settings.packs > 1 or settings.fresh_packs
        case t.Fit("can" | "exactly") | t.JumpIn() | t.Wild() | t.Parry():
            return True
    return isinstance(rule, t.Fit | t.Ban | t.Honour) and settings.referee != "guided"


def _holder(sentence: int, setup: Setup) -> int | None:
    """The clause with this sentence in it. None for an added rule."""
    for at, clause in enumerate(setup.clauses):
        sentence -= len(clause.rules)
        if sentence < 0:
            return at
    return None


def _duties_met(before: State, events: Sequence[e.Event]) -> Iterator[int]:
    """The rulebook's sentences whose words were said, or whose gestures were made, when owed."""
    duties = {duty.id: duty for duty in before.round.duties} if before.round else {}
    voiced = set()
    for event in events:
        if isinstance(event, e.Owed):
            duties[event.duty.id] = event.duty
        elif isinstance(event, e.Said | e.Gestured):
            voiced.add(event.seat)
        elif isinstance(event, e.DutyLeft) and event.id in duties:
            duty = duties[event.id]
            if duty.seat in voiced and duty.charge.sentence is not None:
                yield duty.charge.sentence


def _is_move(event: e.Event) -> bool:
    return isinstance(event, e.Played) or (isinstance(event, e.Drew) and not event.forced)


def _sign_of_move(round: Round, laws: Laws, move: e.Played | e.Drew) -> Sign | None:
    if move.seat != round.turn or round.debt is not None:
        return None
    if isinstance(move, e.Drew):
        return "draw"
    # Somebody laid the top card, it was paid for, and this card would not have answered it.
    if round.laid_top is None and any(card for _, card in round.moves):
        top = round.pile[-1]
        for _, outcome in laws.fire(t.Plays, Scene(top.acts_as, top.card, round.pile[:-1], 1)):
            if isinstance(outcome, t.Challenge) and move.laid.acts_as not in cards_of(
                outcome.answer
            ):
                return "dead challenge"
    return None


def _shown_in_move(
    before: State, laws: Laws, move: e.Played | e.Drew, after: Sequence[e.Event]
) -> Iterator[int]:
    """The laws' own numbers for the sentences that a play or a draw showed."""
    round = before.round
    assert round is not None
    if isinstance(move, e.Played):
        scene = scene_of_play(round, move.seat, move.laid.card, move.laid.acts_as)
        scene.hand = move.left
        fired = laws.fire(t.Plays, scene)
        yield from _shown_in_fitting(before, laws, scene)
    else:
        scene = scene_at(round, move.seat, None, None)
        scene.hand += len(move.cards)
        fired = laws.fire(t.Draws, scene)
        if round.debt is not None and move.seat == round.turn and len(move.cards) != 1:
            yield round.debt.rule
    yield from (one.rule for one in fired if _is_seen(one, before, move.seat, after))


def _shown_in_fitting(before: State, laws: Laws, scene: Scene) -> Iterator[int]:
    """What let the card lie."""
    round, card, printed = before.round, scene.card, scene.printed
    assert round is not None and card is not None and printed is not None
    if not scene.in_turn:
        yield from [jump[0]] if (jump := laws.jump_for(scene)) else []
        return
    fits, rule = laws.verdict(scene)
    if round.debt is None:
        yield from [rule] if fits and rule is not None else []
    elif card not in round.debt.answers:
        yield from [parry[0]] if (parry := laws.parry_for(scene)) else []
    elif not fits:  # an answer that would have fitted anyway looks like any other play
        yield round.debt.rule
    # Anybody may declare any card, so that by itself shows nothing, unless they know the rules.
    plain = scene_of_play(round, scene.seat, printed, printed)
    if card != printed and (before.players[scene.seat].told or fits > laws.verdict(plain)[0]):
        for at, sentence in laws.in_force.items():
            if isinstance(sentence, t.Wild) and is_kind(sentence.kind, printed, printed):
                yield at


def _is_seen(fired: Fired, before: State, seat: int, after: Sequence[e.Event]) -> bool:
    round, settings, outcome = before.round, before.setup.settings, fired.outcome
    assert round is not None
    turn = next((event for event in after if isinstance(event, e.TurnPassed)), None)
    if turn is not None and isinstance(outcome, _JUMPS_THE_TURN):
        return turn.seat != round.neighbour(seat, turn.direction)
    if turn is not None and isinstance(outcome, _TURNS_ROUND):
        is_plain = len(round.order) > 2 or settings.turn_marker or settings.reverse_skips
        return turn.reversed and is_plain
    return any(isinstance(event, _SEEN_AS.get(type(outcome), ())) for event in after)
