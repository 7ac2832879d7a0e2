// A catalogue's words for cards, which follow the suits on the table.

/** @import { Suit } from "../core/cards.js" */
/** @import { Look } from "./look.js" */
import { JOKER, rankOf, SUITS, suitOf } from "../core/cards.js";
import { look } from "./look.js";

/**
 * @typedef {object} Names
 * @property {Record<Suit, string>} suits
 * @property {Record<string, string>} ranks those that are not numbers
 * @property {Record<string, string>} signs those that are not as in a card's own name
 */

/**
 * @param {Record<Look["suits"], Names>} names
 * @param {string} joker
 * @param {(rank: string, suit: string) => string} both
 */
export function cardWords(names, joker, both) {
  const now = () => names[look().suits];
  const suits = /** @type {Record<Suit, string>} */ ({});
  for (const suit of SUITS) {
    Object.defineProperty(suits, suit, { enumerable: true, get: () => now().suits[suit] });
  }
  return {
    suits,
    /** @type {(rank: string, drawnWith?: Look["suits"]) => string} */
    rankSign: (rank, drawnWith = look().suits) => names[drawnWith].signs[rank] ?? rank,
    /** @param {string} card */
    cardName: (card) =>
      card === JOKER ? joker : both(now().ranks[rankOf(card)] ?? rankOf(card), suits[suitOf(card)]),
  };
}
