/** @import { Deed } from "#wire" */
/** @import { Lead, Sort } from "../../src/mao/web/js/core/evidence.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  effectsOf,
  sentenceFor,
  toggled,
  traitsOf,
  withWordsForGestures,
} from "../../src/mao/web/js/core/hunches.js";

/** @type {Deed} */
const PLAY = { kind: "play", seat: 0, card: "8H", beneath: ["2C", "QH"], left: 3 };

/**
 * The sentence after these chips have been tapped. One of the second row begins with "on".
 * @param {string[]} taps
 * @param {{deed?: Deed, seat?: number, sort?: Sort}} [clue]
 */
function tapped(taps, { deed = PLAY, seat = 0, sort = "words" } = {}) {
  const clues = [deed, { ...PLAY, card: "5S" }].map((deed) => ({ deed, seat, cost: 1 }));
  /** @type {Lead} */
  const lead = { key: "", call: null, sort, text: "ouch", clues };
  const { card, setting } = traitsOf(lead, deed);
  const traits = taps.map((tap) => {
    const found = (tap.startsWith("on ") ? setting : card).find(({ label }) => tap.endsWith(label));
    return found ?? assert.fail(`no chip for ${tap}`);
  });
  return sentenceFor(deed, traits.reduce(toggled, []), effectsOf(lead, clues[0])[0]);
}

for (const [taps, kind] of [
  ["eight", "an eight"],
  ["eight, five", "an eight or a five"],
  ["eight, five, eight", "a five"],
  ["red, even", "a red even card"],
  ["eight, even, red, heart", "an even heart"],
  ["five, heart", "a five of hearts"],
  ["red, on queen, on face", "a red card on a face card"],
  ["on even", "a card on an even card"],
  ["on higher", "a card on a higher card"],
  ["on 3 left", "a card and you are left with exactly 3 cards"],
]) {
  test(`${taps} is ${kind}`, () =>
    assert.equal(tapped(taps.split(", ")), `When you play ${kind}, say "ouch".`));
}

test("a last card, whose count the server leaves out, has a chip for it", () =>
  assert.equal(
    tapped(["on 0 left"], { deed: { kind: "play", seat: 0, card: "8H" } }),
    'When you play a card and you are left with exactly 0 cards, say "ouch".',
  ));

test("a duty for somebody else, a draw and a foul each have a sentence of their own", () => {
  assert.equal(
    tapped(["red"], { seat: 1 }),
    'When you play a red card, the next player must say "ouch".',
  );
  assert.equal(
    tapped(["on black"], { deed: { kind: "draw", seat: 0, beneath: ["2C"] } }),
    'When you draw a card and the top card is a black card, say "ouch".',
  );
  assert.equal(
    tapped(["even", "on heart"], { sort: "call" }),
    "An even card cannot be played on a heart.",
  );
});

test("a gesture that the table has only shown as words is offered as words", () => {
  const rule = 'When you play a two, do the gesture "squeak".';
  /** @type {(...sorts: Sort[]) => string | null} */
  const after = (...sorts) =>
    withWordsForGestures(
      rule,
      sorts.map((sort) => ({ sort, text: "Squeak!" })),
    );
  assert.equal(after("words"), 'When you play a two, say "squeak".');
  assert.equal(after("words", "gesture"), null);
  assert.equal(after(), null);
});
