"""Joining a cue to a consequence. Whether the rule suits the table is for `fitness` to say."""

from collections.abc import Callable, Iterator
from typing import Final

from mao.language import tree as t
from mao.model.cards import SUITS
from mao.model.settings import Difficulty
from mao.workshop.dice import Dice
from mao.workshop.invention.cues import CUES, FITS, Cue, drawn_from
from mao.workshop.invention.phrases import GROWING, Vocabulary
from mao.workshop.parts import every, moves_cards, outcomes_in

Idea = t.When | t.Fit

# How often a phrase hints at its cue.
_THEMED: Final[dict[Difficulty, float]] = {"easy": 0.5, "medium": 0.4, "hard": 0.3}
_EASIER: Final[dict[Difficulty, Difficulty]] = {"easy": "easy", "medium": "easy", "hard": "medium"}


class Ideas:
    def __init__(
        self, rules: tuple[t.Sentence, ...], added: int, difficulty: Difficulty, dice: Dice
    ) -> None:
        """The last so many of the `rules` were `added` to the rulebook's."""
        self._difficulty, self._dice = difficulty, dice
        self._vocabulary = Vocabulary(rules)
        self._asked = list(outcomes_in(rules))
        self._added = rules[len(rules) - added :]

    def by_consequence(self) -> Iterator[Iterator[Idea]]:
        """The sort of consequence is drawn first, so that a choosy sort is not crowded out."""
        is_easy, is_hard = self._difficulty == "easy", self._difficulty == "hard"
        # Rules that move cards pile up badly, so each one in force makes another less likely.
        calm = 0.6 ** sum(map(moves_cards, self._added))
        has_fit = any(isinstance(rule, t.Fit) for rule in self._added)
        sorts: list[tuple[float, Callable[[], Iterator[Idea]]]] = [
            (4 if is_easy else 3, self.phrases),
            (1.5, self._gestures),
            (0.4 * (not is_hard), self._namings),
            (1.3 * (not is_easy) * (0.4 if is_hard else 1), self._duties_for_others),
            (2 * is_hard, self._worked_out),
            (2.4 * calm, self._turn_effects),
            (1.3 * calm, self._forced_draws),
            (0.8 * calm * (not is_hard), self._commotions),
            (1.2 * calm * (not has_fit), self._fits),
        ]
        return (sort() for sort in self._dice.by_weight(sorts))

    def _cues(self, difficulty: Difficulty | None = None) -> list[Cue]:
        return drawn_from(CUES[difficulty or self._difficulty], self._dice)

    def _card_cues(self, difficulty: Difficulty | None = None) -> list[Cue]:
        return [cue for cue in self._cues(difficulty) if isinstance(cue.trigger, t.Plays)]

    def _say(self, cue: Cue, who: t.Who = "you") -> t.MustSay:
        theme = cue.theme if self._dice.chance(_THEMED[self._difficulty]) else ""
        return t.MustSay(t.Phrases((self._vocabulary.phrase(self._dice, theme),)), who)

    def phrases(self, difficulty: Difficulty | None = None) -> Iterator[Idea]:
        return (_joined(cue, self._say(cue)) for cue in self._cues(difficulty))

    def last_resort(self, trigger: t.Plays | t.Draws) -> Idea:
        return _joined(Cue(trigger), self._say(Cue(trigger)))

    def _gestures(self) -> Iterator[Idea]:
        for cue in self._cues() if self._vocabulary.gestures else ():
            yield _joined(cue, t.MustDo(self._dice.pick(self._vocabulary.gestures)))

    def _namings(self) -> Iterator[Idea]:
        if not every(t.NameOf, tuple(self._asked)):
            for cue in self._card_cues():
                yield _joined(cue, t.MustSay(t.NameOf(self._varying(cue))))

    def _varying(self, cue: Cue) -> t.Feature:
        """A feature of the card that the cue does not settle."""
        kind = getattr(cue.trigger, "kind", None)
        return "rank" if isinstance(kind, t.Cards) and kind.suits else "suit"

    def _duties_for_others(self) -> Iterator[Idea]:
        # All who do not know it pay each time, so only one rule makes everybody speak, on a rank.
        is_first = all(getattr(one, "who", None) != "everyone" for one in self._asked)
        for cue in self._card_cues(_EASIER[self._difficulty]):
            who: t.Who = self._dice.pick(("next", "next", "previous"))
            if is_first and _is_one_rank(cue) and self._dice.chance(0.5):
                who = "everyone"
            if self._vocabulary.gestures and self._dice.chance(0.3):
                yield _joined(cue, t.MustDo(self._dice.pick(self._vocabulary.gestures), who))
            else:
                yield _joined(cue, self._say(cue, who))

    def _worked_out(self) -> Iterator[Idea]:
        """The words are the puzzle, so the cue is plain. Two of a sort would be muddled."""
        dice, free = self._dice, self._vocabulary.is_free
        taken = {type(one.words) for one in self._asked if isinstance(one, t.MustSay)}
        for cue in self._card_cues("easy"):
            kinds: list[t.Words] = [t.NumberOf(t.Total()), t.NumberOf(t.Gap())]
            kinds += [t.NumberOf(t.HandSize()), t.NameOf("rank", 1)]
            if cue.theme in SUITS and free(word := dice.pick(GROWING)):
                kinds += [t.Growing("", word, "", t.InARow("suit"))] * 5
            if kinds := [words for words in kinds if type(words) not in taken]:
                yield _joined(cue, t.MustSay(dice.pick(kinds)))

    def _with_new(self, effects: list[t.Effect]) -> Iterator[Idea]:
        """Two added rules with one effect would look like one rule with a strange cue."""
        used = list(outcomes_in(self._added))
        if effects := [effect for effect in effects if effect not in used]:
            for cue in self._card_cues():
                yield _joined(cue, self._dice.pick(effects))

    def _turn_effects(self) -> Iterator[Idea]:
        return self._with_new([t.Reverse(), t.Skip(), t.GoAgain()])

    def _forced_draws(self) -> Iterator[Idea]:
        return self._with_new([t.PickUp("next"), t.PickUp("next", 2), t.PickUp("previous")])

    def _commotions(self) -> Iterator[Idea]:
        """These upset the table, so they come with one rank, which everybody can then tell."""
        dice, used = self._dice, set(map(type, self._asked))
        for cue in filter(_is_one_rank, self._cues("easy")):
            assert isinstance(cue.trigger, t.Plays)
            effects: list[t.Effect] = [t.Challenge(cue.trigger.kind, 2), t.PassHands("left")]
            effects += [t.SwapHands("next"), t.Give("everyone", "left"), t.MissTurn("previous")]
            if gestures := self._vocabulary.gestures:
                effects += [t.Race(dice.pick(gestures), "last", (t.PickUp("reactor"),))] * 2
            if effects := [effect for effect in effects if type(effect) not in used]:
                yield _joined(cue, dice.pick(effects))

    def _fits(self) -> Iterator[Idea]:
        return iter(drawn_from(FITS[self._difficulty], self._dice))


def _joined(cue: Cue, outcome: t.Outcome) -> t.When:
    return t.When(cue.trigger, (outcome,), cue.condition)


def _is_one_rank(cue: Cue) -> bool:
    kind = getattr(cue.trigger, "kind", None)
    is_rank = isinstance(kind, t.Cards) and len(kind.ranks) == 1 and not kind.suits
    return is_rank and cue.condition is None
