// Typed commands. The table reads the moves; the read-outs, and answers to its questions, end here.

/** @import { Action, View } from "#wire" */
import { t } from "../text/text.js";
import { holdsPhrase, RANK_WORDS } from "./phrases.js";
import { READ_OUTS } from "./read-outs.js";
import { inTablesWords } from "./vocabulary.js";

/**
 * @typedef {{lines: string[]} | {action: Action} | {text: string, isMove: boolean}} Command
 *   something to read out, an action, or words for the table to read
 */

/** @type {Map<string, Action>} */
const ANSWERS = new Map([
  ["ready", { type: "ready" }],
  ["decline", { type: "give", card: null }],
  ["accept", { type: "plead", guilty: true }],
  ["dispute", { type: "plead", guilty: false }],
  ["guilty", { type: "judge", guilty: true }],
  ["not guilty", { type: "judge", guilty: false }],
]);

const RANKS = new Map(Object.entries(RANK_WORDS).map(([rank, word]) => [word, rank]));
const CARD_IN_WORDS = new RegExp(
  `\\b(play|give|as)\\s+(?:the\\s+)?(${[...RANKS.keys(), "10|[2-9]"].join("|")})\\s+of\\s+(spade|heart|diamond|club)s?\\b`,
  "gi",
);

/**
 * A card may be typed as it is read out.
 * @param {string} move
 */
const withShortCards = (move) =>
  move.replace(
    CARD_IN_WORDS,
    (_, verb, rank, suit) =>
      `${verb} ${RANKS.get(rank.toLowerCase()) ?? rank}${suit[0].toUpperCase()}`,
  );

/**
 * In the speech field, a command follows a slash. The wrong slash is not spoken either.
 * @param {string} words
 */
export const isCommand = (words) => /^\s*[/\\／]/.test(words);

/**
 * Such as "play 7H": almost surely a command that lacks its slash.
 * @param {string} words
 */
export function looksLikeCommand(words) {
  // The key for help, pressed in the field, would be a question.
  if (/^\s*\?+\s*($|\/)/.test(words)) return true;
  const move = withShortCards(inTablesWords(words.replace(/^[\s\p{P}]+/u, "")));
  return /^(play|give)\s+((10|[2-9jqka])[shdc]|jk)\b/i.test(move);
}

/**
 * @param {string} typed with or without a slash before it
 * @param {View} view
 * @param {number} now on the table's clock
 * @returns {Command}
 */
export function readCommand(typed, view, now) {
  const text = inTablesWords(typed.replace(/^[\s/\\／]+/, "").trim());
  const name = text.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
  if (["", "?", "help"].includes(name)) {
    return { lines: t.commands.list.map(([command, what]) => `${command}: ${what}`) };
  }
  const readOut = Object.entries(READ_OUTS).find(([topic]) => topic === name);
  if (readOut) return { lines: readOut[1](view, now) };
  const action = ANSWERS.get(name);
  if (action) return { action };

  // All after "say" is spoken, and stays as it was typed.
  const at = text.search(/(^|\s)say(\s|$)/i);
  const move = withShortCards(at < 0 ? text : text.slice(0, at));
  let speech = at < 0 ? "" : text.slice(at);
  const verb = name.split(" ")[0];
  // As the Draw button does.
  const owed = verb === "draw" && !view.round?.has_drawn ? view.draw_words : null;
  if (owed && !holdsPhrase(speech, owed)) speech += speech ? `, ${owed}` : ` say ${owed}`;
  return { text: move + speech, isMove: ["play", "draw", "give"].includes(verb) };
}
