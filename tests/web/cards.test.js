import assert from "node:assert/strict";
import { test } from "node:test";
import { ranksIn, sorted } from "../../src/mao/web/js/core/cards.js";

test("a hand is sorted by suit, colours alternating, with the ace high", () => {
  const hand = ["2D", "AS", "10S", "9S", "KC", "7H", "9S"];
  assert.deepEqual(sorted(hand), ["9S", "9S", "10S", "AS", "7H", "KC", "2D"]);
  assert.deepEqual(sorted(hand.toReversed()), sorted(hand));
});

test("the short pack starts at the seven", () => {
  assert.deepEqual(ranksIn(32), ["7", "8", "9", "10", "J", "Q", "K", "A"]);
  assert.equal(ranksIn(52).length, 13);
});

test("jokers come last in a hand, and are not taken for jacks", () => {
  assert.deepEqual(sorted(["JK", "AD", "JS"]), ["JS", "AD", "JK"]);
});
