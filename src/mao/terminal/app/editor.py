"""Writing a rule, or a guess at one. The table reads it back while it is typed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, cast

from textual.app import ComposeResult
from textual.widgets import OptionList
from textual.worker import WorkType

from mao.model import actions as a
from mao.model.errors import MaoError
from mao.server import wire
from mao.terminal import commands, pages
from mao.terminal.app.paint import painted
from mao.terminal.app.sheets import CLOSE, Sheet
from mao.terminal.app.widgets import Button, Field, Page
from mao.terminal.lines import Line, Toned, line, toned
from mao.terminal.seat import Seat

TYPING_PAUSE: Final = 0.25  # seconds before a text is read
THINKING_PAUSE: Final = 1.5  # and before trial rounds are played with it


class Editor(Sheet[bool]):
    def __init__(self, seat: Seat, text: str, is_guess: bool = False) -> None:
        secret = "secret " * seat.view.procedure.secret_rules
        super().__init__("Guess a rule" if is_guess else f"Write a {secret}rule")
        self._seat, self._is_guess = seat, is_guess
        self._field = Field(self.press, a.MAX_READING, "Type it in your own words", text)
        self._page, self._list = Page("page"), OptionList(compact=True)
        self._list.can_focus = False
        self._next: list[tuple[str, int]] = []  # for each choice, the text and the cursor's place
        self._shown: tuple[str, wire.Reading] | None = None  # a text, and how it was read
        self._guessed = ""  # a second Enter must not count as a second wrong guess
        self._is_sending = False
        self.keys = (
            Button("guess it" if is_guess else "hand it in", "enter", "Enter"),
            Button("choose", "down", "↑↓"),
            *[Button("make one up", "ctrl+g", "^G")] * (not is_guess),
            Button("start again", "ctrl+x", "^X"),
            CLOSE,
        )

    @property
    def text(self) -> str:
        return self._field.value

    def contents(self) -> ComposeResult:
        yield from (self._field, self._page, self._list)

    def on_mount(self) -> None:
        self._field.fill(self.text)
        self._work(lambda: self._read(0))

    def on_input_changed(self) -> None:
        self._list.highlighted = None
        self._work(lambda: self._read(TYPING_PAUSE))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self._take(chosen.option_index)

    def press(self, key: str) -> bool:
        if key == "enter" and self._list.highlighted is not None:
            self._take(self._list.highlighted)
        elif key == "enter":
            self._work(self._send)
        elif key in ("up", "down"):
            places = [None, *range(len(self._next))]
            at = places.index(self._list.highlighted) + (1 if key == "down" else -1)
            self._list.highlighted = places[at % len(places)]
        elif key == "ctrl+g" and not self._is_guess:
            self._work(self._suggest)
        elif key == "ctrl+x":
            self._field.fill("")
        else:
            return self._page.turn(key) or super().press(key)
        return True

    def _take(self, at: int) -> None:
        self._list.highlighted = None
        self._field.value, self._field.cursor_position = self._next[at]

    def _work(self, job: Callable[[], Awaitable[None]]) -> None:
        """It takes the place of the one before, unless that is handing the rule in."""

        async def work() -> None:
            try:
                await job()
            except MaoError as error:
                self._page.show([toned(str(error), "alarm"), *self._reading_shown()])

        self.run_worker(cast("WorkType[None]", work), exclusive=not self._is_sending)

    def _reading_shown(self) -> list[Line]:
        return pages.reading(self._shown[1]) if self._shown else []

    async def _read(self, pause: float) -> None:
        await asyncio.sleep(pause)
        back = await self._read_back(self.text)
        if back.reading and not back.reason and not self._is_guess:
            await asyncio.sleep(THINKING_PAUSE)
            with suppress(MaoError):
                await self._read_back(self.text, thorough=True)

    async def _read_back(self, text: str, thorough: bool = False) -> wire.Reading:
        back = await self._seat.read(text, thorough, self._is_guess)
        if self._shown != (text, back):
            self._shown = text, back
            self._page.show(pages.reading(back) if text.strip() else _advice(self._is_guess))
        meant = [(line(Toned("Did you mean: ", "key"), one), one, len(one)) for one in back.choices]
        meant += [
            (line(Toned("… ", "muted"), one.label), one.text, one.caret) for one in back.offers
        ]
        if (further := [(draft, caret) for _, draft, caret in meant]) != self._next:
            self._next = further
            self._list.clear_options().add_options([painted(label) for label, *_ in meant])
        return back

    async def _suggest(self) -> None:
        self._page.show([toned("Making one up…", "muted")])
        self._field.fill((await self._seat.session.ask(wire.Suggest, wire.Reading)).reading or "")

    async def _send(self) -> None:
        """Nothing is handed in whose reading its writer has not had before them."""
        if self._is_sending:
            return
        if self._shown is None or self._shown[0] != self.text:
            await self._read_back(self.text)
            return
        if (reading := self._shown[1].reading) is None or reading == self._guessed:
            return
        self._is_sending = True
        try:
            self._page.show([toned("Checking it…", "key"), *self._reading_shown()])
            if self._is_guess:
                self._page.show(await commands.guess(self._seat, reading))
                self._guessed = reading
            else:
                await self._seat.act(a.Propose(reading))
                self.close(True)
        finally:
            self._is_sending = False


def _advice(is_guess: bool) -> list[Line]:
    aim = "What do you think the table enforces?" if is_guess else "It binds everybody, you too."
    return [
        line(aim, " Type something like:"),
        line("  ", Toned("Queens skip the next player.", "said")),
        line("  ", Toned("Say “brr” when you play a club on a heart.", "said")),
        line("Or put it together from the pieces below."),
    ]
