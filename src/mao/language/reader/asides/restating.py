"""Things said twice over: "a king reverses, so play goes the other way"."""

from mao.language import tree as t
from mao.language.cardsets import CardSet
from mao.language.normal import normalise
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Example, Forbids, MissTurn, Order

grammar.synonyms(
    that_is="[, | - | :] (so [that] | ie | i . e [.] | meaning [that] | which mean [that]"
    "| that be [,] | in other words [,] | aka | and so | like) | , | - | :"
)


def _effect(order: Order, follows_skip: bool = False) -> t.Outcome | None:
    """The change to the turn that an order makes, however it is put."""
    if order.mood not in ("", "must", "gets to", "may"):
        return None
    if order.deed == MissTurn():
        skipped = order.subject == "next" or (follows_skip and order.subject == "they")
        return t.Skip() if skipped else None
    if isinstance(order.deed, t.Reverse | t.Skip | t.GoAgain) and order.subject in (
        "",
        "you",
        "its player",
    ):
        return order.deed
    return None


@grammar.phrase("piece", "<order> <that_is> <order:again>", cost=-1)
def _same_effect(order: Order, again: Order) -> Order | None:
    effect = _effect(order)
    if effect == t.Reverse() and (again.deed, again.subject) == (t.TurnTo("you"), "previous"):
        return order
    return order if effect and effect == _effect(again, follows_skip=True) else None


@grammar.phrase("act", "<matching:test> <that_is> (<relations:again> | <matching:again>) [,]")
def _same_act(test: t.Condition, again: t.Condition) -> Cue | None:
    return Cue(None, test) if test == again else None


@grammar.phrase(
    "played",
    "(<pattern:test> | <relations:test>) <that_is> (<relations:again> | <pattern:again>) [,]",
)
def _same_play(test: t.Condition, again: t.Condition) -> t.Condition | None:
    return test if test == again else None


@grammar.phrase("relations", "<relation> , exactly [<number>] [,] | <relation> exactly")
def _exactly(relation: t.Condition, number: int | None = None) -> t.Condition | None:
    match relation:
        case t.Compare(_, "=", int(step)) if number in (None, abs(step)):
            return relation
    return None


@grammar.phrase(
    "piece",
    "(<statement:first> | <forbidding:first>) (<pauses> [so | ie] | so) (<statement:again>"
    "| <forbidding:again>)",
)
def _same_rule(first: t.Rule | Forbids, again: t.Rule | Forbids) -> t.Rule | Forbids | None:
    """ "No pairs: you cannot match the number"."""
    rules = {normalise(one.rule if isinstance(one, Forbids) else one) for one in (first, again)}
    return first if len(rules) == 1 else None


@grammar.phrase("piece", "<sequence>", cost=8)
def _listed(sequence: tuple[CardSet, ...]) -> Example | None:
    """The cards spelt out at the end: "low cards need a knock (2, 3, 4, 5)"."""
    return Example(sequence) if len(sequence) > 2 else None
