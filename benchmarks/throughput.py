"""Moves for each CPU second of the server, at tables that play Mau Mau as fast as they can.

boardgame.io then plays a like game, in memory.
"""

import argparse
import shlex
import sys
import time
from collections.abc import Sequence
from contextlib import closing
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
WARM_UP: Final = 0.25  # of the moves that are measured, before them: Node compiles as it runs


class Stretch(NamedTuple):
    moves: int
    cpu_seconds: float
    seconds: float
    bytes_received: int

    @property
    def rate(self) -> float:
        return self.moves / self.cpu_seconds


async def race(server: Server, seats: Sequence[Hasty | PeerSeat], moves: int) -> Stretch:
    def made() -> int:
        return sum(len(seat.moves) for seat in seats)

    def so_far() -> Stretch:
        received = sum(seat.socket.bytes_received for seat in seats)
        return Stretch(made(), server.cpu_seconds(), time.monotonic(), received)

    await some_at_a_time(seat.connect(server.port) for seat in seats)
    await server.settle()
    for seat in seats:
        seat.go()
    await until(lambda: made() >= moves * WARM_UP, every=0.05)
    start = so_far()
    await until(lambda: made() >= start.moves + moves, every=0.05)
    end = so_far()
    if any(seat.socket.closed.is_set() for seat in seats):
        raise Broken("The server dropped a client.")
    for seat in seats:
        seat.is_going = False
    await until(lambda: not any(seat.unanswered for seat in seats))
    return Stretch._make(after - before for before, after in zip(start, end, strict=True))


def report(name: str, stretch: Stretch, moves_a_round: float) -> None:
    print(
        f"{name:12} {stretch.rate:6,.0f} moves a CPU second: {stretch.moves:,} moves in"
        f" {stretch.cpu_seconds:.2f} CPU s and {stretch.seconds:.1f} s,"
        f" {stretch.bytes_received / stretch.moves:,.0f} bytes a move,"
        f" {moves_a_round:.0f} moves a round"
    )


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


async def measure_ours(count: int, moves: int, python: Sequence[str]) -> Stretch:
    with scratch_database() as database:
        async with mao_server(database, python) as server:
            opening = (open_table(server.port, "maumau", options=ENDLESS) for _ in range(count))
            tables = [list(map(Hasty, tickets)) for tickets in await some_at_a_time(opening)]
            seats = [seat for table in tables for seat in table]
            stretch = await race(server, seats, moves)
            check_stored(database, tables)  # before the server can tidy up
    made = sum(len(seat.moves) for seat in seats)
    rounds = sum(table[0].view["round_number"] - 0.5 for table in tables)
    report("Mao Table", stretch, made / rounds)
    print(f"{'':12} all {made:,} acknowledged moves are in the database")
    return stretch


async def measure_peer(count: int, moves: int) -> Stretch:
    async with peer_server() as server:
        matches = await some_at_a_time(open_match(server.port) for _ in range(count))
        seats = [seat for match in matches for seat in match]
        stretch = await race(server, seats, moves)
    rounds = sum(match[0].state["G"]["round"] - 0.5 for match in matches)
    report("boardgame.io", stretch, sum(len(seat.moves) for seat in seats) / rounds)
    return stretch


async def main(options: argparse.Namespace) -> None:
    python = [*shlex.split(options.wrapper), sys.executable]
    if options.profile:
        python += ["-m", "cProfile", "-o", options.profile]
    if options.only != "peer":
        ours = await measure_ours(options.tables, options.moves, python)
    if options.only != "mao":
        peer = await measure_peer(options.tables, options.moves)
    if options.only is None:
        print(f"{'ratio':12} {ours.rate / peer.rate:6.2f}")
        if ours.rate < TARGET * peer.rate:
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
