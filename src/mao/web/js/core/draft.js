/** @import { Moment } from "#wire" */
/** @import { Suit } from "./cards.js" */
import { isCommand, looksLikeCommand } from "./commands.js";

/** @typedef {{declare: string | null, suit: Suit | null, pick: number | null}} Extras */

/** @returns {Extras} */
const noExtras = () => ({ declare: null, suit: null, pick: null });

/** @param {(string | null)[]} parts */
export const joinWords = (...parts) => parts.filter(Boolean).join(", ");

/** What is typed or staged in the speech bar, to go with the next card or by itself. */
export class Draft {
  words = "";
  /** @type {string[]} */
  gestures = [];
  extras = noExtras();
  /** Chips are kept for the next card, and not said at once. */
  staging = false;
  /** @type {number | null} The moment's `order` when the words were begun. */
  #order = null;
  #wasRefused = false;
  #isTyping = false;

  get isEmpty() {
    const extras = Object.values(this.extras).some((value) => value !== null);
    return !this.words.trim() && this.gestures.length === 0 && !extras;
  }

  /**
   * @param {string} words
   * @param {Moment} [moment]
   */
  type(words, moment) {
    if (!this.words) {
      this.#order = moment?.order ?? null;
      this.#wasRefused = false;
    }
    this.words = words;
    this.#isTyping = true;
  }

  /** What is being typed, since the last comma: perhaps the start of a phrase. */
  get sought() {
    if (!this.#isTyping || isCommand(this.words)) return "";
    return this.words.slice(this.words.lastIndexOf(",") + 1).trim();
  }

  /** A chip has been taken for what was being typed. */
  dropSought() {
    if (this.sought) this.words = this.words.slice(0, Math.max(0, this.words.lastIndexOf(",")));
    this.#isTyping = false;
  }

  /**
   * Keep a phrase for the next card. It takes the place of words that would hold it back.
   * @param {string} phrase
   * @param {Moment} moment
   */
  stage(phrase, moment) {
    if (this.isLeftOver(moment)) this.words = "";
    this.type(joinWords(this.words.replace(/[\s,]+$/, ""), phrase), moment);
    this.#isTyping = false;
  }

  /** What was meant for a card of one round is not meant for the next. Typed words stay in sight. */
  unstage() {
    this.gestures = [];
    this.extras = noExtras();
    this.staging = false;
  }

  /** The words were not sent. If they are sent again, that is meant. */
  holdBack() {
    this.#wasRefused = true;
  }

  get wasHeldBack() {
    return this.#wasRefused;
  }

  /**
   * Words begun in a point of order, or before play, must not count as talking because of what
   * happened while they were typed.
   * @param {Moment} moment
   * @returns {Moment}
   */
  seen(moment) {
    return { ...moment, order: this.#order ?? moment.order };
  }

  /**
   * Talk left in the bar from a point of order, from between rounds or from a refusal was never
   * meant for a card, and nor is a command. It stays there until it is sent or deleted.
   * @param {Moment} moment
   */
  isLeftOver(moment) {
    if (isCommand(this.words) || looksLikeCommand(this.words)) return true;
    return this.words !== "" && (this.#wasRefused || this.seen(moment).order !== moment.order);
  }

  /**
   * Empty the draft of what goes with an action. `giveBack` undoes that after a refusal, and
   * keeps whatever was added meanwhile.
   * @param {"say" | "draw" | "play"} action
   * @param {Moment} [moment]
   */
  take(action, moment) {
    const keepsWords = action !== "say" && moment !== undefined && this.isLeftOver(moment);
    const words = keepsWords ? "" : this.words.trim();
    const gestures = action === "say" ? [] : this.gestures;
    const extras = action === "play" ? this.extras : noExtras();
    if (!keepsWords) {
      this.words = "";
      this.#order = null;
      this.#wasRefused = false;
    }
    if (action !== "say") this.unstage();
    const giveBack = () => {
      this.words = joinWords(words, this.words);
      this.#isTyping = false;
      // Words for a card that came too late must still go stale with the round.
      if (words && action !== "say") this.#order = moment?.order ?? null;
      this.#wasRefused ||= action === "say";
      this.gestures = [...gestures, ...this.gestures];
      this.extras.declare ??= extras.declare;
      this.extras.suit ??= extras.suit;
      this.extras.pick ??= extras.pick;
    };
    return { words, gestures, extras, giveBack };
  }
}
