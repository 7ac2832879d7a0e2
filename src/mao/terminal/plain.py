"""Line by line, for screen readers and pipes."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Final

from mao.client.session import Dismissed, News
from mao.model.actions import Touch
from mao.model.errors import Malformed, Refused
from mao.terminal import commands, pages, readouts
from mao.terminal.lines import Line, line, listed, spoken, with_cards
from mao.terminal.prompts import Prompt, gift_owed, is_dealt_in, prompt, round_of
from mao.terminal.seat import Quit, Seat
from mao.terminal.story import story
from mao.views.view import UNMARKED, View

RECALLED: Final = 12  # lines of the story, on sitting down
# In a script these wait until the table waits for this player. Among bots alone that always comes
# soon, so there the others wait too, and a script has the same outcome however fast it is read.
_PATIENT: Final = ("Moves", "Answers", "Writing")
_PATIENT_ALONE: Final = (*_PATIENT, "Looking", "Notebook")
_HELP: Final = [
    line("An empty line says again where things stand."),
    line("In a script, a move waits for your turn, unless it begins with the word now."),
    line("There, wait SECONDS pauses, and wait by itself waits until you are wanted."),
]


class Plain:
    def __init__(
        self,
        seat: Seat,
        read: Callable[[], Awaitable[str | None]],
        write: Callable[[str], None],
        is_script: bool,
    ) -> None:
        """`read` gives the next line, or None at the end. A script cannot see before it types."""
        self._seat, self._read, self._write, self._is_script = seat, read, write, is_script
        self._told: View | None = None
        self._page: list[Line] = []
        self._asked: object = None
        self._is_cut_off = False
        self._changed = asyncio.Event()

    async def run(self) -> None:
        self._say([line(f"{self._seat.view.title}. Type help for the commands.")])
        self._tell(await self._seat.news())
        jobs = [asyncio.create_task(job) for job in (self._follow(), self._take_commands())]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            with suppress(Quit):
                done.pop().result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    def _say(self, lines: Iterable[Line]) -> None:
        if text := "".join(f"{spoken(one)}\n" for one in lines if one):
            self._write(text)

    async def _follow(self) -> None:
        while True:
            self._tell(await self._seat.news())

    def _tell(self, news: News) -> None:
        view, lines = news.view, story(news.notices, news.view)
        if self._told is None:
            lines = lines[-RECALLED:]
        if self._is_cut_off == self._seat.session.is_connected:
            self._is_cut_off = not self._is_cut_off
            state = "The line is down. Reconnecting." if self._is_cut_off else "Connected again."
            lines.insert(0, line(state))
        # Of a page that only changes, just what is new.
        page = pages.interlude(view, self._seat.game.options)
        lines += [one for one in page if one not in self._page and one not in lines]
        self._page = page
        self._say(lines + self._ask(view))
        self._told = view
        self._changed.set()

    def _ask(self, view: View) -> list[Line]:
        asked, round = prompt(view), round_of(view)
        is_unmarked = round is not None and round.turn == UNMARKED
        hand = round.hand if round and (asked.is_yours or is_unmarked) else None
        moment = round.moment if round and asked.is_yours else None
        before, self._asked = self._asked, (asked.line, asked.offers, hand, moment)
        is_bots_turn = round and not is_unmarked and view.seats[round.turn].bot
        is_mere_wait = is_bots_turn and before and not view.waits and not asked.is_yours
        if before == self._asked or is_mere_wait:
            return []
        return self._in_full(view, asked, asked.is_yours or is_unmarked or not before)

    def _in_full(self, view: View, asked: Prompt, with_cards: bool) -> list[Line]:
        round, typed = round_of(view), [offer.command for offer in asked.offers]
        if gift := gift_owed(view):
            typed.insert(0, "give CARD to NAME" if gift.to is None else "give CARD")
        elif round and asked.is_yours and not typed:
            typed = ["play CARD", "draw"]
        lines = readouts.top(view) if round and with_cards else []
        lines += readouts.hand(view) if is_dealt_in(view) and with_cards else []
        left = asked.ends and asked.is_yours and (asked.ends - self._seat.session.now()) / 1000
        time = f" You have {max(0, left):.0f} seconds." if left else ""
        verb = " Type " if asked.is_yours else " You can type "
        how = line(verb, listed(typed, " or "), ".") if typed else ()
        return [*lines, line(asked.line, time, how)]

    async def _take_commands(self) -> None:
        is_alone = self._seat.link is None
        while (text := await self._read()) is not None:
            try:
                await self._obey(text.strip(), _PATIENT_ALONE if is_alone else _PATIENT)
            except Dismissed:
                raise
            except (Malformed, Refused) as error:
                self._say([with_cards(str(error))])
        if self._is_script and is_alone:
            await self._until_wanted()

    async def _obey(self, text: str, patient: tuple[str, ...]) -> None:
        if text.startswith("#") or (self._is_script and not text):
            return
        if not text:
            self._say(self._in_full(self._seat.view, prompt(self._seat.view), with_cards=True))
        elif pause := re.fullmatch(r"wait +(\d{1,4}(?:\.\d+)?)", text, re.IGNORECASE):
            await asyncio.sleep(float(pause[1]))
        elif text.lower() == "wait":
            await self._until_wanted()
        else:
            command, is_urgent = re.subn(r"(?i)^now\s+", "", text)
            typed = commands.read(command)
            if self._is_script and not is_urgent and typed.topic in patient:
                await self._until_wanted()
                if typed.command.words[0] in ("play", "draw"):
                    await self._start_play()
            seen = self._told.round.moment if self._told and self._told.round else None
            answer = await commands.obey(self._seat, typed, seen)
            await self._until_told()
            self._say(answer + _HELP * (typed.command.words == ["help"] and not typed.rest))

    async def _start_play(self) -> None:
        """A dealer's first move would pick the cards up too, but out of turn."""
        view = self._seat.view
        if (round := round_of(view)) and not round.started and view.dealer == view.you:
            await self._seat.act(Touch())
            await self._until_wanted()

    async def _until_told(self) -> None:
        while self._told is not self._seat.view:
            await self._next_change()

    async def _next_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def _until_wanted(self) -> None:
        """Where the turn is not shown, a pause in the play has to do."""
        while True:
            await self._until_told()
            view = self._seat.view
            if prompt(view).is_yours or view.phase == "over" or view.you is None or view.halted:
                return
            is_unmarked = (round := round_of(view)) and round.turn == UNMARKED and not view.waits
            pause = 1 + 1.5 * float(view.options.get("bot_seconds") or 0)
            try:
                await asyncio.wait_for(self._next_change(), pause if is_unmarked else None)
            except TimeoutError:
                return
