// The sentences of the history.

/** @import { Deed, HonourNotice, SeatNotice, SpeechNotice } from "#wire" */
/** @import { Part, Piece } from "../../core/line.js" */
import { line } from "../../core/line.js";
import { seconds } from "./common.js";

/** @typedef {(...pieces: Piece[]) => Part[]} Sentence */

export const story = {
  /** @type {Record<SeatNotice["what"], Sentence>} */
  seat: {
    joined: (who) => line`${who} nimmt Platz`,
    left: (who) => line`${who} geht`,
    host: (who) => line`${who} ist jetzt Gastgeber`,
    stood_in: (who) => line`Ein Bot springt für ${who} ein`,
    back: (who) => line`${who} ist wieder da`,
    handed_back: (who) => line`Der Gastgeber gibt den Platz von ${who} an einen anderen Browser`,
  },
  /** @type {Record<SpeechNotice["kind"], Sentence>} */
  speech: {
    words: (who, text) => line`${who}: „${text}“`,
    gesture: (who, text) => line`${who} macht eine Geste: ${text}`,
    emoji: (who, text) => line`${who} ${text}`,
  },
  /** @type {Record<SpeechNotice["kind"], (text: string) => string>} */
  along: {
    words: (text) => ` „${text}“`,
    gesture: (text) => ` (${text})`,
    emoji: (text) => ` ${text}`,
  },
  /** @type {Record<HonourNotice["what"], Sentence>} */
  honour: {
    accused: (accuser, accused, call) => line`${accuser} beschuldigt ${accused}: ${call}`,
    disputed: (_, accused) => line`${accused} bestreitet das`,
    dropped: (_, accused) => line`Der Vorwurf gegen ${accused} wird fallen gelassen`,
  },
  /** @type {Record<Deed["kind"], Sentence>} */
  deed: {
    play: (who, card) => line`${who} legte ${card}`,
    draw: (who) => line`${who} hat gezogen`,
    words: (who, words) => line`${who} hat „${words}“ gesagt`,
    gesture: (who, name) => line`${who} hat eine Geste gemacht: ${name}`,
    touch: (who) => line`${who} hat die Karten berührt`,
    delay: (who) => line`${who} hat die Zeit ablaufen lassen`,
    call: (who) => line`${who} hat eine Strafe gefordert`,
    penalty: (who) => line`${who} hat eine Strafe bekommen`,
    honour: (who) => line`Eine Ehrensache, mit ${who}`,
    hand: (who, cards) => line`${who} hatte ${cards} auf der Hand`,
    turn: (who) => line`${who} kam an die Reihe`,
  },
  /** @type {Record<Deed["kind"], (what: Piece) => Part[]>} */
  yourDeed: {
    play: (card) => line`Du legtest ${card}`,
    draw: () => line`Du hast gezogen`,
    words: (words) => line`Du hast „${words}“ gesagt`,
    gesture: (name) => line`Du hast eine Geste gemacht: ${name}`,
    touch: () => line`Du hast die Karten berührt`,
    delay: () => line`Du hast die Zeit ablaufen lassen`,
    call: () => line`Du hast eine Strafe gefordert`,
    penalty: () => line`Du hast eine Strafe bekommen`,
    honour: () => line`Eine Ehrensache, mit dir`,
    hand: (cards) => line`Du hattest ${cards} auf der Hand`,
    turn: () => line`Du kamst an die Reihe`,
  },
  .../** @satisfies {Record<string, Sentence>} */ ({
    deal: (round, dealer, top) => line`Runde ${round}: ${dealer} gibt und deckt ${top} auf`,
    starts: (who) => line`${who} nimmt die Karten auf, und das Spiel beginnt`,
    touches: (who) => line`${who} berührt die Karten`,
    plays: (who, card) => line`${who} legt ${card}`,
    declared: (card) => line` als ${card}`,
    picked: (who) => line` und wählt ${who}`,
    draws: (who, cards) => line`${who} zieht ${cards}`,
    mustDraw: (who, cards) => line`${who} muss ${cards} ziehen`,
    takesFromPile: (who, cards) => line`${who} muss ${cards} von der Ablage nehmen`,
    gives: (who, to, card) => line`${who} gibt ${card} an ${to}`,
    discards: (who, card) => line`${who} wirft ${card} ab`,
    gains: (who, points) => line`${who} bekommt ${points}`,
    loses: (who, points) => line`${who} verliert ${points}`,
    endsTurn: (who) => line`${who} beendet den Zug`,
    skipped: (who) => line`${who} setzt aus. `,
    penalty: (who, cards, call) => line`${who} bekommt ${cards}: ${call}`,
    calls: (who, accused) => line`${who} fordert eine Strafe für ${accused}`,
    undo: (who, card) => line`${who} nimmt ${card} zurück`,
    handMoves: (from, to) => line`Die Karten von ${from} gehen an ${to}. `,
    orderOpens: (who) => line`${who} unterbricht das Spiel für eine Auszeit`,
    wins: (who) => line`${who} gewinnt die Runde`,
    onTopOf: (cards) => line` auf ${cards}`,
    pileWas: (cards) => line`, auf der Ablage lag ${cards}`,
  }),
  /** @type {(who: Piece, text: string | null) => Part[]} */
  rule: (who, text) =>
    text === null
      ? line`${who} führt eine geheime Regel ein`
      : line`${who} führt eine Regel ein: ${text}`,
  /** @param {string} suit */
  named: (suit) => ` und wünscht sich ${suit}`,
  /** @param {string} direction */
  reverses: (direction) => `Jetzt geht es ${direction}. `,
  /** @param {boolean} locked */
  lock: (locked) =>
    locked ? "Der Gastgeber sperrt den Tisch" : "Der Gastgeber öffnet den Tisch wieder",
  /** @type {Record<string, (seconds: number) => string>} */
  clock: {
    turn_seconds: (count) =>
      count ? `Ein Zug darf jetzt ${seconds(count)} dauern. ` : "Das Zeitlimit ist jetzt aus. ",
    grace_seconds: (count) => `Für Worte ist jetzt ${seconds(count)} lang Zeit. `,
    call_seconds: (count) => `Eine Strafe lässt sich jetzt ${seconds(count)} lang fordern. `,
    bot_seconds: () => "Die Bots ändern ihr Tempo. ",
  },
  aCard: "eine Karte",
  returned: " und bekommt die Karte zurück",
  shuffle: "Die Ablage wird zu einem neuen Stapel gemischt",
  freshPack: "Ein neues Kartenspiel kommt dazu",
  orderEnds: "Die Auszeit ist zu Ende",
};
