"""`mao` and `mao serve`."""

import io
import os
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import segno
from platformdirs import user_data_path

from mao.cli.rules import load_file
from mao.model.errors import Malformed, Refused
from mao.server.limits import Limits
from mao.server.logs import start_logging
from mao.server.reach import Reach
from mao.server.running import Hosting, run
from mao.store.database import StoreError


def host_tables(
    host: str | None,
    port: int,
    lan: bool,
    db: Path | None,
    public_url: str | None,
    rulebook: Path | None,
    seed: int | None,
    open_browser: bool,
    limit: Sequence[str] = (),
) -> None:
    if lan and host is not None:
        raise Malformed("Give either --lan or --host, not both.")
    database = db or user_data_path("mao-table", appauthor=False) / "tables.sqlite3"
    loaded = load_file(rulebook) if rulebook else None
    limits = Limits().changed([*os.environ.get("MAO_LIMIT", "").split(), *limit])
    start_logging("warning")

    def ready(url: str, reach: Reach, table: str | None) -> None:
        print(f"Mao Table is at {url}")
        if reach.network_url:
            print(f"On this network it is at {reach.network_url}")
        if reach.public_url:
            print(f"Invites link to {reach.public_url}")
        if not (reach.network_url or reach.public_url):
            print("Only this computer can reach it, until you open it up from a table's invite.")
        if shared := reach.public_url or reach.network_url:
            print(_qr_code(shared if table is None else f"{shared}#{table}"), end="")
        if table is not None:
            url += f"#{table}"
            print(f"Your rulebook's table is at {url} and whoever sits down first is its host.")
        print(f"Tables are kept in {database}. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    address = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        run(Hosting(address, port, database, public_url, seed, loaded, limits), ready)
    except StoreError as error:
        raise Refused(str(error)) from None


def _qr_code(url: str) -> str:
    """For a phone to scan off the terminal. Nothing, if the terminal has no block characters."""
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, border=2, compact=True)
    rows = drawing.getvalue().splitlines()
    try:
        "".join(rows).encode(sys.stdout.encoding)
    except UnicodeError:
        return ""
    # The blocks are the light squares, so they are set white on black whatever the theme.
    row_format = "\x1b[97;40m{}\x1b[0m\n" if sys.stdout.isatty() else "{}\n"
    return "".join(row_format.format(row) for row in rows)
