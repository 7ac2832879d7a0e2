"""Random play by four, in moves per CPU second: ours beside RLCard's and OpenSpiel's.

python -m venv build/peers && build/peers/bin/pip install -r benchmarks/peers.txt
.venv/bin/python benchmarks/arena.py --peers build/peers/bin/python

Each pass runs every contender once, on a new seed, so that a busy machine slows them alike.
"""

import argparse
import subprocess
import sys
import time
import tomllib
from functools import partial
from pathlib import Path
from statistics import median

from mao.workshop.arena import arena

HERE = Path(__file__).parent
CASES = tomllib.loads((HERE / "../tests/cases/everyday-rules.toml").read_text(encoding="utf-8"))
RULES = [case["wordings"][0] for case in CASES["case"][:20]]

MAU_MAU, MAO = "Mau Mau", "Mao Prime"
UNO, EIGHTS = "RLCard UNO", "OpenSpiel crazy_eights"
SECRET, OPEN = "20 rules, told to the last seat", "20 rules, told to all"
RATIOS = [(MAU_MAU, UNO), (MAU_MAU, EIGHTS), (SECRET, MAO), (OPEN, MAO)]


def ours(game, rounds, seed, kind="random", **rules):
    """All of `arena` is timed, with its reading of the rulebook and the rules."""
    began = time.process_time()
    moves = arena(game, [kind] * 4, rounds, seed, **rules).moves
    return moves / (time.process_time() - began)


def theirs(peers, name, rounds, seed):
    print(name, rounds, seed, file=peers.stdin, flush=True)
    if not (answer := peers.stdout.readline().split()):
        sys.exit("The peers stopped. Has their interpreter got benchmarks/peers.txt installed?")
    return int(answer[0]) / float(answer[1])


def contenders(peers):
    """Each runs for about half a second."""
    return {
        MAU_MAU: partial(ours, "maumau", 1000),
        UNO: partial(theirs, peers, "rlcard", 800),
        EIGHTS: partial(theirs, peers, "openspiel", 1000),
        MAO: partial(ours, "mao", 300),
        SECRET: partial(ours, "mao", 25, rules=RULES),
        OPEN: partial(ours, "mao", 100, rules=RULES, all_told=True),
        "Mau Mau, regular bots": partial(ours, "maumau", 30, kind="regular"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peers", default=sys.executable, help="the interpreter that has them")
    parser.add_argument("--passes", type=int, default=7, help="after one to warm up")
    options = parser.parse_args()
    if options.passes < 1:
        parser.error("there must be at least one pass")
    command, pipe = [options.peers, HERE / "arena_peers.py"], subprocess.PIPE
    try:
        peers = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
    except OSError as error:
        parser.error(f"cannot run {options.peers}: {error.strerror}")
    with peers:
        runs = contenders(peers)
        _, *passes = (
            {name: run(seed) for name, run in runs.items()} for seed in range(options.passes + 1)
        )

    print(f"{'moves per CPU second':<48}{'median':>9}{'least':>9}{'most':>9}")
    for name in runs:
        print(row(name, [speeds[name] for speeds in passes], ",.0f"))
    print("\nratio within a pass")
    for name, other in RATIOS:
        print(row(f"{name} / {other}", [speeds[name] / speeds[other] for speeds in passes], ".2f"))


def row(name, values, form):
    return f"{name:<48}" + "".join(f"{pick(values):>9{form}}" for pick in (median, min, max))


if __name__ == "__main__":
    main()
