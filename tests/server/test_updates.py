import json

import msgspec
import pytest

from mao.model import actions as a
from mao.server import wire
from mao.server.updates import update_between
from tests.support.tables import Evening


@pytest.mark.parametrize("game", ["maumau", "mauii", "mao"])
def test_an_update_holds_just_the_keys_that_differ(game):
    evening = Evening(game, people=2, bots=2, turn_seconds=10)
    evening.act(0, a.Start())
    evening.wait(15 * 60)
    kinds = set()
    pairs = [list(zip(s.messages, s.messages[1:], strict=False)) for s in evening.screens.values()]
    for turns in zip(*pairs, strict=False):  # seat after seat, as a table tells them
        for (before, _, _), (after, notices, now) in turns:
            old, new = (json.loads(msgspec.json.encode(view)) for view in (before, after))
            changes = {key: value for key, value in new.items() if value != old[key]}
            whole = json.loads(msgspec.json.encode(wire.Update(7, now, changes, notices)))
            assert json.loads(update_between(before, after, notices, 7, now)) == whole
            kinds.add(frozenset(changes))
    assert {"seats", "round"} in kinds
    assert any("phase" in kind for kind in kinds)
