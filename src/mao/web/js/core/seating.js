/** @import { Notice, RoundView, SeatView, View } from "#wire" */

/**
 * @typedef {object} Place
 * @property {number} seat
 * @property {number} x from 0 at the left to 1
 * @property {number} y from 0 at the top to 1
 * @property {number} along its `x` where there is room only for one row, along the top
 */

// By the number of other players: how many sit down each side. The rest sit along the top.
const PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3];
const SIDE_HEIGHTS = [[], [0.55], [0.9, 0.42], [1, 0.63, 0.26]];
const TOP_SPREADS = [[], [0.5], [0.24, 0.76], [0.245, 0.5, 0.755], [0.12, 0.373, 0.627, 0.88]];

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
  const spots = [
    { x: 0.5, y: 1 },
    ...heights.map((y) => ({ x: 0, y })),
    ...TOP_SPREADS[others - 2 * heights.length].map((x) => ({ x, y: 0 })),
    ...heights.toReversed().map((y) => ({ x: 1, y })),
  ];
  return spots.map((spot, index) => ({
    ...spot,
    along: index === 0 ? 0.5 : (index - 0.5) / others,
    seat: order[(first + index) % order.length],
  }));
}

/** @param {Pick<View, "seats">} view */
export const present = (view) => view.seats.filter((player) => !player.left);

/**
 * @param {Pick<View, "seats">} view
 * @param {number} seat
 */
export const nameOf = (view, seat) => view.seats[seat]?.name ?? "?";

/** @param {SeatView} player */
export const isAway = ({ bot, connected }) => !bot && !connected;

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

/**
 * False at a table that hides whose turn it is. Then the direction says nothing either.
 * @param {Pick<RoundView, "turn">} round
 */
export const showsTurn = (round) => round.turn >= 0;

/**
 * Cards may be played: the game has started, and nothing holds it up.
 * @param {RoundView} round
 */
export const isInPlay = ({ started, point_of_order, going_out, gifts }) =>
  started && point_of_order === null && going_out === null && gifts.length === 0;

/**
 * Never true where the turn marker is hidden.
 * @param {Pick<View, "you" | "phase" | "round">} view
 */
export const isYourMove = ({ phase, round, you }) =>
  phase === "round" && round?.turn === you && isInPlay(round);

/**
 * Who leads, until this round's first move has stood. Without a turn marker nothing else says so.
 * @param {readonly Notice[]} history
 */
export function leader(history) {
  const last = history.findLast(
    (notice) =>
      notice.type === "deal" || (isMove(notice) && !("returned" in notice && notice.returned)),
  );
  return last?.type === "deal" ? last.lead : null;
}

/**
 * This round's latest card or draw by somebody else who is still at the table.
 * @param {readonly Notice[]} history
 * @param {readonly number[]} others
 */
export function lastMove(history, others) {
  const last = history.findLast(
    (notice) => notice.type === "deal" || (isMove(notice) && others.includes(notice.seat)),
  );
  return last && isMove(last) ? last : null;
}

/**
 * @param {Notice} notice
 * @returns {notice is Extract<Notice, {type: "play" | "draw"}>}
 */
export const isMove = (notice) =>
  notice.type === "play" || (notice.type === "draw" && !notice.forced);
