"""Writing down the states and counters that rules remember."""

from mao.engine.occasion import Occasion
from mao.engine.step import Step
from mao.language.remembering import Notes, aged, remembered
from mao.model.events import Remembered


def remember(occasion: Occasion) -> None:
    if not occasion.ruling.remembers:
        return
    round, fired = occasion.step.round, occasion.ruling.fired
    top = round.pile[-1].follows_as
    _keep(occasion.step, remembered(round.notes, fired, occasion.scene, occasion.seating, top))


def age(step: Step, cards: int = 0, turns: int = 0) -> None:
    _keep(step, aged(step.round.notes, cards, turns))


def _keep(step: Step, notes: Notes) -> None:
    if notes != step.round.notes:
        step.emit(Remembered(notes))
