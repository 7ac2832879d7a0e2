"""Which cards may be played, by a given set of laws."""

from mao.engine.step import scene_at
from mao.language.challenges import verdict
from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import PACKS, Card
from mao.model.state import Round


def scene_of_play(round: Round, seat: int, card: Card, acts_as: Card, words: str = "") -> Scene:
    return scene_at(round, seat, acts_as, card, words)


def guises(laws: Laws, card: Card, pack: int) -> list[Card]:
    """The cards that this one can act as."""
    declarations = PACKS[pack] if laws.is_wild(card) else (None,)
    return [laws.acts_as(card, declared) for declared in declarations]


def can_fit(laws: Laws, round: Round, seat: int, card: Card, pack: int) -> bool:
    """Whether the card fits as itself or, if it is wild, as any card, with any words it needs."""
    for guise in guises(laws, card, pack):
        scene = scene_of_play(round, seat, card, guise)
        if verdict(laws, round.debt, scene)[0]:
            return True
        scene.words = ", ".join(words.texts[0] for words in laws.optional_words(scene))
        if scene.words and verdict(laws, round.debt, scene)[0]:
            return True
    return False


def playable(laws: Laws, round: Round, seat: int, pack: int) -> list[Card]:
    """The cards that the player could play if it were their turn."""
    drawn = round.has_drawn if seat == round.turn else None
    cards = [card for card in round.hands[seat] if drawn in (None, card)]
    return [card for card in cards if can_fit(laws, round, seat, card, pack)]
