"""Every archive must open and go on. When one does not, mend the code and never the archive."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from mao.model import actions as a
from mao.model.apply import fold
from mao.model.events import Event
from mao.store.log import Addition, Log
from tests.archive.facts import DATABASE, FACTS, Resumed, shown_to, story_of, without_new_keys
from tests.archive.make import make
from tests.server.conftest import Server
from tests.support.careful import finish_round, start_round

ARCHIVES = sorted(path.parent for path in Path(__file__).parent.glob(f"*/{DATABASE}"))


def tables_in(archive):
    return [json.loads(line) for line in (archive / FACTS).read_bytes().splitlines()]


def opened(archive, folder):
    return closing(Log(Path(shutil.copy(archive / DATABASE, folder))))


@pytest.mark.parametrize(
    ("archive", "facts"),
    [
        pytest.param(archive, facts, id=f"{archive.name}-{facts['name']}")
        for archive in ARCHIVES
        for facts in tables_in(archive)
    ],
)
def test_everybody_is_shown_what_they_were_and_play_goes_on(archive, facts, tmp_path):
    with opened(archive, tmp_path) as log:
        stored = log.entries(facts["table"])
        evening = Resumed(stored)
        for seat in facts["seats"]:
            assert without_new_keys(shown_to(evening, seat["seat"]), seat["shown"]) == seat["shown"]

        won = evening.state.rounds_won
        if evening.state.phase == "over":
            evening.act(evening.state.host, a.PlayAgain())
        start_round(evening)
        finish_round(evening)
        log.append([Addition(facts["table"], len(stored), evening.entries[len(stored) :])])
        state = fold(event for entry in log.entries(facts["table"]) for event in entry.events)
        assert state == evening.state
        assert state.rounds_won == won + 1


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda archive: archive.name)
def test_a_server_knows_the_seats_and_replays_the_rounds(archive, tmp_path):
    server = Server(Path(shutil.copy(archive / DATABASE, tmp_path)))
    try:
        for facts in tables_in(archive):
            clients = [server.sit(facts["table"], seat["token"]) for seat in facts["seats"]]
            assert [client.view["you"] for client in clients] == [s["seat"] for s in facts["seats"]]
            # Once somebody is back the clock may run, so only the first view is certain.
            first, view = clients[0], facts["seats"][0]["shown"]["view"]
            assert without_new_keys(first.greeting["view"], view) == view
            if story := facts["first_round"]:
                frames = first.ask("replay", number=1)["frames"]
                assert without_new_keys(story_of(frames), story) == story
            assert first.act("write_notes", text="Back again")["type"] == "done"
            server.sockets.close()
    finally:
        server.stop()


def test_every_type_of_event_is_in_an_archive(tmp_path_factory):
    missing = set(get_args(Event))
    for archive in ARCHIVES:
        with opened(archive, tmp_path_factory.mktemp("archive")) as log:
            for facts in tables_in(archive):
                missing -= {type(e) for entry in log.entries(facts["table"]) for e in entry.events}
    names = ", ".join(sorted(kind.__name__ for kind in missing))
    assert not missing, f"Add a scene with {names}, then: python -m tests.archive.make NAME"


def test_an_archive_is_never_made_again():
    with pytest.raises(SystemExit, match="stays as it is"):
        make(ARCHIVES[0])


@pytest.mark.parametrize(
    ("shown", "is_alike"),
    [
        ({"hand": ["7H"], "points": {"0": 3}, "new": 1}, True),
        ({"hand": ["7H", "8H"], "points": {"0": 3}}, False),
        ({"hand": ["7H"], "points": {"0": 3, "1": 2}}, False),
        ({"hand": ["7H"]}, False),
    ],
)
def test_only_new_keys_are_forgiven(shown, is_alike):
    recorded = {"hand": ["7H"], "points": {"0": 3}}
    assert (without_new_keys(shown, recorded) == recorded) == is_alike
