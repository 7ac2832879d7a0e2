"""Holds each address, seat and table to its limits."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Final
from weakref import WeakKeyDictionary

from mao.model.errors import MaoError
from mao.server.failures import note_limit
from mao.server.house import House, UnknownTable
from mao.server.limits import Allowance, Allowances, TryAgain, message_allowance
from mao.server.room import Room
from mao.store.database import StoreError

MOST_MISSES: Final = 20_000  # that are remembered, so as to count each only once
BLANK_SECONDS: Final = 0.2  # a refusal takes this long, whether or not a table had to be read


class Crowded(TryAgain):
    """A table has all the onlookers that it can have."""


@dataclass
class _Place:
    """A seat, or all the onlookers."""

    allowance: Allowance
    sockets: list[Callable[[], None]] = field(default_factory=list)  # oldest first


class Doorman:
    def __init__(self, house: House) -> None:
        self._house = house
        self.limits = limits = house.limits
        self._requests = Allowances(limits.requests, 60)
        self._new_tables = Allowances(limits.new_tables, 3600)
        self._new_seats = Allowances(limits.new_seats, 3600)
        self._guesses = Allowances(limits.guesses, 3600)
        self._misses: OrderedDict[int, None] = OrderedDict()
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0
        self._places: WeakKeyDictionary[Room, dict[int | None, _Place]] = WeakKeyDictionary()

    def count_request(self, address: str) -> None:
        reason = "Too many requests are coming from your network. Try again in a moment."
        _take(self._requests[address], "requests", address, reason)

    def count_new_table(self, address: str) -> None:
        reason = "Too many tables have been opened from your network. Try again later."
        _take(self._new_tables[address], "new_tables", address, reason)

    def count_new_seat(self, address: str) -> None:
        reason = "Too many seats have been asked for from your network. Try again later."
        _take(self._new_seats[address], "new_seats", address, reason)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self.limits.address_sockets:
            note_limit("address_sockets", address)
            raise TryAgain("Too many connections are open from your network. Try again later.")
        if self._all_sockets >= self.limits.sockets:
            note_limit("sockets")
            raise TryAgain("This server is full just now. Try again later.")
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    @asynccontextmanager
    async def visit(self, address: str, table: str, token: str | None) -> AsyncIterator[Room]:
        """An address that has guessed wrong too often learns nothing more, but by a good token."""
        with ExitStack() as visit:
            if self._guesses[address].wait:
                room = await self._only_with_token(visit, address, table, token)
            else:
                try:
                    room = visit.enter_context(self._house.visit(table))
                except UnknownTable:
                    self._count_miss(address, table, None)
                    raise
                if token is not None and not _is_good(token, room):
                    self._count_miss(address, table, token)
            yield room

    async def _only_with_token(
        self, visit: ExitStack, address: str, table: str, token: str | None
    ) -> Room:
        if token is not None:
            loop = asyncio.get_running_loop()
            answer_at = loop.time() + BLANK_SECONDS
            with suppress(MaoError, StoreError):
                room = visit.enter_context(self._house.visit(table))
                if _is_good(token, room):
                    return room
            await asyncio.sleep(answer_at - loop.time())
        note_limit("guesses", address)
        reason = "Too many wrong codes have been tried from your network. Try again later."
        raise TryAgain(reason, self._guesses[address].wait)

    def _count_miss(self, address: str, table: str, token: str | None) -> None:
        """A browser asks again and again for a table that has gone, which is no new guess."""
        miss = hash((address, table.lower(), token))
        if miss not in self._misses:
            self._guesses[address].take()
            self._misses[miss] = None
            if len(self._misses) > MOST_MISSES:
                self._misses.popitem(last=False)

    @contextmanager
    def place(
        self, room: Room, seat: int | None, make_way: Callable[[], None]
    ) -> Iterator[Allowance]:
        """Gives the allowance of messages. A seat's oldest socket makes way for its newest."""
        places = self._places.setdefault(room, {})
        place = places.setdefault(seat, _Place(message_allowance(self.limits)))
        if seat is None and len(place.sockets) >= self.limits.onlookers:
            note_limit("onlookers")
            raise Crowded("Too many people are looking on at this table. Try again later.")
        if seat is not None and len(place.sockets) >= self.limits.seat_sockets:
            note_limit("seat_sockets")
            place.sockets.pop(0)()
        place.sockets.append(make_way)
        try:
            yield message_allowance(self.limits) if seat is None else place.allowance
        finally:
            with suppress(ValueError):
                place.sockets.remove(make_way)


def _take(allowance: Allowance, limit: str, address: str, reason: str) -> None:
    if not allowance.take():
        note_limit(limit, address)
        raise TryAgain(reason, allowance.wait)


def _is_good(token: str, room: Room) -> bool:
    return room.seat_of(token) is not None or room.standing(token) == "asking"
