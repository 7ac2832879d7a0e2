"""One client's WebSocket: a hello, then requests in and updates out."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from mao.model.actions import MakeGuess
from mao.model.errors import Refused
from mao.server import wire
from mao.server.answers import LOOKING_ON, answer, note_typing, translated
from mao.server.doorman import Crowded, Doorman
from mao.server.failures import note_limit, report
from mao.server.house import UnknownTable
from mao.server.limits import HELLO_SECONDS, TryAgain, message_allowance
from mao.server.line import line_of
from mao.server.room import Room
from mao.server.updates import update_between
from mao.store.database import StoreError
from mao.store.log import Damaged
from mao.table.table import QuickAction, SlowAction
from mao.translation.catalogue import language_for
from mao.translation.translator import Translator
from mao.views.notices import Notice
from mao.views.view import View

# Close codes
BROKE_THE_RULES: Final = 1008
TRY_AGAIN_LATER: Final = 1013

MOST_CHORES: Final = 30  # that wait; beyond that, so does all else that the client sends

_Chore = wire.Act | wire.Read | wire.Try | wire.Suggest | wire.Replay

_TOO_FAST: Final = "That was too much at once. Wait a moment and try again."
_UNKNOWN_TOKEN: Final = wire.Goodbye("unknown_token", "That seat is not known at this table.")

_encode: Final = msgspec.json.Encoder().encode
_decode: Final = msgspec.json.Decoder(wire.ClientMessage).decode
_NOT_JSON: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


class _HasId(msgspec.Struct):
    id: wire.RequestId


class Connection:
    def __init__(self, socket: WebSocket, doorman: Doorman, address: str) -> None:
        self._socket, self._doorman, self._address = socket, doorman, address
        self._line = line_of(socket)
        self._trials: asyncio.Queue[wire.Read] = asyncio.Queue(1)
        self._chores: asyncio.Queue[_Chore] = asyncio.Queue(MOST_CHORES)
        self._over = asyncio.Event()
        self._line.on_cut = self._over.set
        self._allowance = message_allowance(doorman.limits)  # until it is the seat's
        self._patience = message_allowance(doorman.limits)  # with messages beyond the allowance
        self._updates = 0
        self._held: list[bytes] | None = None  # updates that go with the answer to a quick action
        self._answered: asyncio.Future[None] | None = None  # while the next message waits for that
        self._is_listening = False  # every message so far has been seen to, or handed on
        self._view: View | None = None  # as the client has it
        self._translator = Translator()

    async def serve(self, table: str) -> None:
        await self._socket.accept()
        jobs = [
            asyncio.create_task(self._read(table)),
            asyncio.create_task(self._wait_until_over()),
        ]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)
        for job in done:
            with suppress(WebSocketDisconnect):
                job.result()
        self._line.hang_up()

    async def _wait_until_over(self) -> None:
        await self._over.wait()

    def _send(self, message: wire.ServerMessage) -> None:
        held = self._held
        self._line.say(*held or (), _encode(translated(message, self._translator)))
        if held:
            held.clear()
        if isinstance(message, wire.Goodbye):
            self._hang_up()

    def _hang_up(self, code: int = 1000, reason: str = "") -> None:
        self._line.hang_up(code, reason and self._translator.reason(reason))
        self._over.set()

    async def _receive(self) -> wire.ClientMessage:
        """The next message that makes sense. Each one that does not is answered with why."""
        while True:
            self._is_listening = True
            frame = await self._socket.receive()
            self._is_listening = False
            await self._await_answer()
            if frame["type"] == "websocket.disconnect" or self._over.is_set():
                raise WebSocketDisconnect
            data: bytes = frame["bytes"]
            if not self._allowance.take():
                self._slow_down(data)
            elif len(data) > wire.LARGEST_MESSAGE:
                self._send(wire.Refusal(_id_in(data), "That message is too large."))
            else:
                try:
                    message: wire.ClientMessage = _decode(data)
                    return message
                except _NOT_JSON as error:
                    reason = f"That message was not understood: {error}"
                    self._send(wire.Refusal(_id_in(data), reason))

    def _slow_down(self, data: bytes) -> None:
        note_limit("messages", self._address)
        if not self._patience.take():
            self._hang_up(BROKE_THE_RULES, _TOO_FAST)
        elif (id := _id_in(data)) is not None:  # a refusal without one is taken for another's
            self._send(wire.Refusal(id, _TOO_FAST))

    async def _read(self, table: str) -> None:
        try:
            self._doorman.count_request(self._address)
            with self._doorman.socket(self._address):
                if hello := await self._hello():
                    async with self._doorman.visit(self._address, table, hello.token) as room:
                        await self._come_in(room, hello.token)
        except UnknownTable as error:
            self._send(wire.Goodbye("unknown_table", str(error)))
        except Damaged as error:
            self._send(wire.Goodbye("damaged", report(error)))
        except StoreError as error:
            self._hang_up(TRY_AGAIN_LATER, report(error))
        except Crowded as error:
            self._send(wire.Goodbye("crowded", str(error)))
        except TryAgain as error:
            self._hang_up(TRY_AGAIN_LATER, str(error))

    async def _hello(self) -> wire.Hello | None:
        hello = None
        with suppress(TimeoutError):
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await self._receive()
        if isinstance(hello, wire.Hello):
            self._translator = Translator(language_for(hello.language), hello.suits)
            if hello.protocol == wire.PROTOCOL:
                return hello
        reason = f"Begin with a hello in protocol {wire.PROTOCOL}. In a browser, reload."
        if hello is None:  # no goodbye, since a phone that fell asleep should try again
            self._hang_up(BROKE_THE_RULES, reason)
        else:
            self._send(wire.Goodbye("protocol", reason))
        return None

    async def _come_in(self, room: Room, token: str | None) -> None:
        seat = None if token is None else room.seat_of(token)
        if token is not None and seat is None:
            self._send(_UNKNOWN_TOKEN)
            return
        with self._doorman.place(room, seat, self._make_way) as self._allowance:
            await self._sit(room, seat)

    def _make_way(self) -> None:
        reason = "Your seat is open in too many other windows. Reload to play in this one."
        self._send(wire.Goodbye("crowded", reason))

    async def _sit(self, room: Room, seat: int | None) -> None:
        viewer = room.watch(seat, self._hear, lambda: self._send(_UNKNOWN_TOKEN))
        room.on_close.add(self._over.set)
        trials = asyncio.create_task(self._play_trials(room, seat))
        chores = asyncio.create_task(self._do_chores(room, seat))
        self._line.shortcut = partial(self._take_shortcut, room, seat)
        try:
            while True:
                message = await self._receive()
                if isinstance(message, wire.Act) and not isinstance(message.action, SlowAction):
                    self._act_quickly(room, seat, message.action, message.id)
                elif isinstance(message, wire.Act) and not isinstance(message.action, MakeGuess):
                    await self._act_slowly(room, seat, message)
                elif isinstance(message, wire.Read) and message.thorough:
                    self._queue_trial(message)
                elif isinstance(message, _Chore):
                    await self._chores.put(message)
                elif isinstance(message, wire.Pause):
                    room.pause(viewer, message.paused)
                elif isinstance(message, wire.Typing):
                    await note_typing(room, seat)
                else:
                    self._send(await answer(room, seat, message))
        finally:
            self._line.shortcut = lambda _: False
            trials.cancel()
            chores.cancel()
            room.on_close.discard(self._over.set)
            room.unwatch(viewer)

    def _take_shortcut(self, room: Room, seat: int | None, data: bytes) -> bool:
        """Waking this connection's task for a move would cost as much as deciding the move."""
        if not self._is_listening or self._held is not None or len(data) > wire.LARGEST_MESSAGE:
            return False
        try:
            message = _decode(data)
        except _NOT_JSON:
            return False
        if not isinstance(message, wire.Act) or isinstance(message.action, SlowAction):
            return False
        if is_allowed := self._allowance.take():
            self._act_quickly(room, seat, message.action, message.id)
        return is_allowed

    def _act_quickly(self, room: Room, seat: int | None, action: QuickAction, id: str) -> None:
        self._held = []
        if seat is None:
            self._answer_action(id, None, Refused(LOOKING_ON))
        else:
            room.act_then(
                seat, self._translator.meant(action), id, partial(self._answer_action, id)
            )

    def _answer_action(self, id: str, _: object, error: Exception | None) -> None:
        try:
            self._send(wire.Done(id) if error is None else wire.Refusal(id, report(error)))
        except Exception as fault:  # the room is calling, and must go on
            self._hang_up(TRY_AGAIN_LATER, report(fault))
        self._held = None
        if self._answered is not None and not self._answered.done():
            self._answered.set_result(None)

    async def _await_answer(self) -> None:
        if self._held is not None:
            self._answered = asyncio.get_running_loop().create_future()
            await self._answered

    async def _act_slowly(self, room: Room, seat: int | None, message: wire.Act) -> None:
        try:
            if seat is None:
                raise Refused(LOOKING_ON)
            await room.act(seat, message.action, message.id)
        except Exception as error:
            self._send(wire.Refusal(message.id, report(error)))
        else:
            self._send(wire.Done(message.id))

    async def _do_chores(self, room: Room, seat: int | None) -> None:
        """The clock runs while they wait for the pool, so a move must not wait for them."""
        while True:
            if isinstance(message := await self._chores.get(), wire.Act):
                await self._act_slowly(room, seat, message)
            else:
                self._send(await answer(room, seat, message))

    async def _play_trials(self, room: Room, seat: int | None) -> None:
        """Trial rounds take a while, so they are played beside the player's other requests."""
        while True:
            self._send(await answer(room, seat, await self._trials.get()))

    def _queue_trial(self, message: wire.Read) -> None:
        if self._trials.full():
            self._send(wire.Refusal(self._trials.get_nowait().id, "A newer text took its place."))
        self._trials.put_nowait(message)

    def _hear(self, view: View, notices: tuple[Notice, ...], now: int) -> None:
        before, self._view = self._view, view
        if self._translator.is_needed:
            self._view, notices = self._translator.follow(view), self._translator.notices(notices)
        if view.you is not None and view.seats[view.you].left:
            self._send(wire.Goodbye("removed", "You no longer have a seat at this table."))
        elif before is None:
            self._send(wire.Welcome(now, self._view, notices))
        else:
            self._updates += 1
            update = update_between(before, self._view, notices, self._updates, now)
            (self._line.say if self._held is None else self._held.append)(update)


def _id_in(data: bytes) -> str | None:
    with suppress(*_NOT_JSON):
        return msgspec.json.decode(data, type=_HasId).id
    return None
