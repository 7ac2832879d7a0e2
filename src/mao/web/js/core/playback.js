// A finished round, and the step of it that is shown.

/** @import { Frame, View } from "#wire" */

/** @param {Frame} frame */
export const hasPenalty = ({ notices }) => notices.some(({ type }) => type === "penalty");

/**
 * The rounds that can be replayed, the newest first. `number` counts through all the table's
 * matches, and the latest of this match also have their number in it and their winner.
 * @param {Pick<View, "rounds_won" | "results">} view
 */
export function finishedRounds({ rounds_won, results }) {
  const earlier = rounds_won - results.length;
  return Array.from({ length: rounds_won }, (_, index) => {
    const number = rounds_won - index;
    const result = number > earlier ? results[number - earlier - 1] : null;
    return { number, inMatch: result && { number: result.number, winner: result.winner } };
  });
}

export class Playback {
  step = 0;

  /** @param {Frame[]} frames */
  constructor(frames) {
    this.frames = frames;
    this.last = frames.length - 1;
  }

  get frame() {
    return this.frames[this.step];
  }

  /** After the last penalty comes the first again. It is -1 in a round that had none. */
  get nextPenalty() {
    const later = this.frames.findIndex((frame, step) => step > this.step && hasPenalty(frame));
    return later >= 0 ? later : this.frames.findIndex(hasPenalty);
  }

  /** @param {number} step */
  goTo(step) {
    this.step = Math.max(0, Math.min(this.last, step));
  }

  /**
   * The table as it then stood, with its clocks stopped and nothing to be answered.
   * @param {View} view as it stands now
   * @returns {View}
   */
  viewFrom(view) {
    const { round, cards } = this.frame;
    const deal = this.frames[0].notices.find((notice) => notice.type === "deal");
    return {
      ...view,
      phase: "round",
      dealer: deal?.dealer ?? view.dealer,
      waits: [],
      round: { ...round, turn_ends: null, gifts_due: null, win_stands: null },
      seats: view.seats.map((player) => ({
        ...player,
        ...{ cards: cards[player.seat] ?? null, connected: true, stood_in: false },
      })),
    };
  }
}
