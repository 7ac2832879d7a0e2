// Finding rules in the gallery by a few words.

/** @import { Exhibit } from "#wire" */
import { inRulesWords } from "./vocabulary.js";

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
/** @type {Record<string, string>} */
const SIGNS = { "♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club" };

/**
 * The form in which words are compared, so that "7s" finds "a seven", and "Dame" a queen.
 * @param {string} word
 */
function searchWord(word) {
  const single = inRulesWords(word).replace(/(.x)es$|(\d|..)s$/, "$1$2");
  return SIGNS[word] ?? NUMBERS[Number(single)] ?? single;
}

/** @param {string} text */
const wordsOf = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+|[♠♥♦♣]/gu) ?? []).map(searchWord);

/**
 * Those in which each word sought begins some word. A match in the title comes first.
 * @param {readonly Exhibit[]} exhibits
 * @param {string} sought
 */
export function search(exhibits, sought) {
  const wanted = wordsOf(sought);
  /** @param {string} text */
  const holdsAll = (text) => {
    const words = wordsOf(text);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  };
  return exhibits
    .filter(({ title, text, topic }) => holdsAll(`${title} ${text} ${topic}`))
    .sort((a, b) => Number(holdsAll(b.title)) - Number(holdsAll(a.title)));
}
