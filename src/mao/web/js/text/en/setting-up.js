// Words for setting a table up, and this browser.

export const settingUp = {
  host: {
    title: "Host’s controls",
    lock: "Lock the table",
    lockHelp: "Nobody new can sit down. Watching stays open.",
    locked: "The table is locked.",
    dealtInNext: "A new bot is dealt in to the next round.",
  },
  options: {
    title: "Table options",
    yes: "Yes",
    no: "No",
    topics: {
      clock: "Clock and pace",
      match: "Cards and rounds",
      play: "Rules of play",
      told: "Who is told what",
      spoilers: "Show options that give secret rules away",
    },
  },
  settings: {
    title: "Settings",
    theme: { label: "Theme", choices: { auto: "Automatic", light: "Light", dark: "Dark" } },
    sound: { label: "Sounds", choices: { on: "On", off: "Off" } },
    level: {
      label: "How well bots play",
      choices: { easy: "Easy", normal: "Normal", hard: "Hard" },
      /** @param {string} bot */
      of: (bot) => `How well ${bot} plays`,
    },
    sort: {
      label: "Sort my hand",
      choices: { suit: "By suit", rank: "By rank", dealt: "As dealt" },
    },
    colours: { label: "Card colours", choices: { two: "Two colours", four: "Four colours" } },
    suits: {
      label: "Suits in Mau Mau",
      help: "on your screen only",
      choices: { french: "French", german: "German" },
    },
    motion: { label: "Motion", choices: { auto: "Automatic", reduced: "Reduced" } },
    language: {
      label: "Language",
      help: "reloads the page",
      choices: { auto: "Automatic", en: "English", de: "Deutsch" },
    },
  },
};
