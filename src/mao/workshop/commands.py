"""Typed commands, such as `play JS as 7H say spade`, read as actions."""

import re
from collections.abc import Mapping
from typing import Final

from mao.model import actions as a
from mao.model.cards import parse_card, parse_suit
from mao.model.errors import Malformed

_PARTS: Final = {"play": ("as", "suit", "pick", "do"), "draw": ("do",)}
_WAYS: Final[dict[str, a.Direction]] = {"clockwise": 1, "counterclockwise": -1, "anticlockwise": -1}
_VERBS: Final = "play, draw, say, do, give, touch, call and resume"


class UnknownCommand(Malformed):
    """Not the shape of any command, as against a command with a bad card or suit in it."""


def parse_command(text: str, names: Mapping[str, int] | None = None) -> a.RoundAction:
    """With `names`, a player can be named as well as numbered."""
    action = _action(text, {name.lower(): seat for name, seat in (names or {}).items()})
    gestures = (action.name,) if isinstance(action, a.Gesture) else getattr(action, "gestures", ())
    if len(gestures) > a.MOST_GESTURES:
        raise Malformed(f"At most {a.MOST_GESTURES} gestures go with a move.")
    if any(len(name) > a.MAX_GESTURE for name in gestures):
        raise Malformed(f"A gesture is at most {a.MAX_GESTURE} characters long.")
    return action


def _action(text: str, seats: Mapping[str, int]) -> a.RoundAction:
    def seat_of(*words: str) -> int:
        name = " ".join(words)
        if name in seats:
            return seats[name]
        if seats and not name.isdecimal():
            raise Malformed(f"Nobody here is called {name!r}.")
        return parse_seat(name)

    # `say` takes the rest of the line, whatever words are in it.
    head, *said = re.split(r"(?:^|\s)say(?:\s|$)", text.strip(), maxsplit=1, flags=re.IGNORECASE)
    words = said[0].strip() if said else ""
    if len(words) > a.MAX_SPEECH:
        raise Malformed(f"A message is at most {a.MAX_SPEECH} characters long.")
    verb, *rest = head.lower().split() or ["say"]
    match verb, rest:
        case "say", [] if words:
            return a.Say(words)
        case "play", [card, *more]:
            parts = _parts(verb, more)
            return a.Play(
                parse_card(card),
                declare=parse_card(parts["as"][-1]) if parts["as"] else None,
                suit=parse_suit(parts["suit"][-1]) if parts["suit"] else None,
                pick=seat_of(parts["pick"][-1]) if parts["pick"] else None,
                words=words,
                gestures=tuple(parts["do"]),
            )
        case "draw", _:
            return a.Draw(words, tuple(_parts(verb, rest)["do"]))
        case "do", [_, *_] if not said:
            return a.Gesture(" ".join(rest))
        case "give", ["none"] if not said:
            return a.Give(None)
        case "give", [card] if not said:
            return a.Give(parse_card(card))
        case "give", [card, "to", *who] if who and not said:
            return a.Give(parse_card(card), seat_of(*who))
        case "touch", [] if not said:
            return a.Touch()
        case "call", [_, *_] if not said:
            return a.Call(seat_of(*rest))
        case "resume", [*who, way] if who and way in _WAYS and not said:
            return a.Resume(seat_of(*who), _WAYS[way])
    raise UnknownCommand(f"{text!r} is not a whole command. The commands are {_VERBS}.")


def parse_seat(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4):
        raise Malformed(f"{text!r} is not a seat. Seats count from 0.")
    return int(text)


def _parts(verb: str, words: list[str]) -> dict[str, list[str]]:
    """What follows each keyword, each time that it is used."""
    parts: dict[str, list[str]] = {keyword: [] for keyword in _PARTS[verb]}
    values: list[str] | None = None
    for word in words:
        if word in parts:
            values = parts[word]
            values.append("")
        elif values is None:
            raise UnknownCommand(f"After {verb}, expected {', '.join(parts)} or say, not {word!r}.")
        else:
            values[-1] = f"{values[-1]} {word}".strip()
    for keyword, values in parts.items():
        if "" in values:
            raise UnknownCommand(f"Something must follow {keyword!r}.")
    return parts
