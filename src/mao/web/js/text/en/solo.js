// Words for puzzles, the notebook and the reveal.

import { list, some } from "./common.js";

/** @param {number} count */
const penalties = (count) => `${count} ${count === 1 ? "penalty" : "penalties"}`;

export const solo = {
  puzzle: {
    title: "Crack the rules",
    short: "Puzzle",
    alone: "A puzzle for one",
    difficulty: { easy: "Easy", medium: "Medium", hard: "Hard" },
    fresh: "A new puzzle",
    another: "Another puzzle?",
    today: "Today’s puzzle",
    /** @param {string} date */
    sameForAll: (date) => `${date}: the same for all`,
    underWay: "Under way: carry on",
    /** @param {string} tally */
    played: (tally) => `Played: ${tally}`,
    /** @param {string} code */
    meant: (code) => `Play the puzzle ${code}`,
    /** @type {(dealer: string, played: number) => string} */
    inventing: (dealer, played) =>
      `${dealer} is making up ${played ? "another rule" : "the secret rules"}…`,
    /** @param {string} dealer */
    added: (dealer) => `${dealer} has added a secret rule`,
    /** @param {number} number */
    secret: (number) => `Rule ${number} is still secret`,
    isNew: "new",
    think: "See the evidence and guess",
    /** @type {(round: number, rounds: number) => string} */
    next: (round, rounds) => `Deal round ${round} of ${rounds}`,
    lastGuesses: "Any last guesses?",
    lastHelp: "That was the last round. You can guess until you reveal the rules.",
    allCracked: "No secret is left",
    /** @type {(cracked: number, rules: number) => string} */
    verdict: (cracked, rules) =>
      cracked === rules
        ? "You cracked them all!"
        : `You cracked ${cracked} of ${some(rules, "rule")}`,
    penalties: "Penalties",
    wrongGuesses: "Wrong guesses",
    roundsWon: "Rounds won",
    /** @param {{penalties: number, wrong: number, won: number}} outcome */
    summary: ({ penalties: count, wrong, won }) =>
      `${penalties(count)}, ${wrong} wrong guess${wrong === 1 ? "" : "es"}, ${some(won, "round")} won`,
    share: "Challenge a friend",
    shareText: "Text to share",
    shareHelp: "The link gives them the same rules and deals. Nothing here gives a rule away.",
    pace: "Pace",
    giveUp: {
      title: "Give up?",
      text: "The puzzle ends, and you are shown its rules.",
      yes: "Give up and see the rules",
    },
  },
  tally: {
    /** @param {readonly boolean[]} marks */
    cracked: (marks) => `${marks.filter(Boolean).length} of ${some(marks.length, "rule")} cracked`,
    /** @type {(met: number, total: number) => string} */
    met: (met, total) => `${met} of ${some(total, "rule")} met`,
    /** @param {number} count */
    canShow: (count) => `With this table’s options, ${count} of them can show themselves.`,
  },
  notebook: {
    tabs: { evidence: "Evidence", guesses: "Guesses", notes: "Notes" },
    noEvidence:
      "Nothing yet. Every penalty, anybody’s, is noted here with the cards that led to it.",
    evidenceHelp:
      "The raised card was played on those to its left. See a pattern? Tap one to guess.",
    /** @type {Record<"words" | "gesture" | "draw" | "reverse" | "skip" | "again", (text: string) => string>} */
    seen: {
      words: (words) => `Said “${words}”`,
      gesture: (name) => `Gestured: ${name}`,
      draw: (count) => `Had to draw ${some(Number(count), "card")}`,
      reverse: () => "The direction changed",
      skip: () => "The turn jumped",
      again: () => "Had another turn",
    },
    /** @param {string} cards */
    penalty: (cards) => `a penalty of ${cards}`,
    /** @param {string} name */
    after: (name) => `after ${name}`,
    afterYou: "after you",
    /** @param {number} count */
    left: (count) => `${count} left`,
    drew: "on a draw",
    explained: "A rule that you know does this.",
    unpin: "Put this evidence away",
    card: "The card",
    on: "On",
    who: "Who",
    what: "Rule",
    guess: { label: "Your guess", placeholder: "Type a rule, such as: knock on a red card" },
    /** @param {boolean} [isJudged] */
    guessHelp: (isJudged) =>
      isJudged
        ? "A guess is judged by what it does, not by its wording."
        : "Only you see your guesses. They are judged only when you play alone.",
    check: "Check my guess",
    keep: "Keep this guess",
    verdict: {
      right: "Cracked!",
      wrong: "Not quite",
      known: "You know that one",
      kept: "Noted",
    },
    earlier: "Your guesses",
    change: "Change",
    strike: "Strike out",
    notesPlaceholder: "Hunches, suspects, things to try…",
    saved: "Saved. Only you can read this.",
    saving: "Saving…",
    playGoesOn: "Play goes on: a rule may need you",
    paused: "Paused while you look",
    noPlay: "No cards are being played",
  },
  reveal: {
    title: "The rules, revealed",
    /** @param {number} count */
    total: (count) => (count ? `They cost ${penalties(count)}.` : "They caught nobody."),
    /** @type {(name: string | null, count: number) => string} */
    worst: (name, count) => ` ${name ?? "You"} took the most: ${count}.`,
    trickiest: "Trickiest",
    caught: "Caught",
    you: "you",
    /** @param {number} count */
    times: (count) => `${count}×`,
    nobody: "No penalty was given under it.",
    /** @param {string[]} names */
    crackedBy: (names) => `Cracked by ${list(names)}`,
    /** @param {string} game */
    own: (game) => `${game}’s own secret rules`,
    spoiler: "Spoilers: once you have read them, you can never find them out.",
    choice: "The secret rules can be revealed to all, or kept for another match.",
    endAndShow: "End and reveal the rules",
    endAndKeep: "End and keep the secrets",
    stillSecret: "The rules are still secret",
    forGood: "Keep them for another match, or show them to everybody.",
    /** @param {string} host */
    hostCan: (host) => `${host} can reveal them, or keep them for another match.`,
    now: "Reveal the rules",
  },
};
