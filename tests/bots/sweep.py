"""Rounds among bots under every house rule and gallery rule: `python -m tests.bots.sweep`."""

from collections import Counter
from itertools import islice

from mao.model import events as e
from mao.workshop.gallery import gallery
from tests.bots.company import bot_table
from tests.language.house_rules import WRITABLE

GAMES = ("mao", "mauii", "maumau")
# Each with the game that it is played in.
REAL_RULES = [
    *((rule.get("game", "mao"), [*rule.get("after", ()), rule["text"]]) for rule in WRITABLE),
    *((GAMES[at % 3], [exhibit.text]) for at, exhibit in enumerate(gallery())),
]
BOTS = ("regular", "expert", "random", "regular")
# The referee, the seats, who knows the rule (None: everybody), and the rounds for each rule.
TABLES = {
    "told, auto": ("auto", BOTS, None, 2),
    "told, players": ("players", BOTS, None, 2),
    "told, players, one careless": ("players", ("regular", "careless", "expert"), None, 1),
    "one told, auto": ("auto", BOTS[:3], (0,), 1),
    "one told, players": ("players", BOTS[:3], (0,), 1),
}
CUT_OFF = {False: 6000, True: 600}  # events; a careless player can drag a round out for ever


def tally(game, rules, referee, kinds, known_by, rounds):
    table = bot_table(game, {"referee": referee}, kinds, rules=rules, known_by=known_by, seed=2)
    counts = Counter()
    for dealer in range(rounds):
        events = list(islice(table.play_round(dealer), CUT_OFF["careless" in kinds]))
        counts["rounds"] += 1
        counts["unfinished"] += not isinstance(events[-1], e.Won)
        for event in events:
            if isinstance(event, e.Offended):
                counts["bots' offences"] += kinds[event.offence.seat] != "careless"
            elif isinstance(event, e.Penalised) and event.charge.deed.kind == "call":
                counts["false calls"] += 1
            elif isinstance(event, e.Penalised) and event.caller is not None:
                counts["calls upheld"] += 1
            elif isinstance(event, e.Penalised):
                counts["bots' offences"] += kinds[event.seat] != "careless"
    return counts


if __name__ == "__main__":
    for name, table in TABLES.items():
        total = sum((tally(game, rules, *table) for game, rules in REAL_RULES), Counter())
        print(f"{name}: {dict(total)}")
