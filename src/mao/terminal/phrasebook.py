"""What one key can repeat. It follows from what was told or heard, never from a card."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from mao.terminal.lines import harmless
from mao.views import notices as n
from mao.views.view import View

POINT_OF_ORDER: Final = "point of order"
GESTURES: Final = ("knock", "clap", "wave", "salute", "bow", "nod")
MOST_KEPT: Final = 1000


class Phrase(NamedTuple):
    text: str
    is_gesture: bool = False

    def __str__(self) -> str:
        return f"({self.text})" if self.is_gesture else self.text

    @property
    def key(self) -> tuple[str, bool]:
        return bare(self.text), self.is_gesture


def bare(words: str) -> str:
    """Without the differences that the table does not hear."""
    return " ".join(re.findall(r"\w+", words.casefold()))


def holds(words: str, phrase: str) -> bool:
    return f" {bare(phrase)} " in f" {bare(words)} "


class Phrasebook:
    def __init__(self) -> None:
        self._heard: list[Phrase] = []  # all of it, oldest first
        self._useful: list[Phrase] = []  # what came with a move, or was named by a penalty
        self._mover: int | None = None

    def hear(self, notices: Iterable[n.Notice]) -> None:
        before = len(self._heard) + len(self._useful)
        for notice in notices:
            match notice:
                case n.PlayNotice(seat) | n.DrawNotice(seat):
                    self._mover = seat
                case n.WinNotice() | n.OrderNotice() | n.MatchNotice():
                    self._mover = None
                case n.SpeechNotice(seat, kind, text) if kind != "emoji":
                    # Several phrases go in one message, with commas between.
                    parts = [Phrase(part.strip(), kind == "gesture") for part in text.split(",")]
                    self._heard.append(Phrase(text, kind == "gesture"))
                    self._useful += parts if seat == self._mover else []
                case n.PenaltyNotice(phrase=str(text)):
                    self._useful.append(Phrase(text))
                case n.PenaltyNotice(gesture=str(text)):
                    self._useful.append(Phrase(text, is_gesture=True))
        if len(self._heard) + len(self._useful) > before:
            self._heard = _distinct(self._heard)[-MOST_KEPT:]
            self._useful = _distinct(self._useful)[-MOST_KEPT:]

    def at_hand(self, view: View) -> list[Phrase]:
        """New ones join at the end, so that a key keeps its meaning."""
        told = [*map(Phrase, view.phrases), *(Phrase(name, True) for name in view.gestures)]
        return _repeatable(told + self._useful, view)

    def everything(self, view: View, typed: str = "") -> list[Phrase]:
        """Those in which what was typed begins a word."""
        usual = [Phrase(name, True) for name in GESTURES]
        phrases = _repeatable([*self.at_hand(view), *usual, *reversed(self._heard)], view)
        return [one for one in phrases if f" {bare(typed)}" in f" {bare(one.text)}"]


def _distinct(phrases: Iterable[Phrase]) -> list[Phrase]:
    found: dict[tuple[str, bool], Phrase] = {}
    for phrase in phrases:
        found.setdefault(phrase.key, phrase._replace(text=harmless(phrase.text)))
    return [phrase for (words, _), phrase in found.items() if words]


def _repeatable(phrases: Iterable[Phrase], view: View) -> list[Phrase]:
    """Words that stop play or draw have keys of their own."""
    draws = bare(view.draw_words or "")
    return [
        one
        for one in _distinct(phrases)
        if not holds(one.text, POINT_OF_ORDER) and bare(one.text) != draws
    ]
