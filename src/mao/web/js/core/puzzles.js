// A puzzle's code, and how far its player has got.

/** @import { Notebook, View } from "#wire" */

/** @typedef {NonNullable<View["puzzle"]>["difficulty"]} Difficulty */

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard"];

/**
 * The puzzle that a code, a link or a message with a link in it stands for.
 * @param {string} text
 * @returns {string} empty if there is none
 */
export function puzzleIn(text) {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\p{Cf}/gu, "");
  const found =
    plain.match(/(?:#|%23)CRACK(?:\/|%2F)([EMH])-([A-Z\d]{1,20})(?![A-Z\d])/) ??
    plain.match(/^[\s\p{P}]*([EMH])(?:\s*\p{Pd}\s*|\s+)([A-Z\d]{1,20})[\s\p{P}]*$/u);
  return found ? `${found[1]}-${found[2]}` : "";
}

/** @param {string} code */
export const hashOf = (code) => `#crack/${code}`;

/**
 * By the player's own calendar.
 * @param {Date} day
 */
export const dailyCode = (day) =>
  `M-${day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate()}`;

/**
 * For each added rule, whether this player has cracked it.
 * @param {Pick<View, "you" | "rules" | "reveal">} view a puzzle's, which tells no rule otherwise
 */
export const cracks = ({ you, rules, reveal }) =>
  reveal
    ? reveal.rules.map(({ cracked_by }) => cracked_by.some((seat) => seat === you))
    : rules.map(({ text }) => text !== null);

/**
 * @param {View} view
 * @param {Pick<Notebook, "evidence" | "wrong_guesses">} page
 */
export function outcomeOf(view, page) {
  const marks = cracks(view);
  return {
    marks,
    cracked: marks.filter(Boolean).length,
    penalties: page.evidence.filter(({ penalty }) => penalty.seat === view.you).length,
    wrong: page.wrong_guesses,
    won: view.results.filter(({ winner }) => winner === view.you).length,
    rounds: view.results.length,
  };
}
