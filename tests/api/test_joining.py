from concurrent.futures import ThreadPoolExecutor

import pytest

import mao
from tests.server.conftest import server  # noqa: F401


class Eager(mao.Bot):
    def choose(self, view, moves):
        return moves[0]


def test_a_bot_takes_a_seat_at_a_server_plays_a_match_and_leaves(server):  # noqa: F811
    options = {"rounds": 2, "hand_size": 2, "bot_seconds": 0, "winner_adds_rule": False}
    ticket = server.open_table("maumau", options=options)
    anna = server.sit(**ticket)
    with ThreadPoolExecutor(1) as thread:
        joined = thread.submit(mao.join, f"{server.url}#{ticket['table']}", Eager())
        while len(anna.view["seats"]) < 2 or not anna.view["seats"][1]["connected"]:
            anna.receive("update")
        anna.act("start")
        while anna.view["phase"] != "over":
            round = anna.view["round"]
            if {"kind": "ready", "seat": 0} in anna.view["waits"]:
                anna.act("ready")
            elif anna.view["phase"] == "round" and round["turn"] == 0:
                anna.act("play", card=round["fits"][0]) if round["fits"] else anna.act("draw")
            else:
                anna.receive("update")
        last = joined.result(20)
    assert (last.phase, last.seats[last.you].name, len(last.results)) == ("over", "Eager", 2)
    assert any(one["type"] == "play" and one["seat"] == 1 for one in anna.notices)
    assert server.http.get(f"api/tables/{ticket['table']}").json()["names"] == ["Anna"]


def test_a_table_that_is_not_there_is_explained(server):  # noqa: F811
    with pytest.raises(mao.Refused, match="no such table"):
        mao.join(f"{server.url}#bcdfgh", Eager())
