// Words for a round.

/** @import { Pointer } from "../../core/pointers.js" */
import { cards } from "./common.js";

export const play = {
  round: {
    you: "Du",
    yourTurn: "Du bist dran",
    /** @param {string} name */
    turnOf: (name) => `${name} ist dran`,
    youLead: "Du fängst an",
    /** @param {string} name */
    leads: (name) => `${name} fängt an`,
    unmarked: "Wer ist dran?",
    unmarkedHelp: "Der Tisch zeigt nicht, wer dran ist",
    secondsLeft: "Verbleibende Sekunden",
    over: "Die Runde ist zu Ende",
    playWaits: "Das Spiel wartet",
    dealt: "Die Karten sind verteilt",
    /** @param {string} name */
    dealerIs: (name) => `${name} gibt`,
    youDeal: "Du gibst",
    pickUpToStart: "Aufnehmen und anfangen",
    dealerMark: "G",
    pickUp: "Aufnehmen",
    faceUp: "Offen",
    youShow: "Du zeigst",
    /** @param {string} name */
    shows: (name) => `${name} zeigt`,
    yourHand: "Deine Karten",
    /** @type {(card: string, fits: boolean) => string} */
    cardInHand: (card, fits) => (fits ? `${card}, passt` : card),
    pile: "Die Ablage, oberste Karte zuletzt",
    /** @param {number} count */
    stock: (count) => `Stapel, ${cards(count)}`,
    as: "als ",
    /** @param {number} count */
    draw: (count) => (count === 1 ? "Ziehen" : `${count} ziehen`),
    /** @param {string} words */
    saying: (words) => `mit „${words}“`,
    keep: "Behalten und weiter",
    missTurn: "Aussetzen",
    /** @param {number} count */
    debt: (count) => (count ? `Kontern oder ${count} ziehen` : "Kontern oder aussetzen"),
    penaltyCall: "Strafe!",
    /** @param {string} points */
    scored: (points) => `${points} Pkt.`,
    youGoOut: "Du hast deine letzte Karte gelegt",
    /** @param {string} name */
    goesOut: (name) => `${name} hat die letzte Karte gelegt`,
    notWonYet: "Noch gilt der Sieg nicht.",
    winStands: "Der Sieg gilt, wenn niemand zu Recht eine Strafe fordert.",
    stoodIn: "Ein Bot spielt deine Karten",
    takeBack: "Wieder übernehmen",
    nextDeal: "In der nächsten Runde spielst du mit.",
  },
  hand: {
    sortedBy: { suit: "Nach Farbe sortiert", rank: "Nach Wert sortiert", dealt: "Ohne Sortierung" },
    sortSign: { suit: "Farbe", rank: "Wert", dealt: "Ohne" },
    sound: "Ton",
  },
  /** @type {Record<Pointer, (graceSeconds: number) => string>} */
  pointers: {
    crack: () =>
      "Lege gleiche Farbe oder gleichen Wert. Dazu gelten geheime Regeln: Jede Strafe ist ein Indiz.",
    notebook: () => "Eine Strafe ist ein Indiz. Finde im Notizbuch das Muster, und rate die Regel.",
    play: () => "Am Zug: Karte antippen oder auf den Tisch schieben.",
    draw: () => "Am Zug kannst du auch ziehen: Stapel antippen.",
    speak: (seconds) => `Verlangte Worte: mit der Karte oder bis ${seconds} s danach senden.`,
    call: () => "Hier straft ihr selbst. Verstoß gesehen? Tippe auf die Fahne.",
  },
  gifts: {
    discard: "Tippe auf die Karte, die du abwirfst",
    upToYou: "Du musst nicht",
    decline: "Nein, danke",
    title: "Karten werden weitergegeben",
    /** @param {string | null} name */
    tap: (name) =>
      name === null ? "Tippe auf die Karte, die du abgibst" : `Tippe auf eine Karte für ${name}`,
    /** @param {number} count */
    left: (count) =>
      count > 1 ? `Noch ${count} Karten wählen` : "Läuft die Zeit ab, wählt der Zufall",
    /** @param {string} card */
    toWhom: (card) => `${card}: Wer bekommt die Karte?`,
  },
  order: {
    call: "Auszeit",
    /** @param {string} name */
    title: (name) => `Auszeit von ${name}`,
    yours: "Deine Auszeit",
    end: "Beenden",
    whoseTurn: "Wer ist dran?",
    whichWay: "In welche Richtung geht es?",
  },
  calls: {
    open: { players: "Strafe", auto: "Vorwurf" },
    title: "Verstoß melden",
    who: "Wer war es?",
    /** @param {string} name */
    notMoved: (name) => `${name} hat noch keinen Zug gemacht.`,
    penalty: "Strafe fordern",
    penaltyHelp: "War alles richtig, bekommst du die Strafe selbst.",
    honour: "Vorwerfen",
    honourHelp: "Der Vorwurf wird zugegeben oder bestritten. Wer falsch liegt, zieht eine Karte.",
    /** @param {string} name */
    calledBy: (name) => ` · gefordert von ${name}`,
    /** @type {(accuser: string, accused: string) => string} */
    charge: (accuser, accused) => `${accuser} beschuldigt ${accused}.`,
    /** @param {string} accuser */
    chargesYou: (accuser) => `${accuser} beschuldigt dich.`,
    youJudge: "Du entscheidest.",
    plead: { yes: "Zugeben", no: "Bestreiten" },
    judge: { yes: "Schuldig", no: "Unschuldig" },
  },
};
