import json
from random import Random

import msgspec
import pytest
from jsonschema import Draft202012Validator, ValidationError

from tests.support.careful import careful_move, start_round
from tests.support.tables import Evening
from tests.support.wired import Wired, stand_in_for_threads
from tools.wire_schema import PUBLISHED, published


def validator(name):
    whole = json.loads(PUBLISHED.read_text("utf-8"))
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": whole["$defs"]})


def test_the_published_schema_is_that_of_the_messages():
    is_current = PUBLISHED.read_text("utf-8") == published()
    assert is_current, "Run: python tools/wire_schema.py --publish"


def test_what_is_sent_in_a_round_keeps_to_it(tmp_path, monkeypatch):
    stand_in_for_threads(monkeypatch)
    evening, rng = Evening("maumau", hand_size=1, rounds=1), Random(1)
    start_round(evening)
    with Wired(evening.entries, tmp_path / "tables.db") as wired:
        clients = [wired.connect(seat) for seat in (0, 1)]
        while wired.state.phase == "round":
            seat, action = careful_move(wired.state, rng)
            message = {
                "type": "act",
                "id": str(rng.random()),
                "action": msgspec.to_builtins(action),
            }
            validator("ClientMessage").validate(json.loads(json.dumps(message)))
            clients[seat].send(message)
        for asked in ({"type": "open_notebook"}, {"type": "replay", "number": 1}, {"type": "fly"}):
            clients[0].send(asked | {"id": asked["type"]})
        received = [json.loads(text) for text in clients[0].received]
    each_kind = {message["type"]: message for message in received}
    assert set(each_kind) >= {"welcome", "update", "notebook", "replayed", "refused"}
    for message in each_kind.values():
        validator("ServerMessage").validate(message)
    with pytest.raises(ValidationError):
        validator("ServerMessage").validate(each_kind["update"] | {"changes": {"phase": "tea"}})
