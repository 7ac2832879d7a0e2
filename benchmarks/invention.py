"""Made-up rules in real rounds: how often they fire, whether they pass vetting, and their variety.

Each set is built as a solo game builds it, one rule on top of the last. After each rule, bots that
know them all play rounds through the engine, and the newest rule's firings are counted. At the end
of a set, so are those of the earlier rules, which later ones may have made rarer.
"""

import argparse
import platform
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from time import process_time
from typing import get_args

from mao.bots.bot import Bot
from mao.engine.fitting import scene_of_play
from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.laws import Laws, laws_of
from mao.language.printer import write
from mao.model import events as e
from mao.model.apply import apply
from mao.model.records import AddedRule
from mao.model.settings import Difficulty, Setup
from mao.workshop.arena import PACE, BotTable, seated
from mao.workshop.invention import invent
from mao.workshop.invention.dry_run import dry_run
from mao.workshop.invention.fitness import swayed
from mao.workshop.vetting import vet


@dataclass
class Tally:
    rules: list[t.Rule] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    vetted: int = 0
    when_new: list[float] = field(default_factory=list)  # firings a round, for each rule
    at_the_end: list[float] = field(default_factory=list)
    lengths: list[float] = field(default_factory=list)  # moves a round, for each whole set


def play(setup: Setup, added: list[str], players: int, rounds: int, rng: Random):
    """The firings of each added rule, and the moves, in an average round."""
    state = seated(setup, players, range(players), [AddedRule(text) for text in added])
    bots = [Bot("regular", Random(rng.random()), PACE, learns=False) for _ in range(players)]
    table, state = BotTable(state, bots, rng), state.copy()
    laws, first = laws_of(state.sentences), len(setup.sentences)
    without = {
        at: Laws(laws.rules[:at] + laws.rules[at + 1 :])
        for at, rule in enumerate(laws.rules)
        if at >= first and isinstance(rule, t.Fit)
    }
    firings, moves = Counter(), 0
    for number in range(rounds):
        for event in table.play_round(dealer=number % players):
            is_play = isinstance(event, e.Played)
            if is_play or (isinstance(event, e.Drew) and not event.forced):
                moves += 1
                card = event.laid.card if is_play else None
                scene = scene_of_play(
                    state.round, event.seat, card, (is_play and event.laid.acts_as) or None
                )
                if not is_play:
                    scene.held, scene.hand = scene.held + event.cards[-1:], scene.hand + 1
                fired = laws.fire(t.Plays if is_play else t.Draws, scene)
                firings.update({at for at, one in fired if scene.hand or isinstance(one, t.Duty)})
                for at, others in without.items():
                    firings[at] += swayed(others, laws, scene)
            apply(state, event)
    return [firings[first + at] / rounds for at in range(len(added))], moves / rounds


def measure(setup: Setup, difficulty: Difficulty, options: argparse.Namespace) -> Tally:
    tally, players = Tally(), options.players
    for seed in range(options.sets):
        rng, added = Random(f"{difficulty} {seed}"), []
        for count in range(1, options.rules + 1):
            dry_run.cache_clear()
            start = process_time()
            rule = invent(setup, added, players, rng, difficulty)
            tally.seconds.append(process_time() - start)
            tally.vetted += vet(rule, setup, added, [*setup.sentences, *added], players) is None
            tally.rules.append(rule)
            added.append(write(rule))
            if options.rounds:
                firings, length = play(setup, added, players, options.rounds, Random(seed))
                tally.when_new.append(firings[-1])
                if options.verbose:
                    print(f"{firings[-1]:5.1f} {length:4.0f}  {added[-1]}")
                if count == options.rules:
                    tally.at_the_end += firings
                    tally.lengths.append(length)
    return tally


def interval(values: list[float]) -> str:
    return f"{mean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def consequence(rule: t.Rule) -> str:
    if isinstance(rule, t.Fit):
        return rule.verdict
    outcome = rule.then[0]
    return f"{type(getattr(outcome, 'words', outcome)).__name__} {getattr(outcome, 'who', '')}"


def report(difficulty: Difficulty, tally: Tally) -> None:
    rules = tally.rules
    cues = {(getattr(rule, "trigger", None) or rule.kind, rule.condition) for rule in rules}
    sorts = Counter(map(consequence, rules))
    print(f"{difficulty}: {len(rules)} rules, {tally.vetted} pass vetting")
    for title, firings in (("when new", tally.when_new), ("at the end", tally.at_the_end)):
        if firings:
            rare = sum(one < 2 for one in firings)
            print(f"  firings a round {title}: {interval(firings)}, {rare} under two")
    if tally.lengths:
        print(f"  moves a round with a whole set: {interval(tally.lengths)}")
    print(
        f"  {len(set(rules))} different, with {len(cues)} cues and {len(sorts)} consequences,"
        f" the commonest in {max(sorts.values()) / len(rules):.0%}"
    )
    print(f"  time: median {median(tally.seconds):.2f} s, worst {max(tally.seconds):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="crack")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--sets", type=int, default=12)
    parser.add_argument("--rules", type=int, default=6, help="in each set")
    parser.add_argument("--rounds", type=int, default=30, help="after each rule; 0 only times")
    parser.add_argument("--verbose", action="store_true", help="print each rule")
    options = parser.parse_args()
    setup = make_setup(options.game)
    print(f"{setup.title}, {options.players} players, Python {platform.python_version()}")
    if options.rounds:
        length = play(setup, [], options.players, 10 * options.rounds, Random(0))[1]
        print(f"moves a round with no added rule: {length:.1f}")
    for difficulty in get_args(Difficulty):
        report(difficulty, measure(setup, difficulty, options))
