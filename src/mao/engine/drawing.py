"""A turn's draw."""

from mao.engine.duties import Company, owe
from mao.engine.effects import direction_after, pass_turn, take_effect
from mao.engine.fitting import can_fit, playable
from mao.engine.guards import check_may_move, note_move, touch_too_soon
from mao.engine.penalties import offend, offend_under, react, refuse_if_guided
from mao.engine.speech import judge_with_move, voice
from mao.engine.step import Step
from mao.engine.stock import next_cards
from mao.engine.telling import known_laws
from mao.language import tree as t
from mao.language.words import Message
from mao.model.actions import Draw
from mao.model.cards import Card
from mao.model.events import Drew, MayPlayDrawn
from mao.model.records import Charge


def draw(step: Step, seat: int, action: Draw) -> None:
    check_may_move(step, action.seen)
    round, settings = step.round, step.state.setup.settings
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
    words = action.words
    if round.has_drawn is not None:
        step.emit(Drew(seat, ()))
        voice(step, seat, words, action.gestures)
        take_effect(step, seat, (), step.deed("draw", seat))
        words = _without_draw_words(step, words)
    else:
        _take_cards(step, seat, action)
    if failed_to_play:
        offend(step, seat, Charge("Failure to play", step.deed("draw", seat, action.words)))
    judge_with_move(step, seat, words, action.gestures, with_card=False)


def _take_cards(step: Step, seat: int, action: Draw) -> None:
    round, debt = step.round, step.round.debt
    cards = next_cards(step, 1 if debt is None else debt.cards)
    step.emit(Drew(seat, cards))
    voice(step, seat, action.words, action.gestures)
    scene = step.scene(seat)
    fired = step.laws.fire(t.Draws, scene)
    may_play = step.state.setup.settings.play_after_draw and debt is None and bool(cards)
    if not (fired or debt or may_play or round.skips_waiting):
        pass_turn(step, seat)
        return

    deed = step.deed("draw", seat, action.words)
    owe(step, fired, Company(step, seat, direction_after(step, fired)), scene, deed)
    has_effects = any(isinstance(outcome, t.Effect) for _, outcome in fired)
    if may_play and not has_effects and _might_fit(step, seat, cards[0]):
        step.emit(MayPlayDrawn(cards[0]))
    else:
        take_effect(step, seat, fired, deed)
    offend_under(step, seat, fired, deed)
    if debt is not None and debt.cards == 0:
        react(step, t.IsSkipped, seat, deed)


def _might_fit(step: Step, seat: int, card: Card) -> bool:
    """Judged by the rules that the player was told, or the turn's passing would give one away."""
    laws = known_laws(step.state, seat)
    if not any(isinstance(rule, t.Fit) for rule in laws.rules):
        return True
    return can_fit(laws, step.round, seat, card, step.state.setup.settings.pack)


def _without_draw_words(step: Step, words: str) -> str:
    """Words that are a draw also serve to keep the card just drawn, and are then not talk."""
    message, draw_words = Message(words), step.laws.draw_words
    is_only_that = draw_words and message.take((draw_words,)) and not message.has_spare_words
    return "" if is_only_that else words


def _draw_out_of_turn(step: Step, seat: int, action: Draw) -> None:
    refuse_if_guided(step, f"It is {step.state.players[step.round.turn].name}'s turn.")
    if step.referee == "players":
        # As with real cards, nothing stops them taking it. The turn stays where it was.
        note_move(step, seat, is_turn=False)
        step.emit(Drew(seat, next_cards(step, 1)))
        voice(step, seat, action.words, action.gestures)
    deed = step.deed("draw", seat, action.words)
    offend(step, seat, Charge(step.state.setup.settings.out_of_turn_call, deed))
