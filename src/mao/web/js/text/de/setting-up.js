// Words for setting a table up, and this browser.

export const settingUp = {
  host: {
    title: "Tisch verwalten",
    lock: "Tisch sperren",
    lockHelp: "Niemand kann sich dazusetzen. Zuschauen geht weiter.",
    locked: "Der Tisch ist gesperrt.",
    dealtInNext: "Ein neuer Bot spielt ab der nächsten Runde mit.",
  },
  options: {
    title: "Tischoptionen",
    yes: "Ja",
    no: "Nein",
    topics: {
      clock: "Zeit und Tempo",
      match: "Karten und Runden",
      play: "Spielregeln",
      told: "Wer was erfährt",
      spoilers: "Optionen zeigen, die geheime Regeln verraten",
    },
  },
  settings: {
    title: "Einstellungen",
    theme: { label: "Aussehen", choices: { auto: "Automatisch", light: "Hell", dark: "Dunkel" } },
    sound: { label: "Töne", choices: { on: "An", off: "Aus" } },
    level: {
      label: "Spielstärke der Bots",
      choices: { easy: "Leicht", normal: "Normal", hard: "Schwer" },
      /** @param {string} bot */
      of: (bot) => `Spielstärke von ${bot}`,
    },
    sort: {
      label: "Hand sortieren",
      choices: { suit: "Nach Farbe", rank: "Nach Wert", dealt: "Gar nicht" },
    },
    colours: { label: "Kartenfarben", choices: { two: "Zweifarbig", four: "Vierfarbig" } },
    suits: {
      label: "Blatt bei Mau Mau",
      help: "nur bei dir",
      choices: { french: "Französisch", german: "Deutsch" },
    },
    motion: { label: "Bewegung", choices: { auto: "Automatisch", reduced: "Reduziert" } },
    language: {
      label: "Sprache",
      help: "lädt die Seite neu",
      choices: { auto: "Automatisch", en: "English", de: "Deutsch" },
    },
  },
};
