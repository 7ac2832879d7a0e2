"""Following a round from its notices, as somebody at the table would."""

from collections.abc import Iterator, Sequence

from mao.bots.knowledge import Knowledge
from mao.bots.sights import Occasion, Sight, StrayDraw, Undone
from mao.language import tree as t
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import Scene, how_many
from mao.language.seating import Seating
from mao.language.words import Message
from mao.model.cards import PLAIN, Laid
from mao.views import notices as n
from mao.views.view import RoundView, View


class Follower:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.order: tuple[int, ...] = ()
        self.dealer = 0
        self.pile: tuple[Laid, ...] = ()
        self.held: dict[int, int] = {}
        self.turn = 0
        self.direction = 1
        self.started = False
        self.live: Occasion | None = None  # the move that the player in turn must answer
        self.clock = 0  # the round's, which a point of order stops
        self.stopped_for = 0
        self.stopped_at: int | None = None
        self._serial = 0
        self._moving: Occasion | None = None  # a move whose effects are yet to be seen
        self._run: list[Occasion] = []  # the last player's cards, which a call could undo
        self._going_out: int | None = None
        self._has_drawn = False
        self._skips_waiting = 0

    def set_clock(self, now: int) -> None:
        self.clock = (now if self.stopped_at is None else self.stopped_at) - self.stopped_for

    def restart_clock(self, now: int) -> None:
        """After a history, whose times were made up."""
        self.stopped_at = None if self.stopped_at is None else now
        self.set_clock(now)

    def neighbour(self, seat: int, steps: int) -> int:
        order = self.order
        return order[(order.index(seat) + steps) % len(order)] if seat in order else seat

    def seats(self, occasion: Occasion, who: t.Who) -> Sequence[int]:
        """Whom a rule's words point at."""
        one = occasion
        if one.seat not in self.order:
            return ()
        return Seating(
            self.order, one.seat, one.direction, one.turn, self.dealer, one.pick, one.is_turn
        ).seats(who)

    def scene(self, seat: int) -> Scene:
        in_order = self.stopped_at is not None
        return Scene(None, None, self.pile, self.held.get(seat, 0), self.direction, in_order)

    def follow(
        self, view: View, notices: Sequence[n.Notice], now: int, beat: int = 0
    ) -> Iterator[Sight]:
        """What the notices show, in order. A history has no times: each move takes a `beat`."""
        round = view.round
        if round is None:
            yield from notices
            return
        self.order = round.order
        at = 0
        while at < len(notices):
            notice = notices[at]
            at += 1
            self.set_clock(now)
            if not self.pile and not isinstance(notice, n.DealNotice):
                # The history begins in mid-round: wait for a card to go by.
                if isinstance(notice, n.PlayNotice) and not notice.returned:
                    self.pile, self.started = (PLAIN[notice.card],), True
                elif isinstance(notice, n.TurnNotice):
                    self.turn, self.direction = notice.seat, notice.direction
            elif isinstance(notice, n.PlayNotice) or (
                isinstance(notice, n.DrawNotice) and not notice.forced
            ):
                now += beat
                said = _said_with(notice.seat, notices, at)
                at += len(said)
                yield from self._move(notice, said, _direction_after(notices, at, self.direction))
            else:
                yield from self._other(view, notice, _direction_after(notices, at - 1, 1), now)
        self.set_clock(now)
        failed = self._going_out if round.going_out is None and view.phase == "round" else None
        self._agree_with(view, round, now)
        if failed is not None:
            yield self._occasion(t.FailsToWin, failed, self.scene(failed))

    def _occasion(self, trigger: type[t.Trigger], seat: int, scene: Scene) -> Occasion:
        self._serial += 1
        return Occasion(self._serial, trigger, seat, scene, self.clock, self.turn, self.direction)

    def _move(
        self, notice: n.PlayNotice | n.DrawNotice, said: list[n.SpeechNotice], direction: int
    ) -> Iterator[Sight]:
        seat = notice.seat
        words = " ".join([speech.text for speech in said if speech.kind == "words"])
        if isinstance(notice, n.PlayNotice):
            move = self._play(notice, words)
        else:
            self.held[seat] = self.held.get(seat, 0) + notice.count
            if seat != self.turn:
                yield StrayDraw(seat)
                return
            if self._has_drawn:
                yield notice
                return
            move = self._occasion(t.Draws, seat, self.scene(seat))
            move.drawn, self._has_drawn = notice.count, True
        move.words, move.direction, move.answers = words, direction, self.live
        move.gestures = tuple([speech.text for speech in said if speech.kind == "gesture"])
        if not move.taken_back:
            if self._run and self._run[-1].seat != seat:
                self._run = []
            self._run.append(move)
            self._moving = move if move.is_turn else None
        yield move

    def _play(self, notice: n.PlayNotice, words: str) -> Occasion:
        seat, card, top = notice.seat, notice.card, self.pile[-1]
        rule = self.knowledge.jump_in
        jump = card == top.card and not notice.returned
        if jump and seat == self.turn:
            jump = (
                rule is not None
                and not rule.takes_turn
                and rule.words is not None
                and Message(words).find((rule.words,)) is not None
            )
        elif jump:
            jump = rule is not None or self.knowledge.has_gaps
        is_turn = not jump or (rule is not None and rule.takes_turn)
        acts_as = self.knowledge.acts_as(card, notice.declared) if is_turn else top.acts_as
        scene = Scene(acts_as, card, self.pile, notice.left - notice.returned, self.direction)
        move = self._occasion(t.Plays, seat, scene)
        move.declared, move.pick, move.taken_back = notice.declared, notice.pick, notice.returned
        move.jump, move.is_turn = jump, is_turn
        self.held[seat] = notice.left
        if not notice.returned:
            laid = self.knowledge.lay(scene, notice.declared, notice.suit) if is_turn else top
            self.pile += (laid,)
            self._going_out = None if notice.left else seat
        return move

    def _other(self, view: View, notice: n.Notice, direction: int, now: int) -> Iterator[Sight]:
        if not self.started and (
            isinstance(notice, n.TurnNotice | n.DrawNotice | n.HandsNotice)
            or (isinstance(notice, n.TouchNotice) and notice.starts)
        ):
            yield from self._start(view, direction)
        match notice:
            case n.TurnNotice():
                yield from self._pass_turn(view, notice)
                return
            case n.DrawNotice(seat, count):
                self.held[seat] = self.held.get(seat, 0) + count
            case n.PenaltyNotice(seat=seat, count=count, deed=deed):
                self.held[seat] = self.held.get(seat, 0) + count
                yield notice
                if deed.kind != "penalty":
                    yield self._occasion(t.IsPenalised, seat, self.scene(seat))
                return
            case n.DealNotice():
                self._deal(view, notice)
            case n.ShuffleNotice():
                self.pile = self.pile[-1:]
            case n.HandsNotice(moves):
                self.held |= {to: self.held.get(source, 0) for source, to in moves}
            case n.OrderNotice(open=is_open):
                self._stop_clock(is_open, now)
            case n.UndoNotice():
                yield from self._undo(notice)
            case n.WinNotice():
                self._going_out = None
        yield notice

    def _deal(self, view: View, notice: n.DealNotice) -> None:
        size = view.options.get("hand_size")
        dealt = {seat: view.seats[seat].cards or 0 for seat in self.order}
        self.held = dict.fromkeys(self.order, size) if isinstance(size, int) else dealt
        self.dealer, self.pile, self.direction = notice.dealer, (PLAIN[notice.top],), 1
        self.started = self._has_drawn = False
        self.live = self._moving = self._going_out = None
        self._run, self._skips_waiting = [], 0

    def _start(self, view: View, direction: int) -> Iterator[Sight]:
        self.started = True
        if view.options.get("opening_card_acts"):
            card = self.pile[-1].card
            scene = Scene(card, card, (), self.held.get(self.dealer, 0))
            move = self._moving = self._occasion(t.Plays, self.dealer, scene)
            move.turn, move.direction = self.dealer, direction
            yield move

    def _pass_turn(self, view: View, notice: n.TurnNotice) -> Iterator[Sight]:
        move, self._moving = self._moving, None
        self.turn, self.direction, self._has_drawn = notice.seat, notice.direction, False
        if move is None:
            return
        self.live = move if notice.seat != move.seat or _is_opening(move) else None
        if not self.knowledge.minds_skips:
            return
        skipped = list(notice.skipped or self._skipped(view, move, notice))
        debt = move.debt(self.knowledge.laws) if move.trigger is t.Draws else None
        if debt is not None and debt.cards == 0:
            skipped.append(move.seat)
        for seat in dict.fromkeys(skipped):
            yield self._occasion(t.IsSkipped, seat, self.scene(seat))

    def _skipped(self, view: View, move: Occasion, notice: n.TurnNotice) -> list[int]:
        """The turn's path shows who was skipped, but only the rules tell of whole laps."""
        effects = [outcome for _, outcome in move.fired(self.knowledge.laws)]
        skips = self._skips_waiting + sum(
            how_many(e.players, move.scene, MAX_SKIPS) for e in effects if isinstance(e, t.Skip)
        )
        if notice.reversed and len(self.order) == 2 and view.options.get("reverse_skips"):
            skips += 1
        again = t.GoAgain() in effects
        self._skips_waiting = skips if again else 0
        if again:
            return []
        path = [self.neighbour(move.seat, notice.direction * k) for k in range(1, skips + 12)]
        if not _is_opening(move) and path[skips] != notice.seat and notice.seat in path:
            skips = path.index(notice.seat)
        return [self.neighbour(notice.seat, -notice.direction * k) for k in range(1, skips + 1)]

    def _undo(self, notice: n.UndoNotice) -> Iterator[Sight]:
        self._moving = self._going_out = None
        self.held[notice.seat] = self.held.get(notice.seat, 0) + 1
        foul = next((move for move in self._run if move.scene.printed == notice.card), None)
        if foul is None:
            return
        at = self._run.index(foul)
        for move in self._run[at:]:
            move.taken_back = True
        del self._run[at:]
        self.pile, self.live = foul.scene.pile, foul.answers
        self.held[notice.seat] = foul.scene.hand + 1
        yield Undone(foul)

    def _stop_clock(self, stopped: bool, now: int) -> None:
        if not stopped and self.stopped_at is not None:
            self.stopped_for += now - self.stopped_at
        self.stopped_at = now if stopped else None

    def _agree_with(self, view: View, round: RoundView, now: int) -> None:
        """The view is always right, so whatever was missed or misread goes no further."""
        self.dealer, self.turn, self.direction = view.dealer, round.turn, round.direction
        self.started, self._has_drawn = round.started, round.has_drawn
        self._going_out = round.going_out
        self.held = {seat: view.seats[seat].cards or 0 for seat in round.order}
        if (round.point_of_order is None) != (self.stopped_at is None):
            self._stop_clock(round.point_of_order is not None, now)
        pile, shown = self.pile, round.pile
        if len(shown) <= len(pile) <= round.pile_size and pile[-1].card == shown[-1].card:
            return
        self.pile = ()
        for one in shown:
            acts_as = self.knowledge.acts_as(one.card, one.declared)
            scene = Scene(acts_as, one.card, self.pile, 2, round.direction)
            self.pile += (self.knowledge.lay(scene, one.declared, one.suit),)


def _is_opening(move: Occasion) -> bool:
    return not move.scene.pile


def _said_with(seat: int, notices: Sequence[n.Notice], at: int) -> list[n.SpeechNotice]:
    said = []
    for notice in notices[at : at + 16]:
        if not isinstance(notice, n.SpeechNotice) or notice.seat != seat:
            break
        said.append(notice)
    return said


def _direction_after(notices: Sequence[n.Notice], at: int, otherwise: int) -> int:
    for notice in notices[at : at + 40]:
        if isinstance(notice, n.TurnNotice):
            return notice.direction
        if isinstance(notice, n.PlayNotice | n.UndoNotice):
            break
    return otherwise
