"""Judging what a player says: first what they owe, then the table's own phrases, then bans."""

from collections.abc import Sequence

from mao.engine import order
from mao.engine.duties import charge_under, duties_of, excuse_late_words, meet
from mao.engine.effects import pass_with_words
from mao.engine.penalties import notice_hands, offend, react, refuse_if_guided
from mao.engine.races import race_with_gesture, race_with_words
from mao.engine.step import Step
from mao.language import tree as t
from mao.language.asking import Met, find_gesture, find_owed, find_own_words
from mao.language.bans import call_for, permit
from mao.language.scene import Scene
from mao.language.words import Message, Span, is_same_gesture, repeated_gesture
from mao.model.errors import Refused
from mao.model.events import Gestured, Said


def voice(step: Step, seat: int, words: str, gestures: Sequence[str] = ()) -> None:
    """Let everybody see and hear. Judging comes later, once the duties are known."""
    if words := words.strip():
        step.emit(Said(seat, words))
    for name in filter(str.strip, gestures) if gestures else ():
        step.emit(Gestured(seat, name.strip()))


def _scene_of_speech(step: Step, seat: int, words: str, move: Scene | None) -> Scene:
    scene, round = step.scene(seat, words), step.round
    scene.is_aside = move is not None or round.going_out is not None or bool(round.gifts)
    return scene


def judge_gesture(step: Step, seat: int, name: str, move: Scene | None = None) -> None:
    for one in repeated_gesture(name):
        _judge_one_gesture(step, seat, one, move)


def _judge_one_gesture(step: Step, seat: int, name: str, move: Scene | None) -> None:
    meet(step, met := find_gesture(duties_of(step, seat), name))
    if race_with_gesture(step, seat, name) or met:
        return

    def is_meant(trigger: t.Trigger) -> bool:
        return isinstance(trigger, t.Does) and is_same_gesture(trigger.gesture, name)

    deed, scene = step.deed("gesture", seat, name), _scene_of_speech(step, seat, "", move)
    pass_with_words(react(step, t.Does, seat, deed, scene, is_meant))


def judge_with_move(step: Step, seat: int, move: Scene, gestures: Sequence[str]) -> None:
    """Judge the words and gestures that came with a play or a draw."""
    if step.ran_out is not None or step.laws.watches_hands:
        notice_hands(step)
    for name in gestures:
        judge_gesture(step, seat, name, move)
    if not move.words:
        return
    message = Message(move.words)
    met = find_owed(duties_of(step, seat), message)
    for optional in step.laws.optional_words(move):
        message.used.update(message.find(optional.texts) or ())
    # Words that are a draw are never talk when they come with one, owed or not.
    if move.card is None and (draw_words := step.laws.draw_words):
        message.used.update(message.find((draw_words,)) or ())
    if not (message.has_spare_words or step.round.races) and message.used:
        meet(step, met)  # it was all called for
        return
    met += _find_the_rest(step, seat, message)
    if not (move.card and _recites(step, message)):
        meet(step, met)
    _judge_spare_words(step, seat, message, move)


def _find_the_rest(step: Step, seat: int, message: Message) -> list[Met]:
    if message.has_spare_words:
        excuse_late_words(step, seat, message)
    if step.round.races:
        race_with_words(step, seat, message)
    if not message.has_spare_words:
        return []
    is_about_order = message.find(order.OPENING, message.used) is not None
    duties = [] if is_about_order else duties_of(step, seat)
    return find_own_words(duties, message, step.state.used_words)


def judge_alone(step: Step, seat: int, words: str) -> None:
    """Judge a message on its own."""
    message = Message(words)
    met = find_owed(duties_of(step, seat), message) + _find_the_rest(step, seat, message)
    meet(step, met)
    if message.used and not message.has_spare_words:
        return
    if step.round.point_of_order is not None and message.take(order.CLOSING):
        order.check_may_end(step, seat, *order.read_statement(step, seat, Message(words)))
        _judge_bans(step, seat, message)
        order.end_order(step)
        return
    # Refused whatever else it holds, or the refusal would tell a right guess from a wrong one.
    if _opening(step, message) and (reason := order.why_no_order(step, seat)):
        raise Refused(reason)
    _judge_spare_words(step, seat, message)


def _opening(step: Step, message: Message) -> Span | None:
    """Where the message calls a point of order, if it does."""
    if step.settings.point_of_order == "none" or step.round.point_of_order is not None:
        return None
    is_closing = message.find(order.CLOSING, message.used) is not None
    return None if is_closing else message.find(order.OPENING, message.used)


def _judge_spare_words(step: Step, seat: int, message: Message, move: Scene | None = None) -> None:
    if message.used and not message.has_spare_words:
        return
    opening = _opening(step, message)
    message.used.update(opening or ())
    if t.Says in step.laws.triggers:
        _follow_up_words(step, seat, message, move)
    if opening is None or order.why_no_order(step, seat):
        _judge_bans(step, seat, message)
        return
    # What follows the call is said inside the point of order.
    _judge_bans(step, seat, message.only(range(opening.start)))
    order.begin_order(step, seat)
    _judge_bans(step, seat, message.only(range(opening.stop, len(message.words))))


def _follow_up_words(step: Step, seat: int, message: Message, move: Scene | None) -> None:
    """Set off the rules about saying things. What they ask may be in the same message."""
    scene = _scene_of_speech(step, seat, message.text, move)
    scene.in_turn |= move is not None and move.in_turn
    heard: list[t.Trigger] = []
    lore = step.laws.lore(scene)

    def is_meant(trigger: t.Trigger) -> bool:
        is_said = isinstance(trigger, t.Says) and bool(call_for(trigger.speech, message, lore))
        heard.extend([trigger] * is_said)
        return is_said

    deed = step.deed("words", seat, message.text)
    pass_with_words(react(step, t.Says, seat, deed, scene, is_meant))
    # A phrase that a rule gives a meaning to is not mere talk.
    for trigger in heard:
        if isinstance(trigger, t.Says) and isinstance(trigger.speech, t.Phrases):
            permit(trigger.speech, message)
    if heard:
        meet(step, find_owed(duties_of(step, seat), message))


def _recites(step: Step, message: Message) -> bool:
    """Whether the words left over hold a rule's phrase that was not called for."""
    if not (step.settings.reciting_fails and message.has_spare_words):
        return False
    uncalled = [one for one in set(step.laws.phrases) if not _said_as_owed(message, one)]
    if any(message.holds_exactly(phrase) for phrases in uncalled for phrase in phrases):
        return True
    # One near miss, such as "spare" for "spade", is ordinary talk. Two are a recital.
    return sum(message.find(phrases, message.used) is not None for phrases in uncalled) > 1


def _said_as_owed(message: Message, phrases: tuple[str, ...]) -> bool:
    spare = set(range(len(message.words))) - message.used
    return message.find(phrases, spare) is not None


def _judge_bans(step: Step, seat: int, message: Message) -> None:
    for rule, call in step.laws.bans_broken(message, step.scene(seat)):
        refuse_if_guided(step, f"That was not sent. {step.sentence(rule)}")
        offend(step, seat, charge_under(step, rule, call, step.deed("words", seat, message.text)))
