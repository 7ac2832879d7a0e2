"""A bot of one's own at a server's table."""

import asyncio
from contextlib import suppress
from random import Random
from typing import Final

from mao.api.bot import Bot, Minder
from mao.client.remote import parse_link
from mao.client.session import Dismissed, Session, sit
from mao.model import actions as a
from mao.model.errors import MaoError, Refused
from mao.table.lobby import LONGEST_NAME
from mao.views.view import View

USUAL_PACE: Final = 1.6  # seconds, where the table does not say
LEAVING_SECONDS: Final = 2


def join(link: str, bot: Bot, name: str | None = None) -> View:
    """Seat a bot at the table of an invite's link, and play until the match is over.

    It moves at the pace of the table's own bots, and rides out a server's restart. However this
    ends, it gives up its seat. Gives the last view. Raises `Unreachable` if the server is, and
    `Refused` if the table has no seat for it or sends it away.
    """
    return asyncio.run(_join(link, bot, name or type(bot).__name__[:LONGEST_NAME]))


async def _join(link: str, bot: Bot, name: str) -> View:
    line, table = parse_link(link)
    ticket = await line.take_seat(table, name)
    async with sit(line, table, ticket.token) as session:
        try:
            return await _play(session, Minder(bot, Random(), 0, is_strict=False))
        finally:
            with suppress(MaoError, TimeoutError):
                assert session.view.you is not None
                await asyncio.wait_for(session.act(a.Remove(session.view.you)), LEAVING_SECONDS)


async def _play(session: Session, minder: Minder) -> View:
    has_played = False
    while True:
        wakes_at = minder.wakes_at if session.is_connected else None
        sleep = None if wakes_at is None else max(0, wakes_at - session.now()) / 1000
        try:
            async with asyncio.timeout(sleep):
                view, notices, is_past = await session.news()
        except TimeoutError:
            await _act(session, minder)
            continue
        has_played |= view.phase not in ("lobby", "over")
        pace = view.options.get("bot_seconds", USUAL_PACE)
        minder.set_pace(round(1000 * float(pace or 0)))
        minder.observe(view, notices, session.now(), catching_up=is_past)
        if has_played and view.phase == "over":
            return view


async def _act(session: Session, minder: Minder) -> None:
    try:
        if (action := minder.act(session.now())) is not None:
            await session.act(action)
    except Dismissed:
        raise
    except Refused:
        minder.refused(session.now())
