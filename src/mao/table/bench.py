"""The bots at a table: those that hold a seat, and those that stand in for a person."""

from collections.abc import Callable, Sequence
from random import Random

from mao.bots.bot import KIND_AT, Bot
from mao.engine.step import milliseconds
from mao.model import events as e
from mao.table.chronicle import Chronicle
from mao.views.noticing import notices_of
from mao.views.seeing import Viewpoints

Thought = Callable[[], object]


class Bench:
    def __init__(self, rng: Random) -> None:
        self.bots: dict[int, Bot] = {}
        self._rng = rng

    def show(
        self, chronicle: Chronicle, views: Viewpoints, events: Sequence[e.Event], now: int
    ) -> None:
        """A bot that has only now been called for is shown the history instead."""
        state, settings = chronicle.state, chronicle.state.setup.settings
        for seat, player in enumerate(state.players):
            if player.left:
                plays = state.phase == "round" and state.round and seat in state.round.order
            else:
                plays = player.bot or player.stood_in
            if not plays:
                self.bots.pop(seat, None)
                continue
            kind, pace = KIND_AT[player.level], milliseconds(settings.bot_seconds)
            if bot := self.bots.get(seat):
                if bot.kind != kind:
                    bot.set_kind(kind)
                bot.set_pace(pace)
                bot.observe(views.of(seat), notices_of(events, seat, settings), now)
            else:
                bot = self.bots[seat] = Bot(kind, Random(self._rng.getrandbits(64)), pace)
                history = notices_of(chronicle.history, seat, settings)
                bot.observe(views.of(seat), history, now, catching_up=True)

    def next_up(self) -> tuple[int, int] | None:
        """When the next bot wakes, and its seat."""
        alarms = [(at, seat) for seat, bot in self.bots.items() if (at := bot.wakes_at) is not None]
        return min(alarms, default=None)

    def take_thoughts(self) -> list[tuple[Bot, Thought]]:
        return [(bot, thought) for bot in self.bots.values() if (thought := bot.take_thought())]
