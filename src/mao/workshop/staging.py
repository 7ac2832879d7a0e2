"""A table that nobody sits at, for the real engine to play on."""

from random import Random

from msgspec.structs import replace

from mao.engine.step import Step
from mao.language.laws import Laws
from mao.model import events as e
from mao.model.apply import new_state
from mao.model.records import AddedRule, Player
from mao.model.state import State
from mao.workshop.outlook import Outlook


class Rehearsal(Step):
    """A step under laws that are handed in. They must number their rules as the state does."""

    def __init__(self, state: State, laws: Laws) -> None:
        super().__init__(state, 0, Random(0))
        self.laws = self._laws = laws

    def look_again(self) -> None:
        super().look_again()
        self.laws = self._laws


def staged(outlook: Outlook, names: list[str], **settings: object) -> State:
    """Seated and ready for the deal. The table is the referee, and no turn is timed."""
    changes = {"referee": "auto", "turn_seconds": 0, "announce_new_rules": False} | settings
    setup = replace(outlook.setup, settings=replace(outlook.setup.settings, **changes))
    step = Step(new_state(setup), 0, Random(0))
    for seat, name in enumerate(names):
        step.emit(e.Joined(seat, Player(name, bot=True, told=True)))
    for text in outlook.added:
        step.emit(e.RuleAdded(AddedRule(text)))
    return step.state


def let_off_duties(step: Step) -> None:
    for duty in step.round.duties:
        step.emit(e.DutyLeft(duty.id))
