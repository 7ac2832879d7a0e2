// Words that several screens use.

import { cardWords } from "../../cards/names.js";

const french = {
  suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
  ranks: { A: "ace", J: "jack", Q: "queen", K: "king" },
  signs: {},
};
const german = {
  suits: { S: "leaves", H: "hearts", D: "bells", C: "acorns" },
  ranks: { ...french.ranks, J: "Unter", Q: "Ober" },
  signs: { J: "U", Q: "O" },
};

/** @type {(count: number, thing: string) => string} */
export const some = (count, thing) => `${count} ${thing}${Math.abs(count) === 1 ? "" : "s"}`;

/** @param {readonly string[]} names */
export const list = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} ms */
function ago(ms) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 24 ? some(hours, "hour") : some(Math.floor(hours / 24), "day")} ago`;
}

export const common = {
  language: "en",
  appName: "Mao Table",
  home: "Front page",
  close: "Close",
  cancel: "Cancel",
  undo: "Undo",
  copy: "Copy",
  copied: "Copied",
  gotIt: "Got it",
  tryAgain: "Try again",
  reload: "Reload",
  theTable: "The table",
  list,
  ago,
  ...cardWords({ french, german }, "joker", (rank, suit) => `${rank} of ${suit}`),
  jokerSign: "Joker",
  /** @param {number} count */
  cards: (count) => some(count, "card"),
  /** @param {number} points */
  signed: (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−")),
  /** @type {(direction: number) => string} */
  direction: (direction) => (direction === 1 ? "clockwise" : "counterclockwise"),
  /** @param {string[]} names */
  waitingFor: (names) => `Waiting for ${list(names)}.`,
  marks: {
    you: "you",
    host: "host",
    dealer: "dealer",
    bot: "bot",
    away: "not connected",
    inTurn: "to play",
    stoodIn: "a bot stands in",
  },
  net: {
    connecting: "Finding the table…",
    unreachable: "The server does not answer. Is it running, and are you on its network?",
    /** @param {number} status */
    failed: (status) => `The server could not do that (error ${status}).`,
    down: "Connection lost. Reconnecting…",
    halted: "The server cannot save just now, so the game waits. Nothing is lost.",
    downTitle: "No connection",
    stillTrying: "The server does not answer. Your seat is kept, and this page keeps trying.",
    blockedTitle: "The live connection is blocked",
    blocked:
      "The server answers, but its WebSocket never opens. Most likely a proxy in front of it " +
      "does not pass on the WebSocket upgrade, or the server was started without this address " +
      "as its --public-url. This page keeps trying.",
  },
};
