// Finding room on the felt for a bubble, where it covers nothing.

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {x: number, y: number}} Box */
/** @typedef {{bounds: Size, taken: readonly Box[]}} Felt */
/** @typedef {"top" | "bottom" | "left" | "right"} Edge */

const STEP = 4;
const CLEARANCE = 2;
const TAIL = 6;
// A tail cannot start from a rounded corner.
const CORNER = 12;

/** @param {Box} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(a: Box, b: Box) => number} The distance between two boxes; negative if they overlap. */
const gap = (a, b) =>
  Math.max(b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.height, a.y - b.y - b.height);

/** @type {(a: Box, b: Box) => number} */
function distance(a, b) {
  const [from, to] = [middleOf(a), middleOf(b)];
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** @type {(box: Box, felt: Felt) => boolean} */
export const isFree = (box, { bounds, taken }) =>
  Math.min(box.x, box.y, bounds.width - box.x - box.width, bounds.height - box.y - box.height) >=
    CLEARANCE && taken.every((other) => gap(box, other) >= CLEARANCE);

/** @type {(from: number, to: number) => number[]} */
const steps = (from, to) =>
  Array.from({ length: Math.floor((to - from) / STEP) + 1 }, (_, index) => from + index * STEP);

/**
 * @template {Box} T
 * @param {T[]} spots
 * @param {Felt} felt
 * @param {(spot: T) => number} cost
 */
function cheapest(spots, felt, cost) {
  let [best, least] = [/** @type {T | null} */ (null), Infinity];
  for (const spot of spots) {
    if (cost(spot) < least && isFree(spot, felt)) [best, least] = [spot, cost(spot)];
  }
  return best;
}

/**
 * A spot right beside a seat, towards the middle of the table if it can be. `tail` is the bubble's
 * edge that faces the seat, and `along` is where on that edge the seat is.
 * @param {Size} size
 * @param {Box} seat
 * @param {Felt} felt
 */
export function roomBeside({ width, height }, seat, felt) {
  const face = middleOf(seat);
  /** @type {(x: number, y: number, tail: Edge) => Box & {tail: Edge, along: number}} */
  const spot = (x, y, tail) => {
    const along = tail === "top" || tail === "bottom" ? face.x - x : face.y - y;
    return { x, y, width, height, tail, along };
  };
  const spots = [
    ...steps(face.x - width + CORNER, face.x - CORNER).flatMap((x) => [
      spot(x, seat.y - TAIL - height, "bottom"),
      spot(x, seat.y + seat.height + TAIL, "top"),
    ]),
    ...steps(face.y - height + CORNER, face.y - CORNER).flatMap((y) => [
      spot(seat.x - TAIL - width, y, "right"),
      spot(seat.x + seat.width + TAIL, y, "left"),
    ]),
  ];
  const table = { x: 0, y: 0, ...felt.bounds };
  return cheapest(spots, felt, (box) => distance(box, seat) + distance(box, table) * 0.9);
}

/**
 * The free spot nearest to something, however far that is.
 * @param {Size} size
 * @param {Box} near
 * @param {Felt} felt
 * @returns {Box | null}
 */
export function roomNear({ width, height }, near, felt) {
  const spots = steps(CLEARANCE, felt.bounds.width - width).flatMap((x) =>
    steps(CLEARANCE, felt.bounds.height - height).map((y) => ({ x, y, width, height })),
  );
  return cheapest(spots, felt, (box) => distance(box, near));
}
