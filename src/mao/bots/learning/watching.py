"""Learning what cards do: turns that jump, cards that change hands, and challenges."""

from collections import Counter, deque
from typing import Final

from mao.bots.learning.cases import Case
from mao.bots.learning.lessons import AT_THE_TABLE, CARDS, PLAYS, Sort, Weight
from mao.bots.learning.study import Study
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.limits import MAX_SKIPS
from mao.language.meaning import how_many
from mao.views import notices as n
from mao.views.view import View

EFFECT: Final = Sort("effect")
ON_SOMEBODY: Final = Sort("effect", roles=AT_THE_TABLE)
SWAP: Final = Sort(
    "effect", roles=tuple(who for who in AT_THE_TABLE if who not in ("you", "everyone", "others"))
)
SKIP: Final = Sort("skip", leeway=(3, 0))
MISS: Final = Sort("miss", roles=AT_THE_TABLE, leeway=(-2, -4))
GIFT: Final = Sort("gift", roles=AT_THE_TABLE)
CHALLENGE: Final = Sort("challenge", CARDS)
NAMING: Final = Sort("naming", CARDS, needs_call=True)
PICK: Final = Sort("pick", PLAYS, needs_call=True)
LONGEST_HURRY: Final = 10  # seconds


class Watching:
    def __init__(self, study: Study) -> None:
        self.study, self.book, self.knowledge = study, study.book, study.knowledge
        self._moving: Case | None = None  # a move whose turn has yet to pass
        self._last: Case | None = None  # the move that passed it
        self._passed_at = 0
        self._forced: Counter[tuple[int, bool]] = Counter()  # by seat, and if from the pile
        self._gifts: Counter[tuple[int, int]] = Counter()
        self._lap: deque[Case] = deque(maxlen=12)

    def _note(
        self,
        sort: Sort,
        case: Case,
        seen: t.Outcome,
        seat: int | None = None,
        weight: Weight = "proved",
    ) -> None:
        """Unless a rule that it was told does such a thing here."""
        told = case.occasion.fired(self.knowledge.told)
        if not isinstance(seen, t.Skip | t.Reverse) and any(type(o) is type(seen) for _, o in told):
            weight = "met"
        key = "effect", type(seen), seen.seconds if isinstance(seen, t.Hurry) else 0
        if weight != "met" or key in self.study.lessons:
            seat = case.occasion.seat if seat is None else seat
            self.study.lesson(key, sort).note(case, seat, weight, seen)

    def interrupt(self) -> None:
        """A deal, or a foul undone."""
        self._moving = self._last = None
        self._forced.clear()
        self._gifts.clear()
        self._lap.clear()

    def reopen(self, case: Case | None) -> None:
        """The move that seemed to show where this one sent the turn was a foul."""
        self._moving = case

    def move(self, case: Case) -> None:
        move, last = case.occasion, self._last
        if last is not None and move.is_turn and move.seat == move.seating.in_turn:
            self._count_gifts(last)
            self._answer(last, move)
            for seconds in range(
                1, min((move.at - self._passed_at - 1) // 1000, LONGEST_HURRY) + 1
            ):
                self.study.pool(("hurry", seconds), last)
            self._last = None
        self._forced.clear()
        self._moving = case if move.is_turn and not move.goes_out and not move.opening else None
        if self._moving and move.trigger is t.Plays:
            self._choices(case)

    def _choices(self, case: Case) -> None:
        move, me = case.occasion, self.study.outlook.me
        if self.study.table.pile[-1].named:
            self._note(NAMING, case, t.NameSuit(), weight="met" if move.seat == me else "hinted")
        self.study.pool("naming", case)
        if move.seating.pick is not None and ("pick",) in self.study.lessons:
            self.study.lessons["pick",].note(case, move.seat, "met", t.PickUp("chosen"))
        if move.seating.pick is None:
            self.book.pools["pick"] |= self.book.bit(case)
            if lesson := self.study.lessons.get(("pick",)):
                lesson.check(case)

    def failed_to_pick(self, case: Case) -> None:
        lesson = self.study.lesson(("pick",), PICK)
        lesson.note(case, case.occasion.seat, "proved", t.PickUp("chosen"))

    def _answer(self, last: Case, move: Occasion) -> None:
        card, answer = last.occasion.scene.card, move.scene.card
        if card is None or move.answers is not last.occasion or move.debt(self.knowledge.told):
            return
        if answer is None and move.drawn != 1:
            # How many cards it is, and whether they add up, is read off the draws later.
            self._note(CHALLENGE, last, t.Challenge(t.Cards(), 0))
            sizes = self.study.debts.setdefault(card, set())
            self.study.has_changed |= move.drawn not in sizes
            sizes.add(move.drawn)
        if answer is None or (self.study.outlook.is_strict and answer[:-1] != card[:-1]):
            self.study.pool("challenge", last)

    def too_slow(self, view: View) -> None:
        seconds, clock = (
            round((self.study.clock - self._passed_at) / 1000),
            view.procedure.turn_seconds,
        )
        if self._last and 0 < seconds <= LONGEST_HURRY and (not clock or seconds < clock):
            self._note(Sort(("hurry", seconds)), self._last, t.Hurry(seconds))

    def see(self, notice: n.Notice, view: View) -> None:
        case = self._moving
        match notice:
            case n.GiftNotice(seat, to):
                self._gifts[seat, to] += 1
            case n.DrawNotice(seat, count, forced=True) if case:
                self._forced[seat, notice.from_pile] += count
            case n.HandsNotice(moves) if case:
                self._hands(case, dict(moves))
            case n.TurnNotice() if case and notice.seat in case.occasion.seating.order:
                for (seat, from_pile), count in self._forced.items():
                    if self._gifts[seat, seat] == count:
                        del self._gifts[seat, seat]
                        self._note(ON_SOMEBODY, case, t.Redraw(), seat)
                    elif count:
                        self._note(ON_SOMEBODY, case, t.PickUp("you", count, from_pile), seat)
                self._turn(case, notice, bool(view.options.get("reverse_skips")))
                self.study.pool("effect", case)
                self._moving, self._last, self._passed_at = None, case, self.study.clock

    def _hands(self, case: Case, moves: dict[int, int]) -> None:
        seating = case.occasion.seating
        to = moves.get(seating.you)
        if to is not None and len(moves) == 2:
            self._note(SWAP, case, t.SwapHands("you"), to)
        elif to is not None:
            side = t.PassHands("left" if [to] == seating.seats("left") else "right")
            self._note(EFFECT, case, side if seating.pick is None else t.PassHands("chosen"))

    def _count_gifts(self, case: Case) -> None:
        for (seat, to), count in self._gifts.items():
            seating = case.occasion.seating._replace(you=seat)
            if seat not in seating.order:
                continue
            self._note(
                GIFT, case, t.Give(to="stock" if to == seat else "chosen", cards=count), seat
            )
            for side in ("left", "right"):
                if [to] == seating.seats(side):
                    self._note(GIFT, case, t.Give(to=side, cards=count), seat)
        self._gifts.clear()
        self.study.pool("gift", case)

    def _turn(self, case: Case, notice: n.TurnNotice, reverse_skips: bool) -> None:
        move, order = case.occasion, case.occasion.seating.order
        told = [outcome for _, outcome in move.fired(self.knowledge.told)]
        if notice.reversed != told.count(t.Reverse()) % 2:
            is_told = any(isinstance(outcome, t.Head) for outcome in told)
            self._note(EFFECT, case, t.Reverse(), weight="met" if is_told else "proved")
        start = order.index(move.seat)
        lap = [order[(start + k * notice.direction) % len(order)] for k in range(1, len(order) + 1)]
        skipped = lap[: lap.index(notice.seat)]
        if any(isinstance(outcome, t.GoAgain | t.TurnTo) for outcome in told):
            return
        skips = sum(
            how_many(o.players, move.scene, MAX_SKIPS) for o in told if isinstance(o, t.Skip)
        )
        skips += notice.reversed and reverse_skips and len(order) == 2
        extra = (len(skipped) - skips) % len(order)
        is_again = notice.seat == move.seat and extra > 0
        self.book.cast(case, "skipped", [] if is_again and len(order) > 2 else skipped)
        self.book.cast(case, "landed", [notice.seat])
        if not is_again:
            self._missed_turns(case, skipped[skips:])
        if extra and self._is_owed(skipped[skips:]):
            return
        if extra:
            self._note(SKIP, case, t.GoAgain() if is_again else t.Skip(extra))
        self.study.pool("skip", case)

    def _is_owed(self, skipped: list[int]) -> bool:
        """Whether a rule that it is sure of took a turn from one of them."""
        return any(
            isinstance(outcome, t.MissTurn)
            and set(old.occasion.seating.seats(outcome.who)) & set(skipped)
            for old in list(self._lap)[-len(self.study.table.order) - 1 :]
            for _, outcome in old.occasion.fired(self.knowledge.sure)
        )

    def _missed_turns(self, case: Case, skipped: list[int]) -> None:
        """A turn that is missed may have been lost on any move since that player's last."""
        is_foreseen = any(
            isinstance(o, t.Skip) for _, o in case.occasion.fired(self.knowledge.sure)
        )
        for seat in skipped:
            for old in reversed(self._lap):
                self._note(MISS, old, t.MissTurn("you"), seat, "met" if is_foreseen else "hinted")
                if old.occasion.seat == seat or seat in old.roles.get("skipped", ()):
                    break
        self._lap.append(case)
        if len(self._lap) > len(case.occasion.seating.order) + 1:
            old = self._lap.popleft()
            self.study.pool("miss", old)
