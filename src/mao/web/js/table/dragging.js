// Dragging a card from the hand to the table.

import { isHeldOff } from "../ui/taps.js";
import { ghostAt } from "./motion.js";

// A thumb rolls this far in an honest tap.
const SLOP = 12;
const CLEAR_OF_HAND = 32;

/**
 * Follow a pointer that has gone down on a card. If it hardly moves, the tap is left to `click`.
 * The browser cancels a pointer that scrolls the hand.
 * @param {PointerEvent} down
 * @param {string} card
 * @param {() => Promise<unknown>} drop
 */
export function drag(down, card, drop) {
  const held = /** @type {HTMLButtonElement} */ (down.currentTarget);
  const hand = held.closest("player-hand");
  if (!down.isPrimary || down.button !== 0 || held.disabled || !hand) return;
  const following = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;
  let cancelled = false;

  /** @param {PointerEvent} event */
  const isOverTable = ({ clientX: x, clientY: y }) => {
    const felt = document.querySelector(".felt")?.getBoundingClientRect();
    const onFelt = felt && x > felt.left && x < felt.right && y > felt.top && y < felt.bottom;
    return onFelt || y < hand.getBoundingClientRect().top - CLEAR_OF_HAND;
  };
  const putBack = () => {
    cancelled = true;
    ghost?.remove();
    held.removeAttribute("data-lifted");
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    // With no button down, the release was missed, as under a context menu.
    if (!held.isConnected || event.buttons === 0) putBack();
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (cancelled || (!ghost && Math.hypot(x, y) < SLOP)) return;
    if (!ghost) {
      ghost = ghostAt(card, (held.firstElementChild ?? held).getBoundingClientRect());
      ghost.dataset.dragged = card;
      held.toggleAttribute("data-lifted", true);
    }
    ghost.style.setProperty("translate", `${x}px ${y}px`);
    ghost.toggleAttribute("data-ready", isOverTable(event));
  };

  /** @param {PointerEvent} event */
  const end = async (event) => {
    following.abort();
    if (!ghost && !cancelled) return;
    swallowClick(held);
    const dropped = event.type === "pointerup" && !cancelled && held.isConnected;
    // The card stays where it was let go until the table has answered.
    if (dropped && isOverTable(event) && !isHeldOff(hand)) await drop();
    putBack();
  };

  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", use: (event: PointerEvent) => unknown) => void} */
  const follow = (type, use) =>
    window.addEventListener(type, (event) => event.pointerId === down.pointerId && use(event), {
      signal: following.signal,
    });
  follow("pointermove", move);
  follow("pointerup", end);
  follow("pointercancel", end);
  window.addEventListener("keydown", (event) => event.key === "Escape" && putBack(), {
    signal: following.signal,
  });
}

/**
 * A drag that ends where it began is followed by a click, which must not play the card.
 * @param {Element} held
 */
function swallowClick(held) {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  /** @param {MouseEvent} event */
  const swallow = (event) => {
    if (held.contains(/** @type {Node} */ (event.target))) event.stopPropagation();
    waiting.abort();
  };
  window.addEventListener("click", swallow, options);
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, () => waiting.abort(), options);
  }
}
