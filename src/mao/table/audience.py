"""Those who are shown a table: its players' connections, onlookers, and bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from mao.model.events import Event, HandedBack
from mao.table.bench import Bench
from mao.table.chronicle import HISTORY, Chronicle
from mao.table.claims import Claims, claimable
from mao.table.notebook import reveal_of
from mao.table.presence import Presence
from mao.views.marker import as_shown
from mao.views.notices import Notice
from mao.views.noticing import is_alike_for_all, notices_of
from mao.views.seeing import Viewpoints
from mao.views.view import ClaimView, View

Listener = Callable[[View, tuple[Notice, ...], int], None]


@dataclass(eq=False, slots=True)
class Viewer:
    seat: int | None
    listener: Listener
    last: View
    rests: bool = False  # it has asked for the clock to stop
    on_unseated: Callable[[], None] | None = None  # its seat has been handed to somebody else


class Audience:
    """It is only ever shown the chronicle, and so only what has been saved."""

    def __init__(self, chronicle: Chronicle, presence: Presence, bench: Bench) -> None:
        self.viewers: list[Viewer] = []
        self.claims = Claims()
        self._chronicle, self._presence, self._bench = chronicle, presence, bench
        self._views: Viewpoints | None = None

    def admit(self, seat: int | None, listener: Listener, now: int) -> Viewer:
        views, past = self.tell((), now), self._chronicle.history[-HISTORY:]
        view, history = self._news(views, seat, notices_of(past, seat, views.state.setup.settings))
        self.viewers.append(viewer := Viewer(seat, listener, view))
        listener(view, history, now)
        return viewer

    def unseat(self, events: Sequence[Event]) -> None:
        """A seat's old holder can come back between the host's answer and its being saved."""
        for event in events:
            if isinstance(event, HandedBack):
                for viewer in self.viewers:
                    if viewer.seat == event.seat and viewer.on_unseated:
                        viewer.on_unseated()

    def tell(self, events: Sequence[Event], now: int) -> Viewpoints:
        state = self._chronicle.state
        away = claimable(state, self._presence.present)
        if self.claims.open:
            # Whoever else asked for a seat that was handed back has had their answer too.
            answered = {event.seat for event in events if isinstance(event, HandedBack)}
            self.claims.keep_for(set(away) - answered)
        views = self._views = Viewpoints(state, away, self._views)
        settings = state.setup.settings
        alike = notices_of(events, None, settings) if is_alike_for_all(events) else None
        for viewer in tuple(self.viewers):
            notices = notices_of(events, viewer.seat, settings) if alike is None else alike
            view, notices = self._news(views, viewer.seat, notices)
            # No message without news: an empty one would show that a secret rule had fired.
            if notices or view != viewer.last:
                viewer.last = view
                viewer.listener(view, notices, now)
        self._bench.show(self._chronicle, views, events, now)
        return views

    def _news(
        self, views: Viewpoints, seat: int | None, notices: tuple[Notice, ...]
    ) -> tuple[View, tuple[Notice, ...]]:
        """A person is shown more of the table than a bot needs."""
        view, state, presence = views.of(seat), views.state, self._presence
        if seat == view.host and (claims := self.claims.open):
            view = replace(view, claims=tuple(ClaimView(claims[n].seat, n) for n in claims))
        if state.revealed:
            view = replace(view, reveal=reveal_of(self._chronicle))
        if presence.is_halted or presence.is_resting:
            view = replace(view, halted=presence.is_halted, paused=presence.is_resting)
        return as_shown(view, notices)
