/** @import { Suit } from "../core/cards.js" */
/** @import { Look } from "./look.js" */
/** @import { Strokes } from "./paint.js" */
import { isRed } from "../core/cards.js";
import { h } from "../ui/dom.js";
import { look } from "./look.js";
import { ball, painted } from "./paint.js";

// Each fills a box of 20 round the origin.
const SHAPES = {
  S: "M0-10C2.5-5.5 9-2.5 9 2.5a4.2 4.2 0 0 1-8 1.9C1.1 7 2 8.8 3.6 10h-7.2C-2 8.8-1.1 7-1 4.4a4.2 4.2 0 0 1-8-1.9C-9-2.5-2.5-5.5 0-10z",
  H: "M0 10C-2.5 5.5-9.5 1-9.5-4.3a4.85 4.85 0 0 1 9.5-1.2 4.85 4.85 0 0 1 9.5 1.2C9.5 1 2.5 5.5 0 10z",
  D: "M0-10.5Q3.5-4.7 8.2 0 3.5 4.7 0 10.5-3.5 4.7-8.2 0-3.5-4.7 0-10.5z",
  C: "M-2.6-1.7a4.5 4.5 0 1 1 5.2 0 4.5 4.5 0 1 1-1.6 6C1.1 7 2 8.8 3.6 10h-7.2C-2 8.8-1.1 7-1 4.3a4.5 4.5 0 1 1-1.6-6z",
};

/** @type {Record<Suit, Strokes>} Leaves, hearts, bells and acorns, each lit from the left. */
const GERMAN = {
  S: [
    ["leaf", "M-.7 4h1.4q0 4 2.3 5.5l-1.3 1Q-.7 8-.7 4z"],
    ["sprout", "M0-10.5C-2-6-9-4-9 2c0 5 6 6.5 9 2.5z"],
    ["leaf", "M0-10.5C2-6 9-4 9 2c0 5-6 6.5-9 2.5z"],
    ["vein", "M0 3l-6-1.5M0-.5l-4.5-2.5M0 3l6-1.5M0-.5l4.5-2.5"],
  ],
  H: [
    ["rose", "M0 10C-3 5.5-10 2-10-4c0-6 8.5-7 10-1z"],
    ["wine", "M0 10C3 5.5 10 2 10-4c0-6-8.5-7-10-1z"],
    ["shine", "M-7.2-3q-.5-3 2.2-3.4"],
  ],
  D: [
    ["wine", ball(0, 8.6, 1.9)],
    ["gold", ball(0, -8.6, 1.9)],
    ["gold", ball(0, 0, 8.4)],
    ["rose", "M-8.2 2q8.2 2 16.4 0A8.4 8.4 0 0 1-8.2 2z"],
    ["white", "M-8.6-1.5q8.6 2 17.2 0V2Q0 4-8.6 2z"],
    ["dark", ball(-4.5, 1, 0.6) + ball(0, 1.3, 0.6) + ball(4.5, 1, 0.6)],
    ["shine", "M-5.2-3.6q1-2 3.2-2.5"],
  ],
  C: [
    ["husk", "M-1 6h2l.6 4.5h-3.2z"],
    ["nut", "M0-10.5Q-5.5-8-5.2 1H0z"],
    ["bark", "M0-10.5Q5.5-8 5.2 1H0z"],
    ["husk", "M-7 0q7-2.5 14 0 0 7.5-7 7.5T-7 0z"],
    ["vein", "M-4.5 1.5l2 3 2.5-3.5 2.5 3.5 2-3"],
  ],
};

/** @param {Suit} suit */
export const colourOf = (suit) => (isRed(suit) ? "red" : "black");

/**
 * The attributes by which cards.css paints whatever shows a suit.
 * @param {Suit} suit
 * @param {Look} how
 */
export const paintsOf = (suit, how) => ({
  "data-colour": colourOf(suit),
  "data-pips": how.suits === "german" || how.colours === "four" ? `${how.suits} ${suit}` : null,
});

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

/** @type {(suit: Suit, x: number, y: number, size: number) => import("../ui/dom.js").Shape} */
export function germanPip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return h("g.german-pip", { transform }, painted(GERMAN[suit]));
}

export const PIP_OF = { french: pip, german: germanPip };

/**
 * A suit sign among text. Drawn, because phones turn the characters into emoji.
 * @param {Suit} suit
 */
export function suitSign(suit) {
  const how = look();
  const props = { viewBox: "-11 -11 22 22", "aria-hidden": true, ...paintsOf(suit, how) };
  return h("svg.suit", props, PIP_OF[how.suits](suit, 0, 0, 20));
}
