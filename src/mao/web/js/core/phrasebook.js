// What one tap can repeat. It follows only from what this seat was told or has heard, and never
// from a card, so it gives no rule away.

/** @import { Notice, View } from "#wire" */
import { holdsPhrase, POINT_OF_ORDER, plain, STANDARD_GESTURES } from "./phrases.js";
import { gestureName } from "./vocabulary.js";

/** @typedef {{kind: "words" | "gesture", text: string}} Phrase */
/** @typedef {Phrase & {use: number}} Heard */
/**
 * @typedef {Pick<View, "you" | "phrases" | "gestures" | "draw_words" | "rules">
 *   & {procedure: Pick<View["procedure"], "referee">}} Told
 */

// How likely a phrase is to be needed again. Talk, and words that cost a card, get no chip until
// they are sought.
const TALK = 0;
const IN_PLAY = 1;
const WITH_A_MOVE = 2;
const CALLED_FOR = 3;
const MOST_KEPT = 1000;

/** @param {Phrase} phrase */
export const keyOf = ({ kind, text }) => `${kind} ${plain(text)}`;

/**
 * @template {Phrase} T
 * @param {T[]} phrases
 */
function distinct(phrases) {
  const seen = new Set();
  return phrases.filter((phrase) => !seen.has(keyOf(phrase)) && seen.add(keyOf(phrase)));
}

/** @param {any} one */
const isHeard = (one) =>
  ["words", "gesture"].includes(one?.kind) && typeof one.text === "string" && one.use >= TALK;

/**
 * Those of this player's own rules come first, the newest rule's before the others'.
 * @param {Told} view
 * @returns {Phrase[]}
 */
function told({ you, phrases, gestures, rules, procedure }) {
  const standard = procedure.referee === "guided" ? [] : STANDARD_GESTURES.slice(0, 1);
  /** @type {(kind: Phrase["kind"], texts: string[]) => Phrase[]} */
  const as = (kind, texts) => texts.map((text) => ({ kind, text }));
  const all = [...as("words", phrases), ...as("gesture", gestures)];
  const own = rules
    .filter(({ author }) => author !== null && author === you)
    .reverse()
    .flatMap((rule) =>
      all.filter(({ kind, text }) =>
        kind === "words" ? rule.text?.includes(`"${text}"`) : holdsPhrase(rule.text ?? "", text),
      ),
    );
  return [...own, ...all, ...as("gesture", standard)];
}

/**
 * A chip must not do what has a button of its own: stop play, or draw.
 * @param {Phrase} phrase
 * @param {Told} view
 */
const hasOwnButton = ({ kind, text }, { draw_words }) =>
  kind === "words" &&
  (holdsPhrase(text, POINT_OF_ORDER) || plain(text) === plain(draw_words ?? ""));

/**
 * Those in which what was typed begins a word. Those that it begins come first.
 * @param {Phrase[]} phrases
 * @param {string} typed
 */
export function narrowed(phrases, typed) {
  const sought = ` ${plain(typed)}`;
  /** @param {Phrase} phrase */
  const place = ({ kind, text }) =>
    ` ${plain(kind === "gesture" ? gestureName(text) : text)}`.indexOf(sought);
  const found = phrases.filter((phrase) => place(phrase) >= 0);
  return found.sort((a, b) => Number(place(a) > 0) - Number(place(b) > 0));
}

/** All that a seat has heard at one table. Until it is tidied, chips are only added at the end. */
export class Phrasebook {
  /** @type {Map<string, Heard>} */
  #heard;
  #isTalk = false;
  /** @type {number | null} Who has just played or drawn. */
  #mover = null;

  /** @param {unknown} [kept] an earlier `heard`, from storage */
  constructor(kept) {
    const heard = Array.isArray(kept) ? kept.filter(isHeard) : [];
    this.#heard = new Map(heard.map((one) => [keyOf(one), one]));
  }

  get heard() {
    return [...this.#heard.values()];
  }

  /**
   * Hearing the same notices again changes nothing.
   * @param {readonly Notice[]} notices
   * @param {Told} view
   * @returns {boolean} whether there is anything new to keep
   */
  hear(notices, view) {
    const said = this.#saidIn(notices);
    const known = new Set([...view.phrases, view.draw_words ?? ""].map(plain));
    /** @param {string} text */
    const isKnown = (text) =>
      known.has(plain(text)) || (this.#heard.get(keyOf({ kind: "words", text }))?.use ?? 0) > TALK;
    let grew = false;
    for (const one of said) {
      // Several phrases go in one message, with commas between. Only the new one needs a chip.
      const parts = one.kind === "words" && one.use < CALLED_FOR ? one.text.split(",") : [];
      const rest = parts.filter((part) => !isKnown(part));
      const text = rest.length < parts.length ? rest.join(",").trim() : one.text;
      grew = this.#note({ ...one, text: isKnown(one.text) ? one.text : text }) || grew;
      if (text !== one.text) grew = this.#note({ ...one, use: TALK }) || grew;
    }
    return grew;
  }

  /** Bring the likeliest chips to the front. For a moment when no thumb is over them. */
  tidy() {
    const heard = this.heard.sort((a, b) => b.use - a.use);
    this.#heard = new Map(heard.map((one) => [keyOf(one), one]));
  }

  /** @param {Told} view */
  chips(view) {
    const heard = this.heard.filter(({ use }) => use > TALK);
    return distinct([...told(view), ...heard]).filter((phrase) => !hasOwnButton(phrase, view));
  }

  /**
   * The chips, then the other gestures, then talk, the newest first.
   * @param {Told} view
   * @returns {Phrase[]}
   */
  all(view) {
    const gestures = STANDARD_GESTURES.map(
      (text) => /** @type {Phrase} */ ({ kind: "gesture", text }),
    );
    const talk = this.heard.reverse().filter((phrase) => !hasOwnButton(phrase, view));
    return distinct([...this.chips(view), ...gestures, ...talk]);
  }

  /** @param {readonly Notice[]} notices */
  #saidIn(notices) {
    /** @type {Heard[]} */
    const said = [];
    for (const notice of notices) {
      if (notice.type === "point_of_order") this.#isTalk = notice.open;
      if (notice.type === "seat" && notice.seat === 0 && notice.what === "joined") {
        this.#isTalk = true; // the lobby
      }
      if (notice.type === "win" || notice.type === "match") this.#isTalk = true;
      if (notice.type === "deal") this.#isTalk = false;
      if (notice.type === "play" || notice.type === "draw") this.#mover = notice.seat;
      if (notice.type === "speech" && notice.kind !== "emoji") {
        const use = this.#isTalk ? TALK : notice.seat === this.#mover ? WITH_A_MOVE : IN_PLAY;
        said.push({ kind: notice.kind, text: notice.text, use });
      }
      if (notice.type !== "penalty") continue;
      const { deed, phrase, gesture } = notice;
      const costly = said.findLast(({ kind, text }) => kind === deed.kind && text === deed.words);
      // A missed answer to some words is no fault of those words.
      if (costly && !phrase && !gesture) costly.use = TALK;
      if (phrase) said.push({ kind: "words", text: phrase, use: CALLED_FOR });
      if (gesture) said.push({ kind: "gesture", text: gesture, use: CALLED_FOR });
    }
    return said;
  }

  /** @param {Heard} one */
  #note(one) {
    const key = keyOf(one);
    const before = this.#heard.get(key);
    if (!plain(one.text) || (before && before.use >= one.use)) return false;
    // Talk that becomes a chip joins the row at its end.
    if (before?.use === TALK) this.#heard.delete(key);
    this.#heard.set(key, { ...one, text: before?.text ?? one.text });
    if (this.#heard.size > MOST_KEPT) {
      const least = this.heard.reduce((a, b) => (b.use < a.use ? b : a));
      this.#heard.delete(keyOf(least));
    }
    return true;
  }
}
