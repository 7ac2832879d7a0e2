"""The deal, and the start of play."""

from mao.engine.duties import owe
from mao.engine.effects import give_turn, take_effect
from mao.engine.guards import note_move
from mao.engine.memory import remember
from mao.engine.occasion import occasion_of
from mao.engine.penalties import offend_under
from mao.engine.step import Step
from mao.engine.winning import settle
from mao.language import tree as t
from mao.language.ruling import Ruling
from mao.model.cards import Laid, pack_of
from mao.model.deeds import Deed
from mao.model.events import Began, Dealt, Relaid
from mao.model.records import Hand
from mao.model.state import State


def first_dealer(state: State) -> int:
    """Who deals when the match starts: the lobby's choice, or else the host."""
    if not state.players:
        return state.host
    is_chosen = state.dealer is not None and not state.players[state.dealer].left
    return able_dealer(
        state, state.dealer if state.dealer is not None and is_chosen else state.host
    )


def able_dealer(state: State, seat: int) -> int:
    """This seat, unless its player has left, or is alone in a game where a bot must then deal."""
    seat = state.left_of(seat) if state.players[seat].left and state.seated else seat
    bots = [other for other in state.seated if state.players[other].bot]
    is_alone = state.people == [seat] and not state.players[seat].told
    return bots[-1] if bots and is_alone and state.setup.settings.lone_dealer_is_bot else seat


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
    return able_dealer(state, dealer)


def deal(step: Step, dealer: int, lead: int | None = None) -> None:
    """Deal everybody who is seated into a new round."""
    state, settings = step.state, step.settings
    if lead is None:
        keeps_deal = settings.next_dealer == "same" and state.round is not None
        lead = state.left_of(step.round.lead if keeps_deal else dealer)
    order, size = state.seated, settings.hand_size
    packs = max(settings.packs, (len(order) * size + 1) // settings.pack + 1)
    jokers = step.laws.jokers
    cards = list(pack_of(settings.pack, jokers) * packs)
    step.rng.shuffle(cards)
    hands: list[Hand] = [()] * len(state.players)
    for place, seat in enumerate(order):
        hands[seat] = tuple(cards[place * size : (place + 1) * size])
    top, stock = cards[len(order) * size], tuple(cards[len(order) * size + 1 :])
    number, dealt = state.round_number + 1, tuple(hands)
    step.emit(Dealt(number, dealer, lead, tuple(order), dealt, (top,), stock, packs, jokers))
    if not settings.dealer_picks_up:
        begin(step)


def recast_pile(step: Step) -> None:
    """Cards that nobody played can still count as others."""
    acts = [(laid.card, step.laws.acts_as(laid.card, None)) for laid in step.round.pile]
    if any(card != acts_as for card, acts_as in acts):
        step.emit(Relaid(tuple(Laid(card, acts_as, acts_as) for card, acts_as in acts)))


def begin(step: Step) -> None:
    state, round, settings = step.state, step.round, step.settings
    dealer = state.dealer
    assert dealer is not None
    if step.laws.recasts:
        recast_pile(step)
    step.emit(Began(dealer if settings.dealer_picks_up else None))
    step.hands_noticed = round.hands
    step.is_opening = True
    if settings.opening_card_acts or t.RoundStarts in step.laws.triggers:
        _open(step, dealer)
    else:
        give_turn(step, round.lead, round.direction)
    settle(step)
    step.is_opening = False


def _open(step: Step, dealer: int) -> None:
    """What the start of a round sets off, and the card that is turned up if it acts."""
    round, settings = step.round, step.settings
    scene, top = step.scene(dealer), round.pile[-1]
    deed = Deed("play", dealer, top.card, left=scene.hand)
    ruling = step.laws.ruling(t.RoundStarts, scene)
    if settings.opening_card_acts:
        scene.card, scene.printed, scene.pile, scene.played = top.acts_as, top.card, (), ()
        scene.held = (*round.hands[dealer], top.card)
        # The dealer did not choose this card, so it cannot be an offence.
        own = [
            f for f in step.laws.fire(t.Plays, scene) if not isinstance(f.outcome, t.TakePenalty)
        ]
        ruling = Ruling.of(sorted(ruling.fired + own, key=lambda one: one.rule), scene)
        note_move(step, dealer, is_turn=False)
    occasion = occasion_of(step, dealer, scene, deed, ruling, turns=True)
    owe(occasion)
    remember(occasion)
    take_effect(occasion, after=round.neighbour(round.lead, -1))
    offend_under(occasion)
