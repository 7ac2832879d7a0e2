/** @import { Notice, PenaltyNotice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { isExplained, leadsIn } from "../../src/mao/web/js/core/evidence.js";
import { viewWith } from "./views.js";

const [anna] = viewWith().seats;
// Anna, and two bots of which the last deals.
const VIEW = viewWith(
  { order: [0, 1, 2] },
  { dealer: 2, seats: [0, 1, 2].map((seat) => ({ ...anna, seat, bot: seat > 0 })) },
);

/** @type {Notice} */
const DEAL = { type: "deal", round_number: 1, dealer: 2, top: "2H", lead: 0 };
/** @type {(seat: number, card: string, returned?: boolean) => Notice} */
const play = (seat, card, returned = false) => ({
  type: "play",
  ...{ seat, card, declared: null, suit: null, pick: null, left: 3, returned },
});
/** @type {(seat: number, text: string) => Notice} */
const say = (seat, text) => ({ type: "speech", seat, kind: "words", text });
/** @type {(seat: number, direction?: 1 | -1, reversed?: boolean) => Notice} */
const turn = (seat, direction = 1, reversed = false) => ({
  type: "turn",
  ...{ seat, direction, reversed, skipped: [] },
});
/** @type {(call: string, card: string, more?: Partial<PenaltyNotice>) => PenaltyNotice} */
const penalty = (call, card, more) => ({
  type: "penalty",
  ...{ seat: 0, call, count: 1, cards: [], caller: null },
  deed: { kind: "play", seat: 0, card, beneath: ["2H"] },
  ...more,
});

/** @type {(history: Notice[], penalties?: PenaltyNotice[]) => string[]} */
const leads = (history, penalties = []) =>
  leadsIn(
    penalties.map((penalty) => ({ round: 1, penalty })),
    [DEAL, ...history],
    VIEW,
  ).map(({ key, call, clues }) => {
    const piles = clues.map(({ deed, cost }) =>
      [...(deed.beneath ?? []), deed.card ?? "draw", ...(cost ? ["!"] : [])].join(" "),
    );
    return `${call ?? key.trim()}: ${piles.join(", ")}`;
  });

const OUCH = { phrase: "ouch" };

test("penalties are grouped by call, with duties first and a new rule's remark left aside", () => {
  const penalties = [
    penalty("Bad card. New rule", "3S"),
    penalty('Failure to say "ouch". New rule', "7H", OUCH),
    penalty("Bad card", "4S"),
    penalty('Failure to say "ouch"', "8H", OUCH),
  ];
  assert.deepEqual(leads([], penalties), [
    'Failure to say "ouch": 2H 7H !, 2H 8H !',
    "Bad card: 2H 3S !, 2H 4S !",
  ]);
});

test("words that were said lie beside those that were missed, and none counts twice", () => {
  const history = [play(0, "7H"), say(0, "ouch"), play(1, "7S"), say(1, "Ouch!")];
  assert.deepEqual(leads(history, [penalty("Missed", "7H", OUCH)]), ["Missed: 2H 7H !, 2H 7H 7S"]);
});

test("phrases said in one breath go each to its own lead, and keep their own commas", () => {
  const missed = [penalty("Missed", "7H", { phrase: "well, well" })];
  const history = [
    [play(2, "3H"), say(2, "disco")],
    [play(2, "4H"), say(2, "oh, my, well, well, disco")],
    [play(2, "5H"), say(2, "oh, my")],
  ];
  assert.deepEqual(leads(history.flat(), missed), [
    "Missed: 2H 7H !, 2H 3H 4H",
    "words disco: 2H 3H, 2H 3H 4H",
    "words oh my: 2H 3H 4H, 2H 3H 4H 5H",
  ]);
});

test("cards that came back are not on the pile, and a deal clears it", () => {
  /** @type {Notice} */
  const undo = { type: "undo", seat: 1, card: "KC" };
  const round = [play(0, "9C", true), play(1, "KC"), undo, play(2, "3H"), say(2, "hi")];
  assert.deepEqual(leads([...round, DEAL, ...round]), ["words hi: 2H 3H, 2H 3H"]);
});

test("chat, a person's late words and penalised words are no evidence", () => {
  assert.deepEqual(leads([play(0, "3H"), say(0, "hello all")]), []);
  const late = [play(2, "3H"), say(2, "hi"), play(1, "4H"), say(0, "hi")];
  assert.deepEqual(leads(late), ["words hi: 2H 3H"]);
  const talking = penalty("Talking", "", {
    seat: 2,
    deed: { kind: "words", seat: 2, words: "hi" },
  });
  assert.deepEqual(leads([play(2, "3H"), say(2, "hi"), talking]), []);
});

test("turns that go astray and forced draws are noted, and ordinary turns are not", () => {
  /** @type {Notice} */
  const forced = { type: "draw", seat: 1, count: 2, cards: [], forced: true };
  const history = [
    [play(2, "3H"), turn(0)],
    [play(0, "4H"), turn(2)],
    [play(2, "5H"), turn(1, -1, true)],
    [play(1, "6H"), turn(1, -1)],
    [play(0, "7H"), forced, turn(2, -1)],
  ];
  assert.deepEqual(leads(history.flat()), [
    "skip: 2H 3H 4H",
    "reverse: 2H 3H 4H 5H",
    "again: 3H 4H 5H 6H",
    "draw 2: 4H 5H 6H 7H",
  ]);
});

test("a turn from before somebody sat down is not taken for a skip", () => {
  /** @type {Notice} */
  const joined = { type: "seat", seat: 1, what: "joined" };
  const round = [play(0, "4H"), turn(2)];
  assert.deepEqual(leads([joined, ...round]), []);
  assert.deepEqual(leads([...round, joined, DEAL, ...round]), ["skip: 2H 4H"]);
});

test("a lead is explained only by a rule that asks for the very thing", () => {
  const rules = ['When you play a two, say "knock knock".', "When you play a ten, clap."];
  assert.ok(isExplained({ sort: "words", text: "Knock knock!" }, rules));
  assert.ok(isExplained({ sort: "gesture", text: "clap" }, rules));
  assert.ok(!isExplained({ sort: "words", text: "ten" }, rules));
  assert.ok(!isExplained({ sort: "gesture", text: "knock" }, rules));
  assert.ok(!isExplained({ sort: "skip", text: "" }, rules));
});
