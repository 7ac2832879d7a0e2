// Words that the table listens for. They are English, whatever the language of the interface.

/** @import { View } from "#wire" */
/** @import { Suit } from "./cards.js" */

export const POINT_OF_ORDER = "point of order";
export const END_POINT_OF_ORDER = "end point of order";
export const HONOUR_PREFIX = "On your honour: ";
export const STANDARD_GESTURES = ["knock", "clap", "wave", "salute", "bow", "nod"];

/** @type {Record<Suit, string>} */
const SUIT_WORDS = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
/** @type {Record<string, string>} */
export const RANK_WORDS = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  10: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};
/** What else a card can be called. */
export const OTHER_CARD_WORDS = ["red", "black", "joker"];

/**
 * A card, or with no rank a suit, as it is said.
 * @param {string | null} rank
 * @param {Suit} suit
 */
export const cardWords = (rank, suit) =>
  rank === null ? SUIT_WORDS[suit] : `${RANK_WORDS[rank]} of ${SUIT_WORDS[suit]}`;

/**
 * Without the differences that the table does not hear.
 * @param {string} words
 */
export const plain = (words) =>
  words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/**
 * @param {string} words
 * @param {string} phrase
 */
export const holdsPhrase = (words, phrase) => ` ${plain(words)} `.includes(` ${plain(phrase)} `);

/**
 * Whether, as far as this seat can know, a rule may ask for words or a gesture.
 * @param {View} view
 */
export function speechMatters({ procedure, phrases, gestures, rules }) {
  return procedure.referee !== "guided" || phrases.length + gestures.length + rules.length > 0;
}
