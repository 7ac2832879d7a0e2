"""The events of one tried move, in plain words."""

from collections.abc import Iterator, Sequence
from typing import Final

from mao.engine.races import terms_of
from mao.engine.step import Step
from mao.language import tree as t
from mao.language.meaning import cards_of
from mao.language.printer import write_kind
from mao.model import events as e
from mao.model.cards import SUIT, SUIT_NAMES, Laid, card_sign
from mao.model.records import Debt, Duty, Note
from mao.model.state import Round
from mao.workshop.narration import counted, heading, quoted, race, so_often

NAMES: Final = ("You", "West", "North", "East")  # clockwise

_WORD_WITH: Final = {"start": "that starts with", "inside": "that has", "end": "that ends in"}
_IRREGULAR: Final = {"are": "is", "miss": "misses"}


def does(seat: int, deed: str) -> str:
    """The verb agrees with the player: you draw, but West draws."""
    verb, _, rest = deed.partition(" ")
    if seat and verb not in ("must", "will"):
        verb = _IRREGULAR.get(verb, f"{verb}s")
    return f"{NAMES[seat]} {verb} {rest}".strip()


def _whom(seat: int) -> str:
    return NAMES[seat] if seat else "you"


def commentary(step: Step, before: Round, met: Sequence[int]) -> list[str]:
    """`met` are the duties that the move's own words saw to."""
    lines = [line for event in _merged(step.events) for line in _told(step, event, before, met)]
    lines += _memory(before.notes, step.round.notes)
    if step.state.phase == "round" and any(isinstance(one, e.TurnPassed) for one in step.events):
        turn, debt = step.round.turn, step.round.debt
        lines.append(f"It is {f'{NAMES[turn]}’s' if turn else 'your'} turn")
        lines += [does(turn, _challenge(step, debt))] if debt else []
    return [f"{line[0].upper()}{line[1:]}." for line in lines]


def _merged(events: Sequence[e.Event]) -> list[e.Event]:
    """Cards drawn one by one are told as one draw."""
    merged: list[e.Event] = []
    for event in events:
        match merged[-1:], event:
            case [e.Drew(seat, cards, True)], e.Drew(same, more, True) if seat == same:
                merged[-1] = e.Drew(seat, cards + more, True)
            case _:
                merged.append(event)
    return merged


def _told(step: Step, event: e.Event, before: Round, met: Sequence[int]) -> Iterator[str]:
    match event:
        case e.Played(_, laid):
            yield from _lies(laid)
        case e.Relaid(pile):
            yield from _lies(pile[-1])
        case e.Owed(duty):
            yield does(duty.seat, f"must {_deed(duty)}") + ", and did" * (duty.id in met)
        case e.Drew(seat, cards, forced):
            verb = "pick up" if forced else "draw"
            yield does(seat, f"{verb} {counted(len(cards))}" if cards else "miss the turn")
        case e.TookFromPile(seat, cards):
            yield does(seat, f"take {', '.join(map(card_sign, cards))} from the pile")
        case e.Given(gift) if gift.to is not None:
            yield does(gift.giver, f"give a card to {_whom(gift.to)}")
        case e.Discarded(seat):
            yield does(seat, "discard a card")
        case e.HandsMoved(moves):
            yield from (does(to, f"get the hand that {_whom(old)} held") for old, to in moves)
        case e.Penalised(seat, charge, cards):
            yield does(seat, f'get a penalty of {counted(len(cards))}: "{charge.call}"')
        case e.Scored(seat, points):
            yield does(seat, f"{'gain' if points > 0 else 'lose'} {counted(abs(points), 'point')}")
        case e.MissesChanged(misses):
            for seat, turns in misses.items():
                if turns > before.misses.get(seat, 0):
                    yield does(seat, f"will miss {counted(turns, 'turn')}")
        case e.TurnPassed():
            yield from [f"Play now goes {heading(event.direction == 1)}"] * event.reversed
            yield from (does(seat, "are skipped") for seat in event.skipped)
            if event.skips_waiting:
                yield f"After this turn, play skips {counted(event.skips_waiting, 'player')}"
        case e.HurryChanged(hurry) if hurry is not None:
            yield f"The next move must come within {counted(hurry.due // 1000, 'second')}"
        case e.RacesChanged((*_, newest)) if not newest.reacted:
            terms, scene = terms_of(step.laws, newest), step.scene(newest.seat)
            prize = race(terms, step.laws.penalty(newest.rule), scene)
            # It is told as the rule has it, to the player who set it off.
            yield from [f"For {NAMES[newest.seat]}: " * bool(newest.seat) + prize] * bool(prize)
        case e.GoingOutChanged(None):
            yield "The last card does not win"
        case e.CutShort():
            yield "The round ends at once"
        case e.Won(result):
            yield does(result.winner, "win the round") + ", with the score doubled" * result.doubled
        case e.OrderBegan():
            yield "A point of order begins"
        case e.OrderEnded():
            yield "The point of order is over"


def _lies(laid: Laid) -> Iterator[str]:
    if laid.acts_as != laid.card:
        yield f"It counts as {card_sign(laid.acts_as)}"
    suit = SUIT[laid.follows_as]
    if laid.named is not None and suit == laid.named:
        yield f"The suit to follow is {SUIT_NAMES[laid.named]}"
    elif laid.follows_as != laid.acts_as:
        yield f"The next card must follow {card_sign(laid.follows_as)}"


def _deed(duty: Duty) -> str:
    new = "new " * (duty.fresh_for is not None)
    if duty.gesture:
        deed = duty.gesture
    elif duty.phrases:
        deed = f"say {quoted(duty.phrases)}"
    elif duty.letters and duty.place:
        deed = f'say a {new}word {_WORD_WITH[duty.place]} "{duty.letters}"'
    else:
        call = duty.charge.call
        return (
            call.removeprefix("Failure to ") if call.startswith("Failure to ") else "name something"
        )
    return deed + so_often(duty.times) + " first" * (duty.ahead_of is not None)


def _challenge(step: Step, debt: Debt) -> str:
    challenges = [one for one in step.laws.outcomes(debt.rule) if isinstance(one, t.Challenge)]
    kinds = [one.answer for one in challenges if cards_of(one.answer) == debt.answers]
    cost = f"draw {counted(debt.cards)}" if debt.cards else f"miss {counted(debt.turns, 'turn')}"
    return f"must {f'play {write_kind(kinds[0])}' if kinds else 'answer'} or {cost}"


def _memory(before: tuple[Note, ...], after: tuple[Note, ...]) -> Iterator[str]:
    old = {(note.name, note.seat): note for note in before}
    for note in after:
        was = old.pop((note.name, note.seat), None)
        if note.card is None:
            yield from [f'"{note.name}" is now at {note.value}{_for(note)}'] * (note != was)
        elif was is None or was.card != note.card:
            yield f'"{note.name}" begins{_for(note)}'
    for note in old.values():
        yield f'"{note.name}" is {"over" if note.card else "back at 0"}{_for(note)}'


def _for(note: Note) -> str:
    return "" if note.seat is None else f" for {_whom(note.seat)}"
