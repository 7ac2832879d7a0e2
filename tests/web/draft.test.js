import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../src/mao/web/js/core/draft.js";

function staged() {
  const draft = new Draft();
  draft.type(" spade ");
  draft.gestures.push("knock");
  draft.extras.pick = 0;
  return draft;
}

test("a card takes all that is staged", () => {
  const draft = staged();
  const { words, gestures, extras } = draft.take("play");
  assert.deepEqual([words, gestures, extras.pick], ["spade", ["knock"], 0]);
  assert.ok(draft.isEmpty);
});

test("saying takes the words alone", () => {
  const draft = staged();
  assert.equal(draft.take("say").words, "spade");
  assert.deepEqual([draft.words, draft.gestures, draft.extras.pick], ["", ["knock"], 0]);
});

test("a refused draft comes back, before whatever was typed meanwhile", () => {
  const draft = staged();
  const { giveBack } = draft.take("play");
  draft.type("last card");
  giveBack();
  assert.deepEqual(
    [draft.words, draft.gestures, draft.extras.pick],
    ["spade, last card", ["knock"], 0],
  );
});

test("words answer the point of order in which they were begun", () => {
  const draft = new Draft();
  const later = { pile: 5, turn: 6, order: 2 };
  draft.type("w", { pile: 1, turn: 1, order: 1 });
  draft.type("whose turn", later);
  assert.deepEqual(draft.seen(later), { pile: 5, turn: 6, order: 1 });

  draft.take("say").giveBack();
  assert.deepEqual(draft.seen(later), later, "sent a second time, they are meant for now");
});

test("talk that is left over never goes out with a move", () => {
  const [before, after] = [1, 2].map((order) => ({ pile: 1, turn: 1, order }));
  const draft = new Draft();
  draft.type("why was th", before);
  assert.equal(draft.take("draw", after).words, "");
  draft.take("say").giveBack();
  assert.deepEqual([draft.take("play", after).words, draft.words], ["", "why was th"]);

  draft.type("", after);
  draft.type("hail", after);
  assert.equal(draft.take("play", after).words, "hail");
});

const NOW = { pile: 1, turn: 1, order: 1 };

for (const words of [
  "/play 7H",
  " /hand",
  "\\draw",
  "play 10s say hi",
  "?",
  "?Play two of clubs",
]) {
  test(`"${words}" never goes out with a card`, () => {
    const draft = new Draft();
    draft.type(words, NOW);
    assert.deepEqual([draft.take("play", NOW).words, draft.words], ["", words]);
  });
}

test("words for a card that was refused do not go with a card of the next round", () => {
  const draft = new Draft();
  draft.type("Mao", NOW);
  draft.take("play", NOW).giveBack();
  assert.equal(draft.take("play", { ...NOW, order: 2 }).words, "");
});

test("a chip takes the place of what was typed to find it, and of nothing else", () => {
  const draft = new Draft();
  draft.type("hail, lo", NOW);
  assert.equal(draft.sought, "lo");
  draft.dropSought();
  draft.stage("love", NOW);
  assert.deepEqual([draft.words, draft.sought], ["hail, love", ""]);
});

test("a staged phrase goes with the card, even after talk that was left over", () => {
  const draft = new Draft();
  const later = { ...NOW, order: 2 };
  draft.type("why was th", NOW);
  draft.stage("hail", later);
  assert.equal(draft.take("play", later).words, "hail");
});
