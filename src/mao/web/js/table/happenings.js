// What shows on the felt for a few seconds: words, notes, marks on seats, penalties and the win.

/** @import { Notice, PenaltyNotice } from "#wire" */
import { isMove } from "../core/seating.js";
import { t } from "../text/text.js";

/** @typedef {{key: number, seat: number, kind: string, text: string, accused?: number}} Bubble */
/** @typedef {{key: number, notice: Notice}} Note something that would else show only as motion */
/** @typedef {{key: number, kind: "laid", card: string}} CardMark */
/** @typedef {{key: number, kind: "drew" | "penalty", count: number}} CountMark */
/** @typedef {CardMark | CountMark} Mark what a seat has just laid or taken */
/** @typedef {{key: number, yours: boolean, penalties: PenaltyNotice[]}} Verdict given at once */

const BUBBLE_MS = 4500;
const WIN_MS = 2200;
const GLANCE_MS = 2000;
const LETTER_MS = 45;
// A verdict lingers only while no other waits.
const LINGER_MS = 3000;
const MOST_WAITING = 3;
const BUBBLES_PER_SEAT = 2;
const NOTES_SHOWN = 2;
const CHATTER_SHOWN = 2;

/**
 * @param {Notice} notice
 * @returns {Omit<Bubble, "key"> | null}
 */
function bubbleFor(notice) {
  if (notice.type === "speech") return notice;
  if (notice.type === "call") return { ...notice, kind: "call", text: t.round.penaltyCall };
  if (notice.type === "score") {
    return { seat: notice.seat, kind: "score", text: t.round.scored(t.signed(notice.points)) };
  }
  return null;
}

/** @param {Notice} notice */
function isNoted(notice) {
  if (notice.type === "turn") return notice.reversed || notice.skipped.length > 0;
  if (notice.type === "draw") return Boolean(notice.from_pile);
  if (notice.type === "play") return notice.pick !== null;
  if (notice.type === "honour") return notice.what === "dropped";
  // The host's doings are on the bulletin, in every phase.
  if (notice.type === "seat") return ["left", "stood_in", "back"].includes(notice.what);
  return ["undo", "hands", "gift", "shuffle"].includes(notice.type);
}

export class Happenings {
  /** @type {Bubble[]} oldest first */
  bubbles = [];
  /** @type {Note[]} */
  notes = [];
  /** @type {Map<number, Mark>} by seat */
  marks = new Map();
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {number | null} */
  winner = null;
  /** @type {Verdict[]} */
  #waiting = [];
  #verdictIsRead = false;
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
    return this.bubbles.filter(({ key }) => key >= this.#countAtWin).slice(-CHATTER_SHOWN);
  }

  /**
   * @param {readonly Notice[]} notices
   * @param {number | null} you whose penalties wait for nobody else's
   */
  add(notices, you = null) {
    /** @type {Map<number, PenaltyNotice[]>} */
    const bySeat = new Map();
    const first = this.#count;
    for (const notice of notices) {
      if (notice.type === "deal") this.#clear();
      // Words left over from a player's last move would seem to belong to this one.
      if (isMove(notice)) this.bubbles = this.bubbles.filter(({ seat }) => seat !== notice.seat);
      const bubble = bubbleFor(notice);
      if (bubble) this.#showBubble({ ...bubble, key: this.#count++ });
      if (isNoted(notice)) this.#showNote({ key: this.#count++, notice });
      this.#mark(notice, first);
      if (notice.type === "penalty") {
        bySeat.set(notice.seat, [...(bySeat.get(notice.seat) ?? []), notice]);
      }
      if (notice.type === "win") {
        this.winner = notice.seat;
        this.#countAtWin = this.#count;
        this.#after(WIN_MS, () => {
          this.winner = null;
        });
      }
    }
    for (const [seat, penalties] of bySeat) {
      this.#queue({ key: this.#count++, yours: seat === you, penalties });
    }
  }

  stop() {
    this.#stopped = true;
  }

  #clear() {
    this.winner = this.verdict = null;
    this.#waiting = [];
    this.notes = [];
    this.marks.clear();
  }

  /** @param {Bubble} bubble */
  #showBubble(bubble) {
    const surplus = this.bubbles.filter(({ seat }) => seat === bubble.seat).at(-BUBBLES_PER_SEAT);
    this.bubbles = [...this.bubbles.filter((other) => other !== surplus), bubble];
    this.#after(BUBBLE_MS, () => {
      this.bubbles = this.bubbles.filter((other) => other !== bubble);
    });
  }

  /** @param {Note} note */
  #showNote(note) {
    this.notes = [...this.notes, note].slice(-NOTES_SHOWN);
    this.#after(BUBBLE_MS, () => {
      this.notes = this.notes.filter((other) => other !== note);
    });
  }

  /**
   * @param {Notice} notice
   * @param {number} first the first key of the notices that came with it
   */
  #mark(notice, first) {
    if (notice.type === "undo") this.marks.delete(notice.seat);
    if (notice.type !== "play" && notice.type !== "draw" && notice.type !== "penalty") return;
    const key = this.#count++;
    /** @type {Mark} */
    let mark;
    if (notice.type === "play") {
      if (notice.returned) return;
      mark = { key, kind: "laid", card: notice.card };
    } else {
      const earlier = this.marks.get(notice.seat);
      const also = earlier && earlier.key >= first && "count" in earlier ? earlier.count : 0;
      if (notice.count === 0) return;
      mark = { key, kind: notice.type === "draw" ? "drew" : "penalty", count: notice.count + also };
    }
    this.marks.set(notice.seat, mark);
    this.#after(
      BUBBLE_MS,
      () => this.marks.get(notice.seat) === mark && this.marks.delete(notice.seat),
    );
  }

  /**
   * One is shown at a time. Of too many, the oldest are left to the history, one's own last.
   * @param {Verdict} verdict
   */
  #queue(verdict) {
    const current = this.verdict;
    const cutsIn = verdict.yours && current && !current.yours && !this.#verdictIsRead;
    const all = [...(cutsIn ? [current] : []), ...this.#waiting, verdict];
    const own = all.filter(({ yours }) => yours).slice(-MOST_WAITING);
    const others = all.filter(({ yours }) => !yours).slice(-MOST_WAITING);
    this.#waiting = [...own, ...others];
    if (!current || cutsIn || this.#verdictIsRead) this.#nextVerdict();
  }

  #nextVerdict() {
    const next = this.#waiting.shift();
    // A copy, so that one which was cut short and comes again is not ended by its old timers.
    const shown = next ? { ...next } : null;
    this.verdict = shown;
    this.#verdictIsRead = false;
    if (!shown) return;
    const letters = [...new Set(shown.penalties.map(({ call }) => call))].join().length;
    const reading = GLANCE_MS + letters * LETTER_MS;
    this.#after(reading, () => {
      if (this.verdict !== shown) return;
      this.#verdictIsRead = true;
      if (this.#waiting.length > 0) this.#nextVerdict();
    });
    this.#after(reading + LINGER_MS, () => this.verdict === shown && this.#nextVerdict());
  }

  /**
   * @param {number} ms
   * @param {() => unknown} end
   */
  #after(ms, end) {
    setTimeout(() => {
      end();
      if (!this.#stopped) this.#changed();
    }, ms);
  }
}
