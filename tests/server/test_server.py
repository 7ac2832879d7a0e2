import json
import sqlite3
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode


def two_in_a_round(server):
    ticket = server.open_table()
    table = ticket["table"]
    other = server.http.post(f"api/tables/{table}/seats", json={"name": "Ben"}).json()
    anna, ben = server.sit(**ticket), server.sit(**other)
    anna.act("start")
    anna.act("ready")
    ben.act("say", words="hello")
    return ticket, other, anna, ben


def test_it_serves_the_client_under_a_strict_policy(server):
    assert server.http.get("healthz").status_code == 200
    page = server.http.get("")
    assert "<title>" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'self'")
    games = server.http.get("api/games").json()
    assert [game["game"] for game in games if game["featured"]] == ["maumau", "mauii", "mao"]


def test_a_round_goes_on_after_a_restart(server):
    _, ticket, _, ben = two_in_a_round(server)
    assert ben.ask("act", id="tap", action={"type": "draw"})["type"] == "done"
    round = ben.view["round"]
    server.stop()
    server.start()
    ben = server.sit(**ticket)
    assert ben.view["round"] == round
    assert ben.ask("act", id="tap", action={"type": "draw"})["type"] == "done"
    assert len(ben.view["round"]["hand"]) == 8


def test_tokens_are_stored_hashed(server):
    ticket = server.open_table()
    with closing(sqlite3.connect(server.hosting.db)) as db:
        (stored,) = db.execute("SELECT events FROM entries").fetchone()
    assert b"Anna" in stored
    assert ticket["token"].encode() not in stored


def test_bots_play_on_the_servers_clock(server):
    anna = server.sit(**server.open_table("mao", bots=2, start=True, options={"bot_seconds": 0}))
    assert anna.act("take_rule")["type"] == "done"
    while anna.view["phase"] != "round":
        anna.receive("update")
    anna.act("touch")
    while not any(notice["type"] in ("play", "draw") for notice in anna.notices):
        anna.receive("update")
    assert [rule["text"] is None for rule in anna.view["rules"]].count(True) == 2


def test_a_rule_is_read_back_or_explained(server):
    anna = server.sit(**server.open_table("mao", bots=1, start=True))
    reading = anna.ask("read", text="fives skip")
    assert reading["reading"] == "When you play a five, skip the next player."
    assert any(example["applies"] for example in reading["examples"])
    nonsense = anna.ask("read", text="Purple monkeys dishwasher.")
    assert nonsense["reading"] is None and nonsense["reason"]
    assert anna.act("propose", text="Purple monkeys dishwasher.")["type"] == "refused"
    assert anna.act("propose", text=anna.ask("suggest")["reading"])["type"] == "done"


@pytest.mark.parametrize(
    ("message", "id"),
    [
        ("{", None),
        (b"\xff\x00", None),
        ("[" * 5000, None),
        ('{"type": "act", "id": "a", "action": {"type": "fly"}}', "a"),
        ('{"type": "act", "id": "b", "action": {"type": "play", "card": "1Z"}}', "b"),
        ('{"type": "act", "id": "c", "action": {"type": "play", "card": "7H", "suit": "X"}}', "c"),
        ('{"type": "act", "id": "d", "action": {"type": "call", "accused": -1}}', "d"),
        ('{"type": "act", "id": "e", "action": {"type": "say", "words": "\\ud800"}}', None),
        (
            json.dumps({"type": "act", "id": "f", "action": {"type": "say", "words": "x" * 999}}),
            "f",
        ),
        ('{"type": "hello"}', None),
    ],
)
def test_a_broken_message_is_explained_and_loses_nothing(server, message, id):
    *_, ben = two_in_a_round(server)
    before = ben.view
    ben.socket.send(message)
    refusal = ben.receive("refused")
    assert refusal["reason"] and refusal["id"] in (id, "e")
    assert ben.view == before
    assert ben.act("draw")["type"] == "done"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"game": "poker", "name": "Anna"}, "no game called"),
        ({"game": "mao", "name": " "}, "A name is"),
        ({"game": "mao", "name": "Anna", "options": {"luck": 1}}, "no option called"),
        ({"game": "maumau", "name": "Anna", "bots": 9}, "full"),
        ({"game": "mao"}, "not understood"),
        ({"game": "mao", "name": "x" * 500_000}, "too large"),
    ],
)
def test_a_bad_request_is_explained(server, body, reason):
    answer = server.http.post("api/tables", json=body)
    assert answer.is_client_error and reason in answer.json()["reason"]


def test_an_unknown_table_or_token_is_explained(server):
    answer = server.http.get("api/tables/nowhere")
    assert answer.status_code == 404 and "Check the link" in answer.json()["reason"]
    assert server.sit("nowhere").greeting["why"] == "unknown_table"
    assert server.sit(server.open_table()["table"], "guess").greeting["why"] == "unknown_token"


def test_an_onlooker_sees_no_hand_and_cannot_act(server):
    ticket, *_ = two_in_a_round(server)
    onlooker = server.sit(ticket["table"])
    assert onlooker.view["round"]["hand"] is None
    assert "looking on" in onlooker.act("draw")["reason"]


def test_a_removed_player_is_told_and_their_token_stops_working(server):
    _, ticket, anna, ben = two_in_a_round(server)
    anna.act("remove", seat=1)
    assert ben.receive("goodbye")["why"] == "removed"
    assert server.sit(**ticket).greeting["why"] == "removed"


def test_a_locked_database_refuses_the_action_and_play_resumes(server, caplog):
    caplog.set_level("INFO", "mao")
    *_, ben = two_in_a_round(server)
    with closing(sqlite3.connect(server.hosting.db)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert "could not be saved" in ben.act("draw")["reason"]
    assert ben.act("draw")["type"] == "done"
    assert len(ben.view["round"]["hand"]) == 8
    assert caplog.messages.count("the database can be written to again") == 1


def test_the_local_host_opens_the_table_to_the_network(server):
    table = server.open_table()["table"]
    path = f"api/tables/{table}/invite"
    assert server.http.get(path).json() == {
        "link": f"{server.url}#{table}",
        "code": table.upper(),
        "reach": "computer",
        "can_open": True,
    }
    tunnelled = server.http.post(f"{path}/open", headers={"x-forwarded-for": "127.0.0.9"})
    assert tunnelled.status_code == 409
    invite = server.http.post(f"{path}/open").json()
    there = server.url.replace("127.0.0.1", "127.0.0.2")
    assert (invite["link"], invite["reach"]) == (f"{there}#{table}", "network")
    assert httpx.get(f"{there}api/tables/{table}", trust_env=False).json()["names"] == ["Anna"]
    assert server.http.get(f"api/tables/{table}/qr.svg").text.count("<svg") == 1


@pytest.mark.parametrize("server", [{"public_url": "https://cards.example/mao"}], indirect=True)
def test_a_public_url_sets_the_links_and_the_allowed_origins(server):
    ticket = server.open_table()
    invite = server.http.get(f"api/tables/{ticket['table']}/invite").json()
    assert invite["link"] == f"https://cards.example/mao/#{ticket['table']}"
    assert (invite["reach"], invite["can_open"]) == ("public", False)
    for origin in ("https://cards.example", server.url.rstrip("/")):
        assert server.sit(**ticket, origin=origin).greeting["type"] == "welcome"
    for origin in ("https://other.example", "null"):
        with pytest.raises(InvalidStatus):
            server.sit(**ticket, origin=origin)
        answer = server.http.post("api/tables", json={}, headers={"origin": origin})
        assert answer.status_code == 403


def test_the_editor_offers_warns_and_tries_out(server):
    anna = server.sit(**server.open_table("mao", bots=1, start=True))
    assert anna.ask("read", text="")["offers"]
    assert anna.ask("read", text="queens wibble the next player sideways")["choices"]
    rare = "When you play the queen of hearts on the queen of clubs, knock."
    assert anna.ask("read", text=rare, thorough=True)["warnings"]
    moves = [{"card": card} for card in ("9H", "5H", "2H")]
    tried = anna.ask("try", text="fives skip", moves=moves)["moves"]
    assert [move["applies"] for move in tried] == [False, True, False]
    assert anna.ask("try", text="fives skip", moves=[{"card": "1Z"}])["type"] == "refused"
    assert len(server.http.get("api/gallery").json()) >= 60


def test_a_rule_may_not_name_a_player(server):
    anna = server.sit(**server.open_table("mao", bots=1, start=True))
    assert "Otter" in anna.ask("read", text="when a five is played Otter draws two")["reason"]


def test_a_table_is_saved_as_text_and_opened_from_it(server):
    pasted = "Game: Mau Mau\r\nrounds = 3\r\n\r\n1. nines reverse\r\n2. queens: say “hail”\r\n"
    anna = server.sit(**server.open_table("mao", rulebook=pasted))
    saved = anna.ask("save")["text"]
    again = server.sit(**server.open_table("mao", rulebook=saved)).view
    assert again == anna.view
    assert (again["game"], again["options"]["rounds"], len(again["rules"])) == ("maumau", 3, 2)
    assert "Line 6" in server.open_table("mao", rulebook=f"{pasted}3. wibble")["reason"]


@pytest.mark.parametrize("in_one_packet", [True, False])
def test_messages_sent_without_waiting_are_answered_in_order(server, in_one_packet):
    anna = server.sit(**server.open_table())
    texts = []
    for number in range(8):
        action = {"type": "write_notes", "text": f"note {number}"}
        texts.append({"type": "act", "id": f"write {number}", "action": action})
        if number % 3 == 2:
            texts.append({"type": "open_notebook", "id": f"read {number}"})
    frames = [Frame(Opcode.TEXT, json.dumps(text).encode()).serialize(mask=True) for text in texts]
    for packet in [b"".join(frames)] if in_one_packet else frames:
        anna.socket.socket.sendall(packet)
    answers = [anna.receive("done", "refused", "notebook") for _ in texts]
    assert [answer["id"] for answer in answers] == [text["id"] for text in texts]
    assert [one["notebook"]["notes"] for one in answers if "notebook" in one] == [
        "note 2",
        "note 5",
    ]
