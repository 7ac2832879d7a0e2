"""Any message at all, at any moment: never a traceback, and never a stuck table."""

import json
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec import inspect as shapes

from mao.model.cards import PACKS
from mao.server import wire
from tests.support.careful import careful_move, start_round
from tests.support.tables import Evening
from tests.support.wired import TABLE, Wired, stand_in_for_threads

PEOPLE = 3
NUMBERS = [0, 0, 1, 1, 2, 3, -1, 4, 99, 2**31, 2**63, -(2**63), 10**30]
TEXTS = [
    *("", " ", "pass", "point of order", "end point of order", "spade", "knock", "Bad etiquette"),
    *("fives skip", "When you play a five, knock.", "play 7h", "draw say pass", "call ²", "give"),
    *("\x00", "\ud800", "\u202e", "İß", "🂡" * 41, "<b>", "%s{0}", "9" * 399, "a " * 150, '"', "0H"),
    *("turn_seconds", "bot_seconds", "grace_seconds", "referee", "players", "hand_size", "preset"),
    *("M-ABC", "hard", "maumau", "crack"),
]
RUBBISH = [None, True, -0.5, 1e308, "x", [], {}, [[]], {"type": "play"}]

shape_of = cache(shapes.type_info)


def sample(shape, rng):
    """Mostly of the right type, so that it gets past the decoder."""
    if rng.random() < 0.01:
        return rng.choice(RUBBISH)
    match shape:
        case shapes.Metadata(type=inner):
            return sample(inner, rng)
        case shapes.UnionType(types):
            return sample(rng.choice(types), rng)
        case shapes.StructType(fields=fields, tag=tag):
            wanted = [one for one in fields if one.required or rng.random() < 0.4]
            return {one.name: sample(one.type, rng) for one in wanted} | (
                {"type": tag} if tag else {}
            )
        case shapes.LiteralType(values):
            return rng.choice(values)
        case shapes.StrType():
            return rng.choice(TEXTS if rng.random() < 0.7 else PACKS[52])
        case shapes.IntType() | shapes.FloatType():
            return rng.choice(NUMBERS)
        case shapes.BoolType():
            return rng.random() < 0.5
        case shapes.VarTupleType(item):
            return [sample(item, rng) for _ in range(rng.choice((0, 1, 2, 40)))]
        case shapes.DictType(key, value):
            return {str(sample(key, rng)): sample(value, rng) for _ in range(rng.choice((1, 1, 3)))}
    assert isinstance(shape, shapes.NoneType), shape
    return None


def any_message(rng, number):
    shape = shape_of(wire.Act if rng.random() < 0.6 else wire.ClientMessage)
    message = sample(shape, rng)
    if isinstance(message, dict) and "id" in message and rng.random() < 0.95:
        message["id"] = f"fuzz {number}"
    text = json.dumps(message)
    cut = rng.randrange(len(text))
    return text if rng.random() < 0.95 else text[:cut] + rng.choice(("", "}", "\0" + text[cut:]))


def sensible_move(wired, clients, rng, id):
    """Gives False if nobody who is connected has anything to do."""
    state = wired.state
    if state.phase in ("over", "lobby"):
        wanted = "play_again" if state.phase == "over" else "start"
        wanted = "add_bot" if len(state.seated) < 2 else wanted
        seat, action = state.host, {"type": wanted}
    elif move := careful_move(state, rng):
        seat, action = move[0], msgspec.to_builtins(move[1])
    else:
        return False
    clients[seat].send({"type": "act", "id": id, "action": action})
    return True


@pytest.mark.parametrize(
    ("game", "referee"), [("maumau", "guided"), ("mauii", "players"), ("mao", "auto")]
)
@pytest.mark.parametrize("seed", range(2))
def test_no_message_breaks_a_table(game, referee, seed, tmp_path, monkeypatch, caplog):
    stand_in_for_threads(monkeypatch)
    rng = Random(f"{game} {seed}")
    evening = Evening(game, PEOPLE, bots=seed, referee=referee, hand_size=2)
    if seed:
        start_round(evening)
    with Wired(evening.entries, tmp_path / "tables.db") as wired:
        clients = {seat: wired.connect(seat) for seat in (*range(PEOPLE), None)}
        for number in range(400):
            seat, text = rng.choice(list(clients)), any_message(rng, number)
            if len(wired.state.people) == 1 and '"remove"' in text:
                continue
            (wired.connect("no hello") if rng.random() < 0.03 else clients[seat]).send(text)
            if rng.random() < 0.15 and not sensible_move(wired, clients, rng, f"sense {number}"):
                wired.wait(9)
        won = wired.state.rounds_won
        for number in range(2000):
            if wired.state.rounds_won > won:
                break
            if not sensible_move(wired, clients, rng, f"finish {number}"):
                wired.wait(3)
        assert wired.state.rounds_won > won
        assert all(clients[seat].is_open for seat in wired.state.people)
        answers = [json.loads(text)["type"] for one in clients.values() for text in one.received]
        assert answers.count("done") > 50 and answers.count("refused") > 50
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_no_request_breaks_the_server(tmp_path, monkeypatch, caplog):
    stand_in_for_threads(monkeypatch)
    rng, statuses = Random(1), set()
    bodies = {"": wire.NewTable, f"/{TABLE}/seats": wire.NewSeat, f"/{TABLE}/claims": wire.NewClaim}
    bodies |= {f"/{TABLE}/standing": wire.Token, f"/{TABLE}/claims/withdraw": wire.Token}
    with Wired(Evening("mao").entries, tmp_path / "tables.db") as wired:
        for path, kind in [*bodies.items(), ("", wire.NewTable)] * 40:
            body = sample(shape_of(kind), rng)
            if kind is wire.NewTable and isinstance(body, dict):
                body["game"] = rng.choice(("maumau", "mao", "crack"))
            status, answer = wired.request(f"api/tables{path}", json.dumps(body).encode())
            assert status == 200 or json.loads(answer)["reason"]
            statuses.add(status)
    assert statuses == {200, 400, 409}
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
