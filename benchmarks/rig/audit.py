"""Holding what people were told against a table's final log. Each check yields what is wrong."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.parser import parse
from mao.model import events as e
from mao.model.records import Offence
from mao.model.state import State
from mao.table.chronicle import Chronicle
from mao.views.marker import as_shown
from mao.views.noticing import notices_of
from mao.views.seeing import Viewpoints
from rig.people import FACTS, Sight, Visit, digest
from rig.sockets import Json

Answered = Mapping[str, tuple[Json, str | None]]


def states_of(entries: Sequence[e.Entry]) -> Iterator[tuple[e.Entry, State]]:
    chronicle = Chronicle.before(entries[0])
    for entry in entries:
        chronicle.take_in(entry)
        yield entry, chronicle.state


def sights_of(entries: Sequence[e.Entry], seat: int) -> list[Sight]:
    """The updates that the seat would have had, had it been there all along."""
    sights: list[Sight] = []
    views = None
    for entry, state in states_of(entries):
        views, me = Viewpoints(state, (), views), seat if seat < len(state.players) else None
        told = notices_of(entry.events, me, state.setup.settings)
        view, notices = as_shown(views.of(me), told)
        facts = digest([getattr(view, key) for key in FACTS])
        if notices or not sights or facts != sights[-1].facts:
            sights.append(Sight(entry.at, tuple(map(digest, notices)), facts))
    return sights


def lost_or_changed(
    entries: Sequence[e.Entry], seat: int, visits: Sequence[Visit]
) -> Iterator[str]:
    """Each visit must be an unbroken stretch of the log, and come after the one before it."""
    sights = sights_of(entries, seat)
    notices = [notice for sight in sights for notice in sight.notices]
    told_by = list(accumulate(len(sight.notices) for sight in sights))
    reached = 0
    for number, (welcome, updates) in enumerate(visits, 1):
        places = (
            at
            for at in range(reached, len(sights))
            if sights[at].facts == welcome.facts
            and tuple(notices[told_by[at] - len(welcome.notices) : told_by[at]]) == welcome.notices
            and sights[at + 1 : at + 1 + len(updates)] == updates
        )
        if (place := next(places, None)) is None:
            yield f"what seat {seat} saw on visit {number} is not what the log holds"
        else:
            reached = place + len(updates)


def doubled_or_dropped(entries: Sequence[e.Entry], seat: int, answered: Answered) -> Iterator[str]:
    receipts: list[e.Received] = []
    for entry in entries:
        own = [event for event in entry.events if getattr(event, "seat", None) == seat]
        receipts += (found := [event for event in own if isinstance(event, e.Received)])
        if not found and any(isinstance(event, e.Played | e.Said | e.Noted) for event in own):
            yield f"seat {seat} did something at {entry.at} that it never asked for"
    for id, count in Counter(receipt.id for receipt in receipts).items():
        if count > 1:
            yield f"seat {seat}'s action {id} was decided {count} times"
    stored = {receipt.id: receipt.refusal for receipt in receipts}
    for id, (request, refusal) in answered.items():
        if id not in stored or stored[id] != refusal:
            yield f"seat {seat} was told {refusal or 'done'!r} for {request}, but not by the log"


def undeserved(entries: Sequence[e.Entry], bots_know_all: bool) -> Iterator[str]:
    """Nobody here errs, but for a bot that has not been told the rules."""
    for entry, state in states_of(entries):
        for event in entry.events:
            match event:
                case e.StandInChanged(seat, True):
                    yield f"a bot stood in for seat {seat} at {entry.at}"
                case e.Penalised(seat, charge) | e.Offended(Offence(seat=seat, charge=charge)):
                    may_err = state.players[seat].bot and not bots_know_all
                    is_earned = may_err and charge.deed.kind != "delay"
                    if not (is_earned or _is_unavoidable(state, charge.rule)):
                        yield f"{state.players[seat].name} got {charge} at {entry.at}"


def _is_unavoidable(state: State, rule: int | None) -> bool:
    """Somebody must lose a race."""
    parts = () if rule is None else walk(parse(state.rules[rule].text))
    return any(isinstance(part, t.Race) for part in parts)
