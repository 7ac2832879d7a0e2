"""One table, as a server, a terminal or a script drives it.

Every change is decided, then saved, and only then told to anybody. A method that decides leaves its
entries in `unsaved`, even if it raises. The driver stores them and calls `saved`, or `not_saved`,
and then nothing has happened. Until then it asks for no other decision, and all that the table
shows is as it was. `real` is the driver's own clock in milliseconds; it need only count up.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from random import Random
from typing import Final

from mao.engine import decide, typing_time
from mao.engine.clocks import catch_up, next_deadline, set_stand_in
from mao.engine.step import Step
from mao.model import actions as a
from mao.model import events as e
from mao.model.errors import MaoError, Refused
from mao.model.records import Guess, Player
from mao.model.state import State
from mao.table import flow, lobby, notebook, proposals
from mao.table.audience import Audience, Listener, Viewer
from mao.table.bench import Bench, Report
from mao.table.chores import Desk
from mao.table.chronicle import Chronicle
from mao.table.claims import Claim, claimable
from mao.table.presence import Lapse, Presence
from mao.views.view import WaitView
from mao.views.waits import waits

# On opening, bots live through the last entries again, and so know what they still owe.
RELIVED: Final = 30

# Actions that need slow work first. See `Table.desk` and `Table.examiner`.
SlowAction = a.Propose | a.TakeRule | a.MakeGuess
_OwnAction = (
    a.RoundAction | a.LobbyAction | a.SkipRule | a.Approve | a.SendBack | a.Ready | a.MoveOn
)
QuickAction = _OwnAction | a.HandBack | a.WriteNotes | a.StrikeGuess


class Table:
    def __init__(
        self,
        entries: Sequence[e.Entry],
        rng: Random,
        earlier: Chronicle | None = None,
        report: Report | None = None,
    ) -> None:
        """From its whole log, or from an `earlier` chronicle and the entries since.

        A bot's fault is raised, unless there is somewhere to `report` it.
        """
        self.chronicle = chronicle = earlier or Chronicle.before(entries[0])
        self.bench = Bench(rng, report)
        self._rng = rng
        self._unsaved: list[tuple[e.Entry, State]] = []
        self._inventing: set[int] = set()
        self._bot_move: tuple[int, QuickAction] | None = None  # until it has been saved
        self._presence = Presence(entries[-1].at if entries else chronicle.at)
        self._audience = Audience(chronicle, self._presence, self.bench)
        self._claims, self._tell = self._audience.claims, self._audience.tell

        relived = _in_play(entries[-RELIVED:])
        for entry in entries[: len(entries) - len(relived)]:
            chronicle.take_in(entry)
        self._tell((), chronicle.at)
        for entry in relived:
            chronicle.take_in(entry)
            self._tell(entry.events, entry.at)
        self._note_waits()

    @property
    def state(self) -> State:
        """As far as it has been saved."""
        return self.chronicle.state

    # Coming and going

    def join(self, player: Player, real: int) -> int:
        self._catch_up(real)
        with self._deciding(real) as step:
            seat = lobby.admit(step, player)
        self._presence.saw(seat, step.now)
        return seat

    def watch(self, seat: int | None, listener: Listener, real: int) -> Viewer:
        """The listener is called at once with the history, and then at each change that it sees."""
        if seat is not None:
            players = self.state.players
            expected = [other for other in self.state.people if not players[other].stood_in]
            self._presence.arrive(seat, real, expected)
        return self._audience.admit(seat, listener, self._presence.now(real))

    def unwatch(self, viewer: Viewer, real: int) -> None:
        self._audience.viewers.remove(viewer)
        if viewer.seat is not None:
            self._presence.depart(viewer.seat, real)
            self._tell_of_rest(real)

    def pause(self, viewer: Viewer, rests: bool, real: int) -> None:
        """A lone player stops the clock and the bots, until they go on or their connection ends."""
        viewer.rests = rests and viewer.seat is not None
        self._tell_of_rest(real)

    def _tell_of_rest(self, real: int) -> None:
        is_asked = any(viewer.rests for viewer in self._audience.viewers)
        if (is_asked and notebook.is_solo(self.state)) != self._presence.is_resting:
            self._presence.rest(not self._presence.is_resting, real)
        self._tell((), self._presence.now(real))

    @property
    def claimable(self) -> list[int]:
        """The seats that can be asked for: those of people who are not connected."""
        return claimable(self.state, self._presence.present)

    def claim(self, claim: Claim, real: int) -> int:
        """Ask the host for a seat back. Gives the number that the host is shown."""
        if claim.seat not in self.claimable:
            raise Refused("That seat is in use, or is nobody's.")
        number = self._claims.add(claim, self._rng)
        self._tell((), self._presence.now(real))
        return number

    def withdraw_claim(self, token_hash: str, real: int) -> None:
        self._claims.withdraw(token_hash)
        self._tell((), self._presence.now(real))

    def is_claiming(self, token_hash: str) -> bool:
        return any(claim.token_hash == token_hash for claim in self._claims.open.values())

    # Acting. An action with an id has one outcome, however often it is sent.

    def is_repeat(self, seat: int, id: str | None) -> bool:
        """True if the action has been taken. If it was refused, it is refused again."""
        outcomes = self.chronicle.outcomes.get(seat)
        if id is None or outcomes is None or id not in outcomes:
            return False
        if (refusal := outcomes[id]) is not None:
            raise Refused(refusal)
        return True

    def act(self, seat: int, action: QuickAction, real: int, id: str | None = None) -> None:
        is_way_out = type(action) is a.Stop and seat == self.state.host
        self._answer(seat, real, id, lambda step: self._carry_out(step, seat, action), is_way_out)

    def hand_in(self, seat: int, text: str, real: int, id: str | None = None) -> None:
        """The finished rule from a `desk`."""
        self._answer(seat, real, id, lambda step: proposals.hand_in(step, seat, text))

    def write_down(self, seat: int, guess: Guess, real: int, id: str | None = None) -> None:
        """The guess from an `examiner`."""

        def write(step: Step) -> None:
            if notebook.is_news(self.chronicle, seat, guess):
                step.emit(e.Guessed(seat, guess))

        self._answer(seat, real, id, write)

    def turn_down(self, seat: int, error: MaoError, real: int, id: str | None = None) -> None:
        """The slow work for an action ended in this refusal."""

        def refuse(step: Step) -> None:
            raise error

        self._answer(seat, real, id, refuse)

    def _answer(
        self,
        seat: int,
        real: int,
        id: str | None,
        do: Callable[[Step], None],
        is_way_out: bool = False,
    ) -> None:
        if self.is_repeat(seat, id):
            return
        try:
            self._stir(seat, real)
        except Exception:
            # A deadline that a bug of ours cannot get past must not keep a table and its rules.
            if not is_way_out:
                raise
        try:
            do(step := self._begin(real))
            if id is not None:
                step.emit(e.Received(seat, id))
            self._conclude(step)
        except MaoError as error:
            if id is not None:
                with self._deciding(real) as step:
                    step.emit(e.Received(seat, id, str(error)))
            raise

    def end_wait(self, wait: WaitView, real: int) -> None:
        """Go on without the player who is waited for."""
        with self._deciding(real) as step:
            flow.end_wait(step, wait)

    def note_typing(self, seat: int, real: int) -> None:
        self._catch_up(real)
        with self._deciding(real) as step:
            typing_time.extend(step, seat)

    def desk(self, seat: int, real: int, to_hand_in: bool = False) -> Desk:
        """What a player needs to work on a rule. Its finished rule goes to `hand_in`."""
        self._stir(seat, real)
        if to_hand_in:
            proposals.being_written(self._latest, seat)
        return Desk.of(self._latest, seat, self._rng.getrandbits(64))

    def examiner(self, seat: int) -> notebook.Examiner:
        return notebook.Examiner.of(self.chronicle, seat)

    @property
    def has_bots(self) -> bool:
        return bool(self.bench.bots or self._inventing)

    def take_inventors(self) -> list[int]:
        """The bots that now want a made-up rule. The driver fetches each one from its desk."""
        seats, self._inventing = sorted(self._inventing), set()
        return seats

    def _stir(self, seat: int, real: int) -> None:
        if self.state.players[seat].left:
            raise Refused("You have left this table.")
        self._catch_up(real)
        self._presence.stir(seat, self._presence.now(real))
        if self._latest.players[seat].stood_in:
            with self._deciding(real) as step:
                set_stand_in(step, seat, False)

    def _carry_out(self, step: Step, seat: int, action: QuickAction) -> None:
        if isinstance(action, a.RoundAction):
            decide.act(step, seat, action)
            return
        match action:
            case a.SkipRule():
                proposals.skip(step, seat)
            case a.Approve(author):
                proposals.approve(step, seat, author)
            case a.SendBack(author, remark):
                proposals.send_back(step, seat, author, remark)
            case a.Ready():
                if seat in step.state.awaited:
                    step.emit(e.Readied(seat))
            case a.MoveOn():
                lobby.check_host(step.state, seat)
                if step.state.puzzle is not None and step.state.phase == "rules":
                    raise Refused(lobby.SAME_FOR_ALL)
                for wait in waits(step.state):
                    flow.end_wait(step, wait)
            case a.HandBack(number, granted):
                lobby.check_host(step.state, seat)
                claim = self._claims.find(number)
                if granted:
                    step.emit(e.HandedBack(claim.seat, claim.token_hash))
                else:
                    self._claims.withdraw(claim.token_hash)
                    self._tell((), step.now)
            case a.WriteNotes(text):
                step.emit(e.Noted(seat, text))
            case a.StrikeGuess(text):
                step.emit(e.GuessStruck(seat, text))
            case _:
                lobby.act(step, seat, action)

    # Time

    def sleeps_for(self, real: int) -> int | None:
        """Milliseconds until `tick` has something to do, or None if only a person can move it."""
        if self._presence.is_paused:
            return None
        if self._bot_move is not None or self.bench.is_behind:
            return 0
        state = self.chronicle.state
        times = [one.at for one in self._lapses()] if self._presence.may_lapse(state) else []
        if (deadline := next_deadline(state)) is not None:
            times.append(deadline)
        if self.bench.bots and (bot := self.bench.next_up()):
            times.append(bot[0])
        return self._presence.until(min(times), real) if times else None

    def tick(self, real: int) -> None:
        """Let one thing happen that is due, so that each bot has been shown all before it."""
        if self._presence.is_paused:
            return
        if self.bench.is_behind:
            self.bench.catch_up()
            self._presence.wait_at(self.chronicle.at, real)
            if not self.bench.is_behind:
                self._tell((), self.chronicle.at)  # calls for a bot in place of any that failed
            return
        now = self._presence.now(real)
        self._catch_up(real)
        if self._unsaved:
            return
        if lapse := next((lapse for lapse in self._lapses() if lapse.at <= now), None):
            with self._deciding(real) as step:
                self._let_lapse(step, lapse)
        elif self._bot_move is not None:
            self._move_bot(*self._bot_move, real)
        elif (bot := self.bench.next_up()) and bot[0] <= now:
            try:
                self._move_bot(bot[1], self.bench.bots[bot[1]].act(now), real)
            except Exception:
                self.bench.relieve(bot[1])
                self._tell((), now)
                raise

    def _catch_up(self, real: int) -> None:
        deadline = next_deadline(self._latest)
        if deadline is not None and deadline <= self._presence.now(real):
            with self._deciding(real) as step:
                catch_up(step)

    def _lapses(self) -> list[Lapse]:
        state, present = self.state, self._presence.present
        lapses = self._presence.lapses(state)
        return [one for one in lapses if one.what != "host" or present.intersection(state.people)]

    def _let_lapse(self, step: Step, lapse: Lapse) -> None:
        if isinstance(lapse.what, WaitView):
            flow.end_wait(step, lapse.what)
        elif lapse.what == "host":
            step.emit(e.HostChanged(min(self._presence.present.intersection(step.state.people))))
        else:
            set_stand_in(step, lapse.seat, True)

    def _move_bot(self, seat: int, action: a.Action | None, real: int) -> None:
        self._bot_move = None
        if isinstance(action, SlowAction):
            self._inventing.add(seat)
        elif action is not None and seat in self.bench.bots:
            try:
                with self._deciding(real) as step:
                    self._carry_out(step, seat, action)
            except MaoError:
                self.bench.bots[seat].refused(self._presence.now(real))
            self._bot_move = (seat, action) if self._unsaved else None

    # Deciding and saving

    @property
    def _latest(self) -> State:
        return self._unsaved[-1][1] if self._unsaved else self.chronicle.state

    @contextmanager
    def _deciding(self, real: int) -> Iterator[Step]:
        yield (step := self._begin(real))
        self._conclude(step)

    def _begin(self, real: int) -> Step:
        return Step(self._latest, self._presence.now(real), self._rng)

    def _conclude(self, step: Step) -> None:
        flow.carry_on(step, self._presence.present)
        if step.events:
            notebook.note_what_was_met(step, self._latest)
            self._unsaved.append((e.Entry(step.now, tuple(step.events)), step.state))

    @property
    def unsaved(self) -> list[e.Entry]:
        """To be stored together, from the chronicle's position on."""
        return [entry for entry, _ in self._unsaved]

    def saved(self, real: int) -> None:
        decided, self._unsaved = self._unsaved, []
        if self._presence.is_halted:
            self._presence.end_halt(real)
        else:
            self._bot_move = None
        # All is taken in even if telling fails, or the table would fall behind its log.
        told = 0
        try:
            for entry, state in decided:
                told += 1
                self.chronicle.take_in(entry, state)
                self._note_waits()
                self._audience.unseat(entry.events)
                self._tell(entry.events, entry.at)
        finally:
            for entry, state in decided[told:]:
                self.chronicle.take_in(entry, state)
        if self._presence.is_resting:  # somebody may have joined
            self._tell_of_rest(real)

    def not_saved(self) -> None:
        """The table halts, so that nobody runs out of time who was not allowed to act."""
        at, self._unsaved = self._unsaved[0][0].at, []
        self._presence.halt(at)
        self._tell((), at)

    @property
    def is_halted(self) -> bool:
        return self._presence.is_halted

    def try_saving(self, real: int) -> None:
        """An entry in which nothing happens. If it is saved, a halt is over."""
        self._unsaved.append((e.Entry(self._presence.now(real), ()), self._latest))

    def _note_waits(self) -> None:
        state = self.state
        self._presence.note_waits(state, self.chronicle.at)
        if state.puzzle is not None:  # its dealer need not be seen to think
            self._inventing.update(one.author for one in state.proposals if one.stage == "writing")


def _in_play(entries: Sequence[e.Entry]) -> list[e.Entry]:
    """The last entries, back to a deal or the table's opening."""

    def is_plain(entry: e.Entry) -> bool:
        return not any(isinstance(event, e.Dealt | e.Configured) for event in entry.events)

    return list(takewhile(is_plain, reversed(entries)))[::-1]
