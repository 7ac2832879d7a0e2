"""The deal, and the start of play."""

from mao.engine.duties import Company, owe
from mao.engine.effects import direction_after, take_effect
from mao.engine.guards import note_move
from mao.engine.step import Step
from mao.language import tree as t
from mao.language.meaning import Scene
from mao.model.cards import PACKS
from mao.model.deeds import Deed
from mao.model.events import Began, Dealt, TurnPassed
from mao.model.records import Hand
from mao.model.state import State


def first_dealer(state: State) -> int:
    """Who deals when the match starts: the lobby's choice, or else the host."""
    bots = [seat for seat in state.seated if state.players[seat].bot]
    is_chosen = state.dealer is not None and not state.players[state.dealer].left
    dealer = state.dealer if state.dealer is not None and is_chosen else state.host
    if state.setup.settings.lone_dealer_is_bot and len(state.people) == 1 and dealer not in bots:
        return bots[-1] if bots else dealer
    return dealer


def next_dealer(state: State) -> int:
    """Who deals after the round just played."""
    assert state.dealer is not None
    match state.setup.settings.next_dealer:
        case "winner" if state.results:
            dealer = state.results[-1].winner
        case "left":
            dealer = state.left_of(state.dealer)
        case _:
            dealer = state.dealer
    return state.left_of(dealer) if state.players[dealer].left else dealer


def deal(step: Step, dealer: int, lead: int | None = None) -> None:
    """Deal everybody who is seated into a new round."""
    state, settings = step.state, step.state.setup.settings
    if lead is None:
        keeps_deal = settings.next_dealer == "same" and state.round is not None
        lead = state.left_of(step.round.lead if keeps_deal else dealer)
    order, size = state.seated, settings.hand_size
    packs = max(settings.packs, (len(order) * size + 1) // settings.pack + 1)
    cards = list(PACKS[settings.pack] * packs)
    step.rng.shuffle(cards)
    hands: list[Hand] = [()] * len(state.players)
    for place, seat in enumerate(order):
        hands[seat] = tuple(cards[place * size : (place + 1) * size])
    top, *stock = cards[len(order) * size :]
    number = state.round_number + 1
    step.emit(Dealt(number, dealer, lead, tuple(order), tuple(hands), (top,), tuple(stock), packs))
    if not settings.dealer_picks_up:
        begin(step)


def begin(step: Step) -> None:
    state, round, settings = step.state, step.round, step.state.setup.settings
    dealer, card = state.dealer, round.pile[-1].card
    assert dealer is not None
    step.emit(Began(dealer if settings.dealer_picks_up else None))
    if not settings.opening_card_acts:
        step.emit(TurnPassed(round.lead, 1, step.turn_ends(round.lead)))
        return
    scene = Scene(card, card, (), len(round.hands[dealer]))
    deed = Deed("play", dealer, card, left=scene.hand)
    fired = step.laws.fire(t.Plays, scene)
    note_move(step, dealer, is_turn=False)
    owe(step, fired, Company(step, dealer, direction_after(step, fired)), scene, deed)
    take_effect(step, round.neighbour(round.lead, -1), fired, deed)
