"""Notices as sentences."""

from collections.abc import Iterable
from typing import Final, assert_never

from mao.model.actions import OptionValue
from mao.model.cards import SUIT_NAMES
from mao.model.deeds import Deed
from mao.terminal.lines import (
    Face,
    Line,
    Toned,
    does,
    faces,
    line,
    listed,
    named,
    some,
    toned,
    way,
    who,
    whose,
)
from mao.views import notices as n
from mao.views.view import View

_COMINGS: Final = {
    "joined": "sits down",
    "left": "leaves",
    "host": "is now the host",
    "stood_in": "has a bot standing in",
    "back": "is back",
    "handed_back": "has the seat handed back by the host",
}
_DEEDS: Final = {
    "draw": "drew",
    "touch": "touched the cards",
    "delay": "let the clock run out",
    "call": "called a penalty",
    "penalty": "took a penalty",
    "honour": "lost a call of honour",
    "turn": "got the turn",
}


def story(notices: Iterable[n.Notice], view: View) -> list[Line]:
    """Words that follow a player's own move share its line, which shows what a card calls for."""
    lines: list[Line] = []
    mover = None
    for notice in notices:
        if isinstance(notice, n.SpeechNotice) and notice.seat == mover:
            lines[-1] = line(lines[-1], " ", uttered(notice))
        elif told := tell(notice, view):
            lines += told
            mover = notice.seat if isinstance(notice, n.PlayNotice | n.DrawNotice) else None
    return lines


def uttered(speech: n.SpeechNotice) -> Toned:
    form = {"words": "“{}”", "gesture": "({})", "emoji": "{}"}[speech.kind]
    return Toned(form.format(speech.text), "said")


def in_brief(penalty: n.PenaltyNotice) -> Toned:
    """For a seat, where "Failure to say" would leave no room for the words."""
    missed = f"“{penalty.phrase}”" if penalty.phrase else penalty.gesture
    return Toned(f"+{penalty.count} {f'no {missed}' if missed else penalty.call}", "alarm")


def tell(notice: n.Notice, view: View) -> list[Line]:
    match notice:
        case n.TurnNotice():
            turned = [line(f"Play now goes {way(notice.direction)}")] * notice.reversed
            return turned + [does(view, seat, "misses a turn") for seat in notice.skipped]
        case n.PenaltyNotice():
            return tell_penalty(notice, view)
        case n.HandsNotice(moves):
            return [line(whose(view, a), " hand goes to ", who(view, b)) for a, b in moves]
        case n.ClockNotice(options):
            return [line(_clock(name, value)) for name, value in options.items()]
        case n.SeatNotice(seat, what):
            return [does(view, seat, _COMINGS[what])]
        case n.LockNotice() if view.puzzle:
            return []  # it is locked from the start, and by nobody
        case n.LockNotice(locked):
            return [line(f"The host {'locks' if locked else 'unlocks'} the table")]
        case n.DealNotice(number, dealer, top, lead):
            dealt = line(Toned(f"Round {number}: ", "heading"), does(view, dealer, "deals"))
            leads = [] if view.procedure.turn_marker else [does(view, lead, "leads")]
            return [line(dealt, ", turning up ", Face(top)), *leads]
        case n.TouchNotice(seat, starts):
            deed = "picks up, and the game starts" if starts else "touches the cards"
            return [does(view, seat, deed)]
        case n.PlayNotice():
            return [_play(notice, view)]
        case n.DrawNotice():
            return [_draw(notice, view)]
        case n.SpeechNotice(seat, kind):
            verb = {"words": "says ", "gesture": "gestures ", "emoji": "reacts "}[kind]
            return [line(does(view, seat, verb), uttered(notice))]
        case n.CallNotice(seat, accused):
            return [line(does(view, seat, "calls a penalty on "), who(view, accused))]
        case n.HonourNotice():
            return [_honour(notice, view)]
        case n.UndoNotice(seat, card):
            return [line(does(view, seat, "takes back "), Face(card))]
        case n.GiftNotice(seat, to, card):
            gift = Face(card) if card else "a card"
            if to == seat:
                return [line(does(view, seat, "discards "), gift)]
            return [line(does(view, seat, "hands "), gift, " to ", who(view, to))]
        case n.ScoreNotice(seat, points):
            verb = "loses" if points < 0 else "gains"
            return [does(view, seat, f"{verb} {some(abs(points), 'point')}")]
        case n.ShuffleNotice(is_fresh):
            text = "A fresh pack is added" if is_fresh else "The pile is shuffled into a new stock"
            return [toned(text, "muted")]
        case n.OrderNotice(seat, is_open):
            opens = does(view, seat, "stops play for a point of order")
            return [opens if is_open else line("The point of order ends")]
        case n.WinNotice(seat):
            return [tell_win(view, seat)]
        case n.RuleNotice(author, text):
            adds = line("The table adds") if author is None else does(view, author, "adds")
            return [line(adds, " a secret rule" if text is None else f" a rule: {text}")]
        case n.MatchNotice(champions):
            return [tell_champions(view, champions)]
        case _:
            assert_never(notice)


def tell_win(view: View, seat: int) -> Line:
    winner, wins = does(view, seat, "wins the round")
    return winner, Toned(f"{wins}{'!' * (seat == view.you)}", "good")


def tell_champions(view: View, champions: tuple[int, ...]) -> Line:
    if len(champions) == 1:
        winner, wins = does(view, champions[0], "wins the match")
        return winner, Toned(str(wins), "good")
    sharers = listed(named(view, seat) for seat in champions)
    return line(sharers, Toned(" share the match" if champions else "The match is over", "good"))


def tell_penalty(penalty: n.PenaltyNotice, view: View, with_hand: bool = False) -> list[Line]:
    cards = faces(penalty.cards) or some(penalty.count, "card")
    caller = () if penalty.caller is None else (", called by ", who(view, penalty.caller))
    taken = line(does(view, penalty.seat, "takes "), cards, caller)
    is_counted = with_hand and penalty.deed.kind == "play"
    left = f", with {some(penalty.deed.left, 'card')} left" * is_counted
    return [
        line(Toned(f"Penalty: {penalty.call.removesuffix('.')}.", "alarm"), " ", taken),
        line("  ", _deed(penalty.deed, view), left),
    ]


def _deed(deed: Deed, view: View) -> Line:
    """With the cards that then lay beneath, from the top down."""
    what = {
        "play": line("played ", Face(deed.card) if deed.card else ""),
        "words": line(f"said “{deed.words}”"),
        "gesture": line(f"gestured ({deed.words})"),
        "hand": line(f"came to hold {some(deed.left, 'card')}"),
    }.get(deed.kind) or line(_DEEDS[deed.kind])
    pile = line(*(line(" on ", Face(card)) for card in reversed(deed.beneath)))
    if pile and deed.kind != "play":
        pile = line(", with the pile at ", pile[1:])
    return line("after ", who(view, deed.seat), " ", what, pile)


def _play(play: n.PlayNotice, view: View) -> Line:
    return line(
        does(view, play.seat, "plays "),
        Face(play.card),
        (" as ", Face(play.declared)) if play.declared else (),
        f", naming {SUIT_NAMES[play.suit]}" if play.suit else (),
        () if play.pick is None else (", picking ", who(view, play.pick)),
        ", and it comes back" if play.returned else (),
    )


def _draw(draw: n.DrawNotice, view: View) -> Line:
    cards = faces(draw.cards) or ("a card" if draw.count == 1 else some(draw.count, "card"))
    if draw.count == 0:
        return does(view, draw.seat, "ends the turn")
    if draw.from_pile:
        return line(does(view, draw.seat, "has to take "), cards, " from the pile")
    return line(does(view, draw.seat, "has to draw " if draw.forced else "draws "), cards)


def _honour(call: n.HonourNotice, view: View) -> Line:
    if call.what == "accused":
        return line(does(view, call.accuser, "accuses "), who(view, call.accused), f": {call.call}")
    if call.what == "disputed":
        return does(view, call.accused, "disputes it")
    return line("The call against ", who(view, call.accused), " is dropped")


def _clock(option: str, seconds: OptionValue) -> str:
    time = some(float(seconds or 0), "second")
    return {
        "turn_seconds": f"A turn now has {time}" if seconds else "The turn clock is now off",
        "grace_seconds": f"Words are now due within {time}",
        "call_seconds": f"An offence can now be called for {time}",
    }.get(option, "The bots change their pace")
