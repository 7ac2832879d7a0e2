// Whom the rules caught, for the reveal.

/** @import { View } from "#wire" */

/** @typedef {{caught: Record<string, number>}} Trap */

/**
 * @param {readonly Trap[]} rules
 * @returns {{seat: number, count: number}[]} the most often caught first
 */
export function victimsOf(rules) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const [seat, count] of rules.flatMap(({ caught }) => Object.entries(caught))) {
    counts.set(Number(seat), (counts.get(Number(seat)) ?? 0) + count);
  }
  return [...counts].map(([seat, count]) => ({ seat, count })).sort((a, b) => b.count - a.count);
}

/** @param {Trap} rule */
export const catchesOf = ({ caught }) => Object.values(caught).reduce((sum, one) => sum + one, 0);

/**
 * The one rule among several that caught more often than any other.
 * @template {Trap} Rule
 * @param {readonly Rule[]} rules
 */
export function trickiest(rules) {
  const [first, second] = rules.toSorted((a, b) => catchesOf(b) - catchesOf(a));
  return second && catchesOf(first) > catchesOf(second) ? first : null;
}

/**
 * Whether there are rules to reveal that somebody may not have been told.
 * @param {View} view
 */
export const hasSecrets = ({ can_reveal, procedure }) =>
  Boolean(can_reveal) && (procedure.secret_rules || procedure.referee !== "guided");
