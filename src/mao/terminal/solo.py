"""`mao play`: a table of bots within this process."""

from collections.abc import Callable
from datetime import date
from typing import Final, NamedTuple

from mao.client.session import sit
from mao.games.options import CLOCK
from mao.model.actions import OptionValue
from mao.model.errors import Malformed, Refused
from mao.server import wire
from mao.store.database import StoreError
from mao.terminal.commands import LEVELS
from mao.terminal.kept import Bookmark, KeptGame, tidy, unfinished
from mao.terminal.seat import Seat
from mao.terminal.sitting import is_scripted, login_name, take_part
from mao.views.view import View

BOTS: Final = 3
FIRST_GAME: Final = "maumau"
PUZZLE_GAME: Final = "crack"


class Wish(NamedTuple):
    """What was asked for on the command line."""

    game: str | None = None
    name: str | None = None
    bots: int | None = None
    level: str | None = None
    options: tuple[str, ...] = ()
    puzzle: str | None = None
    seed: int | None = None


async def play(wish: Wish, resume: bool, is_plain: bool, leave_word: Callable[[str], None]) -> None:
    choice: Wish | KeptGame | None = wish
    is_chosen = not (resume or is_plain or wish.game or wish.puzzle)
    if resume:
        if not (choice := next(iter(unfinished(wish.game)), None)):
            raise Refused(f"There is no unfinished game{f' of {wish.game}' * bool(wish.game)}.")
    elif is_chosen:
        from mao.terminal.app.front import FrontApp

        if (choice := await FrontApp(wish, unfinished()).outcome()) is None:
            return
    asked = new_table(choice, start=not is_chosen) if isinstance(choice, Wish) else None
    kept = choice if isinstance(choice, KeptGame) else KeptGame.new()
    try:
        with kept.hold():
            await _play(kept, asked, wish.seed, is_plain, leave_word)
    except StoreError as error:
        raise Refused(str(error)) from None
    finally:
        if kept.bookmark is None:
            kept.forget()


async def _play(
    kept: KeptGame,
    asked: wire.NewTable | None,
    seed: int | None,
    is_plain: bool,
    leave_word: Callable[[str], None],
) -> None:
    from mao.client.local import local_line

    with local_line(kept.database, kept.bookmark.seed if kept.bookmark else seed) as line:
        if asked is not None:
            ticket = await line.open_table(asked)
            kept.mark(Bookmark(asked.game, asked.game, ticket.table, ticket.token, seed))
            tidy(asked.game)
        mark = kept.bookmark
        assert mark is not None
        info = await line.table_info(mark.table)
        async with sit(line, mark.table, mark.token) as session:
            seat = Seat(session, info.info)
            try:
                await take_part(seat, is_plain)
            finally:
                view = session.view
                if seat.is_leaving or (view.phase == "over" and not view.can_reveal):
                    kept.bookmark = None
                else:
                    mark.label = _label(view)
                    kept.mark(mark)
                    leave_word("The game is kept: mao play --resume goes on with it.")


def _label(view: View) -> str:
    code = f" {view.puzzle.code}" if view.puzzle else ""
    return view.title + code + f", round {view.round_number}" * bool(view.round_number)


def new_table(wish: Wish, start: bool) -> wire.NewTable:
    from mao.games.setup import make_setup

    options: dict[str, OptionValue] = {"bot_seconds": 0} if is_scripted() else {}
    for setting in wish.options:
        name, equals, value = setting.partition("=")
        if not equals:
            raise Malformed(f"An option is NAME=VALUE, such as hand_size=4, and not {setting!r}.")
        options[name.strip().lower().replace("-", "_")] = value.strip()
    game = wish.game or (PUZZLE_GAME if wish.puzzle else FIRST_GAME)
    settings = make_setup(game, options, people=1).settings
    levels = [level for level in LEVELS if level == (wish.level or "normal").lower()]
    if not levels:
        raise Malformed(f"A level is easy, normal or hard, and not {wish.level!r}.")
    # A puzzle is the same for everybody. With other bots or options it is a game like any other.
    is_standard = wish.bots is None and wish.level is None and set(options) <= set(CLOCK)
    puzzle = wish.puzzle or ("medium" if settings.dealer_invents and is_standard else None)
    if puzzle and (wish.bots or wish.level):
        raise Malformed("A puzzle has its own bots, so leave out --bots and --level.")
    if puzzle and puzzle.lower() == "today":
        puzzle = f"M-{date.today():%Y%m%d}"
    least, most = settings.min_players - 1, settings.max_players - 1
    bots = wish.bots or max(least, min(BOTS, most))
    if not least <= bots <= most:
        room = str(most) if least == most else f"from {least} to {most}"
        raise Malformed(f"This game takes {room} bots.")
    return wire.NewTable(game, wish.name or login_name(), options, bots, levels[0], start, puzzle)
