"""Showing what a rule means: cases where it applies, and near misses where it does not.

Each sentence finds moments that would test it, and the whole rule says what comes of them.
"""

from collections.abc import Iterator
from itertools import chain, pairwise, zip_longest
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import DEFAULT_HONOUR_CALL
from mao.language.limits import MAX_CARDS
from mao.language.printer import write, write_condition, write_kind
from mao.language.scene import Scene
from mao.model.cards import JOKER, PACKS, RANK, SUIT, Card, card_sign
from mao.workshop.backdrop import backdrop
from mao.workshop.budget import Budget, Spent
from mao.workshop.consequences import A_RULES_PHRASE, Consequences, Moment
from mao.workshop.distances import Distance, both, to_case, to_condition, unless
from mao.workshop.narration import cost_of, counted, waiver
from mao.workshop.parts import cards_beneath, condition_of, every, is_about, kind_played, trigger_of
from mao.workshop.situations import Situations, World

STEPS: Final = 150
BUDGET: Final = 100_000
MOST_CARDS: Final = 8
MOST_EXAMPLES: Final = 6
NOTHING: Final = "this rule does not apply"

# How each trigger is told, and something like it that is not the same.
_HAPPENINGS: Final[dict[type, tuple[str, str]]] = {
    t.Plays: ("", "You draw a card"),
    t.JumpsIn: ("", "You play a card in your turn"),
    t.Draws: ("You draw on your turn", "A card or a penalty makes you pick up"),
    t.IsSkipped: ("You are skipped", "You draw instead of playing"),
    t.IsPenalised: ("You get a penalty", "You draw on your turn"),
    t.FailsToWin: ("You lay your last card but miss a duty", "You lay your last card and win"),
    t.HandChanges: ("Your hand changes size", "Your hand stays the same size"),
    t.TurnStarts: ("Your turn starts", "You are skipped"),
    t.RunsOut: ("The stock runs out as you take a card", "You draw with cards to spare"),
    t.RoundStarts: ("You have dealt, and play begins", "The round is under way"),
    t.Says: ("", "Another rule asks you for those very words"),
    t.Does: ("", "Another rule asks you for that gesture"),
}
_WORDS_OF: Final = {
    "name": "your go, Robin",
    "number": "only three left",
    "card": "not another king",
    "swear": "damn",
    "phrase": A_RULES_PHRASE,
}


class Example(NamedTuple):
    cards: tuple[Card, ...]  # the top of the pile, the played card last
    applies: bool
    text: str


class Case(NamedTuple):
    example: Example
    moment: Moment | None = None  # None: it holds whatever the cards


def examples(rule: t.Rule, pack: int) -> tuple[Example, ...]:
    """Those that apply come first. No other rule is looked at, so none is given away."""
    return tuple(case.example for case in cases(rule, pack))


def cases(rule: t.Rule, pack: int) -> list[Case]:
    sentences, whole = t.sentences_in(rule), Consequences(rule)
    jokers = (JOKER,) * bool(every(t.Joker, rule))
    world = World(PACKS[pack] + jokers, whole.laws)
    found: list[list[Case]] = []
    for index, sentence in enumerate(sentences):
        found.append([])
        if index in whole.laws.in_force or isinstance(sentence, t.Repeal):
            finder = _Finder(sentence, whole, world, Budget(BUDGET // len(sentences)))
            found[-1] += chain(finder.cases(), map(Case, _in_general(sentence)))
    # Every sentence has its turn before any has a second.
    in_turns = [case for row in zip_longest(*found) for case in row if case]
    unique = list({case.example.text: case for case in in_turns}.values())
    hits = [case for case in unique if case.example.applies]
    misses = [case for case in unique if not case.example.applies and case.moment]
    if len(sentences) == 1:
        misses += [case for case in unique if not case.example.applies and not case.moment]
        misses = misses or [Case(Example((), False, f"{_unlike(sentences[0])}: {NOTHING}."))]
    misses = misses[:2]
    return hits[: MOST_EXAMPLES - len(misses)] + misses


class _Finder:
    """Moments that test one sentence, and look like real play where they can."""

    def __init__(
        self, sentence: t.Sentence, whole: Consequences, world: World, budget: Budget
    ) -> None:
        self.sentence, self.whole, self.world = sentence, whole, world
        self.kind, self.trigger = kind_played(sentence), trigger_of(sentence)
        # The other sentences have their say too, so all that they look at must be told.
        self.looks = tuple(
            one
            for one in whole.laws.in_force.values()
            if (kind_played(one) is None) == (self.kind is None)
            and (self.kind is not None or type(trigger_of(one)) is type(self.trigger))
        )
        self.situations = Situations((sentence, *self.looks), world, budget)
        self._budget, self._shown = budget, set[object]()

    def cases(self) -> Iterator[Case]:
        if self.kind is None and not isinstance(self.sentence, t.When | t.Ban | t.Allow):
            return
        try:
            for moment in self._moments():
                results = self.whole.of(moment)
                yield Case(self._example(moment, results), moment)
        except Spent:
            return

    def _moments(self) -> Iterator[Moment]:
        sentence, utterances = self.sentence, _utterances(self.sentence)
        fires = not (isinstance(sentence, t.Fit) and sentence.verdict == "only")
        is_two_sided = bool(getattr(sentence, "otherwise", ())) or (
            isinstance(sentence, t.Fit) and sentence.verdict == "exactly"
        )
        first = None
        for may_grow in (False, True):  # a short pile is easier to take in
            self.situations.may_grow = may_grow
            if first := self._find(to_case(sentence, fires), must_apply=True):
                break
        if first is not None:
            yield from (self._moment(first, words) for words in utterances)
        is_twin = isinstance(sentence, t.JumpIn) and sentence.condition is None
        if condition_of(sentence) not in (None, t.AllOf(())) or is_twin:
            near = self._find(to_case(sentence, not fires), first, must_apply=is_two_sided)
            yield from [self._moment(near, utterances[0])] if near else ()
        if self.kind not in (None, t.Cards()):
            is_other = unless(lambda scene: not is_about(sentence, scene))
            other = self._find(both(is_other, to_condition(condition_of(sentence), fires)), first)
            yield from [self._moment(other)] if other else ()
        if first and not is_two_sided and len(utterances) == 1:
            second = self._find(to_case(sentence, fires), must_apply=True)
            yield from [self._moment(second, utterances[0])] if second else ()

    def _find(
        self, wanted: Distance, near: Scene | None = None, must_apply: bool = False
    ) -> Scene | None:
        varies = cards_beneath(self.looks) or self.kind or every(t.Said, self.sentence)
        if self._shown and not (varies or self._backdrop(near)):
            return None  # there is only the one case

        def needed(scene: Scene) -> int:
            if gap := wanted(scene):
                return 2 + gap
            self._budget.spend(60)
            moment = self._moment(scene, _utterances(self.sentence)[0])
            return self._looks(scene) in self._shown or (must_apply and not self.whole.of(moment))

        scene = self.situations.find(needed, 5 * STEPS, near)
        if scene is not None:
            lifelike = both(lambda one: 2 * needed(one), self._oddness)
            scene = self.situations.find(lifelike, STEPS // 2, scene) or scene
            self._shown.add(self._looks(scene))
        return scene

    def _oddness(self, scene: Scene) -> int:
        """How many cards do not follow by rank or suit. One that the rule lets in should not."""
        cards, sentence = scene.top_down(), self.sentence
        odd = [(RANK[a] == RANK[b]) == (SUIT[a] == SUIT[b]) for a, b in pairwise(cards)]
        if odd and isinstance(sentence, t.Fit) and sentence.verdict == "can":
            odd[0] = RANK[cards[0]] == RANK[cards[1]] or SUIT[cards[0]] == SUIT[cards[1]]
        if odd and isinstance(sentence, t.SeeThrough):
            odd[0] |= RANK[cards[0]] == RANK[cards[1]]
        if odd and self.trigger == t.JumpsIn():
            return sum(odd[1:]) + 2 * (cards[0] != cards[1])
        return sum(odd[not scene.in_turn :])

    def _moment(self, scene: Scene, words: str = "") -> Moment:
        if isinstance(self.sentence, t.JumpIn):
            return Moment("jump", scene)
        if self.trigger == t.JumpsIn():
            return Moment("twin", scene)
        if isinstance(self.sentence, t.Wild) and scene.printed and is_about(self.sentence, scene):
            suit = SUIT[scene.pile[-1].follows_as]
            alike = (card for card in self.world.cards[2:] if SUIT[card] == suit or not suit)
            guise = next(card for card in alike if card not in (scene.printed, scene.at(1)))
            scene = replace(scene, card=self.whole.laws.acts_as(scene.printed, guise))
        if words and scene.words:
            is_first = any(part.place == "start" for part in every(t.Said, self.sentence))
            words = f"{scene.words}, {words}" if is_first else f"{words}, {scene.words}"
        return Moment(self.trigger or (t.Plays() if self.kind else t.Says(t.Talk())), scene, words)

    def _beneath(self, scene: Scene) -> int:
        return min(len(scene.pile), MOST_CARDS - 1) if cards_beneath(self.looks) else 0

    def _cards(self, scene: Scene) -> tuple[Card, ...]:
        beneath = scene.pile[len(scene.pile) - self._beneath(scene) :]
        return (*(laid.card for laid in beneath), *filter(None, [scene.printed]))

    def _backdrop(self, scene: Scene | None) -> str:
        return backdrop(self.looks, scene, self._beneath(scene)) if scene else ""

    def _looks(self, scene: Scene) -> object:
        return self._cards(scene), self._backdrop(scene), scene.words

    def _example(self, moment: Moment, results: list[str]) -> Example:
        aside = NOTHING
        if isinstance(self.sentence, t.Fit) and is_about(self.sentence, moment.scene):
            aside = f"this rule does not {'allow' if self.sentence.verdict == 'can' else 'stop'} it"
        start = self._start(moment) + self._backdrop(moment.scene)
        text = f"{start}: {', and '.join(results) or aside}."
        return Example(self._cards(moment.scene), bool(results), text)

    def _start(self, moment: Moment) -> str:
        deed, scene, words = moment
        if scene.card is None or scene.printed is None:
            if isinstance(deed, t.Does):
                return f"You {deed.gesture}"
            return f'You say "{words}"' if words else _HAPPENINGS[type(deed)][0]
        verb = "You jump in with" if deed == "twin" else "You play"
        if isinstance(self.sentence, t.JumpIn):
            own = "Just after your own card" if scene.laid_top else "Out of turn"
            verb = f"{own}, you lay"
        elif isinstance(self.sentence, t.Parry):
            verb = "Facing a challenge, you play"
        is_declared = scene.card != self.whole.laws.acts_as(scene.printed, None)
        guise = f" as {card_sign(scene.card)}" * is_declared
        on = f" on {card_sign(scene.pile[-1].card)}" if self._beneath(scene) else ""
        return f"{verb} {card_sign(scene.printed)}{guise}{on}"


def _utterances(sentence: t.Sentence) -> list[str]:
    """Things to say that the sentence is about, or else just nothing."""
    match getattr(trigger_of(sentence) or sentence, "speech", None):
        case t.Phrases(texts):
            return [texts[0], f"oh, {texts[-1]}, I see"]
        case t.WordWith(letters, place):
            return [f"{'la' * (place != 'start')}{letters}{'la' * (place != 'end')}"]
        case t.WordOf(sort):
            return [_WORDS_OF[sort]]
        case t.Longer(words):
            return [" ".join(["blah"] * (words + 1))]
        case t.Question():
            return ["whose turn is it", "really?"]
        case t.Talk():
            return ["nice one", "hurry up"]
    return [""]


def _unlike(sentence: t.Sentence) -> str:
    match sentence:
        case t.When(trigger):
            return _HAPPENINGS[type(trigger)][1]
        case t.Ban(t.Question()) | t.Allow(t.Question()):
            return 'You say "what a hand"'
        case t.Ban() | t.Allow():
            return "You say only what a rule asks of you"
    return "You draw instead of playing"


def _in_general(sentence: t.Sentence) -> Iterator[Example]:
    """For the sentences that no card sets off."""
    match sentence:
        case t.Excuse(duty):
            yield Example((), True, f"From now on: {waiver(duty)}.")
            yield Example((), False, "A later rule asks for it again: you owe it.")
        case t.Repeal(old):
            yield Example((), True, f"This was a rule, and no longer holds: {write(old)}")
            yield Example((), False, "A later rule says the same again: it holds.")
        case t.Jokers(0):
            yield Example((), True, "The next round is dealt: there are no jokers in the pack.")
            yield Example((), False, "A later rule adds jokers again: they are dealt.")
        case t.Jokers(per_pack):
            dealt = f"each pack has {counted(per_pack, 'joker')}, which go on anything"
            yield Example(
                (JOKER,), True, f"The next round is dealt: {dealt} unless a rule objects."
            )
            yield Example((), False, "A rule speaks of a rank or a suit: a joker has neither.")
        case t.FaceUp(kind, condition):
            case = f" and {write_condition(condition, False)}" if condition else ""
            yield Example((), True, f"You hold {write_kind(kind)}{case}: everybody sees it.")
            yield Example((), False, "Hands lie face down, as in a point of order: nothing shows.")
        case t.Fines(size, multiplies, condition):
            case = f" when {write_condition(condition, False)}" if condition else ""
            for usual in (1, 2):
                cards = counted(min(usual * size, MAX_CARDS) if multiplies else size)
                yield Example(
                    (), True, f"You earn a penalty of {counted(usual)}{case}: it is {cards}."
                )
            yield Example(
                (), False, "A card makes you pick up: that is no penalty, and is as before."
            )
        case t.SayToDraw(words):
            yield Example((), True, f'You say "{words}" in your turn: you draw.')
            yield Example((), True, f'You say "{words}" out of turn: it is a draw out of turn.')
            yield Example((), False, f'A rule asks you to say "{words}": you draw nothing.')
        case t.Honour(_, penalty):
            call = penalty.call or DEFAULT_HONOUR_CALL
            is_set = isinstance(penalty.cards, int)
            cost = cost_of(replace(penalty, call=None), Scene(None, None, (), 0)) * is_set
            text = f'You break it, somebody calls "{call}" and you accept: a penalty{cost}.'
            yield Example((), True, text)
            yield Example((), True, "You dispute the call: another player settles it.")
            yield Example((), False, "Nobody calls it: the table cannot judge this by itself.")
