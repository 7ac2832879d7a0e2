"""A claim in a few plain words, to follow "your rule" or "the table"."""

from typing import assert_never

from mao.language import tree as t
from mao.language.limits import MAX_TIMES
from mao.language.meaning import how_many, phrases_for
from mao.language.scene import Scene
from mao.language.vocabulary import their, write_who
from mao.language.words import number_name
from mao.model.cards import Card, card_sign
from mao.workshop.guessing.claims import Claim
from mao.workshop.guessing.conduct import Fact
from mao.workshop.narration import counted, so_often, told


def in_words(claim: Claim, scene: Scene) -> str:
    if not claim.holds and claim.fact.sort in ("fits", "jumps"):
        return "bars this card"
    if not claim.holds and claim.fact.sort == "ban":
        return "allows it"
    verb, _, rest = _doing(claim.fact, claim.outcome, scene).partition(" ")
    return f"{verb}s {rest}" if claim.holds else f"does not {verb} {rest}"


def _doing(fact: Fact, outcome: t.Outcome | None, scene: Scene) -> str:
    """It starts with a verb that takes a plain "s"."""
    who = _player(fact.seat, scene)
    match fact.sort:
        case "fits":
            return "allow this card"
        case "jumps":
            return f"allow this card{' as a turn' * bool(fact.what)}"
        case "lies":
            return f"count this card as {card_sign(Card(str(fact.what)))}"
        case "say" | "do" | "manner" | "effect":
            assert outcome is not None
            asked = _asking(outcome, scene) if fact.sort in ("say", "do") else None
            return asked or f"say that {told(outcome, t.Penalty(), scene)}"
        case "reverse":
            return "reverse the direction"
        case "turn":
            skipped = "player" if fact.amount == 2 else f"{number_name(fact.amount - 1)} players"
            return f"skip the next {skipped}" if fact.amount else "give you another turn"
        case "miss":
            return f"make {who} miss {counted(fact.amount, 'turn')}"
        case "challenge":
            debt = f"draw {counted(fact.amount)}" if fact.amount else "miss a turn"
            return f"make the next player answer or {debt}"
        case "pick up":
            return f"make {who} draw {counted(fact.amount)}"
        case "ban":
            return "forbid it"
        case "words draw":
            return "take it for a draw"
        case "fine":
            return f"make it {counted(fact.amount)}"
        case "face up":
            return f"show your {card_sign(Card(str(fact.what)))} to everybody"
        case "jokers":
            return f"put {counted(fact.amount, 'joker')} in the pack"
        case "honour":
            return "put you on your honour"
        case _:
            assert_never(fact.sort)


def _asking(duty: t.Outcome, scene: Scene) -> str | None:
    assert isinstance(duty, t.Duty)
    times, who = so_often(how_many(duty.times, scene, MAX_TIMES)), write_who(duty.who)
    if isinstance(duty, t.MustDo):
        return f"ask {who} to {duty.gesture if duty.who == 'you' else their(duty.gesture)}{times}"
    if isinstance(duty.words, t.PlayerName) or not (phrases := phrases_for(duty.words, scene)):
        return None
    # The other names of a suit go without saying.
    phrases = phrases if isinstance(duty.words, t.Phrases) else phrases[:1]
    quoted = " or ".join(f'"{phrase}"' for phrase in phrases)
    return f"ask {f'{who} ' * (duty.who != 'you')}for {quoted}{times}"


def _player(seat: int, scene: Scene) -> str:
    if seat < 2:
        return ("you", "the next player")[seat]
    return write_who("previous" if seat == scene.players - 1 else t.Along(seat))
