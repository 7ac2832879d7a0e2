"""Reverses add up, so several added rules can undo a rulebook's where none does alone."""

from functools import cache
from random import Random

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.scene import Scene
from mao.model.cards import PACKS, PLAIN, RANK, SUIT
from mao.workshop.parts import outcomes_in


def undone_together(book: Laws, added: tuple[t.Sentence, ...], pack: int) -> int | None:
    """The rulebook's reverse that these cancel every time, or that is all they ever reverse on."""
    if sum(t.Reverse() in outcomes_in([sentence]) for sentence in added) < 2:
        return None
    whole, own = Laws((*book.rules, *added)), len(book.rules)
    turned: set[int] = set()
    by_rule: dict[int, set[int]] = {}
    for at, scene in enumerate(_plays(pack)):
        rules = [rule for rule, outcome in whole.fire(t.Plays, scene) if outcome == t.Reverse()]
        if sum(rule >= own for rule in rules) % 2:
            turned.add(at)
        for rule in rules:
            by_rule.setdefault(rule, set()).add(at)
    for rule, plays in sorted(by_rule.items()):
        if rule < own and turned and (plays <= turned or turned <= plays):
            return rule
    return None


@cache
def _plays(pack: int) -> list[Scene]:
    """Each card on each of its rank or suit, over a spread of deeper piles and hands."""
    rng, cards = Random(0), PACKS[pack]
    return [
        Scene(card, card, tuple(PLAIN[one] for one in (*deeper, top)), hand, rng.choice((1, -1)))
        for card in cards
        for top in cards
        if RANK[card] == RANK[top] or SUIT[card] == SUIT[top]
        for hand in rng.sample(range(1, 9), 2)
        for deeper in [rng.choices(cards, k=3)]
    ]
