"""Getting in, getting back in, and the ways to act other than `act`."""

import json
import re
import secrets

from tests.server.test_server import two_in_a_round


def test_a_code_is_six_letters_in_any_case_and_is_never_given_twice(server, monkeypatch):
    letters = iter("b" * 12 + "c" * 6)
    monkeypatch.setattr(secrets, "choice", lambda _: next(letters))
    assert [server.open_table()["table"] for _ in range(2)] == ["bbbbbb", "cccccc"]
    monkeypatch.undo()
    code = server.http.get(f"api/tables/{server.open_table()['table']}/invite").json()["code"]
    assert re.fullmatch("[A-Z]{6}", code)
    assert server.http.get(f"api/tables/{code}").json()["names"] == ["Anna"]


def test_a_locked_table_says_so_and_can_be_watched(server):
    ticket = server.open_table()
    path = f"api/tables/{ticket['table']}"
    server.sit(**ticket).act("lock", locked=True)
    assert server.http.get(path).json()["locked"]
    assert server.http.post(f"{path}/seats", json={"name": "Ben"}).status_code == 409
    assert server.sit(ticket["table"]).greeting["type"] == "welcome"


def test_a_claim_opens_nothing_until_the_host_agrees_and_then_the_old_token_is_dead(server):
    _, old, anna, ben = two_in_a_round(server)
    path, hand = f"api/tables/{old['table']}", ben.view["round"]["hand"]

    def standing(token):
        return server.http.post(f"{path}/standing", json={"token": token}).json()["state"]

    assert server.http.post(f"{path}/claims", json={"seat": 1}).status_code == 409
    ben.socket.close()
    while anna.view["seats"][1]["connected"] or anna.view["round"] is None:
        anna.receive("update")
    assert server.http.get(path).json()["away"] == [{"seat": 1, "name": "Ben"}]
    assert server.http.post(f"{path}/seats", json={"name": "ben"}).status_code == 409

    dropped, claim = (server.http.post(f"{path}/claims", json={"seat": 1}).json() for _ in "12")
    server.http.post(f"{path}/claims/withdraw", json={"token": dropped["token"]})
    assert anna.act("hand_back", number=dropped["number"], granted=True)["type"] == "refused"
    assert standing(claim["token"]) == "asking"
    assert server.sit(old["table"], claim["token"]).greeting["why"] == "unknown_token"
    assert anna.act("hand_back", number=claim["number"], granted=True)["type"] == "done"
    assert (standing(claim["token"]), standing(old["token"])) == ("seated", "none")
    assert server.sit(**old).greeting["why"] == "unknown_token"
    assert server.sit(old["table"], claim["token"]).view["round"]["hand"] == hand


def test_a_typed_command_is_an_action_like_any_other(server):
    _, _, anna, ben = two_in_a_round(server)
    seen = ben.view["round"]["moment"]
    assert "not a whole command" in ben.ask("command", text="drow")["reason"]
    assert "at most 40" in ben.ask("command", text="do " + "o" * 41)["reason"]
    assert "At most 12" in ben.ask("command", text="draw" + " do bow" * 13)["reason"]
    assert "Nobody here is called" in ben.ask("command", text="call Zed")["reason"]
    assert "the table gives" in ben.ask("command", text="call anna")["reason"]
    for _ in range(2):
        assert ben.ask("command", id="once", text="draw say hm", seen=seen)["type"] == "done"
    assert "moved on" in ben.ask("command", text="draw", seen=seen)["reason"]
    assert len(ben.view["round"]["hand"]) == 8
    anna.act("react", emoji="👍")
    assert [n["text"] for n in anna.notices if n["type"] == "speech"] == ["hello", "hm", "👍"]


def test_typing_is_never_answered_and_an_onlooker_may_ask_for_a_replay(server):
    ticket, _, _, ben = two_in_a_round(server)
    for client in (ben, server.sit(ticket["table"])):
        client.socket.send(json.dumps({"type": "typing"}))
        assert client.ask("replay", number=1)["reason"] == "No such round has been finished."
