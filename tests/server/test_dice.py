from collections import Counter
from random import Random

from mao.server.dice import SystemDice


def test_every_order_is_as_likely_as_any_other(monkeypatch):
    monkeypatch.setattr("random._urandom", Random(1).randbytes)
    orders = Counter()
    for _ in range(12_000):
        SystemDice().shuffle(cards := list("abcd"))
        orders["".join(cards)] += 1
    assert len(orders) == 24
    assert 420 < min(orders.values()) <= max(orders.values()) < 580


def test_a_shuffle_owes_nothing_to_a_seed():
    packs = [list(range(52)), list(range(52))]
    for pack in packs:
        SystemDice(1).shuffle(pack)
    assert packs[0] != packs[1]
    assert sorted(packs[0]) == list(range(52))
