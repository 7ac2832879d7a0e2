// A rule being written, and what the table says of it. It is read as soon as the typing stops, and
// read thoroughly after a pause. An answer counts only for the very edit that asked for it.

/** @import { Reading } from "#wire" */
/** @import { Answer, Question } from "../net/connection.js" */

const BETWEEN_KEYS_MS = 200;
const PAUSE_MS = 900;
// Somebody in the middle of a sentence may only be thinking.
const LONG_PAUSE_MS = 2000;

export class RuleDraft {
  text = "";
  /** @type {Reading | null} The latest answer, which is about an older text unless `isRead`. */
  answer = null;
  isRead = false;
  /** The author has stopped for long enough to be told what is wrong. */
  hasPaused = false;
  /** Why the table would not read it at all, or not take it. */
  refusal = "";
  /** A guess is only read: it is not going to be added, so nothing is held against it. */
  isGuess = false;
  /** @type {string[]} */
  #earlier = [];
  #isTyping = false;
  #edit = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #ask;
  #changed;

  /**
   * @param {(question: Question) => Promise<Answer>} ask
   * @param {() => void} changed
   */
  constructor(ask, changed) {
    this.#ask = ask;
    this.#changed = changed;
  }

  /** The sentence to hand in, if the text as it now stands has one that the table would take. */
  get rule() {
    return this.isRead && !this.answer?.reason ? (this.answer?.reading ?? null) : null;
  }

  get canUndo() {
    return this.#earlier.length > 0 || this.text !== "";
  }

  /**
   * A run of typing is one step to undo.
   * @param {string} text
   */
  type(text) {
    if (!this.#isTyping) this.#earlier.push(this.text);
    this.#become(text, true);
  }

  /**
   * Replace the whole text, as a tap does.
   * @param {string} text
   */
  put(text) {
    if (text !== this.text) this.#earlier.push(this.text);
    this.#become(text, false);
  }

  undo() {
    this.#become(this.#earlier.pop() ?? "", false);
  }

  async surprise() {
    const edit = this.#edit;
    const answer = await this.#ask({ type: "suggest" });
    if (edit !== this.#edit) return;
    if (answer.type === "reading" && answer.reading) return this.put(answer.reading);
    if ("reason" in answer) this.refusal = answer.reason ?? "";
    this.#changed();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#edit++;
  }

  /**
   * @param {string} text
   * @param {boolean} isTyping
   */
  #become(text, isTyping) {
    this.stop();
    this.text = text;
    this.#isTyping = isTyping;
    this.isRead = this.hasPaused = false;
    this.refusal = "";
    if (isTyping) this.#timer = setTimeout(() => this.#read(), BETWEEN_KEYS_MS);
    else this.#read();
    this.#changed();
  }

  async #read() {
    const edit = this.#edit;
    const how = this.isGuess && { as_guess: true };
    const answer = await this.#ask({ type: "read", text: this.text, ...how });
    if (edit !== this.#edit) return;
    this.answer = answer.type === "reading" ? answer : null;
    this.isRead = true;
    if (answer.type === "refused") this.refusal = answer.reason;
    this.#timer = setTimeout(() => this.#readThoroughly(), this.rule ? PAUSE_MS : LONG_PAUSE_MS);
    this.#changed();
  }

  async #readThoroughly() {
    const edit = this.#edit;
    this.hasPaused = true;
    this.#changed();
    if (!this.rule || this.isGuess) return;
    const answer = await this.#ask({ type: "read", text: this.text, thorough: true });
    // If it is refused, the quick reading stands: handing in vets the rule anyway.
    if (edit !== this.#edit || answer.type !== "reading") return;
    this.answer = answer;
    this.#changed();
  }
}
