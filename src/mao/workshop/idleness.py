"""Whether a rule could never apply, or would change nothing.

Everything here is judged from rules that the author knows, so the reasons can be given in full.
"""

from typing import Final

from mao.language import tree as t
from mao.language.laws import Laws, despite_win, passes
from mao.language.meaning import cards_of
from mao.language.printer import write
from mao.language.scene import Scene
from mao.model.cards import JOKER, PACKS, RANK
from mao.model.settings import Settings
from mao.workshop.budget import Budget, MeteredLaws, Spent
from mao.workshop.distances import Distance, both, to_case, unless
from mao.workshop.overlaps import cancelled, only_cancels
from mao.workshop.parts import (
    branches,
    every,
    kind_played,
    outcomes_in,
    printed_as,
    trigger_of,
)
from mao.workshop.reliance import is_forgotten, lacks
from mao.workshop.situations import Situations, World

STEPS: Final = 2500  # of one search
BUDGET: Final = 300_000

NEVER: Final = "This rule could never apply"
NO_CHANGE: Final = "This rule would change nothing"
_OWN_TURN: Final = "only your own turn can be handed on"
_ALIKE: Final = "those cards are like that already"

_Need = tuple[Distance, str]  # something that must be true, and the reason if it cannot be


def why_idle(rule: t.Rule, settings: Settings, laws: Laws | None) -> str | None:
    """`laws` are all the rules in force, or None if some are hidden and might give it work.

    No sentence may be a dead letter, but some may restate what holds already.
    """
    sentences, budget = t.sentences_in(rule), Budget(BUDGET)
    old = laws.rules if laws else ()
    whole = MeteredLaws((*old, rule), budget) if laws else None
    try:
        for sentence in sentences:
            if why := _why_never(sentence, settings, whole, budget):
                if len(sentences) == 1:
                    return f"{NEVER}: {why}."
                return f"Part of this rule could never apply, as {why}: {write(sentence)}"
        if whole is None:
            return None
        for count, sentence in enumerate(sentences):
            before = MeteredLaws((*old, *sentences[:count]), budget)
            if not (why := _why_needless(sentence, settings, before, whole)):
                return None
    except Spent:
        return None  # the doubt goes to the author
    return f"{NO_CHANGE}: {why}."


def _why_never(
    sentence: t.Sentence, settings: Settings, laws: Laws | None, budget: Budget
) -> str | None:
    world = World.of(settings, laws)
    if why := _not_at_this_table(sentence, settings, world, laws):
        return why
    if laws is not None and (lack := lacks(sentence, laws)):
        return f"no rule {lack}"
    if not isinstance(
        sentence, t.When | t.Fit | t.JumpIn | t.Parry | t.Ban | t.Allow | t.FaceUp | t.Fines
    ):
        return None
    if isinstance(sentence, t.Fit) and sentence.verdict in ("only", "exactly"):
        return None  # it has something to say whether its condition holds or not

    impossible = "what it asks for cannot happen with these cards"
    if every(t.Joker, sentence) and JOKER not in world.cards:
        impossible = "no rule puts jokers in the pack"
    kind = kind_played(sentence)
    counted_as = {world.laws.acts_as(card, None) for card in world.cards}
    if kind is not None and printed_as(kind).isdisjoint(counted_as):
        impossible = "a rule makes that card count as another"
    # Whether the card fits may turn on what other rules look at.
    fits = [rule for rule in world.laws.in_force.values() if isinstance(rule, t.Fit)]
    why = None
    for holds, outcomes in branches(sentence) if isinstance(sentence, t.When) else [(True, ())]:
        needs = [
            (to_case(sentence, holds), impossible),
            *_needs_of(sentence, outcomes, settings, laws),
        ]
        why = _unmet(needs, Situations((sentence, *fits), world, budget))
        if why is None:
            return None
    return why


def _unmet(needs: list[_Need], situations: Situations) -> str | None:
    """The reason for the first need that cannot be met along with those before it."""
    found = None
    for count, (_, reason) in enumerate(needs, 1):
        gap = both(*(distance for distance, _ in needs[:count]))
        found = (found and situations.find(gap, STEPS // 6, found)) or situations.find(gap, STEPS)
        if found is None:
            return reason
    return None


def _not_at_this_table(
    sentence: t.Sentence, settings: Settings, world: World, laws: Laws | None
) -> str | None:
    kind, outcomes = kind_played(sentence), list(outcomes_in([sentence]))
    if kind is not None and printed_as(kind).isdisjoint((*PACKS[settings.pack], JOKER)):
        return f"this pack of {settings.pack} has no such card"
    is_twin = isinstance(sentence, t.JumpIn) and sentence.condition is None
    if trigger_of(sentence) == t.JumpsIn() and laws is not None:
        is_twin = not _has_other_jumps(laws)
    if is_twin and world.copies == 1 and JOKER not in world.cards:
        return "with one pack, no card has a twin"
    if isinstance(sentence, t.Honour) and settings.referee == "guided":
        return "there are no honour calls at a guided table"
    if set(outcomes) == {t.DoubleScore()} and not settings.points:
        return "this game keeps no score"
    if passes(sentence) and {one.who for one in every(t.TurnTo, sentence)} <= {"you", "in_turn"}:
        return _OWN_TURN
    return None


def _has_other_jumps(laws: Laws) -> bool:
    rules = laws.in_force.values()
    return any(isinstance(rule, t.JumpIn) and rule.condition is not None for rule in rules)


def _needs_of(
    sentence: t.Sentence, outcomes: tuple[t.Outcome, ...], settings: Settings, laws: Laws | None
) -> list[_Need]:
    needs, trigger = [], trigger_of(sentence)
    is_card = isinstance(trigger, t.Plays | t.JumpsIn)
    # Cards drawn as the round ends matter only where hands are scored.
    only_effects = all(isinstance(one, t.Effect) for one in outcomes) and not any(
        despite_win(sentence, one) and (settings.points or not isinstance(one, t.PickUp))
        for one in outcomes
    )
    if trigger == t.Draws() or (is_card and only_effects):
        why = "a winning card has no effects" if is_card else "a draw leaves you a card"
        if any(despite_win(sentence, one) for one in outcomes):
            why = "this game keeps no score, so cards drawn as the round ends count for nothing"
        needs.append((unless(lambda scene: scene.hand), why))
    if outcomes and all(isinstance(one, t.BarWin | t.DoubleScore) for one in outcomes):
        needs.append((lambda scene: scene.hand, "nobody is going out then"))
    if passes(sentence):
        needs.append((unless(lambda scene: scene.may_pass), _OWN_TURN))
    if laws is None:
        return needs
    if trigger == t.JumpsIn() and laws.has_jumps:
        needs.append((unless(laws.jump_for), "no rule lets that card jump in"))
    elif isinstance(trigger, t.Plays):
        answers = _answers(laws)

        def may_fit(scene: Scene) -> object:
            if not scene.pile or scene.card in answers or laws.verdict(scene)[0]:
                return True
            return laws.jump_for(scene) or laws.parry_for(scene)

        needs.append((unless(may_fit), "that card would not fit there"))
    return needs


def _answers(laws: Laws) -> set[object]:
    challenges = [o for o in outcomes_in(laws.in_force.values()) if isinstance(o, t.Challenge)]
    return {card for challenge in challenges for card in cards_of(challenge.answer)}


def _why_needless(
    sentence: t.Sentence, settings: Settings, before: MeteredLaws, whole: Laws
) -> str | None:
    world, after = World.of(settings, whole), MeteredLaws((*before.rules, sentence), before.budget)
    if only_cancels(sentence):
        if before.has_mimics and isinstance(trigger_of(sentence), t.Plays):
            return None  # it may cancel what the card copies from another
        if next(cancelled(sentence, before, world, before.budget), None) is not None:
            return None
        what = {t.Allow: "forbids that", t.Repeal: "says that"}.get(type(sentence), "asks for that")
        return f"no rule {what}"
    if is_forgotten(sentence, whole):
        return "no rule asks about what it remembers"
    match sentence:
        # A new penalty for a card that was bad already is a change.
        case t.Fit() if sentence.penalty == t.Penalty():
            is_same = not _changes_what_fits(sentence, world, before, after)
            return "the same cards would fit as now" if is_same else None
        case t.CountsAs() | t.Wild() | t.SeeThrough() | t.Jokers():
            is_same = _natures(before, world) == _natures(after, world)
            return _ALIKE if is_same else None
        case t.When(t.Plays(kind), (t.Mimic(int(rank)),), _, ()):
            return _ALIKE if {RANK[card] for card in cards_of(kind)} == {rank} else None
    return None


def _natures(laws: Laws, world: World) -> list[object]:
    return [
        (laws.jokers, acts_as, laws.is_wild(card), laws.is_see_through(acts_as, card))
        for card in world.cards
        for acts_as in [laws.acts_as(card, None)]
    ]


def _changes_what_fits(rule: t.Fit, world: World, old: MeteredLaws, new: Laws) -> bool:
    answers = _answers(old)

    def differs(scene: Scene) -> bool:
        is_answer = scene.card in answers or scene.challenged
        return new.verdict(scene)[0] != old.verdict(scene)[0] or (
            is_answer and new.ban_since(len(old.rules) - 1, scene) is not None
        )

    fits = [one for one in old.in_force.values() if isinstance(one, t.Fit)]
    situations = Situations((rule, *fits), world, old.budget)
    ways = {"only": [False], "exactly": [True, False]}.get(rule.verdict, [True])
    return any(
        _unmet([(to_case(rule, holds), "no"), (unless(differs), "no")], situations) is None
        for holds in ways
    )
