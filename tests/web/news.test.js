/** @import { Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { askedOfYou, newsOf, warningFor } from "../../src/mao/web/js/core/news.js";
import { viewWith } from "./views.js";

const BENS = viewWith();
const YOURS = viewWith({ turn: 0, moment: { pile: 2, turn: 2, order: 1 }, turn_ends: 30_000 });

/** @type {Notice} */
const PLAY = {
  ...{ type: "play", seat: 1, card: "8D", left: 2, returned: false },
  ...{ declared: null, suit: null, pick: null },
};
/** @type {Notice} */
const PENALTY = {
  ...{ type: "penalty", seat: 1, call: "Oops", count: 1, cards: [], caller: null },
  deed: { kind: "play", seat: 1, card: "8D", beneath: ["2D"] },
};

test("all that came together is told in order, and then that it is your turn", () => {
  /** @type {Notice[]} */
  const notices = [
    PLAY,
    { type: "speech", seat: 1, kind: "words", text: "hello" },
    { type: "turn", seat: 0, direction: 1, reversed: false, skipped: [] },
    PENALTY,
  ];
  assert.deepEqual(newsOf(notices, YOURS, BENS), [
    "Ben plays 8 of diamonds “hello”.",
    "Ben takes 1 card: Oops.",
    "Your turn.",
  ]);
});

test("a late penalty is told with what earned it, and with the cards that you get", () => {
  assert.deepEqual(newsOf([{ ...PENALTY, cards: ["AS"] }], BENS, BENS).slice(1), [
    "Ben played 8 of diamonds on 2 of diamonds.",
    "You get ace of spades.",
  ]);
});

test("a turn is told once, again if it comes straight back, and never if it is hidden", () => {
  const moment = { pile: 3, turn: 3, order: 1 };
  assert.deepEqual(newsOf([], YOURS, YOURS), []);
  assert.deepEqual(newsOf([], viewWith({ turn: 0, moment }), YOURS), ["Your turn."]);
  assert.deepEqual(newsOf([], viewWith({ turn: -1, moment }), BENS), []);
});

test("on arriving, the top card and the hand are read out", () => {
  assert.match(newsOf([], YOURS, null).join(" "), /^On top: jack.* You hold 2 cards.* Your turn/);
});

test("a hand is read out when it first comes into sight, and not after a point of order", () => {
  assert.match(newsOf([], BENS, viewWith({ hand: null, started: false })).join(), /You hold/);
  assert.deepEqual(newsOf([], BENS, viewWith({ hand: null, point_of_order: 1 })), []);
});

test("what you must do is told once, and what others must do is not", () => {
  /** @param {number} seat */
  const writing = (seat) => viewWith({}, { phase: "rules", waits: [{ kind: "write", seat }] });
  assert.deepEqual(newsOf([], writing(0), BENS), ["It is for you to write a rule."]);
  assert.deepEqual(newsOf([], writing(0), writing(0)), []);
  assert.deepEqual(newsOf([], writing(1), BENS), []);
});

test("a point of order is told with the turn and the direction, as the table shows them", () => {
  const stopped = viewWith({ point_of_order: 1, hand: null });
  const news = newsOf([{ type: "point_of_order", seat: 1, open: true }], stopped, BENS);
  assert.deepEqual(news.slice(1), ["Ben’s turn, clockwise."]);
});

test("the clock warns whoever it may be running for", () => {
  assert.deepEqual(warningFor(YOURS), { ends: 30_000, seconds: 10 });
  assert.deepEqual(warningFor(viewWith({ turn: -1, turn_ends: 5 })), { ends: 5, seconds: 10 });
  assert.equal(warningFor(viewWith({ turn_ends: 5 })), null);
  assert.equal(warningFor(viewWith({ turn: 0, turn_ends: 5, point_of_order: 1 })), null);
});

test("the end of a puzzle asks for last guesses, and not for another match", () => {
  const puzzle = /** @type {const} */ ({ code: "E-TOUR", difficulty: "easy" });
  assert.deepEqual(askedOfYou(viewWith({}, { phase: "over", puzzle })), ["Any last guesses?"]);
  assert.deepEqual(askedOfYou(viewWith({}, { phase: "over" })), ["You can start another match."]);
});
