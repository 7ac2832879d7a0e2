"""`mao play` and `mao join`."""

import os
import sys
from typing import Annotated

from typer import Argument, Option

from mao.cli.endings import ending_cleanly
from mao.model.errors import Malformed

Name = Annotated[str | None, Option(help="Your name at the table. By default, your login name.")]
Plain = Annotated[
    bool, Option("--plain", help="Go line by line, for screen readers. Pipes always do.")
]


def _is_plain(asked: bool) -> bool:
    is_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return asked or not is_terminal or os.environ.get("TERM") == "dumb"


def play(
    game: Annotated[
        str | None, Argument(help="maumau, mauii, mao, eights, bartok, or crack for a puzzle.")
    ] = None,
    name: Name = None,
    bots: Annotated[int | None, Option(min=1, max=9, help="How many. [default: 3]")] = None,
    level: Annotated[str | None, Option(help="easy, normal or hard. [default: normal]")] = None,
    option: Annotated[list[str] | None, Option(help="NAME=VALUE; it can be repeated.")] = None,
    puzzle: Annotated[str | None, Option(help="easy, medium, hard, today, or a code.")] = None,
    seed: Annotated[int | None, Option(help="Make the deals repeatable.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with an unfinished game.")] = False,
    plain: Plain = False,
) -> None:
    """Play against bots in this terminal."""
    with ending_cleanly() as ending:
        from mao.terminal import kept, solo

        game = game and game.lower()
        wish = solo.Wish(game, name, bots, level, tuple(option or ()), puzzle, seed)
        if resume and wish != solo.Wish(game):
            raise Malformed("A resumed game stays as it was set up, so leave the other flags out.")
        kept.log_aside()
        ending.run(solo.play(wish, resume, _is_plain(plain), ending.leave_word))


def join(
    link: Annotated[str, Argument(help="The invitation's link, in quotes.")],
    name: Name = None,
    watch: Annotated[bool, Option("--watch", help="Look on, without a seat.")] = False,
    bot: Annotated[str | None, Option(help="Seat a bot of your own: module:Class.")] = None,
    plain: Plain = False,
) -> None:
    """Take a seat at a running table, in this terminal."""
    with ending_cleanly() as ending:
        if bot is not None and watch:
            raise Malformed("Give either --bot or --watch, not both.")
        if bot is not None:
            _seat_bot(link, bot, name)
        else:
            from mao.terminal import guest, kept

            kept.log_aside()
            ending.run(guest.join(link, name, watch, _is_plain(plain), ending.leave_word))


def _seat_bot(link: str, bot: str, name: str | None) -> None:
    from msgspec.structs import replace

    from mao.api import join
    from mao.cli.own_bots import bot_class
    from mao.terminal.lines import harmless, spoken
    from mao.terminal.story import tell_champions

    player = bot_class(bot)()
    print(harmless(f"Seating {name or type(player).__name__} until the match is over."), flush=True)
    view = join(link, player, name)
    print(spoken(tell_champions(replace(view, you=None), view.champions)) + ".")
