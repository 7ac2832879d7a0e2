"""Spotting other players' offences, at a table where the players give the penalties.

A false call costs a card and a missed one costs nothing, so every doubt goes to the accused.
"""

from dataclasses import dataclass

from mao.bots.doubts import beyond_doubt
from mao.bots.owing import POINT_OF_ORDER, Ledger, Owed, lapses
from mao.bots.picture import is_echo
from mao.bots.sights import Occasion, Sight, SpareWords, StrayDraw, Undone
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import MAX_CARDS
from mao.language.meaning import how_many
from mao.language.seating import needs_pick
from mao.language.words import Message
from mao.views import notices as n
from mao.views.view import View


@dataclass(slots=True, eq=False)
class Offence:
    seat: int
    since: int
    call_at: int | None  # None once it has been called
    ground: object  # what it is called for: a rule, or a sort of foul
    occasion: Occasion | None = None
    is_foul: bool = False  # open until another player moves


class Lookout:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.table, self.pace = ledger, ledger.table, ledger.pace
        self.knowledge = ledger.table.knowledge
        self._offences: list[Offence] = []  # oldest first, as the table keeps them
        self._duties: dict[Owed, Offence] = {}  # what each will be if it is missed
        self._deadlines: dict[tuple[int, int, object], Offence] = {}  # of the player in turn
        self._called: Offence | None = None
        self._mistaken: set[object] = set()  # grounds of its calls that were not upheld
        self._was_undone = False

    def see(self, sight: Sight, view: View, ends_order: bool) -> None:
        """`ends_order`: a point of order began or ended in the same update."""
        self._age()
        match sight:
            case Occasion():
                self._occasion(sight)
            case StrayDraw(seat):
                self._cover(seat)
                self._note(seat, "stray draw")
            case n.DrawNotice(seat=seat, forced=False):
                self._cover(seat)
            case SpareWords(seat, message) if not ends_order:
                self._judge_words(seat, message)
            case n.TouchNotice(seat, starts=False):
                self._note(seat, "touch")
            case Undone(foul):
                kept = (o for o in self._offences if not (o.occasion and lapses(o.occasion, foul)))
                self._offences = list(kept)
            case n.UndoNotice():
                self._was_undone = True
            case n.CallNotice(seat) if seat == view.you and self._called:
                self._mistaken.add(self._called.ground)
            case n.PenaltyNotice():
                self._penalty(sight, view)
            case n.DealNotice() | n.WinNotice() | n.MatchNotice():
                self._offences, self._duties, self._deadlines = [], {}, {}
                if self.knowledge.is_complete:
                    self._mistaken.clear()

    def watch_clock(self, view: View) -> None:
        """A delay gives no notice: the time just runs out."""
        self._age()
        table, round, before, self._deadlines = self.table, view.round, self._deadlines, {}
        if round is None or view.phase != "round" or table.stopped_at is not None:
            return
        if not table.knows_turn:
            return
        times: list[tuple[int, object]] = []
        if round.turn_ends is not None:
            times.append((round.turn_ends - table.stopped_for, "delay"))
        is_held_up = round.gifts or round.going_out is not None
        if table.hurry and not is_held_up and self._surely_costs(table.hurry[1]):
            times.append((table.hurry[0], self._certain.rules[table.hurry[1]]))
        for due, ground in times:
            if due > table.clock:
                key = round.turn, due, ground
                self._deadlines[key] = before.get(key) or self._offence(*key)

    def next_call(self, me: int) -> int | None:
        coming = [offence for owed, offence in self._duties.items() if owed.duty.times]
        offences = (*self._offences, *self._deadlines.values(), *coming)
        return min((o.call_at for o in offences if o.seat != me and o.call_at), default=None)

    def accuse(self, me: int) -> int | None:
        """The player to call now, if any. A foul is called at once, before any move covers it."""
        self._age()
        clock = self.table.clock
        for offence in self._offences:
            if offence.seat == me or offence.call_at is None:
                continue
            if offence.call_at <= clock or offence.is_foul:
                offence.call_at = None
                is_open = offence.is_foul or clock < offence.since + self.pace.call_window * 0.9
                if is_open and offence.ground not in self._mistaken:
                    self._called = offence
                    return offence.seat
        return None

    @property
    def _certain(self) -> Laws:
        return beyond_doubt(self.knowledge.sure, self.knowledge.is_complete and self.table.is_whole)

    def _age(self) -> None:
        clock, window = self.table.clock, self.pace.call_window
        for owed in [owed for owed in self._duties if owed.duty.due <= clock]:
            offence = self._duties.pop(owed)
            self._offences += [offence] * bool(owed.duty.times)
        for key in [key for key, offence in self._deadlines.items() if offence.since <= clock]:
            self._offences.append(self._deadlines.pop(key))
        self._offences = [o for o in self._offences if o.is_foul or clock <= o.since + window]
        self._offences.sort(key=lambda offence: offence.since)

    def _offence(self, seat: int, since: int, ground: object) -> Offence:
        return Offence(seat, since, since + self.pace.call(), ground)

    def _note(
        self, seat: int, ground: object, occasion: Occasion | None = None, is_foul: bool = False
    ) -> None:
        offence = self._offence(seat, self.table.clock, ground)
        offence.occasion, offence.is_foul = occasion, is_foul
        self._offences.append(offence)

    def _cover(self, seat: int) -> None:
        self._offences = [o for o in self._offences if not o.is_foul or o.seat == seat]

    def _occasion(self, occasion: Occasion) -> None:
        seat, scene, laws = occasion.seat, occasion.scene, self._certain
        is_play = occasion.trigger is t.Plays and bool(scene.pile)
        if is_play or occasion.trigger is t.Draws:
            self._cover(seat)
        if is_play and not occasion.jump and (foul := self._foul(occasion)):
            self._note(seat, foul, occasion, is_foul=True)
        self._watch_duties(occasion)
        fired = occasion.fired(laws)
        # A failed win needs no call: the table gives its penalties itself.
        for rule, outcome in fired if occasion.trigger is not t.FailsToWin else ():
            if isinstance(outcome, t.TakePenalty) and self._is_sure(rule):
                penalty = laws.penalty(rule)
                full = how_many(penalty.cards, scene, MAX_CARDS) if penalty.fills_hand else None
                for other in occasion.seating.seats(outcome.who):
                    if full is None or self.table.held.get(other, 0) < full:
                        self._note(other, laws.rules[rule], occasion)
        if is_play and scene.printed and not is_echo(occasion.jump):
            if occasion.declared is None and laws.is_wild(scene.printed):
                self._note(seat, "no declaration", occasion)
            if occasion.seating.pick is None and scene.hand and needs_pick(fired) is not None:
                self._note(seat, "no pick", occasion)

    def _watch_duties(self, occasion: Occasion) -> None:
        brought = [owed for owed in self.ledger.owed if owed.occasion is occasion]
        sure = occasion.duties(self._certain, self.pace.grace) if brought else {}
        for owed in brought:
            duty, rule = owed.duty, owed.rule
            asked = [(d.seat, d.times, d.gesture, d.due, at) for d, at in sure.items()]
            if (duty.seat, duty.times, duty.gesture, duty.due, rule) in asked and (
                self._surely_costs(rule)
            ):
                offence = self._offence(duty.seat, duty.due, self._certain.rules[rule])
                self._duties[owed], offence.occasion = offence, occasion

    def _is_sure(self, rule: int) -> bool:
        sure = self.knowledge.sure.rules
        return rule < len(sure) and self._certain.rules[rule] == sure[rule]

    def _surely_costs(self, rule: int) -> bool:
        """A penalty that fills the hand is no offence in somebody whose hand is full by then."""
        return self._is_sure(rule) and not self.knowledge.sure.penalty(rule).fills_hand

    def _foul(self, play: Occasion) -> str | None:
        """The ground for calling the card, if it is surely a foul."""
        knowledge, laws, scene, top = self.knowledge, self._certain, play.scene, play.scene.pile[-1]
        if play.seat != play.seating.in_turn:
            return None if laws is not knowledge.sure and laws.jump_for(scene) else "out of turn"
        if knowledge.is_blind and (play.declared or top.declared or top.named):
            return None
        told = beyond_doubt(knowledge.told, knowledge.is_complete and self.table.is_whole)
        if play.fits(knowledge.laws):
            return None
        is_lawful = play.fits(told) or play.fits(knowledge.told)
        if is_lawful and (knowledge.sure is knowledge.told or play.fits(laws)):
            return None
        return "learnt bad card" if is_lawful else "bad card"

    def _judge_words(self, seat: int, message: Message) -> None:
        table = self.table
        if table.stopped_at is None and message.find(POINT_OF_ORDER):
            return
        knowledge, first_learnt = self.knowledge, len(self.knowledge.told.rules)
        # A rule that it was not told, or cannot judge, might ask for any words at all. But it has
        # seen what becomes of the words of a ban that it learnt.
        is_in_doubt = knowledge.is_blind or self._certain is not knowledge.sure
        if is_in_doubt and knowledge.sure is knowledge.told:
            return
        # Words that were lately owed may be a second try.
        for duty in [owed.duty for owed in self.ledger.owed if owed.duty.seat == seat]:
            if duty.place:
                return
            alone = Message(message.text)
            while alone.take(duty.phrases):
                message.used |= alone.used
        for rule, _ in knowledge.sure.bans_broken(message, table.scene(seat)):
            ban = knowledge.sure.rules[rule]
            is_plain = rule >= first_learnt and getattr(ban, "speech", None) != t.Talk()
            if self._surely_costs(rule) and (is_plain or not is_in_doubt):
                self._note(seat, self._certain.rules[rule])

    def _penalty(self, notice: n.PenaltyNotice, view: View) -> None:
        was_undone, self._was_undone = self._was_undone, False
        if notice.caller == view.you and self._called:
            self._mistaken.discard(self._called.ground)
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
