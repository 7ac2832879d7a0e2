"""The options that a lobby offers."""

from typing import Literal

from msgspec import Struct

from mao.model.actions import OptionValue


class Choice(Struct, frozen=True):
    value: OptionValue
    label: str


class Option(Struct, frozen=True):
    name: str
    label: str
    kind: Literal["switch", "choice", "number"]
    choices: tuple[Choice, ...] = ()
    help: str = ""
    up_front: bool = False  # asked in the lobby itself, not behind "more options"
    spoiler: bool = False  # its label gives a secret rule away
