"""How well a bot works out three secret rules in five rounds of Mao Prime. It spoils them.

python benchmarks/learning.py [--sets 100] [--plot docs/images/learning.svg] [PART ...]
"""

import argparse
import platform
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, permutations
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from mao.bots.bot import Bot
from mao.engine.fitting import playable, scene_of_play
from mao.engine.step import scene_at
from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.laws import laws_of
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.model import events as e
from mao.model.apply import apply
from mao.model.records import AddedRule
from mao.model.settings import Difficulty
from mao.model.state import State
from mao.workshop.arena import PACE, BotTable, seated
from mao.workshop.invention import invent
from mao.workshop.vetting import vet

TESTS = Path(__file__).parent.parent / "tests"
SETUP = make_setup("mao")
ROUNDS, LATE = 5, (3, 4)
# `unlearning` is `regular` with its learning switched off.
LEARNER, RANDOM, UNLEARNING, KNOWER = "learner", "random", "unlearning", "knower"
SEATINGS = [(*three, KNOWER) for three in permutations((LEARNER, RANDOM, UNLEARNING))]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

# By what is counted, by whom, and in which round.
Tally = Counter[tuple[str, str, int]]


class RuleSet(NamedTuple):
    secret: tuple[str, ...]
    known: tuple[str, ...] = ()  # rules that the secret ones build on, which everybody is told


# Playing


def table_for(rules: RuleSet, seating: Sequence[str], seed: int, learner: str) -> BotTable:
    rng = Random(seed)
    added = [AddedRule(text) for text in rules.known]
    added += [AddedRule(text, known_by=(3,)) for text in rules.secret]
    kinds = {LEARNER: learner, RANDOM: "random"}
    bots = [
        Bot(kinds.get(who, "regular"), Random(rng.getrandbits(64)), PACE, who != UNLEARNING)
        for who in seating
    ]
    return BotTable(seated(SETUP, 4, range(4), added), bots, rng)


def applies_to(state: State, event: e.Event, known: int) -> int | None:
    """The seat that a secret rule applies to as this happens.

    One applies to a move that sets it off, to a turn in which it changes what its player could
    lay, and to a player on whom it lays a duty in any other way.
    """
    if isinstance(event, e.Owed):
        duty, deed, rule = event.duty, event.duty.charge.deed, event.duty.charge.rule
        is_own_move = deed.seat == duty.seat and deed.kind in ("play", "draw")
        return duty.seat if rule is not None and rule >= known and not is_own_move else None
    if not (isinstance(event, e.Played) or (isinstance(event, e.Drew) and not event.forced)):
        return None
    round, seat, first = state.round, event.seat, len(SETUP.sentences) + known
    assert round is not None
    laws, told = laws_of(state.sentences), laws_of(state.sentences[:first])
    if isinstance(event, e.Played):
        fired = laws.fire(t.Plays, scene_of_play(round, seat, event.laid.card, event.laid.acts_as))
    else:
        fired = laws.fire(t.Draws, scene_at(round, seat, None, None))
    rules = [rule for rule, _ in fired] + ([round.debt.rule] if round.debt else [])
    applies = any(laws.source[rule] >= first for rule in rules) or (
        playable(laws, round, seat, 52) != playable(told, round, seat, 52)
        if seat == round.turn
        else not told.has_jumps
    )
    return seat if applies else None


def happenings(
    rules: RuleSet, seating: Sequence[str], seed: int, learner: str = "regular"
) -> Iterator[tuple[str, str, int]]:
    table = table_for(rules, seating, seed, learner)
    for number in range(ROUNDS):
        state = table.state.copy()
        for event in table.play_round(dealer=(seed + number) % 4):
            if (seat := applies_to(state, event, len(rules.known))) is not None:
                yield "occasions", seating[seat], number
            apply(state, event)
            if isinstance(event, e.Penalised):
                yield "penalties", seating[event.seat], number
            elif isinstance(event, e.Won):
                yield "wins", seating[event.result.winner], number
        yield "rounds", "", number


def measure(sets: Iterable[RuleSet], tables: int, learner: str = "regular") -> list[Tally]:
    """A tally for each set. Its tables go on through the six ways to seat the three."""
    tallies = []
    for at, rules in enumerate(sets):
        seeds = range(at * tables, (at + 1) * tables)
        # Difficulties come in threes and dealers in fours, so the seating must not keep step.
        played = (happenings(rules, SEATINGS[(n + n // 6) % 6], n, learner) for n in seeds)
        tallies.append(Tally(chain.from_iterable(played)))
    return tallies


# The rules


def generated(count: int) -> list[RuleSet]:
    """Easy, medium and hard sets in turn."""
    sets = []
    for at in range(count):
        rng, texts = Random(at), list[str]()
        for _ in range(3):
            texts.append(write(invent(SETUP, texts, 4, rng, DIFFICULTIES[at % 3])))
        sets.append(RuleSet(tuple(texts)))
    return sets


def everyday_rules() -> list[RuleSet]:
    cases = tomllib.loads((TESTS / "cases/everyday-rules.toml").read_text("utf-8"))["case"]
    return [RuleSet((write(read(case["wordings"][0])),)) for case in cases]


def house_rules() -> list[RuleSet]:
    rules = tomllib.loads((TESTS / "language/house_rules.toml").read_text("utf-8"))["rule"]
    return [RuleSet((one["text"],), tuple(one.get("after", ()))) for one in rules if "text" in one]


def can_apply(rules: RuleSet) -> bool:
    """Bots make no remarks here, so a rule that only bans speech never applies to them."""
    return not all(
        isinstance(one, t.Ban | t.Honour) for one in t.sentences_in(parse(rules.secret[0]))
    )


def sets_of_three(rules: Sequence[RuleSet], count: int) -> list[RuleSet]:
    """Each rule comes up equally often. A set is only passed over if the table would refuse it."""
    rng, sets, bag = Random(0), list[RuleSet](), list[RuleSet]()
    while len(sets) < count:
        three = RuleSet(())
        while len(three.secret) < 3:
            joined = ((one, _joined(three, one)) for one in bag)
            if (found := next((pair for pair in joined if pair[1]), None)) is None:
                bag += rng.sample(rules, len(rules))
                continue
            bag.remove(found[0])
            three = found[1] or three
        sets.append(three)
    return sets


def _joined(rules: RuleSet, one: RuleSet) -> RuleSet | None:
    known = tuple(dict.fromkeys(rules.known + one.known))
    joined, before = RuleSet(rules.secret + one.secret, known), [*known, *rules.secret]
    if len({*known, *joined.secret}) < len(known) + len(joined.secret):
        return None
    shown = [*SETUP.sentences, *before]
    is_refused = vet(parse(one.secret[0]), SETUP, before, shown, 4, simulate=False) is not None
    return None if rules.secret and is_refused else joined


# The figures


def total(tally: Tally, what: str, who: str, rounds: Iterable[int] = LATE) -> int:
    return sum(tally[what, who, number] for number in rounds)


def rate(tally: Tally, who: str, rounds: Sequence[int] = LATE) -> float:
    """All of a bot's penalties, for each occasion on which a secret rule applied to it."""
    return total(tally, "penalties", who, rounds) / max(1, total(tally, "occasions", who, rounds))


def ratio(tally: Tally) -> float:
    return rate(tally, LEARNER) / (rate(tally, RANDOM) or 1)


def raw_ratio(tally: Tally) -> float:
    return total(tally, "penalties", LEARNER) / max(1, total(tally, "penalties", RANDOM))


def share_won(tally: Tally, who: str) -> float:
    return total(tally, "wins", who) / total(tally, "rounds", "")


def interval(tallies: Sequence[Tally], figure: Callable[[Tally], float]) -> tuple[float, ...]:
    """The figure and its 95% interval, by resampling whole sets."""
    figures = sorted(map(figure, _resampled(tuple(tuple(one.items()) for one in tallies))))
    return figure(sum(tallies, Tally())), figures[25], figures[974]


@cache
def _resampled(tallies: tuple[tuple[tuple[tuple[str, str, int], int], ...], ...]) -> list[Tally]:
    rng, samples = Random(0), [Tally() for _ in range(1000)]
    for sample in samples:
        for at, times in Counter(rng.choices(range(len(tallies)), k=len(tallies))).items():
            for key, count in tallies[at]:
                sample[key] += times * count
    return samples


def report(title: str, tallies: Sequence[Tally]) -> None:
    def line(name: str, figure: Callable[[Tally], float], form: str = ".3f") -> None:
        value, low, high = (format(one, form) for one in interval(tallies, figure))
        print(f"  {name:<44}{value:>7}  ({low} to {high})")

    whole = sum(tallies, Tally())
    rounds = total(whole, "rounds", "")
    won = sum(total(whole, "wins", who) for who in SEATINGS[0])
    print(f"{title}: {len(tallies)} sets, {rounds} fourth and fifth rounds, {rounds - won} cut off")
    for who in (LEARNER, RANDOM, KNOWER):
        line(f"penalties an occasion, {who}", lambda one, who=who: rate(one, who))
    line("learner's to random's (at most 0.2)", ratio)
    line("the same, counting penalties alone", raw_ratio)
    for who in (LEARNER, RANDOM, UNLEARNING, KNOWER):
        line(f"rounds won, {who}", lambda one, who=who: share_won(one, who), ".1%")
    line("learner's lead over unlearning", lambda one: _lead(one, UNLEARNING), ".1%")
    for who in (LEARNER, RANDOM):
        curve = " ".join(f"{rate(whole, who, (number,)):.3f}" for number in range(ROUNDS))
        print(f"  by round, {who}: {curve}", flush=True)


def _lead(tally: Tally, over: str) -> float:
    return share_won(tally, LEARNER) - share_won(tally, over)


def mauii(referee: str, tables: int) -> None:
    """Three newcomers and the dealer, who alone was told the seventeen."""
    kinds, tallies = ("regular", "random", "regular", "regular"), []
    for seed in range(tables):
        rng, tally = Random(seed), Tally()
        bots = [Bot(kind, Random(rng.getrandbits(64)), PACE) for kind in kinds]
        table = BotTable(seated(make_setup("mauii", {"referee": referee}), 4, [3]), bots, rng)
        for number in range(ROUNDS):
            for event in table.play_round(dealer=3, lead=(seed + number) % 4):
                if isinstance(event, e.Penalised):
                    what = "false calls" if event.charge.deed.kind == "call" else "penalties"
                    tally[what, (LEARNER, RANDOM, LEARNER, KNOWER)[event.seat], number] += 1
                    tally["calls upheld", LEARNER, number] += event.caller in (0, 2)
        tallies.append(tally)
    whole = sum(tallies, Tally())
    print(f"Mauii, {referee}: {tables} tables; for one bot, in each round")
    rows = [("penalties", LEARNER), ("penalties", RANDOM)]
    rows += [("calls upheld", LEARNER), ("false calls", LEARNER)] * (referee == "players")
    for what, who in rows:
        each = tables * (2 if who == LEARNER else 1)
        curve = " ".join(f"{whole[what, who, number] / each:.2f}" for number in range(ROUNDS))
        print(f"  {what}, {who}: {curve}")
    value, low, high = (one / 2 for one in interval(tallies, raw_ratio))
    print(f"  learner's penalties to random's, late: {value:.3f} ({low:.3f} to {high:.3f})")


def cost(sets: Sequence[RuleSet]) -> None:
    """What learning adds to following a table, move by move and from a history."""
    seconds, moves = Counter[tuple[bool, bool]](), 0
    for seed, rules in enumerate(sets):
        table, seen = table_for(rules, SEATINGS[0], seed, "regular"), []
        observe = table.bots[0].observe
        table.bots[0].observe = lambda *news, o=observe, seen=seen: (seen.append(news), o(*news))
        while sum(len(notices) for _, notices, _ in seen) < 2000:
            played = table.play_round(len(seen) % 4)
            moves += sum(isinstance(event, e.Played | e.Drew) for event in played)
        history = [notice for _, notices, _ in seen for notice in notices][-2000:]
        for learns in (True, False):
            for is_history, shown in ((False, seen), (True, [(seen[-1][0], history, 0, True)])):
                bot, began = Bot("regular", Random(0), PACE, learns), process_time()
                for news in shown:
                    bot.observe(*news)
                seconds[learns, is_history] += process_time() - began
    extra = 1000 * (seconds[True, False] - seconds[False, False]) / moves
    print(f"Learning costs {extra:.2f} ms a move.", end=" ")
    print(f"Catching up on 2,000 notices takes {1000 * seconds[True, True] / len(sets):.0f} ms.")


# The plot

_COLOURS = ("#2f81d6", "#1f9e6e", "#d1731c")  # each stands out on white and on near black


def plot(curves: dict[str, list[Tally]]) -> str:
    top = max(rate(sum(one, Tally()), RANDOM, (n,)) for one in curves.values() for n in range(5))
    ticks = int(top / 0.2) + 1

    def point(number: int, value: float) -> str:
        return f"{60 + 95 * number},{250 - 210 * value / (0.2 * ticks):.1f}"

    parts = [
        '<text x="20" y="20">Penalties for each occasion on which a secret rule applied</text>'
    ]
    for tick in range(ticks + 1):
        y = float(point(0, 0.2 * tick).split(",")[1])
        parts.append(f'<path d="M50,{y}H450" stroke="#808890" opacity=".25"/>')
        parts.append(f'<text x="42" y="{y + 4}" text-anchor="end">{0.2 * tick:.1f}</text>')
    for number in range(ROUNDS):
        label = f"round {number + 1}"
        parts.append(f'<text x="{60 + 95 * number}" y="272" text-anchor="middle">{label}</text>')
    for at, (title, tallies) in enumerate(curves.items()):
        colour = _COLOURS[at]
        for who, dashes in ((LEARNER, "none"), (RANDOM, "5 5")):
            rows = [
                interval(tallies, lambda one, who=who, number=number: rate(one, who, (number,)))
                for number in range(ROUNDS)
            ]
            middle, low, high = (
                [*map(point, range(ROUNDS), row)] for row in zip(*rows, strict=True)
            )
            if who == LEARNER:
                band = " ".join(low + high[::-1])
                parts.append(f'<polygon points="{band}" fill="{colour}" opacity=".18"/>')
            parts.append(
                f'<polyline points="{" ".join(middle)}" fill="none" stroke="{colour}"'
                f' stroke-width="2" stroke-dasharray="{dashes}"/>'
            )
        parts.append(f'<text x="470" y="{60 + 22 * at}" fill="{colour}">{title}</text>')
    for y, name, dashes in ((150, "random", "5 5"), (172, "learner", "none")):
        parts.append(
            f'<path d="M470,{y - 4}h25" stroke="#808890" stroke-width="2"'
            f' stroke-dasharray="{dashes}"/><text x="503" y="{y}">{name}</text>'
        )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 285" width="600" role="img"'
        ' font-family="sans-serif" font-size="14" fill="#78818b">\n'
        "<title>Penalties by round, for a learner and for a bot that does not learn</title>\n"
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help="generated, everyday, house, novice, mauii or cost"
    )
    parser.add_argument(
        "--sets", type=int, default=100, help="generated ones; the rest go in proportion"
    )
    parser.add_argument("--tables", type=int, default=1, help="for each set")
    parser.add_argument("--plot", type=Path, help="write the learning curve here, as SVG")
    args = parser.parse_args()
    parts = args.parts or ("generated", "everyday", "house", "novice", "mauii", "cost")
    curves: dict[str, list[Tally]] = {}
    made = generated(args.sets) if {"generated", "novice"} & set(parts) else []
    if "generated" in parts:
        tallies = curves["generated rules"] = measure(made, args.tables)
        report("Generated", tallies)
        for at, difficulty in enumerate(DIFFICULTIES):
            report(f"Generated, {difficulty}", tallies[at::3])
    for part, load, share in (("everyday", everyday_rules, 34), ("house", house_rules, 38)):
        if part in parts:
            rules = load()
            for one in rules:
                if not can_apply(one):
                    print(f"Left out, as it never applies: {one.secret[0]}")
            rules = list(filter(can_apply, rules))
            tallies = curves[f"{part} rules"] = measure(
                sets_of_three(rules, args.sets * share // 100), args.tables
            )
            report(f"{len(rules)} {part} rules", tallies)
    if "novice" in parts:
        report(
            "Generated, with novice as the learner",
            measure(made[: args.sets * 15 // 100], 1, "novice"),
        )
    for referee in ("auto", "players") if "mauii" in parts else ():
        mauii(referee, args.sets // 10)
    if "cost" in parts:
        cost(generated(3))
    if args.plot:
        args.plot.write_text(plot(curves), encoding="utf-8")
    print(f"{process_time():.0f} CPU seconds, Python {platform.python_version()}")


if __name__ == "__main__":
    main()
