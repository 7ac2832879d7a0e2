/** @import { Action } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../src/mao/web/js/core/outbox.js";

/** A line on which nothing is answered until the test does so. */
function slowLine() {
  /** @type {{action: Action, answer: (done: boolean) => void}[]} */
  const sent = [];
  const outbox = new Outbox((action) => new Promise((answer) => sent.push({ action, answer })));
  return { outbox, sent };
}

/** @type {(words: string, pile?: number) => Action} */
const say = (words, pile = 1) => ({ type: "say", words, seen: { pile, turn: 1, order: 1 } });

test("words tapped again before they are answered are said once, and can then be said again", async () => {
  const { outbox, sent } = slowLine();
  const taps = [say("spade"), say("last card"), say("spade", 2)].map((one) => outbox.act(one));
  assert.equal(sent.length, 2);
  for (const { answer } of sent) answer(true);
  assert.deepEqual(await Promise.all(taps), [true, true, true]);
  outbox.act(say("spade"));
  assert.equal(sent.length, 3);
});

test("an impatient tap ends one wait, but each tap adds a bot", () => {
  const { outbox, sent } = slowLine();
  for (const type of /** @type {const} */ (["ready", "move_on", "add_bot"])) {
    outbox.act({ type });
    outbox.act({ type });
  }
  const types = sent.map(({ action }) => action.type);
  assert.deepEqual(types, ["ready", "move_on", "add_bot", "add_bot"]);
});

test("words after a card follow it if it is taken, and lapse if it lost a race", async () => {
  for (const isTaken of [true, false]) {
    const { outbox, sent } = slowLine();
    const moved = outbox.move(outbox.act({ type: "play", card: "7S" }));
    outbox.speak(say("spade"));
    assert.equal(outbox.moving, true);
    assert.equal(sent.length, 1);
    sent[0].answer(isTaken);
    await moved;
    await new Promise(setImmediate);
    assert.equal(outbox.moving, false);
    assert.equal(sent.length, isTaken ? 2 : 1);
  }
});
