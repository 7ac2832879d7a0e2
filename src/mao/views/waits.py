"""What a table is waiting for, other than a turn. All of it is public."""

from mao.model.state import State
from mao.views.view import WaitView


def waits(state: State) -> tuple[WaitView, ...]:
    match state.phase:
        case "rules":
            found = (
                WaitView("write", one.author)
                if one.approver is None
                else WaitView("approve", one.approver)
                for one in state.proposals
                if one.stage in ("writing", "approving")
            )
            return tuple(dict.fromkeys(found))
        case "briefing":
            return tuple(WaitView("briefing", seat) for seat in sorted(state.awaited))
        case "between":
            return tuple(WaitView("ready", seat) for seat in sorted(state.awaited))
        case "round":
            return _in_round(state)
    return ()


def _in_round(state: State) -> tuple[WaitView, ...]:
    round, found = state.round, []
    assert round is not None and state.dealer is not None
    if not round.started:
        found.append(WaitView("pick_up", state.dealer))
    if round.point_of_order is not None:
        found.append(WaitView("point_of_order", round.point_of_order))
    if (accusation := round.accusation) is not None:
        judge = accusation.judge
        found.append(
            WaitView("plead", accusation.accused) if judge is None else WaitView("judge", judge)
        )
    return tuple(found)
