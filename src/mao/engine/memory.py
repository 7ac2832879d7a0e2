"""The states and counters that rules remember."""

from msgspec.structs import replace

from mao.engine.occasion import Occasion
from mao.engine.step import Step
from mao.language import tree as t
from mao.language.meaning import measure
from mao.model.events import Remembered
from mao.model.records import Note

LARGEST_COUNT = 9999


def remember(occasion: Occasion) -> None:
    round, scene = occasion.step.round, occasion.scene
    notes = {(note.name, note.seat): note for note in round.notes}
    for _, outcome in occasion.fired:
        match outcome:
            case t.Begin(state, lasts, unit, who):
                cards = lasts if lasts and unit == "cards" else None
                # The turn now under way is not part of the lap.
                turns = lasts * len(round.order) + 1 if lasts and unit == "laps" else None
                card = round.pile[-1].follows_as
                for seat in [None] if who is None else occasion.seats(who):
                    name = state.casefold()
                    notes[name, seat] = Note(name, seat, 0, card, cards, turns)
            case t.End(name):
                notes = {key: note for key, note in notes.items() if note.name != name.casefold()}
            case t.Count(counter, by):
                old = notes.get((counter.casefold(), None), Note(counter.casefold()))
                value = old.value + (measure(by, scene) or 0)
                value = max(-LARGEST_COUNT, min(value, LARGEST_COUNT))
                notes[old.name, None] = replace(old, value=value)
    _keep(occasion.step, tuple(notes.values()))


def age(step: Step, cards: int = 0, turns: int = 0) -> None:
    """Some cards have been laid, or some turns have passed."""
    older = (
        replace(
            note,
            cards_left=note.cards_left and note.cards_left - cards,
            turns_left=note.turns_left and max(0, note.turns_left - turns),
        )
        for note in step.round.notes
    )
    _keep(step, tuple(note for note in older if 0 not in (note.cards_left, note.turns_left)))


def _keep(step: Step, notes: tuple[Note, ...]) -> None:
    if notes != step.round.notes:
        step.emit(Remembered(notes))
