/** @import { RoundView, View } from "#wire" */

const PLAYER = { bot: false, left: false, connected: true, stood_in: false, score: 0, wins: 0 };

/**
 * Anna's view of a round in which it is Ben's turn, with as much in it as the tests read.
 * @param {Partial<RoundView>} [round]
 * @param {Partial<View>} [more]
 */
export const viewWith = (round, more) =>
  /** @type {View} */ ({
    ...{ you: 0, host: 0, dealer: 0, phase: "round", about: "", draw_words: null },
    ...{ waits: [], rules: [], clauses: [] },
    seats: ["Anna", "Ben"].map((name, seat) => ({ ...PLAYER, seat, name, cards: 2 + seat })),
    procedure: { referee: "auto", turn_seconds: 30 },
    round: {
      ...{ order: [0, 1], turn: 1, direction: 1, started: true, turn_ends: null, stock: 9 },
      ...{ hand: ["7H", "QS"], fits: null, gifts: [], gifts_due: null, debt: null },
      ...{ going_out: null, point_of_order: null, has_drawn: false },
      moment: { pile: 1, turn: 1, order: 1 },
      pile: [{ card: "2C" }, { card: "JS", declared: "9C" }],
      ...round,
    },
    ...more,
  });
