// Words for the keyboard, typed commands and screen readers.

import { list, seconds } from "./common.js";

export const access = {
  headings: { table: "Ablage und Spieler", dock: "Zug und Handkarten" },
  keys: {
    title: "Tasten und Befehle",
    shortcuts: "Tasten, außerhalb von Textfeldern",
    /** @type {Record<string, string>} */
    names: { Shift: "Umschalt" },
    does: {
      commands: "Befehlszeile öffnen",
      help: "Diese Hilfe zeigen",
      draw: "Ziehen",
      speech: "Zum Sprechfeld",
      notebook: "Notizbuch öffnen",
      hand: "Zu deinen Karten",
      leave: "Sprechfeld oder Befehlszeile verlassen",
    },
  },
  commands: {
    title: "Befehlszeile",
    heading: "Befehle",
    label: "Befehl",
    placeholder: "lege Herz 7, hilfe …",
    hint: "Mit „hilfe“ bekommst du die Befehle. Escape schließt diese Zeile.",
    about:
      "Tippe sie in die Befehlszeile oder nach einem / ins Sprechfeld. " +
      "Gesprochen wird nur, was nach „sage“ steht.",
    answer: "Antwort",
    run: "Los",
    shut: "Befehlszeile schließen",
    lacksSlash:
      "Das sieht nach einem Befehl aus. Setz ein / davor, oder schick es noch mal, um es zu sagen.",
    list: [
      ["lege Herz 7", "Eine Karte legen, etwa auch Pik-Bube oder Eichel-Unter."],
      [
        "lege Herz 7 sage Mau",
        "Worte stehen am Ende. Davor geht: wünsche Karo, als Kreuz 9, wähle Ben, geste klopfen.",
      ],
      ["ziehe", "Ziehen, wie mit dem Knopf. Auch mit „geste“ und „sage“."],
      ["sage hallo", "Sprechen."],
      ["geste klopfen", "Eine Geste machen."],
      ["aufnehmen", "Deine Karten aufnehmen."],
      ["gib Herz 7 an Ben", "Eine Karte abgeben."],
      ["strafe Ben", "Eine Strafe fordern, wo die Spieler sie geben."],
      ["auszeit", "Das Spiel anhalten, wo es Auszeiten gibt."],
      ["weiter Ben im Uhrzeigersinn", "Deine Auszeit beenden: wer dran ist, und die Richtung."],
      ["verzichten", "Keine Karte abgeben, wo eine Regel dir das freistellt."],
      ["zugeben, bestreiten", "Auf einen Vorwurf antworten."],
      ["schuldig, unschuldig", "Über einen Vorwurf urteilen."],
      ["bereit", "Weiter zur nächsten Runde, oder deine Karten vom Bot zurückholen."],
      ["hand, oben, ablage, dran, spieler, regeln, hilfe", "Ansagen lassen."],
    ],
  },
  readOut: {
    noRound: "Gerade läuft keine Runde.",
    noHand: "Du hast in dieser Runde keine Karten.",
    faceDown: "Deine Karten liegen verdeckt.",
    /** @type {(count: string, cards: string[]) => string} */
    hand: (count, cards) => `Du hast ${count}${cards.length ? `: ${cards.join(", ")}` : ""}.`,
    /** @param {string[]} cards */
    fits: (cards) => `Legen kannst du ${cards.join(", ")}.`,
    /** @type {(card: string, declared?: string | null, suit?: string | null) => string} */
    laid: (card, declared, suit) =>
      card + (declared ? ` als ${declared}` : "") + (suit ? `, gewünscht ist ${suit}` : ""),
    /** @param {string} card */
    top: (card) => `Oben liegt: ${card}.`,
    /** @param {string[]} cards */
    pile: (cards) => `Von oben: ${cards.join("; ")}.`,
    /** @param {string} dealer */
    notStarted: (dealer) => `Die Karten sind verteilt, ${dealer} hat gegeben.`,
    unmarked: "Dieser Tisch zeigt nicht, wer dran ist.",
    /** @param {number} count */
    left: (count) => `Noch ${seconds(count)}.`,
  },
  news: {
    yourTurn: "Du bist dran.",
    playOrKeep: "Leg die gezogene Karte, oder zieh noch einmal, um sie zu behalten.",
    /** @param {string} name */
    calledBy: (name) => `Gefordert von ${name}`,
    /** @param {string[]} cards */
    youGet: (cards) => `Du bekommst ${list(cards)}`,
    /** @param {string} name */
    goesOut: (name) => `${name} hat keine Karte mehr.`,
    /** @type {(cards: string, to: string | null) => string} */
    give: (cards, to) => `Wähle ${cards} ${to === null ? "zum Abgeben" : `für ${to}`}.`,
    /** @param {string} cards */
    discard: (cards) => `Wähle ${cards} zum Abwerfen.`,
    stoodIn: "Ein Bot spielt für dich, bis du wieder übernimmst.",
    nextDeal: "Ab der nächsten Runde spielst du mit.",
    playAgain: "Du kannst eine neue Partie starten.",
    waits: {
      write: "Du darfst eine Regel schreiben.",
      approve: "Eine Regel wartet auf deine Zustimmung.",
      briefing: "Lies die Regeln und bestätige dann, dass du sie kennst.",
      ready: "Der Tisch wartet, bis du für die nächste Runde bereit bist.",
      pick_up: "Es geht los, sobald du deine Karten aufnimmst.",
      point_of_order: "Das Spiel ruht, bis du deine Auszeit beendest.",
      plead: "Gib den Vorwurf zu oder bestreite ihn.",
      judge: "Du urteilst: schuldig oder nicht schuldig?",
    },
  },
};
