/** @import { Suit } from "../core/cards.js" */
import { isRed } from "../core/cards.js";
import { h } from "../ui/dom.js";

// Each fills a box of 20 round the origin.
const SHAPES = {
  S: "M0-10C2.5-5.5 9-2.5 9 2.5a4.2 4.2 0 0 1-8 1.9C1.1 7 2 8.8 3.6 10h-7.2C-2 8.8-1.1 7-1 4.4a4.2 4.2 0 0 1-8-1.9C-9-2.5-2.5-5.5 0-10z",
  H: "M0 10C-2.5 5.5-9.5 1-9.5-4.3a4.85 4.85 0 0 1 9.5-1.2 4.85 4.85 0 0 1 9.5 1.2C9.5 1 2.5 5.5 0 10z",
  D: "M0-10.5Q3.5-4.7 8.2 0 3.5 4.7 0 10.5-3.5 4.7-8.2 0-3.5-4.7 0-10.5z",
  C: "M-2.6-1.7a4.5 4.5 0 1 1 5.2 0 4.5 4.5 0 1 1-1.6 6C1.1 7 2 8.8 3.6 10h-7.2C-2 8.8-1.1 7-1 4.3a4.5 4.5 0 1 1-1.6-6z",
};

/** @param {Suit} suit */
export const colourOf = (suit) => (isRed(suit) ? "red" : "black");

/**
 * A suit sign inside a drawing.
 * @param {Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {boolean} [upsideDown]
 */
export function pip(suit, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${((upsideDown ? -1 : 1) * size) / 20})`;
  return h("path.pip", { d: SHAPES[suit], transform });
}

/**
 * A suit sign among text. Drawn, because phones turn the characters into emoji.
 * @param {Suit} suit
 */
export function suitSign(suit) {
  const props = { viewBox: "-11 -11 22 22", "data-colour": colourOf(suit), "aria-hidden": true };
  return h("svg.suit", props, pip(suit, 0, 0, 20));
}
