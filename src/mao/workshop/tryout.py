"""Trying a rule in private, through the real engine, with only the rules that its author knows."""

from collections.abc import Sequence
from copy import copy
from itertools import cycle, islice
from random import Random
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

from mao.engine.dealing import begin
from mao.engine.decide import act
from mao.engine.effects import pass_turn
from mao.engine.fitting import scene_of_play
from mao.engine.gifts import hand_over
from mao.engine.order import end_order
from mao.engine.step import Step
from mao.engine.winning import settle
from mao.language import tree as t
from mao.language.challenges import verdict
from mao.language.laws import Laws
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.scene import Scene
from mao.language.words import words_of
from mao.model import events as e
from mao.model.actions import Draw, Play, Say, Speech
from mao.model.cards import (
    PACKS,
    PLAIN,
    SUIT_NAMES,
    Card,
    card_name,
    card_sign,
    pack_of,
    parse_card,
)
from mao.model.errors import Malformed, Refused
from mao.model.settings import Setup
from mao.model.state import Round, State
from mao.workshop.commentary import NAMES, commentary, does
from mao.workshop.narration import counted
from mao.workshop.outlook import outlook_from
from mao.workshop.staging import Rehearsal, let_off_duties, staged

DEALER: Final = len(NAMES) - 1  # so that the author leads
_STOCK: Final = 300  # enough that a move all but never has the pile shuffled away
_KNOCK_ONS: Final = 6  # gifts can lead to gifts without end


class TryMove(Struct, frozen=True, forbid_unknown_fields=True):
    """The first is the card turned up. Each later one is made by whoever's turn it is."""

    card: Card | None  # None: a draw, or only the words if there are some
    left: Annotated[int, Meta(ge=0, le=20)] = 5  # the cards that its player then holds
    words: Speech = ""


class TriedMove(Struct, frozen=True):
    player: str  # "You", or one of three imagined others
    stands: bool  # false: the card did not fit, and is not on the pile
    applies: bool  # the new rule made a difference to this move
    happenings: tuple[str, ...]  # in plain words: what is owed, and what the table does


class _Result(NamedTuple):
    state: State
    stands: bool
    happenings: tuple[str, ...]


def try_rule(
    rule: t.Rule, setup: Setup, known: Sequence[str], moves: Sequence[TryMove]
) -> tuple[TriedMove, ...]:
    """Each move is made twice from the same position, with the rule and without it."""
    cards = [None if move.card is None else parse_card(move.card) for move in moves]
    if cards and cards[0] is None:
        raise Malformed("Start with the card that is turned up.")
    before = outlook_from(setup, known).playable()
    after = before.plus(write(rule))
    # Sentences that do nothing keep the rule's place, since the state knows rules by number.
    count = len(after.laws.rules) - len(before.laws.rules)
    without = Laws((*map(parse, before.sentences), t.Several((t.Honour(""),) * count)))
    state = staged(after, list(NAMES), must_play=False, play_after_draw=False, fresh_packs=True)

    tried: list[TriedMove] = []
    other = state
    for card, move in zip(cards, moves, strict=True):
        seat = DEALER if state.round is None else state.round.turn
        real = _make(Rehearsal(state, after.laws), seat, card, move)
        plain = _make(Rehearsal(other, without), seat, card, move)
        applies = real.happenings != plain.happenings
        tried.append(TriedMove(NAMES[seat], real.stands, applies, real.happenings))
        if real.stands:
            state, other = real.state, _as_if_without(real, plain)
    return tuple(tried)


def _as_if_without(real: _Result, plain: _Result) -> State:
    """The same position, with the challenge and the top card that the other rules leave."""
    state = real.state.copy()
    round, theirs = state.round, plain.state.round
    assert round is not None and theirs is not None
    round.debt = theirs.debt if plain.stands else None
    top = theirs.pile[-1] if plain.stands else PLAIN[round.pile[-1].card]
    round.pile = (*round.pile[:-1], top)
    return state


def _make(step: Step, seat: int, card: Card | None, move: TryMove) -> _Result:
    if step.state.round is None:
        assert card is not None
        _deal(step, card, move.left)
        before = copy(step.round)
        begin(step)
        return _finish(step, seat, before, f"{does(seat, f'turn up {card_sign(card)}')}.")

    is_talk = card is None and bool(move.words.strip())
    if step.round.point_of_order is not None and not is_talk:
        end_order(step)
        step.events.clear()
    _hand_out(step, seat, card, move.left - (card is None and not is_talk))
    before = copy(step.round)
    if card is None:
        try:
            act(step, seat, Say(move.words) if is_talk else Draw())
        except Refused as refusal:
            return _Result(step.state, False, (str(refusal),))
        return _finish(step, seat, before)

    play = _play(step, seat, card, move.words)
    act(step, seat, play)
    name = card_sign(card) + (f", declared as {card_sign(play.declare)}," if play.declare else "")
    top = card_sign(before.pile[-1].follows_as)
    if not any(isinstance(event, e.Returned) for event in step.events):
        return _finish(step, seat, before, f"{name} fits on {top}.")
    charge = next(one.charge for one in step.events if isinstance(one, e.Penalised))
    trouble = "does not answer the challenge" if before.debt else f"does not fit on {top}"
    cost = f'The penalty would be {counted(charge.cards)}: "{charge.call}".'
    return _Result(step.state, False, (f"{name} {trouble}.", cost))


def _finish(step: Step, seat: int, before: Round, *start: str) -> _Result:
    met = [one.id for one in step.events if isinstance(one, e.DutyLeft) and not one.times]
    _see_through(step)
    happenings = (*start, *commentary(step, before, met))
    _carry_on(step, seat)
    return _Result(step.state, True, happenings or ("Nothing comes of it.",))


def _cards(step: Step, count: int, seed: int) -> tuple[Card, ...]:
    """Any cards will do for the hands and the stock, so long as they are always the same."""
    pack = pack_of(step.state.setup.settings.pack, 0)
    return tuple(islice(cycle(Random(seed).sample(pack, len(pack))), max(0, count)))


def _deal(step: Step, top: Card, left: int) -> None:
    seats, size = tuple(range(len(NAMES))), step.state.setup.settings.hand_size
    hands = tuple(_cards(step, max(1, left) if seat == DEALER else size, seat) for seat in seats)
    step.emit(e.Dealt(1, DEALER, 0, seats, hands, (top,), _cards(step, _STOCK, 0), packs=1))


def _hand_out(step: Step, seat: int, card: Card | None, others: int) -> None:
    """The author conjures cards up, which no event can do, so the state is written to."""
    round = step.round
    kept = (*round.hands[seat], *_cards(step, others, seat))[: max(0, others)]
    hand = kept if card is None else (*kept, card)
    round.hands = step.hands_noticed = (*round.hands[:seat], hand, *round.hands[seat + 1 :])
    round.stock = _cards(step, _STOCK, len(round.played))


def _play(step: Step, seat: int, card: Card, words: str) -> Play:
    """Words that just name a card or a suit declare it. A chosen player is the one opposite."""
    laws, round, pack = step.laws, step.round, PACKS[step.state.setup.settings.pack]

    def scene(guise: Card | None) -> Scene:
        return scene_of_play(round, seat, card, laws.acts_as(card, guise), words)

    declared, said = None, words_of(words)
    if laws.is_wild(card):
        declared = next((one for one in pack if words_of(card_name(one)) == said), None)
        words = "" if declared else words
        guises = [card] * (card in pack) + [*pack[2:], *pack[:2]]
        declared = declared or next(
            (g for g in guises if verdict(laws, round.debt, scene(g))[0]), None
        )
    suit = next((suit for suit, name in SUIT_NAMES.items() if (name,) == said), None)
    if suit is None or not laws.names_suit(scene(declared)):
        return Play(card, declared, None, round.neighbour(seat, 2), words)
    return Play(card, declared, suit, round.neighbour(seat, 2))


def _see_through(step: Step) -> None:
    """Duties are taken as met, races are only told of, and gifts are handed over."""
    for count in range(2 * _KNOCK_ONS):
        round = step.round
        if not (round.duties or round.races or round.gifts or round.going_out):
            return
        let_off_duties(step)
        step.emit(e.RacesChanged(()))
        if round.gifts and count < _KNOCK_ONS:
            hand_over(step)
        step.emit(e.GiftsChanged(()))
        settle(step)


def _carry_on(step: Step, seat: int) -> None:
    """After a win the pile stays, so that more can be tried on it."""
    if step.state.phase != "round" and not step.round.hands[seat]:
        _hand_out(step, seat, None, 1)
        pass_turn(step, seat)
    let_off_duties(step)
    for event in (e.PhaseBegan("round"), e.RacesChanged(()), e.GiftsChanged(())):
        step.emit(event)
    step.round.is_cut_short = False
