"""`mao arena`."""

import time

import msgspec

from mao.games.setup import make_setup
from mao.workshop.arena import arena


def print_arena(
    game: str, seats: list[str], rounds: int, seed: int | None, rules: list[str], as_json: bool
) -> None:
    make_setup(game)  # builds the grammar, which is start-up and not play
    began = time.perf_counter()
    result = arena(game, seats, rounds, seed, rules)
    seconds = time.perf_counter() - began
    if as_json:
        print(msgspec.json.encode(msgspec.to_builtins(result) | {"seconds": seconds}).decode())
        return
    print(f"{'seat':<5}{'bot':<9}{'wins':>7}{'share':>7}{'penalties':>11}")
    for seat, kind in enumerate(seats):
        wins = result.wins[seat]
        print(f"{seat:<5}{kind:<9}{wins:>7}{wins / rounds:>7.0%}{result.penalties[seat]:>11}")
    print(f"{result.rounds} rounds and {result.moves} moves in {seconds:.1f} s")
