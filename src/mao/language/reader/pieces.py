"""The pieces that a sentence is cut into, before they are put together as one rule."""

from typing import Literal

from mao.language import tree as t

# "someone" is whoever sets the rule off; "they" points back at the last person named; "another"
# is a player other than the "you" of the sentence; "" means that nobody is mentioned.
Actor = Literal["", "you", "someone", "they", "another"]
Subject = t.Who | Literal["", "they", "anyone"]
Mood = Literal["", "must", "may", "gets to", "does not", "need not"]
Link = Literal["", "pause", "stop", "means", "and", "is", "lets"]
Lead = Literal["", "when", "on", "after", "except", "except on"]


class Cue(t.Part, frozen=True):
    """When the rule applies. The kind of card being played is a test at depth 0."""

    trigger: t.Trigger | None = None
    test: t.Condition | None = None
    actor: Actor = ""
    lead: Lead = ""


class Draw(t.Part, frozen=True):
    cards: int


class MissTurn(t.Part, frozen=True):
    pass


class MustPlay(t.Part, frozen=True):
    test: t.Condition


Deed = t.Outcome | Draw | MissTurn | MustPlay


class Order(t.Part, frozen=True):
    """Something that happens, and whom the sentence says it of."""

    deed: Deed
    subject: Subject = ""
    mood: Mood = ""
    conjugated: bool = False  # "says", not "say"


class Otherwise(t.Part, frozen=True):
    pass


class Stacks(t.Part, frozen=True):
    """A forced draw can be passed on, and grows."""

    kind: t.Kind | None = None


class Blocks(t.Part, frozen=True):
    """This kind of card answers a forced draw."""

    kind: t.Kind


class Grows(t.Part, frozen=True):
    """The phrase gains a word for each card of this kind beneath."""

    extra: str
    kind: t.Kind | None


class Wraps(t.Part, frozen=True):
    """An ace is one above a king."""


class Turn(t.Part, frozen=True):
    """Whether jumping in takes the turn."""

    taken: bool


class Aside(t.Part, frozen=True):
    """Words that change nothing."""


Statement = t.Fit | t.Wild | t.JumpIn | t.Ban | t.Allow | t.SayToDraw
Amendment = Stacks | Blocks | Grows
Piece = Cue | Order | Statement | t.Penalty | Otherwise | Amendment | Wraps | Turn | Aside
Linked = tuple[Link, Piece]


def both(*tests: t.Condition | None) -> t.Condition | None:
    given = tuple(test for test in tests if test is not None)
    return t.AllOf(given) if len(given) > 1 else given[0] if given else None


def this(kind: t.Kind) -> t.Beneath:
    """The test that the card being played is of this kind."""
    return t.Beneath(kind, 0)


def opposite(test: t.Condition) -> t.Condition:
    """ "Does not match" is "differs", which asks nothing of a card with none beneath it."""
    return t.Different(test.feature, test.depth) if isinstance(test, t.Same) else t.Not(test)


def holding(cards: int) -> t.Compare:
    return t.Compare(t.HandSize(), "=", cards)
