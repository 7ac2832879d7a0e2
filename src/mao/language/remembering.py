"""How the states and counters that rules remember change."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.meaning import measure
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.model.cards import Card
from mao.model.records import Note

LARGEST_COUNT: Final = 9999

Notes = tuple[Note, ...]


def remembered(
    old: Notes, fired: Iterable[Fired], scene: Scene, seating: Seating, top: Card
) -> Notes:
    """The notes once these rules have had their say, with `top` on the pile."""
    notes = {(note.name, note.seat): note for note in old}
    for _, outcome in fired:
        match outcome:
            case t.Begin(state, lasts, unit, who):
                cards = lasts if lasts and unit == "cards" else None
                # The turn now under way is not part of the lap.
                turns = lasts * len(seating.order) + 1 if lasts and unit == "laps" else None
                for seat in [None] if who is None else seating.seats(who):
                    name = state.casefold()
                    notes[name, seat] = Note(name, seat, 0, top, cards, turns)
            case t.End(name, who):
                for seat in (None, *seating.order) if who is None else seating.seats(who):
                    notes.pop((name.casefold(), seat), None)
            case t.Count(counter, by, who):
                for seat in [None] if who is None else seating.seats(who):
                    note = notes.get((counter.casefold(), seat), Note(counter.casefold(), seat))
                    value = note.value + (measure(by, scene) or 0)
                    value = max(-LARGEST_COUNT, min(value, LARGEST_COUNT))
                    notes[note.name, seat] = replace(note, value=value)
    return tuple(notes.values())


def aged(notes: Notes, cards: int = 0, turns: int = 0) -> Notes:
    """The notes once some cards have been laid, or some turns have passed."""
    older = (
        replace(
            note,
            cards_left=note.cards_left and note.cards_left - cards,
            turns_left=note.turns_left and max(0, note.turns_left - turns),
        )
        for note in notes
    )
    return tuple(note for note in older if 0 not in (note.cards_left, note.turns_left))
