// Words for everything around the rounds.

import { list, seconds, some } from "./common.js";

export const around = {
  lobby: {
    players: "Spieler",
    /** @type {(count: number, most: number) => string} */
    count: (count, most) => `${count} von ${most}`,
    addBot: "Bot dazusetzen",
    howToPlay: "So geht’s",
    whoDeals: "Wer gibt?",
    dealerIsTold: "Wer gibt, erfährt Regeln, die andere nicht kennen. Nimm, wer sich auskennt.",
    moreOptions: "Mehr Optionen",
    start: "Los geht’s",
    youAreIn: "Du bist dabei. ",
    /** @param {number} count */
    needsPlayers: (count) =>
      `Es ${count === 1 ? "fehlt" : "fehlen"} noch ${count} Spieler. Ein Bot tut es auch.`,
    /** @param {string} host */
    hostStarts: (host) => `${host} startet das Spiel.`,
  },
  bar: {
    rules: "Regeln",
    history: "Verlauf",
    notebook: "Notizbuch",
    chat: "Chat",
    menu: "Menü",
    earlier: "Früheres zeigen",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => (rounds ? `Runde ${round} von ${rounds}` : `Runde ${round}`),
  },
  menu: {
    moveOn: "Weitermachen",
    moveOnHelp: "Nicht länger warten, für alle",
    skipRules: {
      title: "Nicht länger auf Regeln warten?",
      text: "Wer noch schreibt, kann die Regel nicht mehr abgeben.",
      yes: "Nicht länger warten",
    },
    stop: { title: "Partie beenden?", text: "Sie endet sofort, für alle.", yes: "Partie beenden" },
    leave: {
      title: "Tisch verlassen?",
      text: "Du gibst deinen Platz auf. Willst du ihn behalten, schließ einfach die Seite.",
      yes: "Tisch verlassen",
    },
    /** @type {(name: string, holdsCards?: boolean) => {title: string, text: string, yes: string}} */
    remove: (name, holdsCards) => ({
      title: `${name} entfernen?`,
      text: `${name} verliert den Platz.${holdsCards ? " Ein Bot spielt die Karten zu Ende." : ""}`,
      yes: `${name} entfernen`,
    }),
  },
  rules: {
    added: "Neue Regeln",
    house: "Hausregeln",
    /** @param {number} count */
    untold: (count) => `${some(count, "geheime Regel", "geheime Regeln")} zum Herausfinden`,
    newRule: "Eine neue Regel",
    yours: "Deine Regel",
    /** @param {string | null} name */
    by: (name) => (name === null ? "Eine Hausregel" : `Regel von ${name}`),
    /** @param {string | null} name */
    secret: (name) => (name === null ? "Eine geheime Regel" : `Geheime Regel von ${name}`),
    findOut: "Jede Regel, die hier nicht steht, findest du beim Spielen heraus.",
    thisTable: "Dieser Tisch",
    referee: {
      guided: "Passende Karten sind markiert, und ein falscher Zug wird abgelehnt.",
      auto: "Jeder Zug ist möglich, und der Tisch verteilt die Strafen.",
      players: "Ein Verstoß kostet nur, wenn ihn jemand anzeigt: Tippe dazu auf den Platz.",
    },
    /** @param {number} count */
    grace: (count) => `Für Worte, die eine Regel verlangt, hast du ${seconds(count)} Zeit.`,
    /** @param {number} count */
    clock: (count) =>
      count ? `Ein Zug darf ${seconds(count)} dauern.` : "Für einen Zug gibt es kein Zeitlimit.",
  },
  approval: {
    /** @param {string} name */
    title: (name) => `Regel von ${name} annehmen?`,
    sheet: "Das wartet auf dich",
    /** @param {string[]} names */
    waiting: (names) =>
      names.length > 1 ? `${names.length} Regeln prüfen` : `Regel von ${names[0]} prüfen`,
    question: "Ist sie klar und fair, und passt sie zu den anderen Regeln?",
    approve: "Annehmen",
    remark: "Was soll anders werden?",
    sendBack: "Zurückgeben",
  },
  proposals: {
    opening: "Alle bringen eine Regel mit",
    stage: {
      writing: "schreibt …",
      approving: "abgegeben",
      done: "fertig",
      skipped: "keine Regel",
    },
    /** @param {string} name */
    writing: (name) => `${name} schreibt eine Regel …`,
    /** @type {(approver: string, author: string) => string} */
    approving: (approver, author) => `${approver} prüft die Regel von ${author} …`,
  },
  primer: {
    /** @param {string} game */
    title: (game) => `Neu bei ${game}?`,
    aim: "Werde deine Karten zuerst los. Jeder Verstoß kostet eine Karte, auch wenn dir niemand die Regel gesagt hat.",
    done: "Alles klar, jetzt meine Regel",
  },
  briefing: {
    title: "Du gibst",
    text: "Darum siehst du alle Regeln. Behalte sie für dich.",
    meanwhile: "Was du bisher weißt",
    confirm: "Ich kenne die Regeln",
    /** @param {string} name */
    others: (name) => `${name} gibt und bekommt gerade die Regeln gezeigt.`,
  },
  result: {
    youWin: "Du gewinnst die Runde!",
    youWinMatch: "Du gewinnst die Partie!",
    /** @param {string} name */
    winner: (name) => `${name} gewinnt die Runde`,
    /** @param {string[]} names */
    champions: (names) =>
      names.length
        ? `${list(names)} ${names.length > 1 ? "teilen sich den Sieg" : "gewinnt die Partie"}`
        : "Die Partie ist zu Ende",
    scores: "Punktestand",
    round: "Runde",
    /** @param {number} place */
    place: (place) => `${place}.`,
    total: "Summe",
    won: "Sieg",
    earlier: "Davor",
    fromRules: "Regeln",
    doubled: " ×2",
    leftInHand: "Noch auf der Hand",
    nextRound: "Nächste Runde",
    rulesStay: "Sie gelten an diesem Tisch auch in der nächsten Partie.",
    playAgain: "Noch eine Partie",
    /** @param {string} host */
    hostRestarts: (host) => `${host} kann eine neue Partie starten.`,
    /** @param {number} count */
    wins: (count) => some(count, "Sieg", "Siege"),
    /** @param {number} count */
    points: (count) => some(count, "Punkt", "Punkte"),
    /** @param {number} score */
    target: (score) => `Die Partie geht bis ${score} Punkte.`,
  },
};
