"""The system's randomness, for tables that have no seed."""

from array import array
from collections.abc import MutableSequence
from random import SystemRandom
from typing import Any


class SystemDice(SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """By random keys, which takes one system call in place of one for each card."""
        keys = array("Q", self.randbytes(8 * len(x)))
        x[:] = [x[at] for at in sorted(range(len(x)), key=keys.__getitem__)]
