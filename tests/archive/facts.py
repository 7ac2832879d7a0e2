"""What an archive records of a table, and comparing that with what a later version shows."""

import msgspec

from mao.table.notebook import notebook_of
from mao.table.table import Table
from mao.views.replay import replay
from tests.support.tables import Evening

DATABASE, FACTS = "tables.sqlite3", "facts.jsonl"
TOLD = ("deal", "play", "draw", "speech", "penalty", "win")  # later versions may tell more
# These follow from who is connected or from the version's own advice, and not from the game.
PASSING = {"connected", "adjustable", "phrases", "progress"}


class Resumed(Evening):
    """An evening that goes on from stored entries."""

    def __init__(self, entries):
        super().__init__("maumau", people=1)
        self.entries = list(entries)
        self.table, self.screens, self.viewers = Table(self.entries, self.rng), {}, {}
        for seat in self.state.people:
            self.connect(seat)


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def told(notices):
    return [notice for notice in plain(notices) if notice["type"] in TOLD]


def shown_to(evening, seat):
    """None is an onlooker."""
    if seat not in evening.screens:
        evening.connect(seat)
    view, history, _ = evening.screens[seat].messages[0]
    notebook = None if seat is None else notebook_of(evening.table.chronicle, seat)
    return plain({"view": view, "history": told(history)[-12:], "notebook": notebook})


def first_round(entries, seat):
    return story_of(plain(replay(entries, seat, 1)))


def story_of(frames):
    return [
        {"notices": notices, "hand": frame["round"]["hand"]}
        for frame in frames
        if (notices := told(frame["notices"]))
    ]


def lasting(value):
    if isinstance(value, dict):
        return {key: lasting(part) for key, part in value.items() if key not in PASSING}
    return [lasting(part) for part in value] if isinstance(value, list) else value


def without_new_keys(shown, recorded):
    """Only a record may gain keys. A map by seat or by card, or an empty one, may not."""
    if isinstance(shown, list) and isinstance(recorded, list) and len(shown) == len(recorded):
        return [without_new_keys(*pair) for pair in zip(shown, recorded, strict=True)]
    if isinstance(shown, dict) and isinstance(recorded, dict) and any(map(str.islower, recorded)):
        return {
            key: without_new_keys(shown[key], recorded[key]) for key in recorded if key in shown
        }
    return shown
