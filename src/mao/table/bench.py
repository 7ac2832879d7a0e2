"""The bots at a table: those that hold a seat, and those that stand in for a person."""

from collections.abc import Callable, Sequence
from random import Random

from mao.bots.bot import KIND_AT, Bot
from mao.engine.step import milliseconds
from mao.model import events as e
from mao.table.chronicle import Chronicle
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

    def show(
        self, chronicle: Chronicle, views: Viewpoints, events: Sequence[e.Event], now: int
    ) -> None:
        """A bot that has only now been called for is shown the history instead."""
        state = chronicle.state
        for seat, player in enumerate(state.players):
            if player.left:
                plays = state.phase == "round" and state.round and seat in state.round.order
            else:
                plays = player.bot or player.stood_in
            if not plays:
                self.bots.pop(seat, None)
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
            bot.observe(view, notices_of(events, seat, settings), now)
        else:
            learns = seat not in self._relieved
            bot = self.bots[seat] = Bot(kind, Random(self._rng.getrandbits(64)), pace, learns)
            history = notices_of(chronicle.history, seat, settings) if learns else ()
            bot.observe(view, history, now, catching_up=True)

    def relieve(self, seat: int) -> None:
        """A fault in a bot must not stop its table. The next has no past, and does not learn."""
        self.bots.pop(seat, None)
        self._relieved.add(seat)

    def next_up(self) -> tuple[int, int] | None:
        """When the next bot wakes, and its seat."""
        alarms = [(at, seat) for seat, bot in self.bots.items() if (at := bot.wakes_at) is not None]
        return min(alarms, default=None)

    def take_thoughts(self) -> list[tuple[Bot, Thought]]:
        thoughts = []
        for bot in self.bots.values():
            try:
                if thought := bot.take_thought():
                    thoughts.append((bot, thought))
            except Exception as fault:  # it plays by its rules of thumb
                self._report(fault)
        return thoughts


def _raise(fault: Exception) -> None:
    raise fault
