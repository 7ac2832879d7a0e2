import json
import socket
from urllib.parse import urlsplit

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from mao.server import connection, pool
from mao.server.limits import LARGEST_FRAME, NO_LIMITS
from mao.server.wire import LARGEST_MESSAGE
from tests.server.conftest import closing_words, hosted, limited


def with_ben(server):
    anna = server.open_table()
    ben = server.http.post(f"api/tables/{anna['table']}/seats", json={"name": "Ben"}).json()
    return anna, ben


@limited(messages=1)
@pytest.mark.parametrize("noise", ['{"type": "ping"}', '{"type": "typing"}', "{"])
def test_a_seat_has_one_allowance_for_all_its_sockets_and_all_it_sends(server, noise):
    anna, ben = with_ben(server)
    first, second = server.sit(**anna), server.sit(**anna)
    for _ in range(14):
        first.socket.send(noise)
    first.socket.send(json.dumps({"type": "save", "id": "last"}))
    while first.receive("refused", "saved")["id"] != "last":
        pass
    assert any("too much at once" in second.ask("save").get("reason", "") for _ in range(3))
    assert server.sit(**ben).ask("save")["type"] == "saved"
    assert server.sit(**anna).greeting["type"] == "welcome"


@limited(messages=1)
@pytest.mark.parametrize("has_said_hello", [True, False])
def test_whoever_floods_on_is_disconnected(server, has_said_hello):
    table = server.open_table()["table"]
    client = server.sit(table) if has_said_hello else server.socket(table)
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(100):
            client.socket.send("{")
        client.receive()
    assert closed.value.rcvd.code == 1008 and "too much" in closed.value.rcvd.reason


def test_a_flood_of_control_frames_is_cut_off(server):
    client = server.sit(**server.open_table())
    with pytest.raises(ConnectionClosed):
        for _ in range(5000):
            client.socket.pong()
        client.receive()


@limited(seat_sockets=2, onlookers=1)
def test_a_seats_newest_socket_always_gets_in_and_onlookers_wait(server):
    ticket = server.open_table()
    assert server.sit(ticket["table"]).greeting["type"] == "welcome"
    assert server.sit(ticket["table"]).greeting["why"] == "crowded"
    oldest, middle, newest = (server.sit(**ticket) for _ in range(3))
    assert "other windows" in oldest.receive("goodbye")["reason"]
    assert middle.ask("save")["type"] == newest.ask("save")["type"] == "saved"


@limited(address_sockets=2, sockets=3)
def test_sockets_are_counted_for_each_address_and_in_all(server):
    ticket, elsewhere = server.open_table(), {"source_address": ("127.0.0.3", 0)}
    first = server.sit(**ticket)
    server.sit(**ticket)
    code, reason = closing_words(server.socket(ticket["table"]))
    assert code == 1013 and "your network" in reason
    server.sit(ticket["table"], **elsewhere)
    assert "server is full" in closing_words(server.socket(ticket["table"], **elsewhere))[1]
    first.socket.close()
    server.http.get("healthz")
    assert server.sit(**ticket).greeting["type"] == "welcome"


def test_a_socket_that_never_says_hello_is_closed(server, monkeypatch):
    monkeypatch.setattr(connection, "HELLO_SECONDS", 0.05)
    assert "Begin with a hello" in closing_words(server.socket("any"))[1]


def test_a_message_that_is_too_large_is_refused_or_closes_its_socket(server):
    anna = server.sit(**server.open_table())
    assert anna.ask("read", text="x" * LARGEST_MESSAGE)["reason"] == "That message is too large."
    anna.socket.send(b'"\xff"', text=True)
    assert "not understood" in anna.receive("refused")["reason"]
    anna.socket.socket.sendall(b"\x81\xff" + (LARGEST_FRAME + 1).to_bytes(8) + bytes(4))
    code, reason = closing_words(anna)
    assert code == 1009 and str(LARGEST_FRAME) in reason


@hosted(limits=NO_LIMITS)
def test_a_client_that_stops_reading_is_dropped_and_counts_as_away(server):
    ticket, bens = with_ben(server)
    anna, url = server.sit(**ticket), urlsplit(server.url)
    ben = ClientProtocol(parse_uri(f"ws://{url.netloc}/api/tables/{bens['table']}/socket"))
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2000)
        deaf.settimeout(20)
        deaf.connect((url.hostname, url.port))
        ben.send_request(ben.connect())
        deaf.sendall(b"".join(ben.data_to_send()))
        ben.receive_data(deaf.recv(2000))

        def send(message):
            ben.send_text(json.dumps(message).encode())
            deaf.sendall(b"".join(ben.data_to_send()))

        send({"type": "hello", "token": bens["token"]})
        while not anna.view["seats"][1]["connected"]:
            anna.receive("update")
        with pytest.raises(ConnectionError):
            for _ in range(1000):  # each refusal quotes the key, so this asks for 20 MB
                send({"type": "ping", "x" * 20_000: 1})
                assert anna.ask("save")["type"] == "saved"
    while anna.view["seats"][1]["connected"]:
        anna.receive("update")


def test_a_busy_pool_is_not_an_actions_outcome(server, monkeypatch):
    async def busy(*_, **__):
        raise pool.Busy("Try again.")

    async def invent(*_, **__):
        return "When you play a five, skip the next player."

    monkeypatch.setattr(pool.Pool, "run", invent)
    anna = server.sit(**server.open_table("mao", bots=1, start=True))
    with monkeypatch.context() as patch:
        patch.setattr(pool.Pool, "run", busy)
        assert anna.ask("act", id="tap", action={"type": "take_rule"})["reason"] == "Try again."
    assert anna.ask("act", id="tap", action={"type": "take_rule"})["type"] == "done"
