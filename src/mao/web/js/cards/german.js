// The middle of a card with German suits. As in every such pack, the Ober has his sign above and
// the Unter below, the Daus has two, and the pips of a number grow upright on a stem.

/** @import { Suit } from "../core/cards.js" */
/** @import { Strokes } from "./paint.js" */
import { h } from "../ui/dom.js";
import { ball, painted } from "./paint.js";
import { germanPip } from "./suits.js";

// Half a figure is drawn round x = 0, from the top of the card down to its middle at y = 60.

/** @type {Strokes} */
const FACE = [
  ["skin", "M-4 34h8v6l-4 3-4-3z"],
  ["skin", "M-9 19h18v9a9 9.5 0 0 1-18 0z"],
  ["dark", ball(-3.8, 26, 1) + ball(3.8, 26, 1)],
  ["line", "M.3 26.5l1 3.2h-1.8"],
];

/** @type {Strokes} */
const DOUBLET = [
  ["trim", "M-12 40q-14-1-15 11l1 9h14zM12 40q14-1 15 11l-1 9H12z"],
  ["robe", "M-19 42q-4 7-2 18h3q-2-11 2-19zM19 42q4 7 2 18h-3q2-11-2-19z"],
  ["robe", "M-13 40l9-2h8l9 2 1 20h-28z"],
];

/** @type {Record<string, {strokes: Strokes, signAt: number}>} */
const FIGURES = {
  // A drummer boy in a cap.
  J: {
    signAt: 46,
    strokes: [
      ...DOUBLET,
      ["hair", "M-10 18h20q3 6 2 13l-4-1H-8l-4 1q-1-7 2-13z"],
      ["white", "M-13 41l4-2 23 17v4h-2z"],
      ...FACE,
      ["white", "M0 41l-6-4-4 3 5 5zM0 41l6-4 4 3-5 5z"],
      ["line", "M-3 32q3 2.6 6 0"],
      ["gold", "M-3 12Q-6 3-15 3q1 8 12 9z"],
      ["robe", "M-11 20Q-9 7 3 8q8 1 15 9-4 1-7-1v4z"],
      ["trim", "M-11.5 18q11.5-3 23 0v4q-11.5-3-23 0z"],
      ["gold", ball(18, 18, 2.2)],
      ["gold", "M-21 51h21v9h-21z"],
      ["line", "M-21 53l3.5 7 3.5-6 3.5 6 3.5-6 3.5 6L0 53"],
      ["white", "M-21 51a10.5 3 0 1 1 0 .01z"],
    ],
  },
  // A captain with a plumed hat and a sword.
  Q: {
    signAt: 13,
    strokes: [
      ...DOUBLET,
      ["steel", "M-9 42H9l2 9-4 9H-7l-4-9z"],
      ["line", "M0 45v15"],
      ["hair", "M-10 18h20q5 9 3 18-4 1-6-2H-7q-2 3-6 2-2-9 3-18z"],
      ...FACE,
      ["white", "M-5 37l-7 3 3 6 9-3 9 3 3-6-7-3-5 3z"],
      ["hair", "M0 30.5q-4-1-8-1 2 4.5 8 2.5 6 2 8-2.5-4 0-8 1zM-2 35h4l-2 6z"],
      ["white", "M4 13Q2 0-10 1q-8 1-8 9 4-4 8-3z"],
      ["robe", "M-9 18l1-10q8-4 16 0l2 10z"],
      ["gold", "M-8.6 13.5q9-2.5 17.6 0l.6 4h-18.6z"],
      ["dark", "M-18 22q4-6 18-6 12 0 18-3-1 8-18 8-11 0-18 1z"],
      ["steel", "M21 50l3-19 2.5-4 1.5 4.5-3 19z"],
      ["gold", "M16.5 48.5l13 2-.4 2.5-13-2z"],
      ["skin", ball(22, 55.5, 3.4)],
    ],
  },
  // A king under a closed crown, in ermine, with his sceptre.
  K: {
    signAt: 13,
    strokes: [
      ["robe", "M-28 60q0-19 19-22H9q19 3 19 22z"],
      ["trim", "M-8 42H8l2 18h-20z"],
      ["white", "M-7 37q-12 1-17 9 6 5 11 4l-1 10h7zM7 37q12 1 17 9-6 5-11 4l1 10H7z"],
      ["line", "M-17 44v2M-11 43v2M-10 53v2M17 44v2M11 43v2M10 53v2"],
      ["hair", "M-10 19h20q5 8 4 17h-28q-1-9 4-17z"],
      ...FACE,
      ["hair", "M-9 28q4 4 9 2.5Q5 32 9 28q2 13-5 20l-4-3-4 3q-7-7-5-20z"],
      ["line", "M-5 35q3 .5 5-2 2 2.5 5 2"],
      ["gold", ball(0, 54, 3.4)],
      ["robe", "M-10 18Q-17 5-5 6L0 8l5-2q12-1 5 12z"],
      ["gold", "M-2 18V6h4v12zM-1-1h2v2h2v2H1v3h-2V3h-2V1h2z"],
      ["gold", "M-11 21l-2-9 6 4 3-3 4 3 4-3 3 3 6-4-2 9z"],
      ["gold", "M21 58l3-23 2.4.3-3 23z"],
      ["gold", "M25.2 36q-6-4 1-10 5.5 7-1 10z"],
      ["skin", ball(22.5, 54, 3.4)],
    ],
  },
};

/** @type {Strokes} Half of the wreath round a Daus's shield. */
const WREATH = [
  ["stem", "M4 15Q24 12 24-10"],
  ["leaf", "M11 13q5 7 12 4-4-6-12-4zM18 8q8 4 13-2-7-3-13 2zM22 0q8 0 10-8-8 0-10 8z"],
  ["sprout", "M24-9q5-5 2-12-6 5-2 12zM22 0q-7-3-6-10 7 3 6 10z"],
];

/** @type {Strokes} */
const SHIELD = [
  ["trim", "M-12-13q12 3 24 0V2Q12 12 0 17-12 12-12 2z"],
  ["robe", "M-12 1L0-8l12 9q0 5-2 7L0 0l-10 8q-2-2-2-7z"],
  ["white", ball(0, 8.5, 2.4)],
];

/** @type {Strokes} The ground that a number's stem grows from. */
const GROUND = [
  ["sprout", "M30 131q20-14 40 0z"],
  ["leaf", "M50 125q-2-9-11-10 1 8 11 10zM50 125q2-9 11-10-1 8-11 10z"],
];

/** @type {(rank: string, suit: Suit) => import("../ui/dom.js").Content} */
function figure(rank, suit) {
  const { strokes, signAt } = FIGURES[rank];
  const half = [painted(strokes), germanPip(suit, 32, signAt, 22)];
  return h(
    "g",
    { transform: "translate(50 70) scale(1.06)" },
    h("g", { transform: "translate(0 -61)" }, half),
    h("g", { transform: "rotate(180) translate(0 -61)" }, half),
    h("rect.gold", { x: -36, y: -1.6, width: 72, height: 3.2, rx: 1.6 }),
  );
}

/** @param {Suit} suit */
function daus(suit) {
  return h(
    "g",
    { transform: "translate(50 70)" },
    painted(WREATH),
    h("g", { transform: "scale(-1 1)" }, painted(WREATH)),
    painted(SHIELD),
    germanPip(suit, 0, -40, 40),
    h("g", { transform: "rotate(180)" }, germanPip(suit, 0, -42, 40)),
  );
}

/** @type {(count: number, suit: Suit) => import("../ui/dom.js").Content} */
function plant(count, suit) {
  const pairs = Math.floor(count / 2);
  const rows = Math.ceil(count / 2);
  const step = Math.min(30, 102 / rows);
  const heights = Array.from({ length: rows }, (_, row) => 62 + step * (row - (rows - 1) / 2));
  const sides = heights.slice(-pairs);
  const twigs = sides.map((y) => `M38 ${y + 7}q10 1 12 9 2-8 12-9`).join("");
  const size = Math.min(21, step - 1);
  return [
    h("path.stem", { d: `M50 126V${heights[0] + (count % 2 ? 8 : 16)}${twigs}` }),
    painted(GROUND),
    count % 2 === 1 && germanPip(suit, 50, heights[0], size),
    sides.map((y) => [38, 62].map((x) => germanPip(suit, x, y, size))),
  ];
}

/**
 * @param {string} rank
 * @param {Suit} suit
 */
export function germanMiddle(rank, suit) {
  if (rank === "A") return h("g.court", {}, daus(suit));
  return h("g.court", {}, rank in FIGURES ? figure(rank, suit) : plant(Number(rank), suit));
}
