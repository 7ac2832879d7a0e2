// Words for stepping through a finished round.

export const replay = {
  title: "Rückblick",
  open: "Runde noch mal ansehen",
  loading: "Die Runde wird geholt …",
  whichRound: "Welche Runde",
  /** @type {(number: number, winner: string) => string} */
  round: (number, winner) => `Runde ${number} · an ${winner}`,
  /** @param {number} number */
  earlierRound: (number) => `Frühere Runde ${number}`,
  step: "Schritt",
  /** @type {(step: number, steps: number) => string} */
  stepOf: (step, steps) => `${step} von ${steps}`,
  first: "Erster Schritt",
  back: "Schritt zurück",
  next: "Nächster Schritt",
  last: "Letzter Schritt",
  play: "Abspielen",
  pause: "Anhalten",
  nextPenalty: "Nächste Strafe",
  turnPasses: "Der Zug geht weiter",
  yourTurn: "Am Tisch bist du dran.",
  underWay: "Am Tisch läuft eine Runde.",
  closesAtDeal: "Schließt sich, sobald gegeben wird.",
  toTable: "Zum Tisch",
};
