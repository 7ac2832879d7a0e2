"""A player's private notebook: the evidence, their notes, and their guesses at the rules."""

from dataclasses import dataclass

from mao.engine.step import Step
from mao.engine.telling import known_sentences, knows_rule, knows_secret_clauses
from mao.language.printer import write
from mao.model import events as e
from mao.model.records import Guess
from mao.model.settings import Setup
from mao.model.state import State
from mao.table.chronicle import Chronicle
from mao.views.notebook import Evidence, GuessView, Notebook, Progress
from mao.views.notices import PenaltyNotice
from mao.views.noticing import notice_of
from mao.views.seeing import clause_view
from mao.views.view import Reveal, RevealedClause, RevealedRule
from mao.workshop.guessing import judge
from mao.workshop.latest import read_after
from mao.workshop.signs import can_show, shown_by


def is_solo(state: State) -> bool:
    """No other person has ever sat here, so no verdict can give away a person's secret."""
    return sum([not player.bot for player in state.players]) == 1


def notebook_of(chronicle: Chronicle, seat: int) -> Notebook:
    state, guesses = chronicle.state, chronicle.guesses.get(seat, {}).values()
    seen = [(at, notice_of(one, seat, state.setup.settings)) for at, one in chronicle.penalties]
    return Notebook(
        evidence=tuple(Evidence(at, one) for at, one in seen if isinstance(one, PenaltyNotice)),
        notes=chronicle.notes.get(seat, ""),
        guesses=tuple(GuessView(one.text, one.verdict, one.counter) for one in guesses),
        judged=is_solo(state),
        hidden=sum(not knows_rule(seat, rule) for rule in state.rules),
        cracked=sum(len(guess.rules) for guess in chronicle.cracks.get(seat, ())),
        wrong_guesses=chronicle.wrong_guesses.get(seat, 0),
        progress=_progress(chronicle, seat),
    )


def _secret_clauses(setup: Setup) -> set[int]:
    return {index for index, clause in enumerate(setup.clauses) if clause.secret}


def _cracked_clauses(chronicle: Chronicle, seat: int) -> list[int]:
    return sorted({index for one in chronicle.cracks.get(seat, ()) for index in one.clauses})


def _progress(chronicle: Chronicle, seat: int) -> Progress | None:
    state, setup = chronicle.state, chronicle.state.setup
    secret, cracked = _secret_clauses(setup), _cracked_clauses(chronicle, seat)
    if not secret or not is_solo(state) or knows_secret_clauses(state, seat):
        return None
    met = secret & state.met.union(cracked)
    shown = tuple(clause_view(index, setup.clauses[index]) for index in cracked)
    return Progress(len(secret), len(secret & can_show(setup) | met), len(met), shown)


def note_what_was_met(step: Step, before: State) -> None:
    state = step.state
    unmet = _secret_clauses(state.setup) - state.met if is_solo(state) else None
    if unmet and (met := unmet & shown_by(before, step.events)):
        step.emit(e.Met(tuple(sorted(met))))


@dataclass(frozen=True)
class Examiner:
    """Reads a guess and, for a lone player, judges it. It can do so off the table's thread."""

    setup: Setup
    names: tuple[str, ...]
    in_force: tuple[str, ...] | None  # None: the guess is only written down
    known: tuple[str, ...]

    @classmethod
    def of(cls, chronicle: Chronicle, seat: int) -> "Examiner":
        state = chronicle.state
        cracked = (state.setup.clauses[index] for index in _cracked_clauses(chronicle, seat))
        is_judged = is_solo(state) and state.phase != "lobby"
        return cls(
            setup=state.setup,
            names=tuple(state.players[other].name for other in state.seated),
            in_force=tuple(rule.text for rule in state.rules) if is_judged else None,
            known=known_sentences(state, seat) + tuple(s for one in cracked for s in one.rules),
        )

    def guess(self, text: str) -> Guess:
        rule = read_after(text, None, self.names)
        if self.in_force is None:
            return Guess(write(rule))
        players = max(len(self.names), self.setup.settings.min_players)
        return judge(rule, self.setup, self.in_force, self.known, players)


def is_news(chronicle: Chronicle, seat: int, guess: Guess) -> bool:
    """A right guess that is made again stays right, and counts once."""
    return all(guess.text != crack.text for crack in chronicle.cracks.get(seat, ()))


def reveal_of(chronicle: Chronicle) -> Reveal:
    state, cracks = chronicle.state, chronicle.cracks.items()
    rules = tuple(
        RevealedRule(
            rule.author,
            rule.text,
            dict(chronicle.rule_catches.get(index, {})),
            tuple(seat for seat, made in cracks if any(index in one.rules for one in made)),
        )
        for index, rule in enumerate(state.rules)
    )
    clauses = tuple(
        RevealedClause(
            clause_view(index, state.setup.clauses[index]),
            dict(chronicle.clause_catches.get(index, {})),
            tuple(seat for seat, made in cracks if any(index in one.clauses for one in made)),
        )
        for index in sorted(_secret_clauses(state.setup))
    )
    return Reveal(rules, clauses)
