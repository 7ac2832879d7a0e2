import assert from "node:assert/strict";
import { test } from "node:test";
import { Dial } from "../../src/mao/web/js/core/dial.js";

test("time that is added to a wait shows once, and the next wait is no extension", () => {
  const dial = new Dial();
  const turn = { ends: 10_000, seconds: 10, wait: 1 };
  assert.deepEqual(dial.read(turn, 8000), {
    seconds: 2,
    share: 0.2,
    isUrgent: true,
    isExtended: false,
  });
  const longer = { ...turn, ends: 15_000 };
  assert.deepEqual(dial.read(longer, 8000), {
    seconds: 7,
    share: 0.7,
    isUrgent: false,
    isExtended: true,
  });
  assert.equal(dial.read(longer, 8200).isExtended, false);
  assert.equal(dial.read({ ...turn, ends: 19_000, wait: 2 }, 9000).isExtended, false);
});

test("a turn that began under a longer clock runs down evenly", () => {
  const dial = new Dial();
  dial.read({ ends: 30_000, seconds: 30, wait: 1 }, 0);
  assert.equal(dial.read({ ends: 30_000, seconds: 5, wait: 1 }, 15_000).share, 0.5);
  assert.equal(dial.read({ ends: 25_000, seconds: 5, wait: 2 }, 20_000).share, 1);
});
