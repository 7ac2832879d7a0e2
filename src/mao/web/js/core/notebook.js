// A player's notebook, kept in step with the table's copy of it. Notes are held in the browser until
// the table has them, so that neither a reload nor a dropped line loses a word.

/** @import { GuessView, Notebook as Page, Notice, View } from "#wire" */
/** @import { Answer, Question } from "../net/connection.js" */
/** @import { Clue, Lead } from "./evidence.js" */

const TYPING_MS = 800;
const RETRY_MS = 5000;

/**
 * @typedef {object} Desk
 * @property {(question: Question) => Promise<Answer>} ask
 * @property {() => void} changed
 * @property {string | null} unsent notes that an earlier visit left
 * @property {(notes: string | null) => void} keepUnsent
 */

export class Notebook {
  /** @type {Page | null} */
  page = null;
  /** Why the table would not show it, or not take the notes. */
  refusal = "";
  /** @type {"sheet" | "beside" | "shut" | null} null until its owner has touched it */
  shown = null;
  /** @type {"evidence" | "guesses" | "notes"} */
  tab = "evidence";
  /** @type {{lead: Lead, clue: Clue} | null} What the next guess starts from. */
  pinned = null;
  #desk;
  #unsent;
  #isSending = false;
  /** @type {Promise<void> | null} */
  #fetching = null;
  #isStale = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#unsent = desk.unsent;
  }

  get notes() {
    return this.#unsent ?? this.page?.notes ?? "";
  }

  get isSaved() {
    return this.#unsent === null;
  }

  /** On taking one's seat, and on coming back to it. */
  arrive() {
    this.refresh();
    this.sendNotes();
  }

  /**
   * @param {readonly Notice[]} notices
   * @param {View} view
   * @param {View} before
   */
  hear(notices, view, before) {
    /** @param {Notice["type"][]} types */
    const any = (...types) => notices.some(({ type }) => types.includes(type));
    // Any move may show one of the game's own rules for the first time.
    const isCounting = Boolean(this.page?.progress) && any("play", "draw", "penalty");
    const isChanged = view.phase !== before.phase || view.rules !== before.rules || any("seat");
    const isInSight = view.puzzle || this.shown === "sheet" || this.shown === "beside";
    if (isChanged || isCounting || (isInSight && any("penalty"))) this.refresh();
  }

  /** One request is out at a time. It settles once the page is no older than this call. */
  refresh() {
    this.#isStale = true;
    this.#fetching ??= this.#fetch();
    return this.#fetching;
  }

  async #fetch() {
    while (this.#isStale) {
      this.#isStale = false;
      const answer = await this.#desk.ask({ type: "open_notebook" });
      if (answer.type === "notebook") this.page = answer.notebook;
      if (this.isSaved) this.refusal = answer.type === "refused" ? answer.reason : "";
    }
    this.#fetching = null;
    this.#desk.changed();
  }

  /** @param {string} notes */
  write(notes) {
    this.#unsent = notes;
    this.#desk.keepUnsent(notes);
    this.#sendIn(TYPING_MS);
  }

  /** @param {number} ms */
  #sendIn(ms) {
    this.stop();
    this.#timer = setTimeout(() => this.sendNotes(), ms);
  }

  async sendNotes() {
    const text = this.#unsent;
    if (text === null || this.#isSending) return;
    this.#isSending = true;
    const answer = await this.#desk.ask({ type: "act", action: { type: "write_notes", text } });
    this.#isSending = false;
    this.refusal = answer.type === "refused" ? answer.reason : "";
    if (this.refusal) this.#sendIn(RETRY_MS);
    else if (text !== this.#unsent) this.#sendIn(TYPING_MS);
    else {
      if (this.page) this.page = { ...this.page, notes: text };
      this.#unsent = null;
      this.#desk.keepUnsent(null);
    }
    this.#desk.changed();
  }

  /**
   * @param {string} text as the table read it back
   * @returns {Promise<GuessView | string>} or why it was refused
   */
  async guess(text) {
    const answer = await this.#desk.ask({ type: "act", action: { type: "guess", text } });
    if (answer.type === "refused") return answer.reason;
    await this.refresh();
    // A right guess that was struck out is not written down again.
    const made = this.page?.guesses.find((one) => one.text === text);
    return made ?? { text, verdict: "known", counter: null };
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
