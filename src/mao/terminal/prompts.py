"""What the table is waiting for, and what this player can do about it."""

from msgspec import Struct
from msgspec.structs import replace

from mao.terminal.lines import Face, Line, does, line, listed, some, who, whose
from mao.views.view import UNMARKED, GiftView, ProposalView, RoundView, View, WaitKind


class Offer(Struct, frozen=True):
    label: str
    command: str  # what is in capitals is for the player to fill in


class Prompt(Struct, frozen=True):
    line: Line
    offers: tuple[Offer, ...] = ()
    is_yours: bool = False  # the table waits for this player
    is_routine: bool = False  # the first offer is the usual answer, and costs nothing
    ends: int | None = None


def prompt(view: View) -> Prompt:
    if view.halted:
        return Prompt(line("The table cannot be saved just now, so play stands still."))
    round = round_of(view)
    asked = _in_round(view, round) if round else _between_rounds(view)
    others = [wait for wait in view.waits if not view.seats[wait.seat].bot]
    if view.you == view.host and others and not asked.is_yours:
        asked = replace(asked, offers=(*asked.offers, Offer("Move on", "move on")))
    for claim in view.claims[:1]:
        seat, number = view.seats[claim.seat].name, claim.number
        asks = f" Somebody who was shown the number {number} asks for {seat}’s seat back."
        answers = Offer("Hand it back", f"hand back {number}"), Offer("Refuse", f"refuse {number}")
        asked = replace(asked, line=line(asked.line, asks), offers=asked.offers + answers)
    return asked


def round_of(view: View) -> RoundView | None:
    """The round that is being played."""
    return view.round if view.phase == "round" else None


def is_dealt_in(view: View) -> bool:
    return (round := round_of(view)) is not None and view.you in round.order


def gift_owed(view: View) -> GiftView | None:
    round = round_of(view)
    gifts = round.gifts if round else ()
    return next((gift for gift in gifts if gift.giver == view.you and not gift.chosen), None)


def to_approve(view: View) -> list[ProposalView]:
    return [p for p in view.proposals if p.stage == "approving" and p.approver == view.you]


def end_of_order(view: View) -> str:
    is_stated = view.procedure.point_of_order == "stated"
    return "resume NAME DIRECTION" if is_stated else "end point of order"


def _awaited(view: View, kind: WaitKind) -> list[int]:
    return [wait.seat for wait in view.waits if wait.kind == kind]


def _yours(text: str | Line, *offers: Offer) -> Prompt:
    return Prompt(line(text), offers, is_yours=True, is_routine=True)


def _waiting(view: View, seats: list[int], doing: str) -> Prompt:
    return Prompt(line("Waiting for ", listed(who(view, seat) for seat in seats), f" to {doing}."))


def _between_rounds(view: View) -> Prompt:
    if view.phase == "lobby":
        return _lobby(view)
    if view.phase == "over":
        return _over(view)
    if view.you in _awaited(view, "write"):
        return _yours(
            f"Add a {'secret ' * view.procedure.secret_rules}rule.",
            Offer("Write a rule", "rule YOUR WORDS"),
            Offer("Take a made-up one", "take"),
            Offer("Add none", "skip"),
        )
    if waiting := to_approve(view):
        asked = line("Is ", whose(view, waiting[0].author), " rule clear, fair and consistent?")
        return _yours(asked, Offer("Approve", "approve"), Offer("Send back", "send back REMARK"))
    if view.you in _awaited(view, "briefing"):
        return _yours("You deal, so you are shown the rules.", Offer("I know them", "ready"))
    if view.you in _awaited(view, "ready"):
        return _yours("Ready for the next round?", Offer("Next round", "ready"))
    doings: dict[WaitKind, str] = {
        "write": "write a rule",
        "approve": "look over a rule",
        "briefing": "read the rules",
        "ready": "get ready",
    }
    for kind, doing in doings.items():
        if seats := _awaited(view, kind):
            return _waiting(view, seats, doing)
    return Prompt(line("Waiting for the deal."))


def _lobby(view: View) -> Prompt:
    if view.you != view.host:
        return _waiting(view, [view.host], "start the game")
    seated = sum(not seat.left for seat in view.seats)
    offers = [Offer("Add a bot", "add bot")] * (seated < view.procedure.max_players)
    offers += Offer("Options", "set OPTION VALUE"), Offer("Who deals", "dealer NAME")
    if (lacking := view.procedure.min_players - seated) > 0:
        return _yours(f"It takes {some(lacking, 'more player')}. A bot will do.", *offers)
    return _yours("You are the host. Start when you like.", Offer("Start", "start"), *offers)


def _over(view: View) -> Prompt:
    if view.you != view.host:
        return Prompt(line("The match is over. ", does(view, view.host, "can start another.")))
    reveal = [Offer("Reveal the rules", "stop")] * view.can_reveal
    if view.puzzle is None:
        return _yours("The match is over.", Offer("Play again", "again"), *reveal, _QUIT)
    if reveal:
        return _yours("Any last guesses?", Offer("Guess a rule", "guess YOUR WORDS"), *reveal)
    over = f"The puzzle is over. Its code is {view.puzzle.code}."
    return _yours(over, Offer("How I did", "notebook"), _QUIT)


_QUIT = Offer("Quit", "quit")


def _in_round(view: View, round: RoundView) -> Prompt:
    asked = _accusation(view, round) or _stoppage(view, round) or _turn(view, round)
    if view.you is None:
        return asked
    if view.you not in round.order:
        return replace(asked, line=line(asked.line, " You will be dealt in next round."))
    if view.seats[view.you].stood_in:
        back = Offer("Take it back", "ready")
        return Prompt(line("A bot is playing your hand."), (back,), asked.is_yours, True)
    if round.hand is None:  # offered whenever it lies face down, whatever it would cost
        return replace(asked, offers=(*asked.offers, Offer("Pick up my cards", "touch")))
    return asked


def _accusation(view: View, round: RoundView) -> Prompt | None:
    if (call := round.accusation) is None or view.you is None:
        return None
    charge = line(does(view, call.accuser, "accuses "), who(view, call.accused), f": {call.call}.")
    if call.judge == view.you:
        verdicts = Offer("Guilty", "guilty"), Offer("Not guilty", "not guilty")
        return Prompt(line(charge, " You judge."), verdicts, is_yours=True)
    if call.judge is None and call.accused == view.you:
        return Prompt(charge, (Offer("Accept", "accept"), Offer("Dispute", "dispute")), True)
    return None


def _stoppage(view: View, round: RoundView) -> Prompt | None:
    if not round.started:
        if view.dealer == view.you:
            return _yours("You deal. Pick up your cards to start.")
        return Prompt(line("The cards are dealt. ", does(view, view.dealer, "is the dealer.")))
    if (caller := round.point_of_order) is not None:
        end = Offer("End it", end_of_order(view))
        is_yours = caller == view.you
        return Prompt(line(whose(view, caller), " point of order."), (end,) * is_yours, is_yours)
    if gift := gift_owed(view):
        to = () if gift.to is None else (" to ", who(view, gift.to))
        deed = "discard" if gift.to == view.you else line("hand over", to)
        decline = (Offer("No, thanks", "give none"),) * gift.optional
        return Prompt(line("Choose a card to ", deed, "."), decline, True, ends=round.gifts_due)
    if round.gifts:
        return Prompt(line("Cards are changing hands."), ends=round.gifts_due)
    if round.going_out is not None:
        out = does(view, round.going_out, "has no cards left. The win does not stand yet.")
        return Prompt(out, ends=round.win_stands)
    return None


def _turn(view: View, round: RoundView) -> Prompt:
    if round.turn == UNMARKED:
        return Prompt(line("This table does not show whose turn it is."), ends=round.turn_ends)
    text = line(whose(view, round.turn), " turn.")
    if round.drawn:
        text = line(text, " Play the ", Face(round.drawn), ", or draw to keep it.")
    elif round.debt and round.turn == view.you:
        cost = f"draw {round.debt.cards}" if round.debt.cards else "draw to miss the turn"
        text = line(text, f" Answer it, or {cost}.")
    return Prompt(text, is_yours=round.turn == view.you, ends=round.turn_ends)
