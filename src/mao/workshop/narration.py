"""What a rule asks in one particular case, in plain words, with its numbers worked out."""

from typing import Final, assert_never

from mao.engine.happenings import MOST_POINTS
from mao.language import tree as t
from mao.language.limits import MAX_CARDS, MAX_SKIPS, MAX_TIMES
from mao.language.meaning import how_many, measure, phrases_for
from mao.language.orders import write_gift, write_words
from mao.language.printer import write_kind
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.language.vocabulary import FIRST, their, write_who
from mao.language.words import number_name

_ALL_WAIVED: Final = {
    "effects": "no earlier rule has any effect",
    "duties": "no earlier rule's words or gestures are owed",
    "words": "no earlier rule's words are owed",
}
# What is said of each when a rule switches it off.
_WAIVED: Final[dict[type, str]] = {
    t.Reverse: "no earlier rule reverses play",
    t.Head: "no earlier rule sets the direction",
    t.Skip: "no earlier rule skips anybody",
    t.GoAgain: "no earlier rule lets you go again",
    t.TurnTo: "no earlier rule says who goes next",
    t.Hurry: "no earlier rule hurries the next player",
    t.Challenge: "no earlier rule makes a challenge",
    t.NameSuit: "no earlier rule lets you name a suit",
    t.PickUp: "no earlier rule makes anybody pick up",
    t.DrawUntil: "no earlier rule makes anybody keep drawing",
    t.MissTurn: "no earlier rule costs anybody a turn",
    t.SwapHands: "no earlier rule swaps hands",
    t.PassHands: "no earlier rule passes hands round",
    t.Give: "no earlier rule makes anybody hand cards over",
    t.Redraw: "no earlier rule gives anybody a new hand",
    t.Score: "no earlier rule changes the score",
    t.EndRound: "no earlier rule ends the round",
    t.Race: "no earlier rule starts a race",
}


def counted(count: int, noun: str = "card") -> str:
    return f"{number_name(count)} {noun}{'s' * (abs(count) != 1)}"


def so_often(times: int) -> str:
    return "" if times == 1 else " twice" if times == 2 else f" {number_name(times)} times"


def quoted(phrases: tuple[str, ...]) -> str:
    shown = [f'"{text}"' for text in phrases[:4]]
    return " or ".join(shown + ["the like"] * (len(phrases) > len(shown)))


def heading(clockwise: bool) -> str:
    return "clockwise" if clockwise else "anticlockwise"


def cost_of(penalty: t.Penalty, scene: Scene) -> str:
    """The author's own size and words, in brackets, if they gave any."""
    count = max(1, how_many(penalty.cards, scene, MAX_CARDS))
    size = f"up to {counted(count)} in hand" if penalty.fills_hand else counted(count) * (count > 1)
    parts = ", ".join(filter(None, (size, penalty.call and f'"{penalty.call}"')))
    return f" ({parts})" if parts else ""


def told(outcome: t.Outcome, penalty: t.Penalty, scene: Scene) -> str:
    """Nothing, if it comes to nothing here."""
    if isinstance(outcome, t.Duty):
        deed, cost = _duty(outcome, scene), cost_of(penalty, scene)
        return deed and _must(outcome.who, deed) + (cost and f", or pay the penalty{cost}")
    if isinstance(outcome, t.TurnEffect):
        return _turn_effect(outcome, scene)
    if isinstance(outcome, t.TableEffect):
        return _table_effect(outcome, penalty, scene)
    if isinstance(outcome, t.Memory):
        return _memory(outcome, scene)
    match outcome:
        case t.TakePenalty(who):
            return _must(who, f"take a penalty{cost_of(penalty, scene)}")
        case t.BarWin():
            return "you do not win" * (scene.hand == 0)
        case t.DoubleScore():
            return "the win scores double" * (scene.hand == 0)
        case t.Mimic(rank):
            model = write_kind(t.Cards((rank,))) if rank else "the card beneath it"
            return f"it sets off whatever {model} would"
        case t.Waive(waived):
            return waiver(waived)
        case _:
            assert_never(outcome)


def waiver(waived: t.Duty | t.Effect | t.All) -> str:
    if isinstance(waived, t.MustSay):
        return f"no earlier rule makes anybody {_speak(waived.words)}"
    if isinstance(waived, t.MustDo):
        return f"no earlier rule makes anybody {their(waived.gesture)}"
    return _ALL_WAIVED[waived.sort] if isinstance(waived, t.All) else _WAIVED[type(waived)]


def race(terms: t.Race, penalty: t.Penalty, scene: Scene) -> str:
    reaction = terms.reaction
    deed = their(reaction) if isinstance(reaction, str) else f"say {quoted(reaction.texts)}"
    prizes = " and ".join(filter(None, (told(one, penalty, scene) for one in terms.then)))
    unless = " (unless it is you)" * terms.unless_you
    return prizes and f"once somebody is {terms.place} to {deed}{unless}, {prizes}"


def _for(who: t.Who | None) -> str:
    return "" if who is None else f" for {write_who(who)}"


def _must(who: t.Who, deed: str) -> str:
    return f"{write_who(who)} must {deed}"


def _speak(words: t.Words) -> str:
    return f"say {write_words(words, True)}"


def _duty(duty: t.Duty, scene: Scene) -> str:
    times = how_many(duty.times, scene, MAX_TIMES)
    if isinstance(duty, t.MustDo):
        deed = duty.gesture if duty.who == "you" else their(duty.gesture)
    elif isinstance(duty.words, t.WordWith | t.Something | t.Fresh | t.PlayerName):
        deed = _speak(duty.words)
    else:
        phrases = phrases_for(duty.words, scene)
        deed = f"say {quoted(phrases)}" if phrases else ""
    within = f" within {counted(duty.seconds, 'second')}" if duty.seconds else ""
    first = FIRST * (isinstance(duty, t.MustSay) and duty.first)
    return f"{deed}{so_often(times)}{within}{first}" if deed and times else ""


def _turn_effect(effect: t.TurnEffect, scene: Scene) -> str:
    match effect:
        case t.Reverse():
            return "play changes direction"
        case t.Head(clockwise):
            return f"play goes {heading(clockwise)}"
        case t.Skip(players):
            count = how_many(players, scene, MAX_SKIPS)
            whom = "player is" if count == 1 else f"{number_name(count)} players are"
            return f"the next {whom} skipped" * (count > 0)
        case t.GoAgain():
            return (
                "you go again"
                if scene.card or scene.turns or len(scene.pile) > 1
                else "you go next"
            )
        case t.TurnTo(who):
            return f"the turn goes to {write_who(who)}"
        case t.Hurry(seconds):
            return f"whoever goes next has {counted(seconds, 'second')}"
        case t.Challenge(answer, count, adds_up):
            debt = f"draw {counted(count)}" if count else "miss a turn"
            more = ", on top of any already owed" * adds_up
            return _must("next", f"answer with {write_kind(answer)} or {debt}{more}")
        case t.NameSuit():
            return "you may name the suit to follow"
        case _:
            assert_never(effect)


def _table_effect(effect: t.TableEffect, penalty: t.Penalty, scene: Scene) -> str:
    match effect:
        case t.PickUp(who, amount, from_pile):
            count = how_many(amount, scene, MAX_CARDS)
            deed = f"draw {counted(count)}"
            if from_pile:
                deed = f"take {'up to ' * (count > 1)}{counted(count)} from under the top card"
            return _must(who, deed) * (count > 0)
        case t.DrawUntil(who, _, int(hand)):
            is_full = who == "you" and scene.hand >= hand
            return _must(who, f"draw up to {counted(hand)} in hand") * (not is_full)
        case t.DrawUntil(who, kind):
            return _must(
                who, f"draw until {f'{write_kind(kind)} comes' if kind else 'a card fits'}"
            )
        case t.MissTurn(who, turns):
            return _must(who, f"miss {counted(turns, 'turn')}")
        case t.SwapHands(other, by):
            return _must(by, f"swap hands with {write_who(other)}")
        case t.PassHands(side):
            way = "towards a player of your choice" if side == "chosen" else f"to the {side}"
            return _must("everyone", f"pass their hand {way}")
        case t.Give(who):
            return _must(who, write_gift(effect))
        case t.Redraw(who):
            return _must(who, "discard the hand and draw as many cards")
        case t.Score(who, amount):
            points = max(-MOST_POINTS, min(measure(amount, scene) or 0, MOST_POINTS))
            verb = ("gain" if points > 0 else "lose") + "s" * (who != "you")
            return f"{write_who(who)} {verb} {counted(abs(points), 'point')}" * (points != 0)
        case t.EndRound(who):
            wins = f"{write_who(who)} win{'s' * (who != 'you')} it"
            return f"the round ends, and {wins}" * bool(
                Seating.of(scene).seats(who) or who == "chosen" or who == "reactor"
            )
        case t.Race():
            return race(effect, penalty, scene)
        case _:
            assert_never(effect)


def _memory(memory: t.Memory, scene: Scene) -> str:
    match memory:
        case t.Begin(state, lasts, unit, who):
            length = f", and lasts {counted(lasts, unit.removesuffix('s'))}" * (lasts > 0)
            return f'"{state}" begins{_for(who)}{length}'
        case t.End(name, who):
            return f'"{name}" is over{_for(who)}' * (scene.note(name) is not None)
        case t.Count(counter, by, who):
            step = measure(by, scene) or 0
            way = "up" if step > 0 else "down"
            return f'"{counter}" goes {way} by {abs(step)}{_for(who)}' * (step != 0)
        case _:
            assert_never(memory)
