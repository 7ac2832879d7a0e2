"""Keeping track of the turn at a table that hides it, as the people there must.

After each move the bot passes the turn on by the rules that it has. What happens next bears that
out or puts it right, and only then does it count as evidence of a rule.
"""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.bots.following import Follower
from mao.bots.knowledge import Knowledge
from mao.bots.sights import Occasion, Sight, Undone
from mao.language import tree as t
from mao.language.seating import direction_after
from mao.model.actions import Direction
from mao.views import notices as n
from mao.views.view import UNMARKED, RoundView, View

_OUT_OF_TURN: Final = re.compile(r"out of (turn|order)", re.IGNORECASE)
_MOST_TRIES: Final = 3  # of its own, in case a rulebook has other words for that


class _Expected(NamedTuple):
    after: Occasion
    passed: n.TurnNotice


class Reckoner(Follower):
    """Where the turn is shown, it is just a `Follower`."""

    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__(knowledge)
        self.ruled_out: set[int] = set()  # seats that have tried, and whose turn it was not
        self._is_hidden = self._is_to_start = self._has_passed = False
        self._lead = self._tries = 0
        self._turns_seen = -1
        self._expected: _Expected | None = None
        self._notices: Sequence[n.Notice] = ()

    def follow(
        self, view: View, notices: Sequence[n.Notice], now: int, beat: int = 0
    ) -> Iterator[Sight]:
        self._is_hidden = not view.procedure.turn_marker
        sights = super().follow(view, notices, now, beat)
        if not self._is_hidden or view.round is None:
            return sights
        turns, self._notices = view.round.moment.turn, notices
        self._has_passed, self._turns_seen = bool(beat) or turns != self._turns_seen, turns
        return self._reckon(sights, view, view.round)

    def as_it_thinks(self, view: View) -> View:
        """The view, with the turn and the direction that it believes in."""
        if not self._is_hidden or view.round is None:
            return view
        way: Direction = 1 if self.direction == 1 else -1
        return replace(view, round=replace(view.round, turn=self.turn, direction=way))

    @property
    def suspects(self) -> list[int]:
        """Whose turn it may be, likeliest first: as expected, or after a reverse, or a skip."""
        seats = [self.turn]
        if self._expected and (last := self._expected.after.seat) in self.order:
            way = self._expected.passed.direction
            seats += [self._expected.passed.seat, self.neighbour(last, -way)]
            seats += [self.neighbour(last, way * (1 + k)) for k in range(len(self.order))]
        return [seat for seat in dict.fromkeys([*seats, *self.order]) if seat not in self.ruled_out]

    def suppose(self, seat: int) -> None:
        """It is this seat's turn after all, with the direction that explains that most simply."""
        if self._expected and (move := self._expected.after).seat in self.order:
            passed = self._expected.passed
            is_back = seat != passed.seat and seat == self.neighbour(move.seat, -passed.direction)
            self.direction = -passed.direction if is_back else passed.direction
            self.live = move if seat != move.seat or move.opening else None
            self.is_challenged = bool(self.live and move.leaves(self.knowledge.laws))
        self.is_whole &= seat == self.turn
        self.turn = seat

    # Passing the turn on

    def _reckon(self, sights: Iterator[Sight], view: View, round: RoundView) -> Iterator[Sight]:
        yield from sights
        if round.started and view.phase == "round" and not round.has_drawn and not round.going_out:
            yield from self._pass_on(view)
        if round.turn != UNMARKED and round.started:  # in a point of order
            self.suppose(round.turn)
            self.direction = round.direction
            yield from self._confirm(round.turn)
        if self.turn not in self.order:
            self.suppose(next(iter(self.suspects), self.order[0]))
        self.knows_turn = self._is_sure

    @property
    def _is_sure(self) -> bool:
        return self.is_whole and not self.knowledge.is_blind

    def _pass_on(self, view: View) -> Iterator[Sight]:
        if self._is_to_start:
            yield from self._start(view, None)
        if (move := self._moving) is None or move.seat not in self.order:
            return
        laws, way = self.knowledge.laws, self._heading(move, None)
        is_turned = way != self.direction
        is_skip = is_turned and len(self.order) == 2 and view.options.get("reverse_skips")
        is_first = self.recall.turns < 0 and self._lead in self.order
        start = self.neighbour(self._lead, -1) if is_first else move.seat
        path = copy(self.recall).path(move, move.fired(laws), start, way, int(bool(is_skip)))
        self._expected = _Expected(move, n.TurnNotice(path[-1], way, is_turned, ()))
        self.ruled_out, self._tries = set(), 0
        yield from self._pass_turn(view, self._expected.passed)

    def _heading(self, move: Occasion, passed: n.TurnNotice | None) -> Direction:
        if not self._is_hidden:
            return super()._heading(move, passed)
        laws = self.knowledge.laws
        way = direction_after(self.direction, move.fired(laws))
        debt = move.debt(laws) if move.scene.card else None
        parry = laws.parry_for(move.scene) if debt and move.scene.card not in debt.answers else None
        return direction_after(
            way, [(0, t.Reverse())] * bool(parry and parry[1].result == "returns")
        )

    # Finding out

    def _confirm(self, seat: int) -> Iterator[Sight]:
        if seat != self.turn:
            self.suppose(seat)
        expected, self._expected, self.ruled_out = self._expected, None, set()
        if expected is not None:
            way: Direction = 1 if self.direction == 1 else -1
            yield n.TurnNotice(seat, way, way != expected.after.scene.direction, ())

    def _rule_out(self, seat: int) -> None:
        self.ruled_out.add(seat)
        if seat == self.turn:
            if not self.suspects:
                self.ruled_out = {seat}
            self.suppose(next(iter(self.suspects), seat))

    def _move(
        self,
        view: View,
        notice: n.PlayNotice | n.DrawNotice,
        said: list[n.SpeechNotice],
        passed: n.TurnNotice | None,
    ) -> Iterator[Sight]:
        if self._is_hidden and notice.seat in self.order:
            keeps_on = self._has_drawn and view.options.get("play_after_draw")
            if not (keeps_on and notice.seat == self.turn):
                yield from self._pass_on(view)  # a history has no views between its moves
            in_turn = self._is_in_turn(view, notice, " ".join(one.text for one in said))
            if in_turn:
                yield from self._confirm(notice.seat)
            elif in_turn is not None:
                self._rule_out(notice.seat)
            passed = n.TurnNotice(notice.seat, 1, False, ()) if self._has_passed else None
        yield from super()._move(view, notice, said, passed)

    def _is_in_turn(self, view: View, move: n.PlayNotice | n.DrawNotice, words: str) -> bool | None:
        """None if the move does not show."""
        assert view.round is not None
        if isinstance(move, n.DrawNotice):
            return self._has_passed or view.round.has_drawn
        if move.returned:
            penalty = self._penalty_after(move)
            return None if penalty is None else not self._is_out_of_turn(penalty)
        if move.seat == self.turn:
            return True
        laws, card = self.knowledge.laws, self.knowledge.acts_as(move.card, move.declared)
        is_twin = move.card == self.pile[-1].card and self.knowledge.is_blind
        if is_twin or laws.jump_for(self.scene(move.seat, words, move.card, card)):
            return None
        # Where the players give the penalties, a card out of turn lies there all the same.
        return None if view.procedure.referee == "players" and self._is_sure else True

    def _penalty_after(self, notice: n.Notice) -> n.PenaltyNotice | None:
        at = next(at for at, one in enumerate(self._notices) if one is notice)
        later = self._notices[at : at + 8]
        return next((one for one in later if isinstance(one, n.PenaltyNotice)), None)

    def _is_out_of_turn(self, penalty: n.PenaltyNotice) -> bool:
        has_given_up = penalty.seat == self.me and self._tries >= _MOST_TRIES
        return has_given_up or _OUT_OF_TURN.search(penalty.call) is not None

    def _other(
        self, view: View, notice: n.Notice, notices: Sequence[n.Notice], at: int, now: int
    ) -> Iterator[Sight]:
        if self._is_hidden and isinstance(notice, n.PenaltyNotice) and notice.caller is None:
            kind, seat = notice.deed.kind, notice.seat
            if kind == "delay" and seat in self.order:
                yield from self._confirm(seat)
            elif kind == "draw" and self._is_out_of_turn(notice):
                self._rule_out(seat)
            self._tries += seat == self.me == self.turn and kind in ("play", "draw")
        yield from super()._other(view, notice, notices, at, now)

    def _undo(self, notice: n.UndoNotice, rest: Sequence[n.Notice]) -> Iterator[Sight]:
        for sight in super()._undo(notice, rest):
            if self._is_hidden and isinstance(sight, Undone):
                self._go_back(sight.foul, self._penalty_after(notice))
            yield sight

    def _go_back(self, foul: Occasion, penalty: n.PenaltyNotice | None) -> None:
        self.turn, self.direction = foul.seating.in_turn, foul.scene.direction
        self._expected, self.ruled_out, self._has_drawn = None, set(), False
        if foul.answers is not None and foul.answers.seat in self.order:
            way: Direction = 1 if foul.answers.seating.direction == 1 else -1
            passed = n.TurnNotice(self.neighbour(foul.answers.seat, way), way, False, ())
            self._expected = _Expected(foul.answers, passed)
        self.is_challenged = bool(self.live and self.live.leaves(self.knowledge.laws))
        if penalty is not None and self._is_out_of_turn(penalty):
            self._rule_out(foul.seat)
        elif foul.seat != self.turn:
            self.suppose(foul.seat)

    # A round's beginning, and what the view shows

    def _deal(self, view: View, notice: n.DealNotice) -> None:
        super()._deal(view, notice)
        self._lead, self._is_to_start = notice.lead, True
        self._expected, self.ruled_out = None, set()

    def _start(self, view: View, passed: n.TurnNotice | None) -> Iterator[Sight]:
        self._is_to_start = False
        return super()._start(view, passed)

    def _agree_with(self, view: View, round: RoundView, now: int) -> None:
        believed = self.turn, self.direction, self.is_challenged
        super()._agree_with(view, round, now)
        if self._is_hidden:
            self.turn, self.direction, self.is_challenged = believed
