"""Taking an action from a program, with the checks that one from the wire gets."""

import msgspec
from msgspec.structs import replace

from mao.model import actions as a
from mao.model.cards import parse_card
from mao.model.errors import Malformed
from mao.views.view import View
from mao.workshop.commands import parse_command

Action = a.Play | a.Draw | a.Say | a.Gesture | a.Touch | a.Give | a.Call | a.Resume


def checked(action: Action | str, view: View) -> a.RoundAction:
    """A string is a command, such as "play 7h say hello"."""
    if isinstance(action, str):
        return parse_command(action, {one.name: one.seat for one in view.seats if not one.left})
    if not isinstance(action, Action):
        raise Malformed(f"{action!r} is neither an action nor a command.")
    try:
        sound = msgspec.convert(msgspec.to_builtins(action), type(action))
    except (msgspec.ValidationError, TypeError) as error:
        raise Malformed(f"{action!r} makes no sense: {error}") from None
    cards = {name: getattr(sound, name, None) for name in ("card", "declare")}
    return replace(sound, **{name: parse_card(card) for name, card in cards.items() if card})
