"""Playing Mau Mau or Mao Prime at a guided table, where the view says which cards fit."""

from collections.abc import Sequence
from random import Random
from typing import Final

from rig.seats import Seat, Ticket
from rig.sockets import Json

MOVES: Final = ("play", "draw")
ENDLESS: Final = {"rounds": 0}
_AT_ONCE: Final = {"ready": "ready", "briefing": "ready", "write": "skip_rule", "pick_up": "touch"}

_dice = Random(0)


def choose(fits: Sequence[str]) -> tuple[str | None, str]:
    """A card that fits, or None to draw; and a suit to wish for. The peer is played so too."""
    return _dice.choice(fits) if fits else None, _dice.choice("CDHS")


def is_in_turn(view: Json) -> bool:
    round = view["round"]
    is_live = view["phase"] == "round" and round["started"] and round["going_out"] is None
    return bool(is_live and round["turn"] == view["you"])


def move(view: Json) -> Json:
    round = view["round"]
    card, suit = choose(round["fits"])
    if card is None:
        return {"type": "draw", "seen": round["moment"], "words": view["draw_words"] or ""}
    play = {"type": "play", "card": card, "seen": round["moment"]}
    if "suit" in round["asks"].get(card, ()):
        play["suit"] = suit
    if view["game"] == "mao" and len(round["hand"]) == 1:
        play["words"] = "Mao"
    return play


def chore(view: Json) -> Json | None:
    """What the table waits for from this seat, between the moves."""
    if view["phase"] == "lobby":
        return {"type": "start"} if view["you"] == view["host"] else None
    for wait in view["waits"]:
        if wait["seat"] == view["you"] and wait["kind"] in _AT_ONCE:
            return {"type": _AT_ONCE[wait["kind"]]}
    return None


class Hasty(Seat):
    """Once it is told to go, it acts whenever it can."""

    def __init__(self, ticket: Ticket) -> None:
        super().__init__(ticket)
        self.is_going = False
        self.moves: list[str] = []  # the ids of those that were acknowledged

    def go(self) -> None:
        self.is_going = True
        self._go_on()

    def take_turn(self) -> None:
        self.act(move(self.view))

    def on_news(self, message: Json) -> None:
        self._go_on()

    def on_answer(self, request: Json, answer: Json) -> None:
        super().on_answer(request, answer)
        if request["action"]["type"] in MOVES:
            self.moves.append(request["id"])
        self._go_on()

    def _go_on(self) -> None:
        if self.unanswered or not self.is_going:
            return
        if is_in_turn(self.view):
            self.take_turn()
        elif action := chore(self.view):
            self.act(action)
