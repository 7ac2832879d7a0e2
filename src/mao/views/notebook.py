"""A player's notebook, as they are shown it. Nobody else ever is."""

from msgspec import Struct

from mao.model.records import CounterExample, Verdict
from mao.views.notices import PenaltyNotice
from mao.views.view import ClauseView


class Evidence(Struct, frozen=True):
    round: int  # through all the table's matches, as a replay counts them
    penalty: PenaltyNotice


class GuessView(Struct, frozen=True):
    text: str
    verdict: Verdict | None  # None: not judged
    counter: CounterExample | None


class Progress(Struct, frozen=True):
    """How far a lone player has got with the game's own secret clauses."""

    total: int
    can_show: int  # of those, how many can show themselves with this table's options
    met: int
    cracked: tuple[ClauseView, ...]


class Notebook(Struct, frozen=True):
    evidence: tuple[Evidence, ...]  # oldest first
    notes: str
    guesses: tuple[GuessView, ...]  # oldest first
    judged: bool  # guesses get a verdict
    hidden: int  # added rules that this player has not been told, or cracked
    cracked: int  # added rules
    wrong_guesses: int
    progress: Progress | None
