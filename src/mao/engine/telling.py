"""Which rules a seat has been told. None is an onlooker."""

from mao.language.laws import Laws, laws_of
from mao.model.records import AddedRule
from mao.model.settings import Clause, Settings, Setup
from mao.model.state import State


def keeps_rules_secret(settings: Settings) -> bool:
    return settings.secret_rules and settings.referee != "guided"


def has_approvals(settings: Settings) -> bool:
    return settings.dealer_knows and settings.dealer_approves


def tells_dealer(setup: Setup) -> bool:
    """Whether the dealer is shown rules that the others are not."""
    settings = setup.settings
    is_open = settings.open_rules or settings.referee == "guided"
    hides_clauses = not is_open and any(clause.secret for clause in setup.clauses)
    shares_added = has_approvals(settings) and keeps_rules_secret(settings)
    return settings.dealer_knows and (hides_clauses or shares_added)


def knows_secret_clauses(state: State, seat: int | None) -> bool:
    settings = state.setup.settings
    # Not in the lobby, where trying an option on and off would give the game away.
    if state.phase != "lobby" and (settings.open_rules or settings.referee == "guided"):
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


def can_reveal(state: State) -> bool:
    """Whether ending the table would show anything: added rules, or the game's secret ones."""
    has_rules = bool(state.rules) or any(clause.secret for clause in state.setup.clauses)
    return has_rules and not state.revealed
