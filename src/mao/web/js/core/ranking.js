/**
 * The place of each score, from 1. Equal scores share a place, and the next one is left out.
 * @param {readonly number[]} scores
 */
export const placesOf = (scores) =>
  scores.map((score) => 1 + scores.filter((other) => other > score).length);
