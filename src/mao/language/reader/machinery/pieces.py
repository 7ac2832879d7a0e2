"""The pieces that a sentence is cut into, before they are put together as one rule."""

from collections.abc import Iterable
from typing import Any, Final, Literal, TypeVar

from msgspec.structs import astuple

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet, names_joker
from mao.language.limits import walk
from mao.language.normal import conjuncts, normal_condition
from mao.language.reader.machinery.sets import kind_of, members

_Sort = TypeVar("_Sort")


NO_CHOICE: Final = "The table can only enforce what must happen, not what a player may do."


class Misfit(Exception):
    """These pieces do not make a rule, so the text was not cut in the right places."""


class Reactor(t.Part, frozen=True):
    """The first or last to react. With no reaction, it is to what everyone was just told to do."""

    place: Literal["first", "last"]
    reaction: t.Phrases | str | None = None


class Group(t.Part, frozen=True):
    """Players named together. "Both players" has none: they are those of the top two cards."""

    players: tuple[t.Who, ...] = ()


class PlayerOf(t.Part, frozen=True):
    """Whoever played one of the cards that the sentence names."""

    cards: CardSet


# "someone" is whoever sets the rule off; "they" points back at the last person named; "another"
# is a player other than the "you" of the sentence; "robbed" is whoever's turn it was; "" means
# that nobody is mentioned; the neighbours are seen from the seat of the sentence's "you".
# "Beyond" is the player after the last one named, and a number is
# a place in a run of cards.
Actor = Literal[
    "", "you", "someone", "they", "another", "robbed", "previous", "next", "left", "right"
]
Pronoun = Literal["", "they", "anyone", "beyond", "its player", "latest"]
Subject = t.Who | Reactor | Group | PlayerOf | int | Pronoun
Mood = Literal["", "must", "may", "gets to", "does not", "need not"]
Link = Literal["", "pause", "stop", "means", "and", "is", "lets"]
Lead = Literal["", "when", "on", "with", "after", "facing", "even", "except", "except on"]

# Stand-ins for what only the whole sentence can tell: "unless they have one", "draw that many".
ITS_KIND: Final = t.Either(())
THAT_MANY: Final = t.Value(-1)


class Streak(t.Part, frozen=True):
    """The number of "sevens in a row", which the table can count only as a seven is played."""

    kind: t.Kind


class Cue(t.Part, frozen=True):
    """When the rule applies. The kind of card being played is a test at depth 0."""

    trigger: t.Trigger | None = None
    test: t.Condition | None = None
    actor: Actor = ""
    lead: Lead = ""
    stuck: bool = False  # "if you cannot go", of which the table sees the draw
    watched: bool = False  # "when someone plays", which a "you" may only be looking on at


class Draw(t.Part, frozen=True):
    cards: t.Amount
    beside: Literal["", "extra", "in all"] = ""  # how it stands to the turn's own draw


class Again(t.Part, frozen=True):
    """The last sentence's deed with another number: "once for a jack, twice for a queen"."""

    number: int


class Likewise(t.Part, frozen=True):
    """The deed just named: "and everyone else says it too"."""

    spoken: bool = False


class MissTurn(t.Part, frozen=True):
    turns: int = 1


class MustPlay(t.Part, frozen=True):
    test: t.Condition


class Echo(t.Part, frozen=True):
    """Words whose "say" stands earlier: the "down" of "say up on red, down on black".

    A quotation, or a cry such as "ouch", needs no "say" unless it could be a mere comment.
    """

    text: str
    sort: Literal["echo", "cry", "quotation"] = "echo"
    times: t.Amount = 1

    def voiced(self) -> t.MustSay:
        return t.MustSay(t.Phrases((self.text,)), times=self.times)


class ByColour(t.Part, frozen=True):
    """The word to say with a red card, and with a black one."""

    red: str
    black: str


Deed = t.Outcome | Draw | MissTurn | MustPlay | Echo | ByColour | Again | Likewise


class Order(t.Part, frozen=True):
    """Something that happens, and whom the sentence says it of."""

    deed: Deed
    subject: Subject = ""
    mood: Mood = ""
    conjugated: bool = False  # "says", not "say"
    towards: t.Who | None = None  # whom the words or the gesture are for


class Forbids(t.Part, frozen=True):
    """A ban that is said of somebody, who may turn out to be everybody."""

    rule: t.Fit | t.Ban
    subject: Subject


class Otherwise(t.Part, frozen=True):
    pass


class Stacks(t.Part, frozen=True):
    """A forced draw can be passed on, and grows. So many `laid` may be said to make a `total`."""

    kind: t.Kind | None = None
    laid: int = 2
    total: int | None = None


class Passes(t.Part, frozen=True):
    """A forced draw can be passed on with this kind of card, and does not grow."""

    kind: t.Kind


class Answers(t.Part, frozen=True):
    """What a card does to "it", the forced draw that the sentence is about."""

    parry: t.Parry


class Grows(t.Part, frozen=True):
    """The phrase gains a word for each card of this kind beneath."""

    extra: str
    kind: t.Kind | None
    where: str = ""  # "start" or "end", if the sentence says


class Sequel(t.Part, frozen=True):
    """What is said for the second card in a row, and so on, from which the growth can be seen."""

    texts: tuple[str, ...]
    kind: t.Kind | None
    place: int = 0  # of the first of these cards; 0 for "the next"
    counted: Literal["", "row", "round"] = ""  # with none given, it is in a row


class Wraps(t.Part, frozen=True):
    """An ace is one above a king."""


class Within(t.Part, frozen=True):
    seconds: int


class NoRepeats(t.Part, frozen=True):
    pass


class AnyHow(t.Part, frozen=True):
    """The hand's size counts however it came about."""

    cards: int | None = None


class Turn(t.Part, frozen=True):
    """Whether jumping in takes the turn."""

    taken: bool


class Replaces(t.Part, frozen=True):
    """The usual matching is dropped: "forget suits"."""


class Spell(t.Part, frozen=True):
    """How long something holds. With no length and no end, it is for the rest of the round."""

    lasts: int = 0
    unit: Literal["cards", "laps"] = "cards"
    until: Cue | None = None
    since: Literal["card", "deal", "either"] = "card"  # what the laps are counted from


class Named(t.Part, frozen=True):
    """What the author calls a state."""

    name: str


class Example(t.Part, frozen=True):
    """Cards, oldest first, to which the rule must apply, and perhaps what it must then ask."""

    cards: tuple[CardSet, ...]
    gives: str | int | None = None
    in_turn: bool = False  # they can only be a sequence, not each a case


class Aside(t.Part, frozen=True):
    """Words that change nothing in their own sentence."""

    sense: Literal[
        "",
        "also",
        "instead",
        "optional",
        "first card",
        "first fits",
        "owed",
        "no win",
        "yours",
        "despite",
        "with it",
        "you too",
        "not you",
        "named",
        "no more",
        "only you",
        "spoken",
        "one way",
        "one deed",
        "in a row",
        "in the round",
    ] = ""


Statement = (
    t.Fit | t.Wild | t.JumpIn | t.Parry | t.CountsAs | t.SeeThrough | t.Jokers | t.Ban | t.Allow
    | t.SayToDraw | t.FaceUp | t.Fines | t.Excuse | t.Repeal | t.Several
)  # fmt: skip
Amendment = Stacks | Passes | Answers | Grows | Sequel | Wraps | Within | NoRepeats | AnyHow
Piece = (
    Cue | Order | Statement | Forbids | t.Penalty | Otherwise | Amendment | Turn | Replaces | Spell
    | Named | Example | Aside
)  # fmt: skip
Linked = tuple[Link, Piece]


def every(pieces: Iterable[Piece], sort: type[_Sort]) -> list[_Sort]:
    return [piece for piece in pieces if isinstance(piece, sort)]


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


def parts_of(test: t.Condition | None) -> list[t.Condition]:
    return conjuncts(test and normal_condition(test))


def split(test: t.Condition | None) -> tuple[t.Kind, t.Condition | None]:
    """The kind of card being played, and the rest of the test."""
    cards: CardSet | None = None
    spared: CardSet = frozenset()
    rest: list[t.Condition] = []
    for part in parts_of(test):
        match part:
            case t.Beneath(t.Except() as kind, 0) | t.Not(t.Beneath(kind, 0)) if names_joker(kind):
                rest.append(part)
            case t.Beneath(kind, 0):
                if kind != t.Cards():
                    cards = members(kind) if cards is None else cards & members(kind)
            case t.Not(t.Beneath(kind, 0)):
                spared |= members(kind)
            case _:
                rest.append(part)
    return kind_of((PACK if cards is None else cards) - spared), both(*rest)


def depths(test: t.Condition | None) -> set[int]:
    """The cards whose kind is tested."""
    return {p.depth for p in parts_of(test) if isinstance(p, t.Beneath) and p.kind != t.Cards()}


def span(cues: list[Cue]) -> int:
    """How many cards the occasion is about."""
    spans = [1]
    for part in walk(tuple(cues)):
        match part:
            case t.Beneath(depth=depth) | t.Same(depth=depth) | t.Different(depth=depth):
                spans.append(depth + 1)
            case t.Compare(t.InARow() | t.Straight(), _, int(cards)) | t.Total(cards):
                spans.append(cards)
            case t.Pattern(_, letters):
                spans.append(len(letters))
    return max(spans)


def is_personal(test: t.Condition | None) -> bool:
    """Whether it is about a player, and not only about the cards on the table."""
    sorts = t.HandSize | t.Holding | t.Said | t.YouAre | t.SameAsOwn | t.NameLength
    return any(isinstance(part, sorts) or part == t.AfterDraw() for part in walk(test))


def topic_of(rule: t.Rule) -> t.Kind | None:
    """The kind of card that a sentence is about."""
    if isinstance(rule, t.Jokers):
        return t.Joker()
    return getattr(getattr(rule, "trigger", rule), "kind", None)


def together(*rules: t.Rule) -> t.Rule:
    sentences = tuple(dict.fromkeys(s for rule in rules for s in t.sentences_in(rule)))
    return sentences[0] if len(sentences) == 1 else t.Several(sentences)


def substitute(tree: Any, old: t.Part, new: object) -> Any:
    if tree == old:
        return new
    if isinstance(tree, t.Part):
        return type(tree)(*substitute(astuple(tree), old, new))
    return tuple(substitute(part, old, new) for part in tree) if isinstance(tree, tuple) else tree
