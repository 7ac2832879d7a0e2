// What a table has shown of its secret rules, sorted so that like lies beside like. All of it
// happened in plain sight, and nothing here works a rule out.

/** @import { Deed, Evidence, Notice, PenaltyNotice, View } from "#wire" */
import { plain } from "./phrases.js";

const SHOWN_BENEATH = 3;

/**
 * @typedef {object} Clue
 * @property {Deed} deed what set it off
 * @property {number} seat who was penalised, spoke or drew
 * @property {number | null} cost the penalty's cards; null if it was only seen to happen
 */
/** @typedef {"words" | "gesture" | "reverse" | "skip" | "again" | "draw" | "call"} Sort */
/** @typedef {{sort: Sort, text: string}} Topic `text` is the words, gesture, number drawn or call */
/** @typedef {Topic & {key: string, call: string | null, clues: Clue[]}} Lead */
/** @typedef {Pick<View, "seats" | "dealer" | "round">} Seating */

/** @param {Topic} topic */
const keyOf = ({ sort, text }) => `${sort} ${plain(text) || text}`;

/**
 * @param {PenaltyNotice} penalty
 * @returns {Topic}
 */
function topicOf({ phrase, gesture, call }) {
  if (phrase) return { sort: "words", text: phrase };
  return gesture ? { sort: "gesture", text: gesture } : { sort: "call", text: call };
}

/**
 * Each notice with the move that it followed, which lies on the cards that the history shows.
 * @param {readonly Notice[]} history
 * @returns {Generator<[Notice, Deed, number]>}
 */
function* afterMoves(history) {
  /** @type {string[]} */
  let pile = [];
  const top = () => pile.slice(-SHOWN_BENEATH);
  /** @type {Deed | null} */
  let deed = null;
  for (const [at, notice] of history.entries()) {
    if (notice.type === "play") {
      const { seat, card, left, returned } = notice;
      deed = returned ? null : { kind: "play", seat, card, beneath: top(), left };
      if (!returned) pile.push(card);
    } else if (notice.type === "draw" && !notice.forced) {
      deed = { kind: "draw", seat: notice.seat, beneath: top() };
    } else if (["deal", "undo", "win", "point_of_order"].includes(notice.type)) {
      deed = null;
      if (notice.type === "deal") pile = [notice.top];
      if (notice.type === "undo") pile.pop();
    } else {
      if (deed) yield [notice, deed, at];
      if (notice.type === "draw" && notice.from_pile) pile = pile.slice(-1);
    }
  }
}

/**
 * @param {Notice} notice
 * @param {Deed} deed
 * @param {Seating} view
 * @param {readonly number[]} order empty where it is not known
 * @returns {Topic | null}
 */
function sighted(notice, deed, view, order) {
  if (notice.type === "speech" && notice.kind !== "emoji") {
    // A person's words may come several cards late, so only those with their own move are placed.
    const isPrompt = notice.seat === deed.seat || view.seats[notice.seat].bot;
    return isPrompt ? { sort: notice.kind, text: notice.text } : null;
  }
  if (notice.type === "draw" && notice.count > 0) return { sort: "draw", text: `${notice.count}` };
  if (notice.type !== "turn") return null;
  if (notice.reversed) return { sort: "reverse", text: "" };
  if (!order.includes(deed.seat)) return null;
  const next = order.at((order.indexOf(deed.seat) + notice.direction) % order.length);
  if (notice.seat === next) return null;
  return { sort: notice.seat === deed.seat ? "again" : "skip", text: "" };
}

/**
 * What followed cards and draws without a penalty: words, gestures, forced draws and odd turns.
 * @param {readonly Notice[]} history
 * @param {Seating} view
 * @returns {(Topic & Clue)[]}
 */
function sightings(history, view) {
  // Who sat where is known only since the first deal after somebody came or went.
  const moved = history.findLastIndex(
    (one) => one.type === "seat" && (one.what === "joined" || one.what === "left"),
  );
  const dealt = history.findIndex((one, at) => at > moved && one.type === "deal");
  const settled = moved < 0 ? 0 : dealt < 0 ? history.length : dealt;
  /** @type {(Topic & Clue)[]} */
  const seen = [];
  /** @type {Deed | null} */
  let turnedAfter = null;
  for (const [notice, deed, at] of afterMoves(history)) {
    if (notice.type === "penalty" && ["words", "gesture"].includes(notice.deed.kind)) {
      // Words that were penalised were not called for.
      const { seat, words } = notice.deed;
      const wrong = seen.findLastIndex((one) => one.seat === seat && one.text === words);
      if (wrong >= 0) seen.splice(wrong, 1);
    }
    const order = at >= settled && turnedAfter !== deed ? (view.round?.order ?? []) : [];
    if (notice.type === "turn") turnedAfter = deed;
    const topic = sighted(notice, deed, view, order);
    if (!topic || !("seat" in notice)) continue;
    seen.push({
      ...topic,
      deed,
      seat: notice.type === "turn" ? deed.seat : notice.seat,
      cost: null,
    });
  }
  return seen;
}

/**
 * One breath may answer several rules, as in "disco, whopper". A comma parts it only beside a known
 * phrase, since a phrase may have commas of its own.
 * @param {string} words
 * @param {ReadonlySet<string>} known as `plain` gives them
 * @returns {string[]}
 */
function phrasesIn(words, known) {
  const pieces = words.split(",");
  for (let length = pieces.length; length > 0; length--) {
    for (let at = 0; at + length <= pieces.length; at++) {
      const cut = [pieces.slice(0, at), pieces.slice(at, at + length), pieces.slice(at + length)];
      const [before, phrase, after] = cut.map((some) => some.join(",").trim());
      if (!known.has(plain(phrase))) continue;
      const rest = (/** @type {string} */ text) => (text ? phrasesIn(text, known) : []);
      return [...rest(before), phrase, ...rest(after)];
    }
  }
  return [words];
}

/**
 * Words that came twice, or too late, are about an occasion that has been noted.
 * @type {(clue: Clue, noted: Clue) => boolean}
 */
function repeats({ seat, deed }, noted) {
  if (seat !== noted.seat || deed.seat !== noted.deed.seat) return false;
  if (noted.cost === null) return deed === noted.deed;
  return deed.card === noted.deed.card && deed.beneath?.at(-1) === noted.deed.beneath?.at(-1);
}

/**
 * The penalties by their call, each with the times that the same thing was done unpunished.
 * @param {readonly Evidence[]} evidence
 * @param {readonly Notice[]} history
 * @param {Seating} view
 * @returns {Lead[]} with their clues oldest first, and calls that name no duty last
 */
export function leadsIn(evidence, history, view) {
  /** @type {Map<string, Lead>} */
  const leads = new Map();
  /** @type {(topic: Topic, call: string | null) => Lead} */
  const leadOn = ({ sort, text }, call) => {
    const key = keyOf({ sort, text });
    const lead = leads.get(key) ?? { key, sort, text, call, clues: [] };
    leads.set(key, lead);
    return lead;
  };
  // A rule's first catch is called with a remark after it, such as "Bad card. New rule".
  const calls = [...new Set(evidence.map(({ penalty }) => penalty.call))];
  for (const { penalty } of evidence) {
    const { deed, seat, count } = penalty;
    const call = calls.find((bare) => penalty.call.startsWith(`${bare}. `)) ?? penalty.call;
    leadOn(topicOf({ ...penalty, call }), call).clues.push({ deed, seat, cost: count });
  }
  const seen = sightings(history, view);
  const single = [...leads.values(), ...seen.filter(({ text }) => !text.includes(","))];
  const known = new Set(single.filter(({ sort }) => sort === "words").map((s) => plain(s.text)));
  for (const { sort, text: all, ...clue } of seen) {
    for (const text of sort === "words" ? phrasesIn(all, known) : [all]) {
      const { clues } = leadOn({ sort, text }, null);
      if (!clues.some((one) => repeats(clue, one))) clues.push(clue);
    }
  }
  /** @param {Lead} lead */
  const isChat = ({ sort, call, clues }) =>
    (sort === "words" || sort === "gesture") &&
    call === null &&
    clues.every(({ seat }) => seat !== view.dealer && seat === clues[0].seat);
  return [...leads.values()]
    .filter((lead) => !isChat(lead))
    .sort((a, b) => Number(a.sort === "call") - Number(b.sort === "call"));
}

/** @type {Partial<Record<Sort, RegExp>>} As a rule's canonical sentence has them. */
const EFFECTS = {
  reverse: /\breverse the direction/,
  skip: /\bskip the next player/,
  again: /\btake another turn/,
};

/**
 * Whether one of these rules brings about what a lead is about.
 * @param {Topic} topic
 * @param {readonly string[]} rules
 */
export function isExplained({ sort, text }, rules) {
  return rules.some((rule) => {
    // Every other piece lies within quotation marks.
    const pieces = rule.split('"');
    const unquoted = pieces.filter((_, at) => at % 2 === 0).join(" ");
    const isQuoted = pieces.some((piece, at) => at % 2 === 1 && plain(piece) === plain(text));
    if (sort === "words") return isQuoted;
    if (sort === "gesture") return isQuoted || ` ${plain(unquoted)} `.includes(` ${plain(text)} `);
    return EFFECTS[sort]?.test(unquoted) ?? false;
  });
}
