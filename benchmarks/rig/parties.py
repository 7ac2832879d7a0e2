"""People who play one kind of table without a fault, and then open another.

They choose their moves from the stored state, so they keep any rule that a bot may make up.
"""

import asyncio
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import msgspec
from msgspec.structs import replace

from mao.engine.guards import moment
from mao.model import actions as a
from mao.model.state import State
from mao.store.log import Reader
from mao.table.chronicle import Chronicle
from rig.people import RETRY_SECONDS, Person
from rig.running import ROOT
from rig.seats import Ticket, open_table
from rig.sockets import Json

sys.path.append(str(ROOT))
from tests.support.careful import careful_move

ROUNDS: Final = 3
BOT_SECONDS: Final = 0.1
RULES: Final = (
    'When you play a heart, say "love".',
    'When you play a king, the next player says "sire".',
    "When you play a club, knock.",
    "When you play a ten, take another turn.",
    'When you draw a card, say "thanks".',
    "A queen cannot be played on a nine.",
)


class Kind(NamedTuple):
    game: str
    people: int
    bots: int
    options: Json
    bots_know_all: bool = True


_OPEN: Final = {"open_rules": True, "secret_rules": False}
KINDS: Final = (
    Kind("maumau", 3, 1, {"referee": "auto", "mau_calls": True, "winner_adds_rule": True}),
    Kind("mauii", 2, 2, _OPEN),
    Kind("mao", 2, 1, _OPEN),
    Kind("maumau", 4, 0, {}),
    Kind("mauii", 3, 1, _OPEN | {"referee": "players", "call_seconds": 1}),
    Kind("mao", 3, 1, {}, bots_know_all=False),
    Kind("eights", 2, 2, {}),
    Kind("bartok", 3, 1, {}),
    Kind("crack", 1, 2, {}, bots_know_all=False),
)


@dataclass
class Venue:
    """What all the parties share."""

    database: Path
    port: int
    dice: Random
    grace: float
    turn: float
    pause: float  # the longest that a person thinks
    life: int = 0  # how often the server has been killed


class Sitting(NamedTuple):
    kind: Kind
    people: list[Person]


class Party:
    def __init__(self, kind: Kind, venue: Venue) -> None:
        self.sittings: list[Sitting] = []
        self._kind, self._venue, self._dice = kind, venue, venue.dice
        self._chronicle: Chronicle | None = None

    @property
    def people(self) -> list[Person]:
        return self.sittings[-1].people if self.sittings else []

    @property
    def is_gathered(self) -> bool:
        return bool(self.people) and all(person.is_here for person in self.people)

    async def play(self) -> None:
        venue = self._venue
        while True:
            tickets = await self._open_table()
            people = [Person(ticket, lambda: venue.life, self._is_stored) for ticket in tickets]
            self.sittings.append(Sitting(self._kind, people))
            self._chronicle = None
            async with asyncio.TaskGroup() as group:
                stays = [group.create_task(one.keep_coming_back(venue.port)) for one in people]
                while any(one.view.get("phase") != "over" or one.unanswered for one in people):
                    await asyncio.sleep(self._dice.uniform(0, venue.pause))
                    if free := {p.view["you"]: p for p in people if p.is_here and not p.unanswered}:
                        self._act(free)
                for stay in stays:
                    stay.cancel()

    async def _open_table(self) -> list[Ticket]:
        """A table whose seating was cut short by a crash is left behind."""
        kind, venue = self._kind, self._venue
        options = {"hand_size": 3, "grace_seconds": venue.grace, "bot_seconds": BOT_SECONDS}
        if kind.game != "crack":
            options["turn_seconds"] = venue.turn
        while True:
            with suppress(OSError, HTTPException):
                asked = {"bots": kind.bots, "options": options | kind.options}
                return await open_table(venue.port, kind.game, kind.people, **asked)
            await asyncio.sleep(self._dice.uniform(*RETRY_SECONDS))

    def _read_on(self) -> Chronicle:
        # Opened afresh each time: an open reader would spare a new server its recovery.
        with closing(Reader(self._venue.database)) as log:
            since = self._chronicle.position if self._chronicle else 0
            entries = log.entries(self.people[0].ticket.table, since)
        chronicle = self._chronicle = self._chronicle or Chronicle.before(entries[0])
        for entry in entries:
            chronicle.take_in(entry)
        return chronicle

    def _is_stored(self, id: str) -> bool:
        return any(id in outcomes for outcomes in self._read_on().outcomes.values())

    def _act(self, free: dict[int, Person]) -> None:
        state = self._read_on().state
        seat, action = self._aside(state) or self._move(state) or (None, None)
        if seat in free:
            free[seat].act(msgspec.to_builtins(action))

    def _aside(self, state: State) -> tuple[int, a.Action] | None:
        seat, roll = self._dice.choice(state.people), self._dice.random()
        if roll < 0.06:
            return seat, a.WriteNotes(f"Perhaps {self._dice.getrandbits(32)}?")
        if roll < 0.12:  # it is too late, and is refused
            return seat, a.Draw(seen=a.Moment())
        return None

    def _move(self, state: State) -> tuple[int, a.Action] | None:
        if state.phase == "lobby":
            return (state.host, a.Start()) if self.is_gathered else None
        if state.phase == "over":
            return None
        if state.rounds_won >= ROUNDS:
            return state.host, a.Stop()
        if (move := careful_move(state, self._dice)) is None:
            return None
        seat, action = move
        if isinstance(action, a.SkipRule):
            written = a.Propose(self._dice.choice(RULES))
            return seat, self._dice.choice((written, written, written, a.TakeRule(), action))
        return seat, replace(action, seen=moment(state)) if hasattr(action, "seen") else action
