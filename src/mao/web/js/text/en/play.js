// Words for a round.

/** @import { Pointer } from "../../core/pointers.js" */
import { some } from "./common.js";

export const play = {
  round: {
    you: "You",
    yourTurn: "Your turn",
    /** @param {string} name */
    turnOf: (name) => `${name}’s turn`,
    youLead: "You lead",
    /** @param {string} name */
    leads: (name) => `${name} leads`,
    unmarked: "Who is next?",
    unmarkedHelp: "This table does not show the turn",
    secondsLeft: "Seconds left",
    over: "The round is over",
    playWaits: "Play waits",
    dealt: "Cards are dealt",
    /** @param {string} name */
    dealerIs: (name) => `${name} is the dealer`,
    youDeal: "You deal",
    pickUpToStart: "Pick up to start",
    dealerMark: "D",
    pickUp: "Pick up",
    faceUp: "Face up",
    youShow: "You show",
    /** @param {string} name */
    shows: (name) => `${name} shows`,
    yourHand: "Your hand",
    /** @type {(card: string, fits: boolean) => string} */
    cardInHand: (card, fits) => (fits ? `${card}, fits` : card),
    pile: "The pile, top card last",
    /** @param {number} count */
    stock: (count) => `Stock, ${some(count, "card")}`,
    as: "as ",
    /** @param {number} count */
    draw: (count) => (count === 1 ? "Draw" : `Draw ${count}`),
    /** @param {string} words */
    saying: (words) => `and say “${words}”`,
    keep: "Keep it, end my turn",
    missTurn: "Miss my turn",
    /** @param {number} count */
    debt: (count) => (count ? `Answer it, or draw ${count}` : "Answer it, or miss your turn"),
    penaltyCall: "Penalty!",
    /** @param {string} points */
    scored: (points) => `${points} pts`,
    youGoOut: "You have laid your last card",
    /** @param {string} name */
    goesOut: (name) => `${name} has laid their last card`,
    notWonYet: "The win does not stand yet.",
    winStands: "The win stands unless a call is upheld.",
    stoodIn: "A bot is playing your hand",
    takeBack: "Take it back",
    nextDeal: "You will be dealt in to the next round.",
  },
  hand: {
    sortedBy: { suit: "Sorted by suit", rank: "Sorted by rank", dealt: "In the order dealt" },
    sortSign: { suit: "Suit", rank: "Rank", dealt: "Dealt" },
    sound: "Sound",
  },
  /** @type {Record<Pointer, (graceSeconds: number) => string>} */
  pointers: {
    crack: () =>
      "Match the suit or the rank. The dealer has secret rules too: every penalty is a clue.",
    notebook: () =>
      "A penalty is a clue. Your notebook has the cards: find the pattern, and guess the rule.",
    play: () => "In your turn, tap a card to play it, or drag it to the table.",
    draw: () => "To draw in your turn, tap the stock or the button below.",
    speak: (seconds) =>
      `If a rule asks for words, type or tap them: with your card, or up to ${seconds} s after.`,
    call: () => "Players give the penalties here. Seen an offence? Tap the flag.",
  },
  gifts: {
    discard: "Tap a card to discard",
    upToYou: "You need not",
    decline: "No, thanks",
    title: "Cards are changing hands",
    /** @param {string | null} name */
    tap: (name) => (name === null ? "Tap a card to give away" : `Tap a card to give to ${name}`),
    /** @param {number} count */
    left: (count) => (count > 1 ? `${count} cards to choose` : "If time runs out, chance picks"),
    /** @param {string} card */
    toWhom: (card) => `Who gets the ${card}?`,
  },
  order: {
    call: "Point of order",
    /** @param {string} name */
    title: (name) => `${name}’s point of order`,
    yours: "Your point of order",
    end: "End it",
    whoseTurn: "Whose turn is it?",
    whichWay: "Which way does play go?",
  },
  calls: {
    open: { players: "Call", auto: "Accuse" },
    title: "Call a player out",
    who: "Who?",
    /** @param {string} name */
    notMoved: (name) => `${name} has not moved yet.`,
    penalty: "Call a penalty",
    penaltyHelp: "If they have done nothing wrong, the penalty is yours.",
    honour: "Accuse of",
    honourHelp: "They accept or dispute it. Whoever is wrong takes a card.",
    /** @param {string} name */
    calledBy: (name) => ` · called by ${name}`,
    /** @type {(accuser: string, accused: string) => string} */
    charge: (accuser, accused) => `${accuser} accuses ${accused}.`,
    /** @param {string} accuser */
    chargesYou: (accuser) => `${accuser} accuses you.`,
    youJudge: "You judge.",
    plead: { yes: "Accept", no: "Dispute" },
    judge: { yes: "Guilty", no: "Not guilty" },
  },
};
