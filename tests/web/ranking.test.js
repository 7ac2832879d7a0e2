import assert from "node:assert/strict";
import { test } from "node:test";
import { placesOf } from "../../src/mao/web/js/core/ranking.js";

test("equal scores share a place, and the next is left out", () => {
  assert.deepEqual(placesOf([-92, 97, 111, -58, -58]), [5, 2, 1, 3, 3]);
});
