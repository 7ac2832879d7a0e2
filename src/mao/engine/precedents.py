"""Most moves have been made before, and need not be decided again.

Say that a card is laid in silence at a calm table, and that the rules have the same to say of it in
any scene, all of it about the turn. Then how it lies and where the turn goes follow from a few
facts. The first such move is decided in full, and those that follow it take its results.

No rule is carried out here. `tests/engine` checks that games are the same without precedents.
"""

from functools import lru_cache
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from mao.engine.drawing import draw
from mao.engine.guards import moment
from mao.engine.playing import play
from mao.engine.step import Step
from mao.engine.stock import next_cards
from mao.language import tree as t
from mao.language.challenges import fits_on
from mao.language.laws import Laws
from mao.model.actions import Draw, Play, RoundAction
from mao.model.cards import Card, Laid
from mao.model.events import Drew, Played, TurnPassed
from mao.model.records import Debt

_MOST_KEPT: Final = 8192
_MOST_TOPS: Final = 64
_SPARE_DICE: Final = Random(0)  # a trial that shuffles sets no precedent
_ONLY_MOVE_THE_TURN: Final = (t.Reverse, t.Head, t.Skip, t.GoAgain, t.Challenge, t.NameSuit)
_WATCHFUL: Final = frozenset({t.TurnStarts, t.IsSkipped, t.HandChanges, t.RunsOut})


class _Precedent(Struct, frozen=True, gc=False):
    laid: Laid | None  # None for a draw
    tops: set[Laid]  # on which the card is known to fit
    passed: TurnPassed  # its `turns_passed` are those that this move added


_PRECEDENTS: Final[dict[tuple[object, ...], _Precedent | None]] = {}


def follow_precedent(step: Step, seat: int, move: RoundAction) -> bool:
    """Make the move as it was made before. False, with nothing done, if it is not that simple."""
    card: Card | None
    if type(move) is Play and move.declare is None and move.pick is None:
        card, suit = move.card, move.suit
    elif type(move) is Draw:
        card = suit = None
    else:
        return False
    round, settings = step.round, step.settings
    if (
        step.state.phase != "round"
        or seat != round.turn
        or move.words
        or move.gestures
        or not round.started
        or round.point_of_order is not None
        or (round.has_drawn or round.going_out or round.gifts or round.is_cut_short)
        or (round.notes or round.misses or round.skips_waiting or round.ordered or round.accused)
        or (move.seen and move.seen != moment(step.state))
    ):
        return False
    debt = round.debt
    if card is None:
        count = 1 if debt is None else debt.cards
    else:
        hand = round.hands[seat]
        count = len(hand) - 1
        if not count or card not in hand:
            return False
    facts = card, suit, seat, debt, round.direction, round.order, step.laws, settings
    try:
        precedent = _PRECEDENTS[facts]
    except KeyError:
        if not _may_be_tried(step, card) or (card is None and len(round.stock) < count):
            return False
        if len(_PRECEDENTS) >= _MOST_KEPT:
            _PRECEDENTS.clear()
        precedent = _PRECEDENTS[facts] = _decide_in_full(step, seat, move, card)
    if precedent is None:
        return False

    if precedent.laid is None:
        step.emit(Drew(seat, next_cards(step, seat, count)))
        step.ran_out = None  # no rule watches for that
    else:
        if round.pile[-1] not in precedent.tops:
            if not _may_be_tried(step, card):
                return False
            if len(precedent.tops) < _MOST_TOPS:
                precedent.tops.add(round.pile[-1])
        step.emit(Played(seat, precedent.laid, count))
    passed = precedent.passed
    ends = step.turn_ends(passed.seat) if settings.turn_seconds else None
    step.emit(replace(passed, ends=ends, turns_passed=round.turns_passed + passed.turns_passed))
    return True


def _may_be_tried(step: Step, card: Card | None) -> bool:
    """Whether it is a draw or a card that fits, and fits whenever the top card is the same."""
    laws, round = step.laws, step.round
    return laws.fits_by_top and (card is None or fits_on(laws, card, round.pile[-1], round.debt))


def _decide_in_full(
    step: Step, seat: int, move: Play | Draw, card: Card | None
) -> _Precedent | None:
    """On a copy. None if more than the facts could matter, or if more than the turn is changed."""
    if not _only_facts_matter(step, card):
        return None
    trial = Step(step.state, step.now, _SPARE_DICE)
    trial.laws, trial.round.turns_passed = step.laws, 0
    if isinstance(move, Play):
        play(trial, seat, move)
    else:
        draw(trial, seat, move)
    match trial.events:
        # Where the rulebook is fixed, a debt also depends on which of the rules are its own.
        case [_, TurnPassed() as passed] if passed.debt and step.settings.rules_are_fixed:
            return None
        case [Played(laid=laid), TurnPassed() as passed]:
            return _Precedent(laid, _tops_for(step.laws, laid.card, step.round.debt), passed)
        case [Drew(), TurnPassed() as passed]:
            return _Precedent(None, set(), passed)
    return None


@lru_cache(maxsize=_MOST_KEPT)
def _tops_for(laws: Laws, card: Card, debt: Debt | None) -> set[Laid]:
    """Filled in as they come up, and shared by all the seats."""
    return set()


def _only_facts_matter(step: Step, card: Card | None) -> bool:
    laws, settings = step.laws, step.settings
    if laws.triggers & _WATCHFUL or (step.round.debt and laws.has_parries):
        return False
    if card is None and (settings.must_play or settings.play_after_draw):
        return False
    if card is not None and laws.is_see_through(laws.acts_as(card, None), card):
        return False
    fired = laws.outcomes_for(t.Draws if card is None else t.Plays, card)
    if fired is None or (card is None and fired):
        return False
    return all(
        isinstance(outcome, _ONLY_MOVE_THE_TURN) and isinstance(getattr(outcome, "players", 0), int)
        for _, outcome in fired
    )
