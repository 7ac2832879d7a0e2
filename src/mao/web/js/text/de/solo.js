// Words for puzzles, the notebook and the reveal.

import { cards, list, some } from "./common.js";

/** @param {number} count */
const penalties = (count) => some(count, "Strafe", "Strafen");

/** @param {number} count */
const rules = (count) => some(count, "Regel", "Regeln");

export const solo = {
  puzzle: {
    title: "Knack die Regeln",
    short: "Rätsel",
    alone: "Ein Rätsel für dich allein",
    difficulty: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
    fresh: "Ein neues Rätsel",
    another: "Noch ein Rätsel?",
    today: "Rätsel des Tages",
    /** @param {string} date */
    sameForAll: (date) => `${date}: für alle dasselbe`,
    underWay: "Angefangen: weiterspielen",
    /** @param {string} tally */
    played: (tally) => `Gespielt: ${tally}`,
    /** @param {string} code */
    meant: (code) => `Das Rätsel ${code} spielen`,
    /** @type {(dealer: string, played: number) => string} */
    inventing: (dealer, played) =>
      `${dealer} denkt sich ${played ? "noch eine Regel" : "die geheimen Regeln"} aus …`,
    /** @param {string} dealer */
    added: (dealer) => `${dealer} hat eine neue geheime Regel`,
    /** @param {number} number */
    secret: (number) => `Regel ${number} ist noch geheim`,
    isNew: "neu",
    think: "Indizien ansehen und raten",
    /** @type {(round: number, rounds: number) => string} */
    next: (round, rounds) => `Weiter zu Runde ${round} von ${rounds}`,
    lastGuesses: "Noch ein letzter Tipp?",
    lastHelp: "Das war die letzte Runde. Du kannst raten, bis du die Regeln aufdeckst.",
    allCracked: "Nichts ist mehr geheim",
    /** @type {(cracked: number, count: number) => string} */
    verdict: (cracked, count) =>
      cracked === count
        ? "Du hast alle geknackt!"
        : `Du hast ${cracked} von ${rules(count)} geknackt`,
    penalties: "Strafen",
    wrongGuesses: "Falsche Tipps",
    roundsWon: "Siege",
    /** @param {{penalties: number, wrong: number, won: number}} outcome */
    summary: ({ penalties: count, wrong, won }) =>
      `${penalties(count)}, ${some(wrong, "falscher Tipp", "falsche Tipps")}, ${some(won, "Sieg", "Siege")}`,
    share: "Freunde herausfordern",
    shareText: "Text zum Teilen",
    shareHelp: "Der Link führt zu denselben Regeln und Karten. Der Text verrät keine Regel.",
    pace: "Tempo",
    giveUp: {
      title: "Aufgeben?",
      text: "Das Rätsel endet, und du siehst seine Regeln.",
      yes: "Aufgeben und Regeln ansehen",
    },
  },
  tally: {
    /** @param {readonly boolean[]} marks */
    cracked: (marks) => `${marks.filter(Boolean).length} von ${rules(marks.length)} geknackt`,
    /** @type {(met: number, total: number) => string} */
    met: (met, total) => `${met} von ${rules(total)} erlebt`,
    /** @param {number} count */
    canShow: (count) => `Mit den Optionen dieses Tischs können sich ${count} davon zeigen.`,
  },
  notebook: {
    tabs: { evidence: "Indizien", guesses: "Tipps", notes: "Notizen" },
    noEvidence:
      "Noch nichts. Hier steht jede Strafe, egal für wen, mit den Karten, die dazu führten.",
    evidenceHelp: "Die erhöhte Karte kam auf die links davon. Ein Muster? Antippen und raten.",
    /** @type {Record<"words" | "gesture" | "draw" | "reverse" | "skip" | "again", (text: string) => string>} */
    seen: {
      words: (words) => `Gesagt: „${words}“`,
      gesture: (name) => `Geste: ${name}`,
      draw: (count) => `Musste ${cards(Number(count))} ziehen`,
      reverse: () => "Die Richtung wechselte",
      skip: () => "Jemand wurde übersprungen",
      again: () => "War noch einmal dran",
    },
    /** @param {string} cards */
    penalty: (cards) => `${cards} zur Strafe`,
    /** @param {string} name */
    after: (name) => `nach ${name}`,
    afterYou: "nach dir",
    /** @param {number} count */
    left: (count) => `noch ${count}`,
    drew: "beim Ziehen",
    explained: "Dazu kennst du eine Regel.",
    unpin: "Diese Indizien weglegen",
    card: "Die Karte",
    on: "Auf",
    who: "Wer",
    what: "Regel",
    guess: {
      label: "Dein Tipp (auf Englisch)",
      placeholder: "Auf Englisch, etwa: knock on a red card",
    },
    /** @param {boolean} [isJudged] */
    guessHelp: (isJudged) =>
      isJudged
        ? "Es zählt, was dein Tipp bewirkt, nicht sein Wortlaut. Der Tisch liest nur Englisch."
        : "Nur du siehst deine Tipps. Geprüft werden sie nur, wenn du allein spielst.",
    check: "Tipp prüfen",
    keep: "Tipp notieren",
    verdict: {
      right: "Geknackt!",
      wrong: "Nicht ganz",
      known: "Die kennst du schon",
      kept: "Notiert",
    },
    earlier: "Deine Tipps",
    change: "Ändern",
    strike: "Streichen",
    notesPlaceholder: "Ahnungen, Verdächtiges, Ideen zum Ausprobieren …",
    saved: "Gespeichert. Nur du kannst das lesen.",
    saving: "Wird gespeichert …",
    playGoesOn: "Das Spiel läuft: Pass auf",
    paused: "Das Spiel wartet auf dich",
    noPlay: "Gerade wird nicht gespielt",
  },
  reveal: {
    title: "Die Auflösung",
    /** @param {number} count */
    total: (count) =>
      count
        ? `Die Regeln haben ${penalties(count)} gekostet.`
        : "Die Regeln haben niemanden erwischt.",
    /** @type {(name: string | null, count: number) => string} */
    worst: (name, count) =>
      ` Die meisten ${name === null ? "bekamst du" : `bekam ${name}`}: ${count}.`,
    trickiest: "Die gemeinste",
    caught: "Erwischt",
    you: "dir",
    /** @param {number} count */
    times: (count) => `${count}×`,
    nobody: "Für sie gab es keine Strafe.",
    /** @param {string[]} names */
    crackedBy: (names) => `Geknackt von ${list(names)}`,
    /** @param {string} game */
    own: (game) => `Die geheimen Regeln von ${game}`,
    spoiler: "Spoiler: Wer sie gelesen hat, kann sie nie mehr selbst herausfinden.",
    choice:
      "Die geheimen Regeln kannst du für alle aufdecken oder für die nächste Partie bewahren.",
    endAndShow: "Beenden und aufdecken",
    endAndKeep: "Beenden und geheim halten",
    stillSecret: "Die Regeln sind noch geheim",
    forGood: "Bewahre sie für die nächste Partie, oder zeig sie allen.",
    /** @param {string} host */
    hostCan: (host) => `${host} kann sie aufdecken oder für die nächste Partie bewahren.`,
    now: "Regeln aufdecken",
  },
};
