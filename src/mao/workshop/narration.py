"""What a rule does in one particular case, in plain words."""

from collections.abc import Sequence
from typing import Final

from mao.language import tree as t
from mao.language.meaning import Scene, phrases_for
from mao.language.printer import write_kind
from mao.language.vocabulary import PLAYERS
from mao.language.words import number_name
from mao.model.cards import card_sign
from mao.workshop.situations import cards_beneath, parts_of

_SIMPLE: Final[dict[type, tuple[str, str]]] = {
    t.Reverse: ("play changes direction", "play does not change direction"),
    t.GoAgain: ("you go again", "you do not go again"),
    t.NameSuit: ("you may name the suit to follow", "you may not name a suit"),
    t.DoubleScore: ("if it wins the round, the score is doubled", ""),
    t.Skip: ("the next player is skipped", "nobody is skipped"),
}


def cards(count: t.Amount) -> str:
    if not isinstance(count, int):
        return "that many cards"
    return f"{number_name(count)} card{'s' * (count != 1)}"


def cost_of(penalty: t.Penalty) -> str:
    """The author's own size and words, in brackets, if they gave any."""
    size = cards(penalty.cards) if penalty.cards != 1 else ""
    if penalty.fills_hand:
        size = f"up to {cards(penalty.cards)} in hand"
    parts = ", ".join(filter(None, (size, penalty.call and f'"{penalty.call}"')))
    return f" ({parts})" if parts else ""


def setting_of(rule: t.Rule, scene: Scene) -> str:
    """Whatever the rule looks at that the cards shown do not tell."""
    sorts, notes = set(map(type, parts_of(rule))), []
    if scene.card is None and cards_beneath(rule):
        notes.append(f"with {card_sign(scene.pile[-1].card)} on top")
    if t.HandSize in sorts:
        if scene.card is None:
            notes.append(f"holding {cards(scene.hand)}")
        else:
            notes.append(f"leaving you {cards(scene.hand)}" if scene.hand else "as your last card")
    if t.Going in sorts:
        notes.append(f"while play goes {'' if scene.direction == 1 else 'anti'}clockwise")
    if t.InPointOfOrder in sorts:
        notes.append(f"{'inside' if scene.in_point_of_order else 'outside'} a point of order")
    return "".join(f", {note}" for note in notes)


def outcomes_in(outcomes: Sequence[t.Outcome], penalty: t.Penalty, scene: Scene) -> str:
    text = ", and ".join(_outcome(outcome, penalty, scene) for outcome in outcomes)
    if penalty != t.Penalty() and any(isinstance(outcome, t.Duty) for outcome in outcomes):
        text += f", or pay the penalty{cost_of(penalty)}"
    return text


def _outcome(outcome: t.Outcome, penalty: t.Penalty, scene: Scene) -> str:
    is_waived = isinstance(outcome, t.Waive)
    core = outcome.outcome if isinstance(outcome, t.Waive) else outcome
    if (
        isinstance(core, t.Skip)
        and isinstance(core.players, int)
        and core.players > 1
        and not is_waived
    ):
        return f"the next {number_name(core.players)} players are skipped"
    if type(core) in _SIMPLE:
        return _SIMPLE[type(core)][is_waived]
    who: t.Who = "you"
    match core:
        case t.MustSay(words, who, times):
            phrases = " or ".join(f'"{text}"' for text in phrases_for(words, scene))
            deed = f"say {phrases or 'it'}{_times(times)}"
        case t.MustDo(gesture, who, times):
            deed = f"{gesture}{_times(times)}"
        case t.PickUp(who, count):
            deed = f"draw {cards(count)}"
        case t.Challenge(answer, count, adds_up):
            debt = f"draw {cards(count)}" if count else "miss a turn"
            more = ", on top of any already owed" * (adds_up and count > 0)
            who, deed = "next", f"answer with {write_kind(answer)} or {debt}{more}"
        case t.SwapHands(other):
            deed = f"swap hands with {PLAYERS[other]}"
        case t.PassHands(side):
            who, deed = "everyone", f"pass their hand to the {side}"
        case _:
            return f"you get a penalty{cost_of(penalty)}"
    return f"{PLAYERS[who]} {'need not' if is_waived else 'must'} {deed}"


def _times(times: t.Amount) -> str:
    if not isinstance(times, int):
        return " that many times"
    return "" if times == 1 else " twice" if times == 2 else f" {number_name(times)} times"
