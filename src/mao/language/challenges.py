"""What fits while a challenge may be open, and the challenge that a move leaves behind."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.meaning import cards_of
from mao.language.scene import Scene
from mao.model.cards import EVERY_CARD, PACKS, Card, Laid
from mao.model.records import Debt


def verdict(laws: Laws, debt: Debt | None, scene: Scene) -> tuple[bool, int | None]:
    """Whether the card fits in its player's turn, and the rule that says so."""
    if debt is None:
        fits, rule = laws.verdict(scene)
        # What may be played at any time may be played in turn.
        if not fits and laws.has_jumps and (jump := laws.jump_for(scene)):
            return jump[1].takes_turn and jump[1].condition is not None, rule
        return fits, rule
    since = debt.rule
    if debt.printed is not None and scene.printed not in debt.printed:
        return False, debt.rule
    if scene.card not in debt.answers:
        if (parry := laws.parry_for(scene)) is None:
            return False, debt.rule
        since = parry[0]
    ban = laws.ban_since(since, scene)
    return ban is None, ban


def guises(laws: Laws, card: Card, pack: int) -> list[Card]:
    """The cards that this one can act as."""
    declarations = PACKS[pack] if laws.is_wild(card) else (None,)
    return [laws.acts_as(card, declared) for declared in declarations]


@lru_cache(maxsize=8192)
def fits_on(laws: Laws, card: Card, top: Laid, debt: Debt | None) -> bool:
    """Whether the card fits with no declaration. Only for laws that have `fits_by_top`."""
    return verdict(laws, debt, Scene(laws.acts_as(card, None), card, (top,), 1))[0]


@lru_cache(maxsize=4096)
def cards_fitting(laws: Laws, top: Laid, debt: Debt | None, pack: int) -> frozenset[Card]:
    """All that fit, as themselves or in some guise. Only for laws that have `fits_by_top`."""
    return frozenset(
        card
        for card in EVERY_CARD
        for guise in guises(laws, card, pack)
        if verdict(laws, debt, Scene(guise, card, (top,), 1))[0]
    )


def jump_rule(laws: Laws, debt: Debt | None, scene: Scene) -> t.JumpIn | None:
    """The rule that lets this card be laid out of turn."""
    found = laws.jump_for(scene) if laws.has_jumps else None
    if found is None:
        return None
    is_twin = found[1].condition is None
    return found[1] if is_twin or debt is None or verdict(laws, debt, scene)[0] else None


def debt_after(laws: Laws, old: Debt | None, fired: Iterable[Fired], scene: Scene) -> Debt | None:
    """What the next player faces, if this player faced the `old` one."""
    if scene.card is None:
        old = None  # a draw has paid it
    debt = None
    for rule, outcome in fired:
        if type(outcome) is t.Challenge:
            adds = old if outcome.adds_up else None
            cards = outcome.cards + (adds.cards if adds else 0)
            turns = 1 + (adds.turns if adds and not cards else 0)
            debt = Debt(cards, cards_of(outcome.answer), rule, turns)
    if debt is None and old is not None and scene.card not in old.answers:
        parry = laws.parry_for(scene)
        return old if parry is not None and parry[1].result != "blocks" else None
    return debt


def closed_to_additions(debt: Debt, book: Laws) -> Debt:
    """Where a rulebook is fixed, only its own wild cards join the answers to its challenges."""
    if debt.rule >= len(book.rules):
        return debt
    printed = tuple(card for card in EVERY_CARD if card in debt.answers or book.is_wild(card))
    return replace(debt, printed=printed)
