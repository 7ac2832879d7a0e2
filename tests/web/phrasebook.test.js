/** @import { Notice, PenaltyNotice } from "#wire" */
/** @import { Phrase, Told } from "../../src/mao/web/js/core/phrasebook.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { narrowed, Phrasebook } from "../../src/mao/web/js/core/phrasebook.js";

/** @type {(text: string, kind?: "words" | "gesture" | "emoji") => Notice} */
const said = (text, kind = "words") => ({ type: "speech", seat: 1, kind, text });

/** @type {(more: Partial<PenaltyNotice>) => Notice} */
const called = (more) => ({
  ...{ type: "penalty", seat: 0, call: "Oops", count: 1, cards: [], caller: null },
  deed: { kind: "play", seat: 0 },
  ...more,
});

/** @type {Told} */
const UNTOLD = {
  ...{ you: 0, phrases: [], gestures: [], draw_words: null, rules: [] },
  procedure: { referee: "guided" },
};

/** @param {Phrase[]} phrases */
const texts = (phrases) => phrases.map(({ kind, text }) => (kind === "words" ? text : `(${text})`));

/** @param {Notice[]} notices */
function bookAfter(notices, view = UNTOLD) {
  const book = new Phrasebook();
  book.hear(notices, view);
  return book;
}

test("told phrases come first, then what was heard, each once", () => {
  const view = { ...UNTOLD, phrases: ["spade"] };
  const heard = [said("hello"), called({ phrase: "Mao" }), said("SPADE!"), said("mao")];
  const more = [said("wink", "gesture"), said("👍", "emoji"), called({ gesture: "bow" })];
  const chips = bookAfter([...heard, ...more], view).chips(view);
  assert.deepEqual(texts(chips), ["spade", "hello", "Mao", "(wink)", "(bow)"]);
});

test("an author's own phrases and gestures come before all others", () => {
  const rules = [
    { author: 1, text: 'When you play a 2, say "deuce".' },
    { author: 0, text: 'When you draw, say "ouch" and salute.' },
  ];
  const view = { ...UNTOLD, rules, phrases: ["spade", "deuce", "ouch"], gestures: ["salute"] };
  assert.deepEqual(texts(new Phrasebook().chips(view)), ["ouch", "(salute)", "spade", "deuce"]);
});

test("words that stop play or draw get no chip", () => {
  const view = { ...UNTOLD, phrases: ["pass"], draw_words: "pass" };
  const book = bookAfter([said("Pass."), said("end of point of order"), said("pass, ouch")], view);
  assert.deepEqual(texts(book.chips(view)), ["ouch"]);
});

test("whatever is heard, every chip stays in its place until the book is tidied", () => {
  const deed = { kind: /** @type {const} */ ("words"), seat: 1, words: "one" };
  /** @type {Notice[]} */
  const notices = [
    { type: "point_of_order", seat: 0, open: true },
    said("talk"),
    { type: "point_of_order", seat: 0, open: false },
    ...[said("one"), said("two"), said("wink", "gesture"), said("one"), called({ deed })],
    ...[said("talk"), called({ phrase: "two" }), said("two, three")],
  ];
  const book = new Phrasebook();
  for (const notice of notices) {
    const before = texts(book.chips(UNTOLD));
    book.hear([notice], UNTOLD);
    assert.deepEqual(texts(book.chips(UNTOLD)).slice(0, before.length), before);
  }
  assert.deepEqual(texts(book.chips(UNTOLD)), ["one", "two", "(wink)", "talk", "three"]);
  book.tidy();
  assert.equal(book.chips(UNTOLD)[0].text, "two");
});

test("talk, words that cost a card and joined phrases get no chip, but can be found", () => {
  const deed = { kind: /** @type {const} */ ("words"), seat: 1, words: "hello there" };
  const book = bookAfter([
    ...["hail", "love", "hail, love", "hello there"].map((text) => said(text)),
    called({ deed }),
    { type: "win", seat: 0, points: {} },
    said("who had the queen?"),
  ]);
  assert.deepEqual(texts(book.chips(UNTOLD)), ["hail", "love"]);
  assert.deepEqual(texts(narrowed(book.all(UNTOLD), "H")), [
    "hail",
    "hello there",
    "hail, love",
    "who had the queen?",
  ]);
});

test("a book is read back from storage, and the same history adds nothing to it", () => {
  const history = Array.from({ length: 500 }, (_, index) => said(`remark ${index}`));
  const book = new Phrasebook(JSON.parse(JSON.stringify(bookAfter(history).heard)));
  assert.equal(book.hear(history.slice(-400), UNTOLD), false);
  assert.equal(book.chips(UNTOLD).length, 500);
  for (const damaged of [null, "x", [null, 3, { kind: "words" }]]) {
    assert.deepEqual(new Phrasebook(damaged).heard, []);
  }
});

test("a flood of chatter never pushes out a phrase from a call", () => {
  const chatter = Array.from({ length: 1010 }, (_, index) => said(`remark ${index}`));
  const kept = texts(bookAfter([called({ phrase: "snap" }), ...chatter]).heard);
  assert.deepEqual([kept.length, kept[0], kept.at(-1)], [1000, "snap", "remark 1009"]);
});
