"""How much of the table a rule looks at. The less it does, the more of its answers can be kept."""

from functools import lru_cache

from mao.language import tree as t
from mao.language.limits import walk


@lru_cache(maxsize=2048)
def sees_only_top(value: t.Part | None, *also: type[t.Part]) -> bool:
    """Whether the conditions and numbers in this tree read only the card and the one beneath it.

    That is while a card is being played: without one, a sum of two goes a card deeper.
    Any part that is not named here, or among `also`, is taken to read more.
    """
    for part in walk(value):
        match part:
            case t.Beneath(_, depth) | t.Same(_, depth) | t.Different(_, depth):
                is_near = depth <= 1
            case t.Value(depth) | t.NameOf(_, depth):
                is_near = depth <= 1
            case t.Total(cards):
                is_near = cards <= 2
            case t.Rise() | t.Gap() | t.Sum() | t.Compare() | t.Not() | t.AllOf() | t.AnyOf():
                is_near = True
            case _:
                is_near = type(part) in also or not isinstance(part, t.Condition | t.Quantity)
        if not is_near:
            return False
    return True
