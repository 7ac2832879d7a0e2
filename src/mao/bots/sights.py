"""What a bot makes of the notices.

Notices say what happened. Rules ask on what pile, with how many cards, in whose turn: an
`Occasion` holds that.
"""

from __future__ import annotations

from dataclasses import dataclass

from mao.bots.knowledge import Debt, debt_after, fits
from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.meaning import Scene
from mao.model.cards import Card
from mao.views import notices as n


@dataclass(slots=True, eq=False)
class Occasion:
    """Something that a player did or suffered, and that a rule may attach to."""

    serial: int
    trigger: type[t.Trigger]
    seat: int
    scene: Scene
    at: int  # on the round's clock
    turn: int  # whose turn it was
    direction: int  # once its effects had happened
    answers: Occasion | None = None  # the move that handed its player the turn
    words: str = ""
    gestures: tuple[str, ...] = ()
    declared: Card | None = None
    pick: int | None = None
    drawn: int = 0
    jump: bool = False
    is_turn: bool = True
    taken_back: bool = False  # a foul: returned at once, or undone by a call

    def fired(self, laws: Laws) -> list[Fired]:
        fired = laws.fire(self.trigger, self.scene)
        return sorted(fired + laws.fire(t.JumpsIn, self.scene), key=_age) if self.jump else fired

    def debt(self, laws: Laws) -> Debt | None:
        """The challenge that this move had to answer, if any."""
        return None if self.answers is None else debt_after(self.answers.fired(laws))

    def fits(self, laws: Laws) -> bool:
        return fits(laws, self.debt(laws), self.scene)

    @property
    def is_twin(self) -> bool:
        return bool(self.scene.pile) and self.scene.printed == self.scene.pile[-1].card


def _age(fired: Fired) -> int:
    return fired.rule


@dataclass(slots=True)
class Undone:
    foul: Occasion


@dataclass(slots=True)
class StrayDraw:
    """A card taken out of turn."""

    seat: int


Sight = Occasion | Undone | StrayDraw | n.Notice
