"""The `mao` command. Each command imports what it needs when it runs, so that help is quick."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mao.model.errors import MaoError

DEFAULT_PORT = 8626  # MAO on a phone's keypad

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Port = Annotated[int, Option(min=0, max=65535, help="The port to listen on; 0 for any free one.")]
Lan = Annotated[bool, Option("--lan", help="Let others on this network connect.")]
Db = Annotated[Path | None, Option(help="The database. By default it is in your data folder.")]
PublicUrl = Annotated[
    str | None, Option(help="Where a tunnel or a proxy shows this server; invites link there.")
]
RulebookFile = Annotated[Path | None, Option(help="Open a table with this rulebook file.")]
Game = Annotated[str, Option(help="maumau, mauii, mao, eights or bartok.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    db: Db = None,
    public_url: PublicUrl = None,
    rulebook: RulebookFile = None,
) -> None:
    """Mau Mau, Mauii and Mao Prime. With no command, start a server and open the browser."""
    if context.invoked_subcommand is None:
        from mao.cli.serving import host_tables

        host_tables(None, port, lan, db, public_url, rulebook, seed=None, open_browser=True)
    elif (port, lan, db, public_url, rulebook) != (DEFAULT_PORT, False, None, None, None):
        context.fail(f"Put the options after {context.invoked_subcommand!r}.")


@app.command()
def serve(
    host: Annotated[
        str | None, Option(help="The address to listen on. [default: 127.0.0.1]")
    ] = None,
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    db: Db = None,
    public_url: PublicUrl = None,
    rulebook: RulebookFile = None,
    seed: Annotated[int | None, Option(help="Make the deals repeatable, for testing.")] = None,
    limit: Annotated[list[str] | None, Option(help="NAME=NUMBER or NAME=off.")] = None,
) -> None:
    """Start a server, without opening the browser."""
    from mao.cli.serving import host_tables

    host_tables(host, port, lan, db, public_url, rulebook, seed, False, limit or ())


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
