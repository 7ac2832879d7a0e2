"""Which cards may be played, by a given set of laws."""

from mao.language.laws import Laws
from mao.language.meaning import Scene
from mao.model.cards import PACKS, Card
from mao.model.state import Round


def scene_of_play(round: Round, seat: int, card: Card, acts_as: Card) -> Scene:
    return Scene(acts_as, card, round.pile, len(round.hands[seat]) - 1, round.direction)


def verdict(laws: Laws, round: Round, scene: Scene) -> tuple[bool, int | None]:
    """Whether the card fits, and the rule that says so. Only its answers answer a debt."""
    if round.debt is None:
        return laws.verdict(scene)
    if scene.card not in round.debt.answers:
        return False, round.debt.rule
    ban = laws.ban_since(round.debt.rule, scene)
    return ban is None, ban


def can_fit(laws: Laws, round: Round, seat: int, card: Card, pack: int) -> bool:
    """Whether the card fits as itself or, if it is wild, as any card."""
    guises = PACKS[pack] if laws.is_wild(card) else (card,)
    return any(verdict(laws, round, scene_of_play(round, seat, card, guise))[0] for guise in guises)


def playable(laws: Laws, round: Round, seat: int, pack: int) -> list[Card]:
    """The cards that the player could play if it were their turn."""
    cards = round.hands[seat] if round.has_drawn is None else (round.has_drawn,)
    return [card for card in cards if can_fit(laws, round, seat, card, pack)]
