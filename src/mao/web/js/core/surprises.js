/** @import { Notice, View } from "#wire" */
import { isMove, isYourMove } from "./seating.js";

/**
 * Whether a tap that was right a moment ago could now cost a card, through no doing of the player's:
 * the cards were dealt, play was stopped, the hand has shifted, or somebody else got in first.
 * @param {readonly Notice[]} notices
 * @param {View} view
 * @param {View} before
 */
export function isSurprise(notices, view, before) {
  const [now, was] = [view.round, before.round];
  if (view.phase !== "round" || !now) return false;
  if (before.phase !== "round" || !was || was.moment.order !== now.moment.order) return true;
  const isOwn = (/** @type {Notice} */ one) => isMove(one) && one.seat === view.you;
  if (notices.some(isOwn)) return false;
  if (String(was.hand) !== String(now.hand)) return true;
  const hasMovedOn = was.moment.pile !== now.moment.pile || was.moment.turn !== now.moment.turn;
  // Whoever has waited for their turn may be as quick as they like.
  return hasMovedOn && (isYourMove(before) || !isYourMove(view));
}
