// Words for the keyboard, typed commands and screen readers.

import { list, seconds } from "./common.js";

export const access = {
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
      hand: "Zu deinen Karten",
      leave: "Sprechfeld oder Befehlszeile verlassen",
    },
  },
  commands: {
    title: "Befehlszeile",
    heading: "Befehle",
    label: "Befehl",
    placeholder: "play 7H, hand, help …",
    hint: "Mit help bekommst du die Befehle. Escape schließt diese Zeile.",
    about:
      "Die Befehle sind englisch. Tippe sie in die Befehlszeile oder nach einem / ins Sprechfeld. " +
      "Gesprochen wird nur, was nach „say“ steht.",
    answer: "Antwort",
    run: "Los",
    shut: "Befehlszeile schließen",
    lacksSlash:
      "Das sieht nach einem Befehl aus. Setz ein / davor, oder schick es noch mal, um es zu sagen.",
    list: [
      [
        "play 7H",
        "Eine Karte legen. S ist Pik (Laub), H Herz, D Karo (Schellen), C Kreuz (Eichel); " +
          "J ist Bube (Unter), Q Dame (Ober).",
      ],
      ["play 7H say hallo", "Worte stehen am Ende. Davor geht: as 9C, suit H, pick Ben, do knock."],
      ["draw", "Ziehen, wie mit dem Knopf. Auch mit „do“ und „say“."],
      ["say hallo", "Sprechen. Eine Auszeit nimmst du mit: say point of order."],
      ["do knock", "Eine Geste machen."],
      ["touch", "Deine Karten aufnehmen."],
      ["give 7H to Ben", "Eine Karte abgeben."],
      ["call Ben", "Eine Strafe fordern, wo die Spieler sie geben."],
      ["resume Ben clockwise", "Deine Auszeit beenden: wer dran ist, und die Richtung."],
      ["accept, dispute", "Einen Vorwurf annehmen oder bestreiten."],
      ["guilty, not guilty", "Über einen Vorwurf urteilen."],
      ["ready", "Weiter zur nächsten Runde, oder deine Karten vom Bot zurückholen."],
      [
        "hand, top, pile, turn, players, rules, help",
        "Ansagen lassen: deine Karten, die oberste, den Stapel, wer dran ist, Spieler, Regeln, Hilfe.",
      ],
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
      plead: "Nimm den Vorwurf an oder bestreite ihn.",
      judge: "Du urteilst: schuldig oder nicht schuldig?",
    },
  },
};
