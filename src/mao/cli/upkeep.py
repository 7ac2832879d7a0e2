"""`mao backup` and `mao tables`."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from mao.cli.settings import Settings
from mao.model.apply import fold
from mao.model.errors import Refused
from mao.store.database import StoreError
from mao.store.log import Reader
from mao.store.upkeep import Upkeep


class Listing(NamedTuple):
    """Only what anybody with the table's code could see."""

    code: str
    game: str | None = None
    title: str | None = None
    phase: str = "damaged"
    rounds: int = 0
    players: tuple[str, ...] = ()
    last_played: str | None = None
    bytes: int = 0


@contextmanager
def _opened(db: str | None, read_only: bool) -> Iterator[Upkeep]:
    try:
        with closing(Upkeep(Settings({"db": db}).database, read_only)) as upkeep:
            yield upkeep
    except StoreError as error:
        raise Refused(str(error)) from None


def back_up(db: str | None, target: Path, force: bool) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the half file is cleared away
    with _opened(db, read_only=True) as upkeep:
        upkeep.back_up(target, force)
        print(f"Copied {upkeep.path} to {target}")


def delete_tables(db: str | None, codes: Sequence[str], as_json: bool) -> None:
    ids = list(dict.fromkeys(code.lower() for code in codes))
    with _opened(db, read_only=False) as upkeep:
        if unknown := upkeep.missing(ids):
            raise Refused(f"There is no table {unknown[0].upper()!r}, so none has been deleted.")
        for id in ids:
            upkeep.delete(id)
            code = id.upper()
            print(json.dumps({"deleted": code}) if as_json else f"Deleted {_harmless(code)}")


def list_tables(db: str | None, as_json: bool) -> None:
    with _opened(db, read_only=True) as upkeep, closing(Reader(upkeep.path)) as log:
        listings = [_listing(id, upkeep, log) for id in upkeep.tables()]
    listings.sort(key=lambda one: one.last_played or "", reverse=True)
    if as_json:
        for listing in listings:
            print(json.dumps(listing._asdict()))
    elif listings:
        _print_columns(listings)
    else:
        print("There are no tables.")


def _listing(id: str, upkeep: Upkeep, log: Reader) -> Listing:
    listing = Listing(id.upper())
    with suppress(Exception):  # events that make no sense together can raise anything
        played = datetime.fromtimestamp(upkeep.last_played(id), UTC)
        listing = listing._replace(last_played=f"{played:%Y-%m-%dT%H:%M:%SZ}")
        listing = listing._replace(bytes=upkeep.size_of(id))
        state = fold(event for entry in log.entries(id) for event in entry.events)
        listing = listing._replace(
            game=state.setup.game,
            title=state.setup.title,
            phase=state.phase,
            rounds=state.rounds_won,
            players=tuple(state.players[seat].name for seat in state.seated),
        )
    return listing


def _print_columns(listings: Sequence[Listing]) -> None:
    rows = [("CODE", "LAST PLAYED", "GAME", "PHASE", "ROUNDS", "KB", "PLAYERS")]
    for one in listings:
        about = one.code, (one.last_played or "")[:10], one.title or "", one.phase
        rows.append((*about, str(one.rounds), str(-(-one.bytes // 1000)), ", ".join(one.players)))
    cells = [list(map(_harmless, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _harmless(text: str) -> str:
    """Players' text, without what would steer a terminal."""
    return "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in text)
