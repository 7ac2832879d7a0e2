// Words for writing rules, and for keeping them as a rulebook.

import { some } from "./common.js";

export const writing = {
  editor: {
    title: "Add a rule",
    declared: "Everybody will be told it.",
    secretTitle: "Add a secret rule",
    secret: "It binds everybody. The others find it out by breaking it.",
    label: "Your rule",
    placeholder: "Type it in your own words, or tap it together below",
    offers: "What can come next",
    more: "More…",
    unfinished: "Not a whole rule yet.",
    finished: "That’s all of it",
    readAs: "The table reads it as",
    choices: "Did you mean",
    examples: "Examples",
    tryIt: "Try it",
    handIn: "Hand it in",
    vetting: "Checking it…",
    browse: "Browse rules",
    surprise: "Surprise me",
    take: "Take any rule",
    skip: "Add no rule",
    onHonour: "Make it an honour rule",
    honourHelp: "The players then judge it, not the table.",
    /** @param {string} remark */
    sentBack: (remark) => `It was sent back${remark ? `: “${remark}”` : "."}`,
  },
  gallery: {
    title: "Rules to adapt",
    search: "Search the rules",
    placeholder: "Search: queen, knock, swap…",
    topics: "Topics",
    all: "All",
    nothing: "No rule here has those words. Write your own: the table may well understand it.",
  },
  tryOut: {
    title: "Try it in private",
    first: "Tap any card to turn it up.",
    next: "Tap any card to play it next.",
    full: "That is as long as a try-out gets.",
    applies: "Your rule",
    /** @param {string} words */
    words: (words) => `“${words}”`,
    /** @param {number} count */
    left: (count) => `${some(count, "card")} left`,
    more: "More cards left",
    fewer: "Fewer cards left",
    wordsWith: "Words with the card",
    sayAlone: "Just say it",
  },
  rulebook: {
    label: "Rulebook",
    start: "Start from a rulebook",
    intro: "Open one that you saved, or paste your rules.",
    choose: "Choose a file",
    placeholder: "One rule on each line:\nSevens skip the next player.\nKnock on a red three.",
    addTo: "Add these rules to",
    /** @param {string} name */
    unreadable: (name) => `${name} cannot be read as a rulebook, which is a small text file.`,
    save: "Save our rules",
    saveHelp: "Next time, choose “Start from a rulebook” on the front page.",
    /** @param {number} count */
    leftOut: (count) =>
      count
        ? `It leaves out ${some(count, "secret rule")} that you have not been told.`
        : "Secret rules that you have not been told are always left out.",
    download: "Download",
    copyByHand: "This browser would not copy it. The text is selected: copy it by hand.",
  },
};
