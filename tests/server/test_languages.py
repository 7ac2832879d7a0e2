import json

GERMAN = {"Accept-Language": "de"}


def sit(server, ticket, **wording):
    client = server.socket(ticket["table"])
    client.socket.send(json.dumps({"type": "hello", "token": ticket["token"]} | wording))
    client.greeting = client.receive("welcome", "goodbye")
    return client


def test_http_answers_in_the_language_that_is_asked_for(server):
    def maumau(path, **asked):
        game = server.http.get(path, **asked).json()[0]
        return game["about"] + " ".join(option["label"] for option in game["options"])

    assert "Jack on jack" in maumau("api/games")
    assert "Bube auf Bube" in maumau("api/games", headers=GERMAN)
    assert "Unter auf Unter" in maumau("api/games?suits=german", headers=GERMAN)
    assert server.http.get("api/gallery", headers=GERMAN).json()[0]["topic"] == "Zum Sagen"

    missing = server.http.get("api/tables/bbbbbb", headers=GERMAN)
    assert missing.json()["reason"].startswith("Diesen Tisch gibt es auf diesem Server nicht.")
    assert "Accept-Language" in missing.headers["vary"]
    asked = {"game": "maumau", "name": "Anna", "rulebook": "Game: Mau Mau\nhand_size = 99"}
    assert server.http.post("api/tables", json=asked, headers=GERMAN).json()["reason"] == (
        "Zeile 2: „Karten pro Spieler“ braucht eine ganze Zahl von 1 bis 20, nicht '99'."
    )


def test_each_player_at_one_table_is_told_in_their_own_language(server):
    ticket = server.open_table("mauii", options={"open_rules": True})
    seat = server.http.post(f"api/tables/{ticket['table']}/seats", json={"name": "Ben"}).json()
    anna, ben = sit(server, ticket, language="de-CH"), sit(server, seat, language="tlh")
    assert anna.act("play_again")["reason"] == "Diese Partie ist noch nicht zu Ende."
    assert ben.act("start")["reason"] == "Only the host, Anna, can do that."
    assert anna.act("start")["type"] == "done"

    # She makes an honour call in the words that she was shown, and he reads it in his.
    assert anna.view["honour_calls"][0] == "Schlechtes Benehmen"
    assert anna.act("accuse", accused=1, call="Schlechtes Benehmen")["type"] == "done"
    assert anna.view["round"]["accusation"]["call"] == "Schlechtes Benehmen"
    assert ben.act("plead", guilty=True)["type"] == "done"
    assert [one["call"] for one in ben.notices if "call" in one] == ["Bad etiquette"] * 2
    history = sit(server, ticket, language="de").greeting["history"]
    assert [one["call"] for one in history if "call" in one] == ["Schlechtes Benehmen"] * 2

    stranger = sit(server, ticket | {"token": "none"}, language="de")
    assert stranger.greeting["reason"] == "Diesen Platz kennt der Tisch nicht."
