// Which pointer on the controls a newcomer needs now. None follows from a card or a secret rule.

/** @import { Notice, RoundView, View } from "#wire" */
import { speechMatters } from "./phrases.js";
import { isDealtIn, isInPlay, lastMove, showsTurn } from "./seating.js";

/** @typedef {"crack" | "notebook" | "play" | "draw" | "speak" | "call"} Pointer */

// With a clock this short, reading in one's own turn could cost a penalty.
const HURRIED_SECONDS = 10;

/**
 * @param {View} view
 * @param {RoundView} round
 * @param {readonly Notice[]} history
 * @returns {Pointer[]} the most pressing first
 */
export function pointersDue(view, round, history) {
  // While cards lie face down, a word on playing them would be an invitation to touch them.
  if (view.phase !== "round" || !isDealtIn(view) || !isInPlay(round)) return [];
  const { turn_seconds, referee } = view.procedure;
  const hurried = turn_seconds > 0 && turn_seconds <= HURRIED_SECONDS;
  const mayBeYours = round.turn === view.you || !showsTurn(round);
  if (hurried && mayBeYours) return [];
  const others = round.order.filter((seat) => seat !== view.you);
  /** @type {[Pointer, boolean][]} */
  const all = [
    ["crack", Boolean(view.puzzle)],
    ["notebook", Boolean(view.puzzle) && history.some(({ type }) => type === "penalty")],
    ["play", true],
    ["speak", speechMatters(view)],
    ["call", referee === "players" && lastMove(history, others) !== null],
    ["draw", mayBeYours || hurried],
  ];
  return all.filter(([, isDue]) => isDue).map(([pointer]) => pointer);
}

/**
 * The pointer that somebody who has done this no longer needs.
 * @param {Notice} notice
 * @param {number | null} you
 * @returns {Pointer | null}
 */
export function mastered(notice, you) {
  if (!("seat" in notice) || notice.seat !== you) return null;
  if (notice.type === "play" || notice.type === "call") return notice.type;
  return notice.type === "draw" && !notice.forced ? "draw" : null;
}
