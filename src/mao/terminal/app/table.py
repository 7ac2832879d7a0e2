"""The app at a table: news to the screen, and keys and clicks to the table."""

import time
from collections.abc import Coroutine
from typing import Any, Final

from msgspec.structs import replace
from textual.screen import Screen

from mao.model import actions as a
from mao.model.errors import MaoError, Refused
from mao.terminal import commands
from mao.terminal.app import keys
from mao.terminal.app.aim import STOCK, Aim, Extras, Held
from mao.terminal.app.base import MaoApp
from mao.terminal.app.menus import BackedOut, Menus
from mao.terminal.app.screen import TableScreen
from mao.terminal.app.sheets import Reader, Sheet
from mao.terminal.app.widgets import Clicked, Field
from mao.terminal.lines import line, with_cards
from mao.terminal.phrasebook import POINT_OF_ORDER, Phrase
from mao.terminal.prompts import Offer, end_of_order, gift_owed, is_dealt_in, round_of
from mao.terminal.seat import Quit, Seat, join_words
from mao.views.view import SeatView

TICK: Final = 0.25  # seconds
TYPING_EVERY: Final = 1


class TableApp(MaoApp[None]):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat, self.aim = seat, Aim(seat.view)
        self.field = Field(self._press, a.MAX_SPEECH)
        self.table = TableScreen(seat, self.aim, self.field)
        self._menus = Menus(self, seat, self.aim)
        self._begun: a.Moment | None = None  # when the words in the field were
        self._typed_at = 0.0
        self._is_away = False
        self._recall: list[str] = []  # what Tab goes through

    def get_default_screen(self) -> Screen[None]:
        return self.table

    def on_mount(self) -> None:
        self.run_worker(self._follow())
        self.set_interval(TICK, self._tick)

    async def _follow(self) -> None:
        try:
            while True:
                news = await self.seat.news()
                self.aim.follow(news.view)
                self.table.hear(() if news.is_past else news.notices)
                if news.view is self.seat.view:  # or more is on its way
                    self.table.show_table()
        except Quit:
            self.exit()
        except MaoError as error:
            self.fail(error)

    def _tick(self) -> None:
        if not self.screen_stack:
            return
        self.table.show_time()
        sheet = self.screen if isinstance(self.screen, Sheet) else None
        if sheet:
            sheet.status.set_class(self.aim.prompt.is_yours, "yours")
            sheet.status.show(self.table.in_brief())
        # Bots wait for somebody who plays alone, while the table is out of sight.
        session = self.seat.session
        is_hidden = sheet is not None and sheet.hides_table
        is_away = is_hidden and self.aim.view.phase == "round" and session.is_connected
        if self._is_away != is_away:
            self._is_away = is_away
            self.run_worker(session.pause(is_away))

    # Keys and clicks

    def _press(self, key: str) -> bool:
        """False for a key that is the field's own."""
        typed, aim = self.field.value, self.aim
        is_editing = commands.is_command(typed) or (bool(typed) and not is_dealt_in(aim.view))
        if not typed:
            self._begun = aim.seen()
        if key != "tab":
            self._recall = []
        match key:
            case "left" | "right" if not is_editing:
                aim.step(1 if key == "right" else -1)
            case "up" | "down" if is_dealt_in(aim.view):
                aim.target = STOCK if key == "up" and aim.hand else None
            case "up" | "down" | "pageup" | "pagedown":
                (self.table.story if round_of(aim.view) else self.table.page).turn(key)
            case "enter":
                self._enter()
            case "escape":
                self._back_out()
            case "tab":
                self._recall_phrase()
            case "question_mark" if not typed:  # by itself, it would be a question
                self._run(self._obey("help"))
            case "ctrl+d":
                self._move(STOCK)
            case "ctrl+o":
                self._run(self._point_of_order())
            case "ctrl+e":
                self._run(self._use_picked(self._menus.extras(), with_move=True))
            case "ctrl+g":
                self._run(self._use_picked(self._menus.phrase(), with_move=False))
            case _ if key in keys.COMMANDS:
                self._run(self._obey(keys.COMMANDS[key]))
            case _ if key in keys.PHRASE_KEYS:
                for phrase in self.seat.phrasebook.at_hand(aim.view)[keys.PHRASE_KEYS.index(key) :][
                    :1
                ]:
                    self._use(phrase)
            case _:
                return False
        self.table.show_aim()
        return True

    def on_clicked(self, click: Clicked) -> None:
        match click.thing:
            case Held() as held if held != self.aim.target:
                self.aim.target = held
            case Held() as held:
                self._move(held)
            case "stock":
                self._move(STOCK)
            case Offer() as offer:
                self._take_up(offer)
            case SeatView(seat) if seat != self.aim.view.you and self.aim.view.honour_calls:
                self._run(self._menus.call(seat))
            case "ctrl+q":
                self.exit()
            case "escape":
                self._run(self._menu())
            case str(key):
                self._press(key)
        self.table.show_aim()

    def on_input_changed(self, change: Field.Changed) -> None:
        if change.input is not self.field:
            return
        self.table.show_aim()
        is_speech = change.value and not commands.is_command(change.value)
        if is_speech and is_dealt_in(self.aim.view) and time.monotonic() > self._typed_at:
            self._typed_at = time.monotonic() + TYPING_EVERY
            self.run_worker(self.seat.session.tell_typing())

    def _back_out(self) -> None:
        if self.field.value:
            self.field.fill("")
        elif isinstance(self.aim.target, Held | str) or self.aim.extras != Extras():
            self.aim.let_go()
        else:
            self._run(self._menu())

    def _enter(self) -> None:
        typed, target = self.field.value.strip(), self.aim.target
        if commands.is_command(typed):
            self.field.fill("")
            self._run(self._obey(typed.lstrip("/").strip() or "help"), typed)
        elif isinstance(target, Held | str):
            self._move(target)
        elif typed and self.aim.writes == "Remark":
            self.field.fill("")
            self._run(self._obey(f"send back {typed}"), typed)
        elif typed and self.aim.writes:
            self.field.fill("")
            self._run(self._menus.write(typed, is_guess=self.aim.writes == "Guess"))
        elif typed:
            seen = self._seen()
            self.field.fill("")
            self._run(self.seat.act(a.Say(typed), seen), typed)
        elif isinstance(target, Offer):
            self._take_up(target)
        elif self.aim.hand or self.aim.prompt.offers:
            self.table.tell(line("First choose with ← or →. F1 shows all the keys."))

    def _take_up(self, offer: Offer) -> None:
        if self.aim.has_seen_offers:
            self._run(self._obey(offer.command))

    # Words

    def _seen(self) -> a.Moment:
        """Words begun while talk was free must not cost a card because play has gone on since."""
        seen, begun = self.aim.seen(), self._begun
        self._begun = None
        return replace(seen, order=begun.order) if begun and self.field.value else seen

    def _use(self, phrase: Phrase, with_move: bool = False) -> None:
        is_held_back = with_move or isinstance(self.aim.target, Held | str)
        if phrase.is_gesture and is_held_back:
            self.aim.extras.gestures.append(phrase.text)
        elif phrase.is_gesture:
            self._run(self.seat.act(a.Gesture(phrase.text)))
        elif is_held_back or self.field.value:
            self.field.fill(join_words(self.field.value, phrase.text)[: a.MAX_SPEECH])
        else:
            self._run(self.seat.act(a.Say(phrase.text), self.aim.seen()))

    async def _use_picked(
        self, picking: Coroutine[Any, Any, Phrase | None], with_move: bool
    ) -> None:
        if phrase := await picking:
            self._use(phrase, with_move)

    def _recall_phrase(self) -> None:
        if not self._recall:
            before, _, sought = self.field.value.rpartition(",")
            found = self.seat.phrasebook.everything(self.aim.view, sought)
            self._recall = [join_words(before, one.text) for one in found if not one.is_gesture]
        if self._recall:
            self.field.fill(self._recall[0][: a.MAX_SPEECH])
            self._recall.append(self._recall.pop(0))

    # Doing

    def _move(self, target: Held | str) -> None:
        words = "" if commands.is_command(self.field.value) else self.field.value.strip()
        if isinstance(target, Held) and (gift := gift_owed(self.aim.view)):
            self.aim.target = None
            self._run(self._give(target, gift.to is None))
            return
        seen, extras = self._seen(), self.aim.extras
        self.aim.target, self.aim.extras = None, Extras()
        if words:
            self.field.fill("")
        self._run(self._send_move(target, words, extras, seen), words)

    async def _give(self, held: Held, is_open: bool) -> None:
        to = await self._menus.player("Who gets it?") if is_open else None
        await self.seat.act(a.Give(held.card, to))

    async def _send_move(
        self, target: Held | str, words: str, extras: Extras, seen: a.Moment
    ) -> None:
        try:
            if not isinstance(target, Held):
                await self.seat.act(a.Draw(words, tuple(extras.gestures)), seen)
                return
            round = round_of(self.aim.view)
            for ask in round.asks.get(target.card, ()) if round else ():
                if getattr(extras, ask) is None:
                    await self._menus.supply(ask, extras)
            choices = extras.declare, extras.suit, extras.pick
            await self.seat.act(a.Play(target.card, *choices, words, tuple(extras.gestures)), seen)
        except (MaoError, BackedOut):
            if self.aim.target is None and self.aim.extras == Extras() and self.aim.hand:
                self.aim.extras = extras
                self.aim.target = (
                    target if isinstance(target, Held) and target in self.aim.hand else None
                )
            raise

    async def _point_of_order(self) -> None:
        """The key calls one or ends it, and never says the words where they would be mere talk."""
        view, round = self.aim.view, round_of(self.aim.view)
        if round is None or not round.started or view.procedure.point_of_order == "none":
            raise Refused("There can be no point of order just now.")
        if round.point_of_order not in (None, view.you):
            raise Refused("Whoever called this point of order ends it.")
        await self._obey(POINT_OF_ORDER if round.point_of_order is None else end_of_order(view))

    async def _menu(self) -> None:
        await self._obey(await self._menus.main())

    async def _obey(self, command: str) -> None:
        if sheet := self._menus.sheet_for(command):
            await sheet()
        elif command == "sort":
            self.aim.by_rank = not self.aim.by_rank
        elif command in ("help", "?"):
            await self.push_screen_wait(Reader("Help", keys.help_page()))
        elif (typed := commands.read(command)).command.words == ["rule"]:
            await self._menus.write(typed.rest)
        elif len(lines := await commands.obey(self.seat, typed, self.aim.seen())) == 1:
            self.table.tell(lines[0])
        elif lines:
            title = " ".join(typed.command.words)
            await self.push_screen_wait(
                Reader(title.capitalize(), lines, at_end=title == "history")
            )

    def _run(self, job: Coroutine[Any, Any, None], typed: str = "") -> None:
        """If it comes to nothing, what was `typed` for it is given back."""

        async def run() -> None:
            try:
                await job
            except Quit:
                self.exit()
            except (MaoError, BackedOut) as error:
                self.table.tell(with_cards(str(error)) if str(error) else (), is_bad=True)
                if typed and not (isinstance(error, BackedOut) and commands.is_command(typed)):
                    self.field.fill(join_words(typed, self.field.value))
            self.table.show_aim()

        self.table.tell(())
        self.run_worker(run())
