"""What the server answers to each kind of request, other than an action."""

from typing import Final

from msgspec.structs import replace

from mao.model.errors import MaoError, Refused
from mao.server import wire
from mao.server.failures import report
from mao.server.room import Room
from mao.table.chores import Desk, ReadBack, saved_rulebook
from mao.table.notebook import notebook_of
from mao.translation.translator import Translator
from mao.workshop.commands import parse_command

LOOKING_ON: Final = "You are only looking on. Take a seat to play."


async def note_typing(room: Room, seat: int | None) -> None:
    try:
        if seat is not None:
            await room.note_typing(seat)
    except Exception as error:
        report(error)


async def answer(
    room: Room, seat: int | None, message: wire.Question | wire.Replay | wire.Ping | wire.Hello
) -> wire.ServerMessage:
    if isinstance(message, wire.Ping):
        return wire.Pong()
    if isinstance(message, wire.Hello):
        return wire.Refusal(None, "You have already said hello.")
    try:
        if isinstance(message, wire.Replay):
            return wire.Replayed(message.id, await room.replay(seat, message.number))
        if seat is None:
            raise Refused(LOOKING_ON)
        return await _serve_player(room, seat, message)
    except Exception as error:
        return wire.Refusal(message.id, report(error))


async def _serve_player(room: Room, seat: int, message: wire.Question) -> wire.Answer:
    match message:
        case wire.Command(id, text, seen):
            state = room.table.state
            try:
                typed = parse_command(text, {state.players[one].name: one for one in state.seated})
            except MaoError as error:  # names come and go, and yet an id has one outcome
                await room.turn_down(seat, error, id)
            else:
                typed = replace(typed, seen=seen) if hasattr(typed, "seen") else typed
                await room.act(seat, typed, id)
            return wire.Done(id)
        case wire.Read(id, text, thorough, as_guess):
            back = await room.at_desk(seat, Desk.read_back, text, thorough, as_guess, slow=thorough)
            return _reading(id, back)
        case wire.OpenNotebook(id):
            return wire.NotebookPage(id, notebook_of(room.table.chronicle, seat))
        case wire.Suggest(id):
            return _reading(id, await room.at_desk(seat, Desk.suggestion))
        case wire.Try(id, text, moves):
            return wire.Tried(id, await room.at_desk(seat, Desk.try_out, text, moves))
        case wire.Save(id):
            state = room.table.state
            return wire.Saved(id, f"our-{state.setup.game}-rules.txt", saved_rulebook(state, seat))


def _reading(id: str, back: ReadBack) -> wire.Reading:
    shown = tuple(wire.ExampleInfo(*example) for example in back.examples)
    offers = tuple(wire.OfferInfo(*offer) for offer in back.offers)
    return wire.Reading(id, back.reading, back.reason, shown, back.warnings, back.choices, offers)


def translated(message: wire.ServerMessage, translator: Translator) -> wire.ServerMessage:
    match message:
        case wire.Done():
            pass
        case wire.NotebookPage(id, notebook):
            return wire.NotebookPage(id, translator.notebook(notebook))
        case wire.Replayed(id, frames):
            return wire.Replayed(id, tuple(map(translator.frame, frames)))
        case wire.Refusal() | wire.Goodbye():
            return replace(message, reason=translator.reason(message.reason))
        case wire.Reading(reason=reason, warnings=warnings):
            doubts = tuple(map(translator.reason, warnings))
            return replace(message, reason=reason and translator.reason(reason), warnings=doubts)
    return message
