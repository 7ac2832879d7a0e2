// Words for getting to a table, and back to it.

import { list, some } from "./common.js";

export const gettingIn = {
  front: {
    tagline:
      "Werde deine Karten los. Den Rest findest du heraus. Ohne Konto: Name und Link genügen.",
    playBots: "Gegen Bots",
    withFriends: "Mit Freunden",
    /** @param {string} game */
    withFriendsTitle: (game) => `${game} mit Freunden`,
    openTable: "Tisch eröffnen",
    defaultName: "Glückspilz",
    more: "Noch mehr Spiele",
    /** @type {(least: number, most: number) => string} */
    players: (least, most) => `${least} bis ${most} Spieler`,
  },
  join: {
    yourName: "Dein Name",
    nameNeeded: "Gib einen Namen ein, damit die anderen wissen, wer du bist.",
    sit: "Platz nehmen",
    watch: "Nur zuschauen",
    watching: "Du schaust zu.",
    again: "Wieder mitspielen",
    full: "Alle Plätze sind besetzt, aber du kannst zuschauen.",
    locked: "Der Gastgeber hat den Tisch gesperrt, aber du kannst zuschauen.",
    underWay: "Gerade läuft eine Runde. In der nächsten spielst du mit.",
    unknown:
      "Unter diesem Link gibt es keinen Tisch. Prüfe, ob er ganz kopiert wurde, oder gib den Code ein.",
    /** @param {string[]} names */
    seated: (names) =>
      names.length
        ? `${list(names)} ${names.length > 1 ? "sitzen" : "sitzt"} am Tisch.`
        : "Noch ist niemand da. Wer sich zuerst setzt, ist Gastgeber.",
  },
  goodbye: {
    unknown_table: "Diesen Tisch gibt es nicht",
    unknown_token: "Das ist nicht mehr dein Platz",
    removed: "Du hast den Tisch verlassen",
    protocol: "Diese Seite ist veraltet",
    damaged: "Dieser Tisch lässt sich nicht öffnen",
    crowded: "Gerade ist kein Platz",
  },
  invite: {
    title: "Freunde einladen",
    link: "Einladungslink",
    qr: "QR-Code des Einladungslinks",
    copyByHand: "Dieser Browser kopiert nicht. Der Link ist markiert: Kopiere ihn selbst.",
    share: "Teilen",
    open: "Für mein Netzwerk öffnen",
    reach: {
      computer: "Nur dieser Computer kann den Link öffnen.",
      network: "Alle im selben Netzwerk können mitspielen.",
      public: "Alle mit dem Link können mitspielen.",
    },
    advice: "Handys in deinem WLAN können mitspielen, sobald du den Tisch dafür öffnest.",
    goTo: "Öffne ",
    andType: " und tippe",
  },
  code: {
    label: "Tisch- oder Rätselcode",
    placeholder: "Hast du einen Code?",
    join: "Beitreten",
    needed:
      "Gib die sechs Buchstaben aus der Einladung oder einen Rätselcode ein, oder füge den Link ein.",
    /** @param {string} code */
    unknown: (code) =>
      `Einen Tisch mit dem Code ${code} gibt es nicht. Vergleiche ihn mit der Einladung.`,
  },
  tables: {
    title: "Deine Tische",
    /** @param {number} count */
    all: (count) => `Alle zeigen (${count})`,
    fewer: "Weniger zeigen",
    ended: { over: "Partie beendet", gone: "gibt es nicht mehr", lost: "nicht mehr dein Platz" },
    /** @type {(game: string, code: string) => string} */
    forget: (game, code) => `${game}, Tisch ${code}, vergessen`,
    forgetting: {
      title: "Diesen Tisch vergessen?",
      text: "Dieser Browser vergisst deinen Platz. Zurück bekommst du ihn nur vom Gastgeber.",
      yes: "Vergessen",
    },
  },
  claim: {
    title: "Warst du in einem anderen Browser dabei?",
    /** @param {string} name */
    iAm: (name) => `Ich bin ${name}`,
    ask: "Um meinen Platz bitten",
    /** @param {string} name */
    nameAway: (name) =>
      `${name} hat hier einen Platz, ist aber nicht verbunden. Bist du das nicht? Dann nimm ` +
      "einen anderen Namen.",
    /** @param {string} name */
    nameHere: (name) =>
      `${name} ist schon da. Bist du das in einem anderen Browser? Schließ den Tisch dort, dann ` +
      "kannst du hier um deinen Platz bitten.",
    /** @param {string} name */
    asking: (name) => `Du bittest um den Platz von ${name}`,
    /** @param {string | null} host */
    tell: (host) => `Nenne ${host ?? "dem Gastgeber"} diese Zahl, damit klar ist, dass du es bist.`,
    waiting: "Die Antwort steht noch aus. Du kannst inzwischen die App wechseln.",
    /** @param {string} host */
    hostAway: (host) =>
      `${host} ist Gastgeber, aber nicht verbunden. Nach einer Minute übernimmt jemand, der ` +
      "verbunden ist, und wird gefragt.",
    youWereHost:
      "Du warst Gastgeber. Nach einer Minute übernimmt jemand, der verbunden ist, und wird gefragt.",
    stop: "Nicht länger warten",
    refused: "Du hast den Platz nicht bekommen. Sprich mit dem Gastgeber, und frag noch einmal.",
    /** @param {string} name */
    inUse: (name) => `${name} ist wieder verbunden, darum wird der Platz nicht übergeben.`,
    /** @param {string} name */
    givenUp: (name) => `${name} hat an diesem Tisch keinen Platz mehr.`,
    lost:
      "Der Gastgeber hat ihn einem anderen Browser übergeben. Warst du das nicht, dann bitte " +
      "darum, ihn zurückzubekommen.",
    /** @param {string} name */
    prompt: (name) => `Jemand bittet um den Platz von ${name}`,
    /** @param {string} name */
    warning: (name) => `Samt Karten und Geheimnissen. Frag ${name}: Ist das deine Zahl?`,
    /** @param {number} count */
    others: (count) => ` Danach noch ${some(count, "Anfrage", "Anfragen")}.`,
    handBack: "Übergeben",
    refuse: "Ablehnen",
  },
};
