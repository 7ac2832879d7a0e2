"""A bot: its seat's view and notices in, actions out.

It keeps no clock and does nothing by itself. Whoever runs the table shows it every update, and
calls `act` when `wakes_at` has come.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random
from typing import Final, Literal, get_args

from mao.bots.calling import Lookout
from mao.bots.knowledge import Knowledge
from mao.bots.learning.learner import Learner
from mao.bots.manners import QUIET_FOR, Mood, mood_after, reaction
from mao.bots.owing import Ledger
from mao.bots.pacing import Pace
from mao.bots.playing import Hand
from mao.bots.reckoning import Reckoner
from mao.bots.replying import Replies
from mao.bots.search.expert import STEPS, Expert
from mao.bots.sights import Occasion, SpareWords
from mao.bots.tactics import Careless, RulesOfThumb
from mao.bots.wording import Wording
from mao.model import actions as a
from mao.views import notices as n
from mao.views.view import RoundView, View

Kind = Literal["random", "novice", "regular", "expert"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
KIND_AT: Final[dict[a.Level, Kind]] = {"easy": "novice", "normal": "regular", "hard": "expert"}
FORGETFUL: Final = 0.1  # how often a novice's mind wanders for a move

_BEAT: Final = 2000  # what a move in a history is taken to have lasted
_NAG: Final = 10_000  # before it asks again for something that got no answer
_FIRST_RETRY, _LAST_RETRY = 100, 5000


class Bot:
    def __init__(
        self, kind: Kind, rng: Random, pace: int, learns: bool = True, steps: int = STEPS
    ) -> None:
        """`pace` is the usual time for a move, in milliseconds. `random` never `learns`.

        An expert searches a move for so many `steps` of the engine at most.
        """
        self._rng, self._learns, self._steps = rng, learns, steps
        self.wakes_at: int | None = None
        self._pace = Pace(pace, rng)
        self._whim = Random(rng.getrandbits(64))
        self._knowledge = knowledge = Knowledge()
        self._table = table = Reckoner(knowledge)
        self._learner = Learner(knowledge, table)
        self._ledger = ledger = Ledger(table, self._pace)
        self._wording = wording = Wording(knowledge, self._whim)
        self._hand = Hand(ledger, wording, rng)
        self._replies = Replies(ledger, wording, self._pace)
        self._lookout = Lookout(ledger)
        self._view: View | None = None
        self._moment: object = None
        self._move_at: int | None = None
        self._chore: tuple[a.Action, object] | None = None
        self._chore_at = 0
        self._has_seen_a_jump = False
        self._is_doubting = self._has_cut_in = False  # where the turn is hidden
        self._times_too_hasty = 0
        self._mood: tuple[Mood, int] | None = None
        self._quiet_until = 0
        self._last: a.Action | None = None
        self._retry = _FIRST_RETRY
        self._become(kind)

    def set_kind(self, kind: Kind) -> None:
        """It keeps what it has learnt."""
        if kind != self.kind:
            self._become(kind)

    def _become(self, kind: Kind) -> None:
        self.kind: Kind = kind
        hand, rng = self._hand, self._rng
        self._expert = Expert(rng, self._table, self._steps) if kind == "expert" else None
        hand.tactic = self._expert or (RulesOfThumb if kind == "regular" else Careless)(rng)
        hand.tries, hand.is_absent_minded = 1 + (kind != "random"), False
        if self._expert and self._view:
            self._expert.count.look(self._view)
        self._learner.slow = kind == "novice"

    def set_pace(self, milliseconds: int) -> None:
        """A pause before a move starts afresh, at the next `observe`."""
        if milliseconds != self._pace.usual:
            self._pace.usual, self._move_at = milliseconds, None

    def take_thought(self) -> Callable[[], object] | None:
        """After `observe`: the search for its next move, if there is one to hand over.

        It can be pickled and run anywhere. Its result goes to `conclude`, and a bot that has had
        none when its pause is over plays by its rules of thumb.
        """
        if self._expert is None or self._move_at is None or (turn := self._its_turn()) is None:
            return None
        view, round, me = turn
        if not self._expert.is_new(round):
            return None
        return self._expert.think(view, round, self._hand.turn(view, round, me))

    def conclude(self, result: object) -> None:
        """A result that the table has moved on from is ignored."""
        if self._expert:
            self._expert.conclude(result)

    def options(self) -> list[a.Play | a.Draw]:
        """In its turn, every move that keeps the rules that it has. A draw comes last."""
        return self._hand.options(*turn) if (turn := self._its_turn()) else []

    def observe(
        self, view: View, notices: Sequence[n.Notice], now: int, catching_up: bool = False
    ) -> None:
        """From a history, shown with `catching_up`, it learns but owes and calls nothing."""
        self._view, me = view, view.you
        assert me is not None, "a bot has a seat"
        self._pace.read(view)
        if self._knowledge.read(view):
            self._learner.rules_changed()
        table, ledger = self._table, self._ledger
        learns = self._learns and self.kind != "random" and not self._knowledge.is_complete
        learner, has_moved = self._learner if learns else None, False
        calls = self._calls(view) and not catching_up
        ends_order = calls and any(isinstance(notice, n.OrderNotice) for notice in notices)
        reacts = self._pace.has_company and view.seats[me].bot and not catching_up
        table.set_clock(now)
        ledger.has_heard_all &= not (catching_up and view.round)
        sights = chain(ledger.fall_due(), table.follow(view, notices, now, _BEAT * catching_up))
        for sight in ledger.follow(sights):
            self._hand.see(sight, me)
            self._hand.tactic.see(sight, view)
            if learner:
                learner.see(sight, view)
            if isinstance(sight, Occasion):
                has_moved = True
                self._has_seen_a_jump |= sight.jump is not None
            if isinstance(sight, SpareWords):
                self._wording.hear(sight.message.text)
            if calls:
                self._lookout.see(sight, view, ends_order)
            if reacts:
                self._feel(mood_after(sight, me), now)
        self._view = view = table.as_it_thinks(view)
        if self._has_cut_in and me in table.ruled_out:  # at once, or after a call
            self._has_cut_in, self._times_too_hasty = False, self._times_too_hasty + 1
        if self._expert:
            self._expert.count.look(view)
        if catching_up:
            ledger.clear()
            table.restart_clock(now)
            if learner:
                learner.close_cases()
        if learner:
            learner.think()
        if self.kind == "novice":
            self._let_mind_wander(view, me, has_moved)
        if self._calls(view):
            self._lookout.watch_clock(view)
        if _in_play(view, me):
            self._replies.plan(me)
        self._plan_move(view, me, now)
        self._plan_chore(view, me, now)
        self._set_alarm(view, me)

    def act(self, now: int) -> a.Action | None:
        view = self._view
        if view is None or view.you is None:
            return None
        self._table.set_clock(now)
        self._last = self._next_action(view, view.you, now)
        self._set_alarm(view, view.you)
        return self._last

    def refused(self, now: int) -> None:
        """Words and calls are let go. What the table waits for is tried again, ever more slowly."""
        view, last = self._view, self._last
        if view is None or view.you is None:
            return
        again, self._retry = now + self._retry, min(2 * self._retry, _LAST_RETRY)
        if isinstance(last, a.Play):
            self._hand.refused.add(last.card)
        elif isinstance(last, a.Draw):
            self._hand.refused.clear()
        if isinstance(last, a.Play | a.Draw | a.Touch | a.Give):
            self._plan_move(view, view.you, now)
            self._move_at = None if self._move_at is None else again
        elif self._chore is not None and last == self._chore[0]:
            self._chore_at = again
        else:
            self._plan_move(view, view.you, now)  # the words may have been part of its turn
        self._set_alarm(view, view.you)

    # Taking things in

    def _its_turn(self) -> tuple[View, RoundView, int] | None:
        """If it is free to play or draw."""
        view = self._view
        if view is None or view.you is None or (round := _in_play(view, view.you)) is None:
            return None
        is_free = round.started and not round.gifts and round.going_out is None
        return (view, round, view.you) if is_free and round.turn == view.you else None

    def _calls(self, view: View) -> bool:
        round, me = view.round, view.you
        if view.procedure.referee != "players" or round is None or me not in round.order:
            return False
        return me is not None and view.seats[me].bot

    def _let_mind_wander(self, view: View, me: int, has_moved: bool) -> None:
        """Never as a dealer who knows more than the others: they learn by watching it."""
        procedure, hand = view.procedure, self._hand
        if me == view.dealer and (procedure.dealer_is_told or procedure.secret_rules):
            hand.is_absent_minded = False
        elif has_moved:
            if hand.is_absent_minded:
                for owed in self._ledger.open(me):
                    self._ledger.owed.remove(owed)
            hand.is_absent_minded = self._whim.random() < FORGETFUL

    def _feel(self, mood: Mood | None, now: int) -> None:
        if mood is not None and now >= self._quiet_until and self._whim.random() < mood.chance:
            self._mood = mood, now + self._pace.usual // 2
            self._quiet_until = now + QUIET_FOR

    # Planning

    def _plan_move(self, view: View, me: int, now: int) -> None:
        round = _in_play(view, me)
        if round is None or round.going_out is not None:
            self._move_at = self._moment = None
            return
        to_give = sum(gift.giver == me and not gift.chosen for gift in round.gifts)
        moment = round.moment, to_give, bool(round.gifts), round.turn, len(self._table.ruled_out)
        if moment != self._moment:
            self._moment, self._move_at, self._retry = moment, None, _FIRST_RETRY
            self._hand.refused.clear()
        if self._move_at is not None:
            return
        self._is_doubting = False
        if not round.started:
            self._move_at = now + self._pace.pick_up() if me == view.dealer else None
        elif round.gifts:
            if to_give and round.gifts_due is not None:
                self._move_at = now + self._pace.move((round.gifts_due - now) // to_give)
        elif round.turn == me:
            table, ends = self._table, [] if round.turn_ends is None else [round.turn_ends - now]
            if table.hurry is not None and table.hurry[0] > table.clock:
                ends.append(table.hurry[0] - table.clock)
            self._move_at = now + self._pace.move(min(ends, default=None), self._leaves_room(view))
        elif self._hand.jump(view, round, me):
            self._move_at = now + self._pace.jump(self._leaves_room(view))
        elif not view.procedure.turn_marker and (wait := self._patience(me)) is not None:
            self._move_at, self._is_doubting = now + wait, True

    def _patience(self, me: int) -> int | None:
        """Where the turn is hidden and nobody moves, how long until it tries a move itself."""
        table, suspects = self._table, self._table.suspects
        waits_for_person = table.turn in self._pace.people
        if table.knows_turn and waits_for_person:
            return None
        is_unlikely = table.knows_turn or me not in suspects
        place = 2 * len(table.order) if is_unlikely else suspects.index(me)
        return self._pace.doubt(place, waits_for_person, self._times_too_hasty)

    def _leaves_room(self, view: View) -> bool:
        """Whether a person may want to jump in on the card just laid.

        That must not turn on a secret added rule, or on anybody's cards.
        """
        if not self._pace.people - {self._table.recall.laid_top}:
            return False
        knowledge = self._knowledge
        laws = knowledge.book if view.procedure.secret_rules else knowledge.told
        may_jump = laws.has_jumps or not knowledge.book.rules or self._has_seen_a_jump
        return may_jump and self._table.recall.laid_top is not None

    def _plan_chore(self, view: View, me: int, now: int) -> None:
        chore = _chore(view, me) if view.waits and view.seats[me].bot else None
        if chore is not None and chore != self._chore:
            # The result of a round stays up for a while before the winner's rule follows it.
            paces = 3 if isinstance(chore[0], a.TakeRule) and view.results else 1
            self._chore_at, self._retry = now + self._pace.chore(paces), _FIRST_RETRY
        self._chore = chore

    def _set_alarm(self, view: View, me: int) -> None:
        times = [self._move_at, self._chore and self._chore_at, self._mood and self._mood[1]]
        if _in_play(view, me):
            due = (
                self._replies.next_at(),
                self._lookout.next_call(me) if self._calls(view) else None,
            )
            times += [time + self._table.stopped_for for time in due if time is not None]
        self.wakes_at = min([time for time in times if time is not None], default=None)

    # Acting

    def _next_action(self, view: View, me: int, now: int) -> a.Action | None:
        round = _in_play(view, me)
        if round is not None:
            if self._calls(view) and (accused := self._lookout.accuse(me)) is not None:
                return a.Call(accused, round.moment)
            if (reply := self._replies.reply(round.moment)) is not None:
                return reply
            if self._move_at is not None and self._move_at <= now:
                self._move_at = None
                if not round.started:
                    return a.Touch(round.moment)
                if round.gifts:
                    return self._hand.give(view, round, me)
                self._has_cut_in = self._is_doubting and round.turn in self._pace.people
                if self._is_doubting:
                    return self._try_a_turn(view, me)
                if round.turn == me:
                    return self._hand.take_turn(view, round, me)
                return self._hand.jump(view, round, me)
        if self._chore is not None and self._chore_at <= now:
            self._chore_at = now + _NAG
            return self._chore[0]
        if self._mood is not None and self._mood[1] <= now:
            mood, self._mood = self._mood[0], None
            if view.round is not None and view.round.point_of_order is None:
                return reaction(mood, self._knowledge, self._table.scene(me), self._whim)
        return None

    def _try_a_turn(self, view: View, me: int) -> a.Action | None:
        self._table.suppose(me)
        self._view = view = self._table.as_it_thinks(view)
        return None if view.round is None else self._hand.take_turn(view, view.round, me)


def _in_play(view: View, me: int) -> RoundView | None:
    """The round, if the bot is dealt in and no point of order has stopped it."""
    round = view.round
    if view.phase != "round" or round is None or round.point_of_order is not None:
        return None
    return round if me in round.order else None


def _chore(view: View, me: int) -> tuple[a.Action, object] | None:
    """What the table waits for from this seat, and what tells one such wait from the next."""
    for proposal in view.proposals:
        if proposal.stage == "writing" and proposal.author == me:
            return a.TakeRule(), proposal
        if proposal.stage == "approving" and proposal.approver == me:
            return a.Approve(proposal.author), proposal
    for wait in view.waits:
        if wait.seat == me and wait.kind in ("briefing", "ready"):
            return a.Ready(), wait
        if wait.seat == me and wait.kind == "plead":
            return a.Plead(False), wait
    return None
