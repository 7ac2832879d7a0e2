/** @import { Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { urgentNews } from "../../src/mao/web/js/core/news.js";
import { isSurprise } from "../../src/mao/web/js/core/surprises.js";
import { viewWith } from "./views.js";

const later = { pile: 2, turn: 2, order: 1 };
/** @param {number} seat */
const playBy = (seat) => [/** @type {Notice} */ ({ type: "play", seat, card: "7H", pick: null })];

test("a deal, a point of order and a card that comes unasked are surprises", () => {
  assert.ok(isSurprise([], viewWith(), viewWith({}, { phase: "between" })));
  assert.ok(isSurprise([], viewWith({ moment: { pile: 1, turn: 1, order: 2 } }), viewWith()));
  assert.ok(isSurprise([], viewWith({ hand: ["7H", "QS", "2S"] }), viewWith()));
});

test("so is a card that gets in first, in one's turn or where the turn is hidden", () => {
  for (const turn of [0, -1]) {
    assert.ok(isSurprise(playBy(1), viewWith({ turn, moment: later }), viewWith({ turn })));
  }
});

test("one's own move, the turn coming round and mere talk are none", () => {
  const played = viewWith({ hand: ["QS"], moment: later });
  assert.ok(!isSurprise(playBy(0), played, viewWith({ turn: 0 })));
  assert.ok(!isSurprise(playBy(1), viewWith({ turn: 0, moment: later }), viewWith()));
  assert.ok(!isSurprise([], viewWith(), viewWith()));
});

test("behind a sheet a player is shown their turn and their penalty, and nothing of others", () => {
  /** @param {number} seat */
  const penalty = (seat) =>
    /** @type {Notice} */ ({ type: "penalty", seat, count: 1, call: "Talking" });
  const notices = [...playBy(1), penalty(1), penalty(0)];
  const yours = viewWith({ turn: 0, moment: later });
  assert.deepEqual(urgentNews(notices, yours, viewWith()), [
    "Anna takes 1 card: Talking",
    "Your turn.",
  ]);
  assert.deepEqual(urgentNews([], yours, yours), []);
});
