import assert from "node:assert/strict";
import { test } from "node:test";
import { Holding, survivor } from "../../src/mao/web/js/core/holding.js";

/** @type {(holding: Holding, by: "suit" | "rank" | "dealt") => string} */
const shown = (holding, by) =>
  holding
    .arranged(by)
    .map(({ card }) => card)
    .join(" ");

test("a hand is arranged by suit, by rank or as it came", () => {
  const holding = new Holding();
  holding.follow(["9H", "JK", "2D", "9S", "KS"]);
  assert.equal(shown(holding, "suit"), "9S KS 9H 2D JK");
  assert.equal(shown(holding, "rank"), "2D 9S 9H KS JK");
  assert.equal(shown(holding, "dealt"), "9H JK 2D 9S KS");
});

test("of two cards alike the one that was offered goes, whichever the table took", () => {
  const holding = new Holding();
  holding.follow(["7H", "2D", "7H", "KS"]);
  holding.offered = holding.arranged("dealt")[2].id;
  holding.follow(["2D", "7H", "KS"]);
  assert.equal(shown(holding, "dealt"), "7H 2D KS");
  holding.follow(["AC", "KS", "7H", "2D"]);
  assert.equal(shown(holding, "dealt"), "7H 2D KS AC");
});

test("focus stays, or goes to the right, or at the end to the left", () => {
  assert.equal(survivor(2, [1, 2, 3], [3, 2, 1]), 2);
  assert.equal(survivor(2, [1, 2, 3], [1, 3]), 3);
  assert.equal(survivor(3, [1, 2, 3], [1, 2]), 2);
  assert.equal(survivor(2, [1, 2, 3], [7, 8]), 7);
  assert.equal(survivor(null, [], [5, 4]), 5);
  assert.equal(survivor(1, [1], []), null);
});
