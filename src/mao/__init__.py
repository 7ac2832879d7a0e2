"""Mau Mau, Mauii and Mao Prime, from Python. docs/python.md is the guide.

The names here are public and keep working in every later release. No other module's are.
"""

# ruff: noqa: F403, F405

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Action", "Bot", "Call", "Card", "DealNotice", "Draw", "DrawNotice", "Game", "Gesture", "Give",
    "Malformed", "MaoError", "Notice", "PenaltyNotice", "Play", "PlayNotice", "Refused", "Resume",
    "RoundView", "Say", "SpeechNotice", "Touch", "TurnNotice", "Unreachable", "Unreadable", "View",
    "WinNotice", "join", "parse_card", "parse_rule", "vet_rule",
]  # fmt: skip

if TYPE_CHECKING:
    from mao.api import *
else:

    def __getattr__(name: str) -> object:
        """Loaded on first use, so that the `mao` command starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module 'mao' has no attribute {name!r}")
        return getattr(import_module("mao.api"), name)

    def __dir__() -> list[str]:
        return __all__
