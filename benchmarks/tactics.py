"""How often each kind of bot beats another, and the CPU time of the expert's searches.

`python benchmarks/tactics.py` plays the three match-ups at two-player Mau Mau. Name others as
`expert,regular,regular`; the first seat is the one measured.
"""

import platform
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from math import sqrt
from statistics import mean
from time import process_time
from unittest.mock import patch

from mao.bots.search.thought import Conclusion, Thought
from mao.workshop.arena import arena

MATCH_UPS = ["regular,random", "expert,random", "expert,regular"]


@contextmanager
def timed_searches() -> Iterator[list[float]]:
    seconds, search = [], Thought.__call__

    def timed(thought: Thought) -> Conclusion:
        start = process_time()
        conclusion = search(thought)
        seconds.append(process_time() - start)
        return conclusion

    with patch.object(Thought, "__call__", timed):
        yield seconds


def report(game: str, seats: str, rounds: int, seed: int) -> None:
    start = process_time()
    with timed_searches() as seconds:
        share = arena(game, seats.split(","), rounds, seed).wins[0] / rounds
    margin = 1.96 * sqrt(share * (1 - share) / rounds)
    line = f"{seats:16} wins {share:.1%} ± {100 * margin:.1f} in {process_time() - start:.0f} s"
    if seconds:
        line += (
            f"; {len(seconds):,} searches, mean {mean(seconds):.3f} s, worst {max(seconds):.3f} s"
        )
    print(line, flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("seats", nargs="*", default=MATCH_UPS)
    parser.add_argument("--game", default="maumau")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(f"{args.game}, {args.rounds:,} rounds, 95% intervals, Python {platform.python_version()}")
    for seats in args.seats:
        report(args.game, seats, args.rounds, args.seed)
