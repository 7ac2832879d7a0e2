"""The CPU time that it takes to vet each rule of the gallery, at a Mao Prime table of four."""

import platform
from collections.abc import Sequence
from random import Random
from statistics import median
from time import process_time

from mao.games.setup import make_setup
from mao.language.parser import parse
from mao.workshop.gallery import gallery
from mao.workshop.vetting import vet

PLAYERS, IN_FORCE = 4, 20
SETUP = make_setup("mao")
TEXTS = [exhibit.text for exhibit in gallery()]


def twenty_rules() -> list[str]:
    """Gallery rules in a seeded order, each of which was taken on top of those before it."""
    added: list[str] = []
    for text in Random(0).sample(TEXTS, len(TEXTS)):
        if vet(parse(text), SETUP, added, [*SETUP.sentences, *added], PLAYERS) is None:
            added.append(text)
        if len(added) == IN_FORCE:
            break
    return added


def report(title: str, in_force: Sequence[str], known: Sequence[str]) -> None:
    seconds, refused = [], 0
    for rule in [parse(text) for text in TEXTS if text not in in_force]:
        start = process_time()
        refused += vet(rule, SETUP, in_force, [*SETUP.sentences, *known], PLAYERS) is not None
        seconds.append(process_time() - start)
    print(
        f"{title:32} median {median(seconds):.3f} s, worst {max(seconds):.2f} s, {refused} refused"
    )


if __name__ == "__main__":
    print(f"{len(TEXTS)} rules, Python {platform.python_version()}")
    in_force = twenty_rules()
    report("alone", [], [])
    report(f"{len(in_force)} in force, all known", in_force, in_force)
    report(f"{len(in_force)} in force, one hidden", in_force, in_force[1:])
