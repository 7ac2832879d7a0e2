"""Moves for each CPU second of the server, at tables that play Mau Mau as fast as they can.

boardgame.io plays a like game, in memory.
"""

import argparse
import shlex
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from itertools import chain, pairwise
from pathlib import Path
from typing import Final, NamedTuple

from rig.guided import ENDLESS, Hasty
from rig.peer import PeerSeat, open_match, peer_server
from rig.running import Broken, run, scratch_database, some_at_a_time, until
from rig.seats import open_table
from rig.servers import Server, mao_server

from mao.model import events as e
from mao.store.log import Reader

TARGET: Final = 2  # times the peer's moves
PASSES: Final = 10
WARM_UP: Final = 0.25  # of the moves that are measured, before them: Node compiles as it runs


class Stretch(NamedTuple):
    moves: int
    cpu_seconds: float
    bytes_received: int

    @property
    def rate(self) -> float:
        return self.moves / self.cpu_seconds


class Runner:
    """A server and the seats at its tables."""

    def __init__(self, name: str, server: Server, seats: Sequence[Hasty | PeerSeat]) -> None:
        self.name, self.server, self.seats = name, server, seats
        self.marks: list[Stretch] = []  # all that it had done at the end of each pass

    def made(self) -> int:
        return sum(len(seat.moves) for seat in self.seats)

    async def sit_down(self) -> None:
        await some_at_a_time(seat.connect(self.server.port) for seat in self.seats)
        await self.server.settle()

    async def play(self, moves: int) -> None:
        goal = self.made() + moves
        for seat in self.seats:
            seat.go()
        await until(lambda: self.made() >= goal, every=0.05)
        if any(seat.socket.closed.is_set() for seat in self.seats):
            raise Broken("The server dropped a client.")
        for seat in self.seats:
            seat.is_going = False
        await until(lambda: not any(seat.unanswered for seat in self.seats))
        received = sum(seat.socket.bytes_received for seat in self.seats)
        self.marks.append(Stretch(self.made(), self.server.cpu_seconds(), received))

    @property
    def passes(self) -> list[Stretch]:
        """Without the warming up. What a server does while the other plays is counted."""
        return [_between(*pair) for pair in pairwise(self.marks)]

    @property
    def whole(self) -> Stretch:
        return _between(self.marks[0], self.marks[-1])

    def report(self, rounds: float) -> None:
        whole = self.whole
        print(
            f"{self.name:12} {whole.rate:6,.0f} moves a CPU second: {whole.moves:,} moves in"
            f" {whole.cpu_seconds:.2f} CPU s, {whole.bytes_received / whole.moves:,.0f} bytes a"
            f" move, {self.made() / rounds:.0f} moves a round"
        )


def _between(start: Stretch, end: Stretch) -> Stretch:
    return Stretch._make(after - before for before, after in zip(start, end, strict=True))


def check_stored(database: Path, tables: Sequence[Sequence[Hasty]]) -> None:
    with closing(Reader(database)) as log:
        for seats in tables:
            table = seats[0].ticket.table
            stored = [
                (event.seat, event.id)
                for entry in log.entries(table)
                if any(isinstance(event, e.Played | e.Drew) for event in entry.events)
                for event in entry.events
                if isinstance(event, e.Received)
            ]
            made = [(seat.view["you"], id) for seat in seats for id in seat.moves]
            if sorted(stored) != sorted(made):
                raise Broken(f"Table {table} acknowledged {len(made)} moves, and stored others.")


@asynccontextmanager
async def ours(count: int, python: Sequence[str]) -> AsyncIterator[Runner]:
    with scratch_database() as database:
        async with mao_server(database, python) as server:
            opening = (open_table(server.port, "maumau", options=ENDLESS) for _ in range(count))
            tables = [list(map(Hasty, tickets)) for tickets in await some_at_a_time(opening)]
            yield (runner := Runner("Mao Table", server, list(chain(*tables))))
            check_stored(database, tables)  # before the server can tidy up
    runner.report(sum(table[0].view["round_number"] - 0.5 for table in tables))
    print(f"{'':12} all {runner.made():,} acknowledged moves are in the database")


@asynccontextmanager
async def peer(count: int) -> AsyncIterator[Runner]:
    async with peer_server() as server:
        matches = await some_at_a_time(open_match(server.port) for _ in range(count))
        yield (runner := Runner("boardgame.io", server, list(chain(*matches))))
    runner.report(sum(match[0].state["G"]["round"] - 0.5 for match in matches))


async def race(runners: Sequence[Runner], moves: int) -> None:
    """They take turns, since a shared machine's speed drifts by more than they differ."""
    for runner in runners:
        await runner.sit_down()
        await runner.play(round(moves * WARM_UP))
    for _ in range(PASSES):
        for runner in runners:
            await runner.play(moves // PASSES)


async def main(options: argparse.Namespace) -> None:
    python = [*shlex.split(options.wrapper), sys.executable]
    if options.profile:
        python += ["-m", "cProfile", "-o", options.profile]
    servers = {"mao": ours(options.tables, python), "peer": peer(options.tables)}
    async with AsyncExitStack() as running:
        names = [options.only] if options.only else servers
        runners = [await running.enter_async_context(servers[name]) for name in names]
        await race(runners, options.moves)
    if options.only is None:
        mine, theirs = runners
        ratio = mine.whole.rate / theirs.whole.rate
        each = [a.rate / b.rate for a, b in zip(mine.passes, theirs.passes, strict=True)]
        print(f"{'ratio':12} {ratio:6.2f} ({min(each):.2f} to {max(each):.2f} in single passes)")
        if ratio < TARGET:
            raise Broken(f"That is less than {TARGET} times the peer's.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--moves", type=int, default=40_000, help="measured, at all tables")
    parser.add_argument("--only", choices=("mao", "peer"))
    parser.add_argument("--profile", metavar="FILE", help="run our server under cProfile")
    parser.add_argument("--wrapper", default="", help="a command to run our server with")
    parser.add_argument("--limit", type=float, default=600, help="seconds, for the whole run")
    arguments = parser.parse_args()
    run(main(arguments), arguments.limit)
