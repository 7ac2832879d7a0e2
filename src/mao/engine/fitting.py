"""Which cards may be played, by a given set of laws."""

from mao.engine.step import scene_at
from mao.language.challenges import cards_fitting, guises, verdict
from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import Card
from mao.model.state import Round


def scene_of_play(round: Round, seat: int, card: Card, acts_as: Card, words: str = "") -> Scene:
    return scene_at(round, seat, acts_as, card, words)


def can_fit(laws: Laws, round: Round, seat: int, card: Card, pack: int) -> bool:
    """Whether the card fits as itself or, if it is wild, as any card, with any words it needs."""
    if laws.fits_by_top:
        return card in cards_fitting(laws, round.pile[-1], round.debt, pack)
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
    hand = round.hands[seat]
    cards = hand if drawn is None else (drawn,) * hand.count(drawn)
    if laws.fits_by_top:
        fitting = cards_fitting(laws, round.pile[-1], round.debt, pack)
        return [card for card in cards if card in fitting]
    return [card for card in cards if can_fit(laws, round, seat, card, pack)]
