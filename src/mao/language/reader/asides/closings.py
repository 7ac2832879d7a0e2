"""A last few words about all that went before: "same for queens", "pictures don't count"."""

from collections.abc import Iterator

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet
from mao.language.limits import walk
from mao.language.reader.machinery.matcher import Search, grammar
from mao.language.reader.machinery.sets import kind_of, members

grammar.add(
    "widening",
    "([the] same [thing | rule | deal] [(go | apply | be true)] (for | with | on | to)"
    "| ditto [for] | likewise [for] | so do | (this | that | it) [also] (go for | apply to"
    "| count for)) <some_kind> [too | as well] | [on | for] <some_kind> [count | do]"
    "(too | as well)",
    lambda some_kind: members(some_kind),
)
grammar.add(
    "narrowing",
    "(only | just) [for | on | with] <some_kind> [count] | <some_kind> only",
    lambda some_kind: members(some_kind),
)
grammar.add(
    "narrowing",
    "<some_kind> (do not count | [be] (excluded | exempt)) | (not counting | ignore) <some_kind>",
    lambda some_kind: PACK - members(some_kind),
)
grammar.add(
    "sparing",
    "<some_kind> (be (silent | quiet | safe | nothing special) | (get | need) nothing)"
    "| nothing (for | on)"
    "<some_kind>",
    lambda some_kind: members(some_kind),
)


def closed(search: Search, start: int, rules: list[t.Rule]) -> Iterator[list[t.Rule]]:
    """The rules as they are after the rest of the text, if that is such a closing."""
    ends = len(search.tokens)

    def closings(name: str) -> Iterator[CardSet]:
        for end, cards, _ in search.find(name, start):
            if end == ends or any(found.end == ends for found in search.find("pauses", end)):
                yield cards

    kinds = [_cards_of(rule) for rule in rules]
    for spared in closings("sparing"):
        if all(cards and cards.isdisjoint(spared) for cards in kinds):
            yield rules
    if len(rules) == 1:
        for more in closings("widening"):
            if kinds[0] and kinds[0] != PACK and not more <= kinds[0] and _names_once(rules[0]):
                yield [about(rules[0], kinds[0] | more)]
    elif all(isinstance(rule, t.When) for rule in rules):
        for kept in closings("narrowing"):
            # If it would change the last sentence alone, it may be meant for that alone.
            if all(cards & kept for cards in kinds) and not all(
                cards <= kept for cards in kinds[:-1]
            ):
                yield [about(rule, cards & kept) for rule, cards in zip(rules, kinds, strict=True)]


def _cards_of(rule: t.Rule) -> CardSet:
    """The cards that a rule is about. There are none if it is not about playing a card."""
    holder = rule.trigger if isinstance(rule, t.When) else rule
    return members(holder.kind) if isinstance(holder, t.Plays | t.Fit) else frozenset()


def _names_once(rule: t.Rule) -> bool:
    """With another card in the rule, "the same for queens" may put them in place of either."""
    parts = (
        walk((rule.condition, getattr(rule, "then", ())))
        if isinstance(rule, t.When | t.Fit)
        else ()
    )
    return not any(isinstance(part, t.Cards | t.InARow) for part in parts)


def about(rule: t.Rule, cards: CardSet) -> t.Rule:
    if isinstance(rule, t.When):
        return replace(rule, trigger=t.Plays(kind_of(cards)))
    assert isinstance(rule, t.Fit)
    return replace(rule, kind=kind_of(cards))
