"""Cards that rules make players hand over. Play waits until all are chosen, then all move."""

from collections import Counter
from typing import Final

from msgspec.structs import replace

from mao.engine.occasion import Occasion
from mao.engine.step import Step
from mao.engine.stock import fill_empty_hands
from mao.language import tree as t
from mao.model.actions import Give
from mao.model.cards import RANK, Card
from mao.model.errors import Refused
from mao.model.events import ClockSet, Discarded, GiftsChanged, Given
from mao.model.records import Gift

SECONDS_TO_CHOOSE: Final = 20


def ask_for_gifts(occasion: Occasion, rule: t.Give) -> None:
    step, round = occasion.step, occasion.step.round
    ways = {"next": occasion.direction, "previous": -occasion.direction, "left": 1, "right": -1}
    gifts, taken = list(round.gifts), list[Gift]()
    for giver in occasion.seats(rule.who):
        to = round.neighbour(giver, ways[rule.to]) if rule.to in ways else None
        if rule.to == "stock":
            to = giver
        elif rule.to in ("you", "fewest", "most"):
            to = occasion.seats(rule.to)[0]
        spare = len(round.hands[giver]) - sum(gift.giver == giver for gift in gifts)
        count = min(rule.cards, spare) * (to != giver or rule.to == "stock")
        if rule.which in ("chosen", "if they like"):
            gifts += [Gift(giver, to, optional=rule.which != "chosen")] * count
        else:
            taken += [Gift(giver, to, card) for card in _pick(step, giver, rule.which)[:count]]
    for gift in taken if round.going_out is None else ():
        _move(step, gift)
    if len(gifts) > len(round.gifts) and round.going_out is None:
        due = round.gifts_due if round.gifts else step.just_after(SECONDS_TO_CHOOSE)
        step.emit(GiftsChanged(tuple(gifts), due))


def _move(step: Step, gift: Gift) -> None:
    assert gift.card is not None
    step.emit(Discarded(gift.giver, gift.card) if gift.to == gift.giver else Given(gift))


def _pick(step: Step, giver: int, which: str) -> list[Card]:
    """The hand, in the order in which it is taken."""
    hand = step.round.hands[giver]
    if which == "random":
        return step.rng.sample(hand, len(hand))
    return sorted(hand, key=lambda c: RANK[step.laws.acts_as(c, None)], reverse=which == "highest")


def give(step: Step, seat: int, action: Give) -> None:
    round = step.round
    gifts = list(round.gifts)
    at = next((at for at, gift in enumerate(gifts) if gift.giver == seat and not gift.card), None)
    if at is None:
        raise Refused("You have no card to hand over.")
    if round.hands_off:
        raise Refused("Cards lie still during a point of order.")
    if action.card is None and gifts[at].optional:
        del gifts[at]
    else:
        gifts[at] = _chosen(step, gifts[at], action)
    step.emit(GiftsChanged(tuple(gifts), round.gifts_due))
    if all(gift.card for gift in gifts):
        hand_over(step)


def _chosen(step: Step, gift: Gift, action: Give) -> Gift:
    round, seat = step.round, gift.giver
    promised = Counter(one.card for one in round.gifts if one.giver == seat)
    if action.card is None or round.hands[seat].count(action.card) <= promised[action.card]:
        raise Refused("Choose a card that you hold.")
    to = action.to if gift.to is None else gift.to
    if (gift.to is None and to == seat) or to not in round.order:
        raise Refused("Choose another player in this round to give it to.")
    return replace(gift, to=to, card=action.card)


def hand_over(step: Step) -> None:
    """What has not been chosen in time, or is no longer held, is taken at random, or lapses."""
    round = step.round
    hands = [list(hand) for hand in round.hands]
    settled = []
    for gift in sorted(round.gifts, key=lambda gift: gift.card is None):
        if (hand := hands[gift.giver]) and (gift.card or not gift.optional):
            card = gift.card if gift.card and gift.card in hand else step.rng.choice(hand)
            hand.remove(card)
            to = round.neighbour(gift.giver, round.direction) if gift.to is None else gift.to
            settled.append(Gift(gift.giver, to, card))
    step.emit(GiftsChanged(()))
    for gift in settled:
        _move(step, gift)
    fill_empty_hands(step)
    step.emit(ClockSet(step.turn_ends(round.turn)))
