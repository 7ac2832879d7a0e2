// Players' own words for the table's. Each entry is the table's word, and those that stand for it.

/** @typedef {Record<string, string[]>} Words */

export const vocabulary = {
  /** @type {Words} The first words of moves, and the commands that are a word or two. */
  commands: {},
  /** @type {Words} What brings in each further part of a move. */
  parts: {},
  /** @type {Words} */
  ranks: { jack: ["unter"], queen: ["ober"] },
  /** @type {Words} */
  suits: { spades: ["leaves"], diamonds: ["bells"], clubs: ["acorns"] },
  /** @type {Words} The first is also how the gesture is shown. */
  gestures: {},
  /** @type {Words} */
  directions: {},
};
