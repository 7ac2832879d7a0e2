"""`mao play` with no game named: a list of them, and of those left unfinished."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Final, NamedTuple, get_args

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList

from mao.games.rulebook import GAMES, rulebook
from mao.model.cards import Card
from mao.model.settings import Difficulty
from mao.terminal.app.base import MaoApp
from mao.terminal.app.cards import SMALL, Canvas
from mao.terminal.app.paint import GOLD, MUTED, painted
from mao.terminal.app.widgets import Button, Buttons, Clicked, Drawn, Label
from mao.terminal.kept import KeptGame
from mao.terminal.solo import PUZZLE_GAME, Wish

RESUMABLE_SHOWN: Final = 3
_QUIT: Final = Button("quit", "quit", "Esc")
_FAN: Final = (Card("7H"), Card("JS"), Card("AD"))


class Banner(Drawn):
    def draw(self, width: int) -> list[Text]:
        canvas, left = Canvas(width, SMALL.height + 2), max(0, width - 44) // 2
        for at, card in enumerate(_FAN):
            canvas.face(left + 5 * at, 1, SMALL, card)
        canvas.put(left + 21, 2, "M A O   T A B L E", f"bold {GOLD}")
        canvas.put(left + 21, 4, "Pick a game against bots.", MUTED)
        return canvas.rows()


class Entry(NamedTuple):
    title: str
    about: str
    choice: Wish | KeptGame


def _entries(wish: Wish, unfinished: Sequence[KeptGame]) -> Iterator[Entry]:
    for kept in unfinished[:RESUMABLE_SHOWN]:
        label, when = (
            kept.bookmark and kept.bookmark.label,
            datetime.fromtimestamp(kept.last_played),
        )
        yield Entry(f"Go on with {label}", f"You left it on {when:%d %B at %H:%M}.", kept)
    for book in (rulebook(game) for game in GAMES if game != PUZZLE_GAME):
        yield Entry(book.title, book.about, wish._replace(game=book.game))
    about = rulebook(PUZZLE_GAME).about
    yield Entry("Today’s puzzle", f"{about} It is the same for all.", wish._replace(puzzle="today"))
    for difficulty in get_args(Difficulty):
        yield Entry(f"A new puzzle, {difficulty}", about, wish._replace(puzzle=difficulty))


class FrontApp(MaoApp[Wish | KeptGame]):
    def __init__(self, wish: Wish, unfinished: Sequence[KeptGame]) -> None:
        super().__init__()
        self._entries, self._about = list(_entries(wish, unfinished)), Label("about")

    def compose(self) -> ComposeResult:
        keys, titles = Buttons("foot"), (painted((one.title,)) for one in self._entries)
        keys.buttons = Button("choose", "", "↑↓"), Button("play", "", "Enter"), _QUIT
        yield Banner("banner")
        yield Horizontal(OptionList(*titles, compact=True), self._about, id="games")
        yield keys

    def on_option_list_option_highlighted(self, lit: OptionList.OptionHighlighted) -> None:
        self._about.show((self._entries[lit.option_index].about,))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.exit(self._entries[chosen.option_index].choice)

    def on_clicked(self, click: Clicked) -> None:
        if click.thing == _QUIT.thing:
            self.exit()

    def key_escape(self) -> None:
        self.exit()
