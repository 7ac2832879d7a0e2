/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../src/mao/web/js/net/connection.js";

class FakeSocket {
  /** @type {{type: string, id?: string}[]} */
  sent = [];
  onopen = () => {};
  /** @type {(event: {code: number, reason?: string}) => void} */
  onclose = () => {};
  /** @type {(event: {data: string}) => void} */
  onmessage = () => {};

  /** @param {string} text */
  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {}

  /** @param {object} message */
  hear(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  welcome() {
    this.onopen();
    this.hear({ type: "welcome" });
  }
}

/**
 * @param {TestContext} context
 * @param {"there" | "unreachable"} [overHttp]
 */
function connect(context, overHttp = "there") {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  /** @type {FakeSocket[]} */
  const sockets = [];
  /** @type {string[]} */
  const statuses = [];
  const connection = new Connection({
    token: "secret",
    dial: () => /** @type {any} */ (sockets[sockets.push(new FakeSocket()) - 1]),
    probe: async () => overHttp,
    onMessage: () => {},
    onStatus: (status, reason) => statuses.push(reason ? `${status}: ${reason}` : status),
  });
  /** @param {number} seconds */
  const wait = (seconds) => context.mock.timers.tick(seconds * 1000);
  return { connection, sockets, statuses, wait };
}

test("an unanswered act is sent again with its id, and an answered one is not", async (context) => {
  const { connection, sockets, statuses, wait } = connect(context);
  sockets[0].welcome();
  connection.ask({ type: "act", action: { type: "touch" } });
  const drawn = connection.ask({ type: "act", action: { type: "draw" } });
  const [hello, touch, draw] = sockets[0].sent;
  sockets[0].hear({ type: "done", id: touch.id });
  sockets[0].onclose({ code: 1006 });
  wait(1);
  sockets[1].welcome();
  assert.deepEqual(sockets[1].sent, [hello, draw]);

  sockets[1].hear({ type: "done", id: draw.id });
  assert.equal((await drawn).type, "done");
  assert.deepEqual(statuses, ["open", "down", "open"]);
});

test("a socket that does not answer a ping is replaced", (context) => {
  const { sockets, wait } = connect(context);
  sockets[0].welcome();
  wait(20);
  assert.equal(sockets[0].sent.at(-1)?.type, "ping");
  sockets[0].hear({ type: "pong" });
  wait(20);
  assert.equal(sockets.length, 1);
  wait(8);
  wait(1);
  assert.equal(sockets.length, 2);
});

test("a phone that wakes on a dead socket has a new one within three seconds", (context) => {
  const { connection, sockets, wait } = connect(context);
  sockets[0].welcome();
  connection.wake();
  wait(2);
  wait(1);
  assert.equal(sockets.length, 2);
});

test("a slow server is left to finish vetting a rule, but not for ever", (context) => {
  const { connection, sockets, wait } = connect(context);
  sockets[0].welcome();
  connection.ask({ type: "act", action: { type: "take_rule" } });
  for (const seconds of [8, 20, 20]) wait(seconds);
  assert.equal(sockets.length, 1);
  for (const seconds of [12, 1]) wait(seconds);
  assert.equal(sockets.length, 2);
});

test("after a goodbye nothing is opened again", (context) => {
  const { connection, sockets, wait } = connect(context);
  sockets[0].welcome();
  sockets[0].hear({ type: "goodbye", why: "removed", reason: "" });
  connection.wake();
  wait(60);
  assert.equal(sockets.length, 1);
});

for (const [overHttp, status] of /** @type {const} */ ([
  ["there", "blocked"],
  ["unreachable", "down"],
])) {
  test(`a socket that never opens is ${status} if the table is ${overHttp}`, async (context) => {
    const { sockets, statuses, wait } = connect(context, overHttp);
    for (const attempt of [0, 1]) {
      sockets[attempt].onclose({ code: 1006 });
      await new Promise(setImmediate);
      wait(1);
    }
    assert.deepEqual(statuses, ["down", status]);
  });
}

test("a server that hangs up at a limit has its reason shown, and is tried again", (context) => {
  const { sockets, statuses, wait } = connect(context);
  sockets[0].onopen();
  sockets[0].onclose({ code: 1013, reason: "Too many tries." });
  wait(1);
  sockets[1].welcome();
  assert.deepEqual(statuses, ["down: Too many tries.", "open"]);
});

test("a pause is told once, and again to a new socket", (context) => {
  const { connection, sockets, wait } = connect(context);
  sockets[0].welcome();
  connection.pause(true);
  connection.pause(true);
  sockets[0].onclose({ code: 1006 });
  wait(1);
  sockets[1].welcome();
  connection.pause(false);
  const [on, off] = [true, false].map((paused) => ({ type: "pause", paused }));
  assert.deepEqual([sockets[0].sent.slice(1), sockets[1].sent.slice(1)], [[on], [on, off]]);
});
