import asyncio
import gc
import weakref

from mao.server import sweeping


class Knot:
    def __init__(self, size):
        self.itself, self.load = self, [[] for _ in range(size)]


def test_garbage_is_collected_whether_it_dies_young_or_old(monkeypatch):
    monkeypatch.setattr(sweeping, "MUCH", 10_000)

    async def steps(count):
        for _ in range(count):
            await asyncio.sleep(0)

    async def main():
        task = asyncio.create_task(sweeping.sweep(0))
        await steps(2)
        young, knot = weakref.ref(Knot(0)), Knot(20_000)
        await steps(2)
        old, knot = weakref.ref(knot), None
        await steps(2)
        assert young() is None and old() is not None
        await steps(sweeping.STEPS_BETWEEN_LOOKS)
        assert old() is None
        task.cancel()

    gc.disable()
    try:
        asyncio.run(main())
    finally:
        gc.unfreeze()
        gc.enable()
