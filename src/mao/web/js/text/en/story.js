// The sentences of the history.

/** @import { Deed, HonourNotice, SeatNotice, SpeechNotice } from "#wire" */
/** @import { Part, Piece } from "../../core/line.js" */
import { line } from "../../core/line.js";
import { some } from "./common.js";

/** @typedef {(...pieces: Piece[]) => Part[]} Sentence */

export const story = {
  /** @type {Record<SeatNotice["what"], Sentence>} */
  seat: {
    joined: (who) => line`${who} sits down`,
    left: (who) => line`${who} leaves`,
    host: (who) => line`${who} is now the host`,
    stood_in: (who) => line`A bot stands in for ${who}`,
    back: (who) => line`${who} is back`,
    handed_back: (who) => line`The host hands ${who}’s seat back, to another browser`,
  },
  /** @type {Record<SpeechNotice["kind"], Sentence>} */
  speech: {
    words: (who, text) => line`${who}: “${text}”`,
    gesture: (who, text) => line`${who} gestures: ${text}`,
    emoji: (who, text) => line`${who} ${text}`,
  },
  /** @type {Record<SpeechNotice["kind"], (text: string) => string>} */
  along: {
    words: (text) => ` “${text}”`,
    gesture: (text) => ` (${text})`,
    emoji: (text) => ` ${text}`,
  },
  /** @type {Record<HonourNotice["what"], Sentence>} */
  honour: {
    accused: (accuser, accused, call) => line`${accuser} accuses ${accused}: ${call}`,
    disputed: (_, accused) => line`${accused} disputes it`,
    dropped: (_, accused) => line`The call against ${accused} is dropped`,
  },
  /** @type {Record<Deed["kind"], Sentence>} */
  deed: {
    play: (who, card) => line`${who} played ${card}`,
    draw: (who) => line`${who} drew`,
    words: (who, words) => line`${who} said “${words}”`,
    gesture: (who, name) => line`${who} gestured: ${name}`,
    touch: (who) => line`${who} touched the cards`,
    delay: (who) => line`${who} let the clock run out`,
    call: (who) => line`${who} called a penalty`,
    penalty: (who) => line`${who} took a penalty`,
    honour: (who) => line`A call of honour, with ${who}`,
    hand: (who, cards) => line`${who} came to hold ${cards}`,
    turn: (who) => line`The turn came to ${who}`,
  },
  /** @type {Record<Deed["kind"], (what: Piece) => Part[]>} */
  yourDeed: {
    play: (card) => line`You played ${card}`,
    draw: () => line`You drew`,
    words: (words) => line`You said “${words}”`,
    gesture: (name) => line`You gestured: ${name}`,
    touch: () => line`You touched the cards`,
    delay: () => line`You let the clock run out`,
    call: () => line`You called a penalty`,
    penalty: () => line`You took a penalty`,
    honour: () => line`A call of honour, with you`,
    hand: (cards) => line`You came to hold ${cards}`,
    turn: () => line`The turn came to you`,
  },
  .../** @satisfies {Record<string, Sentence>} */ ({
    deal: (round, dealer, top) => line`Round ${round}: ${dealer} deals and turns up ${top}`,
    starts: (who) => line`${who} picks up, and the game starts`,
    touches: (who) => line`${who} touches the cards`,
    plays: (who, card) => line`${who} plays ${card}`,
    declared: (card) => line` as ${card}`,
    picked: (who) => line` and picks ${who}`,
    draws: (who, cards) => line`${who} draws ${cards}`,
    mustDraw: (who, cards) => line`${who} has to draw ${cards}`,
    takesFromPile: (who, cards) => line`${who} has to take ${cards} from the pile`,
    gives: (who, to, card) => line`${who} hands ${to} ${card}`,
    discards: (who, card) => line`${who} discards ${card}`,
    gains: (who, points) => line`${who} gains ${points}`,
    loses: (who, points) => line`${who} loses ${points}`,
    endsTurn: (who) => line`${who} ends the turn`,
    skipped: (who) => line`${who} misses a turn. `,
    penalty: (who, cards, call) => line`${who} takes ${cards}: ${call}`,
    calls: (who, accused) => line`${who} calls a penalty on ${accused}`,
    undo: (who, card) => line`${who} takes back ${card}`,
    handMoves: (from, to) => line`${from}’s hand goes to ${to}. `,
    orderOpens: (who) => line`${who} stops play for a point of order`,
    wins: (who) => line`${who} wins the round`,
    onTopOf: (cards) => line` on ${cards}`,
    pileWas: (cards) => line`, with the pile at ${cards}`,
  }),
  /** @type {(who: Piece, text: string | null) => Part[]} */
  rule: (who, text) =>
    text === null ? line`${who} adds a secret rule` : line`${who} adds a rule: ${text}`,
  /** @param {string} suit */
  named: (suit) => ` and names ${suit}`,
  /** @param {string} direction */
  reverses: (direction) => `Play now goes ${direction}. `,
  /** @param {boolean} locked */
  lock: (locked) => (locked ? "The host locks the table" : "The host unlocks the table"),
  /** @type {Record<string, (seconds: number) => string>} */
  clock: {
    turn_seconds: (seconds) =>
      seconds ? `A turn now has ${some(seconds, "second")}. ` : "The turn clock is now off. ",
    grace_seconds: (seconds) => `Words are now due within ${some(seconds, "second")}. `,
    call_seconds: (seconds) => `An offence can now be called for ${some(seconds, "second")}. `,
    bot_seconds: () => "The bots change their pace. ",
  },
  aCard: "a card",
  returned: ", and gets it back",
  shuffle: "The pile is shuffled into a new stock",
  freshPack: "A fresh pack is added",
  orderEnds: "The point of order ends",
};
