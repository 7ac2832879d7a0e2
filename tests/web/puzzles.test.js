import assert from "node:assert/strict";
import { test } from "node:test";
import { trickiest, victimsOf } from "../../src/mao/web/js/core/catches.js";
import { cracks, dailyCode, hashOf, puzzleIn } from "../../src/mao/web/js/core/puzzles.js";

for (const text of [
  "h-kqrtz",
  " H – KQRTZ\n",
  "H KQRTZ",
  "“H-KQRTZ”.",
  "Ｈ－ＫＱＲＴＺ",
  hashOf("H-KQRTZ"),
  "Crack the rules H-KQRTZ\n🟩⬛ 1/2\nhttps://example.org/mao/%23crack%2Fh-kqrtz, go on!",
]) {
  test(`${JSON.stringify(text)} is a puzzle`, () => assert.equal(puzzleIn(text), "H-KQRTZ"));
}

test("a table's code is no puzzle, however it is spaced", () => {
  const tables = ["HKQRTZ", "h-k-q-r-t-z", "H K Q R T Z", "HKQ RTZ", "https://example.org/#hkqrtz"];
  for (const text of [...tables, "X-KQRTZ", "H-", hashOf(`H-${"A".repeat(21)}`)]) {
    assert.equal(puzzleIn(text), "", text);
  }
});

test("the day's code follows the local date from midnight to midnight", () => {
  assert.equal(dailyCode(new Date(2031, 0, 5, 0, 0)), "M-20310105");
  assert.equal(dailyCode(new Date(2031, 11, 31, 23, 59)), "M-20311231");
});

test("a rule that was only revealed has not been cracked", () => {
  const rules = [null, "Knock."].map((text) => ({ author: 2, text }));
  assert.deepEqual(cracks({ you: 0, rules }), [false, true]);
  const told = [[], [0]].map((cracked_by) => ({
    author: 2,
    text: "Knock.",
    caught: {},
    cracked_by,
  }));
  const reveal = { rules: told, clauses: [] };
  assert.deepEqual(cracks({ you: 0, rules: told, reveal }), [false, true]);
});

test("catches add up by player, and a tie has no trickiest rule", () => {
  /** @type {{caught: Record<string, number>}[]} */
  const rules = [{ caught: { 0: 1, 1: 2 } }, { caught: { 1: 3 } }, { caught: { 0: 1 } }];
  assert.deepEqual(victimsOf(rules), [
    { seat: 1, count: 5 },
    { seat: 0, count: 2 },
  ]);
  assert.equal(trickiest(rules), null);
  assert.equal(trickiest(rules.slice(1)), rules[1]);
  assert.equal(trickiest(rules.slice(2)), null);
});
