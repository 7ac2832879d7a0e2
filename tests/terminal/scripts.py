"""The plain mode within the test's own process."""

import asyncio
import re
from contextlib import asynccontextmanager

from mao.client.remote import RemoteLine
from mao.client.session import sit
from mao.server import wire
from mao.terminal.plain import Plain
from mao.terminal.seat import Seat
from tests.terminal.sitter import PATIENCE


class Script:
    def __init__(self, table):
        self.table, self.output, self.lines = table, "", asyncio.Queue()

    def write(self, text):
        self.output += text

    async def types(self, *lines):
        for line in lines:
            await self.lines.put(line)

    async def hears(self, pattern):
        """In what has come since the last time."""
        for _ in range(PATIENCE * 50):
            if found := re.search(pattern, self.output, re.DOTALL):
                self.output = self.output[found.end() :]
                return found
            await asyncio.sleep(0.02)
        raise AssertionError(f"{pattern!r} is not in:\n{self.output}")


@asynccontextmanager
async def script(url, game, **asked):
    line = RemoteLine(url)
    ticket = await line.open_table(wire.NewTable(game, "Anna", **asked))
    async with sit(line, ticket.table, ticket.token) as session:
        anna, seat = Script(ticket.table), Seat(session, (await line.table_info(ticket.table)).info)
        playing = asyncio.create_task(Plain(seat, anna.lines.get, anna.write, True).run())
        yield anna
        await anna.types("quit")
        await playing
