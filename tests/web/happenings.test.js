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

/** @type {(seat: number, call: string) => Notice} */
const penalty = (seat, call) => {
  const deed = /** @type {const} */ ({ kind: "draw", seat });
  return { type: "penalty", seat, call, count: 1, cards: [], deed, caller: null };
};

test("penalties take turns, each long enough to be read, and one's own goes first", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const happenings = new Happenings(() => {});
  happenings.add([penalty(1, "Talking"), penalty(2, "Bad card")], 0);
  context.mock.timers.tick(500);
  happenings.add([penalty(0, "Bad call")], 0);
  const seen = new Map();
  while (happenings.verdict) {
    const { call } = happenings.verdict.penalties[0];
    seen.set(call, (seen.get(call) ?? 0) + 100);
    context.mock.timers.tick(100);
  }
  assert.deepEqual([...seen.keys()], ["Bad call", "Talking", "Bad card"]);
  assert.ok([...seen.values()].every((ms) => ms > 2000));
  assert.ok(seen.get("Bad card") > 5000);
});

test("what moves is also told by a mark or a note", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const happenings = new Happenings(() => {});
  happenings.add([
    { type: "shuffle", fresh_pack: false },
    { type: "undo", seat: 1, card: "7H" },
    penalty(1, "Bad card"),
    penalty(1, "Talking"),
  ]);
  assert.deepEqual(
    happenings.notes.map(({ notice }) => notice.type),
    ["shuffle", "undo"],
  );
  assert.deepEqual({ ...happenings.marks.get(1), key: 0 }, { key: 0, kind: "penalty", count: 2 });
  context.mock.timers.tick(60_000);
  assert.deepEqual([happenings.notes.length, happenings.marks.size], [0, 0]);
});
