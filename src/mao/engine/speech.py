"""Judging what a player says: first what they owe, then the table's own phrases, then bans."""

from collections.abc import Sequence

from mao.engine import order
from mao.engine.duties import charge_under, excuse_late_words, find_owed, meet, meet_with_gesture
from mao.engine.guards import TOO_LATE
from mao.engine.penalties import offend, refuse_if_guided
from mao.engine.step import Step
from mao.language.words import Message, Span
from mao.model.errors import Refused
from mao.model.events import Gestured, Said


def voice(step: Step, seat: int, words: str, gestures: Sequence[str] = ()) -> None:
    """Let everybody see and hear. Judging comes later, once the duties are known."""
    if words.strip():
        step.emit(Said(seat, words.strip()))
    for name in filter(str.strip, gestures):
        step.emit(Gestured(seat, name.strip()))


def judge_with_move(
    step: Step, seat: int, words: str, gestures: Sequence[str], with_card: bool
) -> None:
    """Judge the words and gestures that came with a play or a draw."""
    for name in gestures:
        meet_with_gesture(step, seat, name)
    if not words:
        return
    message = Message(words)
    met = find_owed(step, seat, message)
    excuse_late_words(step, seat, message)
    if not (with_card and _recites(step, message)):
        meet(step, met)
    _judge_spare_words(step, seat, message)


def judge_alone(step: Step, seat: int, words: str, is_stale: bool) -> None:
    """Judge a message on its own. A stale one was written before a point of order came or went."""
    message = Message(words)
    met = find_owed(step, seat, message)
    meet(step, met)
    excuse_late_words(step, seat, message)
    if step.round.point_of_order is not None and message.take(order.CLOSING):
        order.check_may_end(step, seat, *order.read_statement(step, seat, Message(words)))
        _judge_bans(step, seat, message, is_stale)
        order.end_order(step)
        return
    if not met and _opening(step, message) and (reason := order.why_no_order(step, seat)):
        raise Refused(reason)
    _judge_spare_words(step, seat, message, is_stale)


def _opening(step: Step, message: Message) -> Span | None:
    """Where the message calls a point of order, if it does."""
    if step.state.setup.settings.point_of_order == "none" or step.round.point_of_order is not None:
        return None
    is_closing = message.find(order.CLOSING, message.used) is not None
    return None if is_closing else message.find(order.OPENING, message.used)


def _judge_spare_words(step: Step, seat: int, message: Message, is_stale: bool = False) -> None:
    opening = _opening(step, message)
    message.used.update(opening or ())
    if opening is None or order.why_no_order(step, seat):
        _judge_bans(step, seat, message, is_stale)
        return
    # What follows the call is said inside the point of order.
    _judge_bans(step, seat, message.only(range(opening.start)), is_stale)
    order.begin_order(step, seat)
    _judge_bans(step, seat, message.only(range(opening.stop, len(message.words))), is_stale)


def _recites(step: Step, message: Message) -> bool:
    """Whether the words left over hold a rule's phrase that was not called for."""
    if not (step.state.setup.settings.reciting_fails and message.has_spare_words):
        return False
    called_for = [phrases for phrases in step.laws.phrases if _said_as_owed(message, phrases)]
    return any(
        message.find(phrases, message.used) is not None
        for phrases in step.laws.phrases
        if phrases not in called_for
    )


def _said_as_owed(message: Message, phrases: tuple[str, ...]) -> bool:
    spare = set(range(len(message.words))) - message.used
    return message.find(phrases, spare) is not None


def _judge_bans(step: Step, seat: int, message: Message, is_stale: bool = False) -> None:
    for rule, call in step.laws.bans_broken(message, step.scene(seat)):
        if is_stale:
            raise Refused(TOO_LATE)
        refuse_if_guided(step, f"That was not sent. {step.state.sentences[rule]}")
        offend(step, seat, charge_under(step, rule, call, step.deed("words", seat, message.text)))
