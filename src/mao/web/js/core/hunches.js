// A guess, tapped together from a clue, in the rules' English. All that is true of the clue is
// offered: what matters in it is for the player to see.

/** @import { Deed } from "#wire" */
/** @import { Clue, Lead, Topic } from "./evidence.js" */
import { isRed, JOKER, placeOf, rankOf, suitOf } from "./cards.js";
import { cardWords, plain, RANK_WORDS, STANDARD_GESTURES } from "./phrases.js";

/**
 * @typedef {object} Trait
 * @property {"rank" | "class" | "colour" | "suit" | "under" | "left"} slot
 * @property {string} label
 * @property {string} words
 */
/** @typedef {{label: string, outcome: string | null}} Effect null: the card cannot be played */

/** @type {Partial<Record<Trait["slot"], Trait["slot"]>>} */
const RIVALS = { rank: "class", class: "rank", colour: "suit", suit: "colour" };

/** @type {Record<string, number>} As the rules count them. */
const VALUES = { A: 1, J: 11, Q: 12, K: 13 };

/** @param {string} noun */
const a = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** @type {(slot: Trait["slot"], label: string, words?: string) => Trait} */
const trait = (slot, label, words = label) => ({ slot, label, words });

/** @param {string} card */
function traitsOfCard(card) {
  if (card === JOKER) return [trait("rank", "joker")];
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const value = VALUES[rank] ?? Number(rank);
  return [
    trait("rank", RANK_WORDS[rank]),
    trait("suit", cardWords(null, suit).slice(0, -1)),
    trait("colour", isRed(suit) ? "red" : "black"),
    trait("class", value % 2 === 0 ? "even" : "odd"),
    ...(value > 10 ? [trait("class", "face")] : []),
  ];
}

/** @type {(traits: readonly Trait[], slot: Trait["slot"]) => string[]} */
const wordsIn = (traits, slot) => traits.filter((one) => one.slot === slot).map((one) => one.words);

/**
 * Such as "a red five or a red nine".
 * @param {readonly Trait[]} traits
 */
function kindOf(traits) {
  const [[colour], [suit], [sort]] = /** @type {const} */ (["colour", "suit", "class"]).map(
    (slot) => wordsIn(traits, slot),
  );
  /** @param {(string | undefined)[]} words */
  const noun = (...words) => a(words.filter(Boolean).join(" "));
  const ranks = wordsIn(traits, "rank").map((rank) => noun(colour, rank, suit && `of ${suit}s`));
  return ranks.join(" or ") || noun(colour, sort, suit ?? "card");
}

/** @type {(card: string, top: string) => Trait[]} */
function relations(card, top) {
  if (card === JOKER || top === JOKER) return [];
  /** @param {string} label */
  const like = (label) => trait("under", label, `a card of ${label}`);
  const isSameSuit = suitOf(card) === suitOf(top);
  if (rankOf(card) === rankOf(top)) return [like("the same rank")];
  const way = placeOf(top, "rank") < placeOf(card, "rank") ? "lower" : "higher";
  // Whether an ace is high or low is for a rule to say.
  const hasAce = rankOf(card) === "A" || rankOf(top) === "A";
  return [
    like(isSameSuit ? "the same suit" : "a different suit"),
    ...(hasAce ? [] : [trait("under", way, `a ${way} card`)]),
  ];
}

/**
 * @param {Lead} lead whose other ranks are offered too, as a rule may name several
 * @param {Deed} deed
 * @returns {{card: Trait[], setting: Trait[]}}
 */
export function traitsOf({ clues }, { kind, card, beneath = [], left = 0 }) {
  const top = beneath.at(-1);
  const under = (top ? traitsOfCard(top) : []).map((one) =>
    trait("under", one.label, kindOf([one])),
  );
  if (kind !== "play" || !card) return { card: [], setting: kind === "draw" ? under : [] };
  const played = clues.flatMap(({ deed }) => deed.card ?? []);
  const inOrder = played.sort((a, b) => placeOf(a, "rank") - placeOf(b, "rank"));
  const ranks = new Set(inOrder.map((one) => traitsOfCard(one)[0].words));
  const cards = `${left} card${left === 1 ? "" : "s"}`;
  return {
    card: [...[...ranks].map((name) => trait("rank", name)), ...traitsOfCard(card).slice(1)],
    setting: [
      ...under,
      ...(top ? relations(card, top) : []),
      trait("left", `${left} left`, `you are left with exactly ${cards}`),
    ],
  };
}

/** @type {(chosen: readonly Trait[], one: Trait) => boolean} */
export const isChosen = (chosen, { slot, words }) => wordsIn(chosen, slot).includes(words);

/**
 * Ranks add up. Any other trait takes the place of what it could not hold together with.
 * @param {readonly Trait[]} chosen
 * @param {Trait} one
 */
export function toggled(chosen, one) {
  if (isChosen(chosen, one)) return chosen.filter((other) => !isChosen([one], other));
  const rivals = [RIVALS[one.slot], one.slot !== "rank" && one.slot];
  return [...chosen.filter(({ slot }) => !rivals.includes(slot)), one];
}

/**
 * @param {Lead} lead
 * @param {Clue} clue
 * @returns {Effect[]} the likeliest first, and none if no move led to it
 */
export function effectsOf({ sort, text }, { seat, deed }) {
  if (deed.kind !== "play" && deed.kind !== "draw") return [];
  /** @param {string} duty */
  const owed = (duty) => {
    if (seat === deed.seat) return [{ label: "", outcome: `${duty}.` }];
    const others = ["the next player", "the previous player", "everyone"];
    return others.map((who) => ({ label: who, outcome: `${who} must ${duty}.` }));
  };
  const quoted = `"${text.replaceAll('"', "")}"`;
  switch (sort) {
    case "words":
      return owed(`say ${quoted}`);
    case "gesture":
      return owed(STANDARD_GESTURES.includes(text) ? text : `do the gesture ${quoted}`);
    case "draw":
      return owed(`draw ${text} card${text === "1" ? "" : "s"}`);
    case "reverse":
      return [{ label: "", outcome: "reverse the direction." }];
    case "skip":
      return [{ label: "", outcome: "skip the next player." }];
    case "again":
      return [{ label: "", outcome: "take another turn." }];
    case "call": {
      const ban = deed.kind === "play" ? [{ label: "cannot be played", outcome: null }] : [];
      return [...ban, { label: "something else…", outcome: "" }];
    }
  }
}

/**
 * @param {Deed} deed
 * @param {readonly Trait[]} chosen
 * @param {Effect} effect
 */
export function sentenceFor({ kind }, chosen, { outcome }) {
  const [[under], [left]] = [wordsIn(chosen, "under"), wordsIn(chosen, "left")];
  if (kind === "draw") {
    return `When you draw a card${under ? ` and the top card is ${under}` : ""}, ${outcome}`;
  }
  const on = under ? ` on ${under}` : "";
  if (outcome !== null) {
    return `When you play ${kindOf(chosen)}${on}${left ? ` and ${left}` : ""}, ${outcome}`;
  }
  return `A${kindOf(chosen).slice(1)} cannot be played${on}${left ? ` if ${left}` : ""}.`;
}

/**
 * "Squeak on twos" is read as a gesture. If the table has only ever shown it as words, this is the
 * guess that was probably meant.
 * @param {string} rule a canonical sentence
 * @param {readonly Topic[]} leads
 */
export function withWordsForGestures(rule, leads) {
  /** @type {(sort: Topic["sort"], text: string) => boolean} */
  const has = (sort, text) => leads.some((l) => l.sort === sort && plain(l.text) === plain(text));
  const meant = rule.replace(/do the gesture "([^"]+)"/g, (whole, name) =>
    has("words", name) && !has("gesture", name) ? `say "${name}"` : whole,
  );
  return meant === rule ? null : meant;
}
