"""Cards that would hold a round up for good. A trial could miss them, since each is one in many."""

from collections.abc import Iterable
from random import Random
from typing import Final

from mao.bots.knowledge import outcomes_of
from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import Scene, cards_of
from mao.model.cards import PACKS, PLAIN, Card, card_sign

_HANDS: Final = (4, 0, 1, 2, 3, 5, 6, 7, 8, 12, 20, 99)


def why_dead_end(laws: Laws, pack: int) -> str | None:
    rng, cards = Random(0), PACKS[pack]

    def ever_fits(pairs: Iterable[tuple[Card, Card]]) -> bool:
        """Whether any card goes on its top card, over a spread of deeper piles and hands."""
        pairs = list(pairs)
        for hand in _HANDS:
            deeper, way = [PLAIN[deep] for deep in rng.choices(cards, k=5)], rng.choice((1, -1))
            for card, top in pairs:
                # Every other time, the cards beneath make a run.
                pile = (*(deeper if hand % 2 == 0 else [PLAIN[top]] * 5), PLAIN[top])
                if laws.verdict(Scene(card, card, pile, hand, way))[0]:
                    return True
        return False

    for top in cards:
        if not ever_fits((card, top) for card in cards):
            return f"nothing could be played on {card_sign(top)}, so play would stop"
    challenges = [one for one in outcomes_of(laws.rules) if isinstance(one, t.Challenge)]
    answers = {card for challenge in challenges for card in cards_of(challenge.answer)}
    for card in cards:
        has_other_use = laws.is_wild(card) or card in answers
        if not has_other_use and not ever_fits((card, top) for top in cards):
            return f"{card_sign(card)} could never be played, so its holder could not go out"
    return None
