// Words that several screens use.

import { cardWords } from "../../cards/names.js";

const YOU = "du";

const french = {
  suits: { S: "Pik", H: "Herz", D: "Karo", C: "Kreuz" },
  ranks: { A: "Ass", J: "Bube", Q: "Dame", K: "König" },
  signs: { J: "B", Q: "D" },
};
const german = {
  suits: { S: "Grün", H: "Herz", D: "Schellen", C: "Eichel" },
  ranks: { ...french.ranks, J: "Unter", Q: "Ober" },
  signs: { J: "U", Q: "O" },
};

/** @type {(count: number, one: string, many: string) => string} */
export const some = (count, one, many) => `${count} ${Math.abs(count) === 1 ? one : many}`;

/** @param {number} count */
export const cards = (count) => some(count, "Karte", "Karten");

/** @param {number} count */
export const seconds = (count) => some(count, "Sekunde", "Sekunden");

/** @param {readonly string[]} names */
export const list = (names) => new Intl.ListFormat("de").format(names);

/** @param {number} ms */
function ago(ms) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "gerade eben";
  if (minutes < 60) return `vor ${minutes} Min.`;
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  return `vor ${days ? some(days, "Tag", "Tagen") : some(hours, "Stunde", "Stunden")}`;
}

export const common = {
  language: "de",
  appName: "Mao Table",
  home: "Startseite",
  close: "Schließen",
  cancel: "Abbrechen",
  undo: "Zurück",
  copy: "Kopieren",
  copied: "Kopiert",
  gotIt: "Alles klar",
  tryAgain: "Noch mal versuchen",
  reload: "Neu laden",
  theTable: "Der Tisch",
  list,
  ago,
  ...cardWords({ french, german }, "Joker", (rank, suit) => `${suit}-${rank}`),
  jokerSign: "Joker",
  cards,
  /** @param {number} points */
  signed: (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−")),
  /** @type {(direction: number) => string} */
  direction: (direction) => (direction === 1 ? "im Uhrzeigersinn" : "gegen den Uhrzeigersinn"),
  /** @param {string[]} names */
  waitingFor: (names) => `Warten auf ${list(names.map((name) => (name === YOU ? "dich" : name)))}.`,
  marks: {
    you: YOU,
    host: "Gastgeber",
    dealer: "gibt",
    bot: "Bot",
    away: "nicht verbunden",
    inTurn: "ist dran",
    stoodIn: "ein Bot springt ein",
  },
  net: {
    connecting: "Der Tisch wird gesucht …",
    unreachable: "Der Server antwortet nicht. Läuft er, und bist du in seinem Netz?",
    /** @param {number} status */
    failed: (status) => `Das hat der Server nicht geschafft (Fehler ${status}).`,
    down: "Die Verbindung ist weg. Neuer Versuch …",
    halted: "Der Server kann gerade nicht speichern, das Spiel wartet. Nichts geht verloren.",
    downTitle: "Keine Verbindung",
    stillTrying:
      "Der Server antwortet nicht. Dein Platz bleibt dir, und diese Seite versucht es weiter.",
    blockedTitle: "Die Verbindung zum Tisch ist blockiert",
    blocked:
      "Der Server antwortet, aber sein WebSocket öffnet sich nicht. Wahrscheinlich reicht ein " +
      "Proxy davor das WebSocket-Upgrade nicht durch, oder der Server wurde ohne diese Adresse " +
      "als --public-url gestartet. Diese Seite versucht es weiter.",
  },
};
