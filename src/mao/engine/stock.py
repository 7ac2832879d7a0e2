"""Taking cards from the stock, which is made up again when it runs out."""

from typing import Final

from mao.engine.step import Step
from mao.model.cards import pack_of
from mao.model.events import Drew, Restocked
from mao.model.records import Hand

MAX_PACKS: Final = 8


def next_cards(step: Step, seat: int, count: int) -> Hand:
    """The next cards of the stock, or as many as there are. The caller's event takes them."""
    if len(step.round.stock) < count:
        _restock(step, seat, count)
    return step.round.stock[:count]


def _restock(step: Step, seat: int, count: int) -> None:
    round, settings = step.round, step.settings
    added = [laid.card for laid in round.pile[:-1]]
    step.rng.shuffle(added)
    fresh = 0
    while (
        len(round.stock) + len(added) < count
        and settings.fresh_packs
        and round.packs + fresh < MAX_PACKS
    ):
        pack = pack_of(settings.pack, round.jokers)
        added += step.rng.sample(pack, len(pack))
        fresh += 1
    if added:
        step.emit(Restocked(round.stock + tuple(added), fresh))
        step.ran_out = seat if step.ran_out is None else step.ran_out


def force_draw(step: Step, seat: int, count: int) -> Hand:
    if cards := next_cards(step, seat, count):
        step.emit(Drew(seat, cards, forced=True))
    return cards


def fill_empty_hands(step: Step) -> None:
    """A hand that an effect empties draws a card: only laying one's last card wins."""
    round = step.round
    for seat in round.order:
        if not round.hands[seat] and (round.going_out is None or round.going_out.seat != seat):
            force_draw(step, seat, 1)
