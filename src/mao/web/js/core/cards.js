// A card is its own name, such as "7H" or "10S". The joker has neither rank nor suit.

/** @typedef {"S" | "H" | "D" | "C"} Suit */

export const JOKER = "JK";
/** @type {Suit[]} Black and red alternate, so that the suits of a hand stand apart. */
export const SUITS = ["S", "H", "C", "D"];
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => /** @type {Suit} */ (card.slice(-1));

/** @param {Suit} suit */
export const isRed = (suit) => suit === "H" || suit === "D";

/** @param {number} pack its number of cards */
export const ranksIn = (pack) => RANKS.slice(-pack / SUITS.length);

/**
 * Where a card belongs in a sorted hand. Jokers come last.
 * @param {string} card
 * @param {"suit" | "rank"} by
 */
export function placeOf(card, by) {
  if (card === JOKER) return SUITS.length * RANKS.length;
  const [suit, rank] = [SUITS.indexOf(suitOf(card)), RANKS.indexOf(rankOf(card))];
  return by === "suit" ? suit * RANKS.length + rank : rank * SUITS.length + suit;
}

/** @param {readonly string[]} cards */
export const sorted = (cards) => cards.toSorted((a, b) => placeOf(a, "suit") - placeOf(b, "suit"));
