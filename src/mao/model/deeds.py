"""What a penalty is given for."""

from typing import Literal

from msgspec import Struct

from mao.model.cards import Card

DeedKind = Literal[
    "play",
    "draw",
    "words",
    "gesture",
    "touch",
    "delay",
    "call",
    "penalty",
    "honour",
    "hand",
    "turn",
]


class Deed(Struct, frozen=True, omit_defaults=True, gc=False):
    """The action behind a duty or an offence. All of it happened in plain sight."""

    kind: DeedKind
    seat: int
    card: Card | None = None
    words: str = ""
    beneath: tuple[Card, ...] = ()  # the top of the pile just before, bottom card first
    left: int = 0  # the cards that the player held just after
