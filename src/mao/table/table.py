"""One table, as a server, a terminal or a script drives it.

Every change is decided, then committed, and only then told to anybody. If the commit fails, nothing
has happened. `real` is the driver's own clock in milliseconds; it need only count up.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.bots.bot import Bot
from mao.engine import decide, typing_time
from mao.engine.clocks import catch_up, next_deadline, set_stand_in
from mao.engine.step import Step, milliseconds
from mao.model import actions as a
from mao.model import events as e
from mao.model.apply import fold
from mao.model.errors import MaoError, Refused
from mao.model.records import Player
from mao.table import flow, lobby, proposals
from mao.table.chores import Desk
from mao.table.claims import Claim, Claims, claimable
from mao.table.presence import Lapse, Presence
from mao.views.marker import as_people_see
from mao.views.notices import Notice
from mao.views.noticing import notice_of, notices_of
from mao.views.seeing import view_of
from mao.views.view import ClaimView, View, WaitView
from mao.views.waits import waits

HISTORY: Final = 400

# Stores an entry at a position, or raises.
Commit = Callable[[int, e.Entry], None]
Listener = Callable[[View, tuple[Notice, ...], int], None]
# Actions that one step decides.
OwnAction = a.RoundAction | a.LobbyAction | a.SkipRule | a.Approve | a.SendBack | a.Ready | a.MoveOn
# Actions that need no slow work first. For the others, see `Table.desk`.
QuickAction = OwnAction | a.HandBack


@dataclass(eq=False)
class Viewer:
    seat: int | None
    listener: Listener
    last: View | None = None


class Table:
    def __init__(self, entries: Sequence[e.Entry], commit: Commit, rng: Random) -> None:
        self.state = fold(event for entry in entries for event in entry.events)
        self._commit, self._position, self._rng = commit, len(entries), rng
        self._presence = Presence(entries[-1].at)
        self._presence.note_waits(self.state, entries[-1].at)
        self._viewers: list[Viewer] = []
        self._claims = Claims()
        self._bots: dict[int, Bot] = {}
        self._inventing: set[int] = set()
        self._received: set[tuple[int, str]] = set()
        self._history: deque[e.Event] = deque(maxlen=HISTORY)
        for entry in entries:
            self._remember(entry.events)
        self._tell((), entries[-1].at)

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
        now = self._presence.now(real)
        self._tell((), now)
        view, history = self._news(seat, self._history)
        viewer = Viewer(seat, listener, view)
        self._viewers.append(viewer)
        listener(view, history, now)
        return viewer

    def unwatch(self, viewer: Viewer, real: int) -> None:
        self._viewers.remove(viewer)
        if viewer.seat is not None:
            self._presence.depart(viewer.seat, real)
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

    def _answer_claim(self, seat: int, answer: a.HandBack, real: int, id: str | None) -> None:
        lobby.check_host(self.state, seat)
        claim = self._claims.find(answer.number)
        if answer.granted:
            with self._deciding(real, seat, id) as step:
                step.emit(e.HandedBack(claim.seat, claim.token_hash))
            # Whoever else asked for this seat has had their answer too.
            self._claims.keep_for(set(self.claimable) - {claim.seat})
        else:
            self._claims.withdraw(claim.token_hash)
        self._tell((), self._presence.now(real))

    # Acting

    def has_received(self, seat: int, id: str) -> bool:
        return (seat, id) in self._received

    def act(self, seat: int, action: QuickAction, real: int, id: str | None = None) -> None:
        """A person acts. An id that has been acted on before changes nothing."""
        if id is not None and self.has_received(seat, id):
            return
        self._stir(seat, real)
        if isinstance(action, a.HandBack):
            self._answer_claim(seat, action, real, id)
            return
        with self._deciding(real, seat, id) as step:
            self._carry_out(step, seat, action)

    def note_typing(self, seat: int, real: int) -> None:
        self._catch_up(real)
        with self._deciding(real) as step:
            typing_time.extend(step, seat)

    def desk(self, seat: int, real: int, to_hand_in: bool = False) -> Desk:
        """What a player needs to work on a rule. Its finished rule goes to `hand_in`."""
        if not self.state.players[seat].bot:
            self._stir(seat, real)
        if to_hand_in:
            proposals.being_written(self.state, seat)
        return Desk.of(self.state, seat, self._rng.getrandbits(64))

    def hand_in(self, seat: int, text: str, real: int, id: str | None = None) -> None:
        with self._deciding(real, seat, id) as step:
            proposals.hand_in(step, seat, text)

    def take_inventors(self) -> list[int]:
        """The bots that now want a made-up rule. The driver fetches each one from its desk."""
        seats, self._inventing = sorted(self._inventing), set()
        return seats

    def _stir(self, seat: int, real: int) -> None:
        if self.state.players[seat].left:
            raise Refused("You have left this table.")
        self._catch_up(real)
        self._presence.stir(seat, self._presence.now(real))
        if self.state.players[seat].stood_in:
            with self._deciding(real) as step:
                set_stand_in(step, seat, False)

    def _carry_out(self, step: Step, seat: int, action: OwnAction) -> None:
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
                for wait in waits(step.state):
                    flow.end_wait(step, wait)
            case _ if isinstance(action, a.LobbyAction):
                lobby.act(step, seat, action)
            case _:
                decide.act(step, seat, action)

    # Time

    def sleeps_for(self, real: int) -> int | None:
        """Milliseconds until `tick` has something to do, or None if only a person can move it."""
        if self._presence.is_paused:
            return None
        times = [next_deadline(self.state), *(bot.wakes_at for bot in self._bots.values())]
        times += [lapse.at for lapse in self._lapses()]
        soonest = min((time for time in times if time is not None), default=None)
        return None if soonest is None else self._presence.until(soonest, real)

    def tick(self, real: int) -> None:
        if self._presence.is_paused:
            return
        self._catch_up(real)
        now = self._presence.now(real)
        if lapse := next((lapse for lapse in self._lapses() if lapse.at <= now), None):
            with self._deciding(real) as step:
                self._let_lapse(step, lapse)
        due = [(at, s) for s, bot in self._bots.items() if (at := bot.wakes_at) is not None]
        if due and min(due)[0] <= now:
            self._move_bot(min(due)[1], real)

    def _catch_up(self, real: int) -> None:
        deadline = next_deadline(self.state)
        if deadline is not None and deadline <= self._presence.now(real):
            with self._deciding(real) as step:
                catch_up(step)

    def _lapses(self) -> list[Lapse]:
        has_heir = not self._presence.present.isdisjoint(self.state.people)
        return [one for one in self._presence.lapses(self.state) if one.what != "host" or has_heir]

    def _let_lapse(self, step: Step, lapse: Lapse) -> None:
        if isinstance(lapse.what, WaitView):
            flow.end_wait(step, lapse.what)
        elif lapse.what == "host":
            step.emit(e.HostChanged(min(self._presence.present.intersection(step.state.people))))
        else:
            set_stand_in(step, lapse.seat, True)

    def _move_bot(self, seat: int, real: int) -> None:
        bot, now = self._bots[seat], self._presence.now(real)
        action = bot.act(now)
        if isinstance(action, a.TakeRule | a.Propose):
            self._inventing.add(seat)
        elif action is not None and not isinstance(action, a.HandBack):
            try:
                with self._deciding(real) as step:
                    self._carry_out(step, seat, action)
            except MaoError:
                bot.refused(now)

    # Deciding, committing and telling

    @contextmanager
    def _deciding(self, real: int, seat: int = 0, id: str | None = None) -> Iterator[Step]:
        step = Step(self.state, self._presence.now(real), self._rng)
        yield step
        flow.carry_on(step, self._presence.present)
        if not step.events:
            return
        if id is not None:
            step.emit(e.Received(seat, id))
        self._commit(self._position, e.Entry(step.now, tuple(step.events)))
        self._position += 1
        pace, self.state = self.state.setup.settings.bot_seconds, step.state
        self._presence.note_waits(self.state, step.now)
        if self.state.setup.settings.bot_seconds != pace:
            self._bots.clear()  # they come back at the new pace
        self._remember(step.events)
        self._tell(step.events, step.now)

    def _remember(self, events: Sequence[e.Event]) -> None:
        self._received |= {(one.seat, one.id) for one in events if isinstance(one, e.Received)}
        # Hidden events are left out, or the length of the history would count them.
        settings = self.state.setup.settings
        self._history.extend(one for one in events if notice_of(one, None, settings) is not None)

    def _tell(self, events: Sequence[e.Event], now: int) -> None:
        self._claims.keep_for(self.claimable)
        for viewer in tuple(self._viewers):
            view, notices = self._news(viewer.seat, events)
            # No message without news: an empty one would show that a secret rule had fired.
            if notices or view != viewer.last:
                viewer.last = view
                viewer.listener(view, notices, now)
        self._tell_bots(events, now)

    def _tell_bots(self, events: Sequence[e.Event], now: int) -> None:
        state = self.state
        for seat, player in enumerate(state.players):
            holds_cards = state.phase == "round" and state.round and seat in state.round.order
            if not (holds_cards if player.left else player.bot or player.stood_in):
                self._bots.pop(seat, None)
            elif seat in self._bots:
                self._bots[seat].observe(self._view(seat), self._notices(events, seat), now)
            else:
                pace = milliseconds(state.setup.settings.bot_seconds)
                bot = self._bots[seat] = Bot("regular", Random(self._rng.getrandbits(64)), pace)
                history = self._notices(self._history, seat)
                bot.observe(self._view(seat), history, now, catching_up=True)

    def _news(self, seat: int | None, events: Iterable[e.Event]) -> tuple[View, tuple[Notice, ...]]:
        """What a person, as against a bot, is shown."""
        view = self._view(seat)
        if seat == view.host and (claims := self._claims.open):
            view = replace(view, claims=tuple(ClaimView(claims[n].seat, n) for n in claims))
        return as_people_see(view, self._notices(events, seat))

    def _view(self, seat: int | None) -> View:
        return view_of(self.state, seat, set(self.state.people) - self._presence.present)

    def _notices(self, events: Iterable[e.Event], seat: int | None) -> tuple[Notice, ...]:
        return notices_of(events, seat, self.state.setup.settings)
