"""Colours, and lines in them. Text is built from parts, so nothing in it is taken for markup."""

from functools import lru_cache
from typing import Final

from rich.console import Console
from rich.text import Text
from textual.theme import Theme

from mao.model.cards import COLOUR, Card, card_sign
from mao.terminal.lines import Face, Line, Part, Tone, Toned, Who, words_of

NIGHT, PANEL, RAISED, FELT = "#0e1a17", "#172723", "#2e4640", "#135c3d"
TEXT, MUTED, GOLD, MINT = "#f3efe4", "#a8bab2", "#f0c463", "#8fdcb4"
ALARM, ALARM_TEXT = "#b52a32", "#ffa198"
PAPER, SHADED_PAPER, INK, CARD_RED, CARD_BACK = (
    "#fffdf6",
    "#a9b0a8",
    "#1b2230",
    "#c0101c",
    "#7d1f2b",
)
LIT: Final = f"bold #2a1f05 on {GOLD}"

THEME: Final = Theme(
    "mao",
    primary=GOLD,
    foreground=TEXT,
    background=NIGHT,
    surface=PANEL,
    panel=RAISED,
    error=ALARM,
    variables={"block-cursor-foreground": "#2a1f05", "scrollbar": "#5b756c"},
)

_SEATS: Final = (
    *("#ffd98a", "#8fd0ff", "#f5a9d0", "#b6e388", "#ffb38a"),
    *("#c7b3ff", "#7fe3d8", "#e8e87a", "#e6c9a8", "#a9bcff"),
)
_TONES: Final[dict[Tone, str]] = {
    "heading": f"bold {GOLD}",
    "muted": MUTED,
    "alarm": f"bold {ALARM_TEXT}",
    "good": f"bold {MINT}",
    "said": MINT,
    "key": GOLD,
}
CONSOLE: Final = Console()


def ink(card: Card) -> str:
    return CARD_RED if COLOUR.get(card) == "red" else INK


def _styled(part: Part) -> tuple[str, str]:
    match part:
        case Face(card):
            return card_sign(card), f"bold {ink(card)} on {PAPER}"
        case Who(seat):
            return words_of(part), f"bold {_SEATS[seat % len(_SEATS)]}"
        case Toned(_, tone):
            return words_of(part), _TONES[tone]
    return words_of(part), ""


def painted(parts: Line) -> Text:
    return Text.assemble(*map(_styled, parts))


def fitted(text: Text, width: int) -> Text:
    text.truncate(max(0, width), overflow="ellipsis", pad=True)
    return text


@lru_cache(maxsize=4096)
def wrapped(parts: Line, width: int, hang: int = 0) -> tuple[Text, ...]:
    """Further rows are set in by `hang`, beyond the line's own indent."""
    text = painted(parts)
    if text.cell_len <= width:
        return (text,)
    indent = min(len(text) - len(text.plain.lstrip()), 4)
    hang = 2 if indent else hang
    first, *rest = text[indent:].wrap(CONSOLE, max(4, width - indent - hang), overflow="fold")
    return Text(" " * indent) + first, *(Text(" " * (indent + hang)) + row for row in rest)
