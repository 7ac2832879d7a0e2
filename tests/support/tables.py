"""A table joined to its people in memory, with a clock that the test turns."""

from random import Random

import msgspec
from msgspec.structs import astuple, replace

from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model import actions as a
from mao.model.events import Dealt, Entry, RuleAdded
from mao.model.records import AddedRule, Player
from mao.table.opening import first_entry
from mao.table.table import Table
from mao.views.notices import PenaltyNotice

NAMES = ["Anna", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo"]


def _cards(text):
    return tuple(text.split()) if isinstance(text, str) else tuple(map(_cards, text))


class Screen:
    """All that one viewer has been sent."""

    def __init__(self):
        self.messages = []

    def __call__(self, view, notices, now):
        self.messages.append((view, notices, now))

    @property
    def view(self):
        return self.messages[-1][0]

    @property
    def notices(self):
        return [notice for _, notices, _ in self.messages for notice in notices]


class Evening:
    def __init__(self, game, people=2, bots=0, seed=1, puzzle=None, **options):
        self.rng, self.time = Random(seed), 0
        self.disk_is_full = False
        setup = make_setup(game, options, 1)
        self.entries = [first_entry(setup, self.rng, Player(NAMES[0]), puzzle=puzzle)]
        self.table = Table(self.entries, self.rng)
        self.screens, self.viewers = {}, {}
        self.connect(0)
        for _ in range(1, people):
            self.join()
        for _ in range(bots):
            self.act(0, a.AddBot())

    @property
    def state(self):
        return self.table.state

    def decide(self, method, *arguments, **more):
        """Call one of the table's methods with the time, and save what it decides."""
        try:
            return method(*arguments, self.time, **more)
        finally:
            self.save()

    def save(self):
        assert self.table.chronicle.position == len(self.entries)
        if (unsaved := self.table.unsaved) and self.disk_is_full:
            self.table.not_saved()
        elif unsaved:
            self.entries += msgspec.json.decode(msgspec.json.encode(unsaved), type=list[Entry])
            self.table.saved(self.time)
        for bot, thought in self.table.bench.take_thoughts():
            bot.conclude(thought())

    def join(self):
        name = f"{NAMES[len(self.state.players) % 10]}{len(self.state.players) // 10 or ''}"
        seat = self.decide(self.table.join, Player(name))
        self.connect(seat)
        return seat

    def connect(self, seat):
        self.screens[seat] = Screen()
        self.viewers[seat] = self.table.watch(seat, self.screens[seat], self.time)

    def disconnect(self, seat):
        self.table.unwatch(self.viewers.pop(seat), self.time)

    def restart(self):
        """The server stops for an hour, and everybody who was connected comes back."""
        self.table = Table(self.entries, self.rng)
        self.time += 3_600_000
        for seat in list(self.viewers):
            self.connect(seat)

    def add_rules(self, *texts, author=0, known_by=None):
        """As if they had been added on an earlier evening."""
        added = tuple(RuleAdded(AddedRule(write(read(text)), author, known_by)) for text in texts)
        self.entries.append(Entry(self.entries[-1].at, added))
        self.restart()

    def redeal(self, **cards):
        """As if this round had been dealt with these `hands`, `pile` or `stock`, given as text."""
        given = {name: _cards(text) for name, text in cards.items()}
        self.entries[:] = [
            Entry(at, tuple(replace(e, **given) if isinstance(e, Dealt) else e for e in events))
            for at, events in map(astuple, self.entries)
        ]
        self.restart()

    def penalties(self, seat=0):
        """Those that a viewer has seen."""
        return [
            (n.seat, n.call) for n in self.screens[seat].notices if isinstance(n, PenaltyNotice)
        ]

    def view(self, seat):
        return self.screens[seat].view

    def act(self, seat, action, id=None):
        if isinstance(action, a.Propose | a.TakeRule):
            desk = self.decide(self.table.desk, seat, to_hand_in=True)
            rule = desk.finished_rule(getattr(action, "text", None))
            self.decide(self.table.hand_in, seat, rule, id=id)
        elif isinstance(action, a.MakeGuess):
            guess = self.table.examiner(seat).guess(action.text)
            self.decide(self.table.write_down, seat, guess, id=id)
        else:
            self.decide(self.table.act, seat, action, id=id)

    def wait(self, seconds, until=lambda: False):
        end = self.time + round(seconds * 1000)
        while not until():
            if inventors := self.table.take_inventors():
                for seat in inventors:
                    self.act(seat, a.TakeRule())
                continue
            sleep = self.table.sleeps_for(self.time)
            if sleep is None or self.time + sleep > end:
                self.time = end
                return
            self.time += sleep
            self.decide(self.table.tick)
