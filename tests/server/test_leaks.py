"""Two tables differ in hidden cards, secret rules and another's notebook, and are played alike.

For as long as the same happens in plain sight, a seat and an onlooker must be sent the same bytes.
What counts as plain sight is written out here, apart from the code that builds views.
"""

import json
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from mao.model import actions as a
from mao.model import events as e
from mao.model.cards import PACKS
from tests.support.careful import careful_move, start_round
from tests.support.tables import Evening
from tests.support.wired import TABLE, Wired, stand_in_for_threads
from tests.test_simulation import careless_action

SEAT, DEALER, PEOPLE, STEPS = 1, 0, 3, 45

# The first six fire all the time, with nothing to show for it, or not at once.
SECRETS = [
    'When you play a red card, the spell "hush" begins.',
    'When you draw a card, the counter "draws" goes up by one.',
    "When you play a black card, whoever goes next must move within ten seconds.",
    'When you play a face card, say "ouch".',
    "When you draw a card, everyone knocks.",
    'When a seven is played, the first to say "snap" scores one point.',
    "When you play the queen of hearts, skip the next player.",
    "When you play the king of clubs, the next player must play a king or draw two cards.",
    "The nine of spades can be played on any card.",
    "The queen of diamonds can stand for any card that fits.",
    "When you play a ten, you may name a suit.",
    "The eight of clubs counts as the nine of clubs.",
    "Anyone may lay the king of hearts at any time, and it is not a turn.",
    'Saying "shazam" is a draw.',
    'Nobody may say "banana".',
    'On your honour: "no elbows". Penalty: "Elbows".',
]


def in_plain_sight(event):
    """What somebody in SEAT would see at a real table."""
    mine = getattr(event, "seat", None) == SEAT
    match event:
        case e.Played(seat, laid, _, pick):
            return "lays", seat, laid.card, laid.declared, laid.named, pick
        case e.Drew(seat, cards):
            return "takes", seat, cards if mine else len(cards), event.forced
        case e.Penalised(seat, charge, cards, caller):
            return "penalty", seat, charge.call, charge.deed, cards if mine else len(cards), caller
        case e.TurnPassed(seat, direction):
            return "turn", seat, direction
        case e.GoingOutChanged(out):
            return "going out", out and out.seat
        case e.Dealt():
            return "deal", event.pile, event.hands[SEAT]
        case e.Undone(seat, card):
            return "undone", seat, card, event.hands[SEAT]
        case e.Restocked() | e.MayPlayDrawn() | e.Began():
            return type(event).__name__
        case e.Called(call):
            return "calls", call.caller, call.accused
        case e.Accused(one) | e.AccusationClosed(one):
            return type(event).__name__, one.accuser, one.accused, one.charge.call, one.judge
        case e.Returned() | e.Said() | e.Gestured() | e.Touched() | e.Scored() | e.Won():
            return event
        case e.OrderBegan() | e.OrderEnded() | e.StandInChanged() | e.Readied():
            return event
    return None


def dealt_table(game, referee, rules, rng):
    options = {"referee": referee, "hand_size": rng.choice((2, 5)), "turn_seconds": 30}
    options |= {"secret_rules": True} if rules else {}
    evening = Evening(game, PEOPLE, seed=rng.getrandbits(32), **options)
    evening.add_rules(*rules, author=DEALER, known_by=(DEALER,))
    start_round(evening)
    return evening.entries


def with_other_cards(entries, shown, rng):
    """The cards that were never shown trade places."""
    unseen = sorted({card for one in deals(entries) for card in cards_in(one)} - shown)
    trade = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def traded(cards):
        return tuple(trade.get(card, card) for card in cards)

    def redealt(event):
        if not isinstance(event, e.Dealt):
            return event
        return replace(event, hands=tuple(map(traded, event.hands)), stock=traded(event.stock))

    return [e.Entry(entry.at, tuple(map(redealt, entry.events))) for entry in entries]


def deals(entries):
    return [event for entry in entries for event in entry.events if isinstance(event, e.Dealt)]


def cards_in(deal):
    return [*deal.stock, *(card for hand in deal.hands for card in hand)]


def questions(rng):
    """Exports, and requests that fail."""
    typed = rng.choice([*SECRETS, "nobody has to knock", "purple monkeys"])
    return [
        {"type": "save"},
        {"type": "open_notebook"},
        {"type": "replay", "number": 1},
        {"type": "read", "text": typed},
        {"type": "try", "text": typed, "moves": [{"card": "QH"}, {"card": "9S"}]},
        {"type": "act", "action": {"type": "guess", "text": typed}},
        {"type": "act", "action": {"type": "play", "card": rng.choice(PACKS[52])}},
        {"type": "act", "action": {"type": "give", "card": rng.choice(PACKS[52])}},
        {"type": "act", "action": {"type": "accuse", "accused": 2, "call": "Elbows"}},
        {"type": "act", "action": {"type": "stop"}},
        {"type": "typing"},
    ]


def next_step(state, rng):
    roll, seat = rng.random(), rng.randrange(PEOPLE)
    if roll < 0.1:
        return "wait", None, rng.choice((1, 3, 7, 12))
    if roll < 0.15:
        return "reconnect", rng.choice((SEAT, None)), None
    if roll < 0.2:
        return "jot", DEALER, rng.choice(("write_notes", "guess"))
    if roll < 0.4 or state.phase != "round":
        return "send", rng.choice((SEAT, SEAT, None)), rng.choice(questions(rng))
    move = careful_move(state, rng) if roll < 0.85 else None
    seat, action = move or (seat, careless_action(state, seat, rng))
    if isinstance(action, a.MoveOn):
        return "wait", None, 1
    return "send", seat, {"type": "act", "action": msgspec.to_builtins(action)}


class Run:
    def __init__(self, wired, thought):
        self.wired, self.position, self.thought = wired, len(wired.entries()), thought
        self.clients = {seat: wired.connect(seat) for seat in (*range(PEOPLE), None)}
        self.steps = 0

    def take(self, step):
        """Gives what happened in plain sight, and what the seat and the onlooker were sent."""
        what, seat, detail = step
        self.steps += 1
        if what == "wait":
            self.wired.wait(detail)
        elif what == "reconnect":
            self.clients[seat].close()
            self.clients[seat] = self.wired.connect(seat)
        elif what == "jot":
            action = {"type": detail, "text": self.thought}
            self.clients[seat].send({"type": "act", "id": str(self.steps), "action": action})
            self.clients[SEAT].send({"type": "open_notebook", "id": str(self.steps)})
        else:
            id = {} if detail["type"] == "typing" else {"id": str(self.steps)}
            self.clients[seat].send(detail | id)
        entries = self.wired.entries(self.position)
        self.position += len(entries)
        seen = [(one.at, in_plain_sight(event)) for one in entries for event in one.events]
        sent = [self.clients[seat].received[:] for seat in (SEAT, None)]
        for seat in (SEAT, None):
            self.clients[seat].received.clear()
        door = self.wired.request(f"api/tables/{TABLE}")
        return [one for one in seen if one[1] is not None], [*sent, door]


def cards_shown(state, step):
    """In plain sight, in SEAT's hand, or named in an action."""
    round, action = state.round, json.dumps(step[2])
    is_counted = state.phase != "round" and state.setup.settings.points
    hands = round.hands if is_counted else [round.hands[SEAT]]
    named = {card for card in PACKS[52] if f'"card": "{card}"' in action}
    return {laid.card for laid in round.pile}.union(named, *hands)


def compare(game, referee, seed, folder):
    """Gives how many steps were compared, and whether any hidden hand differed in them."""
    rng = Random(f"{game} {referee} {seed}")
    rules = [rng.sample(SECRETS, 3 * (game != "maumau")) for _ in range(2)]
    first, second = (dealt_table(game, referee, some, Random(seed)) for some in rules)
    script, shown = [], set()
    with Wired(first, folder / f"{seed}a.db") as wired:
        run = Run(wired, "fives skip")
        for _ in range(STEPS):
            step = next_step(wired.state, rng)
            script.append((step, run.take(step), wired.state.round.hands))
            shown |= cards_shown(wired.state, step)
    shown |= {card for deal in deals(first) for card in (*deal.pile, *deal.hands[SEAT])}
    differed = False
    with Wired(with_other_cards(second, shown, rng), folder / f"{seed}b.db") as wired:
        run = Run(wired, "nines reverse")
        if opening(first) != opening(second):
            return 0, False
        for done, (step, (seen, sent), hands) in enumerate(script):
            seen_here, sent_here = run.take(step)
            if seen_here != seen:
                return done, differed
            assert sent_here == sent, (rules, step)
            differed |= wired.state.round.hands != hands
    return STEPS, differed


def opening(entries):
    return [seen for entry in entries for event in entry.events if (seen := in_plain_sight(event))]


@pytest.mark.parametrize(
    ("game", "referee"),
    [("maumau", "guided"), *((g, r) for g in ("mauii", "mao") for r in ("auto", "players"))],
)
def test_what_is_hidden_changes_no_byte(game, referee, tmp_path, monkeypatch):
    stand_in_for_threads(monkeypatch)
    for module in ("chronicle", "audience"):  # a full history would show what had pushed on it
        monkeypatch.setattr(f"mao.table.{module}.HISTORY", 8)
    steps, differed = zip(
        *(compare(game, referee, seed, tmp_path) for seed in range(5)), strict=True
    )
    assert sum(steps) > STEPS and any(differed)
