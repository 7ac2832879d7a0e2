"""The seats, the felt and the hand."""

from collections.abc import Mapping
from math import ceil
from typing import Final

from rich.text import Text
from textual.geometry import Region

from mao.model.cards import SUIT_NAMES, SUIT_SIGNS, card_sign
from mao.terminal.app.aim import STOCK, Aim, Held
from mao.terminal.app.cards import LARGE, SMALL, TINY, Canvas, Format
from mao.terminal.app.paint import ALARM_TEXT, GOLD, LIT, MUTED, RAISED, fitted, painted
from mao.terminal.app.widgets import Drawn
from mao.terminal.lines import Face, Line, harmless, in_order, named, way
from mao.terminal.prompts import round_of
from mao.terminal.readouts import seated
from mao.views.view import UNMARKED, RoundView, SeatView

NARROWEST_SEAT, WIDEST_SEAT = 15, 28
ROOMY: Final = (100, 34)  # from this size of window on, the cards are large


class Piece(Drawn):
    def __init__(self, id: str, aim: Aim) -> None:
        super().__init__(id)
        self.aim = aim

    @property
    def format(self) -> Format:
        width, height = self.app.size
        return LARGE if width >= ROOMY[0] and height >= ROOMY[1] else SMALL


class Seats(Piece):
    """Clockwise from left to right, starting with one's own."""

    bubbles: Mapping[int, Line] = {}

    def draw(self, width: int) -> list[Text]:
        view = self.aim.view
        if (round := round_of(view)) is None:
            return []
        seats = sorted(seated(view), key=lambda seat: (seat.seat < (view.you or 0), seat.seat))
        tiers = ceil(len(seats) / max(1, width // NARROWEST_SEAT))
        across = ceil(len(seats) / tiers)
        each = min(WIDEST_SEAT, (width + 1) // across)
        height = 3 if tiers == 1 or self.format == LARGE else 2
        margin = max(0, width - each * across + 1) // 2
        rows = [Text(" " * margin) for _ in range(tiers * height)]
        for at, seat in enumerate(seats):
            top = at // across * height
            self.spots.append((Region(margin + at % across * each, top, each, height), seat))
            for row, text in zip(
                rows[top:], self._seat(seat, round, each - 1)[:height], strict=False
            ):
                row.append(fitted(text, each - 1)).append(" ")
        return rows

    def _seat(self, seat: SeatView, round: RoundView, width: int) -> list[Text]:
        view = self.aim.view
        marks = " (you)" * (seat.seat == view.you) + " D" * (seat.seat == view.dealer)
        if seat.seat == round.turn:
            name = Text(f"{'►' if round.direction == 1 else '◄'}{harmless(seat.name)}")
        else:
            name = Text(" ") + painted((named(view, seat.seat),))
        name.truncate(width - len(marks), overflow="ellipsis")
        title = fitted(name.append(marks, "" if seat.seat == round.turn else MUTED), width)
        title.stylize(LIT if seat.seat == round.turn else f"on {RAISED}")

        score = (
            f"{seat.score} pts" if view.procedure.scored else f"{seat.wins} won" * bool(seat.wins)
        )
        aside = "stand-in" if seat.stood_in or seat.left else score if seat.connected else "away"
        shown = in_order(round.face_up.get(seat.seat, ()))
        count = Text(" waits", MUTED)
        if seat.cards is not None:
            count = Text.assemble((f" {seat.cards} ", f"bold {ALARM_TEXT * (seat.cards == 1)}"))
            for card in shown:
                count.append(painted((Face(card), " ")))
            count.append("▮" * (seat.cards - len(shown)), "#d9777f")
        aside = "" if shown else aside
        count = fitted(count, width - len(aside) - 1).append(f"{aside} ", MUTED)
        count.stylize_before(f"on {RAISED}")
        return [title, count, painted((" ", *self.bubbles.get(seat.seat, ())))]


class Felt(Piece):
    def draw(self, width: int) -> list[Text]:
        if (round := round_of(self.aim.view)) is None:
            return []
        size, height = self.format, self.size.height
        canvas, top = Canvas(width, height), max(0, (height - size.height - 2) // 2)
        beneath = max(0, min(7, (width - 2 * size.width - 6) // 3))
        left = (width - 2 * size.width - 3 * beneath - 2) // 2
        is_raised = self.aim.target == STOCK
        canvas.back(left, top - (is_raised and top > 0), size, is_raised)
        canvas.put(left, top + size.height, f"{round.stock} left".center(size.width))
        self.spots.append((Region(left, top, size.width, size.height + 1), STOCK))

        last = left + size.width + 2 + 3 * beneath
        pile = round.pile[-beneath - 1 :]
        for depth, laid in zip(range(len(pile) - 1, -1, -1), pile, strict=True):
            canvas.face(last - 3 * depth, top, size, laid.card, is_shaded=depth > 0)
        said = f" as {card_sign(laid.declared)} " if laid.declared else ""
        said += f" {SUIT_SIGNS[laid.suit]} {SUIT_NAMES[laid.suit]} " if laid.suit else ""
        canvas.put(last + size.width - len(said), top + size.height, said, LIT)
        if round.turn != UNMARKED:
            going = "{} ►" if round.direction == 1 else "◄ {}"
            canvas.put(0, top + size.height + 1, going.format(way(round.direction)).center(width))
        return canvas.rows()


class Hand(Piece):
    def draw(self, width: int) -> list[Text]:
        view, hand, size = self.aim.view, self.aim.hand, self.format
        if (round := round_of(view)) is None or view.you not in round.order or view.you is None:
            return []
        canvas = Canvas(width, size.height + 1)
        count = (view.seats[view.you].cards or 0) if round.hand is None else len(hand)
        if round.hand is None:
            for x in _spread(count, width, size):
                canvas.back(x, 1, size)
        elif size.width + 3 * (count - 1) <= width:
            for x, held in zip(_spread(count, width, size), hand, strict=True):
                self._lay(canvas, x, int(held != self.aim.target), size, held, round)
        else:
            self._lay_in_rows(canvas, width, (size.height + 1) // TINY.height, round)
        return canvas.rows()

    def _lay_in_rows(self, canvas: Canvas, width: int, shown: int, round: RoundView) -> None:
        """If even that is too little room, the rows follow the raised card."""
        hand, target = self.aim.hand, self.aim.target
        across = min(ceil(len(hand) / shown), max(1, (width - 1) // 4))
        tiers = [hand[at : at + across] for at in range(0, len(hand), across)]
        raised = next((at for at, tier in enumerate(tiers) if target in tier), 0)
        first = max(0, raised - shown + 1)
        for at, tier in enumerate(tiers[first : first + shown]):
            for x, held in zip(_spread(across, width, TINY), tier, strict=False):
                self._lay(canvas, x, at * TINY.height, TINY, held, round)
        if hidden := len(hand) - sum(map(len, tiers[first : first + shown])):
            more = f" ← → {hidden} more "
            canvas.put(width - len(more), shown * TINY.height - 1, more, f"bold {GOLD}")

    def _lay(self, canvas: Canvas, x: int, y: int, size: Format, held: Held, at: RoundView) -> None:
        fits = held.card in (at.fits or ())
        is_marked = at.fits is not None and at.turn == self.aim.view.you and not at.gifts
        mark = "▲" if fits else "+" * (held in self.aim.fresh)
        canvas.face(x, y, size, held.card, held == self.aim.target, is_marked and not fits, mark)
        self.spots.append((Region(x, y, size.width, size.height + (y == 0 and size != TINY)), held))


def _spread(count: int, width: int, size: Format) -> range:
    """Where each of so many cards begins."""
    step = max(1, min(size.width + 1, (width - size.width) // max(1, count - 1)))
    left = max(0, (width - size.width - step * (count - 1)) // 2)
    return range(left, left + step * count, step)
