"""A finished round again, step by step, as one seat saw it at the time. None is an onlooker."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from mao.model import events as e
from mao.model.apply import apply, fold
from mao.model.errors import Refused
from mao.model.state import State
from mao.views.marker import as_shown
from mao.views.notices import Notice
from mao.views.noticing import notices_of
from mao.views.seeing import view_of
from mao.views.view import RoundView


class Frame(Struct, frozen=True):
    """What happened, and the table after it."""

    notices: tuple[Notice, ...]
    round: RoundView
    cards: dict[int, int]  # how many each seat holds


def replay(entries: Sequence[e.Entry], seat: int | None, number: int) -> tuple[Frame, ...]:
    """The rounds that were won are numbered from 1, through all the table's matches."""
    events = [event for entry in entries for event in entry.events]
    wins = [at for at, event in enumerate(events) if isinstance(event, e.Won)]
    if not 1 <= number <= len(wins):
        raise Refused("No such round has been finished.")
    end = wins[number - 1] + 1
    start = next(at for at in reversed(range(end)) if isinstance(events[at], e.Dealt))
    state, frames = fold(events[:start]), []
    for together in _decisions(entries, start, end):
        for event in together:
            apply(state, event)
        frame = _frame(state, together, seat)
        if frame.notices:
            frames.append(frame)
    return tuple(frames)


def _decisions(entries: Sequence[e.Entry], start: int, end: int) -> Iterator[Sequence[e.Event]]:
    """The events between two positions, grouped as they were told."""
    at = 0
    for entry in entries:
        if part := entry.events[max(0, start - at) : max(0, end - at)]:
            yield part
        at += len(entry.events)


def _frame(state: State, events: Sequence[e.Event], seat: int | None) -> Frame:
    if seat is not None and seat >= len(state.players):
        seat = None  # they had not arrived yet
    notices = notices_of(events, seat, state.setup.settings)
    view, notices = as_shown(view_of(state, seat), notices)
    assert view.round is not None
    cards = {one.seat: one.cards for one in view.seats if one.cards is not None}
    return Frame(notices, view.round, cards)
