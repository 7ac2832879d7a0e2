"""An author's example is not dropped unseen: the reading has to agree with it."""

from itertools import islice, pairwise, product

from mao.language import tree as t
from mao.language.cardsets import CardSet
from mao.language.limits import walk
from mao.language.meaning import compile_test, how_many, is_kind, phrases_for
from mao.language.reader.machinery.pieces import Example
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.cards import CARD, PLAIN, Card

_MOST_TRIED = 256


def bears_out(rule: t.Rule, example: Example) -> bool:
    """Whether the cards make a case of the rule, or each of them does alone."""
    if isinstance(rule, t.JumpIn) and example.gives is None:
        return _is_chain(rule, example.cards)
    if example.in_turn and _is_case(rule, example.cards[-1:], None):
        return False
    if _is_case(rule, example.cards, example.gives):
        return True
    return example.gives is None and all(_is_case(rule, (one,), None) for one in example.cards)


def _is_case(rule: t.Rule, sets: tuple[CardSet, ...], gives: str | int | None) -> bool:
    sentence = t.sentences_in(rule)[0]
    if not isinstance(sentence, t.When | t.Fit):
        return False
    kind = sentence.kind if isinstance(sentence, t.Fit) else getattr(sentence.trigger, "kind", None)
    if kind is None:
        return False
    holds = compile_test(sentence.condition)
    choices = [sorted(CARD[card] for card in cards if card in CARD) for cards in sets]
    for cards in islice(product(*choices), _MOST_TRIED):
        scene = _scene(cards)
        if is_kind(kind, cards[-1], cards[-1]) and holds(scene):
            outcomes = sentence.then if isinstance(sentence, t.When) else ()
            if gives is None or any(_gives(outcome, scene, gives) for outcome in outcomes):
                return True
    return False


def _is_chain(rule: t.JumpIn, sets: tuple[CardSet, ...]) -> bool:
    """Whether each card can go on the last, and the rule allows no more than the cards show."""
    fit = t.Fit("can", rule.kind, rule.condition or t.Same("card"))
    suited = len({suit for cards in sets for _, suit in cards}) == 1
    if suited and rule.follows_own and t.Same("suit") not in walk(rule):
        return False
    return len(sets) > 1 and all(_is_case(fit, pair, None) for pair in pairwise(sets))


def _scene(cards: tuple[Card, ...]) -> Scene:
    *under, card = cards
    return Scene(card, card, tuple(PLAIN[one] for one in under), hand=5, played=tuple(under))


def _gives(outcome: t.Outcome, scene: Scene, given: str | int) -> bool:
    match outcome:
        case t.MustSay(words):
            return Message(str(given)).find(phrases_for(words, scene)) is not None
        case t.MustDo(times=amount) | t.PickUp(cards=amount) | t.Skip(amount):
            return how_many(amount, scene, 99) == given
    return False
