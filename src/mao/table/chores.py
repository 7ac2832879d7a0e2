"""Slow work on rules. Each chore holds all that it needs, so it can run off the table's thread."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from mao.engine.telling import known_sentences, knows_rule
from mao.language import tree as t
from mao.language.printer import write
from mao.language.reader import read
from mao.model.errors import Malformed, Refused
from mao.model.settings import Setup
from mao.model.state import State
from mao.workshop.examples import Example, examples
from mao.workshop.invention import invent, suggest
from mao.workshop.vetting import vet


class ReadBack(NamedTuple):
    reading: str | None
    reason: str | None = None
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True)
class Desk:
    """Where one player works on a rule. Reading back uses only the rules that they know."""

    setup: Setup
    players: int
    known: tuple[str, ...]
    known_added: tuple[str, ...]
    coming: tuple[str, ...]  # every added rule, and those that others have handed in
    seed: int

    @classmethod
    def of(cls, state: State, seat: int, seed: int) -> "Desk":
        others = [p for p in state.proposals if p.stage != "writing" and p.author != seat]
        read_by_them = tuple(p.text for p in others if p.text and p.approver == seat)
        return cls(
            setup=state.setup,
            players=max(len(state.seated), state.setup.settings.min_players),
            known=known_sentences(state, seat) + read_by_them,
            known_added=tuple(r.text for r in state.rules if knows_rule(seat, r)) + read_by_them,
            coming=tuple(r.text for r in state.rules) + tuple(p.text for p in others if p.text),
            seed=seed,
        )

    def read_back(self, text: str) -> ReadBack:
        try:
            return self._shown(read(text))
        except Malformed as error:
            return ReadBack(None, str(error))

    def suggestion(self) -> ReadBack:
        return self._shown(suggest(self.setup, self.known, Random(self.seed)))

    def _shown(self, rule: t.Rule) -> ReadBack:
        reason = vet(rule, self.setup, self.known_added, self.known, self.players, simulate=False)
        return ReadBack(write(rule), reason, examples(rule, self.setup.settings.pack))

    def finished_rule(self, text: str | None) -> str:
        """The rule to hand in: the player's own once it has passed vetting, or a made-up one."""
        if text is None:
            return write(invent(self.setup, self.coming, self.players, Random(self.seed)))
        rule = read(text)
        if write(rule) != text:
            raise Refused(f"That reads as: {write(rule)} If so, hand it in in those words.")
        if reason := vet(rule, self.setup, self.coming, self.known, self.players):
            raise Refused(reason)
        return text
