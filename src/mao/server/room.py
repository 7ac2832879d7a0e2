"""A table in memory, with a real clock and a pool for its slow work."""

import asyncio
import hashlib
import hmac
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from typing import Final, Literal, TypeVar

from mao.model import actions as a
from mao.model.errors import MaoError
from mao.model.events import Entry
from mao.model.records import Player
from mao.server.pool import Pool
from mao.store.log import StoreError
from mao.table.chores import Desk
from mao.table.claims import Claim
from mao.table.lobby import clean_name
from mao.table.table import Listener, Table, Viewer
from mao.views.replay import Frame, replay

RETRY_SECONDS: Final = 2

T = TypeVar("T")
logger = logging.getLogger("mao")


def real_time() -> int:
    return time.monotonic_ns() // 1_000_000


def new_person(name: str) -> tuple[Player, str]:
    """A player, and the token that holds their seat. Only its hash is kept."""
    token = _new_token()
    return Player(clean_name(name), token_hash=_hashed(token)), token


def _new_token() -> str:
    return secrets.token_urlsafe(24)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Room:
    def __init__(self, table: Table, pool: Pool, entries: Callable[[], Sequence[Entry]]) -> None:
        self.table = table
        self._entries = entries
        self.visitors = 0
        self.last_used = real_time()
        self._pool = pool
        self._alarm: asyncio.TimerHandle | None = None
        self._errands: set[asyncio.Task[None]] = set()
        # One rule at a time, so that each is vetted with those handed in before it.
        self._handing_in = asyncio.Lock()

    def seat_of(self, token: str) -> int | None:
        hashed, players = _hashed(token), self.table.state.players
        matches = (hmac.compare_digest(player.token_hash, hashed) for player in players)
        return next((seat for seat, is_match in enumerate(matches) if is_match), None)

    def join(self, name: str) -> str:
        player, token = new_person(name)
        self.table.join(player, real_time())
        self._set_alarm()
        return token

    def claim(self, seat: int) -> tuple[str, int]:
        """A token that holds the seat if the host agrees, and the number that the host is shown."""
        token = _new_token()
        return token, self.table.claim(Claim(seat, _hashed(token)), real_time())

    def withdraw_claim(self, token: str) -> None:
        self.table.withdraw_claim(_hashed(token), real_time())

    def standing(self, token: str) -> Literal["seated", "asking", "none"]:
        if self.seat_of(token) in self.table.state.seated:
            return "seated"
        return "asking" if self.table.is_claiming(_hashed(token)) else "none"

    def watch(self, seat: int | None, listener: Listener) -> Viewer:
        viewer = self.table.watch(seat, listener, real_time())
        self._set_alarm()
        return viewer

    def unwatch(self, viewer: Viewer) -> None:
        self.table.unwatch(viewer, real_time())
        self._set_alarm()

    async def act(self, seat: int, action: a.Action, id: str | None = None) -> None:
        try:
            if isinstance(action, a.Propose | a.TakeRule):
                await self._hand_in(
                    seat, action.text if isinstance(action, a.Propose) else None, id
                )
            else:
                self.table.act(seat, action, real_time(), id)
        finally:
            self._set_alarm()

    def note_typing(self, seat: int) -> None:
        try:
            self.table.note_typing(seat, real_time())
        except Exception as error:
            report(error)
        self._set_alarm()

    async def replay(self, seat: int | None, number: int) -> tuple[Frame, ...]:
        return await self._pool.run(replay, self._entries(), seat, number)

    async def at_desk(self, seat: int, chore: Callable[..., T], *arguments: object) -> T:
        """Have one of `Desk`'s methods done for a player."""
        desk = self.table.desk(seat, real_time())
        self._set_alarm()
        return await self._pool.run(chore, desk, *arguments)

    async def _hand_in(self, seat: int, text: str | None, id: str | None) -> None:
        async with self._handing_in:
            if id is not None and self.table.has_received(seat, id):
                return
            desk = self.table.desk(seat, real_time(), to_hand_in=True)
            rule = await self._pool.run(Desk.finished_rule, desk, text)
            self.table.hand_in(seat, rule, real_time(), id)

    def _set_alarm(self, not_before: float = 0) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        sleep = self.table.sleeps_for(real_time())
        if sleep is not None:
            delay = max(sleep / 1000, not_before)
            self._alarm = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        try:
            self.table.tick(real_time())
        except Exception as error:
            report(error)
            self._set_alarm(not_before=RETRY_SECONDS)
            return
        for seat in self.table.take_inventors():
            errand = asyncio.create_task(self._invent(seat))
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)
        self._set_alarm()

    async def _invent(self, seat: int) -> None:
        try:
            await self.act(seat, a.TakeRule())
        except Exception as error:
            report(error)

    def close(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        for errand in self._errands:
            errand.cancel()


def report(error: Exception) -> str:
    """What to tell a player about a failure. Our own are logged, and stop only that action."""
    if isinstance(error, StoreError):
        logger.error("%s", error)
    elif not isinstance(error, MaoError):
        logger.error("An action failed", exc_info=error)
        return "Something went wrong on the server, so that did not happen."
    return str(error)
