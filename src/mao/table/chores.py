"""Slow work on rules. Each chore holds all that it needs, so it can run off the table's thread."""

from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from mao.engine.telling import known_sentences, knows_rule, knows_secret_clauses
from mao.games.puzzles import dice_for_rule, difficulty_of
from mao.games.saved import write_saved
from mao.language import tree as t
from mao.language.completion import Offer, offers
from mao.language.errors import Unreadable
from mao.language.printer import write
from mao.model.actions import Level
from mao.model.errors import Refused
from mao.model.settings import Difficulty, Setup
from mao.model.state import State
from mao.workshop.examples import Example, examples
from mao.workshop.gallery import choices_after
from mao.workshop.invention import invent, suggest
from mao.workshop.latest import read_after
from mao.workshop.tryout import TriedMove, TryMove, try_rule
from mao.workshop.vetting import vet, warnings

# Everybody can see that rules are hidden, so reading back may know that much and no more.
_A_HIDDEN_RULE = 'On your honour: "a hidden rule".'
_DIFFICULTY: Final[dict[Level, Difficulty]] = {"easy": "easy", "normal": "medium", "hard": "hard"}


class ReadBack(NamedTuple):
    reading: str | None
    reason: str | None = None
    examples: tuple[Example, ...] = ()
    warnings: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True)
class Desk:
    """Where one player works on a rule. Reading back uses only the rules that they know."""

    setup: Setup
    players: int
    names: tuple[str, ...]
    known: tuple[str, ...]
    known_added: tuple[str, ...]
    coming: tuple[str, ...]  # every added rule, and those that others have handed in
    seed: int
    latest: str | None = None  # the last added rule, if they know it; "" if they do not
    difficulty: Difficulty = "medium"  # of a rule that is made up

    @classmethod
    def of(cls, state: State, seat: int, seed: int) -> "Desk":
        others = [p for p in state.proposals if p.stage != "writing" and p.author != seat]
        read_by_them = tuple(p.text for p in others if p.text and p.approver == seat)
        difficulty = _DIFFICULTY[state.players[seat].level]
        if state.puzzle is not None and seat == state.dealer:
            seed = dice_for_rule(state.puzzle, len(state.rules)).getrandbits(64)
            difficulty = difficulty_of(state.puzzle)
        return cls(
            setup=state.setup,
            players=max(len(state.seated), state.setup.settings.min_players),
            names=tuple(state.players[other].name for other in state.seated),
            known=known_sentences(state, seat) + read_by_them,
            known_added=tuple(r.text for r in state.rules if knows_rule(seat, r)) + read_by_them,
            coming=tuple(r.text for r in state.rules) + tuple(p.text for p in others if p.text),
            seed=seed,
            latest=next((r.text if knows_rule(seat, r) else "" for r in state.rules[-1:]), None),
            difficulty=difficulty,
        )

    def read_back(self, text: str, thorough: bool = False, as_guess: bool = False) -> ReadBack:
        """A guess is not vetted: it is not going to be added."""
        if not text.strip():
            return ReadBack(None, offers=offers(""))
        try:
            if as_guess:
                rule = read_after(text, None, self.names)
                back = ReadBack(write(rule), None, examples(rule, self.setup.settings.pack))
            else:
                back = self._shown(self._read(text), thorough)
        except Unreadable as error:
            # A rule from the gallery may be a good one to add, but it is not what they guessed.
            choices = error.readings if as_guess else choices_after(error, text)
            back = ReadBack(None, str(error), choices=choices)
        return back._replace(offers=offers(text))

    def _read(self, text: str) -> t.Rule:
        return read_after(text, self.latest, self.names)

    def canonical(self, text: str) -> str:
        return write(self._read(text))

    def suggestion(self) -> ReadBack:
        return self._shown(
            suggest(self.setup, self.known, Random(self.seed), players=self.players), thorough=False
        )

    def _shown(self, rule: t.Rule, thorough: bool) -> ReadBack:
        hidden = (_A_HIDDEN_RULE,) * (len(self.coming) > len(self.known_added))
        setup, known, players = self.setup, self.known, self.players
        reason = vet(rule, setup, self.known_added + hidden, known, players, simulate=thorough)
        doubts = () if reason else warnings(rule, setup, self.known_added, known, players, thorough)
        return ReadBack(write(rule), reason, examples(rule, self.setup.settings.pack), doubts)

    def try_out(self, text: str, moves: tuple[TryMove, ...]) -> tuple[TriedMove, ...]:
        return try_rule(self._read(text), self.setup, self.known, moves)

    def finished_rule(self, text: str | None) -> str:
        """The rule to hand in: the player's own once it has passed vetting, or a made-up one."""
        if text is None:
            dice = Random(self.seed)
            return write(invent(self.setup, self.coming, self.players, dice, self.difficulty))
        rule = self._read(text)
        if write(rule) != text:
            raise Refused(f"That reads as: {write(rule)} If so, hand it in in those words.")
        if reason := vet(rule, self.setup, self.coming, self.known, self.players):
            raise Refused(reason)
        return text


def saved_rulebook(state: State, seat: int) -> str:
    """The table as a text file, with nothing in it that this player has not been told."""
    setup, is_told = state.setup, knows_secret_clauses(state, seat)
    if setup.source and not is_told and any(clause.secret for clause in setup.clauses):
        raise Refused("This game has secret rules. Somebody who has been told them can save it.")
    hidden = () if is_told or seat == state.host else setup.spoilers
    options = {name: value for name, value in setup.chosen.items() if name not in hidden}
    told = [rule.text for rule in state.rules if knows_rule(seat, rule)]
    return write_saved(setup, options, told, len(state.rules) - len(told))
