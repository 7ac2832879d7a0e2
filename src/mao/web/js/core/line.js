// A sentence that holds cards and players, which are drawn in their own way and spoken in words.

/** @typedef {string | {card: string} | {seat: number, name: string}} Part */
/** @typedef {Part | number | Part[]} Piece */

/**
 * A template tag: line`${who} plays ${card}`.
 * @param {TemplateStringsArray} strings
 * @param {Piece[]} pieces
 * @returns {Part[]}
 */
export function line(strings, ...pieces) {
  return strings
    .flatMap((text, index) => [text, pieces[index] ?? ""].flat())
    .map((part) => (typeof part === "number" ? String(part) : part))
    .filter((part) => part !== "");
}

/** @param {readonly string[]} cards */
export const cardParts = (cards) => cards.map((card) => ({ card }));
