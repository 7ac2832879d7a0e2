"""A turn's draw."""

from mao.engine.duties import owe
from mao.engine.effects import pass_turn, take_effect
from mao.engine.fitting import can_fit, playable
from mao.engine.guards import check_may_move, note_move, touch_too_soon
from mao.engine.happenings import happen, miss_turns
from mao.engine.memory import remember
from mao.engine.occasion import occasion_of
from mao.engine.penalties import offend, offend_under, react, refuse_if_guided
from mao.engine.speech import judge_with_move, voice
from mao.engine.step import Step
from mao.engine.stock import next_cards
from mao.engine.telling import known_laws
from mao.language import tree as t
from mao.language.ruling import NOTHING
from mao.language.scene import Scene
from mao.model.actions import Draw
from mao.model.cards import Card
from mao.model.events import Drew, MayPlayDrawn
from mao.model.records import Charge


def draw(step: Step, seat: int, action: Draw) -> None:
    round, settings = step.round, step.settings
    is_spoken = action.words or action.gestures
    check_may_move(step, action.seen)
    if round.hands_off:
        touch_too_soon(step, seat)
        return
    if seat != round.turn:
        _draw_out_of_turn(step, seat, action)
        return
    failed_to_play = settings.must_play and playable(step.laws, round, seat, settings.pack)
    if failed_to_play:
        refuse_if_guided(step, "You hold a card that fits, so you must play.")

    note_move(step, seat, is_turn=True)
    debt = round.debt
    keeps = round.has_drawn is not None
    cards = () if keeps else next_cards(step, seat, 1 if debt is None else debt.cards)
    step.emit(Drew(seat, cards))
    if is_spoken:
        voice(step, seat, action.words, action.gestures)
    scene = step.scene(seat, action.words)
    scene.moves = scene.moves[:-1]
    if keeps:
        take_effect(occasion_of(step, seat, scene, step.deed("draw", seat), NOTHING))
    else:
        _follow_draw(step, seat, scene, bool(cards))
    if failed_to_play:
        offend(step, seat, Charge("Failure to play", step.deed("draw", seat, action.words)))
    if is_spoken:
        judge_with_move(step, seat, scene, action.gestures)


def _follow_draw(step: Step, seat: int, scene: Scene, has_card: bool) -> None:
    round, debt = step.round, step.round.debt
    ruling = step.laws.ruling(t.Draws, scene)
    may_play = step.settings.play_after_draw and debt is None and has_card
    loses_turns = debt is not None and (debt.turns > 1 or debt.cards == 0 or bool(round.misses))
    if not (ruling.fired or loses_turns or may_play or round.skips_waiting):
        pass_turn(step, seat)
        return

    deed = step.deed("draw", seat, scene.words)
    occasion = occasion_of(step, seat, scene, deed, ruling, True)
    owe(occasion)
    remember(occasion)
    if debt is not None:
        miss_turns(step, seat, debt.turns - 1)
    if may_play and not any(isinstance(outcome, t.TurnEffect) for _, outcome in ruling.fired):
        # A rule may make them draw on, and then it is the last card that they may play.
        happen(occasion)
        rest = [one for one in ruling.fired if not isinstance(one.outcome, t.Effect)]
        occasion = occasion.with_only(rest)
        may_play = bool(round.hands[seat]) and _might_fit(step, seat, round.hands[seat][-1])
    else:
        may_play = False
    if may_play:
        step.emit(MayPlayDrawn(round.hands[seat][-1]))
    else:
        take_effect(occasion)
    if ruling.offends:
        offend_under(occasion)
    if debt is not None and debt.cards == 0:
        react(step, t.IsSkipped, seat, deed)


def _might_fit(step: Step, seat: int, card: Card) -> bool:
    """Judged by the rules that the player was told, or the turn's passing would give one away."""
    laws = known_laws(step.state, seat)
    if not any(isinstance(rule, t.Fit) for rule in laws.rules):
        return True
    return can_fit(laws, step.round, seat, card, step.settings.pack)


def _draw_out_of_turn(step: Step, seat: int, action: Draw) -> None:
    refuse_if_guided(step, f"It is {step.state.players[step.round.turn].name}'s turn.")
    if step.settings.referee == "players":
        # As with real cards, nothing stops them taking it. The turn stays where it was.
        note_move(step, seat, is_turn=False)
        step.emit(Drew(seat, next_cards(step, seat, 1)))
        voice(step, seat, action.words, action.gestures)
    deed = step.deed("draw", seat, action.words)
    offend(step, seat, Charge(step.settings.out_of_turn_call, deed))
