// The moves of a private try-out.

/** @import { TryMove } from "#wire" */
import { JOKER, rankOf, suitOf } from "./cards.js";

export const USUAL_HAND = 5;
export const LARGEST_HAND = 20;
export const MOST_MOVES = 30;

/**
 * The moves that lay an example's cards. The first move only turns a card up, so a lone card is
 * given one of its suit to land on.
 * @param {readonly string[]} cards
 * @returns {TryMove[]}
 */
export function movesLaying(cards) {
  const [first] = cards;
  const suit = first === undefined || first === JOKER ? "H" : suitOf(first);
  const under = (first !== undefined && rankOf(first) === "9" ? "10" : "9") + suit;
  return (cards.length < 2 ? [under, ...cards] : cards).map((card) => ({ card }));
}
