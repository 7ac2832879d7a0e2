// The joker: a jester who juggles the four suits. He is drawn round x = 0, in the courts' paints.

/** @import { Strokes } from "./paint.js" */
import { SUITS } from "../core/cards.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";
import { ball, painted } from "./paint.js";
import { colourOf, pip } from "./suits.js";

/** @type {Strokes} */
const JESTER = [
  ["robe", "M0 100h-6l-2 17q-6 2-9-4-2 10 7 10h7z"],
  ["trim", "M0 100h6l2 17q6 2 9-4 2 10-7 10H3z"],
  ["trim", "M-7 78l-10 7-3-10-5 2 4 16 14-5z"],
  ["robe", "M7 78l10 7 3-10 5 2-4 16-14-5z"],
  ["skin", ball(-23, 73.5, 3.2) + ball(23, 73.5, 3.2)],
  ["trim", "M0 76h-9l-4 31 7-5 6 6z"],
  ["robe", "M0 76h9l4 31-7-5-6 6z"],
  ["gold", "M-11.6 94h23.2l.5 3.5h-24.2z"],
  ["white", "M-8 72l-8 8 8-.5 1 7 7-5 7 5 1-7 8 .5-8-8z"],
  ["skin", "M-10 57h20v9a10 10.5 0 0 1-20 0z"],
  ["line", "M-6.4 65q1.8-2.4 3.6 0M2.8 65q1.8-2.4 3.6 0"],
  ["lips", "M-5 68.6q5 2 10 0-1 5-5 5t-5-5z"],
  ["lips", "M-6 58Q-6 42 1 34 3 44 6 58z"],
  ["robe", "M-10 59q-3-9-12-6 5-12 14-7 6 4 8 12z"],
  ["trim", "M10 59q3-9 12-6-5-12-14-7-6 4-8 12z"],
  ["gold", "M-11 57q11-3 22 0v4q-11-3-22 0z"],
  ["gold", ball(-22, 55, 2.6) + ball(22, 55, 2.6) + ball(1, 33, 2.6)],
];

const JUGGLED = [
  [-17, 32],
  [-7, 19],
  [8, 19],
  [18, 32],
];

export function jokerFace() {
  const corner = [...t.jokerSign.toUpperCase()].map((letter, at) =>
    h("text.spelt", { x: 13, y: 21 + 16 * at }, letter),
  );
  const suits = SUITS.map((suit, at) =>
    h("g", { "data-colour": colourOf(suit) }, pip(suit, JUGGLED[at][0], JUGGLED[at][1], 10)),
  );
  return h(
    "svg",
    { viewBox: "0 0 100 140", "data-colour": "motley", "aria-hidden": true },
    h("g.court", { transform: "translate(50 2)" }, painted(JESTER), suits),
    h("g", {}, corner),
    h("g", { transform: "rotate(180 50 70)" }, corner),
  );
}
