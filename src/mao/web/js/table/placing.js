// Bubbles are measured and put where they cover nothing: beside their speaker if there is room,
// and else nearby, under the speaker's name.

/** @import { Box, Felt, Size } from "../core/room.js" */
import { isFree, roomBeside, roomNear } from "../core/room.js";

const NEEDED = ".seat, .stock, .stock small, .pile, .claim, .notices:not(:empty)";
// Tall letters reach this far out of their line.
const SPILL = 5;
const WIDTHS = [300, 210, 150, 110, 80];
// Any narrower, and little but the name would be left.
const NARROWEST_CUT = 150;

/** @typedef {{box: Box, source: Box}} Placed */
/** @typedef {{small: boolean, lines: number, mayCut: boolean}} Setting */

/** @type {Setting[]} A word more or less can be the whole rule, so small type comes before cuts. */
const WHOLE = [
  { small: false, lines: 4, mayCut: false },
  { small: true, lines: 5, mayCut: false },
];
const CUT = [5, 2, 1].map((lines) => ({ small: true, lines, mayCut: true }));

/** @param {HTMLElement} bubble */
const isWords = (bubble) => bubble.dataset.from !== undefined;

/** @param {Element} words */
const isCut = (words) =>
  words.scrollHeight > words.clientHeight + SPILL || words.scrollWidth > words.clientWidth + 1;

/**
 * Try a bubble in ever narrower shapes, and leave it in the first that finds room.
 * @template {Box} T
 * @param {HTMLElement} bubble
 * @param {boolean} mayCut
 * @param {(size: Size) => T | null} find
 */
function fitted(bubble, mayCut, find) {
  let tried = Infinity;
  for (const widest of WIDTHS) {
    if (widest >= tried || (mayCut && widest < NARROWEST_CUT)) continue;
    bubble.style.setProperty("max-width", `${widest}px`);
    const { offsetWidth: width, offsetHeight: height, lastElementChild: words } = bubble;
    if (!mayCut && words && isCut(words)) break;
    const box = find({ width, height });
    if (box) return box;
    tried = width;
  }
  return null;
}

/**
 * @param {HTMLElement} bubble
 * @param {Box} source its speaker, or the piles
 * @param {Felt} felt
 * @param {Setting[]} settings the best first
 * @returns {Box | null}
 */
function place(bubble, source, felt, settings) {
  for (const { small, lines, mayCut } of settings) {
    bubble.toggleAttribute("data-small", small);
    bubble.toggleAttribute("data-cut", mayCut);
    bubble.style.setProperty("--lines", String(lines));
    bubble.removeAttribute("data-named");
    const beside = isWords(bubble)
      ? fitted(bubble, mayCut, (size) => roomBeside(size, source, felt))
      : null;
    bubble.toggleAttribute("data-named", !beside);
    const box = beside ?? fitted(bubble, mayCut, (size) => roomNear(size, source, felt));
    if (!box) continue;
    bubble.dataset.tail = beside?.tail ?? "none";
    bubble.style.setProperty("--along", `${beside?.along ?? 0}px`);
    bubble.style.setProperty("translate", `${box.x}px ${box.y}px`);
    return box;
  }
  return null;
}

/** @type {WeakMap<Element, Placed>} */
const placed = new WeakMap();

/**
 * Find a new bubble its place. Where room runs out, others go: notes before words, the oldest
 * first, and no words for a note.
 * @param {HTMLElement} bubble
 * @param {Box} source
 * @param {Felt} bare the felt without any bubbles
 * @param {Box[]} arrows spared if that is easy: the status line gives the direction too
 * @param {Map<HTMLElement, Box>} settled
 */
function squeezeIn(bubble, source, bare, arrows, settled) {
  const older = [...settled.keys()].filter(
    (one) => bubble.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_PRECEDING,
  );
  const lesser = [
    ...older.filter((one) => !isWords(one)),
    ...older.filter((one) => isWords(one) && isWords(bubble)),
  ];
  /** @type {(settings: Setting[], ousted: HTMLElement[], also?: Box[]) => Box | null} */
  const attempt = (settings, ousted, also = []) => {
    const others = [...settled].flatMap(([one, box]) => (ousted.includes(one) ? [] : box));
    return place(bubble, source, { ...bare, taken: [...bare.taken, ...others, ...also] }, settings);
  };
  const easy = attempt(WHOLE.slice(0, 1), [], arrows);
  if (easy) return easy;
  const settings = [WHOLE, CUT].find((some) => attempt(some, lesser));
  if (!settings) return null;
  for (const other of lesser) {
    const box = attempt(settings, []);
    if (box) return box;
    other.hidden = true;
    settled.delete(other);
  }
  return attempt(settings, []);
}

/**
 * A bubble stays where it is for as long as it can.
 * @param {HTMLElement} layer holds the bubbles, oldest first, and lies over the whole felt
 */
export function placeBubbles(layer) {
  const table = layer.parentElement;
  const all = /** @type {HTMLElement[]} */ ([...layer.children]).filter(({ hidden }) => !hidden);
  if (!table || all.length === 0 || layer.offsetWidth === 0) return;
  const bounds = layer.getBoundingClientRect();
  /** @type {(selector: string) => Box[]} */
  const boxes = (selector) =>
    [...table.querySelectorAll(selector)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x - bounds.x, y: y - bounds.y, width, height };
    });
  /** @param {HTMLElement} bubble */
  const sourceOf = ({ dataset }) =>
    boxes(`.seat[data-seat="${dataset.from}"]`)[0] ?? boxes(".centre")[0];
  const bare = { bounds: { width: bounds.width, height: bounds.height }, taken: boxes(NEEDED) };

  /** @type {Map<HTMLElement, Box>} */
  const settled = new Map();
  for (const bubble of all) {
    const [was, { x, y }] = [placed.get(bubble), sourceOf(bubble)];
    if (was?.source.x === x && was.source.y === y && isFree(was.box, bare)) {
      settled.set(bubble, was.box);
    }
  }
  for (const bubble of all.filter((one) => !settled.has(one))) {
    const source = sourceOf(bubble);
    const box = squeezeIn(bubble, source, bare, boxes(".arrows path"), settled);
    bubble.hidden = !box;
    if (!box) continue;
    settled.set(bubble, box);
    placed.set(bubble, { box, source });
  }
}
