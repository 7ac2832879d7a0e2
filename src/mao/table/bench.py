"""The bots at a table: those that hold a seat, and those that stand in for a person."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from mao.bots.bot import KIND_AT, Bot
from mao.engine.step import milliseconds
from mao.model import events as e
from mao.table.chronicle import Chronicle
from mao.views.marker import as_shown
from mao.views.notices import DealNotice, Notice
from mao.views.noticing import notices_of
from mao.views.seeing import Viewpoints
from mao.views.view import View

Thought = Callable[[], object]
Report = Callable[[Exception], object]


class Bench:
    def __init__(self, rng: Random, report: Report | None = None) -> None:
        self.bots: dict[int, Bot] = {}
        self._rng, self._report = rng, report or _raise
        self._relieved: set[int] = set()
        # By seat: what a bot has yet to be shown. A long history would hold up every other table.
        self._backlogs: dict[int, deque[Callable[[], None]]] = {}

    def show(
        self, chronicle: Chronicle, views: Viewpoints, events: Sequence[e.Event], now: int
    ) -> None:
        """A bot that has only now been called for is shown the history instead."""
        state = chronicle.state
        for seat, player in enumerate(state.players):
            if not (player.bot or player.stood_in or self.bots):
                continue
            if player.left:
                plays = state.phase == "round" and state.round and seat in state.round.order
            else:
                plays = player.bot or player.stood_in
            if not plays:
                self.bots.pop(seat, None)
                self._backlogs.pop(seat, None)
                continue
            for _ in range(2):  # the bot and, if it fails, the one that relieves it
                try:
                    self._show(seat, chronicle, views.of(seat), events, now)
                    break
                except Exception as fault:
                    self._report(fault)
                    self.relieve(seat)

    def _show(
        self, seat: int, chronicle: Chronicle, view: View, events: Sequence[e.Event], now: int
    ) -> None:
        state, settings = chronicle.state, chronicle.state.setup.settings
        kind, pace = KIND_AT[state.players[seat].level], milliseconds(settings.bot_seconds)
        if bot := self.bots.get(seat):
            if bot.kind != kind:
                bot.set_kind(kind)
            bot.set_pace(pace)
            sights = [
                partial(bot.observe, *as_shown(view, notices_of(events, seat, settings)), now)
            ]
        else:
            learns = seat not in self._relieved
            bot = self.bots[seat] = Bot(kind, Random(self._rng.getrandbits(64)), pace, learns)
            past = notices_of(chronicle.history, seat, settings) if learns else ()
            view, past = as_shown(view, past)
            sights = [partial(bot.observe, view, one, now, True) for one in _by_round(past)]
        if seat in self._backlogs or len(sights) > 1:
            self._backlogs.setdefault(seat, deque()).extend(sights)
        else:
            sights[0]()

    @property
    def is_behind(self) -> bool:
        """No bot may be asked to act until `catch_up` has been called often enough."""
        return bool(self._backlogs)

    def catch_up(self) -> None:
        """Show one bot one round of its history."""
        seat, backlog = next(iter(self._backlogs.items()))
        sight = backlog.popleft()
        if not backlog:
            del self._backlogs[seat]
        try:
            sight()
        except Exception as fault:
            self._report(fault)
            self.relieve(seat)

    def relieve(self, seat: int) -> None:
        """A fault in a bot must not stop its table. The next has no past, and does not learn."""
        self.bots.pop(seat, None)
        self._backlogs.pop(seat, None)
        self._relieved.add(seat)

    def next_up(self) -> tuple[int, int] | None:
        """When the next bot wakes, and its seat."""
        alarms = [(at, seat) for seat, bot in self.bots.items() if (at := bot.wakes_at) is not None]
        return min(alarms, default=None)

    def take_thoughts(self) -> list[tuple[Bot, Thought]]:
        thoughts = []
        for bot in () if self._backlogs else self.bots.values():
            try:
                if thought := bot.take_thought():
                    thoughts.append((bot, thought))
            except Exception as fault:  # it plays by its rules of thumb
                self._report(fault)
        return thoughts


def _raise(fault: Exception) -> None:
    raise fault


def _by_round(notices: tuple[Notice, ...]) -> list[tuple[Notice, ...]]:
    later_deals = [at for at, notice in enumerate(notices) if isinstance(notice, DealNotice)][1:]
    return [notices[start:end] for start, end in pairwise([0, *later_deals, len(notices)])]
