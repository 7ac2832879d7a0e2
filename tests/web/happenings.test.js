/** @import { Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Happenings } from "../../src/mao/web/js/table/happenings.js";

/** @type {(seat: number, text: string) => Notice} */
const said = (seat, text) => ({ type: "speech", seat, kind: "words", text });

test("a bubble goes at its speaker's next move, or else after a while", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const happenings = new Happenings(() => {});
  const shown = () =>
    [0, 1].map((seat) =>
      happenings.bubbles.filter((one) => one.seat === seat).map(({ text }) => text),
    );
  happenings.add([said(0, "spade"), said(1, "thanks")]);
  happenings.add([{ type: "draw", seat: 0, count: 1, cards: [], forced: false }, said(0, "pass")]);
  assert.deepEqual(shown(), [["pass"], ["thanks"]]);
  context.mock.timers.tick(60_000);
  assert.deepEqual(shown(), [[], []]);
});

test("the round's last words do not follow the players out of it", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const happenings = new Happenings(() => {});
  happenings.add([said(0, "mao"), { type: "win", seat: 0, points: {} }, said(1, "well played")]);
  assert.deepEqual(
    happenings.chatter.map(({ text }) => text),
    ["well played"],
  );
});
