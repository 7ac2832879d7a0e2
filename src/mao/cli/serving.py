"""`mao` and `mao serve`."""

import io
import sys
import threading
import webbrowser
from collections.abc import Mapping
from typing import Any

import segno

from mao.cli import settings as read
from mao.cli.rules import load_file
from mao.cli.settings import Settings
from mao.model.errors import Malformed, Refused
from mao.server.addresses import read_proxies
from mao.server.failures import logger
from mao.server.limits import Limits, read_limits
from mao.server.logs import is_journal, start_logging
from mao.server.pool import WORKERS
from mao.server.reach import Reach, check_public_url
from mao.server.running import Hosting, run
from mao.store.database import StoreError

DEFAULT_PORT = 8626  # MAO on a phone's keypad


def host_tables(flags: Mapping[str, Any], open_browser: bool) -> None:
    settings = Settings(flags)
    hosting = hosting_from(settings)
    # Somebody who only wants to play is not shown the comings and goings.
    start_logging(settings.one("log_level", read.log_level, "warning" if open_browser else "info"))

    def ready(url: str, reach: Reach, table: str | None) -> None:
        print(f"Mao Table is at {url}")
        if reach.network_url:
            print(f"On this network it is at {reach.network_url}")
        if reach.public_url:
            print(f"Invites link to {reach.public_url}")
        if not (reach.network_url or reach.public_url):
            print("Only this computer can reach it, until you open it up from a table's invite.")
        is_watched = not is_journal(sys.stdout)
        shared = reach.public_url or reach.network_url
        if shared and is_watched and (open_browser or sys.stdout.isatty()):
            print(_qr_code(shared if table is None else f"{shared}#{table}"), end="")
        if table is not None:
            url += f"#{table}"
            where = f"at {url}" if is_watched else "the newest in `mao tables`"
            print(f"Your rulebook's table is {where} and whoever sits down first is its host.")
        advice = " Press Ctrl-C to stop." if is_watched else ""
        print(f"Tables are kept in {hosting.db}.{advice}", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    try:
        run(hosting, ready)
    except StoreError as error:
        raise Refused(str(error)) from None
    except (Refused, Malformed, BrokenPipeError):
        raise
    except Exception:  # Python's own traceback would quote its message
        logger.exception("the server failed")
        sys.exit(1)


def hosting_from(settings: Settings) -> Hosting:
    changes = settings.many("limit", read_limits)
    proxies = settings.many("trusted_proxy", read_proxies)
    rulebook = settings.one("rulebook", read.path, None)
    return Hosting(
        host=_address(settings),
        port=settings.one("port", read.number(0, 65_535), DEFAULT_PORT),
        db=settings.database,
        public_url=settings.one("public_url", check_public_url, None),
        seed=settings.one("seed", read.number(-(2**64), 2**64), None),
        limits=Limits(**{name: most for some in changes for name, most in some.items()}),
        proxies=proxies[-1] if proxies else None,
        keep_days=settings.one("keep_days", read.days, None),
        workers=settings.one("workers", read.number(1, 64), WORKERS),
        rulebook=load_file(rulebook) if rulebook else None,
    )


def _address(settings: Settings) -> str:
    host, lan = settings.one("host", str, None), settings.one("lan", read.switch, False)
    if host and lan and settings.has_flag("host") == settings.has_flag("lan"):
        raise Malformed("Give either --lan or --host, not both.")
    return "0.0.0.0" if lan and not settings.has_flag("host") else host or "127.0.0.1"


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
