import assert from "node:assert/strict";
import { test } from "node:test";
import { movesLaying } from "../../src/mao/web/js/core/try-moves.js";

test("an example's last card is played, never turned up", () => {
  const examples = [[], ["QS"], ["9D"], ["JK"], ["2C", "2D"]];
  assert.deepEqual(
    examples.map((cards) => movesLaying(cards).map(({ card }) => card)),
    [["9H"], ["9S", "QS"], ["10D", "9D"], ["9H", "JK"], ["2C", "2D"]],
  );
});
