"""Kill the server under play, again and again, and check that nothing was lost.

docs/promises.md says what is checked.
"""

import argparse
import asyncio
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import cycle, islice
from random import Random
from typing import Final

from rig import audit
from rig.parties import KINDS, Party, Sitting, Venue
from rig.running import Broken, run, scratch_database, until
from rig.servers import Server, mao_server

from mao.model import events as e
from mao.store.log import Reader

EARLY: Final = 0.15  # of the kills: while people are still coming back
RESUME_SECONDS: Final = 60
FAULTS_SHOWN: Final = 20


async def resumes(party: Party) -> None:
    """Everybody comes back, all that they had sent is answered, and the game moves on."""
    try:
        async with asyncio.timeout(RESUME_SECONDS):
            await until(lambda: party.is_gathered)
            host = party.people[0]
            sent = [(person, id) for person in party.people for id in person.unanswered]
            seen = len(host.visits[-1].updates)
            await until(lambda: not any(id in person.unanswered for person, id in sent))
            await until(lambda: len(host.visits[-1].updates) > seen or host not in party.people)
    except TimeoutError:
        raise Broken(f"A table did not resume: {[one.view for one in party.people[:1]]}") from None


async def play_goes_on(parties: Sequence[Party]) -> None:
    await asyncio.gather(*map(resumes, parties))


async def crash(
    server: Server, venue: Venue, parties: Sequence[Party], options: argparse.Namespace
) -> None:
    dice, past_all_clocks = venue.dice, max(venue.grace, venue.turn) + 1
    for kill in range(1, options.kills + 1):
        if dice.random() < EARLY and kill > 1:
            await asyncio.sleep(dice.uniform(0, 0.3))
        else:
            await until(lambda: all(party.is_gathered for party in parties))
            await asyncio.sleep(dice.expovariate(1 / options.play))
        server.kill()
        venue.life += 1
        if kill % options.long_every:
            await server.start()
        else:
            # The server stays down, and then somebody at each table is as long again in coming.
            late = [person for party in parties for person in party.people[-1:]]
            for person in late:
                person.is_late = True
            await asyncio.sleep(past_all_clocks)
            await server.start()
            await asyncio.sleep(past_all_clocks)
            for person in late:
                person.is_late = False
            await play_goes_on(parties)
        if kill % 10 == 0:
            print(f"{kill} kills", file=sys.stderr)
    await play_goes_on(parties)


def faults_at(sitting: Sitting, entries: Sequence[e.Entry]) -> Iterator[str]:
    if not entries:
        yield "it is gone"
        return
    for person in filter(lambda person: person.visits, sitting.people):
        yield from audit.lost_or_changed(entries, person.view["you"], person.visits)
        yield from person.contradictions
        yield from audit.doubled_or_dropped(entries, person.view["you"], person.answered)
    yield from audit.undeserved(entries, sitting.kind.bots_know_all)


def report(sittings: Sequence[Sitting], events: Counter[type], options: argparse.Namespace) -> None:
    people = [person for sitting in sittings for person in sitting.people]
    caught = [one for person in people for one in person.caught]
    stored = [one for one in caught if one.was_stored]
    updates = sum(len(visit.updates) for person in people for visit in person.visits)
    lines = {
        "kills": options.kills,
        "  followed by a downtime longer than every clock": options.kills // options.long_every,
        "  that caught an action in flight": len({one.life for one in caught}),
        "  that caught one stored and not yet answered": len({one.life for one in stored}),
        "actions answered": sum(len(person.answered) for person in people),
        "  caught in flight, and sent again": len(caught),
        "  of those, already stored": len(stored),
        "answered actions sent again": sum(person.asked_again for person in people),
        "  of those, refusals": sum(person.refused_again for person in people),
        "updates held against the log": updates,
        "tables": len(sittings),
        "rounds won": events[e.Won],
        "duties owed": events[e.Owed],
        "rules added": events[e.RuleAdded],
        "notes written": events[e.Noted],
    }
    for what, count in lines.items():
        print(f"{what:50} {count:9,}")


async def main(options: argparse.Namespace) -> None:
    with scratch_database() as database:
        async with mao_server(database, [*shlex.split(options.wrapper), sys.executable]) as server:
            clocks = options.grace, options.turn, options.pause
            venue = Venue(database, server.port, Random(options.seed), *clocks)
            parties = [Party(kind, venue) for kind in islice(cycle(KINDS), options.tables)]
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(party.play()) for party in parties]
                await crash(server, venue, parties, options)
                for task in playing:
                    task.cancel()
        sittings = [sitting for party in parties for sitting in party.sittings]
        events: Counter[type] = Counter()
        faults = []
        with closing(Reader(database)) as log:
            for sitting in sittings:
                entries = log.entries(table := sitting.people[0].ticket.table)
                events.update(type(event) for entry in entries for event in entry.events)
                faults += [f"{sitting.kind.game} {table}: {f}" for f in faults_at(sitting, entries)]
        if faults and options.keep:
            shutil.copytree(database.parent, options.keep)
    report(sittings, events, options)
    if faults:
        raise Broken("\n".join([f"{len(faults)} faults.", *faults[:FAULTS_SHOWN]]))
    print("Nothing was lost, changed or doubled, and nobody paid for the downtime.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=2 * len(KINDS), help="at a time")
    parser.add_argument("--play", type=float, default=1, help="mean seconds before a kill")
    parser.add_argument("--pause", type=float, default=0.06, help="most seconds between actions")
    parser.add_argument("--grace", type=float, default=4, help="seconds to meet a duty")
    parser.add_argument("--turn", type=float, default=5, help="seconds on the turn clock")
    parser.add_argument("--long-every", type=int, default=25, help="kills for each long downtime")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--keep", metavar="FOLDER", help="for the database, after a fault")
    parser.add_argument("--wrapper", default="", help="a command to run the server with")
    parser.add_argument("--limit", type=float, default=1800, help="seconds, for the whole run")
    arguments = parser.parse_args()
    run(main(arguments), arguments.limit)
