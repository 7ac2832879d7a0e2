/** @import { View } from "#wire" */

/**
 * @typedef {object} Place
 * @property {number} seat
 * @property {"bottom" | "left" | "top" | "right"} side
 * @property {number} x from 0 at the left to 1
 * @property {number} y from 0 at the top to 1
 */

// By the number of other players: how many sit down each side. The rest sit along the top.
const PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3];
const SIDE_HEIGHTS = [[], [0.42], [0.68, 0.3], [0.8, 0.52, 0.24]];
const TOP_SPREADS = [[], [0.5], [0.24, 0.76], [0.22, 0.5, 0.78], [0.12, 0.373, 0.627, 0.88]];

/**
 * Where everybody sits: clockwise, with the viewer (or else the first seat) at the bottom.
 * @param {readonly number[]} order
 * @param {number | null} you
 * @returns {Place[]}
 */
export function places(order, you) {
  if (order.length === 0) return [];
  const first = Math.max(0, you === null ? 0 : order.indexOf(you));
  const others = order.length - 1;
  const heights = SIDE_HEIGHTS[PER_SIDE[others]];
  /** @type {Omit<Place, "seat">[]} */
  const spots = [{ side: "bottom", x: 0.5, y: 1 }];
  for (const y of heights) spots.push({ side: "left", x: 0, y });
  for (const x of TOP_SPREADS[others - 2 * heights.length]) spots.push({ side: "top", x, y: 0 });
  for (const y of [...heights].reverse()) spots.push({ side: "right", x: 1, y });
  return spots.map((spot, index) => ({ ...spot, seat: order[(first + index) % order.length] }));
}

/** @param {Pick<View, "seats">} view */
export const present = (view) => view.seats.filter((player) => !player.left);

/**
 * @param {Pick<View, "seats">} view
 * @param {number} seat
 */
export const nameOf = (view, seat) => view.seats[seat]?.name ?? "?";

/** @param {View} view */
export const isDealtIn = (view) => view.you !== null && !!view.round?.order.includes(view.you);

/**
 * The seats from which the table waits for one kind of thing.
 * @param {View} view
 * @param {View["waits"][number]["kind"]} kind
 */
export const awaited = (view, kind) =>
  view.waits.filter((wait) => wait.kind === kind).map((wait) => wait.seat);

/**
 * The cards that this player has still to choose and hand over, the next one first.
 * @param {View} view
 */
export const giftsOwed = (view) =>
  (view.round?.gifts ?? []).filter(({ giver, chosen }) => giver === view.you && !chosen);
