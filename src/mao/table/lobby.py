"""Seats, options and the host's powers."""

import unicodedata
from typing import Final

from mao.engine.dealing import first_dealer
from mao.engine.step import Step
from mao.games.options import CLOCK
from mao.games.rulebook import rulebook_of
from mao.games.setup import checked_option, make_setup, with_changes
from mao.model import actions as a
from mao.model import events as e
from mao.model.errors import Malformed, Refused
from mao.model.records import Player
from mao.model.state import State
from mao.table.flow import begin_match, end_match, reveal

LONGEST_NAME: Final = 20
MOST_SEATS_EVER: Final = 100  # a seat is never reused, so comings and goings add up
# The same in English and in German.
BOT_NAMES: Final = ("Otter", "Panda", "Koala", "Zebra", "Gecko", "Tiger", "Jaguar", "Yak", "Bison")
SAME_FOR_ALL: Final = "A puzzle is the same for everybody, so only its pace can be changed."


def clean_name(text: str) -> str:
    # Marks that cannot be seen could make two names look alike, or turn a line of history round.
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable())
    name = unicodedata.normalize("NFC", shown).strip()
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Malformed(f"A name is from 1 to {LONGEST_NAME} characters long.")
    return name


def is_full(state: State) -> bool:
    has_room = len(state.seated) < state.setup.settings.max_players
    return not has_room or len(state.players) >= MOST_SEATS_EVER


def join(step: Step, player: Player) -> int:
    state = step.state
    if is_full(state):
        raise Refused("This table is full.")
    if _is_taken(state, player.name):
        raise Refused(f"Somebody here is already called {player.name}. Pick another name.")
    seat = len(state.players)
    step.emit(e.Joined(seat, player))
    _refresh_setup(step)
    return seat


def admit(step: Step, player: Player) -> int:
    """Somebody asks for a seat, as against being given one by the host."""
    if step.state.locked:
        raise Refused("The host has locked this table.")
    return join(step, player)


def _is_taken(state: State, name: str) -> bool:
    return any(state.players[seat].name.casefold() == name.casefold() for seat in state.seated)


def act(step: Step, seat: int, action: a.LobbyAction) -> None:
    state = step.state
    if action != a.Remove(seat):
        check_host(state, seat)
    match action:
        case a.AddBot(level):
            names = (name + again for again in ("", " II") for name in BOT_NAMES)
            name = next(name for name in names if not _is_taken(state, name))
            join(step, Player(name, bot=True, level=level))
        case a.SetLevel(other, level):
            _check_seated(state, other)
            if state.players[other].bot and state.players[other].level != level:
                step.emit(e.LevelChanged(other, level))
        case a.Remove(other) if state.puzzle is not None and other != seat:
            raise Refused(SAME_FOR_ALL)
        case a.Remove():
            _remove(step, action.seat)
        case a.Stop(keep_secrets):
            if state.phase == "lobby" or (state.phase == "over" and keep_secrets):
                raise Refused("No match is being played.")
            if state.phase != "over":
                end_match(step)
            if not keep_secrets:
                reveal(step)
        case a.PlayAgain():
            if state.phase != "over":
                raise Refused("This match is not over yet.")
            if state.puzzle is not None:
                raise Refused("A puzzle is played once. Start another.")
            step.emit(e.ScoresCleared())
            step.emit(e.PhaseBegan("lobby"))
            _refresh_setup(step)
        case a.Lock(locked):
            if locked != state.locked:
                step.emit(e.LockChanged(locked))
        case a.Configure(options) if state.phase != "lobby":
            _change_clock(step, options)
        case _ if state.phase != "lobby":
            raise Refused("The match has already started.")
        case a.Configure(options):
            _refresh_setup(step, with_changes(state.setup, options))
        case a.ChooseDealer():
            _choose_dealer(step, action.seat)
        case a.Start():
            if len(state.seated) < (least := state.setup.settings.min_players):
                raise Refused(f"It takes {least} players. Invite a friend, or add a bot.")
            begin_match(step)


def check_host(state: State, seat: int) -> None:
    if seat != state.host:
        raise Refused(f"Only the host, {state.players[state.host].name}, can do that.")


def _check_seated(state: State, seat: int) -> None:
    if seat not in state.seated:
        raise Refused("Nobody has that seat.")


def _choose_dealer(step: Step, seat: int) -> None:
    _check_seated(step.state, seat)
    step.emit(e.DealerChanged(seat))
    if first_dealer(step.state) != seat:
        raise Refused("When you play alone a bot deals, so that you have the rules to find out.")


def _remove(step: Step, seat: int) -> None:
    """In a round their hand stays in play, with a bot standing in until the round ends."""
    _check_seated(step.state, seat)
    step.emit(e.Left(seat))
    if step.state.phase == "round" and step.round.turn == seat:
        step.emit(e.ClockSet(None))
    _refresh_setup(step)


def _change_clock(step: Step, options: dict[str, a.OptionValue]) -> None:
    """What is already owed keeps its deadline. Only the turn's clock starts afresh."""
    state = step.state
    if not set(options) <= set(CLOCK):
        raise Refused("Once the match has started, only the clock and the bots' pace can change.")
    book = rulebook_of(state.setup)
    asked = {name: checked_option(book, name, value) for name, value in options.items()}
    changes = {name: value for name, value in asked.items() if value != state.setup.options[name]}
    if changes:
        step.emit(e.ClockChanged(changes))
    if "turn_seconds" in changes and state.phase == "round" and step.round.started:
        step.emit(e.ClockSet(step.turn_ends(step.round.turn)))


def _refresh_setup(step: Step, chosen: dict[str, a.OptionValue] | None = None) -> None:
    """Until the match starts, some defaults follow the number of people."""
    state = step.state
    if state.phase != "lobby":
        return
    chosen = state.setup.chosen if chosen is None else chosen
    setup = make_setup(rulebook_of(state.setup), chosen, len(state.people))
    if len(state.seated) > (most := setup.settings.max_players):
        raise Refused(f"With those options there are cards for only {most} players.")
    if setup != state.setup:
        step.emit(e.Configured(setup))
