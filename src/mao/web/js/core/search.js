// Finding rules in the gallery by a few words.

/** @import { Exhibit } from "#wire" */
import { t } from "../text/text.js";

/** @param {string} text */
const wordsOf = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+|[♠♥♦♣]/gu) ?? []).map(t.gallery.searchWord);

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
