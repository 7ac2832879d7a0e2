import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, lineNamed } from "../../src/mao/web/js/core/text-file.js";

const TEXT = "Game: Mao\r\nSay “olé” on a ♥";
const littleEndian = (mark = "") => Buffer.from(mark + TEXT, "utf16le");

const FILES = {
  "UTF-8": Buffer.from(TEXT),
  "UTF-8 with its mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16 LE": littleEndian(),
  "UTF-16 LE with its mark": littleEndian("\ufeff"),
  "UTF-16 BE": littleEndian().swap16(),
  "UTF-16 BE with its mark": littleEndian("\ufeff").swap16(),
};

for (const [encoding, bytes] of Object.entries(FILES)) {
  test(`a file in ${encoding} is read`, () => {
    assert.equal(decode(bytes), "Game: Mao\nSay “olé” on a ♥");
  });
}

test("what is not UTF-8 is Windows-1252, and one stray zero does not make UTF-16", () => {
  assert.equal(decode(Buffer.from("say olé", "latin1")), "say olé");
  assert.equal(decode(Buffer.from("knock on a three\0")), "knock on a three\0");
});

test("the line that an error names is found, blank lines counting", () => {
  const text = "one\n\nthree\u2028four";
  const named = [1, 3, 4, 5].map((number) => {
    const line = lineNamed(text, `Line ${number}: no.`);
    return line && text.slice(line.start, line.end);
  });
  assert.deepEqual(named, ["one", "three", "four", null]);
  assert.equal(lineNamed(text, "That rulebook is empty."), null);
});
