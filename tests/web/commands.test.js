import assert from "node:assert/strict";
import { test } from "node:test";
import { readCommand } from "../../src/mao/web/js/core/commands.js";
import { viewWith } from "./views.js";

const MAO = viewWith({}, { draw_words: "pass" });

for (const [typed, text] of [
  ["play 7H say hello", "play 7H say hello"],
  [" / Play the Jack of Spades as 10 of hearts", "Play JS as 10H"],
  ["play two of clubs say play two of clubs", "play 2C say play two of clubs"],
  ["draw", "draw say pass"],
  ["draw do knock say ouch", "draw do knock say ouch, pass"],
  ["draw say Pass!", "draw say Pass!"],
  ["/paly 7H", "paly 7H"],
  ["constructor", "constructor"],
]) {
  test(`"${typed}" goes to the table as the command "${text}"`, () => {
    const command = readCommand(typed, MAO, 0);
    assert.equal("text" in command && command.text, text);
  });
}

test("an answer is an action", () => {
  assert.deepEqual(readCommand("Not  guilty", MAO, 0), {
    action: { type: "judge", guilty: false },
  });
});

const SECRET = { rules: [{ author: 1, text: null }] };

for (const [typed, view, words] of /** @type {const} */ ([
  ["hand", MAO, "You hold 2 cards: queen of spades, 7 of hearts."],
  ["hand", viewWith({ fits: ["7H"] }), /You can play 7 of hearts\.$/],
  ["hand", viewWith({ hand: null }), "Your cards lie face down."],
  ["hand", viewWith({ hand: null }, { you: null }), "You hold no cards in this round."],
  ["/TOP", MAO, "On top: jack of spades as 9 of clubs."],
  ["pile", MAO, "From the top: jack of spades as 9 of clubs; 2 of clubs. Stock, 9 cards."],
  ["pile", viewWith({}, { phase: "between" }), "No round is being played."],
  ["turn", viewWith({ turn_ends: 11_500 }), "Ben’s turn, clockwise. 12 seconds left."],
  ["turn", viewWith({ turn: -1 }), "This table does not show whose turn it is."],
  ["players", MAO, "Anna, you, 2 cards, dealer. Ben, 3 cards."],
  ["rules", viewWith({}, SECRET), /^Ben’s secret rule\./],
  ["/", MAO, /^play 7H: /],
])) {
  test(`"${typed}" reads out ${words}`, () => {
    const command = readCommand(typed, view, 0);
    const heard = "lines" in command ? command.lines.join(" ") : "";
    if (typeof words === "string") assert.equal(heard, words);
    else assert.match(heard, words);
  });
}
