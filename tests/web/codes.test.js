import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, sameName, tableIn } from "../../src/mao/web/js/core/codes.js";

for (const text of [
  "bcdfgh",
  " BCD FGH\n",
  "b-c-d–f-g-h",
  "“BCDFGH”.",
  "ＢＣＤＦＧＨ",
  "bcd\u200bfgh",
  "#BCD-FGH",
  "http://192.168.1.5:8000/#bcdfgh",
  "https://example.org/mao/%23bcdfgh",
  "Join us at https://example.org/mao/#bcdfgh, we start at 8!",
]) {
  test(`${JSON.stringify(text)} leads to its table`, () => assert.equal(tableIn(text), "bcdfgh"));
}

test("what can be no table's id is never asked for", () => {
  for (const text of ["", " - ", "..", "https://example.org/", "a/seats", "<b>", "x".repeat(99)]) {
    assert.equal(tableIn(text), "", text);
  }
});

test("the address to type keeps its port and its prefix", () => {
  assert.equal(addressOf("http://192.168.1.5:8000/#bcdfgh"), "192.168.1.5:8000");
  assert.equal(addressOf("https://example.org/mao/#bcdfgh"), "example.org/mao");
});

test("a name is the same whatever its case and spacing", () => {
  assert.ok(sameName(" zoe\u0308  strauss", "Zoë Strauß"));
  assert.ok(!sameName("Ben", "Benn"));
});
