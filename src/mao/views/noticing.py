"""What one seat may know of an event. None is an onlooker.

An event gives a notice to everybody or to nobody, so counting notices tells nothing.
"""

from collections.abc import Iterable

from mao.engine.telling import knows_rule
from mao.model import events as e
from mao.model.settings import Settings
from mao.views import notices as n


def notices_of(
    events: Iterable[e.Event], seat: int | None, settings: Settings
) -> tuple[n.Notice, ...]:
    notices = (notice_of(event, seat, settings) for event in events)
    return tuple(notice for notice in notices if notice is not None)


def notice_of(event: e.Event, seat: int | None, settings: Settings) -> n.Notice | None:
    match event:
        case e.Played(who, laid, left, pick):
            return n.PlayNotice(who, laid.card, laid.declared, laid.named, pick, left, False)
        case e.TurnPassed():
            skipped = event.skipped if settings.referee == "guided" else ()
            return n.TurnNotice(event.seat, event.direction, event.reversed, skipped)
        case e.Drew(who, cards, forced):
            return n.DrawNotice(who, len(cards), cards if who == seat else (), forced)
        case e.Said(who, words):
            return n.SpeechNotice(who, "words", words)
        case e.Gestured(who, name):
            return n.SpeechNotice(who, "gesture", name)
        case e.Reacted(who, emoji):
            return n.SpeechNotice(who, "emoji", emoji)
        case e.Penalised(who, charge, cards, caller):
            own = cards if who == seat else ()
            missed = charge.phrase, charge.gesture
            return n.PenaltyNotice(who, charge.call, len(cards), own, charge.deed, caller, *missed)
        case e.Returned(who, card, left, declared, named):
            return n.PlayNotice(who, card, declared, named, None, left, returned=True)
        case e.Dealt():
            return n.DealNotice(event.round_number, event.dealer, event.pile[-1], event.lead)
        case e.Began(by) if by is not None:
            return n.TouchNotice(by, starts=True)
        case e.Touched(who):
            return n.TouchNotice(who, starts=False)
        case e.Restocked():
            return n.ShuffleNotice(event.fresh_packs > 0)
        case e.HandsMoved(moves):
            return n.HandsNotice(moves)
        case e.TookFromPile(who, cards):
            return n.DrawNotice(who, len(cards), cards, forced=True, from_pile=True)
        case e.Given(gift) if gift.to is not None:
            shown = gift.card if seat in (gift.giver, gift.to) else None
            return n.GiftNotice(gift.giver, gift.to, shown)
        case e.Discarded(who, card):
            return n.GiftNotice(who, who, card if who == seat else None)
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
        case e.Won(result):
            return n.WinNotice(result.winner, result.points)
        case e.RuleAdded(rule):
            return n.RuleNotice(rule.author, rule.text if knows_rule(seat, rule) else None)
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
