"""`mao arena`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import sqrt
from random import Random
from typing import Final

import msgspec

from mao.bots.bot import Bot
from mao.games.setup import make_setup
from mao.workshop.arena import PACE, ArenaResult, arena

_REDRAW: Final = 0.2  # seconds
_MOST_LINES: Final = 10  # of penalties by round; more rounds than this share lines
_Z: Final = 1.96  # for 95%


def print_arena(
    game: str, seats: list[str], rounds: int, seed: int | None, rules: list[str], as_json: bool
) -> None:
    players = [_own_bot(seat) if ":" in seat else seat for seat in seats]
    make_setup(game)  # builds the grammar, which is start-up and not play
    try:
        with _progress(rounds) as on_round:
            began = time.perf_counter()
            result = arena(game, players, rounds, seed, rules, on_round=on_round)
            seconds = time.perf_counter() - began
    except KeyboardInterrupt:
        print("mao: The arena was stopped.", file=sys.stderr)
        sys.exit(130)
    if as_json:
        print(msgspec.json.encode(msgspec.to_builtins(result) | {"seconds": seconds}).decode())
        return
    print(*_standings(seats, result), sep="\n")
    if result.penalties_by_round is not None:
        print("", *_penalties(result.penalties_by_round), sep="\n")
    print(f"\n{result.rounds} rounds and {result.moves} moves in {seconds:.1f} s")


def _own_bot(name: str) -> Callable[[Random], Bot]:
    from mao.api.bot import Minder
    from mao.cli.own_bots import bot_class

    kind = bot_class(name)
    return lambda rng: Minder(kind(), rng, PACE)


@contextmanager
def _progress(rounds: int) -> Iterator[Callable[[int], None] | None]:
    """A bar on stderr, if that is a terminal. It is drawn between rounds, and needs no thread."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Rounds", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True
    ) as bar:
        task, drawn_at = bar.add_task("", total=rounds), time.monotonic()

        def on_round(played: int) -> None:
            nonlocal drawn_at
            if (now := time.monotonic()) - drawn_at >= _REDRAW:
                drawn_at = now
                bar.update(task, completed=played, refresh=True)

        yield on_round


def _standings(seats: list[str], result: ArenaResult) -> Iterator[str]:
    width = max(len("regular"), *map(len, seats)) + 2
    yield f"{'seat':<5}{'bot':<{width}}{'wins':>7}{'share':>8}{'95% interval':>18}{'penalties':>11}"
    for seat, kind in enumerate(seats):
        wins, penalties = result.wins[seat], result.penalties[seat]
        interval = "{:.1%} to {:.1%}".format(*wilson_interval(wins, result.rounds))
        share = wins / result.rounds
        yield f"{seat:<5}{kind:<{width}}{wins:>7}{share:>8.1%}{interval:>18}{penalties:>11}"


def wilson_interval(wins: int, rounds: int) -> tuple[float, float]:
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (rounds - wins) / rounds + _Z**2 / 4)
    return max(0, middle - spread) / (rounds + _Z**2), (middle + spread) / (rounds + _Z**2)


def _penalties(by_round: list[list[int]]) -> Iterator[str]:
    """A line for each round. In a long run the lines widen, as most is learnt early."""
    yield "Penalties a round"
    yield f"{'round':<18}" + "".join(f"{f'seat {seat}':>8}" for seat in range(len(by_round[0])))
    start, is_long = 0, len(by_round) > _MOST_LINES
    while start < len(by_round):
        rows = by_round[start : 2 * start if is_long and start >= 5 else start + 1]
        name = f"{start + 1} to {start + len(rows)}" if len(rows) > 1 else start + 1
        means = (sum(column) / len(rows) for column in zip(*rows, strict=True))
        yield f"{name:<18}" + "".join(f"{mean:>8.1f}" for mean in means)
        start += len(rows)
