"""What a bot makes of the notices.

Notices say what happened. Rules ask on what pile, with how many cards, in whose turn: an
`Occasion` holds that.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from mao.language import tree as t
from mao.language.asking import Used, duties_among
from mao.language.challenges import debt_after, verdict
from mao.language.laws import Fired, Laws
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.language.words import Message
from mao.model.cards import Card
from mao.model.deeds import Deed
from mao.model.records import Debt, Duty
from mao.views import notices as n


@dataclass(slots=True, eq=False)
class Occasion:
    """Something that a player did or suffered, and that a rule may attach to."""

    serial: int
    trigger: type[t.Trigger] | None  # None: it only carries out what is `given`
    scene: Scene
    seating: Seating
    at: int  # on the round's clock
    answers: Occasion | None = None  # the move that handed its player the turn
    words: str = ""
    gestures: tuple[str, ...] = ()
    declared: Card | None = None
    drawn: int = 0
    jump: t.JumpIn | None = None
    taken_back: bool = False  # a foul: returned at once, or undone by a call
    opening: Scene | None = None  # it is the card turned up, and the round starts with it
    meant: tuple[t.Trigger, ...] | None = None  # which rules about words and gestures it concerns
    given: tuple[Fired, ...] = ()
    _fired: dict[Laws, list[Fired]] = field(default_factory=dict)

    @property
    def seat(self) -> int:
        return self.seating.you

    @property
    def is_turn(self) -> bool:
        return self.seating.is_turn

    @property
    def is_twin(self) -> bool:
        return bool(self.scene.pile) and self.scene.printed == self.scene.pile[-1].card

    @property
    def goes_out(self) -> bool:
        return self.trigger is t.Plays and self.scene.hand == 0

    def fired(self, laws: Laws) -> list[Fired]:
        if laws not in self._fired:
            self._fired[laws] = self._fire(laws)
        return self._fired[laws]

    def _fire(self, laws: Laws) -> list[Fired]:
        if self.trigger is None:
            return list(self.given)
        is_meant = None if self.meant is None else self.meant.__contains__
        fired = laws.fire(self.trigger, self.scene, is_meant)
        if self.opening is not None:
            return sorted(laws.fire(t.RoundStarts, self.opening) + fired, key=_age)
        if self.jump is None:
            return fired
        fired = [one for one in fired if self.is_turn or not isinstance(one.outcome, t.Effect)]
        return sorted(fired + laws.fire(t.JumpsIn, self.scene), key=_age)

    def effects(self, laws: Laws, put_by: bool = False) -> list[Fired]:
        """Those that happen at once, or else those that a last card has only if it fails to win."""
        return [
            one
            for one in self.fired(laws)
            if isinstance(one.outcome, t.Effect)
            and put_by == (self.goes_out and not laws.despite_win(one))
        ]

    def passes(self, laws: Laws) -> bool:
        return any(isinstance(outcome, t.TurnTo) for _, outcome in self.fired(laws))

    def duties(self, laws: Laws, grace: int = 0, used: Used | None = None) -> dict[Duty, int]:
        """Each with its rule."""
        if not (fired := self.fired(laws)):
            return {}
        deed = Deed("turn", self.seat)
        return duties_among(fired, self.scene, self.seating, deed, self.at, grace, used or {})

    def debt(self, laws: Laws) -> Debt | None:
        """The challenge that this move had to answer, if any."""
        return None if self.answers is None else self.answers.leaves(laws)

    def leaves(self, laws: Laws) -> Debt | None:
        """The challenge that it leaves for the next player, if any."""
        fired, scene = self.fired(laws), self.scene
        # Most moves end the chain, so there is no need to look back.
        goes_on = any(isinstance(outcome, t.Challenge) and outcome.adds_up for _, outcome in fired)
        old = self.debt(laws) if scene.card and (goes_on or laws.parry_for(scene)) else None
        return debt_after(laws, old, fired, scene)

    def fits(self, laws: Laws) -> bool:
        return verdict(laws, self.debt(laws), self.scene)[0]


def _age(fired: Fired) -> int:
    return fired.rule


@dataclass(slots=True)
class Undone:
    foul: Occasion


@dataclass(slots=True)
class StrayDraw:
    """A card taken out of turn."""

    seat: int


@dataclass(slots=True)
class SaidWith:
    """A move's words and gestures, which the table judges only after its effects."""

    seat: int
    scene: Scene
    gestures: tuple[str, ...]


@dataclass(slots=True)
class SpareWords:
    """A message, with all that was owed accounted for."""

    seat: int
    message: Message


Sight = Occasion | Undone | StrayDraw | SaidWith | SpareWords | n.Notice
