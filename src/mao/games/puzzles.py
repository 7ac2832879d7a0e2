"""A puzzle's code: a difficulty's initial and any word. The rules and deals follow from it."""

import re
from random import Random
from typing import Final, get_args

from mao.model.errors import Malformed
from mao.model.settings import Difficulty

# For codes that people read out: no vowels, so that they spell nothing, and no digits, so that a
# phone's keyboard stays as it is.
CODE_LETTERS: Final = "BCDFGHJKMNPQRSTVWXZ"

_DIFFICULTIES: Final[dict[str, Difficulty]] = {d[0].upper(): d for d in get_args(Difficulty)}
_CODE: Final = re.compile(r"([EMH])(?:\s*[-‐–—]\s*|\s+)([A-Z0-9]{1,20})")
_FRESH_LENGTH: Final = 5


def puzzle_code(asked: str, rng: Random) -> str:
    """The code as it is written or, for the name of a difficulty, a fresh one."""
    asked = asked.strip().upper()
    if asked.lower() in _DIFFICULTIES.values():
        return f"{asked[0]}-{''.join(rng.choices(CODE_LETTERS, k=_FRESH_LENGTH))}"
    if found := _CODE.fullmatch(asked):
        return f"{found[1]}-{found[2]}"
    raise Malformed("A puzzle's code is E, M or H, a hyphen, and up to 20 letters or digits.")


def difficulty_of(code: str) -> Difficulty:
    return _DIFFICULTIES[code[0]]


def dice_for_rule(code: str, rules_before: int) -> Random:
    return Random(f"{code}/rule/{rules_before}")


def dice_for_deal(code: str, rounds_before: int) -> Random:
    return Random(f"{code}/deal/{rounds_before}")
