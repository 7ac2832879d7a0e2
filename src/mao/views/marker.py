"""A table may hide its turn marker, since a turn that jumps gives a rule away."""

from msgspec.structs import replace

from mao.views.notices import Notice, TurnNotice
from mao.views.view import UNMARKED, View


def as_shown(view: View, notices: tuple[Notice, ...]) -> tuple[View, tuple[Notice, ...]]:
    if view.procedure.turn_marker:
        return view, notices
    round = view.round
    if round is not None and round.point_of_order is None:
        # A debt is owed by whoever has the turn, so it would point them out.
        view = replace(view, round=replace(round, turn=UNMARKED, direction=1, debt=None))
    return view, tuple(notice for notice in notices if not isinstance(notice, TurnNotice))
