// The table reads commands and knows gestures in English. A player may use their own language's
// words for them, and the names of the cards that they see. Names and speech stay as typed.

/** @import { Words } from "../text/en/vocabulary.js" */
import { t } from "../text/text.js";

/** @type {(words: Words, own: string) => string} */
const inEnglish = (words, own) =>
  Object.keys(words).find((english) => words[english].includes(own.toLowerCase())) ?? own;

/**
 * A rank, a suit or a gesture as a rule calls it.
 * @param {string} word
 */
export const inRulesWords = (word, { ranks, suits, gestures } = t.vocabulary) =>
  inEnglish({ ...ranks, ...suits, ...gestures }, word);

/**
 * A gesture as it is shown.
 * @param {string} name
 */
export const gestureName = (name, { gestures } = t.vocabulary) =>
  Object.hasOwn(gestures, name) ? gestures[name][0] : name;

/**
 * @param {string} text such as "Herz-Bube", "Unter of bells" or "Pik"
 * @param {typeof t.vocabulary} vocabulary
 */
function cardOrSuit(text, vocabulary) {
  const words = text.split(/[\s-]+/).map((word) => inRulesWords(word, vocabulary));
  const hasSuitFirst = words.length === 2 && Object.hasOwn(vocabulary.suits, words[0]);
  return (hasSuitFirst ? [words[1], "of", words[0]] : words).join(" ");
}

/**
 * @param {string[]} words a command, up to any speech
 * @param {typeof t.vocabulary} vocabulary
 */
function move([first, ...rest], vocabulary) {
  const verb = inEnglish(vocabulary.commands, first);
  const hasParts = /^(play|draw|give)$/i.test(verb);
  const parts = [[verb]];
  for (const word of rest) {
    const part = parts[parts.length - 1];
    const keyword = inEnglish(vocabulary.parts, word).toLowerCase();
    // Whatever follows "to" is a name, and only a gift has one.
    const belongs = (keyword === "to") === (verb.toLowerCase() === "give") && part[0] !== "to";
    if (hasParts && belongs && /^(as|suit|pick|do|to)$/.test(keyword)) parts.push([keyword]);
    else part.push(word);
  }
  return parts.map(([keyword, ...words]) => `${keyword} ${value(keyword, words, vocabulary)}`);
}

/** @type {(keyword: string, words: string[], vocabulary: typeof t.vocabulary) => string} */
function value(keyword, words, vocabulary) {
  const text = words.join(" ");
  if (/^(play|give|as|suit)$/i.test(keyword)) return cardOrSuit(text, vocabulary);
  if (/^do$/i.test(keyword)) return inEnglish(vocabulary.gestures, text);
  if (!/^resume$/i.test(keyword)) return text;
  const ways = new RegExp(`(${Object.values(vocabulary.directions).flat().join("|")})$`, "i");
  return text.replace(ways, (way) => inEnglish(vocabulary.directions, way));
}

/** @param {string} typed */
export function inTablesWords(typed, vocabulary = t.vocabulary) {
  const whole = inEnglish(vocabulary.commands, typed.replace(/\s+/g, " ").replace(/\.$/, ""));
  if (Object.hasOwn(vocabulary.commands, whole)) return whole;
  const say = ["say", ...(vocabulary.commands.say ?? [])].join("|");
  const [, head, speech] =
    new RegExp(`^(.*?)(?:(?:^|\\s)(?:${say})(\\s.*|$))?$`, "is").exec(typed) ?? [];
  const moved = head.trim() ? move(head.trim().split(/\s+/), vocabulary) : [];
  const said = speech === undefined ? [] : [`say${speech}`];
  return [...moved.map((part) => part.trim()), ...said].join(" ");
}
