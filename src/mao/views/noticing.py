"""What one seat may know of an event. None is an onlooker.

An event gives a notice to everybody or to nobody, so counting notices tells nothing.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, get_args

from mao.engine.telling import knows_rule
from mao.model import events as e
from mao.model.settings import Settings
from mao.views import notices as n

Seat = int | None


def notices_of(events: Iterable[e.Event], seat: Seat, settings: Settings) -> tuple[n.Notice, ...]:
    notices = []
    for event in events:
        if (tell := _NOTICES.get(type(event))) and (notice := tell(event, seat, settings)):
            notices.append(notice)
    return tuple(notices)


def is_alike_for_all(events: Iterable[e.Event]) -> bool:
    """Whether an onlooker's notices of these events will do for every seat."""
    return _PERSONAL.isdisjoint(map(type, events))


def notice_of(event: e.Event, seat: Seat, settings: Settings) -> n.Notice | None:
    tell = _NOTICES.get(type(event))
    return None if tell is None else tell(event, seat, settings)


def is_noticed(event: e.Event, settings: Settings) -> bool:
    tell = _NOTICES.get(type(event))
    return _rarer(event, None, settings) is not None if tell is _rarer else tell is not None


def _played(event: e.Played, seat: Seat, settings: Settings) -> n.Notice:
    card, declared, named = event.laid.card, event.laid.declared, event.laid.named
    return n.PlayNotice(event.seat, card, declared, named, event.pick, event.left, False)


def _returned(event: e.Returned, seat: Seat, settings: Settings) -> n.Notice:
    return n.PlayNotice(event.seat, event.card, event.declared, event.named, None, event.left, True)


def _turn_passed(event: e.TurnPassed, seat: Seat, settings: Settings) -> n.Notice:
    skipped = event.skipped if settings.referee == "guided" else ()
    return n.TurnNotice(event.seat, event.direction, event.reversed, skipped)


def _drew(event: e.Drew, seat: Seat, settings: Settings) -> n.Notice:
    own = event.cards if event.seat == seat else ()
    return n.DrawNotice(event.seat, len(event.cards), own, event.forced)


def _took_from_pile(event: e.TookFromPile, seat: Seat, settings: Settings) -> n.Notice:
    return n.DrawNotice(event.seat, len(event.cards), event.cards, forced=True, from_pile=True)


def _penalised(event: e.Penalised, seat: Seat, settings: Settings) -> n.Notice:
    charge, own = event.charge, event.cards if event.seat == seat else ()
    given = charge.call, len(event.cards), own, charge.deed, event.caller
    return n.PenaltyNotice(event.seat, *given, charge.phrase, charge.gesture)


def _given(event: e.Given, seat: Seat, settings: Settings) -> n.Notice:
    gift = event.gift
    assert gift.to is not None
    return n.GiftNotice(gift.giver, gift.to, gift.card if seat in (gift.giver, gift.to) else None)


def _discarded(event: e.Discarded, seat: Seat, settings: Settings) -> n.Notice:
    return n.GiftNotice(event.seat, event.seat, event.card if event.seat == seat else None)


def _rule_added(event: e.RuleAdded, seat: Seat, settings: Settings) -> n.Notice:
    rule = event.rule
    return n.RuleNotice(rule.author, rule.text if knows_rule(seat, rule) else None)


def _said(event: e.Said, seat: Seat, settings: Settings) -> n.Notice:
    return n.SpeechNotice(event.seat, "words", event.words)


def _rarer(event: e.Event, seat: Seat, settings: Settings) -> n.Notice | None:
    """These are the same for everybody."""
    match event:
        case e.Gestured(who, name):
            return n.SpeechNotice(who, "gesture", name)
        case e.Reacted(who, emoji):
            return n.SpeechNotice(who, "emoji", emoji)
        case e.Dealt():
            return n.DealNotice(event.round_number, event.dealer, event.pile[-1], event.lead)
        case e.Began(by) if by is not None:
            return n.TouchNotice(by, starts=True)
        case e.Touched(who):
            return n.TouchNotice(who, starts=False)
        case e.Restocked():
            return n.ShuffleNotice(event.fresh_packs > 0)
        case e.Won(result):
            return n.WinNotice(result.winner, result.points)
        case e.HandsMoved(moves):
            return n.HandsNotice(moves)
        case e.Scored(who, points):
            return n.ScoreNotice(who, points)
        case e.Called(call):
            return n.CallNotice(call.caller, call.accused)
        case e.Undone(who, card):
            return n.UndoNotice(who, card)
        case e.Accused(one):
            if one.judge is None:
                return n.HonourNotice("accused", one.accuser, one.accused, one.charge.call)
            return n.HonourNotice("disputed", one.accuser, one.accused, one.charge.call)
        case e.AccusationClosed(one, dropped=True):
            return n.HonourNotice("dropped", one.accuser, one.accused, one.charge.call)
        case e.OrderBegan(who) | e.OrderEnded(who):
            return n.OrderNotice(who, open=isinstance(event, e.OrderBegan))
        case e.MatchEnded(champions):
            return n.MatchNotice(champions)
        case e.Joined(who):
            return n.SeatNotice(who, "joined")
        case e.Left(who):
            return n.SeatNotice(who, "left")
        case e.HostChanged(who):
            return n.SeatNotice(who, "host")
        case e.HandedBack(who):
            return n.SeatNotice(who, "handed_back")
        case e.LockChanged(locked):
            return n.LockNotice(locked)
        case e.ClockChanged(options):
            return n.ClockNotice(options)
        case e.StandInChanged(who, stood_in):
            return n.SeatNotice(who, "stood_in" if stood_in else "back")
    return None


# The commonest are looked up, since a long `match` costs more than a move does.
_NOTICES: Final[dict[type, Callable[[Any, Seat, Settings], n.Notice | None] | None]] = {
    **dict.fromkeys(get_args(e.Event), _rarer),
    **dict.fromkeys((e.Received, e.Owed, e.DutyLeft, e.GraceBegan, e.GoingOutChanged), None),
    **dict.fromkeys((e.Readied, e.PhaseBegan, e.DealerChanged), None),
    e.Played: _played,
    e.Returned: _returned,
    e.TurnPassed: _turn_passed,
    e.Drew: _drew,
    e.TookFromPile: _took_from_pile,
    e.Penalised: _penalised,
    e.Given: _given,
    e.Discarded: _discarded,
    e.RuleAdded: _rule_added,
    e.Said: _said,
}
_PERSONAL: Final = frozenset((e.Drew, e.Penalised, e.Given, e.Discarded, e.RuleAdded))
