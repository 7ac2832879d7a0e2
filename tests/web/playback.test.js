/** @import { Frame, Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { finishedRounds, Playback } from "../../src/mao/web/js/core/playback.js";
import { viewWith } from "./views.js";

/** @param {Notice["type"][]} types */
const playbackOf = (...types) =>
  new Playback(
    types.map(
      (type) =>
        /** @type {Frame} */ ({
          notices: [{ type, dealer: 1 }],
          round: viewWith({ turn_ends: 5 }).round,
          cards: /** @type {Frame["cards"]} */ ({ 1: 4 }),
        }),
    ),
  );

test("this match's rounds are the last of the table's", () => {
  const results = [1, 0].map((winner, at) => ({
    number: 101 + at,
    winner,
    points: {},
    doubled: false,
  }));
  assert.deepEqual(finishedRounds({ rounds_won: 3, results }), [
    { number: 3, inMatch: { number: 102, winner: 0 } },
    { number: 2, inMatch: { number: 101, winner: 1 } },
    { number: 1, inMatch: null },
  ]);
});

test("the next penalty goes round, and no step lies beyond the ends", () => {
  const playback = playbackOf("deal", "penalty", "play", "penalty", "win");
  const found = [-1, 1, 3, 9].map((step) => {
    playback.goTo(step);
    return `${playback.step}→${playback.nextPenalty}`;
  });
  assert.deepEqual(found, ["0→1", "1→3", "3→1", "4→1"]);
  assert.equal(playbackOf("deal", "win").nextPenalty, -1);
});

test("a step shows that round's dealer and counts, and no running clock", () => {
  const view = playbackOf("deal").viewFrom(viewWith({}, { phase: "over" }));
  const counts = view.seats.map(({ cards }) => cards);
  assert.deepEqual([view.dealer, counts, view.round?.turn_ends], [1, [null, 4], null]);
});
