"""A player's place at a table, and what the terminal keeps in mind there."""

from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from mao.client.session import Dismissed, News, Session
from mao.model import actions as a
from mao.server import wire
from mao.terminal.phrasebook import Phrasebook, holds
from mao.terminal.readouts import seated
from mao.views.notebook import Notebook
from mao.views.view import View
from mao.workshop.commands import find_seat


class Quit(Exception):
    """The player is done."""


def join_words(*parts: str) -> str:
    return ", ".join(filter(None, (part.strip(" ,") for part in parts)))


@dataclass
class Seat:
    session: Session
    game: wire.GameInfo
    link: str | None = None  # None at a table on this computer
    phrasebook: Phrasebook = field(default_factory=Phrasebook)
    reading: wire.Reading | None = None  # the last rule that was read back
    guesses: tuple[str, ...] = ()  # what the last guess may have meant, unless a rule came since
    is_leaving: bool = False

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def names(self) -> dict[str, int]:
        you = {} if self.view.you is None else {"me": self.view.you}
        return you | {one.name: one.seat for one in seated(self.view)}

    def find(self, name: str) -> int:
        return find_seat(name, self.names)

    async def news(self) -> News:
        try:
            news = await self.session.news()
        except Dismissed:
            if self.is_leaving:
                raise Quit from None
            raise
        self.phrasebook.hear(news.notices)
        return news

    async def act(self, action: a.Action, seen: a.Moment | None = None) -> None:
        """`seen` is the moment that the player had before them."""
        view = self.view
        owed = view.draw_words if view.round and not view.round.has_drawn else None
        if isinstance(action, a.Draw) and owed and not holds(action.words, owed):
            action = replace(action, words=join_words(action.words, owed))
        if isinstance(action, a.Play | a.Draw | a.Say | a.Touch | a.Call):
            action = replace(action, seen=seen)
        await self.session.act(action)

    async def read(self, text: str, thorough: bool = False, as_guess: bool = False) -> wire.Reading:
        return await self.session.ask(
            lambda id: wire.Read(id, text, thorough, as_guess), wire.Reading
        )

    async def notebook(self) -> Notebook:
        return (await self.session.ask(wire.OpenNotebook, wire.NotebookPage)).notebook

    async def leave(self) -> None:
        if self.view.you is not None:
            self.is_leaving = True
            with suppress(Dismissed):  # which is the answer
                await self.act(a.Remove(self.view.you))
