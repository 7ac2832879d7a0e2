import assert from "node:assert/strict";
import { test } from "node:test";
import { keepAwake } from "../../src/mao/web/js/table/waking.js";
import { viewWith } from "./views.js";

test("the screen is kept on for a round, again after it was hidden, and no longer", async () => {
  /** @type {{released: boolean, onrelease?: () => void}[]} */
  const locks = [];
  const request = async () => {
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return /** @type {any} */ (lock);
  };
  let changed = () => {};
  const session = {
    view: viewWith(),
    signal: new AbortController().signal,
    watch: (/** @type {any} */ watcher) => {
      changed = watcher;
      return () => {};
    },
  };
  const update = (view = viewWith()) => {
    session.view = view;
    changed();
    return new Promise(setImmediate);
  };
  keepAwake(session, { request });
  await update();
  await update();
  assert.equal(locks.length, 1);
  locks[0].onrelease?.();
  await update();
  assert.equal(locks[1].released, false);
  await update(viewWith({}, { phase: "between" }));
  assert.equal(locks[1].released, true);
});
