"""The rules as one bot has them: assumed, told, worked out for sure, and guessed, in that order."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

from mao.bots.doubts import looks_at_hands
from mao.language import tree as t
from mao.language.laws import Laws, laws_of
from mao.language.meaning import Scene
from mao.model.cards import CARD, RANK, Card, Laid, Suit
from mao.views.view import View

# What anybody who is handed some cards and told nothing would try.
RANK_OR_SUIT: Final = "Any card can be played on a card of the same rank or the same suit."

Cue = TypeVar("Cue", t.Says, t.Does)


def with_common_sense(sentences: Sequence[str]) -> tuple[str, ...]:
    """These rules, after rank-or-suit unless one of them says how any card is followed."""
    for rule in laws_of(tuple(sentences)).rules:
        if isinstance(rule, t.Fit) and rule.kind == t.Cards() and rule.verdict == "can":
            return tuple(sentences)
    return (RANK_OR_SUIT, *sentences)


def outcomes_of(rules: Iterable[t.Rule]) -> list[t.Outcome]:
    whens = [one for rule in rules for one in t.sentences_in(rule) if isinstance(one, t.When)]
    return [outcome for when in whens for outcome in when.then + when.otherwise]


class Knowledge:
    def __init__(self) -> None:
        self.book = self.told = self.sure = self.laws = laws_of(())  # book: the game's own
        self.has_gaps = True  # there are rules about the cards that it has not been told
        self.is_complete = False  # and none about anything else either
        self.looks_at_hands = False  # some rule depends on cards that it cannot see
        self._heeds_suits = True  # a suit that is named with any card may have force
        self._shown: tuple[object, ...] | None = None
        self._learnt: tuple[tuple[t.Rule, ...], tuple[t.Rule, ...]] = ((), ())

    def read(self, view: View) -> bool:
        """Take in the rules that the view shows. True if they are not those shown before."""
        before = self._shown
        self._shown = view.clauses, view.rules, view.dealer, view.procedure, view.phase == "lobby"
        if before == self._shown:
            return False
        told = [text for clause in view.clauses for text in clause.rules]
        self.book = laws_of(tuple(told))
        told += [rule.text for rule in view.rules if rule.text is not None]
        sentences = with_common_sense(told)
        self.told = laws_of(sentences)
        self.has_gaps = len(sentences) > len(told) or any(r.text is None for r in view.rules)
        self.is_complete = not self.has_gaps and (
            view.procedure.referee == "guided"
            # A game without this option keeps none of its own rules back.
            or bool(view.options.get("open_rules", True))
            or (view.procedure.dealer_is_told and view.you == view.dealer)
        )
        unseen = [rule for rule in self.told.in_force.values() if looks_at_hands(rule)]
        self.looks_at_hands = bool(unseen)
        self._heeds_suits = self.has_gaps or t.NameSuit() in outcomes_of(unseen)
        self._combine()
        return before is None or before[:2] != self._shown[:2]

    def believe(self, sure: tuple[t.Rule, ...], guessed: tuple[t.Rule, ...]) -> None:
        if (sure, guessed) != self._learnt:
            self._learnt = sure, guessed
            self._combine()

    def _combine(self) -> None:
        sure, guessed = self._learnt
        self.sure = Laws(self.told.rules + sure) if sure else self.told
        self.laws = Laws(self.sure.rules + guessed) if guessed else self.sure

    @property
    def is_blind(self) -> bool:
        """Whether other players' cards may do things that it cannot foresee."""
        return self.has_gaps or self.looks_at_hands

    def cues(self, trigger: type[Cue]) -> list[Cue]:
        """The words, or the gestures, that set rules off."""
        rules = self.told.in_force.values() if trigger in self.told.triggers else ()
        triggers = [rule.trigger for rule in rules if isinstance(rule, t.When)]
        return [one for one in triggers if isinstance(one, trigger)]

    def acts_as(self, card: Card, declared: Card | None) -> Card:
        """Somebody who may have missed a rule takes a declaration at its word."""
        card = declared if declared and self.has_gaps else card
        return self.told.acts_as(card, declared)

    def lay(self, scene: Scene, declared: Card | None, named: Suit | None) -> Laid:
        if self._heeds_suits and named and scene.card and scene.printed:
            return Laid(scene.printed, scene.card, CARD[RANK[scene.card], named], declared, named)
        return self.told.lay(scene, declared, named)
