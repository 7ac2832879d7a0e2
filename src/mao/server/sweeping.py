"""Collecting garbage in small steps.

Left to itself, Python goes through every table and socket in one go, many times a minute, and a
thousand tables then stand still for a tenth of a second or more. So the young objects are looked at
often and the survivors set aside, and those are gone through only when memory has grown.
"""

import asyncio
import gc
import sys
from typing import Final

STEP_SECONDS: Final = 0.25
STEPS_BETWEEN_LOOKS: Final = 40
CALM_LOOKS: Final = 30  # so many must pass before a little growth is worth a stop
LITTLE: Final = 1.25
MUCH: Final = 3_000_000  # blocks, or about 250 MB


async def sweep(step_seconds: float = STEP_SECONDS) -> None:
    gc.freeze()
    blocks, looks = sys.getallocatedblocks(), 0
    while True:
        for _ in range(STEPS_BETWEEN_LOOKS):
            await asyncio.sleep(step_seconds)
            gc.collect(1)
            gc.freeze()
        now, looks = sys.getallocatedblocks(), looks + 1
        if now > blocks + MUCH or (looks >= CALM_LOOKS and now > blocks * LITTLE):
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            blocks, looks = sys.getallocatedblocks(), 0
