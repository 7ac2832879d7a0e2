"""Somebody at the app, with Textual's pilot for hands."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from mao.client.remote import RemoteLine
from mao.client.session import sit
from mao.server import wire
from mao.terminal.app.table import TableApp
from mao.terminal.seat import Seat

PATIENCE = 60


class Sitter:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def view(self):
        return self.app.aim.view

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def until(self, holds):
        for _ in range(PATIENCE * 50):
            if holds():
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"It never came to that. The screen shows:\n{self.screen}")

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.screen for text in texts))

    async def press(self, *keys):
        """As the pilot's own, which then waits for the CPU to be idle, however long that is."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            for _ in range(2):  # the second for a sheet that it opens
                await self.pilot.pause(0.01)

    async def type(self, text):
        """In one burst, as over a slow line."""
        for letter in text:
            self.app.post_message(events.Key({"\n": "enter"}.get(letter, letter), letter))
        await self.pilot.pause(0.01)

    async def click(self, widget, is_meant):
        await self.pilot.pause(0.01)
        region = next(region for region, thing in widget.spots if is_meant(thing))
        await self.pilot.click(widget, region.offset + widget.gutter.top_left)


@asynccontextmanager
async def app_at(url, table, token, size=(80, 24)):
    line = RemoteLine(url)
    game = (await line.table_info(table)).info
    async with sit(line, table, token) as session:
        app = TableApp(Seat(session, game, f"{url}#{table}"))
        async with app.run_test(size=size) as pilot:
            yield Sitter(app, pilot)


@asynccontextmanager
async def hosting(url, game, size=(80, 24), **asked):
    ticket = await RemoteLine(url).open_table(wire.NewTable(game, "Anna", **asked))
    async with app_at(url, ticket.table, ticket.token, size) as anna:
        anna.table = ticket.table
        yield anna


@asynccontextmanager
async def guest(url, table, name):
    """A bare session."""
    line = RemoteLine(url)
    async with sit(line, table, (await line.take_seat(table, name)).token) as session:
        yield session
