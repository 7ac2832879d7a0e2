"""Setting up a position, playing some steps through the engine, and reporting how things stand."""

from collections import Counter
from random import Random
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mao.engine.clocks import catch_up, next_deadline, set_stand_in
from mao.engine.dealing import begin, recast_pile
from mao.engine.decide import act
from mao.engine.effects import give_turn
from mao.engine.step import Step, milliseconds
from mao.games.setup import make_setup
from mao.language.printer import write
from mao.model import events as e
from mao.model.actions import OptionValue
from mao.model.apply import new_state
from mao.model.cards import SUIT, Card, Suit, pack_of, parse_card
from mao.model.errors import Malformed, MaoError
from mao.model.records import AddedRule, Hand, Player
from mao.model.state import State
from mao.workshop.commands import UnknownCommand, parse_command, parse_seat
from mao.workshop.latest import read_after
from mao.workshop.repeals import repeal_reason

LONGEST_WAIT: Final = 86_400


class Scenario(Struct, forbid_unknown_fields=True):
    game: str
    hands: list[str]
    pile: str
    options: dict[str, OptionValue] = {}
    rules: list[str] = []
    opening: bool = False
    stock: str = ""
    steps: list[str] = []


class Given(Struct):
    seat: int
    call: str


class Outcome(Struct):
    turn: int
    direction: int
    top: Card
    suit: Suit | None  # none on a joker
    hands: tuple[Hand, ...]
    winner: int | None
    scores: list[int]
    penalties: list[Given]
    refused: list[int]


def run_json(line: str | bytes) -> bytes:
    """One scenario in, one result out."""
    try:
        return msgspec.json.encode(run(msgspec.json.decode(line, type=Scenario)))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        return msgspec.json.encode({"error": f"That is not a scenario: {error}"})
    except MaoError as error:
        return msgspec.json.encode({"error": str(error)})


def run(scenario: Scenario) -> Outcome:
    step = position(scenario)
    refused = [number for number, text in enumerate(scenario.steps) if not take(step, text)]
    _settle(step)
    round, state = step.round, step.state
    return Outcome(
        turn=round.turn,
        direction=round.direction,
        top=round.pile[-1].card,
        suit=SUIT[round.pile[-1].follows_as],
        hands=round.hands,
        winner=state.results[-1].winner if state.results else None,
        scores=[player.score for player in state.players],
        penalties=[Given(x.seat, x.charge.call) for x in step.events if isinstance(x, e.Penalised)],
        refused=refused,
    )


def position(scenario: Scenario) -> Step:
    """The table before the first step. Everybody has been told every rule."""
    setup = make_setup(scenario.game, scenario.options)
    if "turn_seconds" not in scenario.options:
        setup = replace(setup, settings=replace(setup.settings, turn_seconds=0))
    settings, seats = setup.settings, range(len(scenario.hands))
    if not settings.min_players <= len(seats) <= settings.max_players:
        limits = f"{settings.min_players} to {settings.max_players}"
        raise Malformed(f"{setup.title} is for {limits} players, not {len(seats)}.")
    hands = tuple(map(_cards, scenario.hands))
    pile = _cards(scenario.pile)
    if not pile or not all(hands):
        raise Malformed("The pile and every hand need at least one card.")
    if scenario.opening and len(pile) > 1:
        raise Malformed("At the opening, the pile is the one card just turned up.")

    step = Step(new_state(setup), 0, Random(0))
    for seat in seats:
        step.emit(e.Joined(seat, Player(f"Seat {seat}", told=True)))
    for text in scenario.rules:
        step.emit(e.RuleAdded(AddedRule(_canonical(text, step.state))))
    stock = _stock(step, _cards(scenario.stock), (*hands, pile))
    step.emit(
        e.Dealt(1, seats[-1], 0, tuple(seats), hands, pile, stock, settings.packs, step.laws.jokers)
    )
    if not scenario.opening:
        recast_pile(step)
        step.emit(e.Began())
        step.hands_noticed = hands
        give_turn(step, 0, 1)
    elif not settings.dealer_picks_up:
        begin(step)
    return step


def take(step: Step, text: str) -> bool:
    """Play one step. False if it was refused."""
    who, _, command = text.strip().partition(" ")
    if who == "wait":
        step.now += _wait(command)
        catch_up(step)
        return True
    seat = parse_seat(who)
    if seat >= len(step.state.players):
        raise Malformed(f"There is no seat {seat}, in step {text!r}.")
    if step.state.players[seat].stood_in:
        set_stand_in(step, seat, False)
    trial = Step(step.state, step.now, step.rng)
    try:
        act(trial, seat, parse_command(command))
    except UnknownCommand:
        raise
    except MaoError:
        return False
    step.state, step.hands_noticed = trial.state, trial.hands_noticed
    step.look_again()
    step.events += trial.events
    return True


def _wait(text: str) -> int:
    try:
        if 0 <= float(text) <= LONGEST_WAIT:
            return milliseconds(float(text))
    except ValueError:
        pass
    raise Malformed(f"A wait is from 0 to {LONGEST_WAIT} seconds, not {text!r}.")


def _settle(step: Step) -> None:
    """Let time run, with the turn clock stopped, until nothing is open."""
    while step.state.phase == "round":
        round = step.round
        if not (round.duties or round.calls or round.going_out or round.gifts or round.races):
            return
        step.emit(e.ClockSet(None))
        deadline = next_deadline(step.state)
        assert deadline is not None
        step.now = deadline
        catch_up(step)


def _canonical(text: str, state: State) -> str:
    rule = read_after(text, state.rules[-1].text if state.rules else None)
    if reason := repeal_reason(rule, state.setup):
        raise Malformed(reason)
    return write(rule)


def _cards(text: str) -> Hand:
    return tuple(map(parse_card, text.split()))


def _stock(step: Step, next_cards: Hand, placed: tuple[Hand, ...]) -> Hand:
    settings = step.state.setup.settings
    pack = pack_of(settings.pack, step.laws.jokers)
    spare = Counter(pack * settings.packs)
    for card in (card for cards in (*placed, next_cards) for card in cards):
        if spare[card] == 0:
            is_known = card in pack
            trouble = (
                "is used more often than the pack has it" if is_known else "is not in the pack"
            )
            raise Malformed(f"{card} {trouble}.")
        spare[card] -= 1
    rest = list(spare.elements())
    step.rng.shuffle(rest)
    return (*next_cards, *rest)
