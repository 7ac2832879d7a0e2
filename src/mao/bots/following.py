"""Following a round from its notices, as somebody at the table would."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import islice
from typing import NamedTuple

from mao.bots.knowledge import Knowledge
from mao.bots.picture import Picture, is_echo
from mao.bots.recall import Recall
from mao.bots.sights import Occasion, SaidWith, Sight, StrayDraw, Undone
from mao.language import tree as t
from mao.language.challenges import jump_rule
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.actions import Direction
from mao.model.cards import PLAIN, Card, Laid
from mao.views import notices as n
from mao.views.view import RoundView, View


class _Before(NamedTuple):
    move: Occasion
    recall: Recall


class Follower(Picture):
    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__(knowledge)
        self._moving: Occasion | None = None  # a move whose effects are yet to be seen
        self._run: list[_Before] = []  # the last player's cards, which a call could undo
        self._going_out: Occasion | None = None
        self._has_drawn = False
        self._hand_before: tuple[Card, ...] = ()
        self._ran_out: int | None = None  # who took a card after a reshuffle
        self._said: SaidWith | None = None
        self._noticed: dict[int, int] | None = None  # the hands' sizes, when rules last looked

    def follow(
        self, view: View, notices: Sequence[n.Notice], now: int, beat: int = 0
    ) -> Iterator[Sight]:
        """What the notices show, in order. A history has no times: each move takes a `beat`."""
        round = view.round
        if round is None:
            yield from notices
            return
        self.order, self.me = round.order, view.you
        self.names = tuple(seat.name for seat in view.seats)
        self._hand_before, self.hand = self.hand, round.hand or ()
        at = 0
        while at < len(notices):
            notice = notices[at]
            at += 1
            is_restocked = at > 1 and isinstance(notices[at - 2], n.ShuffleNotice)
            self.set_clock(now)
            if not self.pile and not isinstance(notice, n.DealNotice):
                # The history begins in mid-round: wait for a card to go by.
                if isinstance(notice, n.PlayNotice) and not notice.returned:
                    self.pile, self.started = (PLAIN[notice.card],), True
                elif isinstance(notice, n.TurnNotice):
                    self.turn, self.direction = notice.seat, notice.direction
            elif _is_move(notice):
                assert isinstance(notice, n.PlayNotice | n.DrawNotice)
                now += beat
                yield from self._settle()
                said = _said_with(notice.seat, notices, at)
                at += len(said)
                yield from self._move(view, notice, said, _turn_after(notices, at))
            else:
                yield from self._other(view, notice, notices, at, now)
            if is_restocked and isinstance(notice, n.DrawNotice | n.PenaltyNotice):
                self._ran_out = notice.seat
        self.set_clock(now)
        self._agree_with(view, round, now)
        yield from self._settle()
        if round.going_out is None and view.phase == "round":
            yield from self._fail_to_win()

    def hear(self, occasion: Occasion) -> Occasion:
        if occasion.passes(self.knowledge.laws):
            self._moving = occasion
        return super().hear(occasion)

    def _settle(self) -> Iterator[Sight]:
        """What the table does last in a decision."""
        yield from self._notice_hands()
        said, self._said = self._said, None
        if said is not None:
            yield said

    def _notice_hands(self) -> Iterator[Sight]:
        ran_out, self._ran_out = self._ran_out, None
        if ran_out in self.order and self.started:
            yield self.happen(self.occasion(t.RunsOut, ran_out))
        resized = self._resized()
        self._noticed = dict(self.held) if self.started else None
        for seat in resized:
            yield self.happen(self.occasion(t.HandChanges, seat))

    def _resized(self) -> list[int]:
        before = self._noticed
        if before is None or t.HandChanges not in self.knowledge.laws.triggers:
            return []
        return [seat for seat in self.order if self.held.get(seat) != before.get(seat)]

    def _is_for_a_hand(self, notice: n.Notice) -> bool:
        """Whether these cards move because a hand changed size, which sets off nothing more."""
        if isinstance(notice, n.PenaltyNotice):
            return notice.deed.kind == "hand" and notice.caller is None
        return (
            isinstance(notice, n.DrawNotice | n.HandsNotice)
            and self._moving is None
            and any(
                isinstance(outcome, t.PickUp | t.DrawUntil | t.SwapHands | t.PassHands)
                for seat in self._resized()
                for _, outcome in self.knowledge.laws.fire(t.HandChanges, self.scene(seat))
            )
        )

    # Plays and draws

    def _move(
        self,
        view: View,
        notice: n.PlayNotice | n.DrawNotice,
        said: list[n.SpeechNotice],
        passed: n.TurnNotice | None,
    ) -> Iterator[Sight]:
        seat, before = notice.seat, copy(self.recall)
        words = " ".join([speech.text for speech in said if speech.kind == "words"])
        gestures = tuple([speech.text for speech in said if speech.kind == "gesture"])
        if seat not in self.order:
            return
        if isinstance(notice, n.PlayNotice):
            move = self._play(view, notice, words, passed)
        else:
            self.held[seat] = self.held.get(seat, 0) + notice.count
            self.recall.laid_top = None
            move = self.occasion(None if self._has_drawn else t.Draws, seat, words)
            self.recall.moves += ((seat, None),)
            if seat != self.turn:
                yield StrayDraw(seat)
                return
            move.drawn, self._has_drawn = notice.count, True
        move.words, move.gestures, move.answers = words, gestures, self.live
        if passed is not None and move.is_turn and not move.goes_out:
            move.seating = move.seating._replace(direction=self._heading(move, passed))
        if move.taken_back:
            yield move
            return
        if self._run and self._run[-1].move.seat != seat:
            self._run = []
        self._run.append(_Before(move, before))
        self._moving = move if move.is_turn else self._moving
        self._said = SaidWith(seat, move.scene, gestures) if said else None
        yield self.happen(move) if move.trigger else notice

    def _heading(self, move: Occasion, passed: n.TurnNotice | None) -> Direction:
        """The direction once this move has had its effect."""
        return 1 if passed is None else passed.direction

    def _play(
        self, view: View, notice: n.PlayNotice, words: str, passed: n.TurnNotice | None
    ) -> Occasion:
        seat, card, top, knowledge = notice.seat, notice.card, self.pile[-1], self.knowledge
        scene = self.scene(seat, words, card, knowledge.acts_as(card, notice.declared))
        scene.hand = notice.left - notice.returned
        scene.held = self._hand_before if seat == self.me else None
        scene.is_newest = seat == self.me and self._hand_before[-1:] == (card,)
        jump = None if notice.returned else self._jump_rule(view, seat, scene, passed is not None)
        move = self.play(seat, scene, jump, notice.pick)
        move.declared, move.taken_back = notice.declared, notice.returned
        self.held[seat] = notice.left
        if not notice.returned:
            laid = top if is_echo(jump) else knowledge.lay(scene, notice.declared, notice.suit)
            self.pile += (laid,)
            self.recall.lay(seat, laid.acts_as)
            self._going_out = None if notice.left else move
        return move

    def _jump_rule(self, view: View, seat: int, scene: Scene, passes: bool) -> t.JumpIn | None:
        laws = self.knowledge.laws
        debt = self.live.leaves(laws) if self.live and laws.has_jumps else None
        rule = jump_rule(laws, debt, scene)
        if seat == self.turn:
            # In turn, only the words set it apart from an ordinary play.
            is_meant = rule and rule.words and Message(scene.words).find((rule.words,))
            return rule if rule and is_meant and not rule.takes_turn else None
        if rule is not None or not self.knowledge.is_blind:
            return rule
        # It stood, so there may be a rule for it. Where players call, a foul passes the turn too.
        if scene.printed == scene.pile[-1].card:
            return t.JumpIn(takes_turn=passes)
        is_allowed = view.procedure.referee != "players" or (scene.hand > 0 and not passes)
        return t.JumpIn(takes_turn=passes, condition=t.AllOf(())) if is_allowed else None

    def _fail_to_win(self) -> Iterator[Sight]:
        out, self._going_out = self._going_out, None
        if out is not None:
            yield self.happen(self.occasion(t.FailsToWin, out.seat))
            yield self.carry_out(out.effects(self.knowledge.laws, put_by=True), out.seating)

    # All else

    def _other(
        self, view: View, notice: n.Notice, notices: Sequence[n.Notice], at: int, now: int
    ) -> Iterator[Sight]:
        if not self.started and (
            isinstance(notice, n.TurnNotice | n.DrawNotice | n.HandsNotice)
            or (isinstance(notice, n.TouchNotice) and notice.starts)
        ):
            yield from self._start(view, _turn_after(notices, at - 1))
        if self._noticed is not None and self._is_for_a_hand(notice):
            yield from self._notice_hands()
            self._noticed = None
        match notice:
            case n.TurnNotice():
                yield from self._pass_turn(view, notice)
            case n.DrawNotice(seat, count):
                self.held[seat] = self.held.get(seat, 0) + count
                if notice.from_pile:
                    self.pile = self.pile[: -count - 1] + self.pile[-1:]
            case n.PenaltyNotice(seat=seat, count=count, deed=deed):
                self.held[seat] = self.held.get(seat, 0) + count
                yield notice
                if deed.kind != "penalty" and seat in self.order:
                    yield self.happen(self.occasion(t.IsPenalised, seat))
                return
            case n.GiftNotice(seat, to):
                self.held[seat] = self.held.get(seat, 0) - 1
                self.held[to] = self.held.get(to, 0) + (to != seat)
                self.hurry = None
            case n.SeatNotice():
                self.hurry = None  # a stand-in who comes or goes gets a fresh clock
            case n.DealNotice():
                self._deal(view, notice)
            case n.ShuffleNotice():
                self.pile = self.pile[-1:]
            case n.HandsNotice(moves):
                self.held |= {to: self.held.get(source, 0) for source, to in moves}
            case n.OrderNotice(open=is_open):
                self.stop_clock(is_open, now)
            case n.UndoNotice():
                yield from self._undo(notice, notices[at:])
            case n.WinNotice():
                yield from self._settle()
                self._going_out = self._noticed = None
        yield notice

    def _deal(self, view: View, notice: n.DealNotice) -> None:
        size = view.options.get("hand_size")
        dealt = {seat: view.seats[seat].cards or 0 for seat in self.order}
        self.held = dict.fromkeys(self.order, size) if isinstance(size, int) else dealt
        top = self.knowledge.acts_as(notice.top, None)
        self.dealer, self.pile, self.direction = notice.dealer, (Laid(notice.top, top, top),), 1
        self.recall, self.is_whole = Recall((top,)), True
        self.started = self._has_drawn = self.is_challenged = False
        self.live = self.hurry = self._moving = self._going_out = self._said = self._noticed = None
        self._run = []

    def _start(self, view: View, passed: n.TurnNotice | None) -> Iterator[Sight]:
        self.started, self._noticed, dealer = True, dict(self.held), self.dealer
        if dealer not in self.order:
            return
        move = self._moving = self.occasion(t.RoundStarts, dealer)
        if view.options.get("opening_card_acts"):
            move.trigger, move.opening, top = t.Plays, copy(move.scene), self.pile[-1]
            scene = move.scene
            scene.card, scene.printed, scene.pile, scene.played = top.acts_as, top.card, (), ()
            scene.held = scene.held and (*scene.held, top.card)
        move.seating = move.seating._replace(direction=self._heading(move, passed))
        yield self.happen(move)

    def _pass_turn(self, view: View, notice: n.TurnNotice) -> Iterator[Sight]:
        yield from self._fail_to_win()
        move, self._moving, laws = self._moving, None, self.knowledge.laws
        self.turn, self.direction, self._has_drawn = notice.seat, notice.direction, False
        self.hurry = None
        if move is None or notice.seat not in self.order:
            return
        is_first, fired = self.recall.turns < 0, move.fired(laws)
        debt = move.debt(laws) if move.trigger is t.Draws else None
        if debt is not None and debt.turns > 1:
            self.recall.miss(move.seat, debt.turns - 1)
        is_skip = notice.reversed and len(self.order) == 2 and view.options.get("reverse_skips")
        skipped, was_foreseen = self.recall.pass_turn(move, fired, notice, int(bool(is_skip)))
        self.is_whole &= was_foreseen
        self.live = move if notice.seat != move.seat or is_first else None
        self.is_challenged = self.live is not None and self.live.leaves(laws) is not None
        for rule, outcome in fired:
            if isinstance(outcome, t.Hurry):
                self.hurry = self.clock + 1000 * outcome.seconds + 1, rule
        for seat in dict.fromkeys(skipped) if t.IsSkipped in laws.triggers else ():
            yield self.happen(self.occasion(t.IsSkipped, seat))
        if t.TurnStarts in laws.triggers:
            yield self.happen(self.occasion(t.TurnStarts, notice.seat))
        if debt is not None and debt.cards == 0:
            yield self.happen(self.occasion(t.IsSkipped, move.seat))

    def _undo(self, notice: n.UndoNotice, rest: Sequence[n.Notice]) -> Iterator[Sight]:
        self._moving = self._going_out = None
        self.held[notice.seat] = self.held.get(notice.seat, 0) + 1
        # The same card may have been laid twice, but the penalty that follows tells them apart.
        deed = next((one.deed for one in rest if isinstance(one, n.PenaltyNotice)), None)
        plays = [(move.scene.printed, move.scene.hand) for move, _ in self._run]
        if deed is None or (notice.card, deed.left) not in plays:
            self.is_whole = False
            return
        at = plays.index((notice.card, deed.left))
        foul, self.recall = self._run[at]
        for move, _ in self._run[at:]:
            move.taken_back = True
        del self._run[at:]
        self.pile, self.live = foul.scene.pile, foul.answers
        self.held[notice.seat] = foul.scene.hand + 1
        yield Undone(foul)

    def _agree_with(self, view: View, round: RoundView, now: int) -> None:
        """The view is always right, so whatever was missed or misread goes no further."""
        self.dealer, self.turn, self.direction = view.dealer, round.turn, round.direction
        self.started, self._has_drawn = round.started, round.has_drawn
        self.is_challenged = round.debt is not None
        self.is_held_up = round.going_out is not None or bool(round.gifts)
        self.held = {seat: view.seats[seat].cards or 0 for seat in round.order}
        if (round.point_of_order is None) != (self.stopped_at is None):
            self.stop_clock(round.point_of_order is not None, now)
        pile, shown = self.pile, round.pile
        if len(shown) <= len(pile) <= round.pile_size and pile[-1].card == shown[-1].card:
            return
        self.pile, self.is_whole = (), False
        for one in shown:
            acts_as = self.knowledge.acts_as(one.card, one.declared)
            scene = Scene(acts_as, one.card, self.pile, 2, round.direction)
            self.pile += (self.knowledge.lay(scene, one.declared, one.suit),)
        if not self.recall.played:
            self.recall = Recall(tuple(laid.acts_as for laid in self.pile), int(round.started) - 1)


def _is_move(notice: n.Notice) -> bool:
    return isinstance(notice, n.PlayNotice) or (
        isinstance(notice, n.DrawNotice) and not notice.forced
    )


def _said_with(seat: int, notices: Sequence[n.Notice], at: int) -> list[n.SpeechNotice]:
    said = []
    for notice in notices[at : at + 16]:
        if not isinstance(notice, n.SpeechNotice) or notice.seat != seat:
            break
        said.append(notice)
    return said


def _turn_after(notices: Sequence[n.Notice], at: int) -> n.TurnNotice | None:
    """Where the turn goes before anybody moves again, if it does."""
    for notice in islice(notices, at, None):
        if isinstance(notice, n.TurnNotice):
            return notice
        if _is_move(notice) or isinstance(notice, n.UndoNotice):
            break
    return None
