"""Which of a rulebook's clauses have shown themselves at the table."""

from collections.abc import Sequence

from mao.model import events as e
from mao.model.records import Charge
from mao.model.settings import Setup
from mao.model.state import State


def shown_by(before: State, events: Sequence[e.Event]) -> set[int]:
    """The clauses, counted from 0, that one decision put in plain sight."""
    charges = (event.charge for event in events if isinstance(event, e.Penalised))
    return {at for charge in charges if (at := clause_of(charge, before.setup)) is not None}


def clause_of(charge: Charge, setup: Setup) -> int | None:
    """The clause that a penalty falls under."""
    owners = [at for at, clause in enumerate(setup.clauses) for _ in clause.rules]
    return None if charge.sentence is None else owners[charge.sentence]


def can_show(setup: Setup) -> frozenset[int]:
    """The clauses that can show at all with these settings."""
    return frozenset(at for at, clause in enumerate(setup.clauses) if clause.rules or clause.signs)
