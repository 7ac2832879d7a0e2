"""The phrases that a seat can say with one tap, because it has been told a rule that asks for them.

They follow from the rules alone, never from the cards, so they hint at nothing.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import walk

GROWTH_SHOWN: Final = 3


@lru_cache(maxsize=256)
def phrases_at_hand(laws: Laws) -> tuple[str, ...]:
    # Where any of some phrases will do, one is enough.
    fixed = (texts[0] for texts in laws.phrases)
    return tuple(dict.fromkeys((*fixed, *_changing(laws))))


def _changing(laws: Laws) -> Iterator[str]:
    for part in (part for rule in laws.rules for part in walk(rule)):
        match part:
            case t.Fresh(t.Phrases(texts)):
                yield from texts
            case t.Growing(start, extra, end):
                forms = ((start, *[extra] * times, end) for times in range(GROWTH_SHOWN + 1))
                yield from filter(None, (" ".join(filter(None, words)) for words in forms))
