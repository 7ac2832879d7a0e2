// Cards move to show what happened. It is ornament: the page is right before any of it starts,
// and says the same in marks and notes.

/** @import { Notice, View } from "#wire" */
/** @import { Flight, Spot } from "../core/flights.js" */
import { playingCard } from "../cards/playing-card.js";
import { FLIGHT_MS, FOUL_MS, flights } from "../core/flights.js";
import { preferences } from "../net/preferences.js";
import { patch } from "../ui/dom.js";

const STILL = window.matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.2, .7, .3, 1)";
const HAND_CARDS = ".hand playing-card, .face-down playing-card";

const isStill = () => STILL.matches || preferences.motion === "reduced" || document.hidden;

/** @param {Element} element */
const cardOf = (element) => element.closest("[data-card]")?.getAttribute("data-card");

/**
 * The transform that takes a card lying at `home` to `there`.
 * @param {DOMRect} home
 * @param {DOMRect} there
 */
function shift(home, there) {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${there.height / home.height})`;
}

/**
 * A card that is on no pile and in no hand.
 * @param {string | null} card
 * @param {DOMRect} home
 */
export function ghostAt(card, home) {
  const ghost = document.body.appendChild(document.createElement("div"));
  ghost.className = "ghost";
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.setProperty("left", `${home.x}px`);
  ghost.style.setProperty("top", `${home.y}px`);
  ghost.style.setProperty("--card", `${home.width}px`);
  patch(ghost, playingCard(card));
  return ghost;
}

/**
 * Redraw the hand, and slide the cards that stay in it to their new places.
 * @param {Iterable<Element>} slots
 * @param {() => void} draw
 */
export function sliding(slots, draw) {
  if (isStill()) return draw();
  const before = [...slots].map((slot) => ({ slot, was: slot.getBoundingClientRect() }));
  draw();
  for (const { slot, was } of before.filter(({ slot }) => slot.isConnected)) {
    const now = slot.getBoundingClientRect();
    const transform = `translate(${was.x - now.x}px, ${was.y - now.y}px)`;
    const timing = { duration: FLIGHT_MS, easing: EASING };
    slot.firstElementChild?.animate({ transform: [transform, "none"] }, timing);
  }
}

/**
 * @param {Flight} flight
 * @param {DOMRect} size of a card on the table
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function fly({ card, at, returns }, size, from, to) {
  const [start, end] = [shift(size, from), shift(size, to)];
  const aslant = `${end} translate(18%, -12%) rotate(12deg)`;
  const path = returns
    ? [
        { transform: `${start} translate(0) rotate(0)` },
        { transform: aslant, offset: 0.2 },
        { transform: aslant, offset: 0.8 },
        { transform: `${start} translate(0) rotate(0)` },
      ]
    : [{ transform: start }, { transform: end }];
  const frames = path.map((frame) => ({ ...frame, easing: EASING, visibility: "visible" }));
  const ghost = ghostAt(card, size);
  ghost.toggleAttribute("data-foul", Boolean(returns));
  // Until its time comes.
  ghost.style.setProperty("visibility", "hidden");
  const flight = ghost.animate(frames, { delay: at, duration: returns ? FOUL_MS : FLIGHT_MS });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** @type {(element: Element, ms: number) => unknown} */
const hideFor = (element, ms) => element.animate({ opacity: [0, 0] }, ms);

/**
 * Take one out of `cards`: the card itself if its face is known, else any.
 * @param {Element[]} cards
 * @param {string | null} card
 */
function takeFrom(cards, card) {
  const at = cards.findIndex((element) => card === null || cardOf(element) === card);
  return at < 0 ? null : cards.splice(at, 1)[0];
}

/**
 * Draw the page, then fly the cards from where they were.
 * @param {Element} root
 * @param {View} view
 * @param {Notice[]} notices
 * @param {() => void} draw
 */
export function withMotion(root, view, notices, draw) {
  const due = isStill() ? [] : flights(notices, view);
  if (due.length === 0) return draw();
  const held = [...root.querySelectorAll(HAND_CARDS)];
  const before = new Map(held.map((card) => [card, card.getBoundingClientRect()]));
  draw();

  const size = root.querySelector(".stock playing-card")?.getBoundingClientRect();
  const top = root.querySelector(".pile > :last-child");
  if (!size || !top) return;
  const hand = [...root.querySelectorAll(HAND_CARDS)];
  const gone = held.filter((card) => !card.isConnected);
  const come = hand.filter((card) => !before.has(card));

  /** @type {(spot: Spot) => DOMRect | undefined} */
  const boxOf = (spot) => {
    if (spot === "stock") return size;
    if (spot === "pile") return top.getBoundingClientRect();
    if (spot === "box") return new DOMRect(size.x, -size.height, size.width, size.height);
    return root.querySelector(`.seat[data-seat="${spot}"] .avatar`)?.getBoundingClientRect();
  };

  /** @param {Flight} flight from one's own hand */
  const leave = ({ card, at, returns }) => {
    const own = takeFrom(returns ? [...hand] : gone, card);
    if (own && returns) hideFor(own, at + FOUL_MS);
    const dragged = document.querySelector(`.ghost[data-dragged="${card}"]`);
    const box = dragged?.getBoundingClientRect() ?? (own && before.get(own));
    dragged?.remove();
    return box;
  };

  let landed = 0;
  /** @param {Flight} flight to one's own hand */
  const arrive = ({ card, at }) => {
    landed = at + FLIGHT_MS;
    const own = takeFrom(come, card);
    if (own) hideFor(own, landed);
    return own?.getBoundingClientRect();
  };

  // All is measured before anything flies, so that the page is laid out only once.
  const routes = due.map((flight) => ({
    flight,
    from: (flight.from === view.you && leave(flight)) || boxOf(flight.from),
    to: (flight.to === view.you && arrive(flight)) || boxOf(flight.to),
  }));
  for (const { flight, from, to } of routes) if (from && to) fly(flight, size, from, to);
  // Of many cards only a few fly, and the rest come with the last of those.
  for (const card of come) hideFor(card, landed);
  const laid = due.findLast(({ to, card, returns }) => to === "pile" && card && !returns);
  if (laid && laid.card === cardOf(top)) hideFor(top, laid.at + FLIGHT_MS);
}
