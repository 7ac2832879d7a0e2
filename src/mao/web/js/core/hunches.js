// The halves of a guess that one clue suggests, in the rules' English. They are all that is true of
// that one card: which of them matters is for the player to see.

/** @import { Deed } from "#wire" */
/** @import { Clue, Topic } from "./evidence.js" */
import { isRed, JOKER, rankOf, suitOf } from "./cards.js";
import { cardWords, RANK_WORDS } from "./phrases.js";

/** @typedef {{label: string, when: string, kind?: string}} Cause `kind` is of the card alone */
/** @typedef {{label: string, after: (cause: Cause) => string | null}} Effect null: no such rule */

/** @param {string} noun */
const a = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** @param {string} card */
function kindsOf(card) {
  if (card === JOKER) return [a("joker")];
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const parity = Number(rank) % 2 === 0 ? "even" : "odd";
  return [
    RANK_WORDS[rank],
    cardWords(null, suit).slice(0, -1),
    isRed(suit) ? "red card" : "black card",
    ...(rank === "A" ? [] : [`${Number(rank) ? parity : "face"} card`]),
  ].map(a);
}

/**
 * @param {Deed} deed
 * @returns {Cause[]}
 */
export function causesOf({ kind, card, beneath = [], left }) {
  const top = beneath.at(-1);
  const under = top ? kindsOf(top) : [];
  if (kind === "draw") {
    const when = "When you draw a card";
    const on = under.map((it) => ({
      label: `on ${it}`,
      when: `${when} and the top card is ${it}`,
    }));
    return [{ label: "any draw", when }, ...on];
  }
  if (kind !== "play" || !card) return [];
  if (top && top !== JOKER && card !== JOKER) {
    if (rankOf(top) === rankOf(card)) under.push("a card of the same rank");
    if (suitOf(top) !== suitOf(card)) under.push("a card of a different suit");
  }
  const cards = `${left} card${left === 1 ? "" : "s"}`;
  return [
    ...kindsOf(card).map((it) => ({ label: it, when: `When you play ${it}`, kind: it })),
    ...under.map((it) => ({
      label: `on ${it.replace("a card of ", "")}`,
      when: `When you play a card on ${it}`,
    })),
    ...(left ? [{ label: `${cards} left`, when: `When you play down to ${cards}` }] : []),
  ];
}

/** @type {(label: string, outcome: string) => Effect} */
const then = (label, outcome) => ({ label, after: ({ when }) => `${when}, ${outcome}` });

/**
 * @param {Topic} topic
 * @param {Clue} clue
 * @returns {Effect[]} the likeliest first
 */
export function effectsOf({ sort, text }, { seat, deed }) {
  /** @param {string} duty */
  const owed = (duty) => {
    const others = ["the next player", "the previous player", "everyone"];
    if (seat === deed.seat) return [then("you", `${duty}.`)];
    return others.map((who) => then(who, `${who} must ${duty}.`));
  };
  const quoted = `"${text.replaceAll('"', "")}"`;
  switch (sort) {
    case "words":
      return owed(`say ${quoted}`);
    case "gesture":
      return owed(`do the gesture ${quoted}`);
    case "draw":
      return owed(`draw ${text} card${text === "1" ? "" : "s"}`);
    case "reverse":
      return [then("", "reverse the direction.")];
    case "skip":
      return [then("", "skip the next player.")];
    case "again":
      return [then("", "take another turn.")];
    case "call": {
      /** @type {Effect["after"]} */
      const after = ({ kind }) => (kind ? `A${kind.slice(1)} cannot be played on ` : null);
      const ban = deed.kind === "play" ? [{ label: "cannot be played on…", after }] : [];
      return [...ban, then("something else…", "")];
    }
  }
}
