import assert from "node:assert/strict";
import { test } from "node:test";
import { roomBeside, roomNear } from "../../src/mao/web/js/core/room.js";

const bounds = { width: 300, height: 200 };
const seat = { x: 0, y: 80, width: 60, height: 40 };
const size = { width: 100, height: 30 };

test("a bubble lies beside its seat towards the middle, and points back at it", () => {
  const spot = roomBeside(size, seat, { bounds, taken: [seat] });
  assert.ok(spot && spot.x > 60 && spot.x < 70);
  assert.equal(spot.tail, "left");
  assert.equal(spot.y + spot.along, 100);
});

test("a seat that is hemmed in has no room beside it, and the nearest is found", () => {
  const felt = { bounds, taken: [{ x: 0, y: 0, width: 150, height: 200 }] };
  assert.equal(roomBeside(size, seat, felt), null);
  const spot = roomNear(size, seat, felt);
  assert.ok(spot && spot.x > 150 && spot.x < 160 && Math.abs(spot.y - 85) < 4);
  assert.equal(roomNear({ width: 150, height: 30 }, seat, felt), null);
});
