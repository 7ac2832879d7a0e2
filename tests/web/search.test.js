import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../src/mao/web/js/core/search.js";

const EXHIBITS = [
  { title: "Manners", text: "When you play a seven of hearts, knock.", topic: "Gestures" },
  { title: "Lucky sevens", text: "A seven can be played on a six.", topic: "What fits" },
];

/** @type {[string, string[]][]} */
const FOUND = [
  ["", ["Manners", "Lucky sevens"]],
  ["7s", ["Lucky sevens", "Manners"]],
  ["sixes", ["Lucky sevens"]],
  ["KNO ♥", ["Manners"]],
  ["gesture", ["Manners"]],
  ["even", []],
];

for (const [sought, titles] of FOUND) {
  test(`"${sought}" finds ${titles.join(", ") || "nothing"}`, () => {
    assert.deepEqual(
      search(EXHIBITS, sought).map(({ title }) => title),
      titles,
    );
  });
}
