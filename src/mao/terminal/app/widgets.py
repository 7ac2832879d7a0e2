"""The plain widgets that the screens are made of."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from mao.terminal.app.paint import CONSOLE, GOLD, LIT, RAISED, painted, wrapped
from mao.terminal.lines import Line, harmless

MOST_ROWS: Final = 5  # of a label


def _strip(widget: Widget, rows: Sequence[Text], at: int) -> Strip:
    segments = rows[at].render(CONSOLE) if 0 <= at < len(rows) else ()
    style = widget.rich_style
    return Strip(segments).apply_style(style).adjust_cell_length(widget.size.width, style)


class Clicked(Message):
    def __init__(self, thing: object) -> None:
        super().__init__()
        self.thing = thing


class Drawn(Widget):
    """Rows of text, with things in them that can be clicked."""

    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.spots: list[tuple[Region, object]] = []  # the later lie on top
        self._rows: list[Text] = []

    def draw(self, width: int) -> list[Text]:
        raise NotImplementedError

    def _drawn(self, width: int) -> list[Text]:
        self.spots = []
        return self.draw(width)

    def redraw(self) -> None:
        before, self._rows = self._rows, self._drawn(self.size.width or self.app.size.width)
        if before != self._rows:
            self.refresh(layout=len(before) != len(self._rows))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._drawn(width))

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        return _strip(self, self._rows, y)

    def on_click(self, click: events.Click) -> None:
        at = click.get_content_offset_capture(self)
        hit = [thing for region, thing in self.spots if region.contains_point(at)]
        if hit and click.button == 1:
            self.post_message(Clicked(hit[-1]))


class Label(Drawn):
    line: Line = ()

    def show(self, line: Line) -> None:
        self.line = line
        self.redraw()

    def draw(self, width: int) -> list[Text]:
        return list(wrapped(self.line, width)[:MOST_ROWS]) if self.line else []


class Button(NamedTuple):
    label: str
    thing: object
    key: str = ""


class Buttons(Drawn):
    """Those with keys keep to one row, and the others take as many as they need."""

    buttons: Sequence[Button] = ()
    lit: object = None

    def show(self, buttons: Sequence[Button], lit: object = None) -> None:
        self.buttons, self.lit = buttons, lit
        self.redraw()

    def draw(self, width: int) -> list[Text]:
        rows = [Text()] if self.buttons else []
        for label, thing, key in self.buttons:
            if key:
                text = Text.assemble((key, f"bold {GOLD}"), " ", painted((label,)), " ")
            elif thing == self.lit:
                text = Text.assemble((f"►{harmless(label)}◄", LIT))
            else:
                text = Text.assemble((f"[{harmless(label)}]", f"on {RAISED}"))
            if rows[-1] and rows[-1].cell_len + text.cell_len - bool(key) > width:
                if key:
                    continue
                rows.append(Text())
            self.spots.append((Region(rows[-1].cell_len, len(rows) - 1, text.cell_len, 1), thing))
            rows[-1].append(text).append(" ")
        return rows


class Page(ScrollView, can_focus=False):
    """Lines to read. One that `follows` stays at its end, unless it has been scrolled back."""

    ALLOW_SELECT = False

    def __init__(self, id: str, lines: Sequence[Line] = (), follows: bool = False) -> None:
        super().__init__(id=id)
        self.lines, self._follows = lines, follows
        self._rows: list[Text] = []
        self._is_at_end = follows

    def show(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.lines = lines
            self.on_resize()

    def on_resize(self) -> None:
        if (width := self.size.width - 1) > 0:  # but for the scrollbar
            self._rows = [
                row for line in self.lines for row in wrapped(line, width, 2 * self._follows)
            ]
            self.virtual_size = Size(width, len(self._rows))
            if self._is_at_end:
                self.scroll_to(y=len(self._rows), animate=False, force=True, immediate=True)
            self.refresh()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._is_at_end = self._follows and new_value >= self.max_scroll_y

    def turn(self, key: str) -> bool:
        """True if it is a key that scrolls."""
        page = max(1, self.size.height - 1)
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(key, 0)
        self.scroll_relative(y=rows, animate=False)
        return bool(rows)

    def render_line(self, y: int) -> Strip:
        return _strip(self, self._rows, y + self.scroll_offset.y)


class Field(Input):
    """`first` sees each key in the order that it was pressed, and says whether it took it."""

    def __init__(
        self, first: Callable[[str], bool], longest: int, hint: str = "", value: str = ""
    ) -> None:
        super().__init__(
            harmless(value), f" {hint}", max_length=longest, select_on_focus=False, compact=True
        )
        self._first, self.cursor_blink = first, False

    def validate_value(self, value: str) -> str:
        return harmless(value)

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(self.value)

    def on_key(self, key: events.Key) -> None:
        if key.key == "backspace":  # as a binding, it could be overtaken by the next key
            self.action_delete_left()
        elif not self._first(key.key):
            return
        key.stop()
        key.prevent_default()
