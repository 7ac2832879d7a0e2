/** @import { Notice } from "#wire" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { chronicle, spoken, tell, tellDeed } from "../../src/mao/web/js/core/story.js";

const PLAYER = { bot: false, left: false, connected: true, stood_in: false, cards: 7, level: null };
const VIEW = {
  seats: ["Anna", "Ben"].map((name, seat) => ({ ...PLAYER, seat, name, score: 0, wins: 0 })),
};
const PLAY = { seat: 0, card: "JS", declared: null, suit: null, pick: null, left: 3 };

/** @type {[Notice, string][]} */
const TOLD = [
  [
    { type: "play", ...PLAY, declared: "7H", pick: 0, returned: false },
    "Anna plays jack of spades as 7 of hearts and picks Anna",
  ],
  [{ type: "play", ...PLAY, returned: true }, "Anna plays jack of spades, and gets it back"],
  [{ type: "draw", seat: 1, count: 2, cards: [], forced: true }, "Ben has to draw 2 cards"],
  [{ type: "draw", seat: 0, count: 1, cards: ["10D"], forced: false }, "Anna draws 10 of diamonds"],
  [{ type: "draw", seat: 0, count: 0, cards: [], forced: false }, "Anna ends the turn"],
  [{ type: "turn", seat: 1, direction: 1, reversed: false, skipped: [] }, ""],
  [
    { type: "draw", seat: 0, count: 1, cards: ["JK"], forced: true, from_pile: true },
    "Anna has to take joker from the pile",
  ],
  [{ type: "gift", seat: 0, to: 1, card: null }, "Anna hands Ben a card"],
  [{ type: "gift", seat: 0, to: 1, card: "2C" }, "Anna hands Ben 2 of clubs"],
  [{ type: "score", seat: 1, points: -5 }, "Ben loses 5 points"],
  [{ type: "rule", author: 0, text: null }, "Anna adds a secret rule"],
  [{ type: "match", champions: [0, 1] }, "Anna and Ben share the match"],
];

for (const [notice, words] of TOLD) {
  test(`a ${notice.type} notice reads "${words}"`, () => {
    assert.equal(spoken(tell(notice, VIEW)), words);
  });
}

test("words share the line of their speaker's own move, and of no other", () => {
  /** @type {Notice[]} */
  const notices = [
    { type: "play", ...PLAY, returned: false },
    { type: "turn", seat: 1, direction: 1, reversed: false, skipped: [] },
    { type: "speech", seat: 0, kind: "words", text: "spade" },
    { type: "speech", seat: 1, kind: "words", text: "thanks" },
  ];
  assert.deepEqual(
    chronicle(notices, VIEW).map(({ parts }) => spoken(parts)),
    ["Anna plays jack of spades “spade”", "Ben: “thanks”"],
  );
});

test("a deed is told with the cards beneath it, if there were any", () => {
  const played = tellDeed({ kind: "play", seat: 1, card: "QH", beneath: ["2S", "2H"] }, VIEW);
  assert.equal(spoken(played), "Ben played queen of hearts on 2 of hearts on 2 of spades");
  assert.equal(spoken(tellDeed({ kind: "touch", seat: 1 }, VIEW)), "Ben touched the cards");
  assert.equal(
    spoken(tellDeed({ kind: "touch", seat: 0 }, { ...VIEW, you: 0 })),
    "You touched the cards",
  );
  assert.equal(
    spoken(tellDeed({ kind: "hand", seat: 1, left: 2 }, VIEW)),
    "Ben came to hold 2 cards",
  );
});

test("a puzzle's history does not tell of the lock that it was opened with", () => {
  const lock = /** @type {const} */ ({ type: "lock", locked: true });
  assert.equal(spoken(tell(lock, VIEW)), "The host locks the table");
  assert.deepEqual(tell(lock, { ...VIEW, puzzle: { code: "E-TOUR", difficulty: "easy" } }), []);
});
