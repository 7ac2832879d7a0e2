// Cards move to show what happened. It is ornament: the page is right before any of it starts.

/** @import { Notice, PlayNotice } from "#wire" */
import { playingCard } from "../cards/playing-card.js";
import { patch } from "../ui/dom.js";

const STILL = window.matchMedia("(prefers-reduced-motion: reduce)");
const FLIGHT = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)" };
const FOUL_MS = 1500;
const STAGGER_MS = 70;
const MOST_FLYING = 4;
const HAND_CARDS = ".hand playing-card";

/** @typedef {(selector: string) => DOMRect | undefined} Find */

/**
 * The transform that takes a card lying at `home` to `there`.
 * @param {DOMRect} home
 * @param {DOMRect} there
 */
function shift(home, there) {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(there.height / home.height, 1.2)})`;
}

/**
 * Fly a card that is on no pile and in no hand.
 * @param {string | null} card
 * @param {DOMRect} home
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function flyGhost(card, home, frames, timing) {
  const ghost = document.body.appendChild(document.createElement("div"));
  ghost.className = "ghost";
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.setProperty("left", `${home.x}px`);
  ghost.style.setProperty("top", `${home.y}px`);
  ghost.style.setProperty("--card", `${home.width}px`);
  patch(ghost, playingCard(card));
  const flight = ghost.animate(frames, { ...timing, fill: "both" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * @param {DOMRect | undefined} stock
 * @param {DOMRect | undefined} seat
 * @param {number} count
 */
function flyFromStock(stock, seat, count) {
  if (!stock || !seat) return;
  const there = shift(stock, seat);
  const frames = [
    { transform: "none" },
    { opacity: 1, offset: 0.8 },
    { transform: there, opacity: 0 },
  ];
  for (let index = 0; index < Math.min(count, MOST_FLYING); index++) {
    flyGhost(null, stock, frames, { ...FLIGHT, duration: 450, delay: index * STAGGER_MS });
  }
}

/**
 * @param {Element | null} top the card on top of the pile
 * @param {Pick<PlayNotice, "card" | "returned">} play
 * @param {DOMRect | undefined} from
 */
function flyToPile(top, play, from) {
  if (!top || !from) return;
  const pile = top.getBoundingClientRect();
  const away = shift(pile, from);
  if (!play.returned) {
    top.animate([{ transform: away }, { transform: "none" }], FLIGHT);
    return;
  }
  const shown = "translate(18%, -12%) rotate(12deg)";
  const frames = [
    { transform: away, easing: FLIGHT.easing },
    { transform: shown, offset: 0.2 },
    { transform: shown, offset: 0.8, opacity: 1 },
    { transform: away, opacity: 0 },
  ];
  flyGhost(play.card, pile, frames, { duration: FOUL_MS });
}

/**
 * Cards that stay in the hand slide to their new places, and new ones come from the stock.
 * @param {Element} root
 * @param {Map<Element, DOMRect>} before
 * @param {DOMRect | undefined} stock
 */
function settleHand(root, before, stock) {
  let arrivals = 0;
  for (const card of root.querySelectorAll(HAND_CARDS)) {
    const now = card.getBoundingClientRect();
    const was = before.get(card) ?? stock;
    if (!was || (was.x === now.x && was.y === now.y)) continue;
    const delay = before.has(card) ? 0 : Math.min(arrivals++, 8) * (STAGGER_MS / 2);
    const frames = [{ transform: shift(now, was) }, { transform: "none" }];
    card.animate(frames, { ...FLIGHT, delay, fill: "backwards" });
  }
}

/**
 * Draw the page, then move the cards from where they were.
 * @param {Element} root
 * @param {number | null} you
 * @param {Notice[]} notices
 * @param {() => void} draw
 */
export function withMotion(root, you, notices, draw) {
  if (STILL.matches || document.hidden || notices.length === 0) return draw();
  /** @type {Find} */
  const find = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  const held = [...root.querySelectorAll(HAND_CARDS)];
  const before = new Map(held.map((card) => [card, card.getBoundingClientRect()]));
  draw();

  const stock = find(".stock playing-card");
  const top = root.querySelector(".pile > :last-child");
  const laid = held.find((card) => !card.isConnected);
  /** @param {number} seat */
  const seatOf = (seat) => find(`.seat[data-seat="${seat}"] .avatar`);
  for (const notice of notices) {
    if (notice.type === "play") {
      const fromHand = notice.seat === you && laid && before.get(laid);
      flyToPile(top, notice, fromHand || seatOf(notice.seat));
    } else if (notice.type === "draw" || notice.type === "penalty") {
      const source = notice.type === "draw" && notice.from_pile ? find(".laid") : stock;
      if (notice.seat !== you) flyFromStock(source, seatOf(notice.seat), notice.count);
    } else if (notice.type === "gift") {
      flyBetween(stock, seatOf(notice.seat), seatOf(notice.to));
    } else if (notice.type === "deal") {
      for (const seat of root.querySelectorAll(".seat .avatar")) {
        flyFromStock(stock, seat.getBoundingClientRect(), MOST_FLYING);
      }
    } else if (notice.type === "hands") {
      for (const [from, to] of notice.moves) flyBetween(stock, seatOf(from), seatOf(to));
    }
  }
  settleHand(root, before, stock);
}

/**
 * @param {DOMRect | undefined} stock gives the size of a card
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 */
function flyBetween(stock, from, to) {
  if (!stock || !from || !to) return;
  const frames = [{ transform: shift(stock, from) }, { transform: shift(stock, to) }];
  flyGhost(null, stock, frames, { ...FLIGHT, duration: 800 });
}
