import json
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from starlette.requests import HTTPConnection

from mao.server import doorman, hurrying, limits
from mao.server.addresses import LOOPBACK, address_of, read_proxies, usual_proxies
from mao.server.limits import Allowance, Allowances, Limits
from mao.server.reach import Reach
from tests.server.conftest import closing_words, hosted, limited

ROUTES = [
    ("GET", "", None),
    ("POST", "/seats", {"name": "Eve"}),
    ("POST", "/claims", {"seat": 0}),
    ("POST", "/claims/withdraw", {"token": "wrong"}),
    ("POST", "/standing", {"token": "wrong"}),
    ("GET", "/invite", None),
    ("POST", "/invite/open", {}),
    ("GET", "/qr.svg", None),
]


def request(peer="127.0.0.1", *headers):
    lines = [(name.encode(), value.encode()) for name, value in headers]
    return HTTPConnection({"type": "http", "client": (peer, 1), "headers": lines})


@pytest.mark.parametrize(
    ("peer", "forwarded", "trusted", "address"),
    [
        ("192.0.2.1", ["192.0.2.9"], "127.0.0.1", "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.9"], "none", "127.0.0.1"),
        ("127.0.0.1", [], "127.0.0.1", "127.0.0.1"),
        ("127.0.0.1", ["192.0.2.66, 192.0.2.9"], "127.0.0.1", "192.0.2.9"),
        ("127.0.0.1", ["192.0.2.66", "192.0.2.9"], "127.0.0.1", "192.0.2.9"),
        ("127.0.0.1", ["127.0.0.1, 192.0.2.9"], "127.0.0.1", "192.0.2.9"),
        ("127.0.0.1", ["192.0.2.66,192.0.2.9, 10.1.2.3"], "127.0.0.1 10.0.0.0/8", "192.0.2.9"),
        ("127.0.0.1", ["192.0.2.66, nonsense"], "127.0.0.1", "127.0.0.1"),
        ("::ffff:127.0.0.1", ["192.0.2.9:4711"], "127.0.0.1", "192.0.2.9"),
        ("::1", ["[2001:db8:0:1:2:3:4:5]:4711"], "::1", "2001:db8:0:1::/64"),
        ("2001:db8:0:1::9", [], "none", "2001:db8:0:1::/64"),
        ("::ffff:192.0.2.9", [], "none", "192.0.2.9"),
    ],
)
def test_only_a_trusted_proxy_can_name_a_visitor(peer, forwarded, trusted, address):
    asked = request(peer, *(("x-forwarded-for", line) for line in forwarded))
    assert address_of(asked, read_proxies(trusted.split())) == address


def test_the_loopback_is_believed_only_behind_https():
    assert usual_proxies("https://cards.example/") == LOOPBACK
    assert usual_proxies("http://cards.example:8626/") == usual_proxies(None) == ()


@pytest.mark.parametrize(
    ("public", "host", "origin", "is_allowed"),
    [
        (None, "192.0.2.1:8626", "http://192.0.2.1:8626", True),
        (None, "192.0.2.1:8626", "http://192.0.2.1:8000", False),
        (None, "192.0.2.1:8626", "http://192.0.2.1", False),
        (None, "[::1]:8626", "http://[::1]:8626", True),
        (None, "cards.example", "https://cards.example", True),
        (None, "cards.example", "http://cards.example:443", False),
        (None, "cards.example", "ftp://cards.example", False),
        (None, "", "null", False),
        (None, "cards.example", "http://cards.example:x", False),
        ("https://cards.example/mao/", "127.0.0.1:8626", "https://CARDS.example:443", True),
        ("https://cards.example/mao/", "127.0.0.1:8626", "http://cards.example", False),
        ("https://cards.example/mao/", "cards.example", "http://cards.example", False),
        ("https://cards.example/mao/", "cards.example", "https://cards.example:8443", False),
        ("https://cards.example/mao/", "cards.example", "https://cards.example.test", False),
    ],
)
def test_an_origin_must_match_in_scheme_host_and_port(public, host, origin, is_allowed):
    asked = request("127.0.0.1", ("host", host), ("origin", origin))
    assert Reach(public).allows_origin(asked) == is_allowed


def test_an_allowance_grows_back_and_only_so_many_are_remembered(monkeypatch):
    now = 1000.0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    allowance = Allowance(3, 60)
    assert [allowance.take() for _ in range(5)] == [True] * 3 + [False] * 2
    assert allowance.wait == pytest.approx(20)
    now += 20
    assert [allowance.take(), allowance.take()] == [True, False]
    now += 10_000
    assert sum(allowance.take() for _ in range(9)) == 3

    monkeypatch.setattr(limits, "MOST_ADDRESSES", 5)
    allowances = Allowances(1, 60)
    assert allowances["keen"].take()
    for number in range(50):
        assert allowances[str(number)].take() and not allowances["keen"].take()
    assert len(allowances) == 5


@hosted(limits=Limits(new_tables=2, new_seats=2), proxies=LOOPBACK)
def test_tables_and_seats_are_counted_for_each_address(server):
    path = f"api/tables/{server.open_table()['table']}"
    for route, bodies in {
        "api/tables": [{"game": "mao", "name": "Anna"}] * 2,
        f"{path}/seats": [{"name": name} for name in ("Ben", "Cem", "Dora")],
    }.items():
        *allowed, refused = (server.http.post(route, json=body) for body in bodies)
        assert all(answer.is_success for answer in allowed)
        assert refused.status_code == 429 and "from your network" in refused.json()["reason"]
        assert 1700 < int(refused.headers["retry-after"]) <= 1800
        other = {"x-forwarded-for": "192.0.2.9"}
        assert server.http.post(route, json=bodies[-1], headers=other).is_success
    assert server.http.post(f"{path}/claims", json={"seat": 0}).status_code == 429


@limited(requests=3)
def test_requests_and_new_sockets_are_counted_but_not_health_checks(server):
    assert [server.http.get("api/games").status_code for _ in range(4)] == [200] * 3 + [429]
    assert closing_words(server.socket("any"))[0] == 1013
    assert server.http.get("healthz").status_code == 200


@limited(guesses=len(ROUTES) + 3)
def test_after_too_many_wrong_guesses_only_a_token_opens_anything(server, monkeypatch):
    monkeypatch.setattr(doorman, "BLANK_SECONDS", 0)
    ticket = server.open_table()
    table, token = ticket["table"], ticket["token"]
    claim = server.http.post(f"api/tables/{table}/claims", json={"seat": 0}).json()

    for number, (method, route, body) in enumerate(ROUTES * 2):  # a guess counts only once
        path = f"api/tables/wrong{number % len(ROUTES)}{route}"
        assert server.http.request(method, path, json=body).status_code == 404
    assert server.sit("wrong").greeting["why"] == "unknown_table"
    assert server.sit(table, "guess").greeting["why"] == "unknown_token"
    assert server.http.post(f"api/tables/{table}/standing", json={"token": "x"}).is_success

    def all_that_is_told(code):
        for method, route, body in ROUTES:
            for headers in ({}, {"x-seat-token": "wrong"}):
                path = f"api/tables/{code}{route}"
                answer = server.http.request(method, path, json=body, headers=headers)
                assert answer.status_code == 429
                yield answer.content, list(answer.headers)
        for shown in (None, "wrong"):
            client = server.socket(code)
            client.socket.send(json.dumps({"type": "hello", "token": shown}))
            yield closing_words(client)

    assert list(all_that_is_told(table)) == list(all_that_is_told("zzzzzz"))
    waiting = server.http.post(f"api/tables/{table}/standing", json={"token": claim["token"]})
    assert waiting.json() == {"state": "asking"}
    assert server.sit(**ticket).greeting["type"] == "welcome"
    assert server.http.get(f"api/tables/{table}", headers={"x-seat-token": token}).is_success
    standing = server.http.post(f"api/tables/{table}/standing", json={"token": token})
    assert standing.json() == {"state": "seated"}
    assert server.sit(table, source_address=("127.0.0.3", 0)).greeting["type"] == "welcome"


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET / HT", b"POST /api/tables HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{"],
)
def test_a_request_that_never_ends_is_dropped(server, monkeypatch, sent):
    url = urlsplit(server.url)
    monkeypatch.setattr(hurrying, "REQUEST_SECONDS", 0.1)
    with socket.create_connection((url.hostname, url.port), timeout=20) as slow:
        slow.sendall(sent)
        with suppress(ConnectionResetError):
            assert slow.recv(1) == b""
