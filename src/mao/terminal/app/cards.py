"""Playing cards, drawn in characters. Rank, suit and marks can all be read without colour."""

from itertools import groupby
from operator import itemgetter
from typing import Final, NamedTuple

from rich.text import Text

from mao.model.cards import JACK, KING, QUEEN, RANK, RANK_SIGNS, SUIT, SUIT_SIGNS, Card
from mao.terminal.app.paint import CARD_BACK, GOLD, PAPER, SHADED_PAPER, ink


class Format(NamedTuple):
    width: int
    height: int


TINY, SMALL, LARGE = Format(5, 3), Format(7, 5), Format(11, 7)

_THIN, _HEAVY = "╭─╮│╰╯", "┏━┓┃┗┛"
_COURTS: Final = {JACK: "♞", QUEEN: "♛", KING: "♚", 0: "★"}
# For each of five rows: no pip, one in the middle, or one at each side.
_PIPS: Final = dict(
    enumerate(
        ["00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222"],
        1,
    )
)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        row = self._cells[y] if 0 <= y < len(self._cells) else []
        for at, character in enumerate(text, x):
            if 0 <= at < len(row):
                row[at] = character, style

    def rows(self) -> list[Text]:
        runs = (groupby(row, itemgetter(1)) for row in self._cells)
        return [
            Text.assemble(*(("".join(cell[0] for cell in run), style) for style, run in row))
            for row in runs
        ]

    def _frame(self, x: int, y: int, size: Format, is_raised: bool, style: str, fill: str) -> None:
        top_left, across, top_right, side, bottom_left, bottom_right = (
            *(_THIN, _HEAVY)[is_raised],
        )
        inner = size.width - 2
        self.put(x, y, top_left + across * inner + top_right, style)
        for row in range(1, size.height - 1):
            self.put(x, y + row, side + fill * inner + side, style)
        self.put(x, y + size.height - 1, bottom_left + across * inner + bottom_right, style)

    def back(self, x: int, y: int, size: Format, is_raised: bool = False) -> None:
        self._frame(
            x, y, size, is_raised, f"{GOLD if is_raised else '#d8a9a0'} on {CARD_BACK}", "╳"
        )

    def face(
        self,
        x: int,
        y: int,
        size: Format,
        card: Card,
        is_raised: bool = False,
        is_shaded: bool = False,
        mark: str = "",
    ) -> None:
        paper = "#ffe9ad" if is_raised else SHADED_PAPER if is_shaded else PAPER
        style, edge = f"bold {ink(card)} on {paper}", "#7a4e00" if is_raised else "#7b8078"
        rank, suit = RANK_SIGNS.get(RANK[card], "Jk"), SUIT[card]
        sign = SUIT_SIGNS[suit] if suit else _COURTS[0]
        self._frame(x, y, size, is_raised, f"{edge} on {paper}", " ")
        self.put(x + 1, y + size.height - 1, mark, f"bold #11633f on {paper}")
        if size == TINY:
            self.put(x + 1, y + 1, rank + sign, style)
            return
        middle_x, middle_y = x + size.width // 2, y + size.height // 2
        self.put(x + 1, y + 1, rank, style)
        self.put(x + 1, y + 2, sign, style)
        self.put(x + size.width - 1 - len(rank), y + size.height - 2, rank, style)
        self.put(x + size.width - 2, y + size.height - 3, sign, style)
        if size == LARGE and RANK[card] in _PIPS:
            for row, count in enumerate(_PIPS[RANK[card]], y + 1):
                for aside in ((), (0,), (-1, 1))[int(count)]:
                    self.put(middle_x + aside, row, sign, style)
        elif size == LARGE:
            self.put(middle_x, middle_y, _COURTS[RANK[card]], style)
