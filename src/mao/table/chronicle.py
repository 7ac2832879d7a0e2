"""All that a table keeps in mind of its log: the state, and what is looked back on.

Each part is bounded, so that a table of a thousand rounds is no heavier than one of a hundred. It
can be stored as a snapshot, which only saves reading the log and is never the record itself.
"""

import hashlib
from functools import cache
from importlib.metadata import version
from operator import attrgetter
from typing import Final, TypeVar

import msgspec
from msgspec import Struct

from mao.model import events as e
from mao.model.apply import apply, new_state
from mao.model.records import Charge, Guess
from mao.model.state import State
from mao.views.noticing import is_noticed
from mao.workshop.signs import clause_of

HISTORY: Final = 400  # notices, for somebody who arrives
HISTORY_FOR_BOTS: Final = 2000  # from which they learn again after a restart
MOST_EVIDENCE: Final = 300
MOST_GUESSES: Final = 100
MOST_OUTCOMES: Final = 64  # for each seat

K = TypeVar("K")
Catches = dict[int, dict[int, int]]  # by rule or clause, then by seat


class Chronicle(Struct):
    state: State
    position: int = 0  # the entries taken in
    at: int = 0  # the last one's time
    # Hidden events are left out, or the length of the history would count them.
    history: list[e.Event] = []
    penalties: list[tuple[int, e.Penalised]] = []  # each with its round, through all matches
    rule_catches: Catches = {}
    clause_catches: Catches = {}
    # By seat.
    notes: dict[int, str] = {}
    guesses: dict[int, dict[str, Guess]] = {}  # by text, oldest first
    cracks: dict[int, list[Guess]] = {}
    wrong_guesses: dict[int, int] = {}
    outcomes: dict[int, dict[str, str | None]] = {}  # by id: why the action was refused, if it was

    @classmethod
    def before(cls, first: e.Entry) -> "Chronicle":
        match first.events:
            case (e.Configured(setup), *_):
                return cls(new_state(setup))
        raise ValueError("a table's events begin with its settings")

    def take_in(self, entry: e.Entry, after: State | None = None) -> None:
        """`after` is the state that the entry leads to, if that has been worked out already."""
        round = self.state.rounds_won + 1
        if after is None:
            after = self.state.copy()
            for event in entry.events:
                apply(after, event)
        self.state, self.at = after, entry.at
        self.position += 1
        for event in entry.events:
            if is_noticed(event, after.setup.settings):
                self.history.append(event)
            if type(event) in _KEPT:
                self._keep(event, round)
        if len(self.history) > HISTORY:
            has_bots = any(map(_is_bot, after.players))
            del self.history[: -(HISTORY_FOR_BOTS if has_bots else HISTORY)]

    def _keep(self, event: e.Event, round: int) -> None:
        match event:
            case e.Received(seat, id, refusal):
                _put(self.outcomes.setdefault(seat, {}), id, refusal, MOST_OUTCOMES)
            case e.Penalised(seat, charge):
                self.penalties = [*self.penalties, (round, event)][-MOST_EVIDENCE:]
                if (caught := self._caught_under(charge)) is not None:
                    caught[seat] = caught.get(seat, 0) + 1
            case e.Noted(seat, text):
                self.notes[seat] = text
            case e.Guessed(seat, guess):
                guesses = self.guesses.setdefault(seat, {})
                earlier = guesses.pop(guess.text, None)
                _put(guesses, guess.text, guess, MOST_GUESSES)
                if guess.verdict == "right":
                    self.cracks.setdefault(seat, []).append(guess)
                elif guess.verdict == "wrong" and earlier is None:
                    self.wrong_guesses[seat] = self.wrong_guesses.get(seat, 0) + 1
            case e.GuessStruck(seat, text):
                self.guesses.get(seat, {}).pop(text, None)

    def _caught_under(self, charge: Charge) -> dict[int, int] | None:
        if charge.rule is not None:
            return self.rule_catches.setdefault(charge.rule, {})
        clause = clause_of(charge, self.state.setup)
        return None if clause is None else self.clause_catches.setdefault(clause, {})

    def snapshot(self) -> bytes:
        return _stamp() + msgspec.msgpack.encode(self)

    @classmethod
    def from_snapshot(cls, snapshot: bytes) -> "Chronicle | None":
        """None if it is damaged, or another version wrote it."""
        if not snapshot.startswith(_stamp()):
            return None
        try:
            return msgspec.msgpack.decode(snapshot[len(_stamp()) :], type=cls)
        except (msgspec.DecodeError, UnicodeError):
            return None


_KEPT: Final = {e.Received, e.Penalised, e.Noted, e.Guessed, e.GuessStruck}
_is_bot: Final = attrgetter("bot")


def _put(recent: dict[str, K], key: str, value: K, most: int) -> None:
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]


@cache
def _stamp() -> bytes:
    shape = msgspec.json.encode([version("mao-table"), msgspec.json.schema(Chronicle)])
    return hashlib.sha256(shape).digest()[:8]
