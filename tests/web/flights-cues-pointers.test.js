// Motion, sounds and pointers: what the notices and the view call for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cues } from "../../src/mao/web/js/core/cues.js";
import { flights } from "../../src/mao/web/js/core/flights.js";
import { mastered, pointersDue } from "../../src/mao/web/js/core/pointers.js";
import { lastMove } from "../../src/mao/web/js/core/seating.js";

/** @type {(round?: object, procedure?: object, players?: number) => any} */
const table = (round = {}, procedure = {}, players = 3) => ({
  you: 0,
  phase: "round",
  clauses: [],
  rules: [],
  phrases: [],
  gestures: [],
  seats: Array.from({ length: players }, () => ({ cards: 7 })),
  procedure: { referee: "auto", turn_seconds: 30, ...procedure },
  round: {
    order: Array.from({ length: players }, (_, seat) => seat),
    turn: 0,
    started: true,
    point_of_order: null,
    going_out: null,
    gifts: [],
    ...round,
  },
});

/** @type {(type: string, rest?: object) => any} */
const notice = (type, rest = {}) => ({ type, seat: 1, cards: [], count: 1, ...rest });
const deal = notice("deal", { dealer: 1, top: "4D" });
const play = notice("play", { card: "7H", returned: false });

/** @param {any[]} notices */
const routes = (...notices) =>
  flights(notices, table()).map(({ card, from, to }) => `${card ?? "?"} ${from}>${to}`);

test("the deal goes round from the dealer's left, and the top card comes last", () => {
  const dealt = flights([deal], table());
  assert.deepEqual(
    dealt.map(({ to }) => to),
    [...Array(7).fill([2, 0, 1]).flat(), "pile"],
  );
  assert.ok(dealt.slice(1).every(({ at }, index) => at > dealt[index].at));
});

test("each notice flies its own way, showing only the faces that it names", () => {
  assert.deepEqual(routes(play, notice("penalty")), ["7H 1>pile", "? stock>1"]);
  assert.deepEqual(routes(notice("draw", { cards: ["2C"], from_pile: true })), ["2C pile>1"]);
  assert.deepEqual(routes(notice("draw", { count: 0 })), []);
  assert.deepEqual(routes(notice("undo", { card: "7H" })), ["7H pile>1"]);
  assert.deepEqual(routes(notice("gift", { to: 2, card: null })), ["? 1>2"]);
  assert.equal(routes(notice("hands", { moves: [[0, 2]] }))[0], "? 0>2");
  assert.equal(routes(notice("shuffle", { fresh_pack: false }))[0], "? pile>stock");
  assert.ok(flights([{ ...play, returned: true }], table())[0].returns);
});

test("however much happens at once, the motion is soon over", () => {
  const many = [deal, ...Array(20).fill(notice("penalty", { count: 9 }))];
  assert.ok(flights(many, table({}, {}, 10)).every(({ at }) => at <= 1200));
});

test("each sound comes once, and the chime only for a turn that is shown and yours", () => {
  const turn = notice("turn");
  assert.deepEqual(cues([play, notice("penalty"), notice("penalty")], table()), [
    "card",
    "penalty",
  ]);
  assert.deepEqual(cues([play, turn], table()), ["card", "turn"]);
  assert.deepEqual(cues([play, turn], table({ turn: 2 })), ["card"]);
  assert.deepEqual(cues([deal], table({ turn: -1 })), ["deal"]);
  assert.deepEqual(cues([deal], table({ started: false })), ["deal"]);
});

/** @type {(view: any, history?: any[]) => string[]} */
const due = (view, history = [deal]) => pointersDue(view, view.round, history);

test("no pointer tempts a touch of face-down cards, or takes time from a short turn", () => {
  assert.deepEqual(due(table({ started: false })), []);
  assert.deepEqual(due(table({ point_of_order: 1 })), []);
  assert.deepEqual(due(table({}, { turn_seconds: 5 })), []);
  assert.deepEqual(due(table({ turn: 1 }, { turn_seconds: 5 })), ["play", "speak", "draw"]);
});

test("a pointer comes when its control matters, and goes when it has been used", () => {
  assert.deepEqual(due(table({ turn: 1 }, { referee: "guided" })), ["play"]);
  assert.deepEqual(due(table({}, { referee: "guided" })), ["play", "draw"]);
  const calling = table({ turn: 2 }, { referee: "players" });
  assert.deepEqual(due(calling), ["play", "speak"]);
  assert.deepEqual(due(calling, [deal, play]), ["play", "speak", "call"]);
  assert.equal(mastered(play, 1), "play");
  assert.equal(mastered(play, 0), null);
  assert.equal(mastered(notice("draw", { forced: true }), 1), null);
});

test("the last mover is another player, of this round, who moved of their own will", () => {
  const forced = notice("draw", { seat: 2, forced: true });
  assert.equal(lastMove([deal, play, forced, { ...play, seat: 0 }], [1, 2]), play);
  assert.equal(lastMove([play, deal], [1, 2]), null);
});
