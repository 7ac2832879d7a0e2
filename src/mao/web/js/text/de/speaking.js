// Words for speaking and for chat.

export const speaking = {
  speech: {
    label: "Was du sagst",
    placeholder: "Sag etwas",
    stagingPlaceholder: "Worte dazu",
    say: "Sagen",
    withCard: "Mit Karte",
    goesWithCard: "geht mit der nächsten Karte",
    chips: "Schnelle Worte und Gesten",
    chipsHelp: "Gehörtes erscheint hier.",
    extras: { suit: "Farbe wünschen", declare: "Karte ansagen", pick: "Spieler wählen" },
    /** @param {string} suit */
    suitChosen: (suit) => `Wunsch: ${suit}`,
    /** @param {string} name */
    playerChosen: (name) => `Wahl: ${name}`,
    title: "Sprechen",
    gesture: "eine Geste",
    takeOff: "Geht mit deiner nächsten Karte. Drücken nimmt es weg.",
    leftOver: "Das geht mit keiner Karte mit. Löschen",
    sayCard: "Karte oder Farbe sagen",
    sayCardHelp: "Tippe auf eine Farbe, oder erst auf einen Wert. Der Tisch hört auf Englisch.",
    ranks: "Werte",
    atOnce: "Sofort",
    withNextCard: "Mit der Karte",
    allPhrases: "Alles, was gesagt wurde",
    seek: "Worte oder Geste suchen",
    /** @type {(found: number, listed: number) => string} */
    notListed: (found, listed) => {
      if (found === 0) return "So etwas hat hier noch niemand gesagt.";
      return found > listed ? `Noch ${found - listed}: Tippe ein paar Buchstaben ein.` : "";
    },
    gestureOrReact: "Geste oder Reaktion",
    reactions: "Reaktionen sind immer erlaubt",
    gestures: "Gesten",
    otherGesture: "Andere Geste",
    doIt: "Machen",
  },
  chat: {
    empty: "Noch hat niemand etwas gesagt. Zwischen den Runden darf frei geredet werden.",
  },
};
