"""The keys, as the foot of the screen and the help show them. Every letter is only ever typed."""

from typing import Final

from mao.terminal.app.aim import Aim
from mao.terminal.app.widgets import Button
from mao.terminal.commands import help_on
from mao.terminal.lines import Line, Toned, line, toned
from mao.terminal.prompts import is_dealt_in, round_of

# What each of these keys does is a command, or the name of one of the app's own.
COMMANDS: Final = {
    "ctrl+p": "call",
    "ctrl+r": "rules",
    "ctrl+n": "notebook",
    "ctrl+l": "history all",
    "ctrl+s": "scores",
    "ctrl+t": "sort",
    "f1": "help",
}
PHRASE_KEYS: Final = tuple(f"f{number}" for number in range(2, 10))

_HELP: Final = (
    ("← →", "raise a card, or choose a button"),
    ("↑ ↓", "raise the stock; let go"),
    ("letters", "are words to say. A command starts with /"),
    ("Enter", "play what is raised, with your words; or just say them"),
    ("mouse", "click a card to raise it, and again to play it"),
    ("^D", "(Ctrl+D) draw, with your words; or click the stock"),
    ("^E", "extras for a card: a suit, a declared card, a player"),
    ("F2 to F9", "say a phrase shown, or add it to the raised card"),
    ("Tab", "fill in a phrase that you have heard; again for the next"),
    ("^G", "gestures, reactions and all that has been said"),
    ("^P", "call a penalty, or accuse somebody; or click their seat"),
    ("^O", "call a point of order, or end yours"),
    ("^R ^N ^L ^S", "rules, notebook, history, scores"),
    ("PgUp PgDn", "scroll"),
    ("^T", "sort the hand by rank, or by suit"),
    ("Esc", "clear the line, let go, or open the menu"),
    ("^Q", "quit, and keep your seat"),
)


def help_page() -> list[Line]:
    keys = [line("  ", Toned(key.ljust(12), "key"), does) for key, does in _HELP]
    marks = line("  On a card, ▲ means that it fits and + that it is new. D marks the dealer.")
    commands = toned("Commands, each after a /", "muted")
    return [toned("Keys", "heading"), *keys, marks, (), commands, *help_on()]


def foot(aim: Aim) -> list[Button]:
    """The most needed come first, and the window shows as many as fit."""
    view, round = aim.view, round_of(aim.view)
    keys = [("Esc", "menu", "escape"), ("F1", "help", "f1")]
    if round and is_dealt_in(view):
        keys += [("^D", "keep it" if round.drawn else "draw", "ctrl+d"), ("^E", "extras", "ctrl+e")]
        keys += [("^P", "call", "ctrl+p")] * (view.procedure.referee != "guided")
        keys += [("^O", "order", "ctrl+o")] * (view.procedure.point_of_order != "none")
    keys.append(("^R", "rules", "ctrl+r"))
    if view.you is not None:
        keys += ("^N", "notes", "ctrl+n"), ("^G", "gestures", "ctrl+g")
    keys += ("^S", "scores", "ctrl+s"), ("^L", "history", "ctrl+l"), ("^Q", "quit", "ctrl+q")
    return [Button(label, key, sign) for sign, label, key in keys]
