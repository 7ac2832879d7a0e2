"""Which cards may be played, by a given set of laws."""

from mao.engine.step import scene_at
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import PACKS, Card
from mao.model.state import Round


def scene_of_play(round: Round, seat: int, card: Card, acts_as: Card, words: str = "") -> Scene:
    return scene_at(round, seat, acts_as, card, words)


def verdict(laws: Laws, round: Round, scene: Scene) -> tuple[bool, int | None]:
    """Whether the card fits in its player's turn, and the rule that says so."""
    debt = round.debt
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


def jump_rule(laws: Laws, round: Round, scene: Scene) -> t.JumpIn | None:
    """The rule that lets this card be laid out of turn."""
    found = laws.jump_for(scene) if laws.has_jumps else None
    if found is None:
        return None
    is_twin = found[1].condition is None
    return found[1] if is_twin or round.debt is None or verdict(laws, round, scene)[0] else None


def guises(laws: Laws, card: Card, pack: int) -> list[Card]:
    """The cards that this one can act as."""
    declarations = PACKS[pack] if laws.is_wild(card) else (None,)
    return [laws.acts_as(card, declared) for declared in declarations]


def can_fit(laws: Laws, round: Round, seat: int, card: Card, pack: int) -> bool:
    """Whether the card fits as itself or, if it is wild, as any card, with any words it needs."""
    for guise in guises(laws, card, pack):
        scene = scene_of_play(round, seat, card, guise)
        if verdict(laws, round, scene)[0]:
            return True
        scene.words = ", ".join(words.texts[0] for words in laws.optional_words(scene))
        if scene.words and verdict(laws, round, scene)[0]:
            return True
    return False


def playable(laws: Laws, round: Round, seat: int, pack: int) -> list[Card]:
    """The cards that the player could play if it were their turn."""
    drawn = round.has_drawn if seat == round.turn else None
    cards = [card for card in round.hands[seat] if drawn in (None, card)]
    return [card for card in cards if can_fit(laws, round, seat, card, pack)]
