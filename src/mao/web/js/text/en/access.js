// Words for the keyboard, typed commands and screen readers.

import { list, some } from "./common.js";

export const access = {
  headings: { table: "Pile and players", dock: "Turn and hand" },
  keys: {
    title: "Keys and commands",
    shortcuts: "Keys, outside a text field",
    /** @type {Record<string, string>} */
    names: {},
    does: {
      commands: "Open the command line",
      help: "Show this help",
      draw: "Draw",
      speech: "Go to the speech field",
      notebook: "Open your notebook",
      hand: "Go to your hand",
      leave: "Leave the speech field or the command line",
    },
  },
  commands: {
    title: "Command line",
    heading: "Commands",
    label: "Command",
    placeholder: "play 7H, hand, help…",
    hint: "Type help for the commands. Escape closes this line.",
    about:
      "Type them in the command line, or after a / in the speech field. " +
      "Only what follows “say” is spoken.",
    answer: "Answer",
    run: "Run",
    shut: "Close the command line",
    lacksSlash: "That looks like a command. Put a / before it, or send it again to say it aloud.",
    list: [
      ["play 7H", "Play a card, such as 10S, QD or queen of diamonds."],
      [
        "play 7H say hello",
        "Words go last. Before them may come: as 9C, suit H, pick Ben, do knock.",
      ],
      ["draw", "Draw, as the button does. It takes “do” and “say” too."],
      ["say hello", "Speak. To stop play: say point of order."],
      ["do knock", "Gesture."],
      ["touch", "Pick up your cards."],
      ["give 7H to Ben", "Hand over a card."],
      ["call Ben", "Call a penalty, where the players give them."],
      ["resume Ben clockwise", "End your point of order, stating turn and direction."],
      ["decline", "Hand over no card, where a rule leaves that to you."],
      ["accept, dispute", "Answer an accusation."],
      ["guilty, not guilty", "Judge one."],
      ["ready", "Go on to the next round, or take your hand back from a bot."],
      ["hand, top, pile, turn, players, rules, help", "Have it read out."],
    ],
  },
  readOut: {
    noRound: "No round is being played.",
    noHand: "You hold no cards in this round.",
    faceDown: "Your cards lie face down.",
    /** @type {(count: string, cards: string[]) => string} */
    hand: (count, cards) => `You hold ${count}${cards.length ? `: ${cards.join(", ")}` : ""}.`,
    /** @param {string[]} cards */
    fits: (cards) => `You can play ${cards.join(", ")}.`,
    /** @type {(card: string, declared?: string | null, suit?: string | null) => string} */
    laid: (card, declared, suit) =>
      card + (declared ? ` as ${declared}` : "") + (suit ? `, naming ${suit}` : ""),
    /** @param {string} card */
    top: (card) => `On top: ${card}.`,
    /** @param {string[]} cards */
    pile: (cards) => `From the top: ${cards.join("; ")}.`,
    /** @param {string} dealer */
    notStarted: (dealer) => `The cards are dealt, and ${dealer} is the dealer.`,
    unmarked: "This table does not show whose turn it is.",
    /** @param {number} seconds */
    left: (seconds) => `${some(seconds, "second")} left.`,
  },
  news: {
    yourTurn: "Your turn.",
    playOrKeep: "Play the card that you drew, or draw again to keep it.",
    /** @param {string} name */
    calledBy: (name) => `Called by ${name}`,
    /** @param {string[]} cards */
    youGet: (cards) => `You get ${list(cards)}`,
    /** @param {string} name */
    goesOut: (name) => `${name} is going out.`,
    /** @type {(cards: string, to: string | null) => string} */
    give: (cards, to) => `Choose ${cards} to give ${to === null ? "away" : `to ${to}`}.`,
    /** @param {string} cards */
    discard: (cards) => `Choose ${cards} to discard.`,
    stoodIn: "A bot has your hand until you take it back.",
    nextDeal: "You join in from the next deal.",
    playAgain: "You can start another match.",
    waits: {
      write: "It is for you to write a rule.",
      approve: "A rule waits for your approval.",
      briefing: "Read the rules, then confirm that you know them.",
      ready: "The table waits until you are ready for the next round.",
      pick_up: "Play starts when you pick up your cards.",
      point_of_order: "Play waits until you end your point of order.",
      plead: "Accept the accusation, or dispute it.",
      judge: "It is for you to judge: guilty or not guilty?",
    },
  },
};
