"""Spotting other players' offences, at a table where the players give the penalties.

A false call costs a card and a missed one costs nothing, so every doubt goes to the accused.
"""

from dataclasses import dataclass
from typing import Final

from mao.bots.following import Follower
from mao.bots.knowledge import Knowledge
from mao.bots.owing import Owed, duties_of, meet
from mao.bots.pacing import Pace
from mao.bots.sights import Occasion, Sight, StrayDraw, Undone
from mao.language import tree as t
from mao.language.limits import MAX_CARDS
from mao.language.meaning import how_many
from mao.language.words import Message
from mao.model.cards import RANK
from mao.views import notices as n
from mao.views.view import View

LATE_WORDS: Final = 20_000  # a phrase this recently owed is never called as talk
POINT_OF_ORDER: Final = ("point of order",)


@dataclass(slots=True, eq=False)
class Offence:
    seat: int
    since: int
    call_at: int | None  # None once it has been called
    occasion: Occasion | None = None
    is_foul: bool = False  # open until another player moves


class Lookout:
    def __init__(self, knowledge: Knowledge, table: Follower, pace: Pace) -> None:
        self.knowledge, self.table, self.pace = knowledge, table, pace
        self._offences: list[Offence] = []  # oldest first, as the table keeps them
        self._duties: list[Owed] = []  # met and missed ones too, for a while
        self._turn_ends: Offence | None = None
        self._called: Offence | None = None
        self._odd_ranks: set[int] = set()  # called as bad cards, and they were not
        self._was_undone = False

    def see(self, sight: Sight, view: View, ends_order: bool) -> None:
        """`ends_order`: a point of order began or ended in the same update."""
        self._age()
        match sight:
            case Occasion():
                self._occasion(sight)
            case StrayDraw(seat):
                self._cover(seat)
                self._note(seat)
            case n.DrawNotice(seat=seat, forced=False):
                self._cover(seat)
            case n.SpeechNotice(seat, "gesture", name):
                meet(self._open(seat), "", (name,))
            case n.SpeechNotice(seat, "words", words) if self.table.started:
                meet(self._open(seat), words, ())
                if not ends_order:
                    self._judge_words(seat, words)
            case n.TouchNotice(seat, starts=False):
                self._note(seat)
            case Undone(foul):
                self._undo(foul)
            case n.UndoNotice():
                self._was_undone = True
            case n.PenaltyNotice():
                self._penalty(sight, view)
            case n.DealNotice() | n.WinNotice() | n.MatchNotice():
                self._offences, self._duties, self._turn_ends = [], [], None

    def watch_clock(self, view: View) -> None:
        """A delay gives no notice: the turn's clock just runs out."""
        self._age()
        table, due, round = self.table, self._turn_ends, view.round
        if round is None or round.turn_ends is None or view.phase != "round":
            self._turn_ends = None
            return
        ends = round.turn_ends - table.stopped_for
        if ends <= table.clock:
            self._turn_ends = None
        elif due is None or (due.seat, due.since) != (round.turn, ends):
            self._turn_ends = Offence(round.turn, ends, ends + self.pace.call())

    def next_call(self, me: int) -> int | None:
        times = [o.call_at for o in (*self._offences, self._turn_ends) if o and o.seat != me]
        times += [duty.act_at for duty in self._duties if duty.times and duty.seat != me]
        return min((time for time in times if time is not None), default=None)

    def accuse(self, me: int) -> int | None:
        """The player to call now, if any. A foul is called at once, before any move covers it."""
        self._age()
        clock = self.table.clock
        for offence in self._offences:
            if offence.seat == me or offence.call_at is None:
                continue
            if offence.call_at <= clock or offence.is_foul:
                offence.call_at = None
                if offence.is_foul or clock < offence.since + self.pace.call_window * 0.9:
                    self._called = offence
                    return offence.seat
        return None

    def _age(self) -> None:
        clock, grace = self.table.clock, self.pace.grace
        for duty in self._duties:
            if duty.times and (due := duty.occasion.at + grace + 1) <= clock:
                duty.times = 0
                if duty.act_at is not None:
                    self._offences.append(Offence(duty.seat, due, duty.act_at, duty.occasion))
        if (delay := self._turn_ends) is not None and delay.since <= clock:
            self._offences.append(delay)
            self._turn_ends = None
        window = self.pace.call_window
        self._duties = [d for d in self._duties if clock < d.occasion.at + grace + LATE_WORDS]
        self._offences = [o for o in self._offences if o.is_foul or clock <= o.since + window]
        self._offences.sort(key=lambda offence: offence.since)

    def _open(self, seat: int) -> list[Owed]:
        return [duty for duty in self._duties if duty.seat == seat and duty.times]

    def _note(self, seat: int, occasion: Occasion | None = None, is_foul: bool = False) -> None:
        clock = self.table.clock
        self._offences.append(Offence(seat, clock, clock + self.pace.call(), occasion, is_foul))

    def _cover(self, seat: int) -> None:
        self._offences = [o for o in self._offences if not o.is_foul or o.seat == seat]

    def _occasion(self, occasion: Occasion) -> None:
        seat, scene, told = occasion.seat, occasion.scene, self.knowledge.told
        is_play = occasion.trigger is t.Plays and bool(scene.pile)
        if is_play or occasion.trigger is t.Draws:
            self._cover(seat)
        if is_play and not occasion.jump and self._is_foul(occasion):
            self._note(seat, occasion, is_foul=True)
        for duty in duties_of(occasion, self.knowledge.laws, self.table):
            if self._surely_costs(duty.rule):
                duty.act_at = occasion.at + self.pace.grace + 1 + self.pace.call()
            self._duties.append(duty)
        fired = occasion.fired(told)
        for rule, outcome in fired:
            penalty = told.penalty(rule)
            is_void = penalty.fills_hand and scene.hand >= how_many(penalty.cards, scene, MAX_CARDS)
            if isinstance(outcome, t.TakePenalty) and not is_void:
                self._note(seat, occasion)
        if is_play and occasion.is_turn and scene.printed:
            if occasion.declared is None and told.is_wild(scene.printed):
                self._note(seat, occasion)
            chooses = any(getattr(outcome, "who", None) == "chosen" for _, outcome in fired)
            if occasion.pick is None and scene.hand and chooses:
                self._note(seat, occasion)
        meet(self._open(seat), occasion.words, occasion.gestures)
        if occasion.words:
            self._judge_words(seat, occasion.words, with_move=True)

    def _surely_costs(self, rule: int) -> bool:
        """A penalty that fills the hand is no offence in somebody whose hand is full by then."""
        sure = self.knowledge.sure
        return rule < len(sure.rules) and not sure.penalty(rule).fills_hand

    def _is_foul(self, play: Occasion) -> bool:
        if play.seat != play.turn:
            return True
        knowledge, scene, top = self.knowledge, play.scene, play.scene.pile[-1]
        assert scene.card is not None
        was_announced = play.declared or top.declared or top.named
        if knowledge.has_gaps and (was_announced or RANK[scene.card] in self._odd_ranks):
            return False
        return not play.fits(knowledge.told)

    def _judge_words(self, seat: int, words: str, with_move: bool = False) -> None:
        table = self.table
        # A rule that it was not told might ask for any words at all.
        if self.knowledge.has_gaps:
            return
        allowed = [duty.phrases for duty in self._duties if duty.seat == seat]
        message = Message(words)
        if table.stopped_at is None and message.find(POINT_OF_ORDER):
            return
        for phrases in allowed:
            alone = Message(words)
            while alone.take(phrases):
                message.used |= alone.used
        laws = self.knowledge.told
        # Words sent with a move are judged after its effects, which are yet to be seen.
        for rule, _ in laws.bans_broken(message, table.scene(seat)):
            if self._surely_costs(rule) and not (with_move and _depends_on_cards(laws.rules[rule])):
                self._note(seat)

    def _undo(self, foul: Occasion) -> None:
        def lapses(occasion: Occasion | None) -> bool:
            is_later = occasion is not None and occasion.serial >= foul.serial
            return is_later and occasion is not None and occasion.trigger is not t.IsPenalised

        self._duties = [duty for duty in self._duties if not lapses(duty.occasion)]
        self._offences = [offence for offence in self._offences if not lapses(offence.occasion)]

    def _penalty(self, notice: n.PenaltyNotice, view: View) -> None:
        was_undone, self._was_undone = self._was_undone, False
        if notice.deed.kind == "call" and notice.seat == view.you and self._called:
            play = self._called.occasion
            if self._called.is_foul and play and play.scene.card:
                self._odd_ranks.add(RANK[play.scene.card])
        if notice.caller is None or notice.deed.kind == "honour" or was_undone:
            return
        theirs = [offence for offence in self._offences if offence.seat == notice.seat]
        paid = next((offence for offence in theirs if not offence.is_foul), None)
        if paid is not None:
            self._offences.remove(paid)
        # The table took the oldest offence, which may not be the one that the call was meant for.
        if notice.caller == view.you and self._called not in (None, paid):
            assert self._called is not None
            self._called.call_at = self.table.clock + self.pace.call()


def _depends_on_cards(ban: t.Rule) -> bool:
    about_order = (None, t.InPointOfOrder(), t.Not(t.InPointOfOrder()))
    return isinstance(ban, t.Ban) and ban.condition not in about_order
