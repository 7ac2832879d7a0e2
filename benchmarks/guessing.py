"""Guesses at made-up rules: their verdicts, their time, and whether the engine agrees.

Each secret is guessed as it is, and once with another cue of its difficulty.
"""

import argparse
import platform
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import get_args

from msgspec.structs import replace

from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.normal import normalise
from mao.language.printer import write
from mao.model.settings import Difficulty
from mao.workshop.guessing import judge
from mao.workshop.invention import invent
from mao.workshop.invention.cues import CUES, FITS

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.workshop.counters import SAYING, check

GAME, PLAYERS = "crack", 3
SETUP = make_setup(GAME)


def near_miss(rule: t.Rule, difficulty: Difficulty, rng: Random) -> t.Rule:
    while True:
        if isinstance(rule, t.Fit):
            other = rng.choice(rng.choice(FITS[difficulty])[1])
        else:
            cue = rng.choice(rng.choice(CUES[difficulty])[1])
            other = replace(rule, trigger=cue.trigger, condition=cue.condition)
        try:
            if write(other := normalise(other)) != write(rule):
                return other
        except Unreadable:  # such as naming the card on a draw
            pass


def main(sets: int, count: int) -> None:
    tally, seconds = Counter(), []
    for seed in range(sets):
        rng, difficulty, rules = Random(seed), get_args(Difficulty)[seed % 3], []
        for _ in range(count):
            rules.append(invent(SETUP, list(map(write, rules)), PLAYERS, rng, difficulty))
        texts = list(map(write, rules))
        for at, rule in list(enumerate(rules))[-6:]:
            for guess in (rule, near_miss(rule, difficulty, rng)):
                start = process_time()
                found = judge(guess, SETUP, texts, SETUP.sentences, PLAYERS)
                seconds.append(process_time() - start)
                if guess is rule:
                    tally["secrets cracked" if at in found.rules else "secrets NOT cracked"] += 1
                elif found.counter and SAYING.fullmatch(found.counter.text):
                    check(found.counter, GAME, texts, write(guess))
                    tally["near misses refuted, as the engine bears out"] += 1
                else:
                    tally[f"other near misses judged {found.verdict}"] += 1
                    print(texts[at], "|", found.text, "|", found.counter)
    print(f"{count} secrets, Python {platform.python_version()}")
    print(*(f"{number} {what}" for what, number in tally.items()), sep="\n")
    print(f"time: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=6)
    parser.add_argument("--rules", type=int, default=6, help="the last six are guessed")
    options = parser.parse_args()
    main(options.sets, options.rules)
