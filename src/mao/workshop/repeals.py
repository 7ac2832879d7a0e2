"""Whether a new rule repeals or replaces one of a rulebook's own, where that is not allowed.

It is judged by what the rules do, not by their wording: the rulebook is tried with the new rule
and without it.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Laws, laws_of
from mao.language.meaning import cards_of, compile_test
from mao.language.normal import conjuncts
from mao.language.scene import Scene
from mao.model.cards import PACKS, PLAIN, RANK, SUIT, Card, Laid
from mao.model.settings import Setup
from mao.workshop.budget import Budget, Spent
from mao.workshop.distances import both, to_case
from mao.workshop.overlaps import STEPS, cancelled, undoes
from mao.workshop.parts import every, is_about, kind_played, magic_words, outcomes_in, trigger_of
from mao.workshop.reversals import undone_together
from mao.workshop.situations import Situations, World

# An exception to what fits leaves most cards as they were. Past this share, it is a replacement.
MOST_CHANGED: Final = 0.6
BUDGET: Final = 150_000


def repeal_reason(rule: t.Rule, setup: Setup, added: Sequence[str] = ()) -> str | None:
    """Why the rule is refused, in words for somebody who knows the rulebook."""
    index = repealed(rule, setup, added)
    return None if index is None else reason_for(index, setup)


def reason_for(index: int, setup: Setup) -> str:
    sentence = setup.sentences[laws_of(setup.sentences).source[index]]
    return f"A new rule may add to {setup.title}'s own, but not repeal or replace one: {sentence}"


def repealed(rule: t.Rule, setup: Setup, added: Sequence[str] = ()) -> int | None:
    """Which of the rulebook's sentences the rule does away with, if any."""
    if not setup.settings.rules_are_fixed:
        return None
    sentences, earlier = t.sentences_in(rule), tuple(laws_of(tuple(added)).in_force.values())
    copies = [one for one in _copies((*earlier, *sentences)) if one not in _copies(earlier)]
    if (lost := next(_losses((*sentences, *copies), setup), None)) is not None:
        return lost
    book, pack = laws_of(setup.sentences), setup.settings.pack
    lost = undone_together(book, (*earlier, *sentences), pack)
    return lost if lost is not None and undone_together(book, earlier, pack) is None else None


def _copies(sentences: tuple[t.Sentence, ...]) -> list[t.When]:
    """What these make a card set off for another rank, as sentences about that card."""
    plays = [one for one in sentences if isinstance(one, t.When) and kind_played(one) is not None]
    return [
        # With a condition, even one that always holds, it is not taken for the rulebook's own.
        t.When(copier.trigger, effects, t.AllOf((*conjuncts(copier.condition), *tests)))
        for copier in plays
        for mimic in every(t.Mimic, copier.then)
        for model in plays
        if isinstance(model.trigger, t.Plays)
        and mimic.rank in {RANK[card] for card in cards_of(model.trigger.kind)}
        and (effects := tuple(one for one in model.then if isinstance(one, t.TurnEffect)))
        for tests in [(*conjuncts(model.condition), t.Compare(t.HandSize(), ">=", 0))]
    ]


def challenge_in(laws: Laws, since: int = 0) -> int | None:
    """The first sentence from there on that makes a challenge."""
    for index, rule in laws.in_force.items():
        if index >= since and any(isinstance(one, t.Challenge) for one in outcomes_in([rule])):
            return index
    return None


def _losses(sentences: tuple[t.Sentence, ...], setup: Setup) -> Iterator[int]:
    old, world = laws_of(setup.sentences), World.of(setup.settings, None)
    new, pack = Laws((*old.rules, *sentences)), setup.settings.pack
    budget = Budget(BUDGET)
    for sentence in sentences:
        yield from cancelled(sentence, old, world, budget)
        for index, base in old.in_force.items():
            if _takes_over(sentence, base, world, budget):
                yield index
    if any(
        isinstance(one, t.Fit | t.CountsAs | t.Wild | t.SeeThrough | t.JumpIn) for one in sentences
    ):
        words = magic_words(sentences)
        fit = next((at for at, base in old.in_force.items() if isinstance(base, t.Fit)), None)
        if fit is not None and _replaces_matching(old, new, pack, words):
            yield fit
        for index, base in old.in_force.items():
            if _loses_cards(base, old, new, pack) or _loses_answers(index, base, new, pack):
                yield index


def _takes_over(new: t.Sentence, old: t.Sentence, world: World, budget: Budget) -> bool:
    match new, old:
        case t.When(), t.When():
            return undoes(new, old, _overrides, world, budget) or _reverses_back(
                new, old, world, budget
            )
        case t.JumpIn(None | str(), _, _, None | t.Same("card", 1)), t.JumpIn(condition=None):
            return (new.words, new.takes_turn) != (old.words, old.takes_turn)
        # What costs nothing to break is no rule.
        case t.Fines(0, _, None), t.Fit():
            return True
        case t.Fit("exactly", t.Cards((), ())), t.Fit():
            return new != old
        # How such a card is followed is part of what the rulebook says of it.
        case t.SeeThrough(kind), t.Wild(special):
            return _aims_at(kind, special)
        case t.SeeThrough(kind), t.When(t.Plays(special)):
            is_followed = any(isinstance(one, t.Challenge | t.NameSuit) for one in old.then)
            return is_followed and _aims_at(kind, special)
        # Declared as another card, it would have none of its own effects.
        case t.Wild(kind), t.When(t.Plays(special)):
            return any(isinstance(one, t.Effect) for one in old.then) and _aims_at(kind, special)
    return False


def _aims_at(kind: t.Kind, special: t.Kind) -> bool:
    """It takes in all of those cards, or none but them, rather than one in passing."""
    these, those = set(cards_of(kind)), set(cards_of(special))
    return bool(these and those) and (these <= those or these >= those)


def _overrides(later: t.Outcome, earlier: t.Outcome) -> bool:
    match later, earlier:
        case (t.Challenge(), t.Challenge()) | (t.Head(), t.Reverse() | t.Head()):
            return later != earlier
        case t.TurnTo(), t.Skip() | t.Challenge() | t.GoAgain() | t.TurnTo():
            return later != earlier
    return False


def _reverses_back(new: t.When, old: t.When, world: World, budget: Budget) -> bool:
    """Reverses add up, so two may cancel now and then, but not whenever one of them happens."""
    if (new.trigger, new.condition) == (old.trigger, old.condition):
        return False  # it applies once
    if not undoes(new, old, lambda later, earlier: later == earlier == t.Reverse(), world, budget):
        return False

    def happens_alone(one: t.When, other: t.When) -> bool:
        test = compile_test(other.condition)

        def other_reverses(scene: Scene) -> int:
            outcomes = other.then if test(scene) else other.otherwise
            return is_about(other, scene) and t.Reverse() in outcomes

        wanted = both(to_case(one, t.Reverse() in one.then), other_reverses)
        return Situations((one, other), world, budget).find(wanted, STEPS) is not None

    try:
        return not (happens_alone(new, old) and happens_alone(old, new))
    except Spent:
        return True


def _loses_cards(base: t.Sentence, old: Laws, new: Laws, pack: int) -> bool:
    """Whether a card that it speaks of now counts as one that it does not."""
    if isinstance(base, t.Wild):
        return any(old.is_wild(card) and not new.is_wild(card) for card in PACKS[pack])
    return kind_played(base) is not None and any(
        is_about(base, _scene(old, card, card)) and not is_about(base, _scene(new, card, card))
        for card in PACKS[pack]
    )


def _loses_answers(index: int, base: t.Sentence, new: Laws, pack: int) -> bool:
    """Whether its challenge, if it makes one, can no longer be answered."""
    trigger = trigger_of(base)
    if not isinstance(trigger, t.Plays):
        return False
    answers = [
        _scene(new, card, top)
        for challenge in outcomes_in([base])
        if isinstance(challenge, t.Challenge)
        for card in cards_of(challenge.answer)
        for top in cards_of(trigger.kind)
        if card in PACKS[pack] and top in PACKS[pack]
    ]
    for scene in answers:
        scene.challenged = True
    return bool(answers) and all(new.ban_since(index, scene) is not None for scene in answers)


def _scene(laws: Laws, card: Card, top: Card) -> Scene:
    under = laws.acts_as(top, None)
    return Scene(laws.acts_as(card, None), card, (Laid(top, under, under),), 4)


@cache
def _samples(pack: int) -> list[list[tuple[Card, Card, Scene]]]:
    """Matches by rank, matches by suit and misfits are judged apart, as their numbers differ so.

    Each is a card and a top card, over a spread of deeper piles, hands and directions.
    """
    rng, cards = Random(0), PACKS[pack]
    sorts: dict[tuple[bool, bool], list[tuple[Card, Card, Scene]]] = {}
    for card in cards:
        for top in rng.sample(cards, len(cards)):
            if card != top:
                deeper = tuple(PLAIN[deep] for deep in rng.choices(cards, k=4))
                scene = Scene(None, None, deeper, rng.randint(0, 7), rng.choice((1, -1)))
                scene.played = tuple(rng.choices(cards, k=rng.randint(1, 30)))
                scene.held = (*rng.choices(cards, k=scene.hand), card)
                scene.turns = len(scene.played) * 4 // 3
                scene.sizes, scene.dealer = (
                    dict(enumerate(rng.choices(range(1, 9), k=4))),
                    rng.randrange(4),
                )
                scene.moves = tuple((rng.randrange(4), one) for one in scene.played[-8:])
                sort = RANK[card] == RANK[top], SUIT[card] == SUIT[top]
                sorts.setdefault(sort, []).append((card, top, scene))
    return [pairs[:: max(1, len(pairs) // 150)] for pairs in sorts.values()]


def _replaces_matching(old: Laws, new: Laws, pack: int, words: str) -> bool:
    def fits(laws: Laws, card: Card, top: Card, setting: Scene) -> bool:
        plain = _scene(laws, card, top)
        is_clear = laws.is_see_through(plain.pile[0].acts_as, top)
        pile = setting.pile + (() if is_clear else plain.pile)
        scene = replace(setting, card=plain.card, printed=card, pile=pile, words=words)
        return laws.is_wild(card) or laws.verdict(scene)[0] or laws.jump_for(scene) is not None

    return any(
        sum(fits(old, *pair) != fits(new, *pair) for pair in pairs) > MOST_CHANGED * len(pairs)
        for pairs in _samples(pack)
    )
