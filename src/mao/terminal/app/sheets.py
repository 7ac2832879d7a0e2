"""What is laid over the table: a choice, a question, something to read. Escape puts it away."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import OptionList, TextArea

from mao.model.actions import MAX_NOTES
from mao.terminal.app.paint import painted
from mao.terminal.app.widgets import Button, Buttons, Clicked, Field, Label, Page
from mao.terminal.lines import Line, harmless, spoken, toned

T = TypeVar("T")
CLOSE = Button("close", "escape", "Esc")


class Sheet(ModalScreen[T | None], Generic[T]):
    """Its foot says what the table is waiting for, since play may go on meanwhile."""

    keys: Sequence[Button] = (CLOSE,)
    hides_table = True

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading, self.status = heading, Label("status")

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        keys = Buttons("keys")
        keys.buttons = self.keys
        with Vertical(id="sheet") as sheet:
            sheet.border_title = painted(toned(self.heading, "heading"))
            yield from self.contents()
            yield keys
        yield self.status

    def close(self, result: T | None) -> None:
        if self.is_current:
            self.dismiss(result)

    def press(self, key: str) -> bool:
        """True if the key means something here."""
        if key == "escape":
            self.close(None)
        return key == "escape"

    def on_key(self, key: events.Key) -> None:
        if self.press(key.key):
            key.stop()
            key.prevent_default()

    def on_clicked(self, click: Clicked) -> None:
        click.stop()
        self.press(str(click.thing))


class Picker(Sheet[T]):
    hides_table = False
    keys = (Button("choose", "down", "↑↓"), Button("take it", "enter", "Enter"), CLOSE)

    def __init__(self, heading: str, choices: Sequence[tuple[Line, T]], start: int = 0) -> None:
        super().__init__(heading)
        self._choices = choices
        self._list = OptionList(*(painted(label) for label, _ in choices), compact=True)
        self._list.highlighted = start if choices else None

    def contents(self) -> ComposeResult:
        yield self._list

    def press(self, key: str) -> bool:
        """A letter goes to the next choice that begins with it."""
        at, count = self._list.highlighted or 0, len(self._choices)
        if key == "enter" and count:
            self.close(self._choices[at][1])
        elif key in ("up", "down") and count:
            self._list.highlighted = (at + (1 if key == "down" else -1)) % count
        elif len(key) == 1:
            later = ((at + step) % count for step in range(1, count + 1))
            begun = (
                n for n in later if spoken(self._choices[n][0]).lower().startswith(key.lower())
            )
            self._list.highlighted = next(begun, at)
        else:
            return super().press(key)
        return True

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.close(self._choices[chosen.option_index][1])


class Question(Sheet[str]):
    hides_table = False
    keys = (Button("done", "enter", "Enter"), CLOSE)

    def __init__(self, heading: str, longest: int, hint: str = "") -> None:
        super().__init__(heading)
        self._field = Field(self.press, longest, hint)

    def contents(self) -> ComposeResult:
        yield self._field

    def press(self, key: str) -> bool:
        if key == "enter":
            self.close(self._field.value.strip())
        return key == "enter" or super().press(key)


class Reader(Sheet[str]):
    """Gives the key of the button that was pressed, if it has any."""

    def __init__(
        self, heading: str, lines: Sequence[Line], *buttons: Button, at_end: bool = False
    ) -> None:
        super().__init__(heading)
        self._page, self._buttons = Page("page", lines, follows=at_end), buttons
        self.keys = (*buttons, Button("scroll", "pagedown", "↑↓"), CLOSE)

    def contents(self) -> ComposeResult:
        yield self._page

    def press(self, key: str) -> bool:
        if key == "enter" or any(key == button.thing for button in self._buttons):
            self.close(None if key == "enter" else key)
            return True
        return self._page.turn(key) or super().press(key)


class Notes(Sheet[str]):
    keys = (Button("keep them", "escape", "Esc"),)

    def __init__(self, notes: str) -> None:
        super().__init__("Your notes")
        self._area = TextArea(_harmless_lines(notes), compact=True)

    def contents(self) -> ComposeResult:
        yield self._area

    def on_text_area_changed(self) -> None:
        if (text := _harmless_lines(self._area.text)) != self._area.text:
            self._area.text = text

    def press(self, key: str) -> bool:
        if key == "escape" and (excess := len(self._area.text) - MAX_NOTES) > 0:
            self.notify(f"That is {excess} characters too long to keep.", severity="error")
        elif key == "escape":
            self.close(self._area.text)
        return key == "escape"


def _harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.split("\n")))
