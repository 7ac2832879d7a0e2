"""Whether an idea suits a table: it shows often enough, stands apart, and keeps rounds short."""

from functools import cached_property
from typing import Final

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import cards_of, compile_test
from mao.language.scene import Scene
from mao.model.cards import Card
from mao.workshop.invention.dry_run import DryRun, Move, dry_run, is_faithful
from mao.workshop.invention.ideas import Idea
from mao.workshop.outlook import Outlook
from mao.workshop.parts import moves_cards

# Twice a round is promised. The rest is a margin, for a small sample and for better players.
FIRINGS: Final = 2.6
# Shares of the moves. A rule that is always at work cannot be told from its cue.
MOST_FOR_DUTIES, MOST_FOR_EFFECTS, MOST_FOR_DRAWS = 0.42, 0.24, 0.13
CHATTY: Final = 0.55  # duties for each move, past which only rare cues are added
MOST_WHEN_CHATTY: Final = 0.2
MOST_ALIKE: Final = 0.55  # of the moves that set off either of two rules, those that set off both
SHORTEST, LONGEST = 0.85, 1.25  # rounds, against those without the rule
LONGEST_IN_ALL: Final = 1.35  # against those without any added rule
_GLANCE: Final = 400  # moves, for the questions that need no exact answer


class Fitness:
    def __init__(self, table: Outlook, players: int) -> None:
        self._settings, self._players = table.setup.settings, players
        laws, book = table.laws, len(table.setup.sentences)
        self._rules = tuple(filter(moves_cards, laws.in_force.values()))
        self._book = tuple(
            rule
            for at, rule in laws.in_force.items()
            if laws.source[at] < book and moves_cards(rule)
        )
        self._run = self._dry_run(self._rules)
        self._glance = self._run.moves[:_GLANCE]
        whens = [rule for rule in laws.in_force.values() if isinstance(rule, t.When)]
        self._taken = [set(_set_off(rule, self._glance)) for rule in whens]
        duties = sum(
            len(moves)
            for rule, moves in zip(whens, self._taken, strict=True)
            if not moves_cards(rule)
        )
        self._is_chatty = duties > CHATTY * len(self._glance)
        self._firings: dict[object, float] = {}

    @cached_property
    def is_sure(self) -> bool:
        """Whether dry runs play out all the rules in force."""
        added = self._rules[len(self._book) :]
        return all(map(is_faithful, added))

    def _dry_run(self, rules: tuple[t.Sentence, ...]) -> DryRun:
        return dry_run(rules, self._settings, self._players)

    def firings(self, idea: Idea) -> float:
        """How often in a round it would be seen at work, if it left rounds as they are."""
        key = idea if isinstance(idea, t.Fit) else (idea.trigger, idea.condition, moves_cards(idea))
        if key not in self._firings:
            self._firings[key] = self._count(idea, self._run.moves) / self._run.rounds
        return self._firings[key]

    def _count(self, idea: Idea, moves: list[Move]) -> float:
        if isinstance(idea, t.Fit):
            old, new = Laws(self._rules), Laws((*self._rules, idea))
            some = moves[: 2 * _GLANCE]
            return sum(swayed(old, new, move.scene) for move in some) * len(moves) / len(some)
        found = [moves[at] for at in _set_off(idea, moves)]
        if not moves_cards(idea):
            return len(found)
        # A winning card has no effects, and two at once are hard to make out, or cancel.
        return sum(move.scene.hand > 0 and not move.fired for move in found)

    def looks_right(self, idea: Idea, is_strict: bool = True) -> bool:
        """All that can be told without playing it. If not strict, it need only fire enough."""
        if isinstance(idea, t.When) and is_strict:
            moves = set(_set_off(idea, self._glance))
            if len(moves) > self._most_often(idea) * len(self._glance) or not self._shows(idea):
                return False
            if any(len(moves & old) > MOST_ALIKE * len(moves | old) for old in self._taken):
                return False
        return self.firings(idea) >= FIRINGS

    def _most_often(self, idea: t.When) -> float:
        if isinstance(idea.then[0], t.Duty):
            is_own = idea.then[0].who == "you"
            return MOST_FOR_DUTIES if is_own and not self._is_chatty else MOST_WHEN_CHATTY
        return MOST_FOR_DRAWS if isinstance(idea.then[0], t.PickUp) else MOST_FOR_EFFECTS

    def _shows(self, idea: t.When) -> bool:
        """Between two players a reverse does nothing, and a skip is another turn."""
        if self._players > 2:
            return True
        again = (t.Skip(), t.GoAgain())
        has_again = any(
            getattr(rule, "then", (None,))[0] in again for rule in self._rules[len(self._book) :]
        )
        return idea.then[0] != t.Reverse() and not (has_again and idea.then[0] in again)

    def plays_well(self, idea: Idea) -> bool:
        """For a rule that moves cards, by a dry run with it."""
        run, length = self._dry_run((*self._rules, idea)), self._run.length
        if run.unfinished or not SHORTEST * length <= run.length <= LONGEST * length:
            return False
        if run.length > max(length, LONGEST_IN_ALL * self._dry_run(self._book).length):
            return False
        newest = len(self._rules)
        moves = [
            Move(scene, [one for one in fired if one.rule != newest]) for scene, fired in run.moves
        ]
        return self._count(idea, moves) >= FIRINGS * run.rounds


def swayed(old: Laws, new: Laws, scene: Scene) -> float:
    """The chance that a change in what fits shows in this turn.

    It does when a player picks a card that fits only now or, not knowing, one that fitted before.
    """
    if scene.challenged or not scene.held:
        return 0
    held = scene.held if scene.card else scene.held[:-1]  # the last has just been drawn
    tried, choices, changed = replace(scene, hand=len(held) - 1), 0, 0
    for card in held:
        tried.card, tried.printed = old.acts_as(card, None), card
        did, does = old.verdict(tried)[0], new.verdict(tried)[0]
        choices, changed = choices + (did or does), changed + (did != does)
    return changed and changed / choices


def _set_off(rule: t.When, moves: list[Move]) -> list[int]:
    test = compile_test(rule.condition)
    cards: set[Card | None] = {None} if rule.trigger == t.Draws() else set()
    if isinstance(rule.trigger, t.Plays):
        cards.update(cards_of(rule.trigger.kind))
    return [at for at, (scene, _) in enumerate(moves) if scene.card in cards and test(scene)]
