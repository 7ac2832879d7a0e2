"""The `mao` command. Each command imports what it needs when it runs, so that help is quick."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from mao.cli import playing
from mao.model.errors import MaoError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _setting(metavar: str, help: str) -> Any:
    """Taken as text: `cli/settings.py` reads it, as it reads the variable of the same name."""
    return Option(metavar=metavar, help=help)


Db = Annotated[str | None, _setting("FILE", "The database. By default it is in your data folder.")]
Game = Annotated[str, Option(help="maumau, mauii, mao, eights or bartok.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]


_ABOUT = "Mau Mau, Mauii and Mao Prime. With no command, start a server and open the browser."
_VARIABLES = "Each of a server's options has a variable too: MAO_PORT, MAO_PUBLIC_URL and so on."


@app.callback(invoke_without_command=True, help=_ABOUT, epilog=_VARIABLES)
@app.command(epilog=_VARIABLES)
def serve(
    context: typer.Context,
    port: Annotated[str | None, _setting("N", "8626 by default; 0 for any free port.")] = None,
    lan: Annotated[bool, Option("--lan", help="Let others on this network connect.")] = False,
    host: Annotated[str | None, _setting("ADDRESS", "Listen here, not on 127.0.0.1.")] = None,
    db: Db = None,
    public_url: Annotated[
        str | None, _setting("URL", "Where a tunnel or a proxy shows this server.")
    ] = None,
    rulebook: Annotated[str | None, _setting("FILE", "Open a table with this rulebook.")] = None,
    trusted_proxy: Annotated[
        list[str] | None, _setting("ADDRESS", "Believe this proxy's X-Forwarded-For.")
    ] = None,
    limit: Annotated[list[str] | None, _setting("NAME=N", "Change a limit; N may be off.")] = None,
    keep_days: Annotated[
        str | None, _setting("N", "Delete tables unplayed for so long. By default, never.")
    ] = None,
    workers: Annotated[str | None, _setting("N", "Processes for slow work; 3 by default.")] = None,
    log_level: Annotated[str | None, _setting("LEVEL", "debug, info, warning or error.")] = None,
    seed: Annotated[str | None, _setting("N", "Make the deals repeatable, for testing.")] = None,
) -> None:
    """Start a server, without opening the browser."""
    if context.invoked_subcommand is None:
        from mao.cli.serving import host_tables

        host_tables(context.params, open_browser=context.parent is None)
    elif any(context.params.values()):
        context.fail(f"Put the options after {context.invoked_subcommand!r}.")


app.command()(playing.play)
app.command()(playing.join)


@app.command()
def backup(
    file: Annotated[Path, Argument(help="Where the copy goes.")],
    db: Db = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the database, even while a server is using it."""
    from mao.cli.upkeep import back_up

    back_up(db, file, force)


@app.command()
def tables(
    db: Db = None,
    delete: Annotated[list[str] | None, _setting("CODE", "Delete this table for good.")] = None,
    as_json: Json = False,
) -> None:
    """List the stored tables, or delete some."""
    from mao.cli.upkeep import delete_tables, list_tables

    if delete:
        delete_tables(db, delete, as_json)
    else:
        list_tables(db, as_json)


@app.command()
def scenario(
    file: Annotated[str, Argument(help="One JSON scenario a line; - for standard input.")],
) -> None:
    """Set up positions, play some steps in each, and print where things stand."""
    from mao.cli.reading import lines_of
    from mao.workshop.scenario import run_json

    for line in lines_of(file):
        print(run_json(line).decode(), flush=True)


@app.command()
def rule(
    text: Annotated[str, Argument(help="The rule; - reads one a line from standard input.")],
    game: Game = "mao",
    as_json: Json = False,
    vet: Annotated[bool, Option(help="Simulate rounds with the rule.")] = True,
) -> None:
    """Read a rule back, show examples, and vet it against a game."""
    from mao.cli.reading import lines_of
    from mao.cli.rules import try_rules

    if not try_rules(lines_of(text) if text == "-" else [text], game, as_json, vet):
        raise typer.Exit(0 if as_json else 1)


@app.command()
def rules(
    game: Annotated[str, Argument(help="A game, such as mauii, or a rulebook file.")],
) -> None:
    """Print a game's rules, the secret ones too."""
    from mao.cli.rules import print_rulebook

    print_rulebook(game)


@app.command()
def arena(
    game: Game = "maumau",
    seats: Annotated[str, Option(help="Each is random, regular or expert.")] = "regular,random",
    rounds: Annotated[int, Option(min=1)] = 100,
    seed: Annotated[int | None, Option(help="Make the run repeatable.")] = None,
    rule: Annotated[list[str] | None, Option(help="A rule that only the last seat knows.")] = None,
    as_json: Json = False,
) -> None:
    """Play bots against each other."""
    from mao.cli.arena import print_arena

    print_arena(
        game, [kind.strip() for kind in seats.split(",")], rounds, seed, rule or [], as_json
    )


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Suit signs and JSON are UTF-8, whatever a Windows pipe would choose.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="mao")
    except MaoError as error:
        sys.exit(f"mao: {error}")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
