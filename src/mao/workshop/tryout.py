"""Trying a rule in private, through the real engine, with only the rules that its author knows."""

from typing import Annotated

from msgspec import Meta, Struct

from mao.model.actions import Speech
from mao.model.cards import Card


class TryMove(Struct, frozen=True, forbid_unknown_fields=True):
    """The first is the card turned up. Each later one is made by whoever's turn it is."""

    card: Card | None  # None: a draw, or only the words if there are some
    left: Annotated[int, Meta(ge=0, le=20)] = 5  # the cards that its player then holds
    words: Speech = ""


class TriedMove(Struct, frozen=True):
    player: str  # "You", or one of three imagined others
    stands: bool  # false: the card did not fit, and is not on the pile
    applies: bool  # the new rule made a difference to this move
    happenings: tuple[str, ...]  # in plain words: what is owed, and what the table does
