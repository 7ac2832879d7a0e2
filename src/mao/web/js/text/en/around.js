// Words for everything around the rounds.

import { list, some } from "./common.js";

export const around = {
  lobby: {
    players: "Players",
    /** @type {(count: number, most: number) => string} */
    count: (count, most) => `${count} of ${most}`,
    addBot: "Add a bot",
    howToPlay: "How to play",
    whoDeals: "Who deals?",
    dealerIsTold: "The dealer is told rules that others are not. Pick the most experienced player.",
    moreOptions: "More options",
    start: "Start",
    youAreIn: "You are in. ",
    /** @param {number} count */
    needsPlayers: (count) => `Waiting for ${some(count, "more player")}. A bot will do.`,
    /** @param {string} host */
    hostStarts: (host) => `${host} starts the game.`,
  },
  bar: {
    rules: "Rules",
    history: "History",
    notebook: "Notebook",
    chat: "Chat",
    menu: "Menu",
    earlier: "Show earlier",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => (rounds ? `Round ${round} of ${rounds}` : `Round ${round}`),
  },
  menu: {
    moveOn: "Move on",
    moveOnHelp: "Stop waiting, for everybody",
    skipRules: {
      title: "Stop waiting for rules?",
      text: "Anybody who is still writing loses the chance to finish.",
      yes: "Stop waiting",
    },
    stop: { title: "End the match?", text: "It ends now, for everybody.", yes: "End the match" },
    leave: {
      title: "Leave the table?",
      text: "You give up your seat. To keep it for later, just close the page.",
      yes: "Leave the table",
    },
    /** @type {(name: string, holdsCards?: boolean) => {title: string, text: string, yes: string}} */
    remove: (name, holdsCards) => ({
      title: `Remove ${name}?`,
      text: `They lose their seat at this table.${holdsCards ? " A bot plays out their hand." : ""}`,
      yes: `Remove ${name}`,
    }),
  },
  rules: {
    added: "Added rules",
    house: "House rules",
    /** @param {number} count */
    untold: (count) => `${some(count, "secret rule")}, to be found out`,
    newRule: "A new rule",
    yours: "Your rule",
    /** @param {string | null} name */
    by: (name) => (name === null ? "A house rule" : `${name}’s rule`),
    /** @param {string | null} name */
    secret: (name) => (name === null ? "A secret rule" : `${name}’s secret rule`),
    findOut: "Any rule that is not shown here, you find out by playing.",
    thisTable: "This table",
    referee: {
      guided: "Cards that fit are marked, and a wrong move is refused.",
      auto: "Any move can be made, and the table gives the penalties.",
      players: "An offence costs nothing unless somebody calls it: tap the offender’s seat.",
    },
    /** @param {number} seconds */
    grace: (seconds) => `Words that a rule asks for may follow within ${some(seconds, "second")}.`,
    /** @param {number} seconds */
    clock: (seconds) =>
      seconds ? `A turn may take ${some(seconds, "second")}.` : "There is no turn clock.",
  },
  approval: {
    /** @param {string} name */
    title: (name) => `Approve ${name}’s rule?`,
    sheet: "Waiting for you",
    /** @param {string[]} names */
    waiting: (names) =>
      names.length > 1 ? `Look over ${names.length} rules` : `Look over ${names[0]}’s rule`,
    question: "Is it clear, fair, and consistent with the other rules?",
    approve: "Approve",
    remark: "What should change?",
    sendBack: "Send back",
  },
  proposals: {
    opening: "Everybody brings a rule",
    stage: { writing: "writing…", approving: "handed in", done: "ready", skipped: "no rule" },
    /** @param {string} name */
    writing: (name) => `${name} is writing a rule…`,
    /** @type {(approver: string, author: string) => string} */
    approving: (approver, author) => `${approver} is looking over ${author}’s rule…`,
  },
  primer: {
    /** @param {string} game */
    title: (game) => `New to ${game}?`,
    aim: "Be first to get rid of your cards. Breaking a rule costs a card, even one that nobody told you.",
    done: "Got it. Now my rule",
  },
  briefing: {
    title: "You deal",
    text: "So you are shown every rule. Keep them to yourself.",
    meanwhile: "What you know so far",
    confirm: "I know the rules",
    /** @param {string} name */
    others: (name) => `${name} deals, and is being shown the rules.`,
  },
  result: {
    youWin: "You win the round!",
    youWinMatch: "You win the match!",
    /** @param {string} name */
    winner: (name) => `${name} wins the round`,
    /** @param {string[]} names */
    champions: (names) =>
      names.length
        ? `${list(names)} ${names.length > 1 ? "share" : "wins"} the match`
        : "The match is over",
    scores: "Scores",
    round: "Round",
    /** @param {number} place */
    place: (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`,
    total: "Total",
    won: "won",
    earlier: "Earlier",
    fromRules: "Rules",
    doubled: " ×2",
    leftInHand: "Left in hand",
    nextRound: "Next round",
    rulesStay: "They stay with this table for its next match.",
    playAgain: "Play again",
    /** @param {string} host */
    hostRestarts: (host) => `${host} can start another match.`,
    /** @param {number} count */
    wins: (count) => some(count, "win"),
    /** @param {number} count */
    points: (count) => some(count, "point"),
    /** @param {number} score */
    target: (score) => `The match runs to ${score} points.`,
  },
};
