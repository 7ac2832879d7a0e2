"""Going out, and the score."""

from functools import lru_cache

from mao.engine.effects import take_effect
from mao.engine.happenings import happen
from mao.engine.occasion import occasion_of
from mao.engine.penalties import notice_hands, react
from mao.engine.races import holds_up_win
from mao.engine.step import SHOWN_BENEATH, Step
from mao.language import tree as t
from mao.language.ruling import Fired, Ruling
from mao.model.cards import RANK, Card
from mao.model.deeds import Deed
from mao.model.events import ClockSet, GoingOutChanged, Won
from mao.model.records import GoingOut, Result
from mao.model.state import State


def is_scored(state: State) -> bool:
    """Whether points count: the game's own, or any that a rule has given."""
    return bool(state.setup.settings.points) or any(player.score for player in state.players)


def settle(step: Step) -> None:
    """The last thing in every decision: the round may now be won, or a win may have failed."""
    if step.state.phase != "round":
        return
    if step.ran_out is not None or step.laws.watches_hands:
        notice_hands(step)
    round = step.round
    out = round.going_out
    if out is not None and not _is_held_up(step, out):
        if out.spoiled:
            _fail(step, out)
            notice_hands(step)
        elif out.stands is None or step.clock >= out.stands:
            _win(step, out.seat, t.DoubleScore in [type(one) for _, one in _effects(step, out)])
            return
    # A foul that would end the round can be called first, until the next player moves.
    if round.is_cut_short and all(foul.before.is_cut_short for foul in round.fouls):
        from_turn = [
            round.neighbour(round.turn, n * round.direction) for n in range(len(round.order))
        ]
        fewest = min(from_turn, key=lambda seat: len(round.hands[seat]))
        _win(step, fewest if round.cut_for is None else round.cut_for, doubled=False)


def _is_held_up(step: Step, out: GoingOut) -> bool:
    """Whether the player who is going out still owes something, or has a race to run."""
    round = step.round
    if not (round.duties or round.races):
        return False
    # What a penalty brings with it, such as thanks, does not hold up a win that is already lost.
    return any(
        duty.seat == out.seat and not (out.spoiled and duty.charge.deed.kind in ("penalty", "hand"))
        for duty in round.duties
    ) or any(race.seat == out.seat and holds_up_win(step.laws, race) for race in round.races)


def _effects(step: Step, out: GoingOut) -> list[Fired]:
    return [Fired(rule, step.laws.outcomes(rule)[which]) for rule, which in out.effects]


def _fail(step: Step, out: GoingOut) -> None:
    *beneath, card = (laid.card for laid in out.pile[-SHOWN_BENEATH - 1 :])
    deed = Deed("play", out.seat, card, beneath=tuple(beneath))
    react(step, t.FailsToWin, out.seat, deed)
    step.emit(GoingOutChanged(None))

    scene = step.scene(out.seat)
    scene.card, scene.printed, scene.pile = out.pile[-1].acts_as, card, out.pile[:-1]
    scene.played, scene.hand, scene.held = scene.played[:-1], 0, (card,)
    scene.moves = scene.moves[:-1]
    ruling = Ruling.of(_effects(step, out), scene)
    occasion = occasion_of(step, out.seat, scene, deed, ruling, turns=out.is_turn)
    occasion.pick, occasion.is_turn = out.pick, out.is_turn
    if out.is_turn:
        take_effect(occasion)
    else:
        happen(occasion)
        step.emit(ClockSet(step.turn_ends(step.round.turn)))


def _win(step: Step, winner: int, doubled: bool) -> None:
    round, values = step.round, step.settings.points
    points: dict[int, int] = {}
    if values:
        worth, factor = _worth(values).__getitem__, -2 if doubled else -1
        for seat in round.order:
            points[seat] = 0 if seat == winner else factor * sum(map(worth, round.hands[seat]))
        points[winner] = -sum(points.values())
    step.emit(Won(Result(winner, points, doubled and bool(values))))


@lru_cache(maxsize=16)
def _worth(values: tuple[int, ...]) -> dict[Card, int]:
    by_rank = (max(values), *values)  # a joker, with rank 0, counts as the dearest card
    return {card: by_rank[rank] for card, rank in RANK.items()}
