"""Showing what a rule means: cases where it applies, and near misses where it does not."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import DEFAULT_HONOUR_CALL
from mao.language.meaning import Scene, compile_test
from mao.model.cards import PACKS, RANK, SUIT, Card, card_sign, parse_card
from mao.workshop.narration import cost_of, outcomes_in, setting_of
from mao.workshop.situations import (
    Distance,
    Situations,
    cards_beneath,
    distance,
    is_of,
    kind_played,
)

STEPS: Final = 150
MOST_CARDS: Final = 8
NOTHING: Final = "this rule does not apply"

_HAPPENINGS: Final[dict[t.Trigger, tuple[str, str]]] = {
    t.Draws(): ("You draw on your turn", "A card or a penalty makes you pick up"),
    t.IsSkipped(): ("You are skipped", "You draw instead of playing"),
    t.IsPenalised(): ("You get a penalty", "You draw on your turn"),
    t.FailsToWin(): ("You lay your last card but miss a duty", "You lay your last card and win"),
}


class Example(NamedTuple):
    cards: tuple[Card, ...]  # the top of the pile, the played card last
    applies: bool
    text: str


def examples(rule: t.Rule, pack: int) -> tuple[Example, ...]:
    """Those that apply come first. No other rule is looked at, so none is given away."""
    match rule:
        case t.When():
            found = _when(rule, pack)
        case t.Fit():
            found = _fit(rule, pack)
        case t.Ban() | t.Allow():
            found = _speech(rule, pack)
        case t.Wild():
            found = _wild(rule, pack)
        case _:
            found = _plain(rule)
    return tuple(sorted(dict.fromkeys(found), key=lambda example: not example.applies))


class _Cases:
    """Scenes for one rule, which look like real play where they can."""

    def __init__(self, rule: t.Rule, pack: int, follows: bool = True) -> None:
        self.rule, self.kind, self.follows = rule, kind_played(rule), follows
        self.condition: t.Condition | None = getattr(rule, "condition", None)
        self.situations = Situations(rule, pack, copies=8)
        self.is_jump = isinstance(rule, t.When) and isinstance(rule.trigger, t.JumpsIn)
        self._shown: list[object] = []

    def find(self, of_kind: bool, holds: bool | None, near: Scene | None = None) -> Scene | None:
        if (not of_kind and self.kind in (None, t.Cards())) or (
            holds is False and self.condition is None
        ):
            return None
        gap = distance(None) if holds is None else distance(self.condition, holds)

        def needed(scene: Scene) -> int:
            is_wrong = self.kind is not None and is_of(self.kind, scene) != of_kind
            is_single = self.is_jump and scene.printed != scene.pile[-1].card
            return 3 * (is_wrong + is_single + self._is_stale(scene)) + gap(scene)

        scene = self.situations.find(needed, 4 * STEPS, near)
        if scene is not None:
            scene = self.situations.find(self._lifelike(needed), STEPS, scene) or scene
            self._shown.append(self._looks(scene))
        return scene

    def _lifelike(self, needed: Distance) -> Distance:
        def gap(scene: Scene) -> int:
            cards = scene.top_down()
            odd = [(RANK[a] == RANK[b]) == (SUIT[a] == SUIT[b]) for a, b in pairwise(cards)]
            if odd and not self.follows:
                odd[0] = RANK[cards[0]] == RANK[cards[1]] or SUIT[cards[0]] == SUIT[cards[1]]
            return 2 * needed(scene) + sum(odd[self.is_jump :])

        return gap

    def _is_stale(self, scene: Scene) -> bool:
        return self._looks(scene) in self._shown

    def _looks(self, scene: Scene) -> object:
        return self.cards(scene), setting_of(self.rule, scene)

    def cards(self, scene: Scene) -> tuple[Card, ...]:
        depth = cards_beneath(self.rule)
        beneath = [laid.card for laid in scene.pile[-depth:]] if depth else []
        return tuple(filter(None, (*beneath, scene.printed)))[-MOST_CARDS:]

    def example(self, scene: Scene, applies: bool, start: str, result: str) -> Example:
        text = f"{start}{setting_of(self.rule, scene)}: {result}."
        return Example(self.cards(scene), applies, text)

    def play(self, scene: Scene) -> str:
        assert scene.card is not None and scene.printed is not None
        guise = f" as {card_sign(scene.card)}" if scene.card != scene.printed else ""
        verb = "You jump in with" if self.is_jump else "You play"
        on = f" on {card_sign(scene.pile[-1].card)}" if cards_beneath(self.rule) else ""
        return f"{verb} {card_sign(scene.printed)}{guise}{on}"


def _when(rule: t.When, pack: int) -> Iterator[Example]:
    cases, holds = _Cases(rule, pack), compile_test(rule.condition)
    happening, unlike = _HAPPENINGS.get(rule.trigger, ("", ""))
    first = cases.find(True, True)
    near = cases.find(True, False, first)
    second = None if rule.otherwise else cases.find(True, True)
    for scene in filter(None, (first, second, near)):
        outcomes = rule.then if holds(scene) else rule.otherwise
        result = outcomes_in(outcomes, rule.penalty, scene) or NOTHING
        yield cases.example(scene, bool(outcomes), happening or cases.play(scene), result)
    if (other := cases.find(False, True, first)) is not None:
        yield cases.example(other, False, cases.play(other), NOTHING)
    elif near is None or rule.otherwise:
        unlike = unlike or ("You play a card in your turn" if cases.is_jump else "You draw a card")
        yield Example((), False, f"{unlike}: {NOTHING}.")


def _fit(rule: t.Fit, pack: int) -> Iterator[Example]:
    allows = rule.verdict in ("can", "exactly")
    cases, fires = _Cases(rule, pack, follows=not allows), rule.verdict != "only"
    barred = f"it does not fit{cost_of(rule.penalty)}"
    first = cases.find(True, fires)
    second = None if rule.verdict == "exactly" else cases.find(True, fires)
    for scene in filter(None, (first, second)):
        yield cases.example(scene, True, cases.play(scene), "it fits" if allows else barred)
    aside = f"this rule does not {'allow' if allows else 'stop'} it"
    cases.follows |= rule.verdict == "exactly"
    if (near := cases.find(True, not fires, first)) is not None:
        is_exact = rule.verdict == "exactly"
        yield cases.example(near, is_exact, cases.play(near), barred if is_exact else aside)
    if (other := cases.find(False, fires, first)) is not None:
        yield cases.example(other, False, cases.play(other), NOTHING)
    elif near is None or rule.verdict == "exactly":
        yield Example((), False, f"You draw instead of playing: {NOTHING}.")


def _speech(rule: t.Ban | t.Allow, pack: int) -> Iterator[Example]:
    cases = _Cases(rule, pack)
    is_ban = isinstance(rule, t.Ban)
    result = f"you get a penalty{cost_of(rule.penalty)}" if isinstance(rule, t.Ban) else ""
    match rule.speech:
        case t.Phrases(texts):
            said = [f'You say "{texts[0]}"', f'You say "oh, {texts[-1]}, I see"']
            unlike = "Another rule asks you for those very words" if is_ban else "You say more"
        case t.Question():
            said = ['You say "whose turn is it"', 'You say "really?"']
            unlike = 'You say "what a hand"'
        case t.Talk():
            said = ['You say "nice one"', 'You say "hurry up"']
            unlike = "You say only what a rule asks of you"
    first = cases.find(True, True)
    for start in said:
        if first is not None:
            yield cases.example(first, True, start, result or "no earlier ban is broken")
    if (near := cases.find(True, False, first)) is not None:
        yield cases.example(near, False, said[0], NOTHING)
    yield Example((), False, f"{unlike}: {NOTHING}.")


def _wild(rule: t.Wild, pack: int) -> Iterator[Example]:
    cases = _Cases(rule, pack, follows=False)
    first = cases.find(True, None)
    for scene in filter(None, (first, cases.find(True, None))):
        top = scene.pile[-1].card
        guise = next(c for c in PACKS[pack][2:] if SUIT[c] == SUIT[top] and c != top)
        start = f"{cases.play(scene)} on {card_sign(top)} and declare {card_sign(guise)}"
        text = f"{start}: it acts and is followed as that card."
        yield Example((top, *cases.cards(scene)), True, text)
    if (other := cases.find(False, None, first)) is not None:
        text = f"{cases.play(other)}: it stands only for itself."
        yield Example(cases.cards(other), False, text)
    else:
        yield Example((), False, "You declare a card that does not fit: it is a bad card.")


def _plain(rule: t.Rule) -> Iterator[Example]:
    """The rules that no card sets off."""
    match rule:
        case t.JumpIn(words, takes_turn):
            saying = f' and say "{words}"' if words else ""
            after = "play goes on from you" if takes_turn else "the turn stays where it is"
            for top, card in (("9H", "9H"), ("KC", "KC"), ("9H", "9D")):
                cards = parse_card(top), parse_card(card)
                start = f"Out of turn, you lay {card_sign(cards[1])} on {card_sign(cards[0])}"
                end = f"{saying}: it stands, and {after}" if top == card else ": it is no twin"
                yield Example(cards, top == card, f"{start}{end}.")
        case t.Excuse(duty):
            scene = Scene(None, None, (), 0)
            asked = outcomes_in((t.Waive(replace(duty, who="you")),), t.Penalty(), scene)
            yield Example((), True, f"An earlier rule asks for it: {asked}.")
            yield Example((), False, "A later rule asks for it again: you owe it.")
        case t.SayToDraw(words):
            yield Example((), True, f'You say "{words}" in your turn: you draw.')
            yield Example((), True, f'You say "{words}" out of turn: it is a draw out of turn.')
            yield Example((), False, f'A rule asks you to say "{words}": you draw nothing.')
        case t.Honour(_, penalty):
            call = penalty.call or DEFAULT_HONOUR_CALL
            cost = cost_of(replace(penalty, call=None))
            text = f'You break it, somebody calls "{call}" and you accept: a penalty{cost}.'
            yield Example((), True, text)
            yield Example((), True, "You dispute the call: another player settles it.")
            yield Example((), False, "Nobody calls it: the table cannot judge this by itself.")
