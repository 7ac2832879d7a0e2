import assert from "node:assert/strict";
import { test } from "node:test";
import { showCardsFor } from "../../src/mao/web/js/cards/look.js";
import { ranksIn, SUITS } from "../../src/mao/web/js/core/cards.js";
import { cardWords, STANDARD_GESTURES } from "../../src/mao/web/js/core/phrases.js";
import { gestureName, inRulesWords, inTablesWords } from "../../src/mao/web/js/core/vocabulary.js";
import { CHOICES, preferences } from "../../src/mao/web/js/net/preferences.js";
import { de } from "../../src/mao/web/js/text/de/index.js";
import { en } from "../../src/mao/web/js/text/en/index.js";

test("German commands become the table's, and names and speech stay as typed", () => {
  for (const [typed, meant] of [
    ["Lege Herz-Bube wünsche Pik sage Mau", "play jack of hearts suit spades say Mau"],
    ["lege pik 10 als Kreuz Neun wähle Herz", "play 10 of spades as nine of clubs pick Herz"],
    ["zieh geste klopfen sag ich  sage: Herz an!", "draw do knock say ich  sage: Herz an!"],
    ["gib Eichel-Sau an Dame an Bord", "give ace of clubs to Dame an Bord"],
    ["strafe Pik Ass", "call Pik Ass"],
    ["weiter Ben gegen den Uhrzeigersinn", "resume Ben counterclockwise"],
    ["Nicht  schuldig.", "not guilty"],
    ["auszeit", "say point of order"],
    ["sage lege", "say lege"],
    ["play 7H suit S say hello", "play 7H suit S say hello"],
    ["constructor", "constructor"],
    ["", ""],
  ]) {
    assert.equal(inTablesWords(typed, de.vocabulary), meant);
  }
});

test("every card can be typed as it is named, in each language and with either suits", () => {
  showCardsFor("maumau");
  for (const suits of CHOICES.suits) {
    preferences.suits = suits;
    for (const words of [en, de]) {
      for (const [rank, suit] of ranksIn(52).flatMap((r) => SUITS.map((s) => [r, s]))) {
        const english = cardWords(rank, /** @type {(typeof SUITS)[number]} */ (suit));
        const meant = Number(rank) ? english.replace(/^\w+/, rank) : english;
        assert.equal(
          inTablesWords(`play ${words.cardName(rank + suit)}`, words.vocabulary),
          `play ${meant}`,
        );
      }
    }
  }
});

test("German suits rename cards at a Mau Mau table, and nowhere else", () => {
  preferences.suits = "german";
  const names = () => [en.cardName("JS"), de.cardName("QD"), de.suits.C, de.rankSign("J")];
  showCardsFor("maumau");
  assert.deepEqual(names(), ["Unter of leaves", "Schellen-Ober", "Eichel", "U"]);
  showCardsFor("mauii");
  assert.deepEqual(names(), ["jack of spades", "Karo-Dame", "Kreuz", "B"]);
});

test("a word that is sought in the gallery becomes the one that rules use", () => {
  const sought = ["dame", "pik", "klopfen", "echo"].map((word) =>
    inRulesWords(word, de.vocabulary),
  );
  assert.deepEqual(sought, ["queen", "spades", "knock", "echo"]);
});

test("the standard gestures are shown in German, and any other as it was typed", () => {
  for (const name of STANDARD_GESTURES) {
    const shown = gestureName(name, de.vocabulary);
    assert.notEqual(shown, name);
    assert.equal(inTablesWords(`geste ${shown}`, de.vocabulary), `do ${name}`);
  }
  assert.equal(gestureName("constructor", de.vocabulary), "constructor");
});
