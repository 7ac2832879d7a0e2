// What one tap can repeat. It follows only from what this seat was told or has heard, and never
// from a card, so it gives no rule away.

/** @import { Notice, View } from "#wire" */

// The table listens for these words whatever the language of the interface.
export const POINT_OF_ORDER = "point of order";
export const END_POINT_OF_ORDER = "end point of order";
export const HONOUR_PREFIX = "On your honour: ";
export const STANDARD_GESTURES = ["knock", "clap", "wave", "salute", "bow", "nod"];

const LONGEST_PHRASE = 60;
const HEARD_KEPT = 16;

/** @param {string} words */
const plain = (words) =>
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
 * In the order first met, so that no chip moves from under a thumb.
 * @param {readonly string[]} phrases
 */
export function distinct(phrases) {
  /** @type {Map<string, string>} */
  const first = new Map();
  for (const phrase of phrases) {
    if (plain(phrase) && !first.has(plain(phrase))) first.set(plain(phrase), phrase);
  }
  return [...first.values()];
}

/**
 * @param {readonly Notice[]} history
 * @param {"words" | "gesture"} kind
 */
function heard(history, kind) {
  /** @type {string[]} */
  let all = [];
  let isChat = false;
  for (const notice of history) {
    if (notice.type === "point_of_order") isChat = notice.open;
    if (notice.type === "win" || notice.type === "deal") isChat = notice.type === "win";
    if (notice.type === "speech" && notice.kind === kind && !isChat) all.push(notice.text);
    // Words that have just cost a card are no use on a button.
    if (notice.type === "penalty" && notice.deed.kind === kind) {
      const at = all.lastIndexOf(notice.deed.words ?? "");
      all = all.filter((_, index) => index !== at);
    }
  }
  all = all.filter((text) => text.length <= LONGEST_PHRASE);
  const recent = new Set(distinct(all.toReversed()).slice(0, HEARD_KEPT).map(plain));
  return distinct(all).filter((text) => recent.has(plain(text)));
}

/**
 * @param {readonly Notice[]} history
 * @param {"phrase" | "gesture"} kind
 */
function missed(history, kind) {
  return history.flatMap((notice) => (notice.type === "penalty" && notice[kind]) || []);
}

/**
 * @param {Pick<View, "phrases" | "draw_words">} view
 * @param {readonly Notice[]} history
 */
export function phrasesAtHand(view, history) {
  /** @param {string} words */
  const hasOwnButton = (words) =>
    plain(words).includes(POINT_OF_ORDER) || plain(words) === plain(view.draw_words ?? "");
  const all = distinct([...view.phrases, ...missed(history, "phrase"), ...heard(history, "words")]);
  const known = new Set([...all, view.draw_words ?? ""].map(plain));
  /** @param {string} words */
  const joinsOthers = (words) =>
    words.includes(",") && words.split(",").every((part) => known.has(plain(part)));
  return all.filter((words) => !hasOwnButton(words) && !joinsOthers(words));
}

/**
 * @param {Pick<View, "gestures">} view
 * @param {readonly Notice[]} history
 */
export function gesturesAtHand(view, history) {
  return distinct([...view.gestures, ...missed(history, "gesture"), ...heard(history, "gesture")]);
}

/**
 * Whether, as far as this seat can know, a rule may ask for words or a gesture.
 * @param {View} view
 */
export function speechMatters(view) {
  return view.procedure.referee !== "guided" || view.phrases.length + view.gestures.length > 0;
}
