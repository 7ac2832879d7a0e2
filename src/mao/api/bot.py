"""A bot of one's own, and the minder that does the rest of a seat's work for it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.api.acting import Action, checked
from mao.bots import bot as built_in
from mao.model import actions as a
from mao.model.errors import Refused
from mao.views.notices import Notice
from mao.views.view import View

_REACTION: Final = 300  # milliseconds; so that a bot which answers itself lets time pass


class Bot(ABC):
    """A player written in Python. It is shown what its seat may know, and nothing else.

    The rules that its seat has been told are kept for it outside its turn: what it owes is said,
    cards are handed over, and between rounds it gets ready and brings a made-up rule.
    """

    @abstractmethod
    def choose(self, view: View, moves: Sequence[a.Play | a.Draw]) -> Action | str:
        """Its turn. `moves` keep the rules that it has been told; a draw, if any, comes last.

        It may return one of them, or any other action or command.
        """

    def observe(self, view: View, notices: Sequence[Notice]) -> Action | str | None:
        """Something has happened. It may answer with an action, such as words or a call."""
        return None


class Minder(built_in.Bot):
    """Drives a `Bot`, and is itself driven as any built-in one is."""

    def __init__(self, bot: Bot, rng: Random, pace: int, is_strict: bool = True) -> None:
        """Where it `is_strict`, a refused choice is a fault in the bot, and raises."""
        super().__init__("regular", rng, pace, learns=False)
        self.bot, self._is_strict = bot, is_strict
        self._answers: deque[tuple[int, a.RoundAction]] = deque(maxlen=20)
        self._own: a.Action | None = None  # the last action, if the bot chose it in its turn
        self._was_answer = False
        self._own_alarm: int | None = None

    def observe(
        self, view: View, notices: Sequence[Notice], now: int, catching_up: bool = False
    ) -> None:
        # To the table it may be a person, but no person does its chores.
        seats = tuple(replace(one, bot=True) if one.seat == view.you else one for one in view.seats)
        super().observe(replace(view, seats=seats), notices, now, catching_up)
        self._shown = view
        if notices and (answer := self.bot.observe(view, notices)) and not catching_up:
            self._answers.append((now + _REACTION, self._as_of_now(answer)))
        self._set_both_alarms()

    def act(self, now: int) -> a.Action | None:
        self._own, self._was_answer = None, bool(self._answers) and self._answers[0][0] <= now
        if self._was_answer:
            action: a.Action | None = self._answers.popleft()[1]
            self.wakes_at = self._own_alarm
        else:
            action = super().act(now)
            if isinstance(action, a.Play | a.Draw) and self._its_turn():
                action = self._own = self._as_of_now(self.bot.choose(self._shown, self.options()))
                self._last = action
                if not isinstance(action, a.Play | a.Draw):  # the turn goes on, news or no news
                    super().refused(now)
        self._set_both_alarms()
        return action

    def refused(self, now: int) -> None:
        if self._own is not None and self._is_strict:
            chosen = replace(self._own, seen=None) if hasattr(self._own, "seen") else self._own
            raise Refused(f"{type(self.bot).__name__} chose {chosen}, which the table refused.")
        if not self._was_answer:
            super().refused(now)
            self._set_both_alarms()

    def _as_of_now(self, action: Action | str) -> a.RoundAction:
        sound, round = checked(action, self._shown), self._shown.round
        return replace(sound, seen=round.moment) if round and hasattr(sound, "seen") else sound

    def _set_both_alarms(self) -> None:
        self._own_alarm = self.wakes_at
        if self._answers and (self.wakes_at is None or self._answers[0][0] < self.wakes_at):
            self.wakes_at = self._answers[0][0]
