// What shows on the felt for a few seconds: speech bubbles, penalties, and the win.

/** @import { Notice, PenaltyNotice } from "#wire" */
import { t } from "../text/text.js";

/** @typedef {{key: number, seat: number, kind: string, text: string}} Bubble */
/** @typedef {{key: number, penalties: PenaltyNotice[]}} Verdict for one player, given at once */

const BUBBLE_MS = 4500;
const VERDICT_MS = 5500;
const WIN_MS = 2200;
const BUBBLES_PER_SEAT = 2;
const CHATTER_SHOWN = 2;

/**
 * @param {Notice} notice
 * @returns {Omit<Bubble, "key"> | null}
 */
function bubbleFor(notice) {
  if (notice.type === "speech") return notice;
  if (notice.type === "call") return { seat: notice.seat, kind: "call", text: t.round.penaltyCall };
  if (notice.type === "gift") {
    return {
      seat: notice.to,
      kind: "gift",
      text: t.gifts.got(notice.card && t.cardName(notice.card)),
    };
  }
  if (notice.type === "score") {
    return { seat: notice.seat, kind: "score", text: t.round.scored(t.signed(notice.points)) };
  }
  return null;
}

export class Happenings {
  /** @type {Bubble[]} */
  #bubbles = [];
  /** @type {Verdict[]} */
  verdicts = [];
  /** @type {number | null} */
  winner = null;
  #count = 0;
  #countAtWin = 0;
  #stopped = false;
  #changed;

  /** @param {() => void} changed called when something has had its time */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The newest few since the round ended, for when no seats are drawn. */
  get chatter() {
    return this.#bubbles.filter(({ key }) => key >= this.#countAtWin).slice(-CHATTER_SHOWN);
  }

  /** @param {number} seat */
  bubblesAt(seat) {
    return this.#bubbles.filter((bubble) => bubble.seat === seat).slice(-BUBBLES_PER_SEAT);
  }

  /** @param {Notice[]} notices */
  add(notices) {
    /** @type {Map<number, PenaltyNotice[]>} */
    const bySeat = new Map();
    for (const notice of notices) {
      // Words left over from a player's last move would seem to belong to this one.
      if (notice.type === "play" || (notice.type === "draw" && !notice.forced)) {
        this.#bubbles = this.#bubbles.filter(({ seat }) => seat !== notice.seat);
      }
      const bubble = bubbleFor(notice);
      if (bubble) this.#showBubble({ ...bubble, key: this.#count++ });
      if (notice.type === "penalty") {
        bySeat.set(notice.seat, [...(bySeat.get(notice.seat) ?? []), notice]);
      }
      if (notice.type === "deal") this.winner = null;
      if (notice.type === "win") {
        this.winner = notice.seat;
        this.#countAtWin = this.#count;
        this.#after(WIN_MS, () => {
          this.winner = null;
        });
      }
    }
    for (const penalties of bySeat.values()) {
      this.verdicts.push({ key: this.#count++, penalties });
      this.#after(VERDICT_MS, () => this.verdicts.shift());
    }
  }

  stop() {
    this.#stopped = true;
  }

  /** @param {Bubble} bubble */
  #showBubble(bubble) {
    this.#bubbles.push(bubble);
    this.#after(BUBBLE_MS, () => {
      this.#bubbles = this.#bubbles.filter((other) => other !== bubble);
    });
  }

  /**
   * @param {number} ms
   * @param {() => void} end
   */
  #after(ms, end) {
    setTimeout(() => {
      end();
      if (!this.#stopped) this.#changed();
    }, ms);
  }
}
