"""The peers' side of arena.py, run by an interpreter that has peers.txt installed.

For each line "PEER ROUNDS SEED" it plays with four random players, then prints moves and CPU time.
"""

import sys
import time
from random import Random

import pyspiel
from rlcard.games.uno.game import UnoGame

UNO = UnoGame(num_players=4)
EIGHTS = pyspiel.load_game("crazy_eights", {"players": 4})
TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def rlcard(rounds, seed):
    """The bare game, with no environment around it and no encoding of states."""
    roll, moves = Random(seed).random, 0
    UNO.np_random.seed(seed)
    for _ in range(rounds):
        state, _ = UNO.init_game()
        while not UNO.is_over():
            legal = state["legal_actions"]
            state, _ = UNO.step(legal[int(roll() * len(legal))])
            moves += 1
    return moves


def openspiel(rounds, seed):
    """With one pack every card is as likely as the next, so chance too picks any legal action."""
    roll, moves = Random(seed).random, 0
    for _ in range(rounds):
        state = EIGHTS.new_initial_state()
        while (player := state.current_player()) != TERMINAL:
            legal = state.legal_actions()
            state.apply_action(legal[int(roll() * len(legal))])
            moves += player >= 0
    return moves


for line in sys.stdin:
    peer, rounds, seed = line.split()
    began = time.process_time()
    moves = {"rlcard": rlcard, "openspiel": openspiel}[peer](int(rounds), int(seed))
    print(moves, time.process_time() - began, flush=True)
