"""How long a move takes to reach all four seats, at many Mau Mau tables that play at a set pace.

Each move has its time in a schedule and is timed from then, so a server that falls behind is
charged for every move that it holds up.
"""

import argparse
import asyncio
import gc
import shlex
import sys
import time
from collections import deque
from random import Random
from statistics import quantiles
from typing import Final

from rig.guided import ENDLESS, MOVES, Hasty
from rig.running import Broken, run, scratch_database, some_at_a_time, until
from rig.seats import Ticket, open_table
from rig.servers import Server, mao_server
from rig.sockets import Json

MOST_MILLISECONDS: Final = 50  # for 99% of the moves
MOST_MEGABYTES: Final = 500


class PacedTable:
    def __init__(self, tickets: list[Ticket]) -> None:
        self.seats = [PacedSeat(ticket, self) for ticket in tickets]
        self.delays: list[float] = []
        self.lateness: list[float] = []  # of our own timers, which is part of each delay
        self.due: deque[float] = deque()
        self.unaware: set[PacedSeat] = set()  # of the move that is on its way

    def keep_pace(self, at: float, every: float, moves: int) -> None:
        def fall_due() -> None:
            self.lateness.append(time.monotonic() - at)
            self.due.append(at)
            self._go_on()
            self.keep_pace(at + every, every, moves - 1)

        if moves:
            asyncio.get_running_loop().call_at(at, fall_due)

    def reached(self, seat: "PacedSeat") -> None:
        self.unaware.remove(seat)
        if not self.unaware:
            self.delays.append(time.monotonic() - self.due.popleft())
            self._go_on()

    def _go_on(self) -> None:
        for seat in self.seats if self.due else ():
            seat.go()


class PacedSeat(Hasty):
    """Between rounds it is ready at once."""

    def __init__(self, ticket: Ticket, table: PacedTable) -> None:
        super().__init__(ticket)
        self._table = table

    def take_turn(self) -> None:
        if self._table.due and not self._table.unaware:
            self._table.unaware.update(self._table.seats)
            super().take_turn()

    def on_news(self, message: Json) -> None:
        if any(notice["type"] in MOVES for notice in message.get("notices", ())):
            self._table.reached(self)
        super().on_news(message)


async def seat_a_table(server: Server) -> PacedTable:
    table = PacedTable(await open_table(server.port, "maumau", options=ENDLESS))
    for seat in table.seats:
        await seat.connect(server.port)
        seat.go()
    return table


def percentiles(seconds: list[float]) -> tuple[float, float, float]:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return 1000 * cuts[49], 1000 * cuts[98], 1000 * max(seconds)


async def main(options: argparse.Namespace) -> None:
    python, dice = [*shlex.split(options.wrapper), sys.executable], Random(0)
    with scratch_database() as database:
        async with mao_server(database, python) as server:
            tables = await some_at_a_time(seat_a_table(server) for _ in range(options.tables))
            await until(lambda: all(table.seats[-1].view["round"] for table in tables))
            await asyncio.sleep(options.every)
            gc.disable()  # our own pauses would be charged to the server
            start, theirs, ours = time.monotonic(), server.cpu_seconds(), time.process_time()
            for table in tables:
                table.keep_pace(start + dice.random() * options.every, options.every, options.moves)
            await asyncio.sleep(options.every * options.moves)
            await until(lambda: all(len(table.delays) == options.moves for table in tables), 0.1)
            seconds = time.monotonic() - start
            theirs, ours = server.cpu_seconds() - theirs, time.process_time() - ours
            memory = server.peak_megabytes()

    delays = [delay for table in tables for delay in table.delays]
    median, p99, worst = percentiles(delays)
    _, late, _ = percentiles([late for table in tables for late in table.lateness])
    rounds = sum(table.seats[0].view["rounds_won"] for table in tables)
    print(f"{len(tables):,} tables, {len(delays):,} moves and {rounds:,} wins in {seconds:.0f} s")
    print(f"to the last seat: p50 {median:.1f} ms, p99 {p99:.1f} ms, max {worst:.1f} ms")
    print(f"peak memory: {sum(memory):.0f} MB ({' + '.join(f'{one:.0f}' for one in memory)})")
    print(f"of one core: the server {theirs / seconds:.0%}, the clients {ours / seconds:.0%}")
    print(f"the clients' own timers: p99 {late:.1f} ms late")
    if p99 > MOST_MILLISECONDS or sum(memory) >= MOST_MEGABYTES:
        raise Broken(f"The promise is 99% within {MOST_MILLISECONDS} ms, in {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=45, help="at each table")
    parser.add_argument("--every", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--wrapper", default="", help="a command to run the server with")
    parser.add_argument("--limit", type=float, default=400, help="seconds, for the whole run")
    arguments = parser.parse_args()
    run(main(arguments), arguments.limit)
