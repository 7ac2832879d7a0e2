/** @import { Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { leader, places } from "../../src/mao/web/js/core/seating.js";

for (let players = 2; players <= 10; players++) {
  test(`${players} players sit clockwise, starting from the viewer at the bottom`, () => {
    const order = Array.from({ length: players }, (_, index) => index * 2);
    const seating = places(order, 2);
    assert.deepEqual(
      seating.map(({ seat }) => seat),
      [...order.slice(1), 0],
    );
    assert.deepEqual([seating[0].x, seating[0].y], [0.5, 1]);
    // Measured from straight down, clockwise on a screen whose y grows downwards.
    const angles = seating.map(
      ({ x, y }) => (Math.atan2(0.5 - x, y - 0.5) + 2 * Math.PI) % (2 * Math.PI),
    );
    assert.ok(angles.slice(1).every((angle, index) => angle > angles[index]));
  });
}

test("somebody who is not dealt in sees the first seat at the bottom", () => {
  assert.equal(places([3, 4, 5], null)[0].seat, 3);
  assert.equal(places([3, 4, 5], 9)[0].seat, 3);
});

test("who leads is known from the deal until a move stands", () => {
  const [deal, foul, forced, play] = /** @type {Notice[]} */ ([
    { type: "deal", dealer: 0, lead: 2 },
    { type: "play", seat: 1, returned: true },
    { type: "draw", seat: 1, forced: true },
    { type: "play", seat: 2, returned: false },
  ]);
  assert.equal(leader([play, deal, foul, forced]), 2);
  assert.equal(leader([deal, play]), null);
  assert.equal(leader([]), null);
});
