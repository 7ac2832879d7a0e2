"""Add an archive: python -m tests.archive.make NAME. One that exists is never touched."""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from mao.games.puzzles import CODE_LETTERS
from mao.model import events as e
from mao.server.tokens import hashed
from mao.store.log import Addition, Log
from tests.archive.facts import DATABASE, FACTS, Resumed, first_round, lasting, shown_to
from tests.archive.scenes import SCENES, Unlucky

SEEDS = range(200)


def played(name):
    for seed in SEEDS:
        with suppress(Unlucky):
            return SCENES[name](seed).entries
    sys.exit(f"No seed leads to {name}.")


def with_tokens(entries):
    """The entries, and by seat the tokens that now hold them."""
    tokens = {}

    def held(event):
        match event:
            case e.Joined(seat, player) if not player.bot:
                tokens[seat] = f"the-token-of-{player.name}"
                return replace(event, player=replace(player, token_hash=hashed(tokens[seat])))
            case e.HandedBack(seat):
                tokens[seat] += "-handed-back"
                return replace(event, token_hash=hashed(tokens[seat]))
        return event

    return [e.Entry(entry.at, tuple(map(held, entry.events))) for entry in entries], tokens


def store(log, table, name):
    entries, tokens = with_tokens(played(name))
    evening = Resumed(entries)
    state, chronicle = evening.state, evening.table.chronicle
    log.append([Addition(table, 0, entries)])
    if state.phase == "over":  # a later version may use it, or pass it over
        log.keep_snapshot(table, chronicle.position, chronicle.snapshot())
    seats = [
        {"seat": seat, "token": tokens.get(seat), "shown": shown_to(evening, seat)}
        for seat in (*state.people, None)
    ]
    story = first_round(entries, state.people[0]) if state.rounds_won else None
    return lasting({"name": name, "table": table, "seats": seats, "first_round": story})


def make(folder):
    if folder.exists():
        sys.exit(f"There is already an archive at {folder}, and it stays as it is.")
    with TemporaryDirectory() as scratch:
        database = Path(scratch) / DATABASE
        with closing(Log(database)) as log:
            codes = (f"rchv{a}{b}".lower() for a in CODE_LETTERS for b in CODE_LETTERS)
            facts = [store(log, next(codes), name) for name in SCENES]
        with closing(sqlite3.connect(database)) as db:
            db.execute("VACUUM")
        folder.mkdir()
        shutil.copyfile(database, folder / DATABASE)
    (folder / FACTS).write_bytes(msgspec.json.Encoder().encode_lines(facts))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    make(Path(__file__).parent / sys.argv[1])
