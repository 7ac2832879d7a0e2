"""Meeting the duties that did not come with a move of its own, and running in races."""

from typing import Final

from mao.bots.owing import Ledger, Owed, Running
from mao.bots.pacing import Pace
from mao.bots.weighing import wants_to_react
from mao.bots.wording import Wording
from mao.language import tree as t
from mao.model.actions import Gesture, Moment, Say

AGAIN: Final = 250


class Replies:
    def __init__(self, ledger: Ledger, wording: Wording, pace: Pace) -> None:
        self.ledger, self.wording, self.pace = ledger, wording, pace
        # When it will react; None once it has, or if it will not. A duty that is met in part is a
        # new key, so the rest follows, while words that achieve nothing are not said for ever.
        self._duties: dict[tuple[Owed, int], int | None] = {}
        self._races: dict[Running, int | None] = {}

    def plan(self, me: int) -> None:
        ledger, pace, clock = self.ledger, self.pace, self.ledger.table.clock
        if not (ledger.owed or ledger.races or self._duties or self._races):
            return
        duties, races, self._duties, self._races = self._duties, self._races, {}, {}
        for owed in ledger.open(me):
            key = owed, owed.duty.times
            is_begun = any(old is owed for old, _ in duties)
            pause = pace.reply(owed.duty.due - clock, is_begun)
            self._duties[key] = duties.get(key, clock + pause)
        for race in ledger.races:
            if race.decided or me in race.reacted:
                continue
            if race not in races and wants_to_react(race.terms, race.occasion, ledger.table, me):
                reaction = race.terms.reaction
                letters = len(reaction.texts[0]) if isinstance(reaction, t.Phrases) else 0
                races[race] = clock + pace.race(letters)
            self._races[race] = races.get(race)

    def next_at(self) -> int | None:
        times = [*self._duties.values(), *self._races.values()]
        return min([time for time in times if time is not None], default=None)

    def reply(self, seen: Moment) -> Say | Gesture | None:
        clock = self.ledger.table.clock
        for (owed, times), at in self._duties.items():
            if at is not None and at <= clock:
                # A gesture meets the newest duty first, so this one may need another.
                self._duties[owed, times] = clock + AGAIN if clock < owed.duty.due else None
                if clock < owed.duty.due:
                    return Gesture(owed.duty.gesture) if owed.duty.gesture else self._say(seen)
        for race, at in self._races.items():
            if at is not None and at <= clock:
                self._races[race], reaction = None, race.terms.reaction
                if clock < race.due:
                    return (
                        Gesture(reaction)
                        if isinstance(reaction, str)
                        else Say(reaction.texts[0], seen)
                    )
        return None

    def _say(self, seen: Moment) -> Say:
        clock = self.ledger.table.clock
        spoken = [key for key in self._duties if not key[0].duty.gesture]
        self._duties |= dict.fromkeys(spoken)
        return Say(self.wording.words_for([o.duty for o, _ in spoken if clock < o.duty.due]), seen)
