// A drawing is a list of shapes, each with the name of its paint in cards.css.

import { h } from "../ui/dom.js";

/** @typedef {[paint: string, path: string][]} Strokes */

/** @param {Strokes} strokes */
export const painted = (strokes) => strokes.map(([paint, d]) => h(`path.${paint}`, { d }));

/** @type {(x: number, y: number, r: number) => string} */
export const ball = (x, y, r) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
