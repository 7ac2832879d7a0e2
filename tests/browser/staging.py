"""Crowded moments of a round, drawn by the real client from a real view that is then padded out.

Playing up to ten seats, thirty cards and three penalties at once would take minutes.
"""

from typing import Any

from tests.browser.person import Person

NAMES = ("Anna", "Ben", "Cleo", "Devendranath", "Emil", "Fatima", "Gus", "Hanna", "Ivo", "Jo")
PACK = [
    rank + suit for rank in ("2", "5", "7", "8", "9", "10", "J", "Q", "K", "A") for suit in "SHCD"
]


def _said(seat: int, text: str) -> dict[str, Any]:
    return {"type": "speech", "seat": seat, "kind": "words", "text": text}


def _penalty(seat: int, call: str) -> dict[str, Any]:
    deed = {"kind": "play", "seat": seat, "card": "JS", "beneath": ["4D", "10H", "QH"]}
    return {"type": "penalty", "seat": seat, "call": call, "count": 1, "deed": deed, "caller": None}


_PLAY = {"type": "play", "seat": 1, "card": "JS", "pick": None, "returned": False}
_LAST_CARD = ('Failure to say "Mao"', "Failure to win the game", "Failure to hold at least 4 cards")

# Notices, and changes to the round. Seat -1 is the last one.
EVENTS: dict[str, tuple[list[dict[str, Any]], dict[str, Any]]] = {
    "quiet": ([], {}),
    "talk": (
        [
            {"type": "shuffle", "fresh_pack": False},
            _PLAY,
            _said(0, "thank you"),
            _said(-1, "spade"),
            _said(1, "have a very very nice day"),
            _penalty(-1, "Playing out of turn"),
        ],
        {},
    ),
    "order": (
        [_said(1, "whose turn is it?"), *(_penalty(0, call) for call in _LAST_CARD)],
        {"point_of_order": 0, "hand": None},
    ),
    "accused": (
        [_said(-1, "oh dear")],
        {"accusation": {"accuser": 1, "accused": 0, "call": "Bad etiquette", "judge": None}},
    ),
    "won": ([{"type": "win", "seat": 1, "points": {}}], {}),
}

# The table's screen is taken off the page, and its session is kept to draw with.
_STAGE = """async () => {
  const modules = ["ui/dom", "screens/shell", "table/happenings"];
  const main = document.querySelector("script[src$='main.js']").src;
  const loading = modules.map((name) => import(new URL(`${name}.js`, main)));
  const [{ patch }, { shell }, { Happenings }] = await Promise.all(loading);
  const { session } = document.querySelector("player-hand");
  const real = session.view;
  const app = document.getElementById("app");
  patch(app, null);
  window.show = async (names, hand, notices, changes) => {
    const seats = names.map((name, seat) => ({ ...real.seats[0], seat, name, cards: 7 + seat }));
    const pile = ["4D", "10H", "QH"].map((card) => ({ card }));
    pile.push({ card: "JS", declared: "10D", suit: null });
    const round = { ...real.round, order: names.map((_, seat) => seat), turn: 0, hand, pile };
    const view = { ...real, you: 0, dealer: 1, seats, round: { ...round, ...changes } };
    Object.defineProperty(session, "view", { value: view, configurable: true });
    session.status = "open";
    const happenings = new Happenings(() => {});
    const seated = (one) => (one.seat < 0 ? { ...one, seat: names.length - 1 } : one);
    const told = notices.map((one) => ({ ...seated(one), deed: one.deed && seated(one.deed) }));
    happenings.add(told, 0);
    happenings.stop();
    patch(app, null);
    patch(app, shell(session, happenings, () => {}));
    await new Promise(requestAnimationFrame);
  };
}"""

_COVERED = """() => {
  const parts = ".seat, .stock, .pile, .claim, .notices > *, felt-bubbles > :not([hidden]), "
    + ".status, player-hand, .speech-bar";
  const found = [...document.querySelectorAll(parts)];
  const all = found.map((one) => [one, one.getBoundingClientRect()]);
  const name = (one) => `${one.className || one.tagName} ${one.textContent.slice(0, 12)}`;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  return all.flatMap(([one, box], at) => [
    ...(Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1
      ? [`${name(one)} is off the screen`] : []),
    ...all.slice(at + 1)
      .filter(([other, its]) => !one.contains(other) && overlap(box, its))
      .map(([other]) => `${name(other)} covers ${name(one)}`),
  ]);
}"""


def stage(person: Person) -> None:
    person.play_bots("Mauii", referee="players", bot_seconds=10, turn_seconds=30)
    person.hand.first.wait_for()
    person.page.evaluate(_STAGE)


def show(person: Person, players: int, cards: int, event: str) -> None:
    person.page.evaluate("(all) => show(...all)", [NAMES[:players], PACK[:cards], *EVENTS[event]])


def covered(person: Person) -> list[str]:
    """Whatever a player needs that lies under something else, or off the screen."""
    found: list[str] = person.page.evaluate(_COVERED)
    return found
