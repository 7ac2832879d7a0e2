"""What a move and a reconnect cost the server at a table of 1,000 rounds, against one of 100.

Both tables are played up through the server, and are then measured turn about.
"""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from statistics import median
from typing import Final

from rig.guided import ENDLESS, Hasty
from rig.running import Broken, run, scratch_database, until
from rig.seats import Seat, Ticket, open_table
from rig.servers import Server, mao_server
from rig.sockets import Json

NOISE: Final = 1.25  # a ratio up to this counts as the same
RECONNECTS: Final = 10  # in each pass
OPTIONS: Final[dict[str, Json]] = {
    "maumau": ENDLESS,
    "mao": {"referee": "guided", "turn_seconds": 0},
}


class Player(Hasty):
    def __init__(self, ticket: Ticket, table: "LongTable") -> None:
        super().__init__(ticket)
        self._table = table

    def take_turn(self) -> None:
        self._table.end_lap(self.view["rounds_won"])
        if self._table.moves_left or self.view["rounds_won"] < self._table.rounds:
            self._table.moves_left = max(0, self._table.moves_left - 1)
            self._table.begin_lap(self.view["rounds_won"])
            super().take_turn()
        else:
            self._table.is_resting.set()


class LongTable:
    def __init__(self, server: Server, tickets: list[Ticket], rounds: int) -> None:
        self.rounds, self.moves_left, self.is_resting = rounds, 0, asyncio.Event()
        self.costs: dict[str, list[float]] = defaultdict(list)
        self.seats = [Player(ticket, self) for ticket in tickets]
        self._server = server
        self._is_timed = False
        self._lap: tuple[int, float, float] | None = None

    async def gather(self) -> None:
        for seat in self.seats:
            await seat.connect(self._server.port)

    async def play(self, moves: int = 0) -> None:
        """So many moves, and at least until it has its rounds."""
        self.moves_left = moves
        self.is_resting.clear()
        for seat in self.seats:
            seat.go()
        await self.is_resting.wait()
        await until(lambda: not any(seat.unanswered for seat in self.seats), every=0)

    async def time_moves(self, moves: int) -> None:
        self._is_timed = True
        await self.play(moves)
        self._is_timed = False

    def begin_lap(self, rounds_won: int) -> None:
        if self._is_timed:
            self._lap = rounds_won, self._server.cpu_seconds(), time.monotonic()

    def end_lap(self, rounds_won: int) -> None:
        """From one turn to the next. A winning move is kept apart, since a deal follows it."""
        if self._lap is not None:
            (won_before, used, start), self._lap = self._lap, None
            self._note("a move" if rounds_won == won_before else "a win and a deal", used, start)

    async def time_reconnects(self, what: str, count: int) -> None:
        visitors = [Seat(self.seats[0].ticket) for _ in range(count)]
        for visitor in visitors:
            used, start = self._server.cpu_seconds(), time.monotonic()
            await visitor.connect(self._server.port)
            self._note(what, used, start)
        self.costs[f"{what}, bytes"].append(visitors[0].socket.bytes_received)
        for visitor in visitors:
            visitor.socket.close()
        await asyncio.sleep(0.05)

    def _note(self, what: str, used: float, start: float) -> None:
        self.costs[f"{what}, ms"].append(1000 * (time.monotonic() - start))
        self.costs[f"{what}, CPU ms"].append(1000 * (self._server.cpu_seconds() - used))


async def measure(server: Server, game: str, options: argparse.Namespace) -> list[LongTable]:
    tables, chosen = [], OPTIONS[game] | {"hand_size": options.hand_size}
    for rounds in (1, options.short, options.long):
        tables.append(
            LongTable(server, await open_table(server.port, game, options=chosen), rounds)
        )
        await tables[-1].gather()
    await asyncio.gather(*(table.play() for table in tables))
    print(f"{game}: played up to {options.long:,} rounds", file=sys.stderr)
    usher, *pair = tables
    for number in range(options.passes):
        in_order = pair[:: 1 if number % 2 else -1]
        server.stop()
        await server.start()
        await usher.gather()  # what any first visitor costs would hide a difference
        await usher.play(options.moves)
        await server.settle()
        for table in in_order:
            await table.time_reconnects("after a restart", 1)
            await table.gather()
            await table.time_reconnects("a reconnect", RECONNECTS)
            await table.time_moves(options.moves)
    return pair


async def main(options: argparse.Namespace) -> None:
    dearer = []
    for game in options.games:
        with scratch_database() as database:
            async with mao_server(database) as server:
                short, long = await measure(server, game, options)
        print(f"{game + ', rounds':26} {options.short:9,} {options.long:9,}   ratio")
        for what in sorted(short.costs.keys() & long.costs.keys()):
            low, high = median(short.costs[what]), median(long.costs[what])
            digits = 0 if what.endswith("bytes") else 2
            print(f"{what:26} {low:9,.{digits}f} {high:9,.{digits}f} {high / low:7.2f}", flush=True)
            # Waiting for the disk and for a core says nothing of the table.
            if high > NOISE * low and not what.endswith(", ms"):
                dearer.append(f"{game}, {what}")
    if dearer:
        raise Broken(f"The long table costs more: {'; '.join(dearer)}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=OPTIONS, default=list(OPTIONS))
    parser.add_argument("--short", type=int, default=100, help="rounds")
    parser.add_argument("--long", type=int, default=1000, help="rounds")
    parser.add_argument("--hand-size", type=int, default=3, help="small, for quick rounds")
    parser.add_argument("--passes", type=int, default=21, help="each with a restart")
    parser.add_argument("--moves", type=int, default=30, help="at each table in each pass")
    parser.add_argument("--limit", type=float, default=900, help="seconds, for the whole run")
    arguments = parser.parse_args()
    run(main(arguments), arguments.limit)
