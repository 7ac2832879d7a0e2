"""Which rules a seat has been told. None is an onlooker."""

from mao.language.laws import Laws, laws_of
from mao.model.records import AddedRule
from mao.model.settings import Clause
from mao.model.state import State


def knows_secret_clauses(state: State, seat: int | None) -> bool:
    settings = state.setup.settings
    if settings.open_rules or settings.referee == "guided":
        return True
    return seat is not None and state.players[seat].told


def knows_clause(state: State, seat: int | None, clause: Clause) -> bool:
    return not clause.secret or knows_secret_clauses(state, seat)


def knows_rule(seat: int | None, rule: AddedRule) -> bool:
    return rule.known_by is None or seat in rule.known_by


def known_sentences(state: State, seat: int | None) -> tuple[str, ...]:
    clauses = (clause for clause in state.setup.clauses if knows_clause(state, seat, clause))
    return (
        *(rule for clause in clauses for rule in clause.rules),
        *(rule.text for rule in state.rules if knows_rule(seat, rule)),
    )


def known_laws(state: State, seat: int | None) -> Laws:
    return laws_of(known_sentences(state, seat))
