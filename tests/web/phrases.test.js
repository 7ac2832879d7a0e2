/** @import { Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { gesturesAtHand, phrasesAtHand } from "../../src/mao/web/js/core/phrases.js";

/** @type {(text: string, kind?: "words" | "gesture" | "emoji") => Notice} */
const said = (text, kind = "words") => ({ type: "speech", seat: 1, kind, text });

/** @type {(missed: {phrase?: string, gesture?: string}) => Notice} */
const called = (missed) => {
  const deed = { kind: /** @type {const} */ ("play"), seat: 0 };
  return {
    type: "penalty",
    seat: 0,
    call: "Oops",
    count: 1,
    cards: [],
    deed,
    caller: null,
    ...missed,
  };
};

const UNTOLD = { phrases: [], draw_words: null };

test("told phrases come first, then those of calls, then those heard, each once", () => {
  const history = [said("hello"), called({ phrase: "Mao" }), said("SPADE!"), said("mao")];
  const view = { phrases: ["spade"], draw_words: null };
  assert.deepEqual(phrasesAtHand(view, history), ["spade", "Mao", "hello"]);
});

test("words that have a button of their own get no chip", () => {
  const history = [said("Pass."), said("end of point of order"), called({})];
  assert.deepEqual(phrasesAtHand({ phrases: ["pass"], draw_words: "pass" }, history), []);
});

test("chatter pushes out old chatter, but never a phrase from a call", () => {
  const chatter = Array.from({ length: 40 }, (_, index) => said(`remark ${index}`));
  const phrases = phrasesAtHand(UNTOLD, [called({ phrase: "snap" }), ...chatter]);
  assert.equal(phrases[0], "snap");
  assert.equal(phrases.at(-1), "remark 39");
  assert.ok(!phrases.includes("remark 0"));
});

test("hearing a phrase again does not move its chip", () => {
  assert.deepEqual(phrasesAtHand(UNTOLD, [said("one"), said("two"), said("one")]), ["one", "two"]);
});

test("gestures are kept apart from words and emoji", () => {
  const history = [
    said("wink", "gesture"),
    said("👍", "emoji"),
    said("hello"),
    called({ gesture: "bow" }),
  ];
  assert.deepEqual(gesturesAtHand({ gestures: ["knock"] }, history), ["knock", "bow", "wink"]);
  assert.deepEqual(phrasesAtHand(UNTOLD, history), ["hello"]);
});

test("chat, words that cost a card and joined phrases get no chip", () => {
  const deed = { kind: /** @type {const} */ ("words"), seat: 1, words: "hello there" };
  /** @type {Notice[]} */
  const history = [
    ...["hail", "love", "hail, love", "hello there"].map((text) => said(text)),
    { type: "penalty", seat: 1, call: "Talking", count: 1, cards: [], deed, caller: null },
    { type: "point_of_order", seat: 0, open: true },
    said("whose turn is it?"),
    { type: "point_of_order", seat: 0, open: false },
  ];
  assert.deepEqual(phrasesAtHand(UNTOLD, history), ["hail", "love"]);
});
