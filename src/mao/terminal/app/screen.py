"""The table's screen. It shows what it is handed, and decides nothing."""

import time
from collections.abc import Iterable
from math import ceil
from typing import Final

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen

from mao.model.cards import SUIT_SIGNS
from mao.terminal import pages
from mao.terminal.app import keys
from mao.terminal.app.aim import STOCK, Aim, Held
from mao.terminal.app.paint import ALARM, GOLD, MUTED, fitted, painted
from mao.terminal.app.pieces import Felt, Hand, Seats
from mao.terminal.app.widgets import Button, Buttons, Drawn, Field, Label, Page
from mao.terminal.commands import is_command
from mao.terminal.lines import Face, Line, Toned, harmless, line, named
from mao.terminal.prompts import Offer, gift_owed, is_dealt_in, round_of
from mao.terminal.seat import Seat
from mao.terminal.story import in_brief, story, uttered
from mao.views.notices import DealNotice, Notice, PenaltyNotice, SpeechNotice

LINGERS: Final = 6  # seconds, for a bubble or a message
WIDE: Final = 120  # columns, from which on the rules are always in sight
LONGEST_CHIP: Final = 22


class TitleBar(Drawn):
    def __init__(self, seat: Seat, aim: Aim) -> None:
        super().__init__("title")
        self._seat, self._aim = seat, aim

    def draw(self, width: int) -> list[Text]:
        view, rounds = self._aim.view, self._aim.view.procedure.rounds
        facts = [f"round {view.round_number}" + f" of {rounds}" * bool(rounds)]
        facts *= bool(view.round_number)
        facts += [f"puzzle {view.puzzle.code}"] if view.puzzle else []
        facts += ["looking on"] * (view.you is None)
        title = Text.assemble((harmless(view.title), f"bold {GOLD}"))
        title.append(harmless("".join(f" · {fact}" for fact in facts)))
        aside = Text(harmless(self._seat.link or ""), MUTED)
        if not self._seat.session.is_connected:
            aside = Text(" The line is down. Reconnecting… ", f"bold on {ALARM}")
        return [fitted(title, max(width // 3, width - aside.cell_len)).append(aside)]


class TableScreen(Screen[None]):
    def __init__(self, seat: Seat, aim: Aim, field: Field) -> None:
        super().__init__()
        self._seat, self._aim, self._field = seat, aim, field
        self._bubbles: dict[int, tuple[Line, float]] = {}
        self._message_ends = 0.0
        self.title_bar, self.seats = TitleBar(seat, aim), Seats("seats", aim)
        self.felt, self.hand = Felt("felt", aim), Hand("hand", aim)
        self.page, self.rules = Page("interlude"), Page("rules")
        self.story = Page("story", follows=True)
        self.message, self.prompt, self.verb = Label("message"), Label("prompt"), Label("verb")
        self.offers, self.chips, self.foot = Buttons("offers"), Buttons("chips"), Buttons("foot")

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self.seats)
        yield Horizontal(self.felt, self.page, self.story, self.rules, id="middle")
        yield from (self.message, self.prompt, self.offers, self.hand, self.chips)
        yield Horizontal(self.verb, self._field, id="line")
        yield self.foot

    def on_resize(self) -> None:
        self.show_table()

    def hear(self, notices: Iterable[Notice]) -> None:
        until = time.monotonic() + LINGERS
        for notice in notices:
            if isinstance(notice, SpeechNotice):
                self._bubbles[notice.seat] = line(uttered(notice)), until
            elif isinstance(notice, PenaltyNotice):
                self._bubbles[notice.seat] = line(in_brief(notice)), until
                if notice.seat == self._aim.view.you:
                    self.tell(line(f"Penalty: {notice.call}"), is_bad=True)
            elif isinstance(notice, DealNotice):
                self._bubbles.clear()

    def tell(self, message: Line, is_bad: bool = False) -> None:
        self._message_ends = time.monotonic() + LINGERS
        self.message.set_class(is_bad, "bad")
        self.message.show(message)

    def show_table(self) -> None:
        view = self._aim.view
        is_round = view.phase == "round"
        self.felt.display, self.page.display = is_round, not is_round
        self.rules.display = is_round and self.size.width >= WIDE
        if self.rules.display:
            self.rules.show(pages.rules(view))
        page = pages.interlude(view, self._seat.game.options)
        if page[:1] != self.page.lines[:1]:
            self.page.scroll_home(animate=False)
        self.page.show(page)
        self.story.show(story(self._seat.session.history, view))
        self.title_bar.redraw()
        self.foot.show(keys.foot(self._aim))
        self.show_time()
        self.show_aim()

    def in_brief(self) -> Line:
        """For the foot of a sheet that covers the table."""
        last = [one for one in self.story.lines[-2:] if one[0] != "  "] * is_dealt_in(
            self._aim.view
        )
        return line(line(last[-1], " · ") if last else (), self._status())

    def _status(self) -> Line:
        asked = self._aim.prompt
        if self._aim.view.paused:
            return line(asked.line, " Paused.")
        if asked.ends is None:
            return asked.line
        left = max(0, ceil((asked.ends - self._seat.session.now()) / 1000))
        return line(asked.line, f" {left} s ", "━" * min(left, 30))

    def show_time(self) -> None:
        now = time.monotonic()
        self.seats.bubbles = {seat: one for seat, (one, end) in self._bubbles.items() if end > now}
        self.seats.redraw()
        if now > self._message_ends:
            self.message.show(())
        self.prompt.set_class(self._aim.prompt.is_yours, "yours")
        self.prompt.show(self._status())

    def show_aim(self) -> None:
        aim, typed = self._aim, self._field.value
        self.felt.redraw()
        self.hand.redraw()
        self.offers.show([Button(one.label, one) for one in aim.prompt.offers], aim.target)
        phrases = self._seat.phrasebook.at_hand(aim.view) if is_dealt_in(aim.view) else []
        chips = zip(keys.PHRASE_KEYS, phrases, strict=False)
        self.chips.show([Button(_short(str(one)), key, key.upper()) for key, one in chips])
        self.chips.display = is_dealt_in(aim.view)
        verb = line("Command") if is_command(typed) else self._verb()
        self.verb.styles.width = min(painted(verb).cell_len + 3, self.size.width * 2 // 3)
        self.verb.show(line(verb, Toned(" ›", "key")))
        self._field.placeholder = f" {self._hint()}"

    def _verb(self) -> Line:
        """What Enter would do."""
        aim, extras = self._aim, self._aim.extras
        along = line(
            (" as ", Face(extras.declare)) if extras.declare else (),
            f" naming {SUIT_SIGNS[extras.suit]}" if extras.suit else (),
            () if extras.pick is None else (" picking ", named(aim.view, extras.pick)),
            *(f" ({name})" for name in extras.gestures),
        )
        if isinstance(aim.target, Held):
            deed = "Give " if gift_owed(aim.view) else "Play "
            return line(Toned(deed, "heading"), Face(aim.target.card), along)
        if aim.writes:
            return line(Toned(aim.writes, "heading"))
        if aim.target == STOCK:
            return line(Toned("Draw", "heading"), *(f" ({name})" for name in extras.gestures))
        return line(line(Toned("Next card", "muted"), along, " · ") if along else (), "Say")

    def _hint(self) -> str:
        aim, round = self._aim, round_of(self._aim.view)
        if aim.view.you is None:
            return "You are only looking on. / starts a command."
        if aim.writes:
            return "Type it here, or press Enter. To talk instead, begin with /say."
        if isinstance(aim.target, Offer):
            return "Enter presses the lit button, ← → move. Or type to talk."
        if gift_owed(aim.view):
            return "← → raise a card, Enter hands it over."
        if round and round.fits == () and aim.prompt.is_yours and aim.target is None and aim.hand:
            return "No card fits. Draw with Ctrl+D, or click the stock."
        if aim.target is not None:
            return "Enter does it. Words typed here go with it. ↓ lets go."
        if round and round.hand is not None:
            return "← → raise a card, Enter plays it. Or type words, or a /command."
        return "← → choose a button. " * bool(aim.prompt.offers) + "Type words, or a /command."


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_CHIP else f"{text[: LONGEST_CHIP - 1]}…"
