"""What the app's two parts share: their look, and how they end."""

import signal
from typing import ClassVar, Generic, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType

from mao.model.errors import MaoError
from mao.terminal.app.paint import THEME

T = TypeVar("T")


class MaoApp(App[T], Generic[T]):
    CSS_PATH = "look.tcss"
    TITLE = "Mao Table"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.failure: MaoError | None = None

    def action_interrupt(self) -> None:
        """The app reads Ctrl-C as a key. It then means what it does anywhere."""
        signal.raise_signal(signal.SIGINT)

    def fail(self, failure: MaoError) -> None:
        self.failure = failure
        self.exit()

    async def outcome(self) -> T | None:
        """A failure is raised once the terminal is as it was."""
        result = await self.run_async()
        if self.failure is not None:
            raise self.failure
        if self.return_code:  # Textual has shown what went wrong
            raise MaoError("The app has stopped on a fault of its own.")
        return result
