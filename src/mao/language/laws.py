"""Rules in force together. They add up, and where two disagree the later one wins.

The engine asks the laws of all the rules; a bot or a hint asks the laws of those that one seat has
been told. A rule here is one sentence, counted from 0 in the order given, so a player's rule of
several sentences has several numbers.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mao.language import tree as t
from mao.language.bans import Bans
from mao.language.limits import MAX_CARDS, is_about_speech, walk
from mao.language.lore import Lore
from mao.language.matching import Matching
from mao.language.meaning import Test, compile_test, is_kind, waives
from mao.language.normal import conjuncts
from mao.language.parser import parse
from mao.language.reach import sees_only_top
from mao.language.ruling import Fired as Fired
from mao.language.ruling import Ruling
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.cards import CARD, PLAIN, RANK, SUIT, Card, Laid, Suit

DEFAULT_HONOUR_CALL = "Breach of honour"
_HAS_PENALTY = (t.When, t.Fit, t.Ban, t.Honour)
_USUAL_PENALTY = t.Penalty()
_LAST_CARD = t.Compare(t.HandSize(), "=", 0)
_RIVALS = ("next", "previous", "left", "right", "opposite", "others", "most")
_MOST_ANSWERS: Final = 64  # kept for one trigger and card


class _Reaction(NamedTuple):
    rule: int
    test: Test
    when: t.When
    cue: int  # equal for rules with the same trigger and condition
    counts_phrases: bool
    passes: bool  # its words or gesture take the place of a move
    is_near: bool


class _Bearing(Struct):
    """The rules that bear on one trigger and card. What fires follows from their conditions."""

    reactions: list[_Reaction]
    near: list[Test]  # the conditions that look no further than the card beneath
    far: list[Test]  # and the others
    near_holding: dict[Laid | None, int]  # by that card
    answers: dict[int, Ruling] | None  # by which conditions hold, as bits. None: more matters.


class Laws(Matching):
    def __init__(self, rules: tuple[t.Rule, ...]) -> None:
        self.rules = tuple(sentence for rule in rules for sentence in t.sentences_in(rule))
        # For each sentence, which of the rules given it came from.
        self.source = tuple(at for at, rule in enumerate(rules) for _ in t.sentences_in(rule))
        self.in_force = in_force = _unrepealed(self.rules)
        super().__init__(in_force)
        self._bans = Bans(in_force)
        self.penalties: list[t.Penalty] = [
            getattr(rule, "penalty", _USUAL_PENALTY) for rule in self.rules
        ]
        self.draw_words: str | None = None
        self.honour_calls: dict[str, int] = {}
        self._excuses: list[tuple[int, t.Duty]] = []
        self._fines: list[tuple[Test, t.Fines]] = []  # the latest first
        self._face_up: list[tuple[Test, t.Kind]] = []
        self._reactions: list[_Reaction] = []
        self._bearings: dict[tuple[object, ...], _Bearing] = {}
        cues: dict[object, int] = {}
        for index, rule in in_force.items():
            match rule:
                case t.When(trigger, _, condition):
                    cue = cues.setdefault((trigger, condition), index)
                    counts = t.Owing() in walk(rule)
                    test, is_near = compile_test(condition), sees_only_top(condition)
                    self._reactions.append(
                        _Reaction(index, test, rule, cue, counts, passes(rule), is_near)
                    )
                case t.Excuse():
                    self._excuses.append((index, rule.duty))
                case t.Fines():
                    self._fines.insert(0, (compile_test(rule.condition), rule))
                case t.FaceUp():
                    self._face_up.append((compile_test(rule.condition), rule.cards))
                case t.SayToDraw():
                    self.draw_words = rule.words
                case t.Honour():
                    self.honour_calls[rule.penalty.call or DEFAULT_HONOUR_CALL] = index
        # Rules that count what the others ask go after them.
        self._reactions.sort(key=lambda reaction: reaction.counts_phrases)
        self.triggers = {type(reaction.when.trigger) for reaction in self._reactions}
        self.watches_hands = t.HandChanges in self.triggers
        self.has_fines = bool(self._fines)
        self.shows_cards = bool(self._face_up)
        self.has_mimics = any(isinstance(part, t.Mimic) for part in walk(self.rules))
        asked = list(self._everything_asked())
        self.phrases = tuple(one.texts for one in asked if isinstance(one, t.Phrases))
        self.gestures = tuple(one for one in asked if isinstance(one, str))
        self._optional = [
            (rule, part.words) for rule in in_force.values() for part in walk(rule)
            if isinstance(part, t.Said)
        ]  # fmt: skip

    def _everything_asked(self) -> Iterator[t.Phrases | str]:
        """The set phrases and gestures that these rules can call for."""
        for index, rule in self.in_force.items():
            if isinstance(rule, t.JumpIn):
                outcomes: Sequence[t.Outcome] = _jump_duties(rule)
            else:
                outcomes = self.outcomes(index)
            for outcome in outcomes:
                match outcome:
                    case _ if self._is_excused(Fired(index, outcome)):
                        pass
                    case t.MustSay(t.Phrases() as asked) | t.MustSay(t.Fresh(t.Phrases() as asked)):
                        yield asked
                    case t.MustDo(reaction) | t.Race(reaction):
                        yield reaction
            if not is_about_speech(rule):
                yield from (part.words for part in walk(rule) if isinstance(part, t.Said))

    def _is_excused(self, fired: Fired) -> bool:
        return any(at > fired.rule and waives(duty, fired.outcome) for at, duty in self._excuses)

    def penalty(self, rule: int) -> t.Penalty:
        return self.penalties[rule]

    def fine(self, usual: int, scene: Scene) -> int:
        """How many cards a penalty is for this player."""
        for test, rule in self._fines:
            if test(scene):
                return min(usual * rule.size, MAX_CARDS) if rule.multiplies else rule.size
        return usual

    def face_up(self, scene: Scene) -> tuple[Card, ...]:
        """The cards of this player's hand that everybody sees."""
        kinds = [kind for test, kind in self._face_up if test(scene)]
        held = scene.held or ()
        return tuple(c for c in held if any(is_kind(k, self.acts_as(c, None), c) for k in kinds))

    def despite_win(self, fired: Fired) -> bool:
        """Whether this effect happens even when it comes of a last card."""
        return despite_win(self.rules[fired.rule], fired.outcome)

    def outcomes(self, rule: int) -> tuple[t.Outcome, ...]:
        """All that a rule can lead to. Events point at one by its place here."""
        found = self.rules[rule]
        return found.then + found.otherwise if isinstance(found, t.When) else ()

    def lay(self, scene: Scene, declared: Card | None, named: Suit | None) -> Laid:
        """The scene's card as it will lie on the pile."""
        card, printed = scene.card, scene.printed
        assert card is not None and printed is not None
        follows = card
        if named is not None and self.names_suit(scene):
            follows = CARD[RANK[card], named]
        elif self._see_through and scene.pile and self.is_see_through(card, printed):
            follows = scene.pile[-1].follows_as
        if printed == card == follows and declared is None and named is None:
            return PLAIN[printed]
        return Laid(printed, card, follows, declared, named)

    def names_suit(self, scene: Scene) -> bool:
        return self.ruling(t.Plays, scene).names_suit

    def fire(
        self,
        trigger: type[t.Trigger],
        scene: Scene,
        is_meant: Callable[[t.Trigger], bool] | None = None,
    ) -> list[Fired]:
        """What the rules ask when this happens, oldest rule first.

        `is_meant` picks among the rules about words and gestures.
        """
        if is_meant is not None:
            return self._work_out(trigger, scene, is_meant)
        return [*Laws.ruling(self, trigger, scene).fired]

    def ruling(self, trigger: type[t.Trigger], scene: Scene) -> Ruling:
        """The same as `fire`, with all that follows from it."""
        key = trigger, scene.card, scene.printed
        bearing = self._bearings.get(key) or self._bearing_on(*key)
        answers = bearing.answers
        if answers is None:
            return Ruling.of(self._work_out(trigger, scene, None), scene)
        holding = 0
        if bearing.near:
            top = scene.pile[-1] if scene.pile else None
            holding = bearing.near_holding.get(top) or _near_holding(bearing, scene, top)
        for test in bearing.far:
            holding += holding + test(scene)
        ruling = answers.get(holding)
        if ruling is None:
            ruling = Ruling.of(self._work_out(trigger, scene, None), scene)
            if len(answers) < _MOST_ANSWERS:
                answers[holding] = ruling
        return ruling

    def _work_out(
        self, trigger: type[t.Trigger], scene: Scene, is_meant: Callable[[t.Trigger], bool] | None
    ) -> list[Fired]:
        fired, waivers = self._fire(trigger, scene, is_meant)
        for rule, outcome in tuple(fired) if self.has_mimics else ():
            if isinstance(outcome, t.Mimic) and (model := _model(outcome, scene)):
                as_model, _ = self._fire(trigger, replace(scene, card=model, printed=model), None)
                fired += [
                    one
                    for one in as_model
                    if one not in fired
                    and not isinstance(one.outcome, t.Mimic)
                    and not any(
                        at > max(rule, one.rule) and waives(waiver.outcome, one.outcome)
                        for at, waiver in waivers
                    )
                ]
                fired.sort(key=lambda one: one.rule)
        return fired

    def _fire(
        self, trigger: type[t.Trigger], scene: Scene, is_meant: Callable[[t.Trigger], bool] | None
    ) -> tuple[list[Fired], list[tuple[int, t.Waive]]]:
        """With the waivers that applied, each after its rule."""
        found: list[tuple[Fired, int]] = []
        waivers = []
        counted = None
        bearing = self._bearing_on(trigger, scene.card, scene.printed)
        for rule, test, when, cue, counts_phrases, is_a_pass, _ in bearing.reactions:
            if is_meant is not None and not is_meant(when.trigger):
                continue
            if is_a_pass and not scene.may_pass:
                continue
            if counts_phrases and counted is None:
                counted = {old.outcome for old, _ in found if self._asks_player_to_speak(old)}
                scene.owing = len(counted)
            for outcome in when.then if test(scene) else when.otherwise:
                if isinstance(outcome, t.Waive):
                    found = [old for old in found if not waives(outcome.outcome, old[0].outcome)]
                    waivers.append((rule, outcome))
                # A rule that repeats another applies once.
                elif not any(old.outcome == outcome and was == cue for old, was in found):
                    found.append((Fired(rule, outcome), cue))
        fired = [one for one, _ in found]
        if trigger is t.JumpsIn and (jump := self.jump_for(scene)) is not None:
            fired += [Fired(jump[0], duty) for duty in _jump_duties(jump[1])]
        if self._excuses:
            fired = [one for one in fired if not self._is_excused(one)]
        return fired, waivers

    def _asks_player_to_speak(self, fired: Fired) -> bool:
        duty = fired.outcome
        is_theirs = isinstance(duty, t.MustSay) and duty.who in ("you", "everyone")
        return is_theirs and not self._is_excused(fired)

    def _bearing_on(
        self, trigger: type[t.Trigger], card: Card | None, printed: Card | None
    ) -> _Bearing:
        key = trigger, card, printed
        if key not in self._bearings:
            reactions = [
                reaction
                for reaction in self._reactions
                if isinstance(cue := reaction.when.trigger, trigger)
                and (
                    not isinstance(cue, t.Plays)
                    or (card is not None and is_kind(cue.kind, card, printed or card))
                )
            ]
            tested = [one for one in reactions if one.when.condition is not None]
            near = [one.test for one in tested if one.is_near and card]
            far = [one.test for one in tested if not (one.is_near and card)]
            more_matters = trigger is t.JumpsIn or any(
                one.counts_phrases or one.passes or t.Mimic in map(type, self.outcomes(one.rule))
                for one in reactions
            )
            self._bearings[key] = _Bearing(reactions, near, far, {}, None if more_matters else {})
        return self._bearings[key]

    def outcomes_for(self, trigger: type[t.Trigger], card: Card | None) -> list[Fired] | None:
        """What fires for this printed card, or for none, in every scene. None if that varies."""
        acts_as = card and self.acts_as(card, None)
        bearing = self._bearing_on(trigger, acts_as, card)
        if bearing.near or bearing.far or bearing.answers is None or (card and self.is_wild(card)):
            return None
        return self.fire(trigger, Scene(acts_as, card, (), 1))

    def optional_words(self, scene: Scene) -> list[t.Phrases]:
        """Words that a rule lets come with this card, or with a draw if there is no card."""
        if not self._optional:
            return []
        return [words for rule, words in self._optional if _concerns(rule, scene)]

    def bans_broken(self, message: Message, scene: Scene) -> list[tuple[int, str]]:
        return self._bans.broken(message, scene, self.lore(scene))

    def lore(self, scene: Scene) -> Lore:
        names = map(scene.name_of, scene.order or range(scene.players))
        return Lore(tuple(names), tuple(text for texts in self.phrases for text in texts))


def _near_holding(bearing: _Bearing, scene: Scene, top: Laid | None) -> int:
    holding = 1
    for test in bearing.near:
        holding += holding + test(scene)
    if len(bearing.near_holding) < _MOST_ANSWERS:
        bearing.near_holding[top] = holding
    return holding


def passes(rule: t.Sentence) -> bool:
    """Whether it lets words or a gesture hand the turn on."""
    return (
        isinstance(rule, t.When)
        and isinstance(rule.trigger, t.Says | t.Does)
        and any(isinstance(outcome, t.TurnTo) for outcome in rule.then + rule.otherwise)
    )


def despite_win(rule: t.Sentence, outcome: t.Outcome) -> bool:
    """A race for the win does, and so do draws and points in a rule about a last card."""
    match outcome:
        case t.Race():
            return t.BarWin() in outcome.then
        case t.PickUp(who) if who not in _RIVALS:
            return False
        case t.PickUp() | t.Score() if isinstance(rule, t.When):
            return outcome in rule.then and _LAST_CARD in conjuncts(rule.condition)
    return False


def _model(mimic: t.Mimic, scene: Scene) -> Card | None:
    if mimic.rank is None:
        return scene.pile[-1].acts_as if scene.pile else None
    suit = SUIT[scene.card] if scene.card else None
    return suit and CARD[mimic.rank, suit]


def _jump_duties(rule: t.JumpIn) -> list[t.MustSay]:
    return [t.MustSay(t.Phrases((rule.words,)))] if rule.words else []


def _concerns(rule: t.Sentence, scene: Scene) -> bool:
    about = rule.trigger if isinstance(rule, t.When) else rule
    if scene.card is None or scene.printed is None:
        return isinstance(about, t.Draws)
    if isinstance(about, t.Plays | t.Fit | t.JumpIn | t.Parry):
        return is_kind(about.kind, scene.card, scene.printed)
    return isinstance(about, t.JumpsIn)


def gist(rule: t.Sentence) -> str:
    """Equal for rules that differ only in their penalties, or in letter case."""
    if isinstance(rule, _HAS_PENALTY):
        rule = replace(rule, penalty=t.Penalty())
    return repr(rule).casefold()


def _unrepealed(rules: tuple[t.Sentence, ...]) -> dict[int, t.Sentence]:
    kept: dict[int, t.Sentence] = {}
    for index, rule in enumerate(rules):
        if isinstance(rule, t.Repeal):
            kept = {at: old for at, old in kept.items() if gist(old) != gist(rule.rule)}
        else:
            kept[index] = rule
    return kept


@lru_cache(maxsize=2048)
def laws_of(sentences: tuple[str, ...]) -> Laws:
    """The laws of some rules in canonical text, oldest first."""
    return Laws(tuple(map(parse, sentences)))
