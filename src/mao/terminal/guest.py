"""`mao join`: a seat at somebody's server."""

import asyncio
import sys
from collections.abc import Callable
from typing import Final

from mao.client.line import Line
from mao.client.remote import parse_link
from mao.client.session import Dismissed, sit
from mao.model.errors import Refused
from mao.server import wire
from mao.terminal.kept import KeptSeats
from mao.terminal.lines import harmless
from mao.terminal.seat import Seat
from mao.terminal.sitting import login_name, take_part

ASKS_EVERY: Final = 1  # seconds, while the host makes up their mind


async def join(
    link: str, name: str | None, watch: bool, is_plain: bool, leave_word: Callable[[str], None]
) -> None:
    line, table = parse_link(link)
    info = await line.table_info(table)
    kept = KeptSeats(link := f"{line.name}#{table}")
    token = None if watch else await token_for(line, table, info, name, kept)
    async with sit(line, table, token) as session:
        seat = Seat(session, info.info, link)
        leave_word("" if watch else "Your seat is kept: join again to take it back.")
        try:
            await take_part(seat, is_plain)
        except Dismissed:
            leave_word("")
            raise
        if seat.is_leaving and token:
            leave_word("You have left the table.")
            kept.forget(token)


async def token_for(
    line: Line, table: str, info: wire.TableInfo, name: str | None, kept: KeptSeats
) -> str:
    """That of the seat which was taken last time, or else of a new one."""
    if token := kept.token(name):
        if await line.standing(table, token) == "seated":
            return token
        kept.forget(token)
    # A login name is no claim to be the person of that name who sits there.
    away = [one for one in info.away if name and one.name.casefold() == name.casefold()]
    name = name or login_name()
    if away:
        token = await _ask_back(line, table, away[0])
    else:
        try:
            token = (await line.take_seat(table, name)).token
        except Refused as error:
            if info.full or info.locked:
                raise Refused(f"{error} You can look on with --watch.") from None
            if name.casefold() in map(str.casefold, info.names):
                raise Refused(f"{error} Give it with --name.") from None
            raise
    kept.keep(name, token)
    return token


async def _ask_back(line: Line, table: str, away: wire.AwaySeat) -> str:
    claim = await line.claim_seat(table, away.seat)
    asking = f"Asking for {away.name}’s seat back. Tell the host the number {claim.number}."
    print(harmless(asking), file=sys.stderr, flush=True)
    while (standing := await line.standing(table, claim.token)) == "asking":
        await asyncio.sleep(ASKS_EVERY)
    if standing != "seated":
        raise Refused("The host did not hand that seat back.")
    return claim.token
