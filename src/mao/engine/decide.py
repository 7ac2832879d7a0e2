"""The way into the engine: a state and an action give events.

Nothing here changes the state that it is handed. `Refused` and `Malformed` leave no events.
"""

from random import Random
from typing import assert_never

from msgspec.structs import replace

from mao.engine import honour, order
from mao.engine.calls import call
from mao.engine.clocks import catch_up
from mao.engine.dealing import begin
from mao.engine.drawing import draw
from mao.engine.duties import duties_of, excuse_late_words
from mao.engine.gifts import give
from mao.engine.guards import TOO_LATE, check_may_move, touch_too_soon
from mao.engine.playing import play
from mao.engine.precedents import follow_precedent
from mao.engine.speech import judge_alone, judge_gesture, voice
from mao.engine.step import Step
from mao.engine.winning import settle
from mao.language.asking import find_owed, find_own_words
from mao.language.words import Message
from mao.model import actions as a
from mao.model.errors import Refused
from mao.model.events import Event, Reacted
from mao.model.state import State

# With the state that the events fold to, which saves applying them again.
Decision = tuple[list[Event], State]


def decide(state: State, seat: int, action: a.RoundAction, now: int, rng: Random) -> Decision:
    """Deadlines up to `now` must have been dealt with, by `let_time_pass`."""
    step = Step(state, now, rng)
    if not follow_precedent(step, seat, action):  # as `act` does
        _act_in_full(step, seat, action)
    return step.events, step.state


def let_time_pass(state: State, now: int, rng: Random) -> Decision:
    step = Step(state, now, rng)
    catch_up(step)
    return step.events, step.state


def act(step: Step, seat: int, action: a.RoundAction) -> None:
    if not follow_precedent(step, seat, action):
        _act_in_full(step, seat, action)


def _act_in_full(step: Step, seat: int, action: a.RoundAction) -> None:
    state = step.state
    if state.phase != "round" or seat not in step.round.order:
        _chat(step, seat, action)
        return
    if not step.round.started and seat == state.dealer and isinstance(action, a.Play | a.Draw):
        # To move, the dealer must pick up, and that starts the game.
        check_may_move(step, action.seen)
        begin(step)
        act(step, seat, replace(action, seen=None))
        return
    if type(action) is a.Play:
        play(step, seat, action)
    elif type(action) is a.Draw:
        draw(step, seat, action)
    else:
        _act_aside(step, seat, action)
    settle(step)


def _act_aside(step: Step, seat: int, action: a.RoundAction) -> None:
    """All but a move."""
    assert not isinstance(action, (a.Play, a.Draw))
    match action:
        case a.Say():
            _say(step, seat, action)
        case a.Gesture(name):
            voice(step, seat, "", (name,))
            if step.round.started:
                judge_gesture(step, seat, name)
        case a.React():
            _chat(step, seat, action)
        case a.Touch():
            _touch(step, seat, action)
        case a.Give():
            give(step, seat, action)
        case a.Call():
            call(step, seat, action)
        case a.Resume():
            order.resume(step, seat, action)
        case a.Accuse():
            honour.accuse(step, seat, action)
        case a.Plead():
            honour.plead(step, seat, action)
        case a.Judge():
            honour.judge(step, seat, action)
        case _:
            assert_never(action)


def _chat(step: Step, seat: int, action: a.RoundAction) -> None:
    """Speech rules bind only in a round, and only those who are dealt in."""
    match action:
        case a.Say(words):
            voice(step, seat, words)
        case a.Gesture(name):
            voice(step, seat, "", (name,))
        case a.React(emoji):
            step.emit(Reacted(seat, emoji))
        case _ if step.state.phase == "round":
            raise Refused("You will be dealt in next round.")
        case _:
            raise Refused("No round is being played.")


def _say(step: Step, seat: int, action: a.Say) -> None:
    if _is_a_draw(step, seat, action.words):
        act(step, seat, a.Draw(action.words, seen=action.seen))
        return
    # Where words can be an offence, that changes as play begins and with a point of order.
    is_stale = action.seen is not None and action.seen.order != step.state.orders
    if is_stale and step.settings.point_of_order != "none":
        raise Refused(TOO_LATE)
    voice(step, seat, action.words)
    if step.round.started:
        judge_alone(step, seat, action.words)


def _is_a_draw(step: Step, seat: int, words: str) -> bool:
    if (draw_words := step.laws.draw_words) is None:
        return False
    round, message = step.round, Message(words)
    if message.find((draw_words,)) is None:
        return False
    duties = duties_of(step, seat)
    find_owed(duties, message)
    find_own_words([duty for duty in duties if duty.letters], message, step.state.used_words)
    if seat != round.turn:
        # Tried on a copy: if this is no draw, the words are excused when they are judged.
        excuse_late_words(Step(step.state, step.now, step.rng), seat, message)
    if not message.take((draw_words,)):
        return False
    # Where talk is free, the word may turn up in a sentence without being meant.
    return not (round.hands_off and message.has_spare_words)


def _touch(step: Step, seat: int, action: a.Touch) -> None:
    round = step.round
    if not round.hands_off:
        return
    if action.seen is not None and action.seen.order != step.state.orders:
        raise Refused(TOO_LATE)
    if not round.started and seat == step.state.dealer:
        begin(step)
    elif action.seen is not None and seat in round.peeked:
        raise Refused("You are already holding your cards.")
    else:
        touch_too_soon(step, seat, looks=True)
