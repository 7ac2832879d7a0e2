// Words for writing rules, and for keeping them as a rulebook.

import { cards, some } from "./common.js";

export const writing = {
  editor: {
    title: "Neue Regel",
    declared: "Alle werden sie erfahren. Der Tisch liest nur Englisch.",
    secretTitle: "Neue geheime Regel",
    secret: "Die anderen lernen sie durch Strafen. Der Tisch liest nur Englisch.",
    label: "Deine Regel (auf Englisch)",
    placeholder: "Auf Englisch schreiben oder unten zusammentippen",
    offers: "So kann es weitergehen",
    more: "Mehr …",
    unfinished: "Das ist noch keine ganze Regel.",
    finished: "Das ist alles",
    readAs: "So versteht sie der Tisch",
    choices: "Meintest du",
    examples: "Beispiele",
    tryIt: "Ausprobieren",
    handIn: "Abgeben",
    vetting: "Wird geprüft …",
    browse: "Stöbern",
    surprise: "Überrasch mich",
    take: "Irgendeine Regel",
    skip: "Keine Regel",
    onHonour: "Zur Ehrenregel machen",
    honourHelp: "Dann urteilen die Spieler, nicht der Tisch.",
    /** @param {string} remark */
    sentBack: (remark) => `Sie kam zurück${remark ? `: „${remark}“` : "."}`,
  },
  gallery: {
    title: "Regeln zum Abwandeln",
    search: "Regeln durchsuchen",
    placeholder: "Suche: Dame, klopfen, Pik …",
    topics: "Themen",
    all: "Alle",
    nothing: "Keine Regel hier enthält diese Wörter. Schreib deine eigene, auf Englisch.",
  },
  tryOut: {
    title: "Für dich ausprobieren",
    first: "Tippe auf eine Karte, um sie aufzudecken.",
    next: "Tippe auf die Karte, die als nächste gelegt wird.",
    full: "Länger geht eine Probe nicht.",
    applies: "Deine Regel",
    /** @param {string} words */
    words: (words) => `„${words}“`,
    /** @param {number} count */
    left: (count) => `noch ${cards(count)}`,
    more: "Mehr Karten übrig",
    fewer: "Weniger Karten übrig",
    wordsWith: "Worte zur Karte",
    sayAlone: "Nur sagen",
  },
  rulebook: {
    label: "Regelbuch",
    start: "Mit einem Regelbuch starten",
    intro: "Öffne ein gespeichertes, oder füge eure Regeln ein. Der Tisch liest nur Englisch.",
    choose: "Datei wählen",
    placeholder: "Eine Regel pro Zeile:\nSevens skip the next player.\nKnock on a red three.",
    addTo: "Diese Regeln gelten zusätzlich in",
    /** @param {string} name */
    unreadable: (name) => `${name} ist kein Regelbuch. Ein Regelbuch ist eine kleine Textdatei.`,
    save: "Unsere Regeln speichern",
    saveHelp: "Wähle nächstes Mal auf der Startseite „Mit einem Regelbuch starten“.",
    /** @param {number} count */
    leftOut: (count) =>
      count
        ? `Es ${count === 1 ? "fehlt" : "fehlen"} ${some(count, "geheime Regel", "geheime Regeln")}, die du nicht kennst.`
        : "Geheime Regeln, die du nicht kennst, werden nie mitgespeichert.",
    download: "Herunterladen",
    copyByHand: "Dieser Browser kopiert nicht. Der Text ist markiert: Kopiere ihn selbst.",
  },
};
