// The jack, queen and king: half a figure each, which the card shows twice. The figure is drawn
// round x = 0, from its hat at y = 0 down to the middle of the card at y = 58.

/** @import { Suit } from "../core/cards.js" */
/** @import { Strokes } from "./paint.js" */
import { h } from "../ui/dom.js";
import { painted } from "./paint.js";
import { pip } from "./suits.js";

/** @type {Strokes} */
const FACE = [
  ["skin", "M-9 17h18v9a9 9.5 0 0 1-18 0z"],
  ["line", "M-5.8 24q1.6 1.5 3.2 0M2.6 24q1.6 1.5 3.2 0"],
];

/** @type {Strokes} */
const ROBE = [
  ["robe", "M-23 58V49q1-10 15-13h16q14 3 15 13v9z"],
  ["trim", "M-11 37h22L8 58H-8z"],
];

/** @type {Record<string, Strokes>} */
const FIGURES = {
  J: [
    ...ROBE,
    ["hair", "M-10 16h20q4 9 2 15h-24q-2-6 2-15z"],
    ["white", "M0 34l-12 1 4 8 8-5 8 5 4-8z"],
    ...FACE,
    ["line", "M-2.5 30q3 2 5.5-.8"],
    ["gold", "M4 13Q7 2 19 3 18 12 4 13z"],
    ["robe", "M-12 19Q-19 9-4 8q14-1 16 9z"],
    ["gold", "M-11.5 17l23-2v3.5l-23 2z"],
  ],
  Q: [
    ...ROBE,
    ["hair", "M-9 15H9q5 5 4.5 13T17 40Q9 44 0 38-9 44-17 40q4-4 3.5-12T-9 15z"],
    ["skin", "M-4 33h8l3 5q-7 7-14 0z"],
    ...FACE,
    ["hair", "M-9.5 23V16h19v7Q3 22 0 18q-3 4-9.5 5z"],
    ["lips", "M-2.6 30q2.6-1.3 5.2 0Q0 33.2-2.6 30z"],
    ["gold", "M-9 17l-3-9q5 5 8 3l4-6 4 6q3 2 8-3l-3 9q-9-2-18 0z"],
    ["robe", "M0 2a1.9 1.9 0 1 0 .01 0z"],
  ],
  K: [
    ...ROBE,
    ["white", "M-21 43q4-6 13-8H8q9 2 13 8l-11 2-10-5-10 5z"],
    ["white", "M-10 17h20q4 8 3 15h-26q-1-7 3-15z"],
    ...FACE,
    ["white", "M-9 27q4 3 9 1.5Q5 30 9 27 10 39 0 44-10 39-9 27z"],
    ["line", "M-5 32.5q3 .5 5-2 2 2.5 5 2"],
    ["gold", "M-11 19L-14 5l7.5 6L0 2l6.5 9L14 5l-3 14z"],
    ["robe", "M0 11l2.4 3L0 17l-2.4-3z"],
  ],
};

/**
 * @param {string} rank
 * @param {Suit} suit
 * @returns {import("../ui/dom.js").Content} null unless it is a court card
 */
export function court(rank, suit) {
  const strokes = FIGURES[rank];
  if (!strokes) return null;
  const half = [painted(strokes), pip(suit, 0, 51, 9.5)];
  return h(
    "g.court",
    { transform: "translate(50 70)" },
    h("rect.niche", { x: -23, y: -59, width: 46, height: 118, rx: 5 }),
    h("g", { transform: "translate(0 -58)" }, half),
    h("g", { transform: "rotate(180) translate(0 -58)" }, half),
  );
}
